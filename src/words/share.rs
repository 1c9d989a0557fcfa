//! What a player sends to a friend.

use super::result::{Mistakes, summary_with};
use super::{
    daily_title, duration, for_chat, heist, live_headline, peg_grid, shape_name, story, strict_mark,
};
use crate::common::day::Day;
use crate::common::message::{Message, Value};
use crate::daily::Twist;
use crate::heist::Code as HeistCode;
use crate::link::{Link, Target};
use crate::lock::wording::lock_summary;
use crate::lock::{Code, Puzzle};
use crate::play::arcade::Session;
use crate::play::lock::{Game, Secret};
use crate::progress::{Account, Card, FinishedLive, PuzzleResult};

/// A few lines without spoilers, and a link that goes with them.
pub struct Share {
    pub text: Message,
    pub link: Link,
    /// What comes before the id, where there is no public address for the link.
    instruction: Message,
}

impl Share {
    /// What follows the text where there is no public address for the link.
    pub fn in_place_of_link(&self) -> Message {
        Message::lines([self.instruction.clone(), Message::verbatim(self.link.fragment())])
    }

    /// A lock that was played for points. The time is told only if it is wanted.
    pub fn of_lock(
        game: &Game,
        result: PuzzleResult,
        account: Option<&Account>,
        with_time: bool,
    ) -> Self {
        let (puzzle, visit) = (game.whole_puzzle(), game.visit());
        let difficulty = game.grade().map_or("", |grade| grade.difficulty().name());
        let (kind, pictures) = match game.secret() {
            Some(secret) => (shape_name(secret.shape()), Some(peg_grid(secret, &game.tries()))),
            None if game.has_pins() => {
                // A tutorial leaves no account, but the game that is on show can still tell.
                let own = (!game.moves().is_empty()).then(|| story(&game.story()));
                let row = account.map(|it| story(&it.story)).or(own);
                (message!("pins-share-lock", difficulty = difficulty), row)
            }
            None => {
                let row = account.filter(|_| visit.day.is_some()).map(|it| story(&it.story));
                (message!("share-lock", difficulty = difficulty), row)
            }
        };
        let kind = Twist::of(game).map_or(kind, Twist::name);
        let hides_clues = game.secret().is_some() || game.has_pins();
        let typed = if hides_clues { lock_summary(puzzle.lock()) } else { for_chat(puzzle) };
        let mut link = match game.secret() {
            Some(secret) => Link::to_live(secret.clone()),
            None => Link::to_lock(puzzle.clone()),
        };
        link.terms = visit.terms.clone();
        let mut share = Self::of_puzzle(link, visit.day, result, kind, typed.into());
        if let Some(account) = account.filter(|_| with_time) {
            share.text = Message::facts([share.text, Message::verbatim(duration(account.seconds))]);
        }
        let mark = game.secret().and_then(|it| strict_mark(it, &game.tries(), result.solved));
        let more = pictures.map(Message::verbatim).into_iter().chain(mark);
        share.text = Message::lines([share.text].into_iter().chain(more));
        share
    }

    /// A live game that was played for its own sake, as its pegs.
    pub fn of_live(secret: &Secret, tries: &[Code], result: &FinishedLive) -> Self {
        let lines = [
            message!("share-heading", what = shape_name(secret.shape())),
            live_headline(tries.len(), result),
            Message::verbatim(peg_grid(secret, tries)),
        ];
        let mark = strict_mark(secret, tries, result.is_solved());
        let text = Message::lines(lines.into_iter().chain(mark));
        Self { text, ..Self::of_secret(secret.clone()) }
    }

    /// A live game for a friend to play.
    pub fn of_secret(secret: Secret) -> Self {
        let text = message!("share-secret", game = shape_name(secret.shape()));
        Self { text, link: Link::to_live(secret), instruction: message!("share-paste-id") }
    }

    /// A riddle that was brought to be solved, for others to play.
    pub fn of_riddle(puzzle: Puzzle) -> Self {
        let instruction = message!("share-typed-puzzle", puzzle = for_chat(&puzzle));
        Self { text: message!("share-riddle"), link: Link::to_lock(puzzle), instruction }
    }

    /// `text` has its code and the reasons.
    pub fn of_answer(puzzle: Puzzle, text: impl Into<Value>) -> Self {
        let text = Message::lines([text.into(), "".into()]);
        Self { text, link: Link::to_lock(puzzle), instruction: message!("share-paste-id") }
    }

    pub fn of_board(session: &Session, result: PuzzleResult) -> Self {
        let board = session.game().board();
        let link = Link { terms: session.terms.clone(), ..Link::to_board(board.clone()) };
        let kind = message!("share-board", tier = session.tier().map_or(0, |tier| tier.number()));
        Self::of_puzzle(link, session.day, result, kind, board.to_string().into())
    }

    pub fn of_heist(code: HeistCode, result: PuzzleResult) -> Self {
        let kind = message!("share-heist", name = heist::level_name(code.level));
        let typed = message!("share-heist-about").into();
        Self::of_puzzle(Link::to(Target::Heist(code)), None, result, kind, typed)
    }

    pub fn of_card(card: Card) -> Self {
        let text = message!(
            "share-card",
            name = &card.name,
            score = card.score,
            count = card.locks,
            tier = card.best_tier,
            streak = card.streak.current,
        );
        Self { text, link: Link::to(Target::Card(card)), instruction: message!("share-paste-card") }
    }

    fn of_puzzle(
        link: Link,
        day: Option<Day>,
        result: PuzzleResult,
        kind: Message,
        typed: Value,
    ) -> Self {
        let title = Some(&link.terms.title).filter(|it| !it.is_empty()).map(Message::verbatim);
        let what = Message::facts(day.map(daily_title).or(title).into_iter().chain([kind]));
        let summary = summary_with(result, Mistakes::at(&link.target));
        Self {
            text: Message::lines([message!("share-heading", what = what), summary]),
            instruction: message!("share-typed-puzzle", puzzle = typed),
            link: Link { day, result: Some(result), ..link },
        }
    }
}
