//! Where links for other people should lead.

use picklock::link::PublicUrl;
use picklock::progress::Catalogue;

use crate::boundary::Answer;

crossing! { requests:
    pub struct Addresses {
        /// What the player has typed and kept.
        typed: Option<String>,
        /// The text of `catalogue.json`, in which the host may give one.
        catalogue: Option<String>,
        /// The address of this copy of the site.
        own: String,
    }
}

/// A typed address in its full form.
pub fn check(typed: String) -> Answer<String> {
    Ok(typed.parse::<PublicUrl>()?.to_string())
}

/// The first of the three addresses that other people can open.
pub fn public_root(Addresses { typed, catalogue, own }: Addresses) -> Answer<Option<String>> {
    let given =
        catalogue.and_then(|text| serde_json::from_str::<Catalogue>(&text).ok()?.public_url);
    Ok([typed, given, Some(own)].into_iter().flatten().find_map(|address| check(address).ok()))
}
