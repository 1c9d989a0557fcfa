//! Walking the heads through every clue's diagram, and reading the row below each.

use std::ops::ControlFlow;

use super::{DEAD, Diagram, Outline, Space, Tails};
use crate::lock::Code;
use crate::lock::model::symbol::Symbols;

/// Which heads a sweep may skip, from the node that each clue has reached.
type Skip = fn(&[u32]) -> bool;

/// Is given a code with its head filled in, and each clue's node for the row below it.
type Visit<'a> = dyn FnMut(&Code, &[u32]) -> ControlFlow<()> + 'a;

/// The codes within an outline that fit some clues.
pub(super) struct Sweep<'a> {
    space: &'a Space,
    clues: &'a [&'a Diagram],
    within: Outline,
    /// The tails that the outline allows.
    tails: Tails,
}

impl<'a> Sweep<'a> {
    pub fn new(space: &'a Space, clues: &'a [&'a Diagram], within: &Outline) -> Self {
        Self { space, clues, within: *within, tails: space.tails_within(within) }
    }

    /// Visits each head that no clue rules out.
    pub fn heads(&self, visit: &mut Visit<'_>) {
        self.space.walk(self.clues, &self.within, |nodes| nodes.contains(&DEAD), visit);
    }

    /// Calls `found` for every start (this head and a row symbol) that has fitting tails, with the
    /// symbols that the start uses and those tails.
    pub fn row(&self, head: &Code, nodes: &[u32], mut found: impl FnMut(&Code, Symbols, Tails)) {
        let Self { space, clues, within, .. } = self;
        let in_head: Symbols = head[..space.row_wheel].iter().copied().collect();
        let mut start = *head;
        for symbol in within.options[space.row_wheel].iter() {
            let (slot, mut tails) = (space.slot(space.row_wheel, symbol), self.tails);
            for (clue, &node) in clues.iter().zip(nodes) {
                tails &= clue.words[node as usize + slot];
            }
            let used = in_head | Symbols::of(symbol);
            for missing in (within.present - used).iter() {
                tails &= space.tails_with[missing.index()];
            }
            if tails != 0 {
                start.set(space.row_wheel, symbol);
                found(&start, used, tails);
            }
        }
    }

    /// Heads with the same key have the same row, so it need only be read once. Under a few clues
    /// most heads of a large lock are alike. `None` where there is little to gain.
    pub fn row_key(&self, nodes: &[u32]) -> Option<u64> {
        // If a symbol must be present, the row also depends on whether the head has it.
        if self.space.row_wheel < 2 || nodes.len() > 4 || !self.within.present.is_empty() {
            return None;
        }
        nodes
            .iter()
            .try_fold(0, |key, &node| Some(key << 16 | u64::from(u16::try_from(node).ok()?)))
    }
}

impl Space {
    pub(super) fn walk(
        &self,
        clues: &[&Diagram],
        within: &Outline,
        skip: Skip,
        visit: &mut Visit<'_>,
    ) {
        // One node for each clue, for each wheel down to the row.
        let mut nodes = vec![DEAD; clues.len() * (self.row_wheel + 1)];
        for (node, clue) in nodes.iter_mut().zip(clues) {
            *node = clue.root;
        }
        let head = Code::lowest(self.wheels);
        let _ = Walk { space: self, clues, within, skip, visit, head }.descend(0, &mut nodes);
    }
}

struct Walk<'a, 'v> {
    space: &'a Space,
    clues: &'a [&'a Diagram],
    within: &'a Outline,
    skip: Skip,
    visit: &'a mut Visit<'v>,
    head: Code,
}

impl Walk<'_, '_> {
    fn descend(&mut self, wheel: usize, nodes: &mut [u32]) -> ControlFlow<()> {
        let (here, below) = nodes.split_at_mut(self.clues.len());
        self.space.spend((here.len() + 2) * self.space.base);
        if wheel == self.space.row_wheel {
            return (self.visit)(&self.head, here);
        }
        for symbol in self.within.options[wheel].iter() {
            let slot = self.space.slot(wheel, symbol);
            for ((next, &node), clue) in below.iter_mut().zip(&*here).zip(self.clues) {
                *next = clue.links[node as usize + slot];
            }
            if !(self.skip)(&below[..here.len()]) {
                self.head.set(wheel, symbol);
                self.descend(wheel + 1, below)?;
            }
        }
        ControlFlow::Continue(())
    }
}
