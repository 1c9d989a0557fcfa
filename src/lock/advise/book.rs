//! The best guesses of the two classic games, where a quick search cannot prove them.
//!
//! A line of a book is the guesses so far, each with its bulls and cows, and then the next guess:
//! `0123:01 1456:10 > 2578`. Symbols are numbered as they first appear, so any opening of the same
//! pattern finds its line. Following a book takes the least total that its game is proven to allow,
//! and so each of its guesses is proven best too.

use super::position::Position;
use super::search::Search;
use crate::lock::model::clue::possible_verdicts;
use crate::lock::{Clue, Code, Lock, Puzzle, Symbol};

/// A game that has a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Classic {
    /// Four wheels of six symbols, which may repeat.
    Colours,
    /// Four different symbols out of ten.
    BullsAndCows,
}

impl Classic {
    fn of(puzzle: &Puzzle) -> Option<Self> {
        match (puzzle.lock().wheels(), puzzle.lock().alphabet().len(), puzzle.forbids_repeats()) {
            (4, 6, false) => Some(Self::Colours),
            (4, 10, true) => Some(Self::BullsAndCows),
            _ => None,
        }
    }

    fn book(self) -> &'static str {
        match self {
            Self::Colours => include_str!("books/colours.txt"),
            Self::BullsAndCows => include_str!("books/bulls-and-cows.txt"),
        }
    }

    /// The game before its first guess.
    pub fn start(self) -> Puzzle {
        let (symbols, clues) = match self {
            Self::Colours => ("012345", Vec::new()),
            Self::BullsAndCows => ("0123456789", vec![Clue::Distinct { count: 4 }]),
        };
        let lock = symbols.parse().and_then(|alphabet| Lock::new(4, alphabet));
        lock.and_then(|lock| Puzzle::new(lock, clues)).expect("the classics are well formed")
    }
}

pub(super) fn look_up(puzzle: &Puzzle) -> Option<Code> {
    let book = Classic::of(puzzle).filter(|_| puzzle.lock().is_plain())?.book();
    let (history, symbols) = history(puzzle)?;
    let next = book.lines().find_map(|line| line.strip_prefix(&history)?.strip_prefix("> "))?;
    let guess: Vec<_> =
        next.bytes().map(|it| symbols[usize::from(it - b'0')].index() as u8).collect();
    puzzle.lock().code_of(&guess).ok()
}

/// The guesses so far as a book writes them, and the symbol that each of its numbers stands for.
fn history(puzzle: &Puzzle) -> Option<(String, Vec<Symbol>)> {
    let (mut history, mut symbols) = (String::new(), Vec::new());
    for clue in puzzle.clues() {
        match clue {
            Clue::Guess { guess, bulls, cows: Some(cows) } => {
                history += &format!("{}:{bulls}{cows} ", numbered(guess, &mut symbols));
            }
            Clue::Distinct { count: 4 } => {}
            _ => return None,
        }
    }
    numbered(&puzzle.lock().alphabet().all().iter().collect::<Vec<_>>(), &mut symbols);
    Some((history, symbols))
}

/// Adds to `order` the symbols that it lacks.
fn numbered(symbols: &[Symbol], order: &mut Vec<Symbol>) -> String {
    let number = |symbol: &Symbol| {
        order.extend((!order.contains(symbol)).then_some(*symbol));
        order.iter().take_while(|&other| other != symbol).count().to_string()
    };
    symbols.iter().map(number).collect()
}

/// The text of a game's book, from a search that follows up `width` guesses in each position, and
/// the total of tries that following it takes.
pub fn write_book(game: Classic, width: usize) -> (String, u64) {
    let (start, mut book) = (game.start(), String::new());
    let mut search = Search::new(start.lock(), start.count_fitting() as usize, u64::MAX);
    search.widen(width);
    let total = write_lines(&start, &mut search, &mut book);
    (book, total)
}

fn write_lines(puzzle: &Puzzle, search: &mut Search<'_>, book: &mut String) -> u64 {
    let Some(position) = Position::of(puzzle) else { return 0 };
    let (mut guess, is_proven) = position.search();
    if !is_proven {
        let guesses = position.guesses();
        let pool: Vec<_> = guesses.iter().collect();
        let best = search.best(&position.codes, position.scope(&pool), usize::MAX);
        guess = best.expect("without a limit some guess is best").guess;
        let (history, mut symbols) = history(puzzle).expect("it has nothing but guesses");
        *book += &format!("{history}> {}\n", numbered(&guess, &mut symbols));
    }
    let after = |(bulls, cows)| {
        let next = puzzle.with_clue(Clue::Guess { guess, bulls, cows: Some(cows) });
        write_lines(&next.expect("a game takes few guesses"), search, book)
    };
    position.count + possible_verdicts(puzzle.lock()).into_iter().map(after).sum::<u64>()
}
