//! The players' pages.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::canvas::{Canvas, escaped};
use super::press::{Grid, Press};
use super::{Entry, Handout, LockEntry, example};
use crate::common::message::Message;

/// Twelve millimetres, which every printer reaches.
pub(super) const MARGIN: usize = 48;
/// Below this percentage of its size, a clue is under 7 points.
const SMALL_PRINT: usize = 70;

/// A size of paper, upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

/// What goes on a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    /// One puzzle.
    #[default]
    #[serde(rename = "1")]
    One,
    /// Two, one above the other.
    #[serde(rename = "2")]
    Two,
    /// Four.
    #[serde(rename = "4")]
    Four,
    /// Eight cards, each with one clue of a lock.
    Cards,
}

/// Pages, and what the host should know before printing them.
#[derive(Debug, Default)]
pub struct Printout {
    /// Each is an SVG picture.
    pub pages: Vec<String>,
    /// Whole sentences.
    pub notes: Vec<Message>,
}

impl FromStr for Paper {
    type Err = Message;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "a4" | "A4" => Ok(Self::A4),
            "letter" | "Letter" => Ok(Self::Letter),
            _ => Err(message!("handout-unknown-paper")),
        }
    }
}

impl FromStr for Layout {
    type Err = Message;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "1" => Ok(Self::One),
            "2" => Ok(Self::Two),
            "4" => Ok(Self::Four),
            "cards" => Ok(Self::Cards),
            _ => Err(message!("handout-unknown-layout")),
        }
    }
}

impl Paper {
    pub(super) fn blank(self) -> Canvas {
        let (width, height) = if self == Self::A4 { (840, 1188) } else { (864, 1117) };
        let mut page = Canvas::new(width);
        page.y = height;
        page
    }

    /// Prints each page in an element of the class `page` on a sheet of its own. With no margin,
    /// browsers add no date or address.
    pub fn style(self) -> String {
        // A little under the sheet's height, so that rounding never spills onto the next one.
        // WebKit keeps margins of its own, so the drawing also shrinks to the room that is left.
        let (size, height) = if self == Self::A4 { ("A4", 295) } else { ("letter", 277) };
        format!(
            "@page{{size:{size};margin:0}}@media print{{html,body,.page{{height:100%}}\
             .page{{break-inside:avoid}}.page+.page{{break-before:page}}\
             .page svg{{display:block;width:100%;height:100%;max-height:{height}mm}}}}"
        )
    }
}

impl Printout {
    fn note(&mut self, note: Message) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}

impl Layout {
    fn grid(self) -> Grid {
        let (columns, rows, least_width) = match self {
            Self::One => (1, 1, 400),
            Self::Two => (1, 2, 600),
            Self::Four => (2, 2, 400),
            Self::Cards => (2, 4, 400),
        };
        Grid { columns, rows, least_width }
    }
}

impl Handout {
    /// The pages for the players. One puzzle alone fills its page with copies, to cut apart.
    pub fn print(&self, paper: Paper, layout: Layout) -> Result<Printout, Message> {
        let mut printout = Printout { pages: self.example_pages(paper)?, notes: Vec::new() };
        let mut press = Press::new(paper, layout.grid());
        for (index, entry) in self.entries.iter().enumerate() {
            if index == self.details.route(index).start {
                press.turn_page();
            }
            match (layout, entry) {
                (Layout::Cards, Entry::Board(_)) => {
                    return Err(message!("handout-board-cards"));
                }
                (Layout::Cards, Entry::Lock(whole)) => {
                    let lock = whole.for_cards();
                    if lock.puzzle != whole.puzzle {
                        printout.note(message!("handout-needless-clues"));
                    }
                    for card in 0..=lock.puzzle.clues().len() {
                        press.add(&|width, _| self.card(index, &lock, card, width));
                    }
                }
                _ => {
                    let qr = self.qr(index);
                    let is_wanted = self.details.root.is_some() && !self.details.no_qr;
                    if qr.is_none() && is_wanted && self.opens_with(index) {
                        printout.note(message!("handout-no-qr"));
                    }
                    let draw = |width, height| {
                        self.figure(index, width, layout == Layout::Two, qr.as_ref())
                            .with_room(height)
                    };
                    if press.add(&draw) < SMALL_PRINT {
                        printout.note(message!("handout-small-print"));
                    }
                    while self.entries.len() == 1 && press.filled > 0 {
                        press.add(&draw);
                    }
                }
            }
        }
        printout.pages.extend(press.finish());
        let mut press = Press::new(paper, Grid { least_width: 280, ..Layout::Cards.grid() });
        for (index, _) in
            self.details.parts.iter().enumerate().filter(|it| !it.1.message.is_empty())
        {
            printout.note(message!("handout-message-cards"));
            press.add(&|width, _| self.message_card(index, width));
        }
        printout.pages.extend(press.finish());
        Ok(printout)
    }

    /// One for each team, if the host wants it.
    fn example_pages(&self, paper: Paper) -> Result<Vec<String>, Message> {
        let mut press = Press::new(paper, Layout::One.grid());
        if self.details.has_example && self.has_locks() {
            let example = LockEntry::new(example::puzzle()?, None)?;
            for _ in self.details.parts.chunk_by(|one, next| one.team == next.team) {
                press.add(&|width, _| self.example(&example, width));
            }
        }
        Ok(press.finish())
    }

    /// `pages` as a file to open in a browser and print.
    pub fn html(&self, paper: Paper, pages: &[String]) -> String {
        const ON_SCREEN: &str = "body{margin:0}@media screen{body{background:#ddd}\
            .page svg{display:block;max-width:100%;height:auto;margin:16px auto}}";
        let pages: String =
            pages.iter().map(|page| format!("<div class=\"page\">{page}</div>\n")).collect();
        format!(
            "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n\
             <title>{}</title>\n<style>{ON_SCREEN}{}</style>\n{pages}</html>\n",
            self.language(),
            escaped(&self.title(0)),
            paper.style()
        )
    }
}
