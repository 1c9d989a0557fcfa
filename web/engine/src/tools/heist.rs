//! Making a heist, and looking back at one. Both search every route.

use picklock::heist::{Heist, Job, Prize, Review, Way};
use picklock::json::board::pairs;
use picklock::link::{Link, Target};
use picklock::words::heist as words;

use crate::Text;
use crate::boundary::{Answer, Failure};

crossing! { views:
    pub struct HeistReview {
        /// Names the choice that cost the most. `slip` is the index of its board.
        verdict: Text,
        slip: Option<usize>,
        stages: Vec<StageReview>,
        /// How many codes fitted after the player's route, and after the best one.
        odds: [Text; 2],
    }

    pub struct StageReview {
        side: usize,
        own: WayView,
        proven: WayView,
    }

    pub struct WayView {
        path: Vec<[usize; 2]>,
        rewritten: Option<[usize; 2]>,
        /// Each prize's label, and whether it is a clue.
        prizes: Vec<(Text, bool)>,
    }
}

/// Takes a link to a heist, and gives its save.
pub fn make(address: String) -> Answer<String> {
    let Target::Heist(code) = Link::find(&address)?.target else {
        return Err(Failure::bug("that is no heist"));
    };
    Ok(Heist::new(Job::make(code)).save())
}

pub fn review(save: String) -> Answer<HeistReview> {
    let heist = Heist::load(&save)?;
    let (job, Review { proven, slip }) = (heist.job(), Review::of(&heist));
    let stage = |(index, (own, best)): (usize, (&Way, &Way))| StageReview {
        side: job.stages[index].side(),
        own: WayView::of(own, heist.prizes_of(index, own)),
        proven: WayView::of(best, heist.prizes_of(index, best)),
    };
    Ok(HeistReview {
        verdict: words::slip(&heist, slip.as_ref()).into(),
        slip: slip.map(|slip| slip.stage),
        stages: heist.ways().iter().zip(&proven.ways).enumerate().map(stage).collect(),
        odds: [job.codes_left(&heist.kit().clues), proven.codes]
            .map(|it| words::codes_fit(it).into()),
    })
}

impl WayView {
    fn of(way: &Way, prizes: Vec<Prize>) -> Self {
        let prize = |prize| (words::prize_label(prize).into(), matches!(prize, Prize::Clue(_)));
        Self {
            path: pairs(&way.path),
            rewritten: way.wildcard.map(|it| [it.row.into(), it.column.into()]),
            prizes: prizes.into_iter().map(prize).collect(),
        }
    }
}
