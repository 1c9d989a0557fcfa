//! Every shipped lock, held to the plain method.

use std::collections::HashSet;

use picklock::lock::{Clue, Puzzle};
use picklock::progress::Pack;

use crate::support::*;

#[test]
fn every_shipped_lock_is_fair_and_ratings_rise_within_each_chapter() {
    let pack: Pack = serde_json::from_str(include_str!("../../web/packs/campaign.json")).unwrap();
    let classic = puzzle(CLASSIC);
    for chapter in &pack.chapters {
        let mut ratings = Vec::new();
        for entry in &chapter.locks {
            let puzzle = Puzzle::from_id(&entry.id).unwrap();
            let [answer] = fitting(&puzzle)[..] else { panic!("{} is not unique", entry.name) };
            for (index, clue) in puzzle.clues().iter().enumerate() {
                let may_be_spare = entry.tutorial || puzzle == classic;
                assert!(
                    may_be_spare || fitting(&without_clue(&puzzle, index)).len() > 1,
                    "{}",
                    entry.name
                );
                assert!(!matches!(clue, Clue::Guess { guess, .. } if *guess == answer));
            }
            let grade = puzzle.grade().unwrap();
            assert_eq!(grade.difficulty(), entry.difficulty, "{}", entry.name);
            ratings.push(grade.rating());
        }
        assert!(ratings.is_sorted_by(|a, b| a < b), "{}: {ratings:?}", chapter.name);
    }

    let locks: Vec<_> = pack.chapters.iter().flat_map(|chapter| &chapter.locks).collect();
    assert!(locks.len() >= 120 && locks.iter().any(|entry| entry.id == classic.id()));
    assert!(locks.iter().enumerate().all(|(place, entry)| entry.tutorial == (place < 3)));
    assert_eq!(locks.iter().map(|entry| &entry.id).collect::<HashSet<_>>().len(), locks.len());
    assert_eq!(locks.iter().map(|entry| &entry.name).collect::<HashSet<_>>().len(), locks.len());
}
