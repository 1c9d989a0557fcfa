//! The progress page: figures, dailies, friends and the backup.

use picklock::heist::Level;
use picklock::link::{Link, Target};
use picklock::lock::Difficulty;
use picklock::lock::wording::{GUIDE, Lesson, title};
use picklock::message;
use picklock::player::Player;
use picklock::progress::{Attempt, Card, Daily, Form, MAX_NAME, Techniques};
use picklock::saves::Backup;
use picklock::words::{Share, bests_summary, duration, heist, imported, shape_name};

use super::today::TodayView;
use crate::Text;
use crate::boundary::{Answer, Failure};
use crate::view::MessageView;

crossing! { views:
    pub struct ProfileView {
        own: CardView,
        max_name: usize,
        today: TodayView,
        /// One for each difficulty at which a lock was opened.
        forms: Vec<FormView>,
        /// The techniques of the guide, in its order.
        techniques: Vec<TechniqueView>,
        /// The opened locks whose techniques the worker has yet to give to `recordTechniques`.
        unstudied: Vec<String>,
        attempts: Vec<AttemptView>,
        /// Each kind of live game that was played, and the bests at it.
        live: Vec<[Text; 2]>,
        /// Each level of the Heist that was played, and the bests at it.
        heists: Vec<[Text; 2]>,
        /// The player and the friends, from the highest score down.
        table: Vec<CardView>,
    }

    pub struct FormView {
        difficulty: String,
        opened: usize,
        flawless: usize,
        best_run: usize,
        best_time: Option<String>,
        /// The stars of the last few, oldest first.
        lately: Vec<u32>,
    }

    pub struct TechniqueView {
        title: Text,
        about: Text,
        /// How many of the opened locks call for it.
        met: usize,
    }

    pub struct CardView {
        player: u32,
        name: String,
        when: u32,
        score: u32,
        locks: u32,
        best_tier: u8,
        best_run: u32,
        streak: u32,
        best_streak: u32,
    }

    pub struct AttemptView {
        day: u16,
        is_board: bool,
        has_ended: bool,
        solved: bool,
        points: u32,
        keeps_day: bool,
    }
}

pub fn view(player: &mut Player, (): ()) -> Answer<ProfileView> {
    player.refresh();
    let (friends, own, progress) = (player.friends(), player.card(), player.progress());
    let technique = |lesson: &Lesson| TechniqueView {
        title: title(lesson.technique).into(),
        about: lesson.about().into(),
        met: progress.times_met(lesson.technique),
    };
    let heist_bests = |level| {
        let bests = progress.heist_bests(level);
        (bests.played > 0).then(|| [heist::level_name(level), heist::bests(bests)].map(Text::from))
    };
    let ids = player.campaign().locks().map(|lock| &lock.entry.id);
    Ok(ProfileView {
        own: CardView::of(&own),
        max_name: MAX_NAME,
        today: TodayView::of(progress, player.moment().today),
        forms: [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]
            .into_iter()
            .map(|difficulty| FormView::of(difficulty, progress.form(difficulty)))
            .filter(|form| form.opened > 0)
            .collect(),
        techniques: GUIDE.iter().map(technique).collect(),
        unstudied: ids.filter(|id| progress.is_unstudied(id)).cloned().collect(),
        attempts: progress.attempts().iter().map(AttemptView::of).collect(),
        live: progress
            .live_bests()
            .iter()
            .map(|it| [shape_name(&it.shape), bests_summary(it)].map(Text::from))
            .collect(),
        heists: Level::ALL.into_iter().filter_map(heist_bests).collect(),
        table: friends.table(&own).into_iter().map(CardView::of).collect(),
    })
}

/// Takes a lock's id, and the techniques that the worker found in it.
pub fn record_techniques(player: &mut Player, (id, techniques): (String, u32)) -> Answer<()> {
    player.record(|progress| progress.meet(&id, Techniques(techniques)));
    Ok(())
}

/// Takes text with a link to a card in it.
pub fn add_friend(player: &mut Player, text: String) -> Answer<()> {
    let Target::Card(card) = Link::find(&text)?.target else {
        return Err(Failure::refused(message!("card-missing")));
    };
    player.change_friends(|friends| friends.add(card));
    Ok(())
}

/// Takes the friend's number. Gives the link to the card, which adds it again.
pub fn remove_friend(player: &mut Player, friend: u32) -> Answer<Option<String>> {
    let removed = player.change_friends(|friends| friends.remove(friend));
    Ok(removed.map(|card| Link::to(Target::Card(card)).to_string()))
}

pub fn share_card(player: &mut Player, name: String) -> Answer<MessageView> {
    player.change_friends(|friends| friends.rename(&name));
    let card = player.card();
    if card.name.is_empty() {
        return Err(Failure::refused(message!("card-needs-name")));
    }
    Ok(Share::of_card(card).into())
}

pub fn export(player: &mut Player, (): ()) -> Answer<String> {
    Ok(player.export().write())
}

/// Says what came in.
pub fn import(player: &mut Player, text: String) -> Answer<Text> {
    let (import, has_better_results) = player.import(&Backup::read(&text)?)?;
    Ok(imported(&import, has_better_results).into())
}

pub fn reset(player: &mut Player, (): ()) -> Answer<()> {
    player.reset();
    Ok(())
}

impl FormView {
    fn of(difficulty: Difficulty, form: Form) -> Self {
        let Form { opened, flawless, best_run, best_time, lately } = form;
        let (difficulty, best_time) = (difficulty.to_string(), best_time.map(duration));
        Self { difficulty, opened, flawless, best_run, best_time, lately }
    }
}

impl CardView {
    fn of(card: &Card) -> Self {
        Self {
            player: card.player,
            name: card.name.clone(),
            when: card.when,
            score: card.score,
            locks: card.locks,
            best_tier: card.best_tier,
            best_run: card.best_run,
            streak: card.streak.current,
            best_streak: card.streak.best,
        }
    }
}

impl AttemptView {
    fn of(attempt: &Attempt) -> Self {
        Self {
            day: attempt.daily.day().0,
            is_board: matches!(attempt.daily, Daily::Board(_)),
            has_ended: attempt.result.is_some(),
            solved: attempt.result.is_some_and(|result| result.solved),
            points: attempt.result.and_then(|result| result.points).unwrap_or(0),
            keeps_day: attempt.keeps_day(),
        }
    }
}
