use serde_json::{Value, json};

use crate::support::*;

/// The export of a device with an opened lock, one under way, a tier 4 run and half a daily board.
fn export() -> Value {
    let mut tab = Device::default().tab();
    tab.ask("openLock", json!({ "endless": lock_id(1) }));
    tab.crack();
    tab.ask("openLock", json!({ "endless": lock_id(2) }));
    tab.ask("playLock", json!({ "tick": 0 }));
    for _ in 0..3 {
        tab.breach(json!("continueRun"));
        tab.pick(99);
    }
    tab.breach(json!("openDaily"));
    tab.pick(1);
    tab.view("exportSave")
}

#[test]
fn an_import_brings_every_game_to_a_device_that_has_played_and_says_so() {
    let mut tab = Device::default().tab();
    tab.breach(json!("continueRun"));
    let notice = tab.ask("importSave", export());
    assert_eq!(notice, "Imported. New to this device: 1 opened lock and 3 games under way.");
    assert_eq!(tab.unfinished(), ["Endless", "Daily board", "Endless run"]);
    assert_eq!(tab.breach(json!("look"))["run"]["tier"], 4);

    let before = tab.view("home");
    assert_ne!(tab.ask("importSave", export()), notice);
    assert_eq!(tab.view("home"), before);
}

#[test]
fn with_storage_full_an_import_is_refused() {
    let mut tab = Device { is_full: true, ..Device::default() }.tab();
    let failure = tab.outcome("importSave", export()).unwrap_err();
    assert!(failure["message"].as_str().unwrap().starts_with("nothing was imported"));
    assert_eq!(tab.view("profile")["own"]["locks"], 0);
}

#[test]
fn all_that_version_1_left_in_a_browser_opens() {
    let left: Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/version-1-browser.json"))
            .unwrap();
    let device = Device::default();
    for (key, save) in left["storage"].as_object().unwrap() {
        let key = key.strip_prefix("picklock.").unwrap().to_owned();
        device.saves.borrow_mut().insert(key, save.as_str().unwrap().to_owned());
    }
    assert_eq!(device.tab().unfinished(), ["Shed", "Vault"]);
    assert_eq!(device.tab().view("profile")["own"]["locks"], 1);
    let lock = device.tab().ask("openLock", json!("last"));
    assert_eq!((&lock["name"], &lock["hints"][0]["stage"]), (&json!("Shed"), &json!(1)));
    let board = device.tab().breach(json!("look"))["board"].take();
    assert_eq!(board["daemons"][0]["name"], "Doors");
    assert_eq!(board["path"].as_array().unwrap().len(), 1);
    assert!(!device.saves.borrow().keys().any(|key| key.starts_with("damaged")));
}
