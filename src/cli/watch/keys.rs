//! The keys of `--watch`.

use console::Term;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    Verdict,
    Hint,
    Next,
    List,
    More,
    Quit,
}

/// The first letter of each word is its key.
const WORDS: [(Key, &str); 6] = [
    (Key::Verdict, "verdict"),
    (Key::Hint, "hint"),
    (Key::Next, "next"),
    (Key::List, "list"),
    (Key::More, "more"),
    (Key::Quit, "quit"),
];

/// A line that names the keys which are on offer.
pub(super) fn legend(is_offered: impl Fn(Key) -> bool) -> String {
    let offered = WORDS.iter().filter(|(key, _)| is_offered(*key));
    let entries: Vec<_> = offered
        .map(|(_, word)| format!("{}:{word}", &word[..1]))
        .collect();
    entries.join("  ")
}

/// Reads keys in a thread of its own.
pub(super) fn listen(on_key: impl Fn(Key) + Send + 'static) {
    std::thread::spawn(move || {
        // A read changes the terminal's mode, so none may begin after the last key.
        while let Ok(pressed) = Term::stdout().read_key() {
            let console::Key::Char(letter) = pressed else {
                continue;
            };
            let letter = letter.to_ascii_lowercase();
            if let Some(&(key, _)) = WORDS.iter().find(|(_, word)| word.starts_with(letter)) {
                on_key(key);
                if key == Key::Quit {
                    return;
                }
            }
        }
    });
}
