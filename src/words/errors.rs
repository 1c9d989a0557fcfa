//! Every error prints as its message, in English. An error from a higher floor calls `errors!`
//! there.

use crate::common::{envelope, id, terms, text};
use crate::{breach, link, lock};

macro_rules! errors {
    ($($error:ty),* $(,)?) => {$(
        impl std::fmt::Display for $error {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&$crate::common::message::ToMessage::message(self), f)
            }
        }

        impl std::error::Error for $error {}

        impl From<$error> for $crate::common::message::Message {
            fn from(error: $error) -> Self {
                $crate::common::message::ToMessage::message(&error)
            }
        }
    )*};
}
pub(crate) use errors;

errors!(
    envelope::OpenError,
    id::IdError,
    terms::TermsError,
    text::ReadError,
    lock::Error,
    lock::playable::Unplayable,
    breach::Error,
    breach::PickError,
    link::Flaw,
    link::LinkError,
    link::NotOutYet,
);
