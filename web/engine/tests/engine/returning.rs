//! What a player comes back for: the campaign, the daily, the time and their form.

use picklock::play::lock::Secret;
use picklock::progress::Pack;
use picklock_engine::play::main_pack;
use serde_json::{Value, json};

use crate::support::*;

/// Wednesday 6 January 2027, whose lock is live.
const LIVE_DAY: u16 = 20_824;

fn open_daily(tab: &mut Tab, address: &str) -> Value {
    let id = tool("dailyLock", json!(tab.today)).unwrap();
    tab.ask("openLock", json!({ "link": { "address": address, "dailyId": id } }))
}

fn first_collection() -> Vec<String> {
    let pack: Pack =
        serde_json::from_str(include_str!("../../../packs/first-collection.json")).unwrap();
    pack.entries().map(|entry| entry.id.clone()).collect()
}

/// Tries codes from 0123 on until the pegs have been given `misses` times, and then the secret.
fn finish_live(tab: &mut Tab, id: &Value, misses: usize) -> Value {
    let secret = Secret::from_id(id.as_str().unwrap()).unwrap();
    let mut game = picklock::play::lock::Game::live(secret);
    game.play(picklock::play::lock::Move::Reveal).unwrap();
    let answer = picklock_engine::view::indexes(&game.ending().unwrap().1);
    let codes = (0..2).flat_map(|first| (4..10).map(move |last| vec![first, 2, 3, last]));
    for code in codes.filter(|code| *code != answer).take(misses) {
        tab.ask("playLock", json!({ "try": code }));
    }
    tab.ask("playLock", json!({ "try": answer }))
}

#[test]
fn time_runs_only_while_a_lock_is_in_view_and_outlasts_the_tab() {
    let device = Device::default();
    let mut tab = device.tab();
    open_daily(&mut tab, "lock/#daily");
    tab.now += 40;
    tab.ask("playLock", json!("leave"));
    tab.now += 500;
    tab.ask("playLock", json!("return"));
    tab.now += 20;
    // Untouched, and left for another lock.
    tab.ask("openLock", json!({ "endless": lock_id(1) }));
    tab.now += 300;

    let mut tab = device.tab();
    open_daily(&mut tab, "lock/#daily");
    tab.now += 5;
    let save = tab.ask("playLock", json!({ "tick": 0 }))["save"].take();
    let after = tool("takeHint", json!(save)).unwrap();
    tab.now += 2;
    let hinted = tab.ask("playLock", json!({ "hint": { "before": save, "after": after } }));
    assert_eq!(
        (hinted["hints"][0]["isExplained"].clone(), tab.view("lockTime")),
        (json!(false), json!("1:07"))
    );
    tab.now += 9_000;
    assert_eq!(tab.crack()["ending"]["time"], "16:07");
    tab.now += 100;
    tab.ask("openLock", json!({ "endless": lock_id(1) }));
    assert_eq!(open_daily(&mut tab, "lock/#daily")["ending"]["time"], "16:07");
}

#[test]
fn a_live_daily_scores_keeps_the_streak_and_is_the_same_daily_for_a_friend() {
    let device = Device { today: Some(LIVE_DAY), ..Device::default() };
    let screen = open_daily(&mut device.tab(), "lock/#daily");
    assert_eq!((&screen["name"], &screen["points"]), (&json!("Daily No. 6"), &json!(120)));

    let mut tab = device.tab();
    assert_eq!(tab.ask("openLock", json!("last"))["name"], "Daily No. 6");
    let ending = finish_live(&mut tab, &screen["lock"]["id"], 8)["ending"].take();
    assert_eq!(
        (&ending["headline"], &ending["today"]["streak"]),
        (&json!("Opened! +60 points"), &json!(1))
    );
    assert_eq!(device.tab().ask("openLock", json!("last"))["ending"]["stars"], 2);

    let address = tab.share_lock()["message"]["address"].take();
    let mut friend = Device { today: Some(LIVE_DAY), ..Device::default() }.tab();
    open_daily(&mut friend, address.as_str().unwrap());
    assert_eq!(finish_live(&mut friend, &screen["lock"]["id"], 7)["points"], 120);
    assert_eq!(friend.share_lock()["comparison"]["verdict"], "You win this one");
}

#[test]
fn a_secret_that_was_first_played_from_a_bare_link_still_ends_its_daily() {
    let mut tab = Device { today: Some(LIVE_DAY), ..Device::default() }.tab();
    let id = tool("dailyLock", json!(LIVE_DAY)).unwrap();
    let screen = tab.ask("openLock", json!({ "link": { "address": id, "dailyId": null } }));
    assert_eq!(screen.get("points"), Some(&Value::Null));
    finish_live(&mut tab, &id, 2);
    assert_eq!(tab.view("profile")["own"]["score"], 0);
    open_daily(&mut tab, "lock/#daily");
    assert_eq!(tab.view("home")["today"]["lock"]["outcome"], "✓ 120 points");
}

#[test]
fn a_player_of_the_first_collection_goes_on_in_it_and_is_told_of_the_campaign_once() {
    let (device, ids) = (Device::default(), first_collection());
    let mut tab = device.tab();
    for id in &ids[..6] {
        tab.ask("openLock", json!({ "pack": id }));
        assert_eq!(tab.crack()["hasNewPack"], false);
    }
    assert_eq!(tab.view("nextLock"), ids[6]);

    device.saves.borrow_mut().remove("packs.seen");
    assert_eq!(tab.view("home")["news"], "New campaign");
    let packs = tab.view("lockMap")["packs"].take();
    assert_eq!([&packs[0]["opened"], &packs[2]["opened"]], [4, 6]);
    assert_eq!(tab.view("home").get("news"), Some(&Value::Null));
}

#[test]
fn the_profile_has_the_form_and_the_techniques_of_opened_locks() {
    let mut tab = Device::default().tab();
    let ids: Vec<_> = main_pack().entries().map(|entry| entry.id.clone()).collect();
    for (id, seconds, slips) in [(&ids[0], 1, false), (&ids[3], 95, false), (&ids[4], 9, true)] {
        tab.ask("openLock", json!({ "pack": id }));
        tab.now += seconds;
        if slips {
            tab.ask("playLock", json!({ "try": [0, 0, 0] }));
        }
        tab.crack();
    }
    let profile = tab.view("profile");
    let form = json!({ "opened": 3, "flawless": 2, "bestRun": 2, "bestTime": "1:35", "lately": [3, 3, 2] });
    assert_eq!(profile["forms"][0], form);
    for id in profile["unstudied"].as_array().unwrap() {
        tab.ask(
            "recordTechniques",
            json!([id, tool("workedSolution", id.clone()).unwrap()["techniques"]]),
        );
    }
    let profile = tab.view("profile");
    assert_eq!((&profile["techniques"][0]["met"], &profile["unstudied"]), (&json!(3), &json!([])));
}
