//! Adding a move to a sketch.

use super::curves::{Line, SPACING, Sketch};
use super::geometry::{self, Vector};
use super::map::Stroke;
use super::relax::{self, Pinned};
use super::route;

const EARLY_ROUNDS: usize = 3;
const LAST_ROUNDS: usize = 10;
const ROOM_FOR_A_PENCIL: f64 = 18.0;

impl Sketch {
    /// A whole game, or `None` if there was no room for one of its moves.
    pub fn of_game(spots: usize, strokes: &[Stroke]) -> Option<Self> {
        let mut sketch = Self::start(spots);
        for &stroke in strokes {
            sketch = sketch.with(stroke, false)?;
        }
        Some(sketch)
    }

    /// The same for a reader. No puzzle depends on it, so it spends its time on the last move, and
    /// only starts again with more care if that leaves too little room.
    pub fn for_page(spots: usize, strokes: &[Stroke]) -> Option<Self> {
        let mut quick = Some(Self::start(spots));
        for (&stroke, number) in strokes.iter().zip(1..) {
            let rounds = if number == strokes.len() {
                LAST_ROUNDS
            } else {
                EARLY_ROUNDS
            };
            quick = quick.and_then(|sketch| sketch.with_rounds(stroke, false, rounds));
        }
        if quick
            .as_ref()
            .is_some_and(|sketch| sketch.clearance() >= ROOM_FOR_A_PENCIL)
        {
            return quick;
        }

        let both = quick.into_iter().chain(Self::of_game(spots, strokes));
        both.max_by(|a, b| a.clearance().total_cmp(&b.clearance()))
    }

    /// The drawing with one more move. What is already there moves aside, unless it is `pinned`.
    pub fn with(&self, stroke: Stroke, pinned: bool) -> Option<Self> {
        self.with_rounds(stroke, pinned, relax::ROUNDS)
    }

    fn with_rounds(&self, stroke: Stroke, pinned: bool, rounds: usize) -> Option<Self> {
        let wanted = self.map().play(stroke);
        let is_right = |sketch: &Self| !sketch.has_crossing() && sketch.map() == wanted;

        let pinned = if pinned {
            Pinned::all_of(self)
        } else {
            Pinned::NOTHING
        };
        let relaxed = |sketch: &Self| {
            let mut relaxed = sketch.clone();
            relax::round(&mut relaxed, pinned);
            is_right(&relaxed).then_some(relaxed)
        };

        // A route that cannot be smoothed at all is passed over for the next.
        let mut sketch = route::curves(self, stroke)
            .map(|curve| self.with_curve(stroke, &curve))
            .filter(is_right)
            .find_map(|sketch| relaxed(&sketch))?;

        for _ in 1..rounds {
            let Some(smoother) = relaxed(&sketch) else {
                break;
            };
            sketch = smoother;
        }
        Some(sketch)
    }

    fn with_curve(&self, stroke: Stroke, curve: &[Vector]) -> Self {
        // Finer than usual at first, so that it does not cut the corners of its route.
        let half = ((geometry::length(curve) / SPACING) as usize).max(3);
        let points = geometry::resample(curve, 2 * half);

        let mut sketch = self.clone();
        let new = sketch.spots.len();
        sketch.spots.push(points[half]);
        sketch.lines.push(Line {
            ends: [stroke.from.spot, new],
            points: points[..=half].to_vec(),
        });
        sketch.lines.push(Line {
            ends: [new, stroke.to.spot],
            points: points[half..].to_vec(),
        });
        sketch
    }
}
