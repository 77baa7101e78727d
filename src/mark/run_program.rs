//! Marks one program on one problem: decides how to start it, builds it, and runs the cases.

use super::attempt::{CaseOutcome, Subject};
use super::control::ability;
use super::driver::{as_imported, check_bad_ends, driver_for};
use super::evidence::likely_mistake;
use super::printout::{add_printouts, add_warnings};
use super::run_cases::run_cases;
use super::short_input::end_past_input;
use super::smaller::TinyRuns;
use super::tools::Tools;
use super::write_up::write_up;
use crate::course::Problem;
use crate::judge::{Judge, Verdict};
use crate::program::convention::{KnownFunction, Wanted};
use crate::program::{BuildError, Driven, EntryPoint, Plan, Program, SourceFile, Start, Traces};
use crate::record::{CaseResult, Cause};

pub(crate) struct ProgramMarks {
    pub cases: Vec<CaseResult>,
    pub cause: Option<Cause>,
    pub smaller: Option<Box<CaseResult>>,
}

/// The marks from one way of starting a program, and what decides between two ways.
struct Trial {
    cases: Vec<CaseResult>,
    outcomes: Vec<CaseOutcome>,
    traces: Vec<Option<Traces>>,
    is_call: bool,
    /// The cases that were accepted, or that the judge could not decide.
    not_failed: usize,
    gave_route: bool,
}

/// `sources` has the main file first.
pub(crate) fn mark_program(
    judge: &Judge,
    problem: &Problem,
    tools: &Tools,
    sources: &[SourceFile],
) -> Result<ProgramMarks, BuildError> {
    let runner = &tools.runner;
    let (name, language) = runner.language_of(&sources[0])?;
    let wanted = Wanted::new(problem.running.function(), problem.cases[0].spec.goal());
    if let Some(driver) = driver_for(problem, runner, name) {
        let driven = Driven {
            runner,
            driver,
            files: &as_imported(problem, driver, sources),
        };
        return mark_driven(judge, problem, &driven, tools);
    }
    let plan = Plan::new(name, language, sources, wanted).map_err(BuildError::Compile)?;
    let build = |function: Option<&KnownFunction>| {
        let entry = function.map_or(EntryPoint::Main, |known| {
            EntryPoint::Function(known.function.clone())
        });
        runner.build(sources, entry)
    };
    let try_as = |function: Option<&KnownFunction>| {
        let program = build(function)?;
        let subject = Subject::new(judge, problem, &program, &plan, function);
        let trial = Trial::run(&subject, tools);
        // A broken runtime crashes on every program, which is not the student's fault.
        let is_crash = |case: &CaseResult| case.verdict == Verdict::RuntimeError;
        if trial.cases.iter().any(is_crash) {
            program.check_tools()?;
        }
        Ok(trial)
    };

    let trial = match &plan.start {
        Start::Main => try_as(None),
        Start::Call(function) => try_as(Some(function)),
        Start::MainThenCall(function) => match try_as(None) {
            Ok(whole) if whole.not_failed == problem.cases.len() => Ok(whole),
            whole => better(whole, try_as(Some(function))),
        },
    };
    match (trial, &plan.nothing_to_start) {
        (Ok(trial), _) => {
            let function = match &plan.start {
                Start::Main => None,
                Start::Call(known) | Start::MainThenCall(known) => trial.is_call.then_some(known),
            };
            let program = build(function)?;
            let subject = Subject::new(judge, problem, &program, &plan, function);
            Ok(trial.explained(&subject, tools))
        }
        (Err(BuildError::Compile(complaint)), Some(why)) => {
            Err(BuildError::Compile(format!("{why}\n{complaint}")))
        }
        (Err(error), _) => Err(error),
    }
}

fn mark_driven(
    judge: &Judge,
    problem: &Problem,
    driven: &Driven<'_>,
    tools: &Tools,
) -> Result<ProgramMarks, BuildError> {
    let program = driven.build()?;
    let subject = Subject {
        judge,
        problem,
        program: &program,
        wanted: Wanted::new(None, problem.cases[0].spec.goal()),
        function: None,
        near_miss: None,
    };
    let marks = Trial::run(&subject, tools).explained(&subject, tools);
    check_bad_ends(&subject, driven, &marks.cases)?;
    Ok(marks)
}

/// The whole program counts, unless the function did better. Cases are never taken from both.
fn better(
    whole: Result<Trial, BuildError>,
    called: Result<Trial, BuildError>,
) -> Result<Trial, BuildError> {
    match (whole, called) {
        (Err(error @ BuildError::Judge(_)), _) | (_, Err(error @ BuildError::Judge(_))) => {
            Err(error)
        }
        (whole, Err(BuildError::Compile(_))) => whole,
        (Ok(whole), Ok(called)) if whole.merit() >= called.merit() => Ok(whole),
        (_, called) => called,
    }
}

impl<'a> Subject<'a> {
    fn new(
        judge: &'a Judge,
        problem: &'a Problem,
        program: &'a Program,
        plan: &'a Plan,
        function: Option<&'a KnownFunction>,
    ) -> Self {
        Self {
            judge,
            problem,
            program,
            wanted: Wanted::new(problem.running.function(), problem.cases[0].spec.goal()),
            function,
            near_miss: plan.near_miss.as_ref(),
        }
    }
}

impl Trial {
    fn run(subject: &Subject<'_>, tools: &Tools) -> Self {
        let attempts = run_cases(subject, tools);
        let ability = ability(subject, &attempts.outcomes);
        let end_past_input = end_past_input(subject, &attempts.outcomes);
        let cases = write_up(subject, &attempts, ability, end_past_input);
        let not_failed = cases
            .iter()
            .filter(|case| matches!(case.verdict, Verdict::Accepted | Verdict::JudgeError))
            .count();
        Self {
            cases,
            is_call: subject.function.is_some(),
            not_failed,
            gave_route: attempts.outcomes.iter().any(CaseOutcome::gave_route),
            outcomes: attempts.outcomes,
            traces: attempts.traces,
        }
    }

    /// Adds what helps to find a mistake. It costs more runs, so it is done only for the trial that counts.
    fn explained(self, subject: &Subject<'_>, tools: &Tools) -> ProgramMarks {
        let Self {
            mut cases,
            outcomes,
            ..
        } = self;
        let is_judged = cases.iter().all(|case| case.verdict != Verdict::JudgeError);
        let (mut cause, mut smaller) = (None, None);
        let has_failed = is_judged && cases.iter().any(CaseResult::has_failed);
        if has_failed {
            add_warnings(subject, &mut cases);
        }
        // An onlooker has seen the output, and asked for one case alone.
        if has_failed && tools.onlooker.is_none() {
            let tiny_runs = TinyRuns::of(subject, &outcomes, &cases);
            cause = likely_mistake(subject, &outcomes, &cases, &tiny_runs);
            smaller = tiny_runs.smallest_failure(subject, self.gave_route);
            add_printouts(subject, &mut cases, &self.traces);
        }
        ProgramMarks {
            cases,
            cause,
            smaller: smaller.map(Box::new),
        }
    }

    /// Where both pass as many cases, the one that gave a route has more to tell the student.
    fn merit(&self) -> (usize, bool) {
        (self.not_failed, self.gave_route)
    }
}
