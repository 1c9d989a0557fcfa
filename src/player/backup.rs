//! Export, import and reset.

use super::{Error, Player};
use crate::progress::Progress;
use crate::saves::{Backup, Import, is_erased_by_reset};

impl Player {
    pub fn export(&mut self) -> Backup {
        self.refresh();
        Backup::of(self.saves.all())
    }

    /// Adds an export's saves to those here. Also tells whether the results have changed.
    pub fn import(&mut self, backup: &Backup) -> Result<(Import, bool), Error> {
        self.refresh();
        let results = self.progress().clone();
        let import = Import::new(self.saves.all(), backup)?;
        if !self.saves.replace_all(&import.store) {
            return Err(message!("import-no-room").into());
        }
        self.refresh();
        Ok((import, *self.progress() != results))
    }

    pub fn reset(&mut self) {
        self.record(Progress::reset);
        for key in self.saves.keys().iter().filter(|key| is_erased_by_reset(key)) {
            self.saves.store(key, None);
        }
        self.arcade = None;
    }
}
