//! Decides whether a program's failures on tiny boards may be held against it.
//!
//! An input of `m n r c` does not show that a program must heed it all. If every case is 8x8, a program may fix its
//! size, and if every case is square, it may read one side. So square and oblong boards are weighed apart, and count
//! only if the problem asks for such boards or the program shows that it works on them.

use super::attempt::CaseOutcome;
use super::smaller::TinyRun;
use crate::course::Problem;
use crate::judge::Verdict;
use crate::puzzle::Spec;
use crate::record::CaseResult;
use crate::verify::FaultCode;

/// A square board with a shorter side has no knight's tour, so a claim of no tour may be about that board.
const LONG_SIDE: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Relevance {
    /// The program is meant to solve tiny boards of this shape.
    Counts,
    DoesNotCount,
    /// It fails on them, perhaps for a reason that does not matter to the problem.
    Unclear,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Square,
    Oblong,
}

impl Shape {
    pub fn of(spec: &Spec) -> Self {
        if spec.board().is_square() {
            Self::Square
        } else {
            Self::Oblong
        }
    }
}

/// The relevance of the boards of one shape among `all_runs`. Only visible cases are looked at.
pub(super) fn relevance(
    problem: &Problem,
    outcomes: &[CaseOutcome],
    results: &[CaseResult],
    all_runs: &[TinyRun],
    shape: Shape,
) -> Relevance {
    let cases = VisibleCases::of(problem, outcomes, results);
    let runs = all_runs.iter();
    let runs: Vec<_> = runs
        .filter(|run| Shape::of(&run.case.spec) == shape)
        .collect();
    let Some(smallest) = runs.first() else {
        return Relevance::DoesNotCount;
    };
    if cases.ask_for(&smallest.case.spec) || runs.iter().any(|run| run.outcome.solved()) {
        return Relevance::Counts;
    }

    let mut failures = runs;
    failures.retain(|run| run.shows_mistake() && !run.outcome.is_cut_short());
    let fits_a_board = failures.iter().any(|run| is_on_this_board(run));
    if failures.iter().any(|run| cases.is_new_failure(run))
        || !(fits_a_board || has_long_sides(&failures))
    {
        return Relevance::DoesNotCount;
    }

    // Whether a driver passes the size on is no doing of the student's.
    let is_told_the_size = problem.running.drivers.is_empty();
    let seems_to_search = cases.outcomes.iter().any(|outcome| outcome.is_cut_short());
    let heeds_size =
        fits_a_board || (is_told_the_size && (cases.vary_in_size() || seems_to_search));
    let solves_nothing = !cases.outcomes.iter().any(|outcome| outcome.solved())
        && !all_runs.iter().any(|run| run.outcome.solved());
    if heeds_size && (solves_nothing || failures.iter().any(|run| cases.fail_like(run))) {
        Relevance::Counts
    } else {
        Relevance::Unclear
    }
}

/// The problem's visible cases, and what the program did on each.
#[derive(Default)]
struct VisibleCases<'a> {
    specs: Vec<&'a Spec>,
    outcomes: Vec<&'a CaseOutcome>,
    results: Vec<&'a CaseResult>,
}

impl<'a> VisibleCases<'a> {
    fn of(problem: &'a Problem, outcomes: &'a [CaseOutcome], results: &'a [CaseResult]) -> Self {
        let mut visible = Self::default();
        for (index, case) in problem.cases.iter().enumerate() {
            if case.is_visible() {
                visible.specs.push(&case.spec);
                visible.outcomes.push(&outcomes[index]);
                visible.results.push(&results[index]);
            }
        }
        visible
    }

    fn vary_in_size(&self) -> bool {
        let size = |spec: &Spec| (spec.board().rows(), spec.board().cols());
        self.specs
            .iter()
            .any(|spec| size(spec) != size(self.specs[0]))
    }

    /// Whether a program must take a board as small as this one, and of its shape.
    fn ask_for(&self, tiny: &Spec) -> bool {
        let is_as_small = |spec: &&Spec| {
            Shape::of(spec) == Shape::of(tiny) && spec.board().area() <= tiny.board().area()
        };
        self.vary_in_size() && self.specs.iter().any(is_as_small)
    }

    fn fail_like(&self, run: &TinyRun) -> bool {
        self.results
            .iter()
            .any(|result| fail_alike(result, &run.result))
    }

    /// A program that was written for one size fails on another in a way of its own, such as a board of the wrong shape.
    fn is_new_failure(&self, run: &TinyRun) -> bool {
        !is_on_this_board(run) && !run.outcome.claims_falsely() && !self.fail_like(run)
    }
}

/// Whether a program that reads only the rows, or only the columns, would have found a tour among these boards.
fn has_long_sides(runs: &[&TinyRun]) -> bool {
    let boards = || runs.iter().map(|run| run.case.spec.board());
    boards().any(|board| board.rows() >= LONG_SIDE)
        && boards().any(|board| board.cols() >= LONG_SIDE)
}

/// Whether the program gave a route that fits the board and begins on its start.
fn is_on_this_board(run: &TinyRun) -> bool {
    let misfits = [
        FaultCode::WrongShape,
        FaultCode::OutOfBounds,
        FaultCode::WrongStart,
    ];
    let mut faults = run.result.faults.iter();
    run.outcome.gave_route()
        && run.result.verdict == Verdict::WrongAnswer
        && !faults.any(|fault| misfits.contains(&fault.code))
}

/// The numbers in an error's message may follow the board.
fn fail_alike(this: &CaseResult, that: &CaseResult) -> bool {
    let words = |result: &CaseResult| result.stderr.replace(char::is_numeric, "");
    this.failure_kind() == that.failure_kind() && words(this) == words(that)
}
