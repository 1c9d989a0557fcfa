use picklock::breach::{Cell, Deal, Game, Goal, Outcome, Tier};
use picklock::link::Link;
use picklock::play::arcade::Move as BoardMove;
use picklock::play::arcade::{Arcade, Clock, Mode, Unfinished};
use picklock::progress::{Daily, Day, Progress};
use picklock::support::Terms;

use crate::support::{as_board_link, board, open_daily, tick};

fn tier(number: u8) -> Tier {
    Tier::new(number).unwrap()
}

fn game(arcade: &Arcade) -> &Game {
    arcade.session().unwrap().game()
}

/// Makes the next `count` picks of a best path.
fn pick(arcade: &mut Arcade, count: usize, elapsed_ms: u32) {
    let best = game(arcade).solve(Goal::Most);
    let rest = best.path().iter().skip(game(arcade).path().len());
    rest.take(count).for_each(|&cell| arcade.make(BoardMove::Pick(cell, elapsed_ms)).unwrap());
}

fn follow(arcade: &mut Arcade, link: Link, clock: Clock) {
    as_board_link(&link).follow(arcade, &mut Progress::default(), clock, (Day(0), 0)).unwrap();
}

fn play_run(arcade: &mut Arcade, wins: &[bool]) {
    for (seed, &win) in (0..).zip(wins) {
        arcade.continue_run(seed, Clock::Normal);
        if win { pick(arcade, 99, 1_000) } else { _ = arcade.make(BoardMove::GiveUp) }
    }
}

#[test]
fn a_win_moves_up_to_the_sixth_tier_and_a_loss_stays() {
    let mut arcade = Arcade::default();
    play_run(&mut arcade, &[true, false]);
    assert_eq!((arcade.run().tier(), arcade.run().streak, arcade.run().cracked), (tier(2), 0, 1));
    play_run(&mut arcade, &[true; 7]);
    assert_eq!((arcade.run().tier(), arcade.run().streak, arcade.run().cracked), (tier(6), 7, 8));
}

#[test]
fn the_best_score_is_the_most_points_between_two_losses() {
    let (mut arcade, mut progress) = (Arcade::default(), Progress::default());
    assert_eq!(progress.bests().clock(Clock::Double), Clock::Off);
    play_run(&mut arcade, &[true, true]);
    progress.record_breach(&arcade);
    let high = arcade.run().score;
    play_run(&mut arcade, &[false, false]);
    progress.record_breach(&arcade);
    let bests = progress.bests();
    assert_eq!(
        (arcade.run().score, bests.score, bests.streak, bests.tier()),
        (0, high, 2, tier(3))
    );
    assert_eq!(bests.clock(Clock::Double), Clock::Double);
}

#[test]
fn three_straight_losses_offer_a_lower_tier_without_forcing_it() {
    let mut arcade = Arcade::default();
    arcade.new_run(tier(4));
    play_run(&mut arcade, &[false, false]);
    assert_eq!(arcade.run().offer(), None);
    play_run(&mut arcade, &[false]);
    assert_eq!((arcade.run().offer(), arcade.run().tier()), (Some(tier(3)), tier(4)));
    arcade.take_offer();
    assert_eq!((arcade.run().offer(), arcade.run().tier()), (None, tier(3)));
}

#[test]
fn only_the_runs_clock_starts_before_the_first_pick() {
    let mut arcade = Arcade::default();
    arcade.deal_aside(Mode::Classic, tier(2), 1, Clock::Double);
    tick(&mut arcade, 5_000);
    assert_eq!(
        (game(&arcade).elapsed_ms(), game(&arcade).limit_ms()),
        (0, Some(2 * tier(2).time_limit_ms()))
    );
    arcade.continue_run(1, Clock::Normal);
    tick(&mut arcade, 5_000);
    assert_eq!(game(&arcade).elapsed_ms(), 5_000);
}

#[test]
fn side_boards_and_retries_leave_the_run_alone_and_only_practice_undoes() {
    let mut arcade = Arcade::default();
    arcade.continue_run(1, Clock::Normal);
    pick(&mut arcade, 1, 700);
    arcade.undo();
    arcade.retry();
    let before = arcade.clone();
    assert_eq!(game(&before).path().len(), 1);

    arcade.deal_aside(Mode::Practice, tier(3), 1, Clock::Normal);
    pick(&mut arcade, 99, 0);
    arcade.undo();
    assert_eq!((game(&arcade).outcome(), game(&arcade).limit_ms()), (None, None));
    arcade.continue_run(2, Clock::Off);
    assert_eq!((arcade.run(), arcade.session()), (before.run(), before.session()));

    _ = arcade.make(BoardMove::GiveUp);
    let run = arcade.run().clone();
    arcade.retry();
    pick(&mut arcade, 99, 0);
    assert_eq!((game(&arcade).outcome(), arcade.run()), (Some(Outcome::Won), &run));
}

#[test]
fn a_save_keeps_the_picks_the_clock_and_every_kind_of_ending() {
    let endings: [fn(&mut Arcade); 4] = [
        |a| tick(a, 3_000),
        |a| tick(a, u32::MAX),
        |arcade| _ = arcade.make(BoardMove::GiveUp),
        |a| pick(a, 99, 9_000),
    ];
    for ending in endings {
        let mut arcade = Arcade::default();
        arcade.continue_run(3, Clock::Normal);
        pick(&mut arcade, 1, 1_500);
        ending(&mut arcade);
        assert_eq!(Arcade::load(&arcade.save()), Ok(arcade));
    }
}

#[test]
fn a_daily_board_waits_where_it_was_left_and_its_first_attempt_is_the_result() {
    let (mut arcade, mut progress, day) = (Arcade::default(), Progress::default(), Day(20_808));
    open_daily(&mut arcade, &mut progress, day);
    tick(&mut arcade, 3_000);
    pick(&mut arcade, 1, 4_000);
    open_daily(&mut arcade, &mut progress, Day(7));
    arcade.new_run(tier(1));
    arcade = Arcade::load(&arcade.save()).unwrap();
    open_daily(&mut arcade, &mut progress, day);
    assert_eq!((game(&arcade).path().len(), game(&arcade).elapsed_ms()), (1, 4_000));

    _ = arcade.make(BoardMove::GiveUp);
    progress.record_breach(&arcade);
    arcade.new_run(tier(1));
    open_daily(&mut arcade, &mut progress, day);
    assert_eq!((game(&arcade).path().len(), game(&arcade).outcome()), (1, Some(Outcome::GaveUp)));
    arcade.retry();
    pick(&mut arcade, 99, 0);
    progress.record_breach(&arcade);
    assert!(!progress.daily_result(Daily::Board(day)).unwrap().solved);
}

#[test]
fn a_hosts_terms_hold_and_a_hint_turns_a_linked_board_into_practice() {
    let board = Deal::new(tier(3), 1).generate().unwrap().board().clone();
    let mut arcade = Arcade::default();
    let terms = Terms { seconds: Some(20), no_hints: true, ..Terms::default() };
    follow(&mut arcade, Link { terms, ..Link::to_board(board.clone()) }, Clock::Double);
    arcade = Arcade::load(&arcade.save()).unwrap();
    assert_eq!((game(&arcade).limit_ms(), arcade.hint()), (Some(40_000), None));

    follow(&mut arcade, Link::to_board(board), Clock::Normal);
    pick(&mut arcade, 1, 0);
    let hinted = arcade.hint().unwrap();
    let session = arcade.session().unwrap();
    assert_eq!(
        (session.mode, session.game().limit_ms(), session.game().path().len()),
        (Mode::Practice, None, 1)
    );
    arcade.make(BoardMove::Pick(hinted, 0)).unwrap();
    while game(&arcade).outcome().is_none() {
        let hinted = arcade.hint().unwrap();
        arcade.make(BoardMove::Pick(hinted, 0)).unwrap();
    }
    assert_eq!(game(&arcade).outcome(), Some(Outcome::Won));
}

#[test]
fn the_losing_pick_is_the_first_after_which_no_win_is_left() {
    let losing_pick = |daemon, buffer, picks: &[(usize, usize)]| {
        let (mut arcade, board) =
            (Arcade::default(), board("1C 55 BD / 1C 1C E9 / 7A 55 FF", daemon, buffer));
        follow(&mut arcade, Link::to_board(board), Clock::Off);
        picks.iter().for_each(|&(row, column)| {
            arcade.make(BoardMove::Pick(Cell::new(row, column), 0)).unwrap()
        });
        arcade.session().unwrap().losing_pick()
    };
    assert_eq!(losing_pick("55 1C E9", 5, &[(0, 1), (1, 1)]), None);
    assert_eq!(losing_pick("55 1C E9", 4, &[(0, 1), (2, 1)]), Some(1));
    assert_eq!(losing_pick("FF FF", 4, &[(0, 1)]), None);
}

#[test]
fn a_board_from_an_id_has_a_tier_only_if_it_could_have_been_dealt_as_one() {
    let all_alike =
        board(&["1C ".repeat(8).as_str(); 8].join("/"), "1C 1C/1C 1C 1C/1C 1C 1C 1C", 8);
    assert_eq!(Tier::of(&all_alike), None);
    for tier in Tier::all() {
        assert_eq!(Tier::of(Deal::new(tier, 9).generate().unwrap().board()), Some(tier));
    }
}

#[test]
fn a_run_and_a_paused_board_wait_for_whatever_takes_their_place() {
    let mut arcade = Arcade::default();
    play_run(&mut arcade, &[true, true]);
    let run = arcade.run().clone();
    arcade.deal_aside(Mode::Classic, tier(3), 1, Clock::Normal);
    pick(&mut arcade, 1, 0);
    let paused = arcade.session().unwrap().clone();
    arcade.new_run(tier(1));
    arcade = Arcade::load(&arcade.save()).unwrap();

    let waiting = [Unfinished::Run(run.clone(), None), Unfinished::Board(paused.clone())];
    assert_eq!(arcade.unfinished(), waiting);
    waiting.into_iter().for_each(|game| arcade.resume(game));
    assert_eq!((arcade.run(), arcade.session()), (&run, Some(&paused)));
}

#[test]
fn an_import_brings_the_further_run_and_a_half_played_daily_and_only_once() {
    let (mut here, mut there) = (Arcade::default(), Arcade::default());
    here.new_run(tier(2));
    play_run(&mut here, &[true]);
    play_run(&mut there, &[true; 3]);
    open_daily(&mut there, &mut Progress::default(), Day(20_808));
    pick(&mut there, 1, 500);

    assert_eq!((here.import(&there, |_| false), here.import(&there, |_| false)), (2, 0));
    assert_eq!((here.run().tier(), here.session()), (tier(4), there.session()));
    assert_eq!(here.unfinished().len(), 3);
}
