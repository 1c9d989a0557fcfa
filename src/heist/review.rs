//! A finished heist, beside the best that could have been done.

use super::route::RouteSearch;
use super::{Heist, Route, Way};

/// The proven route, and where the player lost most against it.
pub struct Review {
    pub proven: Route,
    /// `None` if they left the vault one code.
    pub slip: Option<Slip>,
}

/// The board that cost the most.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    pub stage: usize,
    /// The fewest codes that were within reach before it, and after.
    pub before: u64,
    pub after: u64,
    /// What would have kept that, with the tools that the player had.
    pub better: Way,
}

impl Review {
    pub fn of(heist: &Heist) -> Self {
        let mut search = RouteSearch::new(heist.job());
        let from = |stage| search.best(stage, &heist.kit_before(stage));
        let routes: Vec<_> = (0..=heist.boards_done()).map(from).collect();
        let slip = |(stage, pair): (usize, &[Route])| {
            let better = pair[0].ways.first()?.clone();
            (pair[1].codes > pair[0].codes).then_some(Slip {
                stage,
                before: pair[0].codes,
                after: pair[1].codes,
                better,
            })
        };
        // By the factor, since going from 1 code to 8 is worse than from 40 to 60.
        let by_factor = |a: &Slip, b: &Slip| (a.after * b.before).cmp(&(b.after * a.before));
        let slip = routes.windows(2).enumerate().filter_map(slip).max_by(by_factor);
        Self { proven: routes[0].clone(), slip }
    }
}
