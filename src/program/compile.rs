//! Compiles a submission in the sandbox, once, in a folder of its own.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};

use super::call::EntryPoint;
use super::kit::Kit;
use super::language::{Language, fill};
use super::shortcuts::Shortcut;
use super::source::SourceFile;
use super::staging::Staging;
use super::toolchain::Toolchain;
use super::{beside_driver, compiler_failure, crash, families, host};
use crate::sandbox::{Delivery, End, Guards, Job, Life, Limits, Measured, Setup};
use crate::text::decode;

const COMPILER_LIMITS: Limits = Limits {
    time: Duration::from_secs(30),
    memory: 2 << 30,
};
const TOO_SLOW: &str = "the compiler took over 30 seconds";
const TOO_LARGE: &str = "the compiler needed over 2 GiB of memory";
const EXECUTABLE: &str = if cfg!(windows) {
    "tourjudge_program.exe"
} else {
    "tourjudge_program"
};
const MAX_MESSAGE_LINES: usize = 20;
const MAX_MESSAGE_WIDTH: usize = 200;

/// A submission that is ready to run.
pub(crate) struct Compiled {
    pub(super) language: Language,
    pub(super) tools: Arc<Toolchain>,
    pub(super) guards: Guards,
    pub(super) folder: PathBuf,
    pub(super) staging: Staging,
    pub(super) entry: EntryPoint,
}

impl Compiled {
    /// Compiles `files`, the main one first. The inner error is the compiler's complaint.
    ///
    /// Files beside the main one may be part of it or unrelated, and supplied imports may be needed or clash with its
    /// names. The compiler is the best judge of both, so it is given the next choice when one fails.
    pub(super) fn compile(
        &mut self,
        files: &[SourceFile],
        shortcut: Shortcut,
    ) -> io::Result<Result<(), String>> {
        let mut complaint = String::new();
        for imports in [true, false] {
            let staging = self.stage(files, imports);
            if staging.files == self.staging.files {
                break;
            }
            self.staging = staging;
            self.write()?;
            if self.tools.compile.is_empty() {
                return Ok(Ok(()));
            }
            for sources in self.choices_of_sources() {
                let measured = self.run_compiler(&sources, shortcut)?;
                match measured.end {
                    End::Exit(0) => return self.mark_executable().map(Ok),
                    End::TimeLimit => return Ok(Err(TOO_SLOW.into())),
                    End::MemoryLimit => return Ok(Err(TOO_LARGE.into())),
                    // Without the imports, the compiler would mostly complain that they are missing.
                    _ if imports => complaint = self.complaint(&measured),
                    _ => {}
                }
            }
        }
        Ok(Err(complaint))
    }

    pub(super) fn stage(&self, files: &[SourceFile], imports: bool) -> Staging {
        let family = self.language.family;
        let mut staging = match &self.entry {
            EntryPoint::Main => families::stage(family, files, None, imports),
            EntryPoint::Function(function) => {
                families::stage(family, files, Some(function), imports)
            }
            EntryPoint::Driver(driver) => beside_driver::stage(family, driver, files),
        };
        if !matches!(self.entry, EntryPoint::Function(_)) {
            host::stage(&mut staging, &self.language);
        }
        staging
    }

    /// The files that are always compiled, and then those with the spare ones.
    fn choices_of_sources(&self) -> Vec<Vec<String>> {
        let needed = &self.staging.sources;
        let mut all = needed.clone();
        if self.tools.compile.iter().any(|word| word == "{sources}") {
            let spare = self.staging.spare.iter();
            all.extend(spare.filter(|name| self.language.is_source(name)).cloned());
        }
        if all == *needed {
            vec![all]
        } else {
            vec![needed.clone(), all]
        }
    }

    /// The first lines that a failed compiler printed.
    fn complaint(&self, measured: &Measured) -> String {
        let mut lines = tidy(&self.in_own_names(&decode(&measured.stdout)));
        if lines.is_empty() {
            return format!("the compiler {}", measured.end);
        }
        lines.truncate(MAX_MESSAGE_LINES);
        lines.join("\n")
    }

    pub(super) fn write(&self) -> io::Result<()> {
        // The main file goes last, so that it wins over another of its name.
        for file in self.staging.files[1..]
            .iter()
            .chain(&self.staging.files[..1])
        {
            let path = self.folder.join(&file.name);
            fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
            fs::write(path, &file.text)?;
        }
        Ok(())
    }

    /// Every complaint comes from the plain command.
    fn run_compiler(&self, sources: &[String], shortcut: Shortcut) -> io::Result<Measured> {
        if let Some(measured) = self.try_shortcut(sources, shortcut)? {
            return Ok(measured);
        }
        let command = self.compile_command(&[], sources, &self.executable());
        self.launch_with_retry(&command, None)
    }

    /// Gives only a success. A failure of the machine is an error, since it must not decide how a program is linked.
    fn try_shortcut(&self, sources: &[String], shortcut: Shortcut) -> io::Result<Option<Measured>> {
        let Shortcut { link_flags, kit } = shortcut;
        let mut flags = link_flags.to_vec();
        let mut sources = sources.to_vec();
        if let Some(kit) = kit {
            flags.push(kit.flag());
            sources.retain(|source| !kit.has_compiled(source));
        }
        if flags.is_empty() {
            return Ok(None);
        }
        let command = self.compile_command(&flags, &sources, &self.executable());
        let measured = self.launch_with_retry(&command, kit)?;
        if measured.end != End::Exit(0) {
            return Ok(None);
        }
        let is_complete = kit.is_none_or(|kit| kit.supply(&self.folder).is_ok());
        Ok(is_complete.then_some(measured))
    }

    /// If the machine fails the compiler, it is tried once more, and a second such failure is an error.
    fn launch_with_retry(&self, command: &[String], kit: Option<&Kit>) -> io::Result<Measured> {
        let attempt = || {
            let measured = self.launch_compiler(command.to_vec(), kit)?;
            let printed = decode(&measured.stdout);
            match compiler_failure::find(measured.end, &printed, &self.staging.files) {
                Some(failure) => Err(io::Error::other(failure)),
                None => Ok(measured),
            }
        };
        attempt().or_else(|_| attempt())
    }

    /// The language's command, with `flags` before its own.
    pub(super) fn compile_command(
        &self,
        flags: &[String],
        sources: &[String],
        output: &str,
    ) -> Vec<String> {
        let source = sources.first().map_or("", String::as_str);
        let values = [("source", source), ("program", output)];
        let mut command = fill(&self.tools.compile, &values, sources);
        command.splice(1..1, flags.iter().cloned());
        command
    }

    pub(super) fn launch_compiler(
        &self,
        command: Vec<String>,
        kit: Option<&Kit>,
    ) -> io::Result<Measured> {
        let mut setup = self.setup(COMPILER_LIMITS, true);
        setup.readable.extend(kit.map(Kit::folder));
        self.guards.launch(setup)?.run(&Job {
            command,
            stdin: String::new(),
            output_limit: 1 << 20,
            life: Life::Once,
        })
    }

    pub(super) fn executable(&self) -> String {
        self.folder.join(EXECUTABLE).to_string_lossy().into_owned()
    }

    /// The sandbox does not let a linker change a file's mode.
    fn mark_executable(&self) -> io::Result<()> {
        #[cfg(unix)]
        if self.folder.join(EXECUTABLE).is_file() {
            fs::set_permissions(
                self.executable(),
                std::os::unix::fs::PermissionsExt::from_mode(0o700),
            )?;
        }
        Ok(())
    }

    pub(super) fn setup(&self, limits: Limits, compiling: bool) -> Setup {
        Setup {
            folder: self.folder.clone().into_os_string(),
            readable: self.tools.readable.clone(),
            environment: self.environment(compiling),
            limits,
            compiling,
            delivery: Delivery::Collected,
        }
    }

    /// Nothing of the judge's own environment is passed on.
    fn environment(&self, compiling: bool) -> Vec<(String, OsString)> {
        let mut all: BTreeMap<String, OsString> = BTreeMap::from([
            ("HOME".into(), self.folder.clone().into()),
            ("LANG".into(), "C.UTF-8".into()),
            ("ONLINE_JUDGE".into(), "true".into()),
            ("PATH".into(), self.tools.path.clone()),
            ("TMPDIR".into(), self.folder.clone().into()),
        ]);
        for (name, value) in self.language.environment.iter().flatten() {
            all.insert(name.clone(), value.into());
        }
        if !compiling && let Some((name, word)) = &self.staging.option {
            let value = all.entry((*name).into()).or_default();
            if !value.is_empty() {
                value.push(" ");
            }
            value.push(word);
        }
        all.into_iter().collect()
    }

    /// A tool's message, made to speak of the student's files alone.
    pub(super) fn in_own_names(&self, message: &str) -> String {
        let folder = format!("{}{}", self.folder.display(), std::path::MAIN_SEPARATOR);
        let mut message = message
            .replace(&format!("file://{folder}"), "")
            .replace(&folder, "");
        for (ours, theirs) in &self.staging.renamed {
            message = message.replace(ours, theirs);
        }
        message
    }
}

/// Whether a complaint says that the compiler met a limit, which it may stay within on a quieter machine.
pub(super) fn is_about_a_limit(complaint: &str) -> bool {
    [TOO_SLOW, TOO_LARGE].contains(&complaint)
}

/// A tool's message, without what it says of the driver or the runtime.
fn tidy(message: &str) -> Vec<String> {
    shortened(message.lines().filter(|line| !crash::is_noise(line)))
}

/// The lines that are not blank, each of bounded length.
pub(super) fn shortened<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<String> {
    lines
        .filter(|line| !line.trim().is_empty())
        .map(|line| line.trim_end().chars().take(MAX_MESSAGE_WIDTH).collect())
        .collect()
}

/// The last lines of a program's standard error.
pub(super) fn last_words(stderr: &str) -> String {
    let lines = tidy(stderr);
    lines[lines.len().saturating_sub(MAX_MESSAGE_LINES)..].join("\n")
}
