//! A document's blocks and inlines as data for the templates.

use std::collections::HashSet;

use xxhash_rust::xxh3::xxh3_64;

use super::data::{
    BackEntry, BlockData, DrawingData, ExerciseData, FigureData, FormulaData, FrameData,
    InlineData, PictureData, SolutionData,
};
use super::index::{IndexTerm, Mention};
use super::lengths::{breakable, is_long, is_long_table, length, letters_across};
use super::lettering::is_emoji;
use crate::document::{
    Block, BookRole, Exercise, Figure, Formula, Heading, ImageWidth, Images, Inline, KeyStyle,
    Layout, Link, Maths, Note, Picture, PrintPart, Printout, Solution, Style, Table, Target,
    readable_text,
};
use crate::figures::Drawing;
use crate::input::Named;
use crate::problem::{Message, msg};

/// It bounds a chain of footnotes that each use the next.
const DEEPEST_FOOTNOTE: usize = 20;
const LONGEST_ADDRESS: usize = 4000;
const POINTS_IN_A_PIXEL: f64 = 0.75;

/// What a part leaves to be set elsewhere.
#[derive(Default)]
pub(super) struct Gathered<'a> {
    /// For the back of a book.
    pub hints: Vec<BackEntry<'a>>,
    pub solutions: Vec<BackEntry<'a>>,
    pub teacher: Vec<BackEntry<'a>>,
    pub mentions: Vec<Mention>,
    /// By the names that the data gives them.
    pub images: Images,
}

pub(super) struct PartWriter<'a> {
    pub printout: &'a Printout,
    pub part: &'a PrintPart,
    /// What links can lead to within the book.
    labels: &'a HashSet<String>,
    footnotes_set: HashSet<&'a str>,
    /// The author's levels of the headings above this point.
    levels: Vec<u8>,
    depth: usize,
    pub terms: &'a [IndexTerm],
    pub last_heading: String,
    /// Whether what is being written goes at the back of a book.
    pub is_at_the_back: bool,
    pub labels_made: usize,
    pub gathered: Gathered<'a>,
}

impl<'a> PartWriter<'a> {
    pub fn new(printout: &'a Printout, part: &'a PrintPart, labels: &'a HashSet<String>) -> Self {
        Self {
            printout,
            part,
            labels,
            footnotes_set: HashSet::new(),
            levels: Vec::new(),
            depth: 0,
            terms: &[],
            last_heading: part.document.title.clone(),
            is_at_the_back: false,
            labels_made: 0,
            gathered: Gathered::default(),
        }
    }

    pub fn say(&self, message: &Message) -> String {
        self.part.locale.say(message)
    }

    pub fn anchor(&self, id: &str) -> Option<String> {
        (!id.is_empty()).then(|| label(&self.part.route, id))
    }

    pub fn blocks(&mut self, blocks: &'a [Block]) -> Vec<BlockData<'a>> {
        self.depth += 1;
        let blocks = blocks
            .iter()
            .filter_map(|block| self.block(block))
            .collect();
        self.depth -= 1;
        blocks
    }

    fn block(&mut self, block: &'a Block) -> Option<BlockData<'a>> {
        Some(match block {
            Block::Heading(heading) => self.heading(heading),
            Block::Paragraph(content) => BlockData::Paragraph {
                leads: is_lead_in(content),
                content: self.inlines(content),
            },
            Block::List { start, items } => BlockData::List {
                start: *start,
                items: items.iter().map(|item| self.blocks(item)).collect(),
            },
            Block::Quote(blocks) | Block::For(_, blocks) => BlockData::Quote {
                blocks: self.blocks(blocks),
            },
            Block::Code(text) => BlockData::Code {
                text: breakable(text.trim_end()),
            },
            Block::Formula(maths) => match formula(maths) {
                Some(formula) => BlockData::Formula(formula),
                None => BlockData::Code {
                    text: breakable(maths.latex.trim()),
                },
            },
            Block::Table(table) => self.table(table),
            Block::Rule => BlockData::Rule,
            Block::Figures(row) if row.is_empty() => return None,
            Block::Figures(row) => BlockData::Figures {
                figures: row.iter().map(|figure| self.figure(figure)).collect(),
            },
            Block::Note(note) if self.goes_to_the_back(note) => self.pointer_to(note),
            Block::Note(note) => self.note(note),
            Block::Exercise(exercise) => BlockData::Exercise(Box::new(self.exercise(exercise))),
            Block::Handouts(_) | Block::Practice(_) | Block::Studio(_) => return None,
        })
    }

    /// PDF/UA refuses a skipped level and an empty heading. One inside a note may move to the back.
    fn heading(&mut self, heading: &'a Heading) -> BlockData<'a> {
        let mut level = None;
        let has_words =
            readable_text(&heading.content).contains(|c: char| !c.is_whitespace() && !is_emoji(c));
        if self.depth == 1 && has_words {
            self.levels.retain(|&above| above < heading.level);
            self.levels.push(heading.level);
            level = Some(self.levels.len() + 1);
            self.last_heading = readable_text(&heading.content);
        }
        BlockData::Heading {
            level,
            anchor: self.anchor(&heading.id),
            content: self.inlines(&heading.content),
        }
    }

    fn table(&mut self, table: &'a Table) -> BlockData<'a> {
        let mut row =
            |cells: &'a Vec<Vec<Inline>>| cells.iter().map(|cell| self.inlines(cell)).collect();
        BlockData::Table {
            columns: table.columns.iter().map(|align| align.name()).collect(),
            letters: letters_across(table),
            long: is_long_table(table),
            rows: table.rows.iter().map(&mut row).collect(),
        }
    }

    fn figure(&mut self, figure: &'a Figure) -> FigureData<'a> {
        let frame = |(still, text): &'a (Drawing, String)| FrameData {
            drawing: drawing(still, self.printout),
            text,
        };
        let picture = match &figure.content {
            Picture::Still(still) => PictureData::Still {
                drawing: drawing(still, self.printout),
            },
            Picture::Play(play) => PictureData::Still {
                drawing: drawing(&play.still, self.printout),
            },
            Picture::Explorer(explorer) => PictureData::Still {
                drawing: drawing(&explorer.still, self.printout),
            },
            Picture::Frames(frames) => PictureData::Frames {
                frames: frames.iter().map(frame).collect(),
            },
        };

        FigureData {
            anchor: self.anchor(&figure.id),
            label: figure.number.map(|_| self.say(&figure.label())),
            caption: self.inlines(&figure.caption),
            picture,
        }
    }

    fn goes_to_the_back(&self, note: &Note) -> bool {
        self.printout.layout == Layout::Book && note.kind.is_folded() && !self.is_at_the_back
    }

    fn note(&mut self, note: &'a Note) -> BlockData<'a> {
        BlockData::Note {
            kind: note.kind.name(),
            label: if note.is_named_by_title() {
                String::new()
            } else {
                self.say(&note.label())
            },
            anchor: self.anchor(&note.id),
            title: self.inlines(&note.title),
            long: is_long(&note.blocks),
            blocks: self.blocks(&note.blocks),
        }
    }

    fn exercise(&mut self, exercise: &'a Exercise) -> ExerciseData<'a> {
        let mut data = ExerciseData {
            anchor: self.anchor(&exercise.id),
            number: self.number(exercise),
            puzzle: exercise.code.is_some(),
            code: self.code(exercise),
            title: self.inlines(&exercise.title),
            titled: exercise.has_own_title,
            fills_page: exercise.fills_page,
            instruction: exercise.instruction.as_deref(),
            prompt: self.blocks(&exercise.prompt),
            letters: length(&exercise.prompt)
                + exercise
                    .follow_up
                    .as_ref()
                    .map_or(0, |question| question.len() + 100),
            written: exercise.columns_to_write_in.is_some(),
            lines: &exercise.lines,
            follow_up: exercise.follow_up.as_deref(),
            ruled_lines: exercise.ruled_lines,
            marks: exercise.marks,
            verdict: &exercise.verdict,
            long: is_long(&exercise.prompt),
            figure: None,
            hints: Vec::new(),
            solution: None,
            refers: Vec::new(),
        };

        let solution = exercise.solution.as_ref();
        match self.printout.layout {
            Layout::Sheets | Layout::Feedback => {
                data.figure = self.optional_drawing(&exercise.figure)
            }
            Layout::Hints => data.hints = self.hints(exercise),
            Layout::Key(style) => {
                data.solution = solution.map(|solution| self.solution(solution, style))
            }
            Layout::Book => {
                data.figure = self.optional_drawing(&exercise.figure);
                data.refers = self.send_to_the_back(exercise);
            }
            Layout::Report | Layout::Kit | Layout::Figure => {}
        }
        data
    }

    fn code(&self, exercise: &'a Exercise) -> Option<&'a str> {
        let is_printed = match self.printout.layout {
            // A table has little room, and only gives the codes that its sheets do not.
            Layout::Key(KeyStyle::Table) => exercise.code_is_secret,
            Layout::Key(_) => true,
            _ => !exercise.code_is_secret,
        };
        exercise.code.as_deref().filter(|_| is_printed)
    }

    pub fn number(&self, exercise: &Exercise) -> Option<String> {
        let number = exercise.number?;
        Some(match self.printout.layout {
            Layout::Book if self.part.role == BookRole::Puzzles => {
                format!("{}.{number}", self.part.mark)
            }
            Layout::Book => self.say(&exercise.label()),
            _ => number.to_string(),
        })
    }

    fn optional_drawing(&self, figure: &'a Option<Drawing>) -> Option<DrawingData<'a>> {
        figure.as_ref().map(|figure| drawing(figure, self.printout))
    }

    pub fn hints(&mut self, exercise: &'a Exercise) -> Vec<Vec<BlockData<'a>>> {
        exercise
            .hints
            .iter()
            .map(|hint| self.blocks(&hint.blocks))
            .collect()
    }

    pub fn solution(&mut self, solution: &'a Solution, style: KeyStyle) -> SolutionData<'a> {
        let (answer, figure) = match style {
            KeyStyle::Table => (&solution.brief, &solution.thumbnail),
            KeyStyle::Compact | KeyStyle::Explained => (&solution.answer, &solution.figure),
        };
        SolutionData {
            answer,
            reason: &solution.reason,
            figure: self.optional_drawing(figure),
            explanation: self.blocks(&solution.explanation),
        }
    }

    pub fn inlines(&mut self, inlines: &'a [Inline]) -> Vec<InlineData<'a>> {
        let mut nodes = Vec::new();
        for inline in inlines {
            match inline {
                Inline::Text(text) => nodes.extend(self.indexed(text.replace(['\n', '\t'], " "))),
                Inline::Code(text) => nodes.push(InlineData::Code {
                    text: breakable(text),
                }),
                Inline::Formula(maths) => nodes.push(match formula(maths) {
                    Some(formula) => InlineData::Formula(formula),
                    None => InlineData::Code {
                        text: breakable(&maths.latex),
                    },
                }),
                Inline::Styled(style, content) => nodes.push(styled(*style, self.inlines(content))),
                Inline::InDoubt(_, content) => nodes.extend(self.inlines(content)),
                Inline::Link(link) => nodes.extend(self.link(link)),
                Inline::Image(link) => nodes.push(self.image(link, has_words(inlines))),
                Inline::Break => nodes.push(InlineData::Break),
                Inline::Footnote(label) => nodes.extend(self.footnote(label)),
            }
        }
        nodes
    }

    /// A link to a page that is not in the book is only its words.
    fn link(&mut self, link: &'a Link) -> Vec<InlineData<'a>> {
        let content = self.inlines(&link.content);
        match &link.target {
            Target::Outside(address) if address.len() < LONGEST_ADDRESS => {
                vec![InlineData::Link {
                    to: address.clone(),
                    inside: false,
                    content,
                }]
            }
            Target::Page { route, anchor } if let Some(to) = self.label_in_book(route, anchor) => {
                vec![InlineData::Link {
                    to,
                    inside: true,
                    content,
                }]
            }
            _ => content,
        }
    }

    fn label_in_book(&self, route: &str, anchor: &str) -> Option<String> {
        let is_title = |part: &PrintPart| part.route == route && part.document.title_id == anchor;
        let anchor = if self.printout.parts.iter().any(is_title) {
            ""
        } else {
            anchor
        };
        self.labels.get(&label(route, anchor)).cloned()
    }

    fn image(&mut self, link: &Link, inline: bool) -> InlineData<'a> {
        let alt = [readable_text(&link.content), link.title.clone()]
            .into_iter()
            .find(|alt| !alt.trim().is_empty())
            .unwrap_or_else(|| self.say(&msg!("image-without-words")));
        let Target::File { route } = &link.target else {
            return InlineData::Text(alt);
        };
        let Some(bytes) = self.printout.images.get(route) else {
            return InlineData::Text(alt);
        };

        // With no extension, Typst goes by what the file holds, which is not always what its name
        // says.
        let file = format!("image-{:x}", xxh3_64(route.as_bytes()));
        self.gathered
            .images
            .entry(file.clone())
            .or_insert_with(|| bytes.clone());

        let (points, percent) = match link.width {
            Some(ImageWidth::Pixels(pixels)) => (Some(f64::from(pixels) * POINTS_IN_A_PIXEL), None),
            Some(ImageWidth::Percent(percent)) => (None, Some(percent)),
            None => (None, None),
        };
        InlineData::Image {
            file,
            alt,
            points,
            percent,
            inline,
        }
    }

    fn footnote(&mut self, name: &'a str) -> Option<InlineData<'a>> {
        let footnote = self
            .part
            .document
            .footnotes
            .iter()
            .find(|footnote| footnote.label == name)?;
        if self.depth >= DEEPEST_FOOTNOTE {
            return None;
        }

        let label = label(&self.part.route, &format!("^{name}"));
        if self.footnotes_set.insert(name) {
            Some(InlineData::Footnote {
                label,
                blocks: self.blocks(&footnote.blocks),
            })
        } else {
            Some(InlineData::FootnoteAgain { label })
        }
    }
}

/// What the templates call an anchor of a page.
pub(super) fn label(route: &str, anchor: &str) -> String {
    format!("{route}#{anchor}")
}

pub(super) fn drawing<'a>(drawing: &'a Drawing, printout: &Printout) -> DrawingData<'a> {
    let (svg, axes) = drawing.layers(printout.setup.palette);
    DrawingData {
        svg,
        axes,
        zoom: drawing.zoom,
        alt: &drawing.alt,
        width: drawing.width,
        height: drawing.height,
    }
}

/// A bold label, or words that end in a colon.
fn is_lead_in(content: &[Inline]) -> bool {
    match content {
        [Inline::Styled(Style::Strong, _)] => true,
        [.., Inline::Text(text)] => text.ends_with(':'),
        _ => false,
    }
}

/// Whether a line has anything beside its images.
fn has_words(line: &[Inline]) -> bool {
    line.iter().any(|inline| match inline {
        Inline::Text(text) => !text.trim().is_empty(),
        Inline::Image(_) | Inline::Break => false,
        _ => true,
    })
}

fn styled(style: Style, content: Vec<InlineData<'_>>) -> InlineData<'_> {
    let style = match style {
        Style::Plain => "plain",
        Style::Emphasis => "emphasis",
        Style::Strong => "strong",
        Style::Struck => "struck",
        Style::Underlined => "underlined",
        Style::Marked => "marked",
        Style::Lowered => "lowered",
        Style::Raised => "raised",
    };
    InlineData::Styled { style, content }
}

/// `None` for one that can only be printed as its LaTeX, of which its author has been warned.
fn formula(formula: &Formula) -> Option<FormulaData<'_>> {
    let latex = formula.latex.trim();
    Some(FormulaData {
        maths: Maths::read(&formula.mathml).ok()?,
        alt: if latex.is_empty() { "-" } else { latex },
    })
}
