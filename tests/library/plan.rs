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

fn handout(file: &str) -> (Vec<String>, Handout) {
    let made = Plan::read(file).unwrap().deal().unwrap();
    (made.ids.clone(), Handout::new(&made.ids, made.details).unwrap())
}

#[test]
fn a_plan_reads_back_as_it_was_written() {
    for file in [LESSON, HUNT] {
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
        "Hint 1Start with clue 4. Then try clues 1, 2 and 3.",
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

    use base64ct::Encoding;
    let sealed = address.split(['=', '&']).nth(1).unwrap();
    let bytes = base64ct::Base64UrlUnpadded::decode_vec(sealed).unwrap();
    let plain = String::from_utf8_lossy(&bytes);
    assert!(
        plain.contains("chest")
            && ["shed", "terminal", &ids[2]].iter().all(|it| !plain.contains(it))
    );
    assert_eq!(Link::find(&address[..address.len() / 2]), Err(LinkError::DamagedChain));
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
        setup.contains("the card: Cake!") && setup.contains("once part 2 is solved"),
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
