//! The look back at a board that has ended. It solves the board, and so is a request of its own.

use picklock::breach::Goal;
use picklock::breach::internal::shortest_win;
use picklock::json::board::pairs;
use picklock::player::Player;
use picklock::words::result_summary;

use crate::Text;
use crate::boundary::{Answer, Failure};

crossing! { views:
    #[derive(Default)]
    pub struct Debrief {
        /// `null` for a board that is played for no points.
        score: Option<ScoreView>,
        /// `null` for a board that cannot be won.
        par: Option<usize>,
        /// Empty if it is not to be shown.
        best_path: Vec<[usize; 2]>,
        losing_pick: Option<usize>,
        /// All that is known of a board whose picks were not kept.
        recollection: Option<Text>,
        daily_streak: u32,
        has_rival: bool,
    }

    pub struct ScoreView {
        daemons: u32,
        time: u32,
        par: u32,
        total: u32,
    }
}

/// Takes the code of the board's heist, if it is in one. Nothing is told of such a board yet.
pub fn view(player: &mut Player, heist: Option<String>) -> Answer<Debrief> {
    if heist.is_some() {
        return Ok(Debrief::default());
    }
    let session = player.arcade().session().cloned().ok_or_else(|| Failure::bug("no board"))?;
    let (today, game, board) = (player.moment().today, session.game(), session.game().board());
    let progress = player.progress();
    // A board at the solver's work limit takes a second for each search, so few are made.
    let win = shortest_win(board);
    let par = win.as_ref().map(Vec::len);
    let best = win.unwrap_or_else(|| board.solve(Goal::Most).path().to_vec());
    let score = (session.is_scored() && !session.is_forgotten).then(|| game.score());
    Ok(Debrief {
        score: score.map(|score| ScoreView {
            daemons: score.daemons(),
            time: score.time(),
            par: score.par(),
            total: score.total(),
        }),
        par,
        best_path: pairs(if session.terms.no_hints { &[] } else { &best }),
        losing_pick: par.and_then(|_| session.losing_pick()),
        recollection: progress
            .board_result(&session)
            .filter(|_| session.is_forgotten)
            .map(|result| result_summary(result).into()),
        daily_streak: progress.streak(today).current,
        has_rival: progress.rival(&board.id()).is_some(),
    })
}
