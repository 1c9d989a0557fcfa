//! `picklock play`: the embedded site over HTTP.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};
use axum::Router;
use axum::extract::State;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use picklock::link::Page;
use picklock::progress::Catalogue;
use tokio::net::TcpListener;
use tower_http::compression::CompressionLayer;

use crate::site::{Additions, HASHED_FOLDER, Site};

const DEFAULT_PORT: u16 = 7425;
const DEFAULT_HOST: &str = "127.0.0.1";
/// How long downloads under way may take to finish after Ctrl-C.
const GRACE: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Options {
    /// Browsers keep saves for each address, so another port starts afresh; 0 takes any free one
    #[arg(long, default_value_t = DEFAULT_PORT)]
    port: u16,
    /// The address to listen on; 0.0.0.0 lets in other devices on the network
    #[arg(long, default_value = DEFAULT_HOST)]
    host: String,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    additions: Additions,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            port: DEFAULT_PORT,
            host: DEFAULT_HOST.to_owned(),
            no_open: false,
            additions: Additions::default(),
        }
    }
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(options: &Options) -> anyhow::Result<()> {
    let Options { port, host, no_open, additions } = options;
    let site = Arc::new(additions.site(Catalogue::default())?);
    let listener = match TcpListener::bind((host.as_str(), *port)).await {
        Err(error) if error.kind() == io::ErrorKind::AddrInUse => bail!(
            "port {port} is busy. If Picklock is running already, open http://{host}:{port}/. \
             Otherwise stop what is using the port, or choose another with `picklock play --port N`; \
             your browser keeps separate saves for each port"
        ),
        bound => bound.with_context(|| format!("cannot listen on {host}:{port}"))?,
    };
    let (stop, stopped) = tokio::sync::oneshot::channel();
    let app = Router::new().fallback(get(respond)).with_state(site).layer(CompressionLayer::new());
    let url = format!("http://{}/", reachable(listener.local_addr()?));
    let server =
        axum::serve(listener, app).with_graceful_shutdown(async { stopped.await.unwrap_or(()) });
    let server = tokio::spawn(server.into_future());

    // In this order, so that Ctrl-C is caught from the moment the address shows.
    let (interrupt, ()) =
        tokio::join!(biased; tokio::signal::ctrl_c(), async { announce(&url, *no_open) });
    interrupt.context("cannot listen for Ctrl-C")?;
    let _ = stop.send(());
    let _ = tokio::time::timeout(GRACE, server).await;
    Ok(())
}

/// The server runs on whether or not anyone reads this, or there is a browser.
fn announce(url: &str, no_open: bool) {
    let _ = writeln!(io::stdout(), "Picklock is at {url} (Ctrl-C stops it)");
    if !no_open {
        let _ = open::that_detached(url);
    }
}

/// "Every address" is not one that a browser can open.
fn reachable(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        address.set_ip(IpAddr::V4(Ipv4Addr::LOCALHOST));
    }
    address
}

/// Paths are only ever looked up among the site's own names, so none can lead outside the site.
async fn respond(State(site): State<Arc<Site>>, uri: Uri) -> Response {
    let path = uri.path().strip_prefix('/').unwrap_or_default();
    let is_folder = path.is_empty() || path.ends_with('/');
    let name = if is_folder { format!("{path}index.html") } else { path.to_owned() };
    let Some(file) = site.get(&name) else {
        return match site.get(&format!("{name}/index.html")) {
            Some(_) => Redirect::temporary(&format!("/{name}/")).into_response(),
            None => (StatusCode::NOT_FOUND, "There is no such page. Picklock starts at /\n")
                .into_response(),
        };
    };
    let content_type =
        match mime_guess::from_path(&name).first_raw().unwrap_or("application/octet-stream") {
            text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
            other => other.to_owned(),
        };
    let caching = if name.starts_with(HASHED_FOLDER) {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    // The rest of the policy is in each page, where exported copies carry it too. An embed gets
    // no header, since even `frame-ancestors *` refuses a page that was opened from a file.
    let framing = (!name.ends_with(Page::FRAMED))
        .then_some([(CONTENT_SECURITY_POLICY, "frame-ancestors 'none'")]);
    let headers = [
        (CONTENT_TYPE, content_type.as_str()),
        (CACHE_CONTROL, caching),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (headers, framing, file.clone()).into_response()
}
