//! Sentences made from the examples in the reader's grammar. One small word more must change
//! the meaning of each, or stop it. The examples are model-written.

use picklock::lock::Puzzle;

use crate::lock_read;

const GRAMMAR: &str = include_str!("../../src/read/riddle/statements/grammar.txt");

/// Each name of a phrase, and a sentence with room for one.
const FRAMES: &[(&str, &str)] = &[
    ("sentence", "{}"),
    ("statement", "{}"),
    ("claims", "{}"),
    ("claim", "{}"),
    ("act", "{}"),
    ("said", "the code {}"),
    ("did", "the digits {}"),
    ("holding", "the code has {}"),
    ("quality", "the code is {}"),
    ("together", "the digits are {}"),
    ("gathered", "the code is greater than {}"),
    ("term", "the code is greater than {}"),
    ("value", "the code is greater than {}"),
];

fn read(sentence: &str) -> Option<Puzzle> {
    lock_read::read(&format!("Lock: 3 wheels of 0123456789\n{sentence}")).ok()
}

/// The English ones that give a clue on a lock of three wheels, each with its puzzle.
fn sentences() -> Vec<(String, Puzzle)> {
    let rows =
        GRAMMAR.lines().filter_map(|row| Some((row.split_once(": ")?.0, row.split_once(" # ")?.1)));
    let framed = rows.filter_map(|(name, example)| {
        let frame = FRAMES.iter().find(|it| it.0 == name && example.is_ascii())?.1;
        Some(frame.replace("{}", example))
    });
    let read = framed.filter_map(|it| Some((it.clone(), read(&it)?)));
    read.filter(|it| (1..1000).contains(&it.1.solve().count())).collect()
}

#[test]
fn one_small_word_more_changes_the_meaning_or_stops_it() {
    let (sentences, mut missed) = (sentences(), Vec::new());
    assert!(sentences.len() > 120, "{}", sentences.len());
    for (sentence, puzzle) in &sentences {
        let end = sentence.trim_end_matches(['.', '?']).len();
        let gaps = sentence.match_indices(' ').map(|it| it.0).chain([end]);
        let within = gaps.flat_map(|at| {
            let (before, after) = sentence.split_at(at);
            ["but", "not", "only", "or", "except", "nobody said"]
                .map(|it| format!("{before} {it}{after}"))
        });
        let openings = ["nobody said", "it is not true that", "maybe", "last year", "Tom claims"];
        let endings = [". Or 6.", ". Or not.", ", or so", ". The last too.", " as a rule"];
        let opened = openings.map(|it| format!("{it} {sentence}"));
        let ended = endings.map(|it| format!("{}{it}", &sentence[..end]));
        for harmed in within.chain(opened).chain(ended) {
            if read(&harmed).as_ref() == Some(puzzle) && !IDLE.iter().any(|it| harmed.contains(it))
            {
                missed.push(harmed);
            }
        }
    }
    assert!(missed.is_empty(), "{} unnoticed:\n{}", missed.len(), missed.join("\n"));
}

/// Where the word truly changes nothing.
const IDLE: &[&str] = &[
    ", but ",
    "prime but greater",
    "consecutive but in",
    "odd but my",
    "only the digits",
    "the only digits",
    "digits only 1",
    "one only digit",
    "two only digits",
    "no only digit",
];
