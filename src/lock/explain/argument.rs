//! A whole step in words: a direct reason, a supposition with its cases, or a check of every code.

use super::phrases::Phrases;
use crate::lock::deduce::{Basis, Deduction, End, Inference, Proof, Reason, Split, Supposition};
use crate::lock::model::fact::Facts;
use crate::lock::model::symbol::Symbols;
use crate::lock::{Code, Fact};
use crate::words::english::{counted, grouped, list};

impl Phrases<'_> {
    pub fn argument(&self, step: &Deduction) -> String {
        let Deduction { clues, given, found, .. } = *step;
        match &step.reason {
            Reason::Direct(rule) => {
                self.reason(&Inference { rule: rule.clone(), clues, given, found })
            }
            Reason::Supposing(supposition, proof) => {
                let (supposed, shown) = self.supposition(*supposition, &found);
                let verdict = match &proof.end {
                    End::Clash(_) if is_long(proof) => "\nSo",
                    End::Clash(_) => " So",
                    End::Cases(_, cases) if cases.len() == 2 => "\nNeither works, so",
                    End::Cases(..) => "\nNone of these works, so",
                };
                let gap = if is_long(proof) { '\n' } else { ' ' };
                format!("Suppose {supposed}.{gap}{}{verdict} {shown}.", self.proof(proof, 0))
            }
            Reason::Checked { count, codes } => self.checked(step, *count, codes),
        }
    }

    /// What is supposed, and what its failure shows.
    fn supposition(&self, supposition: Supposition, found: &Facts) -> (String, String) {
        let is = |wheel, verb, symbols| {
            format!("{} {verb} {}", self.wheel(wheel), self.symbols(symbols, "or"))
        };
        match supposition {
            Supposition::That(Fact::NotAt(wheel, symbol)) => {
                (is(wheel, "is not", Symbols::of(symbol)), self.facts(found))
            }
            Supposition::That(fact) => (self.facts(&fact.into()), self.facts(found)),
            Supposition::OneOfStruck(wheel) => {
                (is(wheel, "is", found.not_at[wheel]), is(wheel, "is not", found.not_at[wheel]))
            }
            Supposition::NoneOf(wheel, symbols) => {
                (is(wheel, "is not", symbols), is(wheel, "must be", symbols))
            }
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
        sentences.join(if nesting == 0 && is_long(proof) { "\n" } else { " " })
    }

    /// Why the cases are the only ones.
    fn split(&self, split: &Split) -> String {
        let symbol_of = |case: &Fact| self.symbol(case.symbol()).to_string();
        let choices = list(&split.cases.iter().map(symbol_of).collect::<Vec<_>>(), "or");
        let since = |clue: String, must: &str| match split.given.is_empty() {
            true => format!("{clue}, so {choices} must {must}"),
            false => {
                format!("{clue}. Since {}, either {choices} must {must}", self.facts(&split.given))
            }
        };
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
            Basis::Right(clue) => since(self.has_right(clue, ""), "be in the code"),
            Basis::InPlace(clue) => since(self.has_in_place(clue, ""), "be in its place"),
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

/// Whether it is easier to follow with a line for each inference.
fn is_long(proof: &Proof) -> bool {
    proof.chain.len() > 1
}
