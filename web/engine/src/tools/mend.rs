//! A riddle's rows, and the two ways to mend one: a guess's verdicts, and a statement's keys.

use picklock::lock::internal::possible_verdicts;
use picklock::lock::wording::on_card;
use picklock::lock::{Clue, Lock, Puzzle};
use picklock::read::mend::{self, Entry, Origin, Statement, Worksheet, keys_so_far};
use picklock::read::typed::typed_code;
use picklock::support::Message;

use super::riddle::RiddleWork;
use crate::Text;
use crate::boundary::Answer;
use crate::view::ClueView;

/// A long paste may have thousands of rows without a clue, which a page cannot lay out.
const MAX_OTHER_ROWS: usize = 30;
/// In characters.
const MAX_QUOTE: usize = 300;

twin! { Sign of mend::Sign {
    Sum, Product, Code, Reversed, Largest, Smallest,
    Plus, Minus, Times, Over, Difference, Squared, Open, Close,
    Equal, Unequal, Less, Greater, AtMost, AtLeast,
    Not, Odd, Even, Prime, Square, MultipleOf,
    EveryDigit, DigitsAre, Or, If, Then,
    Contains, Lacks, AllDifferent, Rising, Falling
} }

twin! { StatementKey of mend::Key { Wheel(wheel: usize), Symbol(symbol: char), Sign(sign: Sign) } }

crossing! { requests:
    pub struct Edit {
        /// The row to change. `null` adds one.
        pub row: Option<usize>,
        pub change: ClueChange,
    }

    pub enum ClueChange {
        Guess { guess: String, bulls: u8, cows: u8 },
        /// A clue in the player's own words.
        Typed(String),
        Tapped(Vec<StatementKey>),
        Remove,
    }

    pub struct GuessRequest {
        riddle: RiddleWork,
        row: Option<usize>,
        typed: String,
    }

    pub struct StatementRequest {
        /// The id of the riddle so far.
        id: String,
        draft: StatementDraft,
    }

    pub enum StatementDraft {
        /// Words that were not read, to start from.
        Words(String),
        Keys(Vec<StatementKey>),
    }
}

crossing! { views:
    pub struct RowView {
        /// The index by which an edit names it. `null` for a clue that a reading adds.
        row: Option<usize>,
        /// The words that it comes from, if they are not the card's own.
        quote: String,
        made: RowMade,
    }

    #[serde(tag = "kind", rename_all_fields = "camelCase")]
    pub enum RowMade {
        /// `number` counts the unread pieces too, from 1.
        Clue { index: usize, number: usize, is_assumed: bool, is_mended: bool },
        Unread { number: usize, line: usize, cause: Text, guess: Option<String> },
        Setting,
        Ignored,
        Doubted,
        LeftOut,
    }

    pub struct Verdicts {
        /// Whether the typed text is a guess on this lock.
        is_guess: bool,
        /// Whether it looks like a sentence instead.
        is_words: bool,
        cards: Vec<ClueView>,
    }

    pub struct StatementView {
        /// The keys that were pressed, without any that cannot follow the ones before.
        keys: Vec<StatementKey>,
        /// The statement in words, as far as it has come.
        said: Text,
        is_whole: bool,
        /// Row by row: the keys that most statements need, and the rest.
        common: Vec<Vec<KeyView>>,
        more: Vec<Vec<KeyView>>,
    }

    pub struct KeyView {
        key: StatementKey,
        label: Text,
        can_follow: bool,
    }
}

impl From<ClueChange> for mend::Change {
    fn from(change: ClueChange) -> Self {
        match change {
            ClueChange::Guess { guess, bulls, cows } => Self::Guess { guess, bulls, cows },
            ClueChange::Typed(words) => Self::Typed(words),
            ClueChange::Tapped(keys) => Self::Tapped(keys.into_iter().map(Into::into).collect()),
            ClueChange::Remove => Self::Remove,
        }
    }
}

impl RowView {
    /// The rows to show, and how many there was no room for. `puzzle` has the sheet's clues,
    /// followed by any that a reading adds.
    pub fn all(sheet: &Worksheet, puzzle: &Puzzle) -> (Vec<Self>, usize) {
        let (mut views, sentences) = (Vec::new(), puzzle.sentences());
        let (mut clues, mut unread, mut others) = (0, 0, 0);
        for (row, mend::Row { quote, entry }) in sheet.rows().iter().enumerate() {
            let number = clues + unread + 1;
            let made = match entry {
                Entry::Clue(_, origin) => {
                    let (is_assumed, is_mended) =
                        (*origin == Origin::Assumed, *origin == Origin::Mended);
                    RowMade::Clue { index: clues, number, is_assumed, is_mended }
                }
                Entry::Unread(piece) => {
                    let (cause, guess) = (piece.cause.clone().into(), piece.guess.clone());
                    RowMade::Unread { number, line: piece.error.line().unwrap_or(1), cause, guess }
                }
                Entry::Setting => RowMade::Setting,
                Entry::Ignored => RowMade::Ignored,
                Entry::Doubted => RowMade::Doubted,
                Entry::LeftOut => RowMade::LeftOut,
            };
            let (is_clue, is_unread) =
                (matches!(entry, Entry::Clue(..)), matches!(entry, Entry::Unread(_)));
            let is_own_wording = is_clue && quote.ends_with(&sentences[clues]);
            clues += usize::from(is_clue);
            unread += usize::from(is_unread);
            others += usize::from(!is_clue);
            // The first unread piece is the next to mend, so it shows however many rows come
            // before.
            if is_clue || others <= MAX_OTHER_ROWS || is_unread && unread == 1 {
                let quote = if is_own_wording { String::new() } else { shortened(quote) };
                views.push(Self { row: Some(row), quote, made });
            }
        }
        let left_out = sheet.rows().len() - views.len();
        views.extend((clues..sentences.len()).map(|index| {
            let number = index + unread + 1;
            let made = RowMade::Clue { index, number, is_assumed: true, is_mended: false };
            Self { row: None, quote: String::new(), made }
        }));
        (views, left_out)
    }
}

fn shortened(quote: &str) -> String {
    match quote.char_indices().nth(MAX_QUOTE) {
        Some((end, _)) => format!("{}…", &quote[..end]),
        None => quote.to_owned(),
    }
}

pub fn verdicts(GuessRequest { riddle, row, typed }: GuessRequest) -> Answer<Verdicts> {
    let (sheet, _) = riddle.worksheet()?;
    let lock = sheet.lock_for(row, &typed).or_else(|_| sheet.lock_for(None, "000"))?;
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

pub fn statement(StatementRequest { id, draft }: StatementRequest) -> Answer<StatementView> {
    let lock = Puzzle::from_id(&id)?.lock().clone();
    let keys = match draft {
        StatementDraft::Words(words) => Statement::start_from(&lock, &words),
        StatementDraft::Keys(keys) => {
            Statement::possible_keys(&lock, &Vec::from_iter(keys.into_iter().map(Into::into)))
        }
    };
    let view = |key: mend::Key| KeyView {
        key: key.into(),
        label: key.label().into(),
        can_follow: Statement::of(&lock, &[&keys[..], &[key]].concat()) != Statement::Impossible,
    };
    let [common, more] = keypad(&lock)
        .map(|rows| rows.into_iter().map(|row| row.into_iter().map(view).collect()).collect());
    let (said, is_whole) = match Statement::of(&lock, &keys) {
        Statement::Whole(clues) => {
            (Message::paragraph(clues.iter().map(|clue| on_card(&lock, clue))), true)
        }
        _ => (keys_so_far(&keys), false),
    };
    let keys = keys.into_iter().map(Into::into).collect();
    Ok(StatementView { keys, said: said.into(), is_whole, common, more })
}

/// The rows of keys that most statements need, and the rest.
fn keypad(lock: &Lock) -> [Vec<Vec<mend::Key>>; 2] {
    use mend::Sign::*;
    let signs = |signs: &[mend::Sign]| Vec::from_iter(signs.iter().copied().map(mend::Key::Sign));
    let symbols = |symbols: &[char]| Vec::from_iter(symbols.iter().copied().map(mend::Key::Symbol));
    let of_any_lock = [signs(&[Contains, Lacks, AllDifferent]), signs(&[Rising, Falling])];
    if !lock.alphabet().chars().iter().all(char::is_ascii_digit) {
        let rows = of_any_lock.into_iter().chain(lock.alphabet().chars().chunks(7).map(symbols));
        return [rows.collect(), Vec::new()];
    }
    let wheels = Vec::from_iter((0..lock.wheels()).map(mend::Key::Wheel));
    let common = vec![
        [wheels, signs(&[Sum, Code])].concat(),
        [symbols(&['1', '2', '3', '4', '5']), signs(&[Plus, Minus])].concat(),
        [symbols(&['6', '7', '8', '9', '0']), signs(&[Times, Over])].concat(),
        signs(&[Equal, Unequal, Less, Greater, AtMost, AtLeast]),
        signs(&[Odd, Even, Prime, MultipleOf]),
    ];
    let more = [
        signs(&[Product, Reversed, Largest, Smallest]),
        signs(&[Difference, Squared, Open, Close]),
        signs(&[Square, Not, Or, If, Then]),
        signs(&[EveryDigit, DigitsAre]),
    ];
    [common, more.into_iter().chain(of_any_lock).collect()]
}
