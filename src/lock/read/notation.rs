//! Shorthand spelled out as words: 1A2B, +1 -2, and columns of counts under their headings.

use super::line::Line;
use super::word::Word::{self, *};
use super::word::{JUDGEMENTS, MARKS, Run, Token};

pub(super) fn spell_out(lines: &mut [Line<'_>]) {
    // B is a cow beside A, but a bull or a black peg beside C or W.
    let uses = |letters: &[u8]| {
        let in_line = |line: &Line<'_>| {
            (0..line.tokens.len())
                .any(|at| initial(line, at).is_some_and(|own| letters.contains(&own)))
        };
        lines.iter().any(in_line)
    };
    let initials: &[(u8, Word)] = match (uses(b"A"), uses(b"B"), uses(b"CW")) {
        (true, true, false) => &[(b'A', Bull), (b'B', Cow)],
        (false, true, true) => &[(b'B', Bull), (b'C', Cow), (b'W', Cow)],
        _ => &[],
    };
    let mut columns = Vec::new();
    for index in 0..lines.len() {
        let is_above_row = lines[index + 1..].iter().take(2).any(|next| counts(next).len() > 1);
        let line = &mut lines[index];
        for at in 0..line.tokens.len() {
            // "A = right place".
            let defined = line.tokens[at].capital().filter(|_| {
                line.tokens.at(at + 1, &[Is, Colon, Chat]) && line.tokens.has(&[Place, Placed])
            });
            if let Some(&(_, word)) =
                initials.iter().find(|(own, _)| initial(line, at).or(defined) == Some(*own))
            {
                line.tokens[at].word = word;
            }
        }
        signed(line);
        match headings(line) {
            Some(headings) if is_above_row => {
                columns = headings;
                line.tokens.clear();
                line.is_heading = true;
            }
            _ => label_counts(line, &columns),
        }
    }
}

/// The letter at `index` in capitals, if it follows a count as in "1A2B" or "2b 1c".
fn initial(line: &Line<'_>, index: usize) -> Option<u8> {
    let (count, letter) = (line.tokens.get(index.checked_sub(1)?)?, &line.tokens[index]);
    let is_close = letter.start <= count.end() + usize::from(letter.capital().is_some());
    (count.figures() == 1 && letter.text.len() == 1 && is_close)
        .then(|| letter.text.as_bytes()[0].to_ascii_uppercase())
}

/// "+1 -2" at the end of a line: bulls, then cows.
fn signed(line: &mut Line<'_>) {
    if let [.., guess, plus, bulls, minus, cows] = &mut line.tokens[..]
        && (plus.word, minus.word, bulls.figures(), cows.figures()) == (Plus, Dash, 1, 1)
        && (guess.figures() > 2 || guess.is(&[Colon, Dash, Filler]))
    {
        (*plus, *minus) = (Token { text: "", ..*bulls }, Token { text: "", ..*cows });
        (*bulls, *cows) = (Token::implied(Bull, 0), Token::implied(Cow, 0));
    }
}

/// The words over each column of counts, if the line can head a table that ends in such columns.
fn headings<'a>(line: &Line<'a>) -> Option<Vec<Vec<Token<'a>>>> {
    let is_ruled = line.text.bytes().any(|byte| b"|;\t".contains(&byte));
    let mut cells = vec![Vec::new()];
    let mut previous: Option<Token<'_>> = None;
    for &token in &line.tokens {
        let word = match token.capital() {
            Some(b'A') => Bull,
            Some(b'B') if cells.iter().any(|cell: &Vec<Token<'_>>| cell.has(&[Bull])) => Cow,
            _ => token.word,
        };
        let is_apart = previous.is_some_and(|previous| {
            let gap = line.between(&previous, &token);
            let is_rule = previous.word == Pause && (previous.text != "," || !is_ruled);
            gap.len() > 1 || gap == "\t" || is_rule || previous.word == Label
        });
        let is_second_peg = matches!(word, Bull | Cow) && cells.last()?.has(&[Bull, Cow]);
        if is_apart || is_second_peg {
            cells.push(Vec::new());
        }
        if !matches!(word, Pause | Filler) {
            cells.last_mut()?.push(Token { word, ..token });
        }
        previous = Some(token);
    }
    cells.retain(|cell| !cell.is_empty());
    let columns = cells.split_off(cells.iter().position(|cell| cell.has(JUDGEMENTS))?);
    let are_counts = columns.iter().all(|cell| cell.has(JUDGEMENTS) && !cell.has(&[Number]));
    (are_counts && (2..=3).contains(&columns.len())).then_some(columns)
}

/// The indexes of the single figures that end a line without words.
fn counts(line: &Line<'_>) -> Vec<usize> {
    let is_wordless = |token: &Token<'_>| {
        token.is(MARKS)
            || token.is(&[Number, Filler, And])
            || token.word == Unknown && token.start < 3
    };
    if !line.tokens.iter().all(is_wordless) {
        return Vec::new();
    }
    let numbers = (0..line.tokens.len()).rev().filter(|&index| line.tokens[index].word == Number);
    numbers.take_while(|&index| line.tokens[index].figures() == 1).take(3).collect()
}

fn label_counts<'a>(line: &mut Line<'a>, columns: &[Vec<Token<'a>>]) {
    let counts = counts(line);
    if columns.is_empty() || counts.len() < columns.len() {
        return;
    }
    let row = line.tokens.clone();
    line.tokens.truncate(counts[columns.len() - 1]);
    for (heading, &index) in columns.iter().zip(counts[..columns.len()].iter().rev()) {
        line.tokens.push(Token::implied(Number, row[index].value));
        for token in heading {
            line.tokens.push(Token::implied(token.word, token.value));
        }
        line.tokens.push(Token::implied(Pause, 0));
    }
}
