//! Gathers what a program did on its cases, so that its likely mistake can be named.

use super::attempt::{CaseOutcome, Printed, Subject};
use super::bad_end::HowEnded;
use super::smaller::TinyRuns;
use crate::course::Problem;
use crate::explain::{CauseCode, Conduct, Sighting, likely_cause, unless_it_panics};
use crate::judge::{Judge, Verdict};
use crate::puzzle::{Goal, Spec};
use crate::record::{CaseResult, Cause};
use crate::sandbox::End;

/// Routes are kept for boards up to this size, from the first cases, until so many squares are held.
const MAX_BOARD_AREA: usize = 2500;
const MAX_SQUARES_HELD: usize = 200_000;

/// The signs of each mistake are those of one route from a given start.
pub(super) fn is_traceable(spec: &Spec) -> bool {
    asks_for_one_tour(spec) && !spec.any_start()
}

fn asks_for_one_tour(spec: &Spec) -> bool {
    match spec.goal() {
        Goal::Tour { .. } => !spec.all(),
        Goal::Path { .. } | Goal::Count { .. } | Goal::Distance { .. } => false,
    }
}

/// For each case, whether its route is kept.
pub(super) fn watched_cases(problem: &Problem) -> Vec<bool> {
    // Hidden cases have room of their own, so that they do not sway what a student is told.
    let mut visible_room = MAX_SQUARES_HELD;
    let mut hidden_room = MAX_SQUARES_HELD;
    let mut watched = Vec::new();
    for case in &problem.cases {
        let room = if case.hidden {
            &mut hidden_room
        } else {
            &mut visible_room
        };
        let area = case.spec.board().area();
        let is_watched = is_traceable(&case.spec) && area <= MAX_BOARD_AREA.min(*room);
        if is_watched {
            *room -= area;
        }
        watched.push(is_watched);
    }
    watched
}

/// The cause that the visible cases show. If they show none, that of all cases, which is for the instructor alone.
pub(super) fn likely_mistake(
    subject: &Subject<'_>,
    outcomes: &[CaseOutcome],
    results: &[CaseResult],
    tiny_runs: &TinyRuns,
) -> Option<Cause> {
    let cases = &subject.problem.cases;
    let is_watched = watched_cases(subject.problem);
    let tiny: Vec<_> = tiny_runs
        .counted
        .iter()
        .filter_map(|run| sighting(subject.judge, &run.case.spec, &run.outcome, true))
        .collect();
    // A student knows the verdict of a hidden case, so this gives nothing away.
    let is_wrong =
        |result: &CaseResult| result.has_failed() && result.verdict != Verdict::TimeLimit;
    let may_be_right = !tiny_runs.leaves_doubt && !results.iter().any(is_wrong);
    let cause = |with_hidden: bool| {
        let sightings = |watched: bool| -> Vec<_> {
            (0..cases.len())
                .filter(|&at| is_watched[at] == watched && (with_hidden || cases[at].is_visible()))
                .filter_map(|at| sighting(subject.judge, &cases[at].spec, &outcomes[at], false))
                .collect()
        };
        let suspicion =
            unless_it_panics(|| likely_cause(&sightings(true), &sightings(false), &tiny))
                .filter(|suspicion| suspicion.code != CauseCode::TooSlow || may_be_right)?;
        Some(Cause {
            code: suspicion.code,
            message: suspicion.evidence,
            help: suspicion.advice,
            hidden: with_hidden,
        })
    };
    let visible = cause(false);
    if visible.is_none() && cases.iter().any(|case| case.hidden) {
        return cause(true);
    }
    visible
}

/// `None` for a case that says nothing of the program, as a true claim of no tour does not.
fn sighting<'a>(
    judge: &Judge,
    spec: &'a Spec,
    outcome: &'a CaseOutcome,
    is_tiny: bool,
) -> Option<Sighting<'a>> {
    if !asks_for_one_tour(spec) {
        return None;
    }
    let conduct = match outcome {
        CaseOutcome::Skipped | CaseOutcome::NotRun(_) => return None,
        CaseOutcome::Stated(statement) => match (statement.verdict, &statement.printed) {
            (Verdict::Accepted, Some(Printed::Route(trace))) => Conduct::Solved(trace),
            (Verdict::Accepted, _) if statement.gave_route => Conduct::Accepted,
            (Verdict::Accepted, _) => return None,
            (_, Some(Printed::Route(trace))) => Conduct::WrongRoute(trace),
            (_, Some(Printed::Wrapped(trace))) => Conduct::Wrapped(trace),
            (_, Some(Printed::Transposed)) => Conduct::Transposed,
            _ if outcome.claims_falsely() => Conduct::FalseClaim,
            _ => Conduct::OtherFailure,
        },
        CaseOutcome::Silent(silence) if silence.trouble.is_some() => Conduct::OtherFailure,
        CaseOutcome::Silent(_) if outcome.claims_falsely() => Conduct::FalseClaim,
        CaseOutcome::Silent(silence) if silence.is_false() => Conduct::Mute,
        CaseOutcome::Silent(_) => return None,
        CaseOutcome::EndedBadly(end) => match end.verdict() {
            // A program that sleeps or waits is not searching.
            Verdict::TimeLimit if end.how != HowEnded::Process(End::Idle) => Conduct::TimedOut,
            Verdict::RuntimeError => Conduct::Crashed,
            _ => Conduct::OtherFailure,
        },
        CaseOutcome::WrongShape(_) | CaseOutcome::OnlyTrue => Conduct::OtherFailure,
    };
    // The solver is not troubled with a huge board for the sake of a remark.
    let is_small = spec.board().area() <= MAX_BOARD_AREA;
    let solvable = match conduct {
        Conduct::FalseClaim | Conduct::Mute => Some(true),
        Conduct::TimedOut | Conduct::Crashed | Conduct::WrongRoute(_) if is_small => {
            judge.is_solvable(spec)
        }
        _ => None,
    };
    Some(Sighting {
        spec,
        conduct,
        solvable,
        is_tiny,
    })
}
