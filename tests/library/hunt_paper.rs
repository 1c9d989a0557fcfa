//! A hunt on paper: the teams' sheets, the set-up list and the hint cards.

use picklock::handout::{Details, Handout, Key, Layout, Paper};
use picklock::lock::Puzzle;
use picklock::plan::Plan;
use picklock::support::Language;

use crate::handout::lines;
use crate::support::*;

const CODES: [&str; 4] = ["4071", "↑↑↓←", "🔴🔵🟢", "CUB"];
const KIT: &str = r#"{"title": "Pirates", "teams": 2, "staggered": true, "theme": "chest", "chain": [
    {"story": "Ahoy!\r\n\n\n  Read   on.", "lock": {"code": "4071"}, "message": "A coin"},
    {"lock": {"code": "↑↑↓←", "alphabet": "↑→↓←"}},
    {"lock": {"code": "🔴🔵🟢", "alphabet": "🔴🟡🟢🔵"}},
    {"lock": {"code": "CUB", "wheel_symbols": ["BCH", "AU", "TB_"]}}]}"#;

fn kit(change: impl FnOnce(&mut Details)) -> (Vec<String>, Handout) {
    let mut made = Plan::read(KIT).unwrap().deal().unwrap();
    change(&mut made.details);
    (made.ids.clone(), Handout::new(&made.ids, made.details).unwrap())
}

fn texts(pages: &[String]) -> Vec<String> {
    pages.iter().map(|page| lines(page).concat()).collect()
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let rest = text.split_once(start).unwrap_or_else(|| panic!("no {start} in {text}")).1;
    rest.split(end).next().unwrap()
}

#[test]
fn each_team_gets_through_the_boxes_as_the_list_sets_them_up() {
    let (ids, handout) = kit(|_| {});
    let sheets = texts(&handout.print(Paper::A4, Layout::One).unwrap().pages);
    let setup = texts(&handout.key(Paper::A4, Layout::One, Key::Answers));
    assert_eq!(setup.len(), 1);
    for (team, expected) in [("Team A", [1, 2, 3, 4]), ("Team B", [2, 3, 1, 4])] {
        let mut opened = Vec::new();
        for part in 1..=4 {
            let heading = format!("Part {part} of 4");
            let is_it = |sheet: &String| sheet.starts_with(team) && sheet.contains(&heading);
            let index = sheets.iter().position(is_it).unwrap();
            let number: usize = between(&sheets[index], "Box ", "\0")[..1].parse().unwrap();
            let puzzle = Puzzle::from_id(&ids[index]).unwrap();
            let code = puzzle.lock().spell(&fitting(&puzzle)[0]);
            let listed = between(&setup[0], &format!("Box {number}"), "Box ");
            assert!(listed.contains(&format!("set it to {code}")), "{listed}");
            assert_eq!(code, CODES[number - 1]);
            let next = format!("{team}’s part\u{a0}{}", part + 1);
            assert!(listed.contains(if part < 4 { &next } else { "the prize" }), "{listed}");
            opened.push(number);
        }
        assert_eq!(opened, expected);
    }
}

#[test]
fn a_sheet_names_its_lock_and_its_colours_and_keeps_its_storys_lines() {
    let (_, handout) = kit(|_| {});
    let pages = handout.print(Paper::A4, Layout::One).unwrap().pages;
    let sheets = Vec::from_iter(pages.iter().map(|page| lines(page)));
    let has = |sheet: usize, line: &str| sheets[sheet].iter().any(|it| it == line);
    for (sheet, kind) in ["Number", "Directional", "Colour", "Word"].iter().enumerate() {
        assert!(has(sheet, &format!("{kind} lock")));
    }
    assert!(has(0, "Ahoy!") && has(0, "Read on."));
    assert!(["red", "yellow", "green", "blue"].iter().all(|name| has(2, name)));
    assert!(!pages[2].contains(">🔴"), "a colour is drawn, and never left to a font");
    let text = handout.share(0).unwrap().text;
    assert!(text.contains("Story: Ahoy!\nStory: Read on.\n"), "{text}");
    assert_eq!(puzzle(&text).lock().spell(&fitting(&puzzle(&text))[0]), "4071");
}

#[test]
fn teams_never_share_a_page_of_sheets() {
    let pages = kit(|_| {}).1.print(Paper::A4, Layout::Cards).unwrap().pages;
    let texts = texts(&pages[..pages.len() - 1]);
    assert!(texts.iter().all(|page| page.contains("Team A") != page.contains("Team B")));
}

#[test]
fn the_times_add_up_and_each_team_has_a_page_of_hint_cards() {
    let key = texts(&kit(|_| {}).1.key(Paper::A4, Layout::One, Key::Hints));
    let minutes = |text: &str| text.split(' ').next().unwrap().parse::<usize>().unwrap();
    let times = Vec::from_iter(key[0].split("about ").skip(1).map(minutes));
    assert_eq!((key.len(), times.len(), times[0]), (3, 5, times[1..].iter().sum()));
    assert!(key[0].contains("estimates"));
    for (page, team) in key[1..].iter().zip(["Team A", "Team B"]) {
        let counts = [team, "Hint 1", "Hint 3", "The answer"].map(|it| page.matches(it).count());
        assert_eq!(counts, [16, 4, 4, 4]);
    }
}

#[test]
fn all_that_players_get_is_in_their_language() {
    for language in [Language::Russian, Language::Chinese] {
        let (_, handout) = kit(|details| {
            (details.terms.language, details.terms.minutes) = (language, Some(45));
            details.has_example = true;
            details.terms.title.clear();
            for part in &mut details.parts {
                (part.story, part.message) = (String::new(), "!".into());
            }
        });
        let mut pages = handout.print(Paper::A4, Layout::One).unwrap().pages;
        pages.extend(handout.key(Paper::A4, Layout::One, Key::Hints).split_off(1));
        let mut all = pages.iter().flat_map(|page| lines(page));
        assert_eq!(all.find(|line| line.contains(|it: char| it.is_ascii_lowercase())), None);
    }
}

#[test]
fn the_worked_example_comes_first_and_ends_on_its_only_code() {
    let pages = kit(|details| details.has_example = true).1.print(Paper::A4, Layout::Four);
    let pages = texts(&pages.unwrap().pages);
    assert_eq!(pages[0], pages[1], "each team has one");
    assert!(pages[0].starts_with("How to crack a code") && pages[0].ends_with("645"));
}

#[test]
fn a_short_key_is_printed_larger_than_a_long_one() {
    let scale = |count| {
        let handout = Handout::new(&vec![puzzle(CLASSIC).id(); count], Details::default());
        let key = handout.unwrap().key(Paper::A4, Layout::One, Key::Hints);
        let scales = key[0].split("scale(").skip(1).filter_map(|it| it.split_once("e-3"));
        (key.len(), scales.filter_map(|it| it.0.parse::<usize>().ok()).max().unwrap() / 100)
    };
    assert_eq!([scale(1), scale(24)], [(1, 30), (2, 13)]);
}
