//! Within an edition, seeds give the same puzzles on every platform and in every release. The
//! browser tests hold the WebAssembly build to the same file. It is never changed.

use picklock::breach::{Deal, Tier};
use picklock::lock::{Difficulty, Edition, Recipe};
use picklock::progress::Day;
use serde_json::{Value, json};

use crate::support::{DIGITS, lock};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden/seeds.jsonl");
const SEEDS: [u32; 3] = [0, 7425, u32::MAX];

fn entries() -> Vec<Value> {
    let mut entries = Vec::new();
    for seed in SEEDS {
        for (wheels, alphabet) in
            [(3, DIGITS), (4, DIGITS), (5, DIGITS), (4, "ABCDEF"), (4, "↑→↓←")]
        {
            for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
                let recipe = Recipe::new(lock(wheels, alphabet))
                    .edition(Edition::FIRST)
                    .difficulty(difficulty);
                let id = recipe.generate(seed).unwrap().puzzle().id();
                entries.push(json!({ "wheels": wheels, "alphabet": alphabet, "difficulty": difficulty.to_string(), "seed": seed, "id": id }));
            }
        }
        for tier in Tier::all() {
            let deal = Deal::new(tier, seed);
            let id = deal.generate().unwrap().board().id();
            entries.push(
                json!({ "tier": tier.number(), "seed": seed, "deal": deal.to_string(), "id": id }),
            );
        }
    }
    for day in (20_808..20_815).map(Day) {
        let (lock, board) = (day.lock_id().unwrap(), day.deal().generate().unwrap());
        entries.push(json!({ "day": day.0, "lock": lock, "board": board.board().id() }));
    }
    entries
}

#[test]
fn seeds_give_the_pinned_puzzles() {
    let lines: Vec<_> = entries().iter().map(Value::to_string).collect();
    assert_eq!(lines, std::fs::read_to_string(FILE).unwrap().lines().collect::<Vec<_>>());
}
