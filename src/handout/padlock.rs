//! Each kind of padlock in outline, which takes little ink and can be coloured in.

use super::canvas::Canvas;
use super::sign;
use crate::common::message::Message;
use crate::lock::Lock;
use crate::lock::internal::{ARROWS, LockKind};

/// Between the wheels and the edge of the case.
pub(super) const RIM: usize = 14;
const SHACKLE_HEIGHT: usize = 50;
const CASE: &str = r##"fill="#fff" stroke="#000" stroke-width="2.5" stroke-linejoin="round""##;
const DETAIL: &str = r##"fill="none" stroke="#000" stroke-linecap="round""##;

/// The part of a case that is around the wheels.
#[derive(Clone, Copy)]
struct Case {
    x: usize,
    y: usize,
    width: usize,
    height: usize,
    wheels: usize,
    pitch: usize,
}

pub(super) fn name(lock: &Lock) -> Message {
    let kind = match LockKind::of(lock.alphabet()) {
        Some(LockKind::Number) => "number",
        Some(LockKind::Directional) => "directional",
        Some(LockKind::Colour) => "colour",
        Some(LockKind::Word) => "word",
        None => "other",
    };
    message!("paper-lock", kind = kind)
}

/// The width of a row of tiles, without the gap after the last.
pub(super) fn across(lock: &Lock, pitch: usize) -> usize {
    lock.wheels() * pitch - pitch / 8
}

/// Draws it around wheels that start at `left` and reach `down` so far. It leaves the canvas at
/// their top, and gives its own bottom.
pub(super) fn draw(
    canvas: &mut Canvas,
    lock: &Lock,
    left: usize,
    pitch: usize,
    down: usize,
) -> usize {
    let (width, height) = (across(lock, pitch) + 2 * RIM, down + 2 * RIM);
    let y = canvas.y + SHACKLE_HEIGHT;
    let case = Case { x: left - RIM, y, width, height, wheels: lock.wheels(), pitch };
    let chin = match LockKind::of(lock.alphabet()) {
        Some(LockKind::Number) | None => case.with_dials(canvas),
        Some(LockKind::Directional) => case.with_knob(canvas),
        Some(LockKind::Colour) => case.with_buttons(canvas, lock.alphabet().chars()),
        Some(LockKind::Word) => case.on_cable(canvas),
    };
    canvas.y = y + RIM;
    y + height + chin + 2
}

/// A bar of metal along `path`.
fn bar(canvas: &mut Canvas, path: &str, thickness: usize) {
    let core = thickness - 4;
    canvas.draw(format_args!(
        r##"<g fill="none"><path d="{path}" stroke="#000" stroke-width="{thickness}"/><path d="{path}" stroke="#fff" stroke-width="{core}"/></g>"##
    ));
}

fn disc(canvas: &mut Canvas, x: usize, y: usize, radius: usize, look: &str) {
    let look = format!(r#"rx="{radius}" {look}"#);
    canvas.frame(x - radius, y - radius, 2 * radius, 2 * radius, &look);
}

/// Each kind gives how far it reaches below the part around the wheels.
impl Case {
    fn shackle(self, canvas: &mut Canvas) {
        let reach = (self.width / 4).clamp(18, 30);
        let left = self.x + self.width / 2 - reach;
        bar(canvas, &format!("M{left} {}v-16a{reach} 26 0 0 1 {} 0v16", self.y, 2 * reach), 13);
    }

    fn with_dials(self, canvas: &mut Canvas) -> usize {
        let Self { x, y, width, height, wheels, pitch } = self;
        self.shackle(canvas);
        canvas.frame(x, y, width, height, &format!(r#"rx="9" {CASE}"#));
        for wheel in 0..wheels {
            let (left, down) = (x + RIM + wheel * pitch + pitch * 7 / 16 - 5, height - 20);
            let top = y + 10;
            canvas.draw(format_args!(
                r#"<path d="M{left} {top}l5-4 5 4m0 {down}l-5 4-5-4" {DETAIL}/>"#
            ));
        }
        0
    }

    fn with_knob(self, canvas: &mut Canvas) -> usize {
        const CHIN: usize = 62;
        let Self { x, y, width, height, .. } = self;
        self.shackle(canvas);
        let (top, side, half) = (width - 36, height - 24, width / 2);
        canvas.draw(format_args!(
            r#"<path d="M{x} {y}m0 18q0-18 18-18h{top}q18 0 18 18v{side}a{half} {} 0 0 1-{width} 0z" {CASE}/>"#,
            CHIN + 6
        ));
        let (x, y) = (x + half, y + height + 23);
        disc(canvas, x, y, 13, CASE);
        disc(canvas, x, y, 7, DETAIL);
        let places = [(x, y - 23), (x + 23, y), (x, y + 23), (x - 23, y)];
        for (arrow, (x, y)) in ARROWS.chars().zip(places) {
            sign::draw(canvas, x, y, 11, arrow);
        }
        CHIN
    }

    fn with_buttons(self, canvas: &mut Canvas, colours: &[char]) -> usize {
        const CHIN: usize = 26;
        let Self { x, y, width, height, .. } = self;
        self.shackle(canvas);
        canvas.frame(x, y, width, height + CHIN, &format!(r#"rx="22" {CASE}"#));
        let pitch = ((width - 2 * RIM) / colours.len()).min(28);
        let first = x + (width - pitch * (colours.len() - 1)) / 2;
        for (place, &colour) in colours.iter().enumerate() {
            let (x, y) = (first + place * pitch, y + height + 5);
            disc(canvas, x, y, pitch * 4 / 9, DETAIL);
            sign::draw(canvas, x, y, pitch / 2, colour);
        }
        CHIN
    }

    /// A barrel of rings, as for a bicycle.
    fn on_cable(self, canvas: &mut Canvas) -> usize {
        let Self { x, y, width, height, wheels, pitch } = self;
        let cable = format!("M{} {y}m0 8c-8-66 {} -66 {} 0", x + 8, width - 8, width - 16);
        bar(canvas, &cable, 10);
        canvas.draw(format_args!(
            r##"<path d="{cable}" fill="none" stroke="#000" stroke-width="8" stroke-dasharray="1 6"/>"##
        ));
        canvas.frame(x, y + 8, width, height - 16, &format!(r#"rx="10" {CASE}"#));
        for wheel in 0..wheels {
            let left = x + RIM + wheel * pitch - pitch / 16;
            canvas.frame(left, y, pitch, height, r##"rx="7" fill="#fff" stroke="#000""##);
            let (ridge, down) = (pitch - 12, height - 20);
            canvas.draw(format_args!(
                r#"<path d="M{left} {y}m6 5h{ridge}m0 5h-{ridge}m0 {down}h{ridge}m0 5h-{ridge}" {DETAIL} stroke-width=".6"/>"#
            ));
        }
        0
    }
}
