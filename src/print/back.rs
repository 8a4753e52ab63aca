//! What a book sets apart from its chapters: hints, solutions, teacher's notes and the index's terms.

use super::blocks::{PartWriter, label};
use super::data::{BackEntry, BlockData, InlineData, SolutionData};
use super::index::Mention;
use crate::document::{Exercise, KeyStyle, Note, NoteKind, readable_text};
use crate::problem::msg;

impl<'a> PartWriter<'a> {
    /// Gathers an exercise's hints and solution, and returns the references to them.
    pub(super) fn send_to_the_back(&mut self, exercise: &'a Exercise) -> Vec<(String, String)> {
        let was_at_the_back = std::mem::replace(&mut self.is_at_the_back, true);
        let mut hints = self.hints(exercise);
        let solution = exercise.solution.as_ref();
        let solution = solution.map(|solution| self.solution(solution, KeyStyle::Explained));
        self.is_at_the_back = was_at_the_back;

        let mut references = Vec::new();
        if !hints.is_empty() {
            let explanation = match hints.len() {
                1 => hints.remove(0),
                _ => vec![BlockData::List {
                    start: Some(1),
                    items: hints,
                }],
            };
            let content = SolutionData {
                explanation,
                ..SolutionData::default()
            };
            references.extend(self.gather(NoteKind::Hint, self.entry_for(exercise, content)));
        }
        if let Some(solution) = solution {
            references.extend(self.gather(NoteKind::Solution, self.entry_for(exercise, solution)));
        }
        references
    }

    fn entry_for(&self, exercise: &Exercise, content: SolutionData<'a>) -> BackEntry<'a> {
        // In its own chapter, a puzzle's number says all.
        let mut title = vec![InlineData::Text(readable_text(&exercise.title))];
        if exercise.instruction.is_some() && !exercise.has_own_title {
            title.clear();
        }

        BackEntry {
            anchor: String::new(),
            exercise: self.anchor(&exercise.id),
            number: self.number(exercise).unwrap_or_default(),
            title,
            content,
        }
    }

    /// A hint, a solution or a teacher's note that belongs to no exercise. It goes by the heading
    /// above it.
    pub(super) fn pointer_to(&mut self, note: &'a Note) -> BlockData<'a> {
        self.is_at_the_back = true;
        let mut explanation = self.blocks(&note.blocks);
        let mut title = self.inlines(&note.title);
        self.is_at_the_back = false;

        if title.is_empty() {
            title.push(InlineData::Text(self.last_heading.clone()));
        }
        if let Some(anchor) = self.anchor(&note.id) {
            explanation.insert(
                0,
                BlockData::Pointer {
                    anchor,
                    refers: Vec::new(),
                },
            );
        }

        let anchor = self.new_label("note");
        let entry = BackEntry {
            anchor: String::new(),
            exercise: Some(anchor.clone()),
            number: String::new(),
            title,
            content: SolutionData {
                explanation,
                ..SolutionData::default()
            },
        };
        BlockData::Pointer {
            anchor,
            refers: Vec::from_iter(self.gather(note.kind, entry)),
        }
    }

    /// Returns the words and the label that lead a reader there. Teacher's notes are not the reader's.
    fn gather(&mut self, kind: NoteKind, mut entry: BackEntry<'a>) -> Option<(String, String)> {
        entry.anchor = self.new_label("back");
        let anchor = entry.anchor.clone();

        let (entries, words) = match kind {
            NoteKind::Hint => (&mut self.gathered.hints, Some(msg!("book-hint-on"))),
            NoteKind::Teacher => (&mut self.gathered.teacher, None),
            _ => (&mut self.gathered.solutions, Some(msg!("book-solution-on"))),
        };
        entries.push(entry);
        Some((self.say(&words?), anchor))
    }

    fn new_label(&mut self, purpose: &str) -> String {
        self.labels_made += 1;
        label(
            &self.part.route,
            &format!("^{purpose} {}", self.labels_made),
        )
    }

    /// Some text, with an anchor before each term of the index that its chapter has not had yet.
    pub(super) fn indexed(&mut self, text: String) -> Vec<InlineData<'a>> {
        if self.is_at_the_back || self.terms.is_empty() {
            return vec![InlineData::Text(text)];
        }

        let lower_case = text.to_lowercase();
        let is_new = |term: usize| {
            !self
                .gathered
                .mentions
                .iter()
                .any(|mention| mention.term == term)
        };
        let mut found: Vec<(usize, usize)> = Vec::new();
        for (number, term) in self.terms.iter().enumerate() {
            if let Some(start) = term
                .find(&text, &lower_case, self.part)
                .filter(|_| is_new(number))
            {
                // Back to the start of the word, so that no anchor parts "l’" from what follows.
                found.push((
                    text[..start].rfind(' ').map_or(0, |space| space + 1),
                    number,
                ));
            }
        }
        found.sort_unstable();

        let mut nodes = Vec::new();
        let mut done = 0;
        for (start, term) in found {
            nodes.push(InlineData::Text(text[done..start].to_owned()));
            nodes.push(self.mention(term));
            done = start;
        }
        nodes.push(InlineData::Text(text[done..].to_owned()));
        nodes
    }

    fn mention(&mut self, term: usize) -> InlineData<'a> {
        let label = self.new_label("index");
        self.gathered.mentions.push(Mention {
            term,
            label: label.clone(),
            is_main: self.terms[term].is_explained_in(self.part),
        });
        InlineData::Anchor { label }
    }

    /// The anchors of the terms in a chapter's own title.
    pub(super) fn title_mentions(&mut self) -> Vec<InlineData<'a>> {
        let mut nodes = self.indexed(self.part.document.title.clone());
        nodes.retain(|node| matches!(node, InlineData::Anchor { .. }));
        nodes
    }
}
