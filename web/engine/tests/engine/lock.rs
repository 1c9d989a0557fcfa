use picklock_engine::play::main_pack;
use serde_json::{Value, json};

use crate::support::*;

fn level(index: usize) -> Value {
    json!({ "pack": main_pack().entries().nth(index).unwrap().id })
}

#[test]
fn a_request_that_the_engine_does_not_know_is_a_bug_and_never_a_default() {
    let mut tab = Device::default().tab();
    for (name, request) in [
        ("openSafe", Value::Null),
        ("openLock", json!("latest")),
        ("playBreach", json!({ "action": "look", "clock": "triple" })),
    ] {
        assert_eq!(tab.outcome(name, request).unwrap_err()["kind"], "bug");
    }
    assert_eq!(tab.outcome("readLink", json!("what?")).unwrap_err()["kind"], "refused");
    assert_eq!(tab.outcome("readLink", json!(lock_id(1)[..20])).unwrap_err()["kind"], "damaged");
}

#[test]
fn a_half_done_endless_lock_can_be_got_back_to_after_another_is_opened() {
    let device = Device::default();
    let mut tab = device.tab();
    tab.ask("openLock", json!({ "endless": lock_id(1) }));
    tab.ask("playLock", json!({ "tick": 0 }));
    tab.ask("openLock", json!({ "endless": lock_id(2) }));

    let mut home = device.tab();
    let key = home.view("home")["unfinished"][0]["stamp"].take();
    home.ask("remove", key.clone());
    assert_eq!(home.unfinished().len(), 0);
    home.view("undoRemove");
    assert_eq!(home.ask("resume", key), "lock/");
    let screen = device.tab().ask("openLock", json!("last"));
    assert_eq!((&screen["lock"]["id"], &screen["ticked"][0]), (&json!(lock_id(1)), &json!(true)));
}

#[test]
fn a_finished_lock_reopens_with_its_result_and_a_replay_changes_nothing() {
    let device = Device::default();
    let mut tab = device.tab();
    tab.ask("openLock", level(10));
    tab.ask("playLock", json!({ "try": [9, 9, 9] }));
    let ending = tab.crack()["ending"].take();
    let shared = tab.share_lock();
    tab.ask("openLock", level(11));

    let mut tab = device.tab();
    let reopened = tab.ask("openLock", level(10))["ending"].take();
    assert_eq!((&reopened["stars"], &reopened["standing"]), (&json!(2), &ending["standing"]));
    tab.ask("playLock", json!("playAgain"));
    let replay = tab.ask("playLock", json!({ "try": [9, 9, 9] }));
    assert_eq!([&replay["wrongTry"]["lost"], &replay["hintCost"]], [0, 0]);
    assert_eq!(replay["isReplay"], true);
    assert_eq!(tab.crack()["ending"].get("stars"), Some(&Value::Null));
    assert_eq!(tab.share_lock(), shared);
}

#[test]
fn a_friends_result_waits_through_a_reload() {
    let mut sender = Device::default().tab();
    sender.ask("openLock", json!({ "endless": lock_id(1) }));
    sender.crack();
    let address = sender.share_lock()["message"]["address"].take();

    let device = Device::default();
    device.tab().ask("openLock", json!({ "link": { "address": address, "dailyId": null } }));
    let mut tab = device.tab();
    assert_eq!(tab.ask("openLock", json!("last"))["hasRival"], true);
    tab.ask("playLock", json!("reveal"));
    assert!(tab.share_lock()["comparison"]["rows"].is_array());
}

#[test]
fn hints_that_a_link_turns_off_cannot_be_had_by_asking_the_engine() {
    let mut tab = Device::default().tab();
    let address = format!("lock/#{}&hints=off", lock_id(1));
    let save = tab.ask("openLock", json!({ "link": { "address": address } }))["save"].take();
    assert_eq!(tool("takeHint", json!(save)), Ok(save));
    assert_eq!(tab.ask("playLock", json!("reveal")).get("ending"), Some(&Value::Null));
}

#[test]
fn ones_own_link_is_no_friends_result_but_a_friends_tie_is() {
    let play = |seed: u32, misses: &[[u8; 3]]| {
        let mut tab = Device::default().tab();
        tab.seed = seed;
        tab.ask("openLock", json!({ "endless": lock_id(1) }));
        misses.iter().for_each(|code| _ = tab.ask("playLock", json!({ "try": code })));
        tab.crack();
        let address = tab.share_lock()["message"]["address"].take();
        (tab, address)
    };
    let (mut tab, own) = play(100, &[]);
    let mut verdict_after = |address: &Value| {
        tab.ask("openLock", json!({ "link": { "address": address } }));
        tab.share_lock()["comparison"]["verdict"].clone()
    };
    assert_eq!(verdict_after(&own), Value::Null);
    assert_eq!(verdict_after(&play(200, &[[9, 9, 9]]).1), "You win this one");
    assert_eq!(verdict_after(&own), "You win this one");
    let unsigned = own.as_str().unwrap().replace("&by=", "&gone=");
    assert_eq!(verdict_after(&json!(unsigned)), "You win this one");
    assert_eq!(verdict_after(&play(300, &[]).1), "A dead heat");
}

#[test]
fn a_linked_lock_that_is_removed_keeps_its_wrong_tries() {
    let (mut tab, link) = (Device::default().tab(), json!({ "link": { "address": lock_id(1) } }));
    tab.ask("openLock", link.clone());
    let points = tab.ask("playLock", json!({ "try": [9, 9, 9] }))["points"].take();
    tab.remove_first();
    assert_eq!(tab.unfinished().len(), 0);
    assert_eq!(tab.ask("openLock", link)["points"], points);
    tab.ask("playLock", json!({ "tick": 0 }));
    assert_eq!(tab.unfinished(), ["Linked lock"]);
}
