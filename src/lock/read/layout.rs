//! Sorting a riddle's sentences into rules, guesses, verdicts and talk.

use super::line::Line;
use super::pairing::{self, Half};
use super::refusal::{at_fault, no_clue};
use super::verdict::{self, Verdict};
use super::word::Word::{self, *};
use super::word::{AMOUNTS, JUDGEMENTS, MARKS, Run, TALK, Token};
use super::{doubt, rule};
use crate::common::text::ReadError;
use crate::lock::model::limits::MAX_CLUES;
use crate::lock::{Clue, Error, Lock};

/// Words that can stand beside a guess without judging it.
const LEAD_INS: &[Word] =
    &[Label, Code, Digit, Lock, Stated, In, Of, To, Is, Has, And, But, A, Filler];

/// What becomes of a sentence that is not understood, and is only faintly like a clue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Doubts {
    Refused,
    PassedOver,
}

pub(super) struct Layout<'a> {
    lock: &'a Lock,
    doubts: Doubts,
    rules: Vec<Clue>,
    halves: Vec<Half<'a>>,
    /// The last line that held words of a verdict, and whether it held a guess too.
    last_verdict: (usize, bool),
}

impl<'a> Layout<'a> {
    pub fn new(lock: &'a Lock, doubts: Doubts) -> Self {
        Self { lock, doubts, rules: Vec::new(), halves: Vec::new(), last_verdict: (0, false) }
    }

    pub fn add_rule(&mut self, line: &Line<'_>, clue: Clue) -> Result<(), ReadError> {
        clue.check(self.lock).map_err(|cause| at_fault(line.number, line.text, &cause))?;
        self.rules.push(clue);
        self.check_count(line)
    }

    fn check_count(&self, line: &Line<'_>) -> Result<(), ReadError> {
        if self.rules.len() + self.halves.len() / 2 > MAX_CLUES {
            return Err(ReadError::at(line.number, Error::TooManyClues(MAX_CLUES + 1)));
        }
        Ok(())
    }

    /// Tells whether the line gave anything. One that is `among_clues` is less likely to be talk.
    pub fn add_line(&mut self, line: &'a Line<'a>, among_clues: bool) -> Result<bool, ReadError> {
        let (start, mut is_used) = (self.halves.len(), false);
        for sentence in line.tokens.split_inclusive(|token| token.is(&[Stop, Question])) {
            let is_suspect = among_clues || line.is_listed || self.halves.len() > start;
            is_used |= self.add_sentence(line, trimmed(sentence), is_suspect)?;
            self.check_count(line)?;
        }
        // "One digit of 682 is right…"
        if let [before, guess, after] = &mut self.halves[start..]
            && guess.guess.is_some()
            && before.guess.or(after.guess).is_none()
        {
            before.words.append(&mut after.words);
            self.halves.pop();
        }
        Ok(is_used)
    }

    fn add_sentence(
        &mut self,
        line: &'a Line<'a>,
        sentence: &[Token<'a>],
        is_suspect: bool,
    ) -> Result<bool, ReadError> {
        if self.add_rules(line, sentence)? {
            return Ok(true);
        }
        if self.doubts == Doubts::PassedOver
            && !(line.is_listed && line.tokens.at(0, &[Label]) && line.guesses.is_empty())
            && !is_whole(self.lock, sentence)
            && doubt::is_faint(sentence, line, self.lock.wheels())
            && !rule::hides_in(self.lock, sentence)
        {
            return Ok(false);
        }
        if sentence.has(&[Guess]) && !self.is_mention(line, sentence) {
            let mut rest = sentence;
            loop {
                let end = rest.find(&[Guess]).unwrap_or(rest.len());
                self.add_beside_guess(line, trimmed(&rest[..end]), rest.len() == sentence.len())?;
                let Some(guess) = rest.get(end) else { return Ok(true) };
                self.push(line, &rest[end..=end], Some(&line.guesses[guess.value as usize]));
                self.check_count(line)?;
                rest = &rest[end + 1..];
            }
        }
        match doubt::agrees_as_key(sentence) {
            Some(true) => Ok(false),
            None if self.is_of_verdict(sentence) => {
                self.add_verdict(line, sentence);
                Ok(true)
            }
            None if self.is_talk(line, sentence, is_suspect) => Ok(false),
            _ => Err(no_clue(line, sentence)),
        }
    }

    /// Whether a sentence without a guess is a verdict, or a piece of one.
    fn is_of_verdict(&self, sentence: &[Token<'_>]) -> bool {
        let is_plain = !sentence.has(&[Unknown, Guess, Chat, Question, Stated])
            && !sentence.windows(2).any(|pair| pair.opens(&[Right, Answer]));
        // "Two numbers are", and the rest on the next line.
        let runs_on = sentence.at(0, &[Number])
            && sentence.has(&[Digit, Letter])
            && sentence.without(LEAD_INS).len() == 1;
        is_plain && (judges(sentence) || runs_on) || is_whole(self.lock, sentence)
    }

    /// Whether a sentence that gives no clue may be passed over.
    fn is_talk(&self, line: &Line<'_>, sentence: &[Token<'_>], is_suspect: bool) -> bool {
        let is_chatty = sentence.has(TALK);
        // A title may well speak of "the right three digits".
        let mut words = sentence.to_vec();
        for index in 1..words.len() {
            let is_size = words[index - 1..].opens(&[Number, Digit])
                && words[index - 1].value as usize == self.lock.wheels();
            if is_size && (is_chatty || !sentence.has(JUDGEMENTS)) {
                (words[index - 1].word, words[index].word) = (Stated, Stated);
            }
        }
        let is_empty = sentence.without(LEAD_INS).without(MARKS).is_empty();
        let is_numbered_clue =
            line.is_listed && line.tokens.at(0, &[Label]) && sentence.has(&[Unknown]);
        let is_story = line.guesses.len() > 1
            && (!line.is_listed || sentence.has(&[Label]))
            && doubt::is_story(sentence);
        !doubt::is_telling(&words)
            && !is_numbered_clue
            && (!is_suspect || is_chatty || is_empty || is_story)
    }

    fn add_rules(&mut self, line: &Line<'_>, words: &[Token<'_>]) -> Result<bool, ReadError> {
        let Some(clues) = rule::read(self.lock, words) else { return Ok(false) };
        clues.into_iter().try_for_each(|clue| self.add_rule(line, clue)).map(|()| true)
    }

    /// Whether a sentence's long numbers are no guesses: "Puzzle 214", "Is it 042?".
    fn is_mention(&self, line: &Line<'_>, sentence: &[Token<'_>]) -> bool {
        let fits = |token: &Token<'_>| {
            token.word == Guess
                && line.guesses[token.value as usize].chars().count() == self.lock.wheels()
        };
        if sentence.has(AMOUNTS) && sentence.has(JUDGEMENTS) {
            return false;
        }
        let Some(at) = sentence.iter().position(fits) else {
            let leads = sentence.at(0, &[Guess, Label])
                && (line.tokens.without(MARKS).at(0, &[Guess, Label]) || line.guesses.len() > 1);
            return sentence.has(TALK) || !leads && !line.is_listed;
        };
        let after = &sentence[at + 1..];
        // "Puzzle 1,184".
        let name = if sentence[..at].last().is_some_and(|mark| mark.text == ",")
            && sentence.at(at.wrapping_sub(2), &[Number])
        {
            3
        } else {
            1
        };
        let is_named = sentence.at(at.wrapping_sub(name), TALK) || after.at(0, &[Chat]);
        let is_last = after.without(MARKS).without(TALK).is_empty();
        let is_answer = sentence.without(MARKS).reads(&[Code, Is, Guess]);
        !after.has(&[No, Miss, Bull, Cow, Ditto])
            && (is_named || is_last && sentence.has(TALK) || is_answer)
    }

    fn add_beside_guess(
        &mut self,
        line: &'a Line<'a>,
        words: &[Token<'a>],
        is_first: bool,
    ) -> Result<(), ReadError> {
        if words.without(LEAD_INS).without(MARKS).without(TALK).is_empty()
            || self.add_rules(line, words)?
        {
            return Ok(());
        }
        let (counts, judges) = (words.has(AMOUNTS), words.has(JUDGEMENTS));
        let qualifies = counts || judges || words.has(&[Not, Hedge, AtLeast, AtMost, May]);
        // "I tried 682 on her safe. One digit…"
        let tells_where = words.has(&[Lock]) && !qualifies;
        if !is_first && !tells_where || counts && judges || qualifies && !words.has(TALK) {
            self.add_verdict(line, words);
        } else if doubt::is_telling(words) {
            return Err(no_clue(line, words));
        }
        Ok(())
    }

    /// Starts a verdict, or goes on with one that a full stop or the end of a line broke.
    fn add_verdict(&mut self, line: &'a Line<'a>, words: &[Token<'a>]) {
        let has_guess = !line.guesses.is_empty();
        let (last_line, had_guess) =
            std::mem::replace(&mut self.last_verdict, (line.number, has_guess));
        let is_whole = |words: &[Token<'_>]| is_whole(self.lock, words);
        if let Some(last) = self.halves.last_mut().filter(|last| last.guess.is_none()) {
            // "Bulls: 1" above "Cows: 2".
            let is_listed =
                !has_guess && !had_guess && (words.has(&[Bull, Cow]) || !words.at(0, AMOUNTS));
            let goes_on = is_listed || !words.has(AMOUNTS) || words.at(0, &[And, But]);
            let is_broken =
                || !is_whole(&last.words) || goes_on && is_whole(&[&last.words, words].concat());
            if last_line == line.number || last_line + 1 == line.number && is_broken() {
                last.words.extend_from_slice(words);
                return;
            }
        }
        self.push(line, words, None);
    }

    fn push(&mut self, line: &'a Line<'a>, words: &[Token<'a>], guess: Option<&'a str>) {
        let text = if line.guesses.len() > 1 { line.excerpt(words) } else { line.text };
        self.halves.push(Half {
            line: line.number,
            place: self.rules.len(),
            text,
            guess,
            words: words.to_vec(),
        });
    }

    /// All the clues, in the order of the text.
    pub fn clues(mut self) -> Result<Vec<Clue>, ReadError> {
        for (index, (place, clue)) in
            pairing::clues(self.lock, &self.halves)?.into_iter().enumerate()
        {
            self.rules.insert(place + index, clue);
        }
        Ok(self.rules)
    }
}

/// "Guess the right number" and "only one combination is right" judge no guess.
fn judges(sentence: &[Token<'_>]) -> bool {
    sentence.has(JUDGEMENTS)
        && (sentence.has(AMOUNTS) || !sentence.has(&[Label, Code, Answer]))
        && !sentence.windows(2).any(|pair| pair.opens(&[Number, Code]))
}

fn is_whole(lock: &Lock, words: &[Token<'_>]) -> bool {
    !matches!(verdict::read(words, lock.wheels()), None | Some(Verdict::Unplaced(_)))
}

/// Without the marks and arrows that lead into it.
fn trimmed<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let is_mark = |token: &&Token<'_>| token.is(MARKS) || matches!(token.text, ">" | "<" | "=");
    &tokens[tokens.iter().take_while(is_mark).count()..]
}
