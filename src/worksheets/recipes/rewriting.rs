//! A plan as a recipe again, for a form, a link or a key's record.

use super::plan::{Plan, PlanEntry, Slot};
use super::recipe::{PuzzleTable, Recipe};
use crate::puzzles::{Order, PuzzleChoice};

impl Plan {
    /// A recipe for the same sheets that needs no flags, with every puzzle in a table of one kind:
    /// as a form shows them, and so that a table that is added to them adds to the sheet.
    pub fn recipe(&self) -> Recipe {
        let mut tables = Vec::new();
        let mut last_entry: Option<&PlanEntry> = None;
        for slot in self.slots() {
            match slot {
                Slot::Puzzle(_, entry)
                    if last_entry.is_some_and(|last| std::ptr::eq(last, entry)) => {}
                Slot::Puzzle(_, entry) => {
                    last_entry = Some(entry);
                    tables.push(self.table_of(entry));
                }
                Slot::Question(_, question) => tables.push(PuzzleTable {
                    written: Some(question.written.clone()),
                    scoring: self.own_table(question.table).scoring,
                    ..PuzzleTable::default()
                }),
            }
        }

        Recipe {
            settings: self.settings.clone(),
            introduction: self.introduction.clone(),
            top: PuzzleTable {
                options: self.options,
                instruction: self.merged.top.instruction.clone(),
                scoring: self.merged.top.scoring,
                ..PuzzleTable::default()
            },
            tables,
        }
    }

    /// The top has no settings of its own: they are everyone's.
    fn own_table(&self, table: Option<usize>) -> PuzzleTable {
        match table {
            Some(index) => self.merged.tables[index].clone(),
            None => PuzzleTable {
                choice: self.merged.top.choice.clone(),
                ..PuzzleTable::default()
            },
        }
    }

    fn table_of(&self, entry: &PlanEntry) -> PuzzleTable {
        let own = self.own_table(entry.table);
        let choice = match &entry.order {
            // The flags left it alone, and the top, which now holds them, would not.
            Order::Fixed(puzzle) if own.options.or(self.options) != entry.options => PuzzleChoice {
                code: Some(puzzle.clone()),
                ..PuzzleChoice::default()
            },
            order => own.choice.only(order.kind()),
        };

        PuzzleTable {
            count: entry.order.is_generated().then_some(entry.count as u64),
            choice,
            written: None,
            ..own
        }
    }
}
