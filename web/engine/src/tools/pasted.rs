//! Making sense of what someone has typed or pasted.

use picklock::breach::internal::{Draft, looks_like_board};
use picklock::link::{Link, LinkError, Target};
use picklock::lock::Riddle;
use picklock::progress::Day;
use picklock::support::within_limit;

use super::board::TypedBoard;
use super::riddle::RiddleView;
use crate::boundary::{Answer, Failure};

crossing! { requests:
    pub struct Paste {
        text: String,
        /// For a link to today's puzzle.
        today: u16,
    }
}

crossing! { views:
    pub struct Pasted {
        puzzle: PastedPuzzle,
        source: PasteSource,
    }

    pub enum PastedPuzzle {
        Riddle(Box<RiddleView>),
        Board(Box<TypedBoard>),
    }

    pub enum PasteSource {
        Text,
        /// A link among other words.
        Message,
        /// A link and nothing else, with its puzzle as one would type it.
        Link(String),
    }
}

/// A text that reads as a puzzle is that puzzle, even if it has a link in it: it may have been edited.
pub fn read(Paste { text, today }: Paste) -> Answer<Pasted> {
    let is_one_word = within_limit(&text)?.split_whitespace().nth(1).is_none();
    let unread = match typed(&text) {
        Ok(puzzle) => return Ok(Pasted { puzzle, source: PasteSource::Text }),
        Err(unread) => unread,
    };
    let linked = match Link::find(&text) {
        Ok(link) => text_of(link, Day(today))?,
        // Whoever has only typed "682" so far is not after a deal code.
        Err(LinkError::NoLink | LinkError::Deal(_)) => return Err(unread),
        Err(error) => return Err(if is_one_word { error.into() } else { unread }),
    };
    let puzzle = typed(&linked)?;
    Ok(Pasted {
        puzzle,
        source: if is_one_word { PasteSource::Link(linked) } else { PasteSource::Message },
    })
}

fn typed(text: &str) -> Answer<PastedPuzzle> {
    Ok(match looks_like_board(text) {
        true => PastedPuzzle::Board(Box::new(TypedBoard::of(&Draft::read(text)?)?)),
        false => PastedPuzzle::Riddle(Box::new(RiddleView::read(&Riddle::read(text)?))),
    })
}

fn text_of(link: Link, today: Day) -> Answer<String> {
    let day = link.day.unwrap_or(today);
    Ok(match link.target {
        Target::Lock(puzzle) => puzzle.to_string(),
        Target::Board(board) => board.to_string(),
        Target::Deal(deal) => deal.generate()?.board().to_string(),
        Target::DailyLock => day.lock()?.puzzle().to_string(),
        Target::DailyBoard => day.deal().generate()?.board().to_string(),
        Target::Live(_) => {
            return Err(Failure::refused("this link is a live game: open it from the home page"));
        }
        Target::Card(_) => {
            return Err(Failure::refused("this link holds a score card, not a puzzle"));
        }
    })
}
