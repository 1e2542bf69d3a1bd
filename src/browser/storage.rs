//! Web storage. Where it is blocked or full, values last only as long as the page.

pub use duelz_client::seats::Storage;
use std::cell::RefCell;

thread_local! {
    /// What storage refused, by key.
    static UNSAVED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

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

    /// False for a value that lasts only as long as the page.
    pub fn is_saved(self, key: &str) -> bool {
        UNSAVED.with_borrow(|unsaved| unsaved.iter().all(|(other, _)| other != key)) && self.get(key).is_some()
    }
}

impl Storage for Store {
    fn get(&self, key: &str) -> Option<String> {
        let unsaved = UNSAVED.with_borrow(|unsaved| unsaved.iter().find(|(other, _)| other == key).cloned());
        unsaved.map(|(_, value)| value).or_else(|| self.open()?.get_item(key).ok()?)
    }

    fn set(&self, key: &str, value: &str) {
        drop_unsaved(key);
        if self.open().is_none_or(|storage| storage.set_item(key, value).is_err()) {
            UNSAVED.with_borrow_mut(|unsaved| unsaved.push((key.to_owned(), value.to_owned())));
        }
    }

    fn keys(&self) -> Vec<String> {
        let mut keys: Vec<String> = UNSAVED.with_borrow(|unsaved| unsaved.iter().map(|(key, _)| key.clone()).collect());
        if let Some(storage) = self.open() {
            keys.extend((0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?));
        }
        keys
    }

    fn remove(&self, key: &str) {
        drop_unsaved(key);
        self.open().map(|storage| storage.remove_item(key));
    }
}

fn drop_unsaved(key: &str) {
    UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|(other, _)| other != key));
}
