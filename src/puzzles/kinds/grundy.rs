//! Fill the blanks of a Grundy table. Levels follow the longest chain of blanks, each of which
//! needs the one before: up to 2, up to 4, or more.

use itertools::Itertools;

use crate::games::{GrundyGrid, mex};
use crate::input::within;
use crate::puzzles::prelude::*;

pub(super) static KIND: Kind = Kind {
    material: Material::Board,
    misere: false,
    cost: 4,
    set: Some((HandSet::Squares, set)),
    ..Kind::new("grundy", generate, read)
};

const TRIES_PER_BLANK: usize = 6;
const MOST_BLANKS: u64 = 64;

struct GrundyTable {
    solved: SolvedBoard,
    values: GrundyGrid,
    /// Sorted, which is an order in which they can be filled.
    blanks: Vec<Square>,
}

fn generate(request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
    let solved = SolvedBoard::random(request, dice)?;
    let mut table = GrundyTable {
        values: GrundyGrid::new(&solved.board).ok()?,
        solved,
        blanks: Vec::new(),
    };

    let wanted = blanks_wanted(request);
    let longest_chain = request.level.pick([2, 4, wanted]);
    for _ in 0..TRIES_PER_BLANK * wanted {
        // Drawn even once there are blanks enough.
        let blank = table.draw_blank(request.level, dice);
        if table.blanks.len() < wanted {
            table.try_blank(blank, longest_chain);
        }
    }

    // Taking one more than the largest value is the usual mistake, so it must often be wrong.
    let is_telling = request.eased || 3 * table.count_telling_blanks() >= wanted;
    if table.blanks.len() < wanted || !is_telling {
        return None;
    }
    Some(Box::new(table))
}

fn blanks_wanted(request: &PuzzleRequest) -> usize {
    let area = request.area() as usize;
    let room = if request.eased { area / 2 } else { area / 3 };
    room.clamp(1, request.level.pick([8, 10, 12]))
}

fn set(solved: SolvedBoard, blanks: &[Square]) -> Result<BoxedTask, Problem> {
    let mut blanks = blanks.to_vec();
    blanks.sort_unstable();
    blanks.dedup();

    within(blanks.len() as u64, 1..=MOST_BLANKS)?;
    for &blank in &blanks {
        solved.board.check(blank)?;
    }

    Ok(Box::new(GrundyTable {
        values: GrundyGrid::new(&solved.board)?,
        solved,
        blanks,
    }))
}

fn read(code: &mut CodeReader) -> Option<BoxedTask> {
    let solved = SolvedBoard::read(code)?;
    if solved.ending != Ending::Normal {
        return None;
    }

    let blanks = solved.read_squares(code)?;
    set(solved, &blanks).ok()
}

impl GrundyTable {
    /// On a large board, blanks seldom see each other unless they are put in line.
    fn draw_blank(&self, level: Level, dice: &mut Dice) -> Square {
        let mut in_line = None;
        if let Some(from) = dice.pick(&self.blanks)
            && dice.below(3) < level.number() - 1
        {
            in_line = dice.pick(&self.solved.board.moves(&from));
        }

        // Drawn even if there is a square in line.
        let anywhere = self.solved.any_square(dice);
        in_line.unwrap_or(anywhere)
    }

    /// Adds a blank, unless it has no move or would make too long a chain.
    fn try_blank(&mut self, blank: Square, longest_chain: usize) {
        if self.solved.is_dead_end(blank) || self.blanks.contains(&blank) {
            return;
        }

        self.blanks.push(blank);
        self.blanks.sort_unstable();
        if self.longest_chain() > longest_chain {
            self.blanks.retain(|&other| other != blank);
        }
    }

    /// The blanks whose value is not one more than the largest that they see.
    fn count_telling_blanks(&self) -> usize {
        self.blanks
            .iter()
            .filter(|&&blank| self.seen(blank).len() as u64 != self.value(blank))
            .count()
    }

    fn value(&self, square: Square) -> u64 {
        self.values.value(square).unwrap_or_default()
    }

    /// The different values one move away, sorted.
    fn seen(&self, from: Square) -> Vec<u64> {
        let moves = self.solved.board.reach(from);
        let mut values: Vec<u64> = moves.map(|to| self.value(to)).collect();
        values.sort_unstable();
        values.dedup();
        values
    }

    fn longest_chain(&self) -> usize {
        let mut chains: Vec<usize> = Vec::new();
        for &blank in &self.blanks {
            let moves = self.solved.board.reach(blank);
            let longest_needed = moves
                .filter_map(|to| self.blanks.binary_search(&to).ok())
                .map(|index| chains[index])
                .max();
            chains.push(longest_needed.unwrap_or(0) + 1);
        }

        chains.into_iter().max().unwrap_or(0)
    }

    fn blank_values(&self) -> Vec<u64> {
        self.blanks.iter().map(|&blank| self.value(blank)).collect()
    }

    fn filled_scene(&self) -> BoardScene {
        let squares = self.solved.board.free_squares();
        BoardScene {
            values: squares.map(|square| (square, self.value(square))).collect(),
            blanks: self.blanks.clone(),
            ..self.solved.scene()
        }
    }

    fn step(&self, blank: Square) -> Message {
        let seen = with_runs_shortened(&self.seen(blank));
        msg!(
            "grundy-step",
            at = blank,
            seen = seen,
            value = self.value(blank)
        )
    }
}

impl Task for GrundyTable {
    fn level(&self) -> Level {
        Level::of(self.longest_chain(), 2, 4)
    }

    fn effort(&self) -> u64 {
        (2 * self.longest_chain() + self.count_telling_blanks()) as u64
    }

    fn guesses(&self) -> Vec<Guess> {
        vec![Guess::of(self.answer_key())]
    }

    fn write(&self, code: &mut CodeWriter) {
        self.solved.write(code);
        self.solved.write_squares(&self.blanks, code);
    }

    fn canonical_key(&self) -> Fingerprint {
        self.solved.canonical_key_of_set(&self.blanks)
    }

    fn answer_key(&self) -> Fingerprint {
        Fingerprint::new().numbers(&self.blank_values())
    }

    fn part_credit(&self, parts: &[CheckedPart]) -> Credit {
        let written = &parts[0].numbers;
        let value = |square: Square| {
            let blank = self.blanks.iter().position(|&blank| blank == square);
            blank
                .and_then(|blank| written[blank])
                .or(self.values.value(square))
        };

        // A wrong value is no new slip if it follows from the pupil's own values before it.
        let is_slip = |&blank: &usize| {
            let options = self.solved.board.reach(self.blanks[blank]);
            written[blank] != Some(mex(options.filter_map(value)))
        };
        Credit::for_mistakes(&parts[0], parts[0].wrong().filter(is_slip).count())
    }

    fn given_json(&self) -> Value {
        self.solved
            .given_json(json!({ "blanks": squares_json(&self.blanks) }))
    }

    fn answer_json(&self) -> Value {
        json!({ "values": self.blank_values() })
    }

    fn solved_board(&self) -> Option<&SolvedBoard> {
        Some(&self.solved)
    }

    fn statement(&self) -> Statement {
        let key = self.filled_scene();
        let mut scene = key.clone();
        scene
            .values
            .retain(|(square, _)| !self.blanks.contains(square));

        let filled: Vec<(Square, u64)> = self
            .blanks
            .iter()
            .copied()
            .zip(self.blank_values())
            .collect();
        let numbers: Vec<Message> = filled
            .iter()
            .map(|&(blank, value)| msg!("alt-number-on", number = value, square = blank))
            .collect();
        let thumbnail = BoardScene {
            values: filled.clone(),
            ..key.clone()
        };

        Statement {
            briefing: self.solved.briefing(Terms::None),
            question: vec![msg!("grundy-question")],
            instruction: msg!("grundy-question"),
            particulars: Vec::new(),
            scene: Some(Scene::Board(scene)),
            lines: Vec::new(),
            replies: vec![Reply::Values(filled)],
            answer: msg!("grundy-answer", values = numbers),
            brief: Brief::Board(Box::new(thumbnail)),
            key: Some(Scene::Board(key)),
        }
    }

    fn explanation(&self) -> Explanation {
        let first = self.blanks[0];
        let is_telling = |blank: &&Square| self.seen(**blank).len() as u64 != self.value(**blank);
        let telling = self.blanks.iter().rfind(is_telling);
        let hardest = *telling.unwrap_or(&first);

        Explanation {
            hints: vec![
                msg!("grundy-hint-start", at = first),
                msg!(
                    "grundy-hint-gap",
                    first = first,
                    at = hardest,
                    same = first == hardest
                ),
            ],
            steps: self.blanks.iter().map(|&blank| self.step(blank)).collect(),
            deciding: [first, hardest]
                .iter()
                .dedup()
                .map(|&blank| self.step(blank))
                .collect(),
            ..Explanation::default()
        }
    }

    fn why(&self) -> Why {
        let last = self.blanks[self.blanks.len() - 1];
        Why {
            question: msg!("why-grundy", square = last),
            answer: vec![self.step(last)],
        }
    }
}

/// Sorted numbers, with long runs shortened to their ends.
fn with_runs_shortened(numbers: &[u64]) -> Vec<Arg> {
    let mut items: Vec<Arg> = Vec::new();
    for run in numbers.chunk_by(|a, b| a + 1 == *b) {
        if let [first, _, _, .., last] = *run {
            items.push(msg!("number-run", first = first, last = last).into());
        } else {
            items.extend(run.iter().copied().map(Arg::from));
        }
    }
    items
}
