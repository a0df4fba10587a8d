//! A static file server on the loopback address, for people and for the browser tests.
//!
//! Unlike `trunk serve`, it behaves as a plain static host does: it adds no script to a page, and
//! a missing file is a 404.

use std::{
    fs,
    io::{self, BufRead, BufReader, Write},
    net::{Ipv4Addr, TcpListener, TcpStream},
    path::{Component, Path, PathBuf},
    thread,
};

use anyhow::{Context, Result};

use crate::files::ensure_built;

pub(crate) fn serve(dist: &Path, folder: &str, port: u16) -> Result<()> {
    ensure_built(dist)?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot listen on port {port}: choose another with --port"))?;
    let site = Site::new(dist, folder);
    println!("Pencilmark is at http://{}{}", listener.local_addr()?, site.base);
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            // A browser may hang up at any time, which concerns nobody else.
            scope.spawn(|| site.answer(stream).ok());
        }
    });
    Ok(())
}

struct Site<'a> {
    dist: &'a Path,
    /// Begins and ends with a slash.
    base: String,
}

impl<'a> Site<'a> {
    fn new(dist: &'a Path, folder: &str) -> Self {
        Self { dist, base: format!("/{}/", folder.trim_matches('/')).replace("//", "/") }
    }

    fn answer(&self, mut stream: TcpStream) -> io::Result<()> {
        let lines = BufReader::new(&stream).lines().map_while(Result::ok);
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        stream.write_all(&self.response(head.first().map_or("", String::as_str)))
    }

    fn response(&self, request: &str) -> Vec<u8> {
        let mut words = request.split([' ', '?']);
        let (method, address) = (words.next(), words.next().unwrap_or_default());
        let found = self.file(address).and_then(|file| Some((fs::read(&file).ok()?, file)));
        let (status, header, body) = match found {
            Some((body, file)) => ("200 OK", format!("Content-Type: {}", media_type(&file)), body),
            // Relative addresses in a folder's page work only after its slash.
            None if self.file(&format!("{address}/")).is_some_and(|page| page.is_file()) => {
                ("302 Found", format!("Location: {address}/"), Vec::new())
            }
            None => ("404 Not Found", "Content-Type: text/plain".into(), b"Not found\n".into()),
        };
        // Any origin may read the site, so that a page elsewhere can embed the player.
        let head = format!(
            "HTTP/1.1 {status}\r\n{header}\r\nContent-Length: {}\r\n\
             Access-Control-Allow-Origin: *\r\nCache-Control: no-cache\r\nConnection: close\r\n\r\n",
            body.len()
        );
        [head.as_bytes(), if method == Some("HEAD") { &[] } else { &body }].concat()
    }

    /// The file that an address names, which is never outside `dist/`.
    fn file(&self, address: &str) -> Option<PathBuf> {
        let path = Path::new(address.strip_prefix(&self.base)?);
        let inside = path.components().all(|part| matches!(part, Component::Normal(_)));
        let file = self.dist.join(path);
        inside.then(|| if address.ends_with('/') { file.join("index.html") } else { file })
    }
}

fn media_type(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()).unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css",
        "js" => "text/javascript",
        "wasm" => "application/wasm",
        "json" => "application/json",
        "webmanifest" => "application/manifest+json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "gif" => "image/gif",
        "txt" | "tsv" => "text/plain; charset=utf-8",
        "xml" => "application/xml",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_site_is_served_and_only_from_its_folder() -> Result<()> {
        let clone = tempfile::tempdir()?;
        let dist = clone.path().join("dist");
        fs::create_dir(&dist)?;
        fs::write(dist.join("index.html"), "home")?;
        fs::write(dist.join("app.wasm"), "code")?;
        fs::write(clone.path().join("notes.txt"), "not part of the site")?;
        let site = Site::new(&dist, "a/b");
        let get = |address| String::from_utf8(site.response(&format!("GET {address} HTTP/1.1")));

        assert!(get("/a/b/?p=1")?.ends_with("\r\n\r\nhome"));
        assert!(get("/a/b/app.wasm")?.contains("Content-Type: application/wasm\r\n"));
        assert!(get("/a/b/app.wasm")?.contains("Access-Control-Allow-Origin: *\r\n"));
        assert!(get("/a/b")?.contains("Location: /a/b/\r\n"));
        for address in ["/app.wasm", "/a/b/missing.js", "/a/b/../notes.txt", ""] {
            assert!(get(address)?.starts_with("HTTP/1.1 404"), "{address}");
        }
        Ok(())
    }
}
