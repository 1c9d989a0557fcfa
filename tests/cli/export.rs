use std::fs;
use std::path::Path;

use crate::Ran;

fn export(dir: &Path) -> Ran {
    crate::run(&["export", dir.to_str().unwrap()], "")
}

#[test]
fn it_writes_pages_with_their_policy_beside_other_files_and_can_be_repeated() {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("CNAME"), "mine").unwrap();
    assert_eq!((export(dir.path()).status, export(dir.path()).status), (0, 0));
    for page in ["index.html", "lock/index.html", "breach/index.html"] {
        assert!(
            fs::read_to_string(dir.path().join(page)).unwrap().contains("Content-Security-Policy")
        );
    }
    assert_eq!(fs::read_to_string(dir.path().join("CNAME")).unwrap(), "mine");
}

#[test]
fn it_writes_nothing_if_a_file_in_its_way_is_not_its_own() {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("index.html"), "mine").unwrap();
    let ran = export(dir.path());
    assert!(ran.status == 2 && ran.err.contains("index.html is not from an earlier export"));
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 1);
}

#[test]
fn it_replaces_and_removes_an_earlier_exports_files_but_not_edited_ones() {
    const SHA256_OF_ABC: &str = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
    let dir = tempfile::tempdir().unwrap();
    let mut record = serde_json::Map::new();
    for (name, content) in [("index.html", "abc"), ("old.js", "abc"), ("edited.js", "mine")] {
        fs::write(dir.path().join(name), content).unwrap();
        record.insert(name.to_owned(), SHA256_OF_ABC.into());
    }
    fs::write(dir.path().join(".picklock-export.json"), serde_json::to_vec(&record).unwrap())
        .unwrap();
    assert_eq!(export(dir.path()).status, 0);
    assert!(fs::read_to_string(dir.path().join("index.html")).unwrap().contains("Picklock"));
    assert!(!dir.path().join("old.js").exists() && dir.path().join("edited.js").exists());
}

#[cfg(unix)]
#[test]
fn an_export_that_fails_or_is_killed_leaves_the_old_site_whole_and_can_be_run_again() {
    let read_site = |dir: &Path| {
        let record = fs::read(dir.join(".picklock-export.json")).unwrap();
        let names: serde_json::Map<_, _> = serde_json::from_slice(&record).unwrap();
        names.keys().map(|name| fs::read(dir.join(name)).unwrap()).collect::<Vec<_>>()
    };
    // Writing past the limit kills a program, or with the signal ignored fails.
    for limit in ["ulimit -f 1", "ulimit -f 100; trap '' XFSZ"] {
        let dir = tempfile::tempdir().unwrap();
        export(dir.path());
        let before = read_site(dir.path());
        let script = format!(r#"{limit}; exec "$0" export "$1" --public-url example.org"#);
        let mut limited = std::process::Command::new("sh");
        limited.args(["-c", &script, env!("CARGO_BIN_EXE_picklock")]).arg(dir.path());
        assert!(!limited.output().unwrap().status.success());
        assert!(read_site(dir.path()) == before, "{limit}");
        assert_eq!(export(dir.path()).status, 0);
        assert!(!dir.path().join(".picklock-export.stage").exists());
    }
}

#[cfg(unix)]
#[test]
fn a_file_that_is_exported_again_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let dir = tempfile::tempdir().unwrap();
    let page = dir.path().join("index.html");
    export(dir.path());
    fs::set_permissions(&page, fs::Permissions::from_mode(0o660)).unwrap();
    assert_eq!(export(dir.path()).status, 0);
    assert_eq!(page.metadata().unwrap().permissions().mode() & 0o777, 0o660);
}

#[test]
fn a_public_address_completes_that_of_each_page_s_picture() {
    let dir = tempfile::tempdir().unwrap();
    crate::run(&["export", dir.path().to_str().unwrap(), "--public-url", "example.org/p"], "");
    assert!(dir.path().join("preview.png").exists());
    for page in ["index.html", "lock/index.html"] {
        let html = fs::read_to_string(dir.path().join(page)).unwrap();
        assert!(
            html.contains(r#""og:image" content="https://example.org/p/preview.png""#),
            "{page}"
        );
    }
}
