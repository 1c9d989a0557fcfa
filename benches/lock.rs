//! Padlock speeds. Each sample is one puzzle, so the median is the median puzzle's.

use std::cell::Cell;

use divan::Bencher;
use picklock::lock::internal::{knuth, plain};
use picklock::lock::{Alphabet, Code, Difficulty, Lock, Puzzle, Recipe};
use picklock::play::lock::{Game, Move, Secret, Shape};

fn main() {
    divan::main();
}

fn recipe(wheels: usize) -> Recipe {
    Recipe::new(Lock::new(wheels, Alphabet::digits()).unwrap())
}

fn seeds() -> impl Fn() -> u32 {
    let seed = Cell::new(0);
    move || seed.replace(seed.get() + 1)
}

fn on_puzzles<T>(bencher: Bencher, recipe: &Recipe, work: impl Fn(&Puzzle) -> T) {
    let seed = seeds();
    let puzzles = bencher.with_inputs(|| recipe.generate(seed()).unwrap().puzzle().clone());
    puzzles.bench_local_refs(|puzzle| work(puzzle));
}

fn generating(bencher: Bencher, recipe: &Recipe) {
    bencher.with_inputs(seeds()).bench_local_values(|seed| recipe.generate(seed));
}

#[divan::bench(args = [6, 7], sample_size = 1, sample_count = 101)]
fn solve(bencher: Bencher, wheels: usize) {
    on_puzzles(bencher, &recipe(wheels), Puzzle::solve);
}

#[divan::bench(sample_size = 1, sample_count = 101)]
fn solve_6_wheels_plainly(bencher: Bencher) {
    on_puzzles(bencher, &recipe(6), plain::solve);
}

#[divan::bench(args = [3, 4, 5], sample_size = 1, sample_count = 101)]
fn explain(bencher: Bencher, wheels: usize) {
    on_puzzles(bencher, &recipe(wheels), Puzzle::explain);
}

#[divan::bench(sample_size = 1, sample_count = 101)]
fn explain_hard(bencher: Bencher) {
    on_puzzles(bencher, &recipe(5).difficulty(Difficulty::Hard), Puzzle::explain);
}

#[divan::bench(args = [3, 4, 5], sample_size = 1, sample_count = 2001)]
fn generate_any(bencher: Bencher, wheels: usize) {
    generating(bencher, &recipe(wheels));
}

#[divan::bench(sample_size = 1, sample_count = 501)]
fn generate_easy(bencher: Bencher) {
    generating(bencher, &recipe(5).difficulty(Difficulty::Easy));
}

#[divan::bench(sample_size = 1, sample_count = 501)]
fn generate_medium(bencher: Bencher) {
    generating(bencher, &recipe(5).difficulty(Difficulty::Medium));
}

#[divan::bench(args = [3, 4, 5], sample_size = 1, sample_count = 501)]
fn generate_hard(bencher: Bencher, wheels: usize) {
    generating(bencher, &recipe(wheels).difficulty(Difficulty::Hard));
}

/// Each sample is a whole game, against another secret.
fn playing(bencher: Bencher, symbols: usize, next: impl Fn(&Puzzle) -> Option<Code>) {
    let alphabet = "0123456789"[..symbols].to_owned();
    let (shape, seed) = (Shape { wheels: 4, alphabet, may_repeat: symbols == 6 }, seeds());
    let games = bencher.with_inputs(|| Game::live(Secret::draw(shape.clone(), seed()).unwrap()));
    games.bench_local_refs(|game| {
        while game.ending().is_none() {
            let guess = next(game.puzzle()).unwrap();
            game.play(Move::Try(guess.iter().map(|it| it.index() as u8).collect())).unwrap();
        }
    });
}

#[divan::bench(args = [6, 10], sample_size = 1, sample_count = 201)]
fn play_on_advice(bencher: Bencher, symbols: usize) {
    playing(bencher, symbols, |game| game.advise().map(|advice| advice.guess()));
}

#[divan::bench(args = [6, 10], sample_size = 1, sample_count = 201)]
fn play_by_knuth(bencher: Bencher, symbols: usize) {
    playing(bencher, symbols, knuth);
}
