//! The words for the rules about guesses.

use super::reasons::Parts;
use super::writer::Writer;
use crate::lock::deduce::{Cited, Pegs};
use crate::lock::model::fact::Facts;
use crate::words::english::{ORDINALS, counted, list, number};

impl Writer<'_> {
    /// Quotes only as much of the guess's verdict as the line needs.
    pub(super) fn read(
        &self,
        clue: usize,
        facts: &Facts,
        Parts { notes, known, found }: Parts,
    ) -> String {
        let (guess, name) = (self.rules.guess(clue), self.phrases.guess(clue));
        let some = |count: usize| if count == 0 { "nothing".to_owned() } else { number(count) };
        let verdict = match (guess.peg_count_behind(facts, &notes), guess.right()) {
            (Some(Pegs::Right), Some(right)) => format!("{name} has {} right", some(right)),
            (Some(Pegs::Placed), _) => format!("{name} has {} in place", some(guess.bulls)),
            _ => format!("{name} {}", self.phrases.verdict(clue)),
        };
        match found {
            Some(found) => self.so(verdict, known, &found),
            None => format!("But {verdict}, and {}.", known.unwrap_or_default()),
        }
    }

    pub(super) fn compare(
        &self,
        one: usize,
        other: usize,
        Parts { known, found, .. }: Parts,
    ) -> String {
        let (phrases, right) = (self.phrases, |clue| self.rules.guess(clue).right().unwrap_or(0));
        let (more, fewer) = if right(one) < right(other) { (other, one) } else { (one, other) };
        let [own, theirs] = [more, fewer].map(|clue| self.rules.guess(clue).symbols);
        let count = match right(more) - right(fewer) {
            0 => "as many right as".to_owned(),
            lead => format!("{} more right than", number(lead)),
        };
        let [own, theirs] = [own - theirs, theirs - own].map(|it| phrases.symbols(it, "and"));
        let (more, fewer) = (phrases.guess(more), phrases.guess(fewer));
        let opening = format!("{more} has {count} {fewer}, with {own} instead of {theirs}");
        match (found, known) {
            (Some(found), Some(known)) => {
                format!("{} We know {known}, so {found}.", phrases.sentence(opening))
            }
            (Some(found), None) => format!("{} So {found}.", phrases.sentence(opening)),
            (None, known) => {
                format!("But {opening}. That cannot be if {}.", known.unwrap_or_default())
            }
        }
    }

    /// "432 has two right and 706 one".
    fn counts(&self, clues: &[usize]) -> String {
        let count = |(place, &clue): (usize, &usize)| {
            let (name, right) =
                (self.phrases.guess(clue), number(self.rules.guess(clue).right().unwrap_or(0)));
            if place == 0 { format!("{name} has {right} right") } else { format!("{name} {right}") }
        };
        list(&clues.iter().enumerate().map(count).collect::<Vec<_>>(), "and")
    }

    pub(super) fn add_counts(
        &self,
        clues: Cited,
        limit: Option<usize>,
        Parts { notes, known, found }: Parts,
    ) -> String {
        let phrases = self.phrases;
        let (_, shared, right) = self.rules.pooled(clues, &notes).unwrap_or_default();
        let counts = clues.iter().next().map(|_| self.counts(&clues.iter().collect::<Vec<_>>()));
        let premises: Vec<_> = known.into_iter().chain(counts).collect();
        let sharing = shared
            .only()
            .map_or(String::new(), |it| format!(", even if they share {}", phrases.symbol(it)));
        let taken = right + notes.homeless().len() + notes.wheels - notes.open_wheels().count();
        let takes = match limit {
            Some(clue) => {
                let (count, fate) = (
                    right + notes.known.present.len(),
                    if found.is_some() { "all that" } else { "more than" },
                );
                format!(
                    "makes {} different {}s{sharing}, {fate} clue {} allows",
                    number(count),
                    phrases.noun(),
                    clue + 1
                )
            }
            None if found.is_some() => format!("fills the code{sharing}"),
            None => format!("would take {}{sharing}", counted(taken, "wheel")),
        };
        match found {
            Some(found) => {
                let opening: Vec<_> = premises.into_iter().map(|it| phrases.sentence(it)).collect();
                format!("{} That {takes}, so {found}.", opening.join(" "))
            }
            None => format!("But {}. That {takes}.", premises.join(", and ")),
        }
    }

    pub(super) fn count_places(
        &self,
        clues: Cited,
        Parts { notes, known, found }: Parts,
    ) -> String {
        let needed: usize = clues.iter().map(|clue| self.rules.guess(clue).bulls).sum();
        let names =
            list(&clues.iter().map(|clue| self.phrases.guess(clue)).collect::<Vec<_>>(), "and");
        let known = known.map_or(String::new(), |known| format!(", and {known}"));
        let opening = format!("{names} have {} in place between them{known}", number(needed));
        let most: Vec<_> =
            notes.wheels().map(|wheel| self.rules.served(clues, wheel, &notes).0).collect();
        let share = |wheel: usize| format!("{} from the {}", number(most[wheel]), ORDINALS[wheel]);
        let shares: Vec<_> = notes.wheels().filter(|&wheel| most[wheel] > 0).map(share).collect();
        let wheels = match &shares[..] {
            [] => "No wheel can give any".to_owned(),
            _ if most.iter().all(|&count| count == 1) => "Each wheel can give only one".to_owned(),
            _ => format!("They get at most {} wheel", list(&shares, "and")),
        };
        match found {
            Some(found) => format!("{} {wheels}, so {found}.", self.phrases.sentence(opening)),
            None => format!("But {opening}. {wheels}."),
        }
    }
}
