//! All that the lock page draws.

use picklock::lock::Code;
use picklock::lock::play::{self, Ending, Game, PaidHint, Secret, Source};
use picklock::progress::{Day, Level, Progress, PuzzleResult};
use picklock::words::{
    RIVAL_WAITS, bests_summary, coach_lock, coach_marks, figure, grouped, live_headline,
    needs_primer,
};

use super::{Page, map};
use crate::boundary::{Answer, Failure};
use crate::view::{Difficulty, LockView, NotesView, Shape, indexes};

twin! { Standing of play::Standing { Met, Broken, Open } }

crossing! { views:
    pub struct LockScreen {
        lock: LockView,
        name: String,
        /// Its chapter or its day.
        section: Option<String>,
        /// Its number in the chapter, and how many that has.
        place: Option<[usize; 2]>,
        /// A lock has one of these two.
        difficulty: Option<Difficulty>,
        live: Option<LiveView>,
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
        points: u32,
        /// Whether nothing costs points.
        is_free: bool,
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
        has_new_pack: bool,
        /// For the worker, to find a hint.
        save: String,
    }

    pub struct LiveView {
        shape: Shape,
        tries: usize,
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

    pub struct EndingView {
        answer: Vec<usize>,
        /// A live game has none.
        stars: Option<u32>,
        is_opened: bool,
        headline: String,
        /// Where it leaves the player.
        standing: String,
    }
}

/// What the lock is called, in a heading or a list.
pub fn name_of(game: &Game, level: Option<Level<'_>>) -> String {
    let visit = game.visit();
    match (level, visit.source) {
        _ if !visit.terms.title.is_empty() => &visit.terms.title,
        (Some(level), _) => &level.entry.name,
        _ if game.secret().is_some() => "Bulls and Cows",
        (None, Source::Pack) => "Padlock",
        (None, Source::Daily) => "Daily lock",
        (None, Source::Endless) => "Endless",
        (None, Source::Link) => "Linked lock",
    }
    .to_owned()
}

impl LockScreen {
    pub fn of(page: &mut Page, wrong_try: Option<WrongTry>) -> Answer<Self> {
        let (has_new_pack, today) = (map::has_new_pack(page), page.today());
        let game = page.lock.as_ref().ok_or_else(|| Failure::bug("no lock is open"))?;
        let (puzzle, id, progress) = (game.puzzle(), game.id().to_owned(), page.saves.progress());
        let (level, has_rival) = (page.campaign.find(&id), progress.rival(&id).is_some());
        let spell = |code: &Code| puzzle.lock().spell(code);
        let hint = |paid: &PaidHint| HintView { stage: paid.stage(), can_skip: paid.can_skip() };
        let mut lock = LockView::of(puzzle);
        lock.id.clone_from(&id);
        let first = progress.lock_result(&id);
        let is_recalled = game.ending().is_some() && game.moves().is_empty();
        Ok(Self {
            lock,
            name: name_of(game, level),
            section: game.visit().day.map(Day::name).or(level.map(|it| it.chapter.name.clone())),
            place: level.map(|level| [level.place + 1, level.chapter.locks.len()]),
            difficulty: game.grade().map(|grade| grade.difficulty().into()),
            live: game.secret().map(|secret| LiveView {
                shape: secret.shape().clone().into(),
                tries: game.tries().len(),
            }),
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
            points: first
                .filter(|_| is_recalled)
                .and_then(|it| it.points)
                .unwrap_or(game.points().left()),
            is_free: game.is_tutorial(),
            offers_hints: !game.visit().terms.no_hints,
            hints: game.hints().iter().map(hint).collect(),
            open_hint: game.open_hint(),
            hint_cost: game.hint_cost(),
            coaching: coach_marks(game)
                .or((has_rival && first.is_none()).then(|| RIVAL_WAITS.to_owned()))
                .unwrap_or_else(|| coach_lock(game, level)),
            wrong_try,
            ending: game.ending().map(|(ending, answer)| {
                if let Some(result) = progress.live_result(&id) {
                    let bests = progress.live_bests();
                    let own =
                        bests.iter().find(|it| Some(&it.shape) == game.secret().map(Secret::shape));
                    return EndingView {
                        answer: indexes(&answer),
                        stars: None,
                        is_opened: result.solved,
                        headline: live_headline(game.tries().len(), result),
                        standing: own.map(bests_summary).unwrap_or_default(),
                    };
                }
                let result = first.filter(|_| is_recalled).or(PuzzleResult::of_lock(game));
                EndingView {
                    answer: indexes(&answer),
                    stars: Some(
                        result.filter(|it| it.solved).and_then(PuzzleResult::stars).unwrap_or(0),
                    ),
                    is_opened: ending == Ending::Opened,
                    headline: headline(ending, result.and_then(|it| it.points), is_recalled),
                    standing: standing(game.visit().source, level, progress, today),
                }
            }),
            has_rival,
            has_new_pack,
            save: game.save(),
        })
    }
}

fn headline(ending: Ending, points: Option<u32>, is_recalled: bool) -> String {
    match (ending, points) {
        (Ending::Opened, None) => "Opened! First result stands".to_owned(),
        (Ending::Shown, None) => "Solution shown. First result stands".to_owned(),
        (Ending::Opened, Some(points)) if is_recalled => format!("Opened, for {points} points"),
        (Ending::Opened, Some(points)) => format!("Opened! +{points} points"),
        (Ending::Shown, Some(_)) => "Solution shown. No points".to_owned(),
    }
}

fn standing(source: Source, level: Option<Level<'_>>, progress: &Progress, today: Day) -> String {
    let (score, tally) = (grouped(progress.score().into()), progress.tally(source));
    let (opened, points) = (tally.locks, figure(tally.points, "point", "points"));
    match (source, level) {
        // Its own pack, since that is known whenever the lock is, and the others may come later.
        (_, Some(Level { pack, .. })) => {
            let all = figure(pack.entries().count() as u32, "lock", "locks");
            format!("Score {score} · {} of {all}", progress.opened_of(pack))
        }
        (Source::Pack, None) => format!("Score {score}"),
        (Source::Daily, None) => {
            format!(
                "Score {score} · daily streak: {}",
                figure(progress.streak(today).current, "day", "days")
            )
        }
        (Source::Endless, None) => format!("Endless: {opened} opened, {points}"),
        (Source::Link, None) => format!("From links: {opened} opened, {points}"),
    }
}
