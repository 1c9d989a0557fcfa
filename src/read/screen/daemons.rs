//! Finding the daemons: short lines of codes, one under another, to the right of the matrix.
//!
//! The first plain line tells how all are written. The others must match it, which keeps out the
//! codes in another window. Rows that the list leaves open are then searched for faint daemons.

use super::matrix::Matrix;
use super::projection::Point;
use super::run::{Evidence, Place, Reader};
use super::sheet::{BUFFER_ROWS, PITCH, Sheet};
use super::words::{self, Word};
use super::{Gap, Seen};
use crate::breach::Code;
use crate::breach::model::limits::{MAX_DAEMON_LENGTH, MAX_DAEMONS};

/// In the game: from one code to the next, and from one daemon to the next.
const STEP: f32 = 0.66 * PITCH;
const SPACING: f32 = 1.1 * PITCH;
/// A likeness that blurred codes still have, and small print has not.
const FAINT: f32 = 0.7;

pub struct List {
    pub daemons: Vec<Vec<Seen>>,
    pub gaps: Vec<Gap>,
    /// Where the codes begin, across the sheet.
    pub margin: f32,
}

pub fn read(sheet: &Sheet, matrix: &Matrix) -> Option<List> {
    let lines = words::lines(sheet, matrix, BUFFER_ROWS.end..f32::MAX);
    let (first, step) = first_word(&lines)?;
    let (words, height) = (lines.concat(), first.mark.height());
    let (ground, ink) = sheet.plane.range(first.mark);
    let reader = Reader { sheet, matrix, words: &words, step, height, ground, ink };
    let (mut starts, has_others) = starts(&reader, &lines, first);
    let mut runs: Vec<_> = starts.iter().map(|&start| reader.run(start)).collect();
    let sure = runs.iter().flatten().filter(|place| place.evidence == Evidence::Sure);
    let margin = sure.map(|place| place.centre[0]).fold(first.centre()[0], f32::min);

    for start in open_rows(&starts).into_iter().filter_map(|y| faint_start(&reader, [margin, y])) {
        let at = starts.iter().take_while(|other| other[1] < start[1]).count();
        let doubted =
            |place: Place| Place { evidence: place.evidence.min(Evidence::Likely), ..place };
        starts.insert(at, start);
        runs.insert(at, reader.run(start).into_iter().map(doubted).collect());
    }
    let mut list = List { daemons: Vec::new(), gaps: Vec::new(), margin };
    runs.iter().for_each(|run| list.add(run, &reader, margin, matrix.framed_code()));
    list.gaps.extend(has_others.then_some(Gap::OtherCodes));
    list.daemons.truncate(MAX_DAEMONS);
    Some(list)
}

/// A word of the plain line that is nearest the top left, and the step from one code to the next.
fn first_word(lines: &[Vec<Word>]) -> Option<(Word, f32)> {
    let nearest = |best: (Word, f32), next: (Word, f32)| {
        let [near, far] = [next, best].map(|(word, _)| word.centre()[0] + 2.0 * word.centre()[1]);
        if near < far { next } else { best }
    };
    let pairs = lines.iter().flat_map(|line| line.windows(2)).filter_map(|pair| {
        let step = pair[1].centre()[0] - pair[0].centre()[0];
        let is_plain = pair.iter().all(|word| word.name.is_clear());
        (is_plain && step < 4.2 * pair[0].mark.height()).then_some((pair[0], step))
    });
    // The pointer may be on one of the only two codes.
    let alone = lines.iter().flatten().filter(|word| word.name.is_sure());
    pairs.reduce(nearest).or_else(|| alone.map(|&word| (word, STEP)).reduce(nearest))
}

/// From the top, the centre of one code in each line that has the size and spacing of the `first`.
/// Also whether any line of codes was left out for being unlike it.
fn starts(reader: &Reader, lines: &[Vec<Word>], first: Word) -> (Vec<Point>, bool) {
    let Reader { step, height, .. } = *reader;
    let steps_to = |word: &Word| (word.centre()[0] - first.centre()[0]) / step;
    let is_near = |line: &&Vec<Word>| (-4.5..4.5).contains(&steps_to(&line[0]));
    let lines: Vec<_> = lines.iter().filter(is_near).collect();
    // Lines in a window of text are closer together than daemons are.
    let is_crowded = |word: &Word| {
        let apart = |line: &&Vec<Word>| (line[0].centre()[1] - word.centre()[1]).abs();
        lines
            .iter()
            .any(|line| line.len() > 1 && (0.7 * height..0.56 * PITCH).contains(&apart(line)))
    };
    let is_alike = |line: &[Word]| {
        let is_in_step = |word: &Word| (steps_to(word) - steps_to(word).round()).abs() < 0.25;
        let gaps = line.windows(2).map(|pair| steps_to(&pair[1]) - steps_to(&pair[0]));
        let is_sized = |word: &Word| (0.8..1.25).contains(&(word.mark.height() / height));
        line.iter().any(|word| is_in_step(word) && is_sized(word) && word.name.is_clear())
            && gaps.take(1).all(|gap| (gap - gap.round()).abs() < 0.13)
            && is_crowded(&line[0]) == is_crowded(&first)
    };
    let (mut starts, mut has_others) = (Vec::<Point>::new(), false);
    for line in &lines {
        let start = line.iter().find(|word| word.name.is_clear()).unwrap_or(&line[0]).centre();
        if !is_alike(line) {
            has_others |= line.iter().filter(|word| word.name.is_sure()).count() > 1;
        } else if starts.iter().all(|other| (other[1] - start[1]).abs() > 1.5 * height) {
            starts.insert(starts.iter().take_while(|other| other[1] < start[1]).count(), start);
        }
    }
    (starts, has_others)
}

/// The heights at which a daemon could stand between, above or just below those that were found.
fn open_rows(starts: &[Point]) -> Vec<f32> {
    let heights = starts.iter().map(|start| start[1]);
    let gaps = starts.windows(2).map(|pair| pair[1][1] - pair[0][1]);
    let spacing = gaps.map(|gap| gap / (gap / SPACING).round().max(1.0)).reduce(f32::min);
    let spacing = spacing.unwrap_or(SPACING);
    let mut rows: Vec<f32> = Vec::new();
    for y in heights.clone().flat_map(|y| [-1.0, 1.0, -2.0].map(|rows| y + rows * spacing)) {
        let is_taken =
            heights.clone().chain(rows.iter().copied()).any(|it| (it - y).abs() < spacing / 2.0);
        rows.extend((!is_taken && y > Sheet::cell(0, 0)[1] - 0.7 * PITCH).then_some(y));
    }
    rows
}

/// The best code of a line that starts near here, if it has two places that are at all like codes.
fn faint_start(reader: &Reader, [x, y]: Point) -> Option<Point> {
    let line = |shift: f32| {
        let places = [0.0, 1.0, 2.0].map(|steps| reader.at([x + steps * reader.step, y + shift]));
        let marked = places.into_iter().filter(|place| place.evidence >= Evidence::Hidden);
        let faint = marked.clone().filter(|place| place.name.likeness > FAINT).count();
        let best = marked.clone().max_by(|a, b| a.name.likeness.total_cmp(&b.name.likeness))?;
        (faint > 1 || best.evidence >= Evidence::Likely && marked.count() > 1).then_some(best)
    };
    let best = [0.0, -5.0, 5.0].into_iter().filter_map(line);
    let best = best.max_by(|a, b| a.name.likeness.total_cmp(&b.name.likeness))?;
    (!reader.is_on_band(best.centre)).then_some(best.centre)
}

impl List {
    /// `pointed` is the code that the pointer is on, if the matrix tells.
    fn add(&mut self, run: &[Place], reader: &Reader, margin: f32, pointed: Option<Code>) {
        let is_code = |place: &Place| place.evidence >= Evidence::Likely;
        let (Some(mut from), Some(mut to)) =
            (run.iter().position(is_code), run.iter().rposition(is_code))
        else {
            return self.gaps.push(Gap::Daemon);
        };
        let evidence = |at: usize| run.get(at).map_or(Evidence::Nothing, |it| it.evidence);
        let is_hidden = |at| evidence(at) == Evidence::Hidden;
        let may_go_on = |at| matches!(evidence(at), Evidence::Hidden | Evidence::CutOff);
        let is_indented = |at: usize| run[at].centre[0] > margin + reader.step / 2.0;
        let doubtful = |from, to| (from..=to).filter(|&at| evidence(at) < Evidence::Sure).count();
        // The game has no daemon of one code, and frames no cells unless the pointer is on one.
        let lacks_one = |from, to| from == to || pointed.is_some() && doubtful(from, to) == 0;
        let starts_earlier = is_indented(from) || lacks_one(from, to) && !is_hidden(to + 1);
        if is_hidden(from.wrapping_sub(1)) && starts_earlier {
            from -= 1;
        }
        if is_hidden(to + 1) && lacks_one(from, to) {
            to += 1;
        }
        let is_stray = from == to && (is_indented(from) || doubtful(from, to) > 0);
        if is_stray || to - from >= MAX_DAEMON_LENGTH {
            let is_worth_a_warning = evidence(from) == Evidence::Sure || !is_indented(from);
            return self.gaps.extend(is_worth_a_warning.then_some(Gap::Daemon));
        }
        if from == to || is_indented(from) || may_go_on(from.wrapping_sub(1)) || may_go_on(to + 1) {
            self.gaps.push(Gap::Codes(self.daemons.len()));
        }
        let seen = |place: &Place| {
            let is_doubtful = place.evidence < Evidence::Sure;
            let is_covered = is_doubtful && !place.name.is_sure() && doubtful(from, to) == 1;
            let code = pointed.filter(|_| is_covered).unwrap_or(place.name.code);
            Seen { code, is_doubtful, centre: reader.sheet.in_picture(place.centre) }
        };
        self.margin = self.margin.min(run[from].centre[0]);
        self.daemons.push(run[from..=to].iter().map(seen).collect());
    }
}
