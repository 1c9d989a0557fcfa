//! Several boards from one recipe.

use crate::breach::{Board, Error, Recipe};
use crate::common::quota::Quota;

/// `count` different boards. The first is the one that `generate` gives for `seed`.
pub fn board_set(recipe: &Recipe, count: usize, seed: u32) -> Result<Vec<Board>, Error> {
    let (mut boards, mut quota) = (Vec::new(), Quota::new(count, seed));
    while let Some(seed) = quota.next_seed() {
        let board = recipe.generate(seed)?.board().clone();
        let is_new = !boards.contains(&board);
        boards.extend(is_new.then_some(board));
        quota.count(is_new).map_err(Error::unmeetable)?;
    }
    Ok(boards)
}
