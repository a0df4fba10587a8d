//! Chooses among the system's fonts.
//!
//! Left to itself, resvg falls back on the first font that has a character, which for Chinese is
//! often a Japanese one, and never a bold one.

use std::sync::OnceLock;

use resvg::usvg::{
    Font, FontData, FontKey, FontResolver,
    fontdb::{Database, FaceInfo, ID, Stretch, Style},
};
use skrifa::{FontRef, MetadataProvider};

/// Best first: Latin fonts that fit the estimated widths, then Simplified Chinese ones.
const PREFERRED: [&str; 19] = [
    "Inter",
    "Inter Variable",
    "Helvetica Neue",
    "Segoe UI",
    "Roboto",
    "Noto Sans",
    "Arial",
    "Liberation Sans",
    "DejaVu Sans",
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Source Han Sans CN",
    "PingFang SC",
    "Hiragino Sans GB",
    "Heiti SC",
    "Microsoft YaHei",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
];
const REGULAR: u16 = 400;
const BOLD: u16 = 700;

pub(super) struct Fonts {
    database: Database,
    /// A [`FontKey`] is a place in this list. A face is read when it is first drawn.
    faces: Vec<(ID, OnceLock<Option<FontData>>)>,
    /// For regular text and for bold: the faces, best first, from the first that has figures.
    choices: [Vec<FontKey>; 2],
}

impl Fonts {
    pub(super) fn of_system() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        // This one has every character, and draws each as a box.
        let is_last_resort = |face: &FaceInfo| face.post_script_name.contains("LastResort");
        let usable: Vec<_> = database.faces().filter(|face| !is_last_resort(face)).collect();
        let choices = [REGULAR, BOLD].map(|weight| {
            let mut keys: Vec<_> = (0..).map(FontKey).zip(&usable).collect();
            keys.sort_by_cached_key(|(_, face)| unfitness(face, weight));
            let lacks_figures = |(_, face): &(_, &&FaceInfo)| !draws(&database, face.id, '0');
            keys.into_iter().skip_while(lacks_figures).map(|(key, _)| key).collect()
        });
        let faces = usable.iter().map(|face| (face.id, OnceLock::new())).collect();
        Self { database, faces, choices }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.choices[0].is_empty()
    }

    fn choices(&self, font: &Font) -> impl Iterator<Item = FontKey> {
        self.choices[usize::from(font.weight() >= BOLD)].iter().copied()
    }
}

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        self.choices(font).next()
    }

    fn select_fallback(&self, symbol: char, font: &Font, used: &[FontKey]) -> Option<FontKey> {
        let has_it = |key: &FontKey| draws(&self.database, self.faces[key.0 as usize].0, symbol);
        self.choices(font).filter(|key| !used.contains(key)).find(has_it)
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        let (id, data) = self.faces.get(key.0 as usize)?;
        let read = || self.database.with_face_data(*id, |file, n| FontData::new(file.to_vec(), n));
        data.get_or_init(read).clone()
    }
}

/// The lower, the better.
fn unfitness(face: &FaceInfo, weight: u16) -> impl Ord + use<> {
    let names = || face.families.iter().map(|(name, _)| name.as_str());
    let preferred = PREFERRED.iter().position(|family| names().any(|name| name == *family));
    let is_simplified = names().any(|name| [" SC", " CN", " GB"].iter().any(|e| name.ends_with(e)));
    (
        face.style != Style::Normal || face.stretch != Stretch::Normal,
        preferred.unwrap_or(PREFERRED.len()),
        !is_simplified,
        face.monospaced,
        face.weight.0.abs_diff(weight),
    )
}

/// A font may list a character and hold it only as a bitmap, which would come out blank.
fn draws(database: &Database, face: ID, symbol: char) -> bool {
    let has_outline = |file: &[u8], index| {
        let font = FontRef::from_index(file, index).ok()?;
        font.outline_glyphs().get(font.charmap().map(symbol)?).map(drop)
    };
    database.with_face_data(face, has_outline).flatten().is_some()
}
