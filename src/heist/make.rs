//! Making the job that a code stands for.
//!
//! An edition is frozen. It names the editions of locks and boards that it draws on, and accepts a
//! job only by facts (a par, a count of codes), which no better solver or explainer can change.

use super::job::can_be_had;
use super::level::{BoardShape, Shape};
use super::{Code, Job, Prize, Stage, Tool};
use crate::breach::{self, Board, Tier};
use crate::common::random::Random;
use crate::common::sort::Arrange;
use crate::lock::{self, Alphabet, Clue, Kind, Lock, Puzzle, Recipe};

/// Each is dealt out in turn, so no board has a tool twice.
const DECK: [Tool; 4] = Tool::ALL;
const KINDS: [Kind; 3] = [Kind::Guess, Kind::Sum, Kind::Parity];

impl Job {
    /// The same on every platform. Some route through it leaves the vault one code.
    pub fn make(code: Code) -> Self {
        let (shape, mut random) = (code.level.shape(), Random::new(code.seed));
        // Most attempts succeed, so this ends soon.
        loop {
            let Some(job) = attempt(code, shape, &mut random) else { continue };
            if job.route().codes == 1 {
                return job;
            }
        }
    }
}

fn seed(random: &mut Random) -> u32 {
    random.below(1 << 31) as u32
}

fn attempt(code: Code, shape: &Shape, random: &mut Random) -> Option<Job> {
    let (vault, answer) = vault(shape, random)?;
    let mut clues = (0..).map(Prize::Clue);
    let mut deck = DECK;
    random.shuffle(&mut deck);
    let mut tools = deck.into_iter().cycle().map(Prize::Tool);
    let stage = |shape: &BoardShape| {
        let mut prizes: Vec<_> = tools.by_ref().take(shape.daemons.len() - shape.clues).collect();
        // The two that bring clues within reach go to the longer daemon.
        prizes.arrange_by_key(|prize| matches!(prize, Prize::Tool(Tool::Slot | Tool::Rewrite)));
        prizes.extend(clues.by_ref().take(shape.clues));
        Stage { board: board(shape, random), prizes }
    };
    Some(Job { code, stages: shape.boards.iter().map(stage).collect(), vault, answer })
}

/// A fair puzzle with spare guesses shuffled in, so that no one clue has to be won.
fn vault(shape: &Shape, random: &mut Random) -> Option<(Puzzle, lock::Code)> {
    let lock = Lock::new(shape.wheels, Alphabet::digits()).ok()?;
    let recipe = Recipe::new(lock.clone()).edition(lock::Edition::FIRST).kinds(&KINDS);
    let made = recipe.difficulty(shape.difficulty).generate(seed(random)).ok()?;
    let (mut clues, answer) = (made.puzzle().clues().to_vec(), made.answer());
    if clues.len() != shape.needed {
        return None;
    }
    while clues.len() < shape.boards.iter().map(|board| board.clues).sum() {
        let mut digits: Vec<u8> = (0..10).collect();
        random.shuffle(&mut digits);
        let spare = Clue::answering(lock.code_of(&digits[..shape.wheels]).ok()?, &answer);
        let is_faint = matches!(spare, Clue::Guess { bulls: 0..=1, cows: Some(0..=1), .. });
        clues.extend((is_faint && !clues.contains(&spare)).then_some(spare));
    }
    random.shuffle(&mut clues);
    Some((Puzzle::new(lock, clues).ok()?, answer))
}

/// One that is exactly as short of slots as its shape says, for all of its daemons and for each.
fn board(shape: &BoardShape, random: &mut Random) -> Board {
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
            (0..=1).find(|&slots| can_be_had(&board, daemon, slots)) == Some(lacks)
        };
        (0..shape.daemons.len()).all(is_as_shaped).then_some(board)
    };
    loop {
        if let Some(board) = attempt(seed(random)) {
            return board;
        }
    }
}
