//! Mark every square one move away. Levels: at most one line of play is cut by a wall, two are, or
//! more.

use std::collections::HashSet;

use itertools::Itertools;

use crate::games::Way;
use crate::puzzles::boards::random_board::far_squares;
use crate::puzzles::prelude::*;
use crate::setup::step_words;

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
    way: Way,
    reached: Vec<Square>,
    /// The wall that cuts it, or a gap with more of the board beyond.
    wall: Option<Square>,
    /// The first free square beyond that.
    hidden: Option<Square>,
}

fn generate(request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
    let mut solved = SolvedBoard::plain(request);
    let at = if request.is_choosy() {
        dice.pick(&far_squares(request))?
    } else {
        solved.outer_square(request, dice)
    };

    // Drawn at every level, though only the first uses it.
    let easy_cuts = dice.below(2);
    let most_cuts = request.wall_count.unwrap_or(3);
    let cuts = request.level.pick([easy_cuts, 2, 3]).min(most_cuts);

    // A teacher's shape may have cut some of the lines already.
    let cut_already = lines_of(&solved, at)
        .filter(|line| line.wall.is_some())
        .count();
    let lines = dice.shuffled(request.piece.lines(at));
    for line in lines
        .into_iter()
        .take((cuts as usize).saturating_sub(cut_already))
    {
        let squares: Vec<Square> = line.collect();
        solved = solved.with_wall(dice.pick(&squares)?)?;
    }

    // Generator 1 adds walls beside the lines, to be ignored. The plain board is a fair first puzzle.
    let other_walls = if (cuts == 0 || request.is_choosy()) && request.wall_count.is_none() {
        0
    } else {
        request.walls_wanted(dice).saturating_sub(cuts)
    };
    let solved = solved.grow(other_walls, WallDuty::Nothing, dice, |solved| {
        !solved.board.is_blocked(at)
    })?;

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
        lines_of(&self.solved, self.at)
    }

    /// A line that leaves the board at once needs no step.
    fn step(&self, line: LineOfPlay) -> Option<Message> {
        let LineOfPlay { reached, wall, .. } = line;
        reached.first().copied().or(wall)?;

        let way = way_words(line.way);
        Some(match wall {
            Some(gap) if self.solved.board.is_missing(gap) => {
                msg!("reach-step-gap", way = way, squares = reached, gap = gap)
            }
            Some(wall) => msg!("reach-step-wall", way = way, squares = reached, wall = wall),
            None => msg!("reach-step", way = way, squares = reached),
        })
    }
}

fn lines_of(solved: &SolvedBoard, at: Square) -> impl Iterator<Item = LineOfPlay> {
    let board = &solved.board;
    board.piece().ways().map(move |way| {
        let line = way.squares(at);
        let mut beyond = line.clone().skip_while(|&to| !board.is_blocked(to));
        let obstacle = beyond.next();
        let hidden = beyond.find(|&to| !board.is_blocked(to));

        LineOfPlay {
            way,
            reached: line.take_while(|&to| !board.is_blocked(to)).collect(),
            wall: obstacle.filter(|&obstacle| board.is_wall(obstacle) || hidden.is_some()),
            hidden,
        }
    })
}

fn way_words(way: Way) -> Message {
    let word = match way.step {
        _ if way.first != way.step => return msg!("reach-lane", step = step_words(way.first)),
        (1, 0) => "left",
        (0, 1) => "down",
        (1, 1) => "diagonal",
        _ if way.length == 1 => "leap",
        step => return msg!("reach-hops", step = step_words(step)),
    };
    msg!("reach-way", way = word, step = step_words(way.step))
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

    fn part_credit(&self, parts: &[CheckedPart]) -> Credit {
        // A mark that is on no line of play is a mistake of its own.
        let line_of = |square: Square| {
            let mut ways = self.solved.board.piece().ways();
            ways.position(|way| way.squares(self.at).any(|to| to == square))
                .ok_or(square)
        };
        let wrong = self.solved.squares_at(parts[0].wrong());
        let lines: HashSet<Result<usize, Square>> = wrong.into_iter().map(line_of).collect();
        Credit::for_mistakes(&parts[0], lines.len())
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
            replies: vec![Reply::Landings(MovesAsked::Reach, vec![moves])],
            key: Some(Scene::Board(key)),
        }
    }

    fn explanation(&self) -> Explanation {
        let walls = self.lines().filter_map(|line| line.wall);
        let walls: Vec<Square> = walls.unique().collect();
        let in_the_way = if walls.iter().any(|&wall| self.solved.board.is_missing(wall)) {
            msg!("reach-hint-gaps", squares = walls)
        } else {
            msg!("reach-hint-walls", walls = walls)
        };

        Explanation {
            hints: vec![
                followed_by(
                    &msg!("reach-hint-start", at = self.at),
                    msg!("reach-hint-lines"),
                ),
                in_the_way,
            ],
            steps: self.lines().filter_map(|line| self.step(line)).collect(),
            ..Explanation::default()
        }
    }

    fn why(&self) -> Why {
        let board = &self.solved.board;
        // Another of an invented piece's lines may lead to the same square.
        let hidden = self.lines().find_map(|line| {
            let square = line
                .hidden
                .filter(|&to| !self.solved.is_move(self.at, to))?;
            Some((square, line.wall.filter(|&wall| board.is_wall(wall))?))
        });

        match hidden {
            Some((square, wall)) => Why {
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
