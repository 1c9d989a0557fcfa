//! A whole step in words: a direct reason, a supposition with its cases, or a check of every code.

use super::phrases::Phrases;
use crate::english::{counted, grouped, list};
use crate::lock::deduce::{Basis, Deduction, End, Inference, Proof, Reason, Split};
use crate::lock::fact::Facts;
use crate::lock::{Code, Fact};

impl Phrases<'_> {
    pub fn argument(&self, step: &Deduction) -> String {
        let Deduction { clues, given, found, .. } = *step;
        match &step.reason {
            Reason::Direct(rule) => {
                self.reason(&Inference { rule: rule.clone(), clues, given, found })
            }
            Reason::Supposing(opposite, proof) => {
                let supposition = self.supposition(opposite);
                let verdict = match &proof.end {
                    End::Clash(_) => " So",
                    End::Cases(_, cases) if cases.len() == 2 => "\nNeither works, so",
                    End::Cases(..) => "\nNone of these works, so",
                };
                let proof = self.proof(proof, 0);
                format!("Suppose {supposition}. {proof}{verdict} {}.", self.facts(&found))
            }
            Reason::Checked { count, codes } => self.checked(step, *count, codes),
        }
    }

    /// A fact that is only being tried.
    fn supposition(&self, facts: &Facts) -> String {
        let alphabet = self.lock().alphabet().all();
        match facts.list()[..] {
            [Fact::NotAt(wheel, symbol)] => {
                format!("{} is not {}", self.wheel(wheel), self.symbol(symbol))
            }
            [Fact::NotAt(wheel, _), ..] => {
                let among = alphabet - facts.not_at[wheel];
                format!("{} is {}", self.wheel(wheel), self.symbols(among, "or"))
            }
            _ => self.facts(facts),
        }
    }

    fn proof(&self, proof: &Proof, nesting: usize) -> String {
        let mut sentences: Vec<_> = proof.chain.iter().map(|link| self.reason(link)).collect();
        sentences.push(match &proof.end {
            End::Clash(clash) => self.reason(clash),
            End::Cases(split, proofs) => {
                let indent = "  ".repeat(nesting);
                let cases = split.cases.iter().zip(proofs).map(|(&case, proof)| {
                    let (case, proof) = (self.facts(&case.into()), self.proof(proof, nesting + 1));
                    format!("\n{indent}• Say {case}. {proof}")
                });
                self.sentence(self.split(split)) + &cases.collect::<String>()
            }
        });
        sentences.join(" ")
    }

    /// Why the cases are the only ones.
    fn split(&self, split: &Split) -> String {
        let symbol_of = |&case: &Fact| {
            let (Fact::At(_, s) | Fact::NotAt(_, s) | Fact::Present(s) | Fact::Absent(s)) = case;
            self.symbol(s).to_string()
        };
        let choices = list(&split.cases.iter().map(symbol_of).collect::<Vec<_>>(), "or");
        let known = self.and_also(&split.given);
        match split.basis {
            Basis::Wheel(wheel) => format!("{} can only be {choices}", self.wheel(wheel)),
            Basis::InOrOut(symbol) => {
                format!("either {} is in the code or it is out", self.symbol(symbol))
            }
            Basis::Symbol(symbol) => {
                let wheel_of = |case: &Fact| match *case {
                    Fact::At(wheel, _) => Some(wheel),
                    _ => None,
                };
                let wheels: Vec<_> = split.cases.iter().filter_map(wheel_of).collect();
                format!(
                    "{} is in the code and can only be {}",
                    self.symbol(symbol),
                    self.places(&wheels, "or")
                )
            }
            Basis::Right(clue) => {
                format!("{}{known}, so {choices} must be in the code", self.has_right(clue, ""))
            }
            Basis::InPlace(clue) => {
                format!("{}{known}, so {choices} must be in its place", self.has_in_place(clue, ""))
            }
        }
    }

    fn checked(&self, step: &Deduction, count: u64, codes: &[Code]) -> String {
        let clues: Vec<_> = step.clues.list().into_iter().map(|clue| self.clue(clue)).collect();
        let tests = list(&[vec!["what we know so far".to_owned()], clues].concat(), "and");
        let left = if count == codes.len() as u64 {
            let spelled: Vec<_> = codes.iter().map(|code| self.lock().spell(code)).collect();
            format!("only {}: {}", counted(codes.len(), "code"), list(&spelled, "and"))
        } else {
            format!("{} codes", grouped(count))
        };
        let each = if count == 1 { "So" } else { "In each of them," };
        format!(
            "Trying every code against {tests} leaves {left}. {each} {}.",
            self.facts(&step.found)
        )
    }
}
