//! Harms riddles that are read rightly. What changes no meaning must change no answer, and what
//! may change it must not be passed over.

use crate::lock_read::read;
use crate::lock_read_corpus::{Case, cases};

const PLAIN: [&str; 2] = [
    "682: one digit is right and in its place\n614: one digit is right but in the wrong place\n\
     206: two digits are right but in the wrong places\n738: nothing is right\n\
     780: one digit is right but in the wrong place",
    "The code has three digits.\nThe first digit is twice the last digit.\n\
     The middle digit is 3 more than the last digit.\nThe product of the digits is 108.",
];

fn answer(text: &str) -> Option<String> {
    let puzzle = read(text).ok()?;
    puzzle.solve().answer().map(|code| puzzle.lock().spell(&code))
}

fn solved() -> Vec<String> {
    let whole = cases().into_iter().filter(|case| case.expected.starts_with("@code"));
    whole.map(|case| case.text()).chain(PLAIN.map(String::from)).collect()
}

#[test]
fn chatter_around_a_riddle_changes_no_answer() {
    let chatter = [
        ("Only 2% can solve this!!", "Share with 10 friends"),
        ("Forwarded many times", "Call 0161 555 0199 to win\nmessage edited"),
        ("Puzzle of the week #212", "Tom: I think the first digit is 6\nAna: no way lol"),
        ("My nephew brought this home and we are all stuck.", "Thanks in advance."),
    ];
    for text in solved() {
        for (above, below) in chatter {
            let harmed = format!("{above}\n\n{text}\n\n{below}");
            assert_eq!(answer(&harmed), answer(&text), "{harmed}");
        }
    }
}

#[test]
fn labels_and_wrapping_change_no_answer() {
    for text in PLAIN {
        let labels: [fn(usize) -> String; 5] = [
            |at| format!("{at}. "),
            |at| format!("Hint {at}: "),
            |at| format!("({}) ", (b'`' + at as u8) as char),
            |_| "• ".into(),
            |at| format!("[9:0{at}] "),
        ];
        let labelled = labels.map(|label| {
            (1..).zip(text.lines()).map(|(at, line)| label(at) + line + "\n").collect::<String>()
        });
        let prose = text.replace(".\n", "\n").replace('\n', ". ");
        let wrapped = (44..90).step_by(5).map(|width| {
            prose.split(' ').fold(String::new(), |done, word| {
                let is_full = done.rsplit('\n').next().unwrap().len() + word.len() >= width;
                done + if is_full { "\n" } else { " " } + word
            })
        });
        for harmed in labelled.into_iter().chain(wrapped).chain([text.to_uppercase()]) {
            assert_eq!(answer(&harmed), Some(answer(text).unwrap()), "{harmed}");
        }
    }
}

/// The cases of one line that give a clue, each with `harm` before each of its words but the first.
fn with_inserted(harm: &str, is_wanted: fn(&Case) -> bool) -> Vec<(String, String)> {
    let mut pairs = Vec::new();
    for case in cases().iter().filter(|case| is_wanted(case)) {
        for (at, _) in case.said().match_indices(' ') {
            let (before, after) = case.said().split_at(at);
            pairs.push((case.text(), case.framed(&format!("{before} {harm}{after}"))));
        }
    }
    pairs
}

fn assert_all_noticed(pairs: Vec<(String, String)>) {
    let read_before = pairs.iter().filter_map(|(text, harmed)| Some((read(text).ok()?, harmed)));
    let mut missed: Vec<_> = read_before.filter(|(before, _)| !before.clues().is_empty()).collect();
    assert!(missed.len() > 100);
    missed.retain(|(before, harmed)| read(harmed).as_ref() == Ok(before));
    let missed: Vec<_> = missed.iter().map(|(_, harmed)| harmed.as_str()).collect();
    assert!(missed.is_empty(), "{} unnoticed:\n{}", missed.len(), missed.join("\n\n"));
}

#[test]
fn an_unknown_sign_in_arithmetic_is_never_passed_over() {
    for sign in ["⊕", "√", "≈", "∑"] {
        assert_all_noticed(with_inserted(sign, |case| case.formula().is_some()));
    }
}

#[test]
fn a_turning_word_changes_the_reading_or_stops_it() {
    let is_english_verdict = |case: &Case| {
        case.file == "verdicts" && case.said().is_ascii() && case.said().contains(" is ")
    };
    for word in ["maybe", "unless", "if", "at least", "or", "is a lie"] {
        assert_all_noticed(with_inserted(word, is_english_verdict));
    }
}
