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

impl Draft {
    /// The first riddle and the rest, if the text is two or more that no code fits together.
    pub fn parted(text: &str) -> Option<(&str, &str)> {
        (text.len() <= LONGEST_POST && !text::looks_like_json(text)).then_some(())?;
        let cuts = Self::read(text).ok()?.cuts(text);
        let parts = |&&(at, is_titled): &&(usize, bool)| {
            let riddle = |text| Self::read(text).ok().filter(|it| it.is_whole(is_titled));
            let ends = cuts.iter().map(|it| it.0).filter(|&end| end > at).chain([text.len()]);
            riddle(&text[..at]).is_some_and(|first| {
                // A worked answer is no other riddle, since it fits the same code.
                let mut others = ends.filter_map(|end| riddle(&text[at..end]));
                others.any(|it| count_shared(&first.riddle.puzzle, &it.riddle.puzzle) == 0)
            })
        };
        let titled = cuts.iter().filter(|it| it.1);
        text.split_at_checked(titled.chain(cuts.iter().filter(|it| !it.1)).find(parts)?.0)
    }

    /// Where a line starts that follows a clue and is none, which is a title, or follows a gap.
    fn cuts(&self, text: &str) -> Vec<(usize, bool)> {
        let is_clue = |part: &Part| match &part.made {
            Made::Clues(clues) | Made::Assumed(clues) => !clues.is_empty(),
            Made::Unread(index) => self.unread[*index].guess.is_some(),
            Made::Lock | Made::Ignored => false,
        };
        let is_sound = self.unread.is_empty() && self.riddle.puzzle.count_fitting() > 0;
        let cut = |pair: &[Part]| {
            let (own, at) = (&text[pair[0].bytes.clone()], pair[1].bytes.start);
            let breaks = own[own.trim_end().len()..].matches('\n').count();
            let is_titled = is_clue(&pair[0]) && !is_clue(&pair[1]);
            // If all is read and some code fits, another riddle can only be in what was ignored.
            let is_open = !is_sound || pair[1].made == Made::Ignored;
            (is_open && breaks + usize::from(is_titled) > 1).then_some((at, is_titled))
        };
        self.parts().windows(2).filter_map(cut).take(MOST_CUTS).collect()
    }

    /// It leaves one code, or might once it is mended. Beside a title, enough clues will do.
    fn is_whole(&self, is_titled: bool) -> bool {
        let clues = self.riddle.puzzle.clues().len();
        match self.riddle.puzzle.count_fitting() {
            0 => false,
            1 => clues > 1,
            _ => {
                clues > 1
                    && clues + self.unread.len() >= FEWEST_CLUES
                    && (is_titled || !self.unread.is_empty())
            }
        }
    }
}
