use std::io::Read;
use std::process::{Command, Stdio};

use assert_cmd::cargo::{cargo_bin, cargo_bin_cmd};

use crate::run;

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = Command::new(cargo_bin!("picklock"))
        .args(["lock", "new", "--count", "100000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
fn colour_needs_a_terminal_and_gives_way_to_no_color() {
    let has_colour = |variables: &[(&str, &str)]| {
        let mut command = cargo_bin_cmd!("picklock");
        command.args(["lock", "solve"]).env_clear().envs(variables.iter().copied());
        command.write_stdin("682 - three bulls").output().unwrap().stdout.contains(&0x1b)
    };
    // The variable stands in for a terminal.
    assert!(has_colour(&[("CLICOLOR_FORCE", "1")]));
    assert!(!has_colour(&[]) && !has_colour(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn it_tells_its_version_and_completes_its_flags() {
    assert_eq!(run(&["--version"], "").out, concat!("picklock ", env!("CARGO_PKG_VERSION"), "\n"));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(run(&["completions", shell], "").out.contains("no-repeats"), "{shell}");
    }
}
