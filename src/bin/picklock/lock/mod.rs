//! `picklock lock`.

mod report;

use anyhow::Context;
use picklock::lock::json::{Shown, Solved};
use picklock::lock::{Alphabet, Code, Difficulty, Grade, Kind, Lock, Puzzle, Recipe, Riddle};

use crate::batch::{Batch, Made, fingerprint};
use crate::input::{Input, Item};
use crate::output::{Format, Status};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make fair puzzles: one solution, and no clue to spare
    New {
        #[command(flatten)]
        wishes: Wishes,
        #[command(flatten)]
        batch: Batch,
        #[command(flatten)]
        showing: Showing,
    },
    /// Find the codes that fit some clues
    Solve {
        #[command(flatten)]
        input: Input,
        /// Also walk to the answer step by step, as a person would
        #[arg(long)]
        explain: bool,
        #[command(flatten)]
        format: Format,
    },
    /// Print the puzzle that an id holds
    Show {
        /// As printed by `lock new`, or found after the # of a link
        id: String,
        #[command(flatten)]
        showing: Showing,
    },
}

#[derive(clap::Args)]
pub struct Wishes {
    /// How many wheels, from 2 to 8 [default: 3, or the length of --code]
    #[arg(long)]
    wheels: Option<usize>,
    /// The symbols on each wheel, in order
    #[arg(long, default_value = "0123456789", allow_hyphen_values = true)]
    alphabet: Alphabet,
    /// easy, medium or hard [default: any]
    #[arg(long)]
    difficulty: Option<Difficulty>,
    /// The answer, for a padlock that is already set
    #[arg(long)]
    code: Option<String>,
    /// The kinds of clue allowed: guess, has, distinct, order, parity, sum, sum_is, neighbours,
    /// linear [default: all that suit the alphabet]
    #[arg(long, value_delimiter = ',', value_name = "KIND,…")]
    kinds: Vec<Kind>,
    /// No symbol twice in the answer
    #[arg(long)]
    no_repeats: bool,
    /// Let a guess repeat a symbol
    #[arg(long)]
    repeats_in_guesses: bool,
    /// For children and tutorials: the easiest clues, in solving order, spare ones allowed
    #[arg(long)]
    gentle: bool,
}

#[derive(clap::Args)]
pub struct Showing {
    /// Also print the answer (JSON always has it)
    #[arg(long)]
    answer: bool,
    #[command(flatten)]
    format: Format,
}

impl Command {
    pub fn run(self) -> anyhow::Result<Status> {
        match self {
            Self::New { wishes, batch, showing } => {
                let recipe = wishes.recipe()?;
                batch.run(showing.format, |seed| {
                    let made = recipe.generate(seed)?;
                    let puzzle = made.puzzle();
                    Ok(Made {
                        // The same clues in another order are the same puzzle.
                        fingerprint: puzzle
                            .clues()
                            .iter()
                            .map(fingerprint)
                            .fold(0, u64::wrapping_add),
                        rendered: showing.render(puzzle, Some(made.answer()), Some(made.grade())),
                    })
                })
            }
            Self::Solve { input, explain, format } => {
                input.solve_each(format, |item| solve(item, explain, format))
            }
            Self::Show { id, showing } => {
                let puzzle = Puzzle::from_id(&id)?;
                let solution = puzzle.solve();
                let rendered = showing.render(&puzzle, solution.answer(), puzzle.grade());
                showing.format.printer().print(&rendered)?;
                Ok(if solution.count() == 0 { Status::Unsolved } else { Status::Done })
            }
        }
    }
}

impl Wishes {
    fn recipe(self) -> anyhow::Result<Recipe> {
        let implied = self.code.as_ref().map(|code| code.chars().count());
        let lock = Lock::new(self.wheels.or(implied).unwrap_or(3), self.alphabet)?;
        let code = self.code.map(|code| lock.code(&code).context("--code does not fit the lock"));
        let mut recipe = Recipe::new(lock);
        if let Some(code) = code {
            recipe = recipe.code(code?);
        }
        if let Some(difficulty) = self.difficulty {
            recipe = recipe.difficulty(difficulty);
        }
        if !self.kinds.is_empty() {
            recipe = recipe.kinds(&self.kinds);
        }
        if self.no_repeats {
            recipe = recipe.no_repeats();
        }
        if self.repeats_in_guesses {
            recipe = recipe.repeats_in_guesses();
        }
        Ok(if self.gentle { recipe.gentle() } else { recipe })
    }
}

impl Showing {
    fn render(&self, puzzle: &Puzzle, answer: Option<Code>, grade: Option<Grade>) -> String {
        self.format.render(
            || Shown::new(puzzle, answer, grade),
            || report::puzzle(puzzle, answer.filter(|_| self.answer), grade),
        )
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
