//! Bright marks on a darker ground, and the lines of writing that they form.

use std::ops::Range;

use super::plane::Plane;
use super::projection::Point;

/// Each tile has its own threshold, so that highlights, gamma and glare do not matter.
const TILE: usize = 8;
/// The threshold of a tile with no ink. Most have none, and are skipped.
const BLANK: u8 = u8::MAX;
/// Any more are noise or foliage, and would be slow to line up.
const MAX_MARKS: usize = 20_000;
/// In pixels. Anything lower is a speck or a rule.
const MIN_HEIGHT: f32 = 4.0;

/// A box around some ink.
#[derive(Clone, Copy)]
pub struct Mark {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Mark {
    pub fn around([x, y]: Point, width: f32, height: f32) -> Self {
        let (left, top) = (x - width / 2.0, y - height / 2.0);
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn enclosing(marks: &[Self]) -> Option<Self> {
        marks.iter().copied().reduce(Self::with)
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn centre(self) -> Point {
        [(self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0]
    }

    /// A point in each of its pixels.
    pub fn pixels(self) -> impl Iterator<Item = Point> {
        let along =
            |start: f32, length: f32| (0..length as usize).map(move |at| start + at as f32 + 0.5);
        along(self.top, self.height())
            .flat_map(move |y| along(self.left, self.width()).map(move |x| [x, y]))
    }

    pub fn holds(self, other: Self) -> bool {
        self.with(other).width() <= self.width() && self.with(other).height() <= self.height()
    }

    /// Whether it has the proportions of two characters.
    pub fn could_be_code(self) -> bool {
        (0.7..2.4).contains(&(self.width() / self.height()))
    }

    pub fn with(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// After a quarter turn clockwise about the origin.
    pub fn turned(self) -> Self {
        Self { left: -self.bottom, top: self.left, right: -self.top, bottom: self.right }
    }

    /// Whether `next` is of a like size, level with this one, and within `gap` heights of it.
    fn leads_to(self, next: Self, gap: f32) -> bool {
        let (short, tall) = (self.height().min(next.height()), self.height().max(next.height()));
        let shared = self.bottom.min(next.bottom) - self.top.max(next.top);
        tall < 1.9 * short && shared > 0.6 * short && next.left - self.right <= gap * tall
    }
}

/// Every connected patch of ink.
pub fn marks(plane: &Plane) -> Vec<Mark> {
    let thresholds = thresholds(plane);
    // A union-find forest over the runs of ink. A root is its own parent, and has its patch's box.
    let (mut parents, mut boxes) = (Vec::new(), Vec::new());
    let mut above: Vec<Range<usize>> = Vec::new();
    for y in 0..plane.height {
        let here = runs(plane.row(y), thresholds.row(y / TILE));
        let (first_above, top, mut passed) = (parents.len() - above.len(), y as f32, 0);
        for &Range { start, end } in &here {
            let run = parents.len();
            parents.push(run);
            let mut mark = Mark { left: start as f32, top, right: end as f32, bottom: top + 1.0 };
            passed += above[passed..].iter().take_while(|it| it.end < start).count();
            let touching = above[passed..].iter().take_while(|it| it.start <= end).count();
            for mut node in (first_above + passed..).take(touching) {
                while node != run {
                    mark = mark.with(boxes[node]);
                    node = std::mem::replace(&mut parents[node], run);
                }
            }
            boxes.push(mark);
        }
        above = here;
    }
    (0..boxes.len()).filter(|&run| parents[run] == run).map(|run| boxes[run]).collect()
}

/// The stretches of a row that are brighter than the thresholds of their tiles.
fn runs(row: &[u8], thresholds: &[u8]) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (tile, &threshold) in thresholds.iter().enumerate().filter(|(_, it)| **it != BLANK) {
        for x in (tile * TILE..row.len().min((tile + 1) * TILE)).filter(|&x| row[x] > threshold) {
            match runs.last_mut() {
                Some(run) if run.end == x => run.end += 1,
                _ => runs.push(x..x + 1),
            }
        }
    }
    runs
}

/// Those of the `marks` that could be writing, from left to right.
pub fn writing(marks: &[Mark]) -> Vec<Mark> {
    let leftmost = marks.iter().map(|mark| mark.left).fold(0.0, f32::min);
    // Sorted by way of buckets, which is far less code to download than a general sort.
    let mut by_column = Vec::new();
    for &mark in marks.iter().filter(|mark| mark.height() >= MIN_HEIGHT) {
        let column = (mark.left - leftmost) as usize;
        by_column.resize(by_column.len().max(column + 1), Vec::new());
        by_column[column].push(mark);
    }
    let marks = by_column.concat();
    if marks.len() > MAX_MARKS { Vec::new() } else { marks }
}

/// For each tile, the level above which a pixel is ink.
fn thresholds(plane: &Plane) -> Plane {
    let (width, height) = (plane.width.div_ceil(TILE), plane.height.div_ceil(TILE));
    let widen = |(low, high): (u8, u8), (dark, bright): (u8, u8)| (low.min(dark), high.max(bright));
    let mut ranges = vec![(u8::MAX, 0); width * height];
    for y in 0..plane.height {
        for (range, part) in ranges[y / TILE * width..].iter_mut().zip(plane.row(y).chunks(TILE)) {
            *range = part.iter().fold(*range, |range, &level| widen(range, (level, level)));
        }
    }
    let (darkest, brightest) = ranges.iter().copied().fold((u8::MAX, 0), widen);
    let faintest = (brightest.saturating_sub(darkest) / 7).max(8);
    let near = |at: usize, count: usize| at.saturating_sub(1)..(at + 2).min(count);
    let threshold = |tile: usize| {
        let rows = near(tile / width, height).map(|y| &ranges[y * width..]);
        let around = rows.flat_map(|row| &row[near(tile % width, width)]);
        let (low, high) = around.copied().fold((u8::MAX, 0), widen);
        // A little under halfway, or the thinnest strokes would break.
        let rise = u16::from(high - low) * 7 / 16;
        let (threshold, (_, own_high)) = (low + rise as u8, ranges[tile]);
        if high - low < faintest || own_high <= threshold { BLANK } else { threshold }
    };
    Plane { width, height, levels: (0..width * height).map(threshold).collect() }
}

/// Strings together the marks, given from left to right, that are within `gap` heights of another.
pub fn lines(marks: &[Mark], gap: f32) -> Vec<Vec<Mark>> {
    let mut lines: Vec<Vec<Mark>> = Vec::new();
    let mut open: Vec<(usize, Mark)> = Vec::new();
    for &mark in marks {
        open.retain(|(_, last)| mark.left - last.right <= 2.0 * gap * last.height());
        if let Some((line, last)) = open.iter_mut().find(|(_, last)| last.leads_to(mark, gap)) {
            lines[*line].push(mark);
            *last = if mark.left < last.right { last.with(mark) } else { mark };
        } else {
            open.push((lines.len(), mark));
            lines.push(vec![mark]);
        }
    }
    lines
}
