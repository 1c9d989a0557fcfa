//! The home page: where the player stands.

use picklock::message;
use picklock::player::{News, Player};

use super::today::TodayView;
use super::under_way::{self, UnfinishedView};
use crate::Text;
use crate::boundary::Answer;

crossing! { views:
    pub struct HomeView {
        lock_standing: Option<Text>,
        breach_standing: Option<Text>,
        today: TodayView,
        news: Option<Text>,
        unfinished: Vec<UnfinishedView>,
    }
}

pub fn view(player: &mut Player, (): ()) -> Answer<HomeView> {
    player.refresh();
    let unfinished = under_way::views(player);
    let (news, today, progress) = (player.news(), player.moment().today, player.progress());
    let (score, opened, bests) = (progress.score(), progress.locks_opened(), progress.bests());
    let locks = message!("home-lock-standing", score = score, count = opened);
    let boards =
        message!("home-breach-standing", score = bests.score, tier = bests.tier().number());
    Ok(HomeView {
        lock_standing: (score > 0 || opened > 0).then(|| locks.into()),
        breach_standing: (bests.score > 0).then(|| boards.into()),
        today: TodayView::of(progress, today),
        news: news.map(|news| match news {
            News::Campaign => message!("news-campaign").into(),
            News::Pack => message!("news-pack").into(),
        }),
        unfinished,
    })
}
