//! One program on one case: what it is given, and what its output comes to.

use std::cell::Cell;

use super::bad_end::BadEnd;
use super::call;
use super::case::{Detail, case_result};
use super::silence::{Silence, SilenceForm};
use crate::answer::{Answer, Content, Part, speaks_of_crash};
use crate::course::{Case, Problem};
use crate::explain::Trace;
use crate::judge::{Judge, Ruling, Verdict};
use crate::program::convention::{KnownFunction, Wanted};
use crate::program::{CaseInput, CaseRun, NearMiss, Program, Returned, Worker, Worth};
use crate::puzzle::Spec;
use crate::record::CaseResult;
use crate::sandbox::Limits;
use crate::text::Complaint;
use crate::verify::FaultCode;

/// A program that is built, and the problem that it is tried on.
pub(super) struct Subject<'a> {
    pub judge: &'a Judge,
    pub problem: &'a Problem,
    pub program: &'a Program,
    pub wanted: Wanted<'a>,
    /// What is called, unless it is a whole program.
    pub function: Option<&'a KnownFunction>,
    pub near_miss: Option<&'a NearMiss>,
}

pub(super) enum CaseOutcome {
    Skipped,
    Stated(Box<Statement>),
    /// What this is worth is known only when all cases are in.
    Silent(Silence),
    EndedBadly(BadEnd),
    /// The function cannot answer this case as it is declared.
    WrongShape(Complaint),
    /// The function returned `true` and printed nothing.
    OnlyTrue,
    /// The judge could not run the case, for this cause.
    NotRun(String),
}

/// An output that states something. It is worded at once, since there is no room to keep thousands of grids.
pub(super) struct Statement {
    pub verdict: Verdict,
    pub first_fault: Option<FaultCode>,
    /// Whether it holds a route, right or wrong, or a count other than 0.
    pub gave_route: bool,
    /// What it shows of the search, if the case is watched.
    pub printed: Option<Printed>,
    pub result: CaseResult,
}

pub(super) enum Printed {
    Route(Trace),
    Wrapped(Trace),
    Transposed,
}

/// What wrong answers that are reported together have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Mistake {
    hidden: bool,
    verdict: Verdict,
    first_fault: FaultCode,
}

impl CaseOutcome {
    pub fn gave_route(&self) -> bool {
        matches!(self, Self::Stated(statement) if statement.gave_route)
    }

    pub fn solved(&self) -> bool {
        self.gave_route()
            && matches!(self, Self::Stated(statement) if statement.verdict == Verdict::Accepted)
    }

    /// Whether it denies a tour that exists, in words or by an empty value or board.
    pub fn claims_falsely(&self) -> bool {
        match self {
            Self::Stated(statement) => statement.first_fault == Some(FaultCode::TourExists),
            Self::Silent(silence) => {
                let is_mute = matches!(silence.form, SilenceForm::Nothing | SilenceForm::NoReturn);
                silence.is_false() && silence.trouble.is_none() && !is_mute
            }
            _ => false,
        }
    }

    pub fn is_time_out(&self) -> bool {
        matches!(self, Self::EndedBadly(end) if end.verdict() == Verdict::TimeLimit)
    }

    /// Whether it was stopped while still at work. A search that prints as it goes may meet either limit first.
    pub fn is_cut_short(&self) -> bool {
        self.is_time_out()
            || matches!(self, Self::EndedBadly(end) if end.verdict() == Verdict::OutputLimit)
    }

    pub fn mistake(&self, case: &Case) -> Option<Mistake> {
        let (verdict, first_fault) = match self {
            Self::Stated(statement) => (statement.verdict, statement.first_fault?),
            Self::Silent(silence) if silence.is_false() => {
                (Verdict::WrongAnswer, FaultCode::TourExists)
            }
            _ => return None,
        };
        Some(Mistake {
            hidden: case.hidden,
            verdict,
            first_fault,
        })
    }
}

impl Subject<'_> {
    pub fn limits(&self, case: &Case) -> Limits {
        Limits {
            time: self.program.time_allowed(case.running.time_limit()),
            memory: self.problem.running.memory_limit(),
        }
    }

    pub fn input(&self, case: &Case) -> CaseInput {
        let spec = &case.spec;
        let settings = &self.problem.running;
        let (stdin, args) = match self.function {
            Some(function) => (function.request(spec), Vec::new()),
            None => (settings.stdin(&case.running, spec), case.running.args(spec)),
        };
        CaseInput {
            stdin,
            args,
            output_limit: settings.output_limit_for_routes(spec, self.judge.route_count(spec)),
            hidden: case.hidden,
        }
    }

    /// Runs a case. The output comes with the outcome if it states something.
    pub fn attempt(
        &self,
        worker: &mut Worker<'_>,
        case: &Case,
        is_watched: bool,
    ) -> (CaseOutcome, Option<Answer>) {
        let spec = &case.spec;
        if let Some(function) = self.function
            && let Some(complaint) = call::too_few_sizes(function, spec, self.problem)
        {
            return (CaseOutcome::WrongShape(complaint), None);
        }
        let input = self.input(case);
        let warm_ruling = Cell::new(None);
        let worth_of = |run: &CaseRun| {
            let output = Answer::new(run.answer.clone());
            let ruling = self.rule(spec, &output);
            let worth = self.worth(spec, run, &input, &output, &ruling);
            warm_ruling.set(Some(ruling));
            worth
        };
        let mut run = match worker.run_judged(&input, &worth_of) {
            Ok(run) => run,
            Err(error) => return (CaseOutcome::NotRun(error.to_string()), None),
        };
        if let Some(end) = BadEnd::of(self.program, &run, &input, &self.problem.running) {
            return (CaseOutcome::EndedBadly(end), None);
        }

        let output = Answer::new(std::mem::take(&mut run.answer));
        let warm_ruling = warm_ruling.take().filter(|_| run.is_from_host);
        let ruling = warm_ruling.unwrap_or_else(|| self.rule(spec, &output));
        let text = output.text().unwrap_or("");
        let (verdict, outcome, output) = match self.silence_form(&run, &input, text, &ruling) {
            Some(form) => {
                let verdict = self
                    .judge
                    .rule_no_tour(spec, self.problem.terms())
                    .verdict();
                (verdict, self.silent(form, verdict, &run), None)
            }
            None => {
                let statement = self.statement(case, text, &ruling, is_watched);
                let outcome = CaseOutcome::Stated(Box::new(statement));
                (ruling.verdict(), outcome, Some(output))
            }
        };
        if let Some(function) = self.function
            && matches!(outcome, CaseOutcome::Stated(_) | CaseOutcome::Silent(_))
            && let Some(complaint) = call::why_wrong(function, spec, self.problem, verdict)
        {
            return (CaseOutcome::WrongShape(complaint), None);
        }
        (outcome, output)
    }

    pub fn rule(&self, spec: &Spec, output: &Answer) -> Ruling {
        self.judge.rule(spec, self.problem.terms(), output)
    }

    fn worth(
        &self,
        spec: &Spec,
        run: &CaseRun,
        input: &CaseInput,
        output: &Answer,
        ruling: &Ruling,
    ) -> Worth {
        let text = output.text().unwrap_or("");
        if self.silence_form(run, input, text, ruling).is_none() {
            return match ruling.verdict() {
                Verdict::Accepted => Worth::Right,
                _ => Worth::Doubtful,
            };
        }
        let as_claim = self.judge.rule_no_tour(spec, self.problem.terms());
        if as_claim.verdict() == Verdict::Accepted && !speaks_of_crash(&run.stderr) {
            Worth::RightSilence
        } else {
            Worth::Doubtful
        }
    }

    fn silence_form(
        &self,
        run: &CaseRun,
        input: &CaseInput,
        text: &str,
        ruling: &Ruling,
    ) -> Option<SilenceForm> {
        // A function is not shown the driver's line, so it cannot echo it.
        let shown = match self.function {
            Some(_) => String::new(),
            None => format!("{} {}", input.stdin, input.args.join(" ")),
        };
        let is_returned = run.returned == Some(Returned::Value);
        SilenceForm::of(self.problem, text, &shown, is_returned, ruling)
    }

    /// `as_claim` is the verdict on a claim that there is no tour.
    fn silent(&self, form: SilenceForm, as_claim: Verdict, run: &CaseRun) -> CaseOutcome {
        let form = match (form, run.returned) {
            (SilenceForm::Nothing, Some(Returned::True)) => return CaseOutcome::OnlyTrue,
            (SilenceForm::Nothing, Some(Returned::Never)) => {
                return CaseOutcome::EndedBadly(BadEnd::without_answer(self.program, run));
            }
            (SilenceForm::Nothing, Some(Returned::Nothing)) => SilenceForm::NoReturn,
            (form, _) => form,
        };
        let mut trouble = None;
        if speaks_of_crash(&run.stderr) {
            trouble = Some(self.program.last_words(&run.stderr));
        }
        CaseOutcome::Silent(Silence {
            form,
            as_claim,
            trouble,
        })
    }

    fn statement(&self, case: &Case, text: &str, ruling: &Ruling, is_watched: bool) -> Statement {
        let detail = if self.problem.cases.len() == 1 {
            Detail::Full
        } else {
            Detail::Brief
        };
        let first_fault = match ruling {
            Ruling::Wrong { findings, .. } => findings.faults.kept().first(),
            _ => None,
        };
        let part = telling_part(ruling);
        let mut printed = None;
        if is_watched && let Some(part) = part {
            printed = Printed::of(&case.spec, part);
        }
        Statement {
            verdict: ruling.verdict(),
            first_fault: first_fault.map(|fault| fault.kind.code()),
            gave_route: part.is_some_and(|part| is_route(&case.spec, part)),
            printed,
            result: case_result(self.judge, case, text, ruling, detail),
        }
    }
}

impl Printed {
    fn of(spec: &Spec, part: &Part) -> Option<Self> {
        // A failed search may print its board beside its claim of no tour, and the board tells more.
        let content = match (&part.content, part.passed_over.last()) {
            (Content::NoTour, Some(board)) => &board.content,
            (content, _) => content,
        };
        if Trace::is_transposed(spec, content) {
            return Some(Self::Transposed);
        }
        let route = Trace::of(spec, content).map(Self::Route);
        route.or_else(|| Trace::wrapped(spec, content).map(Self::Wrapped))
    }
}

/// The part of an answer that says most about the search: a wrong route rather than a claim beside it.
fn telling_part(ruling: &Ruling) -> Option<&Part> {
    match ruling {
        Ruling::Accepted(parts) => parts.first(),
        Ruling::Wrong { parts, culprit, .. } => {
            let wrong_route = parts
                .iter()
                .find(|(part, is_right)| !is_right && !matches!(part.content, Content::NoTour));
            Some(&wrong_route.unwrap_or(&parts[*culprit]).0)
        }
        Ruling::Missing | Ruling::Unreadable(_) | Ruling::Undecided => None,
    }
}

/// A puzzle that is solved without a move shows nothing, since an untouched board is its answer.
fn is_route(spec: &Spec, part: &Part) -> bool {
    if spec.board().free_count() == 1 || spec.end() == Some(spec.start()) {
        return false;
    }
    match &part.content {
        Content::Grid(_) | Content::Moves(_) => true,
        Content::Count(digits) => digits != "0",
        Content::WrongShape(_) | Content::NoTour => false,
    }
}
