//! What each student handed in for each problem. What is in doubt is reported, never guessed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use chrono::NaiveDateTime;
use rayon::prelude::*;

use super::choose_file::{CandidateFile, Choice, Chooser};
use super::entry::File;
use super::file_kind::is_side_file;
use super::matcher::Matcher;
use super::program_files::{ProgramFiles, ProgramReader};
use super::roster::{LONE_STUDENT, Roster, Student};
use super::unpack::{StudentFiles, unpack};
use super::unpack_area::UnpackArea;
use crate::answer::Answer;
use crate::course::Course;
use crate::record::{Account, Unmatched};

/// What a student handed in for one problem.
#[derive(Debug)]
pub(crate) enum HandIn {
    Nothing,
    /// A file that holds an answer.
    File(File),
    Program(Arc<ProgramFiles>),
    /// An answer from standard input.
    Text(Answer),
    /// The names of the files that could each be the answer.
    Several(Vec<String>),
    /// Why something of the student's, which may have held the answer, was refused.
    Refused(String),
    /// Why the student's files may be incomplete through no fault of theirs.
    Unknown(String),
}

#[derive(Debug, Default)]
pub(crate) struct Submission {
    pub student: String,
    pub account: Option<Account>,
    pub late: bool,
    /// When the work was handed in, by the platform's clock.
    pub submitted: Option<NaiveDateTime>,
    /// By index into the course's problems, in their order.
    pub hand_ins: Vec<(usize, HandIn)>,
}

/// The work of one run.
#[derive(Debug, Default)]
pub(crate) struct Class {
    /// What the names of files are relative to. There is none if paths were named one by one.
    pub folder: Option<PathBuf>,
    /// In the order of the students' ids.
    pub submissions: Vec<Submission>,
    /// The ids and accounts of those whom `--student` or a shard leaves out.
    pub left_out: Vec<(String, Option<Account>)>,
    /// The files that are neither an answer nor a part of a program.
    pub unmatched: Vec<Unmatched>,
    /// The names of those of them that seem meant as answers.
    pub strays: Vec<String>,
    /// This keeps the files that were unpacked.
    _area: UnpackArea,
}

impl Submission {
    /// The platform's key for the student, or else their id.
    pub fn key(&self) -> &str {
        let account = self.account.as_ref();
        account.map_or(&self.student, |account| &account.key)
    }
}

impl HandIn {
    /// The answer's file, or the program's main one.
    pub fn file(&self) -> Option<&File> {
        match self {
            Self::File(file) => Some(file),
            Self::Program(program) => Some(&program.main),
            _ => None,
        }
    }
}

impl Class {
    /// Every student gets a hand-in for each of the `chosen` problems. Where paths were named, only
    /// the problems that they answer are judged, so nothing is missing.
    pub fn new(roster: Roster, course: &Course, chosen: &[usize]) -> Result<Self, String> {
        let builder = ClassBuilder {
            chooser: Chooser::new(course),
            area: &roster.area,
            chosen,
            is_of_paths: roster.folder.is_none(),
        };
        let parts: Vec<_> = roster
            .students
            .into_par_iter()
            .map(|(id, student)| builder.part(id, student))
            .collect();
        roster
            .area
            .check_limit()
            .map_err(|error| error.to_string())?;
        let mut class = Self {
            folder: roster.folder,
            submissions: Vec::new(),
            left_out: roster.left_out,
            strays: roster
                .unmatched
                .iter()
                .map(|one| one.file.clone())
                .collect(),
            unmatched: roster.unmatched,
            _area: roster.area,
        };
        for part in parts {
            class.submissions.extend(part.submissions);
            class.unmatched.extend(part.unmatched);
            class.strays.extend(part.strays);
        }
        class.strays.retain(|name| !is_side_file(Path::new(name)));
        class.submissions.sort_by(|a, b| a.student.cmp(&b.student));
        class.unmatched.sort_by(|a, b| a.file.cmp(&b.file));
        Ok(class)
    }

    /// If nobody is in the class, it gains whoever works alone, with no answer to any of the `chosen` problems.
    pub fn or_idle_learner(mut self, chosen: &[usize]) -> Self {
        if self.submissions.is_empty() {
            let unanswered = chosen.iter().map(|&problem| (problem, HandIn::Nothing));
            self.submissions.push(Submission {
                student: LONE_STUDENT.into(),
                hand_ins: unanswered.collect(),
                ..Submission::default()
            });
        }
        self
    }

    /// Every student's hand-ins, in order, each with the index of its problem.
    pub fn hand_ins(&self) -> impl Iterator<Item = &(usize, HandIn)> {
        self.submissions.iter().flat_map(|one| &one.hand_ins)
    }

    /// Leaves out the problems that a student has no file for.
    pub fn keep_handed_in(&mut self) {
        for submission in &mut self.submissions {
            submission
                .hand_ins
                .retain(|(_, hand_in)| !matches!(hand_in, HandIn::Nothing));
        }
    }

    /// Leaves out the problems whose only files were meant for other problems.
    pub fn keep_meant(&mut self, course: &Course) {
        let matcher = Matcher::new(course);
        for submission in &mut self.submissions {
            submission.hand_ins.retain(|(problem, hand_in)| {
                let is_meant = |path: &Path| !matcher.is_meant_for_another(path, *problem);
                match hand_in {
                    HandIn::Several(names) => names.iter().map(Path::new).any(is_meant),
                    _ => hand_in.file().is_none_or(|file| is_meant(&file.path)),
                }
            });
        }
    }

    /// Adds an answer that has no file.
    pub fn add_text(&mut self, problem: usize, answer: Answer) {
        let student = if self.submissions.is_empty() {
            LONE_STUDENT
        } else {
            "-"
        };
        self.submissions.push(Submission {
            student: student.into(),
            hand_ins: vec![(problem, HandIn::Text(answer))],
            ..Submission::default()
        });
    }
}

struct ClassBuilder<'a> {
    chooser: Chooser<'a>,
    area: &'a UnpackArea,
    chosen: &'a [usize],
    is_of_paths: bool,
}

/// What one student of the roster adds to the class.
struct ClassPart {
    submissions: Vec<Submission>,
    unmatched: Vec<Unmatched>,
    strays: Vec<String>,
}

impl ClassBuilder<'_> {
    fn part(&self, id: String, student: Student) -> ClassPart {
        let mut found = unpack(student.uploads, self.area);
        let choice = self.chooser.choose(&mut found, student.named);
        let mut programs = ProgramReader::new(&self.chooser, &choice.other_files);
        let mut hand_ins = Vec::with_capacity(self.chosen.len());
        let mut apart = BTreeMap::<&str, Vec<_>>::new();
        for &problem in self.chosen {
            let mut candidates = choice.candidates(problem);
            if self.are_judged_apart(&id, candidates) {
                for further in &candidates[1..] {
                    let hand_in = file_hand_in(further, &mut programs);
                    let under_path = apart.entry(&further.file.name).or_default();
                    under_path.push((problem, hand_in));
                }
                candidates = &candidates[..1];
            }
            let is_own = choice.has_own_file(problem);
            let hand_in = hand_in(candidates, is_own, &found, &mut programs);
            if !self.is_of_paths || !matches!(hand_in, HandIn::Nothing) {
                hand_ins.push((problem, hand_in));
            }
        }

        let mut unmatched = Vec::new();
        for passed_over in found.passed_over.iter().chain(&choice.passed_over) {
            if !programs.used.contains(&passed_over.name) {
                unmatched.push(Unmatched {
                    file: passed_over.name.clone(),
                    student: Some(id.clone()),
                    reason: passed_over.reason.clone(),
                });
            }
        }
        let mut submissions = Vec::new();
        if self.is_student(&id, &hand_ins, &choice) {
            submissions.push(Submission {
                student: id,
                account: student.account,
                late: student.late,
                submitted: student.submitted,
                hand_ins,
            });
        }
        for (path, hand_ins) in apart {
            submissions.push(Submission {
                student: path.into(),
                hand_ins,
                ..Submission::default()
            });
        }
        ClassPart {
            submissions,
            unmatched,
            strays: self.strays(&found, &choice, &programs),
        }
    }

    /// The files that could not be opened, or whose names answer nothing and that no program uses.
    fn strays(
        &self,
        found: &StudentFiles,
        choice: &Choice,
        programs: &ProgramReader,
    ) -> Vec<String> {
        let mut names: Vec<_> = found
            .passed_over
            .iter()
            .map(|one| one.name.clone())
            .collect();
        for file in &choice.other_files {
            if !programs.used.contains(&file.name)
                && !choice.is_candidate(file)
                && !self.chooser.languages.is_header(&file.path)
            {
                names.push(file.name.clone());
            }
        }
        names
    }

    /// Several files for one problem are each judged if the user named them, or if they come from
    /// different folders that belong to no student. All but the first go under their paths.
    fn are_judged_apart(&self, id: &str, candidates: &[CandidateFile]) -> bool {
        let [first, _, ..] = candidates else {
            return false;
        };
        let is_elsewhere =
            |other: &CandidateFile| other.file.path.parent() != first.file.path.parent();
        candidates.iter().any(|candidate| candidate.is_named)
            || self.is_of_paths && id == LONE_STUDENT && candidates.iter().any(is_elsewhere)
    }

    /// Files that answer nothing and lie beside the students' folders do not make a student.
    fn is_student(&self, id: &str, hand_ins: &[(usize, HandIn)], choice: &Choice) -> bool {
        let is_nothing = |(_, hand_in): &(usize, HandIn)| matches!(hand_in, HandIn::Nothing);
        if !hand_ins.iter().all(is_nothing) {
            return true;
        }
        let others = &choice.other_files;
        let are_loose = !others.is_empty() && others.iter().all(|file| !file.name.contains('/'));
        !self.is_of_paths && (id != LONE_STUDENT || !are_loose)
    }
}

/// `is_own` says whether the candidates are named after the problem. If they are not, a file that
/// could not be read may be the one that should have been judged.
fn hand_in(
    candidates: &[CandidateFile],
    is_own: bool,
    found: &StudentFiles,
    programs: &mut ProgramReader,
) -> HandIn {
    match (candidates, &found.io_error) {
        ([] | [_], Some(message)) if !is_own => HandIn::Unknown(message.clone()),
        ([], _) => match &found.refusal {
            Some(message) => HandIn::Refused(message.clone()),
            None => HandIn::Nothing,
        },
        ([only], _) => file_hand_in(only, programs),
        (several, _) => HandIn::Several(several.iter().map(|one| one.file.name.clone()).collect()),
    }
}

fn file_hand_in(candidate: &CandidateFile, programs: &mut ProgramReader) -> HandIn {
    match programs.read(candidate) {
        Some(program) => HandIn::Program(program),
        None => HandIn::File(candidate.file.clone()),
    }
}
