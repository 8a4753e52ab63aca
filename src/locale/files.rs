//! Message files: the built-in ones, and checking an author's against them.

use std::collections::{HashMap, HashSet};

use fluent_bundle::FluentResource;
use include_dir::{Dir, include_dir};

use crate::problem::{Location, Problem, Problems, msg};

static MESSAGES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates/messages");

/// The built-in messages of a language, as one Fluent file. Empty if it has none.
pub fn built_in_messages(lang: &str) -> String {
    let files = MESSAGES.get_dir(lang).into_iter().flat_map(Dir::files);
    let texts: Vec<&str> = files.filter_map(|file| file.contents_utf8()).collect();
    texts.join("\n")
}

/// The id of each message in a Fluent file, with its offset.
pub fn message_ids(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let mut end = 0;
    text.split_inclusive('\n').filter_map(move |line| {
        let start = end;
        end += line.len();
        if !line.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return None;
        }
        Some((line.split_once('=')?.0.trim_end(), start))
    })
}

/// Each message of a file, with the variables that it uses. A list's length counts as the list.
pub fn message_variables(file: &str) -> HashMap<&str, Vec<&str>> {
    let messages: Vec<(&str, usize)> = message_ids(file).collect();
    let ends = messages
        .iter()
        .skip(1)
        .map(|&(_, start)| start)
        .chain([file.len()]);
    let texts: HashMap<&str, &str> = messages
        .iter()
        .zip(ends)
        .map(|(&(id, start), end)| (id, &file[start..end]))
        .collect();

    let variables = texts.iter().map(|(&id, text)| {
        let value = text.split_once('=').map_or("", |(_, value)| value);
        let quoted = texts.get(value.trim().trim_matches(['{', '}', ' ']));
        (id, variables_in(quoted.unwrap_or(text)))
    });
    variables.collect()
}

fn variables_in(message: &str) -> Vec<&str> {
    let lines = message.lines().filter(|line| !line.starts_with('#'));
    let mut names: Vec<&str> = lines
        .flat_map(|line| line.split('$').skip(1))
        .filter_map(|rest| {
            rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
                .next()
        })
        .filter(|name| name.starts_with(|c: char| c.is_ascii_alphabetic()))
        .collect();

    names.sort_unstable();
    names.dedup();
    names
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
