//! Words on their way to a page.

use picklock::support::Message;
use serde::{Serialize, Serializer};

/// A message in a view. It crosses as an id and arguments, which the page words as it parses the
/// reply. So to TypeScript it is a string.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string", export_to = "types.ts"))]
pub struct Text(pub(crate) Message);

impl Text {
    pub fn all(messages: impl IntoIterator<Item = Message>) -> Vec<Self> {
        messages.into_iter().map(Self).collect()
    }
}

impl From<Message> for Text {
    fn from(message: Message) -> Self {
        Self(message)
    }
}

/// Empty where there is nothing to say.
impl From<Option<Message>> for Text {
    fn from(message: Option<Message>) -> Self {
        message.map(Self).unwrap_or_default()
    }
}

impl Default for Text {
    fn default() -> Self {
        Self(Message::verbatim(""))
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Crossing<'a> {
            say: &'a Message,
        }
        // The tests and the site's build have no page to do the wording.
        if !cfg!(target_family = "wasm") {
            return self.0.to_string().serialize(serializer);
        }
        Crossing { say: &self.0 }.serialize(serializer)
    }
}
