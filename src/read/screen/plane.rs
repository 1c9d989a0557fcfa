//! A picture as brightness alone, which JPEG keeps sharp where it smears colour.

use super::ink::Mark;
use super::projection::{Point, Projection};

#[derive(Clone, Default)]
pub struct Plane {
    pub width: usize,
    pub height: usize,
    pub levels: Vec<u8>,
}

impl Plane {
    pub fn from_rgba(width: usize, height: usize, rgba: &[u8]) -> Self {
        let luma = |p: &[u8]| (2 * u16::from(p[0]) + 5 * u16::from(p[1]) + u16::from(p[2])) / 8;
        Self { width, height, levels: rgba.chunks_exact(4).map(|p| luma(p) as u8).collect() }
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.levels[y * self.width..][..self.width]
    }

    pub fn contains(&self, [x, y]: Point) -> bool {
        x >= 0.0 && y >= 0.0 && x < self.width as f32 && y < self.height as f32
    }

    /// The pixels of `area` that are on the plane, and their top left corner.
    pub fn part(&self, area: Mark) -> (Point, Self) {
        let [left, right] = [area.left, area.right].map(|x| (x as usize).min(self.width));
        let [top, bottom] = [area.top, area.bottom].map(|y| (y as usize).min(self.height));
        let levels = (top..bottom).flat_map(|y| &self.row(y)[left..right]).copied().collect();
        ([left as f32, top as f32], Self { width: right - left, height: bottom - top, levels })
    }

    /// Puts a [`part`](Self::part) back.
    pub fn paste(&mut self, [left, top]: Point, part: &Self) {
        for y in 0..part.height {
            let start = (top as usize + y) * self.width + left as usize;
            self.levels[start..][..part.width].copy_from_slice(part.row(y));
        }
    }

    /// The darkest and the brightest level in `area`.
    pub fn range(&self, area: Mark) -> (f32, f32) {
        let levels = area.pixels().map(|pixel| self.sample(pixel));
        levels.fold((255.0, 0.0), |(dark, bright), level| (level.min(dark), level.max(bright)))
    }

    /// The level between pixels, whose centres are at halves. Outside, all is black.
    pub fn sample(&self, [x, y]: Point) -> f32 {
        let (x, y) = (x - 0.5, y - 0.5);
        // Floats convert to 32 bits faster than to 64, and this is the reader's innermost loop.
        let (column, row) = (x as i32, y as i32);
        let (left, top) = (column as usize, row as usize);
        if !(x >= 0.0 && y >= 0.0 && left + 1 < self.width && top + 1 < self.height) {
            return 0.0;
        }
        let (across, down) = (x - column as f32, y - row as f32);
        let along = |at: usize| {
            f32::from(self.levels[at]) * (1.0 - across) + f32::from(self.levels[at + 1]) * across
        };
        let at = top * self.width + left;
        along(at) * (1.0 - down) + along(at + self.width) * down
    }

    /// A new plane, each pixel of which is taken from where `source` sends it. Under
    /// perspective, it is truest around `focus`.
    pub fn view(&self, source: &Projection, width: usize, height: usize, focus: Point) -> Self {
        // Sampling skips pixels when it reduces, and would lose thin lines.
        let factor = (source.stretch(focus) + 0.3).min(64.0) as usize;
        if factor > 1 {
            let source = source.then(&Projection::scale(1.0 / factor as f32));
            return self.shrunk(factor).resampled(&source, width, height);
        }
        self.resampled(source, width, height)
    }

    fn resampled(&self, source: &Projection, width: usize, height: usize) -> Self {
        let level = |x, y| self.sample(source.apply([x as f32 + 0.5, y as f32 + 0.5]));
        let mut levels = Vec::with_capacity(width * height);
        for y in 0..height as u32 {
            levels.extend((0..width as u32).map(|x| (level(x, y) + 0.5) as u8));
        }
        Self { width, height, levels }
    }

    /// Each square of `factor` pixels a side, averaged.
    pub fn shrunk(&self, factor: usize) -> Self {
        if factor == 1 {
            return self.clone();
        }
        let (width, height) = (self.width / factor, self.height / factor);
        let mut levels = Vec::with_capacity(width * height);
        for y in 0..height {
            let mut sums = vec![0; width];
            for line in y * factor..(y + 1) * factor {
                for (sum, square) in sums.iter_mut().zip(self.row(line).chunks_exact(factor)) {
                    *sum += square.iter().map(|&level| usize::from(level)).sum::<usize>();
                }
            }
            levels.extend(sums.iter().map(|sum| (sum / (factor * factor)) as u8));
        }
        Self { width, height, levels }
    }
}
