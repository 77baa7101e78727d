//! `--problems`, `--problem` and `--board`: which puzzles a command works on.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use super::places::problems_folder;
use crate::cli::system::failure::Failure;
use crate::cli::system::log::{flaw_for_log, tell};
use crate::course::{Flaw, Problem, match_key, problem_paths};
use crate::judge::Judge;
use crate::pipeline::{self, Loaded, NAME_THE_PUZZLE};
use crate::puzzle::{Rules, Spec};
use crate::record::Audience;
use crate::render::Severity;
use crate::submissions::Answering;

#[derive(Clone, clap::Args)]
pub(in crate::cli) struct ProblemsArg {
    /// The folder of problems [default: the course's problems/]
    #[arg(long, value_name = "DIR", default_value_os_t = problems_folder(), hide_default_value = true)]
    pub problems: PathBuf,
}

#[derive(Clone, clap::Args)]
pub(in crate::cli) struct PuzzleArgs {
    /// The problem: an id, or the path of a TOML file [default: by each file's name]
    #[arg(long, value_name = "P")]
    pub problem: Option<String>,
    /// A knight's tour with no problem file: rows, columns, and the start from 0
    #[arg(
        long,
        num_args = 4,
        value_names = ["M", "N", "R", "C"],
        conflicts_with = "problem",
        allow_negative_numbers = true,
        action = clap::ArgAction::Set
    )]
    pub board: Option<Vec<i64>>,
    #[command(flatten)]
    pub folder: ProblemsArg,
    /// The problems that were named beside `problem`, by their ids.
    #[arg(skip)]
    pub further_ids: Vec<String>,
    /// The beginning of standard input, if it was read in search of a board.
    #[arg(skip)]
    pub(super) input_read: Vec<u8>,
}

impl ProblemsArg {
    /// The id that an argument stands for. A path that exists is never one, and nor is one that
    /// looks like a file's unless a problem has that id.
    pub fn id_in(&self, argument: &Path) -> Option<String> {
        let word = argument.to_str()?;
        let is_path = word == "-" || word.contains(std::path::is_separator) || argument.exists();
        let is_known = || {
            let paths = problem_paths(&self.problems, &mut Vec::new());
            let mut ids = paths.iter().filter_map(|path| path.file_stem()?.to_str());
            ids.any(|id| match_key(id) == match_key(word))
        };
        let is_id = !is_path && self.problems.is_dir() && (!word.contains('.') || is_known());
        is_id.then(|| word.into())
    }
}

impl PuzzleArgs {
    pub fn load(&self, judge: &Judge) -> Result<Loaded, Failure> {
        let folder = &self.folder.problems;
        if let Some(&[m, n, r, c]) = self.board.as_deref() {
            let spec = Spec::from_rules(Rules::plain([m, n, r, c]))?;
            return Ok(Loaded::board(spec, folder, Audience::Student)?);
        }
        let names = [self.problem.as_slice(), &self.further_ids].concat();
        load(judge, folder, &names, Audience::Student)
    }

    /// What a named file answers. `loaded` is what [`Self::load`] gave.
    pub fn answering(&self, loaded: &Loaded) -> Answering {
        if self.board.is_some() {
            Answering::Board(loaded.chosen[0])
        } else if self.problem.is_some() {
            Answering::Problem(loaded.chosen[0])
        } else {
            Answering::ByName
        }
    }

    /// Fails if a file could be matched with a problem only by its name, and there are no problems.
    pub fn require_puzzle_for(&self, file: impl Display) -> Result<(), Failure> {
        let folder = &self.folder.problems;
        if self.is_given() || folder.is_dir() {
            return Ok(());
        }
        let message = format!(
            "there is no folder {} to match {file} with",
            folder.display()
        );
        Err(Failure::usage(message, NAME_THE_PUZZLE))
    }

    pub fn is_given(&self) -> bool {
        self.problem.is_some() || self.board.is_some()
    }
}

/// Loads problems as [`pipeline::load`] does, and prints its warnings.
pub(in crate::cli) fn load(
    judge: &Judge,
    folder: &Path,
    names: &[String],
    audience: Audience,
) -> Result<Loaded, Failure> {
    let warn = |flaw: &Flaw| tell(&flaw_for_log(Severity::Warning, flaw));
    Ok(pipeline::load(judge, folder, names, audience, warn)?)
}

pub(in crate::cli) fn load_one(
    judge: &Judge,
    folder: &Path,
    name: &str,
) -> Result<Problem, Failure> {
    let mut loaded = load(judge, folder, &[name.into()], Audience::Student)?;
    Ok(loaded.course.problems.swap_remove(loaded.chosen[0]))
}
