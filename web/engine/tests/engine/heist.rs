use serde_json::{Value, json};

use crate::support::*;

const CODE: &str = "H1-4000-781C";

fn open(tab: &mut Tab) {
    let made = tool("makeHeist", json!(CODE)).unwrap();
    assert_eq!(tab.ask("openHeist", json!({ "address": CODE, "made": made })), CODE);
}

fn act(tab: &mut Tab, action: &str) -> Value {
    tab.ask("playHeist", json!([CODE, { "action": action, "clock": "normal" }]))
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
    assert_eq!(one.outcome("openVault", json!(CODE)).unwrap_err()["kind"], "refused");
}

#[test]
fn a_heist_goes_to_another_device_with_its_tries_and_notes_and_a_reset_removes_it() {
    let mut here = Device::default().tab();
    open(&mut here);
    skip_boards(&mut here, 5);
    here.ask("openVault", json!(CODE));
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
    let vault = there.ask("openVault", json!(CODE));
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

#[test]
fn a_heist_that_is_removed_gives_no_try_back() {
    let mut tab = Device::default().tab();
    open(&mut tab);
    skip_boards(&mut tab, 5);
    tab.ask("openVault", json!(CODE));
    tab.ask("playLock", json!({ "try": [1, 1, 1] }));
    tab.remove_first();
    assert_eq!(
        (tab.unfinished().len(), tab.view("breachLobby")["heistUnderWay"].take()),
        (0, Value::Null)
    );
    open(&mut tab);
    assert_eq!(tab.ask("openVault", json!(CODE))["vault"]["triesLeft"], 2);
}

#[test]
fn a_heist_that_went_another_way_elsewhere_waits_beside_this_one() {
    let [mut here, mut there] = [Device::default().tab(), Device::default().tab()];
    open(&mut here);
    act(&mut here, "enter");
    let pick = json!({ "pick": { "cell": [0, 1], "elapsedMs": 9 } });
    here.ask("playHeist", json!([CODE, { "action": pick, "clock": "normal" }]));
    open(&mut there);
    skip_boards(&mut there, 3);

    here.ask("importSave", there.view("exportSave"));
    for boards_done in [0, 3, 0] {
        assert_eq!(here.unfinished(), ["The Pawnshop", "The Pawnshop"]);
        assert_eq!(act(&mut here, "look")["heist"]["done"], boards_done);
        let second = here.stamp(1);
        here.ask("resume", second);
    }
}

#[test]
fn a_newcomer_plays_a_friends_heist_on_the_friends_clock() {
    let finish = |tab: &mut Tab| {
        skip_boards(tab, 5);
        tab.ask("openVault", json!(CODE));
        (1..=3).for_each(|digit| _ = tab.ask("playLock", json!({ "try": [digit, digit, digit] })));
        tab.ask("shareHeist", json!(CODE))
    };
    let mut sender = Device::default().tab();
    sender.breach(json!("continueRun"));
    sender.pick(99);
    open(&mut sender);
    let address = finish(&mut sender)["message"]["address"].take();

    let mut newcomer = Device::default().tab();
    let made = tool("makeHeist", json!(CODE)).unwrap();
    newcomer.ask("openHeist", json!({ "address": address, "made": made }));
    assert_eq!(finish(&mut newcomer)["comparison"]["verdict"], "A dead heat");
}
