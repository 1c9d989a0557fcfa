use picklock::breach::internal::plain;
use picklock::breach::{Board, Cell, Error, Game, Goal};
use proptest::prelude::*;

use crate::support::*;

/// Follows the rules of picking, without a game's early end.
fn is_legal(board: &Board, path: &[Cell]) -> bool {
    let follows = |pick: usize| match pick {
        0 => path[0].row() == 0,
        _ if pick % 2 == 1 => path[pick].column() == path[pick - 1].column(),
        _ => path[pick].row() == path[pick - 1].row(),
    };
    path.len() <= board.buffer()
        && (0..path.len()).all(|pick| follows(pick) && !path[..pick].contains(&path[pick]))
}

#[test]
fn the_goal_decides_between_more_daemons_and_a_later_one() {
    let board = board("1C 7A / 55 FF", "1C / 1C 55 / 7A FF", 2);
    assert_eq!(board.solve(Goal::Most).uploaded(), [0, 1]);
    assert_eq!(board.solve(Goal::Priority).uploaded(), [2]);
    assert_eq!(board.par(), None);
}

#[test]
fn it_wastes_picks_to_reach_a_daemon_and_stops_short_of_a_harmful_one() {
    let board = board("1C 1C / 55 BD", "55 / 55 BD", 4);
    assert_eq!(board.solve(Goal::Most).path(), cells(&[(0, 0), (1, 0), (1, 1)]));
    let harmful = board.with_rewards(vec![5, -9]).unwrap();
    assert_eq!(harmful.solve(Goal::Most).path(), cells(&[(0, 0), (1, 0)]));
    assert_eq!(harmful.with_rewards(vec![0, -1]).unwrap().solve(Goal::Most).path(), []);
}

#[test]
fn of_equal_paths_it_prefers_one_that_the_restart_shortcut_also_accepts() {
    // Both 1C 1C 1C 55 and BD 1C 1C 55 upload it in four picks.
    let grid = "1C BD FF / 1C 1C 1C / FF FF FF / FF FF 55";
    let path = board(grid, "1C 1C 55", 4).solve(Goal::Most).path().to_vec();
    assert_eq!(path, cells(&[(0, 1), (1, 1), (1, 2), (3, 2)]));
    assert_eq!(board(grid, "1C 1C 55 / 1C 1C 1C", 4).solve(Goal::Most).uploaded(), [0, 1]);
}

fn filled(side: usize, odd_cells: &[(usize, usize, &str)], daemons: &str, buffer: usize) -> Board {
    let mut grid = vec![vec!["1C"; side]; side];
    odd_cells.iter().for_each(|&(row, column, code)| grid[row][column] = code);
    board(&grid.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("/"), daemons, buffer)
}

#[test]
fn a_daemon_that_needs_one_cell_twice_is_ruled_out_at_once() {
    let solution = filled(12, &[(5, 5, "XX")], "XX XX", 16).solve(Goal::Most);
    assert!(solution.path().is_empty() && solution.is_optimal());
}

/// Each daemon fits alone, so only trying every path shows that both do not.
const RIVALS: &str = "XX 55 / XX BD";
const ONE_XX: [(usize, usize, &str); 3] = [(5, 5, "XX"), (5, 2, "55"), (5, 3, "BD")];

#[test]
fn a_misleading_board_of_the_games_largest_size_is_still_solved_exactly() {
    let solution = filled(7, &ONE_XX, RIVALS, 9).solve(Goal::Most);
    assert_eq!(
        (solution.uploaded(), solution.path().len(), solution.is_optimal()),
        (&[1][..], 3, true)
    );
}

#[test]
fn at_the_work_limit_it_gives_the_best_path_found_and_says_so() {
    let solution = filled(12, &ONE_XX, RIVALS, 16).solve(Goal::Most);
    assert_eq!(
        (solution.uploaded(), solution.path().len(), solution.is_optimal()),
        (&[1][..], 3, false)
    );
}

#[test]
fn boards_past_the_limits_are_refused() {
    let code = "1C".parse().unwrap();
    let new = |side, count, length, buffer| {
        Board::new(vec![vec![code; side]; side], vec![vec![code; length]; count], buffer).err()
    };
    assert_eq!(new(12, 10, 8, 16), None);
    assert_eq!(new(13, 10, 8, 16), Some(Error::GridSize { rows: 13, columns: 13 }));
    assert_eq!(new(12, 11, 8, 16), Some(Error::DaemonCount(11)));
    assert_eq!(new(12, 10, 9, 16), Some(Error::DaemonLength { daemon: 0, found: 9 }));
    assert_eq!(new(12, 10, 8, 17), Some(Error::BufferSize(17)));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_solver_agrees_with_exhaustive_search_from_any_position(
        board in boards(),
        tries in proptest::collection::vec((0..3_usize, 0..3_usize), 0..8),
        goal in prop::sample::select(vec![Goal::Most, Goal::Priority]),
    ) {
        let mut game = Game::new(board.clone(), None);
        let fresh = board.solve(goal);
        tries.into_iter().for_each(|(row, column)| game.pick(Cell::new(row, column), 0).unwrap_or(()));
        for (start, solution) in [(&[][..], fresh), (game.path(), game.solve(goal))] {
            let path = solution.path();
            prop_assert!(solution.is_optimal() && is_legal(&board, path) && path.starts_with(start));
            prop_assert_eq!((plain::value(&board, path, goal), path.len()), plain::optimum(&board, start, goal));
        }
    }
}
