//! A job being played. Between boards the player is at the dossier, and after the last at the vault.

use super::{Code, Job, Kit, Prize, Way, Wildcard};
use crate::common::terms::Terms;
use crate::play::arcade::{Clock, Mode, Session, Start, Timing};
use crate::play::lock::{Game, Move, Secret};

/// For opening the vault at each try, and for each daemon. The level multiplies them.
const VAULT_POINTS: [u32; Secret::VAULT_TRIES] = [1_000, 600, 300];
const DAEMON_POINTS: u32 = 20;

/// A job, and all that a player has done to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heist {
    pub(crate) job: Job,
    pub(crate) goes: Vec<Go>,
    /// Whether the last go is still in front of the player, and so its prizes not yet theirs.
    pub(crate) is_on_board: bool,
    pub(crate) tries: Vec<Vec<u8>>,
}

/// The play of one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Go {
    pub session: Session,
    pub wildcard: Option<Wildcard>,
    pub retries: u8,
}

impl Heist {
    pub fn new(job: Job) -> Self {
        Self { job, goes: Vec::new(), is_on_board: false, tries: Vec::new() }
    }

    pub fn job(&self) -> &Job {
        &self.job
    }

    /// How many boards are behind the player.
    pub fn boards_done(&self) -> usize {
        self.goes.len() - usize::from(self.is_on_board)
    }

    /// Whether anything has been done at all.
    pub fn is_begun(&self) -> bool {
        !self.goes.is_empty()
    }

    /// The board in front of the player.
    pub fn session(&self) -> Option<&Session> {
        self.go().map(|go| &go.session)
    }

    /// The board in front of the player, to play on.
    pub fn session_mut(&mut self) -> Option<&mut Session> {
        self.goes.last_mut().filter(|_| self.is_on_board).map(|go| &mut go.session)
    }

    /// The wildcard that was used on that board.
    pub fn wildcard(&self) -> Option<Wildcard> {
        self.go()?.wildcard
    }

    /// What the player has now.
    pub fn kit(&self) -> Kit {
        let mut kit = self.kit_before(self.boards_done());
        self.go().into_iter().for_each(|go| go.pay(&mut kit));
        kit
    }

    /// What they had on coming to a board.
    pub fn kit_before(&self, stage: usize) -> Kit {
        let mut kit = Kit::default();
        for (stage, go) in self.goes.iter().enumerate().take(stage) {
            go.pay(&mut kit);
            kit.move_on(self.won(stage));
        }
        kit
    }

    /// The prizes of the daemons that were uploaded on a board.
    pub fn won(&self, stage: usize) -> Vec<Prize> {
        let Some(go) = self.goes.get(stage) else { return Vec::new() };
        self.prizes_of(stage, &go.way())
    }

    /// What a way through a board wins, as it was offered to this player.
    pub fn prizes_of(&self, stage: usize, way: &Way) -> Vec<Prize> {
        let prizes = self.prizes_at(stage, Clock::Normal);
        way.uploaded.iter().map(|&daemon| prizes[daemon]).collect()
    }

    /// A board's prizes, on the clock that it was played with, or until then on `clock`.
    pub fn prizes_at(&self, stage: usize, clock: Clock) -> Vec<Prize> {
        let clock = self.goes.get(stage).map_or(clock, |go| go.session.timing.clock);
        self.job.stages[stage].prizes.iter().map(|prize| prize.on(clock)).collect()
    }

    /// How each board was played.
    pub fn ways(&self) -> Vec<Way> {
        self.goes.iter().map(Go::way).collect()
    }

    /// Goes from the dossier to the next board. Like each move, it gives `None` and changes nothing
    /// if it does not apply.
    pub fn enter(&mut self, clock: Clock) -> Option<()> {
        let session = self.deal(self.goes.len(), None, clock).filter(|_| !self.is_on_board)?;
        self.goes.push(Go { session, wildcard: None, retries: 0 });
        self.is_on_board = true;
        Some(())
    }

    /// Goes from a board that has ended to the dossier, with its prizes.
    pub fn leave(&mut self) -> Option<()> {
        self.session()?.game().outcome().map(|_| self.is_on_board = false)
    }

    /// A board takes one wildcard at most.
    pub fn can_use_wildcard(&self) -> bool {
        let is_open = |go: &Go| go.wildcard.is_none() && go.session.game().outcome().is_none();
        self.kit().wildcards > 0 && self.go().is_some_and(is_open)
    }

    /// Changes a cell that has not been picked.
    pub fn use_wildcard(&mut self, wildcard: Wildcard) -> Option<()> {
        let old = self.session().filter(|_| self.can_use_wildcard())?;
        let fresh = self.deal(self.boards_done(), Some(wildcard), old.timing.clock)?;
        if old.game().path().contains(&wildcard.cell())
            || fresh.game().board() == old.game().board()
        {
            return None;
        }
        let (session, go) = (fresh.after(&old.play()).ok()?, self.goes.last_mut()?);
        let plan = std::mem::replace(&mut go.session, session).plan;
        (go.session.plan, go.wildcard) = (plan, Some(wildcard));
        Some(())
    }

    /// Only a board that has ended with something left on it.
    pub fn can_retry(&self) -> bool {
        let is_short = |go: &Go| {
            let game = go.session.game();
            game.outcome().is_some() && game.uploaded().len() < game.board().daemons().len()
        };
        self.kit().retries > 0 && self.go().is_some_and(is_short)
    }

    /// Starts the board again. A wildcard that was spent on it is given back.
    pub fn retry(&mut self) -> Option<()> {
        let clock = self.session().filter(|_| self.can_retry())?.timing.clock;
        let (session, go) = (self.deal(self.boards_done(), None, clock)?, self.goes.last_mut()?);
        *go = Go { session, wildcard: None, retries: go.retries + 1 };
        Some(())
    }

    /// The vault after the tries so far, once every board is done.
    pub fn vault(&self) -> Option<Game> {
        if self.boards_done() < self.job.stages.len() {
            return None;
        }
        let start = self.job.vault_with(&self.kit().clues);
        let mut game = Game::live(Secret::vault(start, self.job.answer, self.job.code.to_string()));
        self.tries.iter().try_for_each(|dial| game.play(Move::Try(dial.clone())))?;
        Some(game)
    }

    /// Takes over the tries of its vault, which is played as any lock is. None can be taken back.
    pub fn follow(&mut self, vault: &Game) -> Option<()> {
        let tries: Vec<_> = vault.tries().iter().map(|code| code.indexes()).collect();
        (self.vault()?.id() == vault.id() && tries.starts_with(&self.tries))
            .then(|| self.tries = tries)
    }

    /// How many daemons were uploaded, on all boards together.
    pub(crate) fn daemons(&self) -> u32 {
        self.ways().iter().map(|way| way.uploaded.len() as u32).sum()
    }

    /// The points that it earns if it ends with the last try.
    pub(crate) fn haul(&self, is_opened: bool) -> u32 {
        let vault = if is_opened { VAULT_POINTS[self.tries.len() - 1] } else { 0 };
        u32::from(self.job.code.level.number()) * (vault + DAEMON_POINTS * self.daemons())
    }

    /// Whether it is the same job as `earlier`, with all of its moves.
    pub(crate) fn goes_on_from(&self, earlier: &Self) -> bool {
        let has_its_go = |(stage, (own, other)): (usize, (&Go, &Go))| {
            if stage < earlier.boards_done() { own == other } else { own.goes_on_from(other) }
        };
        self.job == earlier.job
            && self.goes.len() >= earlier.goes.len()
            && self.boards_done() >= earlier.boards_done()
            && self.goes.iter().zip(&earlier.goes).enumerate().all(has_its_go)
            && self.tries.starts_with(&earlier.tries)
    }

    fn go(&self) -> Option<&Go> {
        self.goes.last().filter(|_| self.is_on_board)
    }

    pub(crate) fn deal(
        &self,
        stage: usize,
        wildcard: Option<Wildcard>,
        clock: Clock,
    ) -> Option<Session> {
        let kit = self.kit_before(stage);
        let board = self.job.stages.get(stage)?.board(kit.slots, wildcard)?;
        let seconds = Some(self.job.code.level.seconds() + kit.seconds);
        let (timing, terms) =
            (Timing { clock, start: Start::Deal }, Terms { seconds, ..Terms::default() });
        Some(Session::new(Mode::Heist, timing, terms, board, None))
    }
}

impl Go {
    fn way(&self) -> Way {
        let game = self.session.game();
        Way { wildcard: self.wildcard, path: game.path().to_vec(), uploaded: game.uploaded() }
    }

    /// Whether it has all the moves of `earlier`. A retry counts as coming after whatever it
    /// replaced.
    fn goes_on_from(&self, earlier: &Self) -> bool {
        let has_its_wildcard = earlier.wildcard.is_none() || earlier.wildcard == self.wildcard;
        let has_its_moves = has_its_wildcard && self.session.goes_on_from(&earlier.session);
        self.retries > earlier.retries || self.retries == earlier.retries && has_its_moves
    }

    fn pay(&self, kit: &mut Kit) {
        kit.retries = kit.retries.saturating_sub(self.retries);
        kit.wildcards = kit.wildcards.saturating_sub(self.wildcard.is_some().into());
    }
}

impl Game {
    /// The heist whose vault it is.
    pub fn heist(&self) -> Option<Code> {
        self.owner()?.parse().ok()
    }
}
