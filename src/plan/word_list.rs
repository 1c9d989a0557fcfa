//! A list of words as people keep one: typed, or saved from a spreadsheet.

use crate::common::unicode::composed;

/// What a list or its column is called, in the languages of the sheets.
const HEADINGS: &str = "word words wordlist spelling spellings vocabulary vocab term terms \
    palabra palabras palavra palavras mot mots wort wörter lernwörter parola parole \
    woord woorden слово слова 单词";
/// What the columns beside it are called.
const OTHER_HEADINGS: &str = "week list level number meaning definition sentence example notes";
/// What spreadsheets put between cells.
const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
/// How far down a table's header is looked for.
const MOST_TITLE_LINES: usize = 5;

/// The words, parted by lines, spaces or commas, and perhaps numbered. Titles are left out, and
/// so is all of a table but its column of words.
pub fn listed_words(list: &str) -> Vec<String> {
    let list = composed(list);
    // A spreadsheet may start with "sep=;", and Markdown has its headings and fences.
    let is_remark = |line: &str| ["sep=", "#", "```"].iter().any(|it| line.starts_with(it));
    let lines = split_outside_quotes(&list, &['\n', '\r'])
        .into_iter()
        .filter(|line| !is_remark(line.trim_start()));
    let lines: Vec<_> = lines.filter(|line| line.contains(char::is_alphabetic)).collect();
    let column = (0..lines.len().min(MOST_TITLE_LINES + 1)).find_map(|at| column(&lines[at..]));
    let titles = (0..lines.len()).take_while(|&at| is_title(lines[at], &lines[at + 1..]));
    let entries = column.unwrap_or_else(|| lines[titles.take(MOST_TITLE_LINES).count()..].to_vec());
    entries.into_iter().flat_map(words).map(str::to_owned).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let entries = text.split(|it: char| it.is_whitespace() || SEPARATORS.contains(&it));
    let words = entries.map(|entry| entry.trim_matches(|it: char| !it.is_alphabetic()));
    words.filter(|word| !word.is_empty())
}

fn is_among(headings: &str, word: &str) -> bool {
    let word = word.to_lowercase();
    headings.split(' ').any(|heading| heading == word)
}

fn has_heading(text: &str) -> bool {
    words(text).any(|word| is_among(HEADINGS, word))
}

fn is_capitalised(text: &str) -> bool {
    words(text).next().is_some_and(|word| word.starts_with(char::is_uppercase))
}

/// "word" may itself be a word to spell, so a title must also look unlike the lines `below` it.
fn is_title(line: &str, below: &[&str]) -> bool {
    // "Word,Week", even with nothing under it.
    let is_heading = |word| is_among(HEADINGS, word) || is_among(OTHER_HEADINGS, word);
    if words(line).count() > 1 && has_heading(line) && words(line).all(is_heading) {
        return true;
    }
    let Some(last) = below.last() else { return false };
    let is_longer = words(line).count() > 1 && !line.contains(SEPARATORS);
    let ends_in_number = |line: &str| line.trim_end().ends_with(|it: char| it.is_ascii_digit());
    let stands_out = is_capitalised(line) && !is_capitalised(last);
    [
        // "This week:"
        line.trim_end().ends_with(':'),
        // "Week 3"
        ends_in_number(line) && !ends_in_number(last) && !line.contains(SEPARATORS),
        // "Our spelling list"
        has_heading(line) && is_longer && words(last).count() == 1,
        // "Words", above "night"
        has_heading(line) && stands_out && words(line).count() == 1,
    ]
    .contains(&true)
}

/// The cells under the heading of the words, if `lines` start with a table's header.
fn column<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let (header, rows) = lines.split_first()?;
    let separator = SEPARATORS.into_iter().find(|&it| header.contains(it))?;
    let names = split_outside_quotes(header, &[separator]);
    let rows: Vec<_> = rows.iter().map(|row| split_outside_quotes(row, &[separator])).collect();
    let is_filled = |cell: &&str| cell.contains(char::is_alphanumeric);
    let is_wordy = |cell: &str| cell.contains(char::is_alphabetic);
    let filled = |cells: &[&str]| cells.iter().copied().filter(is_filled).count();
    // A title with empty cells beside it is no header for the fuller rows below.
    if filled(&names) < filled(rows.first()?) || rows[0].len() < 2 {
        return None;
    }
    let under = |at: usize| -> Vec<_> {
        rows.iter().filter_map(|row| row.get(at).copied()).filter(is_filled).collect()
    };
    let all_under =
        |at, test: &dyn Fn(&str) -> bool| !under(at).is_empty() && under(at).into_iter().all(test);
    let is_of_words = |at: &usize| under(*at).into_iter().any(is_wordy);
    let named = (0..names.len()).filter(is_of_words).find(|&at| has_heading(names[at]));
    // "Week" above numbers, "Meaning" above phrases, or "Word" above "night".
    let is_unlike_its_column = |at: usize| {
        is_wordy(names[at]) && all_under(at, &|cell| !is_wordy(cell))
            || named.is_some() && under(at).iter().any(|cell| words(cell).count() > 1)
            || named == Some(at) && is_capitalised(names[at]) && !all_under(at, &is_capitalised)
    };
    (0..names.len()).any(is_unlike_its_column).then_some(())?;
    named.or_else(|| (0..names.len()).find(is_of_words)).map(under)
}

/// A spreadsheet puts a cell in quotes if it holds a separator or a line break.
fn split_outside_quotes<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    let (are_paired, mut is_quoted) = (text.matches('"').count().is_multiple_of(2), false);
    let is_end = |next: char| {
        is_quoted ^= are_paired && next == '"';
        separators.contains(&next) && !is_quoted
    };
    text.split(is_end).collect()
}
