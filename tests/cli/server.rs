use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use flate2::read::GzDecoder;

struct Server {
    process: Child,
    address: String,
}

impl Server {
    /// With no program to open a browser with, which must be no error.
    fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_picklock"));
        command.args(["play", "--port", "0"]).env("PATH", "").env_remove("BROWSER");
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut greeting).unwrap();
        Self { process, address: greeting.split('/').nth(2).unwrap().to_owned() }
    }

    /// The head in lower case, and the body. A plain socket sends odd paths just as they are.
    fn get(&self, path: &str, encoding: &str) -> (String, Vec<u8>) {
        let (mut connection, mut response) =
            (TcpStream::connect(&self.address).unwrap(), Vec::new());
        write!(connection, "GET {path} HTTP/1.0\r\nAccept-Encoding: {encoding}\r\n\r\n").unwrap();
        connection.read_to_end(&mut response).unwrap();
        let body =
            response.split_off(response.windows(4).position(|w| w == b"\r\n\r\n").unwrap() + 4);
        (String::from_utf8(response).unwrap().to_lowercase(), body)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

#[test]
fn pages_are_compressed_never_cached_and_carry_their_policy() {
    let server = Server::start();
    assert!(server.address.starts_with("127.0.0.1:"));
    for page in ["/", "/lock/", "/breach/?from=home"] {
        let (head, body) = server.get(page, "gzip");
        for wanted in [
            " 200 ",
            "text/html; charset=utf-8",
            "no-cache",
            "encoding: gzip",
            "frame-ancestors",
            "nosniff",
        ] {
            assert!(head.contains(wanted), "{page} lacks {wanted}: {head}");
        }
        let html = std::io::read_to_string(GzDecoder::new(&body[..])).unwrap();
        assert!(html.contains("default-src 'self'"));
    }
    assert!(server.get("/lock", "").0.contains("location: /lock/"));
}

#[test]
fn hashed_files_have_their_types_and_are_cached_for_long() {
    let server = Server::start();
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/site/assets")).unwrap() {
        let path = entry.unwrap().path();
        let content_type = match path.extension().unwrap().to_str().unwrap() {
            "js" => "text/javascript",
            "css" => "text/css",
            "txt" => "text/plain",
            "woff2" => "font/woff2",
            "png" => "image/png",
            "svg" => "image/svg+xml",
            other => &format!("application/{other}"),
        };
        let (head, body) =
            server.get(&format!("/assets/{}", path.file_name().unwrap().display()), "identity");
        assert!(
            head.contains(content_type) && head.contains("max-age=31536000, immutable"),
            "{head}"
        );
        assert_eq!(body, std::fs::read(path).unwrap());
    }
}

#[test]
fn nothing_is_served_from_outside_the_site() {
    let server = Server::start();
    for path in [
        "/../Cargo.toml",
        "/%2e%2e/Cargo.toml",
        "/assets/../../Cargo.toml",
        "/Cargo.toml",
        "/.stamp",
        "/assets/",
    ] {
        assert!(server.get(path, "").0.contains(" 404 "), "{path}");
    }
}

#[test]
fn a_busy_port_is_reported_and_never_swapped() {
    let server = Server::start();
    let port = server.address.rsplit(':').next().unwrap();
    let ran = crate::run(&["play", "--no-open", "--port", port], "");
    assert!(ran.status == 2 && ran.err.contains(&format!("port {port} is busy")));
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_it_cleanly_even_with_a_connection_open() {
    let mut server = Server::start();
    let _idle = TcpStream::connect(&server.address).unwrap();
    let interrupt = format!("kill -INT {}", server.process.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    assert_eq!(server.process.wait().unwrap().code(), Some(0));
}
