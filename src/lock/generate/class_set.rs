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
        Self::mixed_by(recipes, sharing, seed, |orders| {
            orders.into_iter().map(|(recipe, seed)| recipe.generate(seed))
        })
    }

    /// The same set. `make` generates each recipe with its seed, and may spread them over cores.
    pub fn mixed_by<Made: IntoIterator<Item = Result<Generated, Error>>>(
        recipes: &[Recipe],
        sharing: Sharing,
        seed: u32,
        make: impl Fn(Vec<(Recipe, u32)>) -> Made,
    ) -> Result<Self, Error> {
        let Some(recipe) = recipes.first() else { return Ok(Self::default()) };
        recipe.code.iter().try_for_each(|code| recipe.lock.check_code(code))?;
        let shared = match (sharing, recipe.code) {
            (Sharing::Same | Sharing::Add, None) => Some(recipe.generate(seed)?.answer),
            (_, code) => code,
        };
        let padlock = shared.filter(|_| sharing == Sharing::Add);
        let code = shared.filter(|_| padlock.is_none());
        let mut set = Self { puzzles: Vec::new(), padlock };
        let (mut quota, mut new_in_a_row) = (Quota::new(recipes.len(), seed), 0);
        while !quota.is_met() {
            let wanted =
                recipes[set.puzzles.len()..].iter().map(|it| Recipe { code, ..it.clone() });
            for made in make(wanted.zip(quota.round(new_in_a_row + 1)).collect()) {
                let made = made?;
                let is_new = set.is_new(&made);
                quota.count(is_new).map_err(Error::unmeetable)?;
                if !is_new {
                    // The next seed must retry this recipe, so the rest of the round is of no use.
                    new_in_a_row = 0;
                    break;
                }
                new_in_a_row += 1;
                set.puzzles.push(made);
            }
        }
        Ok(set)
    }

    fn is_new(&self, made: &Generated) -> bool {
        let clues = made.puzzle.clues();
        let repeats = |earlier: &Generated| match self.padlock {
            Some(_) => earlier.answer == made.answer,
            // The same clues in another order are the same puzzle.
            None => {
                let theirs = earlier.puzzle.clues();
                theirs.len() == clues.len() && theirs.iter().all(|clue| clues.contains(clue))
            }
        };
        self.padlock != Some(made.answer) && !self.puzzles.iter().any(repeats)
    }
}
