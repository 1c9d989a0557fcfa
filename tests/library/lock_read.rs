//! Whole riddles: their layouts, their titles, and what is refused. Every text here is model-written.

use picklock::handout::{Details, Handout};
use picklock::link::Terms;
use picklock::lock::internal::{ClassSet, Sharing};
use picklock::lock::{Difficulty, Puzzle, Recipe, Riddle};
use picklock::words::lock_summary;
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

/// Fails with every case that went wrong, not only the first.
pub fn assert_all<'a>(
    cases: impl IntoIterator<Item = &'a str>,
    fault: impl Fn(&str) -> Option<String>,
) {
    let faults = cases.into_iter().filter_map(|case| Some(format!("{case:?}: {}", fault(case)?)));
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// What `text` comes to, unless it is the same puzzle as `plain`.
pub fn difference(text: &str, plain: &str) -> Option<String> {
    match read(text) {
        Ok(found) if found == puzzle(plain) => None,
        Ok(found) => Some(found.to_string()),
        Err(error) => Some(error),
    }
}

#[test]
fn every_layout_gives_the_same_clues() {
    let layouts = [
        "(6, 8, 2) => one bull\n(0, 1, 4) => two cows",
        "6-8-2 - 1 bull\n0-1-4 - 2 cows",
        "6 8 2 1 digit is right and in place\n0 1 4 2 digits are right but misplaced",
        "1. 6.8.2 one bull\n2. 0.1.4 two cows",
        "a) {682} one bull\rb) <014> two cows",
        "II. 682 one bull\n(iii) 014 two cows",
        "Clue A: one bull: 682\nClue IV: two cows: 014",
        "Quiz No. 115\nHint No. 1: 682 one bull\nHint No. 2: 014 two cows",
        "682 one bull\n014 two cows\nOptions:\n(a) 042\n(b) 140\n(c) 602",
        "682 one bull\n014 two cows\nA. 042 B. 140 C. 602",
        "682 one bull\n014 two cows\nBest wishes,\nNoor (tel. 55012)",
        "Ana tries 682: one bull. The guard is coming. She tries 014: two cows. She has two tries left.",
        "Case 1: 682 one bull\nNo.2 014 two cows",
        "Guess #1 is 682. One bull.\nCombination 2 - 014 two cows",
        "6\n8\n2\none bull\n\n0\n1\n4\ntwo cows",
        "Clue #1: 682 → one bull\nClue #2: 014 → two cows",
        "First guess: 6, 8 and 2. One bull.\nSecond guess: 0, 1 and 4. Two cows.",
        "６８２：１Ａ０Ｂ\n⓪①④：0a2b",
        "𝟔𝟖𝟐 𝐨𝐧𝐞 𝐛𝐮𝐥𝐥\n0️⃣1️⃣4️⃣ 🐄🐄",
        "682 1B 0C\n014 0B 2C",
        "682 +1 -0\n014 +0 -2",
        "682 fermi\n014 pico pico",
        "682 ●\n014 ○○",
        "<li><b>682</b> &ndash; one bull</li>\n<li><b>014</b> &ndash; two cows</li>",
        "\\boxed{6}\\boxed{8}\\boxed{2} \\text{one bull} \\\\\n\\boxed{0}\\boxed{1}\\boxed{4} \\text{two cows}",
        "[3/1/25, 9:41] Ana: 682 one bull\n[3/1/25, 9:42] Bo: lol\n[3/1/25, 9:44] Ana: 014 two cows",
        "> 682: one bull\n> 014: two cows",
        "one bull: 682\ntwo cows: 014",
        "682\none bull\n014\ntwo cows",
        "one bull\n682\n\ntwo cows\n014",
        "Guess: 682\nBulls: 1\nCows: 0\n\nGuess: 014\nBulls: 0\nCows: 2",
        "682\nOne number is correct\nand well placed\n014\nTwo numbers are\ncorrect but wrongly placed",
        "help! 1) 682 one bull 2) 014 two cows thanks",
        "When I tried 682, one digit was right and in its place. Then I tried 014 and two digits were right. Both were misplaced.",
        "One digit of 682 is right and in place.\nTwo digits of 014 are right but misplaced.",
        "Guess\tCows\tBulls\n682\t0\t1\n014\t2\t0",
        "guess,right digits,right places\n6,8,2,1,1\n0,1,4,2,0",
        "| # | Try | Right place | Wrong place |\n|-|-|-|-|\n| 1 | 682 | 1 | 0 |\n| 2 | 014 | 0 | 2 |",
        "Black = right digit, right place. White = right digit, wrong place.\n682 1 black\n014 2 white",
        "① 6 8 2 one bull\n② 0 1 4 two cows",
        "682 one digit is right and well p1aced\n014 0bulls2cows\n(b) 140\n(c) 602\n(d) 410",
        "Fermi = one digit is right and in place\nBagels = no digit is right\n682 fermi\n014 pico pico",
        "Parish Corner No. 305\n682 one bull\n014 two cows",
        "1ª tentativa: 682 um touro\n2ª tentativa: 014 duas vacas",
        "Q.4 A lock has a 3-digit key.\n682 one bull\n014 two cows\n(1) 042\n(2) 140\n(3) 602",
        "Tried 682 on the butler's safe. One bull.\n014 two cows",
        "①682: one bull\n2️⃣014: two cows",
        "Q17. A lock has a **3**-digit key.\n682 one bull\n014 two cows",
        "Bulls and cows (a cow is misplaced, a bull is in place)\n682 1 bull\n014 2 cows",
        "We play 1A2B (A = right place, B = wrong place)\n682 1A0B\n014 0A2B",
        "682 one bull 014 two digits right but wrong place urgent pls answer",
        "Puzzle 2,310: a locked diary\nNoor tries 682, and learns that one digit is\nright and in its place. With 014, two are\nright but misplaced.",
        "682 0ne digit is right and well-\nplaced\n014 Two are right but wrong-\nly placed",
        "Подберите код к замку\n682 one is right and sitting in its place\n014 two cows",
        "682: 1 in place\n014: 2 misplaced",
        "682: 1 correct\n014: 0 correct, 2 misplaced",
    ];
    assert_all(layouts, |text| difference(text, "682: one bull\n014: two cows"));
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
fn titles_and_footers_are_listed_as_ignored() {
    let talk = [
        "Can you crack it?",
        "Brain teaser #117: only 2% get it right!",
        "Even a genius needs 5 minutes for this 3-digit lock",
        "Find the correct 3 numbers to open the safe",
        "Guess the right number",
        "Grandma locked the biscuits away again.",
        "The lock is on an old trunk in the attic.",
        "Each hint tells you how many digits are correct.",
        "HINTS",
        "Is this even possible?",
        "Only one combination is correct.",
        "Here are some hints:",
        "Here are the clues:",
        "CODE: _ _ _",
        "What is the code?",
        "Is it 042?",
        "The answer is 042",
        "© 2019 Puzzle Corner, https://example.com/p/123",
        "You have 3 tries.",
        "More from @locks247 #riddle101",
        "Write it down",
        "ok try this one",
        "You have 5 minutes.",
        "Total: 9 minutes",
        "No idea lol",
        "Prove that the solution is unique.",
        "Read more: find 3 differences",
        "The last puzzle's answer was 903",
        "There is only one right answer",
        "Use the five clues below to work out the three digits.",
        "¿Puedes abrir el candado?",
        "Сможете открыть замок?",
        "你能破解密码吗？",
        "==========",
    ];
    assert_all(talk, |line| {
        match Riddle::read(&format!("{line}\n682 one bull\n014 two cows\n{line}")) {
            Ok(riddle) if riddle.ignored() == [(1, line.to_owned()), (4, line.to_owned())] => None,
            other => Some(format!("{:?}", other.map(|riddle| riddle.ignored().to_vec()))),
        }
    });
}

#[test]
fn a_line_that_may_be_a_clue_is_never_passed_over() {
    let lines = "614\n614: warm\n614: no clue\n614 🟩🟨⬛\n614 1 1\n614 1B\n61: one bull\n\
        One digit is right but misplaced\nI tried 614 and it beeped twice\n\
        The code is a palindrome\nThe code is my birthday\nIt is divisible by 7\n\
        The first digit is even\nThe first digit is not 4\nThe first digit is -1\n\
        The last digit is the number of legs on a spider\nThe product of the digits is 24\n\
        One digit is twice the first\nTwo digits add up to 9\nOne digit is repeated\n\
        Two of the digits are the same\nNot all digits are different\nThe code is odd\n\
        The code has two 7s\nThe code has exactly one 7\nThe code contains a 5 or a 7\n\
        The first digit is between 1 and 5\nThe first two digits are different\n\
        The first digit is 2 × (second + third)\nThe sum of the first and twice the last is 9\n\
        The sum of the even digits is 6\nThe digits rise from right to left\n\
        Can you find the code, if it is a multiple of 3?\nOne of the clues is false\n\
        White means the right place\nClue 3: think of the moon landing\nThe code has 4 digits\n\
        The code is not 123\nThere are no consecutive digits\nx + y = 7\nIt is greater than my age\n\
        It reads the same backwards\nIt ends in an odd one\nNo sevens\nIt has a pair of fours\n\
        Please note there are no repeats\n18:04 Bo: 614 warm\nThanks, I think the first was odd\n\
        Each digit is one more than the one before\nNo digit is triple the first\n\
        Not every digit is larger than the one before\nA) 614\nThe code is my room number\nIV. 614 warm\n6140 warm\n\
        614 one cow. Roughly speaking. 206 two cows\n614 one cow. The rest is a year. 206 two cows\n\
        The digits 1 to 4 are not used\nFor example 614 one bull\nEl código es capicúa\nEl código contiene exactamente un 7\nПервая цифра чётная\n第一位是偶数";
    assert_all(lines.lines(), |line| {
        match read(&format!("682: one bull\n014: two cows\n{line}")) {
            Err(error) if error.starts_with("line 3: ") => None,
            other => Some(other.map_or_else(|error| error, |puzzle| puzzle.to_string())),
        }
    });
}

#[test]
fn talk_and_line_breaks_never_change_a_rule() {
    let read_as = [
        "The secret code of this lock does not\ncontain a 7|There is no 7",
        "This puzzle is not easy, the code contains a 7.|The code contains a 7",
        "It is not hard: the digits are in ascending order.|The digits are in ascending order",
        "Good luck with this puzzle, it is not easy\nthe code contains a 7|The code contains a 7",
        "I think 2 times the first digit is the last digit.|Twice the first digit is the last",
        "The code is below 100.|The code is less than 100",
        "The answer is unique digits.|No digit repeats",
    ];
    assert_all(read_as, |case| {
        let (text, plain) = case.split_once('|')?;
        difference(&format!("682: one bull\n{text}"), &format!("682: one bull\n{plain}"))
    });
    let refused = [
        "The code does not\ncontain a 7",
        "The secret code of this lock does not\nstart with 2.",
        "The digits add up to 12\nat most",
        "The digits of the code add up to twenty-\none",
        "Do not forget that the code contains a 7",
        "I don't think the code contains a 7",
        "No, the code contains a 7",
        "The correct code starts with 0.",
        "The first digit is 0, as you can see.",
        "I can tell you the second digit is 0.",
        "The code does not start\nwith 2.",
        "The note says there is no\n7 in the code.",
        "The digits add up to six-\nteen or so",
        "The digits add up to 6\nif you skip the first",
        "When halved, the digits add up to 3.",
        "The mirrored code starts with 2.",
        "The factorials of the three digits add up to 27.",
        "Yesterday's code contains a 7.",
        "I doubt the code has a 7.",
    ];
    assert_all(refused, |text| Some(read(&format!("682: one bull\n{text}")).ok()?.to_string()));
}

#[test]
fn a_faint_doubt_is_passed_over_only_where_it_cannot_change_the_answer() {
    let faint = "The code is scribbled under a flowerpot\nfrom itertools import product\nIt crashes Prolog 9.0.4\n0 1 2 3 4 5 6 7 8 9";
    assert_all(faint.lines(), |line| {
        let settled = Riddle::read(&format!("{CLASSIC}\n{line}"));
        let is_listed = settled.is_ok_and(|riddle| riddle.ignored().iter().any(|(_, l)| l == line));
        let is_refused = read(&format!("682: one bull\n{line}")).is_err();
        (!is_listed || !is_refused).then(|| format!("listed: {is_listed}, refused: {is_refused}"))
    });
    let plain = "The first digit is my shoe size\nThe code is a palindrome, I think\n614 felt warmish\n\
        One of these clues is a barefaced lie\nHint 6: think of moon landings\nWhite means the right place\n\
        The code has no 4 guys\nThe code is bigger than 500 obviously\nIt is definitely not 042\n\
        One of the clues is fibbing, guys";
    assert_all(plain.lines(), |line| {
        read(&format!("{CLASSIC}\n{line}")).ok().map(|_| "read".into())
    });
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
        let set = ClassSet::generate(&recipe.difficulty(Difficulty::Easy), 1, Sharing::Padlock, 1)
            .unwrap();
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
                prop_assert_eq!(read(&found.to_string()), Ok(found));
            }
        }
    }

    #[test]
    fn the_text_that_the_game_shares_reads_back(puzzle in puzzles()) {
        let text = format!("{}\n{}", lock_summary(puzzle.lock()), puzzle.sentences().join("\n"));
        prop_assert_eq!(read(&text), read(&puzzle.to_string()), "{}", text);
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
