use picklock::breach::{Cell, Deal, Game, Line, Outcome, PickError, Progress, Tier};
use proptest::prelude::*;

use crate::support::*;

const GRID: &str = "1C 55 BD / 1C 1C E9 / 7A 55 FF";

fn played(daemons: &str, buffer: usize, picks: &[(usize, usize)]) -> Game {
    let mut game = Game::new(board(GRID, daemons, buffer), Some(10_000));
    cells(picks).into_iter().for_each(|cell| game.pick(cell, 0).unwrap());
    game
}

#[test]
fn an_illegal_pick_changes_nothing_and_says_why() {
    let mut game = played("FF FF", 6, &[(0, 1)]);
    let before = game.clone();
    assert_eq!(game.pick(Cell::new(0, 0), 0), Err(PickError::OffLine(Line::Column(1))));
    assert_eq!(game.pick(Cell::new(0, 1), 0), Err(PickError::Used));
    assert_eq!(game.pick(Cell::new(3, 1), 0), Err(PickError::OutsideGrid));
    assert_eq!(game, before);
}

#[test]
fn a_mismatch_falls_back_to_the_longest_prefix_that_still_fits() {
    let picks = [(0, 0), (1, 0), (1, 1), (2, 1)];
    assert_eq!(played("1C 1C 55", 4, &picks[..3]).progress(), [Progress::Pending(2)]);
    let game = played("1C 1C 55 / 1C 55", 4, &picks);
    assert_eq!(game.progress(), [Progress::Uploaded(1), Progress::Uploaded(2)]);
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn a_daemon_fails_the_moment_it_cannot_fit() {
    assert_eq!(
        played("BD E9 1C / 55 1C", 3, &[(0, 1)]).progress(),
        [Progress::Failed, Progress::Pending(1)]
    );
    let game = played("BD E9 1C / 55 1C", 3, &[(0, 1), (1, 1)]);
    assert_eq!(game.outcome(), Some(Outcome::OutOfBuffer));
    assert_eq!(game.score().total(), 5 * 2 * 2);
    assert_eq!(played("BD E9 1C", 2, &[]).outcome(), Some(Outcome::OutOfBuffer));
}

#[test]
fn a_line_with_no_free_cell_ends_the_board() {
    let mut game = Game::new(board("1C 55", "1C 55", 4), None);
    game.pick(Cell::new(0, 0), 0).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::DeadEnd));
}

#[test]
fn the_clock_only_runs_forward_and_freezes_at_the_end() {
    let mut game = played("55 1C", 4, &[(0, 1)]);
    game.tick(9_999);
    game.tick(5);
    assert_eq!((game.elapsed_ms(), game.outcome()), (9_999, None));
    assert_eq!(game.pick(Cell::new(1, 1), 12_000), Err(PickError::Over));
    assert_eq!((game.elapsed_ms(), game.outcome()), (10_000, Some(Outcome::OutOfTime)));

    let mut won = played("55", 4, &[(0, 1)]);
    won.tick(20_000);
    won.give_up();
    assert_eq!((won.elapsed_ms(), won.outcome()), (0, Some(Outcome::Won)));
}

#[test]
fn points_reward_length_tier_time_and_par() {
    let tier = Tier::new(3).unwrap();
    let made = Deal::new(tier, 1).generate().unwrap();
    let score = |limit, elapsed| {
        let mut game = Game::new(made.board().clone(), limit);
        made.path().iter().for_each(|&cell| game.pick(cell, elapsed).unwrap());
        let score = game.score();
        (score.daemons(), score.time(), score.par())
    };
    let (daemons, normal) = (3 * 5 * (4 + 9 + 9), tier.time_limit_ms());
    assert_eq!(score(Some(normal), normal - 10_500), (daemons, 3 * 10, 3 * 25));
    assert_eq!(score(Some(2 * normal), normal + 1), (daemons, 0, 3 * 25));
    assert_eq!(score(None, 0), (daemons, 0, 3 * 25));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn progress_agrees_with_plain_substring_search(
        board in boards(),
        tries in proptest::collection::vec((0..4_usize, 0..4_usize), 30),
    ) {
        let text = |codes: &[_]| codes.iter().map(|code| format!("<{code}>")).collect::<String>();
        let mut game = Game::new(board.clone(), None);
        for (row, column) in tries {
            game.pick(Cell::new(row, column), 0).unwrap_or(());
            let buffer = text(&game.path().iter().map(|at| board.grid()[at.row()][at.column()]).collect::<Vec<_>>());
            for (daemon, progress) in board.daemons().iter().zip(game.progress()) {
                let matched = (0..daemon.len()).filter(|&n| buffer.ends_with(&text(&daemon[..n]))).max().unwrap();
                let expected = match buffer.find(&text(daemon)) {
                    Some(start) => Progress::Uploaded(start / 4),
                    None if daemon.len() - matched > board.buffer() - game.path().len() => Progress::Failed,
                    None => Progress::Pending(matched),
                };
                prop_assert_eq!(progress, expected);
            }
        }
    }
}
