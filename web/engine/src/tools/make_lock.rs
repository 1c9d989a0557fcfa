//! Making locks for other people: dealt, or written by hand.

use picklock::lock::internal::{self, Review, without_spare_clues};
use picklock::lock::wording::kind_label;
use picklock::lock::{Clue, Generated, Puzzle, Riddle};
use picklock::plan;
use picklock::play::lock::Unplayable;
use picklock::words::{conflict, grouped, numbers, one_code_fits, sentence, unnumbered};

use super::handout::{Made, Narrowing, Part, Rewrite};
use super::plan::{ClassMix, Padlock};
use crate::boundary::Answer;

/// How many of several solutions are named.
const CODES_NAMED: usize = 4;

crossing! { requests:
    pub struct LockOrder {
        set: ClassMix,
        seed: u32,
        edition: u8,
    }

    pub struct WrittenLock {
        padlock: Padlock,
        text: String,
        /// The puzzle that the text stands for, until the host types in it.
        id: Option<String>,
        seed: u32,
    }
}

pub fn deal(LockOrder { set, seed, edition }: LockOrder) -> Answer<Made> {
    let planned = plan::Set::from(set);
    let (set, notes) = planned.deal(seed, edition)?;
    let (first, count) = (&set.puzzles[0], set.puzzles.len());
    let lock = first.puzzle().lock();
    let (code, padlock) = (lock.spell(&first.answer()), set.padlock.map(|code| lock.spell(&code)));
    let is_shared = set.puzzles.iter().all(|made| made.answer() == first.answer());
    let verdict = match &padlock {
        None if count == 1 => one_code_fits(&code, first.grade().difficulty()),
        None if is_shared => format!("{count} different puzzles, all for {code}."),
        None => format!("{count} different puzzles. The key has their codes."),
        Some(padlock) => format!("{count} different codes, all leading to {padlock}."),
    };
    let part = |level: Option<_>| Part {
        level: level.map(Into::into),
        story: String::new(),
        message: String::new(),
    };
    Ok(Made {
        ids: set.puzzles.iter().map(|made| made.puzzle().id()).collect(),
        parts: planned.marks().into_iter().map(part).collect(),
        padlock,
        is_ready: true,
        verdict,
        notes,
        making: narrowings(first),
        dealt_clues: Some(rewrite("Start from the dealt clues", first.puzzle())),
        ..Made::default()
    })
}

pub fn review(WrittenLock { padlock, text, id, seed }: WrittenLock) -> Answer<Made> {
    let padlock = plan::Padlock::from(padlock);
    let (mut ignored, is_blank) = (Vec::new(), text.trim().is_empty());
    let puzzle = match id {
        _ if is_blank => Puzzle::new(padlock.prepare()?.lock, Vec::new())?,
        Some(id) => Puzzle::from_id(&id)?,
        None => {
            let riddle = Riddle::read(&text)?;
            ignored.extend(riddle.ignored().iter().map(|&(line, _)| line));
            riddle.puzzle().clone()
        }
    };
    let lock = puzzle.lock();
    let review = Review::of(&puzzle, padlock.code_on(lock)?, seed)?;

    let adding = |label: &str, clue: &Clue| {
        let longer =
            Puzzle::new(lock.clone(), [puzzle.clues(), std::slice::from_ref(clue)].concat())
                .ok()?;
        let start = if is_blank { unnumbered(&puzzle) } else { text.clone() };
        let text = format!("{}\n{}\n", start.trim_end(), sentence(lock, clue));
        Some(Rewrite { label: label.to_owned(), text, id: longer.id() })
    };
    let mut notes = Vec::new();
    notes.extend(review.objection.iter().map(|it| format!("Your own code does not fit. {it}")));
    notes.extend(
        ignored.iter().take(10).map(|line| format!("Line {line} is no clue, and is left out.")),
    );
    let spare = review.solution.redundant();
    match spare {
        [] => {}
        [_] => notes.push(format!("Clue {} is needless.", numbers(spare))),
        _ => notes.push(format!("Any one of clues {} could go.", numbers(spare))),
    }
    let mut offers = Vec::new();
    if let Some((clue, left)) = &review.next_clue {
        notes.push(match left {
            1 => format!("This clue settles it: “{}”", sentence(lock, clue)),
            _ => format!("This clue leaves {} of them: “{}”", grouped(*left), sentence(lock, clue)),
        });
        offers.extend(adding("Add that clue", clue));
    }
    offers.extend(
        spare.first().map(|_| rewrite("Drop needless clues", &without_spare_clues(&puzzle))),
    );
    Ok(Made {
        ids: vec![puzzle.id()],
        is_ready: review.grade.is_ok() && review.objection.is_none(),
        verdict: verdict(&puzzle, &review),
        notes,
        offers,
        examples: review
            .examples
            .iter()
            .filter_map(|clue| adding(&kind_label(clue.kind()).to_string(), clue))
            .collect(),
        ..Made::default()
    })
}

fn narrowings(made: &Generated) -> Vec<Narrowing> {
    let (puzzle, drawn) = (made.puzzle(), internal::making(made));
    let all = puzzle.lock().code_count() as u32;
    let start = drawn.first().map(|_| Narrowing {
        text: "All codes".to_owned(),
        left: all,
        was_dropped: false,
    });
    let after = |(clue, left): &(Clue, u64)| Narrowing {
        text: sentence(puzzle.lock(), clue),
        left: *left as u32,
        was_dropped: !puzzle.clues().contains(clue),
    };
    start.into_iter().chain(drawn.iter().map(after)).collect()
}

fn rewrite(label: &str, puzzle: &Puzzle) -> Rewrite {
    Rewrite { label: label.to_owned(), text: unnumbered(puzzle), id: puzzle.id() }
}

fn verdict(puzzle: &Puzzle, review: &Review) -> String {
    let solution = &review.solution;
    let named = solution.codes().iter().take(CODES_NAMED);
    let codes = named.map(|code| puzzle.lock().spell(code)).collect::<Vec<_>>().join(", ");
    match (&review.grade, solution.conflict()) {
        (Ok(grade), _) => one_code_fits(&codes, grade.difficulty()),
        (Err(Unplayable::Ungraded), _) => {
            format!("Only {codes} fits, but there are too many weak clues to play it.")
        }
        (_, []) => {
            let end = if solution.count() > CODES_NAMED as u64 { "…" } else { "." };
            format!("{} codes fit: {codes}{end}", grouped(solution.count()))
        }
        (_, clues) => format!("No code fits: {}.", conflict(clues)),
    }
}
