//! Each kind of clue but the formula as a scanner, from which its diagram is built.

use std::rc::Rc;

use super::Space;
use super::diagram::{Diagram, Scanner};
use crate::lock::model::limits::{MAX_SYMBOLS, MAX_WHEELS};
use crate::lock::model::walk;
use crate::lock::{Clue, Code, Comparison, Lock, Majority, Puzzle, Reading, Symbol};

impl Puzzle {
    /// The space of its lock, and a diagram for each clue.
    pub(crate) fn compiled(&self) -> (Space, Vec<Rc<Diagram>>) {
        self.compiled_as(None)
    }

    /// The same, with the guesses taken under another reading. Equal clues share a diagram.
    pub(crate) fn compiled_as(&self, reading: Option<Reading>) -> (Space, Vec<Rc<Diagram>>) {
        let (lock, clues) = (self.lock(), self.clues());
        let space = Space::new(lock);
        let mut diagrams: Vec<Rc<Diagram>> = Vec::with_capacity(clues.len());
        for (index, clue) in clues.iter().enumerate() {
            let twin = clues[..index].iter().position(|earlier| earlier == clue);
            diagrams.push(match (twin, clue) {
                (Some(twin), _) => diagrams[twin].clone(),
                (None, Clue::Formula { formula }) => space.tabulate(lock, formula),
                (None, _) => space.compile(lock, clue, reading).into(),
            });
        }
        (space, diagrams)
    }
}

impl Space {
    pub fn compile(&self, lock: &Lock, clue: &Clue, reading: Option<Reading>) -> Diagram {
        let digit = |symbol| lock.alphabet().digit(symbol) as u64;
        match *clue {
            Clue::Guess { ref guess, bulls, cows } => self.guess(guess, bulls, cows, reading),
            Clue::Has { symbol, holds } => self
                .scan(&|seen, _, next| Some(seen | u64::from(next == symbol)), &|seen| {
                    (seen == 1) == holds
                }),
            Clue::Distinct { count } => self.scan(
                &|used, _, next| {
                    Some(used | 1 << next.index()).filter(|used| used.count_ones() <= count.into())
                },
                &|used| used.count_ones() == u32::from(count),
            ),
            Clue::Order { direction, holds } => {
                // The previous symbol, until the order breaks.
                const BROKEN: u64 = u64::MAX;
                let step = |previous, wheel, next: Symbol| {
                    let kept = previous != BROKEN
                        && (wheel == 0 || direction.allows(Symbol::new(previous as usize), next));
                    Some(if kept { next.index() as u64 } else { BROKEN })
                };
                self.scan(&step, &|previous| (previous != BROKEN) == holds)
            }
            Clue::Parity { more } => self
                .scan(&|odd, _, next| Some(odd + digit(next) % 2), &|odd| {
                    Majority::of(odd as usize, self.wheels) == more
                }),
            Clue::Sum { total } => {
                self.linear(lock, &[1; MAX_WHEELS], Comparison::Equal, total.into())
            }
            Clue::SumIs { property, holds } => {
                let sums = 0..=9 * self.wheels as i32;
                let fitting: Vec<bool> = sums.map(|sum| property.describes(sum) == holds).collect();
                self.scan(&|sum, _, next| Some(sum + digit(next)), &|sum| fitting[sum as usize])
            }
            Clue::Neighbours { count } => {
                // count << 5 | whether the previous wheel is counted << 4 | its digit
                let step = |state: u64, wheel, next| {
                    let paired = wheel > 0 && digit(next).abs_diff(state & 15) == 1;
                    let gain = if paired { 2 - (state >> 4 & 1) } else { 0 };
                    Some(((state >> 5) + gain) << 5 | u64::from(paired) << 4 | digit(next))
                };
                self.scan(&step, &|state| state >> 5 == u64::from(count))
            }
            Clue::Turns { count } => {
                // turns << 8 | the previous symbol
                let step = |state: u64, wheel, next: Symbol| {
                    let turned = wheel > 0 && next.index() as u64 != state & 255;
                    Some(((state >> 8) + u64::from(turned)) << 8 | next.index() as u64)
                };
                self.scan(&step, &|state| state >> 8 == u64::from(count))
            }
            Clue::Ends { right, up } => {
                // A place as one number, in rows that are wider than any walk or clue reaches.
                let place = |(right, up): (i8, i8)| i64::from(right) + 1_000 * i64::from(up);
                let step = |at: u64, _, next| {
                    Some(at.wrapping_add_signed(place(walk::step(lock.alphabet().char(next)))))
                };
                self.scan(&step, &|at| at as i64 == place((right, up)))
            }
            Clue::Linear { ref weights, op, value } => self.linear(lock, weights, op, value),
            Clue::Formula { ref formula } => Rc::unwrap_or_clone(self.tabulate(lock, formula)),
        }
    }

    fn scan(
        &self,
        step: &dyn Fn(u64, usize, Symbol) -> Option<u64>,
        accepts: &dyn Fn(u64) -> bool,
    ) -> Diagram {
        Diagram::build(self, &Scanner { step, accepts })
    }

    /// The state is `right << 12 | bulls << 8 | the guess's wheels that are matched so far`, where
    /// `right` counts bulls and cows together.
    fn guess(
        &self,
        guess: &Code,
        bulls: u8,
        cows: Option<u8>,
        reading: Option<Reading>,
    ) -> Diagram {
        let mut places = [0_u64; MAX_SYMBOLS];
        for (wheel, symbol) in guess.iter().enumerate() {
            places[symbol.index()] |= 1 << wheel;
        }
        let wheels = self.wheels as u64;
        let least_bulls = u64::from(bulls);
        let least_right = least_bulls + u64::from(cows.unwrap_or(0));
        let open_ended = reading == Some(Reading::AtLeast) && least_right > 0;
        let most_bulls = if open_ended { wheels } else { least_bulls };
        let most_right = if open_ended || cows.is_none() { wheels } else { least_right };

        let step = |state: u64, wheel: usize, next: Symbol| {
            let own = places[next.index()];
            let unmatched = own & !state;
            let (matched, gain) = match reading {
                Some(Reading::PerGuess) => (unmatched, unmatched.count_ones().into()),
                Some(Reading::PerCode) => (0, u64::from(own != 0)),
                _ => (unmatched & unmatched.wrapping_neg(), u64::from(unmatched != 0)),
            };
            let state = (state | matched) + (gain << 12) + ((own >> wheel & 1) << 8);
            (state >> 12 <= most_right && state >> 8 & 15 <= most_bulls).then_some(state)
        };
        self.scan(&step, &|state| state >> 12 >= least_right && state >> 8 & 15 >= least_bulls)
    }

    /// The state is the weighted sum so far, as two's complement.
    fn linear(&self, lock: &Lock, weights: &[i32], op: Comparison, value: i32) -> Diagram {
        let step = |sum: u64, wheel: usize, next| {
            Some(sum.wrapping_add_signed((weights[wheel] * lock.alphabet().digit(next)).into()))
        };
        self.scan(&step, &|sum| op.holds(sum as i32, value))
    }
}
