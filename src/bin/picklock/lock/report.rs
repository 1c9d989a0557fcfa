//! Padlock puzzles and solutions, as text for people.

use picklock::json::lock::Findings;
use picklock::lock::wording::{condition, lock_summary};
use picklock::lock::{Code, Grade, Puzzle, Riddle, Solution};
use picklock::message;
use picklock::support::{Language, Message, Origin, printable};
use picklock::words::{assumed_symbols, no_code_fits, with_numbers};

use crate::output::{BAD, FAINT, GOOD, STRONG, seed_line};

const BAR_WIDTH: usize = 12;
const TEXT_WIDTH: usize = 92;

pub fn puzzle(
    puzzle: &Puzzle,
    language: Language,
    answer: Option<Code>,
    grade: Option<Grade>,
    origin: Option<Origin>,
) -> String {
    let mut lines = vec![language.puzzle(puzzle) + "\n"];
    if let Some(grade) = grade {
        let mut line = format!("Difficulty: {} (rating {})", grade.difficulty(), grade.rating());
        if let Some(count) = puzzle.face_up() {
            line += &format!(". {}", message!("pins-face-up", count = count));
        }
        lines.push(line);
    }
    if let Some(code) = answer {
        lines.push(format!("Answer: {GOOD}{}{GOOD:#}", puzzle.lock().spell(&code)));
    }
    lines.extend(origin.map(seed_line));
    lines.push(format!("Id: {}", puzzle.id()));
    lines.join("\n")
}

pub fn solved(findings: &Findings) -> String {
    let Findings {
        riddle,
        first_line,
        interpreted,
        solution,
        readings,
        steps,
        checked,
        language,
        ..
    } = findings;
    let puzzle = interpreted.puzzle();
    let assumed =
        interpreted.reading().map(|reading| format!("Assuming that {}:", condition(reading)));
    let symbols =
        findings.is_alphabet_assumed.then(|| language.say(&assumed_symbols(puzzle.lock())));
    let steps = (1..)
        .zip(steps.iter().flatten())
        .map(|(number, step)| step_text(number, &language.step(step)));
    let readings = readings.iter().map(|(reading, code)| {
        format!(
            "Unique if {}: {STRONG}{}{STRONG:#} {FAINT}(--reading {reading}){FAINT:#}",
            condition(*reading),
            puzzle.lock().spell(code)
        )
    });
    let checked = checked.iter().flat_map(|(code, broken)| match &broken[..] {
        [] => vec![language.say(&message!("riddle-code-fits", code = printable(code)))],
        _ => broken.iter().map(|(_, reason)| language.say(reason)).collect(),
    });
    let sections = [
        assumed.into_iter().chain(chart(puzzle, solution, *language)).collect(),
        symbols.into_iter().chain(passed_over(riddle, *first_line)).collect(),
        steps.collect(),
        verdict(puzzle, solution, *language).into_iter().chain(readings).collect(),
        checked.collect::<Vec<_>>(),
    ];
    let sections = sections.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n"));
    sections.collect::<Vec<_>>().join("\n\n")
}

/// The lines that were not plainly read, of a riddle that starts on `first_line` of its file.
pub fn passed_over(riddle: &Riddle, first_line: usize) -> Vec<String> {
    let listed = |how: &str, (line, text): &(usize, String)| {
        format!("{FAINT}{how} line {}: {}{FAINT:#}", line + first_line - 1, printable(text))
    };
    let assumed = riddle.assumed().iter().map(|it| listed("Assumed the meaning of", it));
    assumed.chain(riddle.ignored().iter().map(|it| listed("Ignored", it))).collect()
}

/// The codes left after each clue, with bars on a logarithmic scale.
fn chart(puzzle: &Puzzle, solution: &Solution, language: Language) -> Vec<String> {
    let total = puzzle.lock().code_count();
    let figures = |count: u64| language.say(&Message::verbatim(count));
    let width = figures(total).chars().count();
    let row = |left: u64, label: String| {
        let share = (left as f64).ln_1p() / (total as f64).ln_1p();
        let bar = "█".repeat((share * BAR_WIDTH as f64).ceil() as usize);
        format!("{:>width$} {FAINT}{bar:BAR_WIDTH$}{FAINT:#} {label}", figures(left))
    };
    let sentences = puzzle.clues().iter().map(|clue| language.sentence(puzzle.lock(), clue));
    let clues = (1..).zip(sentences).zip(solution.remaining());
    let clues =
        clues.map(|((number, sentence), &left)| row(left, format!("{number:2}. {sentence}")));
    [row(total, format!(" {}", language.say(&lock_summary(puzzle.lock()))))]
        .into_iter()
        .chain(clues)
        .collect()
}

fn step_text(number: usize, step: &str) -> String {
    let paragraphs = step.lines().enumerate().map(|(index, paragraph)| {
        let words = paragraph.trim_start();
        let margin = " ".repeat(5 + paragraph.len() - words.len());
        let first = if index == 0 { format!("{number:3}. ") } else { margin.clone() };
        let rest = if words.starts_with('•') { margin + "  " } else { margin };
        let options =
            textwrap::Options::new(TEXT_WIDTH).initial_indent(&first).subsequent_indent(&rest);
        textwrap::fill(words, options)
    });
    paragraphs.collect::<Vec<_>>().join("\n")
}

fn verdict(puzzle: &Puzzle, solution: &Solution, language: Language) -> Vec<String> {
    let codes: Vec<_> = solution.codes().iter().map(|code| puzzle.lock().spell(code)).collect();
    let (count, listed) = (solution.count(), codes.join(" "));
    let (style, outcome) = match count {
        0 => (BAD, no_code_fits(solution.conflict())),
        1 => (GOOD, message!("answer-code", code = listed)),
        _ if count > codes.len() as u64 => {
            (STRONG, message!("verdict-many-codes", count = count, codes = listed))
        }
        _ => (STRONG, message!("verdict-several-codes", count = count, codes = listed)),
    };
    let outcome = textwrap::fill(&language.say(&outcome), TEXT_WIDTH);
    let mut lines = vec![format!("{style}{outcome}{style:#}")];
    if let spare @ [_, ..] = solution.redundant() {
        lines.push(language.say(&with_numbers(message!("make-needless"), spare)));
    }
    lines
}
