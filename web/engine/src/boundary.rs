//! How requests, answers and failures cross to TypeScript.

use picklock::link::LinkError;
use picklock::play::lock::Unplayable;
use picklock::support::{Message, OpenError, ToMessage, own_json};
use picklock::{IdError, ReadError, player};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Text;

/// Declares types that cross to TypeScript: `requests` come in, `views` go out, and some do `both`.
macro_rules! crossing {
    (@with $derive:tt $($item:item)*) => {$(
        #[derive $derive]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "types.ts"))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
    (requests: $($item:item)*) => { crossing!(@with (serde::Deserialize) $($item)*); };
    (views: $($item:item)*) => { crossing!(@with (serde::Serialize) $($item)*); };
    (both: $($item:item)*) => { crossing!(@with (serde::Serialize, serde::Deserialize) $($item)*); };
}

/// Declares a type that crosses in place of one of the library's, with `From` both ways. The library's
/// own cannot, since they must not depend on the pages' JSON or on the TypeScript generator.
macro_rules! twin {
    (struct $name:ident of $own:path {
        $($(#[$attribute:meta])* $field:ident: $type:ident $(<$inner:ty>)?),* $(, ..$rest:expr)?
    }) => {
        crossing! { both:
            #[derive(Clone)]
            pub struct $name { $($(#[$attribute])* pub $field: $type $(<$inner>)?),* }
        }

        impl From<$name> for $own {
            fn from(twin: $name) -> Self {
                Self { $($field: twin!(@convert $type twin.$field)),* $(, ..$rest)? }
            }
        }

        impl From<$own> for $name {
            fn from(own: $own) -> Self {
                Self { $($field: twin!(@convert $type own.$field)),* }
            }
        }
    };
    ($name:ident of $own:path {
        $($(#[$attribute:meta])* $variant:ident $(($part:ident: $type:ty))?),*
    }) => {
        crossing! { both:
            #[derive(Clone)]
            pub enum $name { $($(#[$attribute])* $variant $(($type))?),* }
        }

        impl From<$name> for $own {
            fn from(twin: $name) -> Self {
                match twin { $($name::$variant $(($part))? => Self::$variant $(($part.into()))?),* }
            }
        }

        impl From<$own> for $name {
            fn from(own: $own) -> Self {
                use $own as Own;
                #[allow(unreachable_patterns, reason = "the promised enums are not exhaustive")]
                match own {
                    $(Own::$variant $(($part))? => Self::$variant $(($part.into()))?,)*
                    _ => unreachable!("{own:?} has no twin"),
                }
            }
        }
    };
    (@convert Option $value:expr) => { $value.map(Into::into) };
    (@convert Vec $value:expr) => { $value.into_iter().map(Into::into).collect() };
    (@convert $other:ident $value:expr) => { $value.into() };
}

/// Declares a table of requests, each as a name, a handler, and the types that go in and come out.
/// It writes `answer`, which runs a request by its name, `takes`, which tells whether the table has
/// a name, and a type from which TypeScript learns them all. The page's handlers also get the
/// player.
macro_rules! requests {
    ($table:ident $context:tt { $($name:ident: $handler:path [$request:ty => $answer:ty],)* }) => {
        #[cfg(feature = "typescript")]
        #[derive(ts_rs::TS)]
        #[ts(export_to = "types.ts", rename_all = "camelCase")]
        #[allow(dead_code, reason = "it is only ever written out as TypeScript")]
        pub(crate) struct $table { $($name: ($request, $answer)),* }

        #[allow(dead_code, reason = "nobody asks this of the table that is tried last")]
        pub(crate) fn takes(name: &str) -> bool {
            [$(stringify!($name)),*].iter().any(|own| $crate::boundary::is_named(own, name))
        }

        requests!(@answer $context $($name $handler [$request => $answer])*);
    };
    (@answer ($page:ident: $type:ty) $($name:ident $handler:path [$request:ty => $answer:ty])*) => {
        pub(crate) fn answer($page: $type, name: &str, request: &str) -> $crate::boundary::Answer<String> {
            $(if $crate::boundary::is_named(stringify!($name), name) {
                let answer: $answer = $handler($page, $crate::boundary::parse::<$request>(request)?)?;
                return Ok($crate::json(&answer));
            })*
            Err($crate::boundary::Failure::bug(format!("there is no request {name}")))
        }
    };
    (@answer () $($name:ident $handler:path [$request:ty => $answer:ty])*) => {
        pub(crate) fn answer(name: &str, request: &str) -> $crate::boundary::Answer<String> {
            $(if $crate::boundary::is_named(stringify!($name), name) {
                let answer: $answer = $handler(serde_json::from_str::<$request>(request).map_err($crate::boundary::Failure::bug)?)?;
                return Ok($crate::json(&answer));
            })*
            Err($crate::boundary::Failure::bug(format!("there is no request {name}")))
        }
    };
}

pub type Answer<T> = Result<T, Failure>;

crossing! { views:
    /// What comes of every request.
    pub struct Reply<T> {
        outcome: Result<T, Failure>,
        /// Things that the player should be told, whatever the outcome.
        notices: Vec<Text>,
    }

    /// Pages decide by its kind. Its message is for the player.
    #[derive(Debug)]
    pub struct Failure {
        pub kind: FailureKind,
        pub message: Text,
        /// The line of typed text at fault, from 1.
        pub line: Option<usize>,
    }

    #[derive(Debug, PartialEq)]
    pub enum FailureKind {
        /// What was typed or asked for cannot be done.
        Refused,
        /// An id, a link or a save is cut off or altered.
        Damaged,
        /// A later release wrote it.
        Newer,
        /// The page and the engine disagree.
        Bug,
    }
}

/// `value` as JSON.
pub fn json(value: &impl Serialize) -> String {
    // Not `expect`: the code that prints the error would add a kilobyte to each door.
    let Ok(json) = serde_json::to_string(value) else { unreachable!("views have string keys") };
    json
}

/// The JSON of a `Reply`. The answer is JSON already, so it is spliced in.
pub fn reply(outcome: Answer<String>, notices: Vec<Text>) -> String {
    match outcome {
        Ok(answer) => format!(r#"{{"outcome":{{"Ok":{answer}}},"notices":{}}}"#, json(&notices)),
        Err(failure) => json(&Reply::<()> { outcome: Err(failure), notices }),
    }
}

/// Reads a request with the small JSON reader, for modules that must be light. It cannot read maps.
pub fn parse<T: DeserializeOwned>(request: &str) -> Answer<T> {
    own_json(request).ok_or_else(|| Failure::bug("the request is malformed"))
}

/// Whether two names are the same but for their style, as `open_lock` and `openLock` are.
pub fn is_named(snake: &str, camel: &str) -> bool {
    snake.bytes().filter(|&byte| byte != b'_').eq(camel.bytes().map(|it| it.to_ascii_lowercase()))
}

impl Failure {
    pub fn new(kind: FailureKind, cause: impl ToMessage) -> Self {
        Self { kind, message: cause.message().into(), line: None }
    }

    pub fn refused(cause: impl ToMessage) -> Self {
        Self::new(FailureKind::Refused, cause)
    }

    pub fn bug(detail: impl ToString) -> Self {
        Self::new(FailureKind::Bug, Message::verbatim(detail.to_string()))
    }

    fn unopened(is_newer: bool, cause: impl ToMessage) -> Self {
        Self::new(if is_newer { FailureKind::Newer } else { FailureKind::Damaged }, cause)
    }
}

impl From<OpenError> for Failure {
    fn from(error: OpenError) -> Self {
        Self::unopened(error == OpenError::Newer, error)
    }
}

impl From<IdError> for Failure {
    fn from(error: IdError) -> Self {
        Self::unopened(error == IdError::Newer, error)
    }
}

impl From<LinkError> for Failure {
    fn from(error: LinkError) -> Self {
        match error {
            LinkError::NoLink => Self::refused(error),
            _ => Self::unopened(error.is_newer(), error),
        }
    }
}

impl From<Unplayable> for Failure {
    fn from(error: Unplayable) -> Self {
        if let Unplayable::Id(error) = error { error.into() } else { Self::refused(error) }
    }
}

impl From<player::Error> for Failure {
    fn from(error: player::Error) -> Self {
        match error {
            player::Error::Link(error) => error.into(),
            player::Error::Save(error) => error.into(),
            player::Error::Lock(error) => error.into(),
            player::Error::Refused(message) => Self::refused(message),
        }
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self { line: error.line(), ..Self::refused(error) }
    }
}

macro_rules! refusals {
    ($($error:ty),*) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                Self::refused(error)
            }
        }
    )*};
}

refusals!(
    Message,
    picklock::breach::Error,
    picklock::link::NotOutYet,
    picklock::lock::Error,
    picklock::read::screen::Error
);
