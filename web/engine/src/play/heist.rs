//! The Heist's requests. Each heist has a save of its own, which stays for its debrief.

use picklock::heist::{Code, Heist, Level};
use picklock::link::{Share, Target};
use picklock::play::lock::Game;
use picklock::saves::HEIST;

use super::Page;
use super::sharing::{self, Sharing};
use super::under_way::{self, UnderWay};
use crate::boundary::{Answer, Failure};

crossing! { requests:
    pub struct WantedHeist {
        address: String,
        /// What the worker has made of that address, once that was asked for.
        made: Option<String>,
    }
}

pub fn stored(page: &mut Page, code: Code) -> Option<Heist> {
    page.saves.load(&HEIST.named(&code.to_string()), Heist::load)
}

pub fn named(page: &mut Page, code: &str) -> Answer<Heist> {
    stored(page, code.parse()?).ok_or_else(|| Failure::refused("that heist is not on this device"))
}

/// One that was begun and has not ended, if there is any.
pub fn under_way(page: &mut Page) -> Option<Code> {
    under_way::listed(page).iter().find_map(|game| match game {
        UnderWay::Heist(key, heist) if HEIST.owns(key) => Some(heist.job().code),
        _ => None,
    })
}

/// The result goes first, so that no tab sees a finished heist without one.
pub fn keep(page: &mut Page, heist: &Heist) {
    if heist.result().is_some() {
        page.saves.record(|progress| progress.record_heist(heist));
    }
    page.saves.store(&HEIST.named(&heist.job().code.to_string()), Some(heist.save()));
}

/// Gives the code of a new heist at this level.
pub fn draw(page: &mut Page, level: u8) -> Answer<String> {
    let level = Level::new(level).ok_or_else(|| Failure::bug("no such level"))?;
    Ok(Code { level, seed: page.moment.seed }.to_string())
}

/// Gives its code, or `None` if the worker has to make it first.
pub fn open(page: &mut Page, WantedHeist { address, made }: WantedHeist) -> Answer<Option<String>> {
    let link = page.link(&address)?;
    let Target::Heist(code) = link.target else { return Err(Failure::bug("that is no heist")) };
    if stored(page, code).is_none() {
        let Some(made) = made else { return Ok(None) };
        keep(page, &Heist::load(&made)?);
    }
    link.flaws.iter().for_each(|flaw| page.saves.tell(flaw));
    if let Some(result) = link.result {
        page.saves.record(|own| own.keep_rival(&code.to_string(), result, page.moment.now));
    }
    Ok(Some(code.to_string()))
}

/// Tells a heist of a new try at its vault. A note or a turn of a wheel is nothing to it.
pub fn follow_vault(page: &mut Page, vault: &Game) {
    if let Some(code) = vault.heist()
        && page.lock.as_ref().is_none_or(|shown| shown.tries() != vault.tries())
        && let Some(mut heist) = stored(page, code)
        && heist.follow(vault).is_some()
    {
        keep(page, &heist);
    }
}

pub fn share(page: &mut Page, code: String) -> Answer<Sharing> {
    let code: Code = code.parse()?;
    let own = page.saves.progress().heist_result(code).ok_or_else(sharing::unfinished)?;
    Ok(sharing::of(page, Share::of_heist(code, own), own, &code.to_string()))
}
