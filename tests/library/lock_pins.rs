//! Locks that go pin by pin: what the generator promises, and the one more rule of play. What is
//! certain is always judged by the plain method.

use std::collections::HashSet;

use picklock::lock::{Code, Difficulty, Fact, Kind, Lock, Puzzle, Recipe, Role, Technique};
use picklock::play::lock::{Beat, Ending, Game, Mark, Move, Rebuttal, Setback};
use picklock::progress::{Pack, PuzzleResult};
use proptest::prelude::*;

use crate::support::*;

const PACK: &str = include_str!("../../web/packs/pins.json");
const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

fn made(lock: Lock, difficulty: Difficulty, seed: u32) -> Puzzle {
    Recipe::new(lock).pins().difficulty(difficulty).generate(seed).unwrap().puzzle().clone()
}

fn pack() -> Pack {
    serde_json::from_str(PACK).unwrap()
}

/// 123 has nothing right, 172 one in place, 341 one misplaced and 492 two. The code is 974.
fn teaching_lock() -> Game {
    Game::from_id(&pack().entries().next().unwrap().id, false).unwrap()
}

fn every_pin(lock: &Lock) -> Vec<Fact> {
    let symbols = lock.alphabet().chars().iter().map(|&it| lock.alphabet().symbol(it).unwrap());
    let of = |symbol| {
        let places = (0..lock.wheels()).map(move |wheel| Fact::At(wheel, symbol));
        places.chain([Fact::Present(symbol), Fact::Absent(symbol)])
    };
    symbols.flat_map(of).collect()
}

fn holds(pin: Fact, code: &Code) -> bool {
    match pin {
        Fact::At(wheel, symbol) => code[wheel] == symbol,
        Fact::Present(symbol) => code.contains(&symbol),
        Fact::Absent(symbol) => !code.contains(&symbol),
        _ => unreachable!("{pin:?} is no pin"),
    }
}

fn certain(puzzle: &Puzzle) -> HashSet<Fact> {
    let codes = fitting(puzzle);
    let is_certain = |&pin: &Fact| codes.iter().all(|code| holds(pin, code));
    every_pin(puzzle.lock()).into_iter().filter(is_certain).collect()
}

fn claim(game: &mut Game, pin: Fact) -> Option<Setback> {
    match pin {
        Fact::At(wheel, symbol) => game.claim(true, Some(wheel as u8), symbol.index() as u8),
        Fact::Present(symbol) => game.claim(true, None, symbol.index() as u8),
        Fact::Absent(symbol) => game.claim(false, None, symbol.index() as u8),
        _ => unreachable!("{pin:?} is no pin"),
    }
}

fn set_so_far(game: &Game) -> usize {
    game.pins().iter().filter(|pin| pin.is_set).count()
}

fn assert_unfolds(puzzle: &Puzzle) {
    let (lock, open) = (puzzle.lock(), puzzle.face_up().unwrap());
    let stages = (open..=puzzle.clues().len()).map(|shown| certain(&with_clues(puzzle, 0..shown)));
    let stages: Vec<_> = [HashSet::new()].into_iter().chain(stages).collect();
    assert!((1..=3).contains(&open) && stages.len() > lock.wheels(), "{puzzle}");
    assert!(stages.is_sorted_by(|before, after| before.len() < after.len()), "{puzzle}");
    assert_eq!(fitting(puzzle).len(), 1, "{puzzle}");
    let [.., before, all] = &stages[..] else { unreachable!() };
    assert!(2 * before.len() > all.len(), "the last clue gives away half: {puzzle}");
    for step in puzzle.explain().unwrap() {
        assert_ne!(step.technique(), Technique::Search, "{puzzle}");
        let opens_within =
            |it: &picklock::lock::Line| it.role() == Role::Supposes && it.depth() > 1;
        assert!(!step.lines().iter().any(opens_within), "{puzzle}");
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_stage_makes_something_new_certain(
        (wheels, alphabet) in prop::sample::select(&[(3, DIGITS), (4, DIGITS), (4, "🔴🟠🟡🟢🔵🟣")]),
        difficulty in prop::sample::select(&DIFFICULTIES),
        seed: u32,
    ) {
        let puzzle = made(lock(wheels, alphabet), difficulty, seed);
        assert_unfolds(&puzzle);
        assert_eq!(puzzle.grade().unwrap().difficulty(), difficulty);
        assert_eq!(Puzzle::from_id(&puzzle.id()), Ok(puzzle));
    }

    #[test]
    fn a_pin_sets_exactly_when_it_is_certain(seed: u32, picks: [prop::sample::Index; 12]) {
        let mut game = Game::new(made(lock(3, DIGITS), Difficulty::Medium, seed), false).unwrap();
        let (answer, mut set) = (fitting(game.whole_puzzle())[0], HashSet::new());
        for pick in picks.iter().take(game.pins().len()) {
            let (sure, mut provable) = (certain(game.puzzle()), Vec::new());
            for pin in every_pin(game.puzzle().lock()) {
                let mut tried = game.clone();
                let setback = claim(&mut tried, pin);
                let is_set = set_so_far(&tried) > set_so_far(&game);
                assert_eq!(is_set, sure.contains(&pin) && !set.contains(&pin));
                provable.extend(is_set.then_some(pin));
                match setback.map(|_| tried.rebuttal(pin)) {
                    Some(Rebuttal::Code(code)) => {
                        assert!(!holds(pin, &code) && fitting(game.puzzle()).contains(&code));
                        assert!(fitting(game.puzzle()).len() > 1, "it shows the answer");
                    }
                    Some(Rebuttal::Clues(_)) => assert!(!holds(pin, &answer)),
                    None => assert!(is_set || tried == game),
                }
            }
            claim(&mut game, *pick.get(&provable));
            set = sure;
            assert_eq!(Game::load(&game.save()).unwrap().notes(), game.notes());
        }
        assert_eq!(game.ending(), Some((Ending::Opened, answer)));
    }

    #[test]
    fn hints_alone_open_it_from_the_clues_that_are_face_up(seed: u32) {
        let mut game = Game::new(made(lock(4, DIGITS), Difficulty::Hard, seed), false).unwrap();
        while game.ending().is_none() {
            while let Some(hint) = hint_move(&game) {
                game.play(hint).unwrap();
            }
            let frames = game.tell_hint(game.hints().last().unwrap()).frames;
            let cited = frames.iter().flat_map(|frame| &frame.clues);
            assert!(cited.max() < Some(&game.puzzle().clues().len()));
            let is_noted = |pin: &Fact| match *pin {
                Fact::At(wheel, symbol) => game.mark(Some(wheel), symbol) == Mark::In,
                Fact::Present(symbol) => game.mark(None, symbol) == Mark::In,
                Fact::Absent(symbol) => game.mark(None, symbol) == Mark::Out,
                _ => false,
            };
            let noted: Vec<_> = every_pin(game.puzzle().lock()).into_iter().filter(is_noted).collect();
            let before = set_so_far(&game);
            noted.into_iter().for_each(|pin| assert_eq!(claim(&mut game, pin), None));
            assert_eq!(set_so_far(&game), before + 1);
        }
        assert!(game.pins().iter().all(|pin| pin.is_hinted && !pin.has_slipped));
    }
}

#[test]
fn harder_locks_take_more_effort_and_every_kind_of_clue_is_dealt() {
    let locks =
        DIFFICULTIES.map(|it| Vec::from_iter((0..25).map(|seed| made(lock(4, DIGITS), it, seed))));
    let effort = |locks: &Vec<Puzzle>| locks.iter().map(|it| it.effort().unwrap()).sum::<usize>();
    assert!(locks.iter().map(effort).is_sorted());
    // A clue that names a symbol outright only ever opens an easy lock, most often a long one.
    let long = Vec::from_iter((0..25).map(|seed| made(lock(5, DIGITS), Difficulty::Easy, seed)));
    let kinds = locks.iter().flatten().chain(&long).flat_map(Puzzle::clues).map(|clue| clue.kind());
    let all = picklock::lock::internal::kinds_for(long[0].lock());
    assert_eq!(kinds.collect::<HashSet<Kind>>(), all.collect());
}

#[test]
fn the_shortest_and_longest_alphabets_have_locks_too() {
    for (wheels, alphabet) in [(4, "↑→↓←"), (3, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")] {
        for difficulty in DIFFICULTIES {
            assert_eq!(fitting(&made(lock(wheels, alphabet), difficulty, 1)).len(), 1);
        }
    }
}

#[test]
fn a_recipe_is_met_or_refused() {
    let digits = lock(4, DIGITS);
    let recipe = Recipe::new(digits.clone()).pins();
    for code in ["4071", "1122", "0000"].map(|code| digits.code(code).unwrap()) {
        assert_eq!(fitting(recipe.clone().code(code).generate(1).unwrap().puzzle()), [code]);
    }
    let refusal = |recipe: Recipe| recipe.generate(1).unwrap_err().to_string();
    assert!(
        refusal(recipe.clone().edition(picklock::lock::Edition::LATEST)).contains("newest is 1")
    );
    assert!(refusal(recipe.cut(50..=60)).contains("no cut"));
    let only_gifts = Recipe::new(lock(2, "AB")).pins().kinds(&[Kind::Has]);
    assert!(refusal(only_gifts.difficulty(Difficulty::Hard)).contains("3 to 5 wheels"));
}

#[test]
fn a_lucky_guess_slips_and_the_reply_goes_only_by_the_clues_on_show() {
    let mut game = teaching_lock();
    let (whole, nine) = (game.points().whole(), game.puzzle().lock().code("999").unwrap()[0]);
    let lucky = Fact::At(0, nine);
    assert_eq!(claim(&mut game, lucky), Some(Setback::Slip(lucky, whole / 5)));
    assert_eq!(claim(&mut game, lucky), Some(Setback::Slip(lucky, 0)));
    assert_eq!((game.puzzle().clues().len(), game.mistakes()), (1, 1));
    assert_eq!(game.play(Move::Try(vec![9, 7, 4])), None);
    assert_eq!(game.claim(false, Some(0), 1), None, "a crossing is no pin");

    for (is_there, wheel, symbol) in [(false, None, 1), (true, Some(1), 7), (true, None, 4)] {
        game.claim(is_there, wheel, symbol);
    }
    game.claim(true, Some(2), 9);
    assert_eq!(game.rebuttal(Fact::At(2, nine)), Rebuttal::Clues(vec![3]));
    game.claim(true, Some(2), 4);
    let row = [Beat::WrongTry, Beat::Click, Beat::Click, Beat::WrongTry, Beat::Opened];
    assert_eq!(game.story(), row);
    assert_eq!(PuzzleResult::of_lock(&game).unwrap().points, Some(whole * 3 / 5));
    assert_eq!(game.again().puzzle().clues().len(), 1);
}

#[test]
fn neither_a_note_nor_undo_moves_a_pin() {
    let mut game = teaching_lock();
    let two = game.puzzle().lock().code("222").unwrap()[0];
    for played in [Move::Mark(None, 2), Move::Mark(None, 2), Move::WhatIf] {
        game.play(played).unwrap();
    }
    assert_eq!(set_so_far(&game), 0);
    game.claim(false, None, 1);
    assert!(!game.is_supposing());
    assert_eq!(game.play(Move::Mark(None, 2)), None);
    while game.play(Move::Undo).is_some() {
        assert_eq!((game.mark(None, two), set_so_far(&game)), (Mark::Out, 1));
    }
}

#[test]
fn the_shipped_locks_unfold_and_build() {
    let pack = pack();
    for entry in pack.entries() {
        let puzzle = Puzzle::from_id(&entry.id).unwrap();
        assert_eq!(puzzle.grade().unwrap().difficulty(), entry.difficulty, "{}", entry.name);
        // Its last clue shows off what sets itself.
        if !entry.tutorial && puzzle.lock().code_count() <= 100_000 {
            assert_unfolds(&puzzle);
        }
    }
    let hardest = pack.chapters.iter().map(|it| it.locks.iter().map(|it| it.difficulty).max());
    assert!(hardest.is_sorted());
    assert_eq!(pack.entries().map(|entry| &entry.id).collect::<HashSet<_>>().len(), 41);
}
