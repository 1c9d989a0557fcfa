//! One puzzle to send: its link, its text and its picture.

use std::fmt::Write as _;

use super::canvas::Canvas;
use super::{Entry, Handout, qr};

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
        let figure = self.figure(index, PICTURE_WIDTH, qr.as_ref()).without_room();
        let mut picture = Canvas::new(PICTURE_WIDTH + 2 * PICTURE_MARGIN);
        picture.place(PICTURE_MARGIN, PICTURE_MARGIN, PICTURE_WIDTH, &figure);
        picture.y = figure.y + 2 * PICTURE_MARGIN;

        let link = self.link(index);
        let mut text = match entry {
            Entry::Lock(lock) => lock.text(),
            Entry::Board(board) => board.text(&self.details),
        };
        if !self.details.title.is_empty() {
            text = format!("Title: {}\n{text}", self.details.title);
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
        qr::draw(&self.link(index)?)
    }

    fn link(&self, index: usize) -> Option<String> {
        Some(self.details.root.clone()? + &self.address(index))
    }

    fn address(&self, index: usize) -> String {
        let (details, entry) = (&self.details, &self.entries[index]);
        let mut address = match entry {
            Entry::Lock(lock) => format!("lock/#{}", lock.puzzle.id()),
            Entry::Board(board) => format!("breach/#{}", board.board.id()),
        };
        if !details.title.is_empty() {
            add_part(&mut address, "title", &details.title);
        }
        if details.no_hints {
            add_part(&mut address, "hints", "off");
        }
        if let Entry::Board(entry) = entry {
            if let Some(seconds) = details.seconds {
                add_part(&mut address, "time", &seconds.to_string());
            }
            if details.names.iter().any(|name| !name.is_empty()) {
                for daemon in 0..entry.board.daemons().len() {
                    add_part(&mut address, "name", details.name(daemon));
                }
            }
        }
        address
    }
}

/// Form-encodes all punctuation, since a chat would take it for markup or for the link's end.
fn add_part(address: &mut String, key: &str, value: &str) {
    *address += &format!("&{key}=");
    for byte in value.bytes() {
        match byte {
            b' ' => address.push('+'),
            _ if byte.is_ascii_alphanumeric() => address.push(byte.into()),
            _ => _ = write!(address, "%{byte:02X}"),
        }
    }
}
