//! All that the lock page draws.

use picklock::lock::Code;
use picklock::play::lock::{self as play, Game, PaidHint, Source};
use picklock::progress::{Day, Level};
use picklock::words::{RIVAL_WAITS, coach_lock, coach_marks, daily_name, needs_primer};

use super::ending_view::{EndingView, recalled};
use super::{Page, heist_view, map};
use crate::boundary::{Answer, Failure};
use crate::view::{Difficulty, LockView, NotesView, Shape};

twin! { Standing of play::Standing { Met, Broken, Open } }

crossing! { views:
    pub struct LockScreen {
        lock: LockView,
        name: String,
        /// Its chapter or its day.
        section: Option<String>,
        /// Its number in the chapter, and how many that has.
        place: Option<[usize; 2]>,
        /// The picture that it is set in.
        look: Option<String>,
        /// Its place in the campaign, which says what lies behind it.
        find: Option<usize>,
        /// That of a daily.
        number: Option<u16>,
        /// A lock has one of these two.
        difficulty: Option<Difficulty>,
        live: Option<LiveView>,
        /// A vault is live too.
        vault: Option<VaultView>,
        dial: Vec<u8>,
        notes: NotesView,
        /// The code that the notes spell, right or wrong.
        spelled: Option<String>,
        is_supposing: bool,
        /// Each clue's, during a What if.
        standings: Vec<Standing>,
        wrong_codes: Vec<String>,
        needs_primer: bool,
        ticked: Vec<bool>,
        can_undo: bool,
        /// A live game that is played for its own sake has none.
        points: Option<u32>,
        /// Whether nothing costs points.
        is_free: bool,
        /// Whether it is played again, for no points.
        is_replay: bool,
        offers_hints: bool,
        /// All that were begun. The worker gives their frames.
        hints: Vec<HintView>,
        /// The one to go on with.
        open_hint: Option<usize>,
        /// `null` once the notes spell out the code.
        hint_cost: Option<u32>,
        coaching: String,
        /// Only in the answer to a try.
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

    pub struct HintView {
        /// From 1 to 3.
        stage: usize,
        can_skip: bool,
    }

    pub struct WrongTry {
        pub clue: Option<usize>,
        pub text: String,
        /// The points that it cost.
        pub lost: u32,
    }
}

/// What the lock is called, in a heading or a list.
pub fn name_of(game: &Game, level: Option<Level<'_>>) -> String {
    let visit = game.visit();
    if let Some(day) = visit.day.filter(|day| day.number().is_some()) {
        return format!("Daily {}", daily_name(day));
    }
    match (level, visit.source) {
        _ if !visit.terms.title.is_empty() => &visit.terms.title,
        (Some(level), _) => &level.entry.name,
        _ if game.is_vault() => "The vault",
        _ if !game.is_scored() => "Bulls and Cows",
        (None, Source::Pack) => "Padlock",
        (None, Source::Daily) => "Daily lock",
        (None, Source::Endless) => "Endless",
        (None, Source::Link) => "Linked lock",
    }
    .to_owned()
}

impl LockScreen {
    pub fn of(page: &mut Page, wrong_try: Option<WrongTry>) -> Answer<Self> {
        let (has_new_pack, today) = (map::news(page).is_some(), page.today());
        let game = page.lock.as_ref().ok_or_else(|| Failure::bug("no lock is open"))?;
        let (puzzle, id, progress) = (game.puzzle(), game.id().to_owned(), page.saves.progress());
        let (level, has_rival) = (page.campaign.find(&id), progress.rival(&id).is_some());
        let spell = |code: &Code| puzzle.lock().spell(code);
        let hint = |paid: &PaidHint| HintView { stage: paid.stage(), can_skip: paid.can_skip() };
        let mut lock = LockView::in_language(puzzle, game.visit().terms.language);
        lock.id.clone_from(&id);
        let (first, recalled) = (progress.lock_result(&id), recalled(game, progress));
        let is_replay = game.is_replay() && game.is_scored() && recalled.is_none();
        let (day, twist) = (game.visit().day, game.visit().day.and_then(Day::twist));
        Ok(Self {
            lock,
            name: name_of(game, level),
            section: (twist.map(|twist| twist.name.to_owned()).or(day.map(Day::name)))
                .or(level.map(|level| level.chapter.name.clone()))
                .or(game.heist().map(|code| heist_view::name_of(code, today))),
            look: level
                .and_then(|level| level.chapter.look.clone())
                .or(twist.map(|twist| twist.look.to_owned()))
                .or(game.heist().map(|_| "strongroom".to_owned())),
            find: page.campaign.packs[0].entries().position(|entry| entry.id == id),
            number: day.and_then(Day::number),
            place: level.map(|level| [level.place + 1, level.chapter.locks.len()]),
            difficulty: game.grade().map(|grade| grade.difficulty().into()),
            live: game.secret().map(|secret| LiveView {
                shape: secret.shape().clone().into(),
                tries: game.tries().len(),
            }),
            vault: game
                .heist()
                .zip(game.tries_left())
                .map(|(code, tries_left)| VaultView { heist: code.to_string(), tries_left }),
            dial: game.dial().to_vec(),
            notes: game.notes().into(),
            spelled: game.spelled().as_ref().map(spell),
            is_supposing: game.is_supposing(),
            standings: game.standings().into_iter().flatten().map(Standing::from).collect(),
            wrong_codes: game
                .wrong_codes()
                .iter()
                .filter(|_| game.secret().is_none())
                .map(spell)
                .collect(),
            needs_primer: needs_primer(progress),
            ticked: (0..puzzle.clues().len()).map(|clue| game.is_ticked(clue)).collect(),
            can_undo: game.can_undo(),
            points: game
                .is_scored()
                .then(|| recalled.and_then(|it| it.points).unwrap_or(game.points().left())),
            is_free: game.is_tutorial() || is_replay,
            is_replay,
            offers_hints: game.offers_hints(),
            hints: game.hints().iter().map(hint).collect(),
            open_hint: game.open_hint(),
            hint_cost: game.hint_cost().map(|cost| if is_replay { 0 } else { cost }),
            coaching: coach_marks(game)
                .or((has_rival && first.is_none()).then(|| RIVAL_WAITS.to_owned()))
                .unwrap_or_else(|| coach_lock(game, level)),
            wrong_try,
            ending: EndingView::of(game, level, progress, today),
            has_rival,
            can_compare: progress.can_compare(&id),
            has_new_pack,
            save: game.untimed_save(),
        })
    }
}
