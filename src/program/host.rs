//! A host runs a whole program on one case after another, in a runtime that is started once.
//!
//! It reads a case as one line: the input and then each argument, in hexadecimal and split by spaces. It prints what
//! the program prints, and then the trailer of a resident job. It gives up, by ending, on whatever it cannot do just as
//! a process of its own would.
//!
//! A host is only a short cut to a clear success. Anything else is decided by a process of its own.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::call::SEPARATOR;
use super::compile::Compiled;
use super::executor::{self, CaseInput, MAX_CASES_PER_RUNTIME};
use super::families::java;
use super::family::Family;
use super::language::Language;
use super::source::SourceFile;
use super::staging::Staging;
use crate::sandbox::{self, End, Job, Launcher, Life, Limits, Measured};

/// Python's host writes all of the input to a pipe before anything reads it.
const MAX_INPUT: usize = 16 << 10;

/// A program cannot reach the sources of chance in Python, Java or JavaScript without one of these in a name.
const NAMES_OF_CHANCE: [&str; 4] = ["random", "shuffle", "secrets", "uuid"];

/// What the hosts of one program share.
pub(super) struct Hosting {
    /// The file or class that is run.
    entry: String,
    /// One of them has failed, so none is used again.
    is_dismissed: AtomicBool,
}

/// Adds the host of a whole program. A course that has its own commands for the language gets just those. A program that
/// goes by chance gets no host, since a case that failed there would be given a second try.
pub(super) fn stage(staging: &mut Staging, language: &Language) {
    if !language.has_built_in_commands() || staging.files.iter().any(names_chance) {
        return;
    }
    let entry = match language.family {
        Some(Family::Java) => {
            let host = java::host();
            staging.sources.push(host.name.clone());
            staging.files.push(host);
            "tourjudge.TourjudgeHost"
        }
        Some(Family::JavaScript) => {
            staging.add(".driver/host.cjs", include_str!("drivers/host.cjs"));
            ".driver/host.cjs"
        }
        Some(Family::Python) => {
            staging.add(".driver/host.py", include_str!("drivers/host.py"));
            ".driver/host.py"
        }
        Some(Family::C | Family::Cpp | Family::Rust) | None => return,
    };
    staging.host = Some(Hosting {
        entry: entry.into(),
        is_dismissed: AtomicBool::new(false),
    });
}

/// Strings count too, since they may hold code or name a module or a device.
fn names_chance(file: &SourceFile) -> bool {
    let text = file.text.to_ascii_lowercase();
    NAMES_OF_CHANCE.iter().any(|name| text.contains(name))
}

/// One worker's host. It starts with the first case that it is given.
pub(super) struct Host<'a> {
    program: &'a Compiled,
    hosting: &'a Hosting,
    limits: Limits,
    /// The most time that a case may take here and still count.
    quick_time: Duration,
    command: Vec<String>,
    launcher: Option<Launcher>,
    cases: u32,
}

impl<'a> Host<'a> {
    /// `limits` are those of a process of its own.
    pub fn of(program: &'a Compiled, limits: Limits) -> Option<Self> {
        let staging = &program.staging;
        let hosting = staging.host.as_ref()?;
        let mut command = executor::command(program, &hosting.entry, limits);
        command.push(staging.entry.clone());
        command.extend(staging.arguments.iter().cloned());
        // A process of its own also pays to start the runtime and to compile its library. So a host gets only a part of
        // the limits, and what fits in that part would fit in the whole.
        let whole = executor::with_overhead(program, limits);
        let limits = Limits {
            time: whole.time / 3,
            memory: whole.memory / 2,
        };
        sandbox::can_keep_resident().then_some(Self {
            program,
            hosting,
            limits,
            quick_time: whole.time / 10,
            command,
            launcher: None,
            cases: 0,
        })
    }

    /// Stops the use of every host of this program, so that more workers do not mean more second tries.
    pub fn dismiss(&self) {
        self.hosting.is_dismissed.store(true, Ordering::Relaxed);
    }

    pub fn is_dismissed(&self) -> bool {
        self.hosting.is_dismissed.load(Ordering::Relaxed)
    }

    /// Whether a case was so far from the time limit that a library which earlier cases compiled cannot have saved it.
    pub fn was_quick(&self, measured: &Measured) -> bool {
        measured.time <= self.quick_time
    }

    /// Whether the last case was the runtime's first, which also had to load the library.
    pub fn has_just_started(&self) -> bool {
        self.cases == 1 || self.cases.is_multiple_of(MAX_CASES_PER_RUNTIME)
    }

    /// Whether a case that went like this would have ended well here.
    pub fn would_take(&self, measured: &Measured) -> bool {
        measured.end == End::Exit(0) && measured.time <= self.limits.time
    }

    /// `None` unless the program ended well, within the host's limits.
    pub fn run(&mut self, input: &CaseInput) -> Option<Measured> {
        if input.stdin.len() > MAX_INPUT {
            return None;
        }
        self.cases += 1;
        if self.cases.is_multiple_of(MAX_CASES_PER_RUNTIME) {
            self.launcher = None;
        }
        if self.launcher.is_none() {
            let setup = self.program.setup(self.limits, false);
            self.launcher = self.program.guards.launch(setup).ok();
        }
        let job = Job {
            command: self.command.clone(),
            stdin: request(input),
            output_limit: input.output_limit,
            life: match self.program.language.family {
                Some(Family::Python) => Life::Forking,
                _ => Life::Resident,
            },
        };
        let mut measured = self.launcher.as_mut()?.run(&job).ok()?;
        let trailer = memchr::memrchr(SEPARATOR, &measured.stdout)?;
        measured.stdout.truncate(trailer);
        (measured.resident && measured.end == End::Exit(0)).then_some(measured)
    }
}

fn request(input: &CaseInput) -> String {
    let fields: Vec<_> = [&input.stdin]
        .into_iter()
        .chain(&input.args)
        .map(hex::encode)
        .collect();
    fields.join(" ") + "\n"
}
