//! Web storage. Where it is blocked or full, the game still plays but remembers nothing.

use serde::Serialize;
use serde::de::DeserializeOwned;

#[derive(Clone, Copy)]
pub enum Store {
    /// Shared by every tab, and kept.
    Browser,
    /// This tab's own. It outlives a reload, and a duplicated tab gets a copy.
    Tab,
}

impl Store {
    fn open(self) -> Option<web_sys::Storage> {
        let window = web_sys::window()?;
        match self {
            Self::Browser => window.local_storage().ok()?,
            Self::Tab => window.session_storage().ok()?,
        }
    }

    pub fn get(self, key: &str) -> Option<String> {
        self.open()?.get_item(key).ok()?
    }

    pub fn set(self, key: &str, value: &str) {
        self.open().map(|storage| storage.set_item(key, value));
    }

    /// As JSON.
    pub fn read<T: DeserializeOwned>(self, key: &str) -> Option<T> {
        serde_json::from_str(&self.get(key)?).ok()
    }

    pub fn write(self, key: &str, value: impl Serialize) {
        self.set(key, &serde_json::to_string(&value).unwrap_or_default());
    }

    pub fn remove(self, key: &str) {
        self.open().map(|storage| storage.remove_item(key));
    }
}
