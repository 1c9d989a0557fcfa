//! One way to cut a post into pieces: the pairings of a chain, and the sentences between them.

use std::ops::Range;

use super::guesses::candidates::Candidate;
use super::guesses::pairing::Chain;
use super::guesses::verdict::Said;
use super::post::Post;
use super::prose::Judged;
use super::statements::{self, Parsed};
use super::survey::Survey;
use super::words::*;
use super::{leaning, prose};
use crate::common::sort::Arrange;
use crate::common::text::ReadError;
use crate::lock::{Clue, Error};

/// In tokens. A longer sentence is cut up, and is no statement.
const LONGEST_SENTENCE: usize = 120;
/// Over how many lines a statement may be wrapped.
const MOST_LINES: usize = 5;
/// How many tokens of one text are parsed. The rest is only judged, in long stretches.
const MOST_PARSED: usize = 20_000;

pub struct Outline<'t> {
    pub pieces: Vec<Piece<'t>>,
    pub survey: Survey,
    pub score: i32,
}

#[derive(Clone)]
pub struct Piece<'t> {
    /// Where it starts in the text. It runs to the start of the next.
    pub origin: usize,
    /// Empty for a line that Picklock printed.
    pub words: Vec<Token<'t>>,
    pub content: Content,
    /// What becomes of it if it gives no clue.
    pub judged: Judged,
    /// Its guess, if it has exactly one.
    pub guess: Option<String>,
}

#[derive(Clone)]
pub enum Content {
    Guesses(Vec<(String, Said)>),
    /// It is prose if it has no terms.
    Sentence(Parsed),
    Formula(Result<Clue, Error>),
    /// A legend, or our own heading.
    Lock,
}

impl Content {
    pub fn prose() -> Self {
        Self::Sentence(Parsed::default())
    }
}

impl<'t> Piece<'t> {
    fn new(origin: usize, words: &[Token<'t>], content: Content) -> Self {
        let guess = match &content {
            Content::Guesses(all) if let [(symbols, _)] = &all[..] => Some(symbols.clone()),
            _ => None,
        };
        Self { origin, words: words.into(), content, judged: Judged::default(), guess }
    }

    pub fn is_prose(&self) -> bool {
        matches!(&self.content, Content::Sentence(parsed) if parsed.terms.is_empty())
    }

    pub fn has_verdict(&self) -> bool {
        matches!(self.content, Content::Guesses(_))
    }

    pub fn is_clue(&self) -> bool {
        !self.is_prose() && !matches!(self.content, Content::Lock)
    }
}

impl<'t> Outline<'t> {
    pub fn new(
        post: &Post<'_>,
        tokens: &[Token<'t>],
        candidates: &[Candidate<'_>],
        chain: &Chain<'_>,
    ) -> Result<Self, ReadError> {
        let own =
            post.own.iter().map(|(origin, content)| Piece::new(*origin, &[], content.clone()));
        let (mut pieces, mut from, mut allowance) = (Vec::from_iter(own), 0, MOST_PARSED);
        let wheels = chain.guesses().next().map(Candidate::length);
        for pairing in chain.pairings.iter().map(Some).chain([None]) {
            let to = pairing.map_or(tokens.len(), |it| it.span.start);
            for (span, content) in sentences(tokens, from..to, &mut allowance) {
                let mut piece =
                    Piece::new(tokens[span.start].origin, &tokens[span.clone()], content);
                prose::note_guesses(&mut piece, span, candidates, wheels);
                pieces.push(piece);
            }
            let Some(pairing) = pairing else { break };
            let guesses = pairing.guesses.iter().map(|guess| guess.symbols.clone());
            let content = Content::Guesses(guesses.zip(pairing.verdicts.clone()).collect());
            let words = &tokens[pairing.span.clone()];
            pieces.push(Piece::new(words[0].origin, words, content));
            from = pairing.span.end;
        }
        pieces.arrange_by_key(|it| it.origin);
        pieces.iter_mut().for_each(prose::judge);
        let mut pieces = leaning::joined(post, pieces);
        prose::weigh_by_place(&mut pieces);
        Ok(Self { survey: Survey::new(post, chain, &pieces)?, pieces, score: chain.score })
    }
}

fn sentences(
    tokens: &[Token<'_>],
    span: Range<usize>,
    allowance: &mut usize,
) -> Vec<(Range<usize>, Content)> {
    let (mut found, mut start) = (Vec::new(), span.start);
    while start < span.end {
        let limit = span.end.min(start + LONGEST_SENTENCE);
        let wall =
            (start + 1..limit).find(|&at| *allowance > 0 && is_wall(tokens, at)).unwrap_or(limit);
        let (length, content) = match tokens[start].word {
            Legend => (wall - start, Content::Lock),
            _ if wall == start + LONGEST_SENTENCE => (wall - start, Content::prose()),
            _ => first_sentence(&tokens[start..wall], allowance),
        };
        found.push((start..start + length, content));
        start += length;
    }
    found
}

/// Whether no sentence runs on into the token at `at`. A single line break is no wall.
fn is_wall(tokens: &[Token<'_>], at: usize) -> bool {
    let (last, next) = (&tokens[at - 1], &tokens[at]);
    let closes = next.is(&[Stop, Question]) || next.gap.is_empty() && next.is(&[Sign, Bracket]);
    last.is(&[Stop, Question]) && (!closes || next.starts_line())
        || next.breaks() > 1
        || next.shade == Shade::Item
        || (last.word == Legend) != (next.word == Legend)
}

/// The length and content of the sentence that `tokens` start with. A statement takes as many lines
/// as it needs. Prose runs on into each line that starts with a small letter and is no statement.
fn first_sentence(tokens: &[Token<'_>], allowance: &mut usize) -> (usize, Content) {
    let mut parse = |span: Range<usize>| {
        *allowance = allowance.saturating_sub(span.len());
        if *allowance > 0 { statements::parse(&tokens[span]) } else { Parsed::default() }
    };
    let ends: Vec<_> =
        (1..=tokens.len()).filter(|&at| tokens.breaks_at(at)).take(MOST_LINES).collect();
    let is_statement = |parsed: &Parsed| !parsed.terms.is_empty();
    let line = parse(0..ends[0]);
    let is_fresh = |it: &Token<'_>| it.text.starts_with(char::is_uppercase) || it.word == Number;
    let may_run_on = !is_statement(&line) || !tokens.get(ends[0]).is_some_and(is_fresh);
    let mut longer = ends[1..].iter().rev().filter(|_| may_run_on).map(|&end| (end, parse(0..end)));
    let (mut end, mut parsed) = longer.find(|(_, it)| is_statement(it)).unwrap_or((ends[0], line));
    for &next in &ends[1..] {
        if is_statement(&parsed) || !tokens[end].is_small() || is_statement(&parse(end..next)) {
            break;
        }
        (end, parsed) = (next, parse(0..next));
    }
    (end, Content::Sentence(parsed))
}
