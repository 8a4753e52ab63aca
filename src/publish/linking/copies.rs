//! The author's own files that the site needs.

use std::collections::HashSet;

use crate::problem::{Problem, Problems, msg};
use crate::publish::folder::pages::SourcePage;
use crate::publish::folder::paths::{file_route, lesson_stem};
use crate::publish::folder::scan::Listing;

pub struct CopiedFile {
    pub route: String,
    /// Within the folder, as the disk spells it.
    pub path: String,
}

/// The routes of the files that the pages link to or show.
pub fn used_by(pages: &[SourcePage]) -> HashSet<String> {
    let files = pages.iter().flat_map(|page| &page.inventory.files);
    files.cloned().collect()
}

/// The files to publish: what the pages use, the logo, and all of `static/` that is not withheld.
///
/// Nothing else is, so a class list that lies in the folder stays private, as does an image that
/// only a solution uses.
pub fn list(
    used: &HashSet<String>,
    withheld: &HashSet<String>,
    listing: &Listing,
    problems: &mut Problems,
) -> Vec<CopiedFile> {
    let mut files = Vec::new();
    for (path, on_disk) in listing {
        if lesson_stem(path).is_some() {
            continue;
        }

        let route = file_route(path);
        let is_static = path.starts_with("static/");
        if is_static && withheld.contains(&route) {
            problems.add(Problem::warning(msg!("static-withheld", file = path)));
        } else if is_static || used.contains(&route) {
            files.push(CopiedFile {
                route,
                path: on_disk.clone(),
            });
        }
    }
    files
}
