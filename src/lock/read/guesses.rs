//! Finding the guesses in a line, however they are spaced.

use super::line::Line;
use super::word::Word::*;
use super::word::{MARKS, Run, Token};
use crate::lock::model::limits::MAX_WHEELS;

/// What guesses are made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbols {
    /// Three figures or more: a shorter number is more likely a label or a sum.
    Figures,
    /// Two figures or more.
    FewFigures,
    Letters,
}

/// Boxes copied from a page come one figure to a line. Gathers each such guess on its last line, and
/// tells for every line whether it was emptied.
pub(super) fn join_stacked(texts: &mut [(usize, String)]) -> Vec<bool> {
    let is_figure = |text: &(usize, String)| matches!(text.1.as_bytes(), [b'0'..=b'9']);
    let mut emptied = Vec::new();
    for run in texts.chunk_by_mut(|above, below| is_figure(above) && is_figure(below)) {
        let is_guess = (3..=MAX_WHEELS).contains(&run.len());
        for index in 1..run.len() {
            if is_guess {
                run[index].1 = std::mem::take(&mut run[index - 1].1) + " " + &run[index].1;
            }
            emptied.push(is_guess);
        }
        emptied.push(false);
    }
    emptied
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

    /// The single symbols, all parted alike, that `tokens` start with, and the tokens they take.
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
                if self.is_count(&tokens[index..])
                    || *usual.get_or_insert(gap.clone()) != gap && !ends_list
                {
                    break;
                }
            }
            guess += token.text;
            length = index + 1;
        }
        (guess, length)
    }

    /// Whether a figure counts what follows it, as the 1 does in "6 8 2 1 digit is right".
    fn is_count(&self, tokens: &[Token<'_>]) -> bool {
        let [figure, counted, rest @ ..] = tokens else { return false };
        // "Bulls: 1", and the Russian "right one digit".
        let has_own_count = rest.at(0, &[Colon])
            || counted.word == Right && rest.at(0, &[Number]) && rest[0].figures() == 0;
        counted.is(&[Digit, Of, Right, Placed, Misplaced, Bull, Cow])
            && self.between(figure, counted).len() < 2
            && !has_own_count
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
