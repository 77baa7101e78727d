//! What a program prints, as a person is shown it: live, or its end afterwards.

use std::io;
use std::sync::mpsc::Sender;

use super::call::{EntryPoint, Returned, Unmarker};
use super::compile::{Compiled, shortened};
use super::crash;
use super::executor::{CaseInput, CaseRun, Executor};
use crate::sandbox::Stream;

const MAX_LINES_KEPT: usize = 10;
/// Those lines are sought in this many bytes at the end.
const MAX_BYTES_KEPT: usize = 4 << 10;

/// What happens in a case that someone is watching, in order.
pub(crate) enum LiveEvent {
    Started {
        stdin: String,
        args: Vec<String>,
    },
    /// A function is started by this call.
    Called(String),
    /// A piece of standard output, which may end anywhere.
    Printed(Vec<u8>),
    /// A line of standard error.
    Complained(String),
    Returned(String),
}

/// Whoever watches. One that has stopped listening does not stop the run.
#[derive(Clone)]
pub(crate) struct Onlooker(pub Sender<LiveEvent>);

impl Onlooker {
    pub fn tell(&self, event: LiveEvent) {
        _ = self.0.send(event);
    }
}

/// Tells an onlooker what a program prints, without what the judge's own driver adds.
pub(super) struct Relay<'a> {
    program: &'a Compiled,
    onlooker: &'a Onlooker,
    unmarker: Unmarker,
    /// A file's name can be put right only in a whole line.
    stderr_line: Vec<u8>,
}

impl<'a> Relay<'a> {
    pub fn new(program: &'a Compiled, onlooker: &'a Onlooker) -> Self {
        Self {
            program,
            onlooker,
            unmarker: Unmarker::default(),
            stderr_line: Vec::new(),
        }
    }

    pub fn run(mut self, executor: &mut Executor<'_>, input: &CaseInput) -> io::Result<CaseRun> {
        let run = executor.run_live(input, &mut |stream, bytes| self.pass_on(stream, bytes))?;
        self.end_line();
        if run.returned == Some(Returned::Value) {
            let value = String::from_utf8_lossy(&run.answer).into_owned();
            self.onlooker.tell(LiveEvent::Returned(value));
        }
        Ok(run)
    }

    fn pass_on(&mut self, stream: Stream, bytes: &[u8]) {
        match (stream, &self.program.entry) {
            (Stream::Stdout, EntryPoint::Function(_)) => {
                let own = self.unmarker.own_part(bytes);
                self.onlooker.tell(LiveEvent::Printed(own));
            }
            (Stream::Stdout, _) => self.onlooker.tell(LiveEvent::Printed(bytes.to_vec())),
            (Stream::Stderr, _) => {
                for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
                    self.stderr_line.extend_from_slice(piece);
                    if piece.ends_with(b"\n") {
                        self.end_line();
                    }
                }
            }
        }
    }

    /// Passes on the line of standard error that has been begun.
    fn end_line(&mut self) {
        let line = std::mem::take(&mut self.stderr_line);
        let line = self.program.in_own_names(&String::from_utf8_lossy(&line));
        if !line.is_empty() && !crash::is_noise(&line) {
            let line = line.trim_end().to_owned();
            self.onlooker.tell(LiveEvent::Complained(line));
        }
    }
}

/// The last lines of standard output. The value that a function returned is no part of them.
pub(super) fn last_lines(entry: &EntryPoint, stdout: &[u8]) -> String {
    let own = match entry {
        EntryPoint::Function(_) => &Unmarker::default().own_part(stdout),
        EntryPoint::Main | EntryPoint::Driver(_) => stdout,
    };
    let end = &own[own.len().saturating_sub(MAX_BYTES_KEPT)..];
    let lines = shortened(String::from_utf8_lossy(end).lines());
    lines[lines.len().saturating_sub(MAX_LINES_KEPT)..].join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_printed_line_is_kept_even_if_it_reads_like_the_runtimes() {
        let printed = last_lines(&EntryPoint::Main, b"Node.js v20\n\n0 3 6\n");
        assert_eq!(printed, "Node.js v20\n0 3 6");
    }
}
