//! What a player can ask when no rule adds anything.

use super::Rules;
use crate::lock::model::fact::Facts;
use crate::lock::model::notes::Notes;
use crate::lock::{Fact, Symbol};

const MAX_ANSWERS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    /// Is this so?
    Whether(Fact),
    /// Which symbols of this guess are right?
    Right(usize),
    /// Which are in place?
    Placed(usize),
    /// What is on this wheel?
    Wheel(usize),
    /// Where is this symbol?
    Place(Symbol),
}

impl Question {
    pub fn clue(self) -> Option<usize> {
        if let Self::Right(clue) | Self::Placed(clue) = self { Some(clue) } else { None }
    }

    /// Those with two to four answers, and then whether each fact that is still open holds.
    pub(super) fn all(rules: &Rules<'_>, notes: &Notes) -> Vec<Self> {
        let of_guesses =
            rules.guesses().flat_map(|(clue, _)| [Self::Right(clue), Self::Placed(clue)]);
        let mut questions: Vec<_> = of_guesses
            .chain(notes.open_wheels().map(Self::Wheel))
            .chain(notes.homeless().iter().map(Self::Place))
            .filter(|question| (2..=MAX_ANSWERS).contains(&question.answers(rules, notes).len()))
            .collect();
        questions.extend(notes.undecided().iter().map(|it| Self::Whether(Fact::Present(it))));
        for wheel in notes.open_wheels() {
            questions
                .extend(notes.options(wheel).iter().map(|it| Self::Whether(Fact::At(wheel, it))));
        }
        questions
    }

    /// The answers that the notes allow, of which at least one is true. None if it does not apply.
    pub(super) fn answers(self, rules: &Rules<'_>, notes: &Notes) -> Vec<Facts> {
        let mut answers = Vec::new();
        let mut add =
            |answer: Facts| answers.extend((!answers.contains(&answer)).then_some(answer));
        match self {
            Self::Whether(fact) => {
                [fact, fact.opposite()].into_iter().for_each(|it| add(it.into()))
            }
            Self::Right(clue) if rules.guess(clue).right().is_none() => {}
            Self::Right(clue) => {
                rules.guess(clue).ways(notes).for_each(|way| add(Facts::present(way.right)))
            }
            Self::Placed(clue) => {
                let guess = rules.guess(clue);
                for way in guess.ways(notes) {
                    let placed = notes.wheels().filter(|wheel| way.bulls >> wheel & 1 == 1);
                    add(placed.map(|wheel| Fact::At(wheel, guess.code[wheel])).collect());
                }
            }
            Self::Wheel(wheel) => {
                notes.options(wheel).iter().for_each(|it| add(Fact::At(wheel, it).into()))
            }
            Self::Place(symbol) if !notes.known.present.has(symbol) => {}
            Self::Place(symbol) => {
                notes.places(symbol).for_each(|it| add(Fact::At(it, symbol).into()))
            }
        }
        answers
    }
}
