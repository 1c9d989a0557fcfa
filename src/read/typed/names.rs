//! Arrows and colours as people type them: "up up left", "UUL", "^^<" or "red, blue, green".

use crate::common::message::Message;
use crate::common::text::excerpt;
use crate::lock::generate::words::is_everyday;
use crate::lock::model::lock_kind::LockKind;

/// A symbol, the letters and signs that stand for it alone, and its names in the languages of the
/// sheets. All are in lower case.
type Named = (char, &'static str, &'static str);

#[rustfmt::skip]
const ARROWS: &[Named] = &[
    ('↑', "un^⬆▲⇧🔼上", "up north arriba cima haut oben hoch su omhoog вверх"),
    ('→', "re>➡⮕▶►⇨右", "right east derecha direita droite rechts destra вправо"),
    ('↓', "dsv⬇▼⇩🔽下", "down south abajo baixo bas unten runter giù giu omlaag вниз"),
    ('←', "lw<⬅◀◄⇦左", "left west izquierda esquerda gauche links sinistra влево"),
];
#[rustfmt::skip]
const COLOURS: &[Named] = &[
    ('🔴', "r🟥❤红", "red rojo vermelho rouge rot rosso rood красный 红色"),
    ('🟠', "o🟧🧡橙", "orange naranja laranja arancione oranje оранжевый 橙色"),
    ('🟡', "y🟨💛黄", "yellow amarillo amarelo jaune gelb giallo geel жёлтый желтый 黄色"),
    ('🟢', "g🟩💚绿", "green verde vert grün groen зелёный зеленый 绿色"),
    ('🔵', "b🟦💙蓝", "blue azul bleu blau blu blauw синий 蓝色"),
    ('🟣', "pv🟪💜紫", "purple violet morado roxo lila viola paars фиолетовый 紫色"),
    ('🟤', "n🟫🤎棕", "brown marrón marrom marron braun marrone bruin коричневый 棕色"),
    ('⚫', "k⬛🖤黑", "black negro preto noir schwarz nero zwart чёрный черный 黑色"),
    ('⚪', "w⬜🤍白", "white blanco branco blanc weiß weiss bianco wit белый 白色"),
];

fn table(kind: LockKind) -> &'static [Named] {
    match kind {
        LockKind::Directional => ARROWS,
        LockKind::Colour => COLOURS,
        LockKind::Number | LockKind::Word => &[],
    }
}

/// `text` with the symbols of such a lock in place of their names. Other signs stay as they are.
pub fn named_symbols(kind: LockKind, text: &str) -> Result<String, Message> {
    let (table, mut symbols) = (table(kind), String::new());
    for piece in text.split_inclusive(|it: char| !it.is_alphabetic()) {
        let (word, sign) =
            piece.split_at(piece.trim_end_matches(|it: char| !it.is_alphabetic()).len());
        let lower = word.to_lowercase();
        let read = by_names(table, &lower)
            .or_else(|| by_initials(table, &lower))
            .or_else(|| by_beginning(table, &lower));
        let unknown = match kind {
            LockKind::Directional => message!("typed-no-direction"),
            _ => message!("typed-no-colour"),
        };
        symbols += &read.ok_or_else(|| unknown.with("word", excerpt(word)))?;
        symbols += &by_initials(table, sign).unwrap_or_else(|| sign.to_owned());
    }
    Ok(symbols)
}

/// One name, or several that are run together.
fn by_names(table: &[Named], mut word: &str) -> Option<String> {
    let mut symbols = String::new();
    while !word.is_empty() {
        let fitting = names(table).filter(|(_, name)| word.starts_with(name));
        let (symbol, name) = fitting.max_by_key(|(_, name)| name.len())?;
        symbols.push(symbol);
        word = &word[name.len()..];
    }
    Some(symbols)
}

fn by_initials(table: &[Named], word: &str) -> Option<String> {
    let row = |sign| table.iter().find(|(_, signs, _)| signs.contains(sign));
    word.chars().map(|sign| row(sign).map(|&(symbol, ..)| symbol)).collect()
}

/// A name that is cut short, as it is while someone types it.
fn by_beginning(table: &[Named], word: &str) -> Option<String> {
    let mut meant = names(table).filter(|(_, name)| name.starts_with(word));
    let (symbol, _) = meant.next()?;
    meant.all(|(other, _)| other == symbol).then(|| symbol.into())
}

fn names(table: &[Named]) -> impl Iterator<Item = (char, &'static str)> {
    table.iter().flat_map(|&(symbol, _, names)| names.split(' ').map(move |name| (symbol, name)))
}

/// The lock that a code was likeliest typed for. `None` if it suits none of the four.
pub fn kind_of_code(code: &str) -> Option<LockKind> {
    let bare = super::code::without_fillers(code);
    let is_word = bare.chars().all(|it| it.is_alphabetic() || it == '_');
    let spells = |kind: LockKind, initials: &str| {
        let Ok(symbols) = named_symbols(kind, code) else { return false };
        let symbols = super::code::without_fillers(&symbols);
        let count = symbols.chars().count();
        // "NEWS" and "GROW" are initials too, and "RED" is a colour.
        let is_initials = bare.is_ascii() && count == bare.len();
        let is_no_word = match is_initials {
            true => count > 2 && bare.to_lowercase().chars().all(|it| initials.contains(it)),
            false => count > 1,
        };
        symbols.chars().all(|symbol| table(kind).iter().any(|&(own, ..)| own == symbol))
            && (!is_word || is_no_word && !is_everyday(&bare.to_uppercase()))
    };
    match () {
        () if bare.is_empty() => None,
        () if bare.chars().all(|it| it.is_ascii_digit()) => Some(LockKind::Number),
        () if spells(LockKind::Directional, "udlr") => Some(LockKind::Directional),
        () if spells(LockKind::Colour, "roygbpwk") => Some(LockKind::Colour),
        () => is_word.then_some(LockKind::Word),
    }
}
