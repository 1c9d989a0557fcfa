//! The address of a copy of the site that other people can open.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use fluent_uri::Iri;
use fluent_uri::component::Host;

use crate::common::message::Message;

/// An http or https address that does not lead back to the device that opens it. It ends in a slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl(String);

impl FromStr for PublicUrl {
    type Err = Message;

    /// Without a scheme, it takes a name with a dot in it for an https address.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (malformed, local) = (|| message!("address-malformed"), || message!("address-local"));
        let text = text.trim();
        let has_scheme = text.contains("://");
        let whole = if has_scheme { text.to_owned() } else { format!("https://{text}") };
        let iri = Iri::parse(whole.as_str()).map_err(|_| malformed())?;
        let (scheme, authority) =
            (iri.scheme().as_str().to_ascii_lowercase(), iri.authority().ok_or_else(malformed)?);
        let has_stray = authority.has_userinfo() || iri.has_query() || iri.has_fragment();
        if !matches!(scheme.as_str(), "http" | "https")
            || has_stray
            || authority.port_to_u16().is_err()
        {
            return Err(malformed());
        }
        let name = authority.host().trim_end_matches('.').to_ascii_lowercase();
        let is_local = |ip: IpAddr| ip.is_loopback() || ip.is_unspecified();
        match authority.host_parsed() {
            Host::Ipv4(ip) if is_local(ip.into()) => Err(local()),
            Host::Ipv6(ip) if is_local(ip.to_canonical()) => Err(local()),
            // Browsers take 127.1 for 127.0.0.1.
            _ if name.starts_with("127.") && !name.contains(char::is_alphabetic) => Err(local()),
            _ if name.rsplit('.').next() == Some("localhost") => Err(local()),
            _ if name.is_empty() || !(has_scheme || name.contains('.')) => Err(malformed()),
            _ => {
                let path = iri.path().as_str();
                let folder = path.strip_suffix("/index.html").unwrap_or(path).trim_end_matches('/');
                Ok(Self(format!("{scheme}://{}{folder}/", authority.as_str().to_ascii_lowercase())))
            }
        }
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
