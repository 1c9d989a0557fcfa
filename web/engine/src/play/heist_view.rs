//! All that is drawn of a heist besides its boards and its vault.

use picklock::heist::{Code, Heist, Kit, Level, Prize, Stage};
use picklock::play::arcade::Clock;
use picklock::progress::{Day, Progress};
use picklock::words::{RIVAL_WAITS, figure, grouped, heist as words};

use crate::view::LockView;

crossing! { views:
    pub struct HeistView {
        code: String,
        name: String,
        /// Each board's, and how many of them are done.
        places: Vec<&'static str>,
        done: usize,
        /// The tools in hand.
        kit: Vec<String>,
        /// With the clues that were won. The last `fresh` are from the last board.
        vault: LockView,
        fresh: usize,
        /// How many codes fit them.
        odds: String,
        /// The daemons of the board in front, or else of the next.
        offers: Vec<OfferView>,
        can_rewrite: bool,
        can_rewind: bool,
        rewritten: Option<[usize; 2]>,
        rival_notice: Option<&'static str>,
        ending: Option<HeistEnding>,
    }

    pub struct OfferView {
        name: &'static str,
        prize: String,
        worth: String,
        is_clue: bool,
        /// Whether it is out of reach without another slot or a rewrite.
        is_guarded: bool,
    }

    pub struct HeistEnding {
        is_opened: bool,
        headline: &'static str,
        haul: String,
        /// For the worker, to review.
        save: String,
    }

    pub struct HeistLevel {
        name: &'static str,
        summary: String,
        bests: String,
    }
}

/// What a heist is called, in a heading or a list.
pub fn name_of(code: Code, today: Day) -> String {
    match code == Code::of_week(today) {
        true => "This week’s heist".to_owned(),
        false => words::level_name(code.level).to_owned(),
    }
}

impl HeistView {
    /// `setting` is the clock that the next board would have.
    pub fn of(heist: &Heist, setting: Clock, progress: &Progress, today: Day) -> Self {
        let (job, kit, done) = (heist.job(), heist.kit(), heist.boards_done());
        let clock = heist.session().map_or(setting, |session| session.timing.clock);
        let offer = |(stage, daemon, prize): (&Stage, usize, Prize)| OfferView {
            name: words::daemon_name(prize),
            prize: words::prize_label(prize),
            worth: words::prize_worth(job, &kit.clues, prize),
            is_clue: matches!(prize, Prize::Clue(_)),
            is_guarded: !stage.offers(daemon, kit.slots) && heist.rewritten().is_none(),
        };
        let prizes = job.stages.get(done).into_iter().flat_map(|stage| {
            stage
                .prizes
                .iter()
                .enumerate()
                .map(move |(daemon, prize)| (stage, daemon, prize.on(clock)))
        });
        Self {
            code: job.code.to_string(),
            name: name_of(job.code, today),
            places: (0..job.stages.len()).map(words::place).collect(),
            done,
            kit: tools(&kit),
            vault: LockView::of(&job.vault_with(&kit.clues)),
            fresh: kit.clues.len() - heist.kit_before(done.saturating_sub(1)).clues.len(),
            odds: words::codes_fit(job.codes_left(&kit.clues)),
            offers: prizes.map(offer).collect(),
            can_rewrite: heist.can_rewrite(),
            can_rewind: heist.can_rewind(),
            rewritten: heist.rewritten().map(|it| [it.row.into(), it.column.into()]),
            rival_notice: progress.rival(&job.code.to_string()).map(|_| RIVAL_WAITS),
            ending: heist.result().map(|result| HeistEnding {
                is_opened: result.solved,
                headline: words::headline(result),
                haul: grouped(result.points.unwrap_or(0).into()),
                save: heist.save(),
            }),
        }
    }
}

impl HeistLevel {
    pub fn all(progress: &Progress) -> Vec<Self> {
        let view = |level| Self {
            name: words::level_name(level),
            summary: words::level_summary(level),
            bests: words::bests(progress.heist_bests(level)),
        };
        Level::ALL.map(view).into()
    }
}

fn tools(kit: &Kit) -> Vec<String> {
    let lasting = if kit.slots_after > 0 { " for 2 boards" } else { " for 1 board" };
    let all = [
        (kit.slots as u32, format!("+{}{lasting}", figure(kit.slots as u32, "slot", "slots"))),
        (kit.seconds, format!("+{} s", kit.seconds)),
        (kit.rewinds.into(), figure(kit.rewinds.into(), "rewind", "rewinds")),
        (kit.rewrites.into(), figure(kit.rewrites.into(), "rewrite", "rewrites")),
    ];
    all.into_iter().filter(|(count, _)| *count > 0).map(|(_, label)| label).collect()
}
