//! The six codes as pen strokes. The game's typeface changes with its language, so each code is
//! drawn in several hands.

use std::sync::LazyLock;

use super::look::{Look, Patch};
use super::projection::{Point, distance};

/// A character's width for a height of 1, and its strokes. A stroke is a chain of points, each two
/// digits from 0 to 8: across, then down.
type Glyph = (f32, &'static str);

const ONE: Glyph = (0.32, "028088");
const ONE_WITH_FOOT: Glyph = (0.6, "014048 0888");
const SQUARE_C: Glyph = (0.58, "8170200106287887");
const ROUND_C: Glyph = (0.75, "81603011030517386887");
const SQUARE_FIVE: Glyph = (0.56, "80000363848768180706");
const ROUND_FIVE: Glyph = (0.62, "7020143353748577582807");
const B: Glyph = (0.62, "0800507173540454758677580808");
const SQUARE_D: Glyph = (0.62, "08006081876808");
const ROUND_D: Glyph = (0.76, "080040718385774808");
const E: Glyph = (0.56, "80000888 0474");
const SQUARE_NINE: Glyph = (0.58, "852504012060818768281707");
const ROUND_NINE: Glyph = (0.62, "8374553514031130507183857748281707");
const SEVEN: Glyph = (0.56, "008028");
const A: Glyph = (0.74, "084088 1666");
const F: Glyph = (0.54, "800008 0474");

/// The ways to write each of `USUAL`.
const SPELLINGS: [&[[Glyph; 2]]; 6] = [
    &[[ONE, SQUARE_C], [ONE, ROUND_C], [ONE_WITH_FOOT, ROUND_C]],
    &[[SQUARE_FIVE, SQUARE_FIVE], [ROUND_FIVE, ROUND_FIVE]],
    &[[B, SQUARE_D], [B, ROUND_D]],
    &[[E, SQUARE_NINE], [E, ROUND_NINE]],
    &[[SEVEN, A]],
    &[[F, F]],
];

/// The pen's width and the space between the characters, for a height of 1.
pub const HANDS: [(f32, f32); 3] = [(0.12, 0.1), (0.12, 0.26), (0.2, 0.12)];

/// One code in one hand.
pub struct Drawing {
    /// Its place in `USUAL`.
    pub code: usize,
    pub patch: Patch,
    pub look: Look,
}

pub static DRAWINGS: LazyLock<Vec<Drawing>> = LazyLock::new(|| {
    let mut drawings = Vec::new();
    for (code, spellings) in SPELLINGS.iter().enumerate() {
        for spelling in *spellings {
            let patches = HANDS.iter().map(|&(pen, space)| draw(spelling, pen, space));
            drawings.extend(patches.map(|patch| Drawing { code, look: patch.look(), patch }));
        }
    }
    drawings
});

fn draw([first, second]: &[Glyph; 2], pen: f32, space: f32) -> Patch {
    let (mut segments, second_left) = (Vec::new(), first.0 + space);
    for (left, (width, strokes)) in [(0.0, first), (second_left, second)] {
        let along = |digit: u8, size: f32| pen / 2.0 + f32::from(digit - b'0') / 8.0 * (size - pen);
        let point = |digits: &[u8]| [left + along(digits[0], *width), along(digits[1], 1.0)];
        for stroke in strokes.as_bytes().split(|&byte| byte == b' ') {
            segments.extend(stroke.windows(4).step_by(2).map(|w| (point(w), point(&w[2..]))));
        }
    }
    let width = second_left + second.0;
    Patch::drawn(width, &|[x, y]| {
        let gaps = segments.iter().map(|&(from, to)| gap([x * width, y], from, to));
        let (within_stroke, blur) = (pen / 2.0 - gaps.fold(f32::MAX, f32::min), 0.1);
        (0.5 + within_stroke / blur).clamp(0.0, 1.0)
    })
}

/// How far `point` is from a segment.
fn gap(point: Point, from: Point, to: Point) -> f32 {
    let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
    let along = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy);
    let along = along.clamp(0.0, 1.0);
    distance(point, [from[0] + along * dx, from[1] + along * dy])
}
