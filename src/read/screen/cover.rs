//! What lies over the codes: a path that was drawn, a frame, or the pointer. Writing is thin and
//! short, so whatever is long or thick is something else.

use super::ink::Mark;
use super::plane::Plane;
use super::projection::Point;

/// How much brighter than both its sides a line is.
const RISE: u8 = 12;
/// In a sheet's pixels. No stroke of a code is as thick.
const BLOB: usize = 5;
/// The width of the pointer's dark outline.
const RIM: usize = 2;

/// Which pixels of a part of a plane are hidden.
#[derive(Default)]
pub struct Cover {
    corner: Point,
    hidden: Plane,
}

impl Cover {
    /// Rubs out the level and upright lines within `area` that are at least `length` long, and up
    /// to `thickness` across. A stroke that crosses one is joined up again.
    pub fn erase_lines(plane: &mut Plane, area: Mark, length: usize, thickness: usize) -> Self {
        let (corner, drawn) = plane.part(area);
        let mut mended = drawn.clone();
        let mut hidden = Plane { levels: vec![0; drawn.levels.len()], ..drawn };
        for (along, across) in [(1, drawn.width), (drawn.width, 1)] {
            let long = opened(drawn.levels.clone(), &[along], length);
            let side = thickness * across;
            let from = |start| long.get(start..).unwrap_or_default();
            let rise =
                |((own, before), after): ((&u8, &u8), &u8)| own.saturating_sub(*before.max(after));
            let mut rises = vec![0; side];
            rises.extend(from(side).iter().zip(&long).zip(from(2 * side)).map(rise));
            let is_line = |at: usize| rises.get(at).is_some_and(|&rise| rise > RISE);
            for start in (0..rises.len()).filter(|&at| is_line(at) && !is_line(at - across)) {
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
        let strides = [1, part.width];
        let mut thick = opened(part.levels, &strides, BLOB);
        for stride in strides {
            brighten(&mut thick, stride, RIM, RIM);
        }
        let levels = thick.into_iter().map(|own| (f32::from(own) > level).into()).collect();
        Self { corner, hidden: Plane { levels, ..part } }
    }

    pub fn hides(&self, [x, y]: Point) -> bool {
        let [x, y] = [x - self.corner[0], y - self.corner[1]];
        self.hidden.contains([x, y]) && self.hidden.row(y as usize)[x as usize] == 1
    }

    /// The share of `area` that it hides.
    pub fn share_of(&self, area: Mark) -> f32 {
        let hidden = area.pixels().filter(|&pixel| self.hides(pixel)).count();
        hidden as f32 / area.pixels().count().max(1) as f32
    }
}

/// A morphological opening: only the bright parts that are `length` long along each stride remain.
fn opened(mut levels: Vec<u8>, strides: &[usize], length: usize) -> Vec<u8> {
    strides.iter().for_each(|&stride| spread(&mut levels, stride, length, u8::min));
    strides.iter().for_each(|&stride| brighten(&mut levels, stride, length - 1, 0));
    levels
}

/// Replaces each level with the brightest from so many strides `before` it to so many `after`.
fn brighten(levels: &mut Vec<u8>, stride: usize, before: usize, after: usize) {
    let count = levels.len();
    *levels = [&vec![0; before * stride][..], levels].concat();
    spread(levels, stride, before + 1 + after, u8::max);
    levels.truncate(count);
}

/// Replaces each level with the least or greatest, as `pick` has it, of the `length` levels that
/// start there. Each pass doubles the number that are taken in.
fn spread(levels: &mut [u8], stride: usize, length: usize, pick: impl Fn(u8, u8) -> u8) {
    let (mut taken, mut ahead) = (1, Vec::new());
    while taken < length {
        let step = taken.min(length - taken);
        levels.get(step * stride..).unwrap_or_default().clone_into(&mut ahead);
        levels.iter_mut().zip(&ahead).for_each(|(own, &ahead)| *own = pick(*own, ahead));
        taken += step;
    }
}
