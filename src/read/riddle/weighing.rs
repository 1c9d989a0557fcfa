//! The last stage: solving the likeliest readings, and letting the codes that fit choose among them.

use super::cause::Cause;
use super::guesses::candidates::{Candidate, candidates};
use super::guesses::pairing::{self, PAIRING};
use super::guesses::{note_labels, note_marks};
use super::outline::Outline;
use super::post::Post;
use super::prose::Standing;
use super::reading::{Given, Outcome, Reading, Senses};
use super::{Read, words};
use crate::common::sort::Arrange;
use crate::lock::{Clue, Puzzle};

/// The list is kept short, since a wrong verdict still leaves one code about one time in ten.
const MOST_CHAINS: usize = 3;
const MOST_DOUBTS: usize = 3;
/// How far below the best a chain may score, and how far for its weight to halve.
const MARGIN: i32 = PAIRING + PAIRING / 2;
const HALVING: f64 = PAIRING as f64 / 2.0;

// A reading's weight, by what it leaves.
const ONE_CODE: f64 = 1.0;
const ONE_WITHOUT_REPEATS: f64 = 0.3;
const SEVERAL_CODES: f64 = 0.1;
const NO_CODE: f64 = 0.05;
const SOMETHING_UNREAD: f64 = 0.001;
/// For each doubt that it settles the less usual way.
const UNUSUAL_SENSE: f64 = 0.6;
/// The share of all the weight that the readings with the chosen answer must have.
const LEAST_SHARE: f64 = 0.7;

/// The likeliest ways to cut up a post, the best first.
pub fn outlines<'t>(post: &'t Post<'_>) -> Read<Vec<Outline<'t>>> {
    let mut tokens = words::tokens(&post.rest);
    let columns = note_marks(&mut tokens);
    note_labels(&mut tokens);
    let candidates = candidates(&tokens, post.lock.as_ref());
    let fits = |it: &&Candidate<'_>| post.lock.iter().all(|lock| lock.wheels() == it.length());
    let guesses: Vec<_> = candidates.iter().filter(fits).collect();
    let chains = pairing::chains(&tokens, &guesses, &columns);
    let near = chains.iter().take(MOST_CHAINS).filter(|it| it.score >= chains[0].score - MARGIN);
    let mut outlines = near.map(|chain| Outline::new(post, &tokens, &candidates, chain));
    // A chain of one pairing may be an accident of the words, so its error is not reported.
    let best = outlines.find(|it| it.is_ok() || chains[0].pairings.len() != 1);
    let best = best.unwrap_or_else(|| Outline::new(post, &tokens, &candidates, &chains[0]))?;
    Ok([best].into_iter().chain(outlines.flatten()).collect())
}

/// The reading with most weight. Pieces that are still in doubt are left unread in it.
pub fn best<'r>(post: &Post<'_>, outlines: &'r [Outline<'r>]) -> Read<Reading<'r>> {
    let mut readings = in_every_sense(post, &outlines[0])?;
    readings.extend(outlines[1..].iter().flat_map(|it| in_every_sense(post, it)).flatten());
    let top_score = outlines[0].score;
    let mut weighed: Vec<_> = readings.iter().map(|it| (weight(it, top_score), it)).collect();
    weighed.arrange_by(|(one, _), (other, _)| other.total_cmp(one));
    let (_, best) = weighed[0];
    let (mut agreeing, mut against, mut rival) = (0.0, 0.0, None);
    for (weight, reading) in weighed.into_iter().filter(|(_, reading)| is_clear(reading)) {
        if leave_the_same(&reading.puzzle, &best.puzzle) {
            agreeing += weight;
        } else {
            (against, rival) = (against + weight, rival.or(Some(reading)));
        }
    }
    let leads = is_borne_out(best) && agreeing >= LEAST_SHARE * (agreeing + against);
    settled(best, rival.filter(|_| is_clear(best) && !leads))
}

fn in_every_sense<'r>(post: &Post<'_>, outline: &'r Outline<'r>) -> Read<Vec<Reading<'r>>> {
    let usual = Reading::new(post, outline, Senses::default())?;
    let mut doubts = usual.senses.met.borrow().clone();
    doubts.sort_unstable();
    doubts.dedup();
    let mut choices = vec![Vec::new()];
    for &doubt in doubts.iter().take(MOST_DOUBTS) {
        choices.extend(choices.clone().into_iter().map(|it| [it, vec![doubt]].concat()));
    }
    let read = |unusual| Reading::new(post, outline, Senses { unusual, ..Senses::default() });
    Ok([usual].into_iter().chain(choices.into_iter().skip(1).flat_map(read)).collect())
}

fn weight(reading: &Reading<'_>, top_score: i32) -> f64 {
    let fit = match reading.count {
        _ if !is_clear(reading) => SOMETHING_UNREAD,
        1 => ONE_CODE,
        0 => NO_CODE,
        _ if is_borne_out(reading) => ONE_WITHOUT_REPEATS,
        _ => SEVERAL_CODES,
    };
    let behind = f64::from(top_score - reading.outline.score) / HALVING;
    fit * UNUSUAL_SENSE.powi(reading.senses.unusual.len() as i32) / behind.exp2()
}

/// Whether it leaves one code, as it stands or if no symbol repeats.
fn is_borne_out(reading: &Reading<'_>) -> bool {
    let no_repeats = Clue::Distinct { count: reading.puzzle.lock().wheels() as u8 };
    let has_guesses = reading.puzzle.clues().iter().any(|it| matches!(it, Clue::Guess { .. }));
    reading.count == 1
        || has_guesses
            && reading.puzzle.with_clue(no_repeats).is_ok_and(|it| it.count_fitting() == 1)
}

/// Whether nothing in it would be left unread.
fn is_clear(reading: &Reading<'_>) -> bool {
    let has_assumed = reading.given.iter().any(|it| matches!(it.outcome, Outcome::Assumed(_)));
    !reading.has_left(Standing::Unread)
        && (!reading.has_left(Standing::Doubted) || reading.count == 1)
        && (!has_assumed || is_borne_out(reading))
}

/// Leaves unread each doubt that the codes do not settle, and each clue that a `rival` lacks.
fn settled<'r>(reading: &Reading<'r>, rival: Option<&Reading<'_>>) -> Read<Reading<'r>> {
    // While a line is unread, it may be what would leave one code.
    let is_unfinished = reading.has_left(Standing::Unread) || reading.has_left(Standing::Doubted);
    let assumptions_stand = is_borne_out(reading) || is_unfinished && reading.count > 0;
    let is_contested = |clues: &[Clue]| {
        rival.is_some_and(|rival| clues.iter().any(|it| !rival.puzzle.clues().contains(it)))
    };
    let left = |cause: &Cause| Outcome::Left(Standing::Unread, cause.clone());
    let unread = |cause: &Cause| Given { outcome: left(cause), clues: Vec::new() };
    let contested = Cause::new(message!("riddle-contested"));
    let settle = |given: &Given| match &given.outcome {
        _ if is_contested(&given.clues) => unread(&contested),
        Outcome::Open if reading.count == 0 => unread(&contested),
        Outcome::Assumed(cause) if !assumptions_stand => unread(cause),
        Outcome::Left(Standing::Doubted, cause) if reading.count != 1 || rival.is_some() => {
            unread(cause)
        }
        _ => given.clone(),
    };
    Reading::of(reading.outline, reading.given.iter().map(settle).collect(), reading.senses.clone())
}

/// How many codes fit both, if they are of one lock.
pub fn count_shared(one: &Puzzle, other: &Puzzle) -> u64 {
    let more = other.clues().iter().filter(|it| !one.clues().contains(it));
    let both = Puzzle::new(one.lock().clone(), one.clues().iter().chain(more).cloned().collect());
    both.ok().filter(|_| one.lock() == other.lock()).map_or(0, |it| it.count_fitting())
}

/// Whether just the same codes fit each.
pub fn leave_the_same(one: &Puzzle, other: &Puzzle) -> bool {
    one == other || [one.count_fitting(), other.count_fitting()] == [count_shared(one, other); 2]
}
