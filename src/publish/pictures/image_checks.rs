//! What would go wrong with the images that the pages show, found before anything is printed.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex};
use std::time::SystemTime;

use itertools::Itertools;
use rayon::prelude::*;

use super::images::{FILE_LIMIT, is_svg};
use crate::input::{decode, read_bytes};
use crate::print::{Fonts, decoded, parsed_svg};
use crate::problem::{Location, Message, Problem, Problems, msg};

/// Styles that a browser follows and print does not.
const BROWSER_STYLES: [&str; 7] = [
    "var(",
    "light-dark(",
    "color-mix(",
    "oklch(",
    "oklab(",
    "calc(",
    "@import",
];

/// A preview reads the folder at every save, and a photograph is slow to decode.
static FINDINGS: LazyLock<Mutex<HashMap<(PathBuf, SystemTime), Findings>>> =
    LazyLock::new(Mutex::default);

/// An image, and one place where a page shows it.
pub struct ImageUse {
    pub file: PathBuf,
    pub location: Location,
}

#[derive(Clone, Default)]
struct Findings {
    is_damaged: bool,
    differences: Vec<Message>,
}

/// A browser shows what it can of a damaged image, so that is only an error if a book needs it.
pub fn check(uses: Vec<ImageUse>, has_book: bool) -> Problems {
    let first_uses: Vec<ImageUse> = uses
        .into_iter()
        .unique_by(|image| image.file.clone())
        .collect();
    let problems = first_uses.par_iter().flat_map_iter(|image| {
        let findings = remembered_findings(&image.file);
        let mut problems: Problems = findings
            .differences
            .into_iter()
            .map(Problem::warning)
            .collect();

        if findings.is_damaged {
            let damage = Problem::error(msg!("damaged-image", file = image.file.as_path()));
            problems.add(if has_book {
                damage
            } else {
                damage.into_warning()
            });
        }
        problems.at(&image.location)
    });
    problems.collect::<Vec<Problem>>().into()
}

fn remembered_findings(file: &Path) -> Findings {
    let Ok(saved) = file.metadata().and_then(|facts| facts.modified()) else {
        return inspect(file);
    };
    let key = (file.to_owned(), saved);
    let memory = || FINDINGS.lock().expect("no holder panics");

    let known = memory().get(&key).cloned();
    let findings = known.unwrap_or_else(|| inspect(file));
    memory().insert(key, findings.clone());
    findings
}

fn inspect(file: &Path) -> Findings {
    // One that cannot be read is reported when it is copied.
    let Ok(bytes) = read_bytes(file, FILE_LIMIT) else {
        return Findings::default();
    };

    if is_svg(file) {
        return Findings {
            is_damaged: false,
            differences: svg_differences(file, &decode(&bytes).0),
        };
    }
    Findings {
        is_damaged: decoded(&bytes).is_none(),
        differences: Vec::new(),
    }
}

fn svg_differences(file: &Path, svg: &str) -> Vec<Message> {
    let Some(document) = parsed_svg(svg) else {
        return Vec::new();
    };

    let mut features: Vec<&str> = BROWSER_STYLES
        .into_iter()
        .filter(|style| svg.contains(style))
        .collect();
    let mut words = String::new();
    for node in document.descendants() {
        let is_in = |name: &str| node.ancestors().any(|above| above.has_tag_name(name));
        let is_outside = |address: &str| !address.starts_with("data:") && !address.starts_with('#');
        let mut addresses = node
            .attributes()
            .filter(|attribute| attribute.name() == "href");

        if node.is_text() && is_in("text") {
            words += node.text().unwrap_or_default();
        } else if node.has_tag_name("foreignObject") && !has_stand_in(node) {
            features.push("<foreignObject>");
        } else if node.has_tag_name("image") && addresses.any(|href| is_outside(href.value())) {
            features.push("<image href>");
        }
    }

    let mut differences = Vec::new();
    if !features.is_empty() {
        let features: Vec<&str> = features
            .into_iter()
            .map(|name| name.trim_end_matches('('))
            .unique()
            .collect();
        differences.push(msg!("svg-differs", file = file, features = features));
    }
    let letters = Fonts::built_in().lacks(&words);
    if !letters.is_empty() {
        differences.push(msg!("svg-letters", file = file, letters = letters));
    }
    differences
}

/// Drawing programs put plain text beside it, for readers that skip it.
fn has_stand_in(foreign: roxmltree::Node<'_, '_>) -> bool {
    let is_in_switch = foreign
        .parent()
        .is_some_and(|parent| parent.has_tag_name("switch"));
    let may_be_skipped =
        foreign.has_attribute("requiredFeatures") || foreign.has_attribute("requiredExtensions");
    is_in_switch && may_be_skipped && foreign.next_sibling_element().is_some()
}
