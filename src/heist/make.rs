//! Making the job that a code stands for.
//!
//! An edition is frozen. It names the editions of locks and boards that it draws on, and accepts a
//! job only by facts (a par, a count of codes), which no better solver or explainer can change.
//!
//! Edition 2 makes each board a choice. Two of its daemons shut each other out, so that a slot or a
//! wildcard costs a clue, and the clues that need no tool never single out the code.

use super::job::can_be_had;
use super::level::{BoardShape, Shape};
use super::{Code, Edition, Job, Prize, Stage, Tool};
use crate::breach::{self, Board, Tier};
use crate::common::random::Random;
use crate::common::sort::Arrange;
use crate::lock::{self, Alphabet, Clue, Kind, Lock, Puzzle, Recipe};

const KINDS: [Kind; 3] = [Kind::Guess, Kind::Sum, Kind::Parity];

impl Job {
    /// The same on every platform. Some route through it leaves the vault one code.
    pub fn make(code: Code) -> Self {
        let (shape, mut random) = (code.level.shape(), Random::new(code.seed));
        // A few attempts are usually enough.
        loop {
            let Some(job) = attempt(code, shape, &mut random) else { continue };
            let is_too_easy = code.edition > Edition::FIRST && job.codes_without_tools() == 1;
            if !is_too_easy && job.route().codes == 1 {
                return job;
            }
        }
    }
}

fn seed(random: &mut Random) -> u32 {
    random.below(1 << 31) as u32
}

fn attempt(code: Code, shape: &Shape, random: &mut Random) -> Option<Job> {
    let boards = shape.boards(code.edition);
    let (vault, answer) = vault(shape, boards.iter().map(|board| board.clues).sum(), random)?;
    let mut clues = (0..).map(Prize::Clue);
    let tools = match code.edition {
        Edition::FIRST => tools_in_turn(boards, random),
        _ => tools_worth_a_clue(boards, random),
    };
    let stage = |(shape, tools): (&BoardShape, Vec<Tool>)| {
        let prizes = tools.into_iter().map(Prize::Tool).chain(clues.by_ref().take(shape.clues));
        Stage { prizes: prizes.collect(), board: board(shape, code.edition, random) }
    };
    Some(Job { code, stages: boards.iter().zip(tools).map(stage).collect(), vault, answer })
}

/// Each board's tools, from one shuffled deck, so that no board has a tool twice.
fn tools_in_turn(boards: &[BoardShape], random: &mut Random) -> Vec<Vec<Tool>> {
    let mut deck = [Tool::Slot, Tool::Seconds, Tool::Retry, Tool::Wildcard];
    random.shuffle(&mut deck);
    let mut deck = deck.into_iter().cycle();
    let deal = |board: &BoardShape| {
        let mut tools: Vec<_> = deck.by_ref().take(board.daemons.len() - board.clues).collect();
        // The two that bring clues within reach go to the longer daemon.
        tools.arrange_by_key(|tool| matches!(tool, Tool::Slot | Tool::Wildcard));
        tools
    };
    boards.iter().map(deal).collect()
}

/// Each board's tools, of which the last is always one that brings clues within reach.
fn tools_worth_a_clue(boards: &[BoardShape], random: &mut Random) -> Vec<Vec<Tool>> {
    let (mut comforts, mut keys) = ([Tool::Seconds, Tool::Retry], [Tool::Slot, Tool::Wildcard]);
    random.shuffle(&mut comforts);
    random.shuffle(&mut keys);
    let deal = |(turn, board): (usize, &BoardShape)| {
        [comforts[turn % 2], keys[turn % 2]].into_iter().skip(board.clues - 1).collect()
    };
    boards.iter().enumerate().map(deal).collect()
}

/// A fair puzzle with spare guesses shuffled in, so that no one clue has to be won.
fn vault(shape: &Shape, count: usize, random: &mut Random) -> Option<(Puzzle, lock::Code)> {
    let lock = Lock::new(shape.wheels, Alphabet::digits()).ok()?;
    let recipe = Recipe::new(lock.clone()).edition(lock::Edition::FIRST).kinds(&KINDS);
    let made = recipe.difficulty(shape.difficulty).generate(seed(random)).ok()?;
    let (mut clues, answer) = (made.puzzle().clues().to_vec(), made.answer());
    if clues.len() != shape.needed {
        return None;
    }
    while clues.len() < count {
        let mut digits: Vec<u8> = (0..10).collect();
        random.shuffle(&mut digits);
        let spare = Clue::answering(lock.code_of(&digits[..shape.wheels]).ok()?, &answer);
        let is_faint = matches!(spare, Clue::Guess { bulls: 0..=1, cows: Some(0..=1), .. });
        clues.extend((is_faint && !clues.contains(&spare)).then_some(spare));
    }
    random.shuffle(&mut clues);
    Some((Puzzle::new(lock, clues).ok()?, answer))
}

/// A board that lacks exactly as many slots as its shape says: to upload all, and for each daemon.
fn board(shape: &BoardShape, edition: Edition, random: &mut Random) -> Board {
    let whole = shape.buffer + shape.short;
    // Tier 3 has five codes, and leaves one slot spare.
    let recipe = breach::Recipe::tier(Tier::new(3).expect("there is a tier 3"))
        .edition(breach::Edition::FIRST)
        .size(shape.side, shape.side)
        .buffer(whole + 1)
        .daemons(&shape.daemons);
    let attempt = |seed| {
        let made = recipe.generate(seed).ok().filter(|made| made.path().len() == whole)?;
        let (grid, daemons) = (made.board().grid().to_vec(), made.board().daemons().to_vec());
        let board = Board::new(grid, daemons, shape.buffer).ok()?;
        let is_as_shaped = |daemon: usize| {
            let lacks = usize::from(daemon + shape.guarded >= shape.daemons.len());
            (0..=1).find(|&slots| can_be_had(&board, &[daemon], slots)) == Some(lacks)
        };
        let open = shape.daemons.len() - shape.guarded;
        let is_choice =
            || edition == Edition::FIRST || !can_be_had(&board, &[open - 2, open - 1], 0);
        ((0..shape.daemons.len()).all(is_as_shaped) && is_choice()).then_some(board)
    };
    loop {
        if let Some(board) = attempt(seed(random)) {
            return board;
        }
    }
}
