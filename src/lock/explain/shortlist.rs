//! The words for holding the last few codes against the clues.

use super::line::Sift;
use super::reasons::Parts;
use super::writer::{Said, Writer};
use crate::lock::model::fact::Facts;
use crate::lock::{Code, Fact};
use crate::words::english::list;

/// With more notes than this, reciting them is harder to follow than looking back at them.
const MAX_RECITED: usize = 6;

impl Writer<'_> {
    pub(super) fn shortlist(&self, given: &Facts, Parts { notes, known, found }: Parts) -> Said {
        let (phrases, clues) = (self.phrases, self.rules.puzzle.clues());
        let mut codes = self.rules.codes_left(&notes).unwrap_or_default();
        let spelled = |codes: &[Code], conjunction| {
            list(&codes.iter().map(|it| phrases.lock().spell(it)).collect::<Vec<_>>(), conjunction)
        };
        let is_all_noted = (*given & self.plan.crossings).is_empty();
        let mut text = match (known, notes.code()) {
            (known, _) if codes.is_empty() => {
                format!("But no code is left if {}.", known.unwrap_or_default())
            }
            (_, Some(_)) => format!("That makes {}.", spelled(&codes, "")),
            _ if is_all_noted && given.len() > MAX_RECITED => {
                format!("All this leaves only {}.", spelled(&codes, "or"))
            }
            (Some(known), None) => {
                phrases.sentence(format!("{known}, which leaves {}", spelled(&codes, "or")))
            }
            (None, None) => format!("The code is {}.", spelled(&codes, "or")),
        };
        let mut sifts = vec![Sift { start: 0, clue: None, left: codes.clone() }];
        let breaks = |clue: usize, code: &Code| !clues[clue].fits(phrases.lock(), code);
        let struck =
            |clue: &usize, codes: &[Code]| codes.iter().filter(|code| breaks(*clue, code)).count();
        while let Some(clue) = (0..clues.len())
            .rev()
            .max_by_key(|it| struck(it, &codes))
            .filter(|it| struck(it, &codes) > 0)
        {
            let out: Vec<_> = codes.extract_if(.., |code| breaks(clue, code)).collect();
            text.push(' ');
            sifts.push(Sift { start: text.len(), clue: Some(clue), left: codes.clone() });
            text += &phrases.sentence(match &out[..] {
                [code] => format!("{}, but {}", phrases.quote(clue), self.observed(clue, code)),
                _ => format!("{}, which rules out {}", phrases.quote(clue), spelled(&out, "and")),
            });
        }
        match (&codes[..], found) {
            ([code], _) if sifts.len() > 1 => {
                let code: Facts =
                    code.iter().enumerate().map(|(wheel, &it)| Fact::At(wheel, it)).collect();
                text += &format!(" So {}.", phrases.facts(&code));
            }
            ([_, _, ..], Some(found)) => text += &format!(" So {found}."),
            _ => {}
        }
        Said { clues: sifts.iter().filter_map(|sift| sift.clue).collect(), text, sifts }
    }
}
