//! How one flat picture lies in another: moved, scaled, turned or seen at a slant.

pub type Point = [f32; 2];

pub fn distance(a: Point, b: Point) -> f32 {
    ((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1])).sqrt()
}

/// The points up to so many whole pixels across and down from `[x, y]`, row by row.
pub fn nearby([x, y]: Point, [across, down]: [i8; 2]) -> impl Iterator<Item = Point> {
    let shifts = |most: i8| (-most..=most).map(f32::from);
    shifts(down).flat_map(move |dy| shifts(across).map(move |dx| [x + dx, y + dy]))
}

/// A 3×3 matrix on homogeneous coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection([[f32; 3]; 3]);

impl Projection {
    pub fn scale(factor: f32) -> Self {
        Self::placing(factor, [0.0, 0.0])
    }

    /// Scales, and then moves the origin to `[x, y]`.
    pub fn placing(factor: f32, [x, y]: Point) -> Self {
        Self([[factor, 0.0, x], [0.0, factor, y], [0.0, 0.0, 1.0]])
    }

    /// A quarter turn anticlockwise about the origin.
    pub const TURN_BACK: Self = Self([[0.0, 1.0, 0.0], [-1.0, 0.0, 0.0], [0.0, 0.0, 1.0]]);

    /// The least-squares fit to four or more pairs of a point and its image.
    pub fn fit(pairs: &[(Point, Point)]) -> Option<Self> {
        let mut system = [[0.0; 9]; 8];
        for (from, to) in pairs {
            let ([u, v], [x, y]) = (from.map(f64::from), to.map(f64::from));
            for equation in [
                [u, v, 1.0, 0.0, 0.0, 0.0, -u * x, -v * x, x],
                [0.0, 0.0, 0.0, u, v, 1.0, -u * y, -v * y, y],
            ] {
                for (row, weight) in system.iter_mut().zip(equation) {
                    row.iter_mut().zip(equation).for_each(|(sum, term)| *sum += weight * term);
                }
            }
        }
        // Normal equations are positive definite, so elimination needs no pivoting.
        for index in 0..8 {
            let lead = system[index][index];
            if lead.is_nan() || lead < 1e-6 {
                return None;
            }
            let pivot = system[index].map(|term| term / lead);
            for row in &mut system {
                let share = row[index];
                row.iter_mut().zip(pivot).for_each(|(term, part)| *term -= share * part);
            }
            system[index] = pivot;
        }
        let [a, b, c, d, e, f, g, h] = system.map(|row| row[8] as f32);
        Some(Self([[a, b, c], [d, e, f], [g, h, 1.0]]))
    }

    pub fn apply(&self, [x, y]: Point) -> Point {
        let [across, down, depth] = &self.0;
        // What lies beyond the horizon goes far outside any picture.
        let scale = 1.0 / (depth[0] * x + depth[1] * y + depth[2]).max(1e-6);
        [
            (across[0] * x + across[1] * y + across[2]) * scale,
            (down[0] * x + down[1] * y + down[2]) * scale,
        ]
    }

    pub fn then(&self, next: &Self) -> Self {
        let mut product = [[0.0; 3]; 3];
        for (sums, weights) in product.iter_mut().zip(&next.0) {
            for (weight, row) in weights.iter().zip(&self.0) {
                sums.iter_mut().zip(row).for_each(|(sum, term)| *sum += weight * term);
            }
        }
        Self(product)
    }

    /// How long the shorter of a step across and a step down from `[x, y]` becomes.
    pub fn stretch(&self, [x, y]: Point) -> f32 {
        let step = |to| distance(self.apply([x, y]), self.apply(to));
        step([x + 1.0, y]).min(step([x, y + 1.0]))
    }
}
