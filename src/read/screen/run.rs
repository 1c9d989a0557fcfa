//! Reading one daemon place by place, so that a code which is broken up or covered is not skipped.

use super::ink::Mark;
use super::matrix::Matrix;
use super::naming::{Name, blobs_at};
use super::projection::{Point, distance};
use super::sheet::Sheet;
use super::words::{WORD_LIKE, Word};
use crate::breach::model::limits::MAX_DAEMON_LENGTH;

/// A share of a plain code's contrast, below which a place is empty.
const FAINTEST: f32 = 0.42;

/// What is at a place for a code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// The picture ends before it.
    CutOff,
    Nothing,
    /// Something that is no code, and may cover one.
    Hidden,
    Likely,
    Sure,
}

#[derive(Clone, Copy)]
pub struct Place {
    pub evidence: Evidence,
    /// The likeliest, whatever the evidence.
    pub name: Name,
    pub centre: Point,
}

/// Knows how this picture's daemons are written.
pub struct Reader<'a> {
    pub sheet: &'a Sheet<'a>,
    pub matrix: &'a Matrix,
    pub words: &'a [Word],
    /// From one code to the next.
    pub step: f32,
    pub height: f32,
    /// The levels behind a clear code, and of its brightest stroke.
    pub ground: f32,
    pub ink: f32,
}

impl Reader<'_> {
    /// The places on both sides of `start`, with up to one at each end that is no code.
    pub fn run(&self, start: Point) -> Vec<Place> {
        let mut places = self.walk(start, -self.step);
        places.reverse();
        places.pop();
        places.append(&mut self.walk(start, self.step));
        places
    }

    fn walk(&self, mut centre: Point, step: f32) -> Vec<Place> {
        // `codes` counts the places up to the last one that is taken for a code.
        let (mut places, mut codes) = (Vec::new(), 1);
        while places.len() < codes + 2 && places.len() <= MAX_DAEMON_LENGTH {
            let place = self.at(centre);
            let is_next = places.len() <= codes
                || places[codes..].iter().all(|it: &Place| it.evidence == Evidence::Hidden);
            places.push(place);
            if place.evidence == Evidence::Sure || place.evidence == Evidence::Likely && is_next {
                codes = places.len();
            }
            centre = [place.centre[0] + step, place.centre[1]];
        }
        places.truncate(codes + 1);
        places
    }

    pub fn at(&self, centre: Point) -> Place {
        let word = self.words.iter().find(|word| distance(word.centre(), centre) < 8.0);
        let centre = word.map_or(centre, Word::centre);
        let (evidence, name) = match word {
            Some(word) if word.name.is_sure() => (Evidence::Sure, word.name),
            _ => self.weigh(centre, word.is_some()),
        };
        Place { evidence, name, centre }
    }

    fn weigh(&self, centre: Point, is_word: bool) -> (Evidence, Name) {
        let Self { sheet, matrix: Matrix { namer, .. }, height, ground, ink, .. } = *self;
        let room = Mark::around(centre, 1.2 * height, height);
        let whole = namer.search(&sheet.plane, centre, height);
        // Ink must span some width, or the upright border of the list would pass for a code.
        let has_ink = |shows: &dyn Fn(Point) -> bool| {
            let is_ink =
                |&pixel: &Point| sheet.plane.sample(pixel) > ground + FAINTEST * (ink - ground);
            let inked = room.pixels().filter(is_ink).filter(|&pixel| shows(pixel));
            let columns =
                inked.fold(0_u64, |columns, [x, _]| columns | 1 << ((x - room.left) as u32 % 64));
            columns.count_ones() as f32 > 0.3 * height
        };
        if !sheet.shows(centre) {
            return (Evidence::CutOff, whole);
        } else if !is_word && !has_ink(&|_| true) {
            return (Evidence::Nothing, whole);
        } else if is_word || whole.is_clear() {
            return (Evidence::Likely, whole);
        }
        let name =
            namer.uncover(sheet, centre, height).map_or(whole, |partly| partly.or_better(whole));
        let blobs = blobs_at(sheet, centre, height);
        let evidence = match blobs.share_of(room) {
            hidden if hidden < 0.6 && !has_ink(&|pixel| !blobs.hides(pixel)) => Evidence::Nothing,
            hidden if hidden < 0.75 && name.likeness >= WORD_LIKE => Evidence::Likely,
            _ => Evidence::Hidden,
        };
        (evidence, name)
    }

    /// Whether the line through `centre` has the bright ground of a daemon that is installed.
    pub fn is_on_band(&self, [x, y]: Point) -> bool {
        let under = Mark::around([x, y + self.height], self.step, 2.0);
        let (darkest, _) = self.sheet.plane.range(under);
        darkest > self.ground + 0.25 * (self.ink - self.ground)
    }
}
