//! Making sense of what someone has typed or pasted.

use picklock::link::{BoardTarget, Link, LinkError, LockTarget, Target};
use picklock::message;
use picklock::progress::Day;
use picklock::read::board::{Draft, looks_like_board};
use picklock::read::riddle::Draft as RiddleDraft;
use picklock::support::within_limit;

use super::board::TypedBoard;
use super::riddle::{self, RiddleView};
use crate::boundary::Answer;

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
        /// The texts of the riddles that follow it.
        others: Vec<String>,
    }

    pub enum PastedPuzzle {
        /// A riddle, and the text that it was read from. Later edits apply to that text.
        Riddle(Box<RiddleView>, String),
        Board(Box<TypedBoard>),
    }

    pub enum PasteSource {
        Text,
        /// A link among other words.
        Message,
        /// A link and nothing else. It holds the link's puzzle as one would type it.
        Link(String),
    }
}

/// A text that reads as a puzzle is that puzzle, even if it has a link in it: it may have been edited.
pub fn read(Paste { text, today }: Paste) -> Answer<Pasted> {
    let is_one_word = within_limit(&text)?.split_whitespace().nth(1).is_none();
    let mut parts = riddles_in(&text);
    let first = typed(&parts.remove(0));
    let is_whole = match &first {
        Ok(PastedPuzzle::Riddle(riddle, _)) => riddle.unread == 0,
        other => other.is_ok(),
    };
    let as_text = first.map(|puzzle| Pasted { puzzle, source: PasteSource::Text, others: parts });
    if is_whole {
        return as_text;
    }
    let linked = match Link::find(&text) {
        Ok(link) => text_of(link, Day(today))?,
        Err(error) if text.contains('#') && error.is_newer() => return Err(error.into()),
        // Whoever has only typed "682" so far is not after a deal code.
        Err(LinkError::NoLink | LinkError::Deal(_)) => return as_text,
        Err(error) => return if is_one_word { Err(error.into()) } else { as_text },
    };
    let puzzle = typed(&linked)?;
    let source = if is_one_word { PasteSource::Link(linked) } else { PasteSource::Message };
    Ok(Pasted { puzzle, source, others: Vec::new() })
}

/// The text, cut where another riddle begins. There is always a first part.
fn riddles_in(mut text: &str) -> Vec<String> {
    let mut parts = Vec::new();
    while let Some((first, rest)) = RiddleDraft::parted(text) {
        parts.push(first.trim_end().to_owned());
        text = rest;
    }
    parts.push(text.to_owned());
    parts
}

fn typed(text: &str) -> Answer<PastedPuzzle> {
    Ok(match looks_like_board(text) {
        true => PastedPuzzle::Board(Box::new(TypedBoard::of(&Draft::read(text)?)?)),
        false => PastedPuzzle::Riddle(Box::new(riddle::read(text)?), text.to_owned()),
    })
}

fn text_of(link: Link, today: Day) -> Answer<String> {
    let day = link.day.unwrap_or(today);
    Ok(match link.target {
        Target::Lock(LockTarget::Fixed(puzzle)) => puzzle.to_string(),
        Target::Board(BoardTarget::Fixed(board)) => board.to_string(),
        Target::Board(BoardTarget::Deal(deal)) => deal.generate()?.board().to_string(),
        Target::Lock(LockTarget::Daily) => {
            text_of(Link::to(Target::from_id(&day.lock_id()?)?), today)?
        }
        Target::Board(BoardTarget::Daily) => day.deal().generate()?.board().to_string(),
        other => return Err(message!("link-is-no-puzzle", what = other.noun()).into()),
    })
}
