//! Marking a class of whole programs on the 64 starts of the chessboard.

use std::fs;
use std::path::Path;

use crate::measure::{Cost, Job, best_of_jobs, growth};
use crate::solutions::{C, CPP, JAVA, JAVASCRIPT, PYTHON, Solution, python};
use crate::table::{Table, Target};

const PER_LANGUAGE: usize = 8;
const ALL: &[Solution] = &[C, CPP, JAVA, PYTHON, JAVASCRIPT];
/// Nothing is built once for these, so a larger class of them has no such cost to spread.
const LIGHT: &[Solution] = &[C, PYTHON];

pub fn rows(table: &mut Table) {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::create_dir(folder.join("problems")).unwrap();
    let starts = "[[cases]]\nm = 8\nn = 8\nr = 'all'\nc = 'all'\n";
    fs::write(folder.join("problems/p.toml"), starts).unwrap();
    against_bare(table, folder);
    tenfold(table, folder);
}

fn against_bare(table: &mut Table, folder: &Path) {
    let each: Vec<_> = ALL.iter().map(bare).collect();
    let bare = Cost {
        peak_bytes: each.iter().filter_map(|cost| cost.peak_bytes).max(),
        ..Cost::of(PER_LANGUAGE as f64 * each.iter().map(|cost| cost.seconds).sum::<f64>())
    };
    let grade = write_class(folder, "mixed", ALL, PER_LANGUAGE).keeping_cache();
    let [first] = best_of_jobs(1, [&grade]);
    assert_all_accepted(folder, "mixed", ALL.len() * PER_LANGUAGE);
    let [again] = best_of_jobs(3, [&grade]);
    assert_all_accepted(folder, "mixed", ALL.len() * PER_LANGUAGE);

    let job = "`grade`, 8 programs each in C, C++, Java, Python and JavaScript";
    let baseline = "compiling and running them bare";
    table.ratio(job, first, baseline, bare, Target::AtMost(0.25));
    let job = "The same class again, from the cache";
    table.ratio(job, again, baseline, bare, Target::AtMost(0.01));
}

fn tenfold(table: &mut Table, folder: &Path) {
    const FEW: usize = 4;
    let usual = write_class(folder, "usual", LIGHT, FEW);
    let tenfold = write_class(folder, "tenfold", LIGHT, 10 * FEW);
    let [usual, tenfold] = growth(1, 10, &usual, &tenfold);
    assert_all_accepted(folder, "usual", LIGHT.len() * FEW);
    assert_all_accepted(folder, "tenfold", LIGHT.len() * 10 * FEW);
    let job = "`grade`, 80 programs in C and Python";
    table.growth(job, tenfold, "8 programs", usual);
}

/// What a shell loop takes for one student.
fn bare(solution: &Solution) -> Cost {
    let folder = tempfile::tempdir().unwrap();
    let Solution { compile, run, .. } = solution;
    let script = format!(
        "set -e\nPYTHON='{}'\n{compile}\n\
         for r in 0 1 2 3 4 5 6 7; do for c in 0 1 2 3 4 5 6 7; do echo 8 8 $r $c | {run}; done; done\n",
        python()
    );
    fs::write(folder.path().join("loop.sh"), script).unwrap();
    fs::write(folder.path().join(solution.file), solution.source).unwrap();
    best_of_jobs(1, [&Job::new(folder.path(), "sh loop.sh")])[0]
}

/// Gives the job that marks the class. A comment makes each source differ, so that none shares another's results.
fn write_class(folder: &Path, name: &str, solutions: &[Solution], per_language: usize) -> Job {
    for student in 0..per_language {
        for solution in solutions {
            let extension = Path::new(solution.file).extension().unwrap().display();
            let own = folder.join(format!("{name}/s{student}-{extension}"));
            fs::create_dir_all(&own).unwrap();
            let source = format!("{} {student}\n{}", solution.comment, solution.source);
            fs::write(own.join(format!("p.{extension}")), source).unwrap();
        }
    }
    let line = format!("tourjudge grade --submissions {name} --output json={name}.json");
    Job::new(folder, &line)
}

/// A judge that failed the programs early would be fast for nothing.
fn assert_all_accepted(folder: &Path, name: &str, count: usize) {
    let record = fs::read(folder.join(format!("{name}.json"))).unwrap();
    let record: serde_json::Value = serde_json::from_slice(&record).unwrap();
    let students = record["students"].as_array().unwrap();
    assert_eq!(students.len(), count);
    for student in students {
        assert_eq!(student["problems"][0]["verdict"], "accepted", "{student}");
    }
}
