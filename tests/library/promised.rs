//! The documented API, signature by signature. If this stops compiling, a promise is broken.
//! Add a line with each item that is added to it.

use std::error::Error as StdError;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use picklock::{IdError, ReadError};

/// Each function has just that type.
macro_rules! signatures {
    ($($function:path: $signature:ty;)*) => { $(const _: $signature = $function;)* };
}

const fn is_data<T: Clone + Debug + Eq + Send + Sync>() {}
const fn is_value<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
const fn is_ordered<T: Ord>() {}
const fn is_text<T: Display + FromStr>() {}
const fn is_error<T: StdError + Clone + Eq + Send + Sync + 'static>() {}

signatures! { ReadError::line: fn(&ReadError) -> Option<usize>; }
const _: [(); 2] = [is_error::<ReadError>(), is_error::<IdError>()];
const _: [IdError; 3] = [IdError::Damaged, IdError::OtherGame, IdError::Newer];

mod lock {
    use picklock::lock::*;

    use super::*;

    signatures! {
        Edition::new: fn(u8) -> Result<Edition, Error>;
        Edition::number: fn(Edition) -> u8;
        Recipe::edition: fn(Recipe, Edition) -> Recipe;
        Alphabet::digits: fn() -> Alphabet;
        Alphabet::chars: fn(&Alphabet) -> &[char];
        Alphabet::symbol: fn(&Alphabet, char) -> Option<Symbol>;
        Alphabet::char: fn(&Alphabet, Symbol) -> char;
        Symbol::index: fn(Symbol) -> usize;
        std::ops::Deref::deref: fn(&Code) -> &[Symbol];
        Lock::new: fn(usize, Alphabet) -> Result<Lock, Error>;
        Lock::with_wheels: fn(Vec<Alphabet>) -> Result<Lock, Error>;
        Lock::wheel: fn(&Lock, usize) -> &Alphabet;
        Lock::wheels: fn(&Lock) -> usize;
        Lock::alphabet: fn(&Lock) -> &Alphabet;
        Lock::code_count: fn(&Lock) -> u64;
        Lock::code: fn(&Lock, &str) -> Result<Code, Error>;
        Lock::spell: fn(&Lock, &Code) -> String;
        Clue::kind: fn(&Clue) -> Kind;

        Puzzle::new: fn(Lock, Vec<Clue>) -> Result<Puzzle, Error>;
        Puzzle::from_id: fn(&str) -> Result<Puzzle, IdError>;
        Puzzle::id: fn(&Puzzle) -> String;
        Puzzle::lock: fn(&Puzzle) -> &Lock;
        Puzzle::clues: fn(&Puzzle) -> &[Clue];
        Puzzle::sentences: fn(&Puzzle) -> Vec<String>;
        Puzzle::broken_by: fn(&Puzzle, &Code) -> Result<Vec<usize>, Error>;
        Puzzle::solve: fn(&Puzzle) -> Solution;
        Puzzle::readings: fn(&Puzzle) -> Vec<(Reading, Code)>;
        Puzzle::grade: fn(&Puzzle) -> Option<Grade>;
        Puzzle::explain: fn(&Puzzle) -> Result<Vec<Step>, Error>;
        Puzzle::effort: fn(&Puzzle) -> Result<usize, Error>;
        Puzzle::advise: fn(&Puzzle) -> Option<Advice>;
        Advice::count: fn(&Advice) -> u64;
        Advice::guess: fn(&Advice) -> Code;
        Advice::worst: fn(&Advice) -> u64;
        Advice::is_proven: fn(&Advice) -> bool;
        Step::technique: fn(&Step) -> Technique;
        Step::lines: fn(&Step) -> &[Line];
        Line::role: fn(&Line) -> Role;
        Line::depth: fn(&Line) -> usize;
        Line::clues: fn(&Line) -> &[usize];
        Line::tiles: fn(&Line) -> &[(usize, usize)];
        Line::notes: fn(&Line) -> &[Fact];
        Line::facts: fn(&Line) -> &[Fact];
        Line::text: fn(&Line) -> &str;
        Recipe::cut: fn(Recipe, std::ops::RangeInclusive<u8>) -> Recipe;
        Recipe::others: fn(Recipe, usize) -> Recipe;
        Recipe::technique: fn(Recipe, Technique) -> Recipe;
        Recipe::words: fn(Recipe, &[Code]) -> Recipe;
        Riddle::read: fn(&str) -> Result<Riddle, ReadError>;
        Riddle::puzzle: fn(&Riddle) -> &Puzzle;
        Riddle::assumed: fn(&Riddle) -> &[(usize, String)];
        Riddle::ignored: fn(&Riddle) -> &[(usize, String)];

        Solution::count: fn(&Solution) -> u64;
        Solution::codes: fn(&Solution) -> &[Code];
        Solution::answer: fn(&Solution) -> Option<Code>;
        Solution::remaining: fn(&Solution) -> &[u64];
        Solution::redundant: fn(&Solution) -> &[usize];
        Solution::conflict: fn(&Solution) -> &[usize];
        Grade::depth: fn(Grade) -> usize;
        Grade::difficulty: fn(Grade) -> Difficulty;
        Grade::rating: fn(Grade) -> u32;
        Step::clues: fn(&Step) -> &[usize];
        Step::facts: fn(&Step) -> &[Fact];
        Step::text: fn(&Step) -> &str;
        Fact::At: fn(usize, Symbol) -> Fact;
        Fact::NotAt: fn(usize, Symbol) -> Fact;
        Fact::Present: fn(Symbol) -> Fact;
        Fact::Absent: fn(Symbol) -> Fact;

        Recipe::new: fn(Lock) -> Recipe;
        Recipe::difficulty: fn(Recipe, Difficulty) -> Recipe;
        Recipe::kinds: fn(Recipe, &[Kind]) -> Recipe;
        Recipe::code: fn(Recipe, Code) -> Recipe;
        Recipe::no_repeats: fn(Recipe) -> Recipe;
        Recipe::repeats_in_guesses: fn(Recipe) -> Recipe;
        Recipe::gentle: fn(Recipe) -> Recipe;
        Recipe::generate: fn(&Recipe, u32) -> Result<Generated, Error>;
        Generated::puzzle: fn(&Generated) -> &Puzzle;
        Generated::answer: fn(&Generated) -> Code;
        Generated::grade: fn(&Generated) -> Grade;
    }

    const _: fn(Code, Symbol) -> [Clue; 10] = |guess, symbol| {
        [
            Clue::Guess { guess, bulls: 0_u8, cows: Some(0_u8) },
            Clue::Has { symbol, holds: true },
            Clue::Distinct { count: 0_u8 },
            Clue::Order { direction: Direction::Ascending, holds: true },
            Clue::Parity { more: Majority::Neither },
            Clue::Sum { total: 0_u16 },
            Clue::SumIs { property: Property::Prime, holds: true },
            Clue::Neighbours { count: 0_u8 },
            Clue::Formula { formula: "odd(A)".parse::<Formula>().unwrap() },
            Clue::Linear { weights: vec![0_i32], op: Comparison::Equal, value: 0_i32 },
        ]
    };

    const _: () = {
        is_data::<(Alphabet, Lock, Clue, Formula, Puzzle, Riddle, Solution, Step, Generated)>();
        is_value::<(Symbol, Code, Kind, Fact, Grade, Difficulty, Reading)>();
        is_value::<(Direction, Majority, Property, Comparison)>();
        is_ordered::<(Symbol, Code, Difficulty)>();
        is_text::<Alphabet>();
        is_text::<Formula>();
        is_text::<Kind>();
        is_text::<Difficulty>();
        is_text::<Reading>();
        is_error::<Error>();
    };
}

mod breach {
    use picklock::breach::*;

    use super::*;

    type Runs = Vec<Vec<Code>>;

    signatures! {
        Edition::new: fn(u8) -> Result<Edition, Error>;
        Edition::number: fn(Edition) -> u8;
        Recipe::edition: fn(Recipe, Edition) -> Recipe;
        Deal::in_edition: fn(Deal, Edition) -> Deal;
        Cell::new: fn(usize, usize) -> Cell;
        Cell::row: fn(Cell) -> usize;
        Cell::column: fn(Cell) -> usize;
        Line::Row: fn(usize) -> Line;
        Line::Column: fn(usize) -> Line;

        Board::new: fn(Runs, Runs, usize) -> Result<Board, Error>;
        Board::with_rewards: fn(Board, Vec<i32>) -> Result<Board, Error>;
        Board::read: fn(&str, Option<usize>) -> Result<Board, ReadError>;
        Board::from_id: fn(&str) -> Result<Board, IdError>;
        Board::id: fn(&Board) -> String;
        Board::grid: fn(&Board) -> &[Vec<Code>];
        Board::daemons: fn(&Board) -> &[Vec<Code>];
        Board::buffer: fn(&Board) -> usize;
        Board::rewards: fn(&Board) -> Option<&[i32]>;
        Board::time_limit_ms: fn(&Board) -> u32;
        Board::solve: fn(&Board, Goal) -> Solution;
        Board::par: fn(&Board) -> Option<usize>;
        Solution::path: fn(&Solution) -> &[Cell];
        Solution::uploaded: fn(&Solution) -> &[usize];
        Solution::is_optimal: fn(&Solution) -> bool;

        Tier::new: fn(u8) -> Result<Tier, Error>;
        Tier::of: fn(&Board) -> Option<Tier>;
        Tier::number: fn(Tier) -> u8;
        Tier::time_limit_ms: fn(Tier) -> u32;
        Deal::new: fn(Tier, u32) -> Deal;
        Deal::tier: fn(Deal) -> Tier;
        Deal::generate: fn(Deal) -> Result<Generated, Error>;
        Recipe::tier: fn(Tier) -> Recipe;
        Recipe::size: fn(Recipe, usize, usize) -> Recipe;
        Recipe::buffer: fn(Recipe, usize) -> Recipe;
        Recipe::daemons: fn(Recipe, &[usize]) -> Recipe;
        Recipe::generate: fn(&Recipe, u32) -> Result<Generated, Error>;
        Generated::board: fn(&Generated) -> &Board;
        Generated::path: fn(&Generated) -> &[Cell];

        Game::new: fn(Board, Option<u32>) -> Game;
        Game::pick: fn(&mut Game, Cell, u32) -> Result<(), PickError>;
        Game::tick: fn(&mut Game, u32);
        Game::give_up: fn(&mut Game);
        Game::board: fn(&Game) -> &Board;
        Game::path: fn(&Game) -> &[Cell];
        Game::line: fn(&Game) -> Line;
        Game::elapsed_ms: fn(&Game) -> u32;
        Game::limit_ms: fn(&Game) -> Option<u32>;
        Game::outcome: fn(&Game) -> Option<Outcome>;
        Game::progress: fn(&Game) -> Vec<Progress>;
        Game::solve: fn(&Game, Goal) -> Solution;
        Game::score: fn(&Game) -> Score;
        Progress::Pending: fn(usize) -> Progress;
        Progress::Uploaded: fn(usize) -> Progress;
        Score::daemons: fn(Score) -> u32;
        Score::time: fn(Score) -> u32;
        Score::par: fn(Score) -> u32;
        Score::total: fn(Score) -> u32;
    }

    const _: fn() -> Option<Tier> = || Tier::all().chain([Tier::FIRST, Tier::LAST]).next();

    const _: () = {
        is_data::<(Board, Solution, Generated, Game, Score)>();
        is_value::<(Code, Cell, Line, Tier, Deal, Goal, Outcome, Progress)>();
        is_ordered::<(Code, Cell, Tier)>();
        is_text::<Code>();
        is_text::<Deal>();
        is_error::<Error>();
        is_error::<PickError>();
    };
}
