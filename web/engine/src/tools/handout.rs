//! Puzzles that were made, and their layout as pages, links and text.

use picklock::handout::{self, Details, Handout, Printout, Share};
use picklock::lock::Puzzle;
use picklock::support::{Message, Terms};

use super::plan::Level;
use crate::Text;
use crate::boundary::{Answer, Failure};

twin! { Paper of handout::Paper { A4, Letter } }
twin! { Theme of picklock::support::Theme { Plain, Chest, Tomb, Lighthouse, Vault } }
twin! { Key of handout::Key { None, Answers, Hints, Worked } }
twin! { struct Working of handout::Working {
    question: String,
    found: String,
    ruled_out: String,
    pattern: String,
    steps: Vec<String>,
    steps_to_find: usize,
    effort: usize
} }
twin! { Layout of handout::Layout {
    #[serde(rename = "1")] One,
    #[serde(rename = "2")] Two,
    #[serde(rename = "4")] Four,
    Cards
} }
twin! { struct Part of handout::Part {
    level: Option<Level>,
    story: String,
    message: String,
    #[serde(default)]
    team: usize,
    #[serde(default)]
    lock: usize
} }

crossing! { requests:
    /// All that decides what is printed.
    pub struct Order {
        ids: Vec<String>,
        padlock: Option<String>,
        title: String,
        /// Whether the linked game gives hints. `null` unless the host has chosen.
        hints: Option<bool>,
        #[serde(default)]
        has_real_code: bool,
        seconds: Option<u32>,
        names: Vec<String>,
        root: Option<String>,
        qr: bool,
        paper: Paper,
        layout: Layout,
        key: Key,
        // Sets that were printed with version 1 lack these.
        #[serde(default)]
        language: Option<String>,
        #[serde(default)]
        parts: Vec<Part>,
        #[serde(default)]
        is_chain: bool,
        #[serde(default)]
        theme: Option<Theme>,
        #[serde(default)]
        minutes: Option<u32>,
        #[serde(default)]
        has_example: bool,
    }

    pub struct HandoutRequest {
        order: Order,
        /// The index of the puzzle to send.
        shared: usize,
    }

    pub struct KeyRequest {
        order: Order,
        /// One for each puzzle. They can take seconds to work out, so the page keeps them.
        workings: Vec<Working>,
    }
}

crossing! { views:
    /// Puzzles that were dealt or written, and the verdict on them.
    #[derive(Default)]
    pub struct Made {
        pub ids: Vec<String>,
        /// One for each puzzle, or none at all.
        pub parts: Vec<Part>,
        /// The padlock's real code, if each puzzle has a code of its own that leads to it.
        pub padlock: Option<String>,
        /// Whether they are fit to hand out.
        pub is_ready: bool,
        pub verdict: Text,
        pub notes: Vec<Text>,
        /// The first lock that was dealt, to edit by hand.
        pub dealt_clues: Option<Rewrite>,
        /// Changes to the written clues that would mend what the verdict finds wrong.
        pub offers: Vec<ClueOffer>,
        pub examples: Vec<ClueExample>,
        pub board: Option<BoardFacts>,
        /// How the generator narrowed the first lock down, clue by clue.
        pub making: Vec<Narrowing>,
    }

    pub struct Narrowing {
        /// The clue that was drawn.
        pub text: Text,
        pub left: u32,
        /// Whether it proved needless.
        pub was_dropped: bool,
    }

    /// What the editor would hold after a tap: a puzzle, and the text that shows it.
    pub struct Rewrite {
        pub text: String,
        pub id: String,
    }

    /// A button under the verdict, and what it makes of the written clues.
    pub struct ClueOffer {
        pub label: Text,
        pub rewrite: Rewrite,
    }

    /// The written clues, with a true one of some kind added.
    pub struct ClueExample {
        pub kind: String,
        pub rewrite: Rewrite,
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
        /// The set's short name, printed on both the sheets and their key.
        mark: Text,
        /// The sheets. They are SVG, as are `key`, `qr` and `picture`.
        pages: Vec<String>,
        /// The key's pages. If hints or steps were asked for, it has only the answers for now.
        key: Vec<String>,
        /// Whether `fullKey` has a fuller one to give.
        has_full_key: bool,
        /// Whether the game that the link opens gives hints.
        allows_hints: bool,
        /// The CSS for printing the pages.
        style: String,
        notes: Vec<Text>,
        /// What opens the puzzle, from the root of this copy of the site.
        address: String,
        link: Option<String>,
        /// A link to just this part, if the link to the whole hunt is too long.
        part_link: Option<String>,
        link_warning: Option<Text>,
        qr: Option<String>,
        text: String,
        picture: String,
    }
}

impl Made {
    /// Puzzles that are fit to hand out, with every optional field empty.
    pub fn new(ids: Vec<String>, verdict: Message, notes: Vec<Message>) -> Self {
        let (verdict, notes) = (verdict.into(), Text::all(notes));
        Self { ids, is_ready: true, verdict, notes, ..Self::default() }
    }
}

impl Order {
    fn allows_hints(&self) -> bool {
        picklock::plan::allows_hints(self.hints, self.has_real_code)
    }

    fn handout(&self) -> Answer<Handout> {
        let (title, names) = (self.title.clone(), self.names.clone());
        let language = self.language.as_deref().unwrap_or("en").parse()?;
        let details = Details {
            terms: Terms {
                title,
                no_hints: !self.allows_hints(),
                seconds: self.seconds,
                names,
                language,
                theme: self.theme.clone().map(Into::into).unwrap_or_default(),
                minutes: self.minutes,
            },
            has_example: self.has_example,
            parts: self.parts.iter().cloned().map(Into::into).collect(),
            is_chain: self.is_chain,
            root: self.root.as_deref().map(str::parse).transpose()?,
            no_qr: !self.qr,
            padlock: self.padlock.clone(),
        };
        Ok(Handout::new(&self.ids, details)?)
    }
}

pub fn view(HandoutRequest { order, shared }: HandoutRequest) -> Answer<HandoutView> {
    let (handout, allows_hints) = (order.handout()?, order.allows_hints());
    let (paper, layout, key) = (order.paper.into(), order.layout.into(), order.key.into());
    let share = handout.share(shared).ok_or_else(|| Failure::bug("the set has no such puzzle"))?;
    let Share { address, link, part_link, warning, qr, text, picture } = share;
    let Printout { pages, notes } = handout.print(paper, layout)?;
    let has_full_key = handout.needs_workings(key);
    let quick = if has_full_key { handout::Key::Answers } else { key };
    let (mark, key) = (handout.mark().into(), handout.key(paper, layout, quick));
    Ok(HandoutView {
        mark,
        pages,
        key,
        has_full_key,
        allows_hints,
        style: paper.style(),
        notes: Text::all(notes),
        address,
        link,
        part_link,
        link_warning: warning.map(Into::into),
        qr,
        text,
        picture,
    })
}

/// One puzzle's part of a key. The page asks for them one by one, to show how far it has come.
/// Takes a lock's id and a language's code.
pub fn working((id, language): (String, String)) -> Answer<Working> {
    let language = language.parse()?;
    Ok(Puzzle::from_id(&id)
        .map(|lock| handout::Working::of(&lock, language))
        .unwrap_or_default()
        .into())
}

pub fn full_key(KeyRequest { order, workings }: KeyRequest) -> Answer<Vec<String>> {
    let handout = order.handout()?.with_workings(workings.into_iter().map(Into::into).collect());
    Ok(handout.key(order.paper.into(), order.layout.into(), order.key.into()))
}
