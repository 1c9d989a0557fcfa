//! Many puzzles for one class, which may all lead to one padlock.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Generated, Recipe};
use crate::common::message::Message;
use crate::common::quota::Quota;
use crate::lock::{Code, Error};

/// What the puzzles of a set have in common.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sharing {
    /// Only the recipe, and so its code if it has one.
    Separate,
    /// Their code. The clues differ.
    #[default]
    Same,
    /// They add up to a padlock's code, which is none of theirs. No two have the same answer, so
    /// one that is shouted is of no use to the others.
    Add,
}

impl FromStr for Sharing {
    type Err = Message;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "separate" => Ok(Self::Separate),
            "same" => Ok(Self::Same),
            "add" => Ok(Self::Add),
            _ => Err(message!("set-unknown-sharing")),
        }
    }
}

/// Different puzzles for one lock.
#[derive(Clone, Debug, Default)]
pub struct ClassSet {
    /// In the order of their numbers.
    pub puzzles: Vec<Generated>,
    /// The real code, if they share a padlock.
    pub padlock: Option<Code>,
}

impl ClassSet {
    /// `count` different puzzles.
    pub fn generate(
        recipe: &Recipe,
        count: usize,
        sharing: Sharing,
        seed: u32,
    ) -> Result<Self, Error> {
        Self::mixed(&vec![recipe.clone(); count], sharing, seed)
    }

    /// A puzzle from each recipe. They must agree on the lock and the code.
    pub fn mixed(recipes: &[Recipe], sharing: Sharing, seed: u32) -> Result<Self, Error> {
        let Some(recipe) = recipes.first() else { return Ok(Self::default()) };
        recipe.code.iter().try_for_each(|code| recipe.lock.check_code(code))?;
        let shared = match (sharing, recipe.code) {
            (Sharing::Same | Sharing::Add, None) => Some(recipe.generate(seed)?.answer),
            (_, code) => code,
        };
        let padlock = shared.filter(|_| sharing == Sharing::Add);
        let code = shared.filter(|_| padlock.is_none());
        let (mut puzzles, mut quota) = (Vec::new(), Quota::new(recipes.len(), seed));
        while let Some(seed) = quota.next_seed() {
            let made = Recipe { code, ..recipes[puzzles.len()].clone() }.generate(seed)?;
            let clues = made.puzzle.clues();
            let repeats = |earlier: &Generated| match padlock {
                Some(_) => earlier.answer == made.answer,
                // The same clues in another order are the same puzzle.
                None => {
                    let theirs = earlier.puzzle.clues();
                    theirs.len() == clues.len() && theirs.iter().all(|clue| clues.contains(clue))
                }
            };
            let is_new = padlock != Some(made.answer) && !puzzles.iter().any(repeats);
            if is_new {
                puzzles.push(made);
            }
            quota.count(is_new).map_err(Error::unmeetable)?;
        }
        Ok(Self { puzzles, padlock })
    }
}
