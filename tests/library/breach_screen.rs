//! Boards from pictures, all of them drawn here.

#[path = "../../benches/studio/mod.rs"]
mod studio;

use picklock::breach::{Board, Recipe, Tier};
use picklock::read::screen::{Change, Error, Gap, Picture, Seen, Sighting, Watcher, check_size};
use proptest::prelude::*;

use self::studio::{Shot, cell, daemon_code};
use crate::support::*;

fn dealt(tier: u8) -> Board {
    Recipe::tier(Tier::new(tier).unwrap()).generate(3).unwrap().board().clone()
}

fn picture(shot: &Shot) -> Picture {
    Picture::new(shot.width, shot.height, &shot.rgba()).unwrap()
}

fn at_720p(shot: &Shot) -> Shot {
    shot.warped(1280, 720, |x, y| [1.5 * x, 1.5 * y])
}

fn board_in(sighting: &Sighting) -> String {
    let codes = |runs: &[Vec<Seen>]| {
        runs.iter().map(|run| run.iter().map(|seen| seen.code).collect()).collect()
    };
    let buffer = sighting.buffer.unwrap_or(1);
    Board::new(codes(&sighting.grid), codes(&sighting.daemons), buffer).unwrap().to_string()
}

fn read(shot: &Shot) -> Result<String, Error> {
    picture(shot).read().map(|sighting| board_in(&sighting))
}

#[test]
fn every_size_of_board_is_read_with_its_places() {
    for board in (1..=6).map(dealt) {
        let sighting = picture(&Shot::of(&board)).read().unwrap();
        assert_eq!((board_in(&sighting), sighting.warnings()), (board.to_string(), vec![]));
        let (found, drawn) = (sighting.grid[3][2].centre, cell(3, 2));
        assert!((found[0] - drawn[0]).hypot(found[1] - drawn[1]) < 3.0);
    }
}

#[test]
fn scale_crop_turn_slant_and_light_make_no_difference() {
    let board = dealt(4);
    let shot = Shot::of(&board);
    let lit = |light: fn(f32, usize) -> f32| {
        let levels = shot.levels.iter().enumerate().map(|(at, &l)| light(l.into(), at) as u8);
        Shot { levels: levels.collect(), ..shot.clone() }
    };
    for (name, changed) in [
        ("720p", at_720p(&shot)),
        ("4K", shot.warped(3840, 2160, |x, y| [x / 2.0, y / 2.0])),
        ("cropped", shot.warped(1200, 620, |x, y| [x + 250.0, y + 160.0])),
        ("on its side", shot.warped(1080, 1920, |x, y| [y, 1079.0 - x])),
        ("on its other side", shot.warped(1080, 1920, |x, y| [1919.0 - y, x])),
        ("upside down", shot.warped(1920, 1080, |x, y| [1919.0 - x, 1079.0 - y])),
        ("tilted", shot.warped(1920, 1080, |x, y| [x + 0.15 * y - 50.0, y - 0.15 * x + 100.0])),
        ("slanted", shot.warped(1920, 1080, |x, y| [x, y].map(|at| at / (1.1 - x / 9000.0)))),
        ("dim", lit(|level, _| level / 4.0)),
        ("washed out", lit(|level, _| 16.0 * level.sqrt())),
        ("in glare", lit(|level, at| level / 2.0 + (at % 1920) as f32 / 16.0)),
    ] {
        assert_eq!(read(&changed), Ok(board.to_string()), "{name}");
    }
}

#[test]
fn highlights_and_an_installed_daemon_are_passed_over() {
    let board = dealt(3);
    let mut shot = Shot::of(&board);
    shot.outline(cell(0, 2), [52.0, 52.0], 200);
    shot.outline(daemon_code(1, 0), [40.0, 40.0], 200);
    shot.paint([1250.0, 360.0], [640.0, 64.0], 160);
    let left = Board::new(board.grid().to_vec(), board.daemons()[1..].to_vec(), board.buffer());
    assert_eq!(read(&shot), Ok(left.unwrap().to_string()));
}

#[test]
fn a_covered_code_is_doubtful_and_never_dropped() {
    let board = dealt(3);
    let mut shot = Shot::of(&board);
    shot.paint(cell(2, 3), [40.0, 40.0], 200);
    shot.paint(daemon_code(2, 1), [34.0, 40.0], 200);
    let sighting = picture(&shot).read().unwrap();
    let places: Vec<_> = sighting.warnings().iter().filter_map(|warning| warning.place).collect();
    assert_eq!(places, [[2, 3], [6 + 2, 1]]);
    assert_eq!(sighting.daemons.iter().map(Vec::len).collect::<Vec<_>>(), [2, 3, 3]);
}

/// The game's pointer, whose tip is on `centre`.
fn point_at(shot: &mut Shot, [x, y]: [f32; 2]) {
    (0..14).map(|step| step as f32).for_each(|it| {
        shot.paint([x - 6.0 + 1.5 * it, y - 4.0 + 1.5 * it], [6.0 + it, 6.0 + it], 210)
    });
}

#[test]
fn the_pointer_on_any_code_of_a_daemon_loses_none() {
    let board = dealt(3);
    for (daemon, codes) in board.daemons().iter().enumerate() {
        for (place, code) in codes.iter().enumerate() {
            let mut shot = Shot::of(&board);
            shot.paint(daemon_code(daemon, place), [30.0, 34.0], 210);
            let unframed = picture(&shot).read().unwrap();
            assert_eq!(unframed.daemons.len(), board.daemons().len());
            assert!(!unframed.warnings().is_empty());
            // The game frames the cells that have the code.
            for at in (0..36).filter(|at| board.grid()[at / 6][at % 6] == *code) {
                shot.outline(cell(at / 6, at % 6), [46.0, 46.0], 200);
            }
            assert_eq!(read(&shot), Ok(board.to_string()), "code {place} of daemon {daemon}");
        }
    }
}

#[test]
fn the_pointer_on_a_cell_leaves_the_buffer_counted_and_the_cell_read() {
    let board = dealt(3);
    for column in 0..6 {
        let (mut shot, slot) = (Shot::of(&board), [daemon_code(0, 0)[0], 215.0]);
        shot.outline(cell(0, column), [58.0, 58.0], 220);
        point_at(&mut shot, cell(0, column));
        shot.outline(slot, [32.0, 32.0], 230);
        shot.write(slot, &board.grid()[0][column].to_string(), 17.5);
        assert_eq!(read(&shot), Ok(board.to_string()), "column {column}");
    }
}

#[test]
fn codes_in_another_window_are_left_out_with_a_warning() {
    let board = dealt(3);
    let mut shot = Shot::of(&board);
    for (row, text) in ["55 1C BD E9", "BD 7A 55 1C", "E9 55 1C BD"].into_iter().enumerate() {
        shot.write([1040.0, 660.0 + 27.0 * row as f32], text, 16.0);
    }
    let sighting = picture(&shot).read().unwrap();
    assert_eq!((board_in(&sighting), sighting.gaps), (board.to_string(), vec![Gap::OtherCodes]));
}

#[test]
fn a_path_drawn_over_whole_rows_and_columns_hides_nothing() {
    let board = dealt(3);
    let mut shot = Shot::of(&board);
    for (from, to) in [(cell(0, 5), cell(5, 5)), (cell(5, 0), cell(5, 5)), (cell(2, 0), cell(5, 0))]
    {
        let [centre, size] =
            [[0, 1].map(|k| (from[k] + to[k]) / 2.0), [0, 1].map(|k| to[k] - from[k] + 3.0)];
        shot.paint(centre, size, 170);
    }
    assert_eq!(read(&shot), Ok(board.to_string()));
    assert_eq!(read(&at_720p(&shot)), Ok(board.to_string()));
}

#[test]
fn the_end_of_the_buffers_frame_is_no_slot() {
    let board = dealt(1);
    for margin in [8.0, 14.0, 20.0, 28.0] {
        let (mut shot, width) = (Shot::of(&board), 44.0 * board.buffer() as f32);
        shot.paint([1100.0, 215.0], [500.0, 90.0], 18);
        shot.outline([938.0 + width / 2.0, 215.0], [width + margin, 40.0], 220);
        (0..board.buffer())
            .for_each(|slot| shot.outline([daemon_code(0, slot)[0], 215.0], [32.0, 32.0], 90));
        assert_eq!(picture(&shot).read().unwrap().buffer, Some(board.buffer()), "{margin}");
    }
}

/// What the watcher tells of so many frames of one screen, at 720p.
fn told(watcher: &mut Watcher, shot: &Shot, frames: usize) -> Vec<String> {
    let frame = picture(&at_720p(shot));
    let changes = (0..frames).filter_map(|_| match watcher.see(&frame) {
        Change::Nothing => None,
        Change::Board(seen) => Some(board_in(&seen)),
        other => Some(format!("{other:?}")),
    });
    changes.collect()
}

#[test]
fn a_watched_board_is_agreed_on_held_through_its_picks_and_cleared() {
    let mut watcher = Watcher::default();
    let mut see = |shot: &Shot, frames| told(&mut watcher, shot, frames);
    let (first, nothing) = (dealt(3), Shot::blank(1920, 1080));
    let second = Recipe::tier(Tier::new(3).unwrap()).generate(4).unwrap().board().clone();
    assert!(see(&nothing, 2).is_empty());

    // Its last daemon appears late.
    let early =
        Board::new(first.grid().to_vec(), first.daemons()[..2].to_vec(), first.buffer()).unwrap();
    assert_eq!(see(&Shot::of(&early), 3), ["Reading".to_owned(), early.to_string()]);
    let mut shot = Shot::of(&first);
    assert_eq!(see(&shot, 3), [first.to_string()]);
    assert!(see(&nothing, 2).is_empty());
    for pick in first.solve(picklock::breach::Goal::Most).path() {
        shot.paint(cell(pick.row(), pick.column()), [50.0, 50.0], 18);
        shot.paint([1250.0, 360.0], [640.0, 64.0], 160);
        assert!(see(&shot, 2).is_empty());
    }
    assert_eq!(see(&Shot::of(&second), 3), ["Reading".to_owned(), second.to_string()]);
    assert_eq!(see(&nothing, 5), ["Gone"]);
}

/// The screen after each pick of the best path.
fn under_way(board: &Board) -> Vec<Shot> {
    let mut shot = Shot::of(board);
    let solution = board.solve(picklock::breach::Goal::Most);
    let picks = solution.path().iter().enumerate().map(|(slot, pick)| {
        shot.pick(board, slot, [pick.row(), pick.column()]);
        shot.clone()
    });
    picks.collect()
}

#[test]
fn a_board_that_has_begun_is_never_taken_for_a_fresh_one() {
    for tier in [1, 3, 5] {
        for (pick, shot) in under_way(&dealt(tier)).iter().enumerate() {
            let read = read(shot);
            // Many holes can break the matrix up.
            let is_lost = pick >= 8 && read == Err(Error::NoBoard);
            assert!(read == Err(Error::Begun) || is_lost, "tier {tier}, pick {pick}: {read:?}");
        }
    }
    let board = dealt(3);
    let mut first = Shot::of(&board);
    first.pick(&board, 0, [0, 2]);
    let mut pointed_at = first.clone();
    point_at(&mut pointed_at, cell(0, 2));
    for (name, shot) in [
        ("720p", at_720p(&first)),
        ("without its buffer", first.warped(1920, 800, |x, y| [x, y + 270.0])),
        ("with the pointer on the picked cell", pointed_at),
    ] {
        assert_eq!(read(&shot), Err(Error::Begun), "{name}");
    }
}

#[test]
fn a_hidden_cell_of_the_top_row_is_no_pick_while_the_buffer_is_empty() {
    for level in [18, 200] {
        let mut shot = Shot::of(&dealt(3));
        shot.paint(cell(0, 2), [40.0, 40.0], level);
        let warnings = picture(&shot).read().unwrap().warnings();
        assert_eq!(Vec::from_iter(warnings.iter().map(|it| it.place)), [Some([0, 2])]);
    }
}

#[test]
fn a_watched_board_has_begun_only_if_it_was_never_seen_fresh() {
    let board = dealt(3);
    let changes = |shots: &[&Shot]| {
        let mut watcher = Watcher::default();
        let changes = shots.iter().flat_map(|shot| told(&mut watcher, shot, 3));
        Vec::from_iter(changes.filter(|change| change != "Reading"))
    };
    let (fresh, begun, nothing) = (Shot::of(&board), under_way(&board), Shot::blank(1920, 1080));
    assert_eq!(changes(&[&fresh, &begun[0], &begun[2]]), [board.to_string()]);
    assert_eq!(changes(&[&begun[0], &begun[2], &nothing]), ["Begun", "Gone"]);
}

#[test]
fn what_is_out_of_the_picture_is_not_made_up() {
    let shot = Shot::of(&dealt(3));
    let cropped = |width, top: f32| picture(&shot.warped(width, 800, |x, y| [x, y + top])).read();
    assert_eq!(cropped(1920, 270.0).unwrap().buffer, None);
    assert_eq!(cropped(1170, 0.0).unwrap().buffer, None);
    assert_eq!(cropped(900, 0.0).unwrap().daemons.len(), 0);
    assert_eq!(cropped(1920, 410.0), Err(Error::CutOff { rows: 5, columns: 6 }));
}

#[test]
fn other_lattices_are_no_board() {
    for words in [["12", "24", "42", "91", "47"], ["XH", "X9", "HA", "AX", "CX"]] {
        let mut shot = Shot::of(&dealt(2));
        for at in 0..25 {
            shot.paint(cell(at / 5, at % 5), [60.0, 60.0], 18);
            shot.write(cell(at / 5, at % 5), words[at * 7 % 11 % 5], 21.0);
        }
        assert_eq!(read(&shot), Err(Error::NoBoard));
    }
}

#[test]
fn corners_in_any_order_find_a_board_at_a_steep_angle() {
    let board = dealt(2);
    let turn = |[x, y]: [f32; 2], sine: f32| {
        let (x, y, cosine) = (x - 800.0, y - 700.0, (1.0 - sine * sine).sqrt());
        [800.0 + x * cosine - y * sine, 700.0 + x * sine + y * cosine]
    };
    let shot = Shot::of(&board).warped(1700, 1500, |x, y| turn([x, y / 0.6], -0.7));
    let tap = |corner| turn(corner, 0.7);
    let taps = [[590.0, 660.0], [275.0, 345.0], [260.0, 670.0], [580.0, 360.0]].map(tap);
    let sighting = picture(&shot).read_within(taps.map(|[x, y]| [x, y * 0.6]));
    assert_eq!(sighting.map(|sighting| board_in(&sighting)), Ok(board.to_string()));
}

#[test]
fn sizes_are_checked() {
    assert_eq!(check_size(8_160, 6_144).and(check_size(13_000, 5_000)), Ok(()));
    assert_eq!(check_size(13_001, 5_000), Err(Error::TooLarge { width: 13_001, height: 5_000 }));
    assert_eq!(Picture::new(2, 2, &[0; 15]).err(), Some(Error::Pixels));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn noise_is_no_board_whatever_the_corners(
        (width, height) in (1..120_u32, 1..120_u32),
        grain in prop::collection::vec(any::<u8>(), 1..300),
        corners in any::<[[f32; 2]; 4]>(),
    ) {
        let levels = grain.into_iter().cycle().take((width * height) as usize).collect();
        let picture = picture(&Shot { width, height, levels });
        prop_assert_eq!(picture.read(), Err(Error::NoBoard));
        prop_assert_eq!(picture.read_within(corners), Err(Error::NoBoard));
    }
}
