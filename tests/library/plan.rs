//! Plans: their file, mixed sets, the host's page, and chains as links.

use picklock::handout::{Handout, Key, Layout, Paper};
use picklock::link::{Link, LinkError, Target};
use picklock::lock::{Difficulty, Puzzle};
use picklock::plan::Plan;

use crate::handout::lines;
use crate::support::*;

const LESSON: &str =
    r#"{"seed": 4, "set": {"gentle": 8, "easy": 16, "hard": 6, "lock": {"code": "4071"}}}"#;
const HUNT: &str = r#"{"title": "Pirates", "language": "de", "chain": [
    {"story": "A <b>chest</b>", "lock": {"code": "407"}, "message": "Now look in the shed"},
    {"story": "A terminal", "tier": 1, "message": "Under the stairs"},
    {"story": "A word", "lock": {"code": "cub", "wheel_symbols": ["BCH", "AU", "TB_"]}, "message": "Cake!"}]}"#;

const KIT: &str = r#"{"edition": 3, "teams": 2, "staggered": true, "minutes": 45, "theme": "tomb",
    "paper": "letter", "layout": 2, "example": true, "chain": [
    {"lock": {"code": "4071"}}, {"lock": {"kind": "directional", "code": "UUDLR"}},
    {"lock": {"kind": "colour"}}, {"lock": {"code": "SHED"}}, {"tier": 1}]}"#;

fn handout(file: &str) -> (Vec<String>, Handout) {
    let made = Plan::read(file).unwrap().deal().unwrap();
    (made.ids.clone(), Handout::new(&made.ids, made.details).unwrap())
}

#[test]
fn a_plan_reads_back_as_it_was_written() {
    for file in [LESSON, HUNT, KIT] {
        let plan = Plan::read(&format!("\u{feff}{}", file.replace('\n', "\r\n"))).unwrap();
        assert_eq!(Plan::read(&plan.write().unwrap()), Ok(plan));
    }
}

#[test]
fn a_bad_plan_is_refused_with_its_cause_and_place() {
    let chain = |step: &str, length| format!("{{\"chain\": [{}]}}", vec![step; length].join(","));
    for (file, cause) in [
        ("{}".to_owned(), "a plan has either a \"set\" or a \"chain\""),
        ("{\"set\": {\n\"esy\": 3}}".into(), "line 2: bad JSON at column 5: unknown field `esy`"),
        (r#"{"set": {"easy": 60, "hard": 41}}"#.into(), "a set has 1 to 100 puzzles, not 101"),
        (r#"{"format": 2, "maze": 1}"#.into(), "this plan comes from a newer Picklock"),
        (r#"{"teams": 9, "chain": [{}]}"#.into(), "a hunt has 1 to 8 teams, not 9"),
        (r#"{"teams": 2, "set": {"easy": 1}}"#.into(), "only a hunt has teams"),
        (r#"{"minutes": 0, "chain": [{}]}"#.into(), "a countdown is 1 to 600 minutes"),
        (
            chain(r#"{"lock": {"kind": "number", "alphabet": "AB"}}"#, 1),
            "part 1: these symbols are not",
        ),
        (chain("{}", 11), "a chain has 1 to 10 puzzles, not 11"),
        (
            chain(&format!("{{\"story\": \"{}\"}}", "é".repeat(301)), 1),
            "part 1: a story has at most 300",
        ),
        (chain(r#"{"tier": 1, "id": "L"}"#, 1), "part 1: give only one of"),
        (chain(r#"{"id": "LAQMABQ"}"#, 2), "part 1: this id is cut off"),
    ] {
        let dealt = Plan::read(&file).map_err(|it| it.to_string());
        let error = dealt.and_then(|plan| plan.deal().map_err(|it| it.to_string())).err().unwrap();
        assert!(error.starts_with(cause), "{error}");
    }
}

#[test]
fn a_mixed_set_is_marked_discreetly_and_has_all_its_hints_on_two_pages() {
    let (ids, handout) = handout(LESSON);
    let puzzles = Vec::from_iter(ids.iter().map(|id| Puzzle::from_id(id).unwrap()));
    let is_hard = |puzzle: &&Puzzle| puzzle.grade().unwrap().difficulty() == Difficulty::Hard;
    assert_eq!((puzzles.len(), puzzles[24..].iter().filter(is_hard).count()), (30, 6));
    assert!(puzzles.iter().all(|it| it.lock().spell(&fitting(it)[0]) == "4071"));
    let sheets = handout.print(Paper::A4, Layout::Four).unwrap().pages.concat();
    assert!(["gentle", "easy", "hard"].iter().all(|level| !sheets.contains(level)));
    for paper in [Paper::A4, Paper::Letter] {
        let key = handout.key(paper, Layout::One, Key::Hints);
        let lines = Vec::from_iter(key.iter().flat_map(|page| lines(page)));
        let count = |text: &str| lines.iter().filter(|line| *line == text).count();
        assert_eq!([key.len(), count("The code is 4071."), count("Hint 3")], [2, 30, 30]);
        assert_eq!(count("Nos. 9 to 24: easy"), 1);
    }
}

#[test]
fn hints_give_ever_more_away_and_never_all() {
    let handout = Handout::new(&[puzzle(CLASSIC).id()], Default::default()).unwrap();
    let key = lines(&handout.key(Paper::A4, Layout::One, Key::Hints)[0]).concat();
    let hints = [
        "Hint 1Clue 4 (738) has nothing right. What can you note from that alone?",
        "Hint 22 is in the code. Cross out 3, 7 and 8.",
        "Hint 3The code looks like 0 ? 2.",
    ];
    assert!(key.ends_with(&hints.concat()), "{key}");
}

#[test]
fn each_code_of_a_chain_opens_its_message_and_the_next_part() {
    let (ids, handout) = handout(HUNT);
    let address = handout.share(0).unwrap().address;
    let Link { target: Target::Chain(chain), terms, .. } = Link::find(&address).unwrap() else {
        panic!()
    };
    assert_eq!((chain.length(), terms.title.as_str(), terms.no_hints), (3, "Pirates", true));
    let told = |codes: &[&str]| {
        let reached = chain.reached(|id| codes.get(ids.iter().position(|own| own == id)?).copied());
        Vec::from_iter(
            reached.into_iter().flat_map(|stage| [Some(stage.story), stage.message]).flatten(),
        )
    };
    assert_eq!(told(&[]), ["A <b>chest</b>"]);
    assert_eq!(told(&["408", "", "CUB"]), told(&[]));
    assert_eq!(told(&["407"]), ["A <b>chest</b>", "Now look in the shed", "A terminal"]);
    assert_eq!(told(&["407", "", "CUB"]).last().unwrap(), "Cake!");

    assert_eq!(Link::find(&address[..address.len() / 2]), Err(LinkError::DamagedChain));
}

#[test]
fn teams_have_other_clues_to_the_same_codes_and_meet_at_the_last_part() {
    let made = Plan::read(KIT).unwrap().deal().unwrap();
    let parts = &made.details.parts;
    assert_eq!(Vec::from_iter(parts.iter().map(|it| it.lock)), [0, 1, 2, 3, 4, 2, 3, 0, 1, 4]);
    for lock in 0..5 {
        let own = made.ids.iter().zip(parts).filter(|it| it.1.lock == lock).map(|it| it.0);
        let own = Vec::from_iter(own);
        let code = |id| Puzzle::from_id(id).ok().map(|puzzle| fitting(&puzzle));
        assert!(own[0] != own[1] && code(own[0]) == code(own[1]), "{own:?}");
    }
    let (ids, handout) = handout(KIT);
    for first in [0, 5] {
        let link = Link::find(&handout.share(first).unwrap().address).unwrap();
        let Target::Chain(chain) = link.target else { panic!() };
        assert_eq!((chain.length(), &chain.reached(|_| None)[0].id), (5, &ids[first]));
        assert_eq!((link.terms.theme.name(), link.terms.minutes), ("tomb", Some(45)));
    }
}

#[test]
fn a_link_that_is_too_long_says_so_and_each_part_gets_its_own() {
    let shared = |parts: usize, letters: usize| {
        // Text that repeats nothing, which no link can shorten.
        let letter = |at: usize| char::from_u32(0x4e00 + (at * at * 7919 % 20_011) as u32).unwrap();
        let step = |part: usize| {
            let story = String::from_iter((part * letters..).take(letters).map(letter));
            format!(r#"{{"story": "{story}"}}"#)
        };
        let file = format!(r#"{{"chain": [{}]}}"#, Vec::from_iter((0..parts).map(step)).join(","));
        let mut made = Plan::read(&file).unwrap().deal().unwrap();
        made.details.root = "https://example.org/".parse().ok();
        let share = Handout::new(&made.ids, made.details).unwrap().share(parts - 1).unwrap();
        (share, made.ids[parts - 1].clone())
    };
    let (short, _) = shared(10, 0);
    assert_eq!((short.part_link, short.warning), (None, None));
    for (letters, is_cut) in [(25, false), (100, true)] {
        let (long, id) = shared(10, letters);
        let (warning, own) = (long.warning.unwrap().to_string(), long.part_link.unwrap());
        assert!(warning.contains("QR code") && warning.contains("chats") == is_cut, "{warning}");
        assert_eq!(Link::find(&own).unwrap().target, Target::from_id(&id).unwrap());
        assert!(long.qr.is_some() && long.text.chars().count() < 2_000);
    }
}

#[test]
fn on_paper_a_chains_messages_are_apart_from_its_puzzles() {
    let (_, handout) = handout(HUNT);
    let pages = handout.print(Paper::A4, Layout::One).unwrap().pages;
    let texts = Vec::from_iter(pages.iter().map(|page| lines(page).concat()));
    assert!(texts[0].contains("A <b>chest</b>") && texts[0].contains("Teil 1 von 3"));
    assert_eq!(
        Vec::from_iter(texts.iter().map(|it| it.contains("the shed"))),
        [false, false, false, true]
    );
    let key = handout.key(Paper::A4, Layout::One, Key::Hints);
    let setup = lines(&key[0]).concat();
    assert!(
        setup.contains("Karte hinein: Cake!") && setup.contains("sobald Teil\u{a0}2 gelöst"),
        "{setup}"
    );
}

#[test]
fn a_mixed_set_can_be_made_for_arrows_colours_and_a_birthday() {
    for lock in [
        r#"{"code": "↑→↓←", "alphabet": "↑→↓←"}"#,
        r#"{"wheels": 4, "alphabet": "🔴🟠🟡🟢🔵🟣"}"#,
        r#"{"code": "140387"}"#,
    ] {
        let (ids, _) =
            handout(&format!(r#"{{"set": {{"gentle": 2, "medium": 1, "lock": {lock}}}}}"#));
        let answer = |id: &String| Puzzle::from_id(id).unwrap().solve().answer().unwrap();
        assert_eq!(Vec::from_iter(ids.iter().map(answer)), [answer(&ids[0]); 3], "{lock}");
    }
}

#[test]
fn a_plan_may_be_in_a_markdown_fence() {
    assert_eq!(Plan::read(&format!("Here it is:\n```json\n{HUNT}\n```\n")), Plan::read(HUNT));
    assert_eq!(Plan::read("\n```\n{\"set\": {\n\"esy\": 3}}\n```").unwrap_err().line(), Some(4));
}
