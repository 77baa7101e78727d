//! How a source is started, and what its author is told when it nearly fits.

use super::class::{GRID, TOUR};
use crate::support::course::{CORNER, Course};

#[test]
#[ignore = "needs cc, c++, java, node, python3, rustc and Landlock"]
fn a_function_is_called_when_the_main_that_reads_fails() {
    let python = format!("def tourOfKnight(m, n, r, c): return {GRID}\n");
    let javascript = format!("function tourOfKnight(m, n, r, c) {{ return {GRID}; }}\n");
    let c = format!(
        "#include <stdio.h>\nvoid tourOfKnight(int m, int n, int r, int c) {{ if (n == 4) puts({TOUR}); }}\n\
         int main() {{ int n; scanf(\"%d\", &n); tourOfKnight(n, n, 0, 0); }}"
    );
    let programs = [
        (
            "guarded.py",
            format!("{python}if __name__ == '__main__': int(input())"),
        ),
        ("bare.py", format!("{python}size = int(input('Size? '))")),
        (
            "argument.py",
            format!("import sys\n{python}size = sys.argv[1]"),
        ),
        (
            "bare.js",
            format!(
                "'use strict'\nrequire('fs').readFileSync(0, 'utf8').split(',')[1].trim();\n{javascript}"
            ),
        ),
        ("a.c", c.clone()),
        ("a.cpp", c),
        (
            "a.java",
            format!(
                "public class Ride {{ static void tourOfKnight(int m, int n, int r, int c) {{ System.out.println({TOUR}); }}\n\
                 public static void main(String[] args) {{ Integer.parseInt(args[0]); }} }}"
            ),
        ),
        (
            "a.rs",
            format!(
                "fn tour_of_knight(m: i32, n: i32, r: i32, c: i32) -> [[i32; 4]; 3] {{ {GRID} }}\n\
                 fn main() {{ std::env::args().nth(1).unwrap(); }}"
            ),
        ),
    ];
    let course = Course::of_problem(CORNER);
    for (student, source) in &programs {
        course.submit(student, source);
    }
    course
        .results("grade")
        .assert_all(programs.len(), "accepted");
}

#[test]
#[ignore = "needs python3 and Landlock"]
fn the_whole_program_counts_unless_the_function_does_better() {
    let course = Course::of_problem(CORNER);
    let broken = "def tourOfKnight(m, n, r, c): return 1 / 0\ninput()\n";
    course.submit("a.py", format!("{broken}print({TOUR})"));
    course.results("grade").assert_all(1, "accepted");
    course.submit("a.py", format!("{broken}print('No tour')"));
    course.results("grade").assert_all(1, "wrong-answer");
}

#[test]
#[ignore = "needs cc, c++, java, node, python3, rustc and Landlock"]
fn a_function_that_is_nearly_right_is_told_what_differs() {
    let programs = [
        ("name.py", "def find_route(m, n, r, c): return []"),
        (
            "typo.js",
            "function tourOfKinght(m, n, r, c) { return []; }",
        ),
        (
            "name.c",
            "int **ride(int m, int n, int r, int c) { return 0; }",
        ),
        (
            "name.java",
            "class Solution { int[][] ride(int m, int n) { return null; } }",
        ),
        ("few.py", "def tourOfKnight(m, n): return []"),
        ("few.rs", "fn tour_of_knight(n: usize) {}"),
        (
            "return.py",
            "def tourOfKnight(m, n, r, c): board = [[0] * n] * m",
        ),
        (
            "return.js",
            "function tourOfKnight(m, n, r, c) { const board = []; }",
        ),
        (
            "return.c",
            "int **tourOfKnight(int m, int n, int r, int c) { m++; }",
        ),
        (
            "return.cpp",
            "vector<int> tourOfKnight(int m, int n, int r, int c) { m++; }",
        ),
    ];
    let course = Course::of_problem(CORNER);
    for (student, source) in programs {
        course.submit(student, source);
    }
    for (student, result) in course.results("grade").by_student() {
        let expected = match student.split('.').next().unwrap() {
            "name" | "typo" => "looks for a function of another name",
            "few" => "its parameters are not those that the judge passes",
            _ => "no `return`",
        };
        let text = result.to_string();
        assert!(text.contains(expected), "{student}: {text}");
        assert!(!text.contains("printed no answer"), "{student}: {text}");
    }
}

#[test]
#[ignore = "needs cc, java, python3, rustc and Landlock"]
fn a_program_that_reads_past_its_input_is_told_so() {
    let programs = [
        ("a.py", "input('Board: ')\ninput('Start: ')"),
        (
            "lines.py",
            "import sys\nsys.stdin.readline()\nr, c = sys.stdin.readline().split()",
        ),
        (
            "a.c",
            "int main() { int x; for (int i = 0; i < 5; i++) if (scanf(\"%d\", &x) != 1) return 1; }",
        ),
        (
            "asks.c",
            "int main() { int x; for (int i = 0; i < 5; i++) while (scanf(\"%d\", &x) != 1) puts(\"Again:\"); }",
        ),
        (
            "a.java",
            "class M { public static void main(String[] a) { var in = new java.util.Scanner(System.in); while (true) in.nextInt(); } }",
        ),
        (
            "a.rs",
            "fn main() { std::io::stdin().lines().nth(1).unwrap(); }",
        ),
    ];
    let course = Course::of_problem(&format!("{CORNER}output_limit = '64KiB'\n"));
    for (student, source) in programs {
        course.submit(student, source);
    }
    let results = course.results("grade");
    assert_eq!(results.by_student().len(), programs.len());
    results.assert_all_say("read past the end of its input");
    results.assert_all_say("through one reader");
    results.assert_all_say("its whole input is the line `3 4 0 0`");
}

#[test]
#[ignore = "needs cc and Landlock"]
fn a_hidden_case_that_ends_otherwise_is_not_put_down_to_the_end_of_the_input() {
    let course = Course::of_problem(
        "r = 0\nc = 0\ncases = [{ m = 3, n = 4 }, { m = 5, n = 5, hidden = true }]",
    );
    let source = "int main() { int x; for (int i = 0; i < 5; i++) \
                  if (scanf(\"%d\", &x) != 1) return 1; else if (x == 5) return 2; }";
    course.submit("a.c", source);
    let cases = &course.result("grade")["cases"];
    let says_so = |index: usize| cases[index].to_string().contains("read past the end");
    assert_eq!([says_so(0), says_so(1)], [true, false], "{cases}");
}

#[test]
#[ignore = "needs python3 and Landlock"]
fn other_crashes_are_not_put_down_to_the_end_of_the_input() {
    let course = Course::of_problem(CORNER);
    for (source, expected) in [
        (
            "m, n, r, c = open(0).read().split()\n1 / 0",
            "exited with status 1",
        ),
        ("size = int(input())", "holds several values"),
    ] {
        course.submit("a.py", source);
        course.results("grade").assert_all_say(expected);
    }
}

#[test]
fn a_source_in_a_language_that_is_not_set_up_is_told_which_are() {
    let course = Course::of_problem(CORNER);
    course.submit("a.go", "package main\nfunc main() {}\n");
    course.submit("a.ts", "const size: number = 3;\n");
    course.submit("a.ipynb", "{\"cells\": []}\n");
    let results = course.results("grade");
    results.assert_all(3, "unreadable");
    results.assert_all_say("python (.py)");
    results.assert_all_say("[languages.NAME]");
}

#[test]
#[ignore = "needs python3 and Landlock"]
fn more_input_that_only_changes_the_last_value_is_no_sign_of_reading_past_the_end() {
    let course = Course::of_problem(CORNER);
    let source = "c = open(0).read().strip().split(' ')[3]\nif c == '0': 1 / 0\nprint('No tour')";
    course.submit("a.py", source);
    let results = course.results("grade");
    results.assert_all_say("exited with status 1");
}
