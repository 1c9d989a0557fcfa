//! What a player sends to a friend.

use super::{Link, Target};
use crate::common::day::Day;
use crate::heist;
use crate::lock::{Code, Puzzle};
use crate::play::arcade::Session;
use crate::play::lock::{Game, Secret};
use crate::progress::{Account, Card, FinishedLive, PuzzleResult};
use crate::words::{self, grouped, lock_summary};

const TO_PLAY: &str = "To play it, paste this id on Picklock’s home page:";

/// A few lines without spoilers, and a link that goes with them.
pub struct Share {
    pub text: String,
    pub link: Link,
    /// What comes before the id, where there is no public address for the link.
    instruction: String,
}

impl Share {
    /// What follows the text where there is no public address for the link.
    pub fn in_place_of_link(&self) -> String {
        format!("{}\n{}", self.instruction, self.link.fragment())
    }

    /// A lock that was played for points. The time is told only if it is wanted.
    pub fn of_lock(
        game: &Game,
        result: PuzzleResult,
        account: Option<&Account>,
        with_time: bool,
    ) -> Self {
        let (puzzle, visit) = (game.puzzle(), game.visit());
        let (target, kind, typed, told) = match (game.secret(), game.grade()) {
            (Some(secret), _) => {
                let name = words::shape_name(secret.shape());
                let pegs = words::peg_grid(secret, &game.tries());
                (Target::Live(secret.clone()), name, lock_summary(puzzle.lock()), Some(pegs))
            }
            (None, grade) => {
                let kind =
                    grade.map_or("lock".to_owned(), |it| format!("{} lock", it.difficulty()));
                let story =
                    account.filter(|_| visit.day.is_some()).map(|it| words::story(&it.story));
                (Target::Lock(puzzle.clone()), kind, words::for_chat(puzzle), story)
            }
        };
        let kind = visit.day.and_then(Day::twist).map_or(kind, |twist| twist.name.to_owned());
        let link = Link { terms: visit.terms.clone(), ..Link::to(target) };
        let mut message = Self::of_puzzle(link, visit.day, result, &kind, &typed);
        if let Some(account) = account.filter(|_| with_time) {
            message.text += &format!(" · {}", words::duration(account.seconds));
        }
        message.text.extend(told.map(|told| format!("\n{told}")));
        message
    }

    /// A live game that was played for its own sake, as its pegs.
    pub fn of_live(secret: &Secret, tries: &[Code], result: &FinishedLive) -> Self {
        let text = format!(
            "Picklock · {}\n{}\n{}",
            words::shape_name(secret.shape()),
            words::live_headline(tries.len(), result),
            words::peg_grid(secret, tries)
        );
        Self { text, ..Self::of_secret(secret.clone()) }
    }

    /// A live game for a friend to play.
    pub fn of_secret(secret: Secret) -> Self {
        let text =
            format!("Picklock · {}\nCan you crack my code?", words::shape_name(secret.shape()));
        let link = Link::to(Target::Live(secret));
        Self { text, link, instruction: TO_PLAY.to_owned() }
    }

    /// A riddle that was brought to be solved, for others to play.
    pub fn of_riddle(puzzle: Puzzle) -> Self {
        let instruction = format!("{}\n\n{TO_PLAY}", words::for_chat(&puzzle));
        let text = "Picklock · Can you crack this code?".to_owned();
        Self { text, link: Link::to(Target::Lock(puzzle)), instruction }
    }

    /// `text` has its code and the reasons.
    pub fn of_answer(puzzle: Puzzle, text: String) -> Self {
        let link = Link::to(Target::Lock(puzzle));
        Self { text: text + "\n", link, instruction: TO_PLAY.to_owned() }
    }

    pub fn of_board(session: &Session, result: PuzzleResult) -> Self {
        let board = session.game().board();
        let link = Link { terms: session.terms.clone(), ..Link::to(Target::Board(board.clone())) };
        let kind =
            session.tier().map_or("board".to_owned(), |it| format!("tier {} board", it.number()));
        Self::of_puzzle(link, session.day, result, &kind, &board.to_string())
    }

    pub fn of_heist(code: heist::Code, result: PuzzleResult) -> Self {
        let kind = format!("Heist: {}", words::heist::level_name(code.level));
        let typed = "Five boards, and then a vault.";
        Self::of_puzzle(Link::to(Target::Heist(code)), None, result, &kind, typed)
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
        let instruction = "To add it to your table, paste this on Picklock’s home page:".to_owned();
        Self { text, link, instruction }
    }

    fn of_puzzle(
        link: Link,
        day: Option<Day>,
        result: PuzzleResult,
        kind: &str,
        typed: &str,
    ) -> Self {
        let name = match day {
            Some(day) if day.number().is_some() => format!("Daily {}", words::daily_name(day)),
            Some(day) => format!("Daily, {}", day.name()),
            None => link.terms.title.clone(),
        };
        let heading: Vec<_> =
            ["Picklock", &name, kind].into_iter().filter(|it| !it.is_empty()).collect();
        let link = Link { day, result: Some(result), ..link };
        Self {
            text: format!("{}\n{}", heading.join(" · "), words::result_summary(result)),
            instruction: format!("{typed}\n\n{TO_PLAY}"),
            link,
        }
    }
}
