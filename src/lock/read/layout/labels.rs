//! Clearing away the numbers of clues, which would pass for counts, and a quiz's choices.

use crate::lock::read::words::Line;
use crate::lock::read::words::word::Word::*;
use crate::lock::read::words::word::{AMOUNTS, JUDGEMENTS, MARKS, Shade};
use crate::lock::read::words::{Run, Token};

impl Line<'_> {
    /// Drops "Hint 2", "first try", and the "3.", "c)" or "IV." of a list.
    pub fn drop_labels(&mut self) {
        let tokens = std::mem::take(&mut self.tokens);
        let (mut rest, mut last_item, mut is_start) = (&tokens[..], 0, true);
        while let [first, ..] = *rest {
            // "Try-1", and a log's "turn=1 guess=…".
            let number = 1 + usize::from(
                rest.at(1, &[Dash]) || rest.at(1, &[Is, Colon]) && rest.at(3, &[Label]),
            );
            let counts = rest.at(number + 1, JUDGEMENTS)
                || rest.at(number + 1, &[Digit, Letter, Of, Is, In, Only, Different, Wheel]);
            // "Case 1: 682", "No. 2 682", "Guess 3 is 682".
            let figure = 1 + usize::from(first.word == No && rest.at(1, &[Stop]));
            let is_named = is_start
                && (figure == 2 || first.is(&[Unknown, Code, Lock, Digit, Label]))
                && rest.at(figure, &[Number])
                && rest[figure].figures() > 0
                && (rest.at(figure + 1, &[Guess])
                    || rest.at(figure + 1, &[Stop, Bracket, Dash, Colon, Is])
                        && rest.at(figure + 2, &[Guess]));
            let before_guess = rest.at(1, &[Guess]) || rest.at(1, MARKS) && rest.at(2, &[Guess]);
            let previous = self.tokens.last().map_or(Stop, |token| token.word);
            let is_item = match first.figures() {
                1 | 2 if first.word != Number => false,
                1 | 2 if is_start => {
                    // "1-Nothing is right".
                    let is_hyphened = rest.at(1, AMOUNTS) && self.between(&first, &rest[1]) == "-";
                    before_guess || is_hyphened || self.ends_label(rest) || tokens[0].text == "Q"
                }
                // Within a line, only the next number in turn.
                1 | 2 if first.value == last_item + 1 => {
                    before_guess
                        && (last_item > 0 || rest.at(1, &[Stop, Bracket]))
                        && previous != Is
                        || previous == Stop && rest.at(1, &[Stop, Bracket])
                }
                _ => is_start && is_numeral(&first) && self.ends_label(rest),
            };
            let length = match first.word {
                _ if is_named => figure + 1,
                Label if first.shade == Shade::Outcome => 0,
                Label if rest.at(number, &[Number]) && !counts => number + 1,
                Label if rest.at(2, &[Colon, Dash]) && is_numeral(&rest[1]) => 2,
                Nth | NthLast if rest.at(1, &[Label]) => 2,
                // "1ª tentativa:", "la 2e ligne 682".
                Number if rest.at(1, &[Label]) && rest.at(2, &[Colon, Guess]) => 2,
                Number
                    if rest.at(2, &[Label])
                        && first.end() == rest[1].start
                        && rest[1].text.len() < 4 =>
                {
                    3
                }
                _ if is_item => {
                    last_item = first.value;
                    self.tokens.pop_if(|token| matches!(token.text, "(" | "Q"));
                    1 + usize::from(rest.at(1, MARKS))
                }
                _ => 0,
            };
            // "Q.17) A lock has…"
            is_start &= first.is(MARKS) || first.is(&[More]) || first.text == "Q";
            if length == 0 {
                self.tokens.push(first);
            } else {
                self.is_listed = true;
                if !is_item {
                    self.tokens.push(Token::implied(Label, 0));
                }
                self.tokens.push(Token::implied(Pause, 0));
            }
            rest = &rest[length.max(1)..];
        }
    }

    /// Whether the second token is a mark that can end a label, and no part of a list or a sum.
    fn ends_label(&self, tokens: &[Token<'_>]) -> bool {
        let [label, mark, rest @ ..] = tokens else { return false };
        let joins = rest.first().is_some_and(|next| {
            next.start == label.end() + 1 && (next.figures() > 0 || next.capital().is_some())
        });
        let is_minus = mark.word == Dash && (joins || rest.iter().any(|token| token.text == "="));
        mark.is(MARKS) && !matches!(mark.text, "," | "(") && !is_minus
    }
}

/// Drops the lettered answers that a quiz offers below its clues: "A) 042  B) 062  C) 602".
pub fn drop_choices(lines: &mut [Line<'_>]) {
    let is_choice = |line: &Line<'_>| {
        let is_lettered = matches!(
            line.text.trim_start_matches('(').as_bytes(),
            [b'a'..=b'e' | b'A'..=b'E', b')' | b'.', ..] | [b'1'..=b'5', b')', ..]
        );
        let rest = line.tokens.without(MARKS).without(&[Guess]);
        is_lettered
            && !line.guesses.is_empty()
            && rest.iter().all(|token| token.text.len() == 1 && token.figures() == 0)
    };
    let Some(first) = lines.iter().position(is_choice) else { return };
    let (clues, below) = lines.split_at_mut(first);
    let count = below.iter().take_while(|line| is_choice(line)).count();
    let choices = &mut below[..count];
    if clues.iter().any(|line| !line.guesses.is_empty())
        && choices.iter().map(|line| line.guesses.len()).sum::<usize>() > 2
    {
        for line in choices {
            line.tokens.clear();
            line.guesses.clear();
        }
    }
}

/// A single letter or a Roman numeral.
fn is_numeral(token: &Token<'_>) -> bool {
    token.is(&[A, Unknown, Filler])
        && (token.text.len() == 1 || token.text.bytes().all(|byte| b"IVXivx".contains(&byte)))
}
