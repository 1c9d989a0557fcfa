//! Links, text, pictures and pages, read back by an XML parser and a QR decoder that are not ours.

use picklock::breach::internal::board_set;
use picklock::breach::{self, Board, Tier};
use picklock::handout::{Details, Handout, Key, Layout, Paper};
use picklock::lock::internal::{ClassSet, Sharing, without_spare_clues};
use picklock::lock::{Difficulty, Puzzle, Recipe};
use picklock::support::Terms;
use proptest::prelude::*;
use proptest::sample::select;
use roxmltree::Document;

use crate::support::*;

const ROOT: &str = "https://example.org/games/";
const MARKUP: &str = "</text><script>&amp;\"'#%é";

fn public(title: &str) -> Details {
    public_on(title, Terms::default())
}

fn public_on(title: &str, terms: Terms) -> Details {
    let terms = Terms { title: title.into(), ..terms };
    Details { terms, root: ROOT.parse().ok(), ..Details::default() }
}

fn named(names: Vec<String>) -> Terms {
    Terms { names, ..Terms::default() }
}

fn small_board() -> Board {
    board("1C 55/BD E9", "1C BD/BD E9", 4)
}

fn class_set(alphabet: &str, code: &str, count: usize) -> Handout {
    let lock = lock(code.chars().count(), alphabet);
    let recipe = Recipe::new(lock.clone()).code(lock.code(code).unwrap());
    let set =
        ClassSet::generate(&recipe.difficulty(Difficulty::Easy), count, Sharing::Add, 1).unwrap();
    let ids: Vec<_> = set.puzzles.iter().map(|made| made.puzzle().id()).collect();
    Handout::new(&ids, Details { padlock: Some(code.into()), ..public("") }).unwrap()
}

/// Every run of text and drawn symbol in a picture, which must be well formed and hold nothing but shapes and text.
pub fn lines(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let elements = document.descendants().filter(|node| node.is_element());
    let names = ["svg", "g", "path", "rect", "text"];
    let lines =
        elements.inspect(|node| assert!(names.contains(&node.tag_name().name()), "{node:?}"));
    lines
        .filter_map(|node| Some(node.text().or(node.attribute("aria-label"))?.to_owned()))
        .collect()
}

/// Paints the code's runs, "M4 4h7v1h-7", and scans the result.
fn scan(svg: &str) -> String {
    const SCALE: usize = 4;
    let document = Document::parse(svg).unwrap();
    let code = document.descendants().find(|node| node.has_attribute("shape-rendering")).unwrap();
    let mut dark = [[false; 105]; 105];
    for run in code.attribute("d").unwrap().split('M').skip(1) {
        let numbers: Vec<usize> =
            run.split([' ', 'h', 'v']).take(3).map(|number| number.parse().unwrap()).collect();
        dark[numbers[1]][numbers[0]..][..numbers[2]].fill(true);
    }
    let side = dark.len() * SCALE;
    let mut image =
        rqrr::PreparedImage::prepare_from_bitmap(side, side, |x, y| dark[y / SCALE][x / SCALE]);
    image.detect_grids()[0].decode().unwrap().1
}

#[test]
fn steps_worked_out_ahead_give_the_same_key() {
    let lock = puzzle(CLASSIC);
    let handout = || Handout::new(&[lock.id()], Details::default()).unwrap();
    let ahead =
        handout().with_workings(vec![picklock::handout::Working::of(&lock, Default::default())]);
    // The classic has spare clues, so its cards need steps of their own.
    for layout in [Layout::One, Layout::Cards] {
        let key = |handout: &Handout| handout.key(Paper::A4, layout, Key::Worked);
        assert_eq!(key(&ahead), key(&handout()));
    }
    let misled = handout().with_workings(vec![Default::default()]);
    let key = |handout: &Handout| handout.key(Paper::A4, Layout::One, Key::Worked);
    assert_ne!(key(&misled), key(&ahead), "the steps that were given are not worked out again");
}

#[test]
fn a_link_carries_only_what_differs_from_the_usual() {
    let link = |id: &String, details| {
        let share = Handout::new(std::slice::from_ref(id), details).unwrap().share(0).unwrap();
        share.link.unwrap().replace(id, "ID").replace(ROOT, "")
    };
    let (lock, board) = (puzzle(CLASSIC).id(), small_board().id());
    assert_eq!(link(&lock, public(" ")), "lock/#ID");
    let details = public_on("Q&A: 1+1=é.", Terms { no_hints: true, ..Terms::default() });
    assert_eq!(link(&lock, details), "lock/#ID&title=Q%26A%3A+1%2B1%3D%C3%A9%2E&hints=off");
    assert_eq!(link(&board, public_on("", named(vec![String::new()]))), "breach/#ID");
    let details = public_on("", Terms { seconds: Some(0), ..named(vec!["Ice pick".into()]) });
    assert_eq!(link(&board, details), "breach/#ID&time=0&name=Ice+pick");
}

#[test]
fn every_qr_code_scans_as_its_link() {
    for title in ["", "Room 12", &"鍵".repeat(60)] {
        let handout = Handout::new(&[puzzle(CLASSIC).id()], public(title)).unwrap();
        let share = handout.share(0).unwrap();
        let page = handout.print(Paper::A4, Layout::Four).unwrap().pages.remove(0);
        for svg in [share.qr.unwrap(), share.picture, page] {
            assert_eq!(Some(scan(&svg)), share.link);
        }
    }
}

#[test]
fn a_qr_code_is_left_out_with_no_address_or_too_long_a_link() {
    let long = public_on(&"🔑".repeat(60), named(vec!["🔑".repeat(24); 2]));
    for (details, notes) in [(Details::default(), 0), (long, 1)] {
        let handout = Handout::new(&[small_board().id()], details).unwrap();
        let printout = handout.print(Paper::A4, Layout::One).unwrap();
        assert_eq!((handout.share(0).unwrap().qr, printout.notes.len()), (None, notes));
        assert!(!lines(&printout.pages[0]).contains(&"Scan to play".to_owned()));
    }
}

#[test]
fn titles_and_names_stay_text() {
    let name = "<b>\u{1b}\u{ffff}&";
    let details = public_on(MARKUP, named(vec![name.into()]));
    let handout = Handout::new(&[small_board().id()], details).unwrap();
    let share = handout.share(0).unwrap();
    let mut pages = handout.print(Paper::A4, Layout::One).unwrap().pages;
    pages.extend(handout.key(Paper::A4, Layout::One, Key::Worked));
    for svg in pages.iter().chain([&share.picture]) {
        let text = lines(svg).concat();
        assert!(text.contains(MARKUP) && text.contains("<b>\u{fffd}\u{fffd}&"), "{text}");
    }
    assert!(!handout.html(Paper::A4, &pages).contains("<script"));
    assert!(!share.text.contains('\u{1b}'));
}

#[test]
fn a_boards_text_reads_back_whatever_its_title_and_names() {
    let names = vec!["Buffer: 9 — 1C".into(), "55 55".into()];
    let handout = Handout::new(&[small_board().id()], public_on("BD E9 1C", named(names)));
    let text = handout.unwrap().share(0).unwrap().text;
    assert_eq!(picklock::breach::Board::read(&text, None), Ok(small_board()), "{text}");
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let refusal = |count, details| {
        Handout::new(&vec![small_board().id(); count], details).err().unwrap().to_string()
    };
    let named = |names| public_on("", named(names));
    assert_eq!(refusal(1, public(&"é".repeat(61))), "a title has at most 60 characters, not 61");
    let long_name = named(vec!["x".repeat(25)]);
    assert_eq!(refusal(1, long_name), "a daemon's name has at most 24 characters, not 25");
    let three_names = named(vec!["x".into(); 3]);
    assert_eq!(refusal(1, three_names), "there are more names (3) than daemons (2)");
    let slow = public_on("", Terms { seconds: Some(10_000), ..Terms::default() });
    assert_eq!(refusal(1, slow), "a board's time is at most 9999 seconds, not 10000");
    assert_eq!(refusal(101, Details::default()), "a set has 1 to 100 puzzles, not 101");
    assert_eq!(refusal(0, Details::default()), "a set has 1 to 100 puzzles, not 0");
}

#[test]
fn each_sheet_adds_up_to_the_padlock_and_never_shows_it() {
    for (alphabet, padlock) in [(DIGITS, "4071"), ("↑→↓←", "←↑↑↓→"), ("90413", "901")]
    {
        let (handout, symbols) =
            (class_set(alphabet, padlock, 12), Vec::from_iter(alphabet.chars()));
        let pages = handout.print(Paper::Letter, Layout::One).unwrap().pages;
        for (index, page) in pages.iter().enumerate() {
            let text = handout.share(index).unwrap().text;
            let sheet = puzzle(text.split("\n\nAdd:").next().unwrap());
            let own = fitting(&sheet)[0];
            let lines = lines(page);
            let turns =
                lines.iter().filter_map(|line| line.strip_prefix('+')?.parse::<usize>().ok());
            let sum = own.iter().zip(turns).map(|(own, turn)| own.index() + turn);
            assert_eq!(String::from_iter(sum.map(|sum| symbols[sum % symbols.len()])), padlock);
            assert!(!lines.iter().any(|line| line.contains(padlock)));
        }
    }
}

#[test]
fn the_largest_set_has_its_answers_on_one_page_and_each_solution_on_one() {
    let handout = class_set(DIGITS, "4071", 100);
    for paper in [Paper::A4, Paper::Letter] {
        for (layout, pages) in [(Layout::One, 100), (Layout::Two, 50), (Layout::Four, 25)] {
            assert_eq!(handout.print(paper, layout).unwrap().pages.len(), pages);
        }
        assert!(handout.key(paper, Layout::One, Key::None).is_empty());
        let table = handout.key(paper, Layout::One, Key::Answers);
        assert_eq!((table.len(), lines(&table[0]).len()), (1, 2 + 3 * 101));
        let worked = handout.key(paper, Layout::One, Key::Worked);
        assert_eq!(lines(&worked[0]), lines(&table[0]));
        let pages = || worked[1..].iter().map(|page| lines(page));
        assert!(pages().all(|page| page[1].starts_with("No. ")));
        assert_eq!(pages().flatten().filter(|line| line.starts_with("No. ")).count(), 100);
    }
}

#[test]
fn a_solution_longer_than_a_page_loses_no_word() {
    let recipe = Recipe::new(lock(5, DIGITS)).difficulty(Difficulty::Hard);
    let is_long = |puzzle: &Puzzle| {
        puzzle.explain().unwrap().iter().map(|step| step.text().len()).sum::<usize>() > 8_000
    };
    let mut dealt = (0..100).map(|seed| recipe.generate(seed).unwrap().puzzle().clone());
    let hard = dealt.find(is_long).unwrap();
    let pages =
        Handout::new(&[hard.id()], public("")).unwrap().key(Paper::A4, Layout::One, Key::Worked);
    assert!(pages.len() > 1);
    let printed: String = pages.iter().flat_map(|page| lines(page).split_off(1)).collect();
    for step in hard.explain().unwrap() {
        assert!(printed.contains(&step.text().replace('\n', "")), "{}", step.text());
    }
}

#[test]
fn only_needed_clues_get_a_card_and_the_key_numbers_them_alike() {
    let classic = with_clues(&puzzle(CLASSIC), [3, 0, 1, 2]);
    let needed = without_spare_clues(&classic).clues().len();
    let handout = Handout::new(&[classic.id()], public("")).unwrap();
    let printout = handout.print(Paper::A4, Layout::Cards).unwrap();
    let mut headings = lines(&printout.pages[0]);
    headings.retain(|line| line.ends_with(&format!(" of {needed}")));
    assert_eq!((needed, headings.len(), printout.notes.len()), (3, 3, 1));
    assert!(!printout.pages[0].contains("crispEdges"));
    let key = lines(&handout.key(Paper::A4, Layout::Cards, Key::Worked)[0]).concat();
    assert!(key.contains("0 is in but not second (clue 3)") && !key.contains("lue 4"), "{key}");
}

#[test]
fn a_set_of_boards_differs_and_starts_with_the_seeds_own() {
    let recipe = breach::Recipe::tier(Tier::FIRST);
    let boards = board_set(&recipe, 30, 5).unwrap();
    assert_eq!(&boards[0], recipe.generate(5).unwrap().board());
    assert_eq!(boards.iter().collect::<std::collections::HashSet<_>>().len(), 30);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_draft_is_drawn_with_its_whole_title(
        id in prop_oneof![puzzles().prop_map(|p| p.id()), boards().prop_map(|b| b.id())],
        title in "[ W<&é鍵🔑]{0,58}",
        layout in select(vec![Layout::One, Layout::Two, Layout::Four, Layout::Cards]),
    ) {
        let is_board = id.starts_with('B');
        let handout = Handout::new(&[id], public(&title))?;
        let printout = handout.print(Paper::Letter, layout);
        prop_assert_eq!(printout.is_err(), is_board && layout == Layout::Cards);
        let mut pictures = printout.unwrap_or_default().pages;
        pictures.extend(handout.key(Paper::Letter, layout, Key::Worked));
        pictures.push(handout.share(0).unwrap().picture);
        for svg in pictures {
            prop_assert!(lines(&svg).concat().contains(title.trim()));
        }
    }
}

#[test]
fn every_sheet_and_key_page_bears_the_mark_of_its_own_set() {
    let [set, other] = ["4071", "4072"].map(|code| class_set(DIGITS, code, 3));
    assert_ne!(set.mark(), other.mark());
    for layout in [Layout::One, Layout::Four, Layout::Cards] {
        let sheets = set.print(Paper::A4, layout).unwrap().pages;
        for page in sheets.iter().chain(&set.key(Paper::A4, layout, Key::Worked)) {
            assert!(lines(page).concat().contains(&set.mark().to_string()), "{:?}", lines(page));
        }
    }
}

#[test]
fn the_qr_code_can_be_left_off_the_sheets() {
    let has_qr = |no_qr| {
        let handout = Handout::new(&[puzzle(CLASSIC).id()], Details { no_qr, ..public("") });
        handout.unwrap().print(Paper::A4, Layout::One).unwrap().pages[0].contains("crispEdges")
    };
    assert_eq!([false, true].map(has_qr), [true, false]);
}
