//! A first visit starts at a game's door, and goes on with the whole engine.

use picklock_engine::play::Page;
use serde_json::{Value, json};

use crate::support::{Device, Tab, lock_id};

/// An empty game of version 99.
const NEWER_GAME: &str = "Y7RV";

fn both_kinds() -> [Device; 2] {
    [Device::default(), Device { is_full: true, ..Device::default() }]
}

fn go_on(device: &Device, mut door: Tab, exit: &str) -> Tab {
    let (handover, mut whole) = (door.view(exit), device.tab());
    whole.now = door.now;
    whole.page.take_over(handover.as_str().unwrap()).unwrap();
    whole
}

#[test]
fn a_lock_keeps_its_moves_and_its_time_even_where_nothing_can_be_stored() {
    for device in both_kinds() {
        let mut door = device.tab_with(Page::lock_door);
        door.ask("openLock", json!({ "link": { "address": lock_id(1), "dailyId": null } }));
        let ticked = door.ask("playLock", json!({ "tick": 0 }));
        door.now = 65;
        let mut whole = go_on(&device, door, "leaveLockDoor");
        assert_eq!(whole.ask("playLock", json!("look")), ticked);
        assert_eq!(whole.view("lockTime"), "1:05");
    }
}

#[test]
fn a_result_that_was_earned_at_the_door_is_shared_by_the_whole() {
    for device in both_kinds() {
        let mut door = device.tab_with(Page::board_door);
        door.breach(json!("continueRun"));
        assert_eq!(door.pick(99)["board"]["outcome"], "won");
        let mut whole = go_on(&device, door, "leaveBoardDoor");
        let shared = whole.view("shareBoard")["message"]["text"].take();
        assert!(shared.as_str().unwrap().contains("Breached"), "{shared}");
        assert_ne!(whole.view("breachLobby")["bestScore"], 0);
    }
}

#[test]
fn a_newer_save_that_the_door_left_alone_is_left_alone_by_the_whole() {
    let (device, key) = (Device::default(), format!("lock.game.{}", lock_id(1)));
    device.saves.borrow_mut().insert(key.clone(), NEWER_GAME.to_owned());
    let mut door = device.tab_with(Page::lock_door);
    door.ask("openLock", json!({ "endless": lock_id(1) }));
    let mut whole = go_on(&device, door, "leaveLockDoor");
    assert_eq!(whole.ask("playLock", json!({ "tick": 0 }))["ticked"][0], true);
    assert_eq!(device.saves.borrow()[&key], NEWER_GAME);
}

#[test]
fn a_linked_tutorial_that_the_door_does_not_know_has_no_penalties() {
    let pack: Value = serde_json::from_str(include_str!("../../../packs/pins.json")).unwrap();
    let link = json!({ "address": pack["chapters"][0]["locks"][0]["id"], "dailyId": null });
    let device = Device::default();
    let mut door = device.tab_with(Page::lock_door);
    door.ask("openLock", json!({ "link": link }));
    let mut whole = go_on(&device, door, "leaveLockDoor");
    assert_eq!(whole.ask("playLock", json!("look"))["isFree"], true);
}

#[test]
fn a_door_leaves_the_other_games_link_to_the_whole() {
    let mut door = Device::default().tab_with(Page::board_door);
    assert_eq!(door.ask("boardLink", json!(lock_id(1))), Value::Null);
    assert_eq!(door.ask("boardLink", json!("breach/#daily"))["isLasting"], false);
}
