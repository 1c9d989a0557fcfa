//! The Heist: its levels and prizes, and the look back at it.

use crate::common::day::Day;
use crate::common::message::Message;
use crate::heist::{Code, Heist, Job, Kit, Level, Prize, Slip, Tool};
use crate::progress::{Detail, HeistBests, PuzzleResult};

pub fn level_name(level: Level) -> Message {
    message!("heist-level-name", level = level.number())
}

/// What a heist is called, in a heading or a list.
pub fn name(code: Code, today: Day) -> Message {
    if code == Code::of_week(today) { message!("heist-weekly") } else { level_name(code.level) }
}

/// "4 wheels · 55 s a board".
pub fn level_summary(level: Level) -> Message {
    message!("heist-level-summary", wheels = level.wheels(), seconds = level.seconds())
}

/// The name of a board's room, from the street inwards.
pub fn place(stage: usize) -> Message {
    message!("heist-place", board = stage + 1)
}

/// In a word or two.
pub fn prize_label(prize: Prize) -> Message {
    match prize {
        Prize::Clue(_) => message!("heist-clue"),
        Prize::Tool(Tool::Slot) => message!("heist-slots", count = 1),
        Prize::Tool(Tool::Seconds) => message!("heist-seconds", count = Tool::SECONDS),
        Prize::Tool(Tool::Retry) => message!("heist-retries", count = Tool::RETRIES),
        Prize::Tool(Tool::Wildcard) => message!("heist-wildcards", count = Tool::WILDCARDS),
    }
}

/// The tools in hand.
pub fn tools(kit: &Kit) -> Vec<Message> {
    let slots = message!("heist-slots-lasting", boards = if kit.slots_after > 0 { 2 } else { 1 });
    let all = [
        (slots, kit.slots as u32),
        (message!("heist-seconds"), kit.seconds),
        (message!("heist-retries"), kit.retries.into()),
        (message!("heist-wildcards"), kit.wildcards.into()),
    ];
    let held = all.into_iter().filter(|&(_, count)| count > 0);
    held.map(|(label, count)| label.with("count", count)).collect()
}

/// What a prize is good for, to a player who has these clues.
pub fn prize_worth(job: &Job, clues: &[u8], prize: Prize) -> Message {
    match prize {
        Prize::Clue(clue) => {
            match (job.codes_left(clues), job.codes_left(&[clues, &[clue]].concat())) {
                (before, after) if before == after => message!("heist-worth-nothing"),
                (before, after) => message!("heist-worth-clue", before = before, after = after),
            }
        }
        Prize::Tool(Tool::Slot) => message!("heist-worth-slot"),
        Prize::Tool(Tool::Seconds) => message!("heist-worth-seconds"),
        Prize::Tool(Tool::Retry) => message!("heist-worth-retry"),
        Prize::Tool(Tool::Wildcard) => message!("heist-worth-wildcard"),
    }
}

/// "14 codes fit".
pub fn codes_fit(codes: u64) -> Message {
    message!("heist-codes-fit", count = codes)
}

/// What a player at the vault is up against.
pub fn odds(codes: u64, tries: usize) -> Message {
    let outlook = match codes {
        1 => message!("vault-one-code"),
        _ if codes <= tries as u64 => message!("vault-try-for-each"),
        _ if tries == 1 => message!("vault-last-try"),
        _ => message!("vault-pegs"),
    };
    outlook.with("count", codes)
}

/// "Vault opened at the first try".
pub fn headline(result: PuzzleResult) -> Message {
    match (result.solved, result.detail) {
        (true, Detail::Heist { tries, .. }) => message!("vault-opened", tries = tries),
        _ => message!("result-locked-out"),
    }
}

/// The choice that mattered most.
pub fn slip(heist: &Heist, slip: Option<&Slip>) -> Message {
    let Some(Slip { stage, before, after, better }) = slip else {
        return message!("heist-no-slip");
    };
    let prizes = Message::and(heist.prizes_of(*stage, better).into_iter().map(prize_label));
    Message::paragraph([
        message!("heist-slip", board = stage + 1, count = *before, after = *after),
        message!("heist-better-way", prizes = prizes, wildcard = better.wildcard.is_some()),
    ])
}

/// "3 of 5 opened · 1 at the first try · best haul 2,440".
pub fn bests(HeistBests { played, opened, at_first_try, haul }: HeistBests) -> Message {
    message!("heist-bests", played = played, opened = opened, first = at_first_try, haul = haul)
}
