//! Draws screens for the picture reader's tests and benchmarks, in a dot-matrix typeface that the
//! reader knows nothing of.

#![allow(dead_code, reason = "each user needs only part of it")]

use picklock::breach::{Board, Code};

/// Each character's seven rows of five dots.
const TYPEFACE: [(char, [u8; 7]); 16] = [
    ('1', [4, 12, 4, 4, 4, 4, 14]),
    ('2', [14, 17, 1, 2, 4, 8, 31]),
    ('4', [2, 6, 10, 18, 31, 2, 2]),
    ('5', [31, 16, 30, 1, 1, 17, 14]),
    ('7', [31, 1, 2, 2, 4, 4, 8]),
    ('9', [14, 17, 17, 15, 1, 17, 14]),
    ('A', [4, 10, 10, 17, 31, 17, 17]),
    ('B', [30, 17, 17, 30, 17, 17, 30]),
    ('C', [14, 17, 16, 16, 16, 17, 14]),
    ('D', [30, 17, 17, 17, 17, 17, 30]),
    ('E', [31, 16, 16, 30, 16, 16, 31]),
    ('F', [31, 16, 16, 30, 16, 16, 16]),
    ('H', [17, 17, 17, 31, 17, 17, 17]),
    ('X', [17, 17, 10, 4, 10, 17, 17]),
    ('[', [14, 8, 8, 8, 8, 8, 14]),
    (']', [14, 2, 2, 2, 2, 2, 14]),
];

/// A grey picture.
#[derive(Clone)]
pub struct Shot {
    pub width: u32,
    pub height: u32,
    pub levels: Vec<u8>,
}

/// The centre of a cell in [`Shot::of`].
pub fn cell(row: usize, column: usize) -> [f32; 2] {
    [300.0 + 64.0 * column as f32, 380.0 + 64.0 * row as f32]
}

/// The centre of a daemon's code in [`Shot::of`].
pub fn daemon_code(daemon: usize, code: usize) -> [f32; 2] {
    [960.0 + 44.0 * code as f32, 360.0 + 70.0 * daemon as f32]
}

impl Shot {
    pub fn blank(width: u32, height: u32) -> Self {
        Self { width, height, levels: vec![18; (width * height) as usize] }
    }

    /// A 1080p screen with the top row highlighted, and names and headings to mislead.
    pub fn of(board: &Board) -> Self {
        let mut shot = Self::blank(1920, 1080);
        shot.paint([520.0, 310.0], [640.0, 40.0], 220);
        shot.paint([520.0, 380.0], [640.0, 60.0], 46);
        shot.write([1100.0, 305.0], "DECADE 42 FACE", 18.0);
        shot.write([1010.0, 150.0], "BEEFED", 24.0);
        shot.write_runs(board.grid(), cell, 21.0);
        shot.write_runs(board.daemons(), daemon_code, 17.5);
        for daemon in 0..board.daemons().len() {
            shot.write(daemon_code(daemon, 11), "HEX BD 55 CACHE", 17.5);
        }
        let width = 44.0 * board.buffer() as f32;
        shot.outline([938.0 + width / 2.0, 215.0], [width + 28.0, 70.0], 220);
        for slot in 0..board.buffer() {
            shot.outline([daemon_code(0, slot)[0], 215.0], [32.0, 32.0], 70);
        }
        shot
    }

    /// Makes the pick that fills `slot`: its code moves there, and leaves dim brackets.
    pub fn pick(&mut self, board: &Board, slot: usize, [row, column]: [usize; 2]) {
        let (from, to) = (cell(row, column), [daemon_code(0, slot)[0], 215.0]);
        self.paint(from, [50.0, 50.0], 18);
        self.write(from, "[]", 21.0);
        self.shade(from, [50.0, 50.0], 18, |_, _| 0.75);
        self.outline(to, [32.0, 32.0], 220);
        self.write(to, &board.grid()[row][column].to_string(), 17.5);
    }

    pub fn paint(&mut self, centre: [f32; 2], size: [f32; 2], level: u8) {
        self.shade(centre, size, level, |_, _| 1.0);
    }

    pub fn outline(&mut self, centre: [f32; 2], size: [f32; 2], level: u8) {
        let is_edge = |at: f32, length: f32| at < 1.5 || at > length - 1.5;
        self.shade(centre, size, level, |x, y| (is_edge(x, size[0]) || is_edge(y, size[1])).into());
    }

    fn write_runs(&mut self, runs: &[Vec<Code>], place: fn(usize, usize) -> [f32; 2], height: f32) {
        for (row, run) in runs.iter().enumerate() {
            for (column, code) in run.iter().enumerate() {
                self.write(place(row, column), &code.to_string(), height);
            }
        }
    }

    pub fn write(&mut self, centre: [f32; 2], text: &str, height: f32) {
        let glyph = |c| TYPEFACE.iter().find(|(known, _)| *known == c).map_or([0; 7], |g| g.1);
        let glyphs: Vec<[u8; 7]> = text.chars().map(glyph).collect();
        // A margin of one dot lies all round, and between the characters.
        let dot = |x: usize, y: usize| match glyphs.get(x / 6) {
            Some(rows) if (1..=7).contains(&y) => f32::from(rows[y - 1] >> (5 - x % 6) & 1),
            _ => 0.0,
        };
        let (wide, tall) = (height / 8.0, height / 7.0);
        let size = [wide * (6 * glyphs.len() + 1) as f32, tall * 9.0];
        self.shade(centre, size, 230, |x, y| {
            (2.0 * between(x / wide - 0.5, y / tall - 0.5, dot) - 0.4).clamp(0.0, 1.0)
        });
    }

    fn shade(
        &mut self,
        centre: [f32; 2],
        size: [f32; 2],
        ink: u8,
        cover: impl Fn(f32, f32) -> f32,
    ) {
        let [left, top] = [0, 1].map(|axis| centre[axis] - size[axis] / 2.0);
        for y in top as u32..((top + size[1]) as u32).min(self.height) {
            for x in left as u32..((left + size[0]) as u32).min(self.width) {
                let level = &mut self.levels[(y * self.width + x) as usize];
                let share = cover(x as f32 + 0.5 - left, y as f32 + 0.5 - top);
                *level = (f32::from(*level) * (1.0 - share) + f32::from(ink) * share) as u8;
            }
        }
    }

    /// A new picture, each pixel of which is taken from where `source` says.
    pub fn warped(&self, width: u32, height: u32, source: impl Fn(f32, f32) -> [f32; 2]) -> Self {
        let level = |x: usize, y: usize| match x < self.width as usize && y < self.height as usize {
            true => f32::from(self.levels[y * self.width as usize + x]),
            false => 0.0,
        };
        let pixel = |at: u32| {
            let [x, y] = source((at % width) as f32, (at / width) as f32);
            between(x, y, level) as u8
        };
        Self { width, height, levels: (0..width * height).map(pixel).collect() }
    }

    pub fn rgba(&self) -> Vec<u8> {
        self.levels.iter().flat_map(|&level| [level, level, level, 255]).collect()
    }
}

/// Bilinear interpolation.
fn between(x: f32, y: f32, value: impl Fn(usize, usize) -> f32) -> f32 {
    let (x, y) = (x.max(0.0), y.max(0.0));
    let row = |y| value(x as usize, y) * (1.0 - x.fract()) + value(x as usize + 1, y) * x.fract();
    row(y as usize) * (1.0 - y.fract()) + row(y as usize + 1) * y.fract()
}
