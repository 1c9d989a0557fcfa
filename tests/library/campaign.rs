//! Every shipped lock, held to the plain method, and the shape of the campaign.

use std::collections::HashSet;

use picklock::lock::{Clue, Difficulty, Kind, Puzzle, Technique};
use picklock::play::lock::Secret;
use picklock::progress::{Chapter, Entry, Pack};

use crate::support::*;

const CAMPAIGN: &str = include_str!("../../web/packs/campaign.json");
const FIRST_COLLECTION: &str = include_str!("../../web/packs/first-collection.json");
const BONUS: &str = include_str!("../../web/packs/bonus.json");

fn pack(json: &str) -> Pack {
    serde_json::from_str(json).unwrap()
}

fn puzzle_of(entry: &Entry) -> Option<Puzzle> {
    Secret::from_id(&entry.id).is_err().then(|| Puzzle::from_id(&entry.id).unwrap())
}

fn puzzles(chapter: &Chapter) -> Vec<Puzzle> {
    chapter.locks.iter().filter_map(puzzle_of).collect()
}

fn others(puzzle: &Puzzle) -> usize {
    puzzle.clues().iter().filter(|clue| clue.kind() != Kind::Guess).count()
}

#[test]
fn every_shipped_lock_is_fair_and_briefly_explained() {
    let classic = puzzle(CLASSIC);
    for (json, most_steps, most_characters) in
        [(CAMPAIGN, 13, 3_000), (FIRST_COLLECTION, 16, 4_500), (BONUS, 16, 4_500)]
    {
        for entry in pack(json).entries() {
            let (Some(puzzle), name) = (puzzle_of(entry), &entry.name) else { continue };
            let [answer] = fitting(&puzzle)[..] else { panic!("{name} is not unique") };
            for (index, clue) in puzzle.clues().iter().enumerate() {
                let may_be_spare = entry.tutorial || puzzle == classic;
                let is_needed = || without_clue(&puzzle, index).solve().count() > 1;
                assert!(may_be_spare || is_needed(), "{name}");
                assert!(!matches!(clue, Clue::Guess { guess, .. } if *guess == answer));
            }
            assert_eq!(puzzle.grade().unwrap().difficulty(), entry.difficulty, "{name}");
            let steps = puzzle.explain().unwrap();
            let characters: usize = steps.iter().map(|step| step.text().chars().count()).sum();
            assert!(steps.len() <= most_steps, "{name}: {} steps", steps.len());
            assert!(characters <= most_characters, "{name}: {characters} characters");
            assert!(steps.iter().all(|step| step.technique() != Technique::Search), "{name}");
        }
    }
}

#[test]
fn the_campaign_builds_up_to_each_master_lock() {
    let campaign = pack(CAMPAIGN);
    let mut masters = Vec::new();
    for chapter in &campaign.chapters {
        let efforts: Vec<_> = puzzles(chapter).iter().map(|it| it.effort().unwrap()).collect();
        // The first four teach the controls, and come from the first release.
        let taught = if masters.is_empty() { 4 } else { 0 };
        let efforts = &efforts[taught..];
        assert!(efforts.is_sorted(), "{}: {efforts:?}", chapter.name);
        let (master, rest) = efforts.split_last().unwrap();
        assert!(rest.iter().all(|effort| effort < master), "{}: {efforts:?}", chapter.name);
        masters.push(*master);
    }
    assert_eq!(masters.iter().max(), masters.last());

    let locks: Vec<_> = campaign.entries().collect();
    assert!(locks.iter().enumerate().all(|(place, entry)| entry.tutorial == (place < 3)));
    assert!(locks[..30].iter().any(|entry| entry.difficulty == Difficulty::Hard));
    assert_eq!(locks.iter().map(|entry| &entry.id).collect::<HashSet<_>>().len(), 96);
    assert_eq!(locks.iter().map(|entry| &entry.name).collect::<HashSet<_>>().len(), 96);
}

#[test]
fn the_campaign_is_varied() {
    let chapters = pack(CAMPAIGN).chapters;
    let all: Vec<_> = chapters.iter().flat_map(puzzles).collect();
    assert_eq!(96 - all.len(), 4, "live games");
    assert!(all.iter().filter(|puzzle| others(puzzle) >= 2).count() >= 96 / 4);
    let some_chapter =
        |has: fn(&Puzzle) -> bool| chapters.iter().any(|it| puzzles(it).iter().all(has));
    assert!(some_chapter(|puzzle| others(puzzle) == puzzle.clues().len()));
    assert!(some_chapter(|puzzle| puzzle.clues().iter().any(|it| it.kind() == Kind::Formula)));
    assert_eq!(chapters.iter().filter_map(|it| it.look.as_ref()).collect::<HashSet<_>>().len(), 12);
}

#[test]
fn the_locks_of_the_first_release_stay_as_they_were() {
    let ids: String = pack(FIRST_COLLECTION).entries().map(|entry| entry.id.as_str()).collect();
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(ids.as_bytes());
    assert_eq!((pack(FIRST_COLLECTION).entries().count(), checksum), (128, 0x7192_30c0));
}
