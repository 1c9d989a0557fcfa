//! The flags that describe a host's lock.

use std::path::PathBuf;

use picklock::plan::{Padlock, listed_words};

use crate::input::Input;

#[derive(clap::Args)]
pub struct PadlockOptions {
    /// How many wheels, from 2 to 8 [default: 3, or the length of --code]
    #[arg(long)]
    wheels: Option<usize>,
    /// The symbols on each wheel, in order [default: 0123456789, or A to Z for a word]
    #[arg(long, allow_hyphen_values = true, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    alphabet: Option<String>,
    /// One wheel's own symbols, with _ for a blank; repeat it for each wheel of a word lock
    #[arg(long, value_name = "SYMBOLS", conflicts_with = "alphabet")]
    wheel: Vec<String>,
    /// The answer, for a padlock that is already set
    #[arg(long, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    code: Option<String>,
    /// A list of words to guess with, such as this week's spellings
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
}

impl PadlockOptions {
    pub fn typed(self) -> anyhow::Result<Padlock> {
        let list = self.words.map(|file| Input::of(file).whole_text()).transpose()?;
        Ok(Padlock {
            code: self.code.unwrap_or_default(),
            wheels: self.wheels,
            alphabet: self.alphabet.unwrap_or_default(),
            wheel_symbols: self.wheel,
            words: listed_words(&list.unwrap_or_default()),
            without: Vec::new(),
        })
    }
}
