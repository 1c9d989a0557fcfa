//! A chain of puzzles, as far as the player has come.

use std::collections::BTreeMap;

use picklock::link::{Link, Page, Stage, Target};
use picklock::message;
use picklock::support::{Message, Terms};

use crate::Text;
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
        title: Text,
        language: &'static str,
        length: usize,
        /// Those that are open, and then the one to open next.
        stages: Vec<StageView>,
        /// The page's words, in the hunt's language.
        start: Text,
        go_on: Text,
        opened: Text,
        the_end: Text,
        start_again: Text,
    }

    pub struct StageView {
        id: String,
        /// "Part 2 of 3".
        name: Text,
        story: String,
        /// `null` until it is open.
        message: Option<String>,
        /// Of the view to frame, from the site's root.
        address: String,
    }
}

/// Takes what follows the `#`.
pub fn name(fragment: String) -> Answer<String> {
    Ok(picklock::saves::hunt_name(&fragment))
}

pub fn open(HuntRequest { address, codes }: HuntRequest) -> Answer<HuntView> {
    let Link { target: Target::Chain(chain), terms, .. } = Link::find(&address)? else {
        return Err(Failure::refused(message!("link-is-no-hunt")));
    };
    let (language, length) = (terms.language, chain.length());
    let text = |message| Text::in_language(message, language);
    let stage = |(number, Stage { story, id, message }): (usize, _)| {
        let name = message!("paper-part", number = number, count = length);
        let terms = Terms { title: language.say(&name), ..terms.clone() };
        let link = Link { terms, ..Link::to(Target::from_id(&id)?) };
        let address =
            format!("{}{}#{}", link.target.page().folder(), Page::FRAMED, link.fragment());
        Ok(StageView { id, name: text(name), story, message, address })
    };
    let reached = chain.reached(|id| codes.get(id).map(String::as_str));
    Ok(HuntView {
        stages: (1..).zip(reached).map(stage).collect::<Answer<_>>()?,
        title: text(match terms.title.as_str() {
            "" => message!("paper-lock-title"),
            title => Message::verbatim(title),
        }),
        language: language.code(),
        length,
        start: text(message!("paper-start")),
        go_on: text(message!("paper-go-on")),
        opened: text(message!("paper-opened")),
        the_end: text(message!("paper-the-end")),
        start_again: text(message!("paper-start-again")),
    })
}
