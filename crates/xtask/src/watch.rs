//! Builds the site again whenever one of its sources is saved.

use crate::progress;
use anyhow::Result;
use notify::{Event, RecursiveMode, Watcher};
use std::path::Path;
use std::sync::mpsc::channel;
use std::time::Duration;

const SOURCES: [&str; 4] = ["src", "assets", "crates/rules/src", "crates/client/src"];
/// An editor saves in several steps, and a formatter may follow it.
const QUIET_TIME: Duration = Duration::from_millis(200);

/// A build that fails leaves the last good site in place.
pub fn rebuild_on_save(build: impl Fn() -> Result<()> + Send + 'static) -> Result<impl Watcher> {
    let (saved, saves) = channel();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        // The build itself reads these files.
        if event.is_ok_and(|event| !event.kind.is_access()) {
            let _ = saved.send(());
        }
    })?;
    for folder in SOURCES {
        watcher.watch(Path::new(folder), RecursiveMode::Recursive)?;
    }
    std::thread::spawn(move || {
        while saves.recv().is_ok() {
            while saves.recv_timeout(QUIET_TIME).is_ok() {}
            match build() {
                Ok(()) => progress("Rebuilt. Reload the page."),
                Err(error) => eprintln!("error: {error:#}"),
            }
        }
    });
    Ok(watcher)
}
