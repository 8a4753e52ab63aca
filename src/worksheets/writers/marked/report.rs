//! The teacher's report: who is missing, what the class got wrong, and the written answers.

use itertools::Itertools;

use super::feedback::pupils_words;
use super::results::{QuestionResult, ResultOwner, Results, wrong_squares};
use super::scripts::{MarkedWork, Script};
use crate::document::{
    Align, Block, Document, Figure, Inline, Layout, Picture, PrintPart, Printout, Style, Table,
};
use crate::figures::Annotation;
use crate::locale::Locale;
use crate::problem::{Arg, Message, msg};
use crate::puzzles::CheckedAnswer;
use crate::worksheets::recipes::plan::Slot;

const SQUARES_NAMED: usize = 6;
/// For each question. A set of versions has no more puzzles than this that are worth a picture.
const MOST_FIGURES: usize = 6;

impl MarkedWork<'_> {
    pub fn report(&self, results: &Results) -> Printout {
        let locale = self.locale();
        let mut blocks = vec![Block::text(locale.say_all(&results.attendance()))];
        blocks.extend(self.receipt_notes());
        blocks.push(heading(&msg!("report-questions"), locale));
        blocks.push(grades_table(&results.questions, locale));

        for (slot, question) in self.papers.plan.slots().into_iter().zip(&results.questions) {
            let mut details = self.squares(question);
            details.extend(self.written_answers(slot, question.number - 1));
            if !details.is_empty() {
                blocks.push(heading(&question_name(question), locale));
                blocks.extend(details);
            }
        }

        let document = Document {
            title: locale.say(&msg!("report-title", title = &results.title)),
            blocks,
            ..Document::default()
        };
        Printout {
            parts: vec![PrintPart::new(document, locale)],
            ..self.printout(Layout::Report)
        }
    }

    /// The receipts that are not scored, or that are in doubt.
    fn receipt_notes(&self) -> Vec<Block> {
        let (locale, warnings) = (self.locale(), self.warnings());
        if warnings.is_empty() {
            return Vec::new();
        }

        let items = warnings.iter().map(|warning| {
            let note = msg!("report-receipt", warning = warning.message.clone());
            vec![Block::text(locale.say(&note))]
        });
        let list = Block::List {
            start: None,
            items: items.collect(),
        };
        vec![heading(&msg!("report-receipts"), locale), list]
    }

    /// Those most often wrong, then a picture of each puzzle that several pupils had.
    fn squares(&self, question: &QuestionResult) -> Vec<Block> {
        let answers = self.scripts.iter().filter_map(|script| {
            let (puzzle, checked) = script.answers[question.number - 1].puzzle.as_ref()?;
            Some((puzzle.code(), (script, checked)))
        });
        let by_puzzle = answers.into_group_map();

        // One pupil's slip on a board of their own says nothing about the class.
        let are_apart = by_puzzle.len() > 1;
        let counts = question
            .squares
            .iter()
            .map(|square| (&square.name, square.missed + square.extra));
        let named = counts
            .filter(|&(_, count)| count > 1 || !are_apart)
            .take(SQUARES_NAMED);
        let named = named
            .map(|(name, count)| msg!("report-square", name = name, count = count))
            .collect_vec();

        let mut blocks = Vec::new();
        if !named.is_empty() {
            let sentence = if are_apart {
                msg!("report-squares-apart", squares = named)
            } else {
                msg!("report-squares", squares = named)
            };
            blocks.push(Block::text(self.locale().say(&sentence)));
        }

        let shared = by_puzzle.into_values().filter(|alike| alike.len() > 1);
        let shared = shared.sorted_by_key(|alike| alike[0].0.hand.sheet.number);
        let figures = shared
            .filter_map(|alike| self.counted_figure(&alike))
            .take(MOST_FIGURES)
            .collect_vec();
        blocks.extend((!figures.is_empty()).then_some(Block::Figures(figures)));
        blocks
    }

    /// The solution, with how many went wrong on each square.
    fn counted_figure(&self, alike: &[(&Script<'_>, &CheckedAnswer)]) -> Option<Figure> {
        let locale = self.locale();
        let squares = wrong_squares(alike.iter().map(|&(_, checked)| checked));
        if squares.is_empty() {
            return None;
        }

        let (_, checked) = alike[0];
        let drawing = checked.annotated_key(locale, |_, (_, _, name)| {
            let square = squares.iter().find(|square| square.name == *name)?;
            Some(Annotation::Count(square.missed + square.extra))
        })?;
        Some(Figure {
            id: String::new(),
            number: None,
            caption: vec![Inline::Text(
                locale.say(&msg!("report-figure", count = alike.len())),
            )],
            content: Picture::Still(drawing),
        })
    }

    /// Each stands beside its model answer, so that the key need not be opened.
    fn written_answers(&self, slot: Slot<'_>, index: usize) -> Vec<Block> {
        let locale = self.locale();
        let mut blocks = Vec::new();
        for script in &self.scripts {
            let answer = &script.answers[index];
            let Some(text) = answer.written() else {
                continue;
            };

            let name = msg!(
                "numbered-name",
                name = &script.name,
                number = script.hand.sheet.number
            );
            blocks.extend([strong(locale.say(&name)), pupils_words(text)]);
            if let Some((puzzle, _)) = &answer.puzzle {
                let why = puzzle.why();
                let model = msg!(
                    "report-model-reason",
                    question = why.question,
                    answer = locale.say_all(&why.answer)
                );
                blocks.push(Block::Paragraph(vec![Inline::Styled(
                    Style::Emphasis,
                    vec![Inline::Text(locale.say(&model))],
                )]));
            }
        }

        if let Slot::Question(place, _) = slot
            && !blocks.is_empty()
        {
            let question = &self.voices.main().questions[place];
            let model = question
                .solution
                .iter()
                .flat_map(|solution| solution.explanation.clone())
                .collect_vec();
            let lead = (!model.is_empty()).then(|| strong(locale.say(&msg!("report-model"))));
            blocks.splice(
                0..0,
                question.prompt.iter().cloned().chain(lead).chain(model),
            );
        }
        blocks
    }
}

impl Results {
    /// How many have handed in, and who has not.
    pub fn attendance(&self) -> Vec<Message> {
        let name = |pupil: &ResultOwner| -> Arg {
            let name = match pupil.class.as_str() {
                "" => pupil.name.clone(),
                class => format!("{} ({class})", pupil.name),
            };
            if pupil.namesake {
                msg!("numbered-name", name = name, number = pupil.sheet).into()
            } else {
                name.into()
            }
        };

        let mut sentences = vec![msg!("report-handed-in", count = self.pupils.len())];
        if !self.missing.is_empty() {
            sentences.push(msg!(
                "report-missing",
                names = self.missing.iter().map(name).collect_vec()
            ));
        }
        sentences
    }
}

fn heading(words: &Message, locale: &Locale) -> Block {
    Block::heading(2, "", locale.say(words))
}

fn strong(text: String) -> Block {
    Block::Paragraph(vec![Inline::Styled(
        Style::Strong,
        vec![Inline::Text(text)],
    )])
}

fn question_name(question: &QuestionResult) -> Message {
    msg!(
        "report-question",
        number = question.number,
        title = &question.title
    )
}

fn grades_table(questions: &[QuestionResult], locale: &Locale) -> Block {
    let headings = [
        msg!("report-column"),
        msg!("grade-right"),
        msg!("grade-partly"),
        msg!("grade-wrong"),
        msg!("grade-blank"),
    ];
    let mut rows = vec![
        headings
            .iter()
            .map(|heading| locale.say(heading))
            .collect_vec(),
    ];

    for question in questions {
        let judged = [question.right, question.partly, question.wrong];
        let mut row = vec![locale.say(&question_name(question))];
        row.extend(judged.map(|count| {
            if question.written {
                String::new()
            } else {
                count.to_string()
            }
        }));
        row.push(question.blank.to_string());
        rows.push(row);
    }

    let cells = |row: Vec<String>| {
        row.into_iter()
            .map(|text| vec![Inline::Text(text)])
            .collect()
    };
    Block::Table(Box::new(Table {
        columns: [vec![Align::Left], vec![Align::Center; headings.len() - 1]].concat(),
        rows: rows.into_iter().map(cells).collect(),
    }))
}
