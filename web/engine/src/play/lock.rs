//! Padlock's requests: which lock is on show, and the moves on it.

use picklock::play::lock::{Game, Move, Source, StoredFact};
use picklock::player::Player;
use picklock::read::typed::Key;
use picklock::words::duration;

use super::lock_view::LockScreen;
use crate::boundary::Answer;

crossing! { requests:
    #[serde(rename_all_fields = "camelCase")]
    pub enum Wanted {
        /// `dailyId` is the lock of the day that `lockLink` named, if it named one.
        Link { address: String, daily_id: Option<String> },
        Pack(String),
        Endless(String),
        /// The lock that was last on show.
        Last,
        /// The first lock, which has been on show since before the engine arrived.
        First { tries: Vec<Vec<u8>>, dial: Vec<u8> },
    }

    #[serde(rename_all_fields = "camelCase")]
    pub enum LockMove {
        /// Changes nothing, and takes in what other tabs have done.
        Look,
        /// The page goes out of sight, and comes back. Time runs only in between.
        Leave,
        Return,
        Turn(Vec<u8>),
        Try(Vec<u8>),
        /// Tries a code unless the clues rule it out. Then it says why, and offers to try anyway.
        TryWarily(Vec<u8>),
        /// Tries a code unless the clues rule it out. Then it says why, and refuses.
        TryStrictly(Vec<u8>),
        Mark { symbol: u8, wheel: Option<u8> },
        Pin { is_there: bool, wheel: Option<u8>, symbol: u8 },
        /// Marks a symbol as on a wheel or not, or rubs that out.
        Place { is_there: bool, wheel: u8, symbol: u8 },
        CrossOff,
        Jot(String),
        Tick(u8),
        Undo,
        Redo,
        WhatIf,
        /// Begins a What if with the facts that a hint suggests.
        Suppose(Vec<(bool, Option<u8>, u8)>),
        Keep,
        Discard,
        Reveal,
        /// The save that the worker was given, and the one that it gave back with a hint.
        Hint { before: String, after: String },
        /// Pays for the reasoning of the hint with this index.
        Explain(u16),
        /// Writes its conclusion into the notes.
        Conclude(u16),
        PlayAgain,
    }

    /// A key that was pressed, with all its text decomposed (NFD).
    pub struct Keystroke {
        /// What was typed: as it is, in upper case and in lower case.
        spellings: Vec<String>,
        /// The digit that the key stands for, if it is in the keyboard's top row.
        digit: Option<String>,
        alphabet: Vec<String>,
        /// The symbols on the wheel that it is typed at.
        wheel: Vec<usize>,
    }
}

pub fn open(player: &mut Player, wanted: Wanted) -> Answer<LockScreen> {
    match wanted {
        Wanted::Link { address, daily_id } => {
            player.open_linked_lock(&address, daily_id.as_deref())?
        }
        Wanted::Pack(id) => player.open_lock(&id, Source::Pack)?,
        Wanted::Endless(id) => player.open_lock(&id, Source::Endless)?,
        Wanted::Last => player.open_last_lock()?,
        Wanted::First { tries, dial } => {
            player.open_first_lock(tries)?;
            player.play_lock(|game| game.turn_to(&dial));
        }
    }
    LockScreen::of(player, None)
}

/// A move that does not apply changes nothing, which is all that the page needs to know.
pub fn play(player: &mut Player, played: LockMove) -> Answer<LockScreen> {
    let mut setback = None;
    let mut make = |played| _ = player.play_lock(|game| game.play(played));
    match played {
        LockMove::Mark { symbol, wheel } => make(Move::Mark(wheel, symbol)),
        LockMove::Tick(clue) => make(Move::Tick(clue)),
        LockMove::Undo => make(Move::Undo),
        LockMove::Redo => make(Move::Redo),
        LockMove::Place { is_there, wheel, symbol } => {
            make(Move::Toggle(StoredFact { is_there, wheel: Some(wheel), symbol }));
        }
        LockMove::CrossOff => _ = player.play_lock(|game| game.play(game.crossing_off()?)),
        LockMove::Jot(text) => make(Move::Jot(text)),
        LockMove::Suppose(facts) => {
            let stored = |(is_there, wheel, symbol)| StoredFact { is_there, wheel, symbol };
            make(Move::WhatIf);
            make(Move::Write(facts.into_iter().map(stored).collect()));
        }
        LockMove::Explain(index) => make(Move::Explain(index)),
        LockMove::Conclude(index) => make(Move::Conclude(index)),
        LockMove::WhatIf => make(Move::WhatIf),
        LockMove::Keep => make(Move::Keep),
        LockMove::Discard => make(Move::Discard),
        LockMove::Reveal => make(Move::Reveal),
        LockMove::Look => player.refresh(),
        LockMove::Leave => player.leave_lock(),
        LockMove::Return => player.return_to_lock(),
        LockMove::Turn(dial) => _ = player.play_lock(|game| game.turn_to(&dial)),
        LockMove::Try(dial) => setback = player.play_lock(|game| game.attempt(dial, false)),
        LockMove::TryWarily(dial) => setback = player.play_lock(|game| game.attempt(dial, true)),
        LockMove::TryStrictly(dial) => setback = player.play_lock(|it| it.attempt_strictly(dial)),
        LockMove::Pin { is_there, wheel, symbol } => {
            setback = player.play_lock(|game| game.claim(is_there, wheel, symbol));
        }
        LockMove::Hint { before, after } => player.take_hint(&before, Game::load(&after)?),
        LockMove::PlayAgain => player.play_lock_again(),
    }
    player.catch_up_with_lock();
    LockScreen::of(player, setback.flatten())
}

/// The time so far, as it is shown.
pub fn time(player: &mut Player, (): ()) -> Answer<String> {
    Ok(duration(player.lock_seconds()))
}

pub fn typed_symbol(_: &mut Player, typed: Keystroke) -> Answer<Option<usize>> {
    let key = Key { spellings: &typed.spellings, digit: typed.digit.as_deref() };
    Ok(key.symbol(&typed.alphabet, &typed.wheel))
}

/// The id of the next lock of the packs. `None` if an endless one should follow.
pub fn next(player: &mut Player, (): ()) -> Answer<Option<String>> {
    Ok(player.next_in_packs().map(|lock| lock.entry.id.clone()))
}

/// The id of the first shipped lock that goes pin by pin and is not finished.
pub fn next_with_pins(player: &mut Player, (): ()) -> Answer<Option<String>> {
    player.refresh();
    Ok(player.next_with_pins().map(str::to_owned))
}

pub fn hand_over(player: &mut Player, (): ()) -> Answer<String> {
    Ok(player.hand_over_lock())
}
