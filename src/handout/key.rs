//! The host's pages: a table of answers, and worked solutions, in two columns.

use std::mem::replace;
use std::str::FromStr;

use super::canvas::{BOLD, Canvas, FAINT, Font, PLAIN, RIGHT};
use super::figure::{BODY, GAP};
use super::flow::Flow;
use super::{BoardEntry, Details, Entry, Handout, Layout, LockEntry, Paper, spell_run};
use crate::lock::Puzzle;

const HEADING: Font = Font(15, BOLD);
const STEP: Font = Font(11, PLAIN);
/// The most lines that are kept together: far fewer than a column holds.
const BLOCK_LINES: usize = 16;
const ROW_HEIGHT: usize = 18;

/// How much the host's pages tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// There are none.
    None,
    /// Each code, or each board with its path.
    Answers,
    /// Also the steps that lead there.
    Worked,
}

impl FromStr for Key {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "none" => Ok(Self::None),
            "answers" => Ok(Self::Answers),
            "worked" => Ok(Self::Worked),
            _ => Err("the key is none, answers or worked"),
        }
    }
}

impl Handout {
    /// The pages that go with those of [`print`](Self::print), for the host alone.
    pub fn key(&self, paper: Paper, layout: Layout, key: Key) -> Vec<String> {
        if key == Key::None {
            return Vec::new();
        }
        let mut flow = Flow::new(paper, &format!("Key: {} · {}", self.title(0), self.mark));
        if self.entries.len() > 1 && matches!(self.entries[0], Entry::Lock(_)) {
            let table = self.table(flow.width);
            flow.add(&table);
            if key == Key::Answers {
                return flow.finish();
            } else if table.len() > 1 {
                flow.turn_page();
            }
        }
        for (index, entry) in self.entries.iter().enumerate() {
            let mut block = Canvas::new(flow.width);
            block.y = GAP;
            block.text(flow.width, GAP + 10, Font(HEADING.0, RIGHT), &self.number(index));
            match entry {
                Entry::Lock(lock) if layout == Layout::Cards => {
                    flow.add(&lock.for_cards().solution(block, key));
                }
                Entry::Lock(lock) => flow.add(&lock.solution(block, key)),
                Entry::Board(board) => flow.add(&[board.solution(block, &self.details, key)]),
            }
        }
        flow.finish()
    }

    fn table(&self, width: usize) -> Vec<Canvas> {
        let mut rows = Vec::new();
        let mut add_row = |look, cells: [&str; 3]| {
            let mut row = Canvas::new(width);
            for (&x, cell) in [0, 60, 200].iter().zip(&cells) {
                row.text(x, ROW_HEIGHT / 2, Font(BODY.0, look), cell);
            }
            row.y = ROW_HEIGHT;
            row.rule(ROW_HEIGHT, "#bbb");
            rows.push(row);
        };
        let locks = self.entries.iter().filter_map(|entry| match entry {
            Entry::Lock(lock) => Some(lock),
            Entry::Board(_) => None,
        });
        if let Some(first) = locks.clone().next()
            && locks.clone().all(|lock| lock.answer == first.answer)
        {
            add_row(BOLD, [&format!("The code of every sheet is {}.", first.code()), "", ""]);
            return rows;
        }
        let padlock = &self.details.padlock;
        if let Some(padlock) = padlock {
            add_row(BOLD, [&format!("The padlock opens with {padlock}."), "", ""]);
        }
        add_row(BOLD, ["No.", "Code", if padlock.is_some() { "Add" } else { "" }]);
        for (index, lock) in locks.enumerate() {
            add_row(PLAIN, [&(index + 1).to_string(), &lock.code(), &lock.spell_turns()]);
        }
        rows
    }
}

impl LockEntry {
    fn code(&self) -> String {
        self.answer.map_or("not settled".to_owned(), |code| self.puzzle.lock().spell(&code))
    }

    /// Blocks, starting with `block`, that each end with a step where they can.
    fn solution(&self, mut block: Canvas, key: Key) -> Vec<Canvas> {
        let (width, mut blocks) = (block.width, Vec::new());
        head(&mut block, &format!("The code is {}.", self.code()));
        let is_worked = key == Key::Worked && self.answer.is_some();
        let steps = is_worked.then(|| self.steps.clone().unwrap_or_else(|| steps_of(&self.puzzle)));
        for (index, step) in steps.iter().flatten().enumerate() {
            block.y += 3;
            let label = (index + 1).to_string();
            block.text(0, block.y + STEP.leading() / 2, Font(STEP.0, FAINT), &label);
            for paragraph in step.lines() {
                // Cases within cases come indented.
                let left = 22 + 4 * paragraph.bytes().take_while(|&b| b == b' ').take(24).count();
                for line in STEP.wrap(paragraph, width - left) {
                    if block.y > BLOCK_LINES * STEP.leading() {
                        blocks.push(replace(&mut block, Canvas::new(width)));
                    }
                    block.line(left, STEP, &line);
                }
            }
            blocks.push(replace(&mut block, Canvas::new(width)));
        }
        blocks.extend((block.y > 0).then_some(block));
        blocks
    }
}

impl BoardEntry {
    fn solution(&self, mut block: Canvas, details: &Details, key: Key) -> Canvas {
        let (board, path, width) = (&self.board, self.best.path(), block.width);
        let codes = board.spell(path);
        head(&mut block, &self.target(details));
        block.y += 8;
        self.draw_grid(&mut block, (width / board.grid()[0].len()).min(36), path);
        block.paragraph(0, width, STEP, &format!("Buffer: {}", spell_run(&codes)));
        for (index, daemon) in board.daemons().iter().enumerate().filter(|_| key == Key::Worked) {
            let fate = match codes.windows(daemon.len()).position(|run| run == daemon) {
                Some(start) => format!("starts at pick {}", start + 1),
                None => "is left out".to_owned(),
            };
            let line = format!("{} ({}) {fate}.", details.label(index), spell_run(daemon));
            block.paragraph(0, width, STEP, &line);
        }
        block
    }
}

/// The texts of a lock's steps, or none if it is too large to explain.
pub fn steps_of(puzzle: &Puzzle) -> Vec<String> {
    puzzle.explain().iter().flatten().map(|step| step.text().to_owned()).collect()
}

/// Leaves room for the puzzle's number at the right.
fn head(block: &mut Canvas, text: &str) {
    block.paragraph(0, block.width - 60, HEADING, text);
    block.rule(block.y, "#bbb");
}
