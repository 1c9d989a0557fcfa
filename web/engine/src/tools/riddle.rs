//! Solving a riddle that someone brings, and correcting it. A puzzle crosses as its id.

use picklock::link::{Link, Target};
use picklock::lock::internal::{
    Draft, Interpreted, Unread, assumed_game, lock_for_guess, possible_verdicts, typed_code,
    typed_symbols,
};
use picklock::lock::{self, Clue, Lock, Puzzle, Riddle};
use picklock::support::cause_of;
use picklock::words::{assumed_symbols, condition, unnumbered};

use super::lock::dwindling;
use crate::boundary::{Answer, Failure};
use crate::view::{ClueView, LockView};

/// A long paste has thousands, which nobody reads and a page cannot lay out.
const MAX_IGNORED: usize = 20;

twin! { Reading of lock::Reading { NoRepeats, AtLeast, PerGuess, PerCode } }

crossing! { requests:
    pub struct RiddleRequest {
        id: String,
        /// `null` takes it as it is written.
        reading: Option<Reading>,
    }

    pub struct RiddleEdit {
        /// `null` before the first clue.
        id: Option<String>,
        /// The clue to change. `null` adds one.
        index: Option<usize>,
        change: ClueChange,
    }

    pub enum ClueChange {
        Guess { guess: String, bulls: u8, cows: u8 },
        /// A clue in the player's own words.
        Typed(String),
        Remove,
    }

    pub struct CodeCheck {
        riddle: RiddleRequest,
        code: String,
    }

    pub struct GuessRequest {
        id: Option<String>,
        index: Option<usize>,
        typed: String,
    }
}

crossing! { views:
    pub struct RiddleView {
        /// With any clue that the reading adds.
        lock: LockView,
        /// The puzzle as it is written.
        written_id: String,
        /// The same as one would type it.
        text: String,
        /// Where it can be played, if it can.
        address: Option<String>,
        /// While there are any, it is unfinished.
        unread: Vec<UnreadLine>,
        /// Says which symbols were assumed, if the text names none and the outcome rests on that.
        assumed_symbols: Option<String>,
        assumed: Vec<TextLine>,
        ignored: Vec<TextLine>,
        /// How many more lines were ignored.
        more_ignored: usize,
        /// All the codes, then those left after each clue.
        remaining: Vec<u32>,
        /// The first of the codes that fit.
        codes: Vec<String>,
        /// The clues that cannot hold together if no code fits, or else those that could go.
        singled_out: Vec<usize>,
        reading: Option<ReadingView>,
        /// Whether the clues mean what they say, as steps need.
        is_exact: bool,
        /// The other readings under which one code fits.
        readings: Vec<ReadingView>,
    }

    pub struct TextLine {
        line: usize,
        text: String,
    }

    pub struct UnreadLine {
        line: usize,
        text: String,
        cause: String,
        guess: Option<String>,
    }

    pub struct ReadingView {
        name: Reading,
        /// To follow "if".
        condition: &'static str,
    }

    pub struct Objections {
        clues: Vec<usize>,
        texts: Vec<String>,
    }

    pub struct Verdicts {
        /// Whether what is typed is a guess that they can be given to.
        is_guess: bool,
        /// Whether it is words instead.
        is_words: bool,
        cards: Vec<ClueView>,
    }
}

pub fn solve(RiddleRequest { id, reading }: RiddleRequest) -> Answer<RiddleView> {
    Ok(RiddleView::of(&Puzzle::from_id(&id)?, reading.map(Into::into)))
}

/// The lock outlasts its last clue, since a live game starts with none.
pub fn edit(RiddleEdit { id, index, change }: RiddleEdit) -> Answer<RiddleView> {
    let before = id.as_deref().map(Puzzle::from_id).transpose()?;
    let mut clues = before.as_ref().map_or(Vec::new(), |puzzle| puzzle.clues().to_vec());
    let (lock, new) = match (change, &before) {
        (ClueChange::Guess { guess, bulls, cows }, _) => {
            let lock = lock_of(before.as_ref(), index, &guess)?;
            let guess = typed_code(&lock, &guess)?;
            (lock, vec![Clue::Guess { guess, bulls, cows: Some(cows) }])
        }
        (ClueChange::Typed(line), _) => {
            let bare =
                before.as_ref().map(|it| Puzzle::new(it.lock().clone(), Vec::new())).transpose()?;
            let heading = bare.as_ref().map(unnumbered).unwrap_or_default();
            let read =
                Riddle::read(&(heading + &line)).map_err(|it| Failure::refused(cause_of(&it)))?;
            if read.puzzle().clues().is_empty() {
                return Err(Failure::refused("those words are no clue that is understood"));
            }
            (read.puzzle().lock().clone(), read.puzzle().clues().to_vec())
        }
        (ClueChange::Remove, Some(before)) => (before.lock().clone(), Vec::new()),
        (ClueChange::Remove, None) => return Err(Failure::refused("there is no clue to remove")),
    };
    let place = index.filter(|&index| index < clues.len());
    clues.splice(place.map_or(clues.len()..clues.len(), |index| index..index + 1), new);
    Ok(RiddleView::of(&Puzzle::new(lock, clues)?, None))
}

/// The lock that a guess is for. While no other clue settles it, the guess does.
fn lock_of(
    puzzle: Option<&Puzzle>,
    index: Option<usize>,
    guess: &str,
) -> Result<Lock, lock::Error> {
    match puzzle {
        Some(puzzle) if puzzle.clues().len() > usize::from(index.is_some()) => {
            Ok(puzzle.lock().clone())
        }
        _ => lock_for_guess(guess, puzzle.map(|puzzle| puzzle.lock().alphabet())),
    }
}

pub fn verdicts(GuessRequest { id, index, typed }: GuessRequest) -> Answer<Verdicts> {
    let puzzle = id.as_deref().map(Puzzle::from_id).transpose()?;
    let lock = lock_of(puzzle.as_ref(), index, &typed)
        .or_else(|_| lock_of(puzzle.as_ref(), None, "000"))?;
    let is_guess = typed_code(&lock, &typed).is_ok();
    let any =
        lock.code(&String::from_iter((0..lock.wheels()).map(|it| lock.wheel(it).chars()[0])))?;
    let card =
        |(bulls, cows)| ClueView::of(&lock, &Clue::Guess { guess: any, bulls, cows: Some(cows) });
    let mut words = typed.split_whitespace();
    Ok(Verdicts {
        is_guess,
        is_words: !is_guess
            && words.clone().count() > 1
            && words.any(|word| word.chars().count() > 1),
        cards: possible_verdicts(&lock).into_iter().map(card).collect(),
    })
}

/// `None` while the code is too short to be one.
pub fn check_code(CodeCheck { riddle, code }: CodeCheck) -> Answer<Option<Objections>> {
    let puzzle = Puzzle::from_id(&riddle.id)?;
    let lock = puzzle.lock();
    if typed_symbols(lock.alphabet(), &code).chars().count() < lock.wheels() {
        return Ok(None);
    }
    let code = typed_code(lock, &code)?;
    let interpreted = Interpreted::new(&puzzle, riddle.reading.map(Into::into));
    let (clues, mut texts): (Vec<_>, Vec<_>) = interpreted.objections(&code).into_iter().unzip();
    texts.extend(clues.is_empty().then(|| format!("{} fits every clue.", lock.spell(&code))));
    Ok(Some(Objections { clues, texts }))
}

impl RiddleView {
    pub fn read(Draft { riddle, unread }: Draft) -> Self {
        let line = |(line, text): &(usize, String)| TextLine { line: *line, text: text.clone() };
        let card = |Unread { error, cause, text, guess, .. }| UnreadLine {
            line: error.line().unwrap_or(1),
            cause,
            text,
            guess,
        };
        Self {
            unread: unread.into_iter().map(card).collect(),
            assumed: riddle.assumed().iter().map(line).collect(),
            ignored: riddle.ignored().iter().take(MAX_IGNORED).map(line).collect(),
            more_ignored: riddle.ignored().len().saturating_sub(MAX_IGNORED),
            ..Self::on_likeliest_lock(&riddle)
        }
    }

    /// A riddle that its own colours settle is whole. Any other may be a game under way.
    fn on_likeliest_lock(riddle: &Riddle) -> Self {
        let written = riddle.puzzle();
        let Some(game) = assumed_game(riddle) else { return Self::of(written, None) };
        let puzzle = if written.count_fitting() == 1 { written } else { &game };
        let assumed_symbols = (game.count_fitting() != 1).then(|| assumed_symbols(puzzle.lock()));
        Self { assumed_symbols, ..Self::of(puzzle, None) }
    }

    pub fn is_finished(&self) -> bool {
        self.unread.is_empty()
    }

    pub fn of(written: &Puzzle, reading: Option<lock::Reading>) -> Self {
        let interpreted = Interpreted::new(written, reading);
        let (puzzle, solution) = (interpreted.puzzle(), interpreted.solve());
        let readings = if solution.count() == 1 { Vec::new() } else { written.readings() };
        let view =
            |reading| ReadingView { name: Reading::from(reading), condition: condition(reading) };
        let is_playable = interpreted.is_exact() && solution.count() == 1;
        Self {
            lock: LockView::of(puzzle),
            written_id: written.id(),
            text: unnumbered(written),
            address: is_playable.then(|| Link::to(Target::Lock(puzzle.clone())).to_string()),
            unread: Vec::new(),
            assumed_symbols: None,
            assumed: Vec::new(),
            ignored: Vec::new(),
            more_ignored: 0,
            remaining: dwindling(puzzle, &solution),
            codes: solution.codes().iter().map(|code| puzzle.lock().spell(code)).collect(),
            singled_out: [solution.conflict(), solution.redundant()].concat(),
            reading: interpreted.reading().map(view),
            is_exact: interpreted.is_exact(),
            readings: readings.into_iter().map(|(reading, _)| view(reading)).collect(),
        }
    }
}
