//! Generating the campaign. Of many fair locks it keeps those whose every step is short to explain.

mod plan;

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, ensure};
use picklock::lock::{Clue, Difficulty, Generated, Kind, Lock, Puzzle, Recipe, Riddle};
use picklock::progress::{Chapter, Entry, Pack};
use picklock::support::nth_seed;
use xshell::Shell;

use self::plan::{BONUS, CHAPTERS, CLASSIC, Plan, TUTORIALS};

pub const FILE: &str = "web/packs/campaign.json";
pub const BONUS_FILE: &str = "web/packs/bonus.json";
const CANDIDATES: u32 = 1_500;

/// Puzzles by rating, so that no two in a chapter share one.
type Ladder = BTreeMap<u32, Puzzle>;

pub fn write(shell: &Shell) -> anyhow::Result<()> {
    // Each chapter's seed is its number, counted through both packs.
    let mut seeds = 0..;
    for (file, name, plans) in [(FILE, "Campaign", &CHAPTERS[..]), (BONUS_FILE, BONUS.0, &BONUS.1)]
    {
        let chapters = plans.iter().zip(&mut seeds).map(|(plan, seed)| chapter(plan, seed));
        let pack = Pack::new(name, chapters.collect::<Result<_, _>>()?);
        shell.write_file(file, serde_json::to_string_pretty(&pack)? + "\n")?;
    }
    Ok(())
}

fn chapter(plan: &Plan, seed: u32) -> anyhow::Result<Chapter> {
    let kinds: Vec<_> = [Kind::Guess].into_iter().chain(plan.kind).collect();
    let recipe = Recipe::new(Lock::new(plan.wheels, plan.alphabet.parse()?)?).kinds(&kinds);
    let names: Vec<_> = plan.names.split(',').collect();
    let mut entries = BTreeMap::new();
    if seed == 0 {
        for (name, (rating, puzzle)) in TUTORIALS.into_iter().zip(tutorials(&recipe)?) {
            entries.insert(rating, Entry { tutorial: true, ..entry(name, &puzzle)? });
        }
    }
    let floor = entries.keys().max().copied().unwrap_or(0);
    if seed == 0 {
        let classic = Riddle::read(CLASSIC.1)?.puzzle().clone();
        entries.insert(classic.grade().context("ungraded")?.rating(), entry(CLASSIC.0, &classic)?);
    }

    let mut difficulties = plan.difficulties.to_vec();
    difficulties.dedup();
    for (&difficulty, names) in
        difficulties.iter().zip(names.chunks(names.len() / difficulties.len()))
    {
        let mut ladder =
            ladder(&recipe.clone().difficulty(difficulty), seed, |made| suits(plan, made))?;
        ladder.retain(|rating, _| *rating > floor && !entries.contains_key(rating));
        ensure!(ladder.len() >= names.len(), "too few {difficulty} locks for {}", plan.name);
        let rungs: Vec<_> = ladder.into_iter().collect();
        for (place, name) in names.iter().enumerate() {
            let (rating, puzzle) = &rungs[(2 * place + 1) * rungs.len() / (2 * names.len())];
            entries.insert(*rating, entry(name, puzzle)?);
        }
    }
    Ok(Chapter {
        name: plan.name.to_owned(),
        about: plan.about.to_owned(),
        locks: entries.into_values().collect(),
    })
}

/// The first has only symbols in place, the second only misplaced ones, and the third both.
fn tutorials(recipe: &Recipe) -> anyhow::Result<Ladder> {
    let mut chosen = Ladder::new();
    for (seed, wanted) in (0..).zip([(true, false), (false, true), (true, true)]) {
        let teaches = |made: &Generated| {
            let scores = made.puzzle().clues().iter().filter_map(|clue| match clue {
                Clue::Guess { bulls, cows, .. } => Some((*bulls > 0, *cows > Some(0))),
                _ => None,
            });
            scores.fold((false, false), |(a, b), (bulls, cows)| (a || bulls, b || cows)) == wanted
        };
        let floor = chosen.keys().max().map_or(0, |rating| rating + 1);
        let ladder = ladder(&recipe.clone().gentle(), seed, teaches)?;
        let (&rating, puzzle) = ladder.range(floor..).next().context("no tutorial fits")?;
        chosen.insert(rating, puzzle.clone());
    }
    Ok(chosen)
}

fn suits(plan: &Plan, made: &Generated) -> bool {
    let clues = made.puzzle().clues();
    let repeats = made.answer().iter().collect::<HashSet<_>>().len() < plan.wheels;
    plan.kind.is_none_or(|kind| clues.iter().any(|clue| clue.kind() == kind))
        && plan.repeats.is_none_or(|wanted| wanted == repeats)
        && clues.len() >= 4
}

/// For each rating, the first candidate that is wanted and needs no long step.
fn ladder(
    recipe: &Recipe,
    seed: u32,
    wanted: impl Fn(&Generated) -> bool,
) -> anyhow::Result<Ladder> {
    let mut ladder = Ladder::new();
    for index in 0..CANDIDATES {
        let made = recipe.generate(nth_seed(seed, index))?;
        let longest_step = match made.grade().difficulty() {
            Difficulty::Easy => 200,
            Difficulty::Medium => 380,
            _ => 600,
        };
        if wanted(&made)
            && !ladder.contains_key(&made.grade().rating())
            && made
                .puzzle()
                .explain()?
                .iter()
                .all(|step| step.text().chars().count() <= longest_step)
        {
            ladder.insert(made.grade().rating(), made.puzzle().clone());
        }
    }
    Ok(ladder)
}

fn entry(name: &str, puzzle: &Puzzle) -> anyhow::Result<Entry> {
    let difficulty = puzzle.grade().context("ungraded")?.difficulty();
    Ok(Entry { name: name.to_owned(), id: puzzle.id(), difficulty, tutorial: false })
}
