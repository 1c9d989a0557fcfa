//! Puzzles on pages. Each is scaled to its share of a page, so none is ever split.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::canvas::{CUT, Canvas, escaped};
use super::{Entry, Handout};
use crate::common::message::Message;

/// Twelve millimetres, which every printer reaches.
pub(super) const MARGIN: usize = 48;
/// Between a line to cut along and what is on either side of it.
const INSET: usize = 18;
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

/// Fills the places on one page after another.
struct Press {
    paper: Paper,
    layout: Layout,
    page: Canvas,
    filled: usize,
    printout: Printout,
}

impl Press {
    /// `draw` gets a width and a height. They grow until it keeps within them, and what it drew is
    /// then scaled to its share, so a small puzzle is printed large.
    fn add(&mut self, draw: &dyn Fn(usize, usize) -> Canvas) {
        let (columns, rows, mut width) = match self.layout {
            Layout::One => (1, 1, 400),
            Layout::Two => (1, 2, 600),
            Layout::Four => (2, 2, 400),
            Layout::Cards => (2, 4, 400),
        };
        let edge = MARGIN - INSET;
        let (across, down) =
            ((self.page.width - 2 * edge) / columns, (self.page.y - 2 * edge) / rows);
        let (x, y) = (edge + self.filled % columns * across, edge + self.filled / columns * down);
        let shown = across - 2 * INSET;
        let drawing = loop {
            let height = width * (down - 2 * INSET) / shown;
            let drawing = draw(width, height);
            if drawing.y <= height {
                break drawing;
            }
            width += width / 24;
        };
        if shown * 100 / width < SMALL_PRINT && self.layout != Layout::Cards {
            self.printout.note(message!("handout-small-print"));
        }
        self.page.place(x + INSET, y + INSET, shown, &drawing);
        if self.layout != Layout::One {
            self.page.frame(x, y, across, down, CUT);
        }
        self.filled += 1;
        if self.filled == columns * rows {
            self.turn_page();
        }
    }

    fn turn_page(&mut self) {
        if std::mem::take(&mut self.filled) > 0 {
            self.printout
                .pages
                .push(std::mem::replace(&mut self.page, self.paper.blank()).finish());
        }
    }
}

impl Handout {
    /// The pages for the players. One puzzle alone fills its page with copies, to cut apart.
    pub fn print(&self, paper: Paper, layout: Layout) -> Result<Printout, Message> {
        let printout = Printout::default();
        let mut press = Press { paper, layout, page: paper.blank(), filled: 0, printout };
        for (index, entry) in self.entries.iter().enumerate() {
            match (layout, entry) {
                (Layout::Cards, Entry::Board(_)) => {
                    return Err(message!("handout-board-cards"));
                }
                (Layout::Cards, Entry::Lock(whole)) => {
                    let lock = whole.for_cards();
                    if lock.puzzle != whole.puzzle {
                        press.printout.note(message!("handout-needless-clues"));
                    }
                    for card in 0..=lock.puzzle.clues().len() {
                        press.add(&|width, _| self.card(index, &lock, card, width));
                    }
                }
                _ => {
                    let qr = self.qr(index);
                    let is_wanted = self.details.root.is_some() && !self.details.no_qr;
                    if qr.is_none() && is_wanted && self.opens_with(index) {
                        press.printout.note(message!("handout-no-qr"));
                    }
                    let draw = |width, height| {
                        self.figure(index, width, layout == Layout::Two, qr.as_ref())
                            .with_room(height)
                    };
                    press.add(&draw);
                    while self.entries.len() == 1 && press.filled > 0 {
                        press.add(&draw);
                    }
                }
            }
        }
        press.turn_page();
        press.layout = Layout::Cards;
        for (index, _) in
            self.details.parts.iter().enumerate().filter(|it| !it.1.message.is_empty())
        {
            press.printout.note(message!("handout-message-cards"));
            press.add(&|width, _| self.message_card(index, width));
        }
        press.turn_page();
        Ok(press.printout)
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
