//! Laying a plan out as steps and lines.

use super::{Line, Phrases, Role, Sift, Step, Technique};
use crate::lock::deduce::{Case, Inference, Link, Plan, Question, Repertoire, Rule, Rules, Split};
use crate::lock::model::fact::Facts;
use crate::lock::model::notes::Notes;
use crate::lock::model::symbol::Symbols;
use crate::lock::{Clue, Fact, Puzzle};

pub(super) struct Writer<'a> {
    pub rules: Rules<'a>,
    pub phrases: Phrases<'a>,
    pub plan: &'a Plan,
    /// Those that the steps so far have made.
    notes: Notes,
    lines: Vec<Line>,
}

/// A line's words, and the clues that they are about.
pub(super) struct Said {
    pub clues: Vec<usize>,
    pub text: String,
    pub sifts: Vec<Sift>,
}

impl Said {
    pub fn about(clues: Vec<usize>, text: String) -> Self {
        Self { clues, text, sifts: Vec::new() }
    }
}

impl<'a> Writer<'a> {
    pub fn new(puzzle: &'a Puzzle, plan: &'a Plan, notes: &Notes) -> Self {
        Self {
            rules: Rules::new(puzzle, Repertoire::EXPLAINER),
            phrases: Phrases(puzzle),
            plan,
            notes: *notes,
            lines: Vec::new(),
        }
    }

    pub fn steps(mut self) -> Vec<Step> {
        self.plan.steps().map(|links| self.step(links)).collect()
    }

    fn step(&mut self, links: &[Link]) -> Step {
        links.iter().for_each(|link| self.link(link, 0));
        let found = self.found_in_step();
        let mut lines = std::mem::take(&mut self.lines);
        let facts = (found - self.notes.known).list();
        self.notes = self.notes.with(&found);
        if let (None, Some(last)) = (self.notes.open_wheels().next(), lines.last_mut()) {
            let placed = last.facts.iter().filter(|fact| matches!(fact, Fact::At(..)));
            let names_the_code = last.sifts.len() > 1 || placed.count() == self.notes.wheels;
            if !names_the_code {
                last.text += &format!(" The code is {}.", self.phrases.pattern(&self.notes.known));
            }
        }
        let mut clues: Vec<_> = lines.iter().flat_map(|line| line.clues.clone()).collect();
        clues.sort_unstable();
        clues.dedup();
        let indented = |line: &Line| match line.role {
            Role::Supposes => format!("{}• {}", "  ".repeat(line.depth - 1), line.text),
            _ => format!("{}{}", "  ".repeat(line.depth), line.text),
        };
        let text = lines.iter().map(indented).collect::<Vec<_>>().join("\n");
        Step {
            technique: Technique::of(self.rules.puzzle, self.plan, &links[0]),
            clues,
            facts,
            lines,
            text,
        }
    }

    fn link(&mut self, link: &Link, depth: usize) {
        match link {
            Link::Inference(inference @ Inference { given, found, .. }) => {
                let role = if found.is_empty() { Role::Breaks } else { Role::Deduces };
                let mut said = self.reason(inference);
                said.text.insert_str(0, &self.wheels_behind(inference));
                if depth == 0 && said.sifts.is_empty() && self.places_again(found) {
                    said.text += &format!(" A {} may repeat.", self.phrases.noun());
                }
                self.add(role, depth, said, given, found);
            }
            Link::Split(split) => self.split(split, depth),
        }
    }

    fn split(&mut self, split: &Split, depth: usize) {
        let Split { question, given, cases, found, .. } = split;
        let (phrases, none) = (self.phrases, Facts::none());
        let about = |text: String| Said::about(question.clue().into_iter().collect(), text);
        let news = |answer: &Facts| *answer - self.basis(given).known;
        let (supposed, found): (Vec<_>, _) =
            (cases.iter().map(|it| news(&it.supposed)).collect(), news(found));
        if !matches!(question, Question::Whether(_)) {
            let mut text = self.question(*question, given);
            if let Question::Place(symbol) = *question {
                text.insert_str(0, &self.wheels_with(Symbols::of(symbol)));
            }
            self.add(Role::Asks, depth, about(text), given, &none);
        }
        for (Case { links, .. }, supposed) in cases.iter().zip(&supposed) {
            let text = format!("Suppose {}.", phrases.facts(supposed));
            self.add(Role::Supposes, depth + 1, Said::about(Vec::new(), text), &none, supposed);
            let mut links = &links[..];
            // The clue that was asked about has just been quoted.
            if let [Link::Inference(first), rest @ ..] = links
                && question.clue().is_some_and(|clue| first.rule == Rule::Read(clue))
                && (first.given - self.basis(&(*given | *supposed)).known).is_empty()
                && !rest.is_empty()
            {
                let then = about(format!("Then {}.", phrases.facts(&first.found)));
                self.add(Role::Deduces, depth + 1, then, &first.given, &first.found);
                links = rest;
            }
            links.iter().for_each(|link| self.link(link, depth + 1));
        }
        if !found.is_empty() {
            self.add(
                Role::Concludes,
                depth,
                about(format!("So {}.", phrases.facts(&found))),
                given,
                &found,
            );
        }
    }

    /// Notes that hold only `given`.
    pub fn basis(&self, given: &Facts) -> Notes {
        self.notes.only(given)
    }

    /// What the lines of this step have added so far, outside its cases.
    fn found_in_step(&self) -> Facts {
        self.lines.iter().filter(|line| line.depth == 0).flat_map(|it| it.facts.clone()).collect()
    }

    /// Whether `found` is the first to put a symbol on a second wheel, which looks like a slip.
    fn places_again(&self, found: &Facts) -> bool {
        let before = self.notes.with(&self.found_in_step());
        let repeats = |notes: Notes| {
            notes.wheels - notes.open_wheels().count() > notes.placed_symbols().len()
        };
        !repeats(before) && repeats(before.with(found))
    }

    /// Whether all of `facts` is in what the last line of this step has added.
    pub fn was_just_said(&self, facts: &Facts) -> bool {
        let said = self.lines.last().into_iter().flat_map(|line| line.facts.clone()).collect();
        (*facts - self.basis(&said).known).is_empty()
    }

    /// A clue that crosses this fact off, unless this step has cited it for that already.
    pub fn to_cite(&self, fact: Fact) -> Option<usize> {
        let is_cited = |line: &Line| !(line.given & fact.into()).is_empty();
        self.crossed_by(fact).filter(|_| !self.lines.iter().any(is_cited))
    }

    /// A clue that crosses this fact off, if the notes did not start with it.
    fn crossed_by(&self, fact: Fact) -> Option<usize> {
        let crossing = Facts::from(fact) & self.plan.crossings;
        let mut guesses = self.rules.guesses();
        guesses.find(|(_, guess)| !(guess.crossings() & crossing).is_empty()).map(|(clue, _)| clue)
    }

    fn add(
        &mut self,
        role: Role,
        depth: usize,
        Said { mut clues, text, sifts }: Said,
        given: &Facts,
        found: &Facts,
    ) {
        let (mut notes, facts) = (given.list(), found.list());
        let spoken_of: Symbols = notes.iter().chain(&facts).map(|fact| fact.symbol()).collect();
        let (mut tiles, subjects) = (Vec::new(), clues.len());
        for &clue in &clues {
            if let Clue::Guess { guess, .. } = &self.rules.puzzle.clues()[clue] {
                tiles.extend(
                    (0..guess.len()).filter(|&at| spoken_of.has(guess[at])).map(|at| (clue, at)),
                );
            }
        }
        notes.retain(|&fact| {
            let (Fact::NotAt(wheel, _), Some(clue)) = (fact, self.crossed_by(fact)) else {
                return true;
            };
            clues.extend((!clues.contains(&clue)).then_some(clue));
            tiles.extend((!tiles.contains(&(clue, wheel))).then_some((clue, wheel)));
            false
        });
        let given = *given;
        self.lines.push(Line {
            role,
            depth,
            clues,
            tiles,
            notes,
            facts,
            text,
            subjects,
            given,
            sifts,
        });
    }
}
