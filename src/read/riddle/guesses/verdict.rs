//! What a riddle says of a guess: "one bull", "two digits are right, but only one is in place".
//!
//! `verdicts.txt` boils its words down to amounts and roles. Unknown words are passed over. A known
//! word that finds no part in this may turn the sense, and fails the verdict.

use std::sync::LazyLock;

use super::tally::Tally;
use crate::lock::{Clue, Code, Lock};
use crate::read::riddle::reading::Senses;
use crate::read::riddle::words::*;

static VERDICTS: LazyLock<Table> = LazyLock::new(|| Table::new(include_str!("verdicts.txt")));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Bulls and cows.
    Full(u32, u32),
    /// The same, in a riddle that counts the misplaced without calling them right.
    Terse(u32, u32),
    /// Bulls, where the riddle says that cows are not told.
    Open(u32),
    /// "One is in place": are the others wrong, or untold?
    InPlace(u32),
    /// "Two are right": where?
    Unplaced(u32),
    /// "Two right, one misplaced": is the one among the two?
    RightAndMisplaced(u32, u32),
    /// "2 1": counts of what?
    Bare(u32, u32),
    /// "The same as above".
    Ditto,
}

/// A verdict, and how it was put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Said {
    pub verdict: Verdict,
    /// How many words were passed over.
    pub unknown: usize,
    /// Whether it says that it is for several guesses.
    pub is_shared: bool,
}

impl From<Verdict> for Said {
    fn from(verdict: Verdict) -> Self {
        Self { verdict, unknown: 0, is_shared: false }
    }
}

/// Rewrites the tokens by each row of the table in turn. A word that a row keeps has its old token.
pub fn boiled_down<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut tokens = tokens.to_vec();
    for row in &VERDICTS.rows {
        let mut at = 0;
        while at < tokens.len() {
            let Some(end) = row.end(&tokens, at) else {
                at += 1;
                continue;
            };
            let old = &tokens[at..end];
            let token = |word| old.find(&[word]).map_or(Token::implied(word, 1), |it| old[it]);
            let new: Vec<_> = row.meaning.split(' ').filter_map(Word::named).map(token).collect();
            let length = new.len();
            tokens.splice(at..end, new);
            at += length;
        }
    }
    tokens
}

/// `columns` are the roles of counts that come without words.
pub fn read(tokens: &[Token<'_>], wheels: usize, columns: &[Word]) -> Option<Said> {
    let wheels = wheels as u32;
    if !tokens.has(JUDGEMENTS) && !tokens.has(&[No, Ditto, Word::Code]) {
        return bare(tokens, wheels, columns).map(Said::from);
    }
    let words = boiled_down(tokens);
    let unknown = words.iter().filter(|it| it.is(&[Unknown, Blank])).count();
    let is_shared = words.has(&[Shared]);
    let words = words.without(&[Unknown, Shared]);
    let core = words.without(&[Pause, And, Only]);
    let verdict = if let [Token { word: Ditto, .. }] = core[..] {
        Verdict::Ditto
    } else if let [Token { word: No, .. }] = core[..] {
        // In "none of them glows", the unknown word is all that is said.
        (unknown == 0).then_some(Verdict::Full(0, 0))?
    } else if !core.is_empty() && core.without(&[Bull, Cow, Blank]).is_empty() {
        pegs(&core, wheels)?
    } else {
        let is_part = words.has(&[Only, But, Both, All]);
        match Tally::of(&words.without(&[Untold]), wheels)?.verdict(is_part, wheels)? {
            verdict if !words.has(&[Untold]) => verdict,
            Verdict::InPlace(bulls) => Verdict::Open(bulls),
            _ => return None,
        }
    };
    Some(Said { verdict, unknown, is_shared })
}

/// Counts with no words that are known: "0", "(1, 2)", "N=1 P=0".
fn bare(tokens: &[Token<'_>], wheels: u32, columns: &[Word]) -> Option<Verdict> {
    let mut counts = tokens.without(MARKS).without(&[Filler, Sign, Is]);
    if counts.without(&[Unknown, A]).len() == 2 {
        counts = counts.without(&[Unknown, A]);
    }
    let is_count = |it: &Token<'_>| it.figures() == 1 && it.is(AMOUNTS) && it.value <= wheels;
    if !counts.iter().all(is_count) || counts.iter().skip(1).any(Token::starts_line) {
        return None;
    }
    match counts[..] {
        [_, ..] if counts.len() == columns.len() => {
            let worded =
                |(&count, &role)| [count, Token::implied(role, 0), Token::implied(Pause, 0)];
            let words: Vec<_> = counts.iter().zip(columns).flat_map(worded).collect();
            Tally::of(&words, wheels)?.verdict(false, wheels)
        }
        _ if !columns.is_empty() => None,
        [only] if only.value == 0 && only.shade != Shade::Run => Some(Verdict::Full(0, 0)),
        [first, second] if first.shade != Shade::Run => {
            Some(Verdict::Bare(first.value, second.value))
        }
        _ => None,
    }
}

/// A mark for each symbol: "⚫⚪", "pico pico".
fn pegs(pegs: &[Token<'_>], wheels: u32) -> Option<Verdict> {
    let count = |word| pegs.iter().filter(|it| it.word == word).count() as u32;
    // In a full row of pegs, the hollow ones may stand for nothing at all.
    let is_clear =
        (pegs.len() as u32) < wheels || pegs[0].text.is_ascii() || pegs[0].shade == Shade::Own;
    is_clear.then_some(Verdict::Full(count(Bull), count(Cow)))
}

impl Verdict {
    /// Whether no further words are needed to make a clue of it.
    pub fn is_whole(self) -> bool {
        !matches!(self, Self::InPlace(_) | Self::Unplaced(_) | Self::Bare(..))
    }

    /// Its clue. What it leaves open is settled by `all` the riddle's verdicts if they can, and
    /// otherwise by the `senses`.
    pub fn clue(self, lock: &Lock, guess: Code, all: &[Self], senses: &Senses) -> Option<Clue> {
        use Verdict::*;
        let wheels = lock.wheels() as u32;
        let any = |test: fn(&Self) -> bool| all.iter().any(test);
        // "One right, two misplaced" can only use "right" for "in place".
        let right_is_placed =
            any(|it| matches!(it, RightAndMisplaced(right, cows) if right < cows));
        let is_terse = any(|it| matches!(it, Terse(..)));
        let tells_cows = any(|it| matches!(it, Full(_, 1..) | RightAndMisplaced(..)));
        let counts_places = || {
            any(|it| matches!(it, Unplaced(_)))
                && !any(|it| !matches!(it, Unplaced(_) | Full(0, 0)))
                && senses.takes("right_as_placed")
        };
        let (bulls, cows) = match self {
            Full(0, 0) if counts_places() => (0, None),
            Full(bulls, cows) | Terse(bulls, cows) => (bulls, Some(cows)),
            InPlace(bulls @ 1..) if is_terse => (bulls, Some(0)),
            InPlace(bulls @ 1..) if tells_cows && bulls + 1 < wheels => {
                (bulls, senses.takes("no_cows").then_some(0))
            }
            InPlace(bulls) | Open(bulls) => (bulls, None),
            Unplaced(bulls) if right_is_placed => (bulls, Some(0)),
            Unplaced(bulls) if counts_places() => (bulls, None),
            Unplaced(bulls) if senses.takes("right_as_placed") => (bulls, Some(0)),
            Unplaced(right) => return anywhere(lock, &guess, right),
            RightAndMisplaced(bulls, cows)
                if right_is_placed || bulls + cows <= wheels && senses.takes("right_as_placed") =>
            {
                (bulls, Some(cows))
            }
            RightAndMisplaced(right, cows) => (right - cows, Some(cows)),
            Bare(first, second) => {
                let (bulls, other) =
                    if senses.takes("bulls_last") { (second, first) } else { (first, second) };
                (bulls, Some(if senses.takes("total") { other.checked_sub(bulls)? } else { other }))
            }
            Ditto => return None,
        };
        Some(Clue::Guess { guess, bulls: bulls as u8, cows: cows.map(|cows| cows as u8) })
    }
}

/// That `right` of the guess's different digits are somewhere in the code.
fn anywhere(lock: &Lock, guess: &Code, right: u32) -> Option<Clue> {
    (lock.alphabet().is_numeric() && guess.used().len() == guess.len()).then_some(())?;
    let is_present =
        |digit| Vec::from_iter(('A'..).take(guess.len()).map(|it| format!("{it} = {digit}")));
    let each = Vec::from_iter(lock.spell(guess).chars().map(|it| is_present(it).join(" or ")));
    let formula = format!("count({}) = {right}", each.join(", ")).parse().ok()?;
    Some(Clue::Formula { formula }).filter(|_| right as usize <= guess.len())
}
