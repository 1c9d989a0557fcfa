//! What is said of pins: the coaching, a slip, and a teacher's cards.

use crate::common::message::Message;
use crate::daily::Twist;
use crate::lock::model::fact::Facts;
use crate::lock::model::symbol::Symbols;
use crate::lock::{Fact, Lock};
use crate::play::lock::{Game, Rebuttal};

/// More symbols than this are counted, not named.
const MOST_NAMED: usize = 5;

/// A clause for each placed symbol, one for those that are in, and one for those that are out.
pub(crate) fn clauses(lock: &Lock, pins: &Facts) -> Vec<Message> {
    let named = |symbols: Symbols| Message::and(symbols.iter().map(|it| lock.alphabet().char(it)));
    let (mut clauses, mut homeless) = (Vec::new(), pins.present);
    for (wheel, &symbol) in (1_usize..).zip(&pins.at).filter(|it| !it.1.is_empty()) {
        clauses.push(message!("pin-at", symbol = named(symbol), wheel = wheel));
        homeless = homeless - symbol;
    }
    if let count @ 1.. = homeless.len() {
        clauses.push(message!("pin-in", symbols = named(homeless), count = count));
    }
    match pins.absent.len() {
        0 => {}
        count @ ..=MOST_NAMED => {
            clauses.push(message!("pin-out", symbols = named(pins.absent), count = count));
        }
        count => clauses.push(message!("pin-many-out", count = count)),
    }
    clauses
}

/// The teaching lock has a line for each stage. Any other starts with its day's twist, or what its
/// chapter is `about` if it is the first, and then tells what the last pin has settled.
pub(super) fn coach_pins(game: &Game, about: Option<&str>) -> Message {
    let (lock, set) = (game.puzzle().lock(), game.pins().iter().filter(|it| it.is_set).count());
    if game.is_tutorial() {
        return message!("pins-teach", set = set);
    }
    let Some((pin, others)) = game.last_pin() else {
        let about = about.filter(|about| !about.is_empty()).map(super::pack_phrase);
        return about.or(Twist::of(game).map(Twist::about)).unwrap_or(message!("pins-start"));
    };
    let (pin, others) = (Message::and(clauses(lock, &pin.into())), clauses(lock, &others));
    match others.is_empty() {
        true => message!("pins-click", pin = pin),
        false => message!("pins-click-with", pin = pin, others = Message::commas(others)),
    }
}

/// Why a pin did not set.
pub fn slip(lock: &Lock, claim: Fact, rebuttal: &Rebuttal) -> Message {
    let symbol = lock.alphabet().char(claim.symbol());
    match (rebuttal, claim) {
        (Rebuttal::Clues(clues), _) => message!(
            "pins-slip-clues",
            pin = Message::and(clauses(lock, &claim.into())),
            count = clues.len(),
            clues = Message::and(clues.iter().map(|clue| clue + 1)),
        ),
        (Rebuttal::Code(code), Fact::Absent(_)) => {
            message!("pins-slip-out", code = lock.spell(code), symbol = symbol)
        }
        (Rebuttal::Code(code), Fact::At(wheel, _)) => {
            message!("pins-slip-at", code = lock.spell(code), symbol = symbol, wheel = wheel + 1)
        }
        (Rebuttal::Code(code), _) => {
            message!("pins-slip-in", code = lock.spell(code), symbol = symbol)
        }
    }
}
