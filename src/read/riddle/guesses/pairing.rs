//! Which verdict goes with which guess. Each candidate is paired with the best verdict on each side
//! of it, and the pairings that score most without overlapping make a chain.

use std::ops::Range;

use super::candidates::Candidate;
use super::spans::{Side, Span, Spans};
use super::verdict::{Said, Verdict};
use crate::common::sort::Arrange;
use crate::lock::model::limits::MAX_CLUES;
use crate::read::riddle::words::*;

/// What a guess with a verdict scores, before these costs.
pub const PAIRING: i32 = 12;
const VAGUE_VERDICT: i32 = 2;
const BARE_COUNTS: i32 = 4;
const UNKNOWN_WORD: i32 = 1;
const LINE_BREAK: i32 = 1;
const UNUSUAL_SIDE: i32 = 3;
const IN_A_LIST: i32 = 4;
const PIECE_OF_A_ROW: i32 = 3;
const NUMBER_IN_TALK: i32 = 4;
/// A verdict that stands around its guess accounts for more words than its second half does.
const AROUND_BONUS: i32 = 3;
/// A second chain is tried without the pairings that score less, in case they are only talk.
const WEAK_PAIRING: i32 = PAIRING - 3;

/// For each length and style. Any more get no verdict, and are reported as unread.
const MOST_CANDIDATES: usize = 3 * MAX_CLUES;
/// Counts without words, or columns, are only taken for verdicts where there are this many.
const FEWEST_ALIKE: usize = 3;

type Guess<'c> = &'c Candidate<'c>;

/// Guesses and their verdicts, which are taken or left together.
#[derive(Clone)]
pub struct Pairing<'c> {
    pub guesses: Vec<Guess<'c>>,
    /// One for each guess.
    pub verdicts: Vec<Said>,
    pub span: Range<usize>,
    side: Side,
    score: i32,
    crosses_lines: bool,
}

#[derive(Clone, Default)]
pub struct Chain<'c> {
    pub pairings: Vec<Pairing<'c>>,
    pub score: i32,
}

impl<'c> Chain<'c> {
    pub fn guesses(&self) -> impl Iterator<Item = Guess<'c>> {
        self.pairings.iter().flat_map(|pairing| &pairing.guesses).copied()
    }

    /// Weighted interval scheduling, over pairings in the order of their ends.
    fn best(pairings: &[Pairing<'c>], usual: Side, floor: i32) -> Self {
        let score = |pairing: &Pairing<'_>| match pairing.side {
            _ if pairing.score < floor => 0,
            side if side == usual || side == Side::Around => pairing.score,
            _ if pairing.crosses_lines && !pairing.verdicts[0].is_shared => 0,
            _ => pairing.score - UNUSUAL_SIDE,
        };
        let before = |pairing: &Pairing<'_>| {
            pairings.partition_point(|it| it.span.end <= pairing.span.start)
        };
        let mut best = vec![0];
        for (index, pairing) in pairings.iter().enumerate() {
            best.push(best[index].max(best[before(pairing)] + score(pairing)));
        }
        let (mut taken, mut count) = (Vec::new(), pairings.len());
        while let Some(last) = (0..count).rfind(|&it| best[it + 1] > best[it]) {
            taken.insert(0, pairings[last].clone());
            count = before(&pairings[last]);
        }
        Self { pairings: taken, score: best[pairings.len()] }
    }
}

/// The best chains for each style, length and usual side, and the empty one: the best first.
pub fn chains<'c>(tokens: &[Token<'_>], all: &[Guess<'c>], columns: &[Word]) -> Vec<Chain<'c>> {
    let (mut chains, mut kinds) = (vec![Chain::default()], Vec::new());
    for kind in all.iter().map(|it| (it.style, it.length())) {
        if !kinds.contains(&kind) {
            kinds.push(kind);
            let alike = all.iter().copied().filter(|it| (it.style, it.length()) == kind);
            let guesses: Vec<_> = alike.take(MOST_CANDIDATES).collect();
            let pairings = pairings(&Spans { tokens, guesses: &guesses, columns }, &guesses);
            for side in [Side::After, Side::Before] {
                chains.extend([1, WEAK_PAIRING].map(|floor| Chain::best(&pairings, side, floor)));
            }
        }
    }
    chains.arrange_by_key(|chain| -chain.score);
    let form = |it: &Chain<'_>| {
        Vec::from_iter(it.pairings.iter().map(|it| (it.span.clone(), it.guesses[0].length())))
    };
    let is_first = |&at: &usize| !chains[..at].iter().any(|it| form(it) == form(&chains[at]));
    (0..chains.len()).filter(is_first).map(|at| chains[at].clone()).collect()
}

fn pairings<'c>(spans: &Spans<'_>, guesses: &[Guess<'c>]) -> Vec<Pairing<'c>> {
    let sides = [Side::After, Side::Before, Side::Around];
    let each = guesses.iter().flat_map(|it| sides.map(|side| shared(spans, &[it], side)));
    let mut pairings: Vec<_> = each.flatten().collect();
    let is_bare = |pairing: &Pairing<'_>| matches!(pairing.verdicts[0].verdict, Verdict::Bare(..));
    if pairings.iter().filter(|it| is_bare(it) && it.side == Side::After).count() < FEWEST_ALIKE {
        pairings.retain(|pairing| !is_bare(pairing));
    }
    let are_listed = |left: &Guess<'_>, right: &Guess<'_>| {
        let between = spans.tokens.get(left.tokens.end..right.tokens.start);
        between.is_some_and(|it| it.without(MARKS).without(&[And, Filler, Sign, Label]).is_empty())
            && [left, right].iter().all(|it| !it.is_in_talk && !it.is_piece)
    };
    for list in guesses.chunk_by(are_listed) {
        for length in 2..=list.len().min(MAX_CLUES) {
            pairings.extend(shared(spans, &list[..length], Side::Before));
            pairings.extend(shared(spans, &list[list.len() - length..], Side::After));
        }
        pairings.extend(in_columns(spans, list));
    }
    pairings.arrange_by_key(|pairing| pairing.span.end);
    pairings
}

/// One verdict for one guess, or for a list: "682 and 614 each have one cow".
fn shared<'c>(spans: &Spans<'_>, list: &[Guess<'c>], side: Side) -> Option<Pairing<'c>> {
    let own = list[0].tokens.start..list[list.len() - 1].tokens.end;
    let span = spans.beside(&own, side)?;
    let is_joined = |pair: &[Guess<'_>]| {
        let between = &spans.tokens[pair[0].tokens.end..=pair[1].tokens.start];
        between.has(&[And, Pause]) && !between.iter().any(Token::starts_line)
    };
    let is_near = span.breaks == 0 && list.windows(2).all(is_joined);
    let may_be_far = span.said.is_shared || list.len() == 1 && !list[0].is_in_talk;
    (is_near || may_be_far).then(|| Pairing::new(list, &vec![span; list.len()], side))
}

/// All the guesses and then all the verdicts, as text from a picture has them.
fn in_columns<'c>(spans: &Spans<'_>, list: &[Guess<'c>]) -> Option<Pairing<'c>> {
    let first = spans.beside(&list.get(FEWEST_ALIKE - 1..)?.last()?.tokens, Side::After);
    let all = std::iter::successors(first, |last| spans.beside(&last.tokens, Side::After));
    let mut verdicts: Vec<_> = all.take(list.len() + 1).collect();
    // That they are in the same order is an assumption, which costs as an unknown word does.
    verdicts.iter_mut().for_each(|span| span.said.unknown += 1);
    (verdicts.len() == list.len()).then(|| Pairing::new(list, &verdicts, Side::After))
}

impl<'c> Pairing<'c> {
    fn new(guesses: &[Guess<'c>], spans: &[Span], side: Side) -> Self {
        let verdicts: Vec<_> = spans.iter().map(|span| span.said).collect();
        let score = |(guess, said): (&Guess<'_>, &Said)| {
            let costs = [
                (!said.verdict.is_whole(), VAGUE_VERDICT),
                (matches!(said.verdict, Verdict::Bare(..)), BARE_COUNTS),
                (guesses.len() > 1, IN_A_LIST),
                (guess.is_piece, PIECE_OF_A_ROW),
                (guess.is_in_talk, NUMBER_IN_TALK),
                (side == Side::Around, -AROUND_BONUS),
            ];
            let cost: i32 =
                costs.iter().filter_map(|&(applies, cost)| applies.then_some(cost)).sum();
            PAIRING - cost - UNKNOWN_WORD * said.unknown as i32
        };
        let (last, breaks) = (guesses.len() - 1, spans[0].breaks as i32);
        let start = guesses[0].tokens.start.min(spans[0].tokens.start);
        let span = start..guesses[last].tokens.end.max(spans[last].tokens.end);
        let score = guesses.iter().zip(&verdicts).map(score).sum::<i32>() - LINE_BREAK * breaks;
        Self { guesses: guesses.into(), verdicts, span, side, score, crosses_lines: breaks > 0 }
    }
}
