//! A recipe from a file or from a key, under the flags, with the files that it names.

use std::path::{Path, PathBuf};

use super::Terminal;
use crate::input::{Fields, Named, read_bytes, read_text};
use crate::maker::{KEY_LIMIT, enclosure, is_pdf, limit_of, open_key};
use crate::problem::{Location, Problems};
use crate::worksheets::{Plan, Recipe, Set, SetFile};

#[derive(Default)]
pub struct RecipeSource {
    recipe: Recipe,
    /// The recipe's own file.
    path: PathBuf,
    /// The set of the key that it came from.
    pub key: Option<Set>,
}

impl RecipeSource {
    pub fn open(path: &Path, terminal: &Terminal) -> Result<Self, Problems> {
        let path = &key_in(path);
        let bytes = read_bytes(path, KEY_LIMIT)?;
        if is_pdf(&bytes) || path.extension().is_some_and(|ending| ending == "pdf") {
            let key = open_key(&bytes, &path.display().to_string())?;
            return Ok(Self {
                recipe: key.plan.recipe(),
                path: path.to_owned(),
                key: Some(key),
            });
        }

        let mut warnings = Problems::default();
        let text = read_text(path, &mut warnings)?;
        terminal.report(&warnings);
        Ok(Self {
            recipe: Recipe::read(Fields::toml(&text)?),
            path: path.to_owned(),
            key: None,
        })
    }

    pub fn is_sound(&self) -> bool {
        Plan::of(&self.recipe).is_ok()
    }

    /// Its plan, under some flags and those of the terminal.
    pub fn plan(&self, mut flags: Fields, terminal: &Terminal) -> Result<Plan, Problems> {
        flags.flag("lang", terminal.lang.as_ref().map(|lang| lang.as_str()));
        flags.flag("notation", terminal.notation.map(Named::name));

        let mut plan = Plan::with_flags(&self.recipe, &Recipe::read(flags))?;
        let mut warnings = std::mem::take(&mut plan.warnings);
        let found = plan.enclose(|file| match &self.key {
            Some(key) if !file.location.is_argument() => file.among(&key.plan.files),
            _ => {
                let path = key_in(&path_of(&file.name, &file.location, Some(&self.path)));
                let bytes = read_bytes(&path, limit_of(file.kind))?;
                enclosure(
                    file.kind,
                    &path.display().to_string(),
                    &bytes,
                    &mut warnings,
                )
            }
        });

        terminal.report(&warnings);
        found.map(|()| plan)
    }
}

/// A set's folder stands for its key.
pub fn key_in(path: &Path) -> PathBuf {
    let key = path.join(SetFile::Key.name());
    if key.is_file() { key } else { path.to_owned() }
}

/// A recipe names files from its own folder, and a flag from where the command is run.
pub fn path_of(name: &str, named_at: &Location, recipe: Option<&Path>) -> PathBuf {
    match recipe.and_then(Path::parent) {
        Some(folder) if !named_at.is_argument() => folder.join(name),
        _ => PathBuf::from(name),
    }
}
