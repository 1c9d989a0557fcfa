//! The words for putting two clues of arithmetic together.

use super::reasons::Parts;
use super::writer::Writer;
use crate::lock::deduce::Isolated;
use crate::words::english::ORDINALS;

impl Writer<'_> {
    pub(super) fn isolate(&self, first: usize, second: usize, parts: Parts) -> String {
        let (phrases, Parts { notes, known, found }) = (self.phrases, parts);
        let Some(Isolated { wheel, times, value }) = self.rules.isolated(first, second, &notes)
        else {
            return String::new();
        };
        let both = format!("{}, and {}", phrases.quote(first), phrases.quote(second));
        let premise = known.iter().fold(both, |both, known| format!("{both}, and {known}"));
        let multiple = match times {
            1 => format!("the {}", ORDINALS[wheel]),
            2 => format!("twice the {}", ORDINALS[wheel]),
            _ => format!("{times} times the {}", ORDINALS[wheel]),
        };
        let outcome = match found {
            None => return format!("But {premise}. Together they make {multiple} {value}."),
            Some(found) if times == 1 => found,
            Some(found) => format!("{multiple} is {value}. So {found}"),
        };
        format!("{} Put those together, and {outcome}.", phrases.sentence(premise))
    }

    pub(super) fn check(&self, listed: usize, against: usize, parts: Parts) -> String {
        let (phrases, Parts { notes, known, found }) = (self.phrases, parts);
        let (all, left) = match self.rules.sets_checked(listed, against, &notes) {
            Some(sets) => (self.rest(listed, &notes), self.sets(&sets.left, "×")),
            None => {
                let Some(ways) = self.rules.ways_checked(listed, against, &notes) else {
                    return String::new();
                };
                let all = self.ways_to_fill(listed, &ways.all, &notes);
                (Some(all), self.fillings(listed, &ways.left, &notes))
            }
        };
        let premise =
            known.iter().fold(phrases.quote(listed), |it, known| format!("{it}, and {known}"));
        let (list, test) =
            (format!("{premise}, so {}", all.unwrap_or_default()), phrases.quote(against));
        match found {
            None => format!(
                "But {list}. {}",
                phrases.sentence(format!("{test}, which rules out each of those"))
            ),
            Some(found) => {
                let sifted = phrases.sentence(format!("{test}, which leaves {left}"));
                format!("{} {sifted} So {found}.", phrases.sentence(list))
            }
        }
    }
}
