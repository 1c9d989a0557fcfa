//! Laying made puzzles out as pages, links and text.

use picklock::handout::{Details, Handout, Layout, Paper};
use wasm_bindgen::prelude::*;

use crate::view::make::HandoutView;
use crate::{json, message};

#[wasm_bindgen(typescript_custom_section)]
const ORDER: &str = "
export interface Order {
  /** One a line, as are the `names`. */
  ids: string;
  padlock: string | null;
  title: string;
  hints: boolean;
  seconds: number | undefined;
  names: string;
  root: string | null;
  paper: string;
  layout: string;
}";

#[wasm_bindgen]
extern "C" {
    /// The page's own object, read field by field, which spares a JSON parser.
    #[wasm_bindgen(typescript_type = "Order")]
    pub type Order;

    #[wasm_bindgen(method, getter)]
    fn ids(this: &Order) -> String;
    #[wasm_bindgen(method, getter)]
    fn padlock(this: &Order) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn title(this: &Order) -> String;
    #[wasm_bindgen(method, getter)]
    fn hints(this: &Order) -> bool;
    #[wasm_bindgen(method, getter)]
    fn seconds(this: &Order) -> Option<u32>;
    #[wasm_bindgen(method, getter)]
    fn names(this: &Order) -> String;
    #[wasm_bindgen(method, getter)]
    fn root(this: &Order) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn paper(this: &Order) -> String;
    #[wasm_bindgen(method, getter)]
    fn layout(this: &Order) -> String;
}

impl Order {
    fn read(&self) -> Result<(Handout, Paper, Layout), JsError> {
        let lines = |text: String| text.lines().map(str::to_owned).collect::<Vec<_>>();
        let details = Details {
            title: self.title(),
            no_hints: !self.hints(),
            seconds: self.seconds(),
            names: lines(self.names()),
            root: self.root(),
            padlock: self.padlock(),
        };
        Ok((
            Handout::new(&lines(self.ids()), details).map_err(message)?,
            self.paper().parse().map_err(message)?,
            self.layout().parse().map_err(message)?,
        ))
    }
}

/// A `HandoutView` that shares the puzzle at `shared`.
#[wasm_bindgen(js_name = handOut)]
pub fn hand_out(order: &Order, shared: usize) -> Result<String, JsError> {
    let (handout, paper, layout) = order.read()?;
    let share = handout.share(shared).ok_or_else(|| message("the set has no such puzzle"))?;
    Ok(json(&HandoutView::of(handout.print(paper, layout).map_err(message)?, paper, share)))
}

/// The key's pages, as a list. Worked solutions can take seconds, so `steps` has those that the page
/// has kept: U+001F ends each step, and U+001E each lock.
#[wasm_bindgen(js_name = answerKey)]
pub fn answer_key(order: &Order, key: &str, steps: &str) -> Result<String, JsError> {
    let (handout, paper, layout) = order.read()?;
    let of_lock = |lock: &str| lock.split_terminator('\u{1f}').map(str::to_owned).collect();
    let handout = handout.with_steps(steps.split_terminator('\u{1e}').map(of_lock).collect());
    Ok(json(&handout.key(paper, layout, key.parse().map_err(message)?)))
}
