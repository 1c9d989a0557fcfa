//! Export, import and reset.

use picklock::progress::Progress;
use picklock::saves::{Backup, Import, is_erased_by_reset};
use picklock::words::imported;

use super::Page;
use crate::boundary::{Answer, Failure};

pub fn export(page: &mut Page, (): ()) -> Answer<String> {
    page.saves.refresh();
    Ok(Backup::of(page.saves.all()).write())
}

/// Adds an export's saves to those here, and says what came in.
pub fn import(page: &mut Page, text: String) -> Answer<String> {
    page.saves.refresh();
    let results = page.saves.progress().clone();
    let import = Import::new(page.saves.all(), &Backup::read(&text)?)?;
    if !page.saves.replace_all(&import.store) {
        return Err(Failure::refused(
            "nothing was imported, since this browser’s storage is full or blocked. Keep the save",
        ));
    }
    page.saves.refresh();
    Ok(imported(&import, *page.saves.progress() != results))
}

pub fn reset(page: &mut Page, (): ()) -> Answer<()> {
    page.saves.record(Progress::reset);
    for key in page.saves.keys().iter().filter(|key| is_erased_by_reset(key)) {
        page.saves.store(key, None);
    }
    page.arcade = None;
    Ok(())
}
