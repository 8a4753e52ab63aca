//! What a quotation or a box becomes: a note, an exercise, or a passage for some readers.

use std::ops::Range;

use super::spills::secret_end;
use crate::document::{Block, Exercise, Hint, Inline, Note, NoteKind, Readers, Style, plain_text};
use crate::input::{Named, Parse, named, slug};
use crate::lessons::doubts::marked_up;
use crate::lessons::fences::BoxHeader;
use crate::lessons::markdown::reader::{Callout, CalloutKind, MarkdownReader};
use crate::lessons::words::box_names::{BoxMeaning, is_fold};
use crate::lessons::words::vocabulary::{labelled, mentioned};
use crate::problem::{Arg, Location, Problem, msg};

/// The word of the quotation that says whom a passage is for.
pub(super) const READERS_MARKER: &str = "for";
const EXERCISE_MARKER: &str = "exercise";

named! {
    enum Addressee { Teachers = "teachers", Everyone = "everyone", Studio = "studio" }
}

/// The words of our markers for notes and exercises.
pub(super) fn our_words() -> impl Iterator<Item = &'static str> {
    NoteKind::NAMES
        .iter()
        .map(|(name, _)| *name)
        .chain([EXERCISE_MARKER])
}

impl Callout<'_> {
    /// Whether pupils do not get it.
    pub fn is_secret(&self) -> bool {
        let title = || plain_text(&self.title);
        match &self.kind {
            CalloutKind::Quotation => false,
            CalloutKind::Spoiler => true,
            CalloutKind::Marker(word) if word.eq_ignore_ascii_case(READERS_MARKER) => {
                Addressee::parse(&title()).is_ok_and(|addressee| addressee == Addressee::Teachers)
            }
            CalloutKind::Marker(word) => NoteKind::parse(word).is_ok_and(NoteKind::is_secret),
            CalloutKind::Foreign(header) => header
                .meaning_with(&title())
                .is_none_or(BoxMeaning::is_secret),
        }
    }

    pub fn ends_in_secret(&self, blocks: &[Block]) -> bool {
        let is_exercise = matches!(self.kind, CalloutKind::Marker(word) if word.eq_ignore_ascii_case(EXERCISE_MARKER));
        let has_solution =
            matches!(blocks.last(), Some(Block::Note(note)) if note.kind == NoteKind::Solution);
        self.is_secret() || (is_exercise && has_solution) || self.joins_secret()
    }

    /// A plain note in one quotation with a secret above it is part of that secret.
    fn joins_secret(&self) -> bool {
        let meaning = match &self.kind {
            _ if !self.follows_secret => None,
            CalloutKind::Marker(word) => NoteKind::parse(word).ok().map(BoxMeaning::Note),
            CalloutKind::Foreign(header) => header.meaning_with(&plain_text(&self.title)),
            _ => None,
        };
        match meaning {
            Some(BoxMeaning::Note(kind)) => !kind.is_folded(),
            other => matches!(other, Some(BoxMeaning::Remark(_))),
        }
    }
}

impl MarkdownReader<'_> {
    pub fn note(
        &mut self,
        callout: Callout<'_>,
        inside: Vec<Block>,
        span: Range<usize>,
    ) -> Vec<Block> {
        let location = self.body.part(span.clone());
        let joins_secret = callout.joins_secret();
        let Callout { kind, title, .. } = callout;

        let blocks = match kind {
            CalloutKind::Quotation if inside.is_empty() => Vec::new(),
            CalloutKind::Quotation => vec![Block::Quote(inside)],
            CalloutKind::Spoiler => vec![note(NoteKind::Solution, title, inside)],
            CalloutKind::Marker(word) => {
                Vec::from_iter(self.problems.keep(marked(word, title, inside, &location)))
            }
            CalloutKind::Foreign(header) => self.foreign_note(&header, title, inside, span.clone()),
        };

        if joins_secret && let Some(secret) = self.top().blocks.last_mut().and_then(secret_end) {
            secret.extend(blocks);
            self.warn(msg!("note-in-secret"), self.first_line(span));
            return Vec::new();
        }
        blocks
    }

    fn first_line(&self, span: Range<usize>) -> Range<usize> {
        span.start..span.start + self.rest_of_line(span.start, span.len()).len()
    }

    fn foreign_note(
        &mut self,
        header: &BoxHeader<'_>,
        mut title: Vec<Inline>,
        mut inside: Vec<Block>,
        span: Range<usize>,
    ) -> Vec<Block> {
        if header.may_have_heading
            && title.is_empty()
            && header.meaning().is_some()
            && let Some(Block::Heading(heading)) = inside.first_mut()
            && heading.level > 1
            && heading.doubt.is_none()
        {
            title = std::mem::take(&mut heading.content);
            let place = self.body.span.start + span.start;
            self.places.push((slug(&plain_text(&title), ""), place));
            inside.remove(0);
        }

        let words = plain_text(&title);
        let kind = match header.meaning_with(&words) {
            Some(BoxMeaning::Exercise) => return vec![exercise(title, inside)],
            Some(BoxMeaning::Note(kind)) => kind,
            Some(BoxMeaning::Fold) => {
                self.warn(msg!("folded-as-answer"), self.first_line(span));
                NoteKind::Solution
            }
            // Other tools show the type.
            Some(BoxMeaning::Remark(word)) => {
                if title.is_empty() && !word.is_empty() {
                    title.push(Inline::Text(word[..1].to_uppercase() + &word[1..]));
                }
                NoteKind::Note
            }
            None => {
                if !title.is_empty() {
                    inside.insert(0, Block::Paragraph(title));
                }
                return vec![Block::For(
                    Readers::InDoubt(marked_up(&self.body.part(span))),
                    inside,
                )];
            }
        };

        // The title of a fold may well be the question, so it stays in sight.
        let mut blocks = Vec::new();
        if is_fold(&header.name, header.is_folded)
            && !title.is_empty()
            && mentioned(&words).is_none()
        {
            blocks.push(Block::Paragraph(vec![Inline::Styled(
                Style::Strong,
                std::mem::take(&mut title),
            )]));
        }
        // It only repeats our own label.
        if kind.is_folded() && labelled(&words).is_some() {
            title.clear();
        }
        blocks.push(note(kind, title, inside));
        blocks
    }
}

fn marked(
    word: &str,
    title: Vec<Inline>,
    inside: Vec<Block>,
    location: &Location,
) -> Result<Block, Problem> {
    if word.eq_ignore_ascii_case(EXERCISE_MARKER) {
        return Ok(exercise(title, inside));
    }

    if word.eq_ignore_ascii_case(READERS_MARKER) {
        let typed = plain_text(&title);
        let readers =
            match Addressee::parse(&typed).map_err(|problem| problem.at(&location.find(&typed)))? {
                Addressee::Teachers => Readers::Teachers,
                Addressee::Everyone => Readers::Everyone,
                Addressee::Studio => Readers::Studio,
            };
        return Ok(Block::For(readers, inside));
    }

    let kind = NoteKind::parse(word).map_err(|_| {
        let words: Vec<String> = our_words().map(str::to_uppercase).collect();
        Problem::error(msg!("bad-word", text = word, words = Arg::choice(&words)))
            .suggest(word, words.iter().map(String::as_str))
            .at(&location.find(word))
    })?;
    Ok(note(kind, title, inside))
}

fn note(kind: NoteKind, mut title: Vec<Inline>, mut blocks: Vec<Block>) -> Block {
    let id = take_id(&mut title);
    // What stands beside the marker of a folded note is part of what it hides.
    if kind.is_folded() && !title.is_empty() {
        blocks.insert(0, Block::Paragraph(std::mem::take(&mut title)));
    }
    Block::Note(Box::new(Note {
        kind,
        id,
        title,
        blocks,
    }))
}

fn exercise(mut title: Vec<Inline>, inside: Vec<Block>) -> Block {
    let mut exercise = Exercise {
        id: take_id(&mut title),
        title,
        ..Exercise::default()
    };
    for block in inside {
        let other = attach(&mut exercise, block);
        exercise.prompt.extend(other);
    }
    Block::Exercise(Box::new(exercise))
}

/// Gives a hint or a solution to an exercise. Any other block is handed back.
pub fn attach(exercise: &mut Exercise, block: Block) -> Option<Block> {
    match block {
        Block::Note(note) if note.id.is_empty() && note.kind == NoteKind::Hint => {
            exercise.hints.push(Hint {
                blocks: note.blocks,
                strong: false,
            });
        }
        Block::Note(note) if note.id.is_empty() && note.kind == NoteKind::Solution => {
            exercise
                .solution
                .get_or_insert_default()
                .explanation
                .extend(note.blocks);
        }
        other => return Some(other),
    }
    None
}

/// Takes any `{#id}` off the end of a title.
pub fn take_id(title: &mut Vec<Inline>) -> String {
    let Some(Inline::Text(text)) = title.last_mut() else {
        return String::new();
    };
    let Some((before, id)) = text
        .strip_suffix('}')
        .and_then(|unclosed| unclosed.rsplit_once("{#"))
    else {
        return String::new();
    };

    let id = id.to_owned();
    text.truncate(before.trim_end().len());
    if text.is_empty() {
        title.pop();
    }
    id
}
