//! Whom a set is for: class lists, the pupils of a key, and changes to those.

use std::path::Path;

use itertools::Itertools;

use super::SheetCommand;
use crate::cli::Terminal;
use crate::input::{Fields, has_words, read_bytes, slug};
use crate::locale::Languages;
use crate::problem::{Arg, Location, Problem, Problems, msg};
use crate::puzzles::PuzzleOptions;
use crate::worksheets::{CLASS_FILE_LIMIT, ClassList, Pupil, Set, class_name, tidy};

impl SheetCommand {
    /// Takes the flags that are for the pupils who are named, rather than for everyone.
    pub(super) fn own_needs(&self, flags: &mut Fields) -> Result<Pupil, Problems> {
        if self.only.is_empty() && self.add.is_empty() {
            return Ok(Pupil::default());
        }

        let mut own = flags.split_off(&["level", "size", "large-print"]);
        let options = PuzzleOptions::read(&mut own);
        let large_print = own.get("large-print") == Some(true);
        own.finish()?;
        Ok(Pupil {
            level: options.level,
            size: options.size,
            large_print,
            ..Pupil::default()
        })
    }

    /// The pupils of every list. Among several, one with no Class column takes its file's name.
    pub(super) fn listed_pupils(
        &self,
        languages: &Languages,
        terminal: &Terminal,
    ) -> Result<Vec<Pupil>, Problems> {
        if let Some(path) = self.class.iter().duplicates().next() {
            return Err(msg!("class-twice", file = path.as_path()).into());
        }

        let mut problems = Problems::default();
        let mut pupils = Vec::new();
        for path in &self.class {
            let read = |bytes: Vec<u8>| {
                let name = path.display().to_string();
                ClassList::read(&bytes, &name, &self.name_columns, languages)
            };
            let bytes = read_bytes(path, CLASS_FILE_LIMIT).map_err(Problems::from);
            let Some(list) = problems.keep(bytes.and_then(read)) else {
                continue;
            };

            terminal.report(&list.warnings);
            terminal.note(&list.summary);
            let usual = Pupil {
                class: self.class_of(path),
                ..Pupil::default()
            };
            pupils.extend(list.pupils.into_iter().map(|pupil| pupil.or(&usual)));
        }
        problems.check()?;
        Ok(pupils)
    }

    fn class_of(&self, path: &Path) -> String {
        if self.class.len() == 1 {
            return String::new();
        }

        // Exports often share one name, each in a folder of its own.
        let name = match path.parent().and_then(Path::file_name) {
            Some(folder) if !self.class.iter().map(|path| path.file_stem()).all_unique() => folder,
            _ => path.file_stem().unwrap_or_default(),
        };
        class_name(&name.to_string_lossy())
    }

    /// The key's pupils, or those of the lists if there are any, as the flags change them.
    pub(super) fn changed_pupils(
        &self,
        key: &Set,
        listed: Vec<Pupil>,
        needs: &Pupil,
    ) -> Result<Vec<Pupil>, Problem> {
        let mut pupils = if self.class.is_empty() {
            key.pupils()
        } else {
            self.in_known_classes(key.recognise(listed), key)
        };
        let is_changed = !self.add.is_empty() || !self.remove.is_empty();
        if is_changed && pupils.is_empty() {
            return Err(msg!("key-has-no-pupils").into());
        }

        for name in &self.remove {
            let number = key.sheet_named(name)?.number;
            pupils.retain(|pupil| pupil.sheet != Some(number));
        }

        let changes_puzzles = needs.level.is_some() || needs.size.is_some();
        for name in self.only.iter().filter(|name| !self.is_added(name)) {
            let numbers = if changes_puzzles {
                vec![key.sheet_named(name)?.number]
            } else if needs.large_print {
                key.numbers_named(name)?
            } else {
                continue;
            };

            for pupil in &mut pupils {
                if pupil.sheet.is_some_and(|sheet| numbers.contains(&sheet)) {
                    pupil.level = needs.level.or(pupil.level);
                    pupil.size = needs.size.or(pupil.size);
                    pupil.large_print |= needs.large_print;
                }
            }
        }

        for typed in self.add.iter().unique() {
            let pupil = late_pupil(typed, key, &pupils);
            pupils.push(
                pupil
                    .map_err(|problem| problem.at(&Location::argument("--add", typed)))?
                    .or(needs),
            );
        }
        if is_changed && pupils.is_empty() {
            return Err(msg!("no-sheets").into());
        }
        Ok(pupils)
    }

    /// A newer export may have another file name, and its class still has the old one.
    fn in_known_classes(&self, mut pupils: Vec<Pupil>, key: &Set) -> Vec<Pupil> {
        let known = key.pupils();
        let class_in_key = |pupil: &Pupil| {
            let earlier = known.iter().find(|known| known.sheet == pupil.sheet)?;
            Some(earlier.class.clone()).filter(|class| !class.is_empty())
        };

        for name in self.class.iter().map(|path| self.class_of(path)) {
            let mut listed = pupils
                .iter_mut()
                .filter(|pupil| pupil.class == name)
                .collect_vec();
            let classes = listed
                .iter()
                .filter_map(|pupil| class_in_key(pupil))
                .counts();
            if let Some((class, _)) = classes
                .into_iter()
                .find(|&(_, count)| 2 * count > listed.len())
            {
                listed
                    .iter_mut()
                    .for_each(|pupil| pupil.class.clone_from(&class));
            }
        }
        pupils
    }

    pub(super) fn is_added(&self, name: &str) -> bool {
        self.add.iter().any(|added| has_words(added, name))
    }
}

/// From "Noah Smith", or "9B: Noah Smith".
fn late_pupil(typed: &str, key: &Set, pupils: &[Pupil]) -> Result<Pupil, Problem> {
    let (class, name) = typed.split_once(':').unwrap_or(("", typed));
    let classes = pupils.iter().map(|pupil| pupil.class.as_str());
    let classes = classes
        .filter(|class| !class.is_empty())
        .unique()
        .collect_vec();

    let known = (classes.iter()).find(|known| slug(known, known) == slug(class, class));
    let class = match (known, &classes[..]) {
        (Some(class), _) | (None, [class]) => class,
        (None, []) => "",
        (None, _) => {
            let (example, classes) = (classes[0], Arg::choice(classes.clone()));
            return Err(msg!("add-needs-class", classes = classes, example = example).into());
        }
    };

    let pupil = Pupil {
        name: tidy(name),
        class: class.to_owned(),
        ..Pupil::default()
    };
    if !pupil.name.is_empty() && key.has_namesake(&pupil) {
        return Err(msg!("already-in-set", name = &pupil.name).into());
    }
    Ok(pupil)
}

/// By its ending. A recipe may be saved as `.txt` too, but then it sets something.
pub(super) fn looks_like_a_class(file: &Path) -> bool {
    let has_ending = |endings: &[&str]| {
        let ending = file.extension().unwrap_or_default();
        endings
            .iter()
            .any(|known| ending.eq_ignore_ascii_case(known))
    };
    let Ok(bytes) = read_bytes(file, CLASS_FILE_LIMIT) else {
        return false;
    };

    let sets_nothing = !bytes.is_empty() && !bytes.contains(&b'=');
    has_ending(&["csv", "tsv", "xls", "xlsx", "ods"]) || (has_ending(&["txt"]) && sets_nothing)
}
