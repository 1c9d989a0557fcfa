//! Bright marks on a darker ground, and the lines of writing that they form.

use super::plane::Plane;
use super::projection::Point;

/// Each tile has its own threshold, so that highlights, gamma and glare do not matter.
const TILE: usize = 8;
/// Any more are noise or foliage, and would be slow to line up.
const MAX_MARKS: usize = 20_000;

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

    /// Whether `next` is of a like size, level with this one, and within `gap` heights of it.
    fn leads_to(self, next: Self, gap: f32) -> bool {
        let (short, tall) = (self.height().min(next.height()), self.height().max(next.height()));
        let shared = self.bottom.min(next.bottom) - self.top.max(next.top);
        tall < 1.9 * short && shared > 0.6 * short && next.left - self.right <= gap * tall
    }
}

/// Every connected patch of ink, from left to right.
pub fn marks(plane: &Plane) -> Vec<Mark> {
    let thresholds = thresholds(plane);
    // A forest over the runs of ink in each row. Roots hold their patch's box.
    let mut patches: Vec<(usize, Mark)> = Vec::new();
    let mut above: Vec<(usize, usize, usize)> = Vec::new();
    for y in 0..plane.height {
        let (row, limits) = (plane.row(y), thresholds.row(y / TILE));
        let (mut here, mut passed, mut x) = (Vec::new(), 0, 0);
        while x < row.len() {
            let start = x;
            while x < row.len() && row[x] > limits[x / TILE] {
                x += 1;
            }
            if x > start {
                let (run, top) = (patches.len(), y as f32);
                let mut mark = Mark { left: start as f32, top, right: x as f32, bottom: top + 1.0 };
                patches.push((run, mark));
                passed += above[passed..].iter().take_while(|(_, end, _)| *end < start).count();
                for &(_, _, touched) in above[passed..].iter().take_while(|(from, ..)| *from <= x) {
                    let mut node = touched;
                    while node != run {
                        mark = mark.with(patches[node].1);
                        node = std::mem::replace(&mut patches[node].0, run);
                    }
                }
                patches[run].1 = mark;
                here.push((start, x, run));
            }
            x += 1;
        }
        above = here;
    }
    // Sorted by way of buckets, which is far less code to download than a general sort.
    let mut by_column = vec![Vec::new(); plane.width];
    for (index, &(parent, mark)) in patches.iter().enumerate() {
        if parent == index && mark.height() >= 4.0 {
            by_column[mark.left as usize].push(mark);
        }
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
        if high - low < faintest { u8::MAX } else { low + rise as u8 }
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
