//! A host's plan: a set for a class of mixed abilities, or a chain of puzzles for a hunt. It is a
//! small file, and the same file always gives the same puzzles.

mod chain;
mod kind;
mod padlock;
mod set;
mod word_list;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

pub use self::chain::{Dealt, Step, route};
pub use self::padlock::{Padlock, Prepared};
pub use self::set::Set;
pub use self::word_list::listed_words;
use crate::common::language::Language;
use crate::common::message::Message;
use crate::common::terms::Terms;
use crate::common::text::{self, ReadError};
use crate::common::theme::Theme;
use crate::handout::{Details, Layout, Paper, Part};

const FORMAT: u8 = 1;
pub const MAX_TEAMS: usize = 8;

/// It has either a set or a chain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a plan with a \"set\" or a \"chain\"")]
pub struct Plan {
    pub format: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub title: String,
    pub language: Language,
    pub seed: u32,
    /// That of the lock generator.
    pub edition: u8,
    /// Whether the game gives hints and its solution. Left out, it does unless there is a real code.
    #[serde(skip_serializing_if = "is_default")]
    pub hints: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    pub paper: Paper,
    #[serde(skip_serializing_if = "is_default", deserialize_with = "layout")]
    pub layout: Layout,
    #[serde(skip_serializing_if = "is_default")]
    pub theme: Theme,
    /// Whether the players also get a worked example.
    #[serde(skip_serializing_if = "is_default")]
    pub example: bool,
    /// A hunt's countdown on a screen.
    #[serde(skip_serializing_if = "is_default")]
    pub minutes: Option<u32>,
    /// How many play a hunt, each with its own clues to the same codes. Left out, one does.
    #[serde(skip_serializing_if = "is_default")]
    pub teams: Option<usize>,
    /// Whether the story lets teams start at different parts.
    #[serde(skip_serializing_if = "is_default")]
    pub staggered: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub set: Option<Set>,
    #[serde(skip_serializing_if = "is_default")]
    pub chain: Vec<Step>,
}

/// The puzzles of a plan, ready for a [`Handout`](crate::handout::Handout).
pub struct Made {
    pub ids: Vec<String>,
    pub details: Details,
    /// Whole sentences for the host.
    pub notes: Vec<Message>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// With or without quotes, since most layouts are numbers.
fn layout<'de, D: Deserializer<'de>>(file: D) -> Result<Layout, D::Error> {
    let written = Box::<RawValue>::deserialize(file)?;
    let layout = written.get().trim_matches('"').parse();
    layout.map_err(|_| D::Error::custom("expected a layout of 1, 2, 4 or \"cards\""))
}

impl Default for Plan {
    /// What a file leaves out, and so never to be changed.
    fn default() -> Self {
        Self {
            format: FORMAT,
            title: String::new(),
            language: Language::default(),
            seed: 0,
            edition: 2,
            hints: None,
            paper: Paper::default(),
            layout: Layout::default(),
            theme: Theme::default(),
            example: false,
            minutes: None,
            teams: None,
            staggered: false,
            set: None,
            chain: Vec::new(),
        }
    }
}

impl Plan {
    pub fn read(file: &str) -> Result<Self, ReadError> {
        #[derive(Deserialize)]
        struct Version {
            format: u8,
        }
        if !text::looks_like_json(file) {
            return Err(ReadError::new(message!("plan-is-none")));
        } else if text::json(file).is_ok_and(|Version { format }| format > FORMAT) {
            return Err(ReadError::new(message!("plan-newer")));
        }
        let plan: Self = text::json(file)?;
        plan.check().map_err(ReadError::new)?;
        Ok(plan)
    }

    pub fn write(&self) -> Result<String, Message> {
        self.check()?;
        Ok(serde_json::to_string_pretty(self).expect("a plan has string keys") + "\n")
    }

    /// All that can be told without dealing.
    fn check(&self) -> Result<(), Message> {
        self.terms().checked()?;
        chain::check_teams(self.teams.unwrap_or(1))?;
        let is_for_hunt = self.teams.is_some() || self.staggered || self.minutes.is_some();
        match (&self.set, &self.chain[..]) {
            (Some(_), []) if is_for_hunt => Err(message!("plan-teams-of-a-set")),
            (Some(set), []) => set.check(),
            (None, chain @ [_, ..]) => chain::check(chain),
            _ => Err(message!("plan-set-or-chain")),
        }
    }

    fn terms(&self) -> Terms {
        let mut locks =
            self.set.iter().map(|set| &set.lock).chain(self.chain.iter().map(|it| &it.lock));
        let has_real_code = locks.any(|lock| !lock.code.trim().is_empty());
        let no_hints = !allows_hints(self.hints, has_real_code);
        let Self { language, theme, minutes, .. } = *self;
        Terms { title: self.title.clone(), language, no_hints, theme, minutes, ..Terms::default() }
    }

    pub fn deal(&self) -> Result<Made, Message> {
        self.check()?;
        let mut details =
            Details { terms: self.terms(), has_example: self.example, ..Details::default() };
        if let Some(set) = &self.set {
            let (made, notes) = set.deal(self.seed, self.edition, self.language)?;
            let lock = made.puzzles[0].puzzle().lock();
            details.padlock = made.padlock.map(|code| lock.spell(&code));
            details.parts =
                set.marks().into_iter().map(|level| Part { level, ..Part::default() }).collect();
            let ids = made.puzzles.iter().map(|it| it.puzzle().id()).collect();
            return Ok(Made { ids, details, notes });
        }
        let (teams, mut dealt, mut notes) = (self.teams.unwrap_or(1), Vec::new(), Vec::new());
        for (index, step) in self.chain.iter().enumerate() {
            let own = step.deal(step.seed_in(self.seed, index), self.edition, self.language, teams);
            let own = own.map_err(|error| chain::at(index, error))?;
            let numbered = |note| message!("plan-part-note", number = index + 1, note = note);
            notes.extend(own.notes.into_iter().map(numbered));
            dealt.push(own.ids);
        }
        for team in 0..teams {
            let locks = route(self.chain.len(), team, teams, self.staggered).into_iter();
            details.parts.extend(locks.map(|lock| Part { team, lock, ..self.chain[lock].part() }));
        }
        let ids = details.parts.iter().map(|part| dealt[part.lock][part.team].clone()).collect();
        Ok(Made { ids, details: Details { is_chain: true, ..details }, notes })
    }
}

/// Whether a linked game gives hints and its solution. Unless the host has chosen, it does not where
/// that would give away the code of a real padlock.
pub fn allows_hints(choice: Option<bool>, has_real_code: bool) -> bool {
    choice.unwrap_or(!has_real_code)
}
