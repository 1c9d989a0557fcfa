//! Views that several pages or modules share. Symbols are places in the alphabet.

use picklock::breach::internal::USUAL;
use picklock::lock::internal::{self, KINDS};
use picklock::lock::{self, Clue, Lock, Puzzle, Symbol, wording};
use picklock::play::lock as play;
use picklock::progress::Pack;
use picklock::read::board::Warning;
use picklock::support::{Language, Message};
use picklock::words::{Share, pack_phrase};

use crate::Text;

twin! { Difficulty of lock::Difficulty { Easy, Medium, Hard } }
twin! { Mark of play::Mark { Blank, Out, In } }
twin! { SymbolKind of internal::SymbolKind { Digit, Letter, Other } }
twin! { struct Shape of play::Shape { wheels: u8, alphabet: String, may_repeat: bool } }

crossing! { views:
    pub struct LockView {
        pub id: String,
        wheels: usize,
        alphabet: Vec<char>,
        /// Each wheel's symbols in their order. Left out if every wheel has the whole alphabet.
        #[cfg_attr(feature = "typescript", ts(optional))]
        #[serde(skip_serializing_if = "Option::is_none")]
        wheel_symbols: Option<Vec<Vec<usize>>>,
        symbols: SymbolKind,
        /// The key by which a catalogue chooses what to call a symbol.
        noun: &'static str,
        summary: Text,
        clues: Vec<ClueView>,
        /// The first clue's number: 0 if it is a live game's rule, which shows none. Left out if 1.
        #[cfg_attr(feature = "typescript", ts(optional))]
        #[serde(skip_serializing_if = "Option::is_none")]
        first_number: Option<usize>,
    }

    pub struct ClueView {
        /// Empty unless the clue is a guess.
        guess: Vec<usize>,
        bulls: u8,
        cows: u8,
        /// The sentence, without a guess's symbols.
        text: Text,
        brief: Text,
    }

    /// A row for the code as a whole, then one for each wheel, each with a note for every symbol.
    pub struct NotesView(Vec<Vec<Note>>);

    pub struct Note {
        mark: Mark,
        is_pencil: bool,
        is_pinned: bool,
    }

    /// Something to check in a board.
    pub struct BoardWarning {
        line: Option<usize>,
        message: Text,
        /// A row and a column. The daemons count as further rows below the grid.
        place: Option<[usize; 2]>,
        suggestion: Option<String>,
    }

    /// What the build writes into the pages, for them to know before any engine has come.
    pub struct Constants {
        first_lock: FirstLock,
        campaign_size: usize,
        /// The codes of generated boards, and of the keypad.
        usual_codes: [String; 6],
        clue_kinds: Vec<String>,
        /// Each language's code, and its name for itself.
        languages: Vec<[&'static str; 2]>,
        most_wheels: usize,
        longest_chain: usize,
        most_teams: usize,
        /// The symbols that are drawn as coloured shapes.
        colours: &'static str,
        /// The newest edition of each generator.
        lock_edition: u8,
        board_edition: u8,
    }

    pub struct FirstLock {
        name: String,
        lock: LockView,
        answer: Vec<usize>,
    }
}

pub fn indexes(code: &[Symbol]) -> Vec<usize> {
    code.iter().map(|symbol| symbol.index()).collect()
}

impl LockView {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (lock, alphabet) = (puzzle.lock(), puzzle.lock().alphabet());
        let is_plain = (0..lock.wheels()).all(|wheel| lock.wheel(wheel) == alphabet);
        let clue = |clue| ClueView::of(lock, clue);
        Self {
            id: puzzle.id(),
            wheels: lock.wheels(),
            alphabet: alphabet.chars().to_vec(),
            wheel_symbols: (!is_plain)
                .then(|| internal::wheel_symbols(lock).iter().map(|it| indexes(it)).collect()),
            symbols: internal::SymbolKind::of(alphabet).into(),
            noun: wording::noun(alphabet),
            summary: wording::puzzle_summary(puzzle).into(),
            clues: puzzle.clues().iter().map(clue).collect(),
            first_number: puzzle.clue_number(0).is_none().then_some(0),
        }
    }
}

impl ClueView {
    pub fn of(lock: &Lock, clue: &Clue) -> Self {
        let (guess, bulls, cows, text) = match clue {
            Clue::Guess { guess, bulls, cows } => {
                (indexes(guess), *bulls, cows.unwrap_or(0), wording::claim(lock, clue))
            }
            _ => (Vec::new(), 0, 0, wording::on_card(lock, clue)),
        };
        Self { guess, bulls, cows, text: text.into(), brief: wording::brief(lock, clue).into() }
    }
}

impl From<play::Grid> for NotesView {
    fn from(grid: play::Grid) -> Self {
        let note = |play::Note { mark, is_pencil, is_pinned }| Note {
            mark: mark.into(),
            is_pencil,
            is_pinned,
        };
        Self(grid.into_iter().map(|row| row.into_iter().map(note).collect()).collect())
    }
}

impl BoardWarning {
    pub fn all(warnings: &[Warning]) -> Vec<Self> {
        let view = |warning: &Warning| Self {
            line: warning.line,
            message: warning.message.clone().into(),
            place: warning.place,
            suggestion: warning.suggestion.map(|code| code.to_string()),
        };
        warnings.iter().map(view).collect()
    }
}

/// Every message of the first lock. The build words them, since it shows before any engine has
/// come.
pub fn first_lock_texts(campaign: &Pack) -> Option<Vec<Message>> {
    let first = campaign.entries().next()?;
    let LockView { summary, clues, .. } = LockView::of(&Puzzle::from_id(&first.id).ok()?);
    let said = clues.into_iter().flat_map(|clue| [clue.text, clue.brief]).chain([summary]);
    Some(said.map(|text| text.0).chain([pack_phrase(&first.name)]).collect())
}

impl Constants {
    /// `None` if the campaign's first lock has no answer.
    pub fn of(campaign: &Pack) -> Option<Self> {
        let first = campaign.entries().next()?;
        let puzzle = Puzzle::from_id(&first.id).ok()?;
        let answer = indexes(&puzzle.solve().answer()?);
        Some(Self {
            first_lock: FirstLock { name: first.name.clone(), lock: LockView::of(&puzzle), answer },
            campaign_size: campaign.entries().count(),
            usual_codes: USUAL.map(|code| code.to_string()),
            clue_kinds: KINDS.iter().map(ToString::to_string).collect(),
            languages: Language::ALL.iter().map(|it| [it.code(), it.name()]).collect(),
            most_wheels: internal::MAX_WHEELS,
            most_teams: picklock::plan::MAX_TEAMS,
            longest_chain: picklock::handout::MAX_CHAINED,
            colours: internal::COLOURS,
            lock_edition: lock::Edition::LATEST.number(),
            board_edition: picklock::breach::Edition::LATEST.number(),
        })
    }
}

crossing! { views:
    pub struct MessageView {
        text: Text,
        /// From the site's root.
        address: String,
        /// What follows the text where there is no public address for a link.
        in_place_of_link: Text,
    }
}

impl From<Share> for MessageView {
    fn from(message: Share) -> Self {
        let (address, in_place_of_link) = (message.link.to_string(), message.in_place_of_link());
        Self { text: message.text.into(), address, in_place_of_link: in_place_of_link.into() }
    }
}
