//! The line of guidance beside a lock or a board.

use super::heist;
use super::pins::coach_pins;
use crate::breach::{self, Cell};
use crate::common::message::Message;
use crate::daily::Twist;
use crate::lock::wording::brief;
use crate::lock::{Clue, Symbol};
use crate::play::arcade::{Mode, Session};
use crate::play::lock::{Game, Mark, Standing};
use crate::progress::{PackLock, Progress};

/// What to say under a board, and the cell to ring.
#[derive(Default)]
pub struct Advice {
    pub text: Option<Message>,
    pub is_warning: bool,
    pub ring: Option<Cell>,
    /// Picks to act out before a newcomer's first: the shortest win, as far as its first upload.
    pub lesson: Vec<Cell>,
}

/// Said on arrival, so that the player knows that there is something to beat.
pub fn rival_waits() -> Message {
    message!("coach-rival-waits")
}

/// Whether the goal and the pegs still need saying: until three locks were opened at the first try.
pub fn needs_primer(progress: &Progress) -> bool {
    progress.opened_cleanly() < 3
}

/// What the player's marks come to, once they come to something.
pub fn coach_marks(game: &Game) -> Option<Message> {
    if !game.is_supposing() {
        let code = game.spelled().filter(|code| !game.wrong_codes().contains(code))?;
        return Some(message!("coach-notes-spell", code = game.puzzle().lock().spell(&code)));
    }
    let Some(standings) = game.standings() else {
        return Some(message!("coach-marks-impossible"));
    };
    let broken: Vec<_> =
        (0..standings.len()).filter(|&clue| standings[clue] == Standing::Broken).collect();
    let has_every_clue = game.secret().is_none() && !game.has_pins();
    Some(match broken.len() {
        0 if has_every_clue && standings.iter().all(|&it| it == Standing::Met) => {
            message!("coach-marks-fit")
        }
        0 => message!("coach-what-if"),
        _ => message!("coach-marks-break", clues = game.puzzle().cite(&broken)),
    })
}

/// The first three locks each teach one tool, by having it used.
pub fn coach_lock(game: &Game, in_pack: Option<PackLock<'_>>) -> Option<Message> {
    if game.secret().is_some() {
        return Some(coach_live(game));
    } else if game.has_pins() {
        let about = in_pack.filter(|it| it.place == 0).map(|it| it.chapter.about.as_str());
        return Some(coach_pins(game, about));
    }
    let Some(in_pack) = in_pack else {
        return Twist::of(game).map(Twist::about);
    };
    match in_pack.place {
        _ if in_pack.ends_tutorials() => Some(message!("coach-tutorials-over")),
        place if in_pack.entry.tutorial => Some(coach_tutorial(game, place)),
        0 => Some(super::pack_phrase(&in_pack.chapter.about)),
        _ => in_pack.is_master().then(|| message!("coach-master-lock")),
    }
}

fn coach_tutorial(game: &Game, place: usize) -> Message {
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
    match (place, uncrossed) {
        (0, Some(miss)) => message!("coach-cross-out", guess = miss),
        (1, Some(miss)) => message!("coach-cross-out-again", guess = miss),
        (0, None) => message!("coach-pegs"),
        (1, None) if lock.alphabet().all().iter().any(is(Mark::In)) => message!("coach-misplaced"),
        (1, None) => message!("coach-ring"),
        _ if !game.hints().is_empty() || game.can_undo() => message!("coach-notes"),
        _ => message!("coach-hints"),
    }
}

fn coach_live(game: &Game) -> Message {
    let lock = game.puzzle().lock();
    if let Some(tries) = game.tries_left() {
        return heist::odds(game.puzzle().count_fitting(), tries);
    }
    let free = game.points().free_tries();
    match game.puzzle().clues().last() {
        Some(clue @ Clue::Guess { guess, .. }) => {
            let verdict = brief(lock, clue);
            let answer =
                message!("coach-live-answer", guess = lock.spell(guess), verdict = verdict);
            let warning =
                (game.is_scored() && free == 0).then(|| message!("coach-live-tries-cost"));
            Message::paragraph([answer].into_iter().chain(warning))
        }
        _ if game.is_scored() => message!("coach-live-start-scored", count = free + 1),
        _ => message!("coach-live-start"),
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
    let is_pending = |it: &&breach::Progress| matches!(it, breach::Progress::Pending(_));
    let left = game.progress().iter().filter(is_pending).count();
    let text = match (next, game.path().len()) {
        (Some(None), _) if is_practice => message!("coach-no-win-left"),
        (Some(None), _) => message!("coach-off-the-trail"),
        (_, 0) if session.mode == Mode::Heist && !is_newcomer => match game.board().par() {
            Some(_) => message!("coach-heist-take-all"),
            None => message!("coach-heist-choose"),
        },
        _ if !is_newcomer && is_timed && !session.clock_runs() => message!("coach-clock-waits"),
        _ if !is_newcomer => return Advice::default(),
        (_, 0) if is_guided => message!("coach-first-pick-ringed"),
        (_, 0) => message!("coach-first-pick"),
        (_, 1) => message!("coach-second-pick"),
        (_, 2) => message!("coach-third-pick"),
        _ if is_timed => message!("coach-finish", count = left),
        _ => message!("coach-finish-untimed", count = left),
    };
    Advice {
        text: Some(text),
        is_warning: is_practice && next == Some(None),
        ring: next.flatten().filter(|_| is_guided && game.path().len() < 3),
        lesson: if is_guided && game.path().is_empty() { first_upload(game) } else { Vec::new() },
    }
}

fn first_upload(game: &breach::Game) -> Vec<Cell> {
    let mut game = game.clone();
    for cell in game.board().win_from(&[]).unwrap_or_default() {
        _ = game.pick(cell, 0);
        if !game.uploaded().is_empty() {
            break;
        }
    }
    game.path().to_vec()
}

/// What a plan comes to. `planned` is the game as it would be after it.
pub fn coach_plan(planned: &breach::Game) -> Advice {
    let (uploads, all) = (planned.uploaded().len(), planned.board().daemons().len());
    let free = planned.board().buffer() - planned.path().len();
    let text = match planned.outcome() {
        Some(breach::Outcome::Won) => message!("plan-uploads-all"),
        Some(_) => message!("plan-ends-with", uploads = uploads, all = all),
        None => message!("plan-so-far", uploads = uploads, all = all, count = free),
    };
    Advice { text: Some(text), ..Advice::default() }
}
