//! Sorting a riddle's sentences into rules, guesses, verdicts and talk.

use super::pairing::{self, Half};
use crate::common::text::{ReadError, quoted};
use crate::lock::model::limits::MAX_CLUES;
use crate::lock::read::grammar::rule::{self, Reader};
use crate::lock::read::grammar::{Sense, verdict};
use crate::lock::read::judge::{self, LEAD_INS};
use crate::lock::read::note::{Note, RULE_FORMS, Standing, culprit};
use crate::lock::read::words::word::Word::*;
use crate::lock::read::words::word::{AMOUNTS, JUDGEMENTS, MARKS, Shade, TALK};
use crate::lock::read::words::{Line, Run, Token};
use crate::lock::{Clue, Error, Lock};

pub struct Sorting<'a> {
    lock: &'a Lock,
    sense: Sense,
    reader: Reader<'a>,
    /// Each with its line.
    rules: Vec<(usize, Clue)>,
    halves: Vec<Half<'a>>,
    /// The last line that held words of a verdict, and whether it held a guess too.
    last_verdict: (usize, bool),
    is_open: bool,
    pub notes: Vec<Note>,
    /// Whether a line says that the code may start with 0.
    pub allows_zero: bool,
}

impl<'a> Sorting<'a> {
    pub fn new(lock: &'a Lock, sense: Sense) -> Self {
        let (rules, halves, last_verdict, is_open, notes, allows_zero) = Default::default();
        let reader = Reader::new(lock, sense);
        Self { lock, sense, reader, rules, halves, last_verdict, is_open, notes, allows_zero }
    }

    pub fn add_rule(
        &mut self,
        line: &Line<'_>,
        clue: Result<Clue, Error>,
    ) -> Result<(), ReadError> {
        match clue.and_then(|clue| clue.check(self.lock).map(|()| clue)) {
            Ok(clue) => self.rules.push((line.number, clue)),
            Err(cause) => {
                self.notes.push(Note::unread(line, format!("{}: {cause}", quoted(line.text))))
            }
        }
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
        self.reader = Reader::new(self.lock, self.sense);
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
        if sentence.has(&[Guess]) && !self.is_mention(line, sentence) {
            if self.is_in_passing(line, sentence) {
                self.note(line, sentence, Standing::Doubted, "no verdict goes with its number");
                return Ok(false);
            }
            if let Some((guesses, said)) = self.shared(sentence) {
                for guess in guesses.iter().filter(|token| token.word == Guess) {
                    self.push(line, &[*guess], Some(&line.guesses[guess.value as usize]));
                    self.push(line, said, None);
                }
                return self.check_count(line).map(|()| true);
            }
            // "What is the code, if 682 has none?" does not ask about 682.
            let asks_first =
                sentence.at(0, &[Chat]) && sentence.before(sentence.len(), &[Question]);
            let sentence = &sentence[..sentence.len() - usize::from(asks_first)];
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
        if self.is_of_verdict(line, sentence) {
            self.add_verdict(line, sentence);
            return Ok(true);
        }
        let rule = judge::judge(sentence, line, self.lock.wheels(), is_suspect);
        rule.standing
            .into_iter()
            .for_each(|standing| self.note(line, sentence, standing, rule.why));
        Ok(false)
    }

    /// The list of guesses and their one verdict, in "682 and 614 each have one cow".
    fn shared<'t>(&self, sentence: &'t [Token<'a>]) -> Option<(&'t [Token<'a>], &'t [Token<'a>])> {
        let (before, rest) = sentence.split_at(sentence.find(&[Guess])?);
        let (list, after) = rest.split_at(rest.iter().rposition(|it| it.word == Guess)? + 1);
        let is_idle = |words: &[Token<'_>]| {
            words.without(LEAD_INS).without(MARKS).without(&[Both]).is_empty()
        };
        let said =
            if is_idle(before) { pairing::said_of_each(after).unwrap_or(after) } else { before };
        let is_list = list.has(&[And, Pause]) && list.without(&[Guess, And, Pause]).is_empty();
        (is_list && (is_idle(before) || is_idle(after)) && is_whole(self.lock, said))
            .then_some((list, said))
    }

    fn note(&mut self, line: &Line<'_>, words: &[Token<'_>], standing: Standing, why: &str) {
        let cause = culprit(words).filter(|_| !words.has_shade(Shade::Lie));
        let part = line.sentence(words);
        let note = Note { part: part.to_owned(), ..Note::unread(line, String::new()) };
        self.notes
            .push(note.about(part, cause.as_deref().unwrap_or(why), RULE_FORMS).with(standing));
    }

    /// Whether a sentence without a guess is a verdict, or a piece of one.
    fn is_of_verdict(&self, line: &Line<'_>, sentence: &[Token<'_>]) -> bool {
        let asks = sentence.at(0, &[Chat]) && sentence.has(&[Question]);
        if verdict::agrees_as_key(sentence).is_some() || sentence.has(&[Opinion]) || asks {
            return false;
        }
        // Strange words count only where a verdict is awaited.
        let is_awaited = !line.guesses.is_empty()
            || self.halves.len() % 2 == 1
            || self.last_verdict.0 + 1 == line.number && sentence.at(0, &[And, But]);
        let is_begun = self.halves.last().is_some_and(|half| half.line == line.number);
        let is_stray = sentence.has(&[Unknown])
            && (sentence.has(TALK) || !is_awaited && !sentence.has(&[Digit]));
        let is_plain = !sentence.has(&[Unknown, Guess, Chat, Question, Stated])
            && !sentence.has_pair(&[Right], &[Answer]);
        // "Bulls", above the first guess.
        let is_name = self.halves.is_empty()
            && !is_awaited
            && !sentence.has(AMOUNTS)
            && sentence.has(&[Bull, Cow]);
        let counts = sentence.has(AMOUNTS)
            && sentence
                .iter()
                .all(|it| it.word != Number || it.value as usize <= self.lock.wheels());
        // "Two numbers are", and the rest on the next line.
        let runs_on = sentence.at(0, &[Number, All, No])
            && sentence.has(&[Digit, Letter])
            && sentence.without(LEAD_INS).len() == 1;
        pairing::said_of_each(sentence).is_some_and(|words| is_whole(self.lock, words))
            || is_plain && !is_name && (judges(sentence) || runs_on)
            || !is_stray
                && !is_name
                && (is_whole(self.lock, sentence)
                    || is_awaited
                        && sentence.has(&[Unknown])
                        && judges(sentence)
                        && (counts || is_begun && !sentence.has(AMOUNTS)))
    }

    fn add_rules(&mut self, line: &Line<'_>, words: &[Token<'_>]) -> Result<bool, ReadError> {
        let Some(rules) = rule::read(&self.reader, words) else { return Ok(false) };
        let is_open = self.reader.is_open.take();
        if is_open || rules.is_assumed && !rules.clues.is_empty() {
            self.note(
                line,
                words,
                Standing::Assumed,
                "it can be taken in two ways; say \"exactly\", \"at least\" or \"from … to\"",
            );
        }
        self.is_open |= is_open;
        self.allows_zero |= rules.allows_zero;
        rules.clues.into_iter().try_for_each(|clue| self.add_rule(line, Ok(clue))).map(|()| true)
    }

    /// "I use Prolog 9.0.4", but not "614 warm" or "I tried 614".
    fn is_in_passing(&self, line: &Line<'_>, sentence: &[Token<'_>]) -> bool {
        let fits = line.guesses.iter().any(|guess| guess.chars().count() == self.lock.wheels());
        let leads = line.tokens.without(MARKS).at(0, &[Guess]) && !line.tokens.has(TALK);
        let is_weighed = fits && sentence.has(&[Not, More, Less]) || sentence.has(&[Label]);
        (!fits || line.tokens.has(&[Unknown, Chat]) && !leads)
            && !is_weighed
            && !(line.tokens.has(JUDGEMENTS)
                && (line.tokens.has(AMOUNTS) || sentence.has(JUDGEMENTS)))
            && !line.tokens.has(&[No])
            && !(self.halves.is_empty() && self.rules.is_empty())
    }

    /// Whether a sentence's long numbers are no guesses: "Puzzle 214", "Is it 042?".
    fn is_mention(&self, line: &Line<'_>, sentence: &[Token<'_>]) -> bool {
        let fits = |token: &Token<'_>| {
            token.word == Guess
                && line.guesses[token.value as usize].chars().count() == self.lock.wheels()
        };
        let at = sentence.find(&[Guess]).unwrap_or(0);
        let is_example = sentence[..at].has_shade(Shade::Example) || sentence.has(&[Opinion]);
        if is_example && !sentence[at..].has(JUDGEMENTS) {
            return true;
        } else if sentence.has(AMOUNTS) && sentence.has(JUDGEMENTS) {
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
        // "682 - nice try! One is right".
        let leads = at == 0 && line.tokens.at(0, &[Guess]) && line.tokens.has(JUDGEMENTS);
        !after.has(&[No, Miss, Bull, Cow, Ditto])
            && !leads
            && (is_named || is_last && sentence.has(TALK) || is_answer)
    }

    fn add_beside_guess(
        &mut self,
        line: &'a Line<'a>,
        words: &[Token<'a>],
        is_first: bool,
    ) -> Result<(), ReadError> {
        let is_idle = words.without(LEAD_INS).without(MARKS).without(TALK).is_empty();
        if is_idle && (is_first || !words.has_pair(&[In], &[Code]))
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
        } else if judge::is_telling(words) {
            self.note(line, words, Standing::Unread, "it looks like a clue, but is not understood");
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
                last.span.1 = line.number;
                return;
            }
        }
        self.push(line, words, None);
    }

    fn push(&mut self, line: &'a Line<'a>, words: &[Token<'a>], guess: Option<&'a str>) {
        let text = if line.guesses.len() != 1 { line.excerpt(words) } else { line.text };
        self.halves.push(Half {
            line: line.number,
            span: (line.first, line.number),
            place: self.rules.len(),
            text,
            guess,
            words: words.to_vec(),
        });
    }

    /// All the clues in the order of the text, the notes, and whether the sense made a difference.
    pub fn finish(mut self) -> (Vec<(usize, Clue)>, Vec<Note>, bool) {
        let paired = pairing::clues(self.lock, &self.halves, self.sense);
        for (index, (place, line, clue)) in paired.clues.into_iter().enumerate() {
            self.rules.insert(place + index, (line, clue));
        }
        self.notes.extend(paired.notes);
        (self.rules, self.notes, self.is_open || paired.is_open)
    }
}

/// "Guess the right number" and "only one combination is right" judge no guess.
fn judges(sentence: &[Token<'_>]) -> bool {
    sentence.has(JUDGEMENTS)
        && (sentence.has(AMOUNTS) || !sentence.has(&[Label, Code, Answer]))
        && !sentence.has_pair(&[Number], &[Code])
}

fn is_whole(lock: &Lock, words: &[Token<'_>]) -> bool {
    !matches!(verdict::read(words, lock.wheels()), None | Some(verdict::Verdict::Unplaced(_)))
}

/// Without the marks and arrows that lead into it.
fn trimmed<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let is_mark = |token: &&Token<'_>| token.is(MARKS) || matches!(token.text, ">" | "<" | "=");
    let start = tokens.iter().take_while(is_mark).count();
    // "(A + B) × 2" keeps its bracket.
    let rest = &tokens[start..];
    let is_term = rest
        .find(&[Bracket])
        .is_some_and(|at| rest.at(at + 1, &[Plus, Times, Divide, Power, Is, Square]));
    &tokens[start - usize::from(is_term && start > 0 && tokens[start - 1].text == "(")..]
}
