//! All that is drawn of a heist besides its boards and its vault.

use picklock::heist::{Heist, Prize, Tool};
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
        level: u8,
        /// One for each board. The first `done` are behind the player.
        rooms: Vec<RoomView>,
        done: usize,
        /// The tools in hand.
        kit: Vec<Text>,
        /// The vault with the clues won so far. The last `fresh` of them came from the last board.
        vault: LockView,
        fresh: usize,
        /// Says how many codes fit those clues.
        odds: Text,
        /// Whether a wildcard can be used now, and whether a retry can.
        can_rewrite: bool,
        can_rewind: bool,
        /// The cell that a wildcard has changed.
        rewritten: Option<[usize; 2]>,
        rival_notice: Option<Text>,
        ending: Option<HeistEnding>,
    }

    pub struct RoomView {
        name: Text,
        /// One for each daemon. While a board is played, only its own room has them.
        offers: Vec<OfferView>,
    }

    pub struct OfferView {
        kind: PrizeKind,
        prize: Text,
        /// What the prize is good for. Only the current room tells it.
        worth: Option<Text>,
        /// Whether it is out of reach without another slot or a wildcard.
        is_guarded: bool,
        is_won: bool,
    }

    pub enum PrizeKind { Clue, Slot, Seconds, Retry, Wildcard }

    pub struct HeistEnding {
        is_opened: bool,
        headline: Text,
        haul: Text,
        /// For the worker, to review.
        save: String,
    }
}

impl HeistView {
    /// `setting` is the clock that the player has asked for.
    pub fn of(heist: &Heist, setting: Clock, progress: &Progress, today: Day) -> Self {
        let (job, kit, done) = (heist.job(), heist.kit(), heist.boards_done());
        let ways = heist.ways();
        let offer = |stage: usize, daemon: usize, prize: Prize| {
            let is_at_hand = stage == done;
            let slots = if is_at_hand { kit.slots } else { 0 };
            OfferView {
                kind: prize.into(),
                prize: words::prize_label(prize).into(),
                worth: is_at_hand.then(|| words::prize_worth(job, &kit.clues, prize).into()),
                is_guarded: !job.stages[stage].offers(&[daemon], slots)
                    && heist.wildcard().is_none(),
                is_won: ways.get(stage).is_some_and(|way| way.uploaded.contains(&daemon)),
            }
        };
        let room = |stage: usize| {
            let clock =
                if stage == done { progress.heist_clock(heist, setting, today) } else { setting };
            let is_on_show = stage == done || heist.session().is_none();
            let prizes = if is_on_show { heist.prizes_at(stage, clock) } else { Vec::new() };
            let offers = (0..).zip(prizes).map(|(daemon, prize)| offer(stage, daemon, prize));
            RoomView { name: words::place(stage).into(), offers: offers.collect() }
        };
        Self {
            code: job.code.to_string(),
            name: words::name(job.code, today).into(),
            level: job.code.level.number(),
            rooms: (0..job.stages.len()).map(room).collect(),
            done,
            kit: Text::all(words::tools(&kit)),
            vault: LockView::of(&job.vault_with(&kit.clues)),
            fresh: kit.clues.len() - heist.kit_before(done.saturating_sub(1)).clues.len(),
            odds: words::codes_fit(job.codes_left(&kit.clues)).into(),
            can_rewrite: heist.can_use_wildcard(),
            can_rewind: heist.can_retry(),
            rewritten: heist.wildcard().map(|it| [it.row.into(), it.column.into()]),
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

impl From<Prize> for PrizeKind {
    fn from(prize: Prize) -> Self {
        match prize {
            Prize::Clue(_) => Self::Clue,
            Prize::Tool(Tool::Slot) => Self::Slot,
            Prize::Tool(Tool::Seconds) => Self::Seconds,
            Prize::Tool(Tool::Retry) => Self::Retry,
            Prize::Tool(Tool::Wildcard) => Self::Wildcard,
        }
    }
}
