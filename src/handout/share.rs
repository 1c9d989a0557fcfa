//! One puzzle to send: its link, its text and its picture.

use super::canvas::Canvas;
use super::{Entry, Handout, Part, qr};
use crate::common::message::Message;
use crate::common::terms::Terms;
use crate::link::{BoardTarget, Chain, Link, LinkTarget, LockTarget, Stage, Target};

/// In characters. The strictest of the common chats cut a message there.
const MAX_IN_A_CHAT: usize = 2_000;

/// A puzzle in every form but paper. None of them holds the answer.
pub struct Share {
    /// What opens it in the game, from the root of any copy of the site.
    pub address: String,
    /// The same from the public root, if there is one.
    pub link: Option<String>,
    /// Where a hunt's link is too long for a QR code or a chat, one that opens just this part.
    pub part_link: Option<String>,
    /// What the link is too long for.
    pub warning: Option<Message>,
    /// The QR code of either link as SVG.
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

        let (link, part_link) = (self.link(index), self.part_link(index));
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
        let fitting =
            link.as_ref().filter(|link| link.len() + text.chars().count() < MAX_IN_A_CHAT);
        if let Some(link) = fitting.or(part_link.as_ref()).or(link.as_ref()) {
            text =
                format!("{text}\n\n{}", self.details.say(message!("paper-play-line", link = link)));
        }
        Some(Share {
            address: self.address(index),
            link,
            part_link,
            warning: self.link_warning(index),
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
        let whole = || self.link(index).filter(|_| self.opens_with(index));
        qr::draw(&self.part_link(index).or_else(whole).filter(|_| !self.details.no_qr)?)
    }

    /// `None` unless it is part of a hunt whose link is too long for a QR code.
    pub fn part_link(&self, index: usize) -> Option<String> {
        self.link(index).filter(|link| self.details.is_chain && link.len() > qr::MAX_LENGTH)?;
        let Terms { no_hints, seconds, language, .. } = self.details.terms;
        let title = self.number(index, language);
        let terms = Terms { title, no_hints, seconds, language, ..Terms::default() };
        let link = Link { terms, ..Link::to(self.entries[index].target()) };
        Some(format!("{}{link}", self.details.root.as_ref()?))
    }

    /// What the link that opens this puzzle is too long for, and what works in its place.
    pub fn link_warning(&self, index: usize) -> Option<Message> {
        let length = self.link(index).map_or(0, |link| link.len());
        let note = match (length, self.details.is_chain) {
            (..=qr::MAX_LENGTH, _) => return None,
            (..=MAX_IN_A_CHAT, true) => message!("link-hunt-long"),
            (_, true) => message!("link-hunt-too-long"),
            (..=MAX_IN_A_CHAT, false) => message!("link-long"),
            (_, false) => message!("link-too-long"),
        };
        Some(note.with("length", length))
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
            Self::Lock(entry) => Target::Lock(LockTarget::Fixed(entry.puzzle.clone())),
            Self::Board(entry) => Target::Board(BoardTarget::Fixed(entry.board.clone())),
        }
    }
}
