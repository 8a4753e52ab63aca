//! Letters that the fonts lack. Typesetting would notice too, but could not say whose text is at fault.

use super::Maker;
use crate::problem::{Problem, Problems, msg};
use crate::worksheets::Set;

impl Maker<'_> {
    pub(super) fn check_letters(&self, set: &Set, places: &[usize]) -> Result<(), Problems> {
        let mut problems = Problems::default();
        let lacking =
            |text: &str| Some(self.fonts.lacks(text)).filter(|letters| !letters.is_empty());

        let settings = &set.plan.settings;
        for (field, text) in [
            ("title", settings.title()),
            ("instructions", settings.instructions()),
        ] {
            if let Some(letters) = text.and_then(lacking) {
                let problem = Problem::error(msg!("font-lacks", letters = letters));
                problems.add(set.plan.origin.locate(problem.in_field(field)));
            }
        }

        for (passage, table) in set.plan.passages() {
            if let Some(letters) = lacking(&passage.text) {
                let problem = Problem::error(msg!("font-lacks", letters = letters));
                problems.add(problem.in_field(passage.key).in_table(table));
            }
        }

        for &place in places {
            let name = set.sheets[place].name().unwrap_or_default();
            if let Some(letters) = lacking(name) {
                let message = msg!("font-lacks-name", name = name, letters = letters);
                problems.add(Problem::error(message).about_pupils(vec![place]));
            }
        }
        problems.check()
    }
}
