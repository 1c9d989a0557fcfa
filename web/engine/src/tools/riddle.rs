//! Solving a riddle that someone brings. The page sends the original text and every edit since, so
//! the text is never written over, and any edit can be taken back.

use picklock::handout;
use picklock::link::Link;
use picklock::lock::internal::Interpreted;
use picklock::lock::wording::condition;
use picklock::lock::{self, Puzzle};
use picklock::message;
use picklock::read::mend::Worksheet;
use picklock::read::riddle::{Draft, likeliest_puzzle};
use picklock::read::typed::{typed_code, typed_symbols};
use picklock::support::Message;
use picklock::words::{Share, assumed_symbols, unnumbered};

use super::lock::codes_remaining;
use super::mend::{Edit, RowView};
use crate::Text;
use crate::boundary::{Answer, Failure};
use crate::view::{LockView, MessageView};

twin! { Reading of lock::Reading { NoRepeats, AtLeast, PerGuess, PerCode } }

crossing! { both:
    pub enum RiddleStart {
        /// An empty riddle, whose clues will all be tapped in.
        Nothing,
        Text(String),
        /// The id of a live game before its first guess.
        Game(String),
    }
}

crossing! { requests:
    pub struct RiddleWork {
        start: RiddleStart,
        edits: Vec<Edit>,
        /// `null` takes it as it is written.
        reading: Option<Reading>,
    }

    pub struct CodeCheck {
        /// The id of the puzzle as it is written, under no other reading.
        id: String,
        reading: Option<Reading>,
        code: String,
    }
}

crossing! { views:
    pub struct RiddleView {
        /// With any clue that the reading adds.
        lock: LockView,
        /// The id of the puzzle as it is written, under no other reading.
        written_id: String,
        /// That puzzle as one would type it.
        text: String,
        /// Where it can be played, if it can.
        address: Option<String>,
        rows: Vec<RowView>,
        /// How many rows without a clue there was no room for.
        more_rows: usize,
        /// How many pieces are not read. While there are any, it is unfinished.
        pub unread: usize,
        /// A sentence that could be a clue, but that the answer did without.
        doubted: Option<String>,
        /// Says which symbols were assumed, if the text names none and the outcome rests on that.
        assumed_symbols: Option<Text>,
        /// How many codes there are in all, and then how many are left after each clue.
        remaining: Vec<u32>,
        /// The first of the codes that fit.
        codes: Vec<String>,
        /// The clues that cannot hold together if no code fits, or else those that could go.
        singled_out: Vec<usize>,
        reading: Option<ReadingView>,
        /// Whether the clues count as they are worded. Only then can the steps be shown.
        is_exact: bool,
        /// The other readings under which one code fits.
        readings: Vec<ReadingView>,
    }

    pub struct ReadingView {
        name: Reading,
        /// The reading as a clause that can follow "if".
        condition: Text,
    }

    pub struct Objections {
        clues: Vec<usize>,
        texts: Vec<Text>,
    }

    /// What can be sent back to whoever posted a riddle.
    pub struct Replies {
        /// The code and its reasons.
        answer: MessageView,
        /// The answer as a picture, in SVG.
        picture: String,
        /// The riddle to play, with no spoiler.
        puzzle: MessageView,
    }
}

impl RiddleWork {
    /// The riddle after all its edits, and a note on which symbols were assumed, if any were.
    pub fn worksheet(self) -> Answer<(Worksheet, Option<Message>)> {
        let (mut sheet, assumed) = match &self.start {
            RiddleStart::Nothing => (Worksheet::default(), None),
            RiddleStart::Game(id) => (Worksheet::of_puzzle(&Puzzle::from_id(id)?), None),
            RiddleStart::Text(text) => {
                let draft = Draft::read(text)?;
                let (puzzle, is_assumed) = likeliest_puzzle(&draft.riddle);
                let assumed = is_assumed.then(|| assumed_symbols(puzzle.lock()));
                (Worksheet::of_draft(text, &draft, &puzzle), assumed)
            }
        };
        for Edit { row, change } in self.edits {
            sheet.change(row, change.into())?;
        }
        Ok((sheet, assumed))
    }
}

/// `None` until there is a first clue.
pub fn solve(work: RiddleWork) -> Answer<Option<RiddleView>> {
    let reading = work.reading.clone().map(Into::into);
    let (sheet, assumed_symbols) = work.worksheet()?;
    let Some(written) = sheet.puzzle().transpose()? else { return Ok(None) };
    let interpreted = Interpreted::new(&written, reading);
    let (puzzle, solution) = (interpreted.puzzle(), interpreted.solve());
    let readings = if solution.count() == 1 { Vec::new() } else { written.readings() };
    let view = |reading| ReadingView {
        name: Reading::from(reading),
        condition: condition(reading).into(),
    };
    let unread = sheet.unread_count();
    let is_playable = interpreted.is_exact() && solution.count() == 1 && unread == 0;
    let (rows, more_rows) = RowView::all(&sheet, puzzle);
    Ok(Some(RiddleView {
        lock: LockView::of(puzzle),
        written_id: written.id(),
        text: unnumbered(&written),
        address: is_playable.then(|| Link::to_lock(puzzle.clone()).to_string()),
        rows,
        more_rows,
        unread,
        doubted: sheet.doubted(),
        assumed_symbols: assumed_symbols.map(Text::from),
        remaining: codes_remaining(puzzle, &solution),
        codes: solution.codes().iter().map(|code| puzzle.lock().spell(code)).collect(),
        singled_out: [solution.conflict(), solution.redundant()].concat(),
        reading: interpreted.reading().map(view),
        is_exact: interpreted.is_exact(),
        readings: readings.into_iter().map(|(reading, _)| view(reading)).collect(),
    }))
}

/// A text as it reads, before any edit.
pub fn read(text: &str) -> Answer<RiddleView> {
    let start = RiddleStart::Text(text.to_owned());
    let view = solve(RiddleWork { start, edits: Vec::new(), reading: None })?;
    view.ok_or_else(|| Failure::bug("a text that reads has a lock"))
}

/// `None` while the code is too short to be one.
pub fn check_code(CodeCheck { id, reading, code }: CodeCheck) -> Answer<Option<Objections>> {
    let puzzle = Puzzle::from_id(&id)?;
    let lock = puzzle.lock();
    if typed_symbols(lock.alphabet(), &code).chars().count() < lock.wheels() {
        return Ok(None);
    }
    let code = typed_code(lock, &code)?;
    let interpreted = Interpreted::new(&puzzle, reading.map(Into::into));
    let (clues, mut texts): (Vec<_>, Vec<_>) = interpreted.objections(&code).into_iter().unzip();
    texts.extend(clues.is_empty().then(|| message!("riddle-code-fits", code = lock.spell(&code))));
    Ok(Some(Objections { clues, texts: Text::all(texts) }))
}

/// Takes the id of a puzzle that one code fits.
pub fn replies((id, language): (String, String)) -> Answer<Replies> {
    let puzzle = Puzzle::from_id(&id)?;
    let handout::Answer { text, picture } = handout::Answer::to(&puzzle, language.parse()?)
        .ok_or_else(|| Failure::refused(message!("riddle-no-one-code")))?;
    let answer = Share::of_answer(puzzle.clone(), text).into();
    Ok(Replies { answer, picture, puzzle: Share::of_riddle(puzzle).into() })
}
