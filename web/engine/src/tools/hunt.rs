//! A chain of puzzles, as far as the player has come.

use std::collections::BTreeMap;

use picklock::handout::scene;
use picklock::link::{Link, Page, Stage, Target};
use picklock::message;
use picklock::support::{Language, Message, Terms};

use super::handout::Theme;
use crate::Text;
use crate::boundary::{Answer, Failure};

crossing! { requests:
    pub struct HuntRequest {
        address: String,
        /// What has opened each puzzle, by its id. It is empty for a board.
        codes: BTreeMap<String, String>,
        /// The page's, which a setting may have made another than the link's.
        language: String,
    }
}

crossing! { views:
    pub struct HuntView {
        title: Text,
        theme: Theme,
        /// The theme's picture, as SVG.
        scene: String,
        /// Of its countdown.
        minutes: Option<u32>,
        /// Those that are open, and then the one to open next.
        stages: Vec<StageView>,
        /// The names of the rest.
        to_come: Vec<Text>,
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

pub fn open(HuntRequest { address, codes, language }: HuntRequest) -> Answer<HuntView> {
    let Link { target: Target::Chain(chain), terms, .. } = Link::find(&address)? else {
        return Err(Failure::refused(message!("link-is-no-hunt")));
    };
    let (language, length) = (language.parse::<Language>()?, chain.length());
    let name_of = |number: usize| message!("paper-part", number = number, count = length);
    let stage = |(number, Stage { story, id, message })| {
        let name = name_of(number);
        let terms = Terms { title: language.say(&name), ..terms.clone() };
        let link = Link { terms, ..Link::to(Target::from_id(&id)?) };
        let address =
            format!("{}{}#{}", link.target.page().folder(), Page::FRAMED, link.fragment());
        Ok(StageView { id, name: name.into(), story, message, address })
    };
    let reached = chain.reached(|id| codes.get(id).map(String::as_str));
    Ok(HuntView {
        to_come: Text::all((reached.len() + 1..=length).map(name_of)),
        stages: (1..).zip(reached).map(stage).collect::<Answer<_>>()?,
        title: Text::from(match terms.title.as_str() {
            "" => message!("paper-lock-title"),
            title => Message::verbatim(title),
        }),
        theme: terms.theme.into(),
        scene: scene(terms.theme),
        minutes: terms.minutes,
    })
}
