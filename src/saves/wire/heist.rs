//! A heist. It holds its whole job, so that opening it needs no generator.

use serde::{Deserialize, Serialize};

use super::board::{Cells, Play};
use super::{Wire, wire};
use crate::breach::Board;
use crate::common::envelope::{Format, OpenError, versions};
use crate::heist::{self, Heist, Job, Stage};
use crate::lock::Puzzle;

wire! {
    enum Prize for heist::Prize { Clue(index: u8), Tool(tool: Tool) }
    enum Tool for heist::Tool { Slot, Seconds, Retry, Wildcard }
    struct Wildcard for heist::Wildcard { row: u8, column: u8, code: u8 }
}

#[derive(Serialize, Deserialize)]
struct Version1 {
    code: String,
    /// Each board's id, and its prizes.
    stages: Vec<(String, Vec<Prize>)>,
    vault: String,
    /// Each with its wildcard and its retries.
    goes: Vec<(Play, Option<Wildcard>, u8)>,
    is_on_board: bool,
    tries: Vec<Vec<u8>>,
}

/// All of version 1, and the plan that is sketched on the board in front.
#[derive(Serialize, Deserialize)]
struct Saved(Version1, Cells);

versions!(Version1 => Saved);

impl From<Version1> for Saved {
    fn from(heist: Version1) -> Self {
        Self(heist, Vec::new())
    }
}

impl Heist {
    /// Everything as a text for [`load`](Self::load).
    pub fn save(&self) -> String {
        let stage = |stage: &Stage| (stage.board.id(), Wire::pack(&stage.prizes));
        let go =
            |go: &heist::Go| (Play::pack(&go.session.play()), Wire::pack(&go.wildcard), go.retries);
        let heist = Version1 {
            code: self.job.code.to_string(),
            stages: self.job.stages.iter().map(stage).collect(),
            vault: self.job.vault.id(),
            goes: self.goes.iter().map(go).collect(),
            is_on_board: self.is_on_board,
            tries: self.tries.clone(),
        };
        let plan = self.session().map(|session| Wire::pack(&session.plan)).unwrap_or_default();
        Format::HEIST.seal(&Saved(heist, plan))
    }

    /// Replays a save.
    pub fn load(text: &str) -> Result<Self, OpenError> {
        replay(Format::HEIST.open(text)?).ok_or(OpenError::Damaged)
    }
}

fn replay(Saved(saved, plan): Saved) -> Option<Heist> {
    let Version1 { code, stages, vault, goes, is_on_board, tries } = saved;
    let stage = |(id, prizes): (String, Vec<Prize>)| {
        let board = Board::from_id(&id).ok().filter(|it| it.daemons().len() == prizes.len())?;
        Some(Stage { board, prizes: prizes.unpack() })
    };
    let vault = Puzzle::from_id(&vault).ok()?;
    let mut heist = Heist::new(Job {
        code: code.parse().ok()?,
        stages: stages.into_iter().map(stage).collect::<Option<_>>()?,
        answer: vault.solve().answer()?,
        vault,
    });
    for (play, wildcard, retries) in goes {
        let (play, wildcard) = (play.unpack(), wildcard.unpack());
        let session = heist.deal(heist.goes.len(), wildcard, play.timing.clock)?;
        heist.goes.push(heist::Go { session: session.after(&play).ok()?, wildcard, retries });
    }
    (heist.is_on_board, heist.tries) = (is_on_board && heist.is_begun(), tries);
    if let Some(session) = heist.session_mut() {
        session.plan = plan.unpack();
    }
    (heist.tries.is_empty() || heist.vault().is_some()).then_some(heist)
}
