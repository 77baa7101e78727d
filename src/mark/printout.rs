//! Adds to a failing program's results what it printed, and what its compiler warned of.
//!
//! Only the cases that a report shows get these: of the visible ones that fail alike, the smallest.

use std::collections::BTreeMap;

use super::attempt::Subject;
use crate::course::Case;
use crate::program::Traces;
use crate::record::{CaseResult, Ending};
use crate::sandbox::Limits;

/// `traces` has an entry for each case.
pub(super) fn add_printouts(
    subject: &Subject<'_>,
    results: &mut [CaseResult],
    traces: &[Option<Traces>],
) {
    let examples = examples(subject, results);
    for &index in &examples {
        if let Some(traces) = &traces[index] {
            add_traces(&mut results[index], traces);
        }
    }
    // This may cost a whole time limit, so it is done once.
    if let Some(&index) = examples.iter().find(|&&at| was_cut_short(&results[at])) {
        let case = &subject.problem.cases[index];
        recover_buffer(subject, case, subject.limits(case), &mut results[index]);
    }
}

/// Runs a case that was cut short again, to see the lines that were lost. They count only if it ends as it did before.
pub(super) fn recover_buffer(
    subject: &Subject<'_>,
    case: &Case,
    limits: Limits,
    result: &mut CaseResult,
) {
    if was_cut_short(result)
        && let Some((end, printed)) = subject.program.run_unbuffered(limits, &subject.input(case))
        && result.ending == Some(end.into())
    {
        result.printed = printed;
    }
}

pub(super) fn add_warnings(subject: &Subject<'_>, results: &mut [CaseResult]) {
    if let Some(&first) = examples(subject, results).first() {
        results[first].warnings = subject.program.warnings();
    }
}

pub(super) fn add_traces(result: &mut CaseResult, traces: &Traces) {
    result.stderr.clone_from(&traces.stderr);
    if traces.has_returned_value || !shows_already(result, &traces.printed) {
        result.printed.clone_from(&traces.printed);
    }
}

/// Their indices, the smallest board first.
fn examples(subject: &Subject<'_>, results: &[CaseResult]) -> Vec<usize> {
    let mut smallest = BTreeMap::new();
    for (index, (case, result)) in subject.problem.cases.iter().zip(results).enumerate() {
        if case.is_visible() && result.has_failed() {
            let rank = (case.spec.board().area(), index);
            let least = smallest.entry(result.failure_kind()).or_insert(rank);
            *least = rank.min(*least);
        }
    }
    let mut ranks: Vec<_> = smallest.into_values().collect();
    ranks.sort_unstable();
    ranks.into_iter().map(|(_, index)| index).collect()
}

/// Whether the process was ended before it could empty its buffer.
fn was_cut_short(result: &CaseResult) -> bool {
    matches!(
        result.ending,
        Some(Ending::Signal(_) | Ending::TimeLimit | Ending::Idle | Ending::MemoryLimit)
    )
}

/// Whether the output is only the numbers that the result draws on a board, or the one line that it quotes.
fn shows_already(result: &CaseResult, printed: &str) -> bool {
    let lines = printed.lines().count();
    let rows = result.puzzle.as_ref().map_or(0, |puzzle| puzzle.m);
    let is_drawn = result.answer.is_some() && !printed.contains(char::is_alphabetic);
    let faults = result.faults.iter().map(|fault| &fault.diagnosis);
    let mut diagnoses = faults.chain(result.diagnosis.as_deref());
    let is_quoted = diagnoses.any(|diagnosis| diagnosis.excerpt.is_some());
    (is_drawn && lines <= rows) || (is_quoted && lines == 1)
}
