//! Reading riddles: the lock, the errors, and what we print ourselves. Every text here is model-written.

use picklock::handout::{Details, Handout};
use picklock::link::Terms;
use picklock::lock::internal::{ClassSet, Sharing};
use picklock::lock::{Difficulty, Puzzle, Recipe, Riddle};
use picklock::words::for_chat;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::*;

fn read(text: &str) -> Result<Puzzle, String> {
    Riddle::read(text).map(|riddle| riddle.puzzle().clone()).map_err(|error| error.to_string())
}

fn refusal(text: &str) -> String {
    read(text).unwrap_err()
}

#[test]
fn the_lock_is_what_the_riddle_states_or_its_guesses_show() {
    for (text, wheels, alphabet) in [
        ("12: one bull\n34: one cow", 2, DIGITS),
        ("A five-digit code. Its digits add up to 3.", 5, DIGITS),
        ("Each wheel runs from 1 to 6.\n1122 one bull", 4, "123456"),
        ("Crack this code using digits between 1 and 9!\n123 one bull", 3, "123456789"),
        ("Letters A-F\nFACE: one bull\nB E A D - one cow", 4, "ABCDEF"),
        ("CAT: one letter is right and in place", 3, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
        ("Lock: 4 wheels of RGBY\nRRGB one bull", 4, "RGBY"),
        ("It has four digits.\nThey add up to 3.\nThey LOVED it", 4, DIGITS),
        ("Door code (5 digits)\nThey add up to 3.", 5, DIGITS),
        ("The code of Ana's shed has 3 digits. They add up to 3.", 3, DIGITS),
        ("Es sind 4 Ziffern von 1 bis 6. Die Summe ist 9.", 4, "123456"),
        ("Ein vierstelliger Code. Die Quersumme ist 9.", 4, DIGITS),
    ] {
        assert_eq!(
            read(text).map(|puzzle| puzzle.lock().clone()),
            Ok(lock(wheels, alphabet)),
            "{text}"
        );
    }
}

#[test]
fn guesses_and_verdicts_are_never_paired_across_a_gap() {
    for (text, line) in [
        ("682\n614\none cow", 1),
        ("682 one bull\n6\n1\n4", 4),
        ("one bull\n614 one cow\n206", 1),
        ("682\none bull\n\none cow\n206\n738\nnothing", 4),
        ("1 6 8 2 one bull\n2 6 1 4 one cow\n3 2 0 6 two cows", 1),
    ] {
        assert!(refusal(text).starts_with(&format!("line {line}: ")), "{text}: {}", refusal(text));
    }
}

#[test]
fn a_refusal_names_the_word_and_shows_a_form_that_works() {
    let message = refusal("682: one digit is lukewarm");
    assert!(message.contains("\"lukewarm\" is not understood"), "{message}");
    assert!(read(message.rsplit('"').nth(1).unwrap()).is_ok());
}

#[test]
fn a_hundred_numbered_clues_and_the_largest_numbers_read_back() {
    for guess in ["10", "100"] {
        let sums = "The digits add up to 65535\nThe first digit is less than 2147483647\n";
        let long = puzzle(&(format!("{guess}: one bull\n").repeat(98) + sums));
        assert_eq!(read(&long.to_string()), Ok(long));
    }
}

#[test]
fn a_handout_reads_back_whatever_its_title() {
    for (alphabet, code) in [(DIGITS, "407"), ("ABCDEF", "ADD"), ("↑→↓←", "←↑↑")] {
        let lock = lock(3, alphabet);
        let recipe = Recipe::new(lock.clone()).code(lock.code(code).unwrap());
        let set =
            ClassSet::generate(&recipe.difficulty(Difficulty::Easy), 1, Sharing::Add, 1).unwrap();
        let made = set.puzzles[0].puzzle();
        for title in ["682: one bull", "The sum is odd", "Lock: 2 wheels of XY", "A 5-digit code"] {
            let details = Details {
                terms: Terms { title: title.into(), ..Terms::default() },
                root: "https://example.org/".parse().ok(),
                padlock: Some(code.into()),
                ..Details::default()
            };
            let text = Handout::new(&[made.id()], details).unwrap().share(0).unwrap().text;
            let riddle = Riddle::read(&text).unwrap();
            let labels = riddle.ignored().iter().filter_map(|(_, line)| line.split(':').next());
            assert_eq!(riddle.puzzle(), made, "{text}");
            assert_eq!(Vec::from_iter(labels), ["Title", "Add", "Play"]);
        }
    }
}

#[test]
fn errors_name_the_cause_and_the_line() {
    assert_eq!(
        refusal("682 - one bull\n\n6140 - one cow"),
        "line 3: the guess \"6140\": it has 4 symbols, but the lock has 3 wheels"
    );
    assert!(refusal("682 - two bulls, two cows").contains("counts 4 right symbols"));
    assert!(refusal("Lock: 3 wheels of ABA").starts_with("line 1: the alphabet has A twice"));
    assert!(refusal("Hello").starts_with("found no clues"));
    assert!(
        refusal(&"682 - one bull\n".repeat(101))
            .starts_with("line 101: a puzzle may have at most 100")
    );
    assert!(refusal(&" ".repeat(1_000_001)).contains("1 MB"));
}

#[test]
fn json_errors_name_the_clue_or_the_field() {
    let with =
        |clue: &str| refusal(&format!(r#"{{"wheels": 3, "alphabet": "ABC", "clues": [{clue}]}}"#));
    assert_eq!(
        with(r#"{"kind": "sum", "total": 3}"#),
        "clue 1: a sum clue needs an alphabet of digits"
    );
    assert!(
        with(r#"{"kind": "has", "symbol": "D", "holds": true}"#)
            .starts_with("clue 1: \"D\" is not among")
    );
    assert!(
        with(r#"{"kind": "guess", "guess": "ABC", "bulls": 1}"#).contains("missing field `cows`")
    );
    assert!(refusal("{\n\"wheels\": 3,\n\"alphabet\": 5}").starts_with("line 3: bad JSON"));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_jumble_of_words_is_refused_or_reads_back(words in vec(select(JUMBLE.split(' ').collect::<Vec<_>>()), 0..14)) {
        for start in ["", "682: one bull\n", "Lock: 2 wheels of AB\n", "Guess;Bulls;Cows\n"] {
            if let Ok(found) = read(&format!("{start}{}", words.join(" "))) {
                let again = read(&found.to_string()).map(|it| it.solve().codes().to_vec());
                prop_assert_eq!(again, Ok(found.solve().codes().to_vec()), "{}", found);
            }
        }
    }

    #[test]
    fn the_text_that_the_game_shares_reads_back(puzzle in puzzles()) {
        let text = for_chat(&puzzle);
        let found = read(&text).map(|it| (it.lock().clone(), fitting(&it)));
        prop_assert_eq!(found, Ok((puzzle.lock().clone(), fitting(&puzzle))), "{}", text);
    }

    #[test]
    fn any_characters_at_all_cause_no_panic(text in "(\\PC|[0-9A-C :.*<>\n-]){0,40}") {
        prop_assert!(read(&text).err().is_none_or(|error| !error.is_empty()));
    }
}

const JUMBLE: &str = "682 014 12 0 1 2 3 9 255 99999999999 one two no not all both other rest only a \
    digit digits code is has in of to and but or right wrong place bull cow first last middle sum \
    times twice half more less than same different repeat odd even prime ascending hint wheels \
    starts with A B AB 1A 2B = + - * ( ) , . : ; ? \n \n 位置 比 не";
