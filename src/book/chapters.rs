//! A chapter of puzzles as a document: its rules, instruction and method once, and then the puzzles.

use itertools::Itertools;

use super::dealing::{Chapter, StagedPuzzle};
use crate::document::{Block, BookRole, Document, Exercise, Inline, PrintPart, Style};
use crate::input::slug;
use crate::locale::Locale;
use crate::problem::{Message, Problems, msg};
use crate::puzzles::{Depth, Placing, Puzzle, SharedRules, Statement};
use crate::worksheets::ChapterStage;

pub(super) struct ChapterWriter<'a> {
    chapter: &'a Chapter,
    statements: Vec<Statement>,
    rules: SharedRules,
    /// The one that most of a kind's chapter shares.
    instruction: Option<Message>,
    locale: &'a Locale,
}

impl<'a> ChapterWriter<'a> {
    pub(super) fn new(chapter: &'a Chapter, locale: &'a Locale) -> Self {
        let puzzles = || chapter.puzzles.iter().map(|staged| &staged.puzzle);
        let statements: Vec<Statement> = puzzles().map(Puzzle::statement).collect();

        let instructions = || statements.iter().map(|statement| &statement.instruction);
        let commonest =
            instructions().max_by_key(|&own| instructions().filter(|&other| other == own).count());
        Self {
            chapter,
            rules: SharedRules::of(puzzles().zip(&statements)),
            instruction: commonest.filter(|_| chapter.plan.kind().is_some()).cloned(),
            statements,
            locale,
        }
    }

    /// `before` is the chapter before it in its part, whose rules it need not give again.
    pub(super) fn part(&self, before: Option<&Self>, problems: &mut Problems) -> PrintPart {
        let Self {
            chapter, locale, ..
        } = *self;
        let plan = &chapter.plan;

        let mut blocks = Vec::new();
        if let Some(passage) = &plan.introduction {
            blocks.extend(passage.blocks(locale, problems));
        }
        if self.has_rules_of_its_own()
            && !before.is_some_and(|before| self.rules.repeat(&before.rules, locale))
        {
            blocks.extend(self.rules.block(locale));
        }
        if let Some(instruction) = &self.instruction {
            let puzzle = &chapter.puzzles[0].puzzle;
            blocks.push(self.labelled(&msg!("book-task"), instruction));
            blocks.push(self.labelled(&msg!("book-method"), &puzzle.method()));

            let techniques = puzzle.kind.techniques();
            let items = techniques
                .map(|(name, about)| vec![self.labelled(&name, &about)])
                .collect_vec();
            blocks.extend((!items.is_empty()).then_some(Block::List { start: None, items }));
        }
        blocks.extend(
            chapter
                .example
                .iter()
                .map(|example| example.worked_example(&self.rules, locale)),
        );
        blocks.extend(self.puzzles());

        let mut document = Document {
            title: plan.title.clone().unwrap_or_default(),
            description: plan.description.clone(),
            blocks,
            ..Document::default()
        };
        let mut terms: Vec<String> = chapter
            .puzzles
            .iter()
            .filter_map(|staged| staged.title.clone())
            .collect();
        if let Some(kind) = plan.kind() {
            document.title = locale.say(&kind.title());
            document.description = locale.say(&kind.about());
            terms.push(document.title.clone());
        }
        document.number();

        PrintPart {
            role: BookRole::Puzzles,
            route: format!("_puzzles/{}", chapter.puzzles[0].puzzle.code()),
            terms,
            ..PrintPart::new(document, locale)
        }
    }

    /// Where several games are mixed, each puzzle is better off saying its own.
    fn has_rules_of_its_own(&self) -> bool {
        self.chapter.plan.kind().is_some()
    }

    fn labelled(&self, label: &Message, text: &Message) -> Block {
        Block::Paragraph(vec![
            Inline::Styled(Style::Strong, vec![Inline::Text(self.locale.say(label))]),
            Inline::Text(format!(" {}", self.locale.say(text))),
        ])
    }

    fn puzzles(&self) -> Vec<Block> {
        let is_by_level = self.chapter.plan.kind().is_some();
        let heading = |staged: &StagedPuzzle| match staged.stage {
            _ if !self.chapter.has_headings => None,
            ChapterStage::WarmUp => Some(msg!("book-warm-ups")),
            ChapterStage::Middle if is_by_level => {
                Some(msg!("book-level", level = staged.puzzle.level.number()))
            }
            ChapterStage::Middle => None,
            ChapterStage::Finale => Some(msg!("book-finale")),
        };

        let mut blocks = Vec::new();
        let sections = self
            .chapter
            .puzzles
            .iter()
            .zip(&self.statements)
            .chunk_by(|(staged, _)| heading(staged));
        for (heading, section) in &sections {
            blocks.extend(heading.map(|heading| Block::heading(2, "", self.locale.say(&heading))));
            for (staged, statement) in section {
                blocks.push(Block::Exercise(Box::new(self.exercise(staged, statement))));
            }
        }
        blocks
    }

    fn exercise(&self, staged: &StagedPuzzle, statement: &Statement) -> Exercise {
        let placing = Placing {
            rules: self.has_rules_of_its_own().then_some(&self.rules),
            shares_instruction: self.instruction.as_ref() == Some(&statement.instruction),
            depth: Depth::Deciding,
        };

        let mut exercise = staged
            .puzzle
            .placed_exercise(statement, placing, self.locale);
        exercise.id = slug(&staged.puzzle.code(), "");
        exercise.fills_page = staged.stage == ChapterStage::Finale;
        if let Some(title) = &staged.title {
            exercise.give_title(title);
        }
        exercise
    }
}
