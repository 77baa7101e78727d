//! A program and its worker as marking sees them. They answer from the cache, and compile and run only what it lacks.
//!
//! Each program has a shelf, which holds whether it compiles and what it did on each input. A failure goes there only
//! once the tools have passed their probe, so whatever is found there is the program's own doing.

use std::io;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::builder::Builder;
use super::call::{EntryPoint, Returned};
use super::executor::{CaseInput, CaseRun, Executor, Worth, WorthOf};
use super::printout::{Onlooker, Relay};
use super::runner::{BuildError, ToolFailure};
use super::source::SourceFile;
use super::traces::Traces;
use super::{compile, crash, shortage, warnings};
use crate::cache::{Key, Shelf};
use crate::sandbox::{End, Limits};

/// A submission that is known to compile.
pub(crate) struct Program {
    builder: Arc<Builder>,
    files: Vec<SourceFile>,
    entry: EntryPoint,
    shelf: Shelf,
    compiled: OnceLock<Result<compile::Compiled, BuildError>>,
}

impl Program {
    pub(super) fn new(
        builder: Arc<Builder>,
        files: &[SourceFile],
        entry: EntryPoint,
    ) -> Result<Self, BuildError> {
        let program = Self {
            shelf: builder.cache.shelf(Key::of(&(builder.key, files, &entry))),
            builder,
            files: files.to_vec(),
            entry,
            compiled: OnceLock::new(),
        };
        match program.complaint()? {
            Some(complaint) => Err(BuildError::Compile(complaint)),
            None => Ok(program),
        }
    }

    /// What the compiler has against it.
    fn complaint(&self) -> Result<Option<String>, BuildError> {
        let key = Key::of(&"complaint");
        if let Some((complaint, _)) = self.shelf.get(key) {
            return Ok(complaint);
        }
        let complaint = match self.compiled() {
            Ok(_) => None,
            Err(BuildError::Compile(complaint)) => Some(complaint),
            Err(error) => return Err(error),
        };
        if !complaint.as_deref().is_some_and(compile::is_about_a_limit) {
            self.shelf.put(key, &complaint, &[]);
        }
        Ok(complaint)
    }

    fn compiled(&self) -> Result<&compile::Compiled, BuildError> {
        let build = || self.builder.build(&self.files, &self.entry);
        let built = self.compiled.get_or_init(build);
        built.as_ref().map_err(BuildError::clone)
    }

    /// What the compiler warns of. They are only a help, so a failure to get them is no error.
    pub fn warnings(&self) -> Vec<String> {
        if !warnings::has_warnings(self.builder.language.family) {
            return Vec::new();
        }
        let key = Key::of(&"warnings");
        if let Some((warnings, _)) = self.shelf.get(key) {
            return warnings;
        }
        let compiled = self.compiled().map_err(io::Error::other);
        let found = compiled.and_then(|compiled| warnings::warnings(compiled, &self.files));
        let found = found.inspect(|found| self.shelf.put(key, found, &[]));
        found.unwrap_or_default()
    }

    /// How a case ends when no line waits in a buffer, and the last lines that it then prints. `None` if that could
    /// show nothing new, or cannot be tried.
    pub fn run_unbuffered(&self, limits: Limits, input: &CaseInput) -> Option<(End, String)> {
        if !self.builder.language.buffers_output() {
            return None;
        }
        let key = Key::of(&(limits, input, "unbuffered"));
        if let Some((ending, _)) = self.shelf.get(key) {
            return Some(ending);
        }
        let mut executor = Executor::new(self.compiled().ok()?, limits);
        let run = executor.run_live(input, &mut |_, _| {}).ok()?;
        let is_kept = self.shelf.can_keep() && self.is_own_doing(&run);
        let ending = (run.end, run.printed);
        if is_kept {
            self.shelf.put(key, &ending, &[]);
        }
        Some(ending)
    }

    /// Fails if the tools are to blame for its crashes. They are not where all of those came from the cache.
    pub fn check_tools(&self) -> Result<(), ToolFailure> {
        if self.compiled.get().is_some() {
            self.builder.probe()?;
        }
        Ok(())
    }

    /// Whether a run says something of the program, and nothing of the state that the machine was in.
    fn is_own_doing(&self, run: &CaseRun) -> bool {
        // A shortage can end a run in any way, even well, since a program may catch the error.
        let mut signs = shortage::signs_in(&run.stderr).chain(shortage::signs_in(&run.printed));
        // Only on Linux is the limit on CPU time.
        let is_by_the_clock =
            run.end == End::Idle || (run.end == End::TimeLimit && !cfg!(target_os = "linux"));
        if signs.next().is_some() || is_by_the_clock || run.end.may_be_from_outside() {
            return false;
        }
        let went_well = run.end == End::Exit(0)
            && run.returned != Some(Returned::Never)
            && !run.thread_died
            && !self.reports_uncaught_error(&run.stderr);
        went_well || self.builder.probe().is_ok()
    }

    /// The CPU time that this program gets where a problem allows `limit`.
    pub fn time_allowed(&self, limit: Duration) -> Duration {
        self.builder.language.time_allowed(limit)
    }

    /// Whether its standard error holds a runtime's report of an error that ended it.
    pub fn reports_uncaught_error(&self, stderr: &str) -> bool {
        crash::reports_uncaught_error(self.builder.language.family, stderr)
    }

    /// The last lines of its standard error.
    pub fn last_words(&self, stderr: &str) -> String {
        compile::last_words(stderr)
    }
}

/// Gives the runs of cases in turn, from the cache or from an executor. Several workers may share a program.
pub(crate) struct Worker<'a> {
    program: &'a Program,
    limits: Limits,
    executor: Option<Executor<'a>>,
    /// The CPU time of the last case, when it was really run.
    pub last_time: Duration,
    pub last_traces: Option<Traces>,
    /// Is shown each case that is really run.
    pub onlooker: Option<Onlooker>,
}

impl<'a> Worker<'a> {
    pub fn new(program: &'a Program, limits: Limits) -> Self {
        Self {
            program,
            limits,
            executor: None,
            last_time: Duration::ZERO,
            last_traces: None,
            onlooker: None,
        }
    }

    /// An error is the judge's own failure, never the program's. A whole program may be run by its host, which counts
    /// only if it is right.
    pub fn run_judged(&mut self, input: &CaseInput, worth_of: WorthOf<'_>) -> io::Result<CaseRun> {
        self.run_as(Key::of(&(self.limits, input)), input, Some(worth_of))
    }

    /// A second run on an input, which is kept apart from the first because a program may go by chance.
    pub fn run_again(&mut self, input: &CaseInput) -> io::Result<CaseRun> {
        self.run_as(Key::of(&(self.limits, input, "again")), input, None)
    }

    fn run_as(
        &mut self,
        key: Key,
        input: &CaseInput,
        worth_of: Option<WorthOf<'_>>,
    ) -> io::Result<CaseRun> {
        let program = self.program;
        if let Some(((run, time), answer)) = program.shelf.get::<(CaseRun, Duration)>(key) {
            let run = CaseRun { answer, ..run };
            // The puzzle is no part of the key, so an output that was right may have become wrong.
            let is_right = || worth_of.is_some_and(|worth_of| worth_of(&run) != Worth::Doubtful);
            if !run.is_from_host || is_right() {
                self.last_time = time;
                self.last_traces = Some(Traces::of(&run, time));
                return Ok(run);
            }
        }
        let compiled = program.compiled().map_err(io::Error::other)?;
        let start = || Executor::new(compiled, self.limits);
        let executor = self.executor.get_or_insert_with(start);
        let mut run = match (&self.onlooker, worth_of) {
            (Some(onlooker), _) => Relay::new(compiled, onlooker).run(executor, input)?,
            (None, Some(worth_of)) => executor.run_judged(input, worth_of)?,
            (None, None) => executor.run(input)?,
        };
        self.last_time = executor.last_time;
        // The temporary folder has another name in each run.
        run.stderr = compiled.in_own_names(&run.stderr);
        self.last_traces = Some(Traces::of(&run, self.last_time));
        if program.shelf.can_keep() && program.is_own_doing(&run) {
            // A flood of output is never read, and would push all else out of the cache.
            let is_flood = run.end == End::OutputLimit;
            let answer = if is_flood { &[] } else { &run.answer[..] };
            program.shelf.put(key, &(&run, self.last_time), answer);
        }
        Ok(run)
    }
}
