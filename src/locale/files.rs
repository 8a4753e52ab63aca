//! Message files: the built-in ones, and checking an author's against them.

use std::collections::{HashMap, HashSet};

use fluent_bundle::FluentResource;
use include_dir::{Dir, include_dir};
use itertools::Itertools;

use super::outline::{UsedName, entries};
use crate::problem::{Location, Problem, Problems, msg};

static MESSAGES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates/messages");

/// The built-in messages of a language, as one Fluent file. Empty if it has none.
pub fn built_in_messages(lang: &str) -> String {
    let files = MESSAGES.get_dir(lang).into_iter().flat_map(Dir::files);
    let texts: Vec<&str> = files.filter_map(|file| file.contents_utf8()).collect();
    texts.join("\n")
}

/// Those that sheets, kits and books of puzzles can print.
pub fn messages_for_paper(lang: &str) -> String {
    let file = |name: &str| MESSAGES.get_file(format!("{lang}/{name}"))?.contents_utf8();
    ["paper.ftl", "games.ftl", "puzzles.ftl"]
        .into_iter()
        .filter_map(file)
        .join("\n")
}

/// The id of each message in a Fluent file, with its offset.
pub fn message_ids(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let messages = entries(text)
        .into_iter()
        .filter(|entry| !entry.id.starts_with('-'));
    messages.map(|message| (message.id, message.start))
}

/// Each message of a file, with its variables.
pub fn message_variables(file: &str) -> HashMap<&str, Vec<&str>> {
    let by_id: HashMap<&str, Vec<UsedName<'_>>> = entries(file)
        .into_iter()
        .map(|entry| (entry.id, entry.names))
        .collect();

    let messages = by_id.keys().filter(|id| !id.starts_with('-'));
    let variables = messages.map(|&id| (id, variables_of(id, |id| by_id.get(id).cloned())));
    variables.collect()
}

/// The variables that a message uses. A list's length counts as the list, and a message that only quotes
/// another has that one's.
pub(super) fn variables_of<'a>(
    id: &str,
    names_of: impl Fn(&str) -> Option<Vec<UsedName<'a>>>,
) -> Vec<&'a str> {
    let names = names_of(id).unwrap_or_default();
    match names[..] {
        [UsedName::Message(quoted)] => variables_among(&names_of(quoted).unwrap_or_default()),
        _ => variables_among(&names),
    }
}

fn variables_among<'a>(names: &[UsedName<'a>]) -> Vec<&'a str> {
    let variables = names.iter().filter_map(|name| match *name {
        UsedName::Variable(variable) => Some(variable.trim_end_matches("-count")),
        _ => None,
    });
    variables.sorted().dedup().collect()
}

/// The mistakes in an author's file. A message that is unknown may be from another release, and does
/// no harm.
pub(super) fn mistakes(file: &Location) -> Problems {
    let mut problems = Problems::default();
    if let Err((_, errors)) = FluentResource::try_new(file.text().to_owned()) {
        for error in errors {
            let message = msg!("bad-fluent", reason = error.to_string());
            problems.add(Problem::error(message).at(&file.part(error.pos)));
        }
    }

    let english = built_in_messages("en");
    let current = message_variables(&english);
    let used = message_variables(file.text());
    for (id, start) in message_ids(file.text()) {
        let location = file.part(start..start + id.len());
        let Some(offered) = current.get(id) else {
            let unknown = Problem::warning(msg!("unknown-message", id = id));
            problems.add(unknown.at(&location).suggest(id, current.keys().copied()));
            continue;
        };

        for &name in used[id].iter().filter(|name| !offered.contains(name)) {
            let message = msg!("unknown-variable", name = name, names = offered.clone());
            problems.add(Problem::error(message).at(&location));
        }
    }
    problems
}

/// The messages of pages and sheets that an author's file lacks.
pub(super) fn untranslated(file: &str) -> Vec<&'static str> {
    /// Only whoever makes a site or a sheet reads these.
    const FOR_AUTHORS: [&str; 3] = ["problems.ftl", "studio.ftl", "terminal.ftl"];

    let own: HashSet<&str> = message_ids(file).map(|(id, _)| id).collect();
    let english = MESSAGES.get_dir("en").into_iter().flat_map(Dir::files);
    english
        .filter(|file| !FOR_AUTHORS.iter().any(|name| file.path().ends_with(name)))
        .filter_map(|file| file.contents_utf8())
        .flat_map(message_ids)
        .map(|(id, _)| id)
        .filter(|id| !own.contains(id))
        .collect()
}
