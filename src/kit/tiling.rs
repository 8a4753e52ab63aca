//! Sharing a board out among pages.

use std::ops::RangeInclusive;

use crate::document::Paper;
use crate::figures::{CELL, TILE_AXIS};
use crate::games::Size;

/// In millimetres, as are the rest. Most classroom counters are about this wide.
const USUAL_SQUARE: f64 = 20.0;
const LARGEST_USUAL_SQUARE: f64 = 40.0;
/// Two margins; and those, the heading and the footer.
const TAKEN: (f64, f64) = (20.0, 42.0);
/// What a tile's axis and frame take, in squares.
const AXIS: f64 = (TILE_AXIS + 1.0) / CELL;

pub(super) struct Tiling {
    pub square: f64,
    pub sideways: bool,
    pub columns: Vec<RangeInclusive<u64>>,
    pub rows: Vec<RangeInclusive<u64>>,
}

impl Tiling {
    /// On as few pages as it takes. Unless their size is given, the squares then grow to fill them.
    pub(super) fn new(
        size: Size,
        paper: Paper,
        square: Option<f64>,
        sideways: Option<bool>,
    ) -> Self {
        let upright = Self::turned(size, paper, square, sideways == Some(true));
        let turned = Self::turned(size, paper, square, sideways != Some(false));

        let is_larger = turned.pages() == upright.pages() && turned.square > 1.1 * upright.square;
        if turned.pages() < upright.pages() || is_larger {
            turned
        } else {
            upright
        }
    }

    pub(super) fn pages(&self) -> usize {
        self.columns.len() * self.rows.len()
    }

    fn turned(size: Size, paper: Paper, square: Option<f64>, sideways: bool) -> Self {
        let (mut width, mut height) = paper.size();
        if sideways {
            (width, height) = (height, width);
        }
        let (width, height) = (width - TAKEN.0, height - TAKEN.1);

        let least = square.unwrap_or(USUAL_SQUARE);
        let columns = shares(size.width(), (width / least - AXIS) as u64);
        let rows = shares(size.height(), (height / least - AXIS) as u64);

        let largest = |room: f64, shares: &[RangeInclusive<u64>]| {
            room / (shares[0].clone().count() as f64 + AXIS)
        };
        let grown = largest(width, &columns).min(largest(height, &rows));
        Self {
            square: square.unwrap_or(grown.min(LARGEST_USUAL_SQUARE).floor()),
            sideways,
            columns,
            rows,
        }
    }
}

/// The numbers from 1 to `count`, in runs of up to `most` that are as even as can be, the longest
/// first.
fn shares(count: u64, most: u64) -> Vec<RangeInclusive<u64>> {
    let runs = count.div_ceil(most.max(1));
    let end = |run: u64| (count * run).div_ceil(runs);
    (0..runs).map(|run| end(run) + 1..=end(run + 1)).collect()
}
