//! Live games: tries that become clues, and what is kept and said of them.

use picklock::link::{Link, LockTarget, Target};
use picklock::lock::internal::objection;
use picklock::play::lock::{Foul, Game, Mark, Move, Secret, Setback, Shape, Unplayable};
use picklock::progress::Progress;
use picklock::words::{Share, bests_summary, coach_marks, hindsight, par, remark};

use crate::support::*;

fn classic() -> Shape {
    Shape { wheels: 4, alphabet: DIGITS.to_owned(), may_repeat: false }
}

fn digits(code: &str) -> Vec<u8> {
    code.bytes().map(|digit| digit - b'0').collect()
}

fn played(secret: &str, salt: u32, tries: &[&str]) -> Game {
    let mut game = Game::live(Secret::new(classic(), &digits(secret), salt).unwrap());
    tries.iter().for_each(|code| game.play(Move::Try(digits(code))).unwrap());
    game
}

#[test]
fn a_try_joins_the_clues_and_survives_a_save() {
    let game = played("7051", 1, &["0123", "4567"]);
    assert_eq!(
        game.puzzle().clues()[1..],
        puzzle("0123 - 0 bulls, 2 cows\n4567 - 0 bulls, 2 cows").clues()[..]
    );
    assert_eq!(Game::load(&game.save()), Ok(game));
}

#[test]
fn a_foul_is_named_and_does_not_count() {
    let mut game = played("7051", 1, &["0123"]);
    let [twice, again] = ["1231", "0123"].map(|code| game.puzzle().lock().code(code).unwrap());
    assert_eq!(
        [game.foul(&twice), game.foul(&again)],
        [Some(Foul::Repeats(twice[0])), Some(Foul::Tried(1))]
    );
    assert_eq!(
        [digits("1231"), digits("0123")].map(|code| game.play(Move::Try(code))),
        [None, None]
    );
    assert_eq!(game.tries().len(), 1);
}

#[test]
fn a_shape_or_a_secret_that_cannot_be_is_refused() {
    let few = Shape { alphabet: "ABC".to_owned(), ..classic() };
    assert_eq!(Secret::draw(few, 1), Err(Unplayable::TooFewSymbols));
    assert_eq!(Secret::new(classic(), &digits("1123"), 1), Err(Unplayable::SecretRepeats));
}

#[test]
fn a_link_opens_the_same_secret() {
    for seed in 0..50 {
        let secret = Secret::draw(classic(), seed).unwrap();
        let Share { text, link, .. } = Share::of_secret(secret.clone());
        let found = Link::find(&format!("{text}\nhttps://example.org/{link}")).unwrap();
        assert_eq!(found.target, Target::Lock(LockTarget::Live(secret)));
    }
}

/// Hints must rest on the clues alone, so two secrets that have answered alike get the same.
#[test]
fn a_hint_tells_nothing_of_the_secret_that_the_clues_do_not() {
    let [one, other] = ["4567", "9876"].map(|secret| {
        let mut game = played(secret, 1, &["0123"]);
        // A hunch that 4 is in the code, and a slip: that 0 is.
        [4, 4, 0, 0].into_iter().for_each(|symbol| game.play(Move::Mark(None, symbol)).unwrap());
        while let Some(hint) = hint_move(&game) {
            game.play(hint).unwrap();
        }
        let frames: Vec<_> = game.hints().iter().flat_map(|it| game.tell_hint(it).frames).collect();
        (frames, game.notes(), game.dial().to_vec())
    });
    assert_eq!(one, other);
    assert_eq!([0, 4].map(|symbol| one.1[0][symbol].mark), [Mark::Out, Mark::In]);
    assert_eq!(one.2, digits("4567"));
}

#[test]
fn a_review_rates_each_try_and_finds_par() {
    let game = played("4567", 1, &["0123", "0132", "4576", "4567"]);
    let (review, lock) = (game.review().unwrap(), game.puzzle().lock());
    let turns: Vec<_> =
        review.turns.iter().map(|it| (it.advice.count(), it.left, it.skill)).collect();
    assert_eq!(turns[..3], [(5_040, 360, 100), (360, 360, 0), (360, 6, 100)]);
    assert!(review.turns[3].luck > 90 && !review.turns[1].could_win);
    assert_eq!(par(&review).to_string(), "Par is 2. You took 2 more.");
    assert_eq!(
        hindsight(lock, &review)[0].to_string(),
        "You hit on the code before it could be known: it was one of 6."
    );
    assert_eq!(played("4567", 1, &["0123"]).review(), None);
}

#[test]
fn bests_count_first_wins_without_hints_and_merge() {
    let mut hinted = played("4567", 3, &[]);
    hinted.play(hinted.next_question().unwrap()).unwrap();
    hinted.play(Move::Try(digits("4567"))).unwrap();
    let (mut here, mut there) = (Progress::default(), Progress::default());
    here.record_lock(&played("4567", 1, &["0123", "4567"]), 0);
    here.record_lock(&played("4567", 1, &["4567"]), 0);
    there.record_lock(&played("4567", 2, &["0123", "0124", "4567"]), 0);
    there.record_lock(&hinted, 0);
    here.import(&Progress::load(&there.save()).unwrap());
    let summary = bests_summary(&here.live_bests()[0]).to_string().replace('\u{a0}', " ");
    assert_eq!((summary.as_str(), here.score()), ("3 played · best 2 tries · average 2.5", 0));
}

#[test]
fn tries_count_from_1_whether_or_not_there_is_a_rule_on_repeats() {
    for may_repeat in [false, true] {
        let secret = Secret::new(Shape { may_repeat, ..classic() }, &digits("9876"), 1).unwrap();
        let mut game = Game::live(secret);
        game.play(Move::Try(digits("0123"))).unwrap();
        let code = game.puzzle().lock().code("0456").unwrap();
        let why = objection(game.puzzle(), &code).unwrap().1.to_string();
        assert!(why.starts_with("Clue 1 rules that out"), "{why}");
        // What if 0 is in the code?
        for played in [Move::WhatIf, Move::Mark(None, 0), Move::Mark(None, 0)] {
            game.play(played).unwrap();
        }
        assert!(coach_marks(&game).unwrap().to_string().starts_with("These marks break clue 1,"));
    }
}

#[test]
fn strict_mode_refuses_a_try_that_the_clues_rule_out() {
    let mut game = played("9876", 1, &["0123"]);
    let ruled_out = game.puzzle().lock().code("0456").unwrap();
    for _ in 0..2 {
        assert_eq!(game.attempt_strictly(digits("0456")), Some(Setback::Refused(ruled_out)));
    }
    assert_eq!((game.attempt_strictly(digits("4567")), game.tries().len()), (None, 2));
}

#[test]
fn only_a_game_won_by_tries_that_fit_is_shared_as_strict() {
    let is_marked = |tries: &[&str]| {
        let (game, mut progress) = (played("9876", 1, tries), Progress::default());
        progress.record_lock(&game, 0);
        let result = progress.live_result(game.id()).unwrap();
        let share = Share::of_live(game.secret().unwrap(), &game.tries(), result);
        share.text.to_string().contains("Strict")
    };
    assert!(is_marked(&["0123", "4567", "9876"]));
    assert!(!is_marked(&["0123", "0456", "9876"]));
}

#[test]
fn the_review_tells_what_a_try_left_from_what_it_might_have() {
    let said = |secret| {
        let game = played(secret, 1, &["0123", "0124", secret]);
        let turn = game.review().unwrap().turns[1];
        (turn, remark(game.puzzle().lock(), &turn).to_string())
    };
    // After nothing right, 0124 can only tell of its 4, which may be out or at any of the wheels.
    let (turn, text) = said("4567");
    assert_eq!((turn.left, turn.worst), (180, 180));
    let start = "The earlier clues had already ruled out your try. Your try got its worst answer, which left 180 codes.";
    assert!(text.starts_with(start), "{text}");
    let (turn, text) = said("9876");
    assert_eq!(turn.left, 120);
    assert!(text.contains("A worse answer to your try would have left 180 codes."), "{text}");
}
