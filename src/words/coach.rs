//! The line of guidance beside a lock or a board.

use super::{Wording, figure, heist, numbered};
use crate::breach::{self, Cell};
use crate::lock::{Clue, Symbol};
use crate::play::arcade::{Mode, Session};
use crate::play::lock::{Game, Mark, Standing};
use crate::progress::{Day, Level, Progress};

/// Said on arrival, so that the player knows that there is something to beat.
pub const RIVAL_WAITS: &str =
    "A friend has played this one, and their result is waiting. Finish it to compare.";

const MASTER: &str = "A master lock. It needs this chapter’s ideas, and some from before.";

/// What to say under a board, and the cell to ring.
#[derive(Default)]
pub struct Advice {
    pub text: String,
    pub is_warning: bool,
    pub ring: Option<Cell>,
}

/// Whether the goal and the pegs still need saying: until three locks were opened at the first try.
pub fn needs_primer(progress: &Progress) -> bool {
    progress.opened_cleanly() < 3
}

/// What the player's marks come to, once they come to something.
pub fn coach_marks(game: &Game) -> Option<String> {
    if !game.is_supposing() {
        let code = game.spelled().filter(|code| !game.wrong_codes().contains(code))?;
        return Some(format!(
            "Your notes spell {}. Try it on the lock.",
            game.puzzle().lock().spell(&code)
        ));
    }
    let Some(standings) = game.standings() else {
        return Some("No code can have all of these marks. Undo, or discard them.".to_owned());
    };
    let broken: Vec<_> =
        (0..standings.len()).filter(|&at| standings[at] == Standing::Broken).collect();
    Some(match broken.len() {
        0 if game.secret().is_none() && standings.iter().all(|&it| it == Standing::Met) => {
            "These marks meet every clue. Keep them.".to_owned()
        }
        0 => "What if…? New marks are in pencil, and each clue shows if they meet or break it."
            .to_owned(),
        _ => format!("These marks break {}, so one of them is wrong.", numbered("clue", &broken)),
    })
}

/// The first three locks each teach one tool, by having it used.
pub fn coach_lock(game: &Game, level: Option<Level<'_>>) -> String {
    if game.secret().is_some() {
        return coach_live(game);
    }
    let Some(level) = level else {
        return game.visit().day.and_then(Day::twist).map_or("", |twist| twist.about).to_owned();
    };
    if level.ends_tutorials() {
        return "From here on, hints cost points, and each wrong code halves them.".to_owned();
    } else if !level.entry.tutorial {
        return match level.place {
            0 => level.chapter.about.clone(),
            _ if level.is_master() => MASTER.to_owned(),
            _ => String::new(),
        };
    }
    let lock = game.puzzle().lock();
    let is = |mark| move |symbol: Symbol| game.mark(None, symbol) == mark;
    let uncrossed = game.puzzle().clues().iter().find_map(|clue| match clue {
        Clue::Guess { guess, bulls: 0, cows: Some(0) }
            if !guess.iter().copied().all(is(Mark::Out)) =>
        {
            Some(lock.spell(guess))
        }
        _ => None,
    });
    match (level.place, uncrossed) {
        (0, Some(miss)) => {
            return format!("Nothing in {miss} is right. Tap each of its digits to cross it out.");
        }
        (1, Some(miss)) => return format!("Start the same way: cross out the digits of {miss}."),
        (0, None) => {
            "Pegs count digits, in no order. What is left is in its place: turn the wheels to it."
        }
        (1, None) if lock.alphabet().all().iter().any(is(Mark::In)) => {
            "Misplaced means in the code, but on another wheel. Where must each one go?"
        }
        (1, None) => "Sure that a digit is in the code? Tap it twice to ring it.",
        _ if !game.hints().is_empty() || game.can_undo() => {
            "Notes has a row for each wheel, for “not here” and “here”."
        }
        _ => "Stuck? A hint shows where to look, then what follows, then why. Here they are free.",
    }
    .to_owned()
}

fn coach_live(game: &Game) -> String {
    let lock = game.puzzle().lock();
    if let Some(tries) = game.tries_left() {
        return heist::odds(game.puzzle().count_fitting(), tries);
    }
    let free = game.points().free_tries();
    match game.puzzle().clues().last() {
        Some(clue @ Clue::Guess { guess, .. }) if game.is_scored() && free == 0 => {
            let brief = Wording::of(lock, clue).brief;
            format!("{}: {brief}. From here on, a wrong try halves the points.", lock.spell(guess))
        }
        Some(clue @ Clue::Guess { guess, .. }) => {
            format!("{}: {}.", lock.spell(guess), Wording::of(lock, clue).brief)
        }
        _ if game.is_scored() => format!(
            "Dial any guess: each try comes back as a clue. Open it in {} for full points.",
            free + 1
        ),
        _ => "Dial any guess and press Open. Each try comes back as a clue.".to_owned(),
    }
}

/// A newcomer is taught the rules, and shown the first picks unless results are compared.
pub fn coach_board(session: &Session, is_newcomer: bool) -> Advice {
    let game = session.game();
    if game.outcome().is_some() {
        return Advice::default();
    }
    let is_practice = session.mode == Mode::Practice;
    let is_guided =
        is_newcomer && matches!(session.mode, Mode::Endless | Mode::Classic | Mode::Practice);
    let next = (is_practice || is_guided).then(|| session.winning_pick());
    let is_timed = game.limit_ms().is_some();
    let text = match (next, game.path().len()) {
        (Some(None), _) if is_practice => "No win is left. Undo to find one.",
        (Some(None), _) => "Off the trail, but play on. Picks alternate: row, column, row…",
        (_, 0) if session.mode == Mode::Heist && !is_newcomer => match game.board().par() {
            Some(_) => "All three can be had here.",
            None => "You cannot have them all. Plan, and choose.",
        },
        _ if !is_newcomer && is_timed && !session.clock_runs() => {
            "The clock starts at your first pick."
        }
        _ if !is_newcomer => "",
        (_, 0) if is_guided => {
            "Spell each daemon (the short rows above) into the buffer. Start with the ringed code."
        }
        (_, 0) => "Spell each daemon (the short rows above) into the buffer. Start in the top row.",
        (_, 1) => "Now its column is lit. The next pick must come from there.",
        (_, 2) => "And now that cell’s row. It goes on like this: row, column, row…",
        _ if is_timed => "Finish the last daemon before the buffer fills.",
        _ => "Finish the last daemon before the buffer fills. Later boards can be timed.",
    };
    Advice {
        text: text.to_owned(),
        is_warning: is_practice && next == Some(None),
        ring: next.flatten().filter(|_| is_guided && game.path().len() < 3),
    }
}

/// What a plan comes to. `planned` is the game as it would be after it.
pub fn coach_plan(planned: &breach::Game) -> Advice {
    let progress = planned.progress();
    let uploads = progress.iter().filter(|it| matches!(it, breach::Progress::Uploaded(_))).count();
    let free = planned.board().buffer() - planned.path().len();
    let text = match planned.outcome() {
        Some(breach::Outcome::Won) => "This plan uploads them all.".to_owned(),
        Some(_) => format!("This plan ends with {uploads} of {}.", progress.len()),
        None => format!(
            "Plan: {uploads} of {}, with {} free.",
            progress.len(),
            figure(free as u32, "slot", "slots")
        ),
    };
    Advice { text, ..Advice::default() }
}
