//! What running programs needs of the judge's own process: its PATH, its cache, and Ctrl-C.

use std::path::PathBuf;

use etcetera::BaseStrategy;

use crate::cache::Cache;

pub(in crate::cli) fn search_path() -> Vec<PathBuf> {
    match std::env::var_os("PATH") {
        Some(path) => std::env::split_paths(&path).collect(),
        None => Vec::new(),
    }
}

/// A user with no home folder has none.
pub(in crate::cli) fn user_cache() -> Cache {
    match etcetera::choose_base_strategy() {
        Ok(folders) => Cache::at(folders.cache_dir().join("tourjudge")),
        Err(_) => Cache::default(),
    }
}

/// Ends every program and removes their files, for a command that is about to exit.
pub(in crate::cli) fn stop_programs() {
    #[cfg(unix)]
    crate::sandbox::stop();
}

/// From now on, Ctrl-C and SIGTERM end every program and remove their files before the judge exits.
#[cfg(unix)]
pub(in crate::cli) fn stop_programs_on_interrupt() {
    use signal_hook::consts::{SIGINT, SIGTERM};

    use super::log::tell;
    use crate::render::{Severity, message_text};

    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]) else {
            return;
        };
        std::thread::spawn(move || {
            if let Some(signal) = signals.forever().next() {
                stop_programs();
                super::terminal::restore_mode();
                tell(&message_text(Severity::Error, "interrupted", ""));
                // A shell stops its loop only if the command dies of the signal.
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    });
}

#[cfg(not(unix))]
pub(in crate::cli) fn stop_programs_on_interrupt() {}
