//! A lock's code and its reasons, for whoever posted the riddle.

use super::LockEntry;
use super::canvas::{Canvas, GAP};
use super::font::{BODY, Font, SMALL};
use crate::common::language::Language;
use crate::common::message::Message;
use crate::lock::wording::sentence;
use crate::lock::{Puzzle, Step};

const HEADING: Font = Font::bold(26);
/// From the edge to the words of a step, and from there to those of a case within it.
const INDENT: usize = 24;

/// The same as a text and as a picture.
pub struct Answer {
    pub text: String,
    /// As SVG.
    pub picture: String,
}

impl Answer {
    /// `None` unless exactly one code fits. A lock that is too large to explain gets no reasons.
    pub fn to(puzzle: &Puzzle, language: Language) -> Option<Self> {
        let entry = LockEntry::new(puzzle.clone(), None).ok()?;
        let heading =
            language.say(&message!("answer-code", code = puzzle.lock().spell(&entry.answer?)));
        let steps = puzzle.explain().unwrap_or_default();

        // The steps cite clues by their numbers, which the riddle may not have had.
        let clues = (1..).zip(puzzle.clues()).map(|(number, clue)| {
            message!("answer-clue", number = number, clue = sentence(puzzle.lock(), clue))
        });
        let paragraphs = [heading.clone(), language.say(&Message::lines(clues))];
        let reasons = steps.iter().map(|step| language.step(step));
        let text = paragraphs.into_iter().chain(reasons).collect::<Vec<_>>().join("\n\n");

        let picture = Canvas::picture(|canvas| {
            canvas.paragraph(0, canvas.width, HEADING, &heading);
            canvas.y += GAP;
            (0..puzzle.clues().len()).for_each(|clue| entry.draw_clue(canvas, clue, language));
            canvas.rule(canvas.y, "#ccc");
            (1..).zip(&steps).for_each(|(number, step)| draw_step(canvas, number, step, language));
            canvas.y += GAP;
            canvas.line(0, Font::faint(SMALL.size), &language.say(&message!("answer-credit")));
        });
        Some(Self { text, picture })
    }
}

fn draw_step(canvas: &mut Canvas, number: usize, step: &Step, language: Language) {
    canvas.y += GAP;
    canvas.text(0, canvas.y + BODY.leading() / 2, Font::faint(BODY.size), &number.to_string());
    for line in step.lines() {
        canvas.paragraph(
            INDENT * (1 + line.depth()),
            canvas.width,
            BODY,
            &language.say(&line.message()),
        );
    }
}
