//! Filling a set with different puzzles, in an order that only the seed decides.

use crate::random::nth_seed;

/// This many repeats in a row mean that the settings have next to nothing new left.
#[doc(hidden)]
pub const MAX_REPEATS: usize = 1_000;

/// Offers `add` one seed after another until it has said `count` times that it made something new.
/// If it runs out of new things, the error comes from `exhausted`.
pub(crate) fn fill<E>(
    count: usize,
    seed: u32,
    exhausted: fn(String) -> E,
    mut add: impl FnMut(u32) -> Result<bool, E>,
) -> Result<(), E> {
    let (mut made, mut tried, mut repeats) = (0, 0, 0);
    while made < count {
        if add(nth_seed(seed, tried))? {
            (made, repeats) = (made + 1, 0);
        } else if repeats == MAX_REPEATS {
            return Err(exhausted(format!(
                "these settings give only about {made} different puzzles, not {count}"
            )));
        } else {
            repeats += 1;
        }
        tried += 1;
    }
    Ok(())
}
