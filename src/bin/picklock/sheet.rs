//! `--sheet`: puzzles as a file to print.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use picklock::handout::{Details, Handout, Key, Layout, Paper, Working};
use picklock::link::PublicUrl;
use picklock::lock::Puzzle;
use picklock::support::{Origin, Terms, printable};
use rayon::prelude::*;

use crate::output::{Status, seed_line};
use crate::replace;

#[derive(clap::Args)]
#[command(next_help_heading = "Paper")]
pub struct Sheet {
    /// Write pages to open in a browser and print, in place of the usual output
    #[arg(long, value_name = "FILE.html", value_parser = html_file)]
    sheet: Option<PathBuf>,
    /// a4 or letter [default: a4, or as the plan has it]
    #[arg(long, requires = "sheet")]
    paper: Option<Paper>,
    /// 1, 2 or 4 puzzles a page, or cards: one clue of a lock on each, to cut out [default: 1, or
    /// as the plan has it]
    #[arg(long, requires = "sheet")]
    layout: Option<Layout>,
    /// What the last pages tell the host: none, answers, hints (three for each) or worked
    #[arg(long, requires = "sheet", default_value = "hints")]
    key: Key,
    /// A heading of up to 60 characters
    #[arg(long, requires = "sheet")]
    title: Option<String>,
    /// A copy of the site that others can open; each puzzle then gets a link and a QR code
    #[arg(long, requires = "sheet", value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// The game that a link opens gives no hints and no solution [default with --code]
    #[arg(long, requires = "public_url")]
    no_hints: bool,
    /// It gives them, even where that reveals the --code of a real padlock
    #[arg(long, requires = "public_url", conflicts_with = "no_hints")]
    hints: bool,
    /// Leave the QR code off the sheets
    #[arg(long, requires = "public_url")]
    no_qr: bool,
}

/// Keeps HTML out of a file that is named as a PDF, or that holds something else.
fn html_file(name: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(name);
    match path.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "html" || extension == "htm" => Ok(path),
        _ => Err("the name must end in .html; for a PDF, print that file from a browser"),
    }
}

impl Sheet {
    pub fn is_wanted(&self) -> bool {
        self.sheet.is_some()
    }

    /// For where the flags do not say.
    pub fn by_default(self, paper: Paper, layout: Layout) -> Self {
        Self { paper: self.paper.or(Some(paper)), layout: self.layout.or(Some(layout)), ..self }
    }

    /// `details` has what only one of the games knows.
    pub fn write(
        self,
        ids: &[String],
        details: Details,
        origin: Option<Origin>,
    ) -> anyhow::Result<Status> {
        let Self { sheet, paper, layout, key, title, public_url, no_hints, hints, no_qr } = self;
        let file = sheet.context("no file is named for the sheet")?;
        let (paper, layout) = (paper.unwrap_or_default(), layout.unwrap_or_default());
        let title = title.unwrap_or(details.terms.title);
        let terms = Terms {
            title,
            no_hints: no_hints || (details.terms.no_hints && !hints),
            ..details.terms
        };
        let language = terms.language;
        let details = Details { terms, root: public_url, no_qr, ..details };
        let mut handout = Handout::new(ids, details)?;
        let mut printout = handout.print(paper, layout)?;
        if handout.needs_workings(key) {
            let working = |id: &String| {
                Puzzle::from_id(id).map(|it| Working::of(&it, language)).unwrap_or_default()
            };
            handout = handout.with_workings(ids.par_iter().map(working).collect());
        }
        let for_players = printout.pages.len();
        printout.pages.extend(handout.key(paper, layout, key));
        let name = printable(&file.to_string_lossy());
        // An earlier file of that name may hold the only key to sheets that were handed out.
        replace::write(&file, handout.html(paper, &printout.pages).as_bytes())
            .with_context(|| format!("cannot write {name}"))?;

        let pages = if for_players == 1 { "page" } else { "pages" };
        let mut lines = vec![match printout.pages.len() - for_players {
            0 => format!("Wrote {name}: {for_players} {pages}."),
            key => format!("Wrote {name}: {for_players} {pages}, then {key} with the key."),
        }];
        lines.extend(printout.notes.iter().map(ToString::to_string));
        lines.extend(origin.map(seed_line));
        let links = handout.links();
        if links.is_empty() {
            lines.push("A link needs --public-url, a Picklock that others can open, and paper needs nothing.".to_owned());
        }
        lines.extend((1..).zip(links).map(|(number, link)| format!("{number:3}. {link}")));
        let warning = (0..ids.len()).find_map(|index| handout.link_warning(index));
        lines.extend(warning.map(|warning| warning.to_string()));
        lines.extend((0..ids.len()).filter_map(|index| handout.part_link(index)));
        writeln!(anstream::stdout(), "{}", lines.join("\n"))?;
        Ok(Status::Done)
    }
}
