//! Finding short words that stand in evenly spaced rows and columns.

use std::ops::Range;

use super::ink::{self, Mark};
use super::projection::{Point, Projection, distance};
use crate::breach::model::limits::MAX_SIDE;

/// The game's smallest matrix. Anything less is too easily found by chance.
const MIN_SIDE: usize = 4;
/// Any more are a page of print, and would be slow to search.
const MAX_WORDS: usize = 3_000;
const MAX_LATTICES: usize = 3;
/// The widest space within a word, in its height.
const LETTER_GAP: f32 = 0.55;
/// How far apart the cells of a matrix may be, in the heights of their codes.
const STEPS: Range<f32> = 1.5..6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lattice {
    pub rows: usize,
    pub columns: usize,
    /// From `[column, row]` to that word's centre.
    pub placing: Projection,
}

/// A word, its `[column, row]` counted from the seed, and the steps across and down near it.
#[derive(Clone, Copy)]
struct Node {
    word: usize,
    place: [i32; 2],
    steps: [Point; 2],
}

/// The first few lattices, from left to right. They may be slanted, and may have holes.
pub fn find(marks: &[Mark]) -> Vec<Lattice> {
    let lines = ink::lines(&ink::writing(marks), LETTER_GAP);
    let words = lines.iter().filter_map(|line| Mark::enclosing(line));
    let words: Vec<_> = words.filter(|word| word.height() >= 5.0 && word.could_be_code()).collect();
    if words.len() > MAX_WORDS {
        return Vec::new();
    }
    let (mut found, mut spent) = (Vec::new(), vec![false; words.len()]);
    for seed in 0..words.len() {
        if spent[seed] || found.len() == MAX_LATTICES {
            continue;
        }
        let nodes = grow(&words, seed).unwrap_or_default();
        if nodes.len() >= MIN_SIDE * (MIN_SIDE - 1) {
            nodes.iter().for_each(|node| spent[node.word] = true);
            if let Some(lattice) = trim(&words, &nodes) {
                found.push(lattice);
            }
        }
    }
    found
}

fn grow(words: &[Mark], seed: usize) -> Option<Vec<Node>> {
    let steps = [first_step(words, words[seed], 0)?, first_step(words, words[seed], 1)?];
    // A matrix is spaced about evenly both ways, and a list of daemons is not.
    let spacing = distance(steps[0], [0.0; 2]) / distance(steps[1], [0.0; 2]);
    if !(0.7..1.6).contains(&spacing) {
        return None;
    }
    let mut nodes = vec![Node { word: seed, place: [0, 0], steps }];
    let mut visited = 0;
    while let Some(&node) = nodes.get(visited).filter(|_| visited < 2 * MAX_SIDE * MAX_SIDE) {
        visited += 1;
        for (axis, sign) in [(0, 1), (1, 1), (0, -1), (1, -1)] {
            let mut next = node;
            next.place[axis] += sign;
            if nodes.iter().any(|known| known.place == next.place) {
                continue;
            }
            let (from, step, sign) = (words[node.word], node.steps[axis], sign as f32);
            let expected = [0, 1].map(|k| from.centre()[k] + sign * step[k]);
            let slack = 0.2 * distance(step, [0.0; 2]);
            let fits =
                |word: &Mark| alike(from, *word) && distance(word.centre(), expected) < slack;
            if let Some(word) = words.iter().position(fits) {
                // Following the step as it changes is what allows for perspective.
                let miss = [0, 1].map(|k| words[word].centre()[k] - expected[k]);
                next.steps[axis] = [0, 1].map(|k| step[k] + sign * miss[k] / 2.0);
                nodes.push(Node { word, ..next });
            }
        }
    }
    Some(nodes)
}

/// The way to the nearest like word that lies roughly along `axis`.
fn first_step(words: &[Mark], from: Mark, axis: usize) -> Option<Point> {
    // The words are in order from the left, so only a strip of them need be looked at.
    let index_at = |heights: f32| {
        words.partition_point(|word| word.left < from.centre()[0] + heights * from.height())
    };
    let strip = &words[index_at(-STEPS.end)..index_at(STEPS.end)];
    let steps = strip.iter().filter(|word| alike(from, **word));
    let steps = steps.map(|word| [0, 1].map(|k| word.centre()[k] - from.centre()[k]));
    let nearest = steps
        .filter(|step| step[1 - axis].abs() < 0.6 * step[axis])
        .reduce(|best, step| if step[axis] < best[axis] { step } else { best })?;
    STEPS.contains(&(nearest[axis] / from.height())).then_some(nearest)
}

fn alike(a: Mark, b: Mark) -> bool {
    (0.7..1.43).contains(&(a.height() / b.height()))
}

/// Drops the rows and columns that are mostly holes: words nearby that fell into step by chance.
fn trim(words: &[Mark], nodes: &[Node]) -> Option<Lattice> {
    let span = |axis: usize| {
        let count = |at: i32| nodes.iter().filter(|node| node.place[axis] == at).count();
        let places = nodes.iter().map(|node| node.place[axis]);
        let fullest = places.clone().map(count).max()?;
        let kept = places.filter(|&at| 2 * count(at) >= fullest);
        Some(kept.clone().min()?..kept.max()? + 1)
    };
    let (columns, rows) = (span(0)?, span(1)?);
    let pair = |&Node { word, place: [x, y], .. }: &Node| {
        let place = [(x - columns.start) as f32, (y - rows.start) as f32];
        (columns.contains(&x) && rows.contains(&y)).then(|| (place, words[word].centre()))
    };
    let pairs: Vec<_> = nodes.iter().filter_map(pair).collect();
    let (rows, columns) = (rows.len(), columns.len());
    let is_sized = rows.min(columns) >= MIN_SIDE && rows.max(columns) <= MAX_SIDE;
    if !is_sized || 3 * pairs.len() < 2 * rows * columns {
        return None;
    }
    Some(Lattice { rows, columns, placing: Projection::fit(&pairs)? })
}
