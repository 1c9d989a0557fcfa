//! The host's pages: answers, hints and worked solutions, in two columns.

use std::mem::replace;
use std::str::FromStr;

use super::canvas::{BOLD, Canvas, FAINT, Font, ITALIC, PLAIN, RIGHT};
use super::figure::{BODY, GAP};
use super::flow::Flow;
use super::{
    BoardEntry, Details, Entry, Handout, Layout, Level, LockEntry, Paper, Working, spell_run,
};
use crate::common::language::Language::English;
use crate::common::message::Message;

const HINT: Font = Font(10, PLAIN);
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
    /// Also three hints for each.
    Hints,
    /// Or the steps that lead there.
    Worked,
}

impl FromStr for Key {
    type Err = Message;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "none" => Ok(Self::None),
            "answers" => Ok(Self::Answers),
            "hints" => Ok(Self::Hints),
            "worked" => Ok(Self::Worked),
            _ => Err(message!("handout-unknown-key")),
        }
    }
}

impl Handout {
    /// The pages that go with those of [`print`](Self::print), for the host alone.
    pub fn key(&self, paper: Paper, layout: Layout, key: Key) -> Vec<String> {
        if key == Key::None {
            return Vec::new();
        }
        // Cards leave out needless clues, so their key counts clues otherwise than the sheets' does.
        let heading = match layout {
            Layout::Cards => message!("answer-key-to-cards"),
            _ => message!("answer-key"),
        };
        let heading = heading.with("title", self.title(0)).with("set", self.mark());
        let mut flow = Flow::new(paper, &heading.to_string());
        flow.add(&self.legend(flow.width));
        let is_of_locks = self.entries.iter().all(|entry| matches!(entry, Entry::Lock(_)));
        if self.entries.len() > 1 && is_of_locks && !self.details.is_chain && key != Key::Hints {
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
            block.y = if key == Key::Hints { GAP / 2 } else { GAP };
            match entry {
                Entry::Lock(lock) => {
                    let for_cards = (layout == Layout::Cards).then(|| lock.for_cards());
                    let lock = for_cards.as_ref().unwrap_or(lock);
                    let answer = match lock.turns[..] {
                        [] => message!("answer-code", code = lock.code()),
                        _ => message!(
                            "answer-code-and-turns",
                            code = lock.code(),
                            turns = lock.spell_turns()
                        ),
                    };
                    self.head(&mut block, index, answer, key);
                    flow.add(&lock.solution(block, key));
                }
                Entry::Board(board) => {
                    self.head(&mut block, index, board.target(&self.details), key);
                    flow.add(&[board.solution(block, &self.details, key)]);
                }
            }
        }
        flow.finish()
    }

    /// What holds for the whole set: the padlock's code, and the level that each sign stands for.
    fn legend(&self, width: usize) -> Vec<Canvas> {
        let mut legend = Canvas::new(width);
        if let Some(padlock) = &self.details.padlock {
            let opens = message!("answer-padlock", code = padlock);
            legend.line(0, Font(BODY.0, BOLD), &opens.to_string());
        }
        for level in Level::ALL {
            let is_its = |index: &usize| self.details.parts[*index].level == Some(level);
            let own = Vec::from_iter((0..self.entries.len()).filter(is_its).map(|it| it + 1));
            let numbers = match own[..] {
                [] => continue,
                [only] => message!("answer-level-of-one", number = only),
                [first, .., last] => {
                    message!("answer-level-of-several", first = first, last = last)
                }
            };
            let middle = legend.y + STEP.leading() / 2;
            level.draw(&mut legend, 6, middle);
            legend.line(16, STEP, &numbers.with("level", level.to_string()).to_string());
        }
        vec![legend]
    }

    /// The puzzle's answer and its number, and under them its message.
    fn head(&self, block: &mut Canvas, index: usize, answer: Message, key: Key) {
        let (size, width) = (if key == Key::Hints { 12 } else { 15 }, block.width);
        let (number, font) = (self.number(index, English), Font(size, RIGHT));
        let (part, middle) = (&self.details.parts[index], block.y + font.leading() / 2);
        let right = width - font.measure(&number) - GAP;
        block.text(width, middle, font, &number);
        part.level.inspect(|level| level.draw(block, right + 2, middle));
        block.paragraph(0, right - GAP / 2, Font(size, BOLD), &answer.to_string());
        block.rule(block.y, "#bbb");
        if !part.message.is_empty() {
            let then = message!("answer-then", text = &part.message);
            block.paragraph(0, width, Font(STEP.0, ITALIC), &then.to_string());
        }
    }

    fn table(&self, width: usize) -> Vec<Canvas> {
        let mut rows = Vec::new();
        let mut add_row = |look, cells: &[Message]| {
            let mut row = Canvas::new(width);
            for (&x, cell) in [0, 60, 200].iter().zip(cells) {
                row.text(x, ROW_HEIGHT / 2, Font(BODY.0, look), &cell.to_string());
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
            add_row(BOLD, &[message!("answer-shared-code", code = first.code())]);
            return rows;
        }
        let mut headings = vec![message!("answer-number-column"), message!("answer-code-column")];
        headings.extend(self.details.padlock.as_ref().map(|_| message!("answer-add-column")));
        add_row(BOLD, &headings);
        for (index, lock) in locks.enumerate() {
            add_row(
                PLAIN,
                &[Message::verbatim(index + 1), lock.code(), Message::verbatim(lock.spell_turns())],
            );
        }
        rows
    }
}

impl LockEntry {
    fn code(&self) -> Message {
        let spelled = self.answer.map(|code| self.puzzle.lock().spell(&code));
        spelled.map_or(message!("answer-unsettled"), Message::verbatim)
    }

    /// Blocks, starting with `block`, that each end with a step where they can.
    fn solution(&self, mut block: Canvas, key: Key) -> Vec<Canvas> {
        let (width, mut blocks) = (block.width, Vec::new());
        let Working { hints, steps } = match &self.working {
            _ if key == Key::Answers || self.answer.is_none() => Working::default(),
            Some(working) => working.clone(),
            None => Working::of(&self.puzzle),
        };
        if key == Key::Hints {
            draw_hints(&mut block, &hints);
            return vec![block];
        }
        for (index, step) in steps.iter().enumerate() {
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
        if key == Key::Hints {
            draw_hints(&mut block, &self.hints());
        }
        block.y += 8;
        self.draw_grid(&mut block, (width / board.grid()[0].len()).min(36), path);
        if key != Key::Hints {
            let buffer = message!("answer-buffer", codes = spell_run(&codes));
            block.paragraph(0, width, STEP, &buffer.to_string());
        }
        for (index, daemon) in board.daemons().iter().enumerate().filter(|_| key == Key::Worked) {
            let fate = match codes.windows(daemon.len()).position(|run| run == daemon) {
                Some(start) => message!("answer-daemon-starts", pick = start + 1),
                None => message!("answer-daemon-left-out"),
            };
            let line = fate.with("name", details.label(index)).with("codes", spell_run(daemon));
            block.paragraph(0, width, STEP, &line.to_string());
        }
        block
    }
}

fn draw_hints(block: &mut Canvas, hints: &[String]) {
    block.y += 1;
    for (number, hint) in (1..).zip(hints) {
        let label = message!("answer-hint", number = number).to_string();
        block.text(0, block.y + HINT.leading() / 2, Font(HINT.0, FAINT), &label);
        block.paragraph(34, block.width, HINT, hint);
    }
}
