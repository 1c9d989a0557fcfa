//! The scene that a host sets a hunt in.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::common::message::Message;

/// It shows both on paper and on a screen. All but the first are scenes of the campaign.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Plain,
    Chest,
    Tomb,
    Lighthouse,
    Vault,
}

impl Theme {
    const ALL: [Self; 5] = [Self::Plain, Self::Chest, Self::Tomb, Self::Lighthouse, Self::Vault];

    /// As links, plans and the scenes' files have it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Chest => "chest",
            Self::Tomb => "tomb",
            Self::Lighthouse => "lighthouse",
            Self::Vault => "vault",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }
}

impl FromStr for Theme {
    type Err = Message;

    fn from_str(name: &str) -> Result<Self, Message> {
        Self::named(name).ok_or_else(|| message!("terms-unknown-theme"))
    }
}
