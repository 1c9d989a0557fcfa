//! Locks of several difficulties for one class.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Padlock, is_default};
use crate::common::language::Language;
use crate::common::message::Message;
use crate::common::text::excerpt;
use crate::handout::{Hardness, check_count};
use crate::lock::internal::{ClassSet, Sharing};

/// How many there are of each level, and what they have in common.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a set, such as {\"gentle\": 8, \"easy\": 16}")]
pub struct Set {
    pub gentle: u32,
    pub easy: u32,
    pub medium: u32,
    pub hard: u32,
    /// Whether they go pin by pin.
    #[serde(skip_serializing_if = "is_default")]
    pub pins: bool,
    pub class: Sharing,
    #[serde(skip_serializing_if = "is_default")]
    pub lock: Padlock,
}

impl Set {
    fn rows(&self) -> impl Iterator<Item = (Hardness, usize)> + Clone {
        let counts = [self.gentle, self.easy, self.medium, self.hard].map(|count| count as usize);
        Hardness::ALL.into_iter().zip(counts).filter(|&(_, count)| count > 0)
    }

    /// The level of each puzzle, from the gentlest.
    fn levels(&self) -> impl Iterator<Item = Hardness> {
        self.rows().flat_map(|(level, count)| std::iter::repeat_n(level, count))
    }

    /// The level to mark each sheet with. There is none if all have the same.
    pub fn marks(&self) -> Vec<Option<Hardness>> {
        self.levels().map(|level| (self.rows().count() > 1).then_some(level)).collect()
    }

    pub(super) fn check(&self) -> Result<(), Message> {
        let count = self.rows().fold(0, |sum: usize, (_, count)| sum.saturating_add(count));
        check_count(count)
    }

    /// The puzzles, and sentences for the host.
    pub fn deal(
        &self,
        seed: u32,
        edition: u8,
        language: Language,
    ) -> Result<(ClassSet, Vec<Message>), Message> {
        self.check()?;
        let mut padlock = self.lock.prepare_for(edition, language)?;
        let is_alone = self.levels().count() == 1;
        if let Some(code) = padlock.code.take_if(|_| !is_alone && self.class == Sharing::Separate) {
            let code = padlock.lock.spell(&code);
            padlock.notes.push(message!("plan-code-unused", code = code));
        }
        let recipes = self.levels().map(|level| padlock.recipe_at(level, edition));
        let recipes =
            recipes.map(|it| it.map(|recipe| if self.pins { recipe.pins() } else { recipe }));
        let recipes: Vec<_> = recipes.collect::<Result<_, _>>()?;
        let sharing = if is_alone { Sharing::Separate } else { self.class };
        Ok((ClassSet::mixed(&recipes, sharing, seed)?, padlock.notes))
    }
}

impl FromStr for Set {
    type Err = Message;

    /// Reads "8 gentle, 16 easy, 6 hard".
    fn from_str(rows: &str) -> Result<Self, Message> {
        let mut set = Self::default();
        for row in rows.split(',').map(str::trim).filter(|row| !row.is_empty()) {
            let misread = || message!("plan-bad-row", text = excerpt(row));
            let (count, level) = row.split_once(' ').ok_or_else(misread)?;
            let own = match level.trim().parse()? {
                Hardness::Gentle => &mut set.gentle,
                Hardness::Easy => &mut set.easy,
                Hardness::Medium => &mut set.medium,
                Hardness::Hard => &mut set.hard,
            };
            *own = own.saturating_add(count.parse().map_err(|_| misread())?);
        }
        set.check().map(|()| set)
    }
}
