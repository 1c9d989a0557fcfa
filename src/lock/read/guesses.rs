//! Finding the guesses in a line, however they are spaced, and clearing away the labels.

use super::line::Line;
use super::word::Word::*;
use super::word::{JUDGEMENTS, MARKS, Run, Token};

/// What guesses are made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbols {
    /// Three figures or more: a shorter number is more likely a label or a sum.
    Figures,
    /// Two figures or more.
    FewFigures,
    Letters,
}

impl Line<'_> {
    /// Makes one token of each guess, and drops what means nothing.
    pub(super) fn find_guesses(&mut self, symbols: Symbols) {
        let tokens = std::mem::take(&mut self.tokens);
        let has_small_letters = self.text.bytes().any(|byte| byte.is_ascii_lowercase());
        let mut rest = &tokens[..];
        while let [first, ..] = *rest {
            let (mut guess, mut length) = self.spaced(rest, symbols);
            if guess.len() < 3 {
                (guess, length) = (String::new(), 1);
                if is_unspaced(rest, symbols, has_small_letters) {
                    guess = first.text.to_ascii_uppercase();
                }
            }
            if !guess.is_empty() {
                let (value, text) = (self.guesses.len() as u32, self.excerpt(&rest[..length]));
                self.tokens.push(Token { word: Guess, value, text, ..first });
                self.guesses.push(guess);
            } else if first.word != Filler || first.capital().is_some_and(|letter| letter != b'I') {
                self.tokens.push(first);
            }
            rest = &rest[length..];
        }
        self.drop_labels();
    }

    /// The single symbols that `tokens` start with, all parted alike, and how many tokens they take.
    fn spaced(&self, tokens: &[Token<'_>], symbols: Symbols) -> (String, usize) {
        const LONGEST_GAP: usize = 8;
        let is_symbol = |token: &Token<'_>| match symbols {
            Symbols::Letters => token.capital().is_some(),
            _ => token.word == Number && token.figures() == 1,
        };
        let (mut guess, mut length, mut usual) = (String::new(), 0, None);
        for (index, token) in tokens.iter().enumerate() {
            if !is_symbol(token) {
                let is_gap = token.is(MARKS) || token.is(&[Filler, And, More, Less]);
                if length == 0 || !is_gap || index > length + LONGEST_GAP {
                    break;
                }
                continue;
            }
            if length > 0 {
                let mut gap = self.between(&tokens[length - 1], token).to_owned();
                // The space is all that sets off the label in "1. 6.8.2".
                if !matches!(gap.as_bytes(), b". " | b"- " | b") ") {
                    gap.retain(|character| character != ' ');
                }
                let ends_list = guess.len() > 1 && tokens[index - 1].word == And;
                // In "6 8 2 1 digit is right", the 1 is a count.
                let counts = tokens
                    .at(index + 1, &[Digit, Of, Right, Placed, Misplaced, Bull, Cow])
                    && self.between(token, &tokens[index + 1]).len() < 2
                    && !tokens.at(index + 2, &[Colon])
                    && !(tokens.at(index + 1, &[Right])
                        && tokens.at(index + 2, &[Number])
                        && tokens[index + 2].figures() == 0);
                if counts || *usual.get_or_insert(gap.clone()) != gap && !ends_list {
                    break;
                }
            }
            guess += token.text;
            length = index + 1;
        }
        (guess, length)
    }

    /// Drops "Hint 2", "first try", and the "3." or "c)" of a list.
    fn drop_labels(&mut self) {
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

fn is_unspaced(tokens: &[Token<'_>], symbols: Symbols, has_small_letters: bool) -> bool {
    let first = &tokens[0];
    match symbols {
        Symbols::Figures => first.word == Number && first.figures() > 2,
        Symbols::FewFigures => first.word == Number && first.figures() > 1,
        Symbols::Letters => {
            let all = |test: fn(&u8) -> bool| first.text.as_bytes().iter().all(test);
            let signs = [first.word == Unknown, tokens.at(1, &[Colon, Dash])];
            first.text.len() > 2
                && match all(u8::is_ascii_uppercase) {
                    true => has_small_letters && first.word != Not || signs.contains(&true),
                    false => all(u8::is_ascii_lowercase) && !signs.contains(&false),
                }
        }
    }
}
