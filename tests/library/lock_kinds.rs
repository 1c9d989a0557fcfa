//! The locks that people own: their codes as they are typed, and clues that suit them.

use picklock::lock::internal::{ARROWS, LockKind};
use picklock::lock::{Clue, Difficulty, Edition, Kind, Puzzle, Recipe, Technique};
use picklock::plan::Padlock;
use picklock::read::typed::kind_of_code;
use picklock::support::Language;

use crate::support::*;

const SIX_COLOURS: &str = "🔴🟠🟡🟢🔵🟣";

/// The code and the alphabet that a padlock comes to.
fn read(kind: Option<LockKind>, code: &str) -> Result<[String; 2], String> {
    let padlock = Padlock { kind, code: code.into(), ..Padlock::default() };
    let padlock = padlock.prepare(Language::English).map_err(|error| error.to_string())?;
    Ok([padlock.lock.spell(&padlock.code.unwrap()), padlock.lock.alphabet().to_string()])
}

#[test]
fn arrows_and_colours_are_taken_as_people_type_them() {
    for typed in [
        "↑↑↓←→",
        "up up down left right",
        "Up, Up, Down, Left, Right",
        "upupdownleftright",
        "UUDLR",
        "u-u-d-l-r",
        "^^v<>",
        "⬆️⬆️⬇️⬅️➡️",
        "oben oben unten links rechts",
        "上上下左右",
    ] {
        assert_eq!(
            read(kind_of_code(typed), typed),
            Ok(["↑↑↓←→", ARROWS].map(Into::into)),
            "{typed}"
        );
    }
    for typed in [
        "🔴🔵🟢🔴",
        "red blue green red",
        "RED/BLUE/GREEN/RED",
        "RBGR",
        "🟥🟦🟩🟥",
        "rouge bleu vert rouge",
    ] {
        let wanted = ["🔴🔵🟢🔴", SIX_COLOURS].map(Into::into);
        assert_eq!(read(kind_of_code(typed), typed), Ok(wanted), "{typed}");
    }
    assert_eq!(read(Some(LockKind::Directional), "NEWS").unwrap()[0], "↑→←↓");
    assert_eq!(read(None, "black white red").unwrap(), ["⚫⚪🔴", "🔴🟠🟡🟢🔵🟣🟤⚫⚪"]);
}

#[test]
fn a_word_stays_a_word() {
    for word in ["RED", "NEWS", "GROW", "BOY", "DULL", "SHED", "UP", "ORANGE", "Käse"] {
        assert_eq!(kind_of_code(word), Some(LockKind::Word), "{word}");
    }
    // As in every plan that names no kind of lock.
    assert_eq!(read(None, "UUDLR").unwrap()[0], "UUDLR");
    assert_eq!(read(None, "red blue").unwrap()[0], "REDBLUE");
}

#[test]
fn what_is_no_direction_or_colour_is_named() {
    for (kind, code, cause) in [
        (LockKind::Directional, "up sideways", "\"sideways\" is no direction"),
        (LockKind::Colour, "red pink", "\"pink\" is none of the colours"),
        (LockKind::Colour, "red bl", "\"bl\" is none of the colours"),
        (LockKind::Directional, "up 7", "the code does not fit the lock"),
        (LockKind::Number, "SHED", "the code does not fit the lock"),
    ] {
        let error = read(Some(kind), code).unwrap_err();
        assert!(error.starts_with(cause), "{error}");
    }
}

#[test]
fn a_walk_has_its_turns_and_its_end() {
    let lock = lock(5, ARROWS);
    let clues = vec![Clue::Turns { count: 1 }, Clue::Ends { right: -3, up: 2 }];
    let puzzle = Puzzle::new(lock.clone(), clues).unwrap();
    let codes = Vec::from_iter(puzzle.solve().codes().iter().map(|code| lock.spell(code)));
    assert_eq!(codes, ["↑↑←←←", "←←←↑↑"]);
    assert_eq!(
        puzzle.sentences(),
        [
            "A walk along the arrows changes direction exactly once.",
            "A walk along the arrows ends 2 steps ↑ and 3 steps ← from its start."
        ]
    );
    let refused = Puzzle::new(crate::support::lock(3, DIGITS), vec![Clue::Turns { count: 1 }]);
    assert!(refused.unwrap_err().to_string().contains("needs an alphabet of arrows"));
}

#[test]
fn a_directional_lock_gets_clues_about_its_moves_that_can_be_reasoned_out() {
    for (wheels, difficulty) in
        [(4, Difficulty::Easy), (5, Difficulty::Easy), (6, Difficulty::Medium)]
    {
        let recipe = Recipe::new(lock(wheels, ARROWS)).edition(Edition::new(3).unwrap());
        for seed in 0..8 {
            let made = recipe.clone().difficulty(difficulty).generate(seed).unwrap();
            let kinds = Vec::from_iter(made.puzzle().clues().iter().map(Clue::kind));
            assert!(kinds.contains(&Kind::Turns) || kinds.contains(&Kind::Ends), "{kinds:?}");
            assert_eq!(fitting(made.puzzle()), [made.answer()]);
            let steps = made.puzzle().explain().unwrap();
            assert!(steps.iter().all(|step| step.technique() != Technique::Search));
        }
    }
}

#[test]
fn edition_3_has_no_order_of_colours_and_is_edition_2_on_digits() {
    let made = |alphabet, edition, seed| {
        let recipe = Recipe::new(lock(3, alphabet)).edition(Edition::new(edition).unwrap());
        recipe.generate(seed).unwrap()
    };
    let has_order = |edition| {
        let is_order = |clue: &Clue| clue.kind() == Kind::Order;
        (0..40).any(|seed| made(SIX_COLOURS, edition, seed).puzzle().clues().iter().any(is_order))
    };
    assert_eq!([2, 3].map(has_order), [true, false]);
    assert!((0..10).all(|seed| made(DIGITS, 2, seed) == made(DIGITS, 3, seed)));
}
