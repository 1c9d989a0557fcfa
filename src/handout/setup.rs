//! A hunt's set-up list: which code goes on which lock, what goes in its box, and how long it takes.

use super::canvas::{Canvas, GAP, OUTLINE};
use super::flow;
use super::font::{BODY, Font, SMALL};
use super::{Entry, Handout, Paper, padlock};
use crate::common::message::Message;

/// From 12 points up.
const PERCENTAGES: [usize; 9] = [120, 126, 133, 140, 150, 160, 175, 190, 210];
const HEADING: Font = Font::bold(18);
const LOCK_WIDTH: usize = 150;
/// The time to read the story, to find the box and to dial.
const MINUTES_A_PART: usize = 3;
/// For a line of the explanation, or a pick on a board. It is a judgement, and was not measured.
const SECONDS_AN_EFFORT: usize = 45;

impl Handout {
    /// Which box a hunt's puzzle opens. The first team takes them in order.
    pub(super) fn box_of(&self, index: usize) -> usize {
        let part = &self.details.parts[index];
        if part.team == 0 { index } else { part.lock }
    }

    pub(super) fn setup(&self, paper: Paper) -> Vec<String> {
        let heading = message!("setup-title", title = self.title(0), set = self.mark());
        let settings = PERCENTAGES.map(|percent| (1, percent));
        flow::fitted(paper, &self.details.say(heading), &settings, |flow| {
            flow.add(&[self.preface(flow.width)]);
            for place in self.details.route(0) {
                flow.add(&[self.station(place, flow.width)]);
            }
        })
    }

    /// Every team's puzzle for a box.
    fn openers(&self, place: usize) -> impl Iterator<Item = usize> {
        (0..self.entries.len()).filter(move |&index| self.box_of(index) == place)
    }

    /// For the team whose puzzle is the most work. `None` until that is worked out.
    fn minutes(&self, place: usize) -> Option<usize> {
        let effort = |index: usize| match &self.entries[index] {
            Entry::Lock(lock) => Some(lock.working.as_ref()?.effort).filter(|&effort| effort > 0),
            Entry::Board(board) => Some(board.best.path().len()),
        };
        let most = self.openers(place).try_fold(0, |most, index| Some(effort(index)?.max(most)))?;
        Some(MINUTES_A_PART + (most * SECONDS_AN_EFFORT).div_ceil(60))
    }

    fn preface(&self, width: usize) -> Canvas {
        let mut canvas = Canvas::new(width);
        let start = match self.has_teams() {
            true => message!("setup-start-teams"),
            false => message!("setup-start"),
        };
        for task in [message!("setup-boxes"), start] {
            draw_task(&mut canvas, 0, &self.details.say(task));
        }
        let minutes: Option<usize> = self.details.route(0).map(|it| self.minutes(it)).sum();
        if let Some(minutes) = minutes {
            let estimate = message!("setup-estimate", minutes = minutes);
            canvas.paragraph(0, width, SMALL, &self.details.say(estimate));
        }
        canvas.y += GAP / 2;
        canvas
    }

    /// One box, with its lock as it is to be set.
    fn station(&self, place: usize, width: usize) -> Canvas {
        let mut canvas = Canvas::new(width);
        canvas.rule(0, "#999");
        canvas.y = GAP / 2;
        let (top, left) = (canvas.y, LOCK_WIDTH + GAP);
        if let Some(minutes) = self.minutes(place) {
            let time = self.details.say(message!("setup-minutes", minutes = minutes));
            canvas.flush_right(width, top + HEADING.leading() / 2, BODY, &time);
        }
        canvas.line(left, HEADING, &self.box_label(place));
        let mut tasks = Vec::new();
        let mut picture = Canvas::new(LOCK_WIDTH);
        for index in self.openers(place) {
            match &self.entries[index] {
                Entry::Lock(lock) if index == place => {
                    picture.append_within(&lock.opened(self.language()));
                    let name = padlock::name(lock.puzzle.lock());
                    tasks.push(message!("setup-set", lock = name, code = lock.code()));
                }
                Entry::Lock(_) => {}
                Entry::Board(board) => {
                    let (sheet, mut hints) = (self.sheet_name(index), board.hints());
                    let check = |path| message!("setup-board", sheet = sheet, path = path);
                    tasks.extend(hints.pop().map(check));
                }
            }
        }
        tasks.extend(self.contents(place));
        tasks.push(message!("setup-hide", blank = "_".repeat(20)));
        tasks.into_iter().for_each(|task| draw_task(&mut canvas, left, &self.details.say(task)));
        canvas.place(0, top, LOCK_WIDTH, &picture);
        canvas.y = canvas.y.max(top + picture.y) + GAP / 2;
        canvas
    }

    /// What is shut away in a box.
    fn contents(&self, place: usize) -> Vec<Message> {
        let has_next = |&index: &usize| self.details.route(index).contains(&(index + 1));
        let next = self.openers(place).filter(has_next).map(|index| self.sheet_name(index + 1));
        let mut contents = vec![match Vec::from_iter(next) {
            sheets if sheets.is_empty() => message!("setup-prize"),
            sheets => message!("setup-sheets", sheets = Message::and(sheets)),
        }];
        let text = self.details.parts[place].message.replace('\n', " ");
        if !text.is_empty() {
            contents.push(message!(
                "setup-cards",
                count = self.openers(place).count(),
                text = text
            ));
        }
        contents
    }

    fn sheet_name(&self, index: usize) -> Message {
        let number = index - self.details.route(index).start + 1;
        match self.team(index) {
            Some(team) => message!("setup-teams-part", team = team, number = number),
            None => message!("setup-part", number = number),
        }
    }
}

/// With a box to tick.
fn draw_task(canvas: &mut Canvas, left: usize, task: &str) {
    canvas.frame(left, canvas.y + 3, 12, 12, OUTLINE);
    canvas.paragraph(left + 18, canvas.width, BODY, task);
    canvas.y += 3;
}
