//! The Heist: its levels, daemons and prizes, and the look back at it.

use super::english::{figure, grouped, list};
use crate::heist::{Heist, Job, Level, Prize, Slip, Tool};
use crate::progress::{Detail, HeistBests, PuzzleResult};

/// Each board's, from the street inwards.
const PLACES: [&str; 5] = ["Street door", "Cameras", "Staff files", "Guard room", "Vault computer"];
/// Those of the daemons that hold clues, by the clue.
const INFORMERS: [&str; 8] =
    ["Magpie", "Whisper", "Keyhole", "Ferret", "Snitch", "Owl", "Canary", "Oracle"];

pub fn level_name(level: Level) -> &'static str {
    match level {
        Level::Pawnshop => "The Pawnshop",
        Level::Museum => "The Museum",
        Level::Reserve => "The Gold Reserve",
    }
}

/// "4 wheels · 55 s a board".
pub fn level_summary(level: Level) -> String {
    format!("{} wheels · {} s a board", level.wheels(), level.seconds())
}

pub fn place(stage: usize) -> &'static str {
    PLACES[stage % PLACES.len()]
}

/// That of the daemon that holds a prize.
pub fn daemon_name(prize: Prize) -> &'static str {
    match prize {
        Prize::Clue(clue) => INFORMERS[usize::from(clue) % INFORMERS.len()],
        Prize::Tool(Tool::Slot) => "Crowbar",
        Prize::Tool(Tool::Seconds) => "Molasses",
        Prize::Tool(Tool::Rewind) => "Déjà Vu",
        Prize::Tool(Tool::Rewrite) => "Forger",
    }
}

/// In a word or two.
pub fn prize_label(prize: Prize) -> String {
    match prize {
        Prize::Clue(_) => "Clue".to_owned(),
        Prize::Tool(Tool::Slot) => "+1 slot".to_owned(),
        Prize::Tool(Tool::Seconds) => format!("+{} s", Tool::SECONDS),
        Prize::Tool(Tool::Rewind) => figure(Tool::REWINDS.into(), "rewind", "rewinds"),
        Prize::Tool(Tool::Rewrite) => figure(Tool::REWRITES.into(), "rewrite", "rewrites"),
    }
}

/// What a prize is good for, to a player who has these clues.
pub fn prize_worth(job: &Job, clues: &[u8], prize: Prize) -> String {
    match prize {
        Prize::Clue(clue) => {
            match (job.codes_left(clues), job.codes_left(&[clues, &[clue]].concat())) {
                (before, after) if before == after => "Rules out no more codes".to_owned(),
                (before, after) => format!("Cuts {} codes to {}", grouped(before), grouped(after)),
            }
        }
        Prize::Tool(Tool::Slot) => "A longer buffer for two boards".to_owned(),
        Prize::Tool(Tool::Seconds) => "More time from then on".to_owned(),
        Prize::Tool(Tool::Rewind) => "Each plays a board again".to_owned(),
        Prize::Tool(Tool::Rewrite) => "Each changes one cell".to_owned(),
    }
}

/// "14 codes fit".
pub fn codes_fit(codes: u64) -> String {
    if codes == 1 { "1 code fits".to_owned() } else { format!("{} codes fit", grouped(codes)) }
}

/// What a player at the vault is up against.
pub fn odds(codes: u64, tries: usize) -> String {
    let outlook = match codes {
        1 => "No luck needed: work it out.",
        _ if codes <= tries as u64 => "You have a try for each.",
        _ if tries == 1 => "This is your last try.",
        _ => "Each try is answered with pegs.",
    };
    format!("{}. {outlook}", codes_fit(codes))
}

/// "Vault opened at the first try".
pub fn headline(result: PuzzleResult) -> &'static str {
    match (result.solved, result.detail) {
        (false, _) => "Locked out",
        (true, Detail::Heist { tries: 1, .. }) => "Vault opened at the first try",
        (true, Detail::Heist { tries: 2, .. }) => "Vault opened at the second try",
        (true, _) => "Vault opened at the last try",
    }
}

/// The choice that mattered most.
pub fn slip(heist: &Heist, slip: Option<&Slip>) -> String {
    let Some(Slip { stage, before, after, better }) = slip else {
        return "No choice cost you anything: you left the vault just one code.".to_owned();
    };
    let name = |prize| format!("{} ({})", daemon_name(prize), prize_label(prize).to_lowercase());
    let names: Vec<_> = heist.prizes_of(*stage, better).into_iter().map(name).collect();
    format!(
        "Board {} mattered most. Until then you could get down to {}, and after it to {} at best. \
         The way was to take {}{}.",
        stage + 1,
        figure(*before as u32, "code", "codes"),
        grouped(*after),
        list(&names, "and"),
        if better.rewrite.is_some() { ", with a rewrite" } else { "" }
    )
}

/// "3 of 5 opened · 1 at the first try · best haul 2,440".
pub fn bests(HeistBests { played, opened, at_first_try, haul }: HeistBests) -> String {
    match played {
        0 => "Not tried yet".to_owned(),
        _ => format!(
            "{opened} of {played} opened · {at_first_try} at the first try · best haul {}",
            grouped(haul.into())
        ),
    }
}
