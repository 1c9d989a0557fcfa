//! What tops a sheet or a card: whose it is, its title, its story and the theme's picture.

use super::canvas::{Canvas, GAP};
use super::font::{Font, SMALL};
use super::{Handout, scene};
use crate::common::language::Language;
use crate::common::message::Message;
use crate::common::theme::Theme;

const MARK: Font = Font::faint(10);
const STORY: Font = Font::sized(15);
const SCENE_WIDTH: usize = 136;

/// Each team has a border of its own, so that its papers are known at a glance, even in grey.
const BORDERS: [&str; 8] = [
    r#"stroke-width="3""#,
    r#"stroke-width="5" stroke-dasharray="0 9" stroke-linecap="round""#,
    r#"stroke-width="4" stroke-dasharray="16 8""#,
    r#"stroke-width="7" stroke-dasharray="1 4""#,
    r#"stroke-width="3" stroke-dasharray="18 7 0 7" stroke-linecap="round""#,
    r#"stroke-width="6" stroke-dasharray="6 6""#,
    r#"stroke-width="7" stroke-dasharray="2 3 2 14""#,
    r#"stroke-width="5" stroke-dasharray="0 8 0 22" stroke-linecap="round""#,
];

impl Handout {
    pub(super) fn has_teams(&self) -> bool {
        self.details.parts.iter().any(|part| part.team > 0)
    }

    /// Teams have letters, since parts, boxes and clues all have numbers.
    pub(super) fn team(&self, index: usize) -> Option<Message> {
        let letter = ('A'..='Z').nth(self.details.parts[index].team)?;
        self.has_teams().then(|| message!("paper-team", team = letter))
    }

    /// The team's name on its border. Nothing without teams.
    pub(super) fn team_band(&self, index: usize, width: usize, font: Font) -> Canvas {
        let mut canvas = Canvas::new(width);
        if let Some(team) = self.team(index).map(|team| self.details.say(team)) {
            let (left, middle) = (font.measure(&team) + GAP, font.leading() / 2);
            let border = BORDERS[self.details.parts[index].team % BORDERS.len()];
            canvas.line(0, font, &team);
            canvas.draw(format_args!(
                r##"<path d="M{left} {middle}H{width}" stroke="#000" {border}/>"##
            ));
        }
        canvas
    }

    pub(super) fn heading(&self, index: usize, width: usize) -> Canvas {
        let (mut canvas, language) =
            (self.team_band(index, width, Font::bold(22)), self.language());
        let (part, font) = (&self.details.parts[index], Font::bold(16));
        let (number, middle) = (self.number(index, language), canvas.y + font.leading() / 2);
        canvas.flush_right(width, middle, MARK, &language.say(&self.mark()));
        part.level.inspect(|level| level.draw(&mut canvas, font.measure(&number) + GAP, middle));
        if self.entries.len() > 1 && !self.details.is_chain {
            let name = format!("{} {}", language.say(&message!("paper-name")), "_".repeat(22));
            canvas.text(font.measure(&number) + 3 * GAP, middle, SMALL, &name);
        }
        canvas.line(0, font, &number);

        let bottom = self.draw_scene(&mut canvas);
        let right = if bottom > canvas.y { width - SCENE_WIDTH - GAP } else { width };
        canvas.paragraph(0, right, Font::bold(24), &self.title(index));
        canvas.y += 2;
        canvas.paragraph(0, right, STORY, &part.story);
        if let Some(minutes) = self.details.terms.minutes.filter(|_| self.opens_with(index)) {
            let allowed = language.say(&message!("paper-time-allowed", minutes = minutes));
            canvas.paragraph(0, right, Font::bold(STORY.size), &allowed);
        }
        canvas.y = canvas.y.max(bottom) + GAP / 2;
        canvas
    }

    /// Which of a hunt's boxes a puzzle opens. Empty for any other puzzle.
    pub(super) fn box_label(&self, index: usize) -> String {
        match self.details.is_chain {
            true => self.details.say(message!("paper-box", number = self.box_of(index) + 1)),
            false => String::new(),
        }
    }

    /// At the right, if there is a theme. It gives its bottom, and leaves the canvas at its top.
    pub(super) fn draw_scene(&self, canvas: &mut Canvas) -> usize {
        if self.details.terms.theme == Theme::Plain {
            return canvas.y;
        }
        let scene = scene::draw(self.details.terms.theme);
        canvas.place(canvas.width - SCENE_WIDTH, canvas.y, SCENE_WIDTH, &scene);
        canvas.y + scene.y * SCENE_WIDTH / scene.width
    }

    /// "Team B · Part 2 of 4", or as much of that as tells a puzzle from the others.
    pub(super) fn full_number(&self, index: usize, language: Language) -> String {
        let team = self.team(index).map(|team| language.say(&team));
        joined([team.unwrap_or_default(), self.number(index, language)])
    }
}

/// Labels that each stand alone, without those that are empty.
pub(super) fn joined(labels: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(labels.into_iter().filter(|label| !label.is_empty())).join(" · ")
}
