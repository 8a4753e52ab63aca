//! Some of a set's sheets, with their puzzles rebuilt: what every writer starts from.
//!
//! A new set comes this way too, through its codes, so a reprint cannot differ from it.

use itertools::Itertools;

use crate::games::Piece;
use crate::host::Host;
use crate::locale::Locale;
use crate::problem::{Problem, msg};
use crate::puzzles::Puzzle;
use crate::worksheets::recipes::plan::Slot;
use crate::worksheets::{Plan, Set, Sheet};

pub struct Papers<'a> {
    pub(super) plan: &'a Plan,
    pub(super) set: &'a Set,
    /// In the order in which they are printed.
    pub(super) hands: Vec<Hand<'a>>,
}

#[derive(Clone)]
pub(super) struct Hand<'a> {
    pub place: usize,
    pub sheet: &'a Sheet,
    pub puzzles: Vec<Puzzle>,
}

impl<'a> Papers<'a> {
    pub fn of(set: &'a Set, places: &[usize], host: &dyn Host) -> Result<Self, Problem> {
        let hands = host.map(places, |&place| {
            let sheet = &set.sheets[place];
            let puzzles = sheet.puzzles()?;

            let kinds = set.plan.orders().map(|order| order.kind());
            if !kinds.eq(puzzles.iter().map(|puzzle| puzzle.kind)) {
                return Err(Problem::error(msg!("key-bad-puzzle")));
            }
            Ok(Hand {
                place,
                sheet,
                puzzles,
            })
        });

        Ok(Self {
            plan: &set.plan,
            set,
            hands: hands.into_iter().try_collect()?,
        })
    }

    pub fn only(&self, places: &[usize]) -> Self {
        let hands = self
            .hands
            .iter()
            .filter(|hand| places.contains(&hand.place));
        Self {
            hands: hands.cloned().collect(),
            ..*self
        }
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.hands.iter().flat_map(|hand| &hand.puzzles)
    }

    pub fn title(&self, locale: &Locale) -> String {
        if let Some(title) = self.plan.settings.title() {
            return title.to_owned();
        }
        if let Ok(Some(game)) = self.puzzles().map(Puzzle::title).all_equal_value() {
            return locale.say(&(game.title)());
        }
        if let Ok(kind) = self.puzzles().map(|puzzle| puzzle.kind).all_equal_value() {
            return locale.say(&kind.title());
        }

        let has_queen = |puzzle: &Puzzle| {
            puzzle
                .board()
                .is_some_and(|board| board.piece() == Piece::Queen)
        };
        let queen = self.puzzles().next().is_some() && self.puzzles().all(has_queen);
        locale.say(&msg!("sheet-title", queen = queen))
    }

    /// Empty where the set is for one class, which needs no name.
    pub(super) fn class_of(&self, hand: &Hand<'a>) -> &'a str {
        if self.set.has_classes {
            hand.sheet.class()
        } else {
            ""
        }
    }
}

impl Hand<'_> {
    /// Those of its generated puzzles, or of them all if none is generated.
    pub fn levels(&self, plan: &Plan) -> String {
        let levels = plan.slots().into_iter().filter_map(|slot| match slot {
            Slot::Puzzle(index, entry) if entry.order.is_generated() || !plan.needs_seed() => {
                Some(self.puzzles[index].level.number())
            }
            _ => None,
        });
        levels.sorted().dedup().join("+")
    }
}
