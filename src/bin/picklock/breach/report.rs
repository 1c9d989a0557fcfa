//! Breach boards and solutions, as text for people.

use std::io::Write;

use picklock::breach::{Board, Cell, Code, Deal, Game, Progress, Solution, Tier};
use picklock::read::board::Warning;
use picklock::support::Origin;

use crate::output::{BAD, FAINT, GOOD, STRONG, seed_line};

pub fn board(
    board: &Board,
    win: Option<&[Cell]>,
    deal: Option<Deal>,
    origin: Option<Origin>,
    with_path: bool,
) -> String {
    let mut lines = vec![board.to_string()];
    lines.extend(Tier::of(board).map(|tier| format!("Tier: {}", tier.number())));
    lines.push(
        win.map_or("Par: none, it cannot be won".to_owned(), |win| format!("Par: {}", win.len())),
    );
    lines.extend(win.filter(|_| with_path).map(|win| format!("Path: {}", places(win))));
    lines.extend(deal.map(|deal| format!("Deal: {deal}")));
    lines.extend(origin.map(seed_line));
    lines.push(format!("Id: {}", board.id()));
    lines.join("\n")
}

pub fn solved(board: &Board, solution: &Solution) -> String {
    let path = solution.path();
    let mut lines = grid(board, path);
    lines.push(String::new());
    let picked: Vec<_> = path.iter().map(|cell| board.grid()[cell.row()][cell.column()]).collect();
    let free = " ··".repeat(board.buffer() - path.len());
    lines.push(format!("Buffer   {STRONG}{}{STRONG:#}{FAINT}{free}{FAINT:#}", run(&picked)));
    lines.extend(fates(board, path));
    lines.push(String::new());
    lines.push(match (solution.uploaded().len(), path.len()) {
        (_, 0) => format!("{BAD}Nothing is worth uploading.{BAD:#}"),
        (uploaded, picks) => {
            let (daemons, plural) = (board.daemons().len(), if picks == 1 { "" } else { "s" });
            format!(
                "{GOOD}{uploaded} of {daemons} uploaded in {picks} pick{plural}:{GOOD:#} {}",
                places(path)
            )
        }
    });
    if !solution.is_optimal() {
        lines.push(picklock::words::search_cut_short().to_string());
    }
    lines.join("\n")
}

/// On standard error, so that they are seen even when the result is piped on.
pub fn warn(warnings: &[Warning]) {
    for Warning { line, message, .. } in warnings {
        let line = line.map(|line| format!("line {line}: ")).unwrap_or_default();
        // With standard error closed there is nobody left to tell.
        let _ = writeln!(anstream::stderr(), "{STRONG}warning:{STRONG:#} {line}{message}");
    }
}

/// The grid, with each pick's number after its code.
fn grid(board: &Board, path: &[Cell]) -> Vec<String> {
    let columns = (1..=board.grid()[0].len()).map(|column| format!("{column:<7}"));
    let mut lines = vec![format!("{FAINT}    {}{FAINT:#}", columns.collect::<String>().trim_end())];
    for (row, codes) in board.grid().iter().enumerate() {
        let cells = codes.iter().enumerate().map(|(column, code)| {
            match path.iter().position(|&cell| cell == Cell::new(row, column)) {
                Some(pick) => format!("{GOOD}{:7}{GOOD:#}", format!("{code}[{}]", pick + 1)),
                None => format!("{code}     "),
            }
        });
        lines.push(format!(
            "{FAINT}{:2}{FAINT:#}  {}",
            row + 1,
            cells.collect::<String>().trim_end()
        ));
    }
    lines
}

/// Each daemon, lined up under its run in the buffer if it has one.
fn fates(board: &Board, path: &[Cell]) -> Vec<String> {
    let mut game = Game::new(board.clone(), None);
    path.iter().for_each(|&cell| game.pick(cell, 0).expect("the solver's paths are legal"));
    let width = 3 * board.daemons().iter().map(Vec::len).fold(board.buffer(), usize::max);
    let fate = |(index, (daemon, progress)): (usize, (&Vec<Code>, Progress))| {
        let (slot, style, word) = match progress {
            Progress::Uploaded(slot) => (slot, GOOD, "uploaded"),
            _ => (0, FAINT, "not uploaded"),
        };
        let reward = board.rewards().map(|rewards| format!(" (worth {})", rewards[index]));
        let codes = "   ".repeat(slot) + &run(daemon);
        format!(
            "Daemon {:<2}{codes:width$}  {style}{word}{style:#}{}",
            index + 1,
            reward.unwrap_or_default()
        )
    };
    board.daemons().iter().zip(game.progress()).enumerate().map(fate).collect()
}

fn run(codes: &[Code]) -> String {
    codes.iter().map(|code| format!(" {code}")).collect()
}

fn places(path: &[Cell]) -> String {
    let each = path.iter().map(|cell| format!("({},{})", cell.row() + 1, cell.column() + 1));
    each.collect::<Vec<_>>().join(" ") + " as (row,column)"
}
