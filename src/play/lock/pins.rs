//! What is particular to a lock that goes pin by pin: a clue turns up for each thing proved.
//!
//! One pin ends a stage. All else that is certain by then sets itself, and the generator sees to it
//! that this is only what follows at a glance.

use super::grid::{Grid, grid};
use super::marks::Marks;
use super::moves::StoredFact;
use super::{Beat, Ending, Game, Move, Setback};
use crate::lock::model::fact::Facts;
use crate::lock::model::notes::Notes;
use crate::lock::pins::Stage;
use crate::lock::{Code, Fact, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Picking {
    /// The puzzle with all its clues, also those that are still face down.
    pub whole: Puzzle,
    stages: Vec<Stage>,
    /// The pin that ended each stage so far.
    proved: Vec<Fact>,
    /// Each with its stage. The same slip twice at one stage counts once.
    slips: Vec<(usize, Fact)>,
}

/// How one stage has gone so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pin {
    pub is_set: bool,
    pub has_slipped: bool,
    pub is_hinted: bool,
}

/// Why a claim is not certain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rebuttal {
    /// This code fits the clues that are face up, and breaks it.
    Code(Code),
    /// The only such code is the answer, so these clues speak against it instead.
    Clues(Vec<usize>),
}

impl Picking {
    /// `None` unless the puzzle goes pin by pin.
    pub fn of(whole: &Puzzle) -> Option<Self> {
        let stages = Some(whole.stages()).filter(|stages| !stages.is_empty())?;
        Some(Self { whole: whole.clone(), stages, proved: Vec::new(), slips: Vec::new() })
    }

    /// The pins that so many stages set.
    fn after(&self, stages: usize) -> Facts {
        stages.checked_sub(1).map_or(Facts::none(), |last| self.stages[last].pins)
    }
}

impl Pin {
    pub(super) fn beat(&self) -> Beat {
        match self {
            Self { has_slipped: true, .. } => Beat::WrongTry,
            Self { is_hinted: true, .. } => Beat::Hint,
            _ => Beat::Click,
        }
    }
}

impl Game {
    pub fn has_pins(&self) -> bool {
        self.picking.is_some()
    }

    /// The puzzle with any clues that are still face down.
    pub fn whole_puzzle(&self) -> &Puzzle {
        self.picking.as_ref().map_or(&self.puzzle, |picking| &picking.whole)
    }

    /// One for each stage. Other games have none.
    pub fn pins(&self) -> Vec<Pin> {
        let Some(Picking { stages, proved, slips, .. }) = &self.picking else { return Vec::new() };
        let pin = |(index, stage): (usize, &Stage)| Pin {
            is_set: index < proved.len() || self.ending == Some(Ending::Opened),
            has_slipped: slips.iter().any(|slip| slip.0 == index),
            is_hinted: self.hints.iter().any(|taken| taken.clue_count == stage.clues),
        };
        stages.iter().enumerate().map(pin).collect()
    }

    /// Its different wrong codes, or slips.
    pub fn mistakes(&self) -> usize {
        self.picking.as_ref().map_or(self.wrong_codes.len(), |picking| picking.slips.len())
    }

    /// The pin that was last proved, and those that set themselves with it.
    pub(crate) fn last_pin(&self) -> Option<(Fact, Facts)> {
        let picking = self.picking.as_ref()?;
        let (&pin, stages) = (picking.proved.last()?, picking.proved.len());
        let before = self.pinned().only(&(picking.after(stages - 1) | pin.into()));
        Some((pin, self.pinned().written() - before.known))
    }

    /// Claims that a symbol is there or not: at a wheel, or in the code. `None` unless it slips.
    pub fn claim(&mut self, is_there: bool, wheel: Option<u8>, symbol: u8) -> Option<Setback> {
        let (claim, points) = (StoredFact { is_there, wheel, symbol }, self.points.left());
        self.play(Move::Pin(claim))?;
        let claim = claim.fact(self.puzzle.lock())?;
        let lost = if self.is_replay() { 0 } else { points - self.points.left() };
        (!self.pinned().known.has(claim)).then_some(Setback::Slip(claim, lost))
    }

    /// Why a claim that has just slipped was not certain.
    pub fn rebuttal(&self, claim: Fact) -> Rebuttal {
        let is_last_stage = self.pins().iter().filter(|pin| !pin.is_set).count() == 1;
        match self.puzzle.counter_example(claim).filter(|_| !is_last_stage) {
            Some(code) => Rebuttal::Code(code),
            None => {
                let claimed = self.pinned().with(&claim.into());
                Rebuttal::Clues(self.puzzle.conflict_within(&claimed.outline()))
            }
        }
    }

    /// The pins, and all else about `code` in pencil.
    pub fn notes_supposing(&self, code: &Code) -> Grid {
        let pinned = self.pinned();
        let placed: Facts = code.iter().enumerate().map(|(at, &it)| Fact::At(at, it)).collect();
        let supposed = pinned.with(&(placed | Facts::absent(pinned.alphabet - code.used())));
        grid(&pinned, &pinned, &supposed)
    }

    /// Notes that hold only the pins that are set.
    pub(super) fn pinned(&self) -> Notes {
        let pins = self.picking.as_ref().map(|picking| picking.after(picking.proved.len()));
        Notes::blank(self.puzzle.lock()).with(&pins.unwrap_or_default())
    }

    /// `None` if it is no pin, or if the pins that are set have settled it either way.
    pub(super) fn set_pin(&mut self, claim: StoredFact) -> Option<()> {
        let claim = self.unpinned(claim).filter(|claim| !matches!(claim, Fact::NotAt(..)))?;
        let picking = self.picking.as_mut()?;
        let stage = picking.proved.len();
        let certain = picking.stages[stage].pins;
        if !certain.has(claim) {
            if !picking.slips.contains(&(stage, claim)) {
                picking.slips.push((stage, claim));
                self.points = self.points.after_slip();
            }
            return Some(());
        }
        picking.proved.push(claim);
        self.ending = (stage + 1 == picking.stages.len()).then_some(Ending::Opened);
        if self.marks.what_if.is_some() {
            self.note(Marks { what_if: None, ..self.marks });
        }
        // Undo must not take a pin back.
        self.undone_marks.clear();
        for marks in self.earlier_marks.iter_mut().chain([&mut self.marks]) {
            for sheet in marks.what_if.iter_mut().chain([&mut marks.firm]) {
                certain.list().into_iter().for_each(|pin| sheet.write(pin));
            }
        }
        Some(())
    }

    /// Leaves on show the clues that have been earned, or all once it has ended.
    pub(super) fn turn_up_clues(&mut self) {
        let Some(Picking { whole, stages, proved, .. }) = &self.picking else { return };
        let stage = stages.get(proved.len()).filter(|_| self.ending.is_none());
        self.puzzle = whole.first_clues(stage.map_or(whole.clues().len(), |it| it.clues));
    }
}
