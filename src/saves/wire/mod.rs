//! The forms in which things are sealed. A live type is never sealed itself, so it can change
//! freely: the compiler then points here, where a released form stays and a new version is added.

mod arcade;
mod backup;
mod board;
mod friends;
mod heist;
mod lock;
mod progress;
mod result;

use crate::common::day::Day;
use crate::common::terms::Terms;

/// The sealed form of a `Live`.
trait Wire<Live>: Sized {
    fn pack(live: &Live) -> Self;
    fn unpack(self) -> Live;
}

/// Declares the forms of live types that have the same fields or variants today.
macro_rules! wire {
    () => {};
    (struct $name:ident for $live:path { $($field:ident: $type:ty),* $(,)? } $($rest:tt)*) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        pub(super) struct $name { $(pub $field: $type),* }

        impl super::Wire<$live> for $name {
            fn pack(live: &$live) -> Self {
                Self { $($field: super::Wire::pack(&live.$field)),* }
            }

            fn unpack(self) -> $live {
                type Live = $live;
                Live { $($field: super::Wire::unpack(self.$field)),* }
            }
        }
        wire! { $($rest)* }
    };
    (enum $name:ident for $live:path {
        $($variant:ident $(($($part:ident: $part_type:ty),*))? $({$($field:ident: $type:ty),*})?),*
        $(,)?
    } $($rest:tt)*) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        pub(super) enum $name { $($variant $(($($part_type),*))? $({$($field: $type),*})?),* }

        impl super::Wire<$live> for $name {
            fn pack(live: &$live) -> Self {
                type Live = $live;
                match live {$(
                    Live::$variant $(($($part),*))? $({$($field),*})? => Self::$variant
                        $(($(super::Wire::pack($part)),*))?
                        $({$($field: super::Wire::pack($field)),*})?
                ),*}
            }

            fn unpack(self) -> $live {
                type Live = $live;
                match self {$(
                    Self::$variant $(($($part),*))? $({$($field),*})? => Live::$variant
                        $(($(super::Wire::unpack($part)),*))?
                        $({$($field: super::Wire::unpack($field)),*})?
                ),*}
            }
        }
        wire! { $($rest)* }
    };
}
use wire;

macro_rules! sealed_as_they_are {
    ($($type:ty),*) => {$(
        impl Wire<Self> for $type {
            fn pack(live: &Self) -> Self {
                live.to_owned()
            }

            fn unpack(self) -> Self {
                self
            }
        }
    )*};
}

sealed_as_they_are!(bool, u8, u16, u32, u64, (u8, u8), String);

impl<Live, Form: Wire<Live>> Wire<Option<Live>> for Option<Form> {
    fn pack(live: &Option<Live>) -> Self {
        live.as_ref().map(Form::pack)
    }

    fn unpack(self) -> Option<Live> {
        self.map(Form::unpack)
    }
}

impl<Live, Form: Wire<Live>> Wire<Vec<Live>> for Vec<Form> {
    fn pack(live: &Vec<Live>) -> Self {
        live.iter().map(Form::pack).collect()
    }

    fn unpack(self) -> Vec<Live> {
        self.into_iter().map(Form::unpack).collect()
    }
}

impl Wire<Day> for u16 {
    fn pack(day: &Day) -> Self {
        day.0
    }

    fn unpack(self) -> Day {
        Day(self)
    }
}

/// As a link holds them, so that a new term needs no new version.
impl Wire<Terms> for String {
    fn pack(terms: &Terms) -> Self {
        terms.clone().into()
    }

    fn unpack(self) -> Terms {
        self.into()
    }
}
