use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::{Ran, run};

fn pack_of(riddle: &str) -> Value {
    let solved: Value =
        serde_json::from_str(&run(&["lock", "solve", "--json"], riddle).out).unwrap();
    let lock = json!({ "name": "Shed", "id": solved["id"], "difficulty": "hard" });
    json!({ "format": 1, "name": "Mine", "chapters": [{ "name": "All", "locks": [lock] }] })
}

fn export_with(dir: &Path, pack: impl AsRef<[u8]>) -> Ran {
    let (file, out) = (dir.join("pack.json"), dir.join("out"));
    fs::write(&file, pack).unwrap();
    run(&["export", out.to_str().unwrap(), "--pack", file.to_str().unwrap()], "")
}

fn exported(dir: &Path, name: &str) -> String {
    fs::read_to_string(dir.join("out").join(name)).unwrap()
}

#[test]
fn a_pack_is_added_with_true_labels_and_no_new_service_worker() {
    let dir = tempfile::tempdir().unwrap();
    run(&["export", dir.path().join("out").to_str().unwrap()], "");
    let worker = exported(dir.path(), "sw.js");
    let utf16 = format!("\u{feff}{}", pack_of("682 - three bulls"));
    let utf16: Vec<u8> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(export_with(dir.path(), utf16).status, 0);
    let catalogue: Value = serde_json::from_str(&exported(dir.path(), "catalogue.json")).unwrap();
    assert_eq!(catalogue["packs"][1]["chapters"][0]["locks"][0]["difficulty"], "easy");
    assert_eq!(exported(dir.path(), "sw.js"), worker);
}

#[test]
fn a_later_export_keeps_the_packs_and_the_address() {
    let dir = tempfile::tempdir().unwrap();
    let out = dir.path().join("out");
    let export = |flags: &[&str]| run(&[&["export", out.to_str().unwrap()], flags].concat(), "");
    export(&["--public-url", "example.org/p"]);
    export_with(dir.path(), pack_of("682 - three bulls").to_string());
    let first = exported(dir.path(), "catalogue.json");
    assert!(first.contains("Mine") && first.contains("https://example.org/p/"));
    assert_eq!(export(&[]).status, 0);
    assert_eq!(exported(dir.path(), "catalogue.json"), first);

    export_with(dir.path(), pack_of("123 - three bulls").to_string());
    let replaced = exported(dir.path(), "catalogue.json");
    assert!(replaced != first && replaced.matches("Mine").count() == first.matches("Mine").count());

    fs::remove_file(out.join("catalogue.json")).unwrap();
    assert_eq!(export(&[]).status, 0);
    assert!(!exported(dir.path(), "catalogue.json").contains("Mine"));
}

#[test]
fn a_pack_may_hold_live_games_as_the_campaign_does() {
    let dir = tempfile::tempdir().unwrap();
    let mut ids = include_str!("../../web/packs/campaign.json").split('"');
    let live = ids.find(|text| text.starts_with("VA")).unwrap();
    let mut pack = pack_of("682 - three bulls");
    pack["chapters"][0]["locks"][0]["id"] = live.into();
    assert_eq!(export_with(dir.path(), pack.to_string()).status, 0);
    assert!(exported(dir.path(), "catalogue.json").contains(live));
}

#[test]
fn what_lock_new_writes_is_a_pack() {
    let dir = tempfile::tempdir().unwrap();
    let made = run(&["lock", "new", "--pack", "Year 5", "--count", "6", "--seed", "1"], "");
    assert_eq!(export_with(dir.path(), made.out).status, 0);
    assert!(exported(dir.path(), "catalogue.json").contains("Year 5 6"));
    assert!(
        run(&["lock", "new", "--pack", "x", "--count", "1001"], "")
            .err
            .contains("1 to 1,000 locks")
    );
}

#[test]
fn a_bad_pack_is_refused_with_its_cause_and_nothing_is_written() {
    let sound = pack_of("682 - three bulls").to_string();
    let cases = [
        (
            pack_of("682 - one bull").to_string(),
            "lock 1, \"Shed\": this lock cannot be played: several",
        ),
        (pack_of("682 - three bulls\n123 - three bulls").to_string(), "no code fits"),
        (sound.replace("\"id\":\"L", "\"id\":\"Lx"), "cut off or mistyped"),
        (sound.replace("\"format\":1", "\"format\":2"), "newer Picklock"),
        (sound.replace("Mine", "The Night Train"), "already"),
        (sound[..40].to_owned(), "line 1: bad JSON"),
    ];
    for (pack, cause) in cases {
        let dir = tempfile::tempdir().unwrap();
        let ran = export_with(dir.path(), pack);
        assert!(
            ran.status == 2 && ran.err.contains("pack.json") && ran.err.contains(cause),
            "{}",
            ran.err
        );
        assert!(!dir.path().join("out").exists());
    }
}
