//! A heist as it is saved. It holds its whole job, so that opening it needs no generator.

use serde::{Deserialize, Serialize};

use super::play::Go;
use super::{Heist, Job, Prize, Rewrite, Stage};
use crate::breach::Board;
use crate::breach::arcade::Play;
use crate::common::envelope::{Format, OpenError};
use crate::lock::Puzzle;

#[derive(Serialize, Deserialize)]
struct Saved {
    code: String,
    /// Each board's id, and its prizes.
    stages: Vec<(String, Vec<Prize>)>,
    vault: String,
    /// Each with its rewrite and its rewinds.
    goes: Vec<(Play, Option<Rewrite>, u8)>,
    is_on_board: bool,
    tries: Vec<Vec<u8>>,
}

impl Heist {
    /// Everything as a text for [`load`](Self::load).
    pub fn save(&self) -> String {
        Format::HEIST.seal(&Saved {
            code: self.job.code.to_string(),
            stages: self.job.stages.iter().map(|it| (it.board.id(), it.prizes.clone())).collect(),
            vault: self.job.vault.id(),
            goes: self.goes.iter().map(|go| (go.session.play(), go.rewrite, go.rewinds)).collect(),
            is_on_board: self.is_on_board,
            tries: self.tries.clone(),
        })
    }

    /// Replays a save.
    pub fn load(text: &str) -> Result<Self, OpenError> {
        replay(Format::HEIST.open(text)?).ok_or(OpenError::Damaged)
    }
}

fn replay(Saved { code, stages, vault, goes, is_on_board, tries }: Saved) -> Option<Heist> {
    let stage = |(id, prizes): (String, Vec<Prize>)| {
        let board = Board::from_id(&id).ok().filter(|it| it.daemons().len() == prizes.len())?;
        Some(Stage { board, prizes })
    };
    let vault = Puzzle::from_id(&vault).ok()?;
    let mut heist = Heist::new(Job {
        code: code.parse().ok()?,
        stages: stages.into_iter().map(stage).collect::<Option<_>>()?,
        answer: vault.solve().answer()?,
        vault,
    });
    for (play, rewrite, rewinds) in goes {
        let session = heist.deal(heist.goes.len(), rewrite, play.clock())?.after(&play).ok()?;
        heist.goes.push(Go { session, rewrite, rewinds });
    }
    (heist.is_on_board, heist.tries) = (is_on_board && heist.is_begun(), tries);
    (heist.tries.is_empty() || heist.vault().is_some()).then_some(heist)
}
