//! `picklock lock next`.

use anyhow::ensure;
use picklock::lock::Reading;
use picklock::lock::internal::Interpreted;
use picklock::words::advice_summary;
use serde::Serialize;

use crate::input::Input;
use crate::output::{Format, Status};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// Neither the code nor a guess repeats a symbol, as in Bulls and Cows
    #[arg(long)]
    no_repeats: bool,
    #[command(flatten)]
    format: Format,
}

#[derive(Default, Serialize)]
struct Next {
    count: u64,
    guess: Option<String>,
    worst: u64,
    proven: bool,
}

impl Options {
    pub fn run(self) -> anyhow::Result<Status> {
        let reading = self.no_repeats.then_some(Reading::NoRepeats);
        self.input.solve_each(self.format, |item| {
            let riddle = super::read(item)?;
            let game = Interpreted::new(riddle.puzzle(), reading);
            ensure!(game.reading() == reading, "--no-repeats needs room for one more clue");
            let (lock, advice) = (game.puzzle().lock(), game.puzzle().advise());
            let json = || {
                advice.map_or_else(Next::default, |advice| Next {
                    count: advice.count(),
                    guess: Some(lock.spell(&advice.guess())),
                    worst: advice.worst(),
                    proven: advice.is_proven(),
                })
            };
            let status = if advice.is_some() { Status::Done } else { Status::Unsolved };
            Ok((status, self.format.render(json, || advice_summary(game.puzzle(), advice))))
        })
    }
}
