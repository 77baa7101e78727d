//! Tries a failing program on tiny boards, where a mistake shows at once and can be traced by hand.

use std::time::Duration;

use super::attempt::{CaseOutcome, Subject};
use super::evidence::is_traceable;
use super::printout::{add_traces, recover_buffer};
use super::tiny_boards::tiny_boards;
use super::tiny_relevance::{Relevance, Shape, relevance};
use super::told::Told;
use super::write_up::write_alone;
use crate::answer::Answer;
use crate::course::Case;
use crate::judge::Verdict;
use crate::program::{Traces, Worker};
use crate::puzzle::Spec;
use crate::record::CaseResult;
use crate::sandbox::Limits;

/// What a program did on one tiny board.
pub(super) struct TinyRun {
    pub case: Case,
    pub outcome: CaseOutcome,
    /// Without pictures or a fix.
    pub result: CaseResult,
    output: Option<Answer>,
    traces: Option<Traces>,
}

#[derive(Default)]
pub(super) struct TinyRuns {
    /// Those on boards that the program is meant to take.
    pub counted: Vec<TinyRun>,
    /// Whether it also failed on boards that it may or may not be meant to take.
    pub leaves_doubt: bool,
}

impl TinyRun {
    pub fn shows_mistake(&self) -> bool {
        self.result.has_failed() && !self.outcome.is_time_out()
    }
}

impl TinyRuns {
    /// `outcomes` and `results` are those of the problem's cases.
    pub fn of(subject: &Subject<'_>, outcomes: &[CaseOutcome], results: &[CaseResult]) -> Self {
        let cases = subject.problem.cases.iter().zip(results);
        let visible = cases.filter(|(case, _)| case.is_visible());
        let Some((model, _)) = visible.min_by_key(|(_, result)| !result.has_failed()) else {
            return Self::default();
        };
        let runs = run_within_budget(subject, model);
        let [oblong, square] = [Shape::Oblong, Shape::Square]
            .map(|shape| relevance(subject.problem, outcomes, results, &runs, shape));
        let counts = |run: &TinyRun| match Shape::of(&run.case.spec) {
            Shape::Oblong => oblong == Relevance::Counts,
            Shape::Square => square == Relevance::Counts,
        };
        Self {
            counted: runs.into_iter().filter(counts).collect(),
            leaves_doubt: [oblong, square].contains(&Relevance::Unclear),
        }
    }

    /// The smallest board that shows a mistake, in full.
    pub fn smallest_failure(&self, subject: &Subject<'_>, gave_route: bool) -> Option<CaseResult> {
        let failures = self.counted.iter().filter(|run| run.shows_mistake());
        let run = failures.min_by_key(|run| run.case.spec.board().area())?;
        let can_answer = gave_route || self.counted.iter().any(|run| run.outcome.gave_route());
        let output = run.output.as_ref();
        let mut result = write_alone(subject, &run.case, &run.outcome, output, can_answer, true);
        if let Some(traces) = &run.traces {
            add_traces(&mut result, traces);
        }
        let limits = tiny_limits(subject, &run.case);
        recover_buffer(subject, &run.case, limits, &mut result);
        Some(result)
    }
}

fn tiny_limits(subject: &Subject<'_>, case: &Case) -> Limits {
    let mut limits = subject.limits(case);
    limits.time /= 2;
    limits
}

/// Each run may take half a time limit, and none begins once a whole one is spent. That leaves half a limit, of two
/// in all, for running one of them again to see its output.
fn run_within_budget(subject: &Subject<'_>, model: &Case) -> Vec<TinyRun> {
    let input = |spec: &Spec| subject.input(&model.with_puzzle(spec.clone()));
    let told = Told::by(&model.spec, input);
    let limits = tiny_limits(subject, model);
    let mut worker = Worker::new(subject.program, limits);
    let mut spent = Duration::ZERO;
    let mut runs: Vec<TinyRun> = Vec::new();
    for spec in tiny_boards(subject.judge, subject.problem, &model.spec, &told) {
        // The later boards of a shape take longer still.
        let is_too_hard = runs
            .iter()
            .any(|run| run.outcome.is_time_out() && Shape::of(&run.case.spec) == Shape::of(&spec));
        if is_too_hard || spent > limits.time * 2 {
            continue;
        }
        let case = model.with_puzzle(spec);
        let (outcome, output) = subject.attempt(&mut worker, &case, is_traceable(&case.spec));
        let result = write_alone(subject, &case, &outcome, None, true, false);
        // Without all the runs, those that were made could be misread.
        if result.verdict == Verdict::JudgeError {
            return Vec::new();
        }
        spent += if outcome.is_time_out() {
            limits.time
        } else {
            worker.last_time
        };
        runs.push(TinyRun {
            case,
            outcome,
            result,
            output,
            traces: worker.last_traces.take(),
        });
    }
    runs
}
