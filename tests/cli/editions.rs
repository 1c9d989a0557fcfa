//! `--edition`. Each line of a golden file has a command, and the ids that the edition gives for it.

use crate::run;

fn ran(command: &str) -> crate::Ran {
    run(&command.split(' ').collect::<Vec<_>>(), "")
}

fn assert_frozen(edition: u8, golden: &str) {
    for line in golden.lines() {
        let (command, ids) = line.split_once(" => ").unwrap();
        let out = ran(&format!("{command} --edition {edition}")).out;
        let made: Vec<_> = out.lines().filter_map(|line| line.strip_prefix("Id: ")).collect();
        assert_eq!(made.join(" "), ids, "{command}");
    }
}

#[test]
fn edition_1_gives_what_it_was_released_with() {
    assert_frozen(1, include_str!("../golden/edition-1.txt"));
}

#[test]
fn edition_2_gives_what_it_was_released_with() {
    assert_frozen(2, include_str!("../golden/edition-2.txt"));
}

#[test]
fn edition_3_gives_what_it_was_released_with() {
    assert_frozen(3, include_str!("../golden/edition-3.txt"));
}

#[test]
fn the_locks_that_go_pin_by_pin_have_their_own_edition_1() {
    assert_frozen(1, include_str!("../golden/pins-1.txt"));
}

#[test]
fn an_edition_that_does_not_exist_is_refused_with_the_newest() {
    for command in [
        "lock new --edition 0",
        "lock new --edition 99",
        "lock new --pins --edition 2",
        "breach new --edition 99",
    ] {
        let ran = ran(command);
        assert!(ran.status == 2 && ran.err.contains("the newest is"), "{command}: {}", ran.err);
    }
}
