//! Local storage, and the ways in which it can let a page down.

use pencilmark_course::Refusal;

use crate::browser;

/// Why something that should be kept lasts only as long as its page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    Blocked,
    Full,
    Refused(Refusal),
}

/// The browser's storage and calendar, or a test's.
pub(crate) trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Result<Option<String>, Trouble>;
    fn set(&self, key: &str, text: &str) -> Result<(), Trouble>;
    fn remove(&self, key: &str) -> Result<(), Trouble>;
    /// In milliseconds since 1970.
    fn now(&self) -> u64;
}

pub(crate) struct LocalStorage;

fn storage() -> Result<web_sys::Storage, Trouble> {
    browser::window().local_storage().ok().flatten().ok_or(Trouble::Blocked)
}

impl Store for LocalStorage {
    fn keys(&self) -> Vec<String> {
        let Ok(storage) = storage() else { return Vec::new() };
        (0..).map_while(|index| storage.key(index).ok().flatten()).collect()
    }

    fn get(&self, key: &str) -> Result<Option<String>, Trouble> {
        storage()?.get_item(key).map_err(|_| Trouble::Blocked)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Trouble> {
        storage()?.set_item(key, text).map_err(|_| Trouble::Full)
    }

    fn remove(&self, key: &str) -> Result<(), Trouble> {
        storage()?.remove_item(key).map_err(|_| Trouble::Blocked)
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }
}
