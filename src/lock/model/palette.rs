//! The colours of the classic game.

/// The colours as initials, discs and squares, each from the likeliest.
const PALETTES: [&str; 3] = ["RBGYOP", "🔴🔵🟢🟡🟠🟣", "🟥🟦🟩🟨🟧🟪"];
const USUAL_COLOURS: usize = 6;

/// The `guessed` colours, made up to the usual six. They stay first, so that they keep their places.
pub fn up_to_usual_colours(guessed: &str) -> String {
    let is_used = |palette: &&str| palette.chars().any(|colour| guessed.contains(colour));
    let unlisted = if guessed.is_ascii() { PALETTES[0] } else { PALETTES[1] };
    let palette = PALETTES.into_iter().find(is_used).unwrap_or(unlisted);
    let lacking = USUAL_COLOURS.saturating_sub(guessed.chars().count());
    let more = palette.chars().filter(|&colour| !guessed.contains(colour)).take(lacking);
    guessed.chars().chain(more).collect()
}

/// Whether a word is several of their initials, as our advice is.
pub fn are_initials(word: &str) -> bool {
    word.len() > 2 && word.chars().all(|initial| PALETTES[0].contains(initial))
}
