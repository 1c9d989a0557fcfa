//! The words for each rule and each question.

use super::writer::{Said, Writer};
use crate::lock::deduce::{Cited, Inference, Pegs, Question, Rest, Rule};
use crate::lock::model::fact::Facts;
use crate::lock::model::notes::Notes;
use crate::lock::{Clue, Code, Fact};
use crate::words::english::{ORDINALS, by_count, counted, list, number};
use crate::words::{grouped, observed};

/// The most ways to meet a clue that are spelled out.
const MAX_WAYS_SAID: usize = 5;

/// The parts that most lines are made of.
struct Parts {
    notes: Notes,
    /// The notes that it rests on, as a clause. `None` if there are none.
    known: Option<String>,
    /// What follows, as a clause. `None` for a clash.
    found: Option<String>,
}

impl Writer<'_> {
    /// `given` as a clause, which cites the clues that cross any of it off.
    fn known(&self, given: &Facts) -> Option<String> {
        let blank = self.basis(&Facts::none());
        (!given.is_empty())
            .then(|| self.phrases.facts_beside(given, &blank, &|fact| self.crossed_by(fact)))
    }

    pub(super) fn reason(&self, Inference { rule, given, found }: &Inference) -> Said {
        let notes = self.basis(given);
        let follows =
            (!found.is_empty()).then(|| self.phrases.facts_beside(found, &notes, &|_| None));
        // What the line before has just said is not said again, except to clinch a case.
        let needs_saying = found.is_empty()
            || given.len() - given.absent.len() - given.present.len() > 1
            || !self.was_just_said(given)
            || !matches!(rule, Rule::Read(_) | Rule::Compare(..) | Rule::Try(_) | Rule::Order(_));
        let parts =
            Parts { notes, known: self.known(given).filter(|_| needs_saying), found: follows };
        let said = |clues: &[usize], text| Said { clues: clues.to_vec(), text };
        let every = |clues: Cited| clues.iter().collect::<Vec<_>>();
        match *rule {
            Rule::Read(clue) => said(&[clue], self.read(clue, found, parts)),
            Rule::OnlyPlace(_) | Rule::OnlySymbol(_) => said(&[], self.only(*rule, parts)),
            Rule::Compare(more, fewer) => said(&[more, fewer], self.compare(more, fewer, parts)),
            Rule::Add(clues, limit) => said(
                &[every(clues), Vec::from_iter(limit)].concat(),
                self.add_counts(clues, limit, parts),
            ),
            Rule::CountPlaces(clues) => said(&every(clues), self.count_places(clues, parts)),
            Rule::Bounds { clue, wheel } => {
                let bridge = self.others(clue, wheel, &notes);
                said(&[clue], self.by_clue(clue, bridge, parts))
            }
            Rule::Rest(clue) => said(&[clue], self.by_clue(clue, self.rest(clue, &notes), parts)),
            Rule::Try(clue) => said(&[clue], self.by_clue(clue, self.ways(clue, &notes), parts)),
            Rule::Has(clue) | Rule::Order(clue) | Rule::Neighbours(clue) => {
                said(&[clue], self.by_clue(clue, None, parts))
            }
            Rule::Shortlist => self.shortlist(parts),
            Rule::Search => {
                let text = format!(
                    "No short argument was found here. Trying all {} codes against the clues shows that {}.",
                    grouped(self.phrases.lock().code_count()),
                    parts.found.unwrap_or_default()
                );
                Said { clues: (0..self.rules.puzzle.clues().len()).collect(), text }
            }
        }
    }

    pub(super) fn question(&self, question: Question, given: &Facts) -> String {
        let (phrases, known) = (self.phrases, self.known(given));
        let notes = self.basis(given);
        let of_guess = |clue, asked: &str| {
            let known = known.iter().map(|known| format!(", and {known}")).collect::<String>();
            format!(
                "{} {asked}",
                phrases.sentence(format!(
                    "{} {}{known}",
                    phrases.guess(clue),
                    phrases.verdict(clue)
                ))
            )
        };
        let since = |clause: String| {
            phrases.sentence(known.iter().fold(clause, |so, known| format!("{known}, so {so}")))
        };
        match question {
            Question::Right(clue) => {
                let right = self.rules.guess(clue).right().unwrap_or(1);
                of_guess(clue, &format!("Which {}?", number(right)))
            }
            Question::Placed(clue) => of_guess(
                clue,
                &format!("Which {} in place?", by_count(self.rules.guess(clue).bulls, "is", "are")),
            ),
            Question::Wheel(wheel) => {
                let options = format!(
                    "{} is {}",
                    phrases.wheel(wheel),
                    phrases.symbols(notes.options(wheel), "or")
                );
                let is_all_noted =
                    given.absent.is_empty() && (*given & self.plan.crossings).is_empty();
                if is_all_noted { phrases.sentence(options) } else { since(options) }
            }
            Question::Place(symbol) => {
                let places: Vec<_> = notes.places(symbol).collect();
                since(format!("{} is {}", phrases.symbol(symbol), phrases.places(&places, "or")))
            }
            Question::Whether(_) => String::new(),
        }
    }

    /// "{opening}, so {found}.", or with notes "{opening}. {Known}, so {found}."
    fn so(&self, opening: String, known: Option<String>, found: &str) -> String {
        match known {
            Some(known) => format!(
                "{} {}",
                self.phrases.sentence(opening),
                self.phrases.sentence(format!("{known}, so {found}"))
            ),
            None => self.phrases.sentence(format!("{opening}, so {found}")),
        }
    }

    /// Quotes only as much of the guess's verdict as the line needs.
    /// Quotes only as much of the guess's verdict as the line needs.
    fn read(&self, clue: usize, facts: &Facts, Parts { notes, known, found }: Parts) -> String {
        let (guess, name) = (self.rules.guess(clue), self.phrases.guess(clue));
        let some = |count: usize| if count == 0 { "nothing".to_owned() } else { number(count) };
        let verdict = match (guess.peg_count_behind(facts, &notes), guess.right()) {
            (Some(Pegs::Right), Some(right)) => format!("{name} has {} right", some(right)),
            (Some(Pegs::Placed), _) => format!("{name} has {} in place", some(guess.bulls)),
            _ => format!("{name} {}", self.phrases.verdict(clue)),
        };
        match found {
            Some(found) => self.so(verdict, known, &found),
            None => format!("But {verdict}, and {}.", known.unwrap_or_default()),
        }
    }

    fn only(&self, rule: Rule, Parts { known, found, .. }: Parts) -> String {
        let known = known.unwrap_or_default();
        match (rule, found) {
            (_, Some(found)) => self.phrases.sentence(format!("{known}, so {found}")),
            (Rule::OnlySymbol(wheel), None) => {
                format!("But {known}, so nothing can be {}.", ORDINALS[wheel])
            }
            (_, None) => format!("But {known}: it has no place left."),
        }
    }

    fn compare(&self, one: usize, other: usize, Parts { known, found, .. }: Parts) -> String {
        let (phrases, right) = (self.phrases, |clue| self.rules.guess(clue).right().unwrap_or(0));
        let (more, fewer) = if right(one) < right(other) { (other, one) } else { (one, other) };
        let [own, theirs] = [more, fewer].map(|clue| self.rules.guess(clue).symbols);
        let count = match right(more) - right(fewer) {
            0 => "as many right as".to_owned(),
            lead => format!("{} more right than", number(lead)),
        };
        let [own, theirs] = [own - theirs, theirs - own].map(|it| phrases.symbols(it, "and"));
        let (more, fewer) = (phrases.guess(more), phrases.guess(fewer));
        let opening = format!("{more} has {count} {fewer}, with {own} instead of {theirs}");
        match (found, known) {
            (Some(found), Some(known)) => {
                format!("{} We know {known}, so {found}.", phrases.sentence(opening))
            }
            (Some(found), None) => format!("{} So {found}.", phrases.sentence(opening)),
            (None, known) => {
                format!("But {opening}. That cannot be if {}.", known.unwrap_or_default())
            }
        }
    }

    /// "432 has two right and 706 one".
    fn counts(&self, clues: &[usize]) -> String {
        let count = |(place, &clue): (usize, &usize)| {
            let (name, right) =
                (self.phrases.guess(clue), number(self.rules.guess(clue).right().unwrap_or(0)));
            if place == 0 { format!("{name} has {right} right") } else { format!("{name} {right}") }
        };
        list(&clues.iter().enumerate().map(count).collect::<Vec<_>>(), "and")
    }

    fn add_counts(
        &self,
        clues: Cited,
        limit: Option<usize>,
        Parts { notes, known, found }: Parts,
    ) -> String {
        let phrases = self.phrases;
        let (_, shared, right) = self.rules.pooled(clues, &notes).unwrap_or_default();
        let counts = clues.iter().next().map(|_| self.counts(&clues.iter().collect::<Vec<_>>()));
        let opening = known.into_iter().chain(counts).collect::<Vec<_>>().join(", and ");
        let sharing = shared
            .only()
            .map_or(String::new(), |it| format!(", even if they share {}", phrases.symbol(it)));
        let wheels = notes.wheels;
        let taken = right + notes.homeless().len() + wheels - notes.open_wheels().count();
        let takes = match limit {
            Some(clue) => {
                let (count, fate) = (
                    right + notes.known.present.len(),
                    if found.is_some() { "all that" } else { "more than" },
                );
                format!(
                    "makes {} different {}s{sharing}, {fate} clue {} allows",
                    number(count),
                    phrases.noun(),
                    clue + 1
                )
            }
            None if found.is_some() => format!(
                "fills {} wheels{sharing}",
                if wheels == 2 { "both".to_owned() } else { format!("all {}", number(wheels)) }
            ),
            None => format!("would take {}{sharing}", counted(taken, "wheel")),
        };
        match found {
            Some(found) => format!("{} That {takes}, so {found}.", phrases.sentence(opening)),
            None => format!("But {opening}. That {takes}."),
        }
    }

    fn count_places(&self, clues: Cited, Parts { notes, known, found }: Parts) -> String {
        let needed: usize = clues.iter().map(|clue| self.rules.guess(clue).bulls).sum();
        let names =
            list(&clues.iter().map(|clue| self.phrases.guess(clue)).collect::<Vec<_>>(), "and");
        let known = known.map_or(String::new(), |known| format!(", and {known}"));
        let opening = format!("{names} have {} in place between them{known}", number(needed));
        let most: Vec<_> =
            notes.wheels().map(|wheel| self.rules.served(clues, wheel, &notes).0).collect();
        let share = |wheel: usize| format!("{} from the {}", number(most[wheel]), ORDINALS[wheel]);
        let shares: Vec<_> = notes.wheels().filter(|&wheel| most[wheel] > 0).map(share).collect();
        let wheels = match &shares[..] {
            [] => "No wheel can give any".to_owned(),
            _ if most.iter().all(|&count| count == 1) => "Each wheel can give only one".to_owned(),
            _ => format!("At best, they get {} wheel", list(&shares, "and")),
        };
        match found {
            Some(found) => format!("{} {wheels}, so {found}.", self.phrases.sentence(opening)),
            None => format!("But {opening}. {wheels}."),
        }
    }

    /// For a clue that is no guess. `bridge` leads from the notes to what follows.
    fn by_clue(
        &self,
        clue: usize,
        bridge: Option<String>,
        Parts { notes, known, found }: Parts,
    ) -> String {
        let (phrases, quote) = (self.phrases, self.phrases.quote(clue));
        let opening = phrases.sentence(quote.clone());
        match (known, bridge, found) {
            (None, None, Some(found)) => phrases.sentence(format!("{quote}, so {found}")),
            (None, Some(bridge), Some(found)) => self.so(quote, Some(bridge), &found),
            (Some(known), None, Some(found)) => format!("{opening} We know {known}, so {found}."),
            (Some(known), Some(bridge), Some(found)) => {
                format!("{opening} We know {known}, so {bridge}. So {found}.")
            }
            (known, bridge, None) => match (notes.code(), bridge) {
                (Some(code), _) => format!("But {quote}, and {}.", self.observed(clue, &code)),
                (_, Some(bridge)) => format!(
                    "But {quote}. {}",
                    phrases.sentence(
                        known.iter().fold(bridge, |so, known| format!("we know {known}, so {so}"))
                    )
                ),
                (_, None) => {
                    format!("But {quote}. That cannot be if {}.", known.unwrap_or_default())
                }
            },
        }
    }

    fn observed(&self, clue: usize, code: &Code) -> String {
        observed(self.phrases.lock(), &self.rules.puzzle.clues()[clue], code)
    }

    /// What the other digits of a sum can make.
    fn others(&self, clue: usize, wheel: usize, notes: &Notes) -> Option<String> {
        let Clue::Sum { total } = self.rules.puzzle.clues()[clue] else { return None };
        let (least, most) = self.rules.others_make(clue, wheel, notes);
        let digits = notes.options(wheel).iter().map(|it| self.phrases.lock().alphabet().digit(it));
        let rests = digits.map(|digit| i32::from(total) - digit);
        let made =
            match (rests.clone().any(|rest| rest < least), rests.clone().any(|rest| rest > most)) {
                _ if least == most => least.to_string(),
                (true, true) => format!("{least} to {most}"),
                (true, false) => format!("at least {least}"),
                (false, _) => format!("at most {most}"),
            };
        Some(format!("without the {} they make {made}", ORDINALS[wheel]))
    }

    /// What the symbols that are still unknown must be like.
    fn rest(&self, clue: usize, notes: &Notes) -> Option<String> {
        let Rest { known, free, ways } = self.rules.rest_of(clue, notes)?;
        let (phrases, alphabet) = (self.phrases, self.phrases.lock().alphabet());
        let sum = || known.iter().map(|&symbol| alphabet.digit(symbol)).sum::<i32>();
        let rest = match free {
            1 => format!("the other {}", phrases.noun()),
            _ if known.is_empty() => format!("all {}", number(free)),
            _ => format!("the other {}", number(free)),
        };
        let spelled = |way: &Vec<_>| {
            way.iter().map(|&it| phrases.symbol(it).to_string()).collect::<Vec<_>>().join("+")
        };
        let ways = ways.map(|ways| list(&ways.iter().map(spelled).collect::<Vec<_>>(), "or"));
        Some(match (&self.rules.puzzle.clues()[clue], ways.filter(|ways| !ways.is_empty())) {
            (Clue::Sum { .. } | Clue::SumIs { .. }, _) if free == 0 => {
                format!("they make {}", sum())
            }
            (&Clue::Sum { total }, _) if sum() > total.into() => {
                format!("they make at least {}", sum())
            }
            (Clue::Sum { .. }, Some(ways)) => format!("{rest} must be {ways}"),
            (&Clue::Sum { total }, None) => {
                format!("{rest} must {} {}", by_count(free, "be", "make"), i32::from(total) - sum())
            }
            (Clue::SumIs { .. }, Some(ways)) => format!("{rest} must be {ways}"),
            (Clue::SumIs { .. }, None) => {
                format!("no digit that is left will do, added to {}", sum())
            }
            _ => return None,
        })
    }

    /// The few ways to meet a clue, where more than one of its wheels is open.
    fn ways(&self, clue: usize, notes: &Notes) -> Option<String> {
        let involved = |&wheel: &usize| self.rules.puzzle.clues()[clue].weight(wheel) != 0;
        let open: Vec<_> = notes.open_wheels().filter(involved).collect();
        let ways = self.rules.ways_to_meet(clue, notes)?;
        let spelled = |code: &Code| {
            open.iter()
                .map(|&at| self.phrases.symbol(code[at]).to_string())
                .collect::<Vec<_>>()
                .join("-")
        };
        (open.len() > 1 && (2..=MAX_WAYS_SAID).contains(&ways.len())).then(|| {
            let ways = list(&ways.iter().map(spelled).collect::<Vec<_>>(), "or");
            format!("the {} are {ways}", self.phrases.places(&open, "and"))
        })
    }

    fn shortlist(&self, Parts { notes, known, found }: Parts) -> Said {
        let (phrases, puzzle) = (self.phrases, self.rules.puzzle);
        let mut codes = self.rules.codes_left(&notes).unwrap_or_default();
        let spelled = |codes: &[Code], conjunction| {
            list(&codes.iter().map(|it| phrases.lock().spell(it)).collect::<Vec<_>>(), conjunction)
        };
        let mut sentences = vec![match (known, notes.code()) {
            (known, _) if codes.is_empty() => {
                format!("But no code is left if {}.", known.unwrap_or_default())
            }
            (_, Some(_)) => format!("That makes {}.", spelled(&codes, "")),
            (Some(known), None) => {
                phrases.sentence(format!("{known}, which leaves {}", spelled(&codes, "or")))
            }
            (None, None) => format!("The code is {}.", spelled(&codes, "or")),
        }];
        let (mut clues, breaks) = (Vec::new(), |clue: usize, code: &Code| {
            !puzzle.clues()[clue].fits(phrases.lock(), code)
        });
        let struck =
            |clue: &usize, codes: &[Code]| codes.iter().filter(|code| breaks(*clue, code)).count();
        while let Some(clue) = (0..puzzle.clues().len())
            .rev()
            .max_by_key(|it| struck(it, &codes))
            .filter(|it| struck(it, &codes) > 0)
        {
            let out: Vec<_> = codes.extract_if(.., |code| breaks(clue, code)).collect();
            sentences.push(phrases.sentence(match &out[..] {
                [code] => format!("{}, but {}", phrases.quote(clue), self.observed(clue, code)),
                _ => format!("{}, which rules out {}", phrases.quote(clue), spelled(&out, "and")),
            }));
            clues.push(clue);
        }
        match (&codes[..], found) {
            ([code], _) if !clues.is_empty() => {
                let code: Facts =
                    code.iter().enumerate().map(|(wheel, &it)| Fact::At(wheel, it)).collect();
                sentences.push(format!("So {}.", phrases.facts(&code)));
            }
            ([_, _, ..], Some(found)) => sentences.push(format!("So {found}.")),
            _ => {}
        }
        Said { clues, text: sentences.join(" ") }
    }
}
