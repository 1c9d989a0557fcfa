//! `--sheet`, and the options that go with it.

use std::fs;

use crate::{Ran, run};

/// Runs `command`, and gives the sheet if it wrote one.
fn sheet(command: &str, more: &[&str]) -> (Ran, Option<String>) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("sheet.html");
    let mut arguments: Vec<_> = command.split(' ').collect();
    arguments.extend(more.iter().chain(&["--sheet", file.to_str().unwrap()]));
    (run(&arguments, ""), fs::read_to_string(file).ok())
}

fn ids(command: &str) -> Vec<String> {
    let out = run(&command.split(' ').collect::<Vec<_>>(), "").out;
    out.lines().filter_map(|line| line.strip_prefix("Id: ")).map(str::to_owned).collect()
}

#[test]
fn a_class_set_is_written_with_its_answer_table() {
    let command = "lock new --code 4071 --count 30 --class add --layout 4 --key answers --seed 1";
    let (ran, html) = sheet(command, &["--paper", "letter", "--title", "</title> & co"]);
    assert!(
        ran.out.contains("8 pages, then 1 with the key.\nSeed: 1 (edition 1)\nA link needs"),
        "{}",
        ran.out
    );
    let html = html.unwrap();
    assert_eq!(html.matches("class=\"page\"").count(), 9);
    assert!(
        html.contains("<title>&lt;/title&gt; &amp; co</title>") && html.contains("size:letter")
    );
    assert_eq!(html.matches("The padlock opens with 4071.").count(), 1);
}

#[test]
fn a_sheet_links_to_the_puzzles_that_its_seed_prints() {
    for game in ["lock", "breach"] {
        let command = format!("{game} new --count 5 --seed 9");
        let out = sheet(&command, &["--public-url", "https://example.org/a"]).0.out;
        let root = format!("https://example.org/a/{game}/#");
        let linked: Vec<_> = out.lines().filter_map(|line| line.split(&root).nth(1)).collect();
        assert_eq!(
            (linked.len(), ids(&command)),
            (5, linked.iter().map(|id| id.to_string()).collect())
        );
    }
}

#[test]
fn a_shown_board_takes_names_a_time_and_no_hints() {
    let id = &ids("breach new --tier 1 --seed 1")[0];
    let command = format!("breach show {id} --time 90 --name Vault --no-hints");
    let (ran, html) = sheet(&command, &["--public-url", "http://192.168.1.4:7425"]);
    let link = format!("http://192.168.1.4:7425/breach/#{id}&hints=off&time=90&name=Vault\n");
    assert!(ran.out.ends_with(&link), "{}", ran.out);
    assert!(html.is_some_and(|html| html.contains(">Vault<") && html.contains("Time: 90 s.")));
}

#[test]
fn a_shown_link_keeps_its_terms_unless_a_flag_overrides_them() {
    for (game, terms, flag, overridden) in [
        ("lock", "hints=off&lang=de", "--hints", "lang=de"),
        ("breach", "hints=off&time=90&name=Vault", "--time=5", "hints=off&time=5&name=Vault"),
    ] {
        let id = &ids(&format!("{game} new --seed 1"))[0];
        let command = format!("{game} show {game}/#{id}&{terms} --public-url https://example.org");
        for (flags, terms) in [(&[][..], terms), (&[flag], overridden)] {
            let ran = sheet(&command, flags).0;
            assert!(ran.out.ends_with(&format!("#{id}&{terms}\n")), "{}{}", ran.out, ran.err);
        }
    }
}

#[test]
fn show_names_what_it_cannot_show() {
    assert!(run(&["breach", "show", "H2-4000-7812"], "").err.contains("this is a heist"));
}

#[test]
fn a_public_url_is_normalised_or_refused() {
    let with = |url| sheet("lock new", &["--public-url", url]).0;
    for (given, root) in [
        ("https://Example.org", "https://example.org/"),
        ("https://example.org/a/index.html", "https://example.org/a/"),
        ("http://[2001:db8::1]:80/a/", "http://[2001:db8::1]:80/a/"),
    ] {
        assert!(with(given).out.contains(&format!(" {root}lock/#")), "{given}");
    }
    let local = ["localhost", "a.LOCALHOST.", "127.0.0.2:7425", "127.1", "0.0.0.0", "[::1]"];
    for host in local {
        let ran = sheet("lock new", &["--public-url", &format!("http://{host}/")]).0;
        assert!(ran.err.contains("anyone else's device"), "{host}");
    }
    let malformed =
        ["my school", "ftp://example.org", "https://a:b@example.org", "https://example.org/#a"];
    for url in malformed {
        assert!(with(url).err.contains("write it as in"), "{url}");
    }
}

#[test]
fn nothing_is_written_for_a_request_that_cannot_be_met() {
    let loose = picklock::lock::Riddle::read("682 - one bull").unwrap().puzzle().id();
    for (command, cause) in [
        ("lock new --count 4000000", "a set has 1 to 100 puzzles"),
        ("lock new --json", "cannot be used with"),
        ("lock new --layout 3", "the layout is 1, 2, 4 or cards"),
        ("breach new --layout cards", "cards are for locks"),
        (&format!("lock show {loose}"), "several codes fit"),
    ] {
        let (ran, html) = sheet(command, &[]);
        assert_eq!((ran.status, html), (2, None), "{command}");
        assert!(ran.err.contains(cause), "{}", ran.err);
    }
    assert!(run(&["lock", "new", "--sheet", "a.pdf"], "").err.contains("must end in .html"));
    assert!(run(&["lock", "new", "--title", "A"], "").err.contains("--sheet"));
}

#[test]
fn the_game_does_not_give_away_a_real_padlocks_code_unless_asked_to() {
    let has_hints = |command, more: &[&str]| {
        let out = sheet(command, &[&["--public-url", "example.org"], more].concat()).0.out;
        assert!(out.contains("https://example.org/lock/#L"), "{out}");
        !out.contains("&hints=off")
    };
    assert!(has_hints("lock new", &[]) && has_hints("lock new --code 4071", &["--hints"]));
    assert!(!has_hints("lock new --code 4071", &[]));
}

#[cfg(unix)]
#[test]
fn a_sheet_is_written_through_a_link_and_keeps_the_files_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (link, file) = (folder.path().join("link.html"), folder.path().join("key.html"));
    symlink("key.html", &link).unwrap();
    let write = |title| {
        run(&["lock", "new", "--title", title, "--sheet", link.to_str().unwrap()], "");
        assert!(link.is_symlink() && fs::read_to_string(&file).unwrap().contains(title));
    };
    write("Monday");
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    write("Tuesday");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_sheet_that_cannot_be_written_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let taken = folder.path().join("taken.html");
    fs::create_dir(&taken).unwrap();
    let ran = run(&["lock", "new", "--sheet", taken.to_str().unwrap()], "");
    assert!(ran.status == 2 && ran.err.contains("cannot write"), "{}", ran.err);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_shown_lock_that_goes_pin_by_pin_has_a_card_for_every_clue() {
    // The teaching lock, which starts with one of its four clues face up.
    let (_, html) = sheet("lock show LAgMABAB7AACsARAA1QIBAOwDAgEBAAgynw --layout cards", &[]);
    let html = html.unwrap();
    for words in ["Clue 4 of 4", "face up", "1, 2 and 3 are"] {
        assert!(html.contains(words), "{words}");
    }
}
