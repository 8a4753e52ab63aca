//! The words by which authors say what a passage is, in English and French.

use crate::document::NoteKind;
use crate::input::slug;

const ANSWERS: &str = "solution soln answer reponse corrige correction spoiler markscheme";
const TEACHERS: &str = "teacher instructor facilitator enseignant enseignante professeur prof";
const HINTS: &str = "hint clue indice indication pouce astuce aide";
/// What a pupil is asked to do.
const TASKS: &str = "exercise exercice ex question q problem probleme activity activite task \
    challenge defi example exemple part partie homework hw devoir worksheet fiche quiz test exam";
/// What stands round such words in a label, as in "Click to see the answer".
const FILLERS: &str = "the an to for of and note only show see reveal view click here tap \
    la le les de des du au aux et pour voir afficher cliquez ici coup reserve \
    key worked model full sample final correct selected suggested possible expected guide tip \
    sheet version practice week lesson lecon chapter chapitre elements detaillee attendue bonne";
/// Words that only mean this together.
const PHRASES: [(&str, &str); 7] = [
    ("mark-scheme", "markscheme"),
    ("marking-scheme", "markscheme"),
    ("teaching-note", "teacher-note"),
    ("teaching-tip", "teacher-tip"),
    ("speaker-note", "teacher-note"),
    ("presenter-note", "teacher-note"),
    ("notes-pedagogique", "teacher-note"),
];

/// In plain lower case, with any number apart from its word.
pub(super) fn words(text: &str) -> Vec<String> {
    let mut plain = slug(text, "");
    for (phrase, meaning) in PHRASES {
        if plain.contains(phrase) {
            plain = plain.replace(phrase, meaning);
        }
    }

    let runs = plain.split('-').flat_map(|word| {
        word.as_bytes()
            .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
    });
    runs.map(|run| String::from_utf8_lossy(run).into_owned())
        .collect()
}

/// In the singular or the plural.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    let singular = word.strip_suffix('s').unwrap_or(word);
    list.split(' ')
        .any(|known| known == word || known == singular)
}

pub(super) fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn kind_of(word: &str) -> Option<NoteKind> {
    let is_nearly = |known: &str| {
        word.len().abs_diff(known.len()) <= 1 && strsim::osa_distance(word, known) <= 1
    };

    if is_among(word, TEACHERS) || (is_nearly("teacher") && word != "teaches") {
        Some(NoteKind::Teacher)
    } else if is_among(word, ANSWERS) || is_nearly("solution") {
        Some(NoteKind::Solution)
    } else if is_among(word, HINTS) {
        Some(NoteKind::Hint)
    } else {
        None
    }
}

pub(super) fn is_secret_word(word: &str) -> bool {
    kind_of(word).is_some_and(NoteKind::is_secret)
}

/// Whether a label can have this word and say no more than its kind.
pub(super) fn fits_a_label(word: &str) -> bool {
    word.len() == 1
        || is_number(word)
        || is_among(word, FILLERS)
        || is_among(word, TASKS)
        || kind_of(word).is_some()
}

/// The most secret kind of folded note that any of its words names.
pub(super) fn mentioned(text: &str) -> Option<NoteKind> {
    let kinds: Vec<NoteKind> = words(text)
        .iter()
        .filter_map(|word| kind_of(word))
        .collect();
    [NoteKind::Teacher, NoteKind::Solution, NoteKind::Hint]
        .into_iter()
        .find(|kind| kinds.contains(kind))
}

pub(super) fn mentions_secret(text: &str) -> bool {
    mentioned(text).is_some_and(NoteKind::is_secret)
}

/// The same, if the text says no more than that: "Answer 2", but not "Solutions of x² = 1".
pub(super) fn labelled(text: &str) -> Option<NoteKind> {
    if words(text).iter().all(|word| fits_a_label(word)) {
        mentioned(text)
    } else {
        None
    }
}

/// Whether a title, or any clause of it, says that answers or a teacher's notes follow.
pub(super) fn announces_secret(title: &str) -> bool {
    title
        .replace(" - ", ":")
        .split([':', '(', ')', '[', ']', '–', '—', '|'])
        .any(clause_announces_secret)
}

fn clause_announces_secret(clause: &str) -> bool {
    let words = words(clause);
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let Some(place) = words.iter().position(|word| is_secret_word(word)) else {
        return false;
    };

    let (before, word, after) = (&words[..place], words[place], &words[place + 1..]);
    let next = after.first().copied().unwrap_or_default();

    // "Answer the question" is an order, and "Solutions of x = 1" is mathematics.
    let is_order = word == "answer" && before.is_empty() && is_among(next, "the all question");
    if is_order || clause.contains(['=', '<', '>']) {
        return false;
    }

    // These say so whatever they go with: "Answers to the riddle", "Nim answer key".
    let answers_something =
        before.is_empty() && is_among(next, "to for aux") && !is_among(word, TEACHERS);
    let is_document =
        is_among(next, "key note guide only version") && (before.len() <= 1 || after.len() == 1);
    let is_addressed = matches!(before, [.., "note" | "notes", "for"]);
    let is_key = is_among(word, "corrige markscheme") && !is_verb(clause);
    // "Fractions 3 solutions", but not "Equations with 2 solutions".
    let ends_a_name = after.is_empty() && matches!(before, [_, number] if is_number(number));

    answers_something
        || is_document
        || is_addressed
        || is_key
        || ends_a_name
        || words.iter().all(|word| fits_a_label(word))
}

/// "Corrige ton voisin" is an order, and only its accent tells it from "Corrigé".
fn is_verb(clause: &str) -> bool {
    clause.to_lowercase().contains("corrige ")
}

/// The same for a file or a folder, whose name has no room for a sentence: `nim-solutions`.
pub(super) fn names_secret(name: &str) -> bool {
    let words = words(name);
    let ends_so = words.last().is_some_and(|last| is_secret_word(last));
    let is_about_them = words.iter().any(|word| is_among(word, "of de no your"));
    (ends_so && !is_about_them) || announces_secret(name)
}

/// Whether some text opens as a new task does: "Exercise 3", "Q2", "4)".
pub(super) fn opens_task(text: &str) -> bool {
    let start = text.trim_start();
    let after_number = start.trim_start_matches(|c: char| c.is_ascii_digit());
    if after_number.len() < start.len() {
        return after_number.starts_with(')') || after_number.starts_with(". ");
    }

    let words = words(&start[..start.floor_char_boundary(30)]);
    // A solution has parts of its own.
    words
        .first()
        .is_some_and(|word| is_among(word, TASKS) && !is_among(word, "part partie test"))
}
