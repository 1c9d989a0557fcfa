//! The lines that Picklock prints, which must read back whatever the lock's symbols are.
//!
//! `printed.txt` has every wording that was ever released, apart from the catalogues that clues are
//! written from. Rewording a clue therefore adds a row there, and cannot break an older text.

use super::guesses::verdict::{Said, Verdict};
use super::outline::Content;
use super::statements::{Parsed, Term, simplify};
use crate::lock::model::limits::{MAX_CLUES, SYMBOLS};
use crate::lock::wording::spell_wheels;
use crate::lock::{Clue, Error, Formula, Lock};

/// In bytes: more than a formula, or the symbols of eight wheels, may take.
const LONGEST_LINE: usize = 4_000;
/// The words and signs of a formula, in the order of a language's `keywords`.
const KEYWORDS: &str = "odd|even|prime|square|cube|multiple|count|not|and|or|if|then|*|/|!=|<=|>=";
const BETWEEN_WHEELS: &str = " / ";

/// One language's rows: each a meaning and its template, or `@` and a name and its list of words.
pub struct Wording(Vec<(&'static str, &'static str)>);

/// What fills the holes of a template: numbers, and the last piece of free text.
type Filled<'t> = (Vec<Term>, &'t str);

/// A line that tells the reader of this lock. It does not depend on the catalogues' wording.
pub fn heading(lock: &Lock) -> String {
    format!("Lock: {} wheels of {}\n", lock.wheels(), spell_wheels(lock))
}

impl Wording {
    /// English is first.
    pub fn all() -> Vec<Self> {
        let rows = |all: &'static str| all.lines().filter_map(|it| it.split_once(" = ")).collect();
        include_str!("printed.txt").split("\n\n").skip(1).map(rows).map(Self).collect()
    }

    fn list(&self, name: &str) -> Option<&'static str> {
        self.0.iter().find(|(own, _)| own.strip_prefix('@') == Some(name)).map(|&(_, words)| words)
    }

    /// The meaning of the first template that is all of `text`, and its free text.
    fn find<'t>(&self, text: &'t str) -> Option<(Term, &'t str)> {
        (text.len() <= LONGEST_LINE).then_some(())?;
        let mut templates = self.0.iter().filter(|(meaning, _)| !meaning.starts_with('@'));
        templates.find_map(|&(meaning, template)| {
            let (numbers, free) = self.fit(template, text, (Vec::new(), ""))?;
            Some((Term::filled(meaning, &numbers), free))
        })
    }

    fn fit<'t>(&self, template: &str, text: &'t str, so_far: Filled<'t>) -> Option<Filled<'t>> {
        let Some((before, rest)) = template.split_once('{') else {
            return (template == text).then_some(so_far);
        };
        let (text, (hole, template)) = (text.strip_prefix(before)?, rest.split_once('}')?);
        let (numbers, free) = so_far;
        let go_on = |length: usize, number: Option<u32>| {
            let numbers = numbers.iter().cloned().chain(number.map(Term::Number)).collect();
            let free = if hole == "*" { &text[..length] } else { free };
            self.fit(template, &text[length..], (numbers, free))
        };
        let figures = text.bytes().take_while(u8::is_ascii_digit).count();
        match hole {
            "#" => go_on(figures, Some(text[..figures].parse().ok()?)),
            "?" => text.chars().next().and_then(|it| go_on(it.len_utf8(), Some(it.into()))),
            "*" => text.char_indices().find_map(|(at, it)| go_on(at + it.len_utf8(), None)),
            _ => {
                (0..).zip(self.list(hole).unwrap_or(hole).split('|')).find_map(|(index, forms)| {
                    let number = self.list(hole).filter(|_| hole != "noun").map(|_| index);
                    let mut fitting = forms.split('/').filter(|form| text.starts_with(form));
                    fitting.find_map(|form| go_on(form.len(), number))
                })
            }
        }
    }

    /// The lock in a heading such as `Lock: 3 wheels of ABCDEF` or `3 letters, A–F, may repeat`.
    pub fn lock(&self, line: &str) -> Option<Result<Lock, Error>> {
        let (term, symbols) = self.find(line)?;
        let (name, wheels) = (term.name(), *term.numbers().first()? as usize);
        let symbols: String = match (name, &Vec::from_iter(symbols.chars())[..]) {
            _ if symbols.replace(BETWEEN_WHEELS, "").contains(' ') => return None,
            ("summary", &[first, '–', last]) => (first..=last).take(*SYMBOLS.end()).collect(),
            // Nobody means three symbols by "1-6".
            ("summary" | "typed", ['0'..='9' | 'A', '-', _]) => return None,
            ("summary" | "typed" | "lock", _) => symbols.into(),
            _ => return None,
        };
        Some(match symbols.contains(BETWEEN_WHEELS) {
            true => Lock::parse_wheels(wheels, symbols.split(BETWEEN_WHEELS)),
            false => symbols.parse().and_then(|alphabet| Lock::new(wheels, alphabet)),
        })
    }

    /// What a line says, if we printed it. `lock` is from our heading, and `is_above` is whether the
    /// line comes before that.
    pub fn read(&self, line: &str, lock: Option<&Lock>, is_above: bool) -> Option<Content> {
        let as_clue = |formula| Clue::Formula { formula };
        let is_label = |it: &str| it.parse().is_ok_and(|it: usize| it <= MAX_CLUES);
        let unnumbered =
            line.split_once(". ").and_then(|(label, rest)| is_label(label).then_some(rest));
        // "1. Ziffer > 2. Ziffer" only looks numbered.
        unnumbered.into_iter().chain([line]).find_map(|line| {
            let claim = line.strip_suffix(['.', '。']).unwrap_or(line);
            let Some((term, free)) = self.find(claim) else {
                let signed = Formula::signed(line).map(as_clue).map(Ok);
                let ours = || self.guess(lock?, claim).or_else(|| self.equation(lock?, claim));
                return signed.map(Content::Formula).or_else(ours);
            };
            match term.name() {
                "formula" => Some(Content::Formula(self.formula(free).map(as_clue))),
                "caption" => lock.map(|_| Content::prose()),
                "title" => is_above.then(Content::prose),
                "lock" | "typed" | "summary" | "verdict" => None,
                // Without a heading or a full stop, it may run on into the next line.
                _ if lock.is_none() && claim == line => None,
                _ => Some(Content::Sentence(Parsed { terms: vec![term], mentions: Vec::new() })),
            }
        })
    }

    fn guess(&self, lock: &Lock, claim: &str) -> Option<Content> {
        let (symbols, rest) = claim.split_at(claim.char_indices().nth(lock.wheels())?.0);
        let (term, _) = self.find(rest.trim_start().strip_prefix([':', '：'])?.trim_start())?;
        let verdict = match (term.name(), &term.numbers()[..]) {
            ("verdict", &[bulls]) => Verdict::Open(bulls),
            ("verdict", &[bulls, cows]) => Verdict::Full(bulls, cows),
            ("verdict", &[bulls, cows, all]) if all == bulls + cows => Verdict::Full(bulls, cows),
            _ => return None,
        };
        Some(Content::Guesses(vec![(symbols.into(), Said::from(verdict))]))
    }

    /// An equation in signs, whose wheels have this language's names: `1. Ziffer > 2. Ziffer`.
    fn equation(&self, lock: &Lock, claim: &str) -> Option<Content> {
        let mut lettered = claim.to_owned();
        for (forms, letter) in self.list("place")?.split('|').zip('A'..) {
            for form in forms.split('/') {
                lettered = lettered.replace(form, &letter.to_string());
            }
        }
        let formula = self.formula(&lettered).ok()?;
        let linear = simplify::linear(lock, formula.claim());
        Some(Content::Formula(Ok(linear.unwrap_or(Clue::Formula { formula }))))
    }

    fn formula(&self, text: &str) -> Result<Formula, Error> {
        const GAPS: [char; 4] = [' ', ',', '(', ')'];
        let keywords =
            self.list("keywords").unwrap_or(KEYWORDS).split('|').zip(KEYWORDS.split('|'));
        let ours = |word| keywords.clone().find(|it| it.0 == word).map_or(word, |it| it.1);
        let words =
            text.split_inclusive(GAPS).map(|it| it.split_at(it.trim_end_matches(GAPS).len()));
        String::from_iter(words.flat_map(|(word, gap)| [ours(word), gap])).parse()
    }
}
