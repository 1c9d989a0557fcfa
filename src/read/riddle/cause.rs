//! Why a piece of a riddle gave no clue.

use crate::common::message::Message;
use crate::common::text::excerpt;
use crate::lock::Error;

#[derive(Clone, PartialEq, Eq)]
pub struct Cause {
    pub why: Message,
    /// An example to follow.
    advice: Option<Message>,
    /// Whether `why` quotes the words at fault itself.
    is_quoting: bool,
}

impl Cause {
    pub fn new(why: Message) -> Self {
        Self { why, advice: None, is_quoting: false }
    }

    pub fn with_advice(why: Message, advice: Message) -> Self {
        Self { advice: Some(advice), ..Self::new(why) }
    }

    /// For a guess that is no code of the lock.
    pub fn misfit(guess: &str, error: Error) -> Self {
        let why =
            message!("riddle-bad-guess", guess = excerpt(guess), cause = Message::from(error));
        Self { is_quoting: true, ..Self::new(why) }
    }

    /// The reason and the advice, quoting the piece's `text`.
    pub fn in_full(&self, text: &str) -> Message {
        let (text, cause) = (excerpt(text), self.why.clone());
        match self.advice.clone() {
            _ if self.is_quoting => cause,
            Some(advice) => {
                message!("riddle-unread-advice", text = text, cause = cause, advice = advice)
            }
            None => message!("riddle-unread", text = text, cause = cause),
        }
    }
}

impl Default for Cause {
    fn default() -> Self {
        Self::new(message!("riddle-not-understood"))
    }
}
