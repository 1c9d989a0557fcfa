//! Word locks. The property tests of solving, explaining, ids and play have such locks too.

use picklock::lock::{Clue, Difficulty, Edition, Generated, Lock, Puzzle, Recipe};
use picklock::plan::{Padlock, Plan, listed_words};
use picklock::play::lock::{Game, Move};
use picklock::support::Language;

use crate::support::*;

const WHEELS: &str = "BCDFHLMPST AEHILNORUY ACELNORSTU DEGKLMNSTY ADEHKLRSY_";
const EVERYDAY: &str = include_str!("../../src/lock/generate/words/english.txt");

fn guesses(made: &Generated) -> Vec<String> {
    let spelled = |clue: &Clue| match clue {
        Clue::Guess { guess, .. } => Some(made.puzzle().lock().spell(guess).replace('_', "")),
        _ => None,
    };
    made.puzzle().clues().iter().filter_map(spelled).collect()
}

fn is_everyday(word: &str) -> bool {
    EVERYDAY.split_whitespace().any(|own| own == word)
}

fn padlock(code: &str, wheels: &str) -> Padlock {
    let wheel_symbols = wheels.split_terminator(' ').map(str::to_owned).collect();
    Padlock { code: code.into(), wheel_symbols, ..Padlock::default() }
}

#[test]
fn only_codes_that_can_be_dialled_count() {
    assert_eq!(word_lock(WHEELS).code_count(), 100_000);
    assert_eq!(word_lock("AB AB"), lock(2, "AB"));
    assert_eq!(word_lock("AB BA").wheel(1).to_string(), "BA");
    let too_many = Lock::with_wheels(
        ["ABCDEFGHIJKLMNOPQRS", "TUVWXYZ0123456789αβ"].map(|it| it.parse().unwrap()).into(),
    );
    assert_eq!(too_many.unwrap_err().to_string(), "an alphabet has 2 to 36 symbols, not 38");
}

#[test]
fn a_word_that_cannot_be_dialled_is_refused_by_its_wheel() {
    let refusal =
        |code| padlock(code, WHEELS).prepare(Language::English).err().unwrap().to_string();
    assert!(
        refusal("ZEBRA").ends_with("it cannot be dialled: wheel 1 has BCDFHLMPST, and no \"Z\"")
    );
    assert!(refusal("CAT").ends_with("it has 3 symbols, but the lock has 5 wheels"));
    let short = padlock("shed", &WHEELS.to_lowercase()).prepare(Language::English).unwrap();
    assert_eq!(short.lock.spell(&short.code.unwrap()), "SHED_");
}

#[test]
fn guesses_are_words_and_no_clue_assumes_that_the_code_is_one() {
    for (code, wheels) in [("", WHEELS), ("SHED", WHEELS), ("SHED", ""), ("CASTLE", "")] {
        let recipe = padlock(code, wheels)
            .prepare(Language::English)
            .unwrap()
            .recipe()
            .edition(Edition::LATEST);
        let levels = [Difficulty::Easy, Difficulty::Hard].map(|it| recipe.clone().difficulty(it));
        for recipe in levels.into_iter().chain([recipe.gentle()]) {
            let made = recipe.generate(3).unwrap();
            assert_eq!(fitting(made.puzzle()), [made.answer()]);
            assert!(guesses(&made).iter().all(|guess| is_everyday(guess)), "{}", made.puzzle());
        }
    }
}

#[test]
fn a_hosts_own_words_come_first_and_the_rest_are_named() {
    let list = "1. night\r\n2. light, sight; Might\n- fight\tright\n\"tight\" eight height a";
    let padlock = Padlock { words: listed_words(list), ..Padlock::default() }
        .prepare(Language::English)
        .unwrap();
    assert_eq!((padlock.lock.wheels(), padlock.words.len()), (5, 8));
    assert_eq!(
        worded(&padlock.notes[2..]),
        ["2 words are left out, as the lock has 5 wheels: \"height\" and \"a\"."]
    );
    let made = padlock.recipe().edition(Edition::LATEST).generate(1).unwrap();
    assert!(padlock.words.contains(&made.answer()));
    assert!(guesses(&made).iter().any(|guess| guess.ends_with("IGHT")), "{}", made.puzzle());
    assert!(
        padlock.recipe().generate(1).unwrap_err().to_string().starts_with("edition 1 takes no")
    );
}

#[test]
fn an_explanation_says_when_it_rests_on_the_wheels() {
    let text = "Lock: 3 wheels of BC / AU / TB\nThe code contains at least one U.\nBAB: no letter is right.";
    let steps = puzzle(text).explain().unwrap();
    let said = String::from_iter(steps.iter().map(|step| step.text()));
    assert!(said.contains("The first wheel has only BC. "), "{said}");
    assert!(said.ends_with("The code is CUT."), "{said}");
}

#[test]
fn play_starts_on_each_wheels_first_letter_and_keeps_to_the_wheels() {
    let made = Recipe::new(word_lock("TBC UA TB")).generate(1).unwrap();
    let mut game = Game::new(made.puzzle().clone(), false).unwrap();
    assert_eq!(made.puzzle().lock().spell(&game.dialled()), "TUT");
    assert_eq!(game.play(Move::Try(vec![0, 0, 0])), None);
    assert_eq!(game.play(Move::Mark(Some(0), 0)), None);
    assert_eq!(game.play(Move::Mark(Some(1), 0)), Some(()));
    assert_eq!(Game::load(&game.save()), Ok(game));
}

#[test]
fn no_repeats_holds_where_a_wheel_can_run_out_of_letters() {
    let recipe = Recipe::new(word_lock("ACDE ABCD AB AB")).no_repeats();
    let made: Vec<_> = (0..40).filter_map(|seed| recipe.generate(seed).ok()).collect();
    assert!(made.len() > 30);
    for made in made {
        let code = made.puzzle().lock().spell(&made.answer());
        assert!(code.chars().all(|letter| code.matches(letter).count() == 1), "{code}");
    }
}

#[test]
fn a_listed_word_keeps_a_last_accent_that_is_typed_apart() {
    assert_eq!(listed_words("1. cafe\u{301}, 2. the\u{301}"), ["café", "thé"]);
}

#[test]
fn a_short_word_beyond_a_to_z_gets_enough_letters_for_a_puzzle() {
    for (code, letters) in [("дом", "АДЕИМНОРСТ"), ("Bär", "ABEINORSTÄ")] {
        let made = padlock(code, "").prepare(Language::English).unwrap();
        assert_eq!(made.lock.alphabet().to_string(), letters);
        let dealt = made.recipe().edition(Edition::LATEST).generate(1).unwrap();
        assert_eq!(made.lock.spell(&dealt.answer()), code.to_uppercase());
    }
}

#[test]
fn words_beyond_a_to_z_bring_their_own_letters() {
    for (list, letters) in [("дом кот лес", "ДЕКЛМОСТ"), ("Käse Füße Haus", "AEFHKSUÄÜß")]
    {
        let made = Padlock { words: listed_words(list), ..Padlock::default() }
            .prepare_for(2, Language::English)
            .unwrap();
        assert_eq!(made.lock.alphabet().to_string(), letters);
        assert_eq!((made.words.len(), made.notes.len()), (3, 1));
    }
    let real = Padlock { words: listed_words("Käse"), ..padlock("HAUS", "") }
        .prepare(Language::English)
        .unwrap();
    assert_eq!(worded(&real.notes), ["1 word is left out, as its wheels lack a letter: \"Käse\"."]);
}

#[test]
fn a_lists_title_header_and_other_columns_are_no_words() {
    for list in [
        "Word,Week\nrain,1\nsnow,1\nwind,2",
        "sep=;\r\nNr;Begriff\r\n1;rain\r\n2;snow\r\n3;wind\r\n;",
        "Class 4,,\n\nWeek,Word,Meaning\n1,rain,\"wet, cold\"\n1,snow,white\n2,wind,",
        "word\tmeaning\nrain\tit falls\nsnow\tit is white\nwind\tit blows",
        "| Word | Kind |\n|---|---|\n| rain | noun |\n| snow | noun |\n| wind | noun |",
        "Word,Hint\nrain,\"wet\nand cold\"\nsnow,white\nwind,gusty",
        "Words\nrain\nsnow\nwind",
        "Our spelling list\nWeek 3\n1. rain\n2. snow\n3. wind",
        "# Weather\nLearn these:\nrain, snow, wind",
        "rain,1\nsnow,1\nwind,2",
    ] {
        assert_eq!(listed_words(list), ["rain", "snow", "wind"], "{list}");
    }
    assert_eq!(listed_words("Word,Week\n,1\n,2"), [""; 0]);
    for list in ["word\nwork\nworm\nworn", "word, work\nworm, worn", "word work worm worn"] {
        assert_eq!(listed_words(list), ["word", "work", "worm", "worn"], "{list}");
    }
}

#[test]
fn everyday_words_are_in_the_sheets_language_from_edition_3_on() {
    let guessed = |language: &str, edition: u8| {
        let plan = format!(
            r#"{{"language": "{language}", "edition": {edition}, "set": {{"easy": 1, "lock": {{"words": ["gato", "luna"]}}}}}}"#
        );
        let id = &Plan::read(&plan).unwrap().deal().unwrap().ids[0];
        let puzzle = Puzzle::from_id(id).unwrap();
        let spelled = |clue: &Clue| match clue {
            Clue::Guess { guess, .. } => Some(puzzle.lock().spell(guess)),
            _ => None,
        };
        let words = puzzle.clues().iter().filter_map(spelled);
        Vec::from_iter(words.filter(|word| word != "GATO" && word != "LUNA"))
    };
    let count_in = |list: &str, words: &[String]| {
        words.iter().filter(|word| list.split_whitespace().any(|it| it == *word)).count()
    };
    let spanish = guessed("es", 3);
    let listed = count_in(include_str!("../../src/lock/generate/words/spanish.txt"), &spanish);
    assert!(listed > 0 && listed == spanish.len(), "{spanish:?}");
    assert_eq!(count_in(EVERYDAY, &guessed("ru", 3)), 0);
    assert_eq!(guessed("es", 2), guessed("en", 2));
}
