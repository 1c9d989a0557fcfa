//! One puzzle to send: its link, its text and its picture.

use super::canvas::Canvas;
use super::{Entry, Handout, qr};
use crate::link::{Link, Target};

const PICTURE_WIDTH: usize = 560;
const PICTURE_MARGIN: usize = 24;

/// A puzzle in every form but paper. None of them holds the answer.
pub struct Share {
    /// What opens it in the game, from the root of any copy of the site.
    pub address: String,
    /// The same from the public root, if there is one.
    pub link: Option<String>,
    /// The link's QR code as SVG, unless it is too long for one.
    pub qr: Option<String>,
    /// For a chat.
    pub text: String,
    /// As SVG.
    pub picture: String,
}

impl Handout {
    /// The puzzle at `index`, if there is one.
    pub fn share(&self, index: usize) -> Option<Share> {
        let entry = self.entries.get(index)?;
        let qr = self.qr(index);
        let figure = self.figure(index, PICTURE_WIDTH, false, qr.as_ref()).without_room();
        let mut picture = Canvas::new(PICTURE_WIDTH + 2 * PICTURE_MARGIN);
        picture.place(PICTURE_MARGIN, PICTURE_MARGIN, PICTURE_WIDTH, &figure);
        picture.y = figure.y + 2 * PICTURE_MARGIN;

        let link = self.link(index);
        let mut text = match entry {
            Entry::Lock(lock) => lock.text(),
            Entry::Board(board) => board.text(&self.details),
        };
        if !self.details.terms.title.is_empty() {
            text = format!("Title: {}\n{text}", self.details.terms.title);
        }
        if let Some(link) = &link {
            text = format!("{text}\n\nPlay: {link}");
        }
        Some(Share {
            address: self.address(index),
            link,
            qr: qr.as_ref().map(Canvas::finish),
            text,
            picture: picture.finish(),
        })
    }

    /// Each puzzle's link, or none without a public root.
    pub fn links(&self) -> Vec<String> {
        (0..self.entries.len()).filter_map(|index| self.link(index)).collect()
    }

    pub(super) fn qr(&self, index: usize) -> Option<Canvas> {
        qr::draw(&self.link(index).filter(|_| !self.details.no_qr)?)
    }

    fn link(&self, index: usize) -> Option<String> {
        Some(format!("{}{}", self.details.root.as_ref()?, self.address(index)))
    }

    fn address(&self, index: usize) -> String {
        let target = match &self.entries[index] {
            Entry::Lock(entry) => Target::Lock(entry.puzzle.clone()),
            Entry::Board(entry) => Target::Board(entry.board.clone()),
        };
        Link { terms: self.details.terms.clone(), ..Link::to(target) }.to_string()
    }
}
