use picklock::breach::arcade::{Arcade, Clock, Mode, Terms};
use picklock::breach::{Deal, Game, Goal, Outcome, Tier};
use picklock::progress::{Daily, Day, Progress};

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
    rest.take(count).for_each(|&cell| arcade.pick(cell, elapsed_ms).unwrap());
}

fn play_run(arcade: &mut Arcade, wins: &[bool]) {
    for (seed, &win) in (0..).zip(wins) {
        arcade.continue_run(seed, Clock::Normal);
        if win { pick(arcade, 99, 1_000) } else { arcade.give_up() }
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
    progress.record_breach(&arcade, 0);
    let high = arcade.run().score;
    play_run(&mut arcade, &[false, false]);
    progress.record_breach(&arcade, 0);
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
    arcade.deal_aside(Mode::Classic, Deal::new(tier(2), 1), Clock::Double);
    arcade.tick(5_000);
    assert_eq!(
        (game(&arcade).elapsed_ms(), game(&arcade).limit_ms()),
        (0, Some(2 * tier(2).time_limit_ms()))
    );
    arcade.continue_run(1, Clock::Normal);
    arcade.tick(5_000);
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

    arcade.deal_aside(Mode::Practice, Deal::new(tier(3), 1), Clock::Normal);
    pick(&mut arcade, 99, 0);
    arcade.undo();
    assert_eq!((game(&arcade).outcome(), game(&arcade).limit_ms()), (None, None));
    arcade.continue_run(2, Clock::Off);
    assert_eq!(arcade, before);

    arcade.give_up();
    let run = arcade.run();
    arcade.retry();
    pick(&mut arcade, 99, 0);
    assert_eq!((game(&arcade).outcome(), arcade.run()), (Some(Outcome::Won), run));
}

#[test]
fn a_save_keeps_the_picks_the_clock_and_every_kind_of_ending() {
    let endings: [fn(&mut Arcade); 4] =
        [|a| a.tick(3_000), |a| a.tick(u32::MAX), Arcade::give_up, |a| pick(a, 99, 9_000)];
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
    arcade.open_daily(day, Clock::Normal, false);
    arcade.tick(3_000);
    pick(&mut arcade, 1, 4_000);
    arcade.open_daily(Day(7), Clock::Normal, false);
    arcade.new_run(tier(1));
    arcade = Arcade::load(&arcade.save()).unwrap();
    arcade.open_daily(day, Clock::Off, false);
    assert_eq!((game(&arcade).path().len(), game(&arcade).elapsed_ms()), (1, 4_000));

    arcade.give_up();
    progress.record_breach(&arcade, 0);
    arcade.open_daily(day, Clock::Normal, true);
    pick(&mut arcade, 99, 0);
    progress.record_breach(&arcade, 0);
    assert!(!progress.daily_feat(Daily::Board(day)).unwrap().solved);
}

#[test]
fn a_hosts_terms_hold_and_a_hint_turns_a_linked_board_into_practice() {
    let board = Deal::new(tier(3), 1).generate().unwrap().board().clone();
    let mut arcade = Arcade::default();
    arcade.open(board.clone(), Clock::Double, Terms { seconds: Some(20), no_hints: true });
    arcade = Arcade::load(&arcade.save()).unwrap();
    assert_eq!((game(&arcade).limit_ms(), arcade.hint()), (Some(40_000), None));

    arcade.open(board, Clock::Normal, Terms::default());
    pick(&mut arcade, 1, 0);
    assert_eq!(arcade.hint(), game(&arcade).winning_pick());
    let session = arcade.session().unwrap();
    assert_eq!(
        (session.mode, session.game().limit_ms(), session.game().path().len()),
        (Mode::Practice, None, 1)
    );
}
