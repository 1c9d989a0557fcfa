//! Telling two riddles in one text apart.

use super::draft::Draft;
use super::part::{Made, Part};
use super::weighing::count_shared;
use crate::common::text;

/// In bytes. A longer text is no riddle with talk around it, and gets no second look.
const LONGEST_POST: usize = 50_000;
/// More are not worth trying.
const MOST_CUTS: usize = 16;
/// How many clues, read or not, make a riddle that leaves several codes.
const FEWEST_CLUES: usize = 3;

/// A place where another riddle may start.
struct Cut {
    at: usize,
    /// Whether it is at a line that is no clue, and follows one that is.
    is_titled: bool,
}

impl Draft {
    /// The first riddle and the rest, if the text is two or more that no code fits together.
    pub fn parted(text: &str) -> Option<(&str, &str)> {
        (text.len() <= LONGEST_POST && !text::looks_like_json(text)).then_some(())?;
        let cuts = Self::read(text).ok()?.cuts(text);
        let parts = |&&Cut { at, is_titled }: &&Cut| {
            let riddle = |text| Self::read(text).ok().filter(|it| it.is_whole(is_titled));
            let ends = cuts.iter().map(|it| it.at).filter(|&end| end > at).chain([text.len()]);
            riddle(&text[..at]).is_some_and(|first| {
                // A worked answer is no other riddle, since it fits the same code.
                let mut others = ends.filter_map(|end| riddle(&text[at..end]));
                others.any(|it| count_shared(&first.riddle.puzzle, &it.riddle.puzzle) == 0)
            })
        };
        let titled = cuts.iter().filter(|it| it.is_titled);
        text.split_at_checked(titled.chain(cuts.iter().filter(|it| !it.is_titled)).find(parts)?.at)
    }

    /// The starts of titles, and of lines that follow a blank one.
    fn cuts(&self, text: &str) -> Vec<Cut> {
        let is_clue = |part: &Part| match &part.made {
            Made::Clues(clues) | Made::Assumed(clues) => !clues.is_empty(),
            Made::Unread(index) => self.unread[*index].guess.is_some(),
            Made::Lock | Made::Ignored | Made::Doubted => false,
        };
        let is_sound = self.unread.is_empty() && self.riddle.puzzle.count_fitting() > 0;
        let cut = |pair: &[Part]| {
            let (own, at) = (&text[pair[0].bytes.clone()], pair[1].bytes.start);
            let breaks = own[own.trim_end().len()..].matches('\n').count();
            let is_titled = is_clue(&pair[0]) && !is_clue(&pair[1]);
            // If all is read and some code fits, another riddle can only be in what was ignored.
            let is_open = !is_sound || matches!(pair[1].made, Made::Ignored | Made::Doubted);
            (is_open && breaks + usize::from(is_titled) > 1).then_some(Cut { at, is_titled })
        };
        self.parts.windows(2).filter_map(cut).take(MOST_CUTS).collect()
    }

    /// Whether it is a riddle by itself: it leaves one code, or has enough clues and either a title
    /// or an unread line.
    fn is_whole(&self, is_titled: bool) -> bool {
        let clues = self.riddle.puzzle.clues().len();
        let is_enough = clues + self.unread.len() >= FEWEST_CLUES;
        match self.riddle.puzzle.count_fitting() {
            0 => false,
            1 => clues > 1,
            _ => clues > 1 && is_enough && (is_titled || !self.unread.is_empty()),
        }
    }
}
