//! A padlock in outline, which takes little ink and can be coloured in.

use super::canvas::Canvas;

/// Between the wheels and the edge of the case.
pub(super) const RIM: usize = 14;
const SHACKLE_HEIGHT: usize = 44;
/// Below the wheels, for the keyhole.
const CHIN: usize = 24;

/// Draws it around wheels that start at `left` and take up `across` by `down`. It leaves the canvas
/// at their top, and gives its own bottom.
pub(super) fn draw(canvas: &mut Canvas, left: usize, across: usize, down: usize) -> usize {
    let (x, top) = (left - RIM, canvas.y + SHACKLE_HEIGHT);
    let (width, height, centre) = (across + 2 * RIM, RIM + down + CHIN, left + across / 2);
    let reach = (across / 3).clamp(18, 40);
    let shackle = format!("M{} {top}v-8a{reach} 28 0 0 1 {} 0v8", centre - reach, 2 * reach);
    let (keyhole, screws) = (top + height - CHIN + 9, top + height - 11);
    canvas.draw(format_args!(
        r##"<g fill="none" stroke="#000" stroke-linecap="round" stroke-linejoin="round">
<path d="{shackle}" stroke-width="14"/><path d="{shackle}" stroke="#fff" stroke-width="9"/>
<rect x="{x}" y="{top}" width="{width}" height="{height}" rx="14" fill="#fff" stroke-width="2.5"/>
<path d="M{} {}q0-6 7-6h14m5 0h3" stroke="#777"/>
<path d="M{} {screws}a3 3 0 1 0 0-.1m1 2l4-4M{} {screws}a3 3 0 1 0 0-.1m1-2l4 4"/>
<path d="M{centre} {keyhole}m-1.5 2a3 3 0 1 1 3 0l1.5 6h-6z" fill="#000"/>
<path d="M{} {}l-6-5m10 0l-4-8m9 6l-1-7M{} {}l6-5m-10 0l4-8m-9 6l1-7" stroke-width="1.5"/></g>"##,
        x + 5,
        top + 12,
        x + 10,
        x + width - 16,
        centre - reach - 12,
        top - 22,
        centre + reach + 12,
        top - 22,
    ));
    canvas.y = top + RIM;
    top + height + 2
}
