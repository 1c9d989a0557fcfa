//! What a code looks like: which way its edges face, region by region. Unlike its pixels, that
//! changes little with the typeface, the weight or the brightness.

use super::ink::Mark;
use super::plane::Plane;
use super::projection::Point;

/// A code is stretched over this many samples, with a margin around them.
const INNER: [usize; 2] = [24, 16];
const MARGIN: usize = 3;
const WIDTH: usize = INNER[0] + 2 * MARGIN;
const HEIGHT: usize = INNER[1] + 2 * MARGIN;
/// Samples from one region's centre to the next.
const REGION: usize = 4;
const ACROSS: usize = WIDTH / REGION + 2;
const DOWN: usize = HEIGHT / REGION + 2;
const DIRECTIONS: usize = 8;
const LENGTH: usize = ACROSS * DOWN * DIRECTIONS;

/// The brightness of a code, stretched to one size.
#[derive(Clone)]
pub struct Patch {
    levels: [f32; WIDTH * HEIGHT],
    /// Its width for a height of 1.
    pub aspect: f32,
}

/// A vector of length 1, or 0 for a blank.
pub struct Look([f32; LENGTH]);

/// Where a sample is, if the code fills the unit square.
fn unit(at: usize) -> Point {
    let along = |at: usize, axis: usize| (at as f32 + 0.5 - MARGIN as f32) / INNER[axis] as f32;
    [along(at % WIDTH, 0), along(at / WIDTH, 1)]
}

fn within(mark: Mark, [x, y]: Point) -> Point {
    [mark.left + x * mark.width(), mark.top + y * mark.height()]
}

impl Patch {
    pub fn of(plane: &Plane, mark: Mark) -> Self {
        Self::drawn(mark.width() / mark.height(), &|point| plane.sample(within(mark, point)))
    }

    /// `level` gives the brightness of a code that fills the unit square.
    pub fn drawn(aspect: f32, level: &dyn Fn(Point) -> f32) -> Self {
        Self { levels: std::array::from_fn(|at| level(unit(at))), aspect }
    }

    /// The levels are only added up, since a look does not depend on brightness.
    pub fn mean<'a>(mut patches: impl Iterator<Item = &'a Self>) -> Option<Self> {
        let (mut sum, mut count) = (patches.next()?.clone(), 1.0);
        for patch in patches {
            sum.levels.iter_mut().zip(&patch.levels).for_each(|(sum, level)| *sum += level);
            (sum.aspect, count) = (sum.aspect + patch.aspect, count + 1.0);
        }
        Some(Self { aspect: sum.aspect / count, ..sum })
    }

    /// Compares it with `model`, leaving out the hidden pixels. It was taken from `mark`.
    pub fn likeness_beside(&self, model: &Self, mark: Mark, hides: &dyn Fn(Point) -> bool) -> f32 {
        let hidden: [bool; WIDTH * HEIGHT] =
            std::array::from_fn(|at| hides(within(mark, unit(at))));
        let shows =
            |at: usize| ![at - 1, at + 1, at - WIDTH, at + WIDTH].iter().any(|&it| hidden[it]);
        self.look_where(shows).likeness(&model.look_where(shows))
    }

    pub fn look(&self) -> Look {
        self.look_where(|_| true)
    }

    fn look_where(&self, shows: impl Fn(usize) -> bool) -> Look {
        let patch = &self.levels;
        let mut edges = [0.0; LENGTH];
        for y in 1..HEIGHT - 1 {
            for x in (1..WIDTH - 1).filter(|x| shows(y * WIDTH + x)) {
                let at = y * WIDTH + x;
                let slope = [patch[at + 1] - patch[at - 1], patch[at + WIDTH] - patch[at - WIDTH]];
                for (direction, strength) in directions(slope) {
                    for (row, down) in regions(y) {
                        for (column, across) in regions(x) {
                            edges[(row * ACROSS + column) * DIRECTIONS + direction] +=
                                strength * down * across;
                        }
                    }
                }
            }
        }
        Look::normalised(edges)
    }
}

impl Look {
    /// `None` for fewer than two, since a cell would then be compared with itself.
    pub fn mean<'a>(looks: impl Iterator<Item = &'a Self>) -> Option<Self> {
        let (mut edges, mut count) = ([0.0; LENGTH], 0);
        for look in looks {
            edges.iter_mut().zip(&look.0).for_each(|(sum, edge)| *sum += edge);
            count += 1;
        }
        (count > 1).then(|| Self::normalised(edges))
    }

    /// From 0 for nothing in common, to 1 for the same look.
    pub fn likeness(&self, other: &Self) -> f32 {
        self.0.iter().zip(&other.0).map(|(a, b)| a * b).sum()
    }

    fn normalised(mut edges: [f32; LENGTH]) -> Self {
        let length = edges.iter().map(|edge| edge * edge).sum::<f32>().sqrt().max(1e-6);
        edges.iter_mut().for_each(|edge| *edge /= length);
        Self(edges)
    }
}

/// A slope as the sum of the straight and the diagonal direction on either side of it.
fn directions([x, y]: Point) -> [(usize, f32); 2] {
    let (left, up) = (usize::from(x < 0.0), usize::from(y < 0.0));
    let (x, y) = (x.abs(), y.abs());
    let straight = if x > y { left } else { 2 + up };
    [(straight, (x - y).abs()), (4 + 2 * up + left, x.min(y) * std::f32::consts::SQRT_2)]
}

/// The two regions that share a sample, and the share of each.
fn regions(at: usize) -> [(usize, f32); 2] {
    let share = (at % REGION) as f32 / REGION as f32;
    [(at / REGION, 1.0 - share), (at / REGION + 1, share)]
}
