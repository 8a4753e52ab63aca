//! Telling which files an earlier build wrote, once its manifest is lost.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use super::manifest::{Manifest, digest};
use crate::document::Layout;
use crate::print;

/// A manifest of the files that can hold answers and are plainly ours, and the routes of the
/// pictures and documents that may be.
pub(super) fn salvage(folder: &Path) -> (Manifest, Vec<String>) {
    let mut ours = BTreeMap::new();
    let mut unknown = Vec::new();

    for route in routes_in(folder) {
        let ending = route.rsplit('.').next().unwrap_or_default();
        if ![
            "html", "js", "pdf", "png", "jpg", "jpeg", "gif", "webp", "svg",
        ]
        .contains(&ending)
        {
            continue;
        }

        match fs::read(folder.join(&route)) {
            Ok(bytes) if is_ours(&route, &bytes) => drop(ours.insert(route, digest(&bytes))),
            _ => unknown.push(route),
        }
    }
    (Manifest::new(ours), unknown)
}

fn is_ours(route: &str, bytes: &[u8]) -> bool {
    if route.ends_with(".html") {
        let html = String::from_utf8_lossy(bytes);
        return html.contains(" data-root=\"") && html.contains("assets/site.js\"></script>");
    }

    route.starts_with("assets/search-")
        || route.starts_with("assets/practice/")
        || (route.starts_with("sheets/") && print::is_ours(bytes, Layout::Sheets))
        || (route.starts_with("book-") && print::is_ours(bytes, Layout::Book))
}

/// Without following links, or entering hidden folders.
fn routes_in(folder: &Path) -> Vec<String> {
    let mut routes = Vec::new();
    let mut pending = vec![String::new()];
    while let Some(prefix) = pending.pop() {
        for entry in fs::read_dir(folder.join(&prefix))
            .into_iter()
            .flatten()
            .flatten()
        {
            let name = entry.file_name().to_string_lossy().into_owned();
            match entry.file_type() {
                Ok(kind) if kind.is_file() => routes.push(format!("{prefix}{name}")),
                Ok(kind) if kind.is_dir() && !name.starts_with('.') => {
                    pending.push(format!("{prefix}{name}/"))
                }
                _ => {}
            }
        }
    }

    routes.sort();
    routes
}
