//! Clearing away the numbers of clues, which would pass for counts.

use super::line::Line;
use super::word::Word::*;
use super::word::{JUDGEMENTS, MARKS, Run, Token};

impl Line<'_> {
    /// Drops "Hint 2", "first try", and the "3." or "c)" of a list.
    pub(super) fn drop_labels(&mut self) {
        let tokens = std::mem::take(&mut self.tokens);
        let (mut rest, mut last_item, mut is_start) = (&tokens[..], 0, true);
        while let [first, ..] = *rest {
            let number = 1 + usize::from(rest.at(1, &[Dash]));
            let counts = rest.at(number + 1, JUDGEMENTS)
                || rest.at(number + 1, &[Digit, Letter, Of, Is, In, Only, Different, Wheel]);
            let before_guess = rest.at(1, &[Guess]) || rest.at(1, MARKS) && rest.at(2, &[Guess]);
            let previous = self.tokens.last().map_or(Stop, |token| token.word);
            let is_item = match first.figures() {
                1 | 2 if first.word != Number => false,
                1 | 2 if is_start => before_guess || self.ends_label(rest),
                // Within a line, only the next number in turn.
                1 | 2 if first.value == last_item + 1 => {
                    before_guess
                        && (last_item > 0 || rest.at(1, &[Stop, Bracket]))
                        && previous != Is
                        || previous == Stop && rest.at(1, &[Stop, Bracket])
                }
                _ => {
                    is_start
                        && first.text.len() == 1
                        && first.is(&[A, Unknown, Filler])
                        && self.ends_label(rest)
                }
            };
            let length = match first.word {
                Label if rest.at(number, &[Number]) && !counts => number + 1,
                Nth | NthLast if rest.at(1, &[Label]) => 2,
                _ if is_item => {
                    last_item = first.value;
                    self.tokens.pop_if(|token| token.text == "(");
                    1 + usize::from(rest.at(1, MARKS))
                }
                _ => 0,
            };
            is_start &= first.is(MARKS) || first.is(&[More]);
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
