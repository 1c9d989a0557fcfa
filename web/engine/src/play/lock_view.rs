//! All that the lock page draws.

use picklock::daily::Twist;
use picklock::lock::internal::objection;
use picklock::lock::{Code, Fact};
use picklock::message;
use picklock::play::lock::{self as play, Game, Rebuttal, Setback, Source, TakenHint};
use picklock::player::Player;
use picklock::progress::{Day, PackLock};
use picklock::support::Message;
use picklock::words::{
    coach_lock, coach_marks, daily_title, foul, heist, needs_primer, pack_phrase, pins, rival_waits,
};

use super::ending_view::{EndingView, recalled};
use crate::Text;
use crate::boundary::{Answer, Failure};
use crate::view::{Difficulty, LockView, NotesView, Shape, indexes};

twin! { Standing of play::Standing { Met, Broken, Open } }
twin! { struct Pin of play::Pin { is_set: bool, has_slipped: bool, is_hinted: bool } }

crossing! { views:
    pub struct LockScreen {
        lock: LockView,
        name: Text,
        /// Its chapter or its day.
        section: Option<Text>,
        /// Its number in the chapter, and how many that has.
        place: Option<[usize; 2]>,
        /// The picture that it is set in.
        look: Option<String>,
        /// Its place in the campaign, by which the art chooses what is found behind it.
        find: Option<usize>,
        /// A daily's number.
        number: Option<u16>,
        /// A lock has either a difficulty or `live`.
        difficulty: Option<Difficulty>,
        live: Option<LiveView>,
        /// A vault has `live` as well.
        vault: Option<VaultView>,
        pins: Option<PinsView>,
        dial: Vec<u8>,
        notes: NotesView,
        /// The code that the notes spell, right or wrong.
        spelled: Option<String>,
        is_supposing: bool,
        /// How the marks stand with each clue, during a What if.
        standings: Vec<Standing>,
        wrong_codes: Vec<String>,
        needs_primer: bool,
        ticked: Vec<bool>,
        can_undo: bool,
        can_redo: bool,
        can_cross_off: bool,
        /// Only a lock with a sum to do has a line to jot on.
        jotting: Option<Jotting>,
        /// `null` for a live game outside the packs and dailies, which is not scored.
        points: Option<u32>,
        /// Whether nothing costs points.
        is_free: bool,
        /// Whether it is played again, for no points.
        is_replay: bool,
        offers_hints: bool,
        /// Every hint that was asked for. `tellHint` gives what each says.
        hints: Vec<HintView>,
        /// The index of the hint that the player is in the middle of.
        open_hint: Option<usize>,
        /// What a hint's reasoning costs. `null` once there is nothing left to work out.
        hint_cost: Option<u32>,
        /// Whether it still has all three stars, so that asking for a hint would cost one.
        is_flawless: bool,
        coaching: Text,
        /// Only in the answer to a try or a pin.
        wrong_try: Option<WrongTry>,
        ending: Option<EndingView>,
        has_rival: bool,
        /// Whether the player has a first result to set beside the friend's.
        can_compare: bool,
        has_new_pack: bool,
        /// For the worker, to find a hint.
        save: String,
    }

    pub struct LiveView {
        shape: Shape,
        tries: usize,
    }

    pub struct VaultView {
        /// The code of its heist.
        heist: String,
        tries_left: usize,
    }

    pub struct PinsView {
        pins: Vec<Pin>,
        /// How many clues there are, with those that are still face down.
        clue_count: usize,
    }

    /// A code that fits the clues so far, and the notes as it would have them.
    pub struct CounterExample {
        code: Vec<usize>,
        notes: NotesView,
    }

    pub struct HintView {
        is_explained: bool,
        is_answered: bool,
    }

    pub struct Jotting {
        text: String,
        limit: usize,
    }

    pub struct WrongTry {
        /// The clues that the try or the pin breaks.
        clues: Vec<usize>,
        /// For a pin that has slipped.
        counter: Option<CounterExample>,
        text: Text,
        /// The points that it cost.
        lost: u32,
    }
}

/// What the lock is called, in a heading or a list.
pub fn name_of(game: &Game, in_pack: Option<PackLock<'_>>) -> Message {
    let visit = game.visit();
    if let Some(day) = visit.day.filter(|day| day.number().is_some()) {
        return daily_title(day);
    }
    match (in_pack, visit.source) {
        _ if !visit.terms.title.is_empty() => Message::verbatim(&visit.terms.title),
        (Some(in_pack), _) => pack_phrase(&in_pack.entry.name),
        _ if game.is_vault() => message!("lock-name-vault"),
        _ if !game.is_scored() => message!("live-classic"),
        (None, Source::Pack) => message!("lock-name-plain"),
        (None, Source::Daily) => message!("lock-name-daily"),
        (None, Source::Endless) => message!("lock-name-endless"),
        (None, Source::Link) => message!("lock-name-linked"),
    }
}

/// What the lock belongs to: its day, its chapter or its heist.
fn section_of(game: &Game, in_pack: Option<PackLock<'_>>, today: Day) -> Option<Message> {
    let day = Twist::of(game).map(Twist::name).or(game.visit().day.map(Day::name));
    let chapter = in_pack.map(|it| pack_phrase(&it.chapter.name));
    day.or(chapter).or(game.heist().map(|code| heist::name(code, today)))
}

/// The name of the scene that the lock is set in.
fn look_of<'a>(game: &Game, in_pack: Option<PackLock<'a>>) -> Option<&'a str> {
    let of_chapter = in_pack.and_then(|it| it.chapter.look.as_deref());
    let of_day = Twist::of(game).map(|twist| twist.look);
    of_chapter.or(of_day).or(game.heist().map(|_| "strongroom"))
}

impl WrongTry {
    fn of(game: &Game, setback: Setback) -> Option<Self> {
        let (code, lost, advice) = match setback {
            Setback::Foul(fault) => {
                let text = foul(game.puzzle().lock(), fault).into();
                return Some(Self { clues: Vec::new(), counter: None, text, lost: 0 });
            }
            Setback::Slip(claim, lost) => return Some(Self::of_slip(game, claim, lost)),
            Setback::Spared(code) => (code, 0, Some(message!("try-anyway"))),
            Setback::Refused(code) => (code, 0, Some(message!("try-strict"))),
            Setback::Wrong(code, lost) => (code, lost, None),
        };
        let (clue, why) = objection(game.puzzle(), &code)?;
        let text = Message::paragraph([why].into_iter().chain(advice)).into();
        Some(Self { clues: vec![clue], counter: None, text, lost })
    }

    fn of_slip(game: &Game, claim: Fact, lost: u32) -> Self {
        let rebuttal = game.rebuttal(claim);
        let text = pins::slip(game.puzzle().lock(), claim, &rebuttal).into();
        match rebuttal {
            Rebuttal::Clues(clues) => Self { clues, counter: None, text, lost },
            Rebuttal::Code(code) => {
                let notes = game.notes_supposing(&code).into();
                let counter = Some(CounterExample { code: indexes(&code), notes });
                Self { clues: Vec::new(), counter, text, lost }
            }
        }
    }
}

impl LockScreen {
    pub fn of(player: &mut Player, setback: Option<Setback>) -> Answer<Self> {
        let (has_new_pack, today) = (player.news().is_some(), player.moment().today);
        let game = player.lock().ok_or_else(|| Failure::bug("no lock is open"))?;
        let (puzzle, id) = (game.puzzle(), game.id().to_owned());
        let (campaign, progress) = (player.campaign(), player.progress());
        let (in_pack, has_rival) = (campaign.find(&id), progress.rival(&id).is_some());
        let spell = |code: &Code| puzzle.lock().spell(code);
        let hint = |taken: &TakenHint| HintView {
            is_explained: taken.is_explained(),
            is_answered: game.is_answered(taken),
        };
        let mut lock = LockView::of(puzzle);
        lock.id.clone_from(&id);
        let recalled = recalled(game, progress);
        let is_replay = game.is_replay() && game.is_scored() && recalled.is_none();
        let points = recalled.and_then(|it| it.points).unwrap_or(game.points().left());
        // A live game's wrong codes are on show already, as its clues.
        let wrong_codes = if game.secret().is_some() { &[] } else { game.wrong_codes() };
        let jotting = |text: &str| Jotting { text: text.to_owned(), limit: Game::MAX_JOTTED };
        let is_rival_waiting = has_rival && progress.lock_result(&id).is_none();
        Ok(Self {
            lock,
            name: name_of(game, in_pack).into(),
            section: section_of(game, in_pack, today).map(Text::from),
            look: look_of(game, in_pack).map(str::to_owned),
            find: campaign.packs[0].entries().position(|entry| entry.id == id),
            number: game.visit().day.and_then(Day::number),
            place: in_pack.map(|it| [it.place + 1, it.chapter.locks.len()]),
            difficulty: game.grade().map(|grade| grade.difficulty().into()),
            live: game.secret().map(|secret| LiveView {
                shape: secret.shape().clone().into(),
                tries: game.tries().len(),
            }),
            vault: game
                .heist()
                .zip(game.tries_left())
                .map(|(code, tries_left)| VaultView { heist: code.to_string(), tries_left }),
            pins: game.has_pins().then(|| PinsView {
                pins: game.pins().into_iter().map(Pin::from).collect(),
                clue_count: game.whole_puzzle().clues().len(),
            }),
            dial: game.dial().to_vec(),
            notes: game.notes().into(),
            spelled: game.spelled().as_ref().map(spell),
            is_supposing: game.is_supposing(),
            standings: game.standings().into_iter().flatten().map(Standing::from).collect(),
            wrong_codes: wrong_codes.iter().map(spell).collect(),
            needs_primer: needs_primer(progress),
            ticked: (0..puzzle.clues().len()).map(|clue| game.is_ticked(clue)).collect(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            can_cross_off: game.crossing_off().is_some(),
            jotting: game.jotting().map(jotting),
            points: game.is_scored().then_some(points),
            is_free: game.is_tutorial() || is_replay,
            is_replay,
            offers_hints: game.offers_hints(),
            hints: game.hints().iter().map(hint).collect(),
            open_hint: game.open_hint(),
            hint_cost: game.hint_cost().map(|cost| if is_replay { 0 } else { cost }),
            is_flawless: game.points().stars() == 3,
            coaching: coach_marks(game)
                .or(is_rival_waiting.then(rival_waits))
                .or_else(|| coach_lock(game, in_pack))
                .into(),
            wrong_try: setback.and_then(|setback| WrongTry::of(game, setback)),
            ending: EndingView::of(game, in_pack, progress, today),
            has_rival,
            can_compare: progress.can_compare(&id),
            has_new_pack,
            save: game.untimed_save(),
        })
    }
}
