//! Settling a question: each wrong answer is supposed, and followed until it breaks a rule.

use std::rc::Rc;

use super::planner::Planner;
use super::trail::{Derivation, Reason, Trail, polished};
use super::{Case, Deduction, Question, Rule, Split};
use crate::lock::model::fact::Facts;

/// How many questions are tried within a case.
const NESTED_QUESTIONS: usize = 8;

/// Whether each case is made as short as it can be. That is slow, so questions are chosen without.
#[derive(Clone, Copy)]
pub(super) enum Polish {
    No,
    Yes,
}

impl Planner<'_> {
    /// Refutes every answer but the true one. `None` if that fails, or would tell nothing new.
    pub fn settle(
        &self,
        trail: &mut Trail,
        question: Question,
        nesting: usize,
        polish: Polish,
    ) -> Option<Split> {
        let answers = question.answers(&self.rules, &trail.notes);
        let mut possible = answers.iter().filter(|answer| !self.truth.denies(answer));
        let (Some(&right), None) = (possible.next(), possible.next()) else { return None };
        if trail.notes.known.includes(&right) {
            return None;
        }
        self.split(trail, question, right, nesting, polish)
    }

    /// Refutes each answer other than `found`.
    fn split(
        &self,
        trail: &mut Trail,
        question: Question,
        found: Facts,
        nesting: usize,
        polish: Polish,
    ) -> Option<Split> {
        let answers = question.answers(&self.rules, &trail.notes);
        let (mut cases, mut needs) = (Vec::new(), Facts::none());
        for &supposed in answers.iter().filter(|&&answer| answer != found) {
            let mut refute = |banned: &[Rule]| self.refute(trail, supposed, nesting, banned);
            let refutation = match polish {
                Polish::No => refute(&[])?,
                Polish::Yes => polished(refute)?.0,
            };
            needs |= refutation.needs;
            cases.push(Case { supposed, deductions: refutation.deductions });
        }
        let given = trail.fewest_facts(|notes| question.answers(&self.rules, notes) == answers);
        Some(Split { question, given, cases, found, needs: needs | given })
    }

    /// The way from `supposed` to a clash, if there is one. The trail is left as it was.
    fn refute(
        &self,
        trail: &mut Trail,
        supposed: Facts,
        nesting: usize,
        banned: &[Rule],
    ) -> Option<Derivation> {
        let (start, known) = (trail.len(), trail.notes.known);
        trail.push(Reason::Given, supposed);
        let clash = match trail.follow(&self.rules, banned, |_| false) {
            Some(broken) => {
                let given = trail.fewest_facts(|notes| self.rules.apply(broken, notes).is_err());
                Some(Deduction::Inference(self.rules.inference(broken, given, Facts::none())))
            }
            None if nesting > 0 => self.refute_every_answer(trail, nesting - 1),
            None => None,
        };
        let refutation = clash.map(|clash| {
            let mut case = trail.cut_back_case(&self.rules, start, clash.needs());
            case.deductions.push(clash);
            // What was supposed is not needed from outside the case.
            Derivation { needs: case.needs & known, ..case }
        });
        trail.back_to(start);
        refutation
    }

    /// Ends a case with a question to which every answer breaks a rule.
    fn refute_every_answer(&self, trail: &mut Trail, nesting: usize) -> Option<Deduction> {
        let questions = Question::all(&self.rules, &trail.notes).into_iter().take(NESTED_QUESTIONS);
        let split = |question| self.split(trail, question, Facts::none(), nesting, Polish::No);
        let cheapest = questions.filter_map(split).min_by_key(Split::cost)?;
        Some(Deduction::Split(Rc::new(cheapest)))
    }
}
