//! Keeping the puzzles of what an earlier release stored, by naming the generator that dealt them.

use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::folder::paths::lesson_stem;
use super::folder::scan::{Listing, scan};
use super::folder::settings::{FORMAT, SETTINGS};
use crate::input::{Fields, TEXT_LIMIT, read_bytes, read_text};
use crate::lessons::seeded_blocks;
use crate::output::replace_file;
use crate::problem::{Location, Problem, Problems, msg};
use crate::worksheets::{Plan, Recipe};

const LINE: &str = "generator = 1";

pub enum Upgrade {
    /// These files gained the line.
    Done(Vec<PathBuf>),
    NotNeeded,
    /// A recipe whose seed is given, or picked, each time.
    Unseeded,
}

pub fn upgrade(path: &Path) -> Result<Upgrade, Problems> {
    let files = if path.is_dir() {
        files_in_need(path)?
    } else if path.file_name().is_some_and(|name| name == SETTINGS) && path.exists() {
        files_in_need(&path.with_file_name("."))?
    } else if lesson_stem(&path.to_string_lossy()).is_some() {
        return Err(msg!("upgrade-lesson", file = path).into());
    } else {
        let recipe = read_recipe(path)?;
        if recipe.leaves_generator_open() && recipe.settings.seed.is_none() {
            return Ok(Upgrade::Unseeded);
        }
        Vec::from_iter(recipe.leaves_generator_open().then(|| path.to_owned()))
    };

    if files.is_empty() {
        return Ok(Upgrade::NotNeeded);
    }
    for file in &files {
        add_line(file)?;
    }
    Ok(Upgrade::Done(files))
}

fn read_fields(path: &Path) -> Result<Fields, Problems> {
    Fields::toml(&read_text(path, &mut Problems::default())?)
}

fn read_recipe(path: &Path) -> Result<Recipe, Problems> {
    let recipe = Recipe::read(read_fields(path)?);
    Plan::of(&recipe)?;
    Ok(recipe)
}

/// A folder's settings, and the recipes that lie in it.
fn files_in_need(folder: &Path) -> Result<Vec<PathBuf>, Problems> {
    let mut problems = Problems::default();
    let listing = scan(folder, &mut problems)?;
    problems.check()?;

    let settings = listing
        .contains_key(SETTINGS)
        .then(|| read_fields(&folder.join(SETTINGS)));
    let mut settings = settings
        .transpose()?
        .unwrap_or_else(|| Fields::new(Location::nowhere()));
    if settings.get("format") == Some(FORMAT) {
        return Ok(Vec::new());
    }

    let mut files = Vec::new();
    if !settings.has("generator") && lessons_are_in_need(folder, &listing, settings)? {
        files.push(folder.join(SETTINGS));
    }

    for on_disk in listing.values().filter(|path| path.ends_with(".toml")) {
        let path = folder.join(on_disk);
        let is_in_need =
            |recipe: Recipe| recipe.settings.seed.is_some() && recipe.leaves_generator_open();
        // Other tools keep their settings in TOML too, and those are no recipes.
        if read_recipe(&path).is_ok_and(is_in_need) {
            files.push(path);
        }
    }
    Ok(files)
}

fn lessons_are_in_need(
    folder: &Path,
    listing: &Listing,
    mut settings: Fields,
) -> Result<bool, Problems> {
    let is_in_need = |block: Fields| Recipe::read(block).leaves_generator_open();
    if settings.tables("book").into_iter().any(is_in_need) {
        return Ok(true);
    }

    for (_, on_disk) in listing
        .iter()
        .filter(|(path, _)| lesson_stem(path).is_some())
    {
        let lesson = read_text(&folder.join(on_disk), &mut Problems::default())?;
        if seeded_blocks(&lesson).into_iter().any(is_in_need) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// It goes first, where it can be in no table. Every byte of the file stays, whatever its encoding.
fn add_line(path: &Path) -> Result<(), Problem> {
    let mut bytes = if path.exists() {
        read_bytes(path, TEXT_LIMIT)?
    } else {
        Vec::new()
    };

    let ending = if bytes.contains(&b'\r') { "\r\n" } else { "\n" };
    let line = format!("{LINE}{ending}");
    let (encoding, start) = Encoding::for_bom(&bytes).unzip();
    let line: Vec<u8> = if encoding == Some(UTF_16LE) {
        line.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == Some(UTF_16BE) {
        line.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        line.into_bytes()
    };

    let start = start.unwrap_or(0);
    bytes.splice(start..start, line);
    // A link stays a link.
    replace_file(&path.canonicalize().unwrap_or(path.to_owned()), &bytes)
}
