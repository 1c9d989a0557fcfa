//! `picklock lock solve`.

use picklock::lock::Riddle;
use picklock::lock::json::Solved;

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
    #[command(flatten)]
    format: Format,
}

impl Options {
    pub fn run(self) -> anyhow::Result<Status> {
        let Self { input, explain, format } = self;
        input.solve_each(format, |item| solve(item, explain, format))
    }
}

fn solve(item: &Item, explain: bool, format: Format) -> anyhow::Result<(Status, String)> {
    let riddle = Riddle::read(&item.text).map_err(|error| item.locate(error))?;
    let puzzle = riddle.puzzle();
    let steps = explain.then(|| puzzle.explain()).transpose()?;
    let solution = puzzle.solve();
    let readings = if solution.count() == 1 { Vec::new() } else { puzzle.readings() };
    let steps = steps.as_deref();
    let rendered = format.render(
        || Solved::new(&riddle, item.first_line, &solution, &readings, steps),
        || report::solved(&riddle, item.first_line, &solution, &readings, steps),
    );
    Ok((if solution.count() == 0 { Status::Unsolved } else { Status::Done }, rendered))
}
