//! `picklock lock next`.

use anyhow::ensure;
use picklock::json::lock::PassedOver;
use picklock::lock::Reading;
use picklock::lock::internal::Interpreted;
use picklock::lock::wording::puzzle_summary;
use picklock::read::riddle::assumed_game;
use picklock::words::{advice_summary, assumed_symbols};
use serde::Serialize;

use super::report;
use crate::input::{Input, Item};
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

#[derive(Serialize)]
struct Next {
    wheels: usize,
    alphabet: String,
    alphabet_assumed: bool,
    count: u64,
    guess: Option<String>,
    worst: u64,
    proven: bool,
    #[serde(flatten)]
    passed_over: PassedOver,
}

impl Options {
    pub fn run(self) -> anyhow::Result<Status> {
        self.input.items()?.solve_each(self.format, |item| self.advise(item))
    }

    fn advise(&self, item: &Item) -> anyhow::Result<(Status, String)> {
        let riddle = super::read(item)?;
        let assumed = assumed_game(&riddle);
        let reading = self.no_repeats.then_some(Reading::NoRepeats);
        let game = Interpreted::new(assumed.as_ref().unwrap_or(riddle.puzzle()), reading);
        ensure!(game.reading() == reading, "--no-repeats needs room for one more clue");
        let (puzzle, is_assumed) = (game.puzzle(), assumed.is_some());
        let (lock, advice) = (puzzle.lock(), puzzle.advise());
        let json = || Next {
            wheels: lock.wheels(),
            alphabet: lock.alphabet().to_string(),
            alphabet_assumed: is_assumed,
            count: advice.map_or(0, |it| it.count()),
            guess: advice.map(|it| lock.spell(&it.guess())),
            worst: advice.map_or(0, |it| it.worst()),
            proven: !is_assumed && advice.is_some_and(|it| it.is_proven()),
            passed_over: PassedOver::new(&riddle, item.first_line),
        };
        let text = || {
            let mut lines = vec![puzzle_summary(puzzle).to_string()];
            lines.extend(is_assumed.then(|| assumed_symbols(lock).to_string()));
            lines.extend(report::passed_over(&riddle, item.first_line));
            format!("{}\n\n{}", lines.join("\n"), advice_summary(puzzle, advice, is_assumed))
        };
        let status = if advice.is_some() { Status::Done } else { Status::Unsolved };
        Ok((status, self.format.render(json, text)))
    }
}
