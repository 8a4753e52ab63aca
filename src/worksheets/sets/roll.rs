//! Finding again, in an earlier set, the sheet of each pupil in a list.

use std::collections::{HashMap, VecDeque};

use itertools::Itertools;

use super::set::Set;
use crate::input::slug;
use crate::worksheets::Pupil;

/// Ways to know a pupil, the surest first. Namesakes are told apart by their class and their needs.
const LIKENESSES: [fn(&Pupil) -> String; 3] = [
    |pupil| format!("{:?}", (&pupil.name, &pupil.class, pupil.level, pupil.size)),
    |pupil| format!("{} {}", plain_name(pupil), slug(&pupil.class, "")),
    plain_name,
];

/// The same for "Léa Martin" and "MARTIN, Lea".
fn plain_name(pupil: &Pupil) -> String {
    let words = slug(&pupil.name, &pupil.name);
    words.split('-').sorted().join(" ")
}

impl Set {
    /// The same list, in which each pupil who has a sheet here knows its number. One who is known
    /// by name alone also takes the settings that the list leaves open.
    pub fn recognise(&self, mut pupils: Vec<Pupil>) -> Vec<Pupil> {
        let mut unclaimed: HashMap<Option<usize>, Pupil> = (self.pupils().into_iter())
            .map(|pupil| (pupil.sheet, pupil))
            .collect();
        for pupil in &mut pupils {
            pupil.sheet = unclaimed.remove(&pupil.sheet).and(pupil.sheet);
        }

        for likeness in LIKENESSES {
            let mut alike: HashMap<String, VecDeque<Option<usize>>> = HashMap::new();
            for known in unclaimed.values().sorted_by_key(|known| known.sheet) {
                let sheets = alike.entry(likeness(known)).or_default();
                sheets.push_back(known.sheet);
            }

            for pupil in pupils.iter_mut().filter(|pupil| pupil.sheet.is_none()) {
                let sheet = alike
                    .get_mut(&likeness(pupil))
                    .and_then(VecDeque::pop_front);
                if let Some(known) = sheet.and_then(|sheet| unclaimed.remove(&sheet)) {
                    *pupil = pupil.clone().or(&known);
                    pupil.sheet = known.sheet;
                }
            }
        }
        pupils
    }

    pub fn has_namesake(&self, pupil: &Pupil) -> bool {
        let is_alike = |known: &Pupil| {
            plain_name(known) == plain_name(pupil)
                && (!self.has_classes || known.class == pupil.class)
        };
        self.pupils().iter().any(is_alike)
    }
}
