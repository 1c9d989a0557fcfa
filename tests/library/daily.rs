//! The daily lock, and how a solve is told.

use picklock::daily::Twist;
use picklock::link::{LinkTarget, LockTarget, Target};
use picklock::lock::internal::is_arithmetic;
use picklock::lock::{Clue, Difficulty, Kind, Technique};
use picklock::play::lock::{Game, Move, Source, Visit};
use picklock::progress::{Daily, Day, Progress};
use picklock::words::{Share, duration, story};

use crate::support::*;

/// Friday 1 January 2027.
const FIRST: u16 = 20_819;
/// Monday 1 February 2027.
const FIRST_PINNED: u16 = 20_850;
const SHIPPED: &str = include_str!("../../web/packs/dailies.txt");

#[test]
fn days_are_numbered_from_the_first_of_2027() {
    assert_eq!(Day(FIRST).iso(), "2027-01-01");
    let numbers = [0, FIRST - 1, FIRST, FIRST + 365].map(|day| Day(day).number());
    assert_eq!(numbers, [None, None, Some(1), Some(366)]);
    assert_eq!(Day(FIRST).week().map(|day| day.name().to_string())[0], "Mon 28 Dec");
}

#[test]
fn numbered_days_give_the_pinned_locks() {
    for line in include_str!("../golden/dailies.txt").lines() {
        let (date, id) = line.split_once(' ').unwrap();
        assert_eq!(Day::from_iso(date).unwrap().lock_id().unwrap(), id, "{date}");
    }
}

#[test]
fn in_january_effort_rises_through_each_week_and_each_day_has_its_twist() {
    for week in 1..=4 {
        let mut efforts = Vec::new();
        for day in Day(FIRST + 7 * week).week() {
            let twist = day.twist().unwrap().name().to_string();
            let target = Target::from_id(&day.lock_id().unwrap()).unwrap();
            assert_eq!(twist == "Live", matches!(target, Target::Lock(LockTarget::Live(_))));
            let Target::Lock(LockTarget::Fixed(puzzle)) = target else { continue };
            let guesses = puzzle.clues().iter().filter(|it| it.kind() == Kind::Guess).count();
            let others = puzzle.clues().len() - guesses;
            assert!(match twist.as_str() {
                "Letters" => puzzle.lock().alphabet().chars().contains(&'A'),
                "No guesses" => guesses == 0,
                "Arithmetic" => others >= 2 && puzzle.clues().iter().any(is_arithmetic),
                "Mixed bag" => others >= 2,
                "Master lock" => puzzle.grade().unwrap().difficulty() == Difficulty::Hard,
                "Warm-up" => others == 0,
                unknown => panic!("no check for {unknown}"),
            });
            assert_eq!(fitting(&puzzle).len(), 1);
            efforts.push(puzzle.effort().unwrap());
        }
        assert!(efforts.is_sorted_by(|before, after| before < after), "{efforts:?}");
    }
}

/// Those from February on, as the site ships them.
fn later_dailies() -> impl Iterator<Item = (Day, Game)> {
    let lines = SHIPPED.lines().filter_map(|line| line.split_once(' '));
    let days = lines.map(|(date, id)| (Day::from_iso(date).unwrap(), id));
    days.filter(|(day, _)| day.0 >= FIRST_PINNED).map(|(day, id)| {
        let mut game = Game::from_id(id, false).unwrap();
        game.revisit(Visit { day: Some(day), ..Visit::from(Source::Daily) });
        (day, game)
    })
}

#[test]
fn from_february_five_days_go_pin_by_pin_and_tuesday_is_all_words() {
    let words = include_str!("../../src/lock/generate/words/english.txt");
    let names =
        ["Warm-up", "Words", "Live", "Arithmetic", "Colours", "Mixed bag", "Master lock"].iter();
    for ((day, mut game), &name) in later_dailies().zip(names.cycle()) {
        assert_eq!(Twist::of(&game).unwrap().name().to_string(), name);
        assert_eq!(game.has_pins(), !["Live", "Master lock"].contains(&name), "{}", day.iso());
        let puzzle = game.whole_puzzle().clone();
        let guesses = puzzle.clues().iter().filter_map(|clue| match clue {
            Clue::Guess { guess, .. } => Some(*guess),
            _ => None,
        });
        let guesses = Vec::from_iter(guesses);
        let others = puzzle.clues().len() - guesses.len();
        game.play(Move::Reveal).unwrap();
        let is_word = |code| words.split_whitespace().any(|it| it == puzzle.lock().spell(code));
        let answer = game.ending().unwrap().1;
        let has_twist = match name {
            "Words" => others == 0 && guesses.iter().chain([&answer]).all(is_word),
            "Live" => game.secret().is_some(),
            "Arithmetic" | "Mixed bag" => others >= 2,
            "Master lock" => game.grade().unwrap().difficulty() == Difficulty::Hard,
            _ => others == 0,
        };
        assert!(has_twist, "{}", day.iso());
    }
}

#[test]
fn no_word_is_the_code_twice() {
    let mut words = std::collections::HashSet::new();
    for (_, mut game) in later_dailies().skip(1).step_by(7) {
        game.play(Move::Reveal).unwrap();
        assert!(words.insert(game.puzzle().lock().spell(&game.ending().unwrap().1)));
    }
}

#[test]
fn no_later_daily_begins_with_checking_cases() {
    for (day, game) in later_dailies().take(35).filter(|(_, game)| game.secret().is_none()) {
        let steps = game.whole_puzzle().explain().unwrap();
        let way_in = steps.iter().map(|it| it.technique()).find(|&it| it != Technique::CrossOff);
        let cases = [Technique::Suppose, Technique::Split, Technique::ListWays].map(Some);
        assert!(!cases.contains(&way_in), "{}: {way_in:?}", day.iso());
    }
}

#[test]
fn a_pinned_daily_keeps_the_streak_and_is_shared_as_its_pins() {
    let (day, mut game) = later_dailies().next().unwrap();
    let mut progress = Progress::default();
    progress.begin_daily(Daily::Lock(day), game.id(), day);
    // Each claim is made on a copy, and one that slips is dropped.
    while game.ending().is_none() {
        let claims = (0..10).flat_map(|symbol| {
            [(false, None), (true, None), (true, Some(0)), (true, Some(1)), (true, Some(2))]
                .map(|(is_there, wheel)| (is_there, wheel, symbol))
        });
        let mut after = claims.filter_map(|(is_there, wheel, symbol)| {
            let mut next = game.clone();
            (next.claim(is_there, wheel, symbol).is_none() && next != game).then_some(next)
        });
        game = after.next().unwrap();
    }
    progress.record_lock(&game, 0);
    assert_eq!((progress.streak(day).current, progress.score()), (1, game.points().whole()));

    let (result, account) = (progress.lock_result(game.id()).unwrap(), progress.account(game.id()));
    let Share { text, link, .. } = Share::of_lock(&game, result, account, false);
    let text = text.to_string();
    assert!(text.starts_with("Picklock · Daily No. 32 · Warm-up\n★★★"), "{text}");
    assert!(text.ends_with(&format!("\n{}🔓", "🟢".repeat(game.pins().len()))), "{text}");
    assert_eq!((link.day, link.target.id().as_deref()), (Some(day), Some(game.id())));
}

#[test]
fn a_game_that_an_older_release_dealt_for_a_changed_day_keeps_its_twist_and_counts() {
    let tuesday = Day(FIRST_PINNED + 1);
    let mut game = Game::new(puzzle(CLASSIC), false).unwrap();
    game.revisit(Visit { day: Some(tuesday), ..Visit::from(Source::Daily) });
    let mut progress = Progress::default();
    progress.begin_daily(Daily::Lock(tuesday), game.id(), tuesday);

    let mut game = Game::load(&game.save()).unwrap();
    assert_eq!(Twist::of(&game).unwrap().name().to_string(), "Letters");
    game.play(Move::Try(vec![0, 4, 2])).unwrap();
    progress.record_lock(&game, 0);
    assert_eq!((progress.streak(tuesday).current, progress.score()), (1, game.points().whole()));
}

fn classic_after(moves: impl IntoIterator<Item = Move>) -> Game {
    let mut game = Game::new(puzzle(CLASSIC), false).unwrap();
    game.revisit(Visit { day: Some(Day(FIRST + 3)), ..Visit::from(Source::Daily) });
    game.spend(187);
    moves.into_iter().for_each(|played| game.play(played).unwrap());
    game
}

#[test]
fn a_story_has_a_beat_for_each_thing_done_and_is_never_long() {
    let (open, wrong) = (|| Move::Try(vec![0, 4, 2]), || Move::Try(vec![1, 1, 1]));
    let told = |moves: Vec<Move>| story(&classic_after(moves).story());
    let marks = |count| (0..count).map(|symbol| Move::Mark(None, symbol));
    assert_eq!(told(vec![open()]), "🧠🔓");
    assert_eq!(
        told(marks(9).chain([Move::WhatIf, wrong(), wrong(), open()]).collect()),
        "✏️✏️🤔❌🔓"
    );
    assert_eq!(told(marks(2).chain([Move::Undo, Move::Undo, Move::Reveal]).collect()), "✏️↩️🏳️");
    let many = (0..40).map(|code| Move::Try(vec![9, code / 10, code % 10]));
    assert_eq!(told(many.collect()), format!("{}…{}", "❌".repeat(7), "❌".repeat(6)));
}

#[test]
fn the_shared_lines_tell_the_first_solve_and_its_time_only_if_wanted() {
    let mut game = classic_after([Move::Mark(None, 7), Move::Try(vec![0, 4, 2])]);
    game.spend(60);
    let mut progress = Progress::default();
    progress.record_lock(&Game::load(&game.save()).unwrap(), 0);
    let mut replay = game.again();
    replay.play(Move::Try(vec![0, 4, 2])).unwrap();
    progress.record_lock(&replay, 1);

    let (result, account) = (progress.lock_result(game.id()).unwrap(), progress.account(game.id()));
    let lines = |time| {
        format!(
            "Picklock · Daily No. 4 · Warm-up\n★★★ Opened · {} points · no wrong tries · no hints{time}\n✏️🔓",
            game.points().whole()
        )
    };
    assert_eq!(Share::of_lock(&replay, result, account, false).text.to_string(), lines(""));
    assert_eq!(Share::of_lock(&replay, result, account, true).text.to_string(), lines(" · 3:07"));
    assert_eq!(duration(3_787), "1:03:07");
}
