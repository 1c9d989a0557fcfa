//! Advice for live games, held against a plain search and the proven totals.

use std::collections::BTreeMap;

use picklock::lock::internal::{Classic, knuth};
use picklock::lock::{Clue, Code, Puzzle};

use crate::support::*;

fn score(secret: &Code, guess: &Code) -> (u8, u8) {
    let count = |code: &Code, symbol| code.iter().filter(|&it| it == symbol).count();
    let bulls = secret.iter().zip(guess.iter()).filter(|(own, guessed)| own == guessed).count();
    let distinct = guess.iter().enumerate().filter(|&(at, symbol)| !guess[..at].contains(symbol));
    let right: usize = distinct.map(|(_, it)| count(secret, it).min(count(guess, it))).sum();
    (bulls as u8, (right - bulls) as u8)
}

/// The codes that give each answer short of a win.
fn groups(codes: &[Code], guess: &Code) -> BTreeMap<(u8, u8), Vec<Code>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for code in codes.iter().filter(|&code| code != guess) {
        groups.entry(score(code, guess)).or_default().push(*code);
    }
    groups
}

/// The tries that following the advice takes over all the codes, the most for one, and whether each
/// piece of it was proven.
fn follow(game: &Puzzle, codes: &[Code]) -> (usize, usize, bool) {
    let advice = game.advise().unwrap();
    let (guess, groups) = (advice.guess(), groups(codes, &advice.guess()));
    let worst = groups.values().map(Vec::len).max().unwrap_or(0);
    assert_eq!((advice.count(), advice.worst()), (codes.len() as u64, worst as u64));
    let after = groups.into_iter().map(|((bulls, cows), group)| {
        follow(&game.with_clue(Clue::Guess { guess, bulls, cows: Some(cows) }).unwrap(), &group)
    });
    after.fold((codes.len(), 1, advice.is_proven()), |(total, most, proven), next| {
        (total + next.0, most.max(next.1 + 1), proven && next.2)
    })
}

fn least_total(codes: &[Code], guesses: &[Code]) -> usize {
    if codes.len() <= 2 {
        return 2 * codes.len() - 1;
    }
    let total = |guess| {
        let groups = groups(codes, guess);
        let tells = groups.values().all(|group| group.len() < codes.len());
        tells.then(|| groups.values().map(|it| least_total(it, guesses)).sum::<usize>())
    };
    codes.len() + guesses.iter().filter_map(total).min().unwrap()
}

#[test]
fn four_pegs_of_six_take_the_proven_least() {
    let game = Classic::Colours.start();
    assert_eq!(follow(&game, &fitting(&game)), (5_625, 6, true));
}

#[test]
fn four_different_digits_take_the_proven_least() {
    let game = Classic::BullsAndCows.start();
    assert_eq!(follow(&game, &fitting(&game)), (26_274, 7, true));
}

#[test]
fn knuths_rule_takes_more() {
    fn total(game: &Puzzle, codes: &[Code]) -> usize {
        let guess = knuth(game).unwrap();
        let after = groups(codes, &guess).into_iter().map(|((bulls, cows), group)| {
            total(&game.with_clue(Clue::Guess { guess, bulls, cows: Some(cows) }).unwrap(), &group)
        });
        codes.len() + after.sum::<usize>()
    }
    let games = [Classic::Colours, Classic::BullsAndCows].map(Classic::start);
    assert_eq!(games.map(|game| total(&game, &fitting(&game))), [5_801, 27_139]);
}

#[test]
fn small_games_take_what_a_plain_search_finds() {
    for (wheels, symbols) in [(2, "ABCD"), (3, "ABC"), (4, "AB"), (5, "AB")] {
        let game = Puzzle::new(lock(wheels, symbols), Vec::new()).unwrap();
        let codes = fitting(&game);
        let (total, _, is_proven) = follow(&game, &codes);
        assert_eq!(
            (total, is_proven),
            (least_total(&codes, &codes), true),
            "{wheels} of {symbols}"
        );
    }
}

#[test]
fn an_opening_in_other_symbols_finds_its_line_of_the_book() {
    let game = puzzle("4 different digits\n9517 - 0 bulls, 1 cow");
    let advice = game.advise().unwrap();
    assert_eq!((game.lock().spell(&advice.guess()).as_str(), advice.is_proven()), ("5023", true));
}

#[test]
fn a_large_game_gets_true_figures_and_claims_no_proof() {
    let game = puzzle("12345 - 1 bull, 1 cow");
    let (advice, codes) = (game.advise().unwrap(), fitting(&game));
    let worst = groups(&codes, &advice.guess()).values().map(Vec::len).max().unwrap();
    assert_eq!((advice.count(), advice.worst()), (codes.len() as u64, worst as u64));
    assert!(!advice.is_proven() && 3 * worst < codes.len());
}

#[test]
fn there_is_no_advice_where_no_code_fits() {
    assert_eq!(puzzle("123 - 3 bulls\n456 - 1 bull").advise(), None);
}
