//! The course's data as one compressed file, for the service worker.
//!
//! Loose, it is hundreds of requests for files that many hosts do not compress.

use std::{fs, path::Path};

use anyhow::Result;

pub(crate) const ADDRESS: &str = "learn/data.pack";
pub(crate) const FOLDER: &str = "learn/data/";
const BEST_COMPRESSION: u8 = 9;

/// A zlib stream: a line of JSON with each file's address and length, and then the files.
pub(crate) fn of(site: &Path, mut addresses: Vec<&str>) -> Result<Vec<u8>> {
    addresses.sort_by_key(|address| likeness(address));
    let (mut contents, mut bytes) = (Vec::new(), Vec::new());
    for address in addresses {
        let file = fs::read(site.join(address))?;
        contents.push((address, file.len()));
        bytes.extend(file);
    }
    let whole = [serde_json::to_vec(&contents)?, bytes].join(&b'\n');
    Ok(miniz_oxide::deflate::compress_to_vec_zlib(&whole, BEST_COMPRESSION))
}

/// Puts `en-rc/ID` beside `en-letters/ID`: next to its twin, a lesson costs very little.
fn likeness(address: &str) -> (&str, &str) {
    let (folder, name) = address.rsplit_once('/').unwrap_or_default();
    (folder.split('-').next().unwrap_or_default(), name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pack_lists_its_files_and_holds_them_with_twins_together() -> Result<()> {
        let site = tempfile::tempdir()?;
        let files = [("en-a/x", "1"), ("en-a/y", "22"), ("en-b/x", "3\n3")];
        for (address, text) in files {
            fs::create_dir_all(site.path().join(address).parent().unwrap())?;
            fs::write(site.path().join(address), text)?;
        }
        let pack = of(site.path(), files.map(|(address, _)| address).into())?;
        let whole = miniz_oxide::inflate::decompress_to_vec_zlib(&pack).unwrap();
        let contents = r#"[["en-a/x",1],["en-b/x",3],["en-a/y",2]]"#;
        assert_eq!(String::from_utf8(whole)?, format!("{contents}\n13\n322"));
        Ok(())
    }
}
