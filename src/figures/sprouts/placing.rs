//! Where a sketch's frame and labels go.

use crate::sketch::geometry::{HEIGHT, Vector, WIDTH};
use crate::sketch::{Contour, RegionMap, Sketch, rim_round};

/// The part of the field that is shown.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub least: Vector,
    pub most: Vector,
}

impl Bounds {
    pub(super) const WHOLE_FIELD: Self = Self {
        least: Vector(0.0, 0.0),
        most: Vector(WIDTH, HEIGHT),
    };

    /// The part that a sketch uses, with a border for labels.
    pub(super) fn of(sketch: &Sketch) -> Self {
        const BORDER: Vector = Vector(32.0, 32.0);

        let mut least = Vector(WIDTH, HEIGHT);
        let mut most = Vector::default();
        let on_lines = sketch.lines.iter().flat_map(|line| &line.points);
        for &Vector(x, y) in sketch.spots.iter().chain(on_lines) {
            least = Vector(least.0.min(x), least.1.min(y));
            most = Vector(most.0.max(x), most.1.max(y));
        }

        Self {
            least: least - BORDER,
            most: most + BORDER,
        }
    }

    /// The distance from a point to the nearest edge.
    pub(super) fn margin(self, Vector(x, y): Vector) -> f64 {
        let Self { least, most } = self;
        (x - least.0)
            .min(y - least.1)
            .min(most.0 - x)
            .min(most.1 - y)
    }
}

/// How far a point is from the sketch, from the edge of the field, and from some round things that
/// are drawn as well.
pub(super) fn room_at(sketch: &Sketch, things: &[Vector], point: Vector) -> f64 {
    let to_lines = sketch.segments().map(|segment| point.distance_to(segment));
    let to_spots = sketch.spots.iter().map(|&spot| (spot - point).length());
    let to_things = things.iter().map(|&thing| (thing - point).length() - 8.0);

    to_lines
        .chain(to_spots)
        .chain(to_things)
        .fold(point.margin(), f64::min)
}

/// For each region of a sketch's map, the point where `room` is greatest.
pub(super) fn region_centres(
    sketch: &Sketch,
    map: &RegionMap,
    room: impl Fn(Vector) -> f64,
) -> Vec<Vector> {
    let contours = sketch.contours();
    let region_of = |contour: &Contour| map.locate(contour.first_corner()).0;

    let rims = contours.iter().filter(|contour| contour.is_rim());
    let rimmed: Vec<usize> = rims.map(region_of).collect();
    let outside = (0..map.regions.len())
        .find(|region| !rimmed.contains(region))
        .unwrap_or(0);

    let mut best = vec![(f64::MIN, Vector::default()); map.regions.len()];
    for point in sample_points() {
        let region = match rim_round(&contours, point, None) {
            Some(rim) => region_of(&contours[rim]),
            None => outside,
        };

        let room = room(point);
        if room > best[region].0 {
            best[region] = (room, point);
        }
    }

    best.into_iter().map(|(_, point)| point).collect()
}

fn sample_points() -> impl Iterator<Item = Vector> {
    (1..37).flat_map(|x| (1..30).map(move |y| Vector(f64::from(x) * 9.0, f64::from(y) * 9.0)))
}

/// The roomiest point beside a spot, given the labels that are already placed.
pub(super) fn beside(sketch: &Sketch, spot: usize, labels: &[Vector]) -> Vector {
    let room = |point: Vector| room_at(sketch, labels, point);

    (-2..=2)
        .flat_map(|x: i32| (-2..=2).map(move |y: i32| Vector(f64::from(x), f64::from(-y))))
        .filter(|way| way.length() > 0.0)
        .map(|way| sketch.spots[spot] + way.unit() * 19.0)
        .max_by(|&a, &b| room(a).total_cmp(&room(b)))
        .unwrap_or_default()
}
