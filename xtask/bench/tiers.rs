//! How hard each Breach tier is, by simulated players.

use picklock::breach::{Cell, Deal, Game, Line, Outcome, Progress, Tier};
use picklock::support::nth_seed;

const BOARDS: u32 = 1_000;

pub fn report() -> anyhow::Result<()> {
    println!("\n{BOARDS} boards a tier:");
    let mut seeds = (1..).map(|index| nth_seed(0, index));
    for tier in Tier::all() {
        let (mut pars, mut wins) = (Vec::new(), [0, 0]);
        for seed in 0..BOARDS {
            let made = Deal::new(tier, seed).generate()?;
            pars.push(made.path().len());
            for (wins, foresight) in wins.iter_mut().zip([1, 3]) {
                *wins += u32::from(plays_to_a_win(
                    Game::new(made.board().clone(), None),
                    foresight,
                    &mut seeds,
                ));
            }
        }
        pars.sort_unstable();
        let [greedy, ahead] = wins.map(|wins| 100 * wins / BOARDS);
        let (number, summary, par) =
            (tier.number(), picklock::breach::internal::tier_summary(tier), pars[pars.len() / 2]);
        println!(
            "tier {number} ({summary}): median par {par}, greedy wins {greedy}%, three-ahead wins {ahead}%"
        );
    }
    Ok(())
}

fn plays_to_a_win(mut game: Game, foresight: usize, dice: &mut impl Iterator<Item = u32>) -> bool {
    while game.outcome().is_none() {
        let rated =
            successors(&game).map(|next| ((prospect(&next, foresight - 1), dice.next()), next));
        game = rated.max_by_key(|(rating, _)| *rating).expect("an open game has a legal pick").1;
    }
    game.outcome() == Some(Outcome::Won)
}

fn successors(game: &Game) -> impl Iterator<Item = Game> {
    (0..game.board().grid().len()).filter_map(|along| {
        let cell = match game.line() {
            Line::Row(row) => Cell::new(row, along),
            Line::Column(column) => Cell::new(along, column),
        };
        let mut next = game.clone();
        next.pick(cell, 0).ok().map(|()| next)
    })
}

/// The best standing within some more picks: no daemon failed, then uploads, then progress.
fn prospect(game: &Game, picks: usize) -> (i32, usize, usize) {
    let ahead = (picks > 0).then(|| successors(game).map(|next| prospect(&next, picks - 1)).max());
    ahead.flatten().unwrap_or_else(|| {
        game.progress().into_iter().fold((0, 0, 0), |(intact, uploaded, matched), daemon| {
            match daemon {
                Progress::Pending(codes) => (intact, uploaded, matched + codes),
                Progress::Uploaded(_) => (intact, uploaded + 1, matched),
                _ => (intact - 1, uploaded, matched),
            }
        })
    })
}
