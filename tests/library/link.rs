use std::cmp::Ordering;

use crate::support::as_board_link;
use picklock::IdError;
use picklock::breach::{Deal, Goal, Tier};
use picklock::link::{
    BoardTarget, Flaw, Link, LinkError, LinkTarget, LockTarget, NotOutYet, PublicUrl, Target,
};
use picklock::lock::Recipe;
use picklock::play::arcade::Move as BoardMove;
use picklock::play::arcade::{Arcade, Clock, Mode, Start, Timing};
use picklock::progress::{Day, Incomparable, Progress, PuzzleResult};
use picklock::support::Terms;
use picklock::words::Share;
use proptest::prelude::*;

use crate::support::*;

const TODAY: (Day, u32) = (Day(20_808), 0);

fn win(arcade: &mut Arcade, elapsed_ms: u32) -> PuzzleResult {
    for &cell in arcade.session().unwrap().game().solve(Goal::Most).path() {
        arcade.make(BoardMove::Pick(cell, elapsed_ms)).unwrap();
    }
    PuzzleResult::of_board(arcade.session().unwrap()).unwrap()
}

/// The link that the winner of an endless board sends.
fn sent_from_a_run() -> Link {
    let mut arcade = Arcade::default();
    arcade.continue_run(1, Clock::Normal);
    let result = win(&mut arcade, 3_000);
    Link::find(&Share::of_board(arcade.session().unwrap(), result).link.to_string()).unwrap()
}

#[test]
fn a_deal_code_keeps_its_terms() {
    let deal = Deal::new(Tier::new(3).unwrap(), 7);
    let link = Link::find(&format!("breach/#{deal}&time=90&hints=off")).unwrap();
    let terms = Terms { seconds: Some(90), no_hints: true, ..Terms::default() };
    assert_eq!((link.target, link.terms), (Target::Board(BoardTarget::Deal(deal)), terms));
}

#[test]
fn a_link_is_found_in_whatever_is_pasted() {
    let (classic, id) = (Target::Lock(LockTarget::Fixed(puzzle(CLASSIC))), puzzle(CLASSIC).id());
    for text in [
        format!("  {id}\n"),
        format!("https://example.org/games/lock/index.html?from=chat#{id}&title=Shed"),
        format!("Picklock · easy lock #puzzle\nTry it (https://example.org/lock/#{id})!"),
        format!("{}\n{}", &id[..20], &id[20..]),
    ] {
        assert_eq!(Link::find(&text).map(|link| link.target), Ok(classic.clone()), "{text}");
    }
    assert_eq!(Link::find("lock/#daily").unwrap().target, Target::Lock(LockTarget::Daily));
    assert_eq!(
        Link::find("https://example.org/breach/#daily").unwrap().target,
        Target::Board(BoardTarget::Daily)
    );
    assert_eq!(Link::find("hello there"), Err(LinkError::NoLink));
    assert_eq!(Link::find(&format!("lock/#{}", &id[..25])), Err(IdError::Damaged.into()));
}

#[test]
fn a_link_opens_without_the_dash_that_a_chat_cuts_off() {
    let made = (0..).map(|seed| Recipe::new(lock(3, DIGITS)).generate(seed).unwrap());
    let puzzles = made.map(|made| made.puzzle().clone()).filter(|it| it.id().ends_with(['-', '_']));
    for puzzle in puzzles.take(5) {
        let cut = format!("lock/#{}", puzzle.id().trim_end_matches(['-', '_']));
        assert_eq!(Link::find(&cut).unwrap().target, Target::Lock(LockTarget::Fixed(puzzle)));
    }
}

#[test]
fn a_puzzle_opens_whatever_became_of_its_result_and_time() {
    let link = Link::find(&format!("{}&time=soon&result=AAAA", puzzle(CLASSIC).id())).unwrap();
    assert_eq!((link.result, link.flaws), (None, vec![Flaw::Time, Flaw::Result]));
    // Sealed, with version 99.
    let link = Link::find(&format!("{}&result=Y2xM", puzzle(CLASSIC).id())).unwrap();
    assert_eq!(link.flaws, [Flaw::NewerResult]);
}

#[test]
fn a_day_that_is_out_nowhere_on_earth_is_refused() {
    let link =
        Link { day: Some(Day(TODAY.0.0 + 3)), ..Link::to(Target::Board(BoardTarget::Daily)) };
    let (mut arcade, mut progress) = (Arcade::default(), Progress::default());
    assert_eq!(
        as_board_link(&link).follow(&mut arcade, &mut progress, Clock::Off, TODAY),
        Err(NotOutYet)
    );
    assert_eq!(progress, Progress::default());
}

#[test]
fn a_newcomer_plays_a_friends_board_on_the_friends_clock() {
    let (link, mut arcade, mut progress) =
        (sent_from_a_run(), Arcade::default(), Progress::default());
    as_board_link(&link).follow(&mut arcade, &mut progress, Clock::Normal, TODAY).unwrap();
    assert_eq!(
        arcade.session().unwrap().timing,
        Timing { clock: Clock::Normal, start: Start::Deal }
    );
    let own = win(&mut arcade, 1_000);
    let rival = Progress::load(&progress.save()).unwrap().rival(&link.target.id().unwrap());
    assert_eq!(own.against(rival.unwrap()), Ok(Ordering::Greater));
}

#[test]
fn a_board_that_was_played_before_shows_its_first_result_and_other_clocks_name_no_winner() {
    let (link, mut arcade, mut progress) =
        (sent_from_a_run(), Arcade::default(), Progress::default());
    arcade.deal_aside(Mode::Classic, Tier::FIRST, 1, Clock::Normal);
    let first = win(&mut arcade, 9_000);
    progress.record_breach(&arcade);
    arcade.continue_run(2, Clock::Normal);

    as_board_link(&link).follow(&mut arcade, &mut progress, Clock::Normal, TODAY).unwrap();
    assert_eq!(PuzzleResult::of_board(arcade.session().unwrap()), Some(first));
    assert_eq!(first.against(link.result.unwrap()), Err(Incomparable::Clocks));
}

#[test]
fn a_public_address_is_one_that_others_can_open() {
    let read = |text: &str| text.parse::<PublicUrl>().map(|url| url.to_string());
    for (typed, whole) in [
        ("example.org/games", "https://example.org/games/"),
        (" HTTP://192.168.1.4:7425/index.html ", "http://192.168.1.4:7425/"),
        ("https://schule-münchen.example", "https://schule-münchen.example/"),
    ] {
        assert_eq!(read(typed).as_deref(), Ok(whole));
    }
    for typed in ["my school", "school", "ftp://example.org", "https://a.org/#x", "https://", ""] {
        assert!(read(typed).unwrap_err().to_string().contains("not a web address"), "{typed}");
    }
    for typed in
        ["http://localhost:1", "127.0.0.9", "http://[::1]/", "http://0.0.0.0", "a.localhost"]
    {
        assert!(read(typed).unwrap_err().to_string().contains("anyone else"), "{typed}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_terms_come_back_from_a_link_in_a_message(
        title in r"\PC{0,30}", name in r"\PC{0,12}x", no_hints: bool, seconds in prop::option::of(0..9_999_u32),
    ) {
        let terms = Terms { title, no_hints, seconds, names: vec![name], language: picklock::support::Language::Dutch, theme: picklock::support::Theme::Tomb, minutes: Some(45) }.checked()?;
        let link = Link { terms, ..sent_from_a_run() };
        prop_assert_eq!(Link::find(&format!("Look: https://example.org/{link}. Good luck")), Ok(link));
    }
}
