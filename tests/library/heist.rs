//! The Heist: its fairness, its tools, its saves and its vault.

use picklock::breach::internal::USUAL;
use picklock::breach::{Cell, PickError, Tier};
use picklock::heist::{Code, Edition, Heist, Job, Level, Prize, Review, Tool, Way, Wildcard};
use picklock::json::board::pairs;
use picklock::link::{Link, LinkError, Target};
use picklock::play::arcade::{Arcade, Clock, Mode};
use picklock::play::lock::{Game, Move};
use picklock::progress::{Day, Incomparable, Progress};
use picklock::words::Share;
use serde_json::json;

use crate::support::*;

fn job(level: Level, seed: u32) -> Job {
    Job::make(Code { level, seed, edition: Edition::FIRST })
}

fn jobs(edition: Edition) -> impl Iterator<Item = Job> {
    let of_level = move |level| (0..6).map(move |seed| Job::make(Code { level, seed, edition }));
    Level::ALL.into_iter().flat_map(of_level)
}

fn follow(heist: &mut Heist, way: &Way, clock: Clock) {
    heist.enter(clock).unwrap();
    if let Some(wildcard) = way.wildcard {
        heist.use_wildcard(wildcard).unwrap();
    }
    let session = heist.session_mut().unwrap();
    way.path.iter().for_each(|&cell| session.pick(cell, 1_000).unwrap());
    session.give_up();
    heist.leave().unwrap();
}

fn skip(heist: &mut Heist) {
    follow(heist, &Way { wildcard: None, path: Vec::new(), uploaded: Vec::new() }, Clock::Normal);
}

fn at_the_vault(job: &Job, clock: Clock) -> Heist {
    let mut heist = Heist::new(job.clone());
    job.route().ways.iter().for_each(|way| follow(&mut heist, way, clock));
    heist
}

fn try_codes(heist: &mut Heist, codes: &[Vec<u8>]) {
    let mut vault = Game::load(&heist.vault().unwrap().save()).unwrap();
    codes.iter().for_each(|code| vault.play(Move::Try(code.clone())).unwrap());
    heist.follow(&vault).unwrap();
}

fn answer_of(heist: &Heist) -> Vec<u8> {
    let [answer] = fitting(heist.vault().unwrap().puzzle())[..] else { panic!("not one code") };
    answer.iter().map(|symbol| symbol.index() as u8).collect()
}

/// The first job in which the first board can be played for this tool, and the heist after that.
fn with_tool(tool: Tool) -> Heist {
    let after_one = |seed| {
        let mut heist = Heist::new(job(Level::Pawnshop, seed));
        let way = heist.job().route().ways.remove(0);
        follow(&mut heist, &way, Clock::Normal);
        heist.won(0).contains(&Prize::Tool(tool)).then_some(heist)
    };
    (0..20).find_map(after_one).unwrap()
}

#[test]
fn every_heist_has_a_route_that_can_be_played_and_leaves_one_code() {
    for job in jobs(Edition::FIRST).chain(jobs(Edition::LATEST)) {
        assert!(job.stages.iter().any(|stage| stage.board(0, None).unwrap().par().is_none()));
        let mut heist = at_the_vault(&job, Clock::Normal);
        assert_eq!(Heist::load(&heist.save()).as_ref(), Ok(&heist));
        assert_eq!(Review::of(&heist).slip, None);
        let answer = answer_of(&heist);
        try_codes(&mut heist, &[answer]);
        let result = heist.result().unwrap();
        assert!(result.solved && result.points > Some(1_000 * u32::from(job.code.level.number())));
    }
}

#[test]
fn every_board_of_a_new_heist_is_a_choice_and_a_tool_costs_a_clue() {
    for job in jobs(Edition::LATEST) {
        assert!(job.codes_without_tools() > 1, "{}", job.code);
        for stage in &job.stages {
            assert!(!stage.offers(&[0, 1, 2], 1), "{}", job.code);
            let open: Vec<_> = (0..3).filter(|&daemon| stage.offers(&[daemon], 0)).collect();
            let [.., rival, clue] = open[..] else { panic!("{} leaves no choice", job.code) };
            assert!(!stage.offers(&[rival, clue], 0), "{}", job.code);
            assert!(matches!(stage.prizes[clue], Prize::Clue(_)));
            assert!(!matches!(stage.prizes[rival], Prize::Tool(Tool::Seconds | Tool::Retry)));
        }
    }
}

#[test]
fn a_code_keeps_its_edition_and_past_weeks_keep_theirs() {
    let weekly = |date| Code::of_week(Day::from_iso(date).unwrap());
    let dates = ["2026-12-28", "2027-01-17", "2027-01-18"];
    assert_eq!(dates.map(|date| weekly(date).edition.number()), [1, 1, 2]);
    for code in dates.map(weekly) {
        assert_eq!(code.to_string().parse(), Ok(code));
    }
    assert_eq!(Code::new(Level::Pawnshop, 1).edition, Edition::LATEST);
}

#[test]
fn codes_give_the_pinned_heists() {
    let line = |level| {
        let job = job(level, 7425);
        let way = |way: &Way| {
            let wildcard = way.wildcard.map(|it| json!({ "cell": [it.row, it.column], "code": USUAL[usize::from(it.code)].to_string() }));
            json!({ "path": pairs(&way.path), "rewrite": wildcard })
        };
        let answer: String =
            answer_of(&at_the_vault(&job, Clock::Off)).iter().map(u8::to_string).collect();
        let route: Vec<_> = job.route().ways.iter().map(way).collect();
        format!("{}\n", json!({ "code": job.code.to_string(), "route": route, "answer": answer }))
    };
    let all = Level::ALL.map(line).concat();
    assert_eq!(all, include_str!("../golden/heists.jsonl"));
}

#[test]
fn a_code_is_found_in_a_message_and_a_slip_in_it_is_refused() {
    let code = Code::of_week(Day(20_822));
    assert_eq!([20_828, 20_829].map(|day| Code::of_week(Day(day)) == code), [true, false]);
    let text = code.to_string();
    for pasted in [format!("Try {text}!"), text.to_lowercase().replace('-', " ")] {
        assert_eq!(Link::find(&pasted).unwrap().target, Target::Heist(code));
    }
    assert_eq!(Link::find(&text[..text.len() - 1]), Err(LinkError::HeistCode));
    assert!(format!("H{}", picklock::breach::Deal::new(Tier::LAST, 1)).parse::<Code>().is_err());
}

#[test]
fn a_slot_lasts_two_boards_and_seconds_become_retries_without_a_clock() {
    let mut heist = with_tool(Tool::Slot);
    skip(&mut heist);
    heist.enter(Clock::Normal).unwrap();
    let plain = heist.job().stages[2].board(0, None).unwrap().buffer();
    assert_eq!(heist.session().unwrap().game().board().buffer(), plain + 1);
    heist.session_mut().unwrap().give_up();
    heist.leave().unwrap();
    assert_eq!(heist.kit().slots, 0);

    let mut heist = with_tool(Tool::Seconds);
    heist.enter(Clock::Double).unwrap();
    let seconds = Level::Pawnshop.seconds() + Tool::SECONDS;
    assert_eq!(heist.session().unwrap().game().limit_ms(), Some(2_000 * seconds));
    assert_eq!(Prize::Tool(Tool::Seconds).on(Clock::Off), Prize::Tool(Tool::Retry));
}

#[test]
fn a_way_not_taken_has_the_prizes_that_the_player_was_offered() {
    let job = with_tool(Tool::Seconds).job().clone();
    let daemon = job.stages[0].prizes.iter().position(|it| *it == Prize::Tool(Tool::Seconds));
    let way = Way { uploaded: vec![daemon.unwrap()], path: Vec::new(), wildcard: None };
    let mut heist = Heist::new(job);
    heist.enter(Clock::Off).unwrap();
    assert_eq!(heist.prizes_of(0, &way), [Prize::Tool(Tool::Retry)]);
}

#[test]
fn a_wildcard_changes_one_free_cell_and_keeps_the_picks_and_the_time() {
    let mut heist = with_tool(Tool::Wildcard);
    heist.enter(Clock::Normal).unwrap();
    heist.session_mut().unwrap().pick(Cell::new(0, 0), 7_000).unwrap();
    let to_unused = |row| Wildcard::new(Cell::new(row, 0), USUAL[5]).unwrap();
    assert_eq!(
        [0, 9, 1, 2].map(|row| heist.use_wildcard(to_unused(row))),
        [None, None, Some(()), None]
    );
    let heist = Heist::load(&heist.save()).unwrap();
    let game = heist.session().unwrap().game();
    assert_eq!(
        (game.board().grid()[1][0], game.path().len(), game.elapsed_ms()),
        (USUAL[5], 1, 7_000)
    );
    assert_eq!(heist.kit().wildcards, Tool::WILDCARDS - 1);
}

#[test]
fn a_retry_plays_an_ended_board_again_while_there_are_any() {
    let mut heist = with_tool(Tool::Retry);
    heist.enter(Clock::Normal).unwrap();
    assert_eq!((heist.retry(), heist.leave(), heist.enter(Clock::Off)), (None, None, None));
    let mut retries = 0;
    loop {
        heist.session_mut().unwrap().tick(u32::MAX);
        let Some(()) = heist.retry() else { break };
        assert_eq!(heist.session().unwrap().game().elapsed_ms(), 0);
        retries += 1;
    }
    assert_eq!(retries, Tool::RETRIES);
}

#[test]
fn three_wrong_tries_lock_the_player_out_and_none_can_be_taken_back() {
    let mut heist = Heist::new(job(Level::Museum, 1));
    (0..5).for_each(|_| skip(&mut heist));
    let mut untried = heist.vault().unwrap();
    assert_eq!((untried.play(Move::Reveal), untried.hint_cost()), (None, None));
    try_codes(&mut heist, &[vec![1; 4], vec![2; 4]]);
    assert_eq!((heist.follow(&untried), heist.result()), (None, None));
    try_codes(&mut heist, &[vec![3; 4]]);
    assert_eq!(heist.result().map(|it| (it.solved, it.points)), Some((false, Some(0))));
    let slip = Review::of(&heist).slip.unwrap();
    assert!(slip.after > slip.before && !slip.better.uploaded.is_empty());
}

#[test]
fn a_result_is_kept_and_shared_and_compared_only_on_the_same_clock() {
    let job = job(Level::Pawnshop, 2);
    let result = |clock, wrong: &[Vec<u8>]| {
        let mut heist = at_the_vault(&job, clock);
        let codes = [wrong, &[answer_of(&heist)]].concat();
        try_codes(&mut heist, &codes);
        let mut progress = Progress::default();
        progress.record_heist(&heist);
        let progress = Progress::load(&progress.save()).unwrap();
        assert_eq!(progress.heist_bests(Level::Pawnshop).at_first_try, u32::from(wrong.is_empty()));
        progress.heist_result(job.code).unwrap()
    };
    let (clean, second) = (result(Clock::Normal, &[]), result(Clock::Normal, &[vec![0; 3]]));
    assert!(clean.against(second).unwrap().is_gt());
    assert_eq!(clean.against(result(Clock::Off, &[])), Err(Incomparable::Clocks));
    let message = Share::of_heist(job.code, second);
    assert!(
        message.text.to_string().starts_with("Picklock · Heist: The Pawnshop\n❌💰 Vault opened")
    );
    assert_eq!(Link::find(&message.link.to_string()).unwrap().result, Some(second));
}

#[test]
fn a_plan_picks_nothing_but_starts_the_clock_and_is_saved() {
    let mut arcade = Arcade::default();
    arcade.deal_aside(Mode::Classic, Tier::LAST, 1, Clock::Normal);
    assert!(!arcade.session().unwrap().clock_runs());
    let refusal = arcade.play(|session| session.sketch(&[Cell::new(0, 1), Cell::new(0, 1)]));
    assert_eq!(refusal, Some(Err(PickError::Used)));
    let arcade = Arcade::load(&arcade.save()).unwrap();
    assert_eq!(arcade.session().unwrap().planned().path(), [Cell::new(0, 1)]);
    assert!(arcade.session().is_some_and(|it| it.clock_runs() && it.game().path().is_empty()));
}
