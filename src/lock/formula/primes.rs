//! The primes of up to eight digits, sieved a block at a time as they are first asked for.

use std::sync::OnceLock;

/// No number from here on counts as prime.
const END: usize = 100_000_000;
const BLOCK: usize = 1 << 18;
/// Below this, trying the factors is quicker than sieving a block.
const FIRST_SIEVED: i64 = 1_000;

/// A bit for each odd number, set if it has a factor: 6 MB once all are there.
static BLOCKS: [OnceLock<Vec<u64>>; END.div_ceil(BLOCK)] =
    [const { OnceLock::new() }; END.div_ceil(BLOCK)];

pub(super) fn is_prime(number: i64) -> bool {
    if number < FIRST_SIEVED {
        return number > 1 && (2..).take_while(|it| it * it <= number).all(|it| number % it != 0);
    } else if number % 2 == 0 || number >= END as i64 {
        return false;
    }
    let (block, bit) = (number as usize / BLOCK, number as usize % BLOCK / 2);
    BLOCKS[block].get_or_init(|| sieved(block * BLOCK))[bit / 64] >> (bit % 64) & 1 == 0
}

fn sieved(start: usize) -> Vec<u64> {
    let mut struck = vec![0; BLOCK / 2 / 64];
    let factors = (3..).step_by(2).take_while(|factor| factor * factor < start + BLOCK);
    // A multiple of 3, 5 or 7 would only strike out again what that has.
    for factor in factors.filter(|&it| [3, 5, 7].iter().all(|&by| it == by || it % by != 0)) {
        let first = factor * (start.div_ceil(factor).max(factor) | 1);
        let mut bit = (first - start) / 2;
        while bit < BLOCK / 2 {
            struck[bit / 64] |= 1 << (bit % 64);
            bit += factor;
        }
    }
    struck
}
