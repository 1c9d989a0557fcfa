//! The host's pages: a table of answers, and worked solutions, in two columns.

use std::str::FromStr;

use super::canvas::{BOLD, Canvas, FAINT, Font, PLAIN};
use super::figure::{BODY, GAP};
use super::paper::MARGIN;
use super::{BoardEntry, Entry, Handout, Layout, LockEntry, Paper, spell_run};

const GUTTER: usize = 32;
const STEP: Font = Font(12, PLAIN);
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

/// Sections that run down one column after another.
struct Flow {
    /// A page with only its heading.
    headed: Canvas,
    /// Where columns start, and their size.
    top: usize,
    width: usize,
    height: usize,
    columns: Vec<Canvas>,
}

impl Flow {
    fn new(paper: Paper, title: &str) -> Self {
        let mut headed = paper.blank();
        let mut heading = Canvas::new(headed.width - 2 * MARGIN);
        heading.paragraph(0, heading.width, Font(18, BOLD), &format!("Key: {title}"));
        heading.rule(heading.y + 4, "#000");
        headed.place(MARGIN, MARGIN, heading.width, &heading);
        let top = MARGIN + heading.y + GAP;
        let (width, height) = ((heading.width - GUTTER) / 2, headed.y - MARGIN - top);
        Self { headed, top, width, height, columns: Vec::new() }
    }

    fn next_column(&mut self) {
        self.columns.push(Canvas::new(self.width));
    }

    fn next_page(&mut self) {
        if self.columns.len() % 2 == 1 {
            self.next_column();
        }
        self.next_column();
    }

    fn has_room(&self, height: usize) -> bool {
        self.columns.last().is_some_and(|column| column.y + height <= self.height)
    }

    /// Keeps `lines` in one column, or else on one page. Only more than a page of them runs on.
    fn add(&mut self, lines: &[Canvas]) {
        match lines.iter().map(|line| line.y).sum() {
            height if height > self.height => self.next_page(),
            height if !self.has_room(height) => self.next_column(),
            _ => {}
        }
        for line in lines {
            if !self.has_room(line.y) {
                self.next_column();
            }
            if let Some(column) = self.columns.last_mut() {
                column.append(line);
            }
        }
    }

    fn pages(&self) -> Vec<String> {
        let mut pages = Vec::new();
        for columns in self.columns.chunks(2) {
            let mut page = Canvas::new(self.headed.width);
            page.append(&self.headed);
            for (side, column) in columns.iter().enumerate() {
                page.place(MARGIN + side * (self.width + GUTTER), self.top, self.width, column);
            }
            pages.push(page.finish());
        }
        pages
    }
}

impl Handout {
    /// The pages that go with those of [`print`](Self::print), for the host alone.
    pub fn key(&self, paper: Paper, layout: Layout, key: Key) -> Vec<String> {
        if key == Key::None {
            return Vec::new();
        }
        let mut flow = Flow::new(paper, self.title(0));
        let has_table = self.entries.len() > 1 && matches!(self.entries[0], Entry::Lock(_));
        if has_table {
            flow.add(&self.table(flow.width));
            if key == Key::Answers {
                return flow.pages();
            }
            flow.next_page();
        }
        for (index, entry) in self.entries.iter().enumerate() {
            let mut section = Section { width: flow.width, lines: Vec::new() };
            let number = self.number(index);
            let lead = if number.is_empty() { number } else { number + ". " };
            match entry {
                Entry::Lock(lock) if layout == Layout::Cards => {
                    section.lock(&lead, &lock.for_cards(), key);
                }
                Entry::Lock(lock) => section.lock(&lead, lock, key),
                Entry::Board(board) => section.board(&lead, board, self, key),
            }
            flow.add(&section.lines);
        }
        flow.pages()
    }

    fn table(&self, width: usize) -> Vec<Canvas> {
        let row = |look, cells: [&str; 3]| {
            let mut row = Canvas::new(width);
            for (x, cell) in [0, 60, 200].into_iter().zip(cells) {
                row.text(x, ROW_HEIGHT / 2, Font(BODY.0, look), cell);
            }
            row.y = ROW_HEIGHT;
            row.rule(ROW_HEIGHT, "#bbb");
            row
        };
        let mut rows = Vec::new();
        if let Some(padlock) = &self.details.padlock {
            rows.push(row(BOLD, [&format!("The padlock opens with {padlock}."), "", ""]));
        }
        rows.push(row(BOLD, ["No.", "Code", if rows.is_empty() { "" } else { "Add" }]));
        for (index, entry) in self.entries.iter().enumerate() {
            if let Entry::Lock(lock) = entry {
                rows.push(row(
                    PLAIN,
                    [&(index + 1).to_string(), &lock.code(), &lock.spell_turns()],
                ));
            }
        }
        rows
    }
}

impl LockEntry {
    fn code(&self) -> String {
        self.answer.map_or("not settled".to_owned(), |code| self.puzzle.lock().spell(&code))
    }
}

/// One puzzle's part of the key, a line at a time.
struct Section {
    width: usize,
    lines: Vec<Canvas>,
}

impl Section {
    /// `label` hangs to the left of the first line.
    fn write(&mut self, label: &str, left: usize, font: Font, text: &str) {
        for (index, words) in font.wrap(text, self.width - left).iter().enumerate() {
            let mut line = Canvas::new(self.width);
            if index == 0 {
                line.y = if font.1 == BOLD { GAP } else { 3 };
                line.text(0, line.y + font.leading() / 2, Font(font.0, FAINT), label);
            }
            line.paragraph(left, self.width, font, words);
            self.lines.push(line);
        }
    }

    fn lock(&mut self, lead: &str, lock: &LockEntry, key: Key) {
        self.write("", 0, Font(15, BOLD), &format!("{lead}The code is {}.", lock.code()));
        if key == Key::Answers || lock.answer.is_none() {
            return;
        }
        let Ok(steps) = lock.puzzle.explain() else {
            return self.write("", 0, STEP, "This lock has too many codes for a worked solution.");
        };
        for (index, step) in steps.iter().enumerate() {
            let mut label = (index + 1).to_string();
            for paragraph in step.text().lines() {
                let words = paragraph.trim_start();
                let left = 22 + 4 * (paragraph.len() - words.len()).min(24);
                self.write(&std::mem::take(&mut label), left, STEP, words);
            }
        }
    }

    fn board(&mut self, lead: &str, entry: &BoardEntry, handout: &Handout, key: Key) {
        let (board, path) = (&entry.board, entry.best.path());
        self.write("", 0, Font(15, BOLD), &format!("{lead}{}", entry.target(&handout.details)));
        let mut grid = Canvas::new(self.width);
        grid.y = GAP;
        entry.draw_grid(&mut grid, (self.width / board.grid()[0].len()).min(38), path);
        self.lines.push(grid);
        let codes = board.spell(path);
        self.write("", 0, STEP, &format!("Buffer: {}", spell_run(&codes)));
        if key == Key::Answers {
            return;
        }
        for (index, daemon) in board.daemons().iter().enumerate() {
            let fate = match codes.windows(daemon.len()).position(|run| run == daemon) {
                Some(start) => format!("starts at pick {}", start + 1),
                None => "is left out".to_owned(),
            };
            let label = handout.details.label(index);
            self.write("", 0, STEP, &format!("{label} ({}) {fate}.", spell_run(daemon)));
        }
    }
}
