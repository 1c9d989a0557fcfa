//! All that is drawn of a heist besides its boards and its vault.

use picklock::heist::{Heist, Level, Prize, Stage};
use picklock::play::arcade::Clock;
use picklock::progress::{Day, Progress};
use picklock::support::Message;
use picklock::words::{heist as words, rival_waits};

use crate::Text;
use crate::view::LockView;

crossing! { views:
    pub struct HeistView {
        code: String,
        name: Text,
        /// Each board's, and how many of them are done.
        places: Vec<Text>,
        done: usize,
        /// The tools in hand.
        kit: Vec<Text>,
        /// With the clues that were won. The last `fresh` are from the last board.
        vault: LockView,
        fresh: usize,
        /// How many codes fit them.
        odds: Text,
        /// The daemons of the board in front, or else of the next.
        offers: Vec<OfferView>,
        can_rewrite: bool,
        can_rewind: bool,
        rewritten: Option<[usize; 2]>,
        rival_notice: Option<Text>,
        ending: Option<HeistEnding>,
    }

    pub struct OfferView {
        name: Text,
        prize: Text,
        worth: Text,
        is_clue: bool,
        /// Whether it is out of reach without another slot or a rewrite.
        is_guarded: bool,
    }

    pub struct HeistEnding {
        is_opened: bool,
        headline: Text,
        haul: Text,
        /// For the worker, to review.
        save: String,
    }

    pub struct HeistLevel {
        name: Text,
        summary: Text,
        bests: Text,
    }
}

impl HeistView {
    /// `setting` is the clock that the next board would have.
    pub fn of(heist: &Heist, setting: Clock, progress: &Progress, today: Day) -> Self {
        let (job, kit, done) = (heist.job(), heist.kit(), heist.boards_done());
        let clock = heist.session().map_or(setting, |session| session.timing.clock);
        let offer = |(stage, daemon, prize): (&Stage, usize, Prize)| OfferView {
            name: words::daemon_name(prize).into(),
            prize: words::prize_label(prize).into(),
            worth: words::prize_worth(job, &kit.clues, prize).into(),
            is_clue: matches!(prize, Prize::Clue(_)),
            is_guarded: !stage.offers(&[daemon], kit.slots) && heist.rewritten().is_none(),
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
            name: words::name(job.code, today).into(),
            places: (0..job.stages.len()).map(|stage| words::place(stage).into()).collect(),
            done,
            kit: words::tools(&kit).into_iter().map(Text::from).collect(),
            vault: LockView::of(&job.vault_with(&kit.clues)),
            fresh: kit.clues.len() - heist.kit_before(done.saturating_sub(1)).clues.len(),
            odds: words::codes_fit(job.codes_left(&kit.clues)).into(),
            offers: prizes.map(offer).collect(),
            can_rewrite: heist.can_rewrite(),
            can_rewind: heist.can_rewind(),
            rewritten: heist.rewritten().map(|it| [it.row.into(), it.column.into()]),
            rival_notice: progress.rival(&job.code.to_string()).map(|_| rival_waits().into()),
            ending: heist.result().map(|result| HeistEnding {
                is_opened: result.solved,
                headline: words::headline(result).into(),
                haul: Message::verbatim(result.points.unwrap_or(0)).into(),
                save: heist.save(),
            }),
        }
    }
}

impl HeistLevel {
    pub fn all(progress: &Progress) -> Vec<Self> {
        let view = |level| Self {
            name: words::level_name(level).into(),
            summary: words::level_summary(level).into(),
            bests: words::bests(progress.heist_bests(level)).into(),
        };
        Level::ALL.map(view).into()
    }
}
