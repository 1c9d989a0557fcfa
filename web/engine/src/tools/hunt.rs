//! A chain of puzzles, as far as the player has come.

use std::collections::BTreeMap;

use picklock::handout::scene;
use picklock::link::{Link, Page, Stage, Target};
use picklock::message;
use picklock::support::{Message, Terms};

use super::handout::Theme;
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
        theme: Theme,
        /// The theme's picture, as SVG.
        scene: String,
        /// Of its countdown.
        minutes: Option<u32>,
        /// Those that are open, and then the one to open next.
        stages: Vec<StageView>,
        /// The names of the rest.
        to_come: Vec<Text>,
        words: HuntWords,
    }

    /// The page's.
    pub struct HuntWords {
        start: Text,
        go_on: Text,
        opened: Text,
        the_end: Text,
        start_again: Text,
        time_allowed: Option<Text>,
        time_left: Text,
        time_up: Text,
        your_time: Text,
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
    let text = |message: Message| Text::from(message);
    let name_of = |number: usize| message!("paper-part", number = number, count = length);
    let stage = |(number, Stage { story, id, message })| {
        let name = name_of(number);
        let terms = Terms { title: language.say(&name), ..terms.clone() };
        let link = Link { terms, ..Link::to(Target::from_id(&id)?) };
        let address =
            format!("{}{}#{}", link.target.page().folder(), Page::FRAMED, link.fragment());
        Ok(StageView { id, name: text(name), story, message, address })
    };
    let reached = chain.reached(|id| codes.get(id).map(String::as_str));
    let allowed = |minutes| text(message!("paper-time-allowed", minutes = minutes));
    Ok(HuntView {
        to_come: (reached.len() + 1..=length).map(name_of).map(text).collect(),
        stages: (1..).zip(reached).map(stage).collect::<Answer<_>>()?,
        title: text(match terms.title.as_str() {
            "" => message!("paper-lock-title"),
            title => Message::verbatim(title),
        }),
        theme: terms.theme.into(),
        scene: scene(terms.theme),
        minutes: terms.minutes,
        words: HuntWords {
            start: text(message!("paper-start")),
            go_on: text(message!("paper-go-on")),
            opened: text(message!("paper-opened")),
            the_end: text(message!("paper-the-end")),
            start_again: text(message!("paper-start-again")),
            time_allowed: terms.minutes.map(allowed),
            time_left: text(message!("paper-time-left")),
            time_up: text(message!("paper-time-up")),
            your_time: text(message!("paper-your-time")),
        },
    })
}
