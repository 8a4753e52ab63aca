//! From the paths of an author's files to keys and routes.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::input::slug;
use crate::problem::{Message, msg};
use crate::publish::pictures::images;

/// The key of the home page.
pub const HOME: &str = "index";

/// A markdown file's path without its ending.
pub fn lesson_stem(path: &str) -> Option<&str> {
    let (stem, ending) = path.rsplit_once('.')?;
    let is_markdown = ending.eq_ignore_ascii_case("md") || ending.eq_ignore_ascii_case("markdown");
    (is_markdown && !path.starts_with("static/")).then_some(stem)
}

/// Whether a file is a section's page as Hugo and Zola name it.
pub fn is_underscored_index(path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
    name.starts_with("_index.") && lesson_stem(name).is_some()
}

pub fn key_of(stem: &str) -> String {
    stem.split('/').map(|name| slug(name, "page")).join("/")
}

/// The key of the section that lists a page.
pub fn parent_of(key: &str) -> Option<String> {
    if key == HOME {
        return None;
    }

    let name = key.strip_suffix("/index").unwrap_or(key);
    Some(match name.rsplit_once('/') {
        Some((folder, _)) => format!("{folder}/index"),
        None => HOME.to_owned(),
    })
}

/// Where a file is published. Static files keep their names, at the root; others get names that
/// any host accepts.
pub fn file_route(path: &str) -> String {
    if let Some(route) = path.strip_prefix("static/") {
        return route.to_owned();
    }

    let parts = path.rsplit_once('.');
    let Some((stem, ending)) = parts.filter(|(_, ending)| !ending.contains('/')) else {
        return key_of(path);
    };

    if images::needs_converting(path) {
        format!("{}-{}.png", key_of(stem), slug(ending, ""))
    } else {
        format!("{}.{}", key_of(stem), slug(ending, "file"))
    }
}

/// Two files that would have one address, with a name for the second that would not.
pub fn same_route(first: &str, second: &str, route: &str) -> Message {
    let name_start = second.rfind('/').map_or(0, |slash| slash + 1);
    let stem_end = second[name_start..]
        .find('.')
        .map_or(second.len(), |dot| name_start + dot);
    let other_name = format!("{}-2{}", &second[name_start..stem_end], &second[stem_end..]);
    msg!(
        "same-route",
        first = first,
        second = second,
        route = route,
        name = other_name
    )
}

/// A path typed in a page, from the folder's root; `None` if it leaves the folder.
pub fn from_root(page_path: &str, typed: &str) -> Option<String> {
    let mut parts: Vec<&str> = Vec::new();
    if !typed.starts_with('/') {
        parts.extend(page_path.split('/'));
        parts.pop();
    }

    for part in typed.split('/') {
        match part {
            "" | "." => {}
            ".." => {
                parts.pop()?;
            }
            name => parts.push(name),
        }
    }

    Some(composed(parts.join("/")))
}

/// A path with each accent joined to its letter, which not every disk does.
pub fn composed(path: String) -> String {
    if path.is_ascii() {
        path
    } else {
        path.nfc().collect()
    }
}
