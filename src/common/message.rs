//! What Picklock has to say, before it is put into any language.

use serde::{Serialize, Serializer};

/// Makes a [`Message`](crate::support::Message): `message!("locks-opened", count = 3)`.
/// The id is always written out, so that a search finds every use of it.
#[doc(hidden)]
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::support::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

/// The id of a sentence in the catalogues, and what fills its gaps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(Box<Parts>);

/// Boxed, since the code that passes messages about is then much smaller.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Parts {
    id: &'static str,
    arguments: Vec<(&'static str, Value)>,
}

/// What fills a gap, or chooses between a sentence's forms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Value {
    /// It is written with its thousands grouped, so a code or a line's number is better a text.
    Number(i64),
    /// It is the same in every language: a code, a name, or a key that chooses a form.
    Text(String),
    /// It is put into the language of the message around it.
    Message(Message),
}

/// An error, or anything else that has one thing to say.
pub trait ToMessage {
    fn message(&self) -> Message;
}

impl ToMessage for Message {
    fn message(&self) -> Message {
        self.clone()
    }
}

impl<T: ToMessage> ToMessage for &T {
    fn message(&self) -> Message {
        T::message(self)
    }
}

impl Message {
    /// Use [`message!`] instead.
    pub fn new(id: &'static str) -> Self {
        Self(Box::new(Parts { id, arguments: Vec::new() }))
    }

    /// With one more argument.
    pub fn with(self, name: &'static str, value: impl Into<Value>) -> Self {
        self.with_value(name, value.into())
    }

    /// Not generic as `with` is, so that it is compiled only once.
    fn with_value(mut self, name: &'static str, value: Value) -> Self {
        self.0.arguments.push((name, value));
        self
    }

    pub fn id(&self) -> &'static str {
        self.0.id
    }

    pub fn arguments(&self) -> &[(&'static str, Value)] {
        &self.0.arguments
    }

    /// For the documented errors that hold English. With the feature `unworded` there is no
    /// catalogue, so the message is given back for the page to word.
    pub(crate) fn into_english(self) -> Result<String, Self> {
        if cfg!(feature = "unworded") { Err(self) } else { Ok(self.to_string()) }
    }

    /// Someone's own text, where a message is expected.
    pub fn verbatim(text: impl Into<Value>) -> Self {
        message!("verbatim", text = text)
    }

    /// "a, b and c".
    pub fn and(items: impl IntoIterator<Item: Into<Value>>) -> Self {
        join(values(items), message!("list-comma"), message!("list-and"))
    }

    /// "a, b or c".
    pub fn or(items: impl IntoIterator<Item: Into<Value>>) -> Self {
        join(values(items), message!("list-comma"), message!("list-or"))
    }

    /// "a, b, c".
    pub fn commas(items: impl IntoIterator<Item: Into<Value>>) -> Self {
        join(values(items), message!("list-comma"), message!("list-comma"))
    }

    /// "a · b · c", for figures that each stand alone.
    pub fn facts(items: impl IntoIterator<Item: Into<Value>>) -> Self {
        join(values(items), message!("list-dot"), message!("list-dot"))
    }

    /// Whole sentences, one after another.
    pub fn paragraph(sentences: impl IntoIterator<Item = Self>) -> Self {
        join(values(sentences), message!("two-sentences"), message!("two-sentences"))
    }

    /// Each on a line of its own.
    pub fn lines(lines: impl IntoIterator<Item: Into<Value>>) -> Self {
        join(values(lines), message!("two-lines"), message!("two-lines"))
    }
}

fn values(items: impl IntoIterator<Item: Into<Value>>) -> Vec<Value> {
    items.into_iter().map(Into::into).collect()
}

/// `last` joins the last item to those before it, and `between` joins those.
fn join(mut items: Vec<Value>, between: Message, last: Message) -> Message {
    let end = items.pop().unwrap_or_else(|| "".into());
    let pair = |start, next| between.clone().with("start", start).with("end", next).into();
    match items.into_iter().reduce(pair) {
        Some(start) => last.with("start", start).with("end", end),
        None => Message::verbatim(end),
    }
}

/// As `[id, {name: value}]`.
impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.id(), Arguments(self.arguments())).serialize(serializer)
    }
}

struct Arguments<'a>(&'a [(&'static str, Value)]);

impl Serialize for Arguments<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

macro_rules! values {
    ($variant:ident: $($type:ty),* => |$value:ident| $inner:expr) => {$(
        impl From<$type> for Value {
            fn from($value: $type) -> Self {
                Self::$variant($inner)
            }
        }
    )*};
}

values!(Number: u8, u16, u32, i32 => |number| number.into());
values!(Number: u64, usize => |number| number.try_into().unwrap_or(i64::MAX));
values!(Number: i64 => |number| number);
values!(Text: String => |text| text);
values!(Text: &String, &str, char => |text| text.into());
values!(Text: bool => |is_so| if is_so { "yes" } else { "no" }.into());
values!(Message: Message => |message| message);
