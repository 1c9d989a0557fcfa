//! Counting the buffer's slots: a row of faint, empty squares above the daemons.
//!
//! Their lines are dashed and can be thinner than a pixel, so any side may be missing. A square is
//! therefore scored by whatever it has of all four.

use std::ops::Range;

use super::plane::Plane;
use super::projection::Point;
use super::sheet::{PITCH, Sheet};
use crate::breach::model::limits::MAX_BUFFER;

/// The game's smallest buffer. A shorter row of squares is not believed.
const FIRST_SLOTS: usize = 4;
/// A slot's side, as a share of the step from one to the next.
const SIDE: f32 = 0.74;
/// Shares of the first slots' score: above one a slot is there, and below the other it is not.
const PRESENT: f32 = 0.3;
const ABSENT: f32 = 0.18;

/// `None` when in any doubt: the player can count, and a wrong size gives a wrong path.
pub fn count(sheet: &Sheet, margin: f32) -> Option<usize> {
    let above = |cells: f32| (Sheet::cell(0, 0)[1] - cells * PITCH) as usize;
    let lines = Lines::of(&sheet.plane, above(1.0));
    let (mut centre, step) = lines.first_slot(margin, above(3.5)..above(1.5))?;
    let first = (0..FIRST_SLOTS).map(|n| [centre[0] + n as f32 * step, centre[1]]);
    let typical = first.map(|at| lines.square_near(at, step).1).sum::<f32>() / FIRST_SLOTS as f32;
    let mut shares = Vec::new();
    while shares.len() < MAX_BUFFER + 2 && sheet.shows([centre[0] + step / 2.0, centre[1]]) {
        let (found, score) = lines.square_near(centre, step);
        shares.push(score / typical);
        centre = if score > PRESENT * typical { found } else { centre };
        centre[0] += step;
    }
    // In a grainy photo even an empty place scores something.
    let floor = shares.iter().fold(ABSENT, |least, &share| least.min(share));
    shares.iter_mut().for_each(|share| *share -= 1.5 * floor);
    let slots = shares.iter().take_while(|&&share| share > PRESENT).count();
    let after = &shares[slots..shares.len().min(slots + 2)];
    let has_ended = !after.is_empty() && after.iter().all(|&share| share < ABSENT);
    (has_ended && (FIRST_SLOTS..=MAX_BUFFER).contains(&slots)).then_some(slots)
}

/// Running sums of how much each pixel is part of a thin level line, and of an upright one.
struct Lines {
    level: Sums,
    upright: Sums,
    /// What a patch with nothing drawn on it may hold of both.
    grain: f32,
}

impl Lines {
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

    /// The centre of the first slot, and the step to the next.
    fn first_slot(&self, margin: f32, heights: Range<usize>) -> Option<(Point, f32)> {
        let mut best = ([0.0; 2], 0.0, 0.0);
        for y in heights.step_by(2) {
            for x in (-5..=5_i8).map(|shift| margin + 2.0 * f32::from(shift)) {
                for step in (38..=47_u8).map(f32::from) {
                    let slot = |n: usize| [x + n as f32 * step, y as f32];
                    let scores = (0..FIRST_SLOTS).map(|n| self.empty_square(slot(n), step));
                    let (sum, least) = scores.fold((0.0, f32::MAX), |(s, l), n| (s + n, l.min(n)));
                    let score = (sum + least) / (FIRST_SLOTS + 1) as f32;
                    if least > 0.0 && score > best.2 {
                        best = (slot(0), step, score);
                    }
                }
            }
        }
        (best.2 > 0.5).then_some((best.0, best.1))
    }

    /// The best square within two pixels, so that the row may bend.
    fn square_near(&self, [x, y]: Point, step: f32) -> (Point, f32) {
        let nearby = (0..25_u8).map(|n| [x + f32::from(n % 5) - 2.0, y + f32::from(n / 5) - 2.0]);
        let scored = nearby.map(|centre| (centre, self.sides(centre, step).iter().sum()));
        scored.fold(([x, y], 0.0), |best, next| if next.1 > best.1 { next } else { best })
    }

    /// Writing has lines too, but all through it, and small print makes only one side.
    fn empty_square(&self, centre: Point, step: f32) -> f32 {
        let inside = [SIDE * step / 2.0 - 5.0; 2];
        let clutter = self.level.mean(centre, inside) + self.upright.mean(centre, inside);
        let sides = self.sides(centre, step);
        let lesser = sides.iter().sum::<f32>() - sides.into_iter().fold(0.0, f32::max);
        lesser - 6.0 * (clutter - self.grain).max(0.0)
    }

    /// A side counts only as far as it stops at the corners, as the lines of frames do not.
    fn sides(&self, [x, y]: Point, step: f32) -> [f32; 4] {
        let (half, beyond) = (SIDE * step / 2.0, step / 2.0);
        let pair = |offset: f32| {
            let level = |x, reach| self.level.mean([x, y + offset], [reach, 2.0]);
            let upright = |y, reach| self.upright.mean([x + offset, y], [2.0, reach]);
            let level = level(x, half) - level(x - beyond, 2.0).max(level(x + beyond, 2.0));
            let upright = upright(y, half) - upright(y - beyond, 2.0).max(upright(y + beyond, 2.0));
            [level.max(0.0), upright.max(0.0)]
        };
        let ([top, left], [bottom, right]) = (pair(-half), pair(half));
        [top, left, bottom, right]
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
