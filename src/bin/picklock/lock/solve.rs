//! `picklock lock solve`.

use anyhow::{anyhow, ensure};
use picklock::json::lock::{Findings, Solved};
use picklock::lock::Reading;
use picklock::lock::internal::Interpreted;
use picklock::read::riddle::likeliest_puzzle;
use picklock::read::typed::typed_code;
use picklock::support::Language;

use super::report;
use crate::input::{Input, Item};
use crate::output::{Format, Status};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,
    /// Also walk to the answer step by step, as a person would
    #[arg(long)]
    explain: bool,
    /// Take the clues another way: no-repeats, at-least, per-guess or per-code
    #[arg(long, value_name = "NAME")]
    reading: Option<Reading>,
    /// Also tell which clues this code breaks, and how
    #[arg(long, value_name = "CODE")]
    check: Option<String>,
    /// The language of the clues and the explanation: en, es, pt, fr, de, it, nl, ru or zh
    #[arg(long, default_value_t)]
    lang: Language,
    #[command(flatten)]
    format: Format,
}

impl Options {
    pub fn run(self) -> anyhow::Result<Status> {
        self.input.items()?.parting_riddles().solve_each(self.format, |item| {
            let findings = self.solve(item)?;
            let status =
                if findings.solution.count() == 0 { Status::Unsolved } else { Status::Done };
            let text = || report::solved(&findings);
            Ok((status, self.format.render(|| Solved::new(&findings), text)))
        })
    }

    fn solve(&self, item: &Item) -> anyhow::Result<Findings> {
        let riddle = super::read(item)?;
        let (puzzle, is_alphabet_assumed) = likeliest_puzzle(&riddle);
        let interpreted = Interpreted::new(&puzzle, self.reading);
        ensure!(
            interpreted.reading() == self.reading,
            "--reading no-repeats needs room for one more clue"
        );
        ensure!(
            interpreted.is_exact() || !self.explain,
            "--explain needs exact counts, so of the readings it takes only no-repeats"
        );
        let check = |code: &String| match typed_code(puzzle.lock(), code) {
            Ok(typed) => Ok((code.clone(), interpreted.objections(&typed))),
            Err(cause) => Err(anyhow!("--check does not fit the lock: {cause}")),
        };
        let checked = self.check.as_ref().map(check).transpose()?;
        let steps = self.explain.then(|| interpreted.puzzle().explain()).transpose()?;
        let solution = interpreted.solve();
        let readings = if solution.count() == 1 { Vec::new() } else { puzzle.readings() };
        Ok(Findings {
            riddle,
            language: self.lang,
            first_line: item.first_line,
            interpreted,
            is_alphabet_assumed,
            solution,
            readings,
            steps,
            checked,
        })
    }
}
