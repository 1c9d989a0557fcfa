//! Enums that print and parse as the names of their variants.

/// Implements `Display` and `FromStr` for a type that has a method `name`, given all its values.
macro_rules! named {
    ($type:ty, $all:expr) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::lock::Error;

            fn from_str(name: &str) -> Result<Self, $crate::lock::Error> {
                let all = $all.iter().copied();
                let known = all.clone().map(Self::name).collect();
                let unknown = || $crate::lock::Error::UnknownName { name: name.to_owned(), known };
                all.clone().find(|it| it.name() == name).ok_or_else(unknown)
            }
        }
    };
}

pub(crate) use named;
