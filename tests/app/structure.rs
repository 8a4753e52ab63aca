//! The shape of the code, as `docs/architecture.md` gives it.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::{files_in, repository};

/// Each may use only those before it.
const LAYERS: &str = "games problem host input locale rulebooks setup sketch figures document puzzles \
    kit lessons worksheets book print html maker site output publish server cli";

/// Each file of `src`, without its comments and its tests.
fn sources() -> BTreeMap<String, String> {
    let code = |bytes: Vec<u8>| {
        let text = String::from_utf8(bytes).unwrap();
        let (text, _) = text
            .split_once("#[cfg(test)]\nmod tests {")
            .unwrap_or((&text, ""));
        let lines = text.lines().filter(|line| !line.trim().starts_with("//"));
        lines.collect::<Vec<_>>().join("\n")
    };
    let files = files_in(&repository().join("src")).into_iter();
    files.map(|(path, bytes)| (path, code(bytes))).collect()
}

fn first_word(text: &str) -> &str {
    let is_part = |c: char| c.is_alphanumeric() || c == '_';
    text.trim_start().split(|c| !is_part(c)).next().unwrap()
}

/// The first word of each path that follows `lead`: `a` and `b` in `lead{a::{x, y}, b}`.
fn names_after<'a>(code: &'a str, lead: &str) -> Vec<&'a str> {
    let mut names = Vec::new();
    for rest in code.split(lead).skip(1) {
        if !rest.starts_with('{') {
            names.push(first_word(rest));
            continue;
        }

        let mut depth = 0;
        for (at, c) in rest.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            if depth == 0 {
                break;
            }
            if depth == 1 && matches!(c, '{' | ',') {
                names.push(first_word(&rest[at + 1..]));
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

#[test]
fn each_module_uses_only_those_below_it() {
    let layer = |name: &str| {
        let place = LAYERS.split(' ').position(|layer| layer == name);
        place.unwrap_or_else(|| panic!("{name} has no layer"))
    };

    for (path, code) in sources() {
        if path == "lib.rs" || path == "main.rs" {
            continue;
        }
        for used in names_after(&code, "crate::") {
            assert!(
                layer(used) <= layer(first_word(&path)),
                "{path} uses {used}"
            );
        }
    }
}

/// For each file or folder within a folder, the others that it uses.
fn uses_within<'a>(
    folder: &str,
    sources: &'a BTreeMap<String, String>,
) -> BTreeMap<&'a str, BTreeSet<&'a str>> {
    let mut children = BTreeMap::new();
    for (path, code) in sources {
        let Some(rest) = path.strip_prefix(folder) else {
            continue;
        };
        let name = first_word(rest);
        if name != "mod" && [".rs", "/mod.rs"].contains(&&rest[name.len()..]) {
            children.insert(name, code);
        }
    }

    let index = &sources[&format!("{folder}mod.rs")];
    let mut homes = BTreeMap::new();
    for &child in children.keys() {
        homes.insert(child, child);
        for rest in index.split(&format!("use {child}::")).skip(1) {
            let (path, _) = rest.split_once(';').unwrap();
            for export in path.split([':', '{', ',']).map(first_word) {
                homes.entry(export).or_insert(child);
            }
        }
    }

    let whole_path = format!("crate::{}", folder.replace('/', "::"));
    let mut uses = BTreeMap::new();
    for (&child, code) in &children {
        let names = [names_after(code, "super::"), names_after(code, &whole_path)].concat();
        let home = |name: &str| match homes.get(name) {
            Some(&home) => home,
            None => panic!("{folder}{child} uses {name}, which its own mod.rs defines"),
        };
        let used = names.into_iter().filter(|&name| name != "super").map(home);
        uses.insert(child, used.filter(|&home| home != child).collect());
    }
    uses
}

#[test]
fn no_folder_has_a_circle_of_imports() {
    let sources = sources();
    for folder in sources
        .keys()
        .filter_map(|path| path.strip_suffix("mod.rs"))
    {
        let mut left = uses_within(folder, &sources);
        while !left.is_empty() {
            let is_lowest =
                |used: &BTreeSet<&str>| used.iter().all(|name| !left.contains_key(name));
            let Some((&lowest, _)) = left.iter().find(|(_, used)| is_lowest(used)) else {
                panic!("{folder} has a circle among {left:?}");
            };
            left.remove(lowest);
        }
    }
}

#[test]
fn a_type_name_has_one_meaning() {
    let mut homes = BTreeMap::new();
    for (path, code) in &sources() {
        for keyword in ["struct ", "enum ", "trait "] {
            for name in names_after(code, keyword) {
                if let Some(other) = homes.insert(name.to_owned(), path.clone()) {
                    panic!("{name} is in both {path} and {other}");
                }
            }
        }
    }
    assert!(homes.contains_key("Recipe"));
}
