//! Walks the cases in `tests/corpus/`, which are all model-written and model-labelled.
//!
//! A case is a line, with ⏎ for a line break and ⇥ for a tab. Lines that start with @ hold for the
//! cases below them:
//!
//! | | |
//! |---|---|
//! | `@frame TEXT` | The riddle that a case is set in, at `{}` |
//! | `@means TEXT` | It gives the same puzzle as this does |
//! | `@code CODE` | It leaves just this code |
//! | `@ignored` | It is listed as ignored |
//! | `@unread` | It is refused, and one of its lines is named |
//!
//! A case with ⇒ leaves the same codes as the formula that follows the arrow.

use std::fs;

use picklock::lock::{Puzzle, Riddle};

pub struct Case {
    pub file: String,
    frame: String,
    pub expected: String,
    line: String,
}

impl Case {
    pub fn framed(&self, text: &str) -> String {
        self.frame.replace("{}", text).replace('⏎', "\n").replace('⇥', "\t")
    }

    pub fn said(&self) -> &str {
        self.line.split(" ⇒ ").next().unwrap()
    }

    pub fn formula(&self) -> Option<&str> {
        self.line.split(" ⇒ ").nth(1)
    }

    pub fn text(&self) -> String {
        self.framed(self.said())
    }

    fn fault(&self) -> Option<String> {
        let plain = |text: &str| Riddle::read(&self.framed(text)).expect(text).puzzle().clone();
        let read = Riddle::read(&self.text());
        let (kind, wanted) = self.expected.split_once(' ').unwrap_or((&self.expected, ""));
        let is_right = match (&read, kind, self.formula()) {
            (Ok(riddle), _, Some(formula)) => {
                let (found, wanted) = (riddle.puzzle(), plain(&format!("Formula: {formula}")));
                let both = [found.clues(), wanted.clues()].concat();
                let count = |puzzle: &Puzzle| puzzle.solve().count();
                let shared = count(&Puzzle::new(found.lock().clone(), both).unwrap());
                let printed = Riddle::read(&found.to_string()).map(|it| count(it.puzzle()));
                [count(found), count(&wanted)] == [shared; 2] && printed == Ok(shared)
            }
            (Ok(riddle), "@means", _) => *riddle.puzzle() == plain(wanted),
            (Ok(riddle), "@code", _) => {
                let answer = riddle.puzzle().solve().answer();
                answer.is_some_and(|code| riddle.puzzle().lock().spell(&code) == wanted)
            }
            (Ok(riddle), "@ignored", _) => {
                let listed = riddle.ignored().iter().filter(|(_, text)| *text == self.line);
                listed.count() == self.frame.matches("{}").count() && *riddle.puzzle() == plain("")
            }
            (Err(error), "@unread", None) => {
                error.line() > self.frame.split("{}").next().map(|it| it.matches('⏎').count())
            }
            _ => false,
        };
        let found = read.map_or_else(|it| it.to_string(), |it| it.puzzle().sentences().join(" | "));
        (!is_right).then(|| format!("{} ({})\n    {found}", self.line, self.expected))
    }
}

pub fn cases() -> Vec<Case> {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/corpus")).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let mut cases = Vec::new();
    for path in paths {
        let text = fs::read_to_string(&path).unwrap();
        let (mut frame, mut expected) = ("{}", "");
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with("# ")) {
            match line.strip_prefix("@frame ") {
                Some(text) => frame = text,
                None if line.starts_with('@') => expected = line,
                None => cases.push(Case {
                    file: path.file_stem().unwrap().display().to_string(),
                    frame: frame.into(),
                    expected: expected.into(),
                    line: line.into(),
                }),
            }
        }
    }
    assert!(cases.len() > 500);
    cases
}

#[test]
fn every_case_is_read_as_it_is_labelled() {
    let faults: Vec<_> = cases().iter().filter_map(Case::fault).collect();
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}
