//! Editions of a generator. Each game numbers its own.

/// Declares a game's `Edition`, given its error type and the number of its newest.
macro_rules! editions {
    ($error:ty, $latest:literal) => {
        /// An edition of this game's generator. Within one, a recipe and a seed give the same
        /// puzzle for ever, so new methods and ideas come in a new edition.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct Edition(u8);

        impl Edition {
            /// Edition 1, which a recipe uses unless it is given another.
            pub const FIRST: Self = Self(1);
            /// The newest that this release has.
            pub const LATEST: Self = Self($latest);

            /// The edition with this number.
            pub fn new(number: u8) -> Result<Self, $error> {
                match (1..=Self::LATEST.0).contains(&number) {
                    true => Ok(Self(number)),
                    false => Err(<$error>::Edition(number)),
                }
            }

            /// From 1.
            pub fn number(self) -> u8 {
                self.0
            }
        }
    };
}

pub(crate) use editions;

/// What makes a generated puzzle again, given the same settings.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Origin {
    /// Of this one puzzle, also in a batch.
    pub seed: u32,
    /// Of the generator.
    pub edition: u8,
}
