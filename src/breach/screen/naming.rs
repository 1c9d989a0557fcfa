//! Telling which code a look is: by our drawings, and by the picture's own other cells.

use super::ink::Mark;
use super::look::Look;
use super::plane::Plane;
use super::projection::Point;
use crate::breach::Code;
use crate::breach::model::code::USUAL;

const CODES: usize = USUAL.len();
/// A code this like its model is plainly that code, unless another is nearly as like.
const PLAIN: f32 = 0.86;
const SAFE_LEAD: f32 = 0.06;
const CLEAR: f32 = 0.84;
/// A cell this like a drawing may stand as a model for the rest.
const EXEMPLARY: f32 = 0.75;

#[derive(Clone, Copy)]
pub struct Name {
    pub code: Code,
    pub likeness: f32,
    /// How much less like the next best code it is.
    lead: f32,
}

impl Name {
    pub fn is_sure(self) -> bool {
        self.likeness >= PLAIN && self.lead >= SAFE_LEAD
    }

    /// Plainly a code, though perhaps too blurred to say which.
    pub fn is_clear(self) -> bool {
        self.likeness >= CLEAR
    }

    pub fn or_better(self, other: Self) -> Self {
        if other.likeness > self.likeness { other } else { self }
    }

    fn best_of(likenesses: [f32; CODES]) -> Self {
        let mut name = Self { code: USUAL[0], likeness: 0.0, lead: 0.0 };
        for (code, likeness) in USUAL.into_iter().zip(likenesses) {
            if likeness > name.likeness {
                name = Self { code, likeness, lead: likeness - name.likeness };
            } else {
                name.lead = name.lead.min(name.likeness - likeness);
            }
        }
        name
    }
}

pub struct Namer<'a> {
    drawings: &'a [(usize, Look)],
    /// The mean of the cells that are each code, where there are any.
    models: Vec<Option<Look>>,
}

impl<'a> Namer<'a> {
    pub fn learn(drawings: &'a [(usize, Look)], cells: &[Look]) -> Self {
        let unschooled = Self { drawings, models: Vec::new() };
        let mut models = Vec::new();
        for code in USUAL {
            let is_example = |cell: &&Look| {
                let name = unschooled.name(cell);
                name.code == code && name.likeness >= EXEMPLARY
            };
            models.push(Look::mean(cells.iter().filter(is_example)));
        }
        Self { drawings, models }
    }

    pub fn name(&self, look: &Look) -> Name {
        let mut likenesses = [0.0_f32; CODES];
        for (code, drawing) in self.drawings {
            likenesses[*code] = likenesses[*code].max(look.likeness(drawing));
        }
        for (likeness, model) in likenesses.iter_mut().zip(&self.models) {
            if let Some(model) = model {
                *likeness = (*likeness + look.likeness(model)) / 2.0;
            }
        }
        Name::best_of(likenesses)
    }

    /// Tries the boxes that a code might fill, for where a pointer or glare has run into it.
    pub fn search(&self, plane: &Plane, [x, y]: Point, height: f32) -> Name {
        let name = |n: u8| {
            let (shift, width) = (2.0 * f32::from(n % 3) - 2.0, 1.0 + 0.2 * f32::from(n / 3));
            self.name(&Look::of(plane, Mark::around([x + shift, y], width * height, height)))
        };
        (1..15).map(name).fold(name(0), Name::or_better)
    }

    /// Whether `look` is much less like its code's model than like another cell. Then two different
    /// things have been given one name.
    pub fn is_misfiled(&self, look: &Look, code: Code, cells: &[Look]) -> bool {
        let model = USUAL.iter().zip(&self.models).find(|(usual, _)| **usual == code);
        let Some((_, Some(model))) = model else { return false };
        let unlikeness = 1.0 - look.likeness(model);
        let is_twin = |cell: &&Look| 3.0 * (1.0 - look.likeness(cell)) + 0.025 < unlikeness;
        // It is its own twin.
        cells.iter().filter(is_twin).count() > 1
    }
}
