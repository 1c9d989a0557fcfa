//! One puzzle to send: its link, its text and its picture.

use super::canvas::Canvas;
use super::{Entry, Handout, Part, qr};
use crate::link::{Aim, Chain, Link, Stage, Target};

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
        let picture = Canvas::picture(|canvas| {
            *canvas = self.figure(index, canvas.width, false, qr.as_ref()).into_picture();
        });

        let link = self.link(index);
        let mut text = match entry {
            Entry::Lock(lock) => lock.text(self.language()),
            Entry::Board(board) => board.text(&self.details),
        };
        let (story, title) = (&self.details.parts[index].story, &self.details.terms.title);
        for (line, said) in
            [(message!("paper-story-line"), story), (message!("paper-title-line"), title)]
        {
            // Each line is labelled, so that none is read back as a clue.
            for said in said.lines().rev().filter(|said| !said.is_empty()) {
                text = format!("{}\n{text}", self.details.say(line.clone().with("text", said)));
            }
        }
        if let Some(link) = &link {
            text =
                format!("{text}\n\n{}", self.details.say(message!("paper-play-line", link = link)));
        }
        Some(Share {
            address: self.address(index),
            link,
            qr: qr.as_ref().map(Canvas::finish),
            text,
            picture,
        })
    }

    /// Each puzzle's link or each team's one, or none without a public root.
    pub fn links(&self) -> Vec<String> {
        (0..self.entries.len())
            .filter(|&index| self.opens_with(index))
            .filter_map(|index| self.link(index))
            .collect()
    }

    /// Whether a link starts at this puzzle.
    pub(super) fn opens_with(&self, index: usize) -> bool {
        index == self.details.route(index).start || !self.details.is_chain
    }

    pub(super) fn qr(&self, index: usize) -> Option<Canvas> {
        qr::draw(&self.link(index).filter(|_| !self.details.no_qr && self.opens_with(index))?)
    }

    fn link(&self, index: usize) -> Option<String> {
        Some(format!("{}{}", self.details.root.as_ref()?, self.address(index)))
    }

    fn address(&self, index: usize) -> String {
        let chain = self.details.is_chain.then(|| self.chain(index)).flatten();
        let target = chain.map_or_else(|| self.entries[index].target(), Target::Chain);
        Link { terms: self.details.terms.clone(), ..Link::to(target) }.to_string()
    }

    fn chain(&self, index: usize) -> Option<Chain> {
        let stage = |(entry, Part { story, message, .. }): (&Entry, Part)| {
            let code = match entry {
                Entry::Lock(lock) => lock.puzzle.lock().spell(&lock.answer?),
                Entry::Board(_) => String::new(),
            };
            Some((Stage { story, id: entry.target().id()?, message: Some(message) }, code))
        };
        let route = self.details.route(index);
        let stages = route.map(|at| stage((&self.entries[at], self.details.parts[at].clone())));
        Chain::new(&stages.collect::<Option<Vec<_>>>()?)
    }
}

impl Entry {
    fn target(&self) -> Target {
        match self {
            Self::Lock(entry) => Target::Lock(entry.puzzle.clone()),
            Self::Board(entry) => Target::Board(entry.board.clone()),
        }
    }
}
