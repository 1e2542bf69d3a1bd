//! The browser's storage, as far as seats need it.

use serde::Serialize;
use serde::de::DeserializeOwned;

pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str);
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;

    /// As JSON. What can't be read counts as missing.
    fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(&self.get(key)?).ok()
    }

    fn write(&self, key: &str, value: impl Serialize) {
        self.set(key, &serde_json::to_string(&value).unwrap_or_default());
    }
}
