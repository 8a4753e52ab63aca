//! The `puzzle` block: one puzzle, as an exercise of the lesson.

use crate::document::Block;
use crate::input::Fields;
use crate::locale::Locale;
use crate::problem::{Problems, msg};
use crate::puzzles::{Dice, Generator, Order, Supply};

pub fn exercise(
    fields: &mut Fields,
    locale: &Locale,
    generator: Option<Generator>,
    problems: &mut Problems,
) -> Option<Block> {
    let id: String = fields.get("id").unwrap_or_default();
    let seed: String = fields.get("seed").unwrap_or_default();
    let orders = Order::read(fields);

    let puzzle = match orders.as_slice() {
        [] => return None,
        [Order::Fixed(puzzle)] => puzzle.clone(),
        [Order::Generated { kind, request, .. }] => {
            let mut dice = Dice::new(&seed, kind.name);
            let request = request.with_generator(Generator::of_folder(generator, &seed));
            let puzzles = Supply::default().take(kind, request, 1, &mut dice);
            fields.blame("level", puzzles)?.pop()?
        }
        _ => return fields.blame("kind", Err(msg!("one-kind-only"))),
    };

    if let Some(warning) = puzzle.warning() {
        problems.add(warning.at(&fields.location));
    }

    let mut exercise = puzzle.exercise_for_lesson(locale);
    exercise.id = id;
    Some(Block::Exercise(Box::new(exercise)))
}
