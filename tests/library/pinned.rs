//! Many dailies, seeds and heists as they were released, a checksum for each group of them.

use picklock::breach::{Deal, Tier};
use picklock::heist::{self, Code, Job, Level, Stage};
use picklock::lock::{Difficulty, Edition, Recipe};
use picklock::progress::Day;
use sha2::{Digest, Sha256};

use crate::support::{DIGITS, lock};

const CHECKSUMS: &str = include_str!("../golden/checksums.txt");
const HEISTS_OF_EDITION_2: &str = include_str!("../golden/heists-edition-2.txt");
const SHIPPED: &str = include_str!("../../web/packs/dailies.txt");

/// The line of the golden file for a group of ids.
fn line(group: String, ids: impl Iterator<Item = String>) -> String {
    let digest = Sha256::digest(ids.collect::<Vec<_>>().join(" "));
    format!("{group} => {:016x}", u64::from_be_bytes(*digest.first_chunk().unwrap()))
}

fn assert_pinned(kind: &str, lines: Vec<String>) {
    let pinned: Vec<_> = CHECKSUMS.lines().filter(|line| line.starts_with(kind)).collect();
    assert!(lines == pinned, "today's lines are:\n{}\n", lines.join("\n"));
}

fn dailies_of(month: u8) -> String {
    let name = format!("2027-{month:02}");
    let days = (1..=31).filter_map(|date| Day::from_iso(&format!("{name}-{date:02}")));
    let ids = days.flat_map(|day| {
        let lock = SHIPPED.lines().find_map(|it| it.strip_prefix(&day.iso())).unwrap().trim();
        // A later day takes most of a second to make, so only one in a month is made again.
        if month == 1 || day.0 % 29 == 0 {
            assert_eq!(day.lock_id().unwrap(), lock, "{}", day.iso());
        }
        [lock.to_owned(), day.deal().generate().unwrap().board().id()]
    });
    line(format!("dailies {name}"), ids)
}

#[test]
fn a_year_of_dailies_is_as_released_and_as_the_site_ships_it() {
    assert_pinned("dailies", (1..=12).map(dailies_of).collect());
}

#[test]
fn seeds_of_locks_are_as_released() {
    let mut lines = Vec::new();
    for edition in [1, 2] {
        for (wheels, alphabet) in [(3, DIGITS), (4, DIGITS), (4, "ABCDEF"), (5, "↑→↓←")] {
            let any = Recipe::new(lock(wheels, alphabet)).edition(Edition::new(edition).unwrap());
            let mut recipes = vec![("any", any.clone())];
            recipes.push(("easy", any.clone().difficulty(Difficulty::Easy)));
            recipes.push(("hard", any.clone().difficulty(Difficulty::Hard)));
            recipes.extend((alphabet == DIGITS).then(|| ("gentle", any.gentle())));
            for (name, recipe) in recipes {
                let ids = (0..12).map(|seed| recipe.generate(seed).unwrap().puzzle().id());
                lines.push(line(format!("locks {edition} {wheels} {alphabet} {name}"), ids));
            }
        }
    }
    assert_pinned("locks", lines);
}

#[test]
fn word_lists_are_as_released() {
    let names = ["dutch", "english", "french", "german", "italian", "portuguese", "spanish"];
    let of_list = |name| {
        let path = format!("{}/src/lock/generate/words/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        let list = std::fs::read_to_string(path).unwrap();
        line(format!("words {name}"), list.split_whitespace().map(String::from))
    };
    assert_pinned("words", names.map(of_list).into());
}

#[test]
fn seeds_of_boards_are_as_released() {
    let of_tier = |tier: Tier| {
        let ids = (0..50).map(|seed| Deal::new(tier, seed).generate().unwrap().board().id());
        line(format!("boards {}", tier.number()), ids)
    };
    assert_pinned("boards", Tier::all().map(of_tier).collect());
}

fn heists_of(edition: u8) -> Vec<String> {
    let edition = heist::Edition::new(edition).unwrap();
    let of_level = |level: Level| {
        let jobs = (0..20).map(|seed| Job::make(Code { level, seed, edition }));
        let told = jobs.map(|job| {
            let board = |stage: &Stage| stage.board(0, None).unwrap().id();
            // The checksums were taken with these names for the two tools.
            let prizes = |stage: &Stage| {
                let prizes = format!("{:?}", stage.prizes);
                prizes.replace("Retry", "Rewind").replace("Wildcard", "Rewrite")
            };
            let stages = job.stages.iter().map(|it| format!("{} {}", board(it), prizes(it)));
            let every_clue: Vec<u8> = (0..=u8::MAX).collect();
            stages.chain([job.vault_with(&every_clue).id()]).collect::<String>()
        });
        line(format!("heists {}", level.number()), told)
    };
    Level::ALL.map(of_level).into()
}

#[test]
fn heists_are_as_released() {
    assert_pinned("heists", heists_of(1));
}

#[test]
fn heists_of_edition_2_are_as_released() {
    assert_eq!(heists_of(2), HEISTS_OF_EDITION_2.lines().collect::<Vec<_>>());
}
