//! Runs a program on one case after another, keeping its runtime warm where that changes nothing.

use std::io;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::call::{self, EntryPoint, Returned};
use super::compile::Compiled;
use super::host::Host;
use super::language::fill;
use super::{crash, printout};
use crate::sandbox::{self, Delivery, End, Job, Launcher, Life, Limits, Measured, Stream};

/// After this many cases a warm runtime is replaced, before its own growth can count against a case.
pub(super) const MAX_CASES_PER_RUNTIME: u32 = 500;

/// One case's input. For a function, `stdin` is the request to its driver.
#[derive(Hash)]
pub(crate) struct CaseInput {
    pub stdin: String,
    pub args: Vec<String>,
    pub output_limit: u64,
    /// A runtime may carry something over from one hidden case to the next, so such a run never serves a visible one.
    pub hidden: bool,
}

/// What a program did on one case.
#[derive(Serialize, Deserialize)]
pub(crate) struct CaseRun {
    pub end: End,
    /// What was printed, or the value that a function returned.
    #[serde(skip)]
    pub answer: Vec<u8>,
    /// `None` for a whole program.
    pub returned: Option<Returned>,
    /// The last lines of standard output, without the value that a function returned.
    pub printed: String,
    /// The peak of memory in bytes, where that can be measured.
    pub memory: Option<u64>,
    /// The end of standard error, as it was printed.
    pub stderr: String,
    /// A thread died of an uncaught error, whatever the process did afterwards.
    pub thread_died: bool,
    /// The runtime said that the program read past the end of its input.
    pub ran_out_of_input: bool,
    /// A whole program was run by its host, and not in a process of its own.
    pub is_from_host: bool,
}

/// What a run is worth as an answer to the case at hand.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Worth {
    Right,
    /// It states nothing, and the puzzle has no solution.
    RightSilence,
    Doubtful,
}

pub(super) type WorthOf<'a> = &'a dyn Fn(&CaseRun) -> Worth;

/// Runs cases in turn. Several executors may share a program.
pub(super) struct Executor<'a> {
    program: &'a Compiled,
    limits: Limits,
    command: Vec<String>,
    life: Life,
    launcher: Option<Launcher>,
    warm_cases: u32,
    /// A whole program's, until it stops being of use.
    host: Option<Host<'a>>,
    /// Whether the last case went well enough for the host to be worth trying.
    may_use_host: bool,
    /// A host that failed might be silent too, so its silence counts only once a process of its own has matched it.
    trusts_silence: bool,
    /// The CPU time of the last case.
    pub last_time: Duration,
}

impl<'a> Executor<'a> {
    pub fn new(program: &'a Compiled, limits: Limits) -> Self {
        let mut command = command(program, &program.staging.entry, limits);
        command.extend(program.staging.arguments.iter().cloned());
        let life = if sandbox::can_keep_resident() {
            program.staging.life
        } else {
            Life::Once
        };
        Self {
            program,
            limits,
            command,
            life,
            launcher: None,
            warm_cases: 0,
            host: Host::of(program, limits),
            may_use_host: false,
            trusts_silence: false,
            last_time: Duration::ZERO,
        }
    }

    /// As [`Self::run`], but a whole program may be run by its host. That counts only if it is quick and right.
    pub fn run_judged(&mut self, input: &CaseInput, worth_of: WorthOf<'_>) -> io::Result<CaseRun> {
        self.host.take_if(|host| host.is_dismissed());
        let Some(host) = self.host.as_mut().filter(|_| self.may_use_host) else {
            return self.run(input);
        };
        let Some(measured) = host.run(input) else {
            host.dismiss();
            return self.run(input);
        };
        let was_quick = host.was_quick(&measured);
        let is_worth_keeping = was_quick || host.has_just_started();
        self.last_time = measured.time;
        let warm = self.interpret(measured);
        let worth = worth_of(&warm);
        let is_right =
            worth == Worth::Right || (worth == Worth::RightSilence && self.trusts_silence);
        if was_quick && is_right {
            return Ok(CaseRun {
                is_from_host: true,
                ..warm
            });
        }
        let cold = self.run(input)?;
        let was_silent = worth == Worth::RightSilence;
        // What a silence is worth depends on standard error too.
        let is_matched = (cold.end, &cold.answer) == (warm.end, &warm.answer)
            && (!was_silent || worth_of(&cold) == worth);
        self.trusts_silence |= was_silent && is_matched;
        // Either the host is to blame, or the program goes by the clock and must not get two tries at every case.
        if !is_matched && let Some(host) = &self.host {
            host.dismiss();
        }
        // Otherwise a slow program would have every case run twice.
        if !is_worth_keeping {
            self.host = None;
        }
        Ok(cold)
    }

    /// An error is the judge's own failure, never the program's.
    pub fn run(&mut self, input: &CaseInput) -> io::Result<CaseRun> {
        let mut measured = self.attempt(input)?;
        // If a warm runtime dies or outgrows its memory, an earlier case or the driver may be to blame.
        let is_own_doing = measured.resident
            || matches!(measured.end, End::TimeLimit | End::Idle | End::OutputLimit);
        if self.life != Life::Once && !is_own_doing {
            self.life = Life::Once;
            measured = self.attempt(input)?;
        }
        // Such a signal may have come from outside. If the program sent it to itself, it will do so again.
        if measured.end.may_be_from_outside() {
            measured = self.attempt(input)?;
        }
        self.may_use_host = self
            .host
            .as_ref()
            .is_some_and(|host| host.would_take(&measured));
        Ok(self.interpret(measured))
    }

    /// Runs a case in a process of its own, which holds no whole line back. `show` gets the output as it is printed.
    pub fn run_live(
        &mut self,
        input: &CaseInput,
        show: &mut dyn FnMut(Stream, &[u8]),
    ) -> io::Result<CaseRun> {
        let delivery = if self.program.language.buffers_output() {
            Delivery::Terminal
        } else {
            Delivery::Live
        };
        let job = Job {
            command: [&self.command[..], &input.args].concat(),
            stdin: input.stdin.clone(),
            output_limit: input.output_limit,
            life: Life::Once,
        };
        let measured = self.start(delivery)?.run_live(&job, show)?;
        self.last_time = measured.time;
        Ok(self.interpret(measured))
    }

    fn interpret(&self, measured: Measured) -> CaseRun {
        let language = &self.program.language;
        let stderr = measured.stderr;
        let thread_died = language
            .family
            .is_some_and(|family| crash::thread_died(family, &stderr));
        let crashed = measured.end.is_crash() || thread_died;
        let ran_out_of_input = crashed
            && language
                .family
                .is_some_and(|family| crash::ran_out_of_input(family, &stderr));
        let mut phrases = language.out_of_memory.iter().flatten();
        let end = if crashed && phrases.any(|phrase| stderr.contains(phrase)) {
            End::MemoryLimit
        } else {
            measured.end
        };
        let printed = printout::last_lines(&self.program.entry, &measured.stdout);
        let (returned, answer) = if let EntryPoint::Function(function) = &self.program.entry {
            let (returned, answer) = call::reply(&measured.stdout);
            (Some(returned), call::without_echo(answer, &function.name))
        } else {
            (None, measured.stdout)
        };
        CaseRun {
            end,
            answer,
            returned,
            printed,
            memory: measured.memory,
            stderr,
            thread_died,
            ran_out_of_input,
            is_from_host: false,
        }
    }

    fn attempt(&mut self, input: &CaseInput) -> io::Result<Measured> {
        let mut command = [&self.command[..], &input.args].concat();
        if self.life != Life::Once {
            command.push("warm".into());
            self.warm_cases += 1;
            if self.warm_cases.is_multiple_of(MAX_CASES_PER_RUNTIME) {
                self.launcher = None;
            }
        }
        let launcher = self.launcher.take();
        let mut launcher = launcher.map_or_else(|| self.start(Delivery::Collected), Ok)?;
        let measured = launcher.run(&Job {
            command,
            stdin: input.stdin.clone(),
            output_limit: input.output_limit,
            life: self.life,
        })?;
        self.launcher = Some(launcher);
        self.last_time = measured.time;
        Ok(measured)
    }

    fn start(&self, delivery: Delivery) -> io::Result<Launcher> {
        let limits = with_overhead(self.program, self.limits);
        let mut setup = self.program.setup(limits, false);
        setup.delivery = delivery;
        self.program.guards.launch(setup)
    }
}

/// The language's command that runs `entry`, a file or a class.
pub(super) fn command(program: &Compiled, entry: &str, limits: Limits) -> Vec<String> {
    let executable = program.executable();
    let memory_mib = (limits.memory >> 20).max(4).to_string();
    // A runtime must notice the end of its stack before the kernel does.
    let stack_kib = ((limits.stack() >> 10) / 8 * 7).to_string();
    let values = [
        ("source", entry),
        ("class", entry),
        ("program", &executable),
        ("memory_mib", &memory_mib),
        ("stack_kib", &stack_kib),
    ];
    fill(&program.tools.run, &values, &[])
}

/// The limits of a process, which holds the language's runtime as well as the program.
pub(super) fn with_overhead(program: &Compiled, limits: Limits) -> Limits {
    let overhead = program.language.overhead.map_or(0, |size| size.0);
    Limits {
        memory: limits.memory.saturating_add(overhead),
        ..limits
    }
}
