//! Puzzles that are opened one after another.

use serde::{Deserialize, Serialize};

use super::{MAX_TEAMS, Padlock, is_default};
use crate::breach::{self, Board, Tier, internal::shortest_win};
use crate::common::language::Language;
use crate::common::message::Message;
use crate::common::random::nth_seed;
use crate::handout::{Hardness, MAX_CHAINED, Part, check_chain};
use crate::link::{BoardTarget, Link, LockTarget, Target};
use crate::lock::Puzzle;
use crate::lock::internal::{ClassSet, Sharing};
use crate::words::{can_be_won, one_code_fits};

/// A board if it has a `tier`, a puzzle that is made already if it has an `id`, and else a lock.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    default,
    deny_unknown_fields,
    expecting = "a part with a \"lock\", a \"tier\" or an \"id\""
)]
pub struct Step {
    /// Told before it.
    pub story: String,
    #[serde(skip_serializing_if = "is_default")]
    pub lock: Padlock,
    #[serde(skip_serializing_if = "is_default")]
    pub difficulty: Hardness,
    #[serde(skip_serializing_if = "is_default")]
    pub tier: Option<u8>,
    /// Or a whole link.
    #[serde(skip_serializing_if = "is_default")]
    pub id: String,
    /// Told once it is open.
    pub message: String,
    /// Left out, it comes from the plan's seed. With its own, a part keeps its puzzle when it is moved.
    #[serde(skip_serializing_if = "is_default")]
    pub seed: Option<u32>,
}

/// One step's puzzles.
pub struct Dealt {
    /// One for each team.
    pub ids: Vec<String>,
    /// What opens it, in a sentence.
    pub verdict: Message,
    pub notes: Vec<Message>,
}

pub(super) fn check(chain: &[Step]) -> Result<(), Message> {
    check_chain(chain.len())?;
    chain.iter().enumerate().try_for_each(|(index, step)| step.check().map_err(|it| at(index, it)))
}

pub(super) fn check_teams(teams: usize) -> Result<(), Message> {
    match teams {
        1..=MAX_TEAMS => Ok(()),
        _ => Err(message!("plan-team-count", most = MAX_TEAMS, found = teams.to_string())),
    }
}

/// The order in which a `team` plays so many `parts`. Staggered teams start as far apart as they
/// can, and all end on the last part.
pub fn route(parts: usize, team: usize, teams: usize, is_staggered: bool) -> Vec<usize> {
    let (mut route, before_last) = (Vec::from_iter(0..parts), parts.saturating_sub(1));
    if is_staggered {
        route[..before_last].rotate_left(before_last * team / teams.max(team + 1));
    }
    route
}

pub(super) fn at(index: usize, cause: Message) -> Message {
    message!("handout-in-part", number = index + 1, cause = cause)
}

impl Step {
    pub(super) fn part(&self) -> Part {
        Part { story: self.story.clone(), message: self.message.clone(), ..Part::default() }
    }

    /// Its own seed, or else the one that the `plan`'s seed gives the part at `index`.
    pub fn seed_in(&self, plan: u32, index: usize) -> u32 {
        self.seed.unwrap_or(nth_seed(plan, index as u32))
    }

    fn check(&self) -> Result<(), Message> {
        self.part().checked()?;
        let kinds = [!is_default(&self.lock), self.tier.is_some(), !self.id.is_empty()];
        match kinds.into_iter().filter(|&is_given| is_given).count() {
            0 | 1 => Ok(()),
            _ => Err(message!("plan-part-of-two-kinds")),
        }
    }

    /// Each of the `teams` gets other clues to the same code, or another board of the same tier.
    pub fn deal(
        &self,
        seed: u32,
        edition: u8,
        language: Language,
        teams: usize,
    ) -> Result<Dealt, Message> {
        self.check()?;
        check_teams(teams)?;
        if let Some(tier) = self.tier {
            let recipe = breach::Recipe::tier(Tier::new(tier)?);
            // A plan's next part has the next seed, so the teams count theirs from far away.
            let seeds = (0..teams).map(|team| nth_seed(seed, (team * MAX_CHAINED) as u32));
            let made: Vec<_> = seeds.map(|seed| recipe.generate(seed)).collect::<Result<_, _>>()?;
            let ids = made.iter().map(|it| it.board().id()).collect();
            return Ok(Dealt { ids, ..of_board(made[0].board())? });
        } else if self.id.is_empty() {
            let padlock = self.lock.prepare_for(edition, language)?;
            let recipe = padlock.recipe_at(self.difficulty, edition)?;
            let sharing = if teams == 1 { Sharing::Separate } else { Sharing::Same };
            let made = ClassSet::generate(&recipe, teams, sharing, seed)?.puzzles;
            let verdict = one_code_fits(&padlock.lock.spell(&made[0].answer()), self.difficulty);
            let ids = made.iter().map(|it| it.puzzle().id()).collect();
            return Ok(Dealt { ids, verdict, notes: padlock.notes });
        }
        let Dealt { ids, verdict, .. } = match Link::find(&self.id)?.target {
            Target::Lock(LockTarget::Fixed(puzzle)) => of_lock(&puzzle),
            Target::Board(BoardTarget::Fixed(board)) => of_board(&board),
            Target::Board(BoardTarget::Deal(deal)) => of_board(&deal.board()),
            _ => Err(message!("plan-part-is-no-puzzle")),
        }?;
        let notes = Vec::from_iter((teams > 1).then(|| message!("plan-same-for-teams")));
        Ok(Dealt { ids: vec![ids[0].clone(); teams], verdict, notes })
    }
}

fn of_lock(puzzle: &Puzzle) -> Result<Dealt, Message> {
    let (answer, grade) = puzzle.answer_and_grade()?;
    let verdict = one_code_fits(&puzzle.lock().spell(&answer), grade.difficulty());
    Ok(Dealt { ids: vec![puzzle.id()], verdict, notes: Vec::new() })
}

fn of_board(board: &Board) -> Result<Dealt, Message> {
    let path = shortest_win(board).ok_or_else(|| message!("plan-unwinnable-board"))?;
    Ok(Dealt { ids: vec![board.id()], verdict: can_be_won(path.len()), notes: Vec::new() })
}
