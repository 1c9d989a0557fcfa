//! Unicode's normal forms. Their tables weigh 60 kB, so in a page the browser's are used.

use std::sync::OnceLock;

use unicode_normalization::UnicodeNormalization;

/// A page's `text.normalize(form)`.
pub static PAGE_NORMALIZE: OnceLock<fn(&str, &str) -> String> = OnceLock::new();

#[derive(Clone, Copy)]
enum Form {
    Composed,
    Decomposed,
    Compatible,
}

fn normalized(text: &str, form: Form) -> String {
    if cfg!(all(feature = "unworded", target_family = "wasm")) {
        let name = ["NFC", "NFD", "NFKD"][form as usize];
        return PAGE_NORMALIZE.get().map_or(text.to_owned(), |normalize| normalize(text, name));
    }
    match form {
        Form::Composed => text.nfc().collect(),
        Form::Decomposed => text.nfd().collect(),
        Form::Compatible => text.nfkd().collect(),
    }
}

fn first_part(whole: char, form: Form) -> char {
    if whole.is_ascii() {
        return whole;
    }
    normalized(whole.encode_utf8(&mut [0; 4]), form).chars().next().unwrap_or(whole)
}

/// With each letter and its accents as one character.
pub(crate) fn composed(text: &str) -> String {
    normalized(text, Form::Composed)
}

/// A letter without its accent.
pub(crate) fn base_letter(letter: char) -> char {
    first_part(letter, Form::Decomposed)
}

/// A full-width, circled or bold letter or figure as a plain one.
pub(crate) fn plain_form(fancy: char) -> char {
    first_part(fancy, Form::Compatible)
}
