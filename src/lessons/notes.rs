//! Quotations that start with `[!KIND]`: notes, and exercises with their hints and solutions.

use super::dialects::{DOUBT_MARKER, READERS_MARKER};
use super::doubts::marked_up;
use super::markers::{self, MarkerLine};
use super::spills::secret_end;
use crate::document::{Block, Exercise, Hint, Note, NoteKind, Readers, plain_text};
use crate::input::{Named, Parse, named};
use crate::problem::{Arg, Location, Problem, Problems, msg};

named! {
    enum Addressee { Teachers = "teachers", Everyone = "everyone", Studio = "studio" }
}

/// Adds a quotation to `blocks` as whatever its first line says that it is, and says whether it
/// ends in a secret.
pub(super) fn push_quote(
    blocks: &mut Vec<Block>,
    inside: Vec<Block>,
    location: &Location,
    problems: &mut Problems,
) -> bool {
    // Notes that touch, with no blank line between them, are one quotation to markdown.
    let mut first = markers::split_paragraphs(inside);
    let mut later = Vec::new();
    while let Some(index @ 1..) = first.iter().rposition(markers::starts_with_marker) {
        later.push(first.split_off(index));
    }

    let mut is_in_secret = false;
    for mut inside in std::iter::once(first).chain(later.into_iter().rev()) {
        let Some(line) = MarkerLine::take(&mut inside) else {
            blocks.push(Block::Quote(inside));
            continue;
        };
        if line.word.eq_ignore_ascii_case("exercise") {
            is_in_secret =
                matches!(inside.last(), Some(Block::Note(note)) if note.kind == NoteKind::Solution);
            blocks.push(Block::Exercise(Box::new(exercise(line, inside))));
            continue;
        }

        if line.word.eq_ignore_ascii_case(DOUBT_MARKER) {
            is_in_secret = true;
            blocks.push(in_doubt(line, inside, location));
            continue;
        }
        if line.word.eq_ignore_ascii_case(READERS_MARKER) {
            let readers = problems.keep(readers(&line, location));
            is_in_secret = matches!(readers, Some(Readers::Teachers));
            blocks.extend(readers.map(|readers| Block::For(readers, inside)));
            continue;
        }

        let marker = location.find(&format!("[!{}]", line.word));
        let Some(note) = problems.keep(note(line, inside, location)) else {
            continue;
        };
        match blocks.last_mut().and_then(secret_end) {
            Some(secret) if is_in_secret && !note.kind.is_folded() => {
                problems.add(Problem::warning(msg!("note-in-secret")).at(&marker));
                secret.push(Block::Note(Box::new(note)));
            }
            _ => {
                is_in_secret = note.kind.is_secret();
                push_note(blocks, note);
            }
        }
    }
    is_in_secret
}

fn in_doubt(line: MarkerLine, mut inside: Vec<Block>, location: &Location) -> Block {
    if !line.title.is_empty() {
        inside.insert(0, Block::Paragraph(line.title));
    }
    Block::For(Readers::InDoubt(marked_up(location)), inside)
}

fn readers(line: &MarkerLine, location: &Location) -> Result<Readers, Problem> {
    let word = plain_text(&line.title);
    let addressee = Addressee::parse(&word).map_err(|problem| problem.at(&location.find(&word)))?;
    Ok(match addressee {
        Addressee::Teachers => Readers::Teachers,
        Addressee::Everyone => Readers::Everyone,
        Addressee::Studio => Readers::Studio,
    })
}

fn push_note(blocks: &mut Vec<Block>, note: Note) {
    match blocks.last_mut() {
        Some(Block::Exercise(exercise)) if belongs_to_exercise(&note) => attach(exercise, note),
        _ => blocks.push(Block::Note(Box::new(note))),
    }
}

fn exercise(line: MarkerLine, inside: Vec<Block>) -> Exercise {
    let mut exercise = Exercise {
        id: line.id,
        title: line.title,
        ..Exercise::default()
    };

    for block in inside {
        match block {
            Block::Note(note) if belongs_to_exercise(&note) => attach(&mut exercise, *note),
            block => exercise.prompt.push(block),
        }
    }
    exercise
}

fn note(line: MarkerLine, inside: Vec<Block>, location: &Location) -> Result<Note, Problem> {
    let kind = NoteKind::parse(&line.word).map_err(|_| unknown_kind(&line.word, location))?;
    let mut note = Note {
        kind,
        id: line.id,
        title: line.title,
        blocks: inside,
    };

    // What stands beside the marker of a folded note is part of what it hides.
    let is_folded = kind.is_secret() || kind == NoteKind::Hint;
    if is_folded && !note.title.is_empty() {
        let title = std::mem::take(&mut note.title);
        note.blocks.insert(0, Block::Paragraph(title));
    }
    Ok(note)
}

fn unknown_kind(word: &str, location: &Location) -> Problem {
    let kinds: Vec<String> = NoteKind::NAMES
        .iter()
        .map(|(name, _)| *name)
        .chain(["exercise"])
        .map(str::to_uppercase)
        .collect();

    Problem::error(msg!("bad-word", text = word, words = Arg::choice(&kinds)))
        .suggest(word, kinds.iter().map(String::as_str))
        .at(&location.find(word))
}

fn belongs_to_exercise(note: &Note) -> bool {
    matches!(note.kind, NoteKind::Hint | NoteKind::Solution) && note.id.is_empty()
}

/// Gives a hint or a solution to an exercise.
fn attach(exercise: &mut Exercise, note: Note) {
    if note.kind == NoteKind::Hint {
        exercise.hints.push(Hint {
            blocks: note.blocks,
            strong: false,
        });
    } else {
        let solution = exercise.solution.get_or_insert_default();
        solution.explanation.extend(note.blocks);
    }
}
