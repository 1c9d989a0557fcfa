//! Scoring one guess against 64 codes at a time.

use std::hash::Hasher as _;

use rustc_hash::FxHasher;

use crate::lock::model::limits::{MAX_SYMBOLS, MAX_WHEELS};
use crate::lock::{Code, Lock};

/// One for each number of right symbols, and each number of those in place.
const MAX_ANSWERS: usize = (MAX_WHEELS + 1) * (MAX_WHEELS + 2) / 2;

/// A code, as the planes of a [`Field`] that score it.
#[derive(Clone, Copy)]
pub(super) struct Probe {
    pub code: Code,
    /// For each wheel: the codes that have its symbol there.
    placed: [u16; MAX_WHEELS],
    /// For each wheel: the codes that have as many of its symbol as the guess has up to there.
    held: [u16; MAX_WHEELS],
}

impl Probe {
    pub fn new(lock: &Lock, code: Code) -> Self {
        let (wheels, base) = (lock.wheels(), lock.alphabet().len());
        let mut probe = Self { code, placed: [0; MAX_WHEELS], held: [0; MAX_WHEELS] };
        let mut copies = [0; MAX_SYMBOLS];
        for (wheel, symbol) in code.iter().map(|it| it.index()).enumerate() {
            probe.placed[wheel] = (wheel * base + symbol) as u16;
            probe.held[wheel] = ((wheels + copies[symbol]) * base + symbol) as u16;
            copies[symbol] += 1;
        }
        probe
    }
}

/// How a guess splits some codes.
pub(super) struct Split {
    /// How many codes give each answer short of a win.
    sizes: [u16; MAX_ANSWERS],
    answers: usize,
    /// The same for two guesses that give each code the same answer.
    pub fingerprint: u64,
}

impl Split {
    /// The sizes of the groups that are left to tell apart.
    pub fn groups(&self) -> impl Iterator<Item = usize> {
        self.sizes[..self.answers].iter().filter(|&&size| size > 0).map(|&size| size.into())
    }
}

/// Some codes as bit planes. A block of planes covers 64 of them.
pub(super) struct Field<'a> {
    pub codes: &'a [Probe],
    wheels: usize,
    block: usize,
    planes: Vec<u64>,
}

impl<'a> Field<'a> {
    pub fn new(lock: &Lock, codes: &'a [Probe]) -> Self {
        let (wheels, block) = (lock.wheels(), 2 * lock.wheels() * lock.alphabet().len());
        let mut planes = vec![0; block * codes.len().div_ceil(64)];
        for (index, code) in codes.iter().enumerate() {
            for &plane in code.placed[..wheels].iter().chain(&code.held[..wheels]) {
                planes[index / 64 * block + usize::from(plane)] |= 1 << (index % 64);
            }
        }
        Self { codes, wheels, block, planes }
    }

    /// What one [`split`](Self::split) costs, if a block of four wheels costs 1.
    pub fn work(&self) -> u64 {
        (self.codes.len().div_ceil(64) * (self.wheels * self.wheels).div_ceil(16)) as u64
    }

    pub fn split(&self, guess: &Probe) -> Split {
        let (mut sizes, mut hasher) = ([0; MAX_ANSWERS], FxHasher::default());
        let count = |_, answer: usize, codes: u64| {
            sizes[answer] += codes.count_ones() as u16;
            hasher.write_u64(codes);
        };
        // With a constant the loops unroll, and the classic games have four wheels.
        match self.wheels {
            4 => self.score(4, guess, count),
            wheels => self.score(wheels, guess, count),
        }
        Split { sizes, answers: self.answers_short_of_a_win(), fingerprint: hasher.finish() }
    }

    /// The codes of each group that `guess` leaves.
    pub fn groups(&self, guess: &Probe) -> Vec<Vec<Probe>> {
        let mut groups = vec![Vec::new(); self.answers_short_of_a_win() + 1];
        self.score(self.wheels, guess, |block, answer, mut codes| {
            while codes != 0 {
                groups[answer].push(self.codes[64 * block + codes.trailing_zeros() as usize]);
                codes &= codes - 1;
            }
        });
        groups.pop();
        groups.retain(|group| !group.is_empty());
        groups
    }

    fn answers_short_of_a_win(&self) -> usize {
        (self.wheels + 1) * (self.wheels + 2) / 2 - 1
    }

    /// Gives `visit` each block, each answer with the win last, and the codes that give it.
    #[inline(always)]
    fn score(&self, wheels: usize, guess: &Probe, mut visit: impl FnMut(usize, usize, u64)) {
        for (block, planes) in self.planes.chunks_exact(self.block).enumerate() {
            let all = u64::MAX >> (64 * (block + 1)).saturating_sub(self.codes.len());
            // For each count, the codes that are in exactly so many of these planes.
            let counted = |of: &[u16; MAX_WHEELS]| {
                let mut exactly = [0; MAX_WHEELS + 1];
                exactly[0] = all;
                for wheel in 0..wheels {
                    let plane = planes[usize::from(of[wheel])];
                    for count in (0..=wheel).rev() {
                        exactly[count + 1] |= exactly[count] & plane;
                        exactly[count] &= !plane;
                    }
                }
                exactly
            };
            let (placed, held) = (counted(&guess.placed), counted(&guess.held));
            for (right, held) in held[..wheels + 1].iter().enumerate() {
                for (bulls, placed) in placed[..right + 1].iter().enumerate() {
                    visit(block, right * (right + 1) / 2 + bulls, held & placed);
                }
            }
        }
    }
}
