//! `picklock plan`, and the flags for word locks and languages.

use std::fs;

use crate::run;

#[test]
fn a_written_plan_prints_the_same_pages_every_time() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = folder.path().join("lesson.html");
    let plan = run(&["plan", "set", "2 gentle, 1 hard", "--code", "4071", "--lang", "de"], "");
    let print = || {
        let ran = run(&["plan", "print", "--sheet", sheet.to_str().unwrap()], plan.out.clone());
        assert!(ran.out.contains("3 pages, then 1 with the key"), "{}{}", ran.out, ran.err);
        fs::read_to_string(&sheet).unwrap()
    };
    assert!(print().contains("Knacke den Code"));
    assert_eq!(print(), print());
}

#[test]
fn a_chain_has_one_link() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = folder.path().join("hunt.html");
    let plan = run(&["plan", "chain", "407", "SHED", "tier-1"], "").out;
    let flags = ["--sheet", sheet.to_str().unwrap(), "--public-url", "https://example.org/"];
    let ran = run(&[&["plan", "print"], &flags[..]].concat(), plan);
    assert_eq!(ran.out.matches("https://example.org/hunt/#chain=").count(), 1, "{}", ran.err);
}

#[test]
fn a_kit_of_four_locks_is_planned_as_it_is_typed() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = folder.path().join("hunt.html");
    let parts = ["4071", "up up down left", "RBGR", "word:UUDLR"];
    let plan =
        run(&[&["plan", "chain", "--teams", "2", "--paper", "letter"], &parts[..]].concat(), "");
    let written: serde_json::Value = serde_json::from_str(&plan.out).unwrap();
    let locks = written["chain"].as_array().unwrap().iter().map(|part| &part["lock"]);
    assert_eq!(
        Vec::from_iter(locks.map(|lock| ["kind", "code"].map(|it| lock[it].as_str().unwrap()))),
        [["number", "4071"], ["directional", "↑↑↓←"], ["colour", "🔴🔵🟢🔴"], ["word", "UUDLR"]]
    );
    for (paper, size) in [(&[][..], "size:letter"), (&["--paper", "a4"], "size:A4")] {
        let flags = ["--sheet", sheet.to_str().unwrap(), "--public-url", "https://example.org/"];
        let ran = run(&[&["plan", "print"], &flags[..], paper].concat(), plan.out.clone());
        assert_eq!(ran.out.matches("hunt/#chain=").count(), 2, "{}", ran.err);
        assert!(fs::read_to_string(&sheet).unwrap().contains(size));
    }
}

#[test]
fn bad_rows_and_parts_are_named() {
    for (arguments, cause) in [
        (&["plan", "set", "8 gentle, easy"][..], "write \"easy\" as in"),
        (&["plan", "set", "8 simple"], "a level is gentle, easy, medium or hard"),
        (&["plan", "chain", "407", "tier-9"], "tier"),
        (
            &["lock", "new", "--wheel", "AB", "--wheel", "CD", "--code", "AB"],
            "wheel 2 has CD, and no \"B\"",
        ),
        (&["lock", "new", "--lang", "xx"], "the language is en, es"),
    ] {
        let ran = run(arguments, "");
        assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_word_lock_in_any_language_is_solved_from_its_text_or_its_json() {
    for form in [&["--lang", "zh"][..], &["--json"]] {
        let made = run(
            &[&["lock", "new", "--code", "castle", "--seed", "1", "--edition", "2"], form].concat(),
            "",
        );
        assert!(made.err.contains("so the wheels have"), "{}", made.err);
        assert!(run(&["lock", "solve"], made.out).out.ends_with("The code is CASTLE.\n"));
    }
}

#[test]
fn a_word_list_is_decoded_by_its_language_and_shown_as_read() {
    let (list, ..) = encoding_rs::WINDOWS_1251.encode("дом\r\nкот\r\nлес\r\nмир\r\nсад\r\n");
    for command in [&["lock", "new"][..], &["plan", "set", "2 easy"]] {
        let ran = run(&[command, &["--words", "-", "--lang", "ru"]].concat(), list.clone());
        let said = "5 words are taken from your list: ДОМ, КОТ, ЛЕС, МИР and САД.\n";
        assert_eq!((ran.status, ran.err.as_str()), (0, said));
    }
}

#[test]
fn a_list_without_words_is_refused() {
    for list in ["", "\n \n", "1.\n2.\n"] {
        let ran = run(&["lock", "new", "--words", "-"], list);
        assert!(ran.status == 2 && ran.err.contains("has no words"), "{}", ran.err);
    }
}
