//! Telling which code a look is: by our drawings, and by the picture's own other cells.

use super::cover::Cover;
use super::ink::Mark;
use super::lettering::{DRAWINGS, HANDS};
use super::look::{Look, Patch};
use super::plane::Plane;
use super::projection::{Point, nearby};
use super::sheet::Sheet;
use crate::breach::Code;
use crate::breach::model::code::USUAL;

const CODES: usize = USUAL.len();
/// From this likeness a code is sure, if it leads the next best by `SAFE_LEAD`.
const SURE: f32 = 0.86;
const SAFE_LEAD: f32 = 0.06;
/// From this likeness a word is certainly some code.
const CLEAR: f32 = 0.84;
/// From this likeness to a drawing, a cell serves as an example of its code.
const EXEMPLARY: f32 = 0.75;
/// With more of a code hidden than this, what shows is never enough to be sure.
const MOST_HIDDEN: f32 = 0.45;

#[derive(Clone, Copy)]
pub struct Name {
    pub code: Code,
    pub likeness: f32,
    /// By how much its likeness beats that of the next best code.
    lead: f32,
}

impl Name {
    pub const NONE: Self = Self { code: USUAL[0], likeness: 0.0, lead: 0.0 };

    pub fn is_sure(self) -> bool {
        self.likeness >= SURE && self.lead >= SAFE_LEAD
    }

    /// Plainly a code, though perhaps too blurred to say which.
    pub fn is_clear(self) -> bool {
        self.likeness >= CLEAR
    }

    pub fn or_better(self, other: Self) -> Self {
        if other.likeness > self.likeness { other } else { self }
    }

    fn best_of(likenesses: [f32; CODES]) -> Self {
        let mut name = Self::NONE;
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

/// The default knows only our drawings.
#[derive(Default)]
pub struct Namer {
    /// For each code, the mean look of its cells, if it has several.
    models: Vec<Option<Look>>,
    /// For each code, the mean picture of its cells, if it has any.
    examples: Vec<Option<Patch>>,
    cells: Vec<Look>,
}

impl Namer {
    pub fn learn(cells: &[Patch]) -> Self {
        let mut namer = Self::default();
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
        for drawing in DRAWINGS.iter() {
            likenesses[drawing.code] = likenesses[drawing.code].max(look.likeness(&drawing.look));
        }
        for (likeness, model) in likenesses.iter_mut().zip(&self.models) {
            if let Some(model) = model {
                *likeness = (*likeness + look.likeness(model)) / 2.0;
            }
        }
        Name::best_of(likenesses)
    }

    pub fn name_at(&self, plane: &Plane, mark: Mark) -> Name {
        self.name(&Patch::of(plane, mark).look())
    }

    /// Tries the boxes that a code might fill, for where it is broken up or touches a frame.
    pub fn search(&self, plane: &Plane, [x, y]: Point, height: f32) -> Name {
        let boxes = [1.0, 1.2, 1.4, 1.6, 1.8].into_iter().flat_map(|aspect| {
            [-2.0, 0.0, 2.0].map(|shift| Mark::around([x + shift, y], aspect * height, height))
        });
        boxes.map(|mark| self.name_at(plane, mark)).fold(Name::NONE, Name::or_better)
    }

    /// Compares only what shows of a code that a line or the pointer lies over.
    /// `None` if nothing does.
    pub fn uncover(&self, sheet: &Sheet, [x, y]: Point, height: f32) -> Option<Name> {
        let blobs = blobs_at(sheet, [x, y], height);
        let room = Mark::around([x, y], 1.3 * height, height);
        let hidden = blobs.share_of(room) + sheet.lines.share_of(room);
        if hidden == 0.0 {
            return None;
        }
        let hides = |point| blobs.hides(point) || sheet.lines.hides(point);
        let mut likenesses = [0.0_f32; CODES];
        for (code, example) in self.examples.iter().enumerate() {
            // One hand of each spelling will do, since the pen's weight matters little here.
            let drawn = DRAWINGS.iter().step_by(HANDS.len()).filter(|it| it.code == code);
            let stand_ins = drawn.filter(|_| example.is_none()).map(|it| &it.patch);
            for model in example.iter().chain(stand_ins) {
                for centre in nearby([x, y], [2, 1]) {
                    let mark = Mark::around(centre, model.aspect * height, height);
                    let likeness =
                        Patch::of(&sheet.plane, mark).likeness_beside(model, mark, &hides);
                    likenesses[code] = likenesses[code].max(likeness);
                }
            }
        }
        // A sliver matches any code well, so its likeness counts for less.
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
        // The cell itself is one of them.
        self.cells.iter().filter(is_twin).count() > 1
    }
}

/// The pixels that are too thick for writing, as the pointer is, around a code of this height.
pub fn blobs_at(sheet: &Sheet, centre: Point, height: f32) -> Cover {
    let area = Mark::around(centre, 3.0 * height, 2.4 * height);
    let (dark, bright) = sheet.plane.range(area);
    let blobs = Cover::blobs(&sheet.plane, area, dark + 0.6 * (bright - dark));
    // A blurred code is thick too, so a blob counts only if it sticks out of the code's bounds.
    let bounds = Mark::around(centre, 1.6 * height + 8.0, 1.1 * height + 8.0);
    let sticks_out = |&[x, y]: &Point| {
        !bounds.holds(Mark::around([x, y], 0.0, 0.0)) && (x - centre[0]).abs() < 1.4 * height
    };
    let is_foreign = area.pixels().filter(sticks_out).any(|pixel| blobs.hides(pixel));
    if is_foreign { blobs } else { Cover::default() }
}
