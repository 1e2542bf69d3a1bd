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

    /// Puts an item at the front of a stored list, in place of any that `is_same`. Those past the first `max` are dropped.
    fn put_first<T: Serialize + DeserializeOwned>(&self, key: &str, item: T, max: usize, is_same: fn(&T, &T) -> bool) {
        let mut list: Vec<T> = self.read(key).unwrap_or_default();
        list.retain(|other| !is_same(other, &item));
        list.insert(0, item);
        list.truncate(max);
        self.write(key, list);
    }
}
