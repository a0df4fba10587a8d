//! Writes a file whole or not at all.

use std::{
    fs::{self, File, OpenOptions},
    io::{self, ErrorKind, Write},
    path::Path,
    process,
    sync::atomic::{AtomicUsize, Ordering},
};

use pencilmark_words::{Message, command, render as words};

use crate::failure;

pub(crate) fn write(file: &Path, bytes: &[u8]) -> Result<(), Message> {
    let name = file.display().to_string();
    replace(file, bytes).map_err(|error| match error.kind() {
        _ if file.is_dir() => command::folder(name),
        ErrorKind::NotFound => words::no_such_folder(name),
        _ => words::cannot_write(name, failure::cause(&error)),
    })
}

pub(crate) fn make_folder(folder: &Path) -> Result<(), Message> {
    fs::create_dir_all(folder)
        .map_err(|error| words::cannot_write(folder.display().to_string(), failure::cause(&error)))
}

/// A finished draft is renamed over the file, so a full disk leaves an older one as it was.
fn replace(file: &Path, bytes: &[u8]) -> io::Result<()> {
    static DRAFTS: AtomicUsize = AtomicUsize::new(0);
    // A link is written through, and stays a link.
    let file = fs::canonicalize(file).unwrap_or_else(|_| file.into());
    let older = fs::metadata(&file).ok();
    match &older {
        Some(older) if !older.is_file() => return fs::write(file, bytes),
        // Renaming would succeed even where the file may not be written.
        Some(_) => drop(OpenOptions::new().write(true).open(&file)?),
        None => {}
    }
    let serial = DRAFTS.fetch_add(1, Ordering::Relaxed);
    let draft = file.with_file_name(format!(".pencilmark-{}-{serial}", process::id()));
    let written = File::create_new(&draft)?.write_all(bytes);
    written
        .and_then(|()| {
            older.map_or(Ok(()), |older| fs::set_permissions(&draft, older.permissions()))
        })
        .and_then(|()| fs::rename(&draft, file))
        .inspect_err(|_| _ = fs::remove_file(&draft))
}
