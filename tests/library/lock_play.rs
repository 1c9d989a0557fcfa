use std::cmp::Ordering;
use std::collections::BTreeSet;

use picklock::lock::{Alphabet, Code, Difficulty, Recipe, Symbol, Technique};
use picklock::play::lock::{
    Beat, Ending, Frame, Game, Mark, Move, Note, Standing, StoredFact, Unplayable, Visit,
};
use picklock::progress::PuzzleResult;
use picklock::support::Terms;
use picklock::words::result_summary;
use proptest::prelude::*;

use crate::support::*;

fn classic() -> Game {
    Game::new(puzzle(CLASSIC), false).unwrap()
}

fn after(mut game: Game, moves: impl IntoIterator<Item = Move>) -> Game {
    moves.into_iter().for_each(|played| game.play(played).unwrap());
    game
}

/// Goes on with hints by so many moves: a question, its reasoning, its conclusion, and again.
fn hinted(game: Game, moves: usize) -> Game {
    (0..moves).fold(game, |game, _| {
        let hint = hint_move(&game);
        after(game, hint)
    })
}

fn percent(game: &Game) -> u32 {
    100 * game.points().left() / game.points().whole()
}

/// Those of the last hint.
fn frames(game: &Game) -> Vec<Frame> {
    game.tell_hint(game.hints().last().unwrap()).frames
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
    let shown = after(classic(), [Move::Reveal]);
    assert_eq!((percent(&shown), shown.hint_cost()), (0, None));
    let tutorial = after(Game::new(puzzle(CLASSIC), true).unwrap(), [Move::Try(vec![1, 1, 1])]);
    assert_eq!(tutorial.hint_cost(), Some(0));
    assert_eq!(hinted(tutorial, 3).points().stars(), 3);
}

#[test]
fn a_question_costs_only_a_star_and_its_reasoning_a_tenth() {
    let reached = [0, 1, 2, 3].map(|moves| hinted(classic(), moves));
    assert_eq!(reached.each_ref().map(percent), [100, 100, 90, 90]);
    assert_eq!(reached.each_ref().map(|game| game.points().stars()), [3, 2, 2, 2]);
    assert_eq!(reached[1].hint_cost(), Some(reached[1].points().whole() / 10));
    let question = "Clue 4 (738) has nothing right. What can you note from that alone?";
    assert_eq!(texts(&reached[1]), [question]);
    assert_eq!(texts(&reached[2]), [question, "738 has nothing right, so 3, 7 and 8 are out."]);
    assert_eq!(
        reached.each_ref().map(|game| game.mark(None, digit(8))),
        [Mark::Blank, Mark::Blank, Mark::Blank, Mark::Out]
    );
    assert_eq!(reached[1].clone().play(Move::Conclude(0)), None);
    assert_eq!(reached[2].clone().play(Move::Explain(0)), None);
}

#[test]
fn a_question_shows_in_the_result_and_loses_to_a_friend_who_had_none() {
    let opened = |game| PuzzleResult::of_lock(&after(game, [Move::Try(vec![0, 4, 2])])).unwrap();
    let [asked, unaided] = [hinted(classic(), 1), classic()].map(opened);
    assert!(result_summary(asked).to_string().ends_with("no wrong tries · 1 hint"));
    assert_eq!((asked.points, asked.against(unaided)), (unaided.points, Ok(Ordering::Less)));
}

#[test]
fn a_question_names_the_technique_and_lights_the_clues() {
    let [asked] = &frames(&hinted(classic(), 1))[..] else { panic!("a question is one frame") };
    assert_eq!((asked.technique, &asked.clues[..]), (Some(Technique::CrossOff), &[3][..]));
    assert_eq!((&asked.found[..], &asked.notes), (&[][..], &None));
}

#[test]
fn the_same_question_twice_is_one_hint() {
    let asked_again = hinted(after(hinted(classic(), 1), [Move::Mark(None, 9)]), 1);
    assert_eq!((asked_again.hint_count(), asked_again.open_hint()), (1, Some(0)));
    assert_eq!(asked_again.story(), [Beat::Hint, Beat::Notes]);
}

#[test]
fn reasoning_that_was_paid_for_can_be_read_and_noted_again_for_free() {
    let paid = hinted(classic(), 3);
    let undone = after(paid.clone(), [Move::Tick(0), Move::Undo, Move::Undo, Move::Tick(3)]);
    assert_eq!((frames(&undone), undone.open_hint()), (frames(&paid), Some(0)));
    let again = hinted(undone, 1);
    assert_eq!((again.notes(), percent(&again), again.hint_count()), (paid.notes(), 90, 1));
    let later = hinted(again, 3);
    assert_eq!(later.tell_hint(&later.hints()[0]).frames, frames(&paid));
}

#[test]
fn a_supposition_is_offered_for_a_what_if_and_its_reasoning_ends_that() {
    let clues = "265 - 1 bull, 0 cows\n532 - 1 bull, 0 cows\n651 - 1 bull, 0 cows\n\
                 789 - 0 bulls, 0 cows\n0 is not in the code";
    let mut game = hinted(Game::new(puzzle(clues), false).unwrap(), 1);
    let supposed = |game: &Game| game.tell_hint(game.hints().last().unwrap()).supposed;
    while supposed(&game).is_empty() {
        game = hinted(game, 3);
    }
    let supposing = after(game.clone(), [Move::WhatIf, Move::Write(supposed(&game))]);
    assert!(supposing.notes().concat().iter().any(|note| note.is_pencil));
    assert_eq!(supposing.open_hint(), game.open_hint());
    let concluded = hinted(supposing, 2);
    assert_eq!((concluded.is_supposing(), concluded.notes()), (false, hinted(game, 2).notes()));
}

#[test]
fn a_ladder_from_a_save_keeps_its_notes_and_costs_no_more() {
    let Some(Move::Ask(first)) = classic().next_question() else { panic!() };
    let Some(Move::Ask(second)) = hinted(classic(), 3).next_question() else { panic!() };
    let start = || after(classic(), [Move::StartLadder(first.clone())]);
    let climbed = |rungs| after(start(), vec![Move::ClimbLadder; rungs]);
    // These were 95, 85 and 70.
    assert_eq!([0, 1, 2].map(|rungs| percent(&climbed(rungs))), [100, 90, 90]);
    assert_eq!(climbed(1).notes(), classic().notes());
    assert_eq!(climbed(2).notes(), hinted(classic(), 3).notes());

    let skipped = after(climbed(1), [Move::SkipTo(second)]);
    assert_eq!((percent(&skipped), skipped.hint_count()), (90, 1));
    assert_eq!((skipped.notes(), skipped.open_hint()), (climbed(2).notes(), Some(1)));
    assert_eq!(Game::load(&skipped.save()), Ok(skipped));
}

#[test]
fn a_what_if_pencils_marks_until_they_are_kept_or_discarded() {
    let firm = after(classic(), [Move::Mark(None, 7)]);
    let supposing = after(firm.clone(), [Move::WhatIf, Move::Mark(None, 6)]);
    let pencil = |game: &Game| [6, 7].map(|symbol| game.notes()[0][symbol].is_pencil);
    assert_eq!((pencil(&supposing), percent(&supposing)), ([true, false], 100));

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
fn hints_lead_to_the_code_and_each_rests_only_on_the_clues_that_it_cites() {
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
            let cited: BTreeSet<_> = frames(&game).drain(1..).flat_map(|it| it.clues).collect();
            let (cited, after) = (with_clues(made.puzzle(), cited), noted(&game));
            let fits = |code: &&Code| cited.broken_by(code).unwrap().is_empty();
            assert!(before.iter().filter(fits).all(|code| after.contains(code)));
        }
        assert_eq!((noted(&game), game.dialled()), (vec![made.answer()], made.answer()));
    }
}

#[test]
fn any_part_of_the_conclusion_answers_a_question() {
    let noted = after(hinted(classic(), 1), [Move::Mark(None, 3)]);
    assert_eq!((noted.is_answered(&noted.hints()[0]), noted.open_hint()), (true, None));
    let next = hinted(after(noted, [7, 8].map(|symbol| Move::Mark(None, symbol))), 1);
    assert_eq!((next.hint_count(), percent(&next)), (2, 100));
}

#[test]
fn a_wrong_note_is_doubted_first_and_then_rubbed_out() {
    let game = hinted(after(classic(), [Move::Mark(None, 7), Move::Mark(None, 7)]), 3);
    assert!(texts(&game)[0].starts_with("Are you sure of your notes about 7? Check them against"));
    assert!(texts(&game)[1].starts_with("You noted that 7 is in. Then no code can fit clue"));
    assert_eq!(game.mark(None, digit(7)), Mark::Blank);
}

/// The digits that are crossed off, overall and then on each wheel.
fn crossed(game: &Game) -> Vec<String> {
    let row = |notes: Vec<Note>| {
        let out = DIGITS.chars().zip(notes).filter(|(_, note)| note.mark == Mark::Out);
        out.map(|(digit, _)| digit).collect()
    };
    game.notes().into_iter().map(row).collect()
}

fn crossed_off(game: Game) -> Game {
    let crossing = game.crossing_off();
    after(game, crossing)
}

#[test]
fn one_move_crosses_off_what_each_clue_says_at_a_glance_and_leaves_the_rest() {
    let game = crossed_off(classic());
    // That 6 is out takes two clues.
    assert_eq!(crossed(&game), ["378", "23678", "01378", "034678"]);
    assert_eq!((game.crossing_off(), game.points().stars()), (None, 3));
    assert_eq!(after(game.clone(), [Move::Undo]).notes(), classic().notes());

    let two_is_third = StoredFact { is_there: true, wheel: Some(2), symbol: 2 };
    assert_eq!(crossed(&crossed_off(after(game, [Move::Toggle(two_is_third)])))[0], "3678");
}

#[test]
fn crossing_off_leaves_the_players_marks_and_goes_in_pencil_in_a_what_if() {
    let seven_is_in = [Move::WhatIf, Move::Mark(None, 7), Move::Mark(None, 7)];
    let game = crossed_off(after(classic(), seven_is_in));
    assert_eq!(game.mark(None, digit(7)), Mark::In);
    assert_eq!(after(game, [Move::Discard]).notes(), classic().notes());
}

#[test]
fn a_place_is_marked_and_rubbed_out_directly() {
    let place = |is_there| Move::Toggle(StoredFact { is_there, wheel: Some(1), symbol: 4 });
    let marked = |moves: &[bool]| {
        after(classic(), moves.iter().map(|&it| place(it))).mark(Some(1), digit(4))
    };
    assert_eq!([marked(&[true]), marked(&[true, false])], [Mark::In, Mark::Out]);
    assert_eq!([marked(&[true, true]), marked(&[false, false])], [Mark::Blank; 2]);
}

#[test]
fn redo_makes_again_what_undo_took_back_until_another_mark_is_made() {
    let marked = after(classic(), [Move::Mark(None, 1), Move::Mark(None, 2)]);
    let undone = after(marked.clone(), [Move::Undo, Move::Undo]);
    let redone = after(undone.clone(), [Move::Redo, Move::Redo]);
    assert_eq!((redone.notes(), redone.can_redo()), (marked.notes(), false));
    assert_eq!(after(undone, [Move::Tick(0)]).play(Move::Redo), None);
}

#[test]
fn a_lock_with_a_sum_has_a_line_to_jot_on_which_is_saved() {
    let jot = |text: &str| Move::Jot(text.to_owned());
    assert_eq!((classic().jotting(), classic().play(jot("1+5"))), (None, None));
    let sums = Game::new(puzzle(&format!("{CLASSIC}\nThe digits add up to 6")), false).unwrap();
    let mut game = after(sums, [jot("3"), jot("3×8, 4×6"), Move::Tick(0), Move::Undo]);
    assert_eq!((game.moves().len(), game.is_under_way()), (3, true));
    assert_eq!(game.play(jot(&"9".repeat(Game::MAX_JOTTED + 1))), None);
    assert_eq!(Game::load(&game.save()).unwrap().jotting(), Some("3×8, 4×6"));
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
    assert_eq!(game.play(classic().next_question().unwrap()), None);
}

fn moves() -> impl Strategy<Value = Option<Move>> {
    proptest::option::of(prop_oneof![
        4 => (proptest::option::of(0..4_u8), 0..11_u8).prop_map(|(wheel, symbol)| Move::Mark(wheel, symbol)),
        1 => (0..200_u8).prop_map(Move::Tick),
        1 => proptest::collection::vec(0..11_u8, 2..5).prop_map(Move::Try),
        2 => proptest::sample::select(vec![Move::Undo, Move::Redo, Move::WhatIf, Move::Keep, Move::Discard]),
    ])
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn crossing_off_from_true_notes_is_true(seed: u32, hints in 0..9_usize) {
        let recipe = Recipe::new(lock(3, DIGITS)).difficulty(Difficulty::Medium);
        let made = recipe.generate(seed).unwrap();
        let game = crossed_off(hinted(Game::new(made.puzzle().clone(), false).unwrap(), hints));
        for (wheel, &symbol) in made.answer().iter().enumerate() {
            prop_assert_ne!(game.mark(Some(wheel), symbol), Mark::Out);
        }
        prop_assert_eq!(game.crossing_off(), None);
    }

    /// `None` among the moves stands for a hint.
    #[test]
    fn any_game_survives_a_save_and_hints_alone_can_finish_it(seed: u32, moves in proptest::collection::vec(moves(), 0..25)) {
        let made = Recipe::new(lock(3, DIGITS)).difficulty(Difficulty::Medium).generate(seed).unwrap();
        let mut game = Game::new(made.puzzle().clone(), false).unwrap();
        for played in moves {
            let before = game.clone();
            if played.or_else(|| hint_move(&game)).and_then(|played| game.play(played)).is_none() {
                prop_assert_eq!(&game, &before);
            }
        }
        game.turn_to(&[1, 2, 3]).unwrap();
        prop_assert_eq!(Game::load(&game.save()), Ok(game.clone()));
        prop_assume!(game.ending().is_none());

        game.play(Move::Keep);
        let game = hinted(game, 300);
        prop_assert_eq!((game.hint_cost(), hint_move(&game)), (None, None));
        prop_assert_eq!(game.spelled(), Some(made.answer()));
    }
}

#[test]
fn a_question_on_a_hard_lock_points_at_one_thing() {
    let clues = "7621 - 0 bulls, 2 cows\n1936 - 0 bulls, 1 cow\n2487 - 2 bulls, 0 cows\n\
                 7841 - 0 bulls, 2 cows\n3908 - 0 bulls, 1 cow\n9375 - 0 bulls, 2 cows";
    let asked = hinted(crossed_off(Game::new(puzzle(clues), false).unwrap()), 1);
    assert_eq!(
        texts(&asked),
        ["Could 1 be in? Start by comparing clues 2 and 6, and see what becomes of clue 1."]
    );
    assert_eq!(texts(&hinted(asked, 1)).last().unwrap(), "So 1 is out.");
}
