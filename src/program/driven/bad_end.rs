//! Finds whether a crash or a passed limit is the driver's doing.

use super::blame::{
    is_in_driver, lacks_a_name, misses_a_file, names_any, returned_nothing, uses_an_undefined_name,
};
use super::build::Driven;
use super::tripwire::{TRIPPED, with_tripwires};
use crate::program::cached::Worker;
use crate::program::executor::CaseInput;
use crate::program::family::Family;
use crate::program::runner::BuildError;
use crate::program::source::SourceFile;
use crate::sandbox::{End, Limits};

/// A case on which the driver and the student's code ended badly.
pub(crate) struct FailedRun<'a> {
    pub input: CaseInput,
    pub limits: Limits,
    /// Otherwise it passed a limit.
    pub is_crash: bool,
    /// The last lines of standard error.
    pub trace: &'a str,
    /// The trace of a hidden case is never quoted.
    pub is_visible: bool,
    /// Whether an empty value may have been the student's right answer.
    pub has_no_solution: bool,
}

/// How a run with other code than the student's ended, and its trace.
type Rerun = (End, String);

impl Driven<'_> {
    /// Gives an error if the driver is at fault, or may be. `sample` is the instructor's right solution.
    pub fn check_bad_end(
        &self,
        run: &FailedRun,
        sample: Option<&[SourceFile]>,
    ) -> Result<(), BuildError> {
        let (driver, files, trace) = (self.driver, self.files, run.trace);
        if names_any(files, trace) || misses_a_file(driver, files, trace) {
            return Ok(());
        }
        let quoted = match (trace, run.is_visible) {
            ("", _) => String::new(),
            (_, true) => format!("\n{trace}"),
            (_, false) => "\nThe case is hidden, so the trace is not shown.".into(),
        };
        if uses_an_undefined_name(driver, trace) {
            return Err(self.broken(&format!("it uses a name that nothing defines{quoted}")));
        }
        if let Some(end) = self.end_before_use(run)? {
            return Err(self.broken(&format!("it {end}{quoted}")));
        }
        if !run.is_crash {
            return Ok(());
        }
        match self.crashes_with(sample, run)? {
            Some(true) => {
                let cause = format!("it crashes with the problem's accepted sample too{quoted}");
                Err(self.broken(&cause))
            }
            None if self.may_be_at_fault(run) => Err(BuildError::Driver(format!(
                "the problem's driver `{}` crashed in one of its own lines, so either it is broken or it was \
                 given the wrong kind of value{quoted}\n\
                 The judge can tell which if the problem has a right solution in its folder `accepted`.",
                driver.name
            ))),
            Some(false) | None => Ok(()),
        }
    }

    /// The lines of a trace that name the driver. There are none for a crash in the student's code.
    pub fn place_of_crash<'t>(&self, trace: &'t str) -> Vec<&'t str> {
        if names_any(self.files, trace) {
            return Vec::new();
        }
        let lines = trace.lines();
        lines
            .filter(|line| is_in_driver(self.driver, line))
            .collect()
    }

    /// How the driver ends, if it fails in the same way without ever using the student's code.
    fn end_before_use(&self, run: &FailedRun) -> Result<Option<End>, BuildError> {
        let Some(family) = self.family()? else {
            return Ok(None);
        };
        let files = &with_tripwires(family, self.files);
        let Some((end, trace)) = self.with_files(files).rerun(run)? else {
            return Ok(None);
        };
        let is_same_failure = !matches!(end, End::Exit(0) | TRIPPED)
            && end.is_crash() == run.is_crash
            && (!run.is_crash || trace == run.trace);
        if !is_same_failure {
            return Ok(None);
        }
        // A student's global variables are set up before `main`, and no tripwire replaces them.
        if matches!(family, Family::C | Family::Cpp) {
            let driver = &with_tripwires(family, std::slice::from_ref(self.driver))[0];
            let with_own_tripwire = Driven {
                runner: self.runner,
                driver,
                files,
            };
            let rerun = with_own_tripwire.rerun(run)?;
            if rerun.is_some_and(|(end, _)| end != TRIPPED) {
                return Ok(None);
            }
        }
        Ok(Some(end))
    }

    /// `None` if there is no sample, or it fails for a reason of its own and so tells nothing of the driver.
    fn crashes_with(
        &self,
        sample: Option<&[SourceFile]>,
        run: &FailedRun,
    ) -> Result<Option<bool>, BuildError> {
        let Some(files) = sample else {
            return Ok(None);
        };
        let Some((end, trace)) = self.with_files(files).rerun(run)? else {
            return Ok(None);
        };
        // The problem may allow an exit status, so a status alone is no crash.
        let is_crash =
            matches!(end, End::Signal(_)) || end.is_crash() && is_in_driver(self.driver, &trace);
        if names_any(files, &trace) || misses_a_file(self.driver, files, &trace) {
            Ok(None)
        } else if is_crash {
            Ok(Some(true))
        } else {
            Ok(matches!(end, End::Exit(_)).then_some(false))
        }
    }

    /// A crash in the driver's lines is plainly the student's only if their code lacks a name or gave no value.
    fn may_be_at_fault(&self, run: &FailedRun) -> bool {
        let gave_no_answer = returned_nothing(run.trace) && !run.has_no_solution;
        is_in_driver(self.driver, run.trace)
            && !lacks_a_name(self.files, run.trace)
            && !gave_no_answer
    }

    fn with_files<'a>(&'a self, files: &'a [SourceFile]) -> Driven<'a> {
        Driven { files, ..*self }
    }

    /// `None` if these files do not compile.
    fn rerun(&self, run: &FailedRun) -> Result<Option<Rerun>, BuildError> {
        let program = match self.build_with(self.files) {
            Err(BuildError::Compile(_)) => return Ok(None),
            built => built?,
        };
        let again = Worker::new(&program, run.limits).run_again(&run.input);
        let again = again.map_err(|error| BuildError::Judge(error.to_string()))?;
        Ok(Some((again.end, program.last_words(&again.stderr))))
    }
}
