//! What judging adds to running a program: the sandbox, the judge's memory, and warm runtimes. All on one core.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::measure::{Cost, Job, best, best_of_jobs, growth};
use crate::solutions::{C, python};
use crate::table::{Table, Target};

pub const CASES: &str = include_str!("../../tests/data/cases-200.txt");

/// Each benchmark case as a program's input, and as an entry of a problem file.
pub fn listed_cases() -> Vec<(String, String)> {
    let case = |line: &str| {
        let numbers: Vec<_> = line.split_whitespace().take(4).collect();
        let keys: String = "mnrc"
            .chars()
            .zip(&numbers)
            .map(|(key, number)| format!("{key} = {number}\n"))
            .collect();
        (numbers.join(" ") + "\n", format!("[[cases]]\n{keys}"))
    };
    CASES.lines().map(case).collect()
}

pub fn rows(table: &mut Table) {
    let folder = tempfile::tempdir().unwrap();
    // Children inherit the core of the thread that starts them.
    std::thread::scope(|scope| {
        scope.spawn(|| {
            keep_to_one_core();
            sandboxed_cases(table, folder.path());
            floods(table, folder.path());
            warm_cases(table, folder.path());
        });
    });
}

fn keep_to_one_core() {
    #[cfg(target_os = "linux")]
    {
        let mut core = rustix::thread::CpuSet::new();
        core.set(rustix::thread::sched_getcpu());
        rustix::thread::sched_setaffinity(None, &core).unwrap();
    }
}

/// The cost of one of the cases that `many` has beyond `one`, which leaves out compiling and starting.
fn added(many: Cost, one: Cost, cases: usize) -> Cost {
    Cost {
        seconds: (many.seconds - one.seconds) / cases as f64,
        ..many
    }
}

fn checks(folder: &Path, file: &str) -> [Job; 2] {
    ["many", "one"].map(|problem| {
        Job::new(
            folder,
            &format!("tourjudge check {file} --problem {problem}.toml"),
        )
    })
}

fn sandboxed_cases(table: &mut Table, folder: &Path) {
    let (inputs, entries): (Vec<_>, Vec<_>) = listed_cases().into_iter().unzip();
    fs::write(folder.join("a.c"), C.source).unwrap();
    fs::write(folder.join("many.toml"), entries.concat() + &entries[0]).unwrap();
    fs::write(folder.join("one.toml"), &entries[0]).unwrap();
    Job::new(folder, "cc -O2 -o bare a.c").run();
    let mut bare = || {
        for input in &inputs {
            let mut command = Command::new(folder.join("bare"));
            let mut child = command
                .env_clear()
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn()
                .unwrap();
            child
                .stdin
                .take()
                .unwrap()
                .write_all(input.as_bytes())
                .unwrap();
            assert!(child.wait_with_output().unwrap().status.success());
        }
    };
    let [many, one] = checks(folder, "a.c");
    let [many, one, bare] = best(11, [&mut || many.run(), &mut || one.run(), &mut bare]);
    let [with_memory] = best_of_jobs(1, [&checks(folder, "a.c")[0]]);
    let many = Cost {
        peak_bytes: with_memory.peak_bytes,
        ..many
    };
    table.ratio(
        "200 C cases, sandboxed and checked",
        added(many, one, 1),
        "running them bare",
        bare,
        Target::AtMost(0.8),
    );
    fs::write(folder.join("tenfold.toml"), entries.concat().repeat(10)).unwrap();
    let [usual, _] = checks(folder, "a.c");
    let tenfold = Job::new(folder, "tourjudge check a.c --problem tenfold.toml");
    let [usual, tenfold] = growth(3, 10, &usual, &tenfold);
    table.ratio(
        "10 times the C cases, compiled and judged",
        tenfold,
        "200 cases",
        usual,
        Target::AtMost(10.0),
    );
}

fn floods(table: &mut Table, folder: &Path) {
    fs::write(
        folder.join("many.toml"),
        "[[cases]]\nm = 8\nn = 8\nr = 'all'\nc = 'all'\n",
    )
    .unwrap();
    let jobs = [16, 1600].map(|mebibytes| {
        let source = format!(
            "#include <stdio.h>\nint main() {{ for (int i = 0; i < {mebibytes} << 10; i++) printf(\"%1024d\", i); }}"
        );
        fs::write(folder.join(format!("flood{mebibytes}.c")), source).unwrap();
        let problem = if mebibytes == 16 { "one" } else { "many" };
        Job::new(folder, &format!("tourjudge check flood{mebibytes}.c --problem {problem}.toml")).exiting(1)
    });
    let [small, large] = best_of_jobs(1, jobs.each_ref());
    let job = "64 floods of 1,600 MiB";
    table.memory_ratio(job, large, "one of 16 MiB", small, Target::AtMost(1.5));
}

/// The boards have no tour and the functions say so at once, so that only the judge's part is timed.
fn warm_cases(table: &mut Table, folder: &Path) {
    const STRIPS: usize = 300;
    let strips = |last: usize| format!("[[cases]]\nm = 1\nn = '2-{last}'\nr = 0\nc = 0\n");
    fs::write(folder.join("many.toml"), strips(2 + STRIPS)).unwrap();
    fs::write(folder.join("one.toml"), strips(2)).unwrap();
    let python = format!("{} -S -c 0", python());
    for (language, file, source, start) in [
        (
            "Python",
            "a.py",
            "def tourOfKnight(m, n, r, c): return 'No tour'",
            &*python,
        ),
        (
            "JavaScript",
            "a.js",
            "const tourOfKnight = (m, n, r, c) => 'No tour';",
            "node -e 0",
        ),
        (
            "Java",
            "a.java",
            "class S { String tourOfKnight(int m, int n, int r, int c) { return \"No tour\"; } }",
            "java -version",
        ),
    ] {
        fs::write(folder.join(file), source).unwrap();
        let [many, one] = checks(folder, file);
        let [many, one, start] = best_of_jobs(3, [&many, &one, &Job::new(folder, start)]);
        let job = format!("A case of a {language} function");
        table.ratio(
            &job,
            added(many, one, STRIPS),
            "starting its runtime",
            start,
            Target::AtMost(0.25),
        );
    }
}
