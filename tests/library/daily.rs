//! The daily lock, and how a solve is told.

use picklock::link::Target;
use picklock::lock::internal::is_arithmetic;
use picklock::lock::{Difficulty, Kind};
use picklock::play::lock::{Game, Move, Source, Visit};
use picklock::progress::{Day, Progress};
use picklock::words::{Share, duration, story};

use crate::support::*;

/// Friday 1 January 2027.
const FIRST: u16 = 20_819;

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
        assert_eq!(Day::from_iso(date).unwrap().lock().unwrap().id(), id, "{date}");
    }
}

#[test]
fn effort_rises_through_each_week_and_each_day_has_its_twist() {
    for week in 1..=4 {
        let mut efforts = Vec::new();
        for day in Day(FIRST + 7 * week).week() {
            let (twist, target) =
                (day.twist().unwrap().name().to_string(), day.lock().unwrap().into());
            assert_eq!(twist == "Live", matches!(target, Target::Live(_)));
            let Target::Lock(puzzle) = target else { continue };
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
