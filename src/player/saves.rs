//! Saves in the browser's storage. One that does not open is never thrown away, and where nothing
//! can be written, play goes on from memory.

use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::common::envelope::OpenError;
use crate::common::message::Message;
use crate::common::text::own_json;
use crate::progress::Progress;
use crate::saves::{self, Store, damaged_key};

const PROGRESS: &str = saves::PROGRESS.key;

/// Text by key, shared with other tabs and without locks.
pub trait Storage {
    fn read(&self, key: &str) -> Option<String>;

    /// `None` removes the key. Tells whether it worked: storage may be full or blocked.
    fn write(&mut self, key: &str, text: Option<&str>) -> bool;

    fn keys(&self) -> Vec<String>;
}

pub struct Saves {
    storage: Box<dyn Storage>,
    /// What could not be written.
    unsaved: FxHashMap<String, Option<String>>,
    /// Keys whose saves did not open, and could not be set aside.
    untouchable: Vec<String>,
    /// Each save as this tab last read or wrote it.
    known: FxHashMap<String, Option<String>>,
    /// This tab's own copy of the results, into which it merges what it finds.
    progress: Progress,
    has_warned: bool,
    pub notices: Vec<Message>,
}

/// The fields of [`Saves`] that cannot be had from storage again.
#[derive(Serialize, Deserialize)]
pub struct Held {
    unsaved: Vec<(String, Option<String>)>,
    untouchable: Vec<String>,
    has_warned: bool,
}

impl Saves {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage,
            unsaved: FxHashMap::default(),
            untouchable: Vec::new(),
            known: FxHashMap::default(),
            progress: Progress::default(),
            has_warned: false,
            notices: Vec::new(),
        }
    }

    pub fn read(&self, key: &str) -> Option<String> {
        self.unsaved.get(key).cloned().unwrap_or_else(|| self.storage.read(key))
    }

    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.storage.keys();
        keys.retain(|key| !self.unsaved.contains_key(key));
        keys.extend(self.unsaved.keys().filter(|key| self.read(key).is_some()).cloned());
        keys.sort_unstable();
        keys
    }

    pub fn held(&self) -> Held {
        let unsaved = self.unsaved.iter().map(|(key, text)| (key.clone(), text.clone())).collect();
        Held { unsaved, untouchable: self.untouchable.clone(), has_warned: self.has_warned }
    }

    /// Goes on from another engine of this page.
    pub fn adopt(&mut self, Held { unsaved, untouchable, has_warned }: Held) {
        self.unsaved.extend(unsaved);
        (self.untouchable, self.has_warned) = (untouchable, has_warned);
        self.progress = self.load(PROGRESS, Progress::load).unwrap_or_default();
    }

    pub fn all(&self) -> Store {
        let mut store = Store::new();
        for key in self.keys() {
            store.extend(self.read(&key).map(|text| (key, text)));
        }
        store
    }

    /// Replaces all of storage with `wanted`, or changes nothing if any write fails. To the rest of
    /// this tab it looks as if another tab had written.
    pub fn replace_all(&mut self, wanted: &Store) -> bool {
        let mut keys = self.keys();
        keys.retain(|key| !wanted.contains_key(key));
        keys.extend(wanted.keys().cloned());
        keys.retain(|key| self.read(key).as_ref() != wanted.get(key));
        let mut before: Vec<(&String, Option<String>)> = Vec::new();
        for key in &keys {
            before.push((key, self.storage.read(key)));
            let text = wanted.get(key).map(String::as_str);
            if self.is_untouchable(key) || !self.storage.write(key, text) {
                for (key, text) in before.iter().rev() {
                    self.storage.write(key, text.as_deref());
                }
                return false;
            }
        }
        self.unsaved.retain(|key, _| !keys.contains(key));
        true
    }

    /// Reads a save that is a JSON list. It is empty if the save is missing or does not open.
    pub fn list<T: DeserializeOwned>(&self, key: &str) -> Vec<T> {
        self.read(key).and_then(|text| own_json(&text)).unwrap_or_default()
    }

    pub fn load<T>(&mut self, key: &str, open: fn(&str) -> Result<T, OpenError>) -> Option<T> {
        let text = self.read(key);
        self.known.insert(key.to_owned(), text.clone());
        let text = text?;
        open(&text).inspect_err(|&error| self.put_aside(key, &text, error)).ok()
    }

    /// Whether another tab has changed a save since this one used it.
    pub fn is_overtaken(&self, key: &str) -> bool {
        self.known.get(key) != Some(&self.read(key))
    }

    /// Stores a save, or else keeps it for as long as the page is open and says so.
    pub fn store(&mut self, key: &str, text: Option<String>) {
        if self.try_store(key, text.as_deref()) {
            return;
        }
        if !self.is_untouchable(key) && !std::mem::replace(&mut self.has_warned, true) {
            self.notices.push(message!("save-blocked"));
        }
        self.known.insert(key.to_owned(), text.clone());
        self.unsaved.insert(key.to_owned(), text);
    }

    /// Stores a save so that it outlasts the page, or else changes nothing.
    pub fn try_store(&mut self, key: &str, text: Option<&str>) -> bool {
        let is_written = !self.is_untouchable(key) && self.storage.write(key, text);
        if is_written {
            self.unsaved.remove(key);
            self.known.insert(key.to_owned(), text.map(str::to_owned));
        }
        is_written
    }

    /// The results as this tab knows them. A move asks for them, so this does not look in storage.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Takes in the results that other tabs have stored, and gives back any that they wrote over.
    pub fn refresh(&mut self) {
        let stored = self.storage.read(PROGRESS).filter(|_| !self.is_untouchable(PROGRESS));
        if stored.is_none() || self.known.get(PROGRESS) == Some(&stored) {
            return;
        }
        self.unsaved.remove(PROGRESS);
        if let Some(found) = self.load(PROGRESS, Progress::load) {
            self.progress.merge(&found);
            if self.progress != found {
                self.keep_progress();
            }
        }
    }

    /// Changes the results.
    pub fn record<T>(&mut self, change: impl FnOnce(&mut Progress) -> T) -> T {
        self.refresh();
        let before = self.progress.clone();
        let outcome = change(&mut self.progress);
        if self.progress != before {
            self.keep_progress();
        }
        outcome
    }

    fn is_untouchable(&self, key: &str) -> bool {
        self.untouchable.iter().any(|own| own == key)
    }

    fn keep_progress(&mut self) {
        self.store(PROGRESS, Some(self.progress.save()));
    }

    fn put_aside(&mut self, key: &str, text: &str, error: OpenError) {
        if error == OpenError::Newer {
            self.notices.push(message!("save-newer-left"));
        } else if self.storage.write(&damaged_key(key, text), Some(text)) {
            self.notices.push(message!("save-damaged-set-aside"));
            return self.store(key, None);
        } else {
            self.notices.push(message!("save-damaged-left"));
        }
        self.untouchable.push(key.to_owned());
        self.store(key, None);
    }
}
