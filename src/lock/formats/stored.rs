//! How the public enums are stored, kept apart so that serde is no part of the promised API.
//!
//! JSON has a variant's name. Ids and saves have its position here, so add new ones at the end.

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(remote = "crate::lock::Direction", rename_all = "snake_case")]
pub enum Direction {
    Ascending,
    Descending,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "crate::lock::Majority", rename_all = "snake_case")]
pub enum Majority {
    Odd,
    Even,
    Neither,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "crate::lock::Property", rename_all = "snake_case")]
pub enum Property {
    Prime,
    Square,
    Even,
    Odd,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "crate::lock::Comparison")]
pub enum Comparison {
    #[serde(rename = "=")]
    Equal,
    #[serde(rename = "<")]
    Less,
    #[serde(rename = ">")]
    Greater,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "crate::lock::Difficulty", rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}
