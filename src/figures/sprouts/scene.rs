//! What is shown of a sketch, and drawing it.

use super::describe::{describe_lives, describe_region};
use super::placing::{Bounds, beside, region_centres, room_at};
use crate::figures::canvas::{Canvas, Short};
use crate::figures::ink::Ink;
use crate::figures::{Drawing, letter};
use crate::input::named;
use crate::locale::Locale;
use crate::problem::{Message, msg};
use crate::sketch::geometry::{HEIGHT, Vector, WIDTH};
use crate::sketch::{Line, RegionMap, Sketch};

named! {
    pub enum SproutsLabel { Numbers = "numbers", Lives = "lives", Regions = "regions" }
}

#[derive(Clone, Debug)]
pub struct SproutsScene {
    pub sketch: Sketch,
    pub labels: Vec<SproutsLabel>,
    /// How many of the last moves stand out. The regions are those from before them, unless
    /// `counted`.
    pub fresh: usize,
    pub counted: bool,
    /// How many moves are shown, in a frame that fits the whole game. `None` shows all, with room
    /// to draw more.
    pub frame: Option<usize>,
}

impl SproutsScene {
    pub fn draw(&self, locale: &Locale) -> Drawing {
        let (shown, bounds) = match self.frame {
            Some(moves) => (self.sketch.after(moves), Bounds::of(&self.sketch)),
            None => (self.sketch.clone(), Bounds::WHOLE_FIELD),
        };
        let uncounted = if self.counted { 0 } else { self.fresh };
        let labelled = shown.after(shown.moves() - uncounted);
        let map = labelled.map();

        let mut canvas = Canvas::default();
        self.draw_moves(&mut canvas, &shown);
        self.draw_spots(&mut canvas, &shown);

        let mut letters = Vec::new();
        if self.labels.contains(&SproutsLabel::Regions) {
            let room =
                |point: Vector| room_at(&shown, &shown.spots, point).min(bounds.margin(point));
            letters = region_centres(&labelled, &map, room);
        }
        for (region, &Vector(x, y)) in letters.iter().enumerate() {
            canvas.label(Ink::Faint, (x, y), 19.0, letter(region));
        }
        if self.labels.contains(&SproutsLabel::Lives) {
            draw_lives(&mut canvas, &shown, &shown.map(), letters);
        }

        let alt = locale.say_all(&self.describe(&shown, labelled.moves(), &map));
        cropped(canvas, bounds, alt).zoomed(1.2)
    }

    fn draw_moves(&self, canvas: &mut Canvas, shown: &Sketch) {
        let old_moves = shown.moves() - self.fresh;
        for (index, halves) in shown.lines.chunks(2).enumerate() {
            let ink = if index < old_moves {
                Ink::Curve
            } else {
                Ink::Arrow
            };
            draw_curve(canvas, ink, &halves[0], &halves[1]);
        }
    }

    fn draw_spots(&self, canvas: &mut Canvas, shown: &Sketch) {
        let old_spots = shown.spots.len() - self.fresh;

        for (spot, &Vector(x, y)) in shown.spots.iter().enumerate() {
            let ink = if spot < old_spots {
                Ink::Solid
            } else {
                Ink::Accent
            };

            if self.labels.contains(&SproutsLabel::Numbers) {
                canvas.circle(Ink::Halo, (x, y), 9.5);
                canvas.circle(Ink::Rim, (x, y), 9.5);
                canvas.label(ink, (x, y), 14.0, (spot + 1).to_string());
            } else {
                canvas.circle(ink, (x, y), 6.0);
            }
        }
    }

    /// In the order of the game, since the regions are those after `labelled` moves.
    fn describe(&self, shown: &Sketch, labelled: usize, map: &RegionMap) -> Vec<Message> {
        let mut alt = vec![msg!("alt-sprouts")];
        alt.extend((0..=labelled).map(|number| shown.describe(number)));
        alt.extend((0..map.regions.len()).map(|region| describe_region(map, region)));

        alt.extend((labelled + 1..=shown.moves()).map(|number| shown.describe(number)));
        if self.labels.contains(&SproutsLabel::Lives) {
            alt.push(describe_lives(&shown.map()));
        }
        alt
    }
}

/// Parabolas from the middle of each segment to the middle of the next, which stay within the
/// line's corners.
fn draw_curve(canvas: &mut Canvas, ink: Ink, first: &Line, second: &Line) {
    let points = [&first.points[..], &second.points[1..]].concat();
    let last = points.len() - 1;

    canvas.shape(ink, (points[0].0, points[0].1), "");
    for index in 1..last {
        let (corner, next) = (points[index], points[index + 1]);
        let end = if index + 1 == last {
            next
        } else {
            (corner + next) * 0.5
        };

        let [corner_x, corner_y, x, y] = [corner.0, corner.1, end.0, end.1].map(Short);
        canvas.path(ink, format_args!("Q{corner_x} {corner_y} {x} {y}"));
    }
}

/// Each spot's lives, clear of the labels that are already `placed`.
fn draw_lives(canvas: &mut Canvas, shown: &Sketch, map: &RegionMap, mut placed: Vec<Vector>) {
    for (spot, lives) in map.lives.iter().enumerate() {
        let point = beside(shown, spot, &placed);
        canvas.label(Ink::Spot, (point.0, point.1), 16.0, lives.to_string());
        placed.push(point);
    }
}

fn cropped(field: Canvas, Bounds { least, most }: Bounds, alt: String) -> Drawing {
    let field = field.finish(WIDTH, HEIGHT, String::new());
    let mut drawing = Canvas::default().finish(most.0 - least.0, most.1 - least.1, alt);
    drawing.include(field, (-least.0, -least.1));
    drawing
}
