//! Making locks for other people: dealt, or written by hand.

use picklock::handout::Part;
use picklock::lock::internal::{self, Review, without_spare_clues};
use picklock::lock::wording::sentence;
use picklock::lock::{Clue, Generated, Puzzle, Riddle};
use picklock::play::lock::Unplayable;
use picklock::support::Message;
use picklock::words::{no_code_fits, one_code_fits, unnumbered, with_numbers};
use picklock::{message, plan};

use super::handout::{ClueExample, ClueOffer, Made, Narrowing, Rewrite};
use super::plan::{ClassMix, Padlock};
use crate::boundary::Answer;

/// How many of several solutions are named.
const CODES_NAMED: usize = 4;
const IGNORED_LINES_NAMED: usize = 10;

crossing! { requests:
    pub struct LockOrder {
        set: ClassMix,
        seed: u32,
        edition: u8,
        language: String,
    }

    pub struct WrittenLock {
        padlock: Padlock,
        text: String,
        /// The puzzle that the text stands for, until the host types in it.
        id: Option<String>,
        language: String,
        seed: u32,
    }
}

pub fn deal(LockOrder { set, seed, edition, language }: LockOrder) -> Answer<Made> {
    let planned = plan::Set::from(set);
    let (set, notes) = planned.deal(seed, edition, language.parse()?)?;
    let (first, count) = (&set.puzzles[0], set.puzzles.len());
    let lock = first.puzzle().lock();
    let (code, padlock) = (lock.spell(&first.answer()), set.padlock.map(|code| lock.spell(&code)));
    let is_shared = set.puzzles.iter().all(|made| made.answer() == first.answer());
    let verdict = match &padlock {
        None if count == 1 => one_code_fits(&code, first.grade().difficulty()),
        None if is_shared => message!("verdict-same-code", count = count, code = code),
        None => message!("verdict-own-codes", count = count),
        Some(padlock) => message!("verdict-one-padlock", count = count, code = padlock),
    };
    let part = |level| Part { level, ..Part::default() }.into();
    let ids = set.puzzles.iter().map(|made| made.puzzle().id()).collect();
    Ok(Made {
        parts: planned.marks().into_iter().map(part).collect(),
        padlock,
        making: narrowings(first),
        dealt_clues: Some(written_out(first.puzzle())),
        ..Made::new(ids, verdict, notes)
    })
}

pub fn review(WrittenLock { padlock, text, id, language, seed }: WrittenLock) -> Answer<Made> {
    let (padlock, language) = (plan::Padlock::from(padlock), language.parse()?);
    let (mut ignored, is_blank) = (Vec::new(), text.trim().is_empty());
    let puzzle = match id {
        _ if is_blank => Puzzle::new(padlock.prepare(language)?.lock, Vec::new())?,
        Some(id) => Puzzle::from_id(&id)?,
        None => {
            let riddle = Riddle::read(&text)?;
            ignored.extend(riddle.ignored().iter().map(|&(line, _)| line));
            riddle.puzzle().clone()
        }
    };
    let lock = puzzle.lock();
    let review = Review::of(&puzzle, padlock.code_on(lock)?, language, seed)?;

    let adding = |clue: &Clue| {
        let longer = puzzle.with_clue(clue.clone()).ok()?;
        let start = if is_blank { unnumbered(&puzzle) } else { text.clone() };
        let text = format!("{}\n{}\n", start.trim_end(), sentence(lock, clue));
        Some(Rewrite { text, id: longer.id() })
    };
    let (mut notes, mut offers) = (Vec::new(), Vec::new());
    notes.extend(review.objection.clone().map(|why| message!("make-own-code-misfit", why = why)));
    for line in ignored.iter().take(IGNORED_LINES_NAMED) {
        notes.push(message!("make-line-ignored", line = line.to_string()));
    }
    let spare = review.solution.redundant();
    notes.extend(spare.first().map(|_| with_numbers(message!("make-needless"), spare)));
    if let Some((clue, left)) = &review.next_clue {
        notes.push(message!("make-next-clue", left = *left, clue = sentence(lock, clue)));
        let label = message!("make-add-clue").into();
        offers.extend(adding(clue).map(|rewrite| ClueOffer { label, rewrite }));
    }
    if !spare.is_empty() {
        let label = message!("make-drop-needless").into();
        offers.push(ClueOffer { label, rewrite: written_out(&without_spare_clues(&puzzle)) });
    }
    let examples = review.examples.iter().filter_map(|clue| {
        Some(ClueExample { kind: clue.kind().to_string(), rewrite: adding(clue)? })
    });
    Ok(Made {
        is_ready: review.grade.is_ok() && review.objection.is_none(),
        offers,
        examples: examples.collect(),
        ..Made::new(vec![puzzle.id()], verdict(&puzzle, &review), notes)
    })
}

fn narrowings(made: &Generated) -> Vec<Narrowing> {
    let (puzzle, drawn) = (made.puzzle(), internal::making(made));
    let all = puzzle.lock().code_count() as u32;
    let start = drawn.first().map(|_| Narrowing {
        text: message!("make-all-codes").into(),
        left: all,
        was_dropped: false,
    });
    let after = |(clue, left): &(Clue, u64)| Narrowing {
        text: sentence(puzzle.lock(), clue).into(),
        left: *left as u32,
        was_dropped: !puzzle.clues().contains(clue),
    };
    start.into_iter().chain(drawn.iter().map(after)).collect()
}

fn written_out(puzzle: &Puzzle) -> Rewrite {
    Rewrite { text: unnumbered(puzzle), id: puzzle.id() }
}

fn verdict(puzzle: &Puzzle, review: &Review) -> Message {
    let (solution, count) = (&review.solution, review.solution.count());
    let named = solution.codes().iter().take(CODES_NAMED);
    let codes = named.map(|code| puzzle.lock().spell(code)).collect::<Vec<_>>().join(", ");
    match (&review.grade, solution.conflict()) {
        (Ok(grade), _) => one_code_fits(&codes, grade.difficulty()),
        (Err(Unplayable::Ungraded), _) => message!("verdict-ungraded", codes = codes),
        (_, []) if count > CODES_NAMED as u64 => {
            message!("verdict-many-codes", count = count, codes = codes)
        }
        (_, []) => message!("verdict-several-codes", count = count, codes = codes),
        (_, clues) => no_code_fits(clues),
    }
}
