//! A document's blocks as HTML.

use serde::Serialize;

use super::contents::HeadingDepths;
use super::inlines::{InlineWriter, prose};
use super::markup::{Markup, encoded};
use super::partials::{
    CardHtml, CellHtml, ExerciseHtml, FigureHtml, FoldHtml, NoteHtml, PictureHtml, PracticeHtml,
    RuleHtml, SolutionHtml, TableHtml, WayBackHtml,
};
use crate::document::{
    Block, Document, Exercise, Figure, Footnote, Handout, Heading, Inline, Note, NoteKind, Picture,
    Response, Seal, Solution, Table,
};
use crate::figures::{Drawing, Palette};
use crate::input::Named;
use crate::locale::Locale;
use crate::problem::{Message, msg};

/// `ExerciseData` in the scripts' `types.d.ts`.
#[derive(Serialize)]
struct AnswerParts<'a> {
    parts: &'a [Response],
    #[serde(skip_serializing_if = "<[Seal]>::is_empty")]
    seals: &'a [Seal],
}

/// Writes the studio, given the author's advice for when it cannot run.
type WriteStudio<'a> = &'a dyn Fn(Markup, &mut Markup);

pub struct BlockWriter<'a> {
    root: &'a str,
    locale: &'a Locale,
    write_studio: WriteStudio<'a>,
    inlines: InlineWriter<'a>,
    depths: HeadingDepths,
    /// How many folds are open round this point.
    folds: usize,
    /// Whether things are labelled as on a printed sheet, rather than as in a lesson.
    is_sheet: bool,
}

impl<'a> BlockWriter<'a> {
    fn new(document: &'a Document, route: &'a str, root: &'a str, locale: &'a Locale) -> Self {
        Self {
            root,
            locale,
            write_studio: &|_, _| {},
            inlines: InlineWriter::new(route, root, &document.footnotes),
            depths: HeadingDepths::default(),
            folds: 0,
            is_sheet: false,
        }
    }

    pub fn body(
        document: &'a Document,
        route: &'a str,
        root: &'a str,
        locale: &'a Locale,
        write_studio: WriteStudio<'a>,
    ) -> Markup {
        let mut writer = Self {
            write_studio,
            ..Self::new(document, route, root, locale)
        };

        let mut out = Markup::with_capacity(8192);
        writer.blocks(&document.blocks, &mut out);
        writer.footnotes(&document.footnotes, &mut out);
        out
    }

    fn say(&self, message: &Message) -> Markup {
        Markup::of_text(&self.locale.say(message))
    }

    fn markup(&mut self, blocks: &[Block]) -> Markup {
        let mut out = Markup::default();
        self.blocks(blocks, &mut out);
        out
    }

    fn blocks(&mut self, blocks: &[Block], out: &mut Markup) {
        for block in blocks {
            self.block(block, out);
        }
    }

    fn block(&mut self, block: &Block, out: &mut Markup) {
        match block {
            Block::Heading(heading) => self.heading(heading, out),
            Block::Paragraph(content) => out.line("p", &[], |out| self.inlines.write(content, out)),
            Block::List { start, items } => self.list(*start, items, out),
            Block::Quote(blocks) => out.line("blockquote", &[], |out| self.blocks(blocks, out)),
            // Only the author's preview has them still closed.
            Block::For(_, blocks) => {
                out.line("div", &[("class", "withheld")], |out| {
                    self.blocks(blocks, out)
                });
            }
            Block::Code(code) => out.line("pre", &[("tabindex", "0")], |out| {
                out.element("code", &[], |out| out.text(code));
            }),
            Block::Formula(formula) => {
                let attributes = [("class", "scroll formula"), ("tabindex", "0")];
                out.element("div", &attributes, |out| {
                    out.append(&Markup::trusted(&formula.mathml))
                });
            }
            Block::Table(table) => out.partial(&self.table(table)),
            Block::Rule => {
                out.void("hr", &[]);
                out.end_line();
            }
            Block::Figures(row) => self.figures(row, out),
            Block::Note(note) => self.note(note, out),
            Block::Exercise(exercise) => out.partial(&self.exercise(exercise)),
            Block::Handouts(cards) => out.line("ul", &[("class", "handouts")], |out| {
                for card in cards {
                    out.partial(&self.card(card));
                }
            }),
            Block::Practice(practice) => out.partial(&PracticeHtml {
                data: Markup::json(&serde_json::json!({ "catalogue": practice.catalogue })),
                no_script: self.say(&msg!("practice-no-script")),
            }),
            Block::Studio(otherwise) => (self.write_studio)(self.inlines.markup(otherwise), out),
        }
    }

    /// The title is the only `h1`, and no level is skipped.
    fn heading(&mut self, heading: &Heading, out: &mut Markup) {
        let depth = if self.folds == 0 {
            self.depths.enter(heading.level)
        } else {
            self.depths.of(heading.level)
        };
        let tag = ["h2", "h3", "h4", "h5", "h6"][depth.min(4)];

        let id = [("id", heading.id.as_str())];
        let attributes = if heading.id.is_empty() { &[][..] } else { &id };
        out.line(tag, attributes, |out| {
            self.inlines.write(&heading.content, out)
        });
    }

    fn list(&mut self, start: Option<u64>, items: &[Vec<Block>], out: &mut Markup) {
        let write_items = |out: &mut Markup| {
            for item in items {
                out.line("li", &[], |out| self.item(item, out));
            }
        };

        match start {
            None => out.line("ul", &[], write_items),
            Some(1) => out.line("ol", &[], write_items),
            Some(start) => out.line("ol", &[("start", &start.to_string())], write_items),
        }
    }

    /// One line of text, with or without a list below it, needs no paragraph.
    fn item(&mut self, blocks: &[Block], out: &mut Markup) {
        match blocks {
            [Block::Paragraph(content), rest @ ..] if matches!(rest, [] | [Block::List { .. }]) => {
                self.inlines.write(content, out);
                self.blocks(rest, out);
            }
            _ => self.blocks(blocks, out),
        }
    }

    fn table(&mut self, table: &Table) -> TableHtml {
        let mut rows = table.rows.iter().map(|row| self.cells(row, table));
        TableHtml {
            head: rows.next().unwrap_or_default(),
            rows: rows.collect(),
        }
    }

    fn cells(&mut self, row: &[Vec<Inline>], table: &Table) -> Vec<CellHtml> {
        let cells = row.iter().zip(&table.columns);
        cells
            .map(|(cell, align)| CellHtml {
                align: align.name(),
                content: self.inlines.markup(cell),
            })
            .collect()
    }

    /// Only still figures stand side by side.
    fn figures(&mut self, row: &[Figure], out: &mut Markup) {
        let mut write_each = |out: &mut Markup| {
            for figure in row {
                out.partial(&self.figure(figure));
            }
        };

        if row
            .iter()
            .all(|figure| matches!(figure.content, Picture::Still(_)))
        {
            out.line("div", &[("class", "figures")], write_each);
        } else {
            write_each(out);
        }
    }

    fn figure<'f>(&mut self, figure: &'f Figure) -> FigureHtml<'f> {
        let picture = match &figure.content {
            Picture::Still(drawing) => PictureHtml::Still {
                drawing: svg(drawing),
            },
            Picture::Frames(frames) => PictureHtml::Frames {
                frames: frames
                    .iter()
                    .map(|(drawing, text)| (svg(drawing), prose(text)))
                    .collect(),
            },
            Picture::Play(play) => PictureHtml::Play {
                still: svg(&play.still),
                rules: Markup::of_text(play.games.first().map_or("", |game| &game.rules)),
                data: Markup::json(play),
            },
            Picture::Explorer(explorer) => PictureHtml::Explorer {
                still: svg(&explorer.still),
                data: Markup::json(explorer),
            },
        };

        FigureHtml {
            id: &figure.id,
            picture,
            label: figure.number.map(|_| self.say(&figure.label())),
            caption: self.inlines.markup(&figure.caption),
        }
    }

    fn note(&mut self, note: &Note, out: &mut Markup) {
        if note.kind.is_folded() {
            let content = self.folded(&note.blocks);
            return out.partial(&self.fold(note.kind, &note.id, &note.label(), content));
        }

        let (mut label, mut title) = (self.say(&note.label()), self.inlines.markup(&note.title));
        if self.is_sheet && note.is_named_by_title() {
            label = std::mem::take(&mut title);
        }
        out.partial(&NoteHtml {
            class: if note.kind == NoteKind::Note {
                "remark"
            } else {
                note.kind.name()
            },
            id: &note.id,
            label,
            title,
            content: self.markup(&note.blocks),
        });
    }

    fn folded(&mut self, blocks: &[Block]) -> Markup {
        self.folds += 1;
        let markup = self.markup(blocks);
        self.folds -= 1;
        markup
    }

    fn fold<'f>(
        &self,
        kind: NoteKind,
        id: &'f str,
        label: &Message,
        content: Markup,
    ) -> FoldHtml<'f> {
        FoldHtml {
            class: kind.name(),
            id,
            label: self.say(label),
            content,
        }
    }

    fn exercise<'e>(&mut self, exercise: &'e Exercise) -> ExerciseHtml<'e> {
        let (parts, seals) = (&exercise.responses, &exercise.seals);
        let label = match exercise.number {
            Some(number) if self.is_sheet => msg!("homework-question", number = number),
            _ => exercise.label(),
        };
        ExerciseHtml {
            id: &exercise.id,
            label: self.say(&label),
            title: self.inlines.markup(&exercise.title),
            code: exercise.code.as_deref(),
            rule: exercise.rule_card.as_ref().map(|card| RuleHtml {
                picture: card.picture.as_ref().map(svg),
                words: &card.words,
                terms: &card.terms,
            }),
            prompt: match &exercise.screen_prompt {
                Some(prompt) => self.markup(&[Block::text(prompt.clone())]),
                None => self.markup(&exercise.prompt),
            },
            figure: exercise.figure.as_ref().map(svg),
            data: (!parts.is_empty()).then(|| Markup::json(&AnswerParts { parts, seals })),
            folds: self.hints_and_solution(exercise),
        }
    }

    fn hints_and_solution(&mut self, exercise: &Exercise) -> Markup {
        let mut out = Markup::default();
        for (index, hint) in exercise.hints.iter().enumerate() {
            let label = msg!(
                "hint-label",
                number = index + 1,
                count = exercise.hints.len()
            );
            let content = self.folded(&hint.blocks);
            let mut fold = self.fold(NoteKind::Hint, "", &label, content);
            if hint.strong {
                fold.class = "hint withheld";
            }
            out.partial(&fold);
        }

        if let Some(solution) = &exercise.solution {
            let label = msg!("note-label", kind = NoteKind::Solution.name());
            let content = self.solution(solution);
            out.partial(&self.fold(NoteKind::Solution, "", &label, content));
        }
        out
    }

    fn solution(&mut self, solution: &Solution) -> Markup {
        let mut out = Markup::default();
        let labelled = msg!("answer-labelled", answer = &solution.answer);
        out.partial(&SolutionHtml {
            answer: (!solution.answer.is_empty()).then(|| prose(&self.locale.say(&labelled))),
            figure: solution.figure.as_ref().map(svg),
            explanation: self.folded(&solution.explanation),
        });
        out
    }

    fn card(&self, card: &Handout) -> CardHtml {
        let root = self.root;
        let link =
            |address: String, label: &str| (Markup::of_text(&address), Markup::of_text(label));

        let files = card
            .files
            .iter()
            .map(|(label, route)| link(format!("{root}{}", encoded(route)), label));
        let mut links: Vec<(Markup, Markup)> = files.collect();
        if let Some(address) = &card.in_studio {
            links.push(link(
                format!("{root}{address}"),
                &self.locale.say(&msg!("handout-studio")),
            ));
        }

        CardHtml {
            thumbnail: format!("{root}{}", encoded(&card.thumbnail)),
            title: prose(&card.title),
            links,
        }
    }

    fn footnotes(&mut self, footnotes: &[Footnote], out: &mut Markup) {
        if footnotes.is_empty() {
            return;
        }

        out.line("section", &[("class", "footnotes")], |out| {
            out.element("ol", &[], |out| {
                for (footnote, number) in footnotes.iter().zip(1..) {
                    let id = format!("_note-{number}");
                    out.element("li", &[("id", &id)], |out| {
                        self.footnote(footnote, number, out)
                    });
                }
            });
        });
    }

    /// The way back belongs at the end of the last line, not on a line of its own.
    fn footnote(&mut self, footnote: &Footnote, number: usize, out: &mut Markup) {
        let way_back = WayBackHtml {
            number,
            label: self.say(&msg!("site-back", number = number)),
        };

        if let [before @ .., Block::Paragraph(last)] = footnote.blocks.as_slice() {
            self.blocks(before, out);
            out.line("p", &[], |out| {
                self.inlines.write(last, out);
                out.partial(&way_back);
            });
        } else {
            self.blocks(&footnote.blocks, out);
            out.partial(&way_back);
        }
    }
}

/// A generated puzzle, for a script to put in a page. It has no links, so any page will do.
pub fn exercise_html(exercise: Exercise, locale: &Locale) -> String {
    let blocks = [Block::Exercise(Box::new(exercise))];
    BlockWriter::new(&Document::default(), "", "", locale)
        .markup(&blocks)
        .to_string()
}

/// The same, for a whole sheet.
pub(super) fn sheet_html(sheet: &Document, locale: &Locale) -> String {
    let mut writer = BlockWriter {
        is_sheet: true,
        ..BlockWriter::new(sheet, "", "", locale)
    };
    writer.markup(&sheet.blocks).to_string()
}

fn svg(drawing: &Drawing) -> Markup {
    Markup::trusted(drawing.svg(Palette::Colour))
}
