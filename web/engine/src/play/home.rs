//! The home page: where the player stands, and the box that opens a link.

use picklock::link::{self, Target};
use picklock::words::{figure, grouped};

use super::today::TodayView;
use super::under_way::{self, UnfinishedView};
use super::{Page, map};
use crate::boundary::Answer;

twin! { PageName of link::Page { Lock, Breach, Hunt, Progress } }

crossing! { views:
    pub struct LinkView {
        page: PageName,
        /// From the site's root.
        address: String,
        /// The day whose lock the worker must make before the link can be followed.
        day: Option<u16>,
        /// Whether it names its puzzle, and so opens the same one tomorrow.
        is_lasting: bool,
        is_heist: bool,
        /// Whether it brings a friend's result.
        has_result: bool,
    }

    pub struct HomeView {
        lock_standing: Option<String>,
        breach_standing: Option<String>,
        today: TodayView,
        news: Option<&'static str>,
        unfinished: Vec<UnfinishedView>,
    }
}

pub fn read_link(page: &mut Page, text: String) -> Answer<LinkView> {
    let link = page.link(&text)?;
    Ok(LinkView {
        page: link.target.page().into(),
        address: link.to_string(),
        day: link.day_out(page.today()).map(|day| day.0),
        is_heist: matches!(link.target, Target::Heist(_)),
        has_result: link.result.is_some(),
        is_lasting: !matches!(link.target, Target::DailyLock | Target::DailyBoard),
    })
}

pub fn view(page: &mut Page, (): ()) -> Answer<HomeView> {
    page.saves.refresh();
    let unfinished = under_way::views(page);
    let (news, today, progress) = (map::news(page), page.today(), page.saves.progress());
    let (score, opened, bests) = (progress.score(), progress.locks_opened(), progress.bests());
    Ok(HomeView {
        lock_standing: (score > 0 || opened > 0).then(|| {
            format!("Score {} · {} opened", grouped(score.into()), figure(opened, "lock", "locks"))
        }),
        breach_standing: (bests.score > 0).then(|| {
            format!("Best {} · tier {}", grouped(bests.score.into()), bests.tier().number())
        }),
        today: TodayView::of(progress, today),
        news,
        unfinished,
    })
}
