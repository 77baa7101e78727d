//! What is shown of a run, apart from its verdict.

use std::time::Duration;

use super::call::Returned;
use super::compile;
use super::executor::CaseRun;

/// What a run leaves beside its answer, for a person who wants to know what happened.
pub(crate) struct Traces {
    pub time: Duration,
    pub memory: Option<u64>,
    /// The last lines of standard output and of standard error.
    pub printed: String,
    pub stderr: String,
    /// Whether the answer is a function's value, and so no part of what was printed.
    pub has_returned_value: bool,
}

impl Traces {
    pub(super) fn of(run: &CaseRun, time: Duration) -> Self {
        Self {
            time,
            memory: run.memory,
            printed: run.printed.clone(),
            stderr: compile::last_words(&run.stderr),
            has_returned_value: run.returned == Some(Returned::Value),
        }
    }
}
