//! A riddle that may have unread lines, with what was made of each part of its text.

use super::part::{Made, Part};
use super::post::Post;
use super::prose::Standing;
use super::reading::{Given, Outcome, Reading};
use super::{Riddle, json, weighing};
use crate::common::message::Message;
use crate::common::text::{self, ReadError};
use crate::lock::model::limits::MAX_CLUES;

/// A paste with more pieces unread is no riddle.
const MOST_UNREAD: usize = MAX_CLUES;
const LONGEST_TITLE: usize = 300;

/// The clues that could be read, and the lines that could not.
#[derive(Clone, Debug)]
pub struct Draft {
    /// Without the unread lines.
    pub riddle: Riddle,
    /// In the order of the text.
    pub unread: Vec<Unread>,
    /// The whole text, cut into consecutive parts, each with what was made of it.
    pub parts: Vec<Part>,
}

/// A line that may be a clue, and gave none.
#[derive(Clone, Debug)]
pub struct Unread {
    /// Why it gave none, quoting its line and words.
    pub error: ReadError,
    /// The reason alone, for a page that already shows the text and how to mend it.
    pub cause: Message,
    /// As it was typed.
    pub text: String,
    /// The guess that it has, if that is a code of the lock.
    pub guess: Option<String>,
    /// How many of the clues that were read come before it. Pieces with the same place keep their
    /// order.
    pub place: usize,
}

impl Draft {
    /// Fails only if the lock itself cannot be made out.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        if text::looks_like_json(text) {
            return json::read(text);
        }
        let post = Post::new(text)?;
        let outlines = weighing::outlines(&post)?;
        Ok(Self::of(&post, weighing::best(&post, &outlines)?))
    }

    /// Whether a short text is only a title: it has no clue, and is not our own heading.
    pub fn is_title(text: &str) -> bool {
        let is_empty =
            |draft: Self| draft.unread.is_empty() && draft.riddle.puzzle.clues().is_empty();
        text.len() <= LONGEST_TITLE
            && !text::looks_like_json(text)
            && !text.lines().any(|line| text::labelled(line, "Lock").is_some())
            && Self::read(text).map_or_else(|error| error.line().is_none(), is_empty)
    }

    fn of(post: &Post<'_>, reading: Reading<'_>) -> Self {
        let pieces = &reading.outline.pieces;
        let (mut unread, mut parts, mut place) = (Vec::new(), Vec::<Part>::new(), 0);
        for (at, Given { outcome, clues }) in reading.given.iter().enumerate() {
            let bytes =
                pieces[at].origin..pieces.get(at + 1).map_or(post.text.len(), |it| it.origin);
            if let Outcome::Left(Standing::Unread, cause) = outcome
                && unread.len() < MOST_UNREAD
            {
                let text = Vec::from_iter(post.lines_in(&bytes).map(|(_, text)| text)).join(" ");
                let error = ReadError::at(post.line_at(bytes.start), cause.in_full(&text));
                let guess =
                    pieces[at].guess.clone().filter(|it| reading.puzzle.lock().code(it).is_ok());
                unread.push(Unread { error, cause: cause.why.clone(), text, guess, place });
            }
            let made = match outcome {
                Outcome::Sure if clues.is_empty() => Made::Lock,
                Outcome::Sure => Made::Clues(place..place + clues.len()),
                Outcome::Left(Standing::Unread, _) => Made::Unread(unread.len() - 1),
                Outcome::Left(Standing::Doubted, _) if clues.is_empty() => Made::Doubted,
                Outcome::Left(..) if clues.is_empty() => Made::Ignored,
                _ => Made::Assumed(place..place + clues.len()),
            };
            match parts.last_mut() {
                None => parts.push(Part { bytes: 0..bytes.end, made }),
                Some(last) if last.made == made => last.bytes.end = bytes.end,
                Some(_) => parts.push(Part { bytes, made }),
            }
            place += clues.len();
        }
        let listed = |is_listed: fn(&Made) -> bool| {
            let bytes = parts.iter().filter(|it| is_listed(&it.made)).map(|it| &it.bytes);
            let lines = bytes.flat_map(|bytes| post.lines_in(bytes));
            lines.map(|(line, text)| (line, text.to_owned())).collect()
        };
        let ignored = listed(|it| matches!(it, Made::Ignored | Made::Doubted));
        let assumed = listed(|it| matches!(it, Made::Assumed(_)));
        let (puzzle, survey) = (reading.puzzle, &reading.outline.survey);
        let states_symbols = post.lock.is_some() || survey.sources.len() > 1;
        Self { riddle: Riddle { puzzle, ignored, assumed, states_symbols }, unread, parts }
    }
}
