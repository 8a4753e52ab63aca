//! A puzzle's rules, for where it stands alone on a screen: a picture of a move, and a few words.

use super::diagram::{game_diagram, moves_diagram};
use super::exercise::{Depth, Placing};
use super::rules::SharedRules;
use crate::document::{Exercise, RuleCard};
use crate::figures::{Drawing, HeapsScene, SproutsScene};
use crate::games::Piece;
use crate::locale::Locale;
use crate::problem::msg;
use crate::puzzles::Puzzle;
use crate::puzzles::kinds::lookouts::rules_diagram;
use crate::puzzles::parts::statement::Topic;
use crate::sketch::Sketch;

impl Puzzle {
    /// With its rules on a card, and little but its question in its prompt.
    pub fn exercise_for_practice(&self, locale: &Locale) -> Exercise {
        let locale = &locale.on_screen();
        let statement = self.statement();
        let rules = SharedRules::of([(self, &statement)]);
        // A phone folds the card's words away, so the prompt keeps what a solver could not assume.
        let mut assumed = SharedRules::of([(self, &statement)]);
        assumed.leave_unsaid(std::slice::from_ref(self));
        let placing = Placing {
            rules: Some(&assumed),
            shares_instruction: false,
            depth: Depth::EveryStep,
        };

        let short = locale.in_short();
        let card = RuleCard {
            picture: self.rule_picture(statement.briefing.topic, locale),
            words: short.say_all(&rules.of_play(locale)),
            terms: short.say_all(&rules.advice()),
        };
        Exercise {
            rule_card: Some(card),
            ..self.placed_exercise(&statement, placing, locale)
        }
    }

    fn rule_picture(&self, topic: Topic, locale: &Locale) -> Option<Drawing> {
        if let Some(scene) = self.task.rule_picture() {
            return Some(scene.draw(locale));
        }

        let heaps = |heaps: &[u64]| HeapsScene {
            heaps: heaps.to_vec(),
            ..HeapsScene::default()
        };
        let taking = |before: &[u64], after: &[u64]| {
            before_and_after(
                [heaps(before), heaps(after)].map(|scene| scene.draw(locale)),
                locale,
            )
        };
        Some(match topic {
            Topic::Board => {
                let board = self.board();
                let piece = board.map_or(Piece::Queen, |board| board.piece());
                let has_walls = board.is_some_and(|board| !board.walls().is_empty());
                moves_diagram(piece, has_walls).draw(locale)
            }
            Topic::Lookouts => rules_diagram().draw(locale),
            Topic::Game(title) => game_diagram(title)?.draw(locale),
            // A strip has a picture of its own, so the amounts are a secret here, and any would be taken for a clue.
            Topic::Strip => {
                let covered = HeapsScene {
                    covered: true,
                    ..HeapsScene::default()
                };
                before_and_after(
                    [heaps(&[10]), covered].map(|scene| scene.draw(locale)),
                    locale,
                )
            }
            Topic::Nim | Topic::Sum => taking(&[2, 4, 3], &[2, 1, 3]),
            Topic::TwoHeaps => taking(&[4, 3], &[2, 1]),
            Topic::Sprouts => first_line(locale)?,
        })
    }
}

fn before_and_after([before, after]: [Drawing; 2], locale: &Locale) -> Drawing {
    Drawing::side_by_side(vec![
        (locale.say(&msg!("rules-before")), before),
        (locale.say(&msg!("rules-after")), after),
    ])
}

/// Two spots, and the same two when they have been joined.
fn first_line(locale: &Locale) -> Option<Drawing> {
    let mut strokes = Sketch::start(2).map().strokes().into_iter();
    let joining = strokes.find(|stroke| stroke.from.spot != stroke.to.spot)?;
    let sketch = Sketch::for_page(2, &[joining])?;

    let after_moves = |moves: usize| SproutsScene {
        sketch: sketch.clone(),
        labels: Vec::new(),
        fresh: moves,
        counted: false,
        frame: Some(moves),
    };
    Some(before_and_after(
        [0, 1].map(|moves| after_moves(moves).draw(locale)),
        locale,
    ))
}
