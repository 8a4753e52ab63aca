//! What one sheet has on it, as blocks.

use super::voice::Voice;
use crate::document::{Block, Exercise, Inline};
use crate::figures::BoardScene;
use crate::games::{Board, Piece, Size};
use crate::locale::Locale;
use crate::problem::msg;
use crate::puzzles::{Depth, LetterSpots, Placing, Puzzle, SharedRules, Statement};
use crate::worksheets::recipes::plan::{Plan, Slot};
use crate::worksheets::recipes::wording::Wording;

/// From this many puzzles on, their instruction is printed once.
const MANY_ALIKE: usize = 3;

pub(super) struct SheetContent<'a> {
    plan: &'a Plan,
    puzzles: &'a [Puzzle],
    statements: Vec<Statement>,
    rules: SharedRules,
}

/// What a puzzle tells the pupil to do.
struct Instruction {
    /// Empty if it tells them nothing.
    text: String,
    /// Whether these are its kind's own words, in full.
    is_usual: bool,
}

impl<'a> SheetContent<'a> {
    pub(super) fn new(plan: &'a Plan, puzzles: &'a [Puzzle]) -> Self {
        // In a test, nobody may have less to do because two of their puzzles share their working.
        if plan.is_test() {
            return Self::standing_alone(plan, puzzles);
        }

        let numbered = plan.slots().into_iter().zip(1..);
        let numbers = numbered
            .filter_map(|(slot, number)| matches!(slot, Slot::Puzzle(..)).then_some(number));
        let statements = Puzzle::statements(puzzles, &numbers.collect::<Vec<usize>>());
        Self::with_statements(plan, puzzles, statements)
    }

    /// With no puzzle that leans on another's working.
    pub(super) fn standing_alone(plan: &'a Plan, puzzles: &'a [Puzzle]) -> Self {
        Self::with_statements(
            plan,
            puzzles,
            puzzles.iter().map(Puzzle::statement).collect(),
        )
    }

    fn with_statements(plan: &'a Plan, puzzles: &'a [Puzzle], statements: Vec<Statement>) -> Self {
        let mut rules = SharedRules::of(puzzles.iter().zip(&statements));
        if !plan.prints_method() {
            rules.drop_method();
        }
        if matches!(plan.settings.rules, Some(Wording::Absent | Wording::Own(_))) {
            rules.leave_unsaid(puzzles);
        }
        Self {
            plan,
            puzzles,
            statements,
            rules,
        }
    }

    /// The rules, and any worked example.
    pub(super) fn opening(&self, voice: &Voice, example: Option<&Puzzle>) -> Vec<Block> {
        let locale = &voice.locale;
        let rules = match self.plan.settings.rules {
            None | Some(Wording::Full) => self.rules.block(locale),
            Some(Wording::Short) => self.rules.block(&locale.in_short()),
            Some(Wording::Own(_)) => self.rules.block_with(voice.rules.clone(), locale),
            Some(Wording::Absent) => None,
        };

        let example = example.map(|example| example.worked_example(&self.rules, locale));
        rules.into_iter().chain(example).collect()
    }

    /// One for each puzzle.
    fn instructions(&self, locale: &Locale) -> Vec<Instruction> {
        let mut instructions = Vec::new();
        for slot in self.plan.slots() {
            let Slot::Puzzle(index, entry) = slot else {
                continue;
            };
            let (puzzle, statement) = (&self.puzzles[index], &self.statements[index]);

            // The teacher wrote for the kind's usual task, and could not know who would get another.
            let (text, is_usual) = match &entry.instruction {
                Some(Wording::Short) => (locale.in_short().say(&statement.instruction), false),
                Some(Wording::Absent) if puzzle.has_usual_task(statement) => (String::new(), false),
                Some(Wording::Own(text)) if puzzle.has_usual_task(statement) => {
                    (text.clone(), false)
                }
                _ => (locale.say(&statement.instruction), true),
            };
            instructions.push(Instruction { text, is_usual });
        }
        instructions
    }

    /// As a pupil meets them, under the rules, and then any boards to play on.
    pub(super) fn questions(&self, voice: &Voice) -> Vec<Block> {
        let instructions = self.instructions(&voice.locale);
        let exercises = self.exercises(voice, Depth::Question, |index| {
            let instruction = &instructions[index];
            let alike = instructions
                .iter()
                .filter(|other| other.text == instruction.text);
            let is_shared = !instruction.text.is_empty() && alike.count() >= MANY_ALIKE;
            self.asked(index, instruction, is_shared, voice)
        });
        let mut blocks = as_blocks(exercises);

        let first_board = self.puzzles.iter().find_map(Puzzle::board).map(Board::size);
        let options = &self.plan.options;
        let board = match options.shape {
            Some(shape) => shape.board(Piece::Queen),
            None => Board::new(
                options.size.or(first_board).unwrap_or(Size::CHESS),
                Piece::Queen,
            ),
        };
        for _ in 0..self.plan.settings.blank_boards.unwrap_or(0) {
            blocks.push(blank_board(&board, &voice.locale));
        }
        blocks
    }

    /// A phone shows one at a time, so each has its own instruction. Their answers are still in them.
    pub(super) fn on_screen(&self, voice: &Voice) -> Vec<Exercise> {
        let voice = &Voice {
            locale: voice.locale.on_screen(),
            ..voice.clone()
        };
        let instructions = self.instructions(&voice.locale);
        self.exercises(voice, Depth::Question, |index| {
            let mut exercise = self.asked(index, &instructions[index], false, voice);
            if self.plan.settings.homework.has_hints() {
                exercise.hints = self.puzzles[index].hints(&voice.locale);
            }
            exercise
        })
    }

    /// `is_shared` says that its instruction is printed once, above it and others.
    fn asked(
        &self,
        index: usize,
        instruction: &Instruction,
        is_shared: bool,
        voice: &Voice,
    ) -> Exercise {
        let Instruction { text, is_usual } = instruction;
        let placing = Placing {
            rules: Some(&self.rules),
            shares_instruction: is_shared || !is_usual,
            depth: Depth::Question,
        };

        let mut exercise = self.exercise(index, placing, voice);
        exercise.instruction = is_shared.then(|| text.clone());
        if !is_shared && !is_usual && !text.is_empty() {
            exercise.prompt.insert(0, Block::text(text.clone()));
        }
        exercise
    }

    /// One for each puzzle.
    pub(super) fn letter_spots(&self, locale: &Locale) -> Vec<Option<LetterSpots>> {
        let puzzles = self.puzzles.iter().zip(&self.statements);
        puzzles
            .map(|(puzzle, statement)| puzzle.letter_spots(statement, locale))
            .collect()
    }

    /// For a key or for hints, which have no rules box.
    pub(super) fn answers(&self, voice: &Voice, depth: Depth) -> Vec<Block> {
        let placing = Placing {
            depth,
            ..Placing::ALONE
        };
        as_blocks(self.exercises(voice, depth, |index| self.exercise(index, placing, voice)))
    }

    fn exercise(&self, index: usize, placing: Placing<'_>, voice: &Voice) -> Exercise {
        self.puzzles[index].placed_exercise(&self.statements[index], placing, &voice.locale)
    }

    /// The written questions, and each puzzle as `set_out` gives it, with their numbers and marks.
    fn exercises(
        &self,
        voice: &Voice,
        depth: Depth,
        set_out: impl Fn(usize) -> Exercise,
    ) -> Vec<Exercise> {
        let prints_codes = self.plan.prints_codes();
        let mut exercises = Vec::new();
        for (slot, number) in self.plan.slots().into_iter().zip(1..) {
            let mut exercise = match slot {
                Slot::Question(index, _) => voice.questions[index].clone(),
                Slot::Puzzle(index, entry) => {
                    let mut exercise = set_out(index);
                    if let Some(title) = &entry.staging.title {
                        exercise.give_title(title);
                    }
                    if entry.scoring.asks_why() {
                        ask_why(&mut exercise, &self.puzzles[index], depth, &voice.locale);
                        exercise.ruled_lines = entry.scoring.lines();
                    }
                    exercise
                }
            };

            exercise.number = Some(number);
            exercise.code_is_secret = !prints_codes;
            exercise.marks = slot.scoring().worth();
            exercises.push(exercise);
        }
        exercises
    }
}

fn as_blocks(exercises: Vec<Exercise>) -> Vec<Block> {
    let block = |exercise| Block::Exercise(Box::new(exercise));
    exercises.into_iter().map(block).collect()
}

fn ask_why(exercise: &mut Exercise, puzzle: &Puzzle, depth: Depth, locale: &Locale) {
    let why = puzzle.why();
    exercise.follow_up = Some(locale.say(&why.question));

    let is_said_already = depth == Depth::EveryStep && why.answer == puzzle.explanation().steps;
    if let Some(solution) = exercise.solution.as_mut().filter(|_| !is_said_already) {
        solution.reason = locale.say_all(&why.answer);
    }
}

fn blank_board(board: &Board, locale: &Locale) -> Block {
    Block::Exercise(Box::new(Exercise {
        title: vec![Inline::Text(locale.say(&msg!("blank-board")))],
        figure: Some(BoardScene::new(board).draw(locale)),
        columns_to_write_in: Some(board.size().width()),
        ..Exercise::default()
    }))
}
