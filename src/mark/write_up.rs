//! Turns what a program did on all its cases into results. What one case comes to may depend on the others.

use std::collections::{HashMap, HashSet};

use super::attempt::{CaseOutcome, Subject};
use super::bad_end::{BadEnd, HowEnded, Misreading};
use super::call;
use super::case::{Detail, case_result};
use super::control::Ability;
use super::run_cases::Attempts;
use super::silence::{Silence, SilenceForm};
use crate::answer::Answer;
use crate::course::Case;
use crate::judge::Verdict;
use crate::puzzle::{Goal, Spec};
use crate::record::{CaseResult, Diagnosis, Ending, FaultRecord, Puzzle};
use crate::text::Complaint;
use crate::verify::FaultCode;

struct Writer<'a> {
    subject: &'a Subject<'a>,
    ability: Ability,
    end_past_input: Option<HowEnded>,
}

pub(super) fn write_up(
    subject: &Subject<'_>,
    attempts: &Attempts,
    ability: Ability,
    end_past_input: Option<HowEnded>,
) -> Vec<CaseResult> {
    let cases = &subject.problem.cases;
    let outcomes = &attempts.outcomes;
    let writer = Writer {
        subject,
        ability,
        end_past_input,
    };
    let examples = smallest_of_each_mistake(cases, outcomes);
    let mut results = Vec::with_capacity(cases.len());
    for (index, (case, outcome)) in cases.iter().zip(outcomes).enumerate() {
        let is_example = examples.contains(&index);
        let output = attempts.outputs.get(&index);
        results.push(writer.case(case, outcome, output, is_example || cases.len() == 1));
        if let Some(traces) = &attempts.traces[index] {
            results[index].time = Some(traces.time);
            results[index].memory = traces.memory;
        }
    }
    results
}

/// The result of a puzzle that has a solution and is no case of the problem. `can_answer` if the program has given a
/// route anywhere.
pub(super) fn write_alone(
    subject: &Subject<'_>,
    case: &Case,
    outcome: &CaseOutcome,
    output: Option<&Answer>,
    can_answer: bool,
    in_full: bool,
) -> CaseResult {
    let writer = Writer {
        subject,
        ability: if can_answer {
            Ability::Shown
        } else {
            Ability::Untested
        },
        end_past_input: None,
    };
    writer.case(case, outcome, output, in_full)
}

/// The cases that get their pictures and their fix.
fn smallest_of_each_mistake(cases: &[Case], outcomes: &[CaseOutcome]) -> HashSet<usize> {
    let mut smallest = HashMap::new();
    for (index, (case, outcome)) in cases.iter().zip(outcomes).enumerate() {
        if let Some(mistake) = outcome.mistake(case) {
            let rank = (case.spec.board().area(), index);
            let least = smallest.entry(mistake).or_insert(rank);
            *least = rank.min(*least);
        }
    }
    smallest.into_values().map(|(_, index)| index).collect()
}

impl Writer<'_> {
    fn case(
        &self,
        case: &Case,
        outcome: &CaseOutcome,
        output: Option<&Answer>,
        in_full: bool,
    ) -> CaseResult {
        let subject = self.subject;
        match outcome {
            CaseOutcome::Skipped => bare(case, Verdict::Skipped),
            CaseOutcome::Stated(statement) => {
                let mut result = match output {
                    // Where a problem has only one case, each was worded in full when it was run.
                    Some(output) if in_full && subject.problem.cases.len() > 1 => {
                        let ruling = subject.rule(&case.spec, output);
                        let text = output.text().unwrap_or("");
                        case_result(subject.judge, case, text, &ruling, Detail::Full)
                    }
                    _ => statement.result.clone(),
                };
                for fault in &mut result.faults {
                    if fault.code == FaultCode::TourExists {
                        fault.diagnosis.help = help_with_search(&case.spec).into();
                    }
                }
                result
            }
            CaseOutcome::Silent(silence) => self.silent(case, silence, in_full),
            CaseOutcome::EndedBadly(end) => self.ended_badly(case, end),
            CaseOutcome::WrongShape(complaint) => CaseResult {
                faults: vec![fault(FaultCode::WrongShape, complaint.clone())],
                ..bare(case, Verdict::WrongAnswer)
            },
            CaseOutcome::OnlyTrue => {
                let message = "the function returned true, but printed no answer";
                let help = "return the answer itself, or print it before returning true";
                failed(case, Verdict::Unreadable, Complaint::new(message, help))
            }
            CaseOutcome::NotRun(cause) => not_run(case, cause),
        }
    }

    fn silent(&self, case: &Case, silence: &Silence, in_full: bool) -> CaseResult {
        let judge = self.subject.judge;
        let terms = self.subject.problem.terms();
        let as_claim = |detail| {
            case_result(
                judge,
                case,
                "",
                &judge.rule_no_tour(&case.spec, terms),
                detail,
            )
        };
        let route = case.spec.route_name();
        let function = self.subject.function.map(|known| &*known.function.name);
        let happened = silence.form.describe(function);
        let stderr = silence.trouble.clone().unwrap_or_default();

        if silence.is_false() {
            let complaint = self.nearly_right(silence).unwrap_or_else(|| {
                let message = format!("{happened}, but there is a {route}");
                Complaint::new(message, self.help_with_false_silence(case, silence))
            });
            let rest = if in_full {
                as_claim(Detail::Full)
            } else {
                bare(case, Verdict::WrongAnswer)
            };
            return CaseResult {
                faults: vec![fault(FaultCode::TourExists, complaint)],
                stderr,
                ..rest
            };
        }

        let say_it = silence.form.how_to_claim(function);
        let complaint = match &self.ability {
            _ if silence.trouble.is_some() => Complaint::new(
                format!("{happened}, and standard error speaks of an error or a time-out"),
                say_it,
            ),
            Ability::Shown | Ability::Untested => {
                return match silence.as_claim {
                    Verdict::Accepted if !in_full => bare(case, Verdict::Accepted),
                    _ => as_claim(Detail::Full),
                };
            }
            Ability::Unknown(cause) => return not_run(case, cause),
            Ability::FailedControl(control) => match self.nearly_right(silence) {
                Some(Complaint { message, help }) => {
                    Complaint::new(message, format!("{help}; {say_it}"))
                }
                None => Complaint::new(
                    format!("{happened}, and it did not solve the {control} either"),
                    format!(
                        "that means `No {route}` only from a program that gives a {route} where \
                         there is one; give the {route} itself, and {say_it}"
                    ),
                ),
            },
        };
        CaseResult {
            stderr,
            ..failed(case, Verdict::WrongAnswer, complaint)
        }
    }

    /// What keeps a source from ever answering, where its text shows that.
    fn nearly_right(&self, silence: &Silence) -> Option<Complaint> {
        let subject = self.subject;
        if matches!(self.ability, Ability::Shown) {
            return None;
        }
        match (subject.function, &silence.form) {
            (Some(known), SilenceForm::NoReturn) => Some(call::no_return(known)),
            (Some(known), _) => call::missing_return(known),
            (None, SilenceForm::Nothing) => {
                Some(subject.near_miss?.complaint(self.suggestion().as_deref()))
            }
            (None, _) => None,
        }
    }

    fn help_with_false_silence(&self, case: &Case, silence: &Silence) -> String {
        let with_search = help_with_search(&case.spec);
        let with_answering = match (&silence.form, self.suggestion()) {
            _ if matches!(self.ability, Ability::Shown) => return with_search.into(),
            (SilenceForm::Nothing, Some(function)) => format!(
                "print the answer, or define a function that the judge calls, such as `{function}`"
            ),
            (SilenceForm::Nothing, None) => "print the answer".into(),
            (SilenceForm::EmptyValue(_), _) => {
                "see that a search which succeeds ends with `return` and its answer".into()
            }
            (SilenceForm::NoReturn | SilenceForm::BlankBoard, _) => return with_search.into(),
        };
        // One case cannot show whether the program ever answers.
        if self.subject.problem.cases.len() == 1 {
            format!("{with_answering}; if it does, {with_search}")
        } else {
            with_answering
        }
    }

    /// A function that can answer this problem, if there is one.
    fn suggestion(&self) -> Option<String> {
        let wanted = self.subject.wanted;
        if !self.subject.problem.running.drivers.is_empty() {
            return None;
        }
        let has_more = self.subject.problem.running.has_end_or_blocked();
        if has_more && !wanted.suits_end_and_blocked() {
            return None;
        }
        wanted.suggestion()
    }

    fn ended_badly(&self, case: &Case, end: &BadEnd) -> CaseResult {
        let subject = self.subject;
        let input = subject.input(case);
        let how_it_ended = || end.complaint(subject.limits(case), input.output_limit);
        let misreading = if self.end_past_input == Some(end.how) {
            Some(Misreading::PastTheEnd)
        } else {
            end.misreading
        };
        let complaint = match (misreading, subject.function) {
            (Some(misreading), None) => misreading.complaint(Some(&input.stdin)),
            (Some(misreading), Some(_)) => misreading.complaint(None),
            // A function that runs off its end may crash or loop in any way.
            (None, Some(known)) => call::missing_return(known).unwrap_or_else(how_it_ended),
            (None, None) => how_it_ended(),
        };
        let ending = match misreading {
            Some(Misreading::PastTheEnd) => Ending::ReadPastInput,
            Some(Misreading::WholeLine) | None => end.how.into(),
        };
        CaseResult {
            ending: Some(ending),
            stderr: end.stderr.clone(),
            ..failed(case, end.verdict(), complaint)
        }
    }
}

/// For a program that missed a route. Its output seldom tells these mistakes apart.
fn help_with_search(spec: &Spec) -> &'static str {
    match spec.goal() {
        Goal::Tour { .. } => {
            "see that the search tries every move, goes on to the next after a dead end, and \
             unmarks each square that it steps back from"
        }
        Goal::Path { .. } | Goal::Count { .. } | Goal::Distance { .. } => {
            "see that the search tries every move, and goes on to the next after a dead end"
        }
    }
}

fn bare(case: &Case, verdict: Verdict) -> CaseResult {
    let puzzle = Puzzle::new(&case.spec, case.name.clone());
    CaseResult::bare(Some(puzzle), case.hidden, verdict)
}

fn failed(case: &Case, verdict: Verdict, complaint: Complaint) -> CaseResult {
    CaseResult {
        diagnosis: Some(Diagnosis::new(complaint.message, complaint.help).into()),
        ..bare(case, verdict)
    }
}

fn not_run(case: &Case, cause: &str) -> CaseResult {
    let complaint = Complaint::new(format!("cannot run the program: {cause}"), "");
    failed(case, Verdict::JudgeError, complaint)
}

fn fault(code: FaultCode, complaint: Complaint) -> FaultRecord {
    FaultRecord {
        code,
        step: None,
        square: None,
        diagnosis: Diagnosis::new(complaint.message, complaint.help),
        related: None,
        legal: Vec::new(),
        picture: None,
    }
}
