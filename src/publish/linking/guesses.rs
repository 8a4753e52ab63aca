//! Where a link leads if it was written for another tool, and so is not a path from its own file.

use std::collections::HashMap;

use crate::publish::folder::paths::{from_root, key_of, lesson_stem};
use crate::publish::folder::scan::Listing;

/// What a page can be called.
pub struct PageNames {
    pub key: String,
    pub aliases: Vec<String>,
}

pub enum LinkGuess {
    /// By its key.
    Page(String),
    /// By its path in the listing.
    File(String),
}

#[derive(Default)]
pub struct NameIndex {
    /// The key of the page at each address, be it its own or an alias.
    addresses: HashMap<String, String>,
    /// By the last part of an address or a path. `None` where several share it.
    pages: HashMap<String, Option<String>>,
    files: HashMap<String, Option<String>>,
}

impl NameIndex {
    pub fn new<'a>(pages: impl Iterator<Item = &'a PageNames> + Clone, listing: &Listing) -> Self {
        let mut index = Self::default();
        let aliases = pages
            .clone()
            .flat_map(|page| page.aliases.iter().map(move |alias| (alias, page)));

        // A page's own address comes last, and so wins.
        for (name, page) in aliases.chain(pages.map(|page| (&page.key, page))) {
            let address = address_of(name);
            note(&mut index.pages, last_part(&address), &page.key);
            index.addresses.insert(address, page.key.clone());
        }
        for path in listing.keys().filter(|path| lesson_stem(path).is_none()) {
            note(&mut index.files, &last_part(path).to_lowercase(), path);
        }
        index
    }

    /// `anywhere` lets a path that fits nothing be found by its last part alone, as a bare name is.
    pub fn guess(
        &self,
        typed: &str,
        from: &str,
        anywhere: bool,
        listing: &Listing,
    ) -> Option<LinkGuess> {
        let typed = typed.split('?').next().unwrap_or_default();
        for path in readings(typed, from) {
            for path in [format!("static/{path}"), path.clone()] {
                if listing.contains_key(&path) && lesson_stem(&path).is_none() {
                    return Some(LinkGuess::File(path));
                }
            }
            if let Some(key) = self.addresses.get(&address_of(&path)) {
                return Some(LinkGuess::Page(key.clone()));
            }
        }

        if !anywhere && typed.contains('/') {
            return None;
        }
        if let Some(file) = self.files.get(&last_part(typed).to_lowercase()) {
            return file.clone().map(LinkGuess::File);
        }
        let page = self.pages.get(last_part(&address_of(typed)))?;
        page.clone().map(LinkGuess::Page)
    }
}

fn note(names: &mut HashMap<String, Option<String>>, name: &str, meaning: &String) {
    let known = names
        .entry(name.to_owned())
        .or_insert_with(|| Some(meaning.clone()));
    if known.as_ref() != Some(meaning) {
        *known = None;
    }
}

fn last_part(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or_default()
}

/// `heaps/two` for `/Heaps/two.md`, `heaps/two.html`, `heaps/two/` and `heaps/two/README.md`.
fn address_of(path: &str) -> String {
    let path = path.trim_matches('/');
    let stem = lesson_stem(path)
        .or(path.strip_suffix(".html"))
        .unwrap_or(path);

    let key = key_of(stem);
    match key.rsplit_once('/').unwrap_or(("", &key)) {
        (folder, "index" | "readme") => folder.to_owned(),
        _ => key.clone(),
    }
}

/// The paths, from the folder's root, that other tools would take it for.
fn readings(typed: &str, from: &str) -> Vec<String> {
    // Where each page is a folder, a path starts one level further down.
    let as_folder = format!("{}/index.md", lesson_stem(from).unwrap_or(from));
    let mut paths: Vec<String> = [from, &as_folder, ""]
        .into_iter()
        .filter_map(|start| from_root(start, typed))
        .collect();

    // The site may have been meant for a sub-path, or the folder be part of a larger one.
    if typed.starts_with('/') {
        let ends = typed.match_indices('/').skip(1);
        paths.extend(ends.filter_map(|(start, _)| from_root("", &typed[start..])));
    }
    paths.retain(|path| !path.is_empty());
    paths
}
