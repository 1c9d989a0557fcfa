//! The JSON of all that is found out about a riddle.

use serde::Serialize;

use super::PuzzleOut;
use crate::common::language::Language;
use crate::common::message::Message;
use crate::lock::solve::interpreted::Interpreted;
use crate::lock::{Code, Fact, Line, Lock, Reading, Riddle, Role, Solution, Step};

/// What `lock solve` prints.
#[derive(Serialize)]
pub struct Solved {
    #[serde(flatten)]
    puzzle: PuzzleOut,
    alphabet_assumed: bool,
    count: u64,
    solutions: Vec<String>,
    remaining: Vec<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    redundant: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    conflict: Option<Vec<usize>>,
    #[serde(flatten)]
    passed_over: PassedOver,
    #[serde(skip_serializing_if = "Option::is_none")]
    readings: Option<Vec<OtherReading>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reading: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    broken: Option<Vec<usize>>,
}

/// All that `lock solve` has found out about one riddle.
pub struct Findings {
    pub riddle: Riddle,
    /// Of its clues and steps, as they are printed.
    pub language: Language,
    /// Where the riddle starts in its file.
    pub first_line: usize,
    pub interpreted: Interpreted,
    /// Whether the answer depends on letters or colours that no line names.
    pub is_alphabet_assumed: bool,
    pub solution: Solution,
    pub readings: Vec<(Reading, Code)>,
    pub steps: Option<Vec<Step>>,
    /// A code to check, and each clue that it breaks with the reason.
    pub checked: Option<(String, Vec<(usize, Message)>)>,
}

/// The lines of a riddle that were not plainly read, counted in its whole file.
#[derive(Serialize)]
pub struct PassedOver {
    ignored: Vec<TextLine>,
    assumed: Vec<TextLine>,
}

impl PassedOver {
    pub fn new(riddle: &Riddle, first_line: usize) -> Self {
        let located = |(line, text): &(usize, String)| TextLine {
            line: line + first_line - 1,
            text: text.clone(),
        };
        Self {
            ignored: riddle.ignored().iter().map(located).collect(),
            assumed: riddle.assumed().iter().map(located).collect(),
        }
    }
}

#[derive(Serialize)]
struct TextLine {
    line: usize,
    text: String,
}

#[derive(Serialize)]
struct OtherReading {
    name: String,
    solutions: [String; 1],
}

#[derive(Serialize)]
struct StepJson {
    clues: Vec<usize>,
    facts: Vec<FactJson>,
    technique: String,
    lines: Vec<LineJson>,
    text: String,
}

#[derive(Serialize)]
struct LineJson {
    role: &'static str,
    depth: usize,
    clues: Vec<usize>,
    tiles: Vec<(usize, usize)>,
    notes: Vec<FactJson>,
    facts: Vec<FactJson>,
    text: String,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum FactJson {
    At { wheel: usize, symbol: char },
    NotAt { wheel: usize, symbol: char },
    Present { symbol: char },
    Absent { symbol: char },
}

impl Solved {
    pub fn new(findings: &Findings) -> Self {
        let Findings {
            riddle, first_line, interpreted, solution, readings, steps, checked, ..
        } = findings;
        let (lock, steps) = (interpreted.puzzle().lock(), steps.as_ref());
        let reading = |(name, code): &(Reading, Code)| OtherReading {
            name: name.to_string(),
            solutions: [lock.spell(code)],
        };
        let count = solution.count();
        Self {
            puzzle: PuzzleOut::of(interpreted.puzzle(), findings.language),
            alphabet_assumed: findings.is_alphabet_assumed,
            count,
            solutions: solution.codes().iter().map(|code| lock.spell(code)).collect(),
            remaining: solution.remaining().to_vec(),
            redundant: (count > 0).then(|| solution.redundant().to_vec()),
            conflict: (count == 0).then(|| solution.conflict().to_vec()),
            passed_over: PassedOver::new(riddle, *first_line),
            readings: (count != 1).then(|| readings.iter().map(reading).collect()),
            steps: steps.map(|steps| {
                steps.iter().map(|step| StepJson::of(lock, step, findings.language)).collect()
            }),
            reading: interpreted.reading().map(|reading| reading.to_string()),
            broken: checked
                .as_ref()
                .map(|(_, broken)| broken.iter().map(|&(clue, _)| clue).collect()),
        }
    }
}

impl StepJson {
    fn of(lock: &Lock, step: &Step, language: Language) -> Self {
        let char = |symbol| lock.alphabet().char(symbol);
        let fact = |fact: &Fact| match *fact {
            Fact::At(wheel, symbol) => FactJson::At { wheel, symbol: char(symbol) },
            Fact::NotAt(wheel, symbol) => FactJson::NotAt { wheel, symbol: char(symbol) },
            Fact::Present(symbol) => FactJson::Present { symbol: char(symbol) },
            Fact::Absent(symbol) => FactJson::Absent { symbol: char(symbol) },
        };
        let line = |line: &Line| LineJson {
            role: match line.role() {
                Role::Deduces => "deduces",
                Role::Asks => "asks",
                Role::Supposes => "supposes",
                Role::Breaks => "breaks",
                Role::Concludes => "concludes",
            },
            depth: line.depth(),
            clues: line.clues().to_vec(),
            tiles: line.tiles().to_vec(),
            notes: line.notes().iter().map(fact).collect(),
            facts: line.facts().iter().map(fact).collect(),
            text: language.say(&line.message()),
        };
        Self {
            clues: step.clues().to_vec(),
            facts: step.facts().iter().map(fact).collect(),
            technique: step.technique().to_string(),
            lines: step.lines().iter().map(line).collect(),
            text: language.step(step),
        }
    }
}
