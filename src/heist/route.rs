//! The best way through a job, over every choice of prizes and every use of slots and wildcards.
//! Seconds and retries help only a person, so they play no part.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Job, Kit, Stage, Wildcard};
use crate::breach::internal::{USUAL, solve_for};
use crate::breach::{Board, Cell, Goal};
use crate::common::sort::Arrange;

/// How one board is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    pub wildcard: Option<Wildcard>,
    pub path: Vec<Cell>,
    /// The indexes of the daemons.
    pub uploaded: Vec<usize>,
}

/// A way for each board from some point on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub ways: Vec<Way>,
    /// How many codes fit the vault at its end.
    pub codes: u64,
}

pub(super) struct RouteSearch<'a> {
    job: &'a Job,
    uses_tools: bool,
    /// By stage, extra slots, and whether a wildcard is to hand.
    ways: BTreeMap<(usize, usize, bool), Vec<Way>>,
    codes: BTreeMap<Vec<u8>, u64>,
}

impl Job {
    /// The best route, which leaves the vault one code.
    pub fn route(&self) -> Route {
        RouteSearch::new(self).best(0, &Kit::default())
    }

    /// The fewest codes that a player who never uses a tool can leave the vault.
    pub fn codes_without_tools(&self) -> u64 {
        RouteSearch { uses_tools: false, ..RouteSearch::new(self) }.best(0, &Kit::default()).codes
    }
}

impl<'a> RouteSearch<'a> {
    pub fn new(job: &'a Job) -> Self {
        Self { job, uses_tools: true, ways: BTreeMap::new(), codes: BTreeMap::new() }
    }

    /// The route from `stage` that leaves the fewest codes; of those, one with the fewest wildcards,
    /// and then the most prizes.
    pub fn best(&mut self, stage: usize, kit: &Kit) -> Route {
        let job = self.job;
        let Some(own) = job.stages.get(stage) else {
            let codes =
                self.codes.entry(kit.clues.clone()).or_insert_with(|| job.codes_left(&kit.clues));
            return Route { ways: Vec::new(), codes: *codes };
        };
        let key =
            if self.uses_tools { (stage, kit.slots, kit.wildcards > 0) } else { (stage, 0, false) };
        let ways = self.ways.entry(key).or_insert_with(|| ways(own, key.1, key.2)).clone();
        let onward = |way: Way| {
            let mut kit = kit.clone();
            kit.wildcards -= u8::from(way.wildcard.is_some());
            kit.move_on(way.uploaded.iter().map(|&daemon| own.prizes[daemon]));
            let mut route = self.best(stage + 1, &kit);
            route.ways.insert(0, way);
            route
        };
        let rank = |route: &Route| {
            let wildcards = route.ways.iter().filter(|way| way.wildcard.is_some()).count();
            let prizes: usize = route.ways.iter().map(|way| way.uploaded.len()).sum();
            (route.codes, wildcards, Reverse(prizes))
        };
        ways.into_iter().map(onward).min_by_key(rank).expect("each board has a daemon within reach")
    }
}

/// A way to each set of daemons that is worth going for. A set is not if a larger one that includes
/// it can be had with no more wildcards.
fn ways(stage: &Stage, slots: usize, has_wildcard: bool) -> Vec<Way> {
    let board = |wildcard| Some((wildcard, stage.board(slots, wildcard)?));
    let plain: Vec<_> = board(None).into_iter().collect();
    let changed: Vec<_> =
        wildcards(&stage.board).filter(|_| has_wildcard).map(Some).filter_map(board).collect();
    let mut sets: Vec<u32> = (1..1 << stage.prizes.len()).collect();
    sets.arrange_by_key(|set| Reverse(set.count_ones()));
    let mut found: Vec<(u32, Way)> = Vec::new();
    for boards in [plain, changed] {
        for &set in &sets {
            if found.iter().all(|(had, _)| had & set != set) {
                let way = boards.iter().find_map(|(wildcard, board)| way_to(set, *wildcard, board));
                found.extend(way.map(|way| (set, way)));
            }
        }
    }
    found.into_iter().map(|(_, way)| way).collect()
}

fn way_to(set: u32, wildcard: Option<Wildcard>, board: &Board) -> Option<Way> {
    let is_wanted = |daemon: usize| set >> daemon & 1 == 1;
    let best = solve_for(board, Goal::Most, &is_wanted);
    let got = best.uploaded().iter().filter(|&&daemon| is_wanted(daemon)).count();
    (got == set.count_ones() as usize).then(|| Way {
        wildcard,
        path: best.path().to_vec(),
        uploaded: best.uploaded().to_vec(),
    })
}

/// Every change of a cell to a code that some daemon has.
fn wildcards(board: &Board) -> impl Iterator<Item = Wildcard> {
    let cells =
        (0..board.rows()).flat_map(|row| (0..board.columns()).map(move |it| Cell::new(row, it)));
    cells.flat_map(move |cell| {
        let is_of_use = move |code: &_| {
            *code != board.grid()[cell.row()][cell.column()]
                && board.daemons().iter().any(|daemon| daemon.contains(code))
        };
        USUAL.into_iter().filter(is_of_use).filter_map(move |code| Wildcard::new(cell, code))
    })
}
