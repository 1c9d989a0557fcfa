//! The opening books of the advice for live games.

use anyhow::ensure;
use picklock::lock::internal::{Classic, write_book};
use xshell::Shell;

/// Each game's file, a width of search that reaches its proven least total, and that total.
const BOOKS: [(Classic, &str, usize, u64); 2] = [
    (Classic::Colours, "colours", 18, 5_625),
    (Classic::BullsAndCows, "bulls-and-cows", 200, 26_274),
];

pub fn write(shell: &Shell) -> anyhow::Result<()> {
    for (game, name, width, least) in BOOKS {
        let (book, total) = write_book(game, width);
        println!("{name}: {} lines, {total} guesses", book.lines().count());
        ensure!(total == least, "that is not the proven least, {least}: search wider");
        shell.write_file(format!("src/lock/advise/books/{name}.txt"), book)?;
    }
    Ok(())
}
