//! The host's pages: answers, hints and worked solutions, as large as their pages allow.

use std::mem::replace;
use std::str::FromStr;

use super::canvas::{Canvas, GAP};
use super::flow::{self, Flow, Setting};
use super::font::{BODY, Font};
use super::{
    BoardEntry, Details, Entry, Handout, Hardness, Layout, LockEntry, Paper, Working, sign,
    spell_run,
};
use crate::common::language::Language;
use crate::common::message::Message;

/// From 9 points up.
const SETTINGS: [Setting; 9] =
    [(2, 100), (2, 112), (2, 125), (2, 140), (1, 150), (1, 170), (1, 200), (1, 240), (1, 300)];
const STEP: Font = Font::sized(13);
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
    /// Also three hints for each. A hunt's are cards to cut out.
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
        let worked_out = self.worked_out(layout, key);
        match key {
            Key::None => Vec::new(),
            _ if !self.details.is_chain => worked_out.solutions(paper, layout, key),
            Key::Answers => worked_out.setup(paper),
            Key::Hints => [worked_out.setup(paper), worked_out.hint_cards(paper)].concat(),
            Key::Worked => {
                [worked_out.setup(paper), worked_out.solutions(paper, layout, key)].concat()
            }
        }
    }

    /// With each lock as the players have it, and its working if the key tells more than answers.
    fn worked_out(&self, layout: Layout, key: Key) -> Self {
        let mut handout = self.clone();
        for entry in &mut handout.entries {
            if let (Entry::Lock(lock), Key::Hints | Key::Worked) = (entry, key) {
                if layout == Layout::Cards {
                    *lock = lock.for_cards();
                }
                if lock.working.is_none() && lock.answer.is_some() {
                    lock.working = Some(Working::of(&lock.puzzle, self.language()).into());
                }
            }
        }
        handout
    }

    fn solutions(&self, paper: Paper, layout: Layout, key: Key) -> Vec<String> {
        // Cards leave out needless clues, so their key counts clues otherwise than the sheets' does.
        let heading = match layout {
            Layout::Cards => message!("answer-key-to-cards"),
            _ => message!("answer-key"),
        };
        let heading = heading.with("title", self.title(0)).with("set", self.mark());
        flow::fitted(paper, &self.details.say(heading), &SETTINGS, |flow| self.fill(flow, key))
    }

    fn fill(&self, flow: &mut Flow, key: Key) {
        flow.add(&self.legend(flow.width));
        let is_of_locks = self.entries.iter().all(|entry| matches!(entry, Entry::Lock(_)));
        if self.entries.len() > 1 && is_of_locks && !self.details.is_chain && key != Key::Hints {
            let table = self.table(flow.width);
            flow.add(&table);
            if key == Key::Answers {
                return;
            } else if table.len() > 1 {
                flow.turn_page();
            }
        }
        for (index, entry) in self.entries.iter().enumerate() {
            let mut block = Canvas::new(flow.width);
            block.y = if key == Key::Hints { GAP / 2 } else { GAP };
            match entry {
                Entry::Lock(lock) => {
                    let answer = match lock.turns[..] {
                        [] => message!("answer-code", code = lock.code()),
                        _ => message!(
                            "answer-code-and-turns",
                            code = lock.code(),
                            turns = lock.spell_turns()
                        ),
                    };
                    self.head(&mut block, index, answer);
                    if self.entries.len() == 1 {
                        block.y += GAP / 2;
                        block.append_within(&lock.opened(self.language()));
                        block.y += GAP;
                    }
                    flow.add(&lock.solution(block, key, self.language()));
                }
                Entry::Board(board) => {
                    self.head(&mut block, index, board.target(&self.details));
                    flow.add(&[board.solution(block, &self.details, key)]);
                }
            }
        }
    }

    /// What holds for the whole set: the padlock's code, and the level that each sign stands for.
    fn legend(&self, width: usize) -> Vec<Canvas> {
        let mut legend = Canvas::new(width);
        if let Some(padlock) = &self.details.padlock {
            let opens = message!("answer-padlock", code = padlock);
            legend.paragraph(0, width, Font::bold(BODY.size), &self.details.say(opens));
        }
        for level in Hardness::ALL {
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
            legend.line(16, STEP, &self.details.say(numbers.with("level", level.to_string())));
        }
        vec![legend]
    }

    /// The puzzle's answer and its number.
    fn head(&self, block: &mut Canvas, index: usize, answer: Message) {
        let (number, width) = (self.full_number(index, self.language()), block.width);
        let (middle, right) = (block.y + BODY.leading() / 2, width - BODY.measure(&number) - GAP);
        block.flush_right(width, middle, BODY, &number);
        self.details.parts[index].level.inspect(|level| level.draw(block, right + 2, middle));
        block.paragraph(0, right - GAP / 2, Font::bold(BODY.size), &self.details.say(answer));
        block.rule(block.y, "#bbb");
    }

    fn table(&self, width: usize) -> Vec<Canvas> {
        let mut rows = Vec::new();
        let mut add_row = |font, cells: &[Message]| {
            let mut row = Canvas::new(width);
            for (&x, cell) in [0, width / 6, width / 2].iter().zip(cells) {
                let text = self.language().say(cell);
                row.text(x, ROW_HEIGHT / 2, Font::within(font, &text, width - x), &text);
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
            add_row(Font::bold(BODY.size), &[message!("answer-shared-code", code = first.code())]);
            return rows;
        }
        let mut headings = vec![message!("answer-number-column"), message!("answer-code-column")];
        headings.extend(self.details.padlock.as_ref().map(|_| message!("answer-add-column")));
        add_row(Font::bold(BODY.size), &headings);
        for (index, lock) in locks.enumerate() {
            let turns = Message::verbatim(lock.spell_turns());
            add_row(BODY, &[Message::verbatim(index + 1), lock.code(), turns]);
        }
        rows
    }
}

impl LockEntry {
    pub(super) fn code(&self) -> Message {
        let spelled = self.answer.map(|code| self.puzzle.lock().spell(&code));
        spelled.map_or(message!("answer-unsettled"), Message::verbatim)
    }

    /// Blocks, starting with `block`, that each end with a step where they can.
    fn solution(&self, mut block: Canvas, key: Key, language: Language) -> Vec<Canvas> {
        let (width, mut blocks) = (block.width, Vec::new());
        let Some(working) = self.working.as_ref().filter(|_| key != Key::Answers) else {
            return vec![block];
        };
        if key == Key::Hints {
            draw_hints(&mut block, &working.hints(), language);
            return vec![block];
        }
        for (index, step) in working.steps.iter().enumerate() {
            block.y += 3;
            let label = (index + 1).to_string();
            block.text(0, block.y + STEP.leading() / 2, Font::faint(STEP.size), &label);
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
            draw_hints(&mut block, &self.hints(), details.terms.language);
        }
        block.y += 8;
        self.draw_grid(&mut block, (width / board.grid()[0].len()).min(40), path);
        if key != Key::Hints {
            let buffer = message!("answer-buffer", codes = spell_run(&codes));
            block.paragraph(0, width, STEP, &details.say(buffer));
        }
        for (index, daemon) in board.daemons().iter().enumerate().filter(|_| key == Key::Worked) {
            let fate = match codes.windows(daemon.len()).position(|run| run == daemon) {
                Some(start) => message!("answer-daemon-starts", pick = start + 1),
                None => message!("answer-daemon-left-out"),
            };
            let line = fate.with("name", details.label(index)).with("codes", spell_run(daemon));
            block.paragraph(0, width, STEP, &details.say(line));
        }
        block
    }
}

fn draw_hints(block: &mut Canvas, hints: &[Message], language: Language) {
    block.y += 1;
    for (number, hint) in (1..).zip(hints) {
        let label = language.say(&message!("paper-hint", number = number));
        let left = STEP.measure(&label) + GAP / 2;
        block.text(0, block.y + STEP.leading() / 2, Font::faint(STEP.size), &label);
        block.paragraph(left, block.width, STEP, &sign::with_names(&language.say(hint), language));
    }
}
