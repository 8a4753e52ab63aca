//! Where a puzzle on paper can carry letters, and which of those places its answer picks.

use itertools::Itertools;

use super::exercise::response;
use crate::document::{MarkStyle, Response};
use crate::figures::{Cell, Scene};
use crate::locale::Locale;
use crate::problem::{Message, msg};
use crate::puzzles::Puzzle;
use crate::puzzles::parts::statement::Statement;

pub enum Spot {
    Cell(Cell),
    /// It is listed under the question.
    Choice(String),
}

pub struct LetterSpots {
    /// The cells as they stand in the figure's own order, then the choices.
    pub spots: Vec<Spot>,
    /// For each letter that it can give, the spots that must carry it. Any one of those is right.
    pub right: Vec<Vec<usize>>,
    /// Spots that must stay bare: a piece hides them, or only some right answers take them in.
    pub bare: Vec<usize>,
    /// The choice "none", if the question allows it.
    pub none: Option<usize>,
    /// What stands before the choices.
    pub lead: Message,
    /// Which of the marks on its figure count, if its answer has other parts.
    pub remark: Option<Message>,
}

impl Puzzle {
    /// From the part of its answer that is the hardest to guess.
    pub fn letter_spots(&self, statement: &Statement, locale: &Locale) -> Option<LetterSpots> {
        let scene = statement.scene.as_ref();
        let responses = statement
            .replies
            .iter()
            .map(|reply| response(reply, scene, locale));
        let rank = |response: &Response| match response {
            Response::Mark { cells, .. } if cells.is_empty() => 0,
            Response::Choose { .. } => 1,
            Response::Fill { .. } => 2,
            Response::Pick { .. } => 3,
            Response::Mark { .. } => 4,
        };

        let choices = |options: Vec<String>| options.into_iter().map(Spot::Choice).collect_vec();
        let spots = match responses.max_by_key(rank)? {
            Response::Mark {
                mark,
                cells,
                none,
                accepted,
                ..
            } => {
                let piece = under_piece(scene, locale);
                let hidden = cells.iter().position(|cell| Some(cell) == piece.as_ref());
                let cells = cells.into_iter().map(Spot::Cell).collect();
                let mut spots =
                    LetterSpots::new(cells, none, &accepted?, msg!("secret-or"), locale);
                spots.bare.extend(hidden);
                spots.remark = (statement.replies.len() > 1)
                    .then(|| msg!("secret-part", crosses = mark == MarkStyle::Cross));
                spots
            }
            Response::Pick {
                label,
                options,
                none,
                accepted,
            } => LetterSpots::new(
                choices(options),
                none,
                &[accepted?],
                msg!("secret-choices", label = label),
                locale,
            ),
            Response::Choose {
                label,
                options,
                accepted,
                ..
            } => {
                let answers = accepted?
                    .into_iter()
                    .map(|option| vec![option])
                    .collect_vec();
                LetterSpots::new(
                    choices(options),
                    false,
                    &answers,
                    msg!("secret-choices", label = label),
                    locale,
                )
            }
            // A list of numbers to choose from would give away roughly how large the answer is.
            Response::Fill { accepted, none, .. } => {
                let digit = accepted?.iter().map(|number| number % 10).sum::<u64>() % 10;
                let digits = (0..10).map(|digit| digit.to_string()).collect();
                let lead = if none {
                    msg!("secret-digit-of-moves", kind = self.kind.name)
                } else {
                    msg!("secret-digit", kind = self.kind.name)
                };
                LetterSpots::new(
                    choices(digits),
                    false,
                    &[vec![digit as usize]],
                    lead,
                    locale,
                )
            }
        };
        Some(spots).filter(|spots| !spots.right.is_empty())
    }
}

impl LetterSpots {
    fn new(
        mut spots: Vec<Spot>,
        allows_none: bool,
        answers: &[Vec<usize>],
        lead: Message,
        locale: &Locale,
    ) -> Self {
        let mut items = answers.iter().flatten().copied().unique().collect_vec();
        items.sort_unstable();
        let none = allows_none.then_some(spots.len());
        if allows_none {
            items.extend(none.filter(|_| items.is_empty()));
            spots.push(Spot::Choice(locale.say(&msg!("feedback-none"))));
        }

        if answers.iter().all(|answer| answer.len() <= 1) {
            let right = if items.is_empty() {
                Vec::new()
            } else {
                vec![items]
            };
            return Self {
                spots,
                right,
                bare: Vec::new(),
                none,
                lead,
                remark: None,
            };
        }

        let is_in_all = |item: &usize| answers.iter().all(|answer| answer.contains(item));
        let (certain, bare): (Vec<usize>, Vec<usize>) = items.into_iter().partition(is_in_all);
        let right = certain.into_iter().map(|item| vec![item]).collect();
        Self {
            spots,
            right,
            bare,
            none,
            lead,
            remark: None,
        }
    }
}

fn under_piece(scene: Option<&Scene>, locale: &Locale) -> Option<Cell> {
    let Some(Scene::Board(scene)) = scene else {
        return None;
    };
    let square = scene.at.or(scene.path.first().copied())?;
    scene.cells(&[square], locale).pop()
}
