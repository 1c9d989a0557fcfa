use picklock::lock::{Alphabet, Code, Difficulty, Recipe, Symbol, Technique};
use picklock::play::lock::{Ending, Frame, Game, Mark, Move, Standing, Unplayable, Visit};
use picklock::support::Terms;
use proptest::prelude::*;

use crate::support::*;

fn classic() -> Game {
    Game::new(puzzle(CLASSIC), false).unwrap()
}

fn after(mut game: Game, moves: impl IntoIterator<Item = Move>) -> Game {
    moves.into_iter().for_each(|played| game.play(played).unwrap());
    game
}

fn hinted(game: Game, stages: usize) -> Game {
    (0..stages).fold(game, |game, _| {
        let hint = game.hint_move();
        after(game, hint)
    })
}

fn percent(game: &Game) -> u32 {
    100 * game.points().left() / game.points().whole()
}

/// Those of the last hint.
fn frames(game: &Game) -> Vec<Frame> {
    game.hint_frames(game.hints().last().unwrap())
}

fn texts(game: &Game) -> Vec<String> {
    frames(game).into_iter().map(|frame| frame.text.to_string()).collect()
}

fn digit(index: u8) -> Symbol {
    Alphabet::digits().symbol(char::from(b'0' + index)).unwrap()
}

#[test]
fn only_a_puzzle_with_one_solution_can_be_played() {
    assert_eq!(Game::new(puzzle("682 - one bull"), false), Err(Unplayable::SeveralCodes));
}

#[test]
fn each_different_wrong_code_halves_the_points_down_to_a_tenth() {
    let tries =
        |codes: &[u8]| after(classic(), codes.iter().map(|&last| Move::Try(vec![0, 4, last])));
    assert_eq!((percent(&tries(&[2])), tries(&[2]).points().stars()), (100, 3));
    assert_eq!((percent(&tries(&[1, 1, 2])), tries(&[1, 1, 2]).points().stars()), (50, 2));
    assert_eq!((percent(&tries(&[1, 3, 4, 5, 6])), tries(&[1, 3]).points().stars()), (10, 1));
    assert_eq!(tries(&[1, 2]).ending().unwrap().0, Ending::Opened);
    assert_eq!(tries(&[2]).play(Move::Reveal), None);
}

#[test]
fn showing_the_solution_gives_nothing_and_a_tutorial_costs_nothing() {
    assert_eq!(percent(&after(classic(), [Move::Reveal])), 0);
    let tutorial = after(Game::new(puzzle(CLASSIC), true).unwrap(), [Move::Try(vec![1, 1, 1])]);
    assert_eq!(tutorial.hint_cost(), Some(0));
    assert_eq!(percent(&hinted(tutorial, 3)), 100);
}

#[test]
fn a_hint_comes_in_three_stages_and_the_last_writes_the_notes() {
    let stages = [1, 2, 3].map(|stages| hinted(classic(), stages));
    assert_eq!(stages.each_ref().map(percent), [95, 85, 70]);
    assert_eq!(stages[0].hint_cost(), Some(stages[0].points().whole() / 10));
    assert_eq!(texts(&stages[1]), ["Look at clue 4 (738).", "3, 7 and 8 are out."]);
    assert_eq!(
        stages.each_ref().map(|game| game.mark(None, digit(8))),
        [Mark::Blank, Mark::Blank, Mark::Out]
    );
}

#[test]
fn the_first_stage_names_the_technique_and_lights_the_clues() {
    let [look] = &frames(&hinted(classic(), 1))[..] else { panic!("one stage is one frame") };
    assert_eq!((look.technique, &look.clues[..]), (Some(Technique::CrossOff), &[3][..]));
    assert_eq!((&look.found[..], &look.notes), (&[][..], &None));
}

#[test]
fn a_hint_that_was_paid_for_can_be_read_and_noted_again_for_free() {
    let paid = hinted(classic(), 3);
    let undone = after(paid.clone(), [Move::Tick(0), Move::Undo, Move::Undo, Move::Tick(3)]);
    assert_eq!((frames(&undone), undone.hint_cost()), (frames(&paid), Some(0)));
    let again = hinted(undone, 1);
    assert_eq!((again.notes(), percent(&again), again.hint_count()), (paid.notes(), 70, 1));
    let later = hinted(again, 3);
    assert_eq!(later.hint_frames(&later.hints()[0]), frames(&paid));
}

#[test]
fn a_what_if_pencils_marks_until_they_are_kept_or_discarded() {
    let firm = after(classic(), [Move::Mark(None, 7)]);
    let supposing = after(firm.clone(), [Move::WhatIf, Move::Mark(None, 6)]);
    let pencil = |game: &Game| [6, 7].map(|symbol| game.notes()[0][symbol].is_pencil);
    assert_eq!((pencil(&supposing), percent(&supposing)), ([true, false], 100));
    assert_eq!(supposing.clone().play(supposing.hint_move().unwrap()), None);

    let [kept, discarded] = [Move::Keep, Move::Discard].map(|end| after(supposing.clone(), [end]));
    assert_eq!((pencil(&kept), kept.mark(None, digit(6))), ([false; 2], Mark::Out));
    assert_eq!((discarded.notes(), discarded.is_supposing()), (firm.notes(), false));
    assert_eq!(after(discarded, [Move::Undo]).notes(), supposing.notes());
}

#[test]
fn a_what_if_judges_each_clue_by_itself() {
    use Standing::{Broken, Met, Open};
    let standings = |marks: &[(Option<u8>, u8)]| {
        let marks = marks.iter().map(|&(wheel, symbol)| Move::Mark(wheel, symbol));
        after(after(classic(), [Move::WhatIf]), marks).standings()
    };
    // No code with 6 first fits all the clues, but only 614 says so by itself.
    assert_eq!(standings(&[(Some(0), 6); 2]).unwrap(), [Open, Broken, Open, Open, Open]);
    assert_eq!(standings(&[(None, 7), (None, 3), (None, 8)]).unwrap()[3], Met);
    let four_digits = [1, 1, 2, 2, 3, 3, 4, 4].map(|symbol| (None, symbol));
    assert_eq!((standings(&four_digits), classic().standings()), (None, None));
}

#[test]
fn the_wheels_turn_to_what_the_firm_notes_spell() {
    let marks = [0, 0, 1, 1, 2, 2].map(|wheel| Move::Mark(Some(wheel), wheel + 1));
    let supposing = after(after(classic(), [Move::WhatIf]), marks);
    assert_eq!((supposing.spelled(), supposing.dial()), (None, &[0, 0, 0][..]));
    assert_eq!(after(supposing, [Move::Keep]).dial(), [1, 2, 3]);
}

#[test]
fn i_knew_that_moves_on_at_no_cost() {
    let game = hinted(classic(), 1);
    let skipped = after(game.clone(), game.skip_move());
    assert_eq!((percent(&skipped), skipped.mark(None, digit(8))), (95, Mark::Out));
    assert_eq!(texts(&skipped), ["Look at clues 1, 2 and 3 together."]);
}

#[test]
fn skipping_never_settles_a_wheel_for_free() {
    let mut game = hinted(classic(), 2);
    while let Some(skip) = game.skip_move() {
        game = after(game, [skip]);
    }
    let is_noted = |(wheel, symbol)| game.mark(Some(wheel), digit(symbol)) == Mark::In;
    assert!(![(0, 0), (1, 4), (2, 2)].into_iter().any(is_noted));
    assert_eq!((percent(&game), texts(&game).len()), (85, 1));
}

#[test]
fn hints_lead_to_the_code_and_each_names_all_the_clues_that_it_rests_on() {
    let recipe = Recipe::new(lock(3, DIGITS)).difficulty(Difficulty::Hard);
    for seed in 0..10 {
        let made = recipe.generate(seed).unwrap();
        let mut game = Game::new(made.puzzle().clone(), false).unwrap();
        let everything = fitting(&with_clues(made.puzzle(), []));
        let noted = |game: &Game| {
            let allows = |code: &&Code| {
                let is_struck = |(wheel, &symbol)| game.mark(Some(wheel), symbol) == Mark::Out;
                let is_missing =
                    |it| game.mark(None, digit(it)) == Mark::In && !code.contains(&digit(it));
                !code.iter().enumerate().any(is_struck) && !(0..10).any(is_missing)
            };
            everything.iter().filter(allows).copied().collect::<Vec<_>>()
        };
        while game.hint_cost().is_some() {
            let before = noted(&game);
            game = hinted(game, 3);
            let cited = frames(&game).remove(0).clues;
            let (cited, after) = (with_clues(made.puzzle(), cited), noted(&game));
            let fits = |code: &&Code| cited.broken_by(code).unwrap().is_empty();
            assert!(before.iter().filter(fits).all(|code| after.contains(code)));
        }
        assert_eq!((noted(&game), game.dialled()), (vec![made.answer()], made.answer()));
    }
}

#[test]
fn hints_start_from_the_players_notes_and_close_when_those_catch_up() {
    let noted = after(hinted(classic(), 1), [3, 7, 8].map(|symbol| Move::Mark(None, symbol)));
    assert_eq!(noted.open_hint(), None);
    assert_eq!(texts(&hinted(noted, 1)), ["Look at clues 1, 2 and 3 together."]);
}

#[test]
fn a_wrong_note_is_pointed_out_first_and_then_rubbed_out() {
    let game = hinted(after(classic(), [Move::Mark(None, 7), Move::Mark(None, 7)]), 3);
    assert_eq!(texts(&game)[1], "You noted that 7 is in. That is not so.");
    assert!(texts(&game)[2].starts_with("If 7 is in, no code can fit clue"));
    assert_eq!(game.mark(None, digit(7)), Mark::Blank);
}

#[test]
fn marks_cycle_imply_each_other_and_undo() {
    let marks = |game: &Game| [None, Some(0), Some(1)].map(|wheel| game.mark(wheel, digit(5)));
    let out = after(classic(), [Move::Mark(None, 5)]);
    assert_eq!(marks(&out), [Mark::Out; 3]);
    let placed = after(out, [Move::Mark(Some(0), 5)]);
    assert_eq!(marks(&placed), [Mark::In, Mark::In, Mark::Blank]);
    assert_eq!(placed.mark(Some(0), digit(6)), Mark::Out);
    assert_eq!(marks(&after(placed.clone(), [Move::Mark(None, 5)])), [Mark::Blank; 3]);
    assert_eq!(marks(&after(placed, [Move::Tick(2), Move::Undo, Move::Undo])), [Mark::Out; 3]);
}

#[test]
fn with_hints_off_there_is_no_hint_and_no_solution_even_after_a_reload() {
    let mut game = classic();
    game.revisit(Visit { terms: Terms { no_hints: true, ..Terms::default() }, ..Visit::default() });
    let mut game = Game::load(&game.save()).unwrap();
    assert_eq!((game.hint_cost(), game.play(Move::Reveal)), (None, None));
    assert_eq!(game.play(classic().hint_move().unwrap()), None);
}

fn moves() -> impl Strategy<Value = Option<Move>> {
    proptest::option::of(prop_oneof![
        4 => (proptest::option::of(0..4_u8), 0..11_u8).prop_map(|(wheel, symbol)| Move::Mark(wheel, symbol)),
        1 => (0..200_u8).prop_map(Move::Tick),
        1 => proptest::collection::vec(0..11_u8, 2..5).prop_map(Move::Try),
        2 => proptest::sample::select(vec![Move::Undo, Move::WhatIf, Move::Keep, Move::Discard]),
    ])
}

proptest! {
    #![proptest_config(seeded(60))]

    /// `None` among the moves stands for a hint.
    #[test]
    fn any_game_survives_a_save_and_hints_alone_can_finish_it(seed: u32, moves in proptest::collection::vec(moves(), 0..25)) {
        let made = Recipe::new(lock(3, DIGITS)).difficulty(Difficulty::Medium).generate(seed).unwrap();
        let mut game = Game::new(made.puzzle().clone(), false).unwrap();
        for played in moves {
            let before = game.clone();
            if played.or_else(|| game.hint_move()).and_then(|played| game.play(played)).is_none() {
                prop_assert_eq!(&game, &before);
            }
        }
        game.turn_to(&[1, 2, 3]).unwrap();
        prop_assert_eq!(Game::load(&game.save()), Ok(game.clone()));
        prop_assume!(game.ending().is_none());

        game.play(Move::Keep);
        let game = hinted(game, 300);
        prop_assert_eq!((game.hint_cost(), game.hint_move()), (None, None));
        prop_assert_eq!(game.spelled(), Some(made.answer()));
    }
}
