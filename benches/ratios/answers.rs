//! Solving plain boards and checking answer files, through the command.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use crate::measure::{Job, best_of_jobs, growth};
use crate::table::{Table, Target};

pub fn rows(table: &mut Table) {
    let folder = tempfile::tempdir().unwrap();
    small_boards(table, folder.path());
    large_boards(table, folder.path());
}

fn small_boards(table: &mut Table, folder: &Path) {
    let mut puzzles = String::new();
    for (m, n) in (1..=8).flat_map(|m| (1..=8).map(move |n| (m, n))) {
        for square in 0..m * n {
            writeln!(puzzles, "{m} {n} {} {}", square / n, square % n).unwrap();
        }
    }
    fs::write(folder.join("puzzles"), puzzles).unwrap();
    let [ours, start] = best_of_jobs(
        21,
        [
            &Job::new(folder, "tourjudge solve -").reading("puzzles"),
            &Job::new(folder, "true"),
        ],
    );
    table.ratio(
        "`solve -`, all 1,296 puzzles up to 8x8",
        ours,
        "starting `true`",
        start,
        Target::AtMost(30.0),
    );
}

fn large_boards(table: &mut Table, folder: &Path) {
    // A million squares, ten times that, and the limit.
    let jobs = [1000, 3162, 5000].map(|side| {
        let solve = Job::new(folder, &format!("tourjudge solve {side} {side} 501 333"));
        solve.save_output(&format!("{side}.txt"));
        (
            solve,
            Job::new(
                folder,
                &format!("tourjudge check {side}.txt --board {side} {side} 501 333"),
            ),
        )
    });
    let [(solve, check), tenfold, largest] = &jobs;
    let [solved, seq, checked, wc] = best_of_jobs(
        15,
        [
            solve,
            &Job::new(folder, "seq 0 999999"),
            check,
            &Job::new(folder, "wc -w 1000.txt"),
        ],
    );
    table.ratio(
        "`solve` 1000x1000, printed",
        solved,
        "`seq 0 999999`",
        seq,
        Target::AtMost(1.5),
    );
    table.ratio(
        "`check` of that file",
        checked,
        "`wc -w`",
        wc,
        Target::AtMost(1.0),
    );

    for (command, usual, tenfold, largest) in [
        ("solve", solve, &tenfold.0, &largest.0),
        ("check", check, &tenfold.1, &largest.1),
    ] {
        let [beside_tenfold, tenfold] = growth(5, 10, usual, tenfold);
        let [beside_largest, largest] = growth(3, 25, usual, largest);
        // Linear, with room for the one digit more that each number has.
        table.ratio(
            &format!("`{command}`, 10 times the area"),
            tenfold,
            "1000x1000",
            beside_tenfold,
            Target::AtMost(12.0),
        );
        table.ratio(
            &format!("`{command}` 5000x5000, 25 times the area"),
            largest,
            "1000x1000",
            beside_largest,
            Target::AtMost(32.0),
        );
        let bytes = largest.peak_bytes.unwrap() as f64 / 25e6;
        table.figure(
            &format!("`{command}` 5000x5000, memory"),
            largest,
            &format!("{bytes:.1} bytes a square"),
            "at most 16",
            bytes <= 16.0,
        );
    }
}
