//! Each theme's picture. It is all lines, so it takes little ink and can be coloured in.

use super::canvas::Canvas;
use crate::common::theme::Theme;

const WIDTH: usize = 160;
const HEIGHT: usize = 100;

/// The paths of a picture's outlines, and of its finer lines.
type Scene = [&'static str; 2];

const PADLOCK: Scene = [
    "M58 44h44q7 0 7 7v32q0 7-7 7H58q-7 0-7-7V51q0-7 7-7z\
     M61 44V30a19 19 0 0 1 38 0v14M69 44V30a11 11 0 0 1 22 0v14M77 67a6 6 0 1 1 6 0l2 12H75z",
    "M56 58v-5q0-4 4-4h8M44 30l-10-4M48 20l-8-8M116 30l10-4M112 20l8-8M30 90h12m76 0h12",
];

/// On an island, under a palm.
const CHEST: Scene = [
    "M58 57h66v27H58zM58 57v-5q0-15 14-15h38q14 0 14 15v5M86 52h10v10l-5 5-5-5z\
     M8 88q20-9 50-8m66 1q16 1 28 7M30 81q-3-28 5-52M38 80q-5-26 0-51\
     M36 27Q20 14 4 30q16-7 32-3Q30 6 14 9q14 5 22 18Q42 3 60 8q-15 5-24 19Q56 14 70 29q-18-7-34-2\
     Q20 30 16 46q7-13 20-19q15 3 17 19-5-13-17-19",
    "M68 84V52q0-11 6-15M74 84V52q0-11 6-15M114 84V52q0-11-6-15M108 84V52q0-11-6-15\
     M74 71h34M74 77h34M76 46h30M58 66h10m46 0h10M91 57v4M30 70l6 1M30 60l6 1M31 50l5 1M33 40l4 1\
     M130 78a4 2 0 1 0 0-.1m0-3a4 2 0 1 0 0-.1M44 85a4 2 0 1 0 0-.1\
     M2 95q5 4 10 0t10 0 10 0M62 95q5 4 10 0t10 0 10 0M126 95q5 4 10 0t10 0 10 0\
     M132 17a9 9 0 1 0 0-.1M141 4V1M141 30v3M128 17h-3m29 0h3M132 8l-2-2m20 2l2-2m-2 20l2 2m-20-2l-2 2\
     M84 18q5-5 8 1q3-6 8-2M102 10q4-4 6 1q2-5 6-2",
];

/// Pyramids, with a doorway.
const TOMB: Scene = [
    "M6 86L66 14l60 72zM105 61l19-23 34 42h-37M56 86l2-24h16l2 24M54 62h24v-5H54z",
    "M66 14l30 72M56 26h15M46 38h30M36 50h45M26 62h28m24 0h8M16 74h41m18 0h16\
     M62 26v12M52 38v12M68 38v12M44 50v12M36 62v12M48 62v12M28 74v12M42 74v12M84 74v12\
     M80 38l6-1M86 52l10-2M91 64l14-3M96 76l18-4M124 38l13 42M116 48h11M108 58h22M113 69h20\
     M60 70q6-6 12 0q-6 5-12 0m6-1v2m0 2v7m-1-7q-1 5-4 4\
     M14 20a9 9 0 1 0 0-.1M23 7V3M10 20H6M14 11l-3-3m21 3l3-3M14 29l-3 3\
     M0 94q22-7 44 0t44 0M96 95q30-11 62-3M108 16q5-5 8 1q3-6 8-2M130 24q4-4 6 1q2-5 6-2",
];

/// On its rock, with a boat.
const LIGHTHOUSE: Scene = [
    "M46 78l6-46h20l6 46M47 32h30v-5H47zM54 27V15h16v12M51 15L62 5l11 10zM62 5V1\
     M20 90l8-9 9 1 7-4h36l8 5 9 1 6 6M114 81h34l-6 8h-23zM131 81V50l15 26h-15M128 56l-11 20h11z",
    "M62 15v12M51 43l21-6M50 51l23-7M48 63l26-8M47 71l28-9M58 78v-5a4 4 0 0 1 8 0v5\
     M76 18l76-13M76 23l76 12M90 20h20m8 0h26M48 18L6 10M48 23L6 31M36 20H14\
     M37 82l3 6M60 83l6 4h8M88 83l-3 5M50 86h4\
     M2 92q6 4 12 0t12 0 12 0 12 0 12 0 12 0 12 0 12 0 12 0 12 0 12 0 12 0 12 0\
     M8 54q5-5 8 1q3-6 8-2M22 66q4-4 6 1q2-5 6-2M92 52q4-4 6 1q2-5 6-2",
];

/// A bank's round door, with gold and a sack.
const VAULT: Scene = [
    "M38 48a42 42 0 1 0 0-.1M46 48a34 34 0 1 0 0-.1M65 48a15 15 0 1 0 0-.1M76 48a4 4 0 1 0 0-.1\
     M80 44V26M80 52v18M76.5 46L61 37M83.5 50L99 59M76.5 50L61 59M83.5 46L99 37\
     M4 92l3-8h14l3 8zM26 92l3-8h14l3 8zM15 84l3-8h14l3 8z\
     M137 68q-13 10-10 19 1 5 14 5t14-5q3-9-10-19zl-4-8q8 3 16 0l-4 8",
    "M0 92h160M80 9v2M80 85v2M41 48h2M117 48h2M53 21l1 1M107 21l-1 1M53 75l1-1M107 75l-1-1\
     M117 28h12v9h-8M121 59h8v-9h-7M54 38q5-14 18-17M137 81a4 4 0 1 0 0-.1\
     M25 70v-6M16 71l-4-4M34 71l4-4M4 14h26M4 26h22M4 38h24M14 14v12M20 26v12\
     M130 14h26M136 26h20M138 38h18M146 14v12M142 26v12",
];

pub(super) fn draw(theme: Theme) -> Canvas {
    let [outlines, fine_lines] = match theme {
        Theme::Plain => PADLOCK,
        Theme::Chest => CHEST,
        Theme::Tomb => TOMB,
        Theme::Lighthouse => LIGHTHOUSE,
        Theme::Vault => VAULT,
    };
    let mut canvas = Canvas::new(WIDTH);
    canvas.y = HEIGHT;
    canvas.draw(format_args!(
        r#"<g fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round"><path d="{outlines}" stroke-width="1.6"/><path d="{fine_lines}" stroke-width=".8"/></g>"#
    ));
    canvas
}

/// As SVG for a screen, in the colour of the text around it.
pub fn scene(theme: Theme) -> String {
    format!(r#"<svg viewBox="0 0 {WIDTH} {HEIGHT}">{}</svg>"#, draw(theme).markup)
}
