//! Laying a proof out as steps and lines.

use super::{Line, Passage, Phrases, Role, Step, Technique, Worded};
use crate::common::message::Message;
use crate::lock::deduce::{
    Case, Deduction, Inference, Proof, Question, Repertoire, Rule, Rules, Split,
};
use crate::lock::model::fact::Facts;
use crate::lock::model::notes::Notes;
use crate::lock::model::symbol::Symbols;
use crate::lock::{Clue, Fact, Puzzle};

pub(super) struct Writer<'a> {
    pub rules: Rules<'a>,
    pub phrases: Phrases<'a>,
    pub proof: &'a Proof,
    /// The notes that the steps so far have made.
    notes: Notes,
    lines: Vec<Line>,
}

/// A line's words, and the clues that they are about.
pub(super) struct Said {
    pub clues: Vec<usize>,
    pub passages: Vec<Passage>,
}

impl Said {
    pub fn about(clues: Vec<usize>, message: Message) -> Self {
        let passage = Passage { sentences: vec![message], clue: None, left: Vec::new() };
        Self { clues, passages: vec![passage] }
    }

    fn open_with(&mut self, sentences: Vec<Message>) {
        self.passages[0].sentences.splice(..0, sentences);
    }

    pub fn close_with(&mut self, sentence: Option<Message>) {
        let last = self.passages.len() - 1;
        self.passages[last].sentences.extend(sentence);
    }
}

impl<'a> Writer<'a> {
    pub fn new(puzzle: &'a Puzzle, proof: &'a Proof, notes: &Notes) -> Self {
        Self {
            rules: Rules::new(puzzle, Repertoire::EXPLAINER),
            phrases: Phrases(puzzle),
            proof,
            notes: *notes,
            lines: Vec::new(),
        }
    }

    pub fn steps(mut self) -> Vec<Step> {
        self.proof.steps().map(|deductions| self.step(deductions)).collect()
    }

    fn step(&mut self, deductions: &[Deduction]) -> Step {
        let nudge = self.nudge(&deductions[0]);
        deductions.iter().for_each(|deduction| self.deduction(deduction, 0));
        let found = self.found_in_step();
        let mut lines = std::mem::take(&mut self.lines);
        let facts = (found - self.notes.known).list();
        self.notes = self.notes.with(&found);
        if let (None, Some(line)) = (self.notes.open_wheels().next(), lines.last_mut())
            && let [passage] = &mut line.passages[..]
            && !self.is_whole_code(&line.facts)
        {
            let code = self.phrases.pattern(&self.notes.known);
            passage.sentences.push(message!("step-code", code = code));
        }
        let mut clues: Vec<_> = lines.iter().flat_map(|line| line.clues.clone()).collect();
        clues.sort_unstable();
        clues.dedup();
        let technique = Technique::of(self.rules.puzzle, self.proof, &deductions[0]);
        Step { technique, clues, facts, lines, nudge, worded: Worded::default() }
    }

    fn is_whole_code(&self, facts: &[Fact]) -> bool {
        facts.iter().filter(|fact| matches!(fact, Fact::At(..))).count() == self.notes.wheels
    }

    fn deduction(&mut self, deduction: &Deduction, depth: usize) {
        match deduction {
            Deduction::Inference(inference @ Inference { rule, given, found, .. }) => {
                let role = if found.is_empty() { Role::Breaks } else { Role::Deduces };
                let mut said = self.reason(inference);
                said.open_with(self.wheels_behind(inference));
                let looks_like_a_slip = depth == 0
                    && *rule != Rule::Shortlist
                    && !self.is_whole_code(&found.list())
                    && self.places_again(found);
                let noun = self.phrases.noun();
                said.close_with(looks_like_a_slip.then(|| message!("step-repeat", noun = noun)));
                self.add(role, depth, said, given, found);
            }
            Deduction::Split(split) => self.split(split, depth),
        }
    }

    fn split(&mut self, split: &Split, depth: usize) {
        let Split { question, given, cases, found, .. } = split;
        let (phrases, none) = (self.phrases, Facts::none());
        let about = |message| Said::about(question.clue().into_iter().collect(), message);
        let news = |answer: &Facts| *answer - self.basis(given).known;
        let (supposed, found): (Vec<_>, _) =
            (cases.iter().map(|it| news(&it.supposed)).collect(), news(found));
        if let Some(mut asked) = self.question(*question, given).map(about) {
            if let Question::Place(symbol) = *question {
                asked.open_with(self.wheels_with(Symbols::of(symbol)));
            }
            self.add(Role::Asks, depth, asked, given, &none);
        }
        for (Case { deductions, .. }, supposed) in cases.iter().zip(&supposed) {
            let case = message!("step-suppose", facts = phrases.facts(supposed).message());
            self.add(Role::Supposes, depth + 1, Said::about(Vec::new(), case), &none, supposed);
            let mut deductions = &deductions[..];
            // The clue that was asked about has just been quoted.
            if let [Deduction::Inference(first), rest @ ..] = deductions
                && question.clue().is_some_and(|clue| first.rule == Rule::Read(clue))
                && self.basis(&(*given | *supposed)).known.includes(&first.given)
                && !rest.is_empty()
            {
                let then =
                    about(message!("step-then", found = phrases.facts(&first.found).message()));
                self.add(Role::Deduces, depth + 1, then, &first.given, &first.found);
                deductions = rest;
            }
            deductions.iter().for_each(|deduction| self.deduction(deduction, depth + 1));
        }
        if !found.is_empty() {
            let so = about(message!("step-so", found = phrases.facts(&found).message()));
            self.add(Role::Concludes, depth, so, given, &found);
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
        self.basis(&said).known.includes(facts)
    }

    /// Whether `facts` only say that some symbols are in, as the last line did.
    pub fn has_just_put_in(&self, facts: &Facts) -> bool {
        !facts.is_empty() && facts.len() == facts.present.len() && self.was_just_said(facts)
    }

    /// A clue that crosses this fact off, unless this step has cited it for that already.
    pub fn to_cite(&self, fact: Fact) -> Option<usize> {
        let is_cited = |line: &Line| line.given.has(fact);
        self.crossed_by(fact).filter(|_| !self.lines.iter().any(is_cited))
    }

    /// A clue that crosses this fact off, if the notes did not start with it.
    pub fn crossed_by(&self, fact: Fact) -> Option<usize> {
        let crossing = Facts::from(fact) & self.proof.crossings;
        let mut guesses = self.rules.guesses();
        guesses.find(|(_, guess)| !(guess.crossings() & crossing).is_empty()).map(|(clue, _)| clue)
    }

    /// Where these symbols stand in these clues, each as a clue and a wheel.
    pub fn tiles_with(&self, symbols: Symbols, clues: &[usize]) -> Vec<(usize, usize)> {
        let mut tiles = Vec::new();
        for &clue in clues {
            if let Clue::Guess { guess, .. } = &self.rules.puzzle.clues()[clue] {
                let wheels = (0..guess.len()).filter(|&wheel| symbols.has(guess[wheel]));
                tiles.extend(wheels.map(|wheel| (clue, wheel)));
            }
        }
        tiles
    }

    fn add(
        &mut self,
        role: Role,
        depth: usize,
        Said { mut clues, passages }: Said,
        given: &Facts,
        found: &Facts,
    ) {
        let (mut notes, facts) = (given.list(), found.list());
        let spoken_of: Symbols = notes.iter().chain(&facts).map(|fact| fact.symbol()).collect();
        let (mut tiles, subjects) = (self.tiles_with(spoken_of, &clues), clues.len());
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
            subjects,
            given,
            passages,
            worded: Worded::default(),
        });
    }
}
