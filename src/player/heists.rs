//! The life of a heist. Each has a save of its own, which stays for its debrief.

use super::{Error, Player};
use crate::heist::{Code, Heist};
use crate::link::{LinkError, Target};
use crate::play::lock::Game;
use crate::saves::{HEIST, LOCK_GAME, attempts_at};

impl Player {
    /// `None` if it is not on this device.
    pub fn heist(&mut self, code: Code) -> Option<Heist> {
        self.saves.load(&HEIST.named(&code.to_string()), Heist::load)
    }

    /// Follows a link to a heist. `None` if that is new to this device, and not yet `made`.
    pub fn open_heist(&mut self, text: &str, made: Option<Heist>) -> Result<Option<Code>, Error> {
        let link = self.find_link(text)?;
        let Target::Heist(code) = link.target else { return Err(LinkError::NoLink.into()) };
        if self.heist(code).is_none() {
            let Some(made) = made else { return Ok(None) };
            self.keep_heist(&made);
        }
        self.tell_flaws(&link);
        if let Some(result) = link.result {
            self.saves.record(|own| own.keep_rival(&code.to_string(), result, self.moment.now));
        }
        Ok(Some(code))
    }

    /// Acts on a heist, and stores what comes of it. Gives it as it then is.
    pub fn play_heist(&mut self, code: Code, act: impl FnOnce(&mut Heist)) -> Option<Heist> {
        let before = self.heist(code)?;
        let mut heist = before.clone();
        act(&mut heist);
        if heist != before {
            self.keep_heist(&heist);
        }
        Some(heist)
    }

    /// Puts a heist's vault on show, as a lock.
    pub fn open_vault(&mut self, code: Code) -> Result<(), Error> {
        self.turn_from_lock();
        let heist = self.heist(code).ok_or(message!("heist-not-here"))?;
        let vault = heist.vault().ok_or(message!("heist-vault-too-early"))?;
        let noted = self.with_notes(&vault);
        self.on_lock_change = Some(Self::follow_vault);
        self.keep_lock(noted.unwrap_or(vault));
        Ok(())
    }

    /// A vault's tries are saved in its heist, and its notes in a lock's save. This finds the
    /// lock's save that has the same tries.
    fn with_notes(&mut self, vault: &Game) -> Option<Game> {
        attempts_at(&LOCK_GAME.named(vault.id()), self.saves.keys().iter()).iter().find_map(|key| {
            let noted =
                self.saves.load(key, Game::load).filter(|it| it.tries() == vault.tries())?;
            self.bring_forward(key);
            Some(noted)
        })
    }

    /// Copies a new try at a vault into its heist. Notes and turns of a wheel do not concern the
    /// heist.
    fn follow_vault(&mut self, vault: &Game) {
        let is_new_try = self.lock.as_ref().is_none_or(|shown| shown.tries() != vault.tries());
        if let Some(code) = vault.heist().filter(|_| is_new_try) {
            self.play_heist(code, |heist| _ = heist.follow(vault));
        }
    }

    /// The result goes first, so that no tab sees a finished heist without one.
    fn keep_heist(&mut self, heist: &Heist) {
        if heist.result().is_some() {
            self.record(|progress| progress.record_heist(heist));
        }
        self.saves.store(&HEIST.named(&heist.job().code.to_string()), Some(heist.save()));
    }
}
