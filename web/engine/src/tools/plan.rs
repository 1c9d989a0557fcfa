//! A host's plan: as the form has it, and as a file.

use picklock::handout;
use picklock::lock::{Lock, internal};
use picklock::plan::{self, listed_words};
use picklock::read::typed;
use picklock::support::Language;

use super::handout::{Layout, Paper, Theme};
use crate::Text;
use crate::boundary::Answer;

twin! { Level of handout::Hardness { Gentle, Easy, Medium, Hard } }
twin! { LockKind of internal::LockKind { Number, Directional, Colour, Word } }
twin! { CodeSharing of internal::Sharing { Separate, Same, Add } }
twin! { struct ClassMix of plan::Set {
    gentle: u32, easy: u32, medium: u32, hard: u32, pins: bool, class: CodeSharing, lock: Padlock
} }
twin! { struct ChainStep of plan::Step {
    story: String, lock: Padlock, difficulty: Level, tier: Option<u8>, id: String, message: String,
    seed: Option<u32>
} }

twin! { struct Plan of plan::Plan {
    title: String,
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    language: Language,
    seed: u32,
    edition: u8,
    /// Whether the linked games give hints. `null` until the host chooses.
    hints: Option<bool>,
    paper: Paper,
    layout: Layout,
    theme: Theme,
    example: bool,
    minutes: Option<u32>,
    teams: Option<usize>,
    staggered: bool,
    set: Option<ClassMix>,
    chain: Vec<ChainStep>,
    ..Default::default()
} }

crossing! { both:
    /// The host's padlock, with its lists as they are typed.
    #[derive(Clone)]
    pub struct Padlock {
        kind: Option<LockKind>,
        code: String,
        wheels: Option<usize>,
        alphabet: String,
        /// Each wheel's symbols, on a line of its own.
        wheel_symbols: String,
        words: String,
        without: Vec<String>,
    }
}

crossing! { requests:
    pub struct StepOrder {
        step: ChainStep,
        edition: u8,
        language: String,
        teams: usize,
    }

    pub struct RoutesOrder {
        parts: usize,
        teams: usize,
        staggered: bool,
    }
}

crossing! { views:
    pub struct DealtStep {
        /// One for each team.
        ids: Vec<String>,
        verdict: Text,
        notes: Vec<Text>,
    }

    /// What the form shows of a padlock.
    pub struct LockFace {
        /// `null` for symbols of the host's own.
        kind: Option<LockKind>,
        keys: String,
        /// Whether a lock can be made of it.
        is_sound: bool,
        /// The names of the kinds of clue that it may get.
        clue_kinds: Vec<String>,
    }
}

impl From<Padlock> for plan::Padlock {
    fn from(typed: Padlock) -> Self {
        let Padlock { kind, code, wheels, alphabet, wheel_symbols, words, without } = typed;
        let each = wheel_symbols.split(['\n', '/']).map(str::trim).filter(|it| !it.is_empty());
        let (wheel_symbols, words) = (each.map(str::to_owned).collect(), listed_words(&words));
        Self { kind: kind.map(Into::into), code, wheels, alphabet, wheel_symbols, words, without }
    }
}

impl From<plan::Padlock> for Padlock {
    fn from(lock: plan::Padlock) -> Self {
        let plan::Padlock { kind, code, wheels, alphabet, wheel_symbols, words, without } = lock;
        let (wheel_symbols, words) = (wheel_symbols.join("\n"), words.join(" "));
        Self { kind: kind.map(Into::into), code, wheels, alphabet, wheel_symbols, words, without }
    }
}

pub fn kind_of_code(code: String) -> Answer<Option<LockKind>> {
    Ok(typed::kind_of_code(&code).map(Into::into))
}

pub fn face(typed: Padlock) -> Answer<LockFace> {
    let padlock = plan::Padlock::from(typed);
    let keys = padlock.keys();
    let lock = keys.parse().and_then(|alphabet| Lock::new(2, alphabet));
    let is_natural =
        |kind: &&_| lock.as_ref().is_ok_and(|it| internal::comes_naturally(**kind, it));
    Ok(LockFace {
        kind: padlock.kind_told().map(Into::into),
        is_sound: padlock.prepare(Language::English).is_ok(),
        clue_kinds: internal::KINDS.iter().filter(is_natural).map(ToString::to_string).collect(),
        keys,
    })
}

/// Each step is given its seed, so that it keeps its puzzle when the form moves it.
pub fn read(file: String) -> Answer<Plan> {
    let mut plan = plan::Plan::read(&file)?;
    for (index, step) in plan.chain.iter_mut().enumerate() {
        step.seed = Some(step.seed_in(plan.seed, index));
    }
    Ok(plan.into())
}

pub fn write(plan: Plan) -> Answer<String> {
    Ok(plan::Plan::from(plan).write()?)
}

pub fn deal_step(StepOrder { step, edition, language, teams }: StepOrder) -> Answer<DealtStep> {
    let step = plan::Step::from(step);
    let plan::Dealt { ids, verdict, notes } =
        step.deal(step.seed_in(0, 0), edition, language.parse()?, teams)?;
    Ok(DealtStep { ids, verdict: verdict.into(), notes: Text::all(notes) })
}

/// For each team, the parts in the order that it plays them.
pub fn routes(RoutesOrder { parts, teams, staggered }: RoutesOrder) -> Answer<Vec<Vec<usize>>> {
    Ok((0..teams).map(|team| plan::route(parts, team, teams, staggered)).collect())
}
