//! What one sheet has on it, as blocks.

use crate::document::{Block, Edition, Exercise, Inline, Solution};
use crate::figures::BoardScene;
use crate::games::{Board, Piece, Size};
use crate::locale::Locale;
use crate::problem::{Problems, msg};
use crate::puzzles::{Depth, Placing, Puzzle, SharedRules, Statement};
use crate::worksheets::recipes::plan::{Plan, Slot};
use crate::worksheets::sets::set::Sheet;

/// From this many puzzles on, their instruction is printed once.
const MANY_ALIKE: usize = 3;

/// A language that the set is printed in, with all that is the same on every sheet in it.
pub(super) struct Voice {
    pub locale: Locale,
    pub title: String,
    /// The plan's written questions, not yet numbered.
    pub questions: Vec<Exercise>,
}

impl Voice {
    pub(super) fn new(plan: &Plan, title: String, locale: Locale, problems: &mut Problems) -> Self {
        let mut questions = Vec::new();
        for question in &plan.questions {
            let mut mistakes = Problems::default();
            let prompt =
                question
                    .written
                    .question
                    .blocks_for(Edition::Pupil, &locale, &mut mistakes);
            let answer = question.written.answer.iter();
            let explanation = answer
                .flat_map(|answer| answer.blocks(&locale, &mut mistakes))
                .collect();
            problems.add(mistakes.map(|mistake| mistake.in_table(question.table)));

            questions.push(Exercise {
                prompt,
                ruled_lines: question.scoring.lines(),
                solution: Some(Solution {
                    explanation,
                    ..Solution::default()
                }),
                ..Exercise::default()
            });
        }
        Self {
            locale,
            title,
            questions,
        }
    }
}

pub(super) struct SheetContent<'a> {
    plan: &'a Plan,
    puzzles: &'a [Puzzle],
    statements: Vec<Statement>,
    rules: SharedRules,
}

impl<'a> SheetContent<'a> {
    pub(super) fn new(plan: &'a Plan, sheet: &'a Sheet) -> Self {
        let numbered = plan.slots().into_iter().zip(1..);
        let numbers = numbered
            .filter_map(|(slot, number)| matches!(slot, Slot::Puzzle(..)).then_some(number));
        let statements = Puzzle::statements(&sheet.puzzles, &numbers.collect::<Vec<usize>>());
        Self {
            plan,
            puzzles: &sheet.puzzles,
            rules: SharedRules::of(sheet.puzzles.iter().zip(&statements)),
            statements,
        }
    }

    /// The rules, and any worked example.
    pub(super) fn opening(&self, voice: &Voice, example: Option<&Puzzle>) -> Vec<Block> {
        let mut blocks = Vec::from_iter(self.rules.block(&voice.locale));
        blocks.extend(example.map(|example| example.worked_example(&self.rules, &voice.locale)));
        blocks
    }

    /// As a pupil meets them, under the rules, and then any boards to play on.
    pub(super) fn questions(&self, voice: &Voice) -> Vec<Block> {
        let mut blocks = self.exercises(voice, |statement| {
            let alike = self
                .statements
                .iter()
                .filter(|other| other.instruction == statement.instruction);
            Placing {
                rules: Some(&self.rules),
                shares_instruction: alike.count() >= MANY_ALIKE,
                depth: Depth::Question,
            }
        });

        let first_board = self.puzzles.iter().find_map(Puzzle::board).map(Board::size);
        let size = self
            .plan
            .options
            .size
            .or(first_board)
            .unwrap_or(Size::CHESS);
        for _ in 0..self.plan.settings.blank_boards.unwrap_or(0) {
            blocks.push(blank_board(size, &voice.locale));
        }
        blocks
    }

    /// For a key or for hints, which have no rules box.
    pub(super) fn answers(&self, voice: &Voice, depth: Depth) -> Vec<Block> {
        self.exercises(voice, |_| Placing {
            depth,
            ..Placing::ALONE
        })
    }

    fn exercises<'p>(
        &self,
        voice: &Voice,
        placing: impl Fn(&Statement) -> Placing<'p>,
    ) -> Vec<Block> {
        let prints_codes = self.plan.prints_codes();
        let mut blocks = Vec::new();
        for (slot, number) in self.plan.slots().into_iter().zip(1..) {
            let mut exercise = match slot {
                Slot::Question(index, _) => voice.questions[index].clone(),
                Slot::Puzzle(index, entry) => {
                    let (puzzle, statement) = (&self.puzzles[index], &self.statements[index]);
                    let mut exercise =
                        puzzle.placed_exercise(statement, placing(statement), &voice.locale);
                    if let Some(title) = &entry.staging.title {
                        exercise.give_title(title);
                    }
                    if entry.scoring.asks_why() {
                        ask_why(
                            &mut exercise,
                            puzzle,
                            placing(statement).depth,
                            &voice.locale,
                        );
                        exercise.ruled_lines = entry.scoring.lines();
                    }
                    exercise
                }
            };

            exercise.number = Some(number);
            exercise.code_is_secret = !prints_codes;
            exercise.marks = slot.scoring().worth();
            blocks.push(Block::Exercise(Box::new(exercise)));
        }
        blocks
    }
}

fn ask_why(exercise: &mut Exercise, puzzle: &Puzzle, depth: Depth, locale: &Locale) {
    let why = puzzle.why();
    exercise.follow_up = Some(locale.say(&why.question));

    let is_said_already = depth == Depth::EveryStep && why.answer == puzzle.explanation().steps;
    if let Some(solution) = exercise.solution.as_mut().filter(|_| !is_said_already) {
        solution.reason = locale.say_all(&why.answer);
    }
}

fn blank_board(size: Size, locale: &Locale) -> Block {
    Block::Exercise(Box::new(Exercise {
        title: vec![Inline::Text(locale.say(&msg!("blank-board")))],
        figure: Some(BoardScene::new(&Board::new(size, Piece::Queen)).draw(locale)),
        columns_to_write_in: Some(size.width()),
        ..Exercise::default()
    }))
}
