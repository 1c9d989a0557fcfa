//! The single sweep behind solving: counts, solutions and needed clues at once.

use std::ops::ControlFlow;

use super::{DEAD, Diagram, Space};
use crate::lock::Code;

pub(crate) struct Tally {
    /// How many codes are left after each clue in turn.
    pub remaining: Vec<u64>,
    /// The first codes that fit every clue.
    pub codes: Vec<Code>,
    /// For each clue, whether some code breaks it and no other.
    pub needed: Vec<bool>,
}

impl Space {
    pub fn tally(&self, clues: &[&Diagram], most_codes: usize) -> Tally {
        let mut remaining = vec![0; clues.len()];
        let mut needed = vec![false; clues.len()];
        let mut codes = Vec::new();
        let everything = self.everything();
        let all_tails = self.tails_within(&everything);
        // A head matters while it passes the first clue, or breaks one clue only.
        let skip = |nodes: &[u32]| nodes.first() == Some(&DEAD) && nodes[1..].contains(&DEAD);
        self.walk(clues, &everything, skip, &mut |head, nodes| {
            for (slot, &symbol) in self.symbols_on(self.row_wheel).iter().enumerate() {
                let words = clues.iter().zip(nodes).map(|(c, &node)| c.words[node as usize + slot]);
                let (mut fit_all, mut break_one) = (all_tails, 0);
                for (fitting, remaining) in words.clone().zip(&mut remaining) {
                    break_one = break_one & fitting | fit_all & !fitting;
                    fit_all &= fitting;
                    if fit_all != 0 {
                        *remaining += u64::from(fit_all.count_ones());
                    } else if break_one == 0 {
                        break;
                    }
                }
                if break_one != 0 {
                    for (fitting, needed) in words.zip(&mut needed) {
                        *needed |= break_one & !fitting != 0;
                    }
                }
                if fit_all != 0 {
                    let mut start = *head;
                    start.set(self.row_wheel, symbol);
                    self.unpack(&start, fit_all, &mut codes, most_codes);
                }
            }
            ControlFlow::Continue(())
        });
        Tally { remaining, codes, needed }
    }
}
