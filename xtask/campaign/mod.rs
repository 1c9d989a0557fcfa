//! Generating the campaign. For each place in the plan it looks through fair locks that have the
//! ideas and the effort asked for, and keeps the one that is best to explain.

mod brief;
mod plan;

use std::collections::HashSet;

use anyhow::Context;
use picklock::lock::internal::{band, is_arithmetic};
use picklock::lock::{
    Clue, Comparison, Difficulty, Edition, Kind, Lock, Puzzle, Recipe, Step, Technique,
};
use picklock::play::lock::{Game, Secret, Shape};
use picklock::progress::{Chapter, Entry, Pack};
use xshell::Shell;

use self::brief::{Brief, Idea, Place, Plan};
use self::plan::CHAPTERS;

const FILE: &str = "web/packs/campaign.json";
/// How many suitable locks are compared, and how many are looked through to find them.
const SHORTLIST: usize = 12;
const USUAL_CANDIDATES: u32 = 250;
const MOST_CANDIDATES: u32 = 2_000;
const MOST_CLUES: usize = 7;
/// In characters.
const LONGEST_LINE: usize = 220;

pub fn write(shell: &Shell) -> anyhow::Result<()> {
    let chapters = std::thread::scope(|scope| {
        let start = |(number, plan)| scope.spawn(move || chapter(plan, number));
        let workers: Vec<_> = (0..).zip(&CHAPTERS).map(start).collect();
        workers.into_iter().map(|it| it.join().expect("no panic")).collect::<Vec<_>>()
    });
    let pack = Pack::new("Campaign", chapters.into_iter().collect::<Result<_, _>>()?);
    Ok(shell.write_file(FILE, serde_json::to_string_pretty(&pack)? + "\n")?)
}

fn chapter(plan: &Plan, number: u32) -> anyhow::Result<Chapter> {
    let (mut entries, mut made) = (Vec::new(), Vec::new());
    for (index, (name, place)) in plan.locks.iter().enumerate() {
        let number = number * plan.locks.len() as u32 + index as u32;
        let id = match *place {
            Place::Tutorial(id) | Place::Given(id) => id.to_owned(),
            Place::Live { wheels, alphabet, may_repeat } => {
                let shape = Shape { wheels, alphabet: alphabet.to_owned(), may_repeat };
                Secret::draw(shape, number)?.id()
            }
            Place::Made(ref brief) => {
                let puzzle = best(plan, brief, number).context(*name)?;
                made.push((puzzle.effort()?, puzzle.id()));
                String::new()
            }
        };
        entries.push((*name, id, matches!(place, Place::Tutorial(_))));
    }
    // A lock may miss its effort by a little, which could put two out of order.
    made.sort_by_key(|(effort, _)| *effort);
    for ((_, id, _), (_, own)) in entries.iter_mut().filter(|it| it.1.is_empty()).zip(made) {
        *id = own;
    }
    let entry = |(name, id, tutorial): (&str, String, bool)| {
        let grade = Game::from_id(&id, tutorial)?.grade();
        let difficulty = grade.map_or(Difficulty::Medium, |grade| grade.difficulty());
        anyhow::Ok(Entry { name: name.to_owned(), id, difficulty, tutorial })
    };
    Ok(Chapter {
        name: plan.name.to_owned(),
        about: plan.about.to_owned(),
        look: Some(plan.look.to_owned()),
        locks: entries.into_iter().map(entry).collect::<Result<_, _>>()?,
    })
}

/// `number` is the place's, from which it has seeds of its own.
fn best(plan: &Plan, brief: &Brief, number: u32) -> anyhow::Result<Puzzle> {
    let (recipe, mut suitable) = (recipe(plan, brief)?, Vec::new());
    for index in 0..MOST_CANDIDATES {
        if suitable.len() == SHORTLIST || index >= USUAL_CANDIDATES && !suitable.is_empty() {
            break;
        }
        let Ok(made) = recipe.generate(number * MOST_CANDIDATES + index) else { continue };
        let puzzle = made.puzzle();
        let (miss, steps) = (puzzle.effort()?.abs_diff(brief.effort), puzzle.explain()?);
        if miss <= 1 && suits(plan, brief, puzzle, &steps) {
            suitable.push(((miss, dullness(puzzle, &steps)), puzzle.clone()));
        }
    }
    Ok(suitable.into_iter().min_by_key(|(rank, _)| *rank).context("no lock suits the plan")?.1)
}

fn recipe(plan: &Plan, brief: &Brief) -> anyhow::Result<Recipe> {
    let named = brief.ideas.iter().filter_map(Idea::kind);
    let kinds: Vec<_> = plan.kinds.iter().copied().chain(named.clone()).collect();
    let difficulty = [Difficulty::Easy, Difficulty::Medium]
        .into_iter()
        .find(|&difficulty| band(difficulty, brief.wheels).contains(&brief.effort));
    Ok(Recipe::new(Lock::new(brief.wheels, plan.alphabet.parse()?)?)
        .edition(Edition::new(2)?)
        .kinds(&kinds)
        .others(named.count())
        .difficulty(difficulty.unwrap_or(Difficulty::Hard)))
}

/// It has every idea, and nothing that is mere labour or is taught later.
fn suits(plan: &Plan, brief: &Brief, puzzle: &Puzzle, steps: &[Step]) -> bool {
    let uses = |technique| steps.iter().any(|step| step.technique() == technique);
    let has = |idea: &Idea| match *idea {
        Idea::Uses(technique) => uses(technique),
        Idea::Says(Kind::Formula) => puzzle.clues().iter().any(is_arithmetic),
        Idea::Says(kind) => puzzle.clues().iter().any(|clue| clue.kind() == kind),
        Idea::Repeats => puzzle
            .solve()
            .answer()
            .is_some_and(|code| code.iter().collect::<HashSet<_>>().len() < code.len()),
    };
    let mut lines = steps.iter().flat_map(Step::lines);
    brief.ideas.iter().all(has)
        && puzzle.clues().len() <= MOST_CLUES
        && !uses(Technique::Search)
        && (plan.may_suppose || !uses(Technique::Suppose) && !uses(Technique::Split))
        && lines.all(|line| line.text().chars().count() <= LONGEST_LINE)
}

/// Words count against a lock, and so do lists to go through and clues that leave nothing to
/// work out. Each different idea counts for it.
fn dullness(puzzle: &Puzzle, steps: &[Step]) -> isize {
    let words: usize = steps.iter().map(|step| step.text().len()).sum();
    let is_list =
        |step: &&Step| matches!(step.technique(), Technique::Shortlist | Technique::Split);
    let is_gift = |clue: &&Clue| match clue {
        Clue::Formula { .. } => !is_arithmetic(clue),
        Clue::Linear { op, .. } => *op != Comparison::Equal,
        _ => clue.kind() == Kind::Has,
    };
    let gifts = puzzle.clues().iter().filter(is_gift).count();
    let ideas = steps.iter().map(Step::technique).collect::<HashSet<_>>().len();
    (words + 200 * steps.iter().filter(is_list).count() + 200 * gifts) as isize
        - 80 * ideas as isize
}
