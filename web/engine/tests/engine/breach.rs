use picklock::breach::{Deal, Tier};
use serde_json::json;

use crate::support::*;

#[test]
fn a_new_run_and_a_new_board_leave_the_last_ones_in_the_list() {
    let mut tab = Device::default().tab();
    tab.breach(json!("continueRun"));
    tab.pick(99);
    tab.breach(json!({ "deal": { "tier": 3, "isPractice": false } }));
    let paused = tab.pick(1)["board"]["id"].take();
    tab.breach(json!({ "newRun": { "tier": 1 } }));
    assert_eq!(tab.unfinished(), ["Endless run", "Classic board"]);
    let stamp = tab.stamp(1);
    tab.ask("resume", stamp);
    assert_eq!(tab.breach(json!("look"))["board"]["id"], paused);
}

#[test]
fn a_won_daily_reopens_with_its_path_and_is_compared_without_a_replay() {
    let [device, friend] = [Device::default(), Device::default()];
    let [path, _] = [&device, &friend].map(|device| {
        let mut tab = device.tab();
        tab.breach(json!("openDaily"));
        tab.pick(99)["board"]["path"].take()
    });
    let mut sender = friend.tab();
    // Each device draws a number of its own for its player.
    sender.seed = 100;
    let address = sender.view("shareBoard")["message"]["address"].take();
    device.tab().breach(json!("continueRun"));

    let mut tab = device.tab();
    let board = tab.breach(json!({ "open": address }))["board"].take();
    assert_eq!((&board["outcome"], &board["path"]), (&json!("won"), &path));
    assert!(tab.view("shareBoard")["comparison"]["rows"].is_array());
}

#[test]
fn tomorrows_daily_gives_no_streak_today() {
    let mut tab = Device::default().tab();
    tab.breach(json!({ "open": "breach/#daily=2026-12-22" }));
    assert_eq!(tab.pick(99)["board"]["outcome"], "won");
    assert_eq!(tab.view("home")["today"]["streak"], 0);
}

#[test]
fn a_plan_outlasts_its_tab_and_is_run_when_the_time_runs_out() {
    let device = Device::default();
    let board = device.tab().breach(json!({ "open": "breach/#daily" }))["board"].take();
    let solved = picklock::breach::Board::from_id(board["id"].as_str().unwrap()).unwrap();
    let plan = picklock::json::board::pairs(solved.solve(Default::default()).path());
    device.tab().breach(json!({ "sketch": { "plan": plan, "elapsedMs": 500 } }));
    let outcome_at = |elapsed: &serde_json::Value| {
        device.tab().breach(json!({ "tick": { "elapsedMs": elapsed } }))["board"]["outcome"].take()
    };
    assert!(outcome_at(&json!(1_000)).is_null());
    assert_eq!(outcome_at(&board["limitMs"]), "won");
}

#[test]
fn a_daily_that_was_only_looked_at_leaves_the_list_with_its_day() {
    let mut tab = Device::default().tab();
    tab.breach(json!("openDaily"));
    assert_eq!(tab.unfinished().len(), 0);
    tab.breach(json!({ "tick": { "elapsedMs": 4_000 } }));
    assert_eq!(tab.unfinished(), ["Daily board"]);
    tab.today += 1;
    assert_eq!(tab.unfinished().len(), 0);
}

#[test]
fn a_daily_can_be_removed_and_keeps_its_picks() {
    let mut tab = Device::default().tab();
    tab.breach(json!("openDaily"));
    let path = tab.pick(1)["board"]["path"].take();
    tab.remove_first();
    assert_eq!(tab.unfinished().len(), 0);
    assert_eq!(tab.breach(json!("openDaily"))["board"]["path"], path);
}

#[test]
fn two_embeds_on_one_page_each_keep_their_board() {
    let device = Device::default();
    let ask = |tab: &mut Tab, action| {
        let request = json!({ "action": action, "clock": "off", "isEmbedded": true });
        tab.ask("playBreach", request)["board"].take()
    };
    let mut embeds = [1, 2].map(|seed| {
        let (mut tab, deal) = (device.tab(), Deal::new(Tier::FIRST, seed));
        let id = ask(&mut tab, json!({ "open": deal.to_string() }))["id"].take();
        (tab, id)
    });
    assert_ne!(embeds[0].1, embeds[1].1);
    for (picks, cell) in [(1, [0, 0]), (2, [1, 0])] {
        for (tab, id) in &mut embeds {
            let board = ask(tab, json!({ "pick": { "cell": cell, "elapsedMs": 0 } }));
            assert_eq!(board["id"], *id);
            assert_eq!(board["path"].as_array().unwrap().len(), picks);
        }
    }
}

#[test]
fn a_newcomer_is_shown_the_picks_of_one_upload_and_then_told_how_many_are_left() {
    let mut tab = Device::default().tab();
    let board = tab.breach(json!({ "deal": { "tier": 6, "isPractice": true } }))["board"].take();
    let lesson = board["advice"]["lesson"].as_array().unwrap();
    assert_eq!(lesson[0], board["advice"]["ring"]);
    let mut pick = |cell| tab.breach(json!({ "pick": { "cell": cell, "elapsedMs": 0 } }));
    let after = lesson.iter().map(&mut pick).collect::<Vec<_>>().pop().unwrap()["board"].take();
    let daemons = after["daemons"].as_array().unwrap();
    assert_eq!(daemons.iter().filter(|it| it["state"] == "uploaded").count(), 1);
    assert_eq!(after["advice"]["lesson"], json!([]));
    assert!(after["advice"]["text"].as_str().unwrap().starts_with("4 daemons to go"));
}
