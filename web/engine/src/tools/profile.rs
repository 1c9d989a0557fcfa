//! The progress page. Saves come in as text, and changed ones go back.

use picklock::progress::{Backup, Card, Circle, Day, Progress};
use wasm_bindgen::prelude::*;

use crate::view::profile::{Imported, ProfileView};
use crate::{json, unopened};

fn results(save: &str) -> Result<Progress, JsError> {
    if save.is_empty() { Ok(Progress::default()) } else { Progress::load(save).map_err(unopened) }
}

fn friends(save: &str) -> Result<Circle, JsError> {
    Circle::load(save).map_err(unopened)
}

/// The save of the results, if it opens. Empty text stands for none.
#[wasm_bindgen(js_name = checkResults)]
pub fn check_results(save: &str) -> Result<String, JsError> {
    results(save).map(|_| save.to_owned())
}

/// The save of the friends, if it opens. Empty text gives a new one for `player`.
#[wasm_bindgen(js_name = checkCircle)]
pub fn check_circle(save: &str, player: u32) -> Result<String, JsError> {
    Ok(if save.is_empty() { Circle::new(player) } else { friends(save)? }.save())
}

/// A `ProfileView`.
#[wasm_bindgen]
pub fn profile(progress: &str, circle: &str, today: u16, now: u32) -> Result<String, JsError> {
    Ok(json(&ProfileView::of(&results(progress)?, &friends(circle)?, Day(today), now)))
}

#[wasm_bindgen(js_name = resetResults)]
pub fn reset_results(save: &str) -> Result<String, JsError> {
    let mut progress = results(save)?;
    progress.reset();
    Ok(progress.save())
}

#[wasm_bindgen]
pub fn rename(save: &str, name: &str) -> Result<String, JsError> {
    let mut circle = friends(save)?;
    circle.rename(name);
    Ok(circle.save())
}

#[wasm_bindgen(js_name = addFriend)]
pub fn add_friend(save: &str, card: &str) -> Result<String, JsError> {
    let mut circle = friends(save)?;
    circle.add(Card::open(card).map_err(unopened)?);
    Ok(circle.save())
}

#[wasm_bindgen(js_name = removeFriend)]
pub fn remove_friend(save: &str, player: u32) -> Result<String, JsError> {
    let mut circle = friends(save)?;
    circle.remove(player);
    Ok(circle.save())
}

/// The text of a backup. `games` has a line for each save: its key, a space, and the save.
#[wasm_bindgen(js_name = exportBackup)]
pub fn export_backup(progress: &str, circle: &str, games: &str) -> Result<String, JsError> {
    let games = games.split('\n').filter_map(|line| line.split_once(' '));
    let games = games.map(|(key, save)| (key.to_owned(), save.to_owned())).collect();
    Ok(Backup::new(&results(progress)?, &friends(circle)?, games).write())
}

/// An `Imported`.
#[wasm_bindgen(js_name = importBackup)]
pub fn import_backup(progress: &str, circle: &str, file: &str) -> Result<String, JsError> {
    let (mut progress, mut circle) = (results(progress)?, friends(circle)?);
    let count = |progress: &Progress| progress.by_difficulty().iter().sum::<u32>();
    let (before, backup) = (count(&progress), Backup::read(file).map_err(unopened)?);
    backup.restore(&mut progress, &mut circle).map_err(unopened)?;
    Ok(json(&Imported {
        progress: progress.save(),
        circle: circle.save(),
        games: backup.games,
        new_locks: count(&progress) - before,
    }))
}
