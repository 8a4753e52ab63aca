//! An answer beside the right one, and the share of the marks that it earns.

use itertools::Itertools;
use serde::Deserialize;

use crate::document::Response;

/// Among the cells or options that were chosen, the answer "none".
const NONE: i64 = -1;

/// A cell or an option that a pupil chose, or what they typed in a field.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged)]
pub enum GivenItem {
    Number(i64),
    /// Anything in a field that is not a whole number.
    Text(String),
}

/// In the terms of the key's mark scheme, which is the message `kind-marking`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Credit {
    All,
    Nothing,
    /// Half of the marks, rounded down.
    Working,
    /// The other half.
    Rest,
    /// One mark is taken off for each mistake.
    Mistakes(usize),
}

/// One part of an answer, beside the nearest right one. Its items are cells, options or fields.
#[derive(Default)]
pub struct CheckedPart {
    pub is_blank: bool,
    pub is_right: bool,
    pub found: Vec<usize>,
    pub missed: Vec<usize>,
    /// A field with a wrong number in it is both missed and extra.
    pub extra: Vec<usize>,
    /// What each field holds, if it is a number.
    pub numbers: Vec<Option<u64>>,
}

impl CheckedPart {
    /// `None` if these cannot be an answer to it.
    pub fn of(response: &Response, given: &[GivenItem]) -> Option<Self> {
        match response {
            Response::Mark {
                cells, accepted, ..
            } => Self::chosen_among(cells.len(), accepted.as_ref()?, given),
            Response::Pick {
                options, accepted, ..
            } => Self::chosen_among(options.len(), &[accepted.clone()?], given),
            Response::Choose {
                options, accepted, ..
            } => {
                let each = accepted.as_ref()?.iter().map(|&option| vec![option]);
                Self::chosen_among(options.len(), &each.collect_vec(), given)
                    .filter(|_| given.len() <= 1)
            }
            Response::Fill { accepted, none, .. } => Self::typed(accepted.as_ref()?, *none, given),
        }
    }

    fn chosen_among(count: usize, answers: &[Vec<usize>], given: &[GivenItem]) -> Option<Self> {
        let mut chosen = Vec::new();
        for item in given {
            match *item {
                GivenItem::Number(NONE) if given.len() == 1 => {}
                GivenItem::Number(index) => {
                    chosen.push(usize::try_from(index).ok().filter(|&index| index < count)?)
                }
                GivenItem::Text(_) => return None,
            }
        }
        chosen.sort_unstable();
        chosen.dedup();

        // Where any one of several will do, it would be untrue to call the second of them wrong.
        let is_answer_alone = |item: &usize| answers.iter().any(|answer| answer == &[*item]);
        let alone = chosen.iter().copied().filter(is_answer_alone).collect_vec();
        let several = (!alone.is_empty()).then_some(&alone);

        let compared = answers.iter().chain(several).map(|answer| {
            let (found, extra): (Vec<usize>, Vec<usize>) =
                chosen.iter().partition(|item| answer.contains(item));
            let missed = answer.iter().filter(|item| !chosen.contains(item));
            let missed = missed.copied().collect_vec();
            Self {
                is_blank: given.is_empty(),
                is_right: !given.is_empty() && missed.is_empty() && extra.is_empty(),
                found,
                missed,
                extra,
                numbers: Vec::new(),
            }
        });
        compared.min_by_key(|part| part.missed.len() + part.extra.len())
    }

    /// Where the answer may be "none", a field with no move in it may hold 0 or be left empty.
    fn typed(answer: &[u64], allows_none: bool, given: &[GivenItem]) -> Option<Self> {
        if given.len() != answer.len() {
            return None;
        }
        let is_empty =
            |item: &GivenItem| matches!(item, GivenItem::Text(text) if text.trim().is_empty());

        let mut part = Self {
            is_blank: given.iter().all(is_empty),
            ..Self::default()
        };
        for (field, (item, &right)) in given.iter().zip(answer).enumerate() {
            let number = match *item {
                GivenItem::Number(number) => u64::try_from(number).ok(),
                GivenItem::Text(_) => None,
            };
            part.numbers.push(number);

            let is_given = !(is_empty(item) || (allows_none && number == Some(0)));
            let is_wanted = !allows_none || right > 0;
            if is_wanted && number == Some(right) {
                part.found.push(field);
                continue;
            }
            part.missed.extend(is_wanted.then_some(field));
            part.extra.extend(is_given.then_some(field));
        }

        part.is_right = !part.is_blank && part.missed.is_empty() && part.extra.is_empty();
        Some(part)
    }

    pub fn chosen(&self) -> impl Iterator<Item = usize> + Clone {
        self.found.iter().merge(&self.extra).copied()
    }

    /// Each item that is wrong either way, once.
    pub fn wrong(&self) -> impl Iterator<Item = usize> {
        self.missed.iter().chain(&self.extra).copied().unique()
    }

    /// Whether it has some of the right items, and nothing else.
    pub fn is_incomplete(&self) -> bool {
        !self.found.is_empty() && self.extra.is_empty()
    }
}

impl Credit {
    pub fn out_of(self, marks: u64) -> u64 {
        match self {
            Self::All => marks,
            _ if marks <= 1 => 0,
            Self::Nothing => 0,
            Self::Working => marks / 2,
            Self::Rest => marks - marks / 2,
            Self::Mistakes(count) => marks.saturating_sub(count as u64),
        }
    }

    pub fn working_if(is_earned: bool) -> Self {
        if is_earned {
            Self::Working
        } else {
            Self::Nothing
        }
    }

    /// For an answer in two parts, of which at most one is right.
    pub fn for_parts(working: &CheckedPart, rest: &CheckedPart) -> Self {
        if rest.is_right {
            Self::Rest
        } else {
            Self::working_if(working.is_right)
        }
    }

    /// For every winning move: the working goes to some of them, or to one too many.
    pub fn for_moves(part: &CheckedPart) -> Self {
        let has_one_too_many =
            !part.found.is_empty() && part.missed.is_empty() && part.extra.len() == 1;
        Self::working_if(part.is_incomplete() || has_one_too_many)
    }

    /// For a known number of things to find. Marking everything must not find them all.
    pub fn for_search(part: &CheckedPart) -> Self {
        Self::for_mistakes(part, part.missed.len().max(part.extra.len()))
    }

    pub fn for_mistakes(part: &CheckedPart, count: usize) -> Self {
        if part.found.is_empty() {
            Self::Nothing
        } else {
            Self::Mistakes(count)
        }
    }
}
