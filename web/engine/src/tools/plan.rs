//! A host's plan: as the form has it, and as a file.

use picklock::handout;
use picklock::lock::internal;
use picklock::plan::{self, listed_words};

use crate::Text;
use crate::boundary::Answer;

twin! { Level of handout::Level { Gentle, Easy, Medium, Hard } }
twin! { UsualLock of plan::UsualLock { Digits, Word } }
twin! { CodeSharing of internal::Sharing { Separate, Same, Add } }
twin! { struct ClassMix of plan::Set {
    gentle: u32, easy: u32, medium: u32, hard: u32, pins: bool, class: CodeSharing, lock: Padlock
} }
twin! { struct ChainStep of plan::Step {
    story: String, lock: Padlock, difficulty: Level, tier: Option<u8>, id: String, message: String,
    seed: Option<u32>
} }

crossing! { @with (serde::Serialize, serde::Deserialize)
    /// The host's padlock, with its lists as they are typed.
    pub struct Padlock {
        code: String,
        wheels: Option<usize>,
        alphabet: String,
        /// A wheel a line.
        wheel_symbols: String,
        words: String,
        without: Vec<String>,
        /// Then the library chooses its alphabet.
        #[serde(default)]
        is_word_lock: bool,
    }

    pub struct Plan {
        title: String,
        language: String,
        seed: u32,
        edition: u8,
        /// `null` until the host chooses.
        hints: Option<bool>,
        set: Option<ClassMix>,
        /// Each step has its seed.
        chain: Vec<ChainStep>,
    }
}

crossing! { requests:
    pub struct StepOrder {
        step: ChainStep,
        edition: u8,
    }
}

crossing! { views:
    pub struct DealtStep {
        id: String,
        verdict: Text,
        notes: Vec<Text>,
    }
}

impl From<Padlock> for plan::Padlock {
    fn from(typed: Padlock) -> Self {
        let Padlock { code, wheels, alphabet, wheel_symbols, words, without, is_word_lock } = typed;
        let each = wheel_symbols.split(['\n', '/']).map(str::trim).filter(|it| !it.is_empty());
        let wheel_symbols = each.map(str::to_owned).collect();
        let lock =
            Self { code, wheels, alphabet, wheel_symbols, words: listed_words(&words), without };
        if is_word_lock { lock.as_word_lock() } else { lock }
    }
}

impl From<plan::Padlock> for Padlock {
    fn from(
        plan::Padlock { code, wheels, alphabet, wheel_symbols, words, without }: plan::Padlock,
    ) -> Self {
        let (wheel_symbols, words) = (wheel_symbols.join("\n"), words.join(" "));
        Self { code, wheels, alphabet, wheel_symbols, words, without, is_word_lock: false }
    }
}

pub fn lock_for_code(typed: Padlock) -> Answer<Option<UsualLock>> {
    Ok(plan::Padlock::from(typed).lock_for_code().map(Into::into))
}

pub fn read(file: String) -> Answer<Plan> {
    let plan::Plan { title, language, seed, edition, hints, set, chain, .. } =
        plan::Plan::read(&file)?;
    let seeded = |(index, step): (usize, plan::Step)| {
        plan::Step { seed: Some(step.seed_in(seed, index)), ..step }.into()
    };
    let (set, chain) = (set.map(Into::into), chain.into_iter().enumerate().map(seeded).collect());
    Ok(Plan { title, language: language.to_string(), seed, edition, hints, set, chain })
}

pub fn write(Plan { title, language, seed, edition, hints, set, chain }: Plan) -> Answer<String> {
    let language = language.parse()?;
    let (set, chain) = (set.map(Into::into), chain.into_iter().map(Into::into).collect());
    Ok(plan::Plan { title, language, seed, edition, hints, set, chain, ..Default::default() }
        .write()?)
}

pub fn deal_step(StepOrder { step, edition }: StepOrder) -> Answer<DealtStep> {
    let step = plan::Step::from(step);
    let plan::Dealt { id, verdict, notes } = step.deal(step.seed_in(0, 0), edition)?;
    Ok(DealtStep { id, verdict: verdict.into(), notes: Text::all(notes) })
}
