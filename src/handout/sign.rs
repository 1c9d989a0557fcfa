//! Symbols that are drawn. Fonts make arrows thin, and in a grey copy only its shape and its name
//! tell a colour. The shapes are the game's.

use super::canvas::Canvas;
use crate::common::language::Language;

const DISC: &str = "M-9 0a9 9 0 0 0 18 0A9 9 0 0 0-9 0";

/// Each with its outline, in a square of 20 about the origin, and its paint.
const SIGNS: [(char, &str, &str); 13] = [
    ('↑', "M0-9l8 9H3v9h-6V0h-5z", "#000"),
    ('→', "M9 0L0 8V3h-9v-6h9v-5z", "#000"),
    ('↓', "M0 9l8-9H3v-9h-6v9h-5z", "#000"),
    ('←', "M-9 0l9 8V3h9v-6H0v-5z", "#000"),
    ('🔴', DISC, "#e0362c"),
    ('🟠', "M0-9l10 17h-20z", "#f79a3e"),
    ('🟡', "M0-10l3 6 7 1-5 5 1 7-6-3-6 3 1-7-5-5 7-1z", "#ffe04a"),
    ('🟢', "M-8-8H8V8H-8z", "#3db868"),
    ('🔵', "M0-10L10 0 0 10-10 0z", "#4b92f2"),
    ('🟣', "M-3-9h6v6h6v6H3v6h-6V3h-6v-6h6z", "#a24fe0"),
    ('🟤', "M-5-9H5l5 9-5 9H-5l-5-9z", "#9a6238"),
    ('⚫', "M-10-8h20L0 9z", "#000"),
    ('⚪', DISC, "#fff"),
];

pub(super) fn is_drawn(symbol: char) -> bool {
    SIGNS.iter().any(|sign| sign.0 == symbol)
}

/// About its centre. It does nothing for any other symbol.
pub(super) fn draw(canvas: &mut Canvas, x: usize, y: usize, side: usize, symbol: char) {
    let Some((_, outline, paint)) = SIGNS.iter().find(|sign| sign.0 == symbol) else { return };
    let scale = 5 * side;
    canvas.draw(format_args!(
        r##"<path role="img" aria-label="{symbol}" transform="translate({x} {y})scale({scale}e-2)" d="{outline}" fill="{paint}" stroke="#000" stroke-linejoin="round"/>"##
    ));
}

/// `None` unless it is a colour.
pub(super) fn name(symbol: char, language: Language) -> Option<String> {
    let colour = match symbol {
        '🔴' => "red",
        '🟠' => "orange",
        '🟡' => "yellow",
        '🟢' => "green",
        '🔵' => "blue",
        '🟣' => "purple",
        '🟤' => "brown",
        '⚫' => "black",
        '⚪' => "white",
        _ => return None,
    };
    Some(language.say(&message!("paper-colour", colour = colour)))
}

/// `text` with its name after each colour that stands alone. A row of them is left as it is.
pub(super) fn with_names(text: &str, language: Language) -> String {
    let (characters, mut named) = (Vec::from_iter(text.chars()), String::new());
    let has_sign_at = |place| characters.get(place).is_some_and(|&it| is_drawn(it));
    for (place, &character) in characters.iter().enumerate() {
        named.push(character);
        let is_alone = !has_sign_at(place.wrapping_sub(1)) && !has_sign_at(place + 1);
        if let Some(name) = name(character, language).filter(|_| is_alone) {
            named += &format!("\u{a0}({name})");
        }
    }
    named
}
