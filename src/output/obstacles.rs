//! Reasons not to build into a folder.

use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io};

use super::lock::real_path;
use super::manifest::Manifest;
use crate::problem::{Problem, Problems, msg};

/// Refuses an output folder that is the sources, or holds any of the lessons or the files that they
/// use, which later builds would then skip. One among the static files could be published, with its
/// answers, by a build for pupils.
pub fn check_apart<'a>(
    sources: &Path,
    mut used: impl Iterator<Item = &'a str>,
    out: &Path,
) -> Result<(), Problem> {
    let (Ok(real_sources), Ok(real_out)) = (real_path(sources), real_path(out)) else {
        return Ok(());
    };

    if real_out.exists() && used.any(|path| real_sources.join(path).starts_with(&real_out)) {
        return Err(msg!("out-holds-sources", out = out, sources = sources).into());
    }
    if real_out.starts_with(real_sources.join("static")) {
        return Err(msg!("out-in-static", out = out).into());
    }
    Ok(())
}

pub(super) fn taken_routes(
    folder: &Path,
    routes: &[String],
    old: &Manifest,
    force: bool,
) -> Problems {
    // Where case is ignored, a route may find the file that was written under another spelling.
    let is_old_file = |route: &str| {
        let spellings = old
            .files
            .keys()
            .filter(|old| old.to_lowercase() == route.to_lowercase());
        let mut spellings = spellings.map(|old| folder.join(old));
        spellings.any(|old| same_file::is_same_file(old, folder.join(route)).unwrap_or(false))
    };

    let mut problems = Problems::default();
    for route in routes {
        let path = folder.join(route);
        match fs::symlink_metadata(&path) {
            Ok(metadata) if metadata.is_dir() => {
                problems.add(msg!("in-the-way", path = path.as_path()));
            }
            Ok(_) if !force && !old.files.contains_key(route) && !is_old_file(route) => {
                problems.add(msg!("not-ours", path = path.as_path()));
            }
            Err(error) if error.kind() == io::ErrorKind::NotADirectory => {
                problems.add(msg!("in-the-way", path = path.as_path()));
            }
            _ => {}
        }
    }
    problems
}

pub(super) fn linked_subfolders(folder: &Path, subfolders: &BTreeSet<&str>) -> Problems {
    let mut problems = Problems::default();
    for subfolder in subfolders {
        let any_route_inside = format!("{subfolder}/-");
        if behind_link(folder, &any_route_inside) {
            problems.add(msg!("in-the-way", path = folder.join(subfolder).as_path()));
        }
    }
    problems
}

/// Whether the way to a route goes through a link, which could lead anywhere.
pub(super) fn behind_link(folder: &Path, route: &str) -> bool {
    folders_above(route).any(|above| folder.join(above).is_symlink())
}

/// The folders that a route is in, the innermost first.
pub(super) fn folders_above(route: &str) -> impl Iterator<Item = &Path> {
    Path::new(route)
        .ancestors()
        .skip(1)
        .filter(|above| !above.as_os_str().is_empty())
}
