//! What one round of judging found, and each view of it.

use std::io;
use std::path::PathBuf;

use crate::cli::check::Args;
use crate::cli::hint::Hint;
use crate::cli::standing::Standing;
use crate::cli::system::destination::text_for_stdout;
use crate::cli::system::failure::Failure;
use crate::judge::Verdict;
use crate::pipeline::Loaded;
use crate::record::{ProblemResult, Record};
use crate::render::{Screen, result_in_hand, watch_report};
use crate::submissions::LONE_STUDENT;

pub(super) struct Round {
    pub record: Record,
    /// The part of the record that the save has changed.
    latest: Record,
    /// There is none for a class, nor while a part of the course is watched and is not solved.
    standing: Option<Standing>,
}

impl Round {
    pub fn new(args: &Args, loaded: Loaded, record: Record, latest: Record) -> Self {
        let is_whole_course = args.paths.is_empty() && !args.puzzle.is_given();
        let is_accepted = |result: &ProblemResult| result.verdict == Verdict::Accepted;
        let answers_a_problem = args.puzzle.board.is_none() && args.case.is_none();
        let named = args.student.student.as_deref();
        let standing = match record.students.as_slice() {
            [_] if !args.output.is_text_alone() => None,
            [student] if is_whole_course => Some(Standing::from_results(
                loaded,
                named,
                Ok(student.problems.clone()),
            )),
            [student] if answers_a_problem && student.problems.iter().all(is_accepted) => {
                let owner = Some(student.id.as_str()).filter(|&id| id != LONE_STUDENT);
                let rest = Standing::of(&args.puzzle.folder.problems, named.or(owner));
                rest.ok().map(|rest| rest.preferring(&student.problems))
            }
            _ => None,
        };
        Self {
            record,
            latest,
            standing,
        }
    }

    pub fn verdict(&self) -> String {
        text_for_stdout(|out| watch_report(&self.latest, out))
    }

    /// How much is solved, and what is next once the answer in hand is right.
    pub fn progress(&self) -> String {
        let Some(standing) = &self.standing else {
            return String::new();
        };
        text_for_stdout(|out| standing.write_progress(&self.latest, out))
    }

    /// A program holds no route, but a chosen case of its problem has first moves.
    pub fn has_hint(&self, args: &Args) -> bool {
        let is_program = result_in_hand(&self.latest).is_some_and(|(_, result)| result.program);
        !is_program || (args.case.is_some() && args.paths.is_empty())
    }

    /// The hint is on the answer in hand, or on the next problem if that answer is right.
    pub fn hint(&self, args: &Args) -> Result<String, Failure> {
        let mut puzzle = args.puzzle.clone();
        let mut student = args.student.clone();
        let mut file = None;
        if let Some((owner, result)) = result_in_hand(&self.latest) {
            if !puzzle.is_given() || !puzzle.further_ids.is_empty() {
                puzzle.problem = Some(result.id.clone());
            }
            if self.record.students.len() > 1 {
                student.student = Some(owner.id.clone());
            }
            let answer = result.file.as_ref().filter(|_| !args.paths.is_empty());
            file = answer.map(|file| PathBuf::from(self.record.path(file)));
        } else if puzzle.board.is_none() {
            puzzle.problem = None;
        }
        puzzle.further_ids.clear();
        let hint = Hint::of(file, puzzle, student, args.case)?;
        Ok(text_for_stdout(|out| hint.write(out)))
    }

    pub fn next(&self, args: &Args) -> Result<String, Failure> {
        self.view_of_standing(args, Standing::write_next)
    }

    pub fn list(&self, args: &Args) -> Result<String, Failure> {
        self.view_of_standing(args, Standing::write_list)
    }

    /// The view is of this round's standing if it has one, and otherwise of the course's.
    fn view_of_standing(
        &self,
        args: &Args,
        write: fn(&Standing, &mut Screen) -> io::Result<()>,
    ) -> Result<String, Failure> {
        let view = |standing: &Standing| text_for_stdout(|out| write(standing, out));
        if let Some(standing) = &self.standing {
            return Ok(view(standing));
        }
        let student = args.student.student.as_deref();
        let standing = Standing::of(&args.puzzle.folder.problems, student)?;
        Ok(view(&standing.require_learner()?))
    }
}
