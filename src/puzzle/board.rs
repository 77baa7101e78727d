//! A rectangle of squares, some of them blocked.

use std::sync::Arc;

use super::Square;

/// The largest board, which keeps every index and step within an `i32`.
pub(crate) const MAX_SQUARES: usize = 25_000_000;

/// A board is cheap to clone. Its squares are indexed row by row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    rows: usize,
    cols: usize,
    /// These are sorted, and none comes twice.
    blocked: Arc<[Square]>,
    /// One bit for each square, or none at all when nothing is blocked.
    blocked_bits: Arc<[u64]>,
}

impl Board {
    /// `blocked` must lie on the board.
    pub(super) fn new(rows: usize, cols: usize, mut blocked: Vec<Square>) -> Self {
        blocked.sort_unstable();
        blocked.dedup();
        let words = if blocked.is_empty() {
            0
        } else {
            (rows * cols).div_ceil(64)
        };
        let mut bits = vec![0u64; words];
        for square in &blocked {
            let index = square.row as usize * cols + square.col as usize;
            bits[index / 64] |= 1 << (index % 64);
        }
        Self {
            rows,
            cols,
            blocked: blocked.into(),
            blocked_bits: bits.into(),
        }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The number of squares, blocked or not.
    pub fn area(&self) -> usize {
        self.rows * self.cols
    }

    pub(crate) fn is_square(&self) -> bool {
        self.rows() == self.cols()
    }

    pub fn free_count(&self) -> usize {
        self.area() - self.blocked.len()
    }

    pub fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    pub fn contains(&self, square: Square) -> bool {
        (square.row as usize) < self.rows && (square.col as usize) < self.cols
    }

    /// Whether the square is on the board and not blocked.
    pub fn is_free(&self, square: Square) -> bool {
        self.contains(square) && {
            let index = self.index(square);
            self.blocked_bits
                .get(index / 64)
                .is_none_or(|word| word >> (index % 64) & 1 == 0)
        }
    }

    /// `square` must lie on the board.
    pub fn index(&self, square: Square) -> usize {
        square.row as usize * self.cols + square.col as usize
    }

    pub fn square(&self, index: usize) -> Square {
        Square::new((index / self.cols) as i32, (index % self.cols) as i32)
    }

    /// The squares that are not blocked, row by row.
    pub fn free_squares(&self) -> impl Iterator<Item = Square> + '_ {
        (0..self.rows as i32)
            .flat_map(|row| (0..self.cols as i32).map(move |col| Square::new(row, col)))
            .filter(|&square| self.is_free(square))
    }
}
