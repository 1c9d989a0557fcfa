//! How far the verdict beside a guess reaches. It may run over a line break.

use std::ops::Range;

use super::candidates::Candidate;
use super::verdict::{self, Said};
use crate::read::riddle::words::*;

/// In tokens. No verdict comes near it.
const LONGEST_VERDICT: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    After,
    Before,
    /// "One digit of 682 is right".
    Around,
}

#[derive(Clone)]
pub struct Span {
    pub tokens: Range<usize>,
    pub said: Said,
    /// How many line breaks lie between the guess and the nearest word that counts or judges.
    pub breaks: usize,
}

pub struct Spans<'s> {
    pub tokens: &'s [Token<'s>],
    /// All of one length.
    pub guesses: &'s [&'s Candidate<'s>],
    pub columns: &'s [Word],
}

impl Spans<'_> {
    /// Whether a verdict may start at the token, or end before it.
    fn is_seam(&self, at: usize) -> bool {
        let (tokens, last) = (self.tokens, at.wrapping_sub(1));
        let is_mark = |at| tokens.at(at, MARKS) || tokens.at(at, &[Question, Legend]);
        tokens.breaks_at(at)
            || is_mark(at)
            || is_mark(last)
            || tokens.at(at, &[Chat, Label]) && !tokens.at(last, &[No])
            || tokens.get(last).is_some_and(|it| it.shade == Shade::Item)
            || self.guesses.iter().any(|it| it.tokens.start == at || it.tokens.end == at)
    }

    /// Whether a verdict on the tokens in `own` may take in this one.
    fn is_open(&self, at: usize, own: &Range<usize>) -> bool {
        let mut others = self.guesses.iter().filter(|it| !own.contains(&it.tokens.start));
        self.tokens.get(at).is_some_and(|it| it.figures() < 2 && it.word != Legend)
            && !others.any(|it| it.tokens.contains(&at) && !it.is_piece)
    }

    /// The best verdict on one side of the tokens in `own`.
    pub fn beside(&self, own: &Range<usize>, side: Side) -> Option<Span> {
        let tokens = self.tokens;
        let is_open = |at: usize| self.is_open(at, own);
        let ends = (own.end + 1..).take_while(|&at| is_open(at - 1)).take(LONGEST_VERDICT);
        let starts = (0..own.start).rev().take_while(|&at| is_open(at)).take(LONGEST_VERDICT);
        let (ends, mut starts) =
            (ends.filter(|&at| self.is_seam(at)), starts.filter(|&at| self.is_seam(at)));
        let (span, said) = match side {
            Side::After => self.grown(ends.map(|end| own.end..end), own)?,
            Side::Before => self.grown(starts.map(|start| start..own.start), own)?,
            Side::Around => {
                let start = starts.find(|&at| !tokens.at(at, &[Label]))?;
                let lead = tokens[start..own.start].without(&[Filler, Sign, Label]);
                (lead.last()?.is(&[Of, In]) && lead.has(AMOUNTS)).then_some(())?;
                self.grown([own.end].into_iter().chain(ends).map(|end| start..end), own)?
            }
        };
        let tells =
            |&at: &usize| [AMOUNTS, JUDGEMENTS, &[Ditto, Not]].iter().any(|it| tokens.at(at, it));
        let (between, far_end) = match side {
            Side::After => (own.end..=span.clone().find(tells)?, span.end),
            _ => (span.clone().rfind(tells)?.min(own.start) + 1..=own.start, span.start),
        };
        let breaks = tokens[between].iter().map(Token::breaks).sum();
        // In "614 one cow⏎206", the verdict is on another guess's line.
        let ends_freely =
            tokens.breaks_at(far_end) || is_open(far_end) && is_open(far_end.max(1) - 1);
        let is_alone = tokens.breaks_at(own.start) && tokens.breaks_at(own.end);
        (ends_freely || !is_alone).then_some(Span { tokens: span, said, breaks })
    }

    /// The longest of ever longer `spans` that is a verdict, where each adds something to the last.
    fn grown(
        &self,
        spans: impl Iterator<Item = Range<usize>>,
        own: &Range<usize>,
    ) -> Option<(Range<usize>, Said)> {
        let read = |span: &Range<usize>| {
            let words = span.clone().filter(|it| !own.contains(it)).map(|it| self.tokens[it]);
            verdict::read(&Vec::from_iter(words), self.guesses[0].length(), self.columns)
        };
        let mut best: Option<(Range<usize>, Said)> = None;
        for span in spans {
            let grows = best.as_ref().is_none_or(|(last, said)| {
                let is_later = span.end > last.end;
                let added = if is_later { last.end..span.end } else { span.start..last.start };
                let second = &self.tokens[if is_later { added.clone() } else { last.clone() }];
                let are_two = said.verdict.is_whole()
                    && super::LAYOUT.finds("afresh", second)
                    && read(&added).is_some_and(|it| it.verdict.is_whole());
                !are_two && super::LAYOUT.finds("adds", &self.tokens[added])
            });
            if grows {
                best = read(&span).map(|said| (span, said)).or(best);
            }
        }
        best
    }
}
