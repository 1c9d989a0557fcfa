//! Making boards for other people: dealt, or written by hand.

use picklock::ReadError;
use picklock::breach::internal::board_set;
use picklock::breach::{Board, Code, Edition, Goal, Recipe, Tier};
use picklock::handout::{check_count, spell_run};
use picklock::read::board::Draft;
use picklock::support::cause_of;
use picklock::words::{SEARCH_CUT_SHORT, can_be_won, numbered};

use super::handout::{BoardFacts, Made};
use crate::boundary::{Answer, Failure};

crossing! { requests:
    /// The tier sets whatever is `null` or empty.
    pub struct BoardOrder {
        tier: u8,
        side: Option<usize>,
        buffer: Option<usize>,
        lengths: Vec<usize>,
        count: usize,
        seed: u32,
        edition: u8,
    }

    /// Each field takes whatever the board reader does.
    pub struct WrittenBoard {
        grid: String,
        daemons: String,
        /// `null` leaves it to the other two.
        buffer: Option<usize>,
    }
}

pub fn deal(
    BoardOrder { tier, side, buffer, lengths, count, seed, edition }: BoardOrder,
) -> Answer<Made> {
    check_count(count)?;
    let mut recipe = Recipe::tier(Tier::new(tier)?).edition(Edition::new(edition)?);
    if let Some(side) = side {
        recipe = recipe.size(side, side);
    }
    if let Some(buffer) = buffer {
        recipe = recipe.buffer(buffer);
    }
    if !lengths.is_empty() {
        recipe = recipe.daemons(&lengths);
    }
    Ok(verdict(&board_set(&recipe, count, seed)?, Vec::new()))
}

pub fn review(WrittenBoard { grid, daemons, buffer }: WrittenBoard) -> Answer<Made> {
    // With the daemons' field empty, the first may hold a whole board that was pasted.
    let text = if daemons.trim().is_empty() {
        grid.clone()
    } else {
        format!("{grid}\nDaemons:\n{daemons}")
    };
    let before_daemons = grid.split('\n').count() + 1;
    let placed = |line: Option<usize>, cause: &str| match line {
        Some(line) if line > before_daemons => {
            format!("Daemons, line {}: {cause}", line - before_daemons)
        }
        Some(line) => format!("Grid, line {line}: {cause}"),
        None => cause.to_owned(),
    };
    let refused =
        |error: ReadError| Failure::refused(placed(error.line(), &cause_of(&error).to_string()));
    let draft = Draft::read(&text).map_err(refused)?;
    if buffer.is_none() && !draft.has_buffer() {
        return Err(Failure::refused("give the number of buffer slots"));
    }
    let notes = draft.warnings().iter().map(|it| placed(it.line, &it.message)).collect();
    Ok(verdict(&[draft.board(buffer).map_err(refused)?], notes))
}

fn verdict(boards: &[Board], mut notes: Vec<String>) -> Made {
    let (board, best) = (&boards[0], boards[0].solve(Goal::Most));
    let (uploaded, picks) = (best.uploaded(), best.path().len());
    let missed: Vec<_> =
        (0..board.daemons().len()).filter(|daemon| !uploaded.contains(daemon)).collect();
    let verdict = match boards.len() {
        1 if missed.is_empty() => can_be_won(picks),
        1 if uploaded.is_empty() => "No daemon can be uploaded.".to_owned(),
        1 => {
            notes.push(format!("The best path leaves out {}.", numbered("daemon", &missed)));
            "It cannot be fully won.".to_owned()
        }
        count => format!("{count} different boards. All can be won."),
    };
    if !best.is_optimal() {
        notes.push(SEARCH_CUT_SHORT.to_owned());
    }
    let lines =
        |runs: &[Vec<Code>]| runs.iter().map(|run| spell_run(run)).collect::<Vec<_>>().join("\n");
    Made {
        ids: boards.iter().map(Board::id).collect(),
        is_ready: !uploaded.is_empty(),
        verdict,
        notes,
        board: Some(BoardFacts {
            grid: lines(board.grid()),
            daemons: lines(board.daemons()),
            daemon_count: board.daemons().len(),
            buffer: board.buffer(),
            seconds: board.time_limit_ms() / 1000,
        }),
        ..Made::default()
    }
}
