//! One line of a step, as something to draw as well as to read.

use std::sync::OnceLock;

use crate::common::message::Message;
use crate::lock::model::fact::Facts;
use crate::lock::{Code, Fact};

/// What a [`Line`] does in its argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// Its facts follow from its clues and notes.
    Deduces,
    /// Its clues and notes leave only the cases that follow it, and the one that is concluded.
    Asks,
    /// It opens a case, in which its facts are supposed.
    Supposes,
    /// No code fits its clues and notes, which ends the case.
    Breaks,
    /// Its facts are what is left, now that the cases before it are broken.
    Concludes,
}

/// A sentence or two, with all that they rest on and add.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub(super) role: Role,
    pub(super) depth: usize,
    pub(super) clues: Vec<usize>,
    pub(super) tiles: Vec<(usize, usize)>,
    pub(super) notes: Vec<Fact>,
    pub(super) facts: Vec<Fact>,
    /// How many of `clues` it is about. The others only cross off a note that it rests on.
    pub(crate) subjects: usize,
    /// `notes`, and those crossings.
    pub(crate) given: Facts,
    /// Only a shortlist has more than one.
    pub(crate) passages: Vec<Passage>,
    pub(crate) worded: Worded,
}

/// A part of a line that is shown by itself. In a shortlist the first lists the codes, and each
/// later one checks them against a `clue`, after which these are `left`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Passage {
    pub sentences: Vec<Message>,
    pub clue: Option<usize>,
    pub left: Vec<Code>,
}

/// Keeps a text once it is asked for, so that it can be lent. That makes no difference to equality.
#[derive(Clone, Debug, Default, Eq)]
pub(crate) struct Worded(pub OnceLock<String>);

impl PartialEq for Worded {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Line {
    /// What it does in the argument.
    pub fn role(&self) -> Role {
        self.role
    }

    /// How many cases it lies in, with the one that it opens. Only at 0 are its facts true.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The indexes of the clues that it rests on. The one that it is about comes first.
    pub fn clues(&self) -> &[usize] {
        &self.clues
    }

    /// The symbols of those clues that it speaks of, each as a clue and a wheel.
    pub fn tiles(&self) -> &[(usize, usize)] {
        &self.tiles
    }

    /// The facts from earlier lines that it rests on.
    pub fn notes(&self) -> &[Fact] {
        &self.notes
    }

    /// What it adds.
    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    pub(crate) fn message(&self) -> Message {
        Message::paragraph(self.passages.iter().flat_map(|it| it.sentences.clone()))
    }
}
