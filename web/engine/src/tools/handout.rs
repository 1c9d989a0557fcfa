//! Puzzles that were made, and their layout as pages, links and text.

use picklock::handout::{self, Details, Handout, Printout, Share};
use picklock::link::Terms;
use picklock::lock::Puzzle;

use crate::boundary::{Answer, Failure};

twin! { Paper of handout::Paper { A4, Letter } }
twin! { Key of handout::Key { None, Answers, Worked } }
twin! { Layout of handout::Layout {
    #[serde(rename = "1")] One,
    #[serde(rename = "2")] Two,
    #[serde(rename = "4")] Four,
    Cards
} }

crossing! { requests:
    /// All that decides what is printed.
    pub struct Order {
        ids: Vec<String>,
        padlock: Option<String>,
        title: String,
        hints: bool,
        seconds: Option<u32>,
        names: Vec<String>,
        root: Option<String>,
        qr: bool,
        paper: Paper,
        layout: Layout,
        key: Key,
    }

    pub struct HandoutRequest {
        order: Order,
        /// The index of the puzzle to send.
        shared: usize,
    }

    pub struct KeyRequest {
        order: Order,
        /// Each lock's steps. They can take seconds, so the page keeps them.
        steps: Vec<Vec<String>>,
    }
}

crossing! { views:
    /// Puzzles that were dealt or written, and the verdict on them.
    #[derive(Default)]
    pub struct Made {
        pub ids: Vec<String>,
        /// The real code, if each lock has another.
        pub padlock: Option<String>,
        /// Whether they are fit to hand out.
        pub is_ready: bool,
        pub verdict: String,
        pub notes: Vec<String>,
        /// The first lock that was dealt, to edit by hand.
        pub dealt_clues: Option<Rewrite>,
        /// Changes to written clues that act on the verdict.
        pub offers: Vec<Rewrite>,
        /// The written clues with a true one of each kind added.
        pub examples: Vec<Rewrite>,
        pub board: Option<BoardFacts>,
        /// How the first lock that was dealt came about, from all its codes.
        pub making: Vec<Narrowing>,
    }

    pub struct Narrowing {
        /// The clue that was drawn.
        pub text: String,
        pub left: u32,
        /// Whether it proved needless.
        pub was_dropped: bool,
    }

    /// What the editor would hold after a tap: a puzzle, and the text that shows it.
    pub struct Rewrite {
        pub label: String,
        pub text: String,
        pub id: String,
    }

    /// The first board, to edit by hand.
    pub struct BoardFacts {
        pub grid: String,
        pub daemons: String,
        pub daemon_count: usize,
        pub buffer: usize,
        /// Its normal time.
        pub seconds: u32,
    }

    pub struct HandoutView {
        /// What ties the sheets to their key.
        mark: String,
        /// SVG, like `key`, `qr` and `picture`.
        pages: Vec<String>,
        /// With answers alone, where worked solutions were asked for and have yet to be worked out.
        key: Vec<String>,
        /// Whether there is such a key to wait for.
        has_worked_key: bool,
        /// CSS that prints them.
        style: String,
        notes: Vec<&'static str>,
        /// From the root of this copy of the site.
        address: String,
        link: Option<String>,
        qr: Option<String>,
        text: String,
        picture: String,
    }
}

impl Order {
    fn handout(&self) -> Answer<Handout> {
        let (title, names) = (self.title.clone(), self.names.clone());
        let details = Details {
            terms: Terms { title, no_hints: !self.hints, seconds: self.seconds, names },
            root: self.root.as_deref().map(str::parse).transpose().map_err(Failure::refused)?,
            no_qr: !self.qr,
            padlock: self.padlock.clone(),
        };
        Ok(Handout::new(&self.ids, details)?)
    }
}

pub fn view(HandoutRequest { order, shared }: HandoutRequest) -> Answer<HandoutView> {
    let (handout, paper, layout) = (order.handout()?, order.paper.into(), order.layout.into());
    let share = handout.share(shared).ok_or_else(|| Failure::bug("the set has no such puzzle"))?;
    let Share { address, link, qr, text, picture } = share;
    let Printout { pages, notes } = handout.print(paper, layout)?;
    let has_worked_key = matches!(order.key, Key::Worked) && handout.has_steps();
    let quick = if has_worked_key { Key::Answers } else { order.key };
    let (mark, key) = (handout.mark().to_owned(), handout.key(paper, layout, quick.into()));
    Ok(HandoutView {
        mark,
        pages,
        key,
        has_worked_key,
        style: paper.style(),
        notes,
        address,
        link,
        qr,
        text,
        picture,
    })
}

/// One lock's part of a worked key. The page asks lock by lock, to show how far it has come.
pub fn step_texts(id: String) -> Answer<Vec<String>> {
    Ok(Puzzle::from_id(&id)?.explain()?.iter().map(|step| step.text().to_owned()).collect())
}

pub fn worked_key(KeyRequest { order, steps }: KeyRequest) -> Answer<Vec<String>> {
    let handout = order.handout()?.with_steps(steps);
    Ok(handout.key(order.paper.into(), order.layout.into(), handout::Key::Worked))
}
