//! A hunt's hints as cards to cut out: a nudge, the reasoning, half the code, and last the answer.

use super::canvas::{Canvas, GAP};
use super::font::{BODY, Font};
use super::heading::joined;
use super::press::{Grid, Press};
use super::{Entry, Handout, LockEntry, Paper, Working, sign};
use crate::common::language::Language;

/// A row for each part.
const GRID: Grid = Grid { columns: 4, rows: 4, least_width: 124 };
/// In characters: as much reasoning as a card holds at a size that can be read.
const MOST_REASONING: usize = 300;

impl Handout {
    /// Each team's cards start on a new page.
    pub(super) fn hint_cards(&self, paper: Paper) -> Vec<String> {
        let (mut press, language) = (Press::new(paper, GRID), self.language());
        for (index, entry) in self.entries.iter().enumerate() {
            if index == self.details.route(index).start {
                press.turn_page();
            }
            let (told, shown) = match entry {
                Entry::Lock(lock) => lock.hints_on_cards(language),
                Entry::Board(board) => {
                    (board.hints().iter().map(|it| language.say(it)).collect(), Vec::new())
                }
            };
            let count = told.len() + shown.len();
            for place in 0..count {
                let title = match place + 1 {
                    number if number < count => message!("paper-hint", number = number),
                    _ => message!("paper-answer"),
                };
                press.add(&|width, _| {
                    let mut card = self.hint_card(index, &language.say(&title), width);
                    match told.get(place) {
                        Some(hint) => {
                            card.paragraph(0, width, BODY, &sign::with_names(hint, language))
                        }
                        None => card.append_within(&shown[place - told.len()]),
                    }
                    card
                });
            }
            press.end_row();
        }
        press.finish()
    }

    fn hint_card(&self, index: usize, title: &str, width: usize) -> Canvas {
        let mut card = self.team_band(index, width, Font::bold(13));
        let owner = [self.number(index, self.language()), self.details.say(self.mark())];
        let owner = joined(owner);
        card.line(0, Font::faint(10).within(&owner, width), &owner);
        card.paragraph(0, width, Font::bold(18), title);
        card.y += GAP / 2;
        card
    }
}

impl LockEntry {
    /// The hints that are told in words, and then those that are shown on the lock.
    fn hints_on_cards(&self, language: Language) -> (Vec<String>, Vec<Canvas>) {
        let working = self.working.clone().unwrap_or_default();
        let [nudge, find, _] = &working.hints()[..] else {
            return (Vec::new(), vec![self.opened(language)]);
        };
        let find = working.reasoning(&language.say(find));
        let shown = vec![self.showing(&working.pattern, language), self.opened(language)];
        (vec![language.say(nudge), find], shown)
    }
}

impl Working {
    /// The steps to the first `find`, or as many as fit and then the find itself.
    fn reasoning(&self, find: &str) -> String {
        let (mut told, mut length) = (Vec::new(), 0);
        for step in self.steps.iter().take(self.steps_to_find) {
            length += step.chars().count();
            if length > MOST_REASONING {
                told.push(find);
                break;
            }
            told.push(step);
        }
        if told.is_empty() { find.to_owned() } else { told.join("\n") }
    }
}
