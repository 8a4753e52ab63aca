//! Telling which files an earlier build wrote, once its manifest is lost.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use super::manifest::{Manifest, digest};
use crate::document::Layout;
use crate::print;

/// A manifest of the files that can hold answers and are plainly ours, and the routes of all
/// the others.
pub(super) fn salvage(folder: &Path) -> (Manifest, Vec<String>) {
    let mut ours = BTreeMap::new();
    let mut unknown = Vec::new();

    for route in routes_in(folder) {
        // Anything else may be large, and cannot be told from the author's own.
        if ![".html", ".js", ".pdf"]
            .iter()
            .any(|ending| route.ends_with(ending))
        {
            unknown.push(route);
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

/// Without following links, and without what is hidden.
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
                _ if name.starts_with('.') => {}
                Ok(kind) if kind.is_file() => routes.push(format!("{prefix}{name}")),
                Ok(kind) if kind.is_dir() => pending.push(format!("{prefix}{name}/")),
                _ => {}
            }
        }
    }

    routes.sort();
    routes
}
