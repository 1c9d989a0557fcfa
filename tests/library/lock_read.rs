//! Reading riddles: the lock, the errors, and what we print ourselves. Every text here is model-written.

use picklock::handout::{Details, Handout};
use picklock::lock::internal::{ClassSet, Sharing};
use picklock::lock::{Difficulty, Puzzle, Recipe, Riddle};
use picklock::read::riddle::{Draft, Made};
use picklock::support::Terms;
use picklock::words::for_chat;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::*;

pub fn read(text: &str) -> Result<Puzzle, String> {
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
        ("It has four digits.\nThey add up to 3.\nWe LOVED this puzzle", 4, DIGITS),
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
        ("682 one bull\n6\n1\n4", 2),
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
    fn the_parts_of_a_text_leave_nothing_out(words in vec(select(JUMBLE.split(' ').collect::<Vec<_>>()), 0..14)) {
        let text = format!("682: one bull\n{}", words.join(" "));
        if let Ok(draft) = Draft::read(&text) {
            let parts = draft.parts.iter().map(|it| &text[it.bytes.clone()]);
            prop_assert_eq!(String::from_iter(parts), text);
        }
    }

    #[test]
    fn the_text_that_the_game_shares_reads_back(puzzle in puzzles()) {
        let text = for_chat(&puzzle).to_string();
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

const CLASSIC_IN_SHORT: &str = "682: one bull\n614: one cow\n206: two cows\n738: nothing\n";

fn parts(text: &str) -> Vec<(&str, Made)> {
    let draft = Draft::read(text).unwrap();
    draft.parts.iter().map(|it| (text[it.bytes.clone()].trim(), it.made.clone())).collect()
}

#[test]
fn each_part_of_a_text_is_listed_with_what_was_made_of_it() {
    let text = "Can you crack it? The code has 3 digits.\n<b>1.</b> 682: one bull 2. 614: tepid\n\
                3. 206: two glyphs are right but misplaced\nNo digit repeats. Good luck!";
    let wanted = [
        ("Can you crack it?", Made::Ignored),
        ("The code has 3 digits.", Made::Lock),
        ("<b>1.</b> 682: one bull", Made::Clues(0..1)),
        ("2. 614: tepid", Made::Unread(0)),
        ("3. 206: two glyphs are right but misplaced", Made::Assumed(1..2)),
        ("No digit repeats.", Made::Clues(2..3)),
        ("Good luck!", Made::Ignored),
    ];
    assert_eq!(parts(text), wanted);
    let Draft { riddle, unread, .. } = Draft::read(text).unwrap();
    assert_eq!((unread[0].place, unread[0].guess.as_deref()), (1, Some("614")));
    assert_eq!(riddle.ignored(), [(1, "Can you crack it?".into()), (4, "Good luck!".into())]);
}

#[test]
fn a_clue_is_unread_together_with_what_leans_on_it() {
    for leaning in ["The first digit is 5. Or 6.", "It is impossible that\nthe last digit is 7"] {
        let text = format!("682: one bull\n{leaning}");
        assert_eq!(
            parts(&text),
            [("682: one bull", Made::Clues(0..1)), (leaning, Made::Unread(0))]
        );
    }
}

#[test]
fn the_same_as_above_never_reaches_past_an_unread_line() {
    assert_eq!(read("614: one cow\n780: same as above"), read("614: one cow\n780: one cow"));
    let draft = Draft::read("682: one bull\n614: tepid\n780: same as above").unwrap();
    let guesses = Vec::from_iter(draft.unread.iter().map(|it| (it.guess.as_deref(), it.place)));
    assert_eq!(guesses, [(Some("614"), 1), (Some("780"), 1)]);
}

#[test]
fn two_riddles_are_parted_even_if_one_has_an_unread_line() {
    let second = "123: nothing\n745: two bulls\n958: one bull, one cow\n";
    let harmed = |text: &str, verdict| text.replacen(verdict, "tepid", 1);
    for (first, second) in [
        (harmed(CLASSIC_IN_SHORT, "two cows"), second.to_owned()),
        (CLASSIC_IN_SHORT.to_owned(), harmed(second, "one bull, one cow")),
    ] {
        for between in ["\n", "Puzzle 2\n"] {
            let text = format!("{first}{between}{second}");
            let parted = Draft::parted(&text).map(|it| it.0.trim_end());
            assert_eq!(parted, Some(first.trim_end()), "{text}");
        }
    }
    assert_eq!(Draft::parted(&harmed(CLASSIC_IN_SHORT, "one cow").replace('\n', "\n\n")), None);
}

#[test]
fn a_farewell_is_no_part_of_the_verdict_above_it() {
    let riddle = Riddle::read("682: three bulls\nHave a good day, all of you").unwrap();
    assert_eq!(riddle.assumed(), []);
    assert_eq!(riddle.ignored(), [(2, "Have a good day, all of you".to_owned())]);
}

#[test]
fn a_jumble_that_can_be_parsed_in_countless_ways_is_refused() {
    let jumble = r#"No repea{"wheels":23","clues":[{"kind":"guess","gues @ sholdings":"012","julls":1,"cows":0},{"kind":"lin ared plus :0},{"kind":"lin ared plus p":"<","value":1},{"nounkind":"#;
    assert!(read(jumble).unwrap_err().contains("\"kind\" is not understood"));
}
