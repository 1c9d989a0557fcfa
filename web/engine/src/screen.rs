//! The module `screen`: reading a board from a picture. It is fetched only when one arrives.

use picklock::read::screen::{self, Change, Picture, Seen, Watcher};

use crate::boundary::{json, reply};
use crate::view::BoardWarning;

crossing! { views:
    /// What a picture shows of a board.
    pub struct Sighting {
        grid: Vec<Vec<String>>,
        daemons: Vec<Vec<String>>,
        buffer: Option<usize>,
        warnings: Vec<BoardWarning>,
        /// The codes of each row and then each daemon, in pixels across and down.
        centres: Vec<Vec<[usize; 2]>>,
    }

    pub enum WatchChange {
        Nothing,
        /// The next frame is wanted soon.
        Reading,
        Board(Sighting),
        /// A board came into view with picks already made.
        Begun,
        Gone,
    }
}

/// A `Reply` that fails if a picture of this size is not worth decoding.
pub fn check_size(width: u32, height: u32) -> String {
    reply(screen::check_size(width, height).map(|()| json(&())).map_err(Into::into), Vec::new())
}

/// A `Reply` with a `Sighting`, or with `null` for a picture of something else. `corners` is empty,
/// or has the x and y of each corner of the matrix.
pub fn read(width: u32, height: u32, rgba: &[u8], corners: &[f32]) -> String {
    let read = Picture::new(width, height, rgba).and_then(|picture| match corners.as_chunks().0 {
        &[a, b, c, d] => picture.read_within([a, b, c, d]),
        _ => picture.read(),
    });
    let seen = match read {
        Err(screen::Error::NoBoard) if corners.is_empty() => Ok(None),
        read => read.map(|seen| Some(Sighting::from(seen))),
    };
    reply(seen.map(|seen| json(&seen)).map_err(Into::into), Vec::new())
}

/// A `Reply` with the `WatchChange` that a frame of a game brings.
pub fn watch(watcher: &mut Watcher, width: u32, height: u32, rgba: &[u8]) -> String {
    let change = Picture::new(width, height, rgba).map(|frame| match watcher.see(&frame) {
        Change::Nothing => WatchChange::Nothing,
        Change::Reading => WatchChange::Reading,
        Change::Board(seen) => WatchChange::Board(seen.into()),
        Change::Begun => WatchChange::Begun,
        Change::Gone => WatchChange::Gone,
    });
    reply(change.map(|change| json(&change)).map_err(Into::into), Vec::new())
}

impl From<screen::Sighting> for Sighting {
    fn from(seen: screen::Sighting) -> Self {
        fn each<T>(runs: &[Vec<Seen>], take: fn(&Seen) -> T) -> Vec<Vec<T>> {
            runs.iter().map(|run| run.iter().map(take).collect()).collect()
        }
        Self {
            grid: each(&seen.grid, |seen| seen.code.to_string()),
            daemons: each(&seen.daemons, |seen| seen.code.to_string()),
            buffer: seen.buffer,
            warnings: BoardWarning::all(&seen.warnings()),
            centres: each(&[&seen.grid[..], &seen.daemons].concat(), |seen| {
                seen.centre.map(|at| at as usize)
            }),
        }
    }
}
