//! Shorthand for verdicts: a post's own legend, its headings of columns, `1A2B` and `+1 -2`.

use super::LAYOUT;
use super::verdict::boiled_down;
use crate::read::riddle::words::*;

/// The letters that follow the counts of bulls and of cows, where a post has just these two.
const INITIALS: [&str; 8] = ["AB", "BC", "BW", "SB", "TV", "FP", "MH", "RW"];
/// In tokens. A longer sentence or line explains no marks.
const LONGEST: usize = 80;

/// Marks, each with the `Bull`, `Cow` or `Blank` that it stands for.
type Key = Vec<(String, Word)>;

/// Turns a post's marks into words, and tells what its columns of counts are headed with.
pub fn note_marks(tokens: &mut Vec<Token<'_>>) -> Vec<Word> {
    let (columns, key) = (note_headings(tokens), note_legend(tokens));
    let lines = tokens.chunk_by(|_, next| !next.starts_line());
    *tokens = lines.flat_map(|line| spelled_out(line, &key)).collect();
    note_initials(tokens);
    let is_signed = LAYOUT.finds("signed", tokens);
    for at in 0..tokens.len() {
        if is_signed && LAYOUT.end("sign", tokens, at).is_some() {
            tokens[at].word = if tokens[at].word == Plus { Bull } else { Cow };
        }
    }
    columns
}

fn note_headings(tokens: &mut [Token<'_>]) -> Vec<Word> {
    let lines = tokens.chunk_by_mut(|_, next| !next.starts_line());
    let mut lines: Vec<_> = lines.filter(|line| !LAYOUT.finds("rule", line)).collect();
    for at in 1..lines.len() {
        let is_above_rows = lines[at..].iter().take(2).all(|it| LAYOUT.finds("row", it));
        let heading = &mut lines[at - 1];
        let may_be_heading = || !heading.has(AMOUNTS) && !LAYOUT.finds("colours", heading);
        if is_above_rows && heading.len() <= LONGEST && may_be_heading() {
            let is_near = |it: &Token<'_>| it.word != Pause && ["", " "].contains(&it.gap);
            let roles: Vec<_> = heading.chunk_by(|_, next| is_near(next)).flat_map(roles).collect();
            if (2..=3).contains(&roles.len()) {
                heading.iter_mut().for_each(|token| token.word = Legend);
                return roles;
            }
        }
    }
    Vec::new()
}

/// What some words say of a symbol. "Right, but misplaced" is only `Misplaced`.
fn roles(words: &[Token<'_>]) -> Vec<Word> {
    let (mut roles, mut is_denied) = (Vec::new(), false);
    for token in boiled_down(words) {
        match (token.word, is_denied) {
            (Placed, true) => roles.push(Misplaced),
            (Right, true) => roles.push(Wrong),
            (Right | Wrong | Placed | Misplaced | Bull | Cow, _) => roles.push(token.word),
            _ => {}
        }
        is_denied = token.is(&[Not, No]);
    }
    if roles.contains(&Placed) || roles.contains(&Misplaced) {
        roles.retain(|it| matches!(it, Placed | Misplaced));
    }
    roles.dedup();
    roles
}

/// What a mark is known by: all the words for one colour of peg are the same mark.
fn name(token: &Token<'_>) -> String {
    match (token.word, token.colour()) {
        (_, Some(initial)) if initial.is_ascii() => format!("colour {initial}"),
        (Bull | Cow, None) => format!("{:?}", token.word),
        _ => token.text.to_uppercase(),
    }
}

/// A legend counts if it gives marks for both bulls and cows. Otherwise only the entries that
/// confirm a mark's usual meaning do.
fn note_legend(tokens: &mut [Token<'_>]) -> Key {
    let mut entries = Vec::new();
    for sentence in tokens.chunk_by_mut(|last, next| last.word != Stop && !next.starts_line()) {
        let mut rest = sentence;
        let is_legend = rest.len() <= LONGEST && !LAYOUT.finds("counts", rest);
        while let Some(at) =
            (0..rest.len()).rfind(|&at| is_legend && LAYOUT.end("mark", rest, at).is_some())
        {
            let (before, own) = rest.split_at_mut(at);
            entries.extend(explained(own));
            rest = before;
        }
    }
    let is_whole = [Bull, Cow].iter().all(|role| entries.iter().any(|(own, _)| own == role));
    let mut key = Key::new();
    for (role, words) in entries {
        if is_whole || words[0].is(&[role, Miss]) {
            key.extend((words[0].word != Miss).then(|| (name(&words[0]), role)));
            words.iter_mut().for_each(|token| token.word = Legend);
        }
    }
    key
}

/// What the mark at the start of `words` stands for, and the words that explain it.
fn explained<'w, 'a>(words: &'w mut [Token<'a>]) -> Option<(Word, &'w mut [Token<'a>])> {
    let last = words.iter().rposition(|it| it.is(JUDGEMENTS) || it.word == Code)?;
    let end = words[last..].find(&[Pause, Bracket]).map_or(words.len(), |it| last + it);
    let told = words.get(1..end).filter(|it| !it.has(ARITHMETIC) && !it.has(POSITIONS))?;
    let meanings = [(Placed, Bull), (Misplaced, Cow), (Wrong, Blank)];
    let (_, role) = meanings.into_iter().find(|&(said, _)| roles(told) == [said])?;
    Some((role, &mut words[..end]))
}

/// A line with a word for each mark that follows a guess or stands alone. "MM" is two marks.
fn spelled_out<'a>(line: &[Token<'a>], key: &Key) -> Vec<Token<'a>> {
    let meant = |name: String| Some(key.iter().find(|it| it.0 == name)?.1);
    let marks = |token: &Token<'_>| -> Option<Vec<Word>> {
        let letters = || token.text.chars().map(|it| meant(it.to_string())).collect();
        meant(name(token)).map(|word| vec![word]).or_else(letters).filter(|_| token.word != Legend)
    };
    let mut may_be_mark = line.iter().all(|it| marks(it).is_some());
    let mut spelled = Vec::new();
    for (at, token) in line.iter().enumerate() {
        let parts = LAYOUT.end("dash", line, at).is_some();
        match marks(token).filter(|_| may_be_mark && !parts) {
            None => spelled.push(*token),
            Some(words) => spelled.extend(words.into_iter().enumerate().map(|(index, word)| {
                let gap = if index == 0 { token.gap } else { "" };
                Token { word, shade: Shade::Own, gap, ..*token }
            })),
        }
        may_be_mark |= token.word == Number || token.word == Colon;
    }
    spelled
}

fn note_initials(tokens: &mut [Token<'_>]) {
    let initial = |at: usize| {
        LAYOUT.end("initial", tokens, at)?;
        let letter = tokens[at].colour().or(tokens[at].text.parse().ok())?;
        Some((at, letter.to_ascii_uppercase()))
    };
    let found: Vec<_> = (0..tokens.len()).filter_map(initial).collect();
    let uses = |letter| found.iter().filter(|&&(_, own)| own == letter).count();
    let used = INITIALS.iter().filter(|pair| pair.chars().all(|it| uses(it) > 0));
    let Some(pair) = used.max_by_key(|pair| pair.chars().map(uses).sum::<usize>()) else { return };
    for (at, letter) in found {
        if let Some(index) = pair.find(letter).filter(|_| tokens[at].shade != Shade::Own) {
            (tokens[at].word, tokens[at].shade) = ([Bull, Cow][index], Shade::Own);
        }
    }
}
