//! Edition 1 of the locks that go pin by pin. It works clues first, a stage at a time: of several
//! clues that make something new certain, it goes on with the one whose argument is the most fun.

mod draft;
mod taste;

use self::draft::Draft;
use self::taste::Taste;
use super::cleverest::Candidate;
use super::draw::Draw;
use super::words::Vocabulary;
use super::{Generated, Recipe};
use crate::common::random::Random;
use crate::common::sort::Arrange;
use crate::lock::pins::Pinning;
use crate::lock::solve::sieve::Space;
use crate::lock::{Clue, Code, Difficulty, Kind};

/// A few seconds of attempts.
const WORK_LIMIT: u64 = 1_500_000_000;
/// What a draw costs besides its sweeps, so that tiny locks reach the limit too.
const DRAW_WORK: usize = 5_000;
/// The most clues that are drawn for one stage.
const DRAWS: usize = 160;
/// Of those, how many good ones are enough to choose from.
const CHOICES: usize = 12;
/// How many of them are gone on with, the best first, before the stage is given up.
const BRANCHES: usize = 2;
/// After so many stages that lead nowhere, the opening is most likely at fault.
const DEAD_ENDS: usize = 4;
/// Up to this much is added at random to a stage's dullness, or one idea would always come first.
const WHIM: usize = 40;
/// How many locks are made to choose one from, unless a second's work runs out first.
const CANDIDATES: usize = 60;
const CANDIDATES_WORK: u64 = 1_200_000_000;

/// `None` at the limit on work.
pub(super) fn generate(recipe: &Recipe, seed: u32) -> Option<Generated> {
    let usual = [Difficulty::Medium, Difficulty::Easy];
    let asked = recipe.difficulty.or(recipe.gentle.then_some(Difficulty::Easy));
    let difficulties = asked.map_or(usual.into(), |asked| vec![asked]);
    let with_words = |words: Vocabulary| {
        difficulties
            .iter()
            .find_map(|&difficulty| Maker::new(recipe, &words, difficulty, seed).make())
    };
    Vocabulary::choices(recipe).into_iter().find_map(with_words)
}

/// Locks to choose from. On a lock of letters, every guess is a word.
pub(super) fn candidates(recipe: &Recipe, seed: u32) -> Vec<Candidate> {
    let words = Vocabulary::everyday(&recipe.lock, recipe.language, false);
    let difficulty = recipe.difficulty.unwrap_or(Difficulty::Medium);
    let mut maker = Maker { insists: false, ..Maker::new(recipe, &words, difficulty, seed) };
    let mut made = Vec::new();
    while made.len() < CANDIDATES
        && maker.space.work() < if made.is_empty() { 2 * WORK_LIMIT } else { CANDIDATES_WORK }
    {
        let Some(draft) = maker.attempt() else { continue };
        let (ideas, dullness) = (draft.ideas().collect(), maker.taste.shortfall(&draft));
        made.extend(maker.finish(draft).map(|it| Candidate { puzzle: it.puzzle, ideas, dullness }));
    }
    made
}

struct Maker<'a> {
    recipe: &'a Recipe,
    words: &'a Vocabulary,
    taste: Taste,
    space: Space,
    random: Random,
    /// The code of this attempt, if the clues are not left to decide it.
    answer: Option<Code>,
    /// Whether this attempt may lead to a code with a repeat.
    may_repeat: bool,
    dead_ends: usize,
    /// Whether the recipe's technique is a demand, and not just a wish.
    insists: bool,
}

impl<'a> Maker<'a> {
    fn new(recipe: &'a Recipe, words: &'a Vocabulary, difficulty: Difficulty, seed: u32) -> Self {
        Self {
            recipe,
            words,
            taste: Taste::new(&recipe.lock, difficulty),
            space: Space::new(&recipe.lock),
            random: Random::new(seed),
            answer: None,
            may_repeat: false,
            dead_ends: 0,
            insists: true,
        }
    }

    fn make(mut self) -> Option<Generated> {
        let (mut finished, limit) = (Vec::new(), self.words.patience().unwrap_or(WORK_LIMIT));
        while self.space.work() < if finished.is_empty() { limit } else { self.taste.patience } {
            let Some(draft) = self.attempt() else { continue };
            let shortfall = self.taste.shortfall(&draft);
            finished.push((shortfall, draft));
            if shortfall == 0 {
                break;
            }
        }
        self.finish(finished.into_iter().min_by_key(|it| it.0)?.1)
    }

    fn attempt(&mut self) -> Option<Draft> {
        // A repeat is a twist, so most codes have none, and no easy one does unless it must.
        let is_twisted = self.taste.difficulty != Difficulty::Easy && self.random.one_in(3);
        self.may_repeat = self.recipe.code_repeats && is_twisted;
        let word = self.words.answer(self.may_repeat, &mut self.random);
        (self.answer, self.dead_ends) = (self.recipe.code.or(word), 0);
        self.opening().and_then(|draft| self.grow(draft))
    }

    /// The clues that start face up, but for the last. They settle nothing yet.
    fn opening(&mut self) -> Option<Draft> {
        let mut draft = Draft::blank(&self.recipe.lock);
        for _ in 0..self.random.pick(self.taste.openings) {
            let codes = self.some_codes(&mut draft);
            draft = (0..DRAWS).find_map(|_| {
                let clue = self.draw(&draft, &codes)?;
                draft.with(&self.space, clue, false)
            })?;
        }
        Some(draft)
    }

    /// Adds stages until one code is left, and goes back on a stage that leads nowhere.
    fn grow(&mut self, mut draft: Draft) -> Option<Draft> {
        if let Some(answer) = draft.truth.code() {
            return self.is_wanted(&draft, answer).then_some(draft);
        }
        let (codes, mut choices) = (self.some_codes(&mut draft), Vec::new());
        let mut questions = self.taste.questions_a_stage;
        for _ in 0..DRAWS {
            let Some(clue) = self.draw(&draft, &codes) else { continue };
            let Some(next) = draft.with(&self.space, clue, true) else { continue };
            let stage = self.taste.weigh(self.recipe, &self.space, &draft, next, &mut questions);
            choices.extend(stage);
            if choices.len() == CHOICES {
                break;
            }
        }
        choices.iter_mut().for_each(|(dullness, _)| *dullness += self.random.below(WHIM));
        choices.arrange_by_key(|&(dullness, _)| dullness);
        for (_, next) in choices.into_iter().take(BRANCHES) {
            match self.grow(next) {
                None if self.dead_ends < DEAD_ENDS => {}
                made => return made,
            }
        }
        self.dead_ends += 1;
        None
    }

    /// Whether a finished draft has all that the recipe asks for.
    fn is_wanted(&self, draft: &Draft, answer: Code) -> bool {
        let Recipe { code_repeats, others, technique, .. } = *self.recipe;
        let technique = technique.filter(|_| self.insists);
        (code_repeats || !answer.has_repeats())
            && draft.others() >= others
            && technique.is_none_or(|wanted| draft.ideas().any(|idea| idea == wanted))
            && self.words.is_well_used(draft.puzzle.clues())
    }

    fn finish(&self, draft: Draft) -> Option<Generated> {
        let pinning = Pinning {
            open: (draft.puzzle.clues().len() + 1 - draft.stages.len()) as u8,
            difficulty: self.taste.difficulty,
            effort: u8::try_from(draft.cost() / 16).unwrap_or(u8::MAX),
        };
        let (puzzle, answer) = (draft.puzzle.pinned(pinning)?, draft.truth.code()?);
        Some(Generated { puzzle, answer, grade: pinning.grade(), making: Vec::new() })
    }

    /// Codes for the next clue to be true of.
    fn some_codes(&mut self, draft: &mut Draft) -> Vec<Code> {
        // Only a stage's own clue is tried on the sample, and taking one of all codes is slow.
        if self.answer.is_none() || !draft.puzzle.clues().is_empty() {
            draft.take_sample(&self.space, &mut self.random);
        }
        if let Some(answer) = self.answer {
            return vec![answer];
        }
        let codes = &draft.sample;
        let plain = Vec::from_iter(codes.iter().copied().filter(|code| !code.has_repeats()));
        if self.may_repeat || plain.is_empty() { codes.clone() } else { plain }
    }

    /// A clue that is true of one of `codes`.
    fn draw(&mut self, draft: &Draft, codes: &[Code]) -> Option<Clue> {
        self.space.spend(DRAW_WORK);
        let (Recipe { lock, guesses_repeat, .. }, words) = (self.recipe, self.words);
        let (kind, answer) = (self.kind(draft), self.random.pick(codes));
        // Guesses that all hold every symbol would tell too little.
        let guesses_repeat = *guesses_repeat || lock.alphabet().len() <= lock.wheels();
        let aim = Some(self.taste.difficulty);
        Draw { lock, answer, guesses_repeat, aim, words, random: &mut self.random }
            .clue(kind)
            .filter(|clue| !all_but_spells(clue))
    }

    /// Mostly guesses, and no other kind twice, unless there are no guesses.
    fn kind(&mut self, draft: &Draft) -> Kind {
        let kinds = &self.recipe.kinds;
        let kind = self.random.pick(kinds);
        if !kinds.contains(&Kind::Guess) {
            return kind;
        }
        let has_room = draft.others() < self.recipe.others.max(2);
        let is_new = draft.puzzle.clues().iter().all(|clue| clue.kind() != kind);
        if has_room && is_new && self.random.one_in(2) { kind } else { Kind::Guess }
    }
}

/// A guess that is the answer but for one symbol.
fn all_but_spells(clue: &Clue) -> bool {
    matches!(*clue, Clue::Guess { guess, bulls, .. } if guess.len() > 2 && usize::from(bulls) + 1 == guess.len())
}
