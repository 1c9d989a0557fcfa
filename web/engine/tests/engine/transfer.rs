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
    let device =
        Device::of_fixture(include_str!("../../../../tests/fixtures/version-1-browser.json"));
    assert_eq!(device.tab().unfinished(), ["Shed", "Vault"]);
    assert_eq!(device.tab().view("profile")["own"]["locks"], 1);
    let lock = device.tab().ask("openLock", json!("last"));
    assert_eq!((&lock["name"], &lock["hints"][0]["isExplained"]), (&json!("Shed"), &json!(false)));
    let board = device.tab().breach(json!("look"))["board"].take();
    assert_eq!(board["daemons"][0]["name"], "Doors");
    assert_eq!(board["path"].as_array().unwrap().len(), 1);
    assert!(!device.saves.borrow().keys().any(|key| key.starts_with("damaged")));
}

#[test]
fn all_that_version_2_left_in_a_browser_opens_there_and_on_another_device() {
    let old = Device::of_fixture(include_str!("../../../../tests/fixtures/version-2-browser.json"));
    let new = Device::default();
    assert_eq!(
        new.tab().ask("importSave", old.tab().view("exportSave")),
        "Imported. New to this device: 1 opened lock, 100 points, 1 friend, 5 games under way, \
         1 hunt, 1 printed set and 1 form in Make."
    );
    let keys = |device: &Device| Vec::from_iter(device.saves.borrow().keys().cloned());
    let mut left_behind = keys(&old).into_iter().filter(|key| !keys(&new).contains(key));
    assert_eq!(left_behind.find(|key| !key.ends_with("persist")), None);
    assert_eq!(new.tab().view("home"), old.tab().view("home"));
    for device in [old, new] {
        let mut tab = device.tab();
        assert_eq!(tab.unfinished().len(), 5);
        assert_eq!(tab.ask("openLock", json!("last"))["wrongCodes"], json!(["999"]));
        let vault = tab.ask("openVault", json!("H1-4000-781C"));
        assert_eq!(vault["vault"]["triesLeft"], 2);
        let screen = tab.breach(json!("look"));
        assert_eq!(
            (&screen["board"]["title"], &screen["run"]["tier"]),
            (&json!("Safe"), &json!(2))
        );
    }
}

#[test]
fn an_export_of_version_3_brings_every_game() {
    let file = include_str!("../../../../tests/fixtures/version-3/backup.txt");
    let mut tab = Device::default().tab();
    assert_eq!(
        tab.ask("importSave", json!(file)),
        "Imported. New to this device: 1 opened lock, 64 points and 5 games under way."
    );
    assert_eq!(
        tab.unfinished(),
        ["Endless", "Coal Hole", "Endless", "The Pawnshop", "Endless run"]
    );
}

#[test]
fn an_import_revives_no_game_that_was_finished_here_and_doubles_no_run() {
    let (mut tab, file) = (Device::default().tab(), export());
    tab.ask("importSave", file.clone());
    tab.pick(99);
    tab.ask("openLock", json!({ "endless": lock_id(2) }));
    tab.crack();
    tab.ask("openLock", json!({ "endless": lock_id(3) }));
    tab.breach(json!("continueRun"));
    tab.pick(99);
    assert_eq!(tab.ask("importSave", file), "Imported, but nothing was new to this device.");
    assert_eq!(tab.unfinished(), ["Endless run"]);
}

#[test]
fn a_game_that_was_finished_elsewhere_goes_on_here_for_no_points() {
    let [mut here, mut there] = [Device::default().tab(), Device::default().tab()];
    for tab in [&mut here, &mut there] {
        tab.ask("openLock", json!({ "endless": lock_id(1) }));
        tab.breach(json!("openDaily"));
    }
    here.ask("playLock", json!({ "tick": 0 }));
    here.pick(1);
    there.crack();
    there.pick(99);
    here.ask("importSave", there.view("exportSave"));
    assert_eq!(here.unfinished(), ["Endless", "Second go at a board"]);
    assert!(here.view("home")["unfinished"][0]["detail"].as_str().unwrap().ends_with("replay"));
}
