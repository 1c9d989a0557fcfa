//! Watching a game, frame by frame, for boards that come and go.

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
#[derive(Default)]
pub struct Watcher {
    /// How many frames have had no board. After each, the next is searched at another size.
    misses: usize,
    /// Those of the last frames, which agree on their matrix.
    readings: Vec<Sighting>,
    shown: Option<Shown>,
}

struct Shown {
    board: Sighting,
    /// For how many frames it has been shown, and from how many running it has been missing.
    age: usize,
    missed: usize,
}

impl Watcher {
    pub fn see(&mut self, frame: &Picture) -> Change {
        if let Some(Shown { board, age, missed }) = &mut self.shown {
            let sheet = Sheet::of_matrix(&board.lattice, &frame.0);
            let is_there = agree(board, &matrix::glance(&sheet));
            *age += 1;
            *missed = if is_there { 0 } else { *missed + 1 };
            if is_there && *age > FRAMES_TO_SETTLE && board.is_whole() {
                return Change::Nothing;
            }
        }
        let Some(reading) = frame.glimpse(self.misses) else {
            self.misses += 1;
            self.readings.clear();
            return self.gone_or(Change::Nothing);
        };
        let lattice = reading.lattice;
        let sure_code = |seen: &Seen| (!seen.is_doubtful).then_some(seen.code);
        let cells: Vec<_> = reading.grid.iter().flatten().map(sure_code).collect();
        self.readings.retain(|earlier| agree(earlier, &cells));
        self.readings.push(reading);
        match (self.agreed(), &mut self.shown) {
            // Picks only take away from a board, so its path holds still.
            (agreed, Some(shown)) if agree(&shown.board, &cells) => {
                (shown.board.lattice, shown.missed) = (lattice, 0);
                let Some(fuller) = agreed.filter(|it| it.is_fuller_than(&shown.board)) else {
                    return Change::Nothing;
                };
                shown.board = Sighting { lattice, ..fuller.clone() };
                Change::Board(fuller)
            }
            (Some(board), shown) => {
                let board = Sighting { lattice, ..board };
                *shown = Some(Shown { board: board.clone(), age: 0, missed: 0 });
                if board.has_begun { Change::Begun } else { Change::Board(board) }
            }
            (None, _) => self.gone_or(Change::Reading),
        }
    }

    fn gone_or(&mut self, otherwise: Change) -> Change {
        let lost = self.shown.take_if(|shown| shown.missed >= FRAMES_TO_LOSE);
        lost.map_or(otherwise, |_| Change::Gone)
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
                let most = all.iter().map(alike).find(|alike| 2 * alike.len() > all.len())?;
                Some(pooled(&most))
            }
            _ => None,
        }
    }
}

/// Whether enough of the `cells` that could be read match the `board`. Picked ones cannot be read.
fn agree(board: &Sighting, cells: &[Option<Code>]) -> bool {
    let pairs = || board.grid.iter().flatten().zip(cells);
    let same = pairs().filter(|(own, cell)| **cell == Some(own.code)).count();
    let different = pairs().filter(|(_, cell)| cell.is_some()).count() - same;
    board.grid.len().pow(2) == cells.len() && 3 * same >= cells.len() && 4 * different <= same
}

/// Merges readings of one shape by vote, in which a sure code counts double. The winner is doubtful
/// unless some reading was sure of it, and none was sure of another.
fn pooled(readings: &[&Sighting]) -> Sighting {
    let mut pooled = readings[readings.len() - 1].clone();
    for (at, seen) in pooled.grid.iter_mut().chain(&mut pooled.daemons).flatten().enumerate() {
        let all = Vec::from_iter(readings.iter().filter_map(|it| it.runs().flatten().nth(at)));
        let codes = all.iter().map(|it| it.code);
        let sure = all.iter().filter(|it| !it.is_doubtful).map(|it| it.code);
        let votes = |code: &Code| codes.clone().chain(sure.clone()).filter(|it| it == code).count();
        seen.code = codes.clone().max_by_key(votes).unwrap_or(seen.code);
        seen.is_doubtful = sure.clone().count() == 0 || sure.clone().any(|it| it != seen.code);
    }
    pooled.has_begun = readings.iter().any(|it| it.has_begun);
    let mut counts = readings.iter().filter_map(|it| it.buffer);
    Sighting { buffer: counts.next().filter(|first| counts.all(|count| count == *first)), ..pooled }
}

impl Sighting {
    fn is_whole(&self) -> bool {
        !self.has_begun && self.buffer.is_some() && self.warnings().is_empty()
    }

    /// Whether it is better in some way, and worse in none.
    fn is_fuller_than(&self, other: &Self) -> bool {
        if self.has_begun || other.has_begun {
            return !self.has_begun;
        }
        let doubts = |it: &Self| it.grid.iter().flatten().filter(|seen| seen.is_doubtful).count();
        let codes = |it: &Self| it.daemons.iter().flatten().count();
        let comparisons = [
            codes(self).cmp(&codes(other)),
            self.buffer.is_some().cmp(&other.buffer.is_some()),
            doubts(other).cmp(&doubts(self)),
            other.warnings().len().cmp(&self.warnings().len()),
        ];
        comparisons.iter().any(|it| it.is_gt()) && comparisons.iter().all(|it| it.is_ge())
    }
}
