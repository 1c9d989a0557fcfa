//! Labels, whose numbers would pass for counts: "Hint 2", "3.", "(iv)".

use std::sync::LazyLock;

use super::candidates::{Style, runs};
use crate::read::riddle::words::*;

static LABELS: LazyLock<Table> = LazyLock::new(|| Table::new(include_str!("labels.txt")));

/// Makes one word of each label, and marks or fillers of the rest of it.
pub fn note_labels(tokens: &mut [Token<'_>]) {
    for run in runs(tokens, Style::Figures).into_iter().filter(|run| run.len() > 2) {
        run.into_iter().for_each(|at| tokens[at].shade = Shade::Run);
    }
    let (mut at, mut last) = (0, 0);
    while at < tokens.len() {
        let found = LABELS.rows.iter().find_map(|row| {
            let end = row.end(tokens, at)?;
            let number = tokens[at..end].find(&[Word::Number]).map(|it| tokens[at + it].value);
            let is_in_turn = row.name != "next" || number == Some(last + 1);
            is_in_turn.then_some((row, end, number))
        });
        let Some((row, end, number)) = found else {
            at += 1;
            continue;
        };
        for token in &mut tokens[at..end] {
            (token.word, token.shade) = (Word::Filler, Shade::Plain);
        }
        tokens[at].word = Word::named(row.meaning).unwrap_or(Word::Label);
        if tokens[at].word == Word::Label {
            tokens[at + 1..end].iter_mut().for_each(|token| token.word = Colon);
            last = number.unwrap_or(last);
            if row.name != "label" || tokens[at].starts_line() {
                tokens[at].shade = Shade::Item;
            }
        }
        at = end;
    }
}
