//! What an import has brought.

use crate::common::message::Message;
use crate::saves::{Arrival, Import};

/// `has_better_results` tells whether the results have changed at all.
pub fn imported(import: &Import, has_better_results: bool) -> Message {
    let kinds = [
        (Arrival::OpenedLock, message!("import-opened-locks")),
        (Arrival::Daily, message!("import-dailies")),
        (Arrival::Point, message!("count-points")),
        (Arrival::Friend, message!("import-friends")),
        (Arrival::LiveGame, message!("import-live-games")),
        (Arrival::Heist, message!("import-heists")),
        (Arrival::GameUnderWay, message!("import-games-under-way")),
        (Arrival::Hunt, message!("import-hunts")),
        (Arrival::PrintedSet, message!("import-printed-sets")),
        (Arrival::Form, message!("import-forms")),
    ];
    let some = kinds.into_iter().filter(|(arrival, _)| import.count(*arrival) > 0);
    let each: Vec<_> = some.map(|(arrival, it)| it.with("count", import.count(arrival))).collect();
    let came_in = match each.is_empty() {
        false => message!("import-brought", things = Message::and(each)),
        true if has_better_results => message!("import-bettered"),
        true => message!("import-nothing-new"),
    };
    match import.unopened {
        0 => came_in,
        count => Message::paragraph([came_in, message!("import-left-out", count = count)]),
    }
}
