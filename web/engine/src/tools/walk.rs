//! Reasoning as it is drawn: the frames of a hint or a solution, and the guide to the techniques.

use picklock::lock::wording::{self, GUIDE, ideas_among, title};
use picklock::lock::{Puzzle, Technique};
use picklock::play::lock::{self as play, Game};
use picklock::progress::Techniques;

use super::lock::codes_remaining;
use crate::Text;
use crate::boundary::Answer;
use crate::view::{LockView, NotesView};

crossing! { requests:
    pub struct WhichHint {
        save: String,
        index: usize,
    }
}

crossing! { views:
    /// One moment of an explanation. A cell of the notes is a row and a symbol.
    pub struct Frame {
        idea: Option<Idea>,
        text: Text,
        /// A sentence on what its case supposes.
        supposing: Option<Text>,
        clues: Vec<usize>,
        /// Each is a clue and a wheel.
        tiles: Vec<(usize, usize)>,
        /// Whether it ends a case.
        is_clash: bool,
        broken: Vec<usize>,
        /// `null` leaves the player's own on show.
        notes: Option<NotesView>,
        used: Vec<[usize; 2]>,
        found: Vec<[usize; 2]>,
        /// Codes, and whether each is still standing.
        shortlist: Vec<(String, bool)>,
    }

    pub struct ToldHint {
        /// Its question, and then its reasoning if that is paid for.
        frames: Vec<Frame>,
        /// What it suggests for a What if: whether a symbol is there, on which wheel, and the symbol.
        supposed: Vec<(bool, Option<u8>, u8)>,
    }

    pub struct Idea {
        name: String,
        title: Text,
    }

    pub struct WorkedSolution {
        /// How many codes there are in all, and then how many are left after each clue.
        remaining: Vec<u32>,
        steps: Vec<Vec<Frame>>,
        /// The techniques that are worth naming.
        ideas: Vec<Idea>,
        /// Every technique that it uses, a bit each, for `recordTechniques`.
        techniques: u32,
    }

    pub struct Lesson {
        idea: Idea,
        about: Text,
        lock: LockView,
    }
}

/// Gives no frames if the game has no such hint.
pub fn tell_hint(WhichHint { save, index }: WhichHint) -> Answer<ToldHint> {
    let game = Game::load(&save)?;
    let told = game.hints().get(index).map(|taken| game.tell_hint(taken)).unwrap_or_default();
    Ok(ToldHint {
        frames: told.frames.into_iter().map(Frame::from).collect(),
        supposed: told.supposed.iter().map(|it| (it.is_there, it.wheel, it.symbol)).collect(),
    })
}

pub fn worked_solution(id: String) -> Answer<WorkedSolution> {
    let puzzle = Puzzle::from_id(&id)?;
    let steps = play::walk(&puzzle)?;
    let used = steps.iter().filter_map(|frames| frames.first()?.technique);
    let (ideas, Techniques(techniques)) = (ideas_among(used.clone()), used.collect());
    Ok(WorkedSolution {
        remaining: codes_remaining(&puzzle, &puzzle.solve()),
        steps: steps.into_iter().map(|it| it.into_iter().map(Frame::from).collect()).collect(),
        ideas: ideas.into_iter().map(Idea::from).collect(),
        techniques,
    })
}

pub fn guide((): ()) -> Answer<Vec<Lesson>> {
    let lesson = |lesson: &wording::Lesson| {
        let lock = LockView::of(&Puzzle::from_id(lesson.lock)?);
        Ok(Lesson { idea: lesson.technique.into(), about: lesson.about().into(), lock })
    };
    GUIDE.iter().map(lesson).collect()
}

impl From<Technique> for Idea {
    fn from(technique: Technique) -> Self {
        Self { name: technique.to_string(), title: title(technique).into() }
    }
}

impl From<play::Frame> for Frame {
    fn from(frame: play::Frame) -> Self {
        Self {
            idea: frame.technique.map(Idea::from),
            text: frame.text.into(),
            supposing: frame.supposing.map(Text::from),
            clues: frame.clues,
            tiles: frame.tiles,
            is_clash: frame.is_clash,
            broken: frame.broken,
            notes: frame.notes.map(NotesView::from),
            used: frame.used,
            found: frame.found,
            shortlist: frame.shortlist,
        }
    }
}
