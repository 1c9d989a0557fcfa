//! Telling which code a look is: by our drawings, and by the picture's own other cells.

use super::cover::Cover;
use super::ink::Mark;
use super::lettering::Drawing;
use super::look::{Look, Patch};
use super::plane::Plane;
use super::projection::Point;
use super::sheet::Sheet;
use crate::breach::Code;
use crate::breach::model::code::USUAL;

const CODES: usize = USUAL.len();
/// A code this like its model is plainly that code, unless another is nearly as like.
const PLAIN: f32 = 0.86;
const SAFE_LEAD: f32 = 0.06;
const CLEAR: f32 = 0.84;
/// A cell this like a drawing may stand as a model for the rest.
const EXEMPLARY: f32 = 0.75;
/// With more of a code hidden than this, what shows is never enough to be sure.
const MOST_HIDDEN: f32 = 0.45;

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
    drawings: &'a [Drawing],
    /// The mean of the cells that are each code, where there are several.
    models: Vec<Option<Look>>,
    /// The same where there is any, as a picture.
    examples: Vec<Option<Patch>>,
    cells: Vec<Look>,
}

impl<'a> Namer<'a> {
    pub fn learn(drawings: &'a [Drawing], cells: &[Patch]) -> Self {
        let mut namer =
            Self { drawings, models: Vec::new(), examples: Vec::new(), cells: Vec::new() };
        let looks: Vec<_> = cells.iter().map(Patch::look).collect();
        let names: Vec<_> = looks.iter().map(|look| namer.name(look)).collect();
        for code in USUAL {
            let is_example =
                |&at: &usize| names[at].code == code && names[at].likeness >= EXEMPLARY;
            let own = (0..cells.len()).filter(is_example);
            namer.models.push(Look::mean(own.clone().map(|at| &looks[at])));
            namer.examples.push(Patch::mean(own.map(|at| &cells[at])));
        }
        Self { cells: looks, ..namer }
    }

    pub fn name(&self, look: &Look) -> Name {
        let mut likenesses = [0.0_f32; CODES];
        for drawing in self.drawings {
            likenesses[drawing.code] = likenesses[drawing.code].max(look.likeness(&drawing.look));
        }
        for (likeness, model) in likenesses.iter_mut().zip(&self.models) {
            if let Some(model) = model {
                *likeness = (*likeness + look.likeness(model)) / 2.0;
            }
        }
        Name::best_of(likenesses)
    }

    /// Tries the boxes that a code might fill, for where it is broken up or touches a frame.
    pub fn search(&self, plane: &Plane, [x, y]: Point, height: f32) -> Name {
        let name = |n: u8| {
            let (shift, width) = (2.0 * f32::from(n % 3) - 2.0, 1.0 + 0.2 * f32::from(n / 3));
            self.name(
                &Patch::of(plane, Mark::around([x + shift, y], width * height, height)).look(),
            )
        };
        (1..15).map(name).fold(name(0), Name::or_better)
    }

    /// The same, for one that may be a little higher or lower.
    pub fn search_near(&self, plane: &Plane, [x, y]: Point, height: f32) -> Name {
        let name = |shift: f32| self.search(plane, [x, y + shift], height);
        [-3.0, -1.5, 1.5].into_iter().map(name).fold(name(0.0), Name::or_better)
    }

    /// Compares only what shows of a code that a line or the pointer lies over.
    /// `None` if nothing does.
    pub fn uncover(&self, sheet: &Sheet, [x, y]: Point, height: f32) -> Option<Name> {
        let (blobs, room) =
            (blobs_at(sheet, [x, y], height), Mark::around([x, y], 1.3 * height, height));
        let hidden =
            Some(blobs.share_of(room) + sheet.lines.share_of(room)).filter(|&it| it > 0.0)?;
        let hides = |point| blobs.hides(point) || sheet.lines.hides(point);
        let mut likenesses = [0.0_f32; CODES];
        for (code, example) in self.examples.iter().enumerate() {
            // A hand is bolder or lighter than another, which matters little here.
            let drawn =
                self.drawings.iter().filter(|it| it.code == code).step_by(3).map(|it| &it.patch);
            for model in example.iter().chain(drawn.filter(|_| example.is_none())) {
                for shift in 0..15_u8 {
                    let [across, down] = [shift % 5, shift / 5].map(f32::from);
                    let mark = Mark::around(
                        [x + across - 2.0, y + down - 1.0],
                        model.aspect * height,
                        height,
                    );
                    let likeness =
                        Patch::of(&sheet.plane, mark).likeness_beside(model, mark, &hides);
                    likenesses[code] = likenesses[code].max(likeness);
                }
            }
        }
        // Next to nothing is like anything.
        let name = Name::best_of(likenesses.map(|it| if hidden > 0.8 { it / 2.0 } else { it }));
        Some(Name { lead: if hidden <= MOST_HIDDEN { name.lead } else { 0.0 }, ..name })
    }

    /// Whether `look` is much less like its code's model than like another cell. Then two different
    /// things have been given one name.
    pub fn is_misfiled(&self, look: &Look, code: Code) -> bool {
        let model = USUAL.iter().zip(&self.models).find(|(usual, _)| **usual == code);
        let Some((_, Some(model))) = model else { return false };
        let unlikeness = 1.0 - look.likeness(model);
        let is_twin = |cell: &&Look| 3.0 * (1.0 - look.likeness(cell)) + 0.025 < unlikeness;
        // It is its own twin.
        self.cells.iter().filter(is_twin).count() > 1
    }
}

/// What is too thick for writing, around a code of this height.
pub fn blobs_at(sheet: &Sheet, centre: Point, height: f32) -> Cover {
    let area = Mark::around(centre, 3.0 * height, 2.4 * height);
    let (dark, bright) = sheet.plane.range(area.pixels());
    let blobs = Cover::blobs(&sheet.plane, area, dark + 0.6 * (bright - dark));
    // A blurred code runs together too, but keeps within its own bounds.
    let bounds = Mark::around(centre, 1.6 * height + 8.0, 1.1 * height + 8.0);
    let sticks_out = |&[x, y]: &Point| {
        !bounds.holds(Mark::around([x, y], 0.0, 0.0)) && (x - centre[0]).abs() < 1.4 * height
    };
    match area.pixels().filter(sticks_out).any(|pixel| blobs.hides(pixel)) {
        true => blobs,
        false => Cover::blobs(&sheet.plane, area, f32::MAX),
    }
}
