//! Addresses that a page acts on before it reads a link.

use crate::heist;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// The live game that is under way, or else a new one.
    AnyLive,
    /// The next lock that goes pin by pin.
    AnyPins,
    /// The choice of heists.
    AnyHeist,
    /// It is meant as a heist's code, rightly typed or not.
    Heist,
    /// The vault of the heist with this code, which has to be on the device.
    Vault(String),
}

impl Shortcut {
    /// From what follows the `#`.
    pub fn read(fragment: &str) -> Option<Self> {
        match fragment {
            "live" => Some(Self::AnyLive),
            "pins" => Some(Self::AnyPins),
            "heist" => Some(Self::AnyHeist),
            _ if heist::Code::is_meant(fragment) => Some(Self::Heist),
            _ => Some(Self::Vault(fragment.strip_prefix("vault=")?.to_owned())),
        }
    }
}
