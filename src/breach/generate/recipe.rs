//! Making fair boards: carve a path, and cut the daemons out of its codes.

use super::carve::carve;
use crate::breach::model::board::check_demands;
use crate::breach::model::code::USUAL;
use crate::breach::model::limits::MAX_SIDE;
use crate::breach::model::matching::are_independent;
use crate::breach::{Board, Cell, Code, Error, Goal, Tier};
use crate::common::random::Random;

/// A tier's board takes one or two; settings that fail this often cannot be met.
const MAX_ATTEMPTS: usize = 300;

crate::common::edition::editions!(Error, 1);

/// What kind of board to make.
#[derive(Clone, Debug)]
#[must_use]
pub struct Recipe {
    edition: Edition,
    rows: usize,
    columns: usize,
    buffer: usize,
    /// Slots that the carved path leaves free, if the daemons allow.
    spare: usize,
    codes: usize,
    daemons: Vec<usize>,
}

/// A fair board and a shortest way to win it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    board: Board,
    path: Vec<Cell>,
}

impl Generated {
    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// A winning path. Its length is the board's par.
    pub fn path(&self) -> &[Cell] {
        &self.path
    }
}

impl Recipe {
    /// A tier's settings in edition 1, which the other methods change.
    pub fn tier(tier: Tier) -> Self {
        let shape = tier.shape();
        Self {
            edition: Edition::FIRST,
            rows: shape.side,
            columns: shape.side,
            buffer: shape.buffer,
            spare: shape.buffer - shape.path,
            codes: shape.codes,
            daemons: shape.daemons.to_vec(),
        }
    }

    /// Uses this edition of the generator.
    pub fn edition(self, edition: Edition) -> Self {
        Self { edition, ..self }
    }

    /// Sets the size of the grid.
    pub fn size(self, rows: usize, columns: usize) -> Self {
        Self { rows, columns, ..self }
    }

    /// Sets the number of buffer slots.
    pub fn buffer(self, buffer: usize) -> Self {
        Self { buffer, ..self }
    }

    /// Asks for one daemon of each of these lengths.
    pub fn daemons(self, lengths: &[usize]) -> Self {
        Self { daemons: lengths.to_vec(), ..self }
    }

    /// The board for `seed`, the same on every platform. It can be won, no two of its daemons start
    /// alike, and none lies inside another.
    pub fn generate(&self, seed: u32) -> Result<Generated, Error> {
        match self.edition {
            Edition::FIRST => self.edition_1(seed),
            Edition(number) => Err(Error::Edition(number)),
        }
    }

    /// Frozen, with all that it calls: nothing may change what a seed gives.
    fn edition_1(&self, seed: u32) -> Result<Generated, Error> {
        let tightest = self.check()?;
        let wanted = tightest.max(self.buffer.saturating_sub(self.spare));
        let mut random = Random::new(seed);
        let mut longest = 0;
        for _ in 0..MAX_ATTEMPTS {
            let path = carve(self.rows, self.columns, wanted, &mut random);
            longest = longest.max(path.len());
            if path.len() < tightest {
                continue;
            }
            let board = self.board_around(&path, &mut random)?;
            if let Some(path) = fair_win(&board) {
                return Ok(Generated { board, path });
            }
        }
        Err(Error::unmeetable(if longest < tightest {
            let Self { rows, columns, .. } = self;
            message!(
                "deal-small-grid",
                needed = tightest,
                rows = *rows,
                columns = *columns,
                allowed = longest
            )
        } else {
            message!("deal-found-none")
        }))
    }

    /// Gives the fewest picks that can hold the daemons.
    fn check(&self) -> Result<usize, Error> {
        let Self { rows, columns, buffer, .. } = *self;
        if !(1..=MAX_SIDE).contains(&rows) || !(1..=MAX_SIDE).contains(&columns) {
            return Err(Error::GridSize { rows, columns });
        }
        check_demands(&self.daemons, buffer)?;
        let count = self.daemons.len();
        // With none inside another, each daemon starts later and ends later than the one before.
        let tightest = self.daemons.iter().max().map_or(0, |longest| longest + count - 1);
        if count > USUAL.len() {
            Err(Error::unmeetable(message!("deal-many-daemons", found = count)))
        } else if tightest > buffer {
            Err(Error::unmeetable(message!("deal-small-buffer", needed = tightest, found = buffer)))
        } else {
            Ok(tightest)
        }
    }

    fn board_around(&self, path: &[Cell], random: &mut Random) -> Result<Board, Error> {
        let palette = &USUAL[..self.codes.max(self.daemons.len())];
        let mut row = || (0..self.columns).map(|_| random.pick(palette)).collect::<Vec<_>>();
        let mut grid: Vec<_> = (0..self.rows).map(|_| row()).collect();

        let mut codes: Vec<Code> = path.iter().map(|_| random.pick(palette)).collect();
        let slices = self.slices(path.len(), random);
        let mut firsts = palette.to_vec();
        random.shuffle(&mut firsts);
        for (&(start, _), first) in slices.iter().zip(firsts) {
            codes[start] = first;
        }
        for (cell, &code) in path.iter().zip(&codes) {
            grid[cell.row()][cell.column()] = code;
        }

        let mut daemons: Vec<_> =
            slices.iter().map(|&(at, n)| codes[at..at + n].to_vec()).collect();
        // Listed shortest first, in an order that does not give away the path's.
        random.shuffle(&mut daemons);
        let by_length = (1..=path.len()).flat_map(|n| daemons.iter().filter(move |d| d.len() == n));
        Board::new(grid, by_length.cloned().collect(), self.buffer)
    }

    /// A start and a length for each daemon, within `room` picks and with none inside another.
    fn slices(&self, room: usize, random: &mut Random) -> Vec<(usize, usize)> {
        let mut lengths = self.daemons.clone();
        loop {
            // Shortest first always fits, so some order is soon found.
            random.shuffle(&mut lengths);
            let mut slices: Vec<(usize, usize)> = Vec::new();
            for &length in &lengths {
                let after =
                    |&(start, before): &(usize, usize)| start + 1 + before.saturating_sub(length);
                slices.push((slices.last().map_or(0, after), length));
            }
            let end = slices.last().map_or(0, |(start, length)| start + length);
            let Some(slack) = room.checked_sub(end) else { continue };
            for _ in 0..slack {
                let from = random.below(slices.len() + 1);
                slices[from..].iter_mut().for_each(|(start, _)| *start += 1);
            }
            return slices;
        }
    }
}

/// `None` if one daemon turned out to lie inside another, or the par could not be proved.
fn fair_win(board: &Board) -> Option<Vec<Cell>> {
    if !are_independent(board.daemons()) {
        return None;
    }
    let best = board.solve(Goal::Most);
    best.is_optimal().then(|| best.path().to_vec())
}
