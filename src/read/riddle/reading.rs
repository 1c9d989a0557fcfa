//! An outline, with each doubt settled one way: what each piece gives, and the puzzle of them all.

use std::cell::RefCell;

use super::Read;
use super::cause::Cause;
use super::guesses::verdict::{Said, Verdict};
use super::outline::{Content, Outline, Piece};
use super::post::Post;
use super::prose::Standing;
use super::statements::Context;
use super::words::*;
use crate::common::text::ReadError;
use crate::lock::model::limits::MAX_CLUES;
use crate::lock::{Clue, Comparison, Error, Puzzle};

/// Which meaning to take of words that people use in two ways. Each such doubt has a name.
#[derive(Clone, Default)]
pub struct Senses {
    /// The doubts that are settled the less usual way.
    pub unusual: Vec<&'static str>,
    /// The doubts that have come up so far, each as often as it did.
    pub met: RefCell<Vec<&'static str>>,
}

impl Senses {
    /// Whether to take the less usual meaning.
    pub fn takes(&self, doubt: &'static str) -> bool {
        self.met.borrow_mut().push(doubt);
        self.unusual.contains(&doubt)
    }
}

/// What a piece comes to.
#[derive(Clone, PartialEq, Eq)]
pub enum Outcome {
    /// It gave clues, or told what the lock is.
    Sure,
    /// It gave its clues in one of two usual meanings.
    Open,
    /// Its clues rest on an assumption. Unless one code then fits, it is unread for this cause.
    Assumed(Cause),
    /// It gave none, for this cause.
    Left(Standing, Cause),
}

#[derive(Clone)]
pub struct Given {
    pub outcome: Outcome,
    pub clues: Vec<Clue>,
}

pub struct Reading<'r> {
    pub outline: &'r Outline<'r>,
    /// For each piece.
    pub given: Vec<Given>,
    pub senses: Senses,
    pub puzzle: Puzzle,
    /// How many codes fit.
    pub count: u64,
}

impl<'r> Reading<'r> {
    pub fn new(post: &Post<'_>, outline: &'r Outline<'r>, senses: Senses) -> Read<Self> {
        let context = Context { lock: &outline.survey.lock, senses, topic: RefCell::default() };
        let mut reader = Reader { outline, context, above: None };
        let (mut given, mut count) = (Vec::new(), 0);
        let empty = |outcome| Given { outcome, clues: Vec::new() };
        for (at, piece) in outline.pieces.iter().enumerate() {
            given.push(reader.read(at, piece).unwrap_or_else(empty));
            count += given[at].clues.len();
            if count > MAX_CLUES {
                return Err(ReadError::at(post.line_at(piece.origin), Error::TooManyClues(count)));
            }
        }
        let plain = Self::of(outline, given, reader.context.senses)?;
        Ok(plain.without_leading_zero().unwrap_or(plain))
    }

    pub fn of(outline: &'r Outline<'r>, given: Vec<Given>, senses: Senses) -> Read<Self> {
        let clues = given.iter().flat_map(|it| it.clues.clone()).collect();
        let puzzle = Puzzle::new(outline.survey.lock.clone(), clues).map_err(ReadError::new)?;
        Ok(Self { outline, given, senses, count: puzzle.count_fitting(), puzzle })
    }

    pub fn has_left(&self, standing: Standing) -> bool {
        self.given.iter().any(|it| matches!(it.outcome, Outcome::Left(own, _) if own == standing))
    }

    /// A number does not start with 0. That is a clue if it rules out some codes, and not all.
    fn without_leading_zero(&self) -> Option<Self> {
        let (at, mut given) = (self.outline.survey.number?, self.given.clone());
        let weights = (0..self.puzzle.lock().wheels()).map(|wheel| (wheel == 0).into()).collect();
        given[at].clues.push(Clue::Linear { weights, op: Comparison::Greater, value: 0 });
        if matches!(given[at].outcome, Outcome::Sure | Outcome::Left(Standing::Talk, _)) {
            given[at].outcome = Outcome::Open;
        }
        let narrowed = Self::of(self.outline, given, self.senses.clone()).ok()?;
        (1..self.count).contains(&narrowed.count).then_some(narrowed)
    }
}

struct Reader<'r> {
    outline: &'r Outline<'r>,
    context: Context<'r>,
    /// The last verdict, for "the same as above". Only talk may come between the two.
    above: Option<Said>,
}

impl Reader<'_> {
    fn read(&mut self, at: usize, piece: &Piece<'_>) -> Result<Given, Outcome> {
        let (survey, doubts) = (&self.outline.survey, self.context.senses.met.borrow().len());
        let unread = |cause| Outcome::Left(Standing::Unread, cause);
        let (mut above, mut is_assumed) = (self.above.take(), false);
        let clues = match &piece.content {
            Content::Lock => Vec::new(),
            Content::Formula(clue) => {
                let checked = clue.clone().and_then(|it| it.check(&survey.lock).map(|()| it));
                vec![checked.map_err(|it| unread(Cause::new(it.into())))?]
            }
            Content::Guesses(guesses) => {
                let mut clues = Vec::new();
                for (symbols, said) in guesses {
                    let said = above.filter(|_| said.verdict == Verdict::Ditto).unwrap_or(*said);
                    clues.push(self.guess(symbols, said.verdict).map_err(unread)?);
                    (above, is_assumed) = (Some(said), is_assumed || said.unknown > 0);
                }
                self.above = above;
                clues
            }
            Content::Sentence(parsed) if piece.is_clue() => {
                is_assumed = parsed.terms.iter().all(|it| it.mentions(&["assumed"]));
                // What nobody could mean, such as a digit of 12, was not understood.
                let is_absurd = |clues: &Vec<Clue>| {
                    let alone = Puzzle::new(survey.lock.clone(), clues.clone());
                    !survey.sources.is_empty()
                        && !matches!(clues[..], [Clue::Sum { .. }])
                        && alone.is_ok_and(|it| it.count_fitting() == 0)
                };
                let clues = self.context.read(&parsed.terms).filter(|it| !is_absurd(it));
                clues.ok_or_else(|| unread(Cause::new(message!("riddle-not-one-meaning"))))?
            }
            Content::Sentence(parsed) => {
                if let Some(symbols) = piece.guess.as_ref().filter(|_| piece.words.has(JUDGEMENTS))
                {
                    let left =
                        |it| Outcome::Left(piece.judged.standing, Cause::misfit(symbols, it));
                    survey.lock.code(symbols).map_err(left)?;
                }
                let is_unused = !survey.sources.contains(&at);
                let names_symbols = parsed.mentions.iter().any(|it| it.term.symbols().is_some());
                let least =
                    if is_unused && names_symbols { Standing::Doubted } else { Standing::Talk };
                let standing = piece.judged.standing.max(least);
                self.above = above.filter(|_| standing == Standing::Talk);
                if is_unused || standing > Standing::Talk {
                    return Err(Outcome::Left(standing, piece.judged.cause.clone()));
                }
                Vec::new()
            }
        };
        let outcome = match () {
            _ if survey.inferred == Some(at) => {
                Outcome::Assumed(Cause::new(message!("riddle-no-length")))
            }
            _ if is_assumed && !clues.is_empty() => Outcome::Assumed(piece.judged.cause.clone()),
            _ if self.context.senses.met.borrow().len() > doubts => Outcome::Open,
            _ => Outcome::Sure,
        };
        Ok(Given { outcome, clues })
    }

    fn guess(&self, symbols: &str, verdict: Verdict) -> Result<Clue, Cause> {
        let verdicts = self.outline.pieces.iter().flat_map(|piece| match &piece.content {
            Content::Guesses(guesses) => &guesses[..],
            _ => &[],
        });
        let (lock, all) =
            (self.context.lock, Vec::from_iter(verdicts.map(|(_, said)| said.verdict)));
        let guess = lock.code(symbols).map_err(|it| Cause::misfit(symbols, it))?;
        let clue = verdict.clue(lock, guess, &all, &self.context.senses);
        let clue = clue.ok_or_else(|| {
            Cause::with_advice(message!("riddle-unclear-verdict"), message!("riddle-advice-guess"))
        })?;
        clue.check(lock).map(|()| clue).map_err(|it| Cause::misfit(symbols, it))
    }
}
