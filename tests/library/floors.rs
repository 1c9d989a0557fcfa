//! The library is built in floors, and an import never points up.

use std::fs;

use regex::Regex;
use walkdir::WalkDir;

/// From the ground up. Rooms on one floor do not know each other.
const FLOORS: &[&[&str]] = &[
    &["common"],
    &["lock", "breach"],
    &["play"],
    &["heist", "daily"],
    &["progress"],
    &["link"],
    &["saves"],
    &["player"],
    &["words"],
    &["read"],
    &["json"],
    &["handout"],
    &["plan"],
];

/// What lib.rs presents in `lock` and `breach`, and the room that it really lives in.
const LENT: [(&str, &str); 2] = [
    (r"crate::lock::[^;]*\bRiddle\b", "read"),
    (r"crate::breach::[^;]*\b(Game|Outcome|PickError|Progress|Score)\b", "play"),
];

fn floor_of(room: &str) -> usize {
    let floor = FLOORS.iter().position(|rooms| rooms.contains(&room));
    floor.unwrap_or_else(|| panic!("`{room}` is on no floor: name the room that it lives in"))
}

#[test]
fn no_import_points_up() {
    let path = Regex::new(r"[^$]\bcrate::(?:(\w+)|\{([^;]*)\};)").unwrap();
    let lent = LENT.map(|(pattern, room)| (Regex::new(pattern).unwrap(), room));
    let mut faults = Vec::new();
    for entry in WalkDir::new("src").min_depth(2) {
        let file = entry.unwrap().into_path();
        let room = file.iter().nth(1).unwrap().to_str().unwrap();
        if room == "bin" || file.extension() != Some("rs".as_ref()) {
            continue;
        }
        let source = fs::read_to_string(&file).unwrap();
        let lines = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        let code = lines.collect::<Vec<_>>().join("\n");
        let lists = path.captures_iter(&code).map(|it| it.get(1).or(it.get(2)).unwrap().as_str());
        let named = lists.flat_map(|list| list.split(", "));
        let borrowed = lent.iter().filter(|(name, _)| name.is_match(&code)).map(|it| it.1);
        for used in named.chain(borrowed) {
            if used != room && floor_of(used) >= floor_of(room) {
                faults.push(format!("{} uses {used}", file.display()));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
