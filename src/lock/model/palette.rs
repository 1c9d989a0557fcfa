//! The colours of the classic game.

/// The colours as initials, discs and squares, each from the likeliest.
const PALETTES: [&str; 3] = ["RBGYOPKWN", "🔴🔵🟢🟡🟠🟣⚫⚪🟤", "🟥🟦🟩🟨🟧🟪⬛⬜🟫"];
const USUAL_COLOURS: usize = 6;

/// The `guessed` colours, made up to the usual six. They stay first, so that they keep their places.
pub fn up_to_usual_colours(guessed: &str) -> String {
    let unlisted = if guessed.is_ascii() { PALETTES[0] } else { PALETTES[1] };
    let palette = palette_of(guessed).unwrap_or(unlisted);
    let lacking = USUAL_COLOURS.saturating_sub(guessed.chars().count());
    let more = palette.chars().filter(|&colour| !guessed.contains(colour)).take(lacking);
    guessed.chars().chain(more).collect()
}

/// A colour in the form that `others` have: among discs, R is 🔴. Any other symbol stays as it is.
pub fn written_like(symbol: char, others: &str) -> char {
    let place = PALETTES.iter().find_map(|palette| palette.chars().position(|it| it == symbol));
    let alike = place.and_then(|place| palette_of(others)?.chars().nth(place));
    alike.filter(|_| !others.contains(symbol)).unwrap_or(symbol)
}

/// Whether a word is several initials of the usual colours, as our advice is.
pub fn are_initials(word: &str) -> bool {
    let usual = &PALETTES[0][..USUAL_COLOURS];
    word.len() > 2 && word.chars().all(|initial| usual.contains(initial))
}

/// The palette of the likeliest colour among `symbols`, since people mix ⚫ and ⚪ with squares.
fn palette_of(symbols: &str) -> Option<&'static str> {
    let rank = |palette: &str| palette.chars().position(|colour| symbols.contains(colour));
    let ranked = PALETTES.into_iter().filter_map(|palette| Some((rank(palette)?, palette)));
    ranked.min().map(|(_, palette)| palette)
}
