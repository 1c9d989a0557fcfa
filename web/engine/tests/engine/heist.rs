use serde_json::{Value, json};

use crate::support::*;

const CODE: &str = "H1-4000-781C";

fn open(tab: &mut Tab) {
    let made = tool("makeHeist", json!(CODE)).unwrap();
    assert_eq!(tab.ask("openHeist", json!({ "address": CODE, "made": made })), CODE);
}

fn act(tab: &mut Tab, action: &str) -> Value {
    tab.ask("playBreach", json!({ "action": action, "clock": "normal", "heist": CODE }))
}

fn skip_boards(tab: &mut Tab, count: usize) {
    ["enter", "giveUp", "leave"].repeat(count).into_iter().for_each(|action| _ = act(tab, action));
}

#[test]
fn two_tabs_play_one_heist_and_opening_it_again_starts_nothing_afresh() {
    let device = Device::default();
    let (mut one, mut other) = (device.tab(), device.tab());
    assert_eq!(one.ask("openHeist", json!({ "address": CODE })), Value::Null);
    open(&mut one);
    assert_eq!(act(&mut one, "enter")["board"]["clock"], "off", "a newcomer's first board");
    open(&mut other);
    skip_boards(&mut other, 1);
    assert_eq!(act(&mut one, "leave")["heist"]["done"], 1);
    assert_eq!(act(&mut one, "enter")["board"]["clock"], "normal");
    assert_eq!(
        one.breach(json!("look")).get("board"),
        Some(&Value::Null),
        "the other modes are left be"
    );
    assert_eq!(one.outcome("openLock", json!({ "vault": CODE })).unwrap_err()["kind"], "refused");
}

#[test]
fn a_heist_goes_to_another_device_with_its_tries_and_notes_and_a_reset_removes_it() {
    let mut here = Device::default().tab();
    open(&mut here);
    skip_boards(&mut here, 5);
    here.ask("openLock", json!({ "vault": CODE }));
    here.ask("playLock", json!({ "try": [1, 1, 1] }));
    here.ask("playLock", json!({ "tick": 0 }));
    assert_eq!(here.unfinished(), ["The Pawnshop"]);
    let file = here.view("exportSave");

    let mut there = Device::default().tab();
    open(&mut there);
    assert_eq!(
        there.ask("importSave", file.clone()),
        "Imported. New to this device: 1 game under way."
    );
    let vault = there.ask("openLock", json!({ "vault": CODE }));
    assert_eq!((&vault["vault"]["triesLeft"], &vault["ticked"][0]), (&json!(2), &json!(true)));
    there.ask("playLock", json!({ "try": [2, 2, 2] }));
    assert_eq!(
        there.ask("playLock", json!({ "try": [3, 3, 3] }))["ending"]["headline"],
        "Locked out"
    );
    there.ask("importSave", file);
    assert_eq!(act(&mut there, "look")["heist"]["ending"]["isOpened"], false);
    assert_eq!((there.unfinished().len(), there.view("profile")["live"].take()), (0, json!([])));

    there.view("reset");
    assert_eq!(act(&mut there, "look").get("heist"), Some(&Value::Null));
}
