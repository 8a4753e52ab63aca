//! A puzzle, with the answer that a pupil gave on screen.

use itertools::Itertools;

use super::exercise::response;
use crate::document::Response;
use crate::figures::{Annotation, Cell, Drawing, Scene};
use crate::locale::Locale;
use crate::problem::{Arg, Message, msg};
use crate::puzzles::Puzzle;
use crate::puzzles::parts::credit::{CheckedPart, Credit, GivenItem};
use crate::puzzles::parts::statement::Statement;

pub struct CheckedAnswer {
    pub credit: Credit,
    statement: Statement,
    parts: Vec<(Response, CheckedPart)>,
}

/// A cell of the figure where an answer went wrong.
pub struct WrongCell<'a> {
    pub cell: &'a Cell,
    /// Whether it should have been marked or filled in, rather than left alone.
    pub is_missed: bool,
}

impl Puzzle {
    /// `None` if these cannot be the parts of an answer to it.
    pub fn check(&self, given: &[Vec<GivenItem>], locale: &Locale) -> Option<CheckedAnswer> {
        let statement = self.statement();
        if given.len() != statement.replies.len() {
            return None;
        }

        let replies = statement.replies.iter();
        let responses = replies
            .map(|reply| response(reply, statement.scene.as_ref(), locale))
            .collect_vec();
        let parts = responses.iter().zip(given);
        let parts: Vec<CheckedPart> = parts
            .map(|(response, given)| CheckedPart::of(response, given))
            .collect::<Option<_>>()?;

        let credit = if parts.iter().all(|part| part.is_right) {
            Credit::All
        } else {
            self.task.part_credit(&parts)
        };
        Some(CheckedAnswer {
            credit,
            statement,
            parts: responses.into_iter().zip(parts).collect(),
        })
    }
}

impl CheckedAnswer {
    pub fn is_blank(&self) -> bool {
        self.parts.iter().all(|(_, part)| part.is_blank)
    }

    pub fn has_marks(&self) -> bool {
        self.on_figure()
            .is_some_and(|(_, part)| part.chosen().next().is_some())
    }

    /// The part that is answered on the figure, with its cells.
    fn on_figure(&self) -> Option<(&[Cell], &CheckedPart)> {
        let mut parts = self.parts.iter();
        parts.find_map(|(response, part)| Some((response.cells()?, part)))
    }

    /// A part that was not tried has none.
    pub fn wrong_cells(&self) -> Vec<WrongCell<'_>> {
        let Some((cells, part)) = self.on_figure().filter(|(_, part)| !part.is_blank) else {
            return Vec::new();
        };
        let wrong = part.wrong().map(|index| WrongCell {
            cell: &cells[index],
            is_missed: part.missed.contains(&index),
        });
        wrong.collect()
    }

    /// The solution, with the pupil's marks over it.
    pub fn figure(&self, locale: &Locale) -> Option<Drawing> {
        self.annotated_key(locale, |index, _| {
            let (_, part) = self.on_figure()?;
            if part.extra.contains(&index) {
                return Some(Annotation::WrongMark);
            }
            part.found.contains(&index).then_some(Annotation::RightMark)
        })
    }

    /// The solution, with whatever is given for each cell that can be answered on.
    pub fn annotated_key(
        &self,
        locale: &Locale,
        annotation: impl Fn(usize, &Cell) -> Option<Annotation>,
    ) -> Option<Drawing> {
        let key = self.statement.key.as_ref()?;
        let mut drawing = key.draw(locale);
        let Some((cells, _)) = self.on_figure() else {
            return Some(drawing);
        };

        // A board's squares stay where they are, but other figures make room for their solution.
        let cells = match key {
            Scene::Strip(strip) => strip.cells(),
            Scene::Tokens(tokens) => tokens.cells(locale),
            _ => cells.to_vec(),
        };
        let cells = cells.iter().enumerate();
        drawing.annotate(cells.filter_map(|(index, cell)| Some((cell, annotation(index, cell)?))));
        Some(drawing)
    }

    /// For each part, what the pupil gave, in so far as the figure does not show it.
    pub fn given_in_words(&self) -> Vec<Vec<Arg>> {
        let tried = self.parts.iter().filter(|(_, part)| !part.is_blank);
        let words = tried.map(|(response, part)| in_words(response, part));
        words.filter(|words| !words.is_empty()).collect()
    }

    /// `None` where the marks on the figure are the whole answer.
    pub fn answer_in_words(&self) -> Option<&Message> {
        Some(&self.statement.answer).filter(|_| !self.statement.lines.is_empty())
    }
}

fn in_words(response: &Response, part: &CheckedPart) -> Vec<Arg> {
    if part.chosen().next().is_none() {
        return vec![msg!("feedback-none").into()];
    }

    match response {
        Response::Mark { .. } => Vec::new(),
        Response::Pick { options, .. } | Response::Choose { options, .. } => part
            .chosen()
            .map(|option| Arg::from(&options[option]))
            .collect(),
        Response::Fill { fields, cells, .. } => {
            let shown = part
                .chosen()
                .filter(|field| cells.is_none() || part.extra.contains(field));
            shown
                .map(|field| typed_in(&fields[field], part.numbers[field]).into())
                .collect()
        }
    }
}

fn typed_in(field: &str, number: Option<u64>) -> Message {
    match number {
        Some(number) => msg!("feedback-field", field = field, number = number),
        None => msg!("feedback-no-number", field = field),
    }
}
