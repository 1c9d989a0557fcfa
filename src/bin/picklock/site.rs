//! The built site, embedded in the binary.

#[derive(rust_embed::Embed)]
#[folder = "site/"]
#[exclude = ".stamp"]
pub struct Site;

/// Everything in this folder has its content's hash in its name, so it never changes.
pub const HASHED_FOLDER: &str = "assets/";
