//! The size and the mode of the terminal.

use console::Term;
#[cfg(unix)]
use rustix::termios::{OptionalActions, Termios, tcgetattr, tcsetattr};

use crate::render::Width;

/// `COLUMNS` overrides the terminal's own width, and gives one to a pipe.
pub(in crate::cli) fn width_of(terminal: &Term) -> Width {
    let stated = std::env::var("COLUMNS").ok();
    let stated = stated.and_then(|columns| columns.parse().ok());
    let measured = || terminal.size_checked().map(|(_, columns)| columns.into());
    Width(stated.or_else(measured).filter(|&columns| columns > 0))
}

#[cfg(unix)]
static MODE: std::sync::OnceLock<Termios> = std::sync::OnceLock::new();

/// Must come before any key is read, since the command may end in the middle of a read.
pub(in crate::cli) fn remember_mode() {
    #[cfg(unix)]
    if let Ok(mode) = tcgetattr(std::io::stdin()) {
        _ = MODE.set(mode);
    }
}

pub(in crate::cli) fn restore_mode() {
    #[cfg(unix)]
    if let Some(mode) = MODE.get() {
        _ = tcsetattr(std::io::stdin(), OptionalActions::Now, mode);
    }
}
