//! What lies over the codes: a path that was drawn, a frame, or the pointer. Writing is thin and
//! short, so whatever is long or thick is something else.

use super::ink::Mark;
use super::plane::Plane;
use super::projection::Point;

/// How much brighter than both its sides a line is.
const RISE: u8 = 12;
/// In a sheet's pixels: thicker than any stroke of a code, and the dark rim that a pointer has.
const BLOB: usize = 5;
const RIM: usize = 2;

/// Which pixels of a part of a plane are hidden.
pub struct Cover {
    corner: Point,
    hidden: Plane,
}

impl Cover {
    /// Rubs out the level and upright lines within `area` that are at least `length` long, and up
    /// to `thickness` across. A stroke that crosses one is joined up again.
    pub fn erase_lines(plane: &mut Plane, area: Mark, length: usize, thickness: usize) -> Self {
        let (corner, drawn) = plane.part(area);
        let (mut mended, mut hidden) = (drawn.clone(), drawn.filled(0));
        for (along, across) in [(1, drawn.width), (drawn.width, 1)] {
            let (long, side) = (opened(&drawn.levels, &[along], length), thickness * across);
            let is_line = |at: usize| match (long.get(at.wrapping_sub(side)), long.get(at + side)) {
                (Some(&before), Some(&after)) => long[at].saturating_sub(before.max(after)) > RISE,
                _ => false,
            };
            for start in (0..long.len()).filter(|&at| is_line(at) && !is_line(at - across)) {
                let run = (start..).step_by(across).take_while(|&at| is_line(at));
                let after = start + run.clone().count() * across;
                let level = mended.levels[start - across].min(mended.levels[after]);
                run.for_each(|at| (mended.levels[at], hidden.levels[at]) = (level, 1));
            }
        }
        plane.paste(corner, &mended);
        Self { corner, hidden }
    }

    /// What is too thick for writing within `area`, and brighter than `level`.
    pub fn blobs(plane: &Plane, area: Mark, level: f32) -> Self {
        let (corner, part) = plane.part(area);
        let (strides, mut hidden) = ([1, part.width], part.filled(0));
        let mut thick = opened(&part.levels, &strides, BLOB);
        for stride in strides {
            spread(&mut thick, stride, RIM + 1, u8::max);
            spread_back(&mut thick, stride, RIM + 1, u8::max);
        }
        hidden
            .levels
            .iter_mut()
            .zip(thick)
            .for_each(|(is, own)| *is = (f32::from(own) > level).into());
        Self { corner, hidden }
    }

    pub fn hides(&self, [x, y]: Point) -> bool {
        let [x, y] = [x - self.corner[0], y - self.corner[1]];
        self.hidden.contains([x, y]) && self.hidden.row(y as usize)[x as usize] == 1
    }

    /// The share of `area` that it hides.
    pub fn share_of(&self, area: Mark) -> f32 {
        let (hidden, all) = area.pixels().fold((0.0, 0.0), |(hidden, all), pixel| {
            (hidden + f32::from(self.hides(pixel)), all + 1.0)
        });
        hidden / f32::max(all, 1.0)
    }
}

/// What is left of the bright parts that are `length` long in each of these strides.
fn opened(levels: &[u8], strides: &[usize], length: usize) -> Vec<u8> {
    let mut levels = levels.to_vec();
    strides.iter().for_each(|&stride| spread(&mut levels, stride, length, u8::min));
    strides.iter().for_each(|&stride| spread_back(&mut levels, stride, length, u8::max));
    levels
}

/// Each level becomes the pick of `length` from it on. What is taken in doubles with each pass.
fn spread(levels: &mut [u8], stride: usize, length: usize, pick: impl Fn(u8, u8) -> u8) {
    let mut taken = 1;
    while taken < length {
        let step = taken.min(length - taken);
        let ahead = levels.get(step * stride..).unwrap_or_default().to_vec();
        levels.iter_mut().zip(ahead).for_each(|(own, ahead)| *own = pick(*own, ahead));
        taken += step;
    }
}

fn spread_back(levels: &mut [u8], stride: usize, length: usize, pick: impl Fn(u8, u8) -> u8) {
    levels.reverse();
    spread(levels, stride, length, pick);
    levels.reverse();
}
