use picklock::lock::{Difficulty, Recipe};
use picklock::play::arcade::Arcade;
use picklock::play::arcade::Move as BoardMove;
use picklock::play::lock::{Game, Move, Visit};
use picklock::progress::{
    Card, Daily, Day, Friends, Progress, PuzzleResult, Source, Streak, Tally,
};
use picklock::saves::{Backup, Import, PROGRESS, Store};
use picklock::support::OpenError;
use proptest::prelude::*;

use crate::support::*;

const SOURCES: [Source; 4] = [Source::Pack, Source::Daily, Source::Endless, Source::Link];
/// A Monday.
const MONDAY: u16 = 20_808;

fn classic_after(codes: &[[u8; 3]]) -> Game {
    let mut game = Game::new(puzzle(CLASSIC), false).unwrap();
    codes.iter().for_each(|code| game.play(Move::Try(code.to_vec())).unwrap());
    game
}

fn finished(seed: u32, is_shown: bool) -> Game {
    let made = Recipe::new(lock(3, DIGITS)).generate(seed).unwrap();
    let mut game = Game::new(made.puzzle().clone(), false).unwrap();
    let answer = made.answer().iter().map(|symbol| symbol.index() as u8).collect();
    game.play(if is_shown { Move::Reveal } else { Move::Try(answer) }).unwrap();
    game
}

fn record(progress: &mut Progress, game: &Game, source: Source, day: Option<Day>, now: u32) {
    let mut game = game.clone();
    game.revisit(Visit { day, ..Visit::from(source) });
    progress.record_lock(&game, now);
}

fn play_daily(progress: &mut Progress, day: u16, begun: u16, is_shown: bool) {
    let game = finished(day.into(), is_shown);
    progress.begin_daily(Daily::Lock(Day(day)), &game.puzzle().id(), Day(begun));
    record(progress, &game, Source::Daily, Some(Day(day)), 0);
}

/// Few locks, days and moments, so that two histories often meet.
fn histories() -> impl Strategy<Value = Progress> {
    let step = (0..20_u8, 0..5_u16, 0..4_usize, 0..3_u32, any::<bool>());
    prop::collection::vec(step, 0..12).prop_map(|steps| {
        let mut progress = Progress::default();
        for (kind, number, source, now, is_shown) in steps {
            let mut arcade = Arcade::default();
            match kind {
                0 => progress.reset(),
                1..4 => progress.begin_daily(Daily::Lock(Day(number)), "", Day(now as u16)),
                4..7 => {
                    open_daily(&mut arcade, &mut progress, Day(number));
                    tick(&mut arcade, source as u32);
                    _ = arcade.make(BoardMove::GiveUp);
                    progress.record_breach(&arcade);
                }
                _ => {
                    let day = (source == 1).then_some(Day(number));
                    record(
                        &mut progress,
                        &finished(number.into(), is_shown),
                        SOURCES[source],
                        day,
                        now,
                    );
                }
            }
        }
        progress
    })
}

fn merged(parts: &[&Progress]) -> Progress {
    let mut whole = Progress::default();
    parts.iter().for_each(|part| whole.merge(part));
    whole
}

#[test]
fn the_first_opening_stands_even_if_the_clock_goes_back() {
    let mut progress = Progress::default();
    record(&mut progress, &classic_after(&[[1, 1, 1]]), Source::Pack, None, 5);
    assert_eq!(progress, Progress::default());

    let first = classic_after(&[[1, 1, 1], [0, 4, 2]]);
    record(&mut progress, &first, Source::Link, None, 9);
    record(&mut progress, &classic_after(&[[0, 4, 2]]), Source::Pack, None, 1);
    assert_eq!(progress.lock_result(&first.puzzle().id()).unwrap().stars(), Some(2));
    assert_eq!(
        progress.tally(Source::Pack),
        Tally { locks: 1, points: first.points().whole() / 2 }
    );
    assert_eq!(progress.tally(Source::Link), Tally::default());
}

#[test]
fn the_score_counts_packs_and_dailies_alone() {
    let (mut progress, games) =
        (Progress::default(), [0, 1, 2, 3].map(|seed| finished(seed, false)));
    for (game, source) in games.iter().zip(SOURCES) {
        record(&mut progress, game, source, None, 0);
    }
    let mut arcade = Arcade::default();
    open_daily(&mut arcade, &mut progress, Day(20_808));
    for &cell in Day(20_808).deal().generate().unwrap().path() {
        arcade.make(BoardMove::Pick(cell, 1_000)).unwrap();
    }
    progress.record_breach(&arcade);
    let board = arcade.session().unwrap().game().score().total();
    assert!(board > 0);
    assert_eq!(progress.score(), games[0].points().left() + games[1].points().left() + board);
}

#[test]
fn a_reset_outlasts_a_merge_but_not_an_import() {
    let mut old = Progress::default();
    record(&mut old, &finished(1, false), Source::Pack, None, 0);
    let mut fresh = old.clone();
    fresh.reset();
    assert_eq!(merged(&[&old, &fresh, &old]), fresh);
    fresh.import(&old);
    assert_eq!(fresh.tally(Source::Pack).locks, 1);
}

#[test]
fn a_streak_lives_through_today_and_midnight_and_counts_no_day_still_to_come() {
    let mut progress = Progress::default();
    for day in [1, 2, 3, 4, 7, 8] {
        play_daily(&mut progress, day, day, false);
    }
    let current = |progress: &Progress, today| progress.streak(Day(today)).current;
    assert_eq!(progress.streak(Day(8)), Streak { current: 2, best: 4 });
    assert_eq!([7, 9, 10].map(|today| current(&progress, today)), [1, 2, 0]);

    // Begun before midnight, and opened again after it.
    progress.begin_daily(Daily::Lock(Day(9)), "", Day(9));
    play_daily(&mut progress, 9, 10, false);
    assert_eq!(current(&progress, 10), 3);
}

#[test]
fn a_day_played_late_or_given_up_does_not_count_and_gets_no_second_attempt() {
    let mut progress = Progress::default();
    play_daily(&mut progress, 1, 2, false);
    play_daily(&mut progress, 2, 2, true);
    play_daily(&mut progress, 2, 2, false);
    assert_eq!(progress.streak(Day(2)), Streak::default());
    assert!(progress.daily_result(Daily::Lock(Day(1))).unwrap().solved);
}

#[test]
fn a_lock_that_was_given_up_is_not_opened_and_a_win_elsewhere_takes_its_place() {
    let (mut here, mut there) = (Progress::default(), Progress::default());
    play_daily(&mut here, 1, 1, true);
    play_daily(&mut there, 1, 1, false);
    assert_eq!((here.tally(Source::Daily), here.locks_opened()), (Tally::default(), 0));
    here.import(&there);
    assert_eq!((here.score(), here.streak(Day(1)).current), (there.score(), 1));
}

#[test]
fn before_the_numbers_monday_is_easier_than_saturday_and_no_day_repeats() {
    let mut ids = std::collections::HashSet::new();
    for day in MONDAY - 63..MONDAY + 7 {
        let lock = picklock::lock::Puzzle::from_id(&Day(day).lock_id().unwrap()).unwrap();
        let board = Day(day).deal().generate().unwrap();
        assert!(ids.insert(lock.id()) && ids.insert(board.board().id()));
        let level = (lock.grade().unwrap().difficulty(), board.board().grid().len());
        match (day + 63 - MONDAY) % 7 {
            0 => assert_eq!(level, (Difficulty::Easy, 5)),
            5 => assert_eq!(level, (Difficulty::Hard, 8)),
            _ => {}
        }
    }
}

#[test]
fn a_result_opens_only_with_its_own_puzzle() {
    let game = classic_after(&[[1, 1, 1], [0, 4, 2]]);
    let (result, id) = (PuzzleResult::of_lock(&game).unwrap(), game.puzzle().id());
    assert_eq!(PuzzleResult::open(&result.seal(&id), &id), Ok(result));
    assert_eq!(
        PuzzleResult::open(&result.seal(&id), &finished(1, false).puzzle().id()),
        Err(OpenError::Damaged)
    );
}

#[test]
fn the_table_keeps_each_friends_latest_card_in_order_of_score() {
    let card = |player, when, score| Card {
        score,
        ..Friends::new(player).card(&Progress::default(), Day(0), when)
    };
    let (mut friends, own) = (Friends::new(1), card(1, 0, 50));
    for sent in [card(2, 5, 10), card(3, 5, 20), card(2, 9, 90), card(2, 7, 30), card(1, 9, 70)] {
        friends.add(Card::open(&sent.seal()).unwrap());
    }
    let table: Vec<_> = friends.table(&own).iter().map(|card| (card.player, card.score)).collect();
    assert_eq!(table, [(2, 90), (1, 50), (3, 20)]);
}

#[test]
fn twenty_thousand_locks_take_a_fifth_of_a_browsers_storage() {
    let mut progress = Progress::default();
    (0..200).for_each(|seed| {
        record(&mut progress, &finished(seed, false), Source::Endless, None, u32::MAX)
    });
    assert_eq!(progress.tally(Source::Endless).locks, 200);
    assert!(100 * progress.save().len() < 1_000_000, "{}", progress.save().len());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn results_merge_alike_in_any_order_any_number_of_times(a in histories(), b in histories(), c in histories()) {
        let whole = merged(&[&a, &b, &c]);
        prop_assert_eq!(&merged(&[&c, &a, &b, &a, &c]), &whole);
        prop_assert_eq!(&merged(&[&b, &merged(&[&c, &a])]), &whole);
        prop_assert_eq!(Progress::load(&whole.save()), Ok(whole));
    }

    #[test]
    fn an_import_loses_nothing_on_either_side(here in histories(), there in histories()) {
        let [own, theirs] = [&here, &there].map(|it| Store::from([(PROGRESS.key.into(), it.save())]));
        let whole = Import::new(own, &Backup::of(theirs)).unwrap().store;
        let whole = Progress::load(&whole[PROGRESS.key]).unwrap();
        for id in (0..5).map(|seed| finished(seed, false).puzzle().id()) {
            prop_assert_eq!(whole.lock_result(&id), here.lock_result(&id).max(there.lock_result(&id)));
        }
        for part in [&here, &there] {
            prop_assert!(whole.score() >= part.score());
            prop_assert!(whole.streak(Day(4)).best >= part.streak(Day(4)).best);
        }
        for attempt in here.attempts().iter().chain(there.attempts()) {
            prop_assert!(whole.daily_result(attempt.daily) >= attempt.result);
        }
    }

    #[test]
    fn a_save_opens_whole_or_not_at_all(progress in histories(), cut: prop::sample::Index) {
        let saved = progress.save();
        prop_assert_eq!(Progress::load(&saved[..cut.index(saved.len())]), Err(OpenError::Damaged));
    }

    #[test]
    fn any_name_makes_a_card_that_opens(name in r"[\PC\n\t \u{202e}]{0,40}") {
        let mut friends = Friends::new(1);
        friends.rename(&name);
        let card = friends.card(&Progress::default(), Day(0), 0);
        let disturbs = card.name.contains(['\n', '\u{202e}']);
        prop_assert!(card.name.chars().count() <= 24 && !disturbs);
        prop_assert_eq!(Card::open(&card.seal()), Ok(card));
    }
}
