//! The built-in messages, against each other and against the code and the scripts.

use std::collections::BTreeSet;

use wythoff::internals::{
    KINDS, Lang, Locale, Location, Parse, Problems, built_in_messages, message_ids,
    message_variables,
};

use crate::support::{files_in, repository};

/// The ids that the site's scripts put together, by how they are written there.
const BUILT_IDS: [(&str, &str); 8] = [
    ("begin-", "board strip heaps"),
    ("hint-delay-", "square heap position tokens"),
    ("hint-move-", "square heap position tokens"),
    ("mark-", "cross ring"),
    ("opponent-", "fallible perfect friend"),
    ("pen-", "cross ring dot"),
    (
        "moved-",
        "square-you square-computer square-player heap-you heap-computer heap-player \
        position-you position-computer position-player tokens-you tokens-computer tokens-player",
    ),
    (
        "",
        "name-you name-computer name-player turn-you turn-computer turn-player \
        won-you won-computer won-player",
    ),
];

fn ids(text: &str) -> BTreeSet<&str> {
    message_ids(text).map(|(id, _)| id).collect()
}

fn joined(folder: &str) -> String {
    let files = files_in(&repository().join(folder)).into_values();
    files
        .map(|bytes| String::from_utf8(bytes).unwrap())
        .collect()
}

/// What stands between the brackets of each call of a function or a macro.
fn calls<'a>(code: &'a str, opening: &str) -> Vec<&'a str> {
    let arguments = |(start, _)| {
        let rest = &code[start + opening.len()..];
        let mut depth = 1;
        let end = rest.find(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        });
        &rest[..end.unwrap()]
    };
    code.match_indices(opening).map(arguments).collect()
}

fn quoted(code: &str) -> impl Iterator<Item = &str> {
    code.split('"').skip(1).step_by(2)
}

#[test]
fn both_languages_are_valid_and_have_the_same_messages() {
    let (english, french) = (built_in_messages("en"), built_in_messages("fr"));
    assert_eq!(ids(&english), ids(&french));
    for attribute in ["\n    .hint", "\n    .form-hint", "\n    .screen"] {
        assert_eq!(
            english.matches(attribute).count(),
            french.matches(attribute).count()
        );
    }

    for (lang, text) in [("en", &english), ("fr", &french)] {
        assert_eq!(
            message_ids(text).count(),
            ids(text).len(),
            "an id stands twice in {lang}"
        );
        let mut warnings = Problems::default();
        let file = Location::file(lang, text);
        Locale::reworded(&Lang::parse(lang).unwrap(), &file, &mut warnings).unwrap();
        assert!(warnings.is_empty(), "{warnings:?}");
    }
}

#[test]
fn the_code_uses_every_message_and_gives_each_its_variables() {
    let english = built_in_messages("en");
    let variables = message_variables(&english);
    let code = joined("src").replace("`msg!(", "");

    let mut unused = ids(&english);
    for call in calls(&code, "msg!(") {
        let id = quoted(call).next().unwrap();
        unused.remove(id);
        for name in variables
            .get(id)
            .unwrap_or_else(|| panic!("there is no {id}"))
        {
            assert!(
                call.contains(&format!("{name} =")),
                "{id} is not given {name}"
            );
        }
    }

    // The next two tests see to these.
    unused.retain(|id| !id.starts_with("script-") && !id.starts_with("studio-"));
    assert_eq!(unused, BTreeSet::new());
}

/// The objects that a call passes on whole, such as `tally` or `...values`, as they are defined.
fn gathered_values(scripts: &str, values: &str) -> String {
    let names = values.split(|c: char| !c.is_alphanumeric());
    let definitions = names.flat_map(|name| {
        let start = format!("const {name} = {{");
        let found: Vec<&str> = scripts.split(&start).skip(1).collect();
        found
            .into_iter()
            .map(|rest| rest.split(';').next().unwrap())
    });
    definitions.collect()
}

/// Every message with the prefix is named in the scripts or is one of `others`, and every message
/// that they ask for exists and is given its variables.
fn assert_scripts_match(scripts: &str, prefix: &str, others: &[String]) {
    let english = built_in_messages("en");
    let variables = message_variables(&english);
    let variables_of = |id: &str| match variables.get(format!("{prefix}{id}").as_str()) {
        Some(names) => names,
        None => panic!("there is no {prefix}{id}"),
    };

    for call in calls(scripts, "say(") {
        let (choice, values) = call.split_once(',').unwrap_or((call, ""));
        let choice = choice.rsplit('?').next().unwrap();
        for id in quoted(choice) {
            let is_given = |name: &&str| {
                // A function's own argument cannot be seen from here.
                values.trim() == "values"
                    || values.contains(name)
                    || gathered_values(scripts, values).contains(name)
            };
            assert!(
                variables_of(id).iter().all(is_given),
                "{id} lacks a value in {call}"
            );
        }
    }

    for id in others {
        variables_of(id);
    }
    for id in ids(&english)
        .iter()
        .filter_map(|id| id.strip_prefix(prefix))
    {
        let is_used =
            scripts.contains(&format!("\"{id}\"")) || others.iter().any(|other| other == id);
        assert!(is_used, "{prefix}{id} is not used");
    }
}

#[test]
fn the_sites_scripts_and_their_messages_match() {
    let scripts = joined("templates/features");

    let mut built = Vec::new();
    for (start, endings) in BUILT_IDS {
        assert!(scripts.contains(&format!("`{start}${{")), "{start}");
        built.extend(endings.split(' ').map(|ending| format!("{start}{ending}")));
    }
    for call in calls(&scripts, "say(") {
        if let Some(template) = call.strip_prefix('`') {
            let start = template.split('$').next().unwrap();
            assert!(BUILT_IDS.iter().any(|(known, _)| *known == start), "{call}");
        }
    }

    assert_scripts_match(&scripts, "script-", &built);
}

#[test]
fn the_studios_scripts_and_their_messages_match() {
    let code = joined("src");
    let said_by_the_code: Vec<String> = calls(&code, "msg!(")
        .into_iter()
        .filter_map(|call| quoted(call).next()?.strip_prefix("studio-"))
        .map(str::to_owned)
        .collect();

    assert_scripts_match(&joined("templates/studio"), "studio-", &said_by_the_code);
}

/// A message that chooses by name has a default, which a forgotten kind would silently get.
#[test]
fn every_kind_has_a_title_and_a_description_of_its_own() {
    for lang in ["en", "fr"] {
        let locale = Locale::new(&Lang::parse(lang).unwrap());
        let said: BTreeSet<String> = KINDS
            .iter()
            .flat_map(|kind| [locale.say(&kind.title()), locale.say(&kind.about())])
            .collect();
        assert_eq!(said.len(), 2 * KINDS.len());
    }
}

#[test]
fn every_problem_has_a_hint() {
    let path = repository().join("templates/messages/en/problems.ftl");
    let problems = std::fs::read_to_string(path).unwrap();

    let mut with_hints = ids(&problems);
    with_hints.retain(|id| !id.starts_with("remedy-"));
    assert_eq!(with_hints.len(), problems.matches("\n    .hint").count());
}
