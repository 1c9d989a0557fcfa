//! The address of a copy of the site that other people can open.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use axum::http::Uri;

/// An http or https address that does not lead back to the device that opens it. It ends in a slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl(String);

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "write it as in https://example.org/picklock/";
        let uri: Uri = text.trim().parse().map_err(|_| FORM)?;
        let (Some(scheme @ ("http" | "https")), Some(authority)) =
            (uri.scheme_str(), uri.authority())
        else {
            return Err(FORM);
        };
        let host = authority.host().to_ascii_lowercase();
        let port = authority.port_u16().map(|port| format!(":{port}")).unwrap_or_default();
        // Anything else in there is a password or a port out of range.
        let is_bare = authority.as_str().len() == host.len() + port.len();
        if host.is_empty() || !is_bare || text.contains(['?', '#', '"', '<', '>']) {
            return Err(FORM);
        }
        if is_local(&host) {
            return Err("that address opens nothing on anyone else's device");
        }
        let path = uri.path();
        let folder = path.strip_suffix("/index.html").unwrap_or(path).trim_end_matches('/');
        Ok(Self(format!("{scheme}://{host}{port}{folder}/")))
    }
}

fn is_local(host: &str) -> bool {
    match host.trim_matches(['[', ']']).parse::<IpAddr>().map(|ip| ip.to_canonical()) {
        Ok(ip) => ip.is_loopback() || ip.is_unspecified(),
        Err(_) => {
            // Browsers read a name that ends in a number, such as 127.1, as a short IP address.
            let last = host.trim_end_matches('.').rsplit('.').next().unwrap_or_default();
            last == "localhost" || last.starts_with(|first: char| first.is_ascii_digit())
        }
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
