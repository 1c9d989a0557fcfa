//! The home page's list of every game under way.

use picklock::heist::Heist;
use picklock::lock::wording::puzzle_summary;
use picklock::message;
use picklock::play::arcade::{Mode, Session, Unfinished};
use picklock::play::lock::Game;
use picklock::player::{Player, UnderWay};
use picklock::progress::Day;
use picklock::support::Message;
use picklock::words::heist;

use super::lock_view::name_of;
use crate::Text;
use crate::boundary::Answer;

crossing! { views:
    pub struct UnfinishedView {
        /// What `resume` and `remove` know it by.
        stamp: u32,
        is_lock: bool,
        name: Text,
        detail: Text,
    }
}

/// Gives the address at which the game then shows.
pub fn resume(player: &mut Player, stamp: u32) -> Answer<String> {
    Ok(player.resume(stamp)?)
}

pub fn remove(player: &mut Player, stamp: u32) -> Answer<()> {
    Ok(player.remove(stamp)?)
}

pub fn undo_remove(player: &mut Player, (): ()) -> Answer<()> {
    player.undo_remove();
    Ok(())
}

pub fn views(player: &mut Player) -> Vec<UnfinishedView> {
    let games = player.under_way();
    let view = |game: &UnderWay| {
        let (name, mut facts) = match game {
            UnderWay::Lock(_, game) => of_lock(player, game),
            UnderWay::Heist(_, heist) => of_heist(player, heist),
            UnderWay::Breach(game) => of_breach(game),
        };
        facts.extend(game.is_second_attempt().then(|| message!("under-way-second-attempt")));
        let (stamp, is_lock) = (game.stamp(), matches!(game, UnderWay::Lock(..)));
        UnfinishedView { stamp, is_lock, name: name.into(), detail: Message::facts(facts).into() }
    };
    games.iter().map(view).collect()
}

/// A name, and the facts that go under it.
type Label = (Message, Vec<Message>);

fn of_lock(player: &Player, game: &Game) -> Label {
    let shape = puzzle_summary(game.puzzle());
    let mut facts = vec![game.visit().day.map_or(shape, Day::name)];
    let difficulty = game.grade().map(|grade| grade.difficulty().to_string());
    facts.extend(difficulty.map(|it| message!("under-way-difficulty", difficulty = it)));
    facts.push(match game.grade() {
        Some(_) if game.is_replay() => message!("under-way-replay"),
        Some(_) => message!("under-way-points", count = game.points().left()),
        None => message!("count-tries", count = game.tries().len()),
    });
    (name_of(game, player.campaign().find(game.id())), facts)
}

fn of_heist(player: &Player, heist: &Heist) -> Label {
    let (code, boards) = (heist.job().code, heist.job().stages.len());
    let place = match heist.boards_done() {
        done if done == boards => message!("under-way-at-vault"),
        done => message!("under-way-at-board", board = done + 1, all = boards),
    };
    let clues = message!("under-way-clues", count = heist.kit().clues.len());
    let mut facts = vec![message!("under-way-heist"), place, clues];
    facts.extend(player.progress().heist_result(code).map(|_| message!("under-way-replay")));
    (heist::name(code, player.moment().today), facts)
}

fn of_breach(game: &Unfinished) -> Label {
    match game {
        Unfinished::Run(run, _) => {
            let tier = run.tier().number();
            let facts =
                message!("under-way-run", tier = tier, score = run.score, cracked = run.cracked);
            (message!("board-name-run"), vec![facts])
        }
        Unfinished::Board(board) => {
            let tier = board.tier().map(|tier| message!("board-tier", tier = tier.number()));
            let picks = message!("count-picks", count = board.game().path().len());
            let facts = board.day.map(Day::name).or(tier).into_iter().chain([picks]);
            (name_of_board(board), facts.collect())
        }
    }
}

fn name_of_board(board: &Session) -> Message {
    match board.mode {
        _ if !board.terms.title.is_empty() => Message::verbatim(&board.terms.title),
        Mode::Daily => message!("board-name-daily"),
        Mode::Classic | Mode::Endless | Mode::Heist => message!("board-name-classic"),
        Mode::Practice => message!("board-name-practice"),
        Mode::Linked => message!("board-name-linked"),
        Mode::Retry => message!("board-name-retry"),
    }
}
