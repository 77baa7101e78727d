//! Marks solvers with known mistakes, and counts how often they get a lead, and how often a named cause is right.
//!
//! The tests and the benchmark share this file. tests/data/README.md describes the data.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Deserialize;
use serde_json::Value;

/// The label of mutants for which no cause should be named.
const NO_CAUSE: &str = "none";

#[derive(Deserialize)]
struct Solver {
    source: String,
    /// By the causes that are true of it, joined by `+`, and then by name, the replacements that make each mutant.
    #[serde(flatten)]
    mutants: BTreeMap<String, BTreeMap<String, Vec<(String, String)>>>,
}

/// Of the results that are not accepted.
#[derive(Debug, Default)]
pub struct Tally {
    /// Those whose mistake has a code, and those with some other mistake.
    pub nameable: usize,
    pub others: usize,
    pub right: usize,
    /// Each wrong naming, and each nameable mistake that was not named.
    pub wrong: Vec<String>,
    pub unnamed: Vec<String>,
    /// Each result with a wrong cause, or with no cause, smaller board or traceback.
    pub without_lead: Vec<String>,
}

fn files(folder: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/data/mutants")
        .join(folder);
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect()
}

/// Each mutant becomes a student, called `CAUSE SOLVER NAME`.
fn write_class(root: &Path, part: &str, language: &str) {
    for path in files(part) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        if !name.ends_with(language) {
            continue;
        }
        let solver: Solver = toml::from_str(&fs::read_to_string(&path).unwrap()).unwrap();
        for (cause, mutants) in &solver.mutants {
            for (mutant, edits) in mutants {
                let source = edits
                    .iter()
                    .fold(solver.source.clone(), |source, (old, new)| {
                        assert_eq!(source.matches(old).count(), 1, "{name} {mutant}: {old:?}");
                        source.replace(old, new)
                    });
                let folder = root.join(format!("submissions/{cause} {name} {mutant}"));
                fs::create_dir_all(&folder).unwrap();
                fs::write(
                    folder
                        .join("solution")
                        .with_extension(name.rsplit('.').next().unwrap()),
                    source,
                )
                .unwrap();
            }
        }
    }
}

/// `part` is `tuning` or `held-out`. `language` is the ending of the solvers to use, or empty for all.
#[allow(dead_code, reason = "only the benchmark scores time-outs")]
pub fn measure(part: &str, language: &str, problems: &[&str]) -> Tally {
    Tally::of(&grade(part, language, problems), |_| true)
}

/// The same, but without the results in which a case timed out, since those depend on the machine's speed.
#[allow(dead_code, reason = "only the tests leave time-outs out")]
pub fn measure_without_time_outs(part: &str, language: &str, problems: &[&str]) -> Tally {
    Tally::of(&grade(part, language, problems), |result| {
        let cases = result["cases"].as_array().unwrap();
        cases.iter().all(|case| case["verdict"] != "time-limit")
    })
}

fn grade(part: &str, language: &str, problems: &[&str]) -> Value {
    let root = tempfile::tempdir().unwrap();
    write_class(root.path(), part, language);
    fs::write(
        root.path().join("tourjudge.toml"),
        "isolation = 'best-effort'",
    )
    .unwrap();
    fs::create_dir(root.path().join("problems")).unwrap();
    for path in files("problems")
        .into_iter()
        .filter(|path| problems.iter().any(|&id| path.file_stem().unwrap() == id))
    {
        fs::copy(
            &path,
            root.path().join("problems").join(path.file_name().unwrap()),
        )
        .unwrap();
    }
    let mut grade = Command::new(env!("CARGO_BIN_EXE_tourjudge"));
    let output = grade
        .args(["grade", "--format", "json"])
        .current_dir(&root)
        .env("XDG_CACHE_HOME", root.path().join("cache"))
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    serde_json::from_slice(&output.stdout).unwrap()
}

impl Tally {
    fn of(record: &Value, counts: impl Fn(&Value) -> bool) -> Self {
        let mut tally = Self::default();
        for student in record["students"].as_array().unwrap() {
            for result in student["problems"].as_array().unwrap() {
                if counts(result) {
                    tally.add(student["id"].as_str().unwrap(), result);
                }
            }
        }
        tally
    }

    fn add(&mut self, mutant: &str, result: &Value) {
        let truth = mutant.split(' ').next().unwrap();
        let named = result["cause"]["code"].as_str();
        assert_ne!(
            result["verdict"], "compile-error",
            "{mutant}: {}",
            result["message"]
        );
        if result["verdict"] == "accepted" {
            return assert_eq!(named, None, "{mutant}");
        }
        if truth == NO_CAUSE {
            self.others += 1;
        } else {
            self.nameable += 1;
        }
        let place = format!("{mutant} on {}", result["id"].as_str().unwrap());
        let is_true = |named: &str| truth.split('+').any(|cause| cause == named);
        let cases = result["cases"].as_array().unwrap();
        let has_traceback = cases
            .iter()
            .any(|case| case["verdict"] == "runtime-error" && case["stderr"].is_string());
        if !named.map_or(result["smaller"].is_object() || has_traceback, is_true) {
            self.without_lead.push(place.clone());
        }
        match named {
            Some(named) if is_true(named) => self.right += 1,
            Some(named) => self.wrong.push(format!("{place}: {named}")),
            None if truth != NO_CAUSE => self.unnamed.push(place),
            None => {}
        }
    }
}
