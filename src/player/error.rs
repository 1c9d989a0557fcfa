//! Why a player cannot have what they asked for.

use crate::common::envelope::OpenError;
use crate::common::message::{Message, ToMessage};
use crate::link::{LinkError, NotOutYet};
use crate::play::lock::Unplayable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    Link(LinkError),
    Save(OpenError),
    Lock(Unplayable),
    Refused(Message),
}

impl From<LinkError> for Error {
    fn from(error: LinkError) -> Self {
        Self::Link(error)
    }
}

impl From<OpenError> for Error {
    fn from(error: OpenError) -> Self {
        Self::Save(error)
    }
}

impl From<Unplayable> for Error {
    fn from(error: Unplayable) -> Self {
        Self::Lock(error)
    }
}

impl From<NotOutYet> for Error {
    fn from(error: NotOutYet) -> Self {
        Self::Refused(error.message())
    }
}

impl From<Message> for Error {
    fn from(message: Message) -> Self {
        Self::Refused(message)
    }
}
