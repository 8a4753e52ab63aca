//! Heaps of counters, loose or in bundles of 1, 2, 4, 8…

use super::canvas::{Anchor, CELL, Canvas, Point};
use super::drawing::Drawing;
use super::ink::Ink;
use super::letter;
use crate::games::Nim;
use crate::locale::Locale;
use crate::problem::msg;
use crate::setup::joined;

const PITCH: f64 = 15.0;
const RADIUS: f64 = 5.6;
const LEFT: f64 = 46.0;
const LETTER_ROOM: f64 = 22.0;
/// Room for the sizes above the table of bundles.
const HEAD: f64 = 28.0;

/// The powers of two that add up to a heap, largest first.
pub fn bundles(heap: u64) -> Vec<u64> {
    (0..u64::BITS)
        .rev()
        .map(|digit| 1 << digit)
        .filter(|bundle| heap & bundle != 0)
        .collect()
}

/// A heap with its bundles, as in `6 = 4 + 2`, with no place to break the line.
pub fn in_bundles(heap: u64) -> String {
    if heap.count_ones() < 2 {
        heap.to_string()
    } else {
        format!("{heap} = {}", joined(&bundles(heap), " + ")).replace(' ', "\u{A0}")
    }
}

#[derive(Clone, Debug, Default)]
pub struct HeapsScene {
    pub heaps: Vec<u64>,
    /// Whether there is one more heap, under a cover.
    pub covered: bool,
    pub bundled: bool,
    /// Whether each heap has a letter, by which an answer can name it.
    pub lettered: bool,
}

impl HeapsScene {
    pub const MOST_HEAPS: u64 = 8;
    pub const LARGEST_HEAP: u64 = 63;

    pub fn draw(&self, locale: &Locale) -> Drawing {
        let heaps = if self.bundled {
            self.draw_bundles(locale)
        } else {
            self.draw_counters(locale)
        };
        if !self.lettered {
            return heaps;
        }

        let mut canvas = Canvas::default();
        for index in 0..self.heaps.len() {
            let y = if self.bundled {
                self.row_top(index) + self.row_height() / 2.0
            } else {
                self.heaps[..index]
                    .iter()
                    .copied()
                    .map(counters_height)
                    .sum::<f64>()
                    + 17.0
            };
            canvas.label(Ink::Accent, (LETTER_ROOM / 2.0, y), 22.0, letter(index));
        }

        let mut drawing = canvas.finish(heaps.width + LETTER_ROOM, heaps.height, heaps.alt.clone());
        drawing.include(heaps, (LETTER_ROOM, 0.0));
        drawing
    }

    /// In fives, and fifteen to a line, to be easy to count.
    fn draw_counters(&self, locale: &Locale) -> Drawing {
        let mut canvas = Canvas::default();
        let mut alt = Vec::new();
        if !self.heaps.is_empty() {
            alt.push(msg!("alt-heaps", heaps = self.heaps.as_slice()));
        }

        let mut top = 0.0;
        let mut right = LEFT;

        for &heap in &self.heaps {
            draw_name(&mut canvas, (LEFT - 16.0, top + 17.0), heap.to_string());
            for counter in 0..heap {
                let (row, column) = (counter / 15, counter % 15);
                let x = LEFT + column as f64 * PITCH + (column / 5) as f64 * 9.0;
                let y = top + 17.0 + row as f64 * PITCH;
                canvas.circle(Ink::Accent, (x, y), RADIUS);
                right = x.max(right);
            }
            top += counters_height(heap);
        }

        if self.covered {
            draw_cover(&mut canvas, top + 22.0);
            top += 44.0;
            right = right.max(LEFT + 3.0 * CELL - 16.0);
            alt.push(msg!("alt-covered"));
        }

        canvas.finish(right + 8.0, top, locale.say_all(&alt))
    }

    /// A row for each heap and a column for each size of bundle, with the odd columns lit.
    fn draw_bundles(&self, locale: &Locale) -> Drawing {
        let mut canvas = Canvas::default();

        let mut right = LEFT;
        for size in bundles((2 << self.largest().ilog2()) - 1) {
            self.draw_column(&mut canvas, locale, size, right);
            right += column_width(size);
        }

        for (index, heap) in self.heaps.iter().enumerate() {
            let top = self.row_top(index);
            let middle = top + self.row_height() / 2.0;
            draw_name(&mut canvas, (LEFT - 12.0, middle), heap.to_string());
            canvas.line(Ink::Grid, (LEFT, top), (right, top));
        }

        let bottom = self.row_top(self.heaps.len());
        canvas.rectangle(Ink::Frame, (LEFT, HEAD), right - LEFT, bottom - HEAD);

        let sums: Vec<String> = self.heaps.iter().copied().map(in_bundles).collect();
        let odd = bundles(Nim::grundy(&self.heaps));
        let alt = locale.say(&msg!("alt-bundles", sums = sums, odd = odd));
        canvas.finish(right + 2.0, bottom + 28.0, alt)
    }

    /// The bundles of one size, between that size and the parity of their number.
    fn draw_column(&self, canvas: &mut Canvas, locale: &Locale, size: u64, left: f64) {
        let width = column_width(size);
        let bottom = self.row_top(self.heaps.len());
        let odd = Nim::grundy(&self.heaps) & size != 0;

        let ground = if odd { Ink::Lit } else { Ink::Paper };
        canvas.rectangle(ground, (left, HEAD), width, bottom - HEAD);
        canvas.rectangle(Ink::Grid, (left, HEAD), width, bottom - HEAD);

        let x = left + width / 2.0;
        let parity = locale.say(&msg!("parity", odd = odd));
        canvas.label(Ink::Faint, (x, 13.0), 18.0, size.to_string());
        canvas.label(Ink::Solid, (x, bottom + 15.0), 17.0, parity);

        for (index, heap) in self.heaps.iter().enumerate() {
            if heap & size != 0 {
                let y = self.row_top(index) + self.row_height() / 2.0;
                draw_bundle(canvas, size, (x, y));
            }
        }
    }

    /// At least 1, so that the table has a column.
    fn largest(&self) -> u64 {
        self.heaps.iter().copied().fold(1, u64::max)
    }

    fn row_height(&self) -> f64 {
        if self.largest() < 16 { 40.0 } else { 64.0 }
    }

    fn row_top(&self, index: usize) -> f64 {
        HEAD + index as f64 * self.row_height()
    }
}

fn counters_height(heap: u64) -> f64 {
    34.0 + (heap.saturating_sub(1) / 15) as f64 * PITCH
}

fn draw_name(canvas: &mut Canvas, end: Point, name: impl Into<String>) {
    canvas.text(Ink::Solid, end, 22.0, Anchor::End, name);
}

fn draw_cover(canvas: &mut Canvas, y: f64) {
    draw_name(canvas, (LEFT - 16.0, y), "?");
    for tile in 0..3 {
        canvas.wall((LEFT + 13.0 + f64::from(tile) * (CELL - 2.0), y));
    }
}

fn column_width(size: u64) -> f64 {
    let (columns, _) = block(size);
    (columns as f64 * 13.0 + 18.0).max(60.0)
}

/// The columns and rows in which a bundle's counters are packed.
fn block(size: u64) -> (u64, u64) {
    let rows = match size {
        ..4 => 1,
        4..16 => 2,
        _ => 4,
    };
    (size / rows, rows)
}

fn draw_bundle(canvas: &mut Canvas, size: u64, (x, y): Point) {
    let (columns, rows) = block(size);
    let offset = |index: u64, count: u64| (index as f64 - (count - 1) as f64 / 2.0) * 13.0;

    for counter in 0..size {
        let across = offset(counter % columns, columns);
        let down = offset(counter / columns, rows);
        canvas.circle(Ink::Accent, (x + across, y + down), RADIUS);
    }
}
