//! Watching a game, frame by frame, for boards that come and go.

use super::lattice::Lattice;
use super::lettering::{self, Drawing};
use super::sheet::Sheet;
use super::{Picture, Seen, Sighting, matrix};
use crate::breach::Code;

/// How many frames running a board must be missing from, so that a blink does not clear it.
const FRAMES_TO_LOSE: usize = 3;
/// For how many frames a new board is read again. Its parts may appear one after another.
const FRAMES_TO_SETTLE: usize = 8;
/// How many readings that differ are pooled, where no two running are the same.
const READINGS_TO_VOTE: usize = 4;

/// What a frame changes.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Nothing,
    /// There is a board that is not yet agreed on, so the next frame is wanted soon.
    Reading,
    /// A new board, or the last one read more fully.
    Board(Sighting),
    /// A new board, on which picks were made before it was first seen.
    Begun,
    Gone,
}

/// It has no clock: it counts the frames that it is given.
pub struct Watcher {
    drawings: Vec<Drawing>,
    frames: usize,
    /// Those of the last frames, which agree on their matrix.
    readings: Vec<Sighting>,
    shown: Option<Shown>,
}

struct Shown {
    board: Sighting,
    lattice: Lattice,
    /// Both in frames.
    age: usize,
    missed: usize,
}

impl Default for Watcher {
    fn default() -> Self {
        Self { drawings: lettering::drawings(), frames: 0, readings: Vec::new(), shown: None }
    }
}

impl Watcher {
    pub fn see(&mut self, frame: &Picture) -> Change {
        let is_there = self.shown.as_ref().is_some_and(|shown| {
            let sheet = Sheet::of_matrix(&shown.lattice, &frame.0);
            agree(&shown.board, &matrix::glance(&sheet, &shown.lattice, &self.drawings))
        });
        if let Some(shown) = &mut self.shown {
            (shown.age, shown.missed) =
                (shown.age + 1, if is_there { 0 } else { shown.missed + 1 });
            if is_there && shown.age > FRAMES_TO_SETTLE && shown.board.is_whole() {
                return Change::Nothing;
            }
        }
        let Some((reading, lattice)) = frame.glimpse(self.frames, &self.drawings) else {
            // The next frame is looked at another way.
            self.frames += 1;
            self.readings.clear();
            let lost = self.shown.take_if(|shown| shown.missed >= FRAMES_TO_LOSE);
            return lost.map_or(Change::Nothing, |_| Change::Gone);
        };
        let cells = Vec::from_iter(
            reading.grid.iter().flatten().map(|it| (!it.is_doubtful).then_some(it.code)),
        );
        self.readings.retain(|earlier| agree(earlier, &cells));
        self.readings.push(reading);
        match (self.agreed(), &mut self.shown) {
            // Picks only take away from a board, so its path holds still.
            (agreed, Some(shown)) if agree(&shown.board, &cells) => {
                (shown.lattice, shown.missed) = (lattice, 0);
                let Some(fuller) = agreed.filter(|it| it.is_fuller_than(&shown.board)) else {
                    return Change::Nothing;
                };
                shown.board = fuller.clone();
                Change::Board(fuller)
            }
            (Some(board), shown) => {
                *shown = Some(Shown { board: board.clone(), lattice, age: 0, missed: 0 });
                if board.has_begun { Change::Begun } else { Change::Board(board) }
            }
            (None, shown) => shown
                .take_if(|it| it.missed >= FRAMES_TO_LOSE)
                .map_or(Change::Reading, |_| Change::Gone),
        }
    }

    /// The last two readings if they are the same, or else what most of the last few say.
    fn agreed(&mut self) -> Option<Sighting> {
        self.readings.drain(..self.readings.len().saturating_sub(READINGS_TO_VOTE));
        let codes = |it: &Sighting| {
            Vec::from_iter(it.runs().map(|run| Vec::from_iter(run.iter().map(|seen| seen.code))))
        };
        match &self.readings[..] {
            [.., before, last] if codes(before) == codes(last) => Some(pooled(&[before, last])),
            all if all.len() == READINGS_TO_VOTE => {
                let shape = |it: &Sighting| Vec::from_iter(it.runs().map(Vec::len));
                let alike =
                    |it| Vec::from_iter(all.iter().filter(|other| shape(other) == shape(it)));
                all.iter()
                    .map(alike)
                    .find(|alike| 2 * alike.len() > all.len())
                    .map(|alike| pooled(&alike))
            }
            _ => None,
        }
    }
}

/// Whether these `cells`, where they are plain, are those of the `board`. Picked ones are not plain.
fn agree(board: &Sighting, cells: &[Option<Code>]) -> bool {
    let pairs = || board.grid.iter().flatten().zip(cells);
    let same = pairs().filter(|(own, cell)| **cell == Some(own.code)).count();
    let different = pairs().filter(|(_, cell)| cell.is_some()).count() - same;
    board.grid.len().pow(2) == cells.len() && 3 * same >= cells.len() && 4 * different <= same
}

/// Readings of one shape as one. A code is doubtful unless one was sure of it and most agree.
fn pooled(readings: &[&Sighting]) -> Sighting {
    let mut pooled = readings[readings.len() - 1].clone();
    for (at, seen) in pooled.grid.iter_mut().chain(&mut pooled.daemons).flatten().enumerate() {
        let all = Vec::from_iter(readings.iter().filter_map(|it| it.runs().flatten().nth(at)));
        let votes = |code: Code| {
            all.iter()
                .filter(|it| it.code == code)
                .map(|it| 2 - usize::from(it.is_doubtful))
                .sum::<usize>()
        };
        let code =
            all.iter().map(|it| it.code).max_by_key(|&code| votes(code)).unwrap_or(seen.code);
        let is_sure_of = |it: &&Seen| !it.is_doubtful;
        let is_doubtful = !all.iter().any(is_sure_of)
            || all.iter().copied().filter(is_sure_of).any(|it| it.code != code);
        *seen = Seen { code, is_doubtful, ..*seen };
    }
    pooled.has_begun = readings.iter().any(|it| it.has_begun);
    let mut counts = readings.iter().filter_map(|it| it.buffer);
    Sighting { buffer: counts.next().filter(|first| counts.all(|count| count == *first)), ..pooled }
}

impl Sighting {
    fn is_whole(&self) -> bool {
        !self.has_begun && self.buffer.is_some() && self.warnings().is_empty()
    }

    fn is_fuller_than(&self, other: &Self) -> bool {
        if self.has_begun || other.has_begun {
            return !self.has_begun;
        }
        let doubts = |it: &Self| it.grid.iter().flatten().filter(|seen| seen.is_doubtful).count();
        let measures = |it: &Self| {
            let codes = it.daemons.iter().flatten().count() as isize;
            [
                codes,
                it.buffer.is_some().into(),
                -(doubts(it) as isize),
                -(it.warnings().len() as isize),
            ]
        };
        let (own, others) = (measures(self), measures(other));
        own != others && own.iter().zip(others).all(|(own, other)| *own >= other)
    }
}
