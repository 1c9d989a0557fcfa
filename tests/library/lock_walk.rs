//! Explanations as they are drawn, and the guide.

use picklock::lock::wording::{GUIDE, ideas_among};
use picklock::lock::{Difficulty, Puzzle, Recipe, Technique};
use picklock::play::lock::{Mark, walk};

use crate::support::*;

fn hard_locks() -> impl Iterator<Item = Puzzle> {
    let recipe = Recipe::new(lock(4, DIGITS)).difficulty(Difficulty::Hard);
    (0..25).map(move |seed| recipe.generate(seed).unwrap().puzzle().clone())
}

#[test]
fn no_frame_shows_what_is_only_supposed_as_a_fact() {
    let mut clashes = 0;
    for puzzle in hard_locks() {
        let answer: Vec<_> = puzzle.solve().answer().unwrap().iter().map(|it| it.index()).collect();
        for frame in walk(&puzzle).unwrap().concat() {
            for (row, notes) in frame.notes.unwrap().iter().enumerate() {
                let symbols = if row == 0 { &answer[..] } else { &answer[row - 1..row] };
                for (symbol, note) in notes.iter().enumerate() {
                    let wrong = if symbols.contains(&symbol) { Mark::Out } else { Mark::In };
                    assert!(note.is_pencil || note.mark != wrong, "{}", frame.text);
                    assert!(!note.is_pencil || frame.supposing.is_some(), "{}", frame.text);
                }
            }
            assert!(frame.is_clash || frame.broken.is_empty());
            clashes += usize::from(frame.is_clash && frame.supposing.is_some());
        }
    }
    assert!(clashes > 20);
}

#[test]
fn the_frames_say_all_that_the_steps_say() {
    let words = Recipe::new(word_lock("BCHTS AEIOU TNRAE SE_T"));
    let of_words = (0..20).map(|seed| words.generate(seed).unwrap().puzzle().clone());
    for puzzle in hard_locks().chain(of_words) {
        let (steps, walked) = (puzzle.explain().unwrap(), walk(&puzzle).unwrap());
        assert_eq!(steps.len(), walked.len());
        for (step, frames) in steps.iter().zip(walked) {
            let lines: Vec<_> = step.lines().iter().map(|line| line.text()).collect();
            let said: Vec<_> = frames.iter().map(|frame| frame.text.to_string()).collect();
            assert_eq!(said.join(" "), lines.join(" "));
        }
    }
}

#[test]
fn each_lesson_has_a_tiny_lock_that_turns_on_its_technique() {
    for lesson in GUIDE {
        let puzzle = Puzzle::from_id(lesson.lock).unwrap();
        let steps = puzzle.explain().unwrap();
        let ideas = ideas_among(steps.iter().map(|step| step.technique()));
        assert!(ideas.contains(&lesson.technique), "{}", lesson.technique);
        assert!(puzzle.solve().count() == 1 && puzzle.clues().len() <= 4, "{}", lesson.technique);
    }
}

#[test]
fn the_ideas_of_a_lock_are_its_three_least_plain() {
    use Technique::*;
    let used = [CrossOff, Suppose, ReadClue, Suppose, AddCounts, OnlyPlace, Search];
    assert_eq!(ideas_among(used), [Suppose, AddCounts, OnlyPlace]);
}
