//! What a player sends to a friend.

use super::{Link, Target};
use crate::breach::arcade::Session;
use crate::common::day::Day;
use crate::lock::Code;
use crate::lock::play::{Game, Secret};
use crate::progress::{Card, FinishedLive, PuzzleResult};
use crate::words::{self, grouped, lock_summary};

/// A few lines without spoilers, and a link that goes with them.
pub struct Message {
    pub text: String,
    pub link: Link,
    /// What follows the text where there is no public address for the link.
    pub in_place_of_link: String,
}

impl Message {
    pub fn of_lock(game: &Game, result: PuzzleResult) -> Self {
        let (puzzle, visit) = (game.puzzle(), game.visit());
        let lines = [lock_summary(puzzle.lock())].into_iter().chain(puzzle.sentences());
        let link = Link { terms: visit.terms.clone(), ..Link::to(Target::Lock(puzzle.clone())) };
        let kind = game.grade().map_or("lock".to_owned(), |it| format!("{} lock", it.difficulty()));
        Self::of_puzzle(link, visit.day, result, &kind, &lines.collect::<Vec<_>>().join("\n"))
    }

    /// A finished live game, as its pegs.
    pub fn of_live(secret: &Secret, tries: &[Code], result: &FinishedLive) -> Self {
        let text = words::peg_grid(secret, tries, result);
        Self { text, ..Self::of_secret(secret.clone()) }
    }

    /// A live game for a friend to play.
    pub fn of_secret(secret: Secret) -> Self {
        let text =
            format!("Picklock · {}\nCan you crack my code?", words::shape_name(secret.shape()));
        let link = Link::to(Target::Live(secret));
        let in_place_of_link =
            format!("To play it, paste this id on Picklock’s home page:\n{}", link.fragment());
        Self { text, link, in_place_of_link }
    }

    pub fn of_board(session: &Session, result: PuzzleResult) -> Self {
        let board = session.game().board();
        let link = Link { terms: session.terms.clone(), ..Link::to(Target::Board(board.clone())) };
        let kind =
            session.tier().map_or("board".to_owned(), |it| format!("tier {} board", it.number()));
        Self::of_puzzle(link, session.day, result, &kind, &board.to_string())
    }

    pub fn of_card(card: Card) -> Self {
        let text = format!(
            "{} on Picklock: score {} · {} · Breach tier {} · daily streak {}",
            card.name,
            grouped(card.score.into()),
            words::figure(card.locks, "lock", "locks"),
            card.best_tier,
            card.streak.current
        );
        let link = Link::to(Target::Card(card));
        let in_place_of_link = format!(
            "To add it to your table, paste this on Picklock’s home page:\n{}",
            link.fragment()
        );
        Self { text, link, in_place_of_link }
    }

    fn of_puzzle(
        link: Link,
        day: Option<Day>,
        result: PuzzleResult,
        kind: &str,
        typed: &str,
    ) -> Self {
        let name = day.map_or(link.terms.title.clone(), |day| format!("Daily, {}", day.name()));
        let heading: Vec<_> =
            ["Picklock", &name, kind].into_iter().filter(|it| !it.is_empty()).collect();
        let link = Link { day, result: Some(result), ..link };
        Self {
            text: format!("{}\n{}", heading.join(" · "), words::result_summary(result)),
            in_place_of_link: format!(
                "{typed}\n\nTo play it, paste this id on Picklock’s home page:\n{}",
                link.fragment()
            ),
            link,
        }
    }
}
