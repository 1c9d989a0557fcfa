//! Shorthand spelled out as words: 1A2B, +1 -2, and columns of counts under their headings.

use crate::lock::read::words::Line;
use crate::lock::read::words::word::Word::{self, *};
use crate::lock::read::words::word::{JUDGEMENTS, MARKS};
use crate::lock::read::words::{Run, Token};

pub fn spell_out(lines: &mut [Line<'_>]) {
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
    let is_signed = lines.iter().any(|line| signed(line).is_some_and(|(_, [bulls, _])| bulls > 0));
    let mut table = Table::default();
    for index in 0..lines.len() {
        let heads = |table: &Table<'_>| {
            lines[index + 1..].iter().take(2).any(|next| table.counts(next).len() > 1)
        };
        let headed = headings(&lines[index]).filter(heads);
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
        if let Some((start, [bulls, cows])) = signed(line).filter(|_| is_signed) {
            line.tokens.truncate(start);
            let words = [(Number, bulls), (Bull, 0), (Number, cows), (Cow, 0)];
            line.tokens.extend(words.map(|(word, value)| Token::implied(word, value)));
        }
        match headed {
            Some(headings) => {
                table = headings;
                line.tokens.clear();
                line.is_spent = true;
            }
            None => table.label_counts(line),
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

/// Where "+1 -2", "+2", "-1" or "0" starts after the guess that it ends a line with, and its bulls
/// and cows.
fn signed(line: &Line<'_>) -> Option<(usize, [u32; 2])> {
    let (mut rest, mut counts) = (&line.tokens[..], [0; 2]);
    for (slot, word) in [(1, Dash), (0, Plus)] {
        if let [start @ .., sign, count] = rest
            && (sign.word, count.figures(), sign.end()) == (word, 1, count.start)
        {
            (rest, counts[slot]) = (start, count.value);
        }
    }
    if rest.len() == line.tokens.len() {
        rest = rest.split_last().filter(|it| it.0.text == "0")?.1;
    }
    let guess = rest.last()?;
    let is_spaced =
        guess.figures() == 1 && rest.len() > 2 && rest.iter().all(|it| it.figures() == 1);
    (guess.figures() > 2 || is_spaced || guess.is(&[Colon, Dash, Filler]))
        .then_some((rest.len(), counts))
}

#[derive(Default)]
struct Table<'a> {
    /// The words over each column of counts.
    columns: Vec<Vec<Token<'a>>>,
    /// Whether they come before the guess.
    are_first: bool,
    /// Whether more columns follow them.
    has_more: bool,
}

fn headings<'a>(line: &Line<'a>) -> Option<Table<'a>> {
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
    let is_count = |cell: &Vec<Token<'_>>| cell.has(JUDGEMENTS) && !cell.has(&[Number]);
    let mut columns = cells.split_off(cells.iter().position(is_count)?);
    let more = columns.split_off(columns.iter().take_while(|it| is_count(it)).count());
    let is_guess = |cell: &Vec<Token<'_>>| cell.has(&[Label, Code, Digit]);
    let are_first = !cells.iter().any(is_guess) && more.first().is_some_and(is_guess);
    let is_table = (2..=3).contains(&columns.len()) && !more.iter().any(is_count);
    is_table.then_some(Table { columns, are_first, has_more: !more.is_empty() })
}

impl<'a> Table<'a> {
    /// The indexes of a row's counts, from the last.
    fn counts(&self, line: &Line<'_>) -> Vec<usize> {
        let is_wordless = |token: &&Token<'_>| {
            token.is(MARKS)
                || token.is(&[Number, Filler, And])
                || token.word == Unknown && token.start < 3
        };
        let mut end = line.tokens.iter().take_while(is_wordless).count();
        if self.are_first {
            end = line.tokens[..end].iter().position(|it| it.figures() > 1).unwrap_or(0);
        } else if end < line.tokens.len() && !self.has_more {
            return Vec::new();
        }
        let numbers = (0..end).rev().filter(|&index| line.tokens[index].word == Number);
        numbers
            .take_while(|&index| line.tokens[index].figures() == 1)
            .take(self.columns.len())
            .collect()
    }

    fn label_counts(&self, line: &mut Line<'a>) {
        let counts = self.counts(line);
        let Some(&start) = counts.last().filter(|_| counts.len() == self.columns.len()) else {
            return;
        };
        let row = line.tokens.clone();
        line.tokens.truncate(if self.are_first { 0 } else { start });
        line.tokens.extend(row[counts[0]..].iter().find(|it| it.figures() > 1 && self.are_first));
        for (heading, &index) in self.columns.iter().zip(counts.iter().rev()) {
            line.tokens.push(Token::implied(Number, row[index].value));
            line.tokens.extend(heading.iter().map(|token| Token::implied(token.word, token.value)));
            line.tokens.push(Token::implied(Pause, 0));
        }
    }
}
