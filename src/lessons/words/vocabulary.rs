//! The words by which authors say what a passage is, in English and French.

use std::sync::LazyLock;

use crate::document::NoteKind;
use crate::input::slug;

const ANSWERS: &[&str] = &[
    "solution",
    "soln",
    "answer",
    "reponse",
    "corrige",
    "correction",
    "spoiler",
    "markscheme",
];
const TEACHERS: &[&str] = &[
    "teacher",
    "instructor",
    "facilitator",
    "tutor",
    "enseignant",
    "enseignante",
    "professeur",
    "prof",
];
const HINTS: &[&str] = &[
    "hint",
    "clue",
    "indice",
    "indication",
    "pouce",
    "astuce",
    "aide",
];
/// No word in those three lists has fewer letters.
const SHORTEST_NAME: usize = 4;
/// What a pupil is asked to do.
const TASKS: &str = "exercise exercice ex question q problem probleme activity activite task \
    challenge defi example exemple part partie homework hw devoir worksheet fiche quiz test exam \
    controle dm ds td tp";
/// What stands round such words in a label, as in "Click to see the answer".
const FILLERS: &str = "the an to for of and note only show see reveal view click here tap \
    la le les de des du au aux et pour voir afficher cliquez ici coup reserve \
    key worked model full sample final correct selected suggested possible expected guide tip \
    sheet version practice week lesson lecon chapter chapitre elements detaillee attendue bonne \
    remarque conseil attention cote copy explanation";
/// What is kept back, whatever it is.
pub const CONCEALED: &str = "private hidden draft confidential prive privee brouillon";
/// These say enough in a marker, though not in a heading.
pub const HIDING: &str = "hide secret cache";
/// Words that only mean this together.
const PHRASES: [(&str, &str); 12] = [
    ("not-for-student", "teacher-note"),
    ("not-for-pupil", "teacher-note"),
    ("do-not-publish", "teacher-only"),
    ("ne-pas-distribuer", "teacher-only"),
    ("ne-pas-publier", "teacher-only"),
    ("mark-scheme", "markscheme"),
    ("marking-scheme", "markscheme"),
    ("teaching-note", "teacher-note"),
    ("teaching-tip", "teacher-tip"),
    ("speaker-note", "teacher-note"),
    ("presenter-note", "teacher-note"),
    ("notes-pedagogique", "teacher-note"),
];

/// Each of those has one of these.
const IN_PHRASES: &str = "student pupil publish publier distribuer scheme teaching note";

fn ends_clause(c: char) -> bool {
    matches!(c, ':' | '(' | ')' | '[' | ']' | '–' | '—' | '|')
}

/// In plain lower case, with any number apart from its word.
pub fn words(text: &str) -> Vec<String> {
    let mut plain = slug(text, "");
    let mut starts = plain.match_indices('-').map(|(at, _)| at + 1).chain([0]);
    if starts.any(|at| {
        PHRASES
            .iter()
            .any(|(phrase, _)| plain[at..].starts_with(phrase))
    }) {
        for (phrase, meaning) in PHRASES {
            plain = plain.replace(phrase, meaning);
        }
    }

    let is_same_run =
        |a: &u8, b: &u8| (a.is_ascii_digit(), *a == b'-') == (b.is_ascii_digit(), *b == b'-');
    let mut words = Vec::new();
    let mut rest = plain.as_str();
    for run in plain.as_bytes().chunk_by(is_same_run) {
        let (word, after) = rest.split_at(run.len());
        if word != "-" {
            words.push(word.to_owned());
        }
        rest = after;
    }
    words
}

/// In the singular or the plural.
fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.contains(&word.strip_suffix('s').unwrap_or(word))
}

/// The same, for a list with spaces between its words.
pub fn is_among(word: &str, list: &str) -> bool {
    let singular = word.strip_suffix('s').unwrap_or(word);
    // Most words are nowhere in the list, and one search shows that.
    list.contains(singular)
        && list
            .split(' ')
            .any(|known| known == word || known == singular)
}

pub fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// One slip leaves three letters at one end of a long word alone, which is far quicker to see.
fn may_be_slip(word: &[u8], known: &str) -> bool {
    let known = known.as_bytes();
    word.len().abs_diff(known.len()) <= 1
        && (word[..3].eq_ignore_ascii_case(&known[..3])
            || word[word.len() - 3..].eq_ignore_ascii_case(&known[known.len() - 3..]))
}

fn kind_of(word: &str) -> Option<NoteKind> {
    if word.len() < SHORTEST_NAME {
        return None;
    }

    let is_nearly =
        |known: &str| may_be_slip(word.as_bytes(), known) && strsim::osa_distance(word, known) <= 1;

    if is_one_of(word, TEACHERS) || (is_nearly("teacher") && word != "teaches") {
        Some(NoteKind::Teacher)
    } else if is_one_of(word, ANSWERS) || is_nearly("solution") {
        Some(NoteKind::Solution)
    } else if is_one_of(word, HINTS) {
        Some(NoteKind::Hint)
    } else {
        None
    }
}

pub fn is_secret_word(word: &str) -> bool {
    kind_of(word).is_some_and(NoteKind::is_secret)
}

/// `false` only if none of its [`words`] can be a secret one, or say that something is kept back. Nearly
/// every line of a lesson is asked, so this looks at no more than the ends of each word.
pub fn may_name_secret(text: &str) -> bool {
    type Start = [u8; SHORTEST_NAME];
    static STARTS: LazyLock<Vec<Start>> = LazyLock::new(|| {
        let others = [CONCEALED, HIDING, IN_PHRASES]
            .into_iter()
            .flat_map(|list| list.split(' '));
        let known = ANSWERS.iter().chain(TEACHERS).copied().chain(others);
        known
            .filter_map(|word| word.as_bytes().first_chunk().copied())
            .collect()
    });

    let may_be_secret = |word: &[u8]| {
        word.first_chunk().is_some_and(|start: &Start| {
            STARTS.contains(&start.map(|letter| letter.to_ascii_lowercase()))
                || may_be_slip(word, "teacher")
                || may_be_slip(word, "solution")
        })
    };
    let mut runs = text.as_bytes().split(|byte| !byte.is_ascii_alphabetic());
    !text.is_ascii() || runs.any(may_be_secret)
}

/// Whether a label can have this word and say no more than its kind.
pub fn fits_a_label(word: &str) -> bool {
    word.len() == 1
        || is_number(word)
        || word.chars().all(|c| "ivx".contains(c))
        || is_among(word, FILLERS)
        || is_among(word, TASKS)
        || kind_of(word).is_some()
}

/// The most secret kind of folded note that any of its words names.
pub fn mentioned(text: &str) -> Option<NoteKind> {
    let kinds: Vec<NoteKind> = words(text)
        .iter()
        .filter_map(|word| kind_of(word))
        .collect();
    [NoteKind::Teacher, NoteKind::Solution, NoteKind::Hint]
        .into_iter()
        .find(|kind| kinds.contains(kind))
}

pub fn mentions_secret(text: &str) -> bool {
    mentioned(text).is_some_and(NoteKind::is_secret)
}

/// The same, if the text says no more than that: "Answer 2", but not "Solutions of x² = 1".
pub fn labelled(text: &str) -> Option<NoteKind> {
    if words(text).iter().all(|word| fits_a_label(word)) {
        mentioned(text)
    } else {
        None
    }
}

/// Whether a title, or any clause of it, says that answers or a teacher's notes follow.
pub fn announces_secret(title: &str) -> bool {
    may_name_secret(title)
        && title
            .replace(" - ", ":")
            .split(ends_clause)
            .any(clause_announces_secret)
}

fn clause_announces_secret(clause: &str) -> bool {
    let words = words(clause);
    let Some(place) = words.iter().position(|word| is_secret_word(word)) else {
        return false;
    };

    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let (before, word, after) = (&words[..place], words[place], &words[place + 1..]);
    let next = after.first().copied().unwrap_or_default();

    // "Answer the question" is an order, and "Solutions of x = 1" is mathematics.
    let is_order = word == "answer" && before.is_empty() && is_among(next, "the all question");
    if is_order || clause.contains(['=', '<', '>']) {
        return false;
    }

    // These say so whatever they go with: "Answers to the riddle", "Nim answer key".
    let answers_something =
        before.is_empty() && is_among(next, "to for aux") && !is_one_of(word, TEACHERS);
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

/// The same for a heading or a title. It is no sentence, so it may start or end with any words.
pub fn heads_secret(title: &str) -> bool {
    let heads = |clause: &str| {
        let words = words(clause);
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let is_concealed = |word: &&str| is_among(word, CONCEALED);

        let says_so = match words[..] {
            ["key"] => true,
            [.., before, "answers" | "reponses"] => !is_among(before, "your vos tes of de and et"),
            // "Solution using a loop", but not "Solution tampon".
            [first, next, ..] if is_one_of(first, ANSWERS) => {
                first != "answer" && is_among(next, "using with by code avec par du")
            }
            [first, ..] if is_one_of(first, TEACHERS) => true,
            _ => {
                words.iter().any(is_concealed)
                    && words
                        .iter()
                        .all(|word| is_concealed(word) || fits_a_label(word))
            }
        };
        says_so && !clause.contains(['=', '<', '>'])
    };
    let has_key = (title.as_bytes().windows(3)).any(|letters| letters.eq_ignore_ascii_case(b"key"));
    (has_key || may_name_secret(title))
        && (announces_secret(title) || title.split(ends_clause).any(heads))
}

pub fn speaks_of_an_answer(text: &str) -> bool {
    words(text)
        .iter()
        .any(|word| is_among(word, "answer reponse"))
}

/// Whether a label is for many answers at once: "Answers", "Corrigé".
pub fn names_a_key(label: &str) -> bool {
    let is_key = |word: &String| {
        is_among(word, "key corrige correction markscheme")
            || (word.ends_with('s') && is_one_of(word, ANSWERS))
    };
    words(label).iter().any(is_key)
}

/// "Teacher", as in a dialogue or on a form.
pub fn is_speaker(label: &str) -> bool {
    matches!(&words(label)[..], [word] if kind_of(word) == Some(NoteKind::Teacher))
}

/// "Corrige ton voisin" is an order, and only its accent tells it from "Corrigé".
fn is_verb(clause: &str) -> bool {
    clause.to_lowercase().contains("corrige ")
}

/// The same for a file or a folder, whose name has no room for a sentence: `nim-solutions`.
pub fn names_secret(name: &str) -> bool {
    // `quizAnswers` is two words.
    let mut spaced = String::new();
    for c in name.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }

    let words = words(&spaced);
    let ends_so = match &words[..] {
        [.., number, last] if is_number(number) && is_among(last, "key sol corr ans") => true,
        [.., last] => is_secret_word(last),
        [] => false,
    };
    let is_about_them = words
        .iter()
        .any(|word| is_among(word, "of de no your the and short error"));
    (ends_so && !is_about_them) || announces_secret(name)
}

/// Whether some text opens as a new task does: "Exercise 3", "Q2", "4)".
pub fn opens_task(text: &str) -> bool {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_look_passes_over_no_secret_word() {
        let phrases = PHRASES.iter().map(|(phrase, _)| *phrase);
        let slips = ["oslution", "solutoin", "teachr", "eacher", "corrigé"];
        let lists = [CONCEALED, HIDING]
            .into_iter()
            .flat_map(|list| list.split(' '));

        for word in ANSWERS
            .iter()
            .chain(TEACHERS)
            .copied()
            .chain(phrases)
            .chain(slips)
            .chain(lists)
        {
            assert!(
                may_name_secret(&format!("The 2{}", word.to_uppercase())),
                "{word}"
            );
        }
        assert!(!may_name_secret("Move the queen to the corner"));
    }
}
