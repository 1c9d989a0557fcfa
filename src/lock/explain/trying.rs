//! The words for the rules that try out the few ways left.

use super::phrases::Phrases;
use crate::lock::Code;
use crate::lock::deduce::Inference;
use crate::lock::model::fact::Facts;
use crate::lock::model::symbol::Symbols;
use crate::words::english::list;
use crate::words::observed;

impl Phrases<'_> {
    pub fn trial(
        &self,
        inference: &Inference,
        clue: usize,
        open: &[usize],
        fits: &[Code],
    ) -> String {
        let lock = self.lock();
        let placed = Facts { at: inference.given.at, ..Facts::none() };
        let shown =
            |wheel: usize| placed.at[wheel].only().map_or('?', |symbol| self.symbol(symbol));
        let pattern: String = (0..lock.wheels()).map(shown).collect();
        let quote = self.quote(clue);
        let placed_count = placed.list().len();
        if let ([], Ok(code)) = (open, lock.code(&pattern))
            && placed_count == lock.wheels()
        {
            return format!("But {quote}, and {}.", observed(lock, &self.0.clues()[clue], &code));
        }
        let setting = match placed_count {
            0 => "so".to_owned(),
            2.. if placed_count + open.len() == lock.wheels() => {
                format!("with the code at {pattern},")
            }
            _ => format!("since {},", self.facts(&placed)),
        };
        let needs = match *open {
            [] => return format!("But {quote}, and {}.", self.facts(&placed)),
            [wheel] if fits.is_empty() => {
                return format!(
                    "But {quote}, and {setting} no choice of {} does that.",
                    self.wheel(wheel)
                );
            }
            _ if fits.is_empty() => {
                return format!("But {quote}, and {setting} nothing does that.");
            }
            [wheel] => {
                format!("that works only if {} is {}", self.wheel(wheel), self.fitting(wheel, fits))
            }
            [left, right, ..] => {
                let pair = |code: &Code| {
                    format!("{}-{}", self.symbol(code[left]), self.symbol(code[right]))
                };
                let pairs = list(&fits.iter().map(pair).collect::<Vec<_>>(), "or");
                format!("the {} {}s must be {pairs}", self.places(open, "and"), self.noun())
            }
        };
        let objections = self.facts(&(inference.given - placed));
        let rest = match (objections.is_empty(), inference.is_clash()) {
            (true, _) if fits.len() == 1 => String::new(),
            (true, _) => format!(" So {}.", self.facts(&inference.found)),
            (false, true) => format!(" But {objections}."),
            (false, false) => format!(" {}", self.conclude(&objections, inference)),
        };
        format!("{} {}{rest}", self.sentence(quote), self.sentence(format!("{setting} {needs}")))
    }

    /// "2, 4 or 8", or "not 3" where that is shorter.
    fn fitting(&self, wheel: usize, fits: &[Code]) -> String {
        let fitting: Symbols = fits.iter().map(|code| code[wheel]).collect();
        let misfits = self.lock().alphabet().all() - fitting;
        if fitting.len() > 5 && misfits.len() < fitting.len() {
            format!("not {}", self.symbols(misfits, "or"))
        } else {
            self.symbols(fitting, "or")
        }
    }

    pub fn shortlist(&self, inference: &Inference, verdicts: &[(Code, Option<usize>)]) -> String {
        let lock = self.lock();
        let known = self.sentence(format!("we know that {}", self.facts(&inference.given)));
        if verdicts.is_empty() {
            return format!("{known} No code can do all that.");
        }
        let codes: Vec<_> = verdicts.iter().map(|(code, _)| lock.spell(code)).collect();
        let mut text = format!("{known} That leaves only {}.", list(&codes, "and"));
        for clue in inference.clues.list() {
            let failing = verdicts.iter().filter(|(_, broken)| *broken == Some(clue));
            let observe = |(code, _): &(Code, _)| observed(lock, &self.0.clues()[clue], code);
            let observed = failing.map(observe).collect::<Vec<_>>().join("; ");
            text += &format!(" {} But {observed}.", self.sentence(self.quote(clue)));
        }
        if !inference.is_clash() {
            text += &format!(" So {}.", self.facts(&inference.found));
        }
        text
    }
}
