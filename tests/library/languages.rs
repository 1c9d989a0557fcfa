//! Clues and sheets in every language, and reading them back.

use picklock::breach::{self, Board, Tier};
use picklock::handout::{Details, Handout, Layout, Paper, Part};
use picklock::link::Link;
use picklock::lock::internal::{kinds_for, possible_verdicts, suits};
use picklock::lock::{Clue, Direction, Lock, Majority, Property, Puzzle, Riddle};
use picklock::read::board::Draft;
use picklock::read::riddle;
use picklock::support::{Language, Terms, cause_of};
use picklock::words::assumed_symbols;
use proptest::prelude::*;
use proptest::sample::select;

use crate::handout::lines;
use crate::support::*;

const EVERY_KIND: &str = "Lock: 4 wheels of 0123456789
    1234: one bull, two cows
    The code contains no 9.
    The code uses exactly three different digits.
    From left to right, the digits never go down.
    There are more odd digits than even ones (0 is even).
    The digits add up to 12.
    The digits do not add up to a prime number (2, 3, 5, 7, 11…).
    Every digit sits next to a digit that is one higher or one lower.
    The first digit is twice the third digit.
    Formula: prime(B)
    Formula: A * C = 12
    Formula: multiple(ABCD, 9)
    Formula: if not cube(AB) or count(odd(A), even(B)) >= 1 then square(C) and D != 2";

fn details(language: Language) -> Details {
    let terms = Terms { language, title: "682: 1C 55".into(), ..Terms::default() };
    Details { terms, root: "https://example.org/".parse().ok(), ..Details::default() }
}

#[test]
fn every_kind_of_clue_reads_back_from_every_language() {
    let all = puzzle(EVERY_KIND);
    assert!(kinds_for(all.lock()).all(|kind| all.clues().iter().any(|clue| clue.kind() == kind)));
    for &language in &Language::ALL[1..] {
        let text = Handout::new(&[all.id()], details(language)).unwrap().share(0).unwrap().text;
        assert_eq!(puzzle(&text), all, "{text}");
    }
}

/// Clues that between them take every form of every sentence that is about this lock.
fn every_wording(lock: &Lock) -> Vec<Clue> {
    let wheels = lock.wheels() as u8;
    let symbols = lock.alphabet().chars().iter().cycle().take(lock.wheels());
    let guess = lock.code(&String::from_iter(symbols)).unwrap();
    let scored = |bulls, cows| Clue::Guess { guess, bulls, cows };
    let mut clues = Vec::from_iter((0..=wheels).map(|bulls| scored(bulls, None)));
    clues.extend(possible_verdicts(lock).into_iter().map(|it| scored(it.0, Some(it.1))));
    clues.extend((1..=wheels).map(|count| Clue::Distinct { count }));
    for holds in [true, false] {
        clues.push(Clue::Has { symbol: guess[0], holds });
        let directions = [Direction::Ascending, Direction::Descending];
        clues.extend(directions.map(|direction| Clue::Order { direction, holds }));
        let properties = [Property::Odd, Property::Even, Property::Prime, Property::Square];
        clues.extend(properties.map(|property| Clue::SumIs { property, holds }));
    }
    let majorities = [Majority::Odd, Majority::Even, Majority::Neither];
    clues.extend(majorities.map(|more| Clue::Parity { more }));
    clues.extend((0..=wheels).map(|count| Clue::Neighbours { count }));
    clues.extend((0..wheels).map(|count| Clue::Turns { count }));
    for right in [-5, -1, 0, 2] {
        clues.extend([-2, 0, 1, 7].map(|up| Clue::Ends { right, up }));
    }
    clues.push(Clue::Sum { total: 1_234 });
    for wheel in ('A'..).take(lock.wheels()) {
        let sorts = ["odd", "even", "prime", "square", "cube"];
        let formulas = sorts.map(|sort| format!("{sort}({wheel})").parse().unwrap());
        clues.extend(formulas.map(|formula| Clue::Formula { formula }));
    }
    clues.retain(|clue| suits(clue.kind(), lock));
    clues
}

/// If this fails after a rewording, add the new wording to the reader's `printed.txt`.
#[test]
fn every_wording_in_the_catalogues_reads_back() {
    let alphabets = [DIGITS, "7654321098", "ABCDEFGH", "🔴🟠🟡🟢🔵🟣🟤⚫", "↑→↓←★♥♦♣"];
    for lock in alphabets.iter().flat_map(|it| [lock(3, it), lock(8, it)]).chain([lock(8, "↑→↓←")])
    {
        for clues in every_wording(&lock).chunks(25) {
            let written = Puzzle::new(lock.clone(), clues.to_vec()).unwrap();
            for &language in Language::ALL {
                let text = language.puzzle(&written);
                let read = Riddle::read(&text).map(|riddle| riddle.puzzle().sentences());
                assert_eq!(read, Ok(written.sentences()), "{text}");
            }
        }
    }
}

#[test]
fn a_card_has_its_formula_in_words() {
    let all = puzzle(EVERY_KIND);
    for &language in Language::ALL {
        let cards = all.clues().iter().map(|clue| language.on_card(all.lock(), clue));
        let cards = Vec::from_iter(cards.skip(9)).join("\n");
        assert!(!cards.contains("AB") && !cards.contains("(A"), "{cards}");
        insta::assert_snapshot!(format!("formulas_in_{language}"), cards);
    }
}

#[test]
fn a_verdict_reads_back_without_our_heading_too() {
    let lock = lock(4, DIGITS);
    for &language in Language::ALL {
        for (bulls, cows) in possible_verdicts(&lock) {
            let clue = Clue::Guess { guess: lock.code("1234").unwrap(), bulls, cows: Some(cows) };
            let text = language.sentence(&lock, &clue);
            let read = Riddle::read(&text).map(|riddle| riddle.puzzle().clues().to_vec());
            assert_eq!(read, Ok(vec![clue]), "{text}");
        }
    }
}

/// The last thing that a sentence quotes.
fn example(sentence: &str) -> &str {
    sentence.rsplit(['"', '«', '»', '“', '”', '„', '‘', '’']).nth(1).unwrap()
}

#[test]
fn a_line_that_we_ask_for_is_read_in_every_language() {
    let games = [
        ("ABCD 1A2B", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "ABCDEF"),
        ("red blue green yellow 1A2B", "RBGYOP", "RBGYKW"),
        ("🔴🔵🟢🟡 1A2B", "🔴🔵🟢🟡🟠🟣", "🔴🔵🟢🟡⚫⚪"),
        ("🟥🟦🟩🟨 1A2B", "🟥🟦🟩🟨🟧🟪", "🟥🟦🟩🟨⬛⬜"),
    ];
    for &language in Language::ALL {
        for (game, assumed, named) in games {
            let advice = language.say(&assumed_symbols(&lock(4, assumed)));
            let text = format!("{}\n{game}", example(&advice));
            let read = Riddle::read(&text).map(|riddle| riddle.puzzle().lock().clone());
            assert_eq!(read, Ok(lock(4, named)), "{text}");
        }
    }
}

#[test]
fn the_example_in_an_error_mends_it_in_every_language() {
    let faulty = ["123, 1, 0\n456, 0, 1", "RGBY 1A2B", "The digits add up to 9."];
    for &language in Language::ALL {
        for text in faulty {
            let cause = match riddle::Draft::read(text) {
                Ok(draft) => draft.unread[0].cause.clone(),
                Err(error) => cause_of(&error),
            };
            let mended = format!("{}\n{text}", example(&language.say(&cause)));
            assert_eq!(Riddle::read(&mended).err(), None, "{mended}");
        }
    }
}

#[test]
fn counts_and_genders_agree() {
    let said = |language: Language, alphabet, bulls, cows| {
        let lock = lock(6, alphabet);
        let guess = lock.code(&alphabet.chars().take(1).collect::<String>().repeat(6)).unwrap();
        language.on_card(&lock, &Clue::Guess { guess, bulls, cows: Some(cows) })
    };
    for (sentence, start) in [
        (said(Language::Russian, DIGITS, 1, 0), "Ровно одна цифра верна и"),
        (said(Language::Russian, DIGITS, 2, 0), "Ровно две цифры верны и"),
        (said(Language::Russian, DIGITS, 5, 0), "Ровно пять цифр верны и"),
        (said(Language::Russian, "↑→", 0, 2), "Ровно два символа верны, но"),
        (said(Language::German, "AB", 1, 1), "Genau zwei Buchstaben sind richtig: einer am"),
        (said(Language::German, "↑→", 0, 0), "Kein Symbol ist"),
        (
            said(Language::French, "AB", 0, 2),
            "Exactement deux lettres sont correctes, mais mal placées.",
        ),
        (said(Language::Portuguese, "AB", 2, 0), "Exatamente duas letras estão corretas e"),
        (said(Language::Italian, "↑→", 1, 0), "Esattamente un simbolo è corretto e"),
    ] {
        assert!(sentence.starts_with(start), "{sentence}");
    }
}

#[test]
fn a_board_reads_back_and_a_link_keeps_its_language() {
    let board = breach::Recipe::tier(Tier::FIRST).generate(1).unwrap().board().clone();
    for &language in Language::ALL {
        let share = Handout::new(&[board.id()], details(language)).unwrap().share(0).unwrap();
        assert_eq!(Board::read(&share.text, None), Ok(board.clone()), "{}", share.text);
        assert_eq!(Link::find(&share.link.unwrap()).unwrap().terms.language, language);
    }
}

#[test]
fn a_board_reads_back_with_all_that_a_host_can_add() {
    let partly_won = board("1C 55/BD E9", "1C BD/7A 7A", 2);
    for &language in Language::ALL {
        let mut details = details(language);
        (details.terms.names, details.terms.seconds) = (vec!["55 BD".into()], Some(55));
        details.parts = vec![Part { story: "E9 E9 1C".into(), ..Part::default() }];
        let text = Handout::new(&[partly_won.id()], details).unwrap().share(0).unwrap().text;
        let draft = Draft::read(&text).unwrap();
        assert_eq!(draft.board(None), Ok(partly_won.clone()), "{text}");
        assert!(
            draft.warnings().iter().all(|it| it.place.is_some()),
            "a line is ignored in {text}"
        );
    }
}

#[test]
fn no_english_is_left_on_a_pupils_sheet_or_card() {
    let lock = puzzle(CLASSIC).id();
    let board = breach::Recipe::tier(Tier::FIRST).generate(1).unwrap().board().id();
    for language in [Language::Russian, Language::Chinese] {
        let details = Details { padlock: Some("123".into()), ..details(language) };
        for (ids, layout) in [([&lock, &board], Layout::One), ([&lock, &lock], Layout::Cards)] {
            let handout = Handout::new(&ids.map(String::clone), details.clone()).unwrap();
            let pages = handout.print(Paper::A4, layout).unwrap().pages;
            let mut all = pages.iter().flat_map(|page| lines(page));
            assert_eq!(all.find(|line| line.contains(|it: char| it.is_ascii_lowercase())), None);
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_puzzle_reads_back(made in puzzles(), language in select(&Language::ALL[1..])) {
        let text = language.puzzle(&made);
        let read: Puzzle = Riddle::read(&text).map_err(|it| TestCaseError::fail(format!("{it} in {text}")))?.puzzle().clone();
        prop_assert_eq!((read.lock(), read.solve()), (made.lock(), made.solve()), "{}", text);
    }
}
