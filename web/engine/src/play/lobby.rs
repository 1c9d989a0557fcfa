//! Breach's lobby: the tiers, the daily board and the heists, with the player's bests.

use picklock::breach::Tier;
use picklock::breach::internal::tier_summary;
use picklock::heist::{Code, Level};
use picklock::player::{Player, UnderWay};
use picklock::progress::Daily;
use picklock::words::heist;

use crate::Text;
use crate::boundary::Answer;

crossing! { views:
    pub struct LobbyView {
        tiers: Vec<TierView>,
        best_score: u32,
        best_streak: u32,
        best_tier: u8,
        today: Text,
        is_daily_played: bool,
        daily_streak: u32,
        heists: Vec<HeistLevel>,
        /// Its code.
        weekly_heist: String,
        /// Its code, and its name.
        heist_under_way: Option<(String, Text)>,
        is_weekly_played: bool,
    }

    pub struct TierView {
        summary: Text,
        seconds: u32,
    }

    pub struct HeistLevel {
        name: Text,
        summary: Text,
        bests: Text,
    }
}

pub fn view(player: &mut Player, (): ()) -> Answer<LobbyView> {
    let heist_under_way = player.under_way().iter().find_map(|game| match game {
        UnderWay::Heist(_, heist) if !game.is_second_attempt() => Some(heist.job().code),
        _ => None,
    });
    let (today, progress) = (player.moment().today, player.progress());
    let tier = |tier: Tier| TierView {
        summary: tier_summary(tier).into(),
        seconds: tier.time_limit_ms() / 1000,
    };
    let level = |level| HeistLevel {
        name: heist::level_name(level).into(),
        summary: heist::level_summary(level).into(),
        bests: heist::bests(progress.heist_bests(level)).into(),
    };
    Ok(LobbyView {
        tiers: Tier::all().map(tier).collect(),
        best_score: progress.bests().score,
        best_streak: progress.bests().streak,
        best_tier: progress.bests().tier().number(),
        today: today.name().into(),
        is_daily_played: progress.daily_result(Daily::Board(today)).is_some(),
        daily_streak: progress.streak(today).current,
        heists: Level::ALL.map(level).into(),
        weekly_heist: Code::of_week(today).to_string(),
        heist_under_way: heist_under_way
            .map(|code| (code.to_string(), heist::name(code, today).into())),
        is_weekly_played: progress.heist_result(Code::of_week(today)).is_some(),
    })
}
