//! What an import has brought.

use super::{figure, list};
use crate::saves::{Arrival, Import};

const NOUNS: [(Arrival, &str, &str); 10] = [
    (Arrival::OpenedLock, "opened lock", "opened locks"),
    (Arrival::Daily, "daily", "dailies"),
    (Arrival::Point, "point", "points"),
    (Arrival::Friend, "friend", "friends"),
    (Arrival::LiveGame, "live game", "live games"),
    (Arrival::Heist, "heist", "heists"),
    (Arrival::GameUnderWay, "game under way", "games under way"),
    (Arrival::Hunt, "hunt", "hunts"),
    (Arrival::PrintedSet, "printed set", "printed sets"),
    (Arrival::Form, "form in Make", "forms in Make"),
];

/// `has_better_results` tells whether the results have changed at all.
pub fn imported(import: &Import, has_better_results: bool) -> String {
    let some = NOUNS.iter().filter(|(arrival, ..)| import.count(*arrival) > 0);
    let each: Vec<_> =
        some.map(|&(arrival, one, several)| figure(import.count(arrival), one, several)).collect();
    let came_in = match each.is_empty() {
        false => format!("Imported. New to this device: {}.", list(&each, "and")),
        true if has_better_results => "Imported. Some bests or results are now better.".to_owned(),
        true => "Imported, but nothing was new to this device.".to_owned(),
    };
    match import.unopened {
        0 => came_in,
        count => {
            let left_out = figure(count, "save that does not open", "saves that do not open");
            format!("{came_in} Left out: {left_out}.")
        }
    }
}
