//! Counting the buffer's slots: a row of faint, empty squares above the daemons.
//!
//! Their lines are dashed and can be thinner than a pixel, so any side may be missing. A square is
//! therefore scored by whatever it has of all four.

use super::plane::Plane;
use super::projection::{Point, nearby};
use super::sheet::{BUFFER_ROWS, PITCH, Sheet};
use crate::breach::model::limits::MAX_BUFFER;

/// The game's smallest buffer. A shorter row of squares is not believed.
const FIRST_SLOTS: usize = 4;
/// A slot's side as a share of the step from one to the next: the game's, and a remake's.
const SIDES: [f32; 2] = [0.74, 0.86];
/// Shares of the first slots' score: above one a slot is there, and below the other it is not.
const PRESENT: f32 = 0.3;
const ABSENT: f32 = 0.18;
/// In a grainy photo even an empty place scores something: up to this many times the lowest score.
const NOISE: f32 = 1.5;

#[derive(Clone, Copy)]
pub struct Slots {
    /// Its centre.
    pub first: Point,
    /// `None` when in any doubt: the player can count, and a wrong size gives a wrong path.
    pub count: Option<usize>,
}

/// The size of a row's squares.
#[derive(Clone, Copy)]
struct Size {
    step: f32,
    side: f32,
}

/// Where a slot would be.
struct Place {
    centre: Point,
    /// Its score, as a share of the first slots'.
    share: f32,
}

/// Looks for them above the daemons, which start at `margin`.
pub fn find(sheet: &Sheet, margin: f32) -> Option<Slots> {
    let strokes = Strokes::of(&sheet.plane, height_of(BUFFER_ROWS.end + 0.5));
    let ([x, y], size) = strokes.second_slot(margin)?;
    let score = |n: usize| strokes.square_near([x + n as f32 * size.step, y], size).1;
    let typical = (0..FIRST_SLOTS - 1).map(score).sum::<f32>() / (FIRST_SLOTS - 1) as f32;
    // Either way, the second slot comes first.
    let walk = |step: f32| {
        let (mut centre, mut places) = ([x, y], Vec::new());
        while places.len() < MAX_BUFFER + 2 && sheet.shows([centre[0] + step / 2.0, y]) {
            let (found, score) = strokes.square_near(centre, size);
            places.push(Place { centre: found, share: score / typical });
            centre = if score > PRESENT * typical { found } else { centre };
            centre[0] += step;
        }
        places
    };
    let (left, right) = (walk(-size.step), walk(size.step));
    let noise = NOISE * right.iter().map(|place| place.share).fold(ABSENT, f32::min);
    let is_slot = |place: &Place| place.share - noise > PRESENT;

    let first = left.get(1)?;
    let starts_clearly = is_slot(first) && left.get(2).is_none_or(|it| it.share < 2.0 * PRESENT);
    let count = 1 + right.iter().take_while(|place| is_slot(place)).count();
    let beyond = &right[count - 1..right.len().min(count + 1)];
    // A row that was followed at the wrong step seems to end while its top and bottom run on.
    let edges = |place: &Place| strokes.top_and_bottom(place.centre, size);
    let ends_clearly = beyond.iter().all(|place| place.share - noise < ABSENT)
        && beyond.last().is_some_and(|last| edges(last) < edges(&right[0]) / 2.0);
    let is_sound = starts_clearly && ends_clearly && (FIRST_SLOTS..=MAX_BUFFER).contains(&count);
    Some(Slots { first: first.centre, count: is_sound.then_some(count) })
}

/// The sheet's row of pixels that is so many `rows` below the top one of the matrix.
fn height_of(rows: f32) -> usize {
    (Sheet::cell(0, 0)[1] + rows * PITCH) as usize
}

/// Running sums of how much each pixel is part of a thin level line, and of an upright one.
struct Strokes {
    level: Sums,
    upright: Sums,
    /// The mean of both together, which is about what a blank patch has.
    grain: f32,
}

impl Strokes {
    fn of(plane: &Plane, height: usize) -> Self {
        let ridges = |stride: usize| {
            Sums::of(plane.width, height, &|at| {
                let level = |at: usize| plane.levels.get(at).copied().unwrap_or(u8::MAX);
                let beside = level(at.wrapping_sub(3 * stride)).max(level(at + 3 * stride));
                level(at).saturating_sub(beside)
            })
        };
        let (level, upright) = (ridges(plane.width), ridges(1));
        let middle = [plane.width as f32 / 2.0, height as f32 / 2.0];
        Self { grain: level.mean(middle, middle) + upright.mean(middle, middle), level, upright }
    }

    /// The second slot's centre, and the slots' size. The first is no guide: it may show a code.
    fn second_slot(&self, margin: f32) -> Option<(Point, Size)> {
        let steps = (28..=64_u8).map(f32::from);
        let sizes = steps.flat_map(|step| SIDES.map(|share| Size { step, side: share * step }));
        let (mut best, mut best_score) = (None, 0.5);
        for size in sizes {
            for y in (height_of(BUFFER_ROWS.start)..height_of(BUFFER_ROWS.end)).step_by(2) {
                for x in (-12..=12_i8).map(|shift| margin + 2.0 * f32::from(shift)) {
                    let slot = |n: usize| [x + n as f32 * size.step, y as f32];
                    let scores = (1..FIRST_SLOTS).try_fold((0.0, f32::MAX), |(sum, least), n| {
                        let score = self.empty_square(slot(n), size);
                        (score > best_score / 3.0).then_some((sum + score, score.min(least)))
                    });
                    let score =
                        scores.map_or(0.0, |(sum, least)| (sum + least) / FIRST_SLOTS as f32);
                    if score > best_score {
                        (best, best_score) = (Some((slot(1), size)), score);
                    }
                }
            }
        }
        best
    }

    /// The centre and score of the best square within two pixels, so that the row may bend.
    fn square_near(&self, point: Point, size: Size) -> (Point, f32) {
        let scored = nearby(point, [2, 2]).map(|centre| (centre, self.square(centre, size)));
        scored.fold((point, 0.0), |best, next| if next.1 > best.1 { next } else { best })
    }

    /// The strength of the weaker of the level lines through a square's top and bottom.
    fn top_and_bottom(&self, [x, y]: Point, Size { step, side }: Size) -> f32 {
        let edge = |y| self.level.mean([x, y], [step / 2.0, 2.0]);
        edge(y - side / 2.0).min(edge(y + side / 2.0)) - self.grain / 2.0
    }

    /// A square's score, less a penalty for strokes inside it, so that writing is not taken for one.
    fn empty_square(&self, centre: Point, size: Size) -> f32 {
        let inside = [size.side / 2.0 - 5.0; 2];
        let clutter = self.level.mean(centre, inside) + self.upright.mean(centre, inside);
        self.square(centre, size) - 6.0 * (clutter - self.grain).max(0.0)
    }

    /// The sum of the three weaker sides, since small print or the end of a frame makes one strong
    /// one. A side counts only as far as it stops at the corners, as the lines of frames do not.
    fn square(&self, [x, y]: Point, Size { step, side }: Size) -> f32 {
        let (half, beyond) = (side / 2.0, step / 2.0);
        let pair = |offset: f32| {
            let level = |x, reach| self.level.mean([x, y + offset], [reach, 2.0]);
            let upright = |y, reach| self.upright.mean([x + offset, y], [2.0, reach]);
            let level = level(x, half) - level(x - beyond, 2.0).max(level(x + beyond, 2.0));
            let upright = upright(y, half) - upright(y - beyond, 2.0).max(upright(y + beyond, 2.0));
            [level.max(0.0), upright.max(0.0)]
        };
        let ([top, left], [bottom, right]) = (pair(-half), pair(half));
        top + left + bottom + right - top.max(left).max(bottom).max(right)
    }
}

/// A summed-area table.
struct Sums {
    stride: usize,
    sums: Vec<u32>,
}

impl Sums {
    fn of(width: usize, height: usize, value: &dyn Fn(usize) -> u8) -> Self {
        let stride = width + 1;
        let mut sums = vec![0; stride * (height + 1)];
        for y in 0..height {
            let mut row = 0;
            for x in 0..width {
                row += u32::from(value(y * width + x));
                sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1] + row;
            }
        }
        Self { stride, sums }
    }

    /// The mean over a box, or 0 if it leaves the table.
    fn mean(&self, [x, y]: Point, [across, down]: Point) -> f32 {
        let (left, right) = ((x - across + 0.5) as usize, (x + across + 0.5) as usize);
        let (top, bottom) = ((y - down + 0.5) as usize, (y + down + 0.5) as usize);
        if right >= self.stride || bottom * self.stride >= self.sums.len() {
            return 0.0;
        }
        let strip =
            |y: usize| self.sums[y * self.stride + right] - self.sums[y * self.stride + left];
        (strip(bottom) - strip(top)) as f32 / (4.0 * across * down)
    }
}
