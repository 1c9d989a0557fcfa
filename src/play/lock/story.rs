//! How a game went, in beats that give nothing away.

use super::{Ending, Game, Move};

/// So many marks in a row make one beat.
const MARKS_TO_A_BEAT: usize = 8;
const MOST_BEATS: usize = 14;

/// One thing that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Beat {
    /// It was all done without notes.
    InTheHead,
    Notes,
    Undo,
    WhatIf,
    Hint,
    WrongTry,
    /// The middle of a long story is left out.
    Gap,
    Opened,
    Shown,
    /// A pin was set with no slip or hint.
    Click,
}

impl Game {
    /// Its beats, in order. A lock that goes pin by pin has one for each pin.
    pub fn story(&self) -> Vec<Beat> {
        let pins = self.pins().into_iter().filter(|pin| pin.is_set).map(|pin| pin.beat());
        let beats = if self.has_pins() { pins.collect() } else { self.beats_of_moves() };
        match self.ending {
            Some(Ending::Opened) if beats.is_empty() => vec![Beat::InTheHead, Beat::Opened],
            Some(Ending::Opened) => [beats, vec![Beat::Opened]].concat(),
            Some(Ending::Shown) => [beats, vec![Beat::Shown]].concat(),
            None => beats,
        }
    }

    fn beats_of_moves(&self) -> Vec<Beat> {
        let (mut beats, mut marks, mut wrong) = (Vec::new(), 0, self.wrong_codes.iter().peekable());
        let mut last_asked = None;
        for played in self.moves() {
            let last = beats.last().copied();
            beats.extend(match played {
                Move::Mark(..) | Move::Toggle(_) | Move::Write(_) | Move::Jot(_) => {
                    marks = if last == Some(Beat::Notes) { marks + 1 } else { 0 };
                    (marks % MARKS_TO_A_BEAT == 0).then_some(Beat::Notes)
                }
                Move::Undo if last != Some(Beat::Undo) => Some(Beat::Undo),
                Move::WhatIf => Some(Beat::WhatIf),
                Move::Ask(hint) if last_asked.replace(hint) != Some(hint) => Some(Beat::Hint),
                Move::StartLadder(_) => Some(Beat::Hint),
                Move::Try(dial) => {
                    wrong.next_if(|it| it.indexes() == *dial).map(|_| Beat::WrongTry)
                }
                _ => None,
            });
        }
        if beats.len() > MOST_BEATS {
            beats.splice(MOST_BEATS / 2..=beats.len() - MOST_BEATS / 2, [Beat::Gap]);
        }
        beats
    }
}
