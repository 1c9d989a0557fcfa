//! A lock being played: its puzzle, how the player came to it, and its moves.

use super::{Wire, wire};
use crate::common::envelope::{Format, MoreVariants, OpenError, versions};
use crate::play::lock::{self as play, Game, moves};

wire! {
    struct Saved for play::History {
        id: String,
        is_tutorial: bool,
        dial: Vec<u8>,
        moves: Vec<Move>,
        visit: Visit,
        is_replay: bool,
        seconds: u32,
    }

    struct Visit for play::Visit { source: Source, day: Option<u16>, terms: String }
    enum Source for play::Source { Pack, Daily, Endless, Link }

    enum Move for play::Move {
        Try(symbols: Vec<u8>),
        Mark(wheel: Option<u8>, symbol: u8),
        Tick(clue: u8),
        Undo,
        StartLadder(hint: Hint),
        ClimbLadder,
        SkipTo(hint: Hint),
        Reveal,
        WhatIf,
        Keep,
        Discard,
        Pin(claim: Fact),
        Toggle(fact: Fact),
        Write(facts: Vec<Fact>),
        Jot(text: String),
        Redo,
        Ask(hint: Hint),
        Explain(index: u16),
        Conclude(index: u16),
    }
    struct Hint for moves::Hint {
        clues: Vec<u8>,
        facts: Vec<Fact>,
        technique: Option<String>,
        kind: HintKind,
        is_last: bool,
    }
    enum HintKind for moves::HintKind { Notes, Erases, Advises(guess: Vec<u8>) }
    struct Fact for moves::StoredFact { is_there: bool, wheel: Option<u8>, symbol: u8 }
}

versions!(version_1::Saved => Saved => MoreVariants<Saved>);

impl Game {
    /// The game as a text for [`load`](Self::load).
    pub fn save(&self) -> String {
        Format::LOCK_GAME.seal(&MoreVariants(Saved::pack(self.history())))
    }

    /// The same without its time, so that it changes only when the player does something.
    pub fn untimed_save(&self) -> String {
        Format::LOCK_GAME.seal(&MoreVariants(Saved { seconds: 0, ..Saved::pack(self.history()) }))
    }

    /// Replays a save. One move that does not apply makes it damaged.
    pub fn load(text: &str) -> Result<Self, OpenError> {
        Self::replay(Format::LOCK_GAME.open::<MoreVariants<Saved>>(text)?.0.unpack())
            .ok_or(OpenError::Damaged)
    }
}

mod version_1 {
    use serde::Deserialize;

    use super::{Fact, HintKind, Source, Visit};

    #[derive(Deserialize)]
    pub struct Saved {
        id: String,
        is_tutorial: bool,
        dial: Vec<u8>,
        moves: Vec<Move>,
    }

    #[derive(Deserialize)]
    enum Move {
        Try(Vec<u8>),
        Mark(Option<u8>, u8),
        Tick(u8),
        Undo,
        StartHint(Hint),
        ContinueHint,
        SkipTo(Hint),
        Reveal,
    }

    #[derive(Deserialize)]
    struct Hint {
        clues: Vec<u8>,
        facts: Vec<Fact>,
        erases: bool,
        is_last: bool,
        _sentences: [String; 3],
    }

    impl From<Saved> for super::Saved {
        fn from(Saved { id, is_tutorial, dial, moves }: Saved) -> Self {
            let moves = moves.into_iter().map(Into::into).collect();
            let visit = Visit { source: Source::Link, day: None, terms: String::new() };
            Self { id, is_tutorial, dial, moves, visit, is_replay: false, seconds: 0 }
        }
    }

    impl From<Move> for super::Move {
        fn from(played: Move) -> Self {
            match played {
                Move::Try(symbols) => Self::Try(symbols),
                Move::Mark(wheel, symbol) => Self::Mark(wheel, symbol),
                Move::Tick(clue) => Self::Tick(clue),
                Move::Undo => Self::Undo,
                Move::StartHint(hint) => Self::StartLadder(hint.into()),
                Move::ContinueHint => Self::ClimbLadder,
                Move::SkipTo(hint) => Self::SkipTo(hint.into()),
                Move::Reveal => Self::Reveal,
            }
        }
    }

    impl From<Hint> for super::Hint {
        fn from(Hint { clues, facts, erases, is_last, .. }: Hint) -> Self {
            let kind = if erases { HintKind::Erases } else { HintKind::Notes };
            Self { clues, facts, technique: None, kind, is_last }
        }
    }
}
