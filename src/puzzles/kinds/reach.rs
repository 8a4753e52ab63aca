//! Mark every square one move away. Levels: at most one line of play is cut by a wall, two are, or
//! more.

use super::prelude::*;
use crate::puzzles::boards::random_board::far_square;

pub(super) static KIND: Kind = Kind {
    material: Material::Board,
    warm_up: true,
    set: Some((HandSet::Square, set)),
    ..Kind::new("reach", generate, read)
};

struct Reach {
    solved: SolvedBoard,
    at: Square,
}

struct LineOfPlay {
    reached: Vec<Square>,
    /// The wall that cuts it.
    wall: Option<Square>,
}

fn generate(request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
    let mut solved = SolvedBoard::plain(request);
    let at = if request.is_choosy() {
        far_square(request, dice)?
    } else {
        solved.outer_square(request, dice)
    };

    // Drawn at every level, though only the first uses it.
    let easy_cuts = dice.below(2);
    let most_cuts = request.wall_count.unwrap_or(3);
    let cuts = request.level.pick([easy_cuts, 2, 3]).min(most_cuts);

    let lines = dice.shuffled(request.piece.lines(at));
    for line in lines.into_iter().take(cuts as usize) {
        let squares: Vec<Square> = line.collect();
        solved = solved.with_wall(dice.pick(&squares)?)?;
    }

    // Generator 1 adds walls beside the lines, to be ignored. The plain board is a fair first puzzle.
    let other_walls = if (cuts == 0 || request.is_choosy()) && request.wall_count.is_none() {
        0
    } else {
        request.walls_wanted(dice).saturating_sub(cuts)
    };
    let solved = solved.grow(other_walls, dice, |solved| !solved.board.is_wall(at))?;

    let fewest_moves = if request.eased { 1 } else { 2 };
    if solved.board.reach(at).count() < fewest_moves {
        return None;
    }
    Some(Box::new(Reach { solved, at }))
}

fn set(solved: SolvedBoard, squares: &[Square]) -> Result<BoxedTask, Problem> {
    let at = squares[0];
    Ok(Box::new(Reach { solved, at }))
}

fn read(code: &mut CodeReader) -> Option<BoxedTask> {
    let solved = SolvedBoard::read(code)?;
    let at = solved.read_square(code)?;
    Some(Box::new(Reach { solved, at }))
}

impl Reach {
    fn moves(&self) -> Vec<Square> {
        self.solved.board.moves(&self.at)
    }

    fn lines(&self) -> impl Iterator<Item = LineOfPlay> {
        let board = &self.solved.board;
        board.piece().lines(self.at).map(|mut line| LineOfPlay {
            reached: line.clone().take_while(|&to| !board.is_wall(to)).collect(),
            wall: line.find(|&to| board.is_wall(to)),
        })
    }

    /// A line that leaves the board at once needs no step.
    fn step(&self, line: LineOfPlay) -> Option<Message> {
        let LineOfPlay { reached, wall } = line;
        let first = reached.first().copied().or(wall)?;

        let left = self.at.column() - first.column();
        let down = self.at.row() - first.row();
        let way = match (left, down) {
            (_, 0) => "left",
            (0, _) => "down",
            (1, 1) => "diagonal",
            _ => "leap",
        };
        let way = msg!("reach-way", way = way);

        Some(match wall {
            Some(wall) => msg!("reach-step-wall", way = way, squares = reached, wall = wall),
            None => msg!("reach-step", way = way, squares = reached),
        })
    }
}

impl Task for Reach {
    fn level(&self) -> Level {
        let cuts = self.lines().filter(|line| line.wall.is_some()).count();
        Level::of(cuts, 1, 2)
    }

    fn effort(&self) -> u64 {
        (20 * self.solved.board.walls().len() + self.moves().len()) as u64
    }

    fn guesses(&self) -> Vec<Guess> {
        vec![Guess::number(self.moves().len() as u64)]
    }

    fn write(&self, code: &mut CodeWriter) {
        self.solved.write(code);
        self.solved.write_square(self.at, code);
    }

    fn canonical_key(&self) -> Fingerprint {
        self.solved.canonical_key(&[self.at])
    }

    fn answer_key(&self) -> Fingerprint {
        Fingerprint::new().squares(&self.moves())
    }

    fn given_json(&self) -> Value {
        self.solved
            .given_json(json!({ "queen": square_json(self.at) }))
    }

    fn answer_json(&self) -> Value {
        json!({ "squares": squares_json(&self.moves()) })
    }

    fn solved_board(&self) -> Option<&SolvedBoard> {
        Some(&self.solved)
    }

    fn statement(&self) -> Statement {
        let Self { ref solved, at } = *self;
        let moves = self.moves();

        let scene = solved.scene_with_piece(at);
        let mut key = scene.clone();
        key.show_moves(at);

        let thumbnail = BoardScene {
            arrows: Vec::new(),
            ..key.clone()
        };

        Statement {
            briefing: solved.briefing(Terms::None),
            question: vec![msg!("reach-question", piece = solved.piece(), at = at)],
            instruction: msg!("reach-instruction", piece = solved.piece()),
            particulars: Vec::new(),
            scene: Some(Scene::Board(scene)),
            lines: vec![msg!("reach-line")],
            answer: msg!("reach-answer", count = moves.len()),
            brief: Brief::CountedBoard(Box::new(thumbnail), moves.len()),
            replies: vec![Reply::Squares(MarkStyle::Dot, vec![moves])],
            key: Some(Scene::Board(key)),
        }
    }

    fn explanation(&self) -> Explanation {
        let walls: Vec<Square> = self.lines().filter_map(|line| line.wall).collect();

        Explanation {
            hints: vec![
                followed_by(
                    &msg!("reach-hint-start", at = self.at),
                    msg!("reach-hint-lines"),
                ),
                msg!("reach-hint-walls", walls = walls),
            ],
            steps: self.lines().filter_map(|line| self.step(line)).collect(),
            ..Explanation::default()
        }
    }

    fn why(&self) -> Why {
        let mut hidden = Vec::new();
        for line in self.solved.board.piece().lines(self.at) {
            let mut beyond = line.skip_while(|&to| !self.solved.board.is_wall(to));
            if let Some(wall) = beyond.next()
                && let Some(square) = beyond.find(|&to| !self.solved.board.is_wall(to))
            {
                hidden.push((square, wall));
            }
        }

        match hidden.first() {
            Some(&(square, wall)) => Why {
                question: msg!("why-reach", square = square),
                answer: vec![msg!("why-reach-answer", square = square, wall = wall)],
            },
            None => Why {
                question: msg!("why-answer"),
                answer: self.explanation().steps,
            },
        }
    }
}
