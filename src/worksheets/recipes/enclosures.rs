//! The files that a recipe names: images, messages, and keys to avoid.
//!
//! Whoever runs the maker finds them. From then on they travel with the plan, and in its key.

use std::collections::BTreeSet;

use super::files::{Enclosure, EnclosureKind, Enclosures};
use super::plan::Plan;
use crate::locale::MessageFile;
use crate::problem::{Location, Problem, Problems, msg};

/// For all of a plan's files together, so that its key can always be opened again.
const MOST_BYTES: usize = 6 << 20;

/// A file, and where it is named.
pub struct NamedFile {
    pub name: String,
    pub kind: EnclosureKind,
    pub location: Location,
    field: &'static str,
    table: Option<usize>,
}

impl NamedFile {
    pub fn among(&self, files: &Enclosures) -> Result<Enclosure, Problems> {
        let found = files.get(&self.name);
        let found = found.filter(|file| file.kind() == self.kind);
        Ok(found
            .ok_or_else(|| msg!("not-enclosed", file = &self.name))?
            .clone())
    }

    fn blame(&self, problem: Problem) -> Problem {
        let problem = problem.in_field(self.field).in_table(self.table);
        if self.location.text().is_empty() {
            problem
        } else {
            problem.at(&self.location)
        }
    }
}

impl Plan {
    /// Takes in each file that it names.
    pub fn enclose(
        &mut self,
        mut find: impl FnMut(&NamedFile) -> Result<Enclosure, Problems>,
    ) -> Result<(), Problems> {
        let mut problems = Problems::default();
        for file in self.named_files() {
            match find(&file) {
                Ok(enclosure) => drop(self.files.insert(file.name.clone(), enclosure)),
                Err(refusals) => problems.add(refusals.map(|refusal| file.blame(refusal))),
            }

            if self.files.values().map(Enclosure::length).sum::<usize>() > MOST_BYTES {
                let problem = msg!("limit-enclosures", megabytes = MOST_BYTES >> 20);
                problems.add(file.blame(problem.into()));
                break;
            }
        }
        problems.check()
    }

    fn named_files(&self) -> Vec<NamedFile> {
        let setting = |name: &String, kind: EnclosureKind, field: &'static str| NamedFile {
            name: name.clone(),
            kind,
            location: if self.origin.has(field) {
                self.origin.location_of(&[field]).clone()
            } else {
                Location::nowhere()
            },
            field,
            table: None,
        };

        let mut files = Vec::new();
        for name in &self.settings.avoid {
            files.push(setting(name, EnclosureKind::Key, "avoid"));
        }
        if let Some(name) = &self.settings.messages {
            files.push(setting(name, EnclosureKind::Messages, "messages"));
        }
        for (passage, table) in self.passages() {
            files.extend(passage.images().into_iter().map(|name| NamedFile {
                name,
                kind: EnclosureKind::Image,
                location: passage.location.clone(),
                field: passage.key,
                table,
            }));
        }
        files
    }

    /// The codes of the puzzles that it must not deal. Fails if its key did not keep them.
    pub fn avoided(&self) -> Result<Vec<&String>, Problem> {
        let mut avoided = Vec::new();
        for (name, file) in &self.files {
            match file {
                Enclosure::Key(codes) => avoided.extend(codes),
                Enclosure::Withheld(_) => {
                    let problem = Problem::error(msg!("avoid-again", file = name));
                    return Err(problem.in_field("avoid"));
                }
                Enclosure::Image(_) | Enclosure::Messages(_) => {}
            }
        }
        Ok(avoided)
    }

    /// Equal for two plans that avoid the same keys, whatever those are called.
    pub fn avoided_keys(&self) -> BTreeSet<String> {
        self.files.values().filter_map(Enclosure::digest).collect()
    }

    pub fn message_file(&self) -> Option<MessageFile> {
        let name = self.settings.messages.clone()?;
        match self.files.get(&name)? {
            Enclosure::Messages(text) => Some(MessageFile {
                name,
                text: text.clone(),
            }),
            _ => None,
        }
    }
}
