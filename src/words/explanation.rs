//! Explanations in English, worded when they are first asked for.

use crate::lock::{Line, Role, Step};

impl Step {
    /// All its lines in English. A case starts with "•", and its later lines are indented.
    pub fn text(&self) -> &str {
        let indented = |line: &Line| match line.role() {
            Role::Supposes => format!("{}• {}", "  ".repeat(line.depth() - 1), line.text()),
            _ => format!("{}{}", "  ".repeat(line.depth()), line.text()),
        };
        self.worded.0.get_or_init(|| Vec::from_iter(self.lines().iter().map(indented)).join("\n"))
    }
}

impl Line {
    /// The line in English.
    pub fn text(&self) -> &str {
        self.worded.0.get_or_init(|| self.message().to_string())
    }
}
