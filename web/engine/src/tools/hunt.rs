//! A chain of puzzles, as far as the player has come.

use std::collections::BTreeMap;

use picklock::link::{Link, Page, Stage, Target};
use picklock::support::Terms;

use crate::boundary::{Answer, Failure};

crossing! { requests:
    pub struct HuntRequest {
        address: String,
        /// What has opened each puzzle, by its id. It is empty for a board.
        codes: BTreeMap<String, String>,
    }
}

crossing! { views:
    pub struct HuntView {
        title: String,
        language: &'static str,
        length: usize,
        /// Those that are open, and then the one to open next.
        stages: Vec<StageView>,
        /// The page's words, in the hunt's language.
        start: &'static str,
        go_on: &'static str,
        opened: &'static str,
        the_end: &'static str,
        start_again: &'static str,
    }

    pub struct StageView {
        id: String,
        /// "Part 2 of 3".
        name: String,
        story: String,
        /// `null` until it is open.
        message: Option<String>,
        /// Of the view to frame, from the site's root.
        address: String,
    }
}

pub fn open(HuntRequest { address, codes }: HuntRequest) -> Answer<HuntView> {
    let Link { target: Target::Chain(chain), terms, .. } = Link::find(&address)? else {
        return Err(Failure::refused("this link is no hunt: open it from the home page"));
    };
    let (language, length) = (terms.language, chain.length());
    let stage = |(index, Stage { story, id, message })| {
        let name = language.part(index, length);
        let terms = Terms { title: name.clone(), ..terms.clone() };
        let link = Link { terms, ..Link::to(Target::from_id(&id)?) };
        let address =
            format!("{}{}#{}", link.target.page().folder(), Page::FRAMED, link.fragment());
        Ok(StageView { id, name, story, message, address })
    };
    let reached = chain.reached(|id| codes.get(id).map(String::as_str));
    Ok(HuntView {
        stages: reached.into_iter().enumerate().map(stage).collect::<Answer<_>>()?,
        title: if terms.title.is_empty() {
            language.phrase("lock_title").into()
        } else {
            terms.title
        },
        language: language.code(),
        length,
        start: language.phrase("start"),
        go_on: language.phrase("go_on"),
        opened: language.phrase("opened"),
        the_end: language.phrase("the_end"),
        start_again: language.phrase("start_again"),
    })
}
