//! One language's tools at work: they compile sources, and show that they are sound.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::call::EntryPoint;
use super::compile::{Compiled, last_words};
use super::executor::{CaseInput, Executor};
use super::installation::stamps;
use super::language::Language;
use super::runner::{BuildError, ToolFailure};
use super::shortcuts::{Shortcut, Shortcuts};
use super::source::SourceFile;
use super::staging::Staging;
use super::toolchain::Toolchain;
use crate::cache::{Cache, Key};
use crate::sandbox::{End, Guards, Limits, Scratch};
use crate::text::decode;

const PROBE_LIMITS: Limits = Limits {
    time: Duration::from_secs(10),
    memory: 256 << 20,
};

/// What all the programs of one language share in a run.
pub(super) struct Builder {
    name: String,
    pub language: Language,
    tools: Arc<Toolchain>,
    guards: Guards,
    scratch: Arc<Scratch>,
    pub cache: Cache,
    /// Stands for the language's table, its tools and the guards.
    pub key: Key,
    shortcuts: Shortcuts,
    probed: OnceLock<Result<String, ToolFailure>>,
}

impl Builder {
    /// `kit_users` is the number of this run's programs that could use the language's kit.
    pub fn new(
        name: &str,
        language: &Language,
        tools: Toolchain,
        guards: Guards,
        scratch: Arc<Scratch>,
        cache: Cache,
        kit_users: usize,
    ) -> Self {
        // The table holds a fraction, which has no `Hash`.
        let table = format!("{language:?}");
        let commands = (&tools.compile, &tools.run, &tools.path);
        let key = Key::of(&(table, commands, stamps(language, &tools), guards));
        Self {
            key,
            shortcuts: Shortcuts::new(language, kit_users, cache.clone(), key),
            name: name.to_owned(),
            language: language.clone(),
            tools: Arc::new(tools),
            guards,
            scratch,
            cache,
            probed: OnceLock::new(),
        }
    }

    /// Takes the compiler's work from the cache, or else compiles `files` and leaves it there.
    pub fn build(&self, files: &[SourceFile], entry: &EntryPoint) -> Result<Compiled, BuildError> {
        let key_of = |staging: &Staging| Key::of(&(self.key, entry, &staging.files));
        let mut program = self.empty_program(entry)?;
        for imports in [true, false] {
            program.staging = program.stage(files, imports);
            if self
                .cache
                .get_folder(key_of(&program.staging), &program.folder)
            {
                return Ok(program);
            }
        }
        let workbench = || self.empty_program(entry).ok();
        let shortcut = Shortcut {
            kit: self
                .shortcuts
                .kit(&self.language, &program.staging.files, workbench),
            ..self.shortcuts.without_kit(&self.language, &self.tools)
        };
        program.staging = Staging::default();
        match compile(program, files, shortcut) {
            Ok(program) => {
                let key = key_of(&program.staging);
                self.cache.put_folder(key, &program.folder);
                Ok(program)
            }
            // Broken tools refuse every source, which is not the student's fault.
            Err(refusal @ BuildError::Compile(_)) => {
                self.probe()?;
                Err(refusal)
            }
            Err(error) => Err(error),
        }
    }

    /// Checks that the tools work in the sandbox, by a program that is known to be right. Gives the path of the
    /// compiler, or else of the interpreter. It never uses the cache, since it vouches for what goes there.
    pub fn probe(&self) -> Result<String, ToolFailure> {
        let probe = || {
            let Self { name, tools, .. } = self;
            if let Err(cause) = self.run_probe() {
                // A shim that cannot find its tool fails in the sandbox too, but there it does not say why.
                let cause = tools.locate_failure.as_ref().unwrap_or(&cause);
                return Err(ToolFailure::Broken(format!(
                    "the tools for {name} fail even on a program that is right: {cause}"
                )));
            }
            Ok(tools.compile.first().unwrap_or(&tools.run[0]).clone())
        };
        self.probed.get_or_init(probe).clone()
    }

    fn run_probe(&self) -> Result<(), String> {
        let language = &self.language;
        let (Some(text), Some(extension)) = (&language.probe, language.extensions().next()) else {
            return Ok(());
        };
        let source = SourceFile::with(&format!("probe.{extension}"), text);
        let shortcut = self.shortcuts.without_kit(language, &self.tools);
        let program = self
            .empty_program(&EntryPoint::Main)
            .and_then(|program| compile(program, &[source], shortcut))
            .map_err(|error| error.to_string())?;
        let input = CaseInput {
            stdin: String::new(),
            args: Vec::new(),
            output_limit: 1 << 20,
            hidden: false,
        };
        let run = Executor::new(&program, PROBE_LIMITS)
            .run(&input)
            .map_err(|error| error.to_string())?;
        if run.end == End::Exit(0) && run.answer.trim_ascii() == b"ok" {
            return Ok(());
        }
        // Java explains a failure to start on standard output.
        let printed = format!("{}\n{}", decode(&run.answer), run.stderr);
        let said = last_words(&program.in_own_names(&printed));
        let cause = format!("it did not print `ok`, and {}\n{said}", run.end);
        Err(cause.trim_end().to_owned())
    }

    fn empty_program(&self, entry: &EntryPoint) -> Result<Compiled, BuildError> {
        let folder = self.scratch.workspace().map_err(|error| {
            BuildError::Judge(format!("cannot make a temporary folder: {error}"))
        })?;
        Ok(Compiled {
            language: self.language.clone(),
            tools: Arc::clone(&self.tools),
            guards: self.guards,
            folder,
            staging: Staging::default(),
            entry: entry.clone(),
        })
    }
}

fn compile(
    mut program: Compiled,
    files: &[SourceFile],
    shortcut: Shortcut,
) -> Result<Compiled, BuildError> {
    let compiled = program
        .compile(files, shortcut)
        .map_err(|error| BuildError::Judge(format!("cannot compile: {error}")))?;
    compiled.map(|()| program).map_err(BuildError::Compile)
}
