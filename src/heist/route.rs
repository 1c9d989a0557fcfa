//! The best way through a job, over every choice of prizes and every use of slots and rewrites.
//! Seconds and rewinds help only a person, so they play no part.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Job, Kit, Rewrite, Stage};
use crate::breach::internal::{USUAL, solve_for};
use crate::breach::{Board, Cell, Goal};
use crate::common::sort::Arrange;

/// How one board is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    pub rewrite: Option<Rewrite>,
    pub path: Vec<Cell>,
    /// The indexes of the daemons.
    pub uploaded: Vec<usize>,
}

/// A way for each board from some point on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub ways: Vec<Way>,
    /// How many fit the vault at its end.
    pub codes: u64,
}

pub(super) struct Planner<'a> {
    job: &'a Job,
    uses_tools: bool,
    /// By stage, extra slots, and whether a rewrite is to hand.
    ways: BTreeMap<(usize, usize, bool), Vec<Way>>,
    codes: BTreeMap<Vec<u8>, u64>,
}

impl Job {
    /// One that leaves the vault one code.
    pub fn route(&self) -> Route {
        Planner::new(self).best(0, &Kit::default())
    }

    /// The fewest codes that a player who never uses a tool can leave the vault.
    pub fn codes_without_tools(&self) -> u64 {
        Planner { uses_tools: false, ..Planner::new(self) }.best(0, &Kit::default()).codes
    }
}

impl<'a> Planner<'a> {
    pub fn new(job: &'a Job) -> Self {
        Self { job, uses_tools: true, ways: BTreeMap::new(), codes: BTreeMap::new() }
    }

    /// The route from `stage` that leaves the fewest codes; of those, one with the fewest rewrites,
    /// and then the most prizes.
    pub fn best(&mut self, stage: usize, kit: &Kit) -> Route {
        let job = self.job;
        let Some(own) = job.stages.get(stage) else {
            let codes =
                self.codes.entry(kit.clues.clone()).or_insert_with(|| job.codes_left(&kit.clues));
            return Route { ways: Vec::new(), codes: *codes };
        };
        let key =
            if self.uses_tools { (stage, kit.slots, kit.rewrites > 0) } else { (stage, 0, false) };
        let ways = self.ways.entry(key).or_insert_with(|| ways(own, key.1, key.2)).clone();
        let onward = |way: Way| {
            let mut kit = kit.clone();
            kit.rewrites -= u8::from(way.rewrite.is_some());
            kit.move_on(way.uploaded.iter().map(|&daemon| own.prizes[daemon]));
            let mut route = self.best(stage + 1, &kit);
            route.ways.insert(0, way);
            route
        };
        let rank = |route: &Route| {
            let rewrites = route.ways.iter().filter(|way| way.rewrite.is_some()).count();
            let prizes: usize = route.ways.iter().map(|way| way.uploaded.len()).sum();
            (route.codes, rewrites, Reverse(prizes))
        };
        ways.into_iter().map(onward).min_by_key(rank).expect("each board has a daemon within reach")
    }
}

/// A way to each set of daemons that is no part of a larger one to be had as cheaply.
fn ways(stage: &Stage, slots: usize, may_rewrite: bool) -> Vec<Way> {
    let board = |rewrite| Some((rewrite, stage.board(slots, rewrite)?));
    let plain: Vec<_> = board(None).into_iter().collect();
    let rewritten: Vec<_> =
        rewrites(&stage.board).filter(|_| may_rewrite).map(Some).filter_map(board).collect();
    let mut sets: Vec<u32> = (1..1 << stage.prizes.len()).collect();
    sets.arrange_by_key(|set| Reverse(set.count_ones()));
    let mut found: Vec<(u32, Way)> = Vec::new();
    for boards in [plain, rewritten] {
        for &set in &sets {
            if found.iter().all(|(had, _)| had & set != set) {
                let way = boards.iter().find_map(|(rewrite, board)| way_to(set, *rewrite, board));
                found.extend(way.map(|way| (set, way)));
            }
        }
    }
    found.into_iter().map(|(_, way)| way).collect()
}

fn way_to(set: u32, rewrite: Option<Rewrite>, board: &Board) -> Option<Way> {
    let is_wanted = |daemon: usize| set >> daemon & 1 == 1;
    let best = solve_for(board, Goal::Most, &is_wanted);
    let got = best.uploaded().iter().filter(|&&daemon| is_wanted(daemon)).count();
    (got == set.count_ones() as usize).then(|| Way {
        rewrite,
        path: best.path().to_vec(),
        uploaded: best.uploaded().to_vec(),
    })
}

/// Every change of a cell to a code that some daemon has.
fn rewrites(board: &Board) -> impl Iterator<Item = Rewrite> {
    let cells =
        (0..board.rows()).flat_map(|row| (0..board.columns()).map(move |it| Cell::new(row, it)));
    cells.flat_map(move |cell| {
        let is_of_use = move |code: &_| {
            *code != board.grid()[cell.row()][cell.column()]
                && board.daemons().iter().any(|daemon| daemon.contains(code))
        };
        USUAL.into_iter().filter(is_of_use).filter_map(move |code| Rewrite::new(cell, code))
    })
}
