//! Making boards for other people: dealt, or written by hand.

use picklock::breach::internal::board_set;
use picklock::breach::{Board, Code, Edition, Goal, Recipe, Tier};
use picklock::handout::{check_count, spell_run};
use picklock::read::board::Draft;
use picklock::support::{Message, cause_of};
use picklock::words::{can_be_won, search_cut_short, with_numbers};
use picklock::{ReadError, message};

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
        /// `null` takes the buffer from the text of the other two fields.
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
    let placed = |line: Option<usize>, cause: Message| match line {
        Some(line) if line > before_daemons => {
            message!("make-in-daemons", line = (line - before_daemons).to_string(), cause = cause)
        }
        Some(line) => message!("make-in-grid", line = line.to_string(), cause = cause),
        None => cause,
    };
    let refused = |error: ReadError| Failure::refused(placed(error.line(), cause_of(&error)));
    let draft = Draft::read(&text).map_err(refused)?;
    if buffer.is_none() && !draft.has_buffer() {
        return Err(Failure::refused(message!("make-no-buffer")));
    }
    let notes = draft.warnings().iter().map(|it| placed(it.line, it.message.clone())).collect();
    Ok(verdict(&[draft.board(buffer).map_err(refused)?], notes))
}

fn verdict(boards: &[Board], mut notes: Vec<Message>) -> Made {
    let (board, best) = (&boards[0], boards[0].solve(Goal::Most));
    let (uploaded, picks) = (best.uploaded(), best.path().len());
    let missed: Vec<_> =
        (0..board.daemons().len()).filter(|daemon| !uploaded.contains(daemon)).collect();
    let verdict = match boards.len() {
        1 if missed.is_empty() => can_be_won(picks),
        1 if uploaded.is_empty() => message!("verdict-no-upload"),
        1 => {
            notes.push(with_numbers(message!("make-left-out"), &missed));
            message!("verdict-partly-won")
        }
        count => message!("verdict-boards", count = count),
    };
    if !best.is_optimal() {
        notes.push(search_cut_short());
    }
    let lines =
        |runs: &[Vec<Code>]| runs.iter().map(|run| spell_run(run)).collect::<Vec<_>>().join("\n");
    Made {
        is_ready: !uploaded.is_empty(),
        board: Some(BoardFacts {
            grid: lines(board.grid()),
            daemons: lines(board.daemons()),
            daemon_count: board.daemons().len(),
            buffer: board.buffer(),
            seconds: board.time_limit_ms() / 1000,
        }),
        ..Made::new(boards.iter().map(Board::id).collect(), verdict, notes)
    }
}
