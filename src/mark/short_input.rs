//! Finds out whether a program failed for want of more input.

use super::attempt::{CaseOutcome, Subject};
use super::bad_end::HowEnded;
use crate::program::Worker;

/// How the program ends when it reads past its input, if it does.
///
/// C and others do so without an error. That is suspected if a whole program ends alike on every visible case.
pub(super) fn end_past_input(subject: &Subject<'_>, outcomes: &[CaseOutcome]) -> Option<HowEnded> {
    let cases = subject.problem.cases.iter().zip(outcomes);
    let mut visible = cases.filter(|(case, _)| case.is_visible());
    let Some((case, CaseOutcome::EndedBadly(first))) = visible.next() else {
        return None;
    };
    let ends_alike = visible.all(
        |(_, outcome)| matches!(outcome, CaseOutcome::EndedBadly(end) if end.how == first.how),
    );
    if subject.function.is_some() || !ends_alike || !first.may_be_for_want_of_input() {
        return None;
    }
    let mut worker = Worker::new(subject.program, subject.limits(case));
    first
        .is_mended_by_more_input(&mut worker, &subject.input(case))
        .then_some(first.how)
}
