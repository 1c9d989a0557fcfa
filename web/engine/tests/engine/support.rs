use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use picklock::breach::{Board, Goal};
use picklock::lock::{Alphabet, Lock, Puzzle, Recipe};
use picklock_engine::play::{Page, Storage};
use serde_json::{Value, json};

/// Monday 21 December 2026.
pub const TODAY: u16 = 20_808;

/// A browser's storage, which all of its tabs share.
#[derive(Clone, Default)]
pub struct Device {
    pub saves: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: bool,
    /// In place of [`TODAY`].
    pub today: Option<u16>,
}

impl Storage for Device {
    fn read(&self, key: &str) -> Option<String> {
        self.saves.borrow().get(key).cloned()
    }

    fn write(&mut self, key: &str, text: Option<&str>) -> bool {
        match text {
            Some(_) if self.is_full => return false,
            Some(text) => self.saves.borrow_mut().insert(key.to_owned(), text.to_owned()),
            None => self.saves.borrow_mut().remove(key),
        };
        true
    }

    fn keys(&self) -> Vec<String> {
        self.saves.borrow().keys().cloned().collect()
    }
}

impl Device {
    /// With all that a fixture has of a browser's storage.
    pub fn of_fixture(fixture: &str) -> Self {
        let (left, device) = (serde_json::from_str::<Value>(fixture).unwrap(), Self::default());
        for (key, save) in left["storage"].as_object().unwrap() {
            let key = key.strip_prefix("picklock.").unwrap().to_owned();
            device.saves.borrow_mut().insert(key, save.as_str().unwrap().to_owned());
        }
        device
    }

    pub fn tab(&self) -> Tab {
        self.tab_with(Page::whole)
    }

    pub fn tab_with(&self, engine: fn(Box<dyn Storage>) -> Page) -> Tab {
        Tab {
            page: engine(Box::new(self.clone())),
            seed: 0,
            today: self.today.unwrap_or(TODAY),
            now: 0,
        }
    }
}

pub struct Tab {
    pub page: Page,
    pub seed: u32,
    pub today: u16,
    /// It moves only when a test moves it.
    pub now: u32,
}

impl Tab {
    pub fn outcome(&mut self, name: &str, request: Value) -> Result<Value, Value> {
        self.seed += 1;
        let moment = json!({ "today": self.today, "now": self.now, "seed": self.seed });
        outcome(&self.page.ask(name, &request.to_string(), &moment.to_string()))
    }

    pub fn ask(&mut self, name: &str, request: Value) -> Value {
        self.outcome(name, request).unwrap()
    }

    pub fn view(&mut self, name: &str) -> Value {
        self.ask(name, Value::Null)
    }

    pub fn share_lock(&mut self) -> Value {
        self.ask("shareLock", json!({ "withTime": false }))
    }

    pub fn breach(&mut self, action: Value) -> Value {
        self.ask("playBreach", json!({ "action": action, "clock": "normal" }))
    }

    /// Makes the next `count` picks of a best path on the board in front.
    pub fn pick(&mut self, count: usize) -> Value {
        let mut screen = self.breach(json!("look"));
        let best =
            Board::from_id(screen["board"]["id"].as_str().unwrap()).unwrap().solve(Goal::Most);
        let made = screen["board"]["path"].as_array().unwrap().len();
        for cell in best.path().iter().skip(made).take(count) {
            let cell = [cell.row(), cell.column()];
            screen = self.breach(json!({ "pick": { "cell": cell, "elapsedMs": 1_000 } }));
        }
        screen
    }

    /// Opens the lock on show with its code.
    pub fn crack(&mut self) -> Value {
        let screen = self.ask("playLock", json!("look"));
        let puzzle = Puzzle::from_id(screen["lock"]["id"].as_str().unwrap()).unwrap();
        let code = picklock_engine::view::indexes(&puzzle.solve().answer().unwrap());
        self.ask("playLock", json!({ "try": code }))
    }

    /// That of the game at this place in the home page's list.
    pub fn stamp(&mut self, place: usize) -> Value {
        self.view("home")["unfinished"][place]["stamp"].take()
    }

    pub fn remove_first(&mut self) {
        let stamp = self.stamp(0);
        self.ask("remove", stamp);
    }

    /// The names in the home page's list.
    pub fn unfinished(&mut self) -> Vec<String> {
        let home = self.view("home");
        let games = home["unfinished"].as_array().unwrap();
        games.iter().map(|game| game["name"].as_str().unwrap().to_owned()).collect()
    }
}

pub fn tool(name: &str, request: Value) -> Result<Value, Value> {
    outcome(&picklock_engine::tools::ask(name, &request.to_string()))
}

fn outcome(reply: &str) -> Result<Value, Value> {
    let mut reply: Value = serde_json::from_str(reply).unwrap();
    serde_json::from_value(reply["outcome"].take()).unwrap()
}

pub fn lock_id(seed: u32) -> String {
    Recipe::new(Lock::new(3, Alphabet::digits()).unwrap()).generate(seed).unwrap().puzzle().id()
}
