//! A copy of the web build, served on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Component, Path};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;

/// The site is served from below the root, with no type for its program, as a plain server might.
const FOLDER: &str = "/some/folder/";

pub struct Site {
    pub address: String,
    copy: TempDir,
    is_online: Arc<AtomicBool>,
}

impl Site {
    pub fn serve(build: &Path) -> Self {
        let (copy, listener) = (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
        let copying = Command::new("cp").arg("-R").arg(build.join(".")).arg(copy.path()).status();
        assert!(copying.unwrap().success(), "run scripts/web first");
        let address = format!("http://{}{FOLDER}", listener.local_addr().unwrap());
        let site = Self { address, copy, is_online: Arc::new(true.into()) };
        let (folder, is_online) = (site.folder().to_owned(), site.is_online.clone());
        thread::spawn(move || {
            for stream in listener.incoming().flatten().filter(|_| is_online.load(Ordering::Relaxed)) {
                let folder = folder.clone();
                thread::spawn(move || answer(stream, &folder));
            }
        });
        site
    }

    pub fn folder(&self) -> &Path {
        self.copy.path()
    }

    /// While it is not, every connection is closed at once.
    pub fn set_online(&self, is_online: bool) {
        self.is_online.store(is_online, Ordering::Relaxed);
    }

    /// Of a list of its files, each by itself.
    pub fn gzipped_size(&self, names: &Value) -> usize {
        let names = names.as_array().unwrap().iter().filter_map(Value::as_str);
        Command::new("gzip").arg("-c").args(names).current_dir(self.folder()).output().unwrap().stdout.len()
    }
}

fn answer(mut stream: TcpStream, folder: &Path) -> Option<()> {
    let request: Vec<_> =
        BufReader::new(&stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let path = request.first()?.split([' ', '?']).nth(1)?;
    let name = path
        .strip_prefix(FOLDER)
        .filter(|name| Path::new(name).components().all(|part| matches!(part, Component::Normal(_))))
        .map(|name| if name.is_empty() { "index.html" } else { name });
    let body = name.and_then(|name| fs::read(folder.join(name)).ok());
    let kind = match name.and_then(|name| name.rsplit('.').next()) {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("txt") => "text/plain",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    let status = if body.is_some() { "200 OK" } else { "404 Not Found" };
    write!(stream, "HTTP/1.0 {status}\r\nContent-Type: {kind}\r\n\r\n").ok()?;
    stream.write_all(&body?).ok()
}
