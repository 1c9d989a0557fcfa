//! Finding the guesses in a line, however they are spaced.

use crate::lock::model::limits::MAX_WHEELS;
use crate::lock::read::words::Line;
use crate::lock::read::words::word::Word::*;
use crate::lock::read::words::word::{MARKS, Shade};
use crate::lock::read::words::{Run, Token};

/// What guesses are made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GuessStyle {
    /// Three figures or more: a shorter number is more likely a label or a sum.
    Figures,
    /// Two figures or more.
    FewFigures,
    Colours,
    Letters,
}

/// Boxes copied from a page come one figure to a line. Gathers each such guess on its last line, and
/// tells for every line whether it was emptied.
pub fn join_stacked(texts: &mut [(usize, String)]) -> Vec<bool> {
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
    pub fn find_guesses(&mut self, style: GuessStyle) {
        let tokens = std::mem::take(&mut self.tokens);
        let has_small_letters = self.text.bytes().any(|byte| byte.is_ascii_lowercase());
        let (mut rest, mut lead) = (&tokens[..], Shade::Plain);
        while let [first, ..] = *rest {
            let first = Token { lead, ..first };
            let (mut guess, mut length) = self.spaced(rest, style);
            if guess.chars().count() < 3 {
                (guess, length) = (String::new(), 1);
                if is_unspaced(rest, style, has_small_letters) {
                    guess = first.text.to_ascii_uppercase();
                }
            }
            lead = Shade::Plain;
            if !guess.is_empty() {
                let (value, text) = (self.guesses.len() as u32, self.excerpt(&rest[..length]));
                self.tokens.push(Token { word: Guess, value, text, ..first });
                self.guesses.push(guess);
            } else if first.word != Filler || first.capital().is_some_and(|letter| letter != b'I') {
                self.tokens.push(first);
            } else {
                let is_weaker = first.shade == Shade::Plain
                    || first.lead == Shade::That && first.shade == Shade::The;
                lead = if is_weaker { first.lead } else { first.shade };
            }
            rest = &rest[length..];
        }
        self.drop_labels();
    }

    /// The single symbols, all parted alike, that `tokens` start with, and the tokens they take.
    fn spaced(&self, tokens: &[Token<'_>], style: GuessStyle) -> (String, usize) {
        const LONGEST_GAP: usize = 8;
        let is_symbol = |token: &Token<'_>| match style {
            GuessStyle::Letters => token.capital().is_some(),
            GuessStyle::Colours => token.colour().is_some(),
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
                // A wider gap than the next sets off a row's number.
                let next_gap = tokens.get(index + 1).map(|next| self.between(token, next));
                if length == 1
                    && next_gap == Some(" ")
                    && gap != " "
                    && gap.trim().is_empty()
                    && is_symbol(&tokens[index + 1])
                {
                    break;
                }
                // The space is all that sets off the label in "1. 6.8.2".
                if !matches!(gap.as_bytes(), b". " | b"- " | b") ") {
                    gap.retain(|character| character != ' ');
                }
                let ends_list = guess.len() > 1 && tokens[index - 1].word == And;
                if token.figures() > 0 && self.is_count(&tokens[index..])
                    || *usual.get_or_insert(gap.clone()) != gap && !ends_list
                {
                    break;
                }
            }
            guess.extend(token.colour().or(token.text.chars().next()));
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

fn is_unspaced(tokens: &[Token<'_>], style: GuessStyle, has_small_letters: bool) -> bool {
    let first = &tokens[0];
    match style {
        GuessStyle::Figures => first.word == Number && first.figures() > 2,
        GuessStyle::FewFigures => first.word == Number && first.figures() > 1,
        GuessStyle::Colours => false,
        GuessStyle::Letters => {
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
