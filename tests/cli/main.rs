//! The real binary: its commands, its server and its export.

mod boards;
mod commands;
mod editions;
mod export;
mod packs;
mod plans;
mod riddles;
mod server;
mod sheet;
mod terminal;

use assert_cmd::cargo::cargo_bin_cmd;

struct Ran {
    status: i32,
    out: String,
    err: String,
}

fn run(arguments: &[&str], input: impl Into<Vec<u8>>) -> Ran {
    let output = cargo_bin_cmd!("picklock").args(arguments).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}
