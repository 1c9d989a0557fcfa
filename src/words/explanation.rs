//! Explanations as text. The English is worded when it is first asked for.

use crate::common::language::Language;
use crate::lock::{Line, Role, Step};

impl Step {
    /// All its lines in English. A case starts with "•", and its later lines are indented.
    pub fn text(&self) -> &str {
        self.worded.0.get_or_init(|| Language::English.step(self))
    }
}

impl Language {
    /// As [`Step::text`] is in English.
    pub fn step(self, step: &Step) -> String {
        let indented = |line: &Line| {
            let text = self.say(&line.message());
            match line.role() {
                Role::Supposes => format!("{}• {text}", "  ".repeat(line.depth() - 1)),
                _ => format!("{}{text}", "  ".repeat(line.depth())),
            }
        };
        Vec::from_iter(step.lines().iter().map(indented)).join("\n")
    }
}

impl Line {
    /// The line in English.
    pub fn text(&self) -> &str {
        self.worded.0.get_or_init(|| self.message().to_string())
    }
}
