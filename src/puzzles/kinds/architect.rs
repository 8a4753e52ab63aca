//! Add one wall, so that the piece's square loses. Levels: the wall is on one of the piece's lines and
//! makes no new cross; it is on one and does; or it is on none.

use crate::puzzles::boards::solved_board::is_below;
use crate::puzzles::prelude::*;

pub(super) static KIND: Kind = Kind {
    material: Material::Board,
    cost: 12,
    most_candidates: 3,
    set: Some((HandSet::Square, set)),
    ..Kind::new("architect", generate, read)
};

/// At level 3 a few squares by the house would otherwise answer nearly every puzzle.
const COMMONEST_WALL_PERCENT: usize = 15;

struct Architect {
    solved: SolvedBoard,
    at: Square,
    /// Every wall that works. A generated puzzle has one.
    walls: Vec<Square>,
    /// The board with the first of them.
    built: SolvedBoard,
}

/// Each square that can take a wall, with the board that it makes.
fn buildings(solved: &SolvedBoard, within: Square) -> Vec<(Square, SolvedBoard)> {
    let sites = solved.board.free_squares();
    let sites = sites.filter(|&site| site != Square::CORNER && is_below(site, within));
    let build = |site: Square| {
        Some((
            site,
            solved.with_board(solved.board.clone().with_walls([site]).ok()?),
        ))
    };
    sites.filter_map(build).collect()
}

/// Few squares have a puzzle, so a board's walls are tried once for all of them.
fn generate(request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
    let solved = SolvedBoard::random(request, dice)?;
    let buildings = buildings(&solved, solved.far_corner());

    let is_far_out = |&at: &Square| {
        let (room, most) = solved.room_below(at);
        request.eased || 2 * room >= most
    };
    let squares = dice.shuffled(solved.board.free_squares().filter(is_far_out));
    let mut puzzles = squares
        .into_iter()
        .filter_map(|at| Architect::new(&solved, at, &buildings));

    // A wall that pinches a diagonal, or that makes a dead end, is a trick.
    let is_fair = |puzzle: &Architect| {
        let has_idle_wall = || !request.eased && !solved.walls_do(WallDuty::MatterTo(puzzle.at));
        puzzle.walls.len() == 1
            && puzzle.level() == request.level
            && solved.with_wall(puzzle.wall()).is_some()
            && !has_idle_wall()
    };
    Some(Box::new(puzzles.find(is_fair)?))
}

fn set(solved: SolvedBoard, squares: &[Square]) -> Result<BoxedTask, Problem> {
    let at = squares[0];
    if solved.is_cross(at) {
        return Err(msg!("no-winning-move", at = at).into());
    }

    let puzzle = Architect::new(&solved, at, &buildings(&solved, at));
    Ok(Box::new(
        puzzle.ok_or_else(|| msg!("no-wall-works", at = at))?,
    ))
}

fn read(code: &mut CodeReader) -> Option<BoxedTask> {
    let solved = SolvedBoard::read(code)?;
    let at = solved.read_square(code)?;
    set(solved, &[at]).ok()
}

impl Architect {
    fn new(solved: &SolvedBoard, at: Square, buildings: &[(Square, SolvedBoard)]) -> Option<Self> {
        if solved.winning_moves(at).is_empty() {
            return None;
        }

        let working = buildings
            .iter()
            .filter(|(wall, built)| *wall != at && built.is_cross(at));
        Some(Self {
            built: working.clone().next()?.1.clone(),
            walls: working.map(|(wall, _)| *wall).collect(),
            solved: solved.clone(),
            at,
        })
    }

    fn wall(&self) -> Square {
        self.walls[0]
    }

    fn is_on_a_line(&self) -> bool {
        let mut squares = self.solved.board.piece().lines(self.at).flatten();
        squares.any(|square| self.walls.contains(&square))
    }

    /// The crosses below the piece that only the new wall makes.
    fn new_crosses(&self) -> Vec<Square> {
        let mut crosses = self.built.crosses_below(self.at);
        crosses.retain(|&cross| cross != self.at && !self.solved.is_cross(cross));
        crosses
    }

    /// Why each square that the wall changes is what it now is, in the order of working back.
    fn consequences(&self) -> Vec<Message> {
        let Self {
            solved, built, at, ..
        } = self;
        let is_changed = |&square: &Square| {
            is_below(square, *at)
                && square != *at
                && built.is_cross(square) != solved.is_cross(square)
        };
        let mut changed: Vec<Square> = built.board.free_squares().filter(is_changed).collect();
        changed.sort_by_key(|square| square.column() + square.row());

        let step = |square: Square| match built.winning_moves(square).first() {
            Some(&cross) => msg!("architect-step-ring", square = square, cross = cross),
            None if built.is_cross(square) => msg!(
                "architect-step-cross",
                square = square,
                lost = Arg::choice(solved.winning_moves(square))
            ),
            None => msg!("step-stuck", squares = vec![square], misere = true),
        };
        changed.into_iter().map(step).collect()
    }

    fn key(&self) -> BoardScene {
        BoardScene {
            crosses: self.built.crosses_below(self.at),
            framed: vec![self.wall()],
            ..self.built.scene_with_piece(self.at)
        }
    }
}

impl Task for Architect {
    fn level(&self) -> Level {
        if !self.is_on_a_line() {
            Level::Three
        } else if self.new_crosses().is_empty() {
            Level::One
        } else {
            Level::Two
        }
    }

    fn effort(&self) -> u64 {
        (3 * self.consequences().len() + self.solved.crosses_below(self.at).len()) as u64
    }

    fn guesses(&self) -> Vec<Guess> {
        let is_on_the_cross = self.solved.winning_moves(self.at).contains(&self.wall());
        let mut guesses = vec![Guess::up_to(COMMONEST_WALL_PERCENT, self.answer_key())];
        guesses.extend(is_on_the_cross.then(|| Guess::up_to(40, Fingerprint::new().number(0))));
        guesses
    }

    fn write(&self, code: &mut CodeWriter) {
        self.solved.write(code);
        self.solved.write_square(self.at, code);
    }

    fn canonical_key(&self) -> Fingerprint {
        self.solved.canonical_key(&[self.at])
    }

    fn answer_key(&self) -> Fingerprint {
        Fingerprint::new().squares(&self.walls)
    }

    fn theme(&self) -> Option<Fingerprint> {
        let key = |squares: [Square; 2]| Fingerprint::new().squares(&squares);
        let squares = [self.at, self.wall()];
        Some(key(squares).min(key(squares.map(Square::mirrored))))
    }

    fn part_credit(&self, parts: &[CheckedPart]) -> Credit {
        let Self { ref solved, at, .. } = *self;
        let [wall] = solved.squares_at(parts[0].chosen())[..] else {
            return Credit::Nothing;
        };

        let old_moves = solved.winning_moves(at);
        let spoils_them = |(site, built): &(Square, SolvedBoard)| {
            *site == wall
                && wall != at
                && built
                    .winning_moves(at)
                    .iter()
                    .all(|to| !old_moves.contains(to))
        };
        Credit::working_if(buildings(solved, at).iter().any(spoils_them))
    }

    fn given_json(&self) -> Value {
        self.solved
            .given_json(json!({ "queen": square_json(self.at) }))
    }

    fn answer_json(&self) -> Value {
        json!({ "wall": square_json(self.wall()), "walls": squares_json(&self.walls) })
    }

    fn solved_board(&self) -> Option<&SolvedBoard> {
        Some(&self.solved)
    }

    fn warning(&self) -> Option<Message> {
        (self.walls.len() > 1).then(|| msg!("doubt-architect", walls = self.walls.as_slice()))
    }

    fn statement(&self) -> Statement {
        let Self { ref solved, at, .. } = *self;
        let walls = Arg::choice(self.walls.clone());
        let any_one_wall = self.walls.iter().map(|&wall| vec![wall]).collect();

        Statement {
            briefing: solved.briefing_to_work_back(),
            question: vec![msg!("architect-question", piece = solved.piece(), at = at)],
            instruction: msg!("architect-instruction"),
            particulars: Vec::new(),
            scene: Some(Scene::Board(solved.scene_with_piece(at))),
            lines: vec![msg!("architect-line")],
            replies: vec![Reply::Squares(MarkStyle::Wall, any_one_wall)],
            answer: msg!("architect-answer", walls = walls.clone()),
            brief: Brief::Words(msg!("brief-list", items = walls)),
            key: Some(Scene::Board(self.key())),
        }
    }

    fn explanation(&self) -> Explanation {
        let Self { ref solved, at, .. } = *self;
        let moves = solved.winning_moves(at);

        let mut before = vec![msg!(
            "architect-step-before",
            at = at,
            moves = Arg::choice(moves.clone())
        )];
        before.extend((!self.is_on_a_line()).then(|| msg!("architect-step-off-line")));
        let mut building = vec![msg!(
            "architect-step-wall",
            wall = self.wall(),
            covers = solved.is_cross(self.wall())
        )];
        building.extend(self.consequences());
        building.push(msg!("architect-step-after", at = at));

        // A wall on the very cross would be named with it.
        let mut threats = moves.clone();
        threats.retain(|to| !self.walls.contains(to));
        let hints = vec![
            msg!("architect-hint-start", at = at, count = moves.len()),
            msg!(
                "architect-hint-moves",
                at = at,
                count = moves.len(),
                moves = Arg::choice(threats),
                on_line = self.is_on_a_line()
            ),
            msg!("architect-hint-new", count = self.new_crosses().len()),
        ];

        let picture = |scene: BoardScene, words: Vec<Message>| StepPicture {
            scene: Scene::Board(scene),
            words,
        };
        let deciding = [before.clone(), building.clone()].concat();
        Explanation {
            hints,
            steps: [solved.steps_below(at), deciding.clone()].concat(),
            deciding,
            pictures: vec![
                picture(solved.scene_with_moves(at, &moves), before),
                picture(self.key(), building),
            ],
            ..Explanation::default()
        }
    }

    fn why(&self) -> Why {
        Why {
            question: msg!("why-architect"),
            answer: self.explanation().deciding,
        }
    }
}
