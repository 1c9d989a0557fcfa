//! Merging hunts. Each has a whole set of saves of its own, under its name.

use std::collections::BTreeMap;

use super::import::{Arrival, Import};
use super::{Backup, HUNT, HUNT_CLOCK, HUNT_CODES, HUNT_PLACE, Store};
use crate::common::envelope::OpenError;

/// What a hunt's saves go by, from its link's `fragment`: the end of its chain, which has the checksum.
pub fn hunt_name(fragment: &str) -> String {
    let mut name = fragment.split('&').next().unwrap_or_default().to_owned();
    name.retain(|it| it.is_ascii_alphanumeric());
    name.split_off(name.len().saturating_sub(16))
}

/// Merges the whole hunt, at the first of its keys.
pub(super) fn merge(import: &mut Import, key: &str, theirs: &Store) -> Result<(), OpenError> {
    let (name, _) = key[HUNT.key.len()..].split_once('.').ok_or(OpenError::Damaged)?;
    let prefix = HUNT.named(&format!("{name}."));
    if theirs.keys().find(|other| other.starts_with(&prefix)).is_some_and(|first| first != key) {
        return Ok(());
    }
    let (own, mut theirs) = (within(&import.store, &prefix), within(theirs, &prefix));
    // No hunt holds another, and a forged file must not nest them without end.
    theirs.retain(|key, _| !HUNT.owns(key));
    let (is_further, theirs) = (parts_reached(&theirs) > parts_reached(&own), Backup(theirs));
    let mut merged = Import::new(own, &theirs)?;
    if is_further {
        for key in [HUNT_CLOCK.key, HUNT_CODES.key, HUNT_PLACE.key] {
            merged.store.remove(key);
            merged.store.extend(theirs.0.get(key).map(|text| (key.to_owned(), text.clone())));
        }
    }
    import.store.retain(|key, _| !key.starts_with(&prefix));
    import.store.extend(merged.store.into_iter().map(|(key, text)| (prefix.clone() + &key, text)));
    import.unopened += merged.unopened;
    import.note(Arrival::Hunt, is_further.into());
    Ok(())
}

fn within(store: &Store, prefix: &str) -> Store {
    let mut inner = Store::new();
    for (key, text) in store {
        inner.extend(key.strip_prefix(prefix).map(|key| (key.to_owned(), text.clone())));
    }
    inner
}

/// Parts open in order, so of two devices the further has every code of the other.
fn parts_reached(hunt: &Store) -> usize {
    let codes = hunt.get(HUNT_CODES.key).and_then(|text| serde_json::from_str(text).ok());
    match codes.map_or(0, |codes: BTreeMap<String, String>| codes.len()) {
        0 => hunt.contains_key(HUNT_PLACE.key).into(),
        opened => opened + 1,
    }
}
