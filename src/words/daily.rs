//! The daily puzzles, and how a solve is told.

use crate::common::message::Message;
use crate::play::lock::Beat;
use crate::progress::{Day, Seconds};

/// "No. 12", or its date if the day has no number.
pub fn daily_name(day: Day) -> Message {
    let numbered = |number: u16| message!("daily-number", number = number.to_string());
    day.number().map_or_else(|| day.name(), numbered)
}

/// "Daily No. 12", or with its date if the day has no number.
pub fn daily_title(day: Day) -> Message {
    match day.number() {
        Some(number) => message!("daily-numbered", number = number.to_string()),
        None => message!("daily-dated", date = day.name()),
    }
}

/// "3:07", or "1:03:07".
pub fn duration(seconds: Seconds) -> String {
    match (seconds / 3_600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A picture for each beat.
pub fn story(beats: &[Beat]) -> String {
    let picture = |beat: &Beat| match beat {
        Beat::InTheHead => "🧠",
        Beat::Notes => "✏️",
        Beat::Undo => "↩️",
        Beat::WhatIf => "🤔",
        Beat::Hint => "💡",
        Beat::WrongTry => "❌",
        Beat::Gap => "…",
        Beat::Click => "🟢",
        Beat::Opened => "🔓",
        Beat::Shown => "🏳️",
    };
    beats.iter().map(picture).collect()
}
