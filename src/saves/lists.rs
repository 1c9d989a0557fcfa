//! Merging the saves that are JSON lists. What an item means is its page's own business.

use serde_json::value::RawValue;

use super::import::{Arrival, Import};
use super::{FORM, OTHER_FORMS, Store};
use crate::common::envelope::OpenError;

/// Each item's JSON.
fn items(list: &str) -> Result<Vec<String>, OpenError> {
    let items: Vec<&RawValue> = serde_json::from_str(list).map_err(|_| OpenError::Damaged)?;
    Ok(items.iter().map(|item| item.get().to_owned()).collect())
}

/// Gives how many were new.
fn add(import: &mut Import, key: &str, theirs: Vec<String>) -> Result<u32, OpenError> {
    let mut own = import.own(key, items)?.unwrap_or_default();
    let new: Vec<_> = theirs.into_iter().filter(|item| !own.contains(item)).collect();
    let count = new.len() as u32;
    if count > 0 {
        own.extend(new);
        import.put(key, format!("[{}]", own.join(",")));
    }
    Ok(count)
}

pub(super) fn union(import: &mut Import, key: &str, theirs: &Store) -> Result<(), OpenError> {
    add(import, key, items(&theirs[key])?).map(drop)
}

pub(super) fn printed_sets(
    import: &mut Import,
    key: &str,
    theirs: &Store,
) -> Result<(), OpenError> {
    let count = add(import, key, items(&theirs[key])?)?;
    import.note(Arrival::PrintedSet, count);
    Ok(())
}

/// This device's form stays in front, if it has one.
pub(super) fn form(import: &mut Import, key: &str, theirs: &Store) -> Result<(), OpenError> {
    let forms = items(&format!("[{}]", theirs[key]))?;
    if import.store.contains_key(key) {
        return add_forms(import, forms);
    }
    import.put(key, theirs[key].clone());
    import.note(Arrival::Form, 1);
    Ok(())
}

pub(super) fn other_forms(import: &mut Import, key: &str, theirs: &Store) -> Result<(), OpenError> {
    add_forms(import, items(&theirs[key])?)
}

fn add_forms(import: &mut Import, mut forms: Vec<String>) -> Result<(), OpenError> {
    forms.retain(|form| import.store.get(FORM.key) != Some(form));
    let count = add(import, OTHER_FORMS.key, forms)?;
    import.note(Arrival::Form, count);
    Ok(())
}
