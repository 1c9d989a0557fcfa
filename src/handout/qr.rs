//! A link as a QR code.

use qrcodegen_no_heap::{QrCode, QrCodeEcc, Version};

use super::canvas::Canvas;

/// In bytes, what the densest code holds.
pub(super) const MAX_LENGTH: usize = 858;
/// A denser code is too fine for a phone at the size that a sheet can spare.
const MAX_VERSION: Version = Version::new(20);
/// The blank modules that a scanner needs on every side.
const QUIET: i32 = 4;

/// One unit a module. `None` if the link is too long.
pub(super) fn draw(link: &str) -> Option<Canvas> {
    let mut data = vec![0; MAX_VERSION.buffer_len()];
    let mut modules = data.clone();
    data.get_mut(..link.len())?.copy_from_slice(link.as_bytes());
    let (level, first) = (QrCodeEcc::Low, Version::MIN);
    let code = QrCode::encode_binary(
        &mut data,
        link.len(),
        &mut modules,
        level,
        first,
        MAX_VERSION,
        None,
        true,
    )
    .ok()?;
    let mut canvas = Canvas::new((code.size() + 2 * QUIET) as usize);
    canvas.y = canvas.width;
    canvas.draw(format_args!(r#"<path shape-rendering="crispEdges" d=""#));
    for y in 0..code.size() {
        let mut x = 0;
        while x < code.size() {
            let run = (x..code.size()).take_while(|&x| code.get_module(x, y)).count() as i32;
            if run > 0 {
                canvas.draw(format_args!("M{} {}h{run}v1h-{run}", x + QUIET, y + QUIET));
            }
            x += run + 1;
        }
    }
    canvas.draw(format_args!(r#""/>"#));
    Some(canvas)
}
