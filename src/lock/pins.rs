//! Pin by pin: a puzzle whose clues turn up one at a time.
//!
//! A pin is a fact of one of three kinds: a symbol is out, is in, or is at a wheel. It is certain
//! once it holds for every code that fits the clues that are face up.

use serde::{Deserialize, Serialize};

use super::formats::stored;
use super::model::fact::Facts;
use super::model::notes::Notes;
use super::solve::sieve::{Outline, select, select_all};
use super::{Code, Difficulty, Fact, Grade, Puzzle};

/// How many codes are looked through for one that reads well as a counter-example.
const CODES_LOOKED_AT: usize = 2_000;

/// What makes a puzzle one that goes pin by pin. Ids hold it as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Pinning {
    /// How many clues start face up.
    pub open: u8,
    /// The grade comes from the arguments. It is kept here, so that playing needs no planner.
    #[serde(with = "stored::Difficulty")]
    pub difficulty: Difficulty,
    pub effort: u8,
}

/// A point at which something new is certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    /// How many clues are face up.
    pub clues: usize,
    /// All the pins that are certain, with those of earlier stages.
    pub pins: Facts,
}

impl Pinning {
    pub fn grade(self) -> Grade {
        Grade::new(self.difficulty.max_depth().min(3), self.effort.into())
    }
}

impl Notes {
    /// Those of its facts that are pins.
    pub fn pins(&self) -> Facts {
        Facts { not_at: Default::default(), ..self.known }
    }

    /// With all that `outline` tells.
    pub fn narrowed_to(&self, outline: &Outline) -> Self {
        self.with(&self.news(outline))
    }
}

impl Puzzle {
    /// How many clues start face up, if it is played pin by pin. The others turn up in order.
    pub fn face_up(&self) -> Option<usize> {
        self.pinning.map(|pinning| pinning.open.into())
    }

    /// `None` if it has too few clues.
    pub(crate) fn pinned(mut self, pinning: Pinning) -> Option<Self> {
        self.pinning = Some(pinning);
        (1..=self.clues().len()).contains(&pinning.open.into()).then_some(self)
    }

    /// Empty unless it goes pin by pin. A clue that makes nothing certain turns up with the next.
    pub(crate) fn stages(&self) -> Vec<Stage> {
        let Some(open) = self.face_up() else { return Vec::new() };
        let (space, diagrams) = self.compiled();
        let blank = Notes::blank(self.lock());
        let (mut stages, mut known) = (Vec::new(), blank);
        for clues in open..=diagrams.len() {
            let outline = space.outline(&select(&diagrams, 0..clues), &known.outline());
            let before = std::mem::replace(&mut known, blank.narrowed_to(&outline));
            if known.pins() != before.pins() {
                stages.push(Stage { clues, pins: known.pins() });
            }
        }
        stages
    }

    /// The pins that become certain once so many clues are face up.
    pub(crate) fn new_pins(&self, clues: usize) -> Option<Facts> {
        let stages = self.stages();
        let stage = stages.iter().position(|stage| stage.clues == clues)?;
        Some(stages[stage].pins - stages[..stage].last().map_or(Facts::none(), |it| it.pins))
    }

    /// A code that fits the clues and breaks `claim`. It depends on nothing else, so it gives away
    /// no later clue. Repeats look like a trick, so it has as few as it can.
    pub(crate) fn counter_example(&self, claim: Fact) -> Option<Code> {
        let (space, diagrams) = self.compiled();
        let otherwise = Notes::blank(self.lock()).with(&claim.opposite().into());
        let codes = space.list(&select_all(&diagrams), &otherwise.outline(), CODES_LOOKED_AT);
        codes.into_iter().max_by_key(|code| code.used().len())
    }
}
