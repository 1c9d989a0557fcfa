//! The built site, embedded in the binary, and what a host adds to it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use picklock::link::PublicUrl;
use picklock::progress::{Catalogue, Pack};
use picklock::support::{Language, printable};

use crate::input::Input;

#[derive(rust_embed::Embed)]
#[folder = "site/"]
struct Embedded;

/// Everything in this folder has its content's hash in its name, so it never changes.
pub const HASHED_FOLDER: &str = "assets/";

/// Contents by their path from the site's root.
pub type Site = BTreeMap<String, Cow<'static, [u8]>>;

#[derive(clap::Args, Default)]
pub struct Additions {
    /// Add a bonus pack, as written by `lock new --pack`; may be repeated
    #[arg(long, value_name = "FILE")]
    pack: Vec<PathBuf>,
    /// The address of a copy that friends can open, for links and QR codes to lead to
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
}

impl Additions {
    /// What an `earlier` export added stays, unless it is given anew.
    pub fn site(&self, earlier: Catalogue) -> anyhow::Result<Site> {
        let file = |name: Cow<str>| Some((name.to_string(), Embedded::get(&name)?.data));
        let mut site: Site = Embedded::iter().filter_map(file).collect();
        site.remove(".stamp");
        let listed = site.entry(Catalogue::FILE.to_owned()).or_default();
        let mut catalogue: Catalogue = serde_json::from_slice(listed)?;
        for path in &self.pack {
            let add = |packs: &mut Vec<Pack>| {
                let pack = Pack::read(&Input::of(path.clone()).whole_text(Language::default())?)?;
                let is_new = packs.iter().all(|added| added.name != pack.name);
                ensure!(is_new, "there is a pack named \"{}\" already", printable(&pack.name));
                packs.push(pack);
                Ok(())
            };
            add(&mut catalogue.packs).with_context(|| format!("cannot add {}", path.display()))?;
        }
        for pack in earlier.packs {
            if catalogue.packs.iter().all(|added| added.name != pack.name) {
                catalogue.packs.push(pack);
            }
        }
        let earlier_url = earlier.public_url.and_then(|url| url.parse().ok());
        let public_url = self.public_url.clone().or(earlier_url);
        catalogue.public_url = public_url.as_ref().map(PublicUrl::to_string);
        *listed = serde_json::to_vec(&catalogue)?.into();
        if let Some(root) = &public_url {
            complete_previews(&mut site, root);
        }
        Ok(site)
    }
}

/// Most chats show a link's picture only if the page gives its whole address.
fn complete_previews(site: &mut Site, root: &PublicUrl) {
    let picture = |root: &str| format!(r#"<meta property="og:image" content="{root}preview.png">"#);
    let whole = picture(&root.to_string().replace('&', "&amp;"))
        + r#"<meta name="twitter:card" content="summary_large_image">"#;
    for (_, page) in site.iter_mut().filter(|(name, _)| name.ends_with(".html")) {
        let html = String::from_utf8_lossy(page);
        let html = html.replace(&picture("./"), &whole).replace(&picture("../"), &whole);
        *page = html.into_bytes().into();
    }
}
