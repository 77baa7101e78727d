//! A board as text, with row and column labels in the answer's own notation.

use anstyle::Style;

use crate::answer::Notation;
use crate::puzzle::{DeclaredNotation, Square};
use crate::record::{Pair, Picture, Puzzle};
use crate::render::style::{BAD, DIM, GOOD, RELATED, paint};
use crate::render::wrap::Width;

/// The most that stands before a drawing: the margin of a message, or a diff's sign.
const MAX_INDENT: usize = 5;

/// How a square stands out. Each has its own signs, so that colour is never needed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    Wrong,
    Related,
    Legal,
    Changed,
}

impl Mark {
    fn signs(self) -> (Style, char, char) {
        match self {
            Self::Wrong => (BAD, '[', ']'),
            Self::Related => (RELATED, '(', ')'),
            Self::Legal => (GOOD, ' ', '*'),
            Self::Changed => (GOOD, '[', ']'),
        }
    }

    /// An entry of the key below a board.
    pub fn key(self, meaning: &str) -> String {
        let (style, open, close) = self.signs();
        format!(
            "{} {meaning}",
            paint(style, format!("{open} {close}").trim_start())
        )
    }
}

/// Squares that stand out alike, and what that means.
pub(super) struct Highlight {
    squares: Vec<Pair>,
    mark: Mark,
    meaning: String,
}

impl Highlight {
    pub fn new(
        squares: impl IntoIterator<Item = Pair>,
        mark: Mark,
        meaning: impl Into<String>,
    ) -> Self {
        Self {
            squares: squares.into_iter().collect(),
            mark,
            meaning: meaning.into(),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Drawing<'a> {
    pub picture: &'a Picture,
    pub notation: Notation,
    /// The whole board's size, of which the picture may show a part.
    rows: usize,
    cols: usize,
    /// Shown as `S` while it has no step. There is none if any start will do.
    start: Option<Pair>,
    /// The least width of a cell, so that two drawings can line up.
    least_width: usize,
    terminal: Width,
}

impl<'a> Drawing<'a> {
    pub fn new(picture: &'a Picture, puzzle: &Puzzle, notation: Notation, terminal: Width) -> Self {
        let any_start = puzzle.rules.as_ref().is_some_and(|rules| rules.any_start);
        Self {
            picture,
            notation,
            rows: puzzle.m,
            cols: puzzle.n,
            start: (!any_start).then_some([puzzle.r, puzzle.c]),
            least_width: 0,
            terminal,
        }
    }

    /// Another picture of the same board, and this one, with cells of one width.
    pub fn lined_up_with(self, picture: &'a Picture) -> (Self, Self) {
        let other = Self { picture, ..self };
        let least_width = self.cell_width().max(other.cell_width());
        (
            Self {
                least_width,
                ..other
            },
            Self {
                least_width,
                ..self
            },
        )
    }

    /// A square as the answer would write it.
    pub fn name(&self, square: Pair) -> String {
        self.notation.square(square.into(), self.rows, self.cols)
    }

    /// The squares in order, where the answer is their numbers and the whole board is in view.
    pub fn route_as_numbers(&self) -> Option<String> {
        if !self.has_square_numbers() || self.caption().is_some() {
            return None;
        }
        let steps = self.picture.steps.iter().zip(self.picture.squares());
        let mut route: Vec<_> = steps.filter(|(step, _)| step.is_some()).collect();
        route.sort_unstable();
        let numbers: Vec<_> = route
            .iter()
            .map(|&(_, square)| self.number(square))
            .collect();
        Some(numbers.join(" "))
    }

    fn has_square_numbers(&self) -> bool {
        self.notation.is(DeclaredNotation::SquareNumbers)
    }

    fn number(&self, square: Square) -> String {
        self.notation.number(square, self.cols).to_string()
    }

    fn cell(&self, square: Pair, step: Option<i32>) -> String {
        match step {
            Some(step) => self.notation.step(step).to_string(),
            None if self.picture.blocked.contains(&square) => "#".into(),
            None if Some(square) == self.start => "S".into(),
            None if Some(square) == self.picture.end => "E".into(),
            None => ".".into(),
        }
    }

    /// Each square with its text, row by row.
    fn cells(&self) -> Vec<(Square, String)> {
        let squares = self.picture.squares().zip(&self.picture.steps);
        squares
            .map(|(square, &step)| (square, self.cell(square.into(), step)))
            .collect()
    }

    fn column_labels(&self) -> impl Iterator<Item = String> {
        let first_row = self.picture.squares().take(self.picture.width);
        first_row.map(|square| {
            if self.has_square_numbers() {
                format!("+{}", square.col)
            } else {
                self.notation.column(square.col)
            }
        })
    }

    /// Where squares are numbered, a row is labelled with the number of its first.
    fn row_label(&self, square: Square) -> String {
        if self.has_square_numbers() {
            return self.number(Square::new(square.row, 0));
        }
        self.notation.row(square.row, self.rows).to_string()
    }

    fn cell_width(&self) -> usize {
        let cells = self.cells().into_iter().map(|(_, text)| text);
        let widths = cells.chain(self.column_labels()).map(|text| text.len());
        widths.fold(self.least_width, usize::max)
    }

    /// The heading, then a line for each row. The columns that do not fit the terminal follow in the same way.
    pub fn lines(&self, marks: &[(Pair, Mark)]) -> Vec<String> {
        let width = self.cell_width();
        let cells = self.cells();
        let mut rows: Vec<_> = cells.chunks(self.picture.width.max(1)).collect();
        if self.notation.is(DeclaredNotation::BottomUp) {
            rows.reverse();
        }
        let label_widths = rows.iter().map(|row| self.row_label(row[0].0).len());
        let margin = label_widths.max().unwrap_or(0);
        let labels: Vec<_> = self.column_labels().collect();
        let band = self.columns_in_a_band(margin + 2, width + 2);

        let mut lines = Vec::new();
        for (index, labels) in labels.chunks(band).enumerate() {
            let mut heading = " ".repeat(margin + 2);
            for label in labels {
                heading += &format!(" {label:>width$} ");
            }
            lines.push(paint(DIM, heading.trim_end()));
            for row in &rows {
                let mut line = paint(DIM, format!("{:>margin$} |", self.row_label(row[0].0)));
                for (square, text) in row.iter().skip(index * band).take(band) {
                    line += &marked(&format!("{text:>width$}"), *square, marks);
                }
                lines.push(line.trim_end().into());
            }
        }
        lines
    }

    /// The columns are shared evenly among as few bands as the terminal allows.
    fn columns_in_a_band(&self, margin: usize, column_width: usize) -> usize {
        let room = self.terminal.0.unwrap_or(usize::MAX);
        let fitting = room.saturating_sub(MAX_INDENT + margin) / column_width;
        let columns = self.picture.width.max(1);
        columns.div_ceil(columns.div_ceil(fitting.max(1)))
    }

    /// Says so where the picture is not the whole board.
    pub fn caption(&self) -> Option<String> {
        let is_part = self.picture.steps.len() < self.rows.saturating_mul(self.cols);
        is_part.then(|| format!("part of the {}x{} board", self.rows, self.cols))
    }

    /// The board with these squares marked, and a key to the marks that are in view.
    pub fn highlighted(&self, highlights: &[Highlight]) -> String {
        let mut marks = Vec::new();
        let mut key = Vec::new();
        for highlight in highlights {
            let before = marks.len();
            for &square in &highlight.squares {
                if self.picture.index(square.into()).is_some() {
                    marks.push((square, highlight.mark));
                }
            }
            if marks.len() > before {
                key.push(highlight.mark.key(&highlight.meaning));
            }
        }
        self.text(&marks, key)
    }

    /// The lines, and below them the key and the caption.
    pub fn text(&self, marks: &[(Pair, Mark)], mut key: Vec<String>) -> String {
        let mut lines = self.lines(marks);
        if let Some(caption) = self.caption() {
            key.push(paint(DIM, caption));
        }
        if !key.is_empty() {
            lines.push(key.join("   "));
        }
        lines.join("\n")
    }
}

/// A cell between the signs of its mark. Where a square has several marks, the first counts.
fn marked(cell: &str, square: Square, marks: &[(Pair, Mark)]) -> String {
    let mark = marks
        .iter()
        .find(|(marked, _)| *marked == Pair::from(square));
    match mark.map(|(_, mark)| mark.signs()) {
        Some((style, open, close)) => paint(style, format!("{open}{cell}{close}")),
        None => format!(" {cell} "),
    }
}
