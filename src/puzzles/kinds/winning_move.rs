//! Give every winning move, or "none". Levels follow the share of the board's crosses that must be
//! found first, those left of and below the piece: up to a half, up to three quarters, or more.

use crate::games::Size;
use crate::puzzles::boards::random_board::far_squares;
use crate::puzzles::boards::solved_board::is_below;
use crate::puzzles::boards::working_back::Screen;
use crate::puzzles::contests;
use crate::puzzles::prelude::*;

pub(super) static KIND: Kind = Kind {
    material: Material::Board,
    cost: 2,
    set: Some((HandSet::Square, set)),
    on_contest: Some(contests::winning_move::FORM),
    ..Kind::new("move", generate, read)
};

const TRIES_PER_BOARD: usize = 12;

struct WinningMove {
    solved: SolvedBoard,
    at: Square,
}

fn generate(request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
    if request.is_choosy() {
        let (solved, at) = match request.level {
            Level::One => with_nearest_piece(request, dice)?,
            Level::Two | Level::Three => SolvedBoard::with_piece(request, dice)?,
        };
        return needs_reasoning(&solved, at, request)
            .then(|| Box::new(WinningMove { solved, at }) as BoxedTask);
    }

    let solved = SolvedBoard::random(request, dice)?;
    let crosses = solved.crosses();
    let wants_losing = dice.one_in(5);

    for _ in 0..TRIES_PER_BOARD {
        let square = if wants_losing {
            dice.pick(&crosses)
        } else {
            Some(solved.any_square(dice))
        };

        if let Some(at) = square
            && solved.is_cross(at) == wants_losing
            && is_fair(&solved, at, request)
        {
            return Some(Box::new(WinningMove { solved, at }));
        }
    }
    None
}

/// On one of the nearest squares that are far enough, among few walls.
fn with_nearest_piece(request: &PuzzleRequest, dice: &mut Dice) -> Option<(SolvedBoard, Square)> {
    let far = far_squares(request);
    let squares = (0..6).filter_map(|_| dice.pick(&far));
    let at = squares.min_by_key(|square| square.column() * square.row())?;

    let count = request
        .wall_count
        .unwrap_or(dice.within(1..=few_walls(request.size)));
    Some((SolvedBoard::with_walls_for(at, count, request, dice)?, at))
}

fn few_walls(size: Size) -> u64 {
    (size.area().isqrt() / 3).max(1)
}

fn needs_reasoning(solved: &SolvedBoard, at: Square, request: &PuzzleRequest) -> bool {
    let wins_at_once = solved
        .board
        .reach(at)
        .any(|to| solved.is_cross(to) && solved.is_dead_end(to));
    // A knight never has three moves.
    let most_moves: u64 = request.piece.ways().map(|way| way.length.min(3)).sum();
    let fewest_moves = if request.eased {
        1
    } else {
        most_moves.min(3) as usize
    };
    !wins_at_once && solved.board.reach(at).take(fewest_moves).count() == fewest_moves
}

fn is_fair(solved: &SolvedBoard, at: Square, request: &PuzzleRequest) -> bool {
    if !needs_reasoning(solved, at, request) {
        return false;
    }

    // On a large board, a piece near the corner would leave most of the page unused.
    let (below, cross_count) = (solved.crosses_below(at).len(), most_crosses(solved));
    let is_far_out = below >= 2 && 4 * below >= cross_count && solved.walls_matter_from(at);
    (request.eased || is_far_out) && level_of_share(below, cross_count) == request.level
}

/// On a shape, no one square need have all the crosses left of and below it.
fn most_crosses(solved: &SolvedBoard) -> usize {
    let crosses = solved.sorted_crosses();
    if solved.board.missing().is_empty() {
        return crosses.len();
    }

    let squares = solved.size().squares();
    let present = squares.filter(|&square| !solved.board.is_missing(square));
    let count = |from: Square| {
        crosses
            .iter()
            .filter(|&&cross| is_below(cross, from))
            .count()
    };
    present.map(count).max().unwrap_or(0)
}

fn level_of_share(below: usize, all: usize) -> Level {
    Level::of(4 * below, 2 * all, 3 * all)
}

fn set(solved: SolvedBoard, squares: &[Square]) -> Result<BoxedTask, Problem> {
    let at = squares[0];
    Ok(Box::new(WinningMove { solved, at }))
}

fn read(code: &mut CodeReader) -> Option<BoxedTask> {
    let solved = SolvedBoard::read(code)?;
    let at = solved.read_square(code)?;
    Some(Box::new(WinningMove { solved, at }))
}

impl WinningMove {
    fn moves(&self) -> Vec<Square> {
        self.solved.winning_moves(self.at)
    }

    /// What follows once the crosses are known.
    fn conclusion(&self) -> Vec<Message> {
        let Self { ref solved, at } = *self;
        let moves = self.moves();

        let mut steps: Vec<Message> = Vec::new();
        for screen in solved.screens(at) {
            steps.push(screen.explain());
        }
        if moves.is_empty() {
            steps.extend(solved.reasons_for(at));
        } else {
            steps.push(msg!("move-step-winning", at = at, moves = moves));
        }
        steps
    }
}

impl Task for WinningMove {
    fn level(&self) -> Level {
        let below = self.solved.crosses_below(self.at).len();
        level_of_share(below, most_crosses(&self.solved))
    }

    /// Half of the board hardly ever has only half of the crosses, so little more than half of it,
    /// with few walls, is level 1 too.
    fn newer_level(&self) -> Level {
        let size = self.solved.size();
        let (room, most_room) = self.solved.room_below(self.at);
        let is_near = 16 * room <= 10 * most_room;
        let has_few_walls = self.solved.added_walls().len() as u64 <= few_walls(size);
        match self.level() {
            Level::Two if is_near && has_few_walls => Level::One,
            level => level,
        }
    }

    fn effort(&self) -> u64 {
        (self.solved.crosses_below(self.at).len() + self.solved.board.walls().len()) as u64
    }

    fn guesses(&self) -> Vec<Guess> {
        Guess::squares(&self.moves())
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
        Credit::for_moves(&parts[0])
    }

    fn given_json(&self) -> Value {
        self.solved
            .given_json(json!({ "queen": square_json(self.at) }))
    }

    fn answer_json(&self) -> Value {
        json!({ "moves": squares_json(&self.moves()) })
    }

    fn solved_board(&self) -> Option<&SolvedBoard> {
        Some(&self.solved)
    }

    fn warning(&self) -> Option<Message> {
        if self.solved.is_dead_end(self.at) {
            Some(msg!("doubt-no-move", at = self.at))
        } else {
            None
        }
    }

    fn statement(&self) -> Statement {
        let Self { ref solved, at } = *self;
        let moves = self.moves();

        Statement {
            briefing: solved.briefing_to_work_back(),
            question: vec![msg!("move-question", piece = solved.piece(), at = at)],
            instruction: msg!("question-all-moves"),
            particulars: Vec::new(),
            scene: Some(Scene::Board(solved.scene_with_piece(at))),
            lines: vec![msg!("line-winning-moves")],
            answer: msg!("answer-moves", moves = moves.as_slice()),
            brief: brief_list(moves.clone()),
            key: Some(Scene::Board(solved.scene_with_moves(at, &moves))),
            replies: vec![Reply::Landings(MovesAsked::Moves, vec![moves]).or_none()],
        }
    }

    fn explanation(&self) -> Explanation {
        let Self { ref solved, at } = *self;
        let moves = self.moves();

        let house = solved.ends_at_home();
        let mut hints = vec![msg!("move-hint-start", at = at, house = house)];
        hints.extend(solved.hint_first_step(at, &moves));
        hints.push(msg!(
            "move-hint-lines",
            at = at,
            house = house,
            count = solved.crosses_below(at).len()
        ));

        let mut deciding: Vec<Message> = solved.screens(at).iter().map(Screen::explain).collect();
        if moves.is_empty() {
            deciding.push(msg!("move-step-none", at = at));
        } else {
            deciding.push(msg!("move-step-winning", at = at, moves = moves.as_slice()));
        }

        let figure = solved.with_working(solved.scene_with_moves(at, &moves), at);
        Explanation {
            hints,
            steps: [solved.steps_below(at), self.conclusion()].concat(),
            deciding,
            figure: Some(Scene::Board(figure)),
            ..Explanation::default()
        }
    }

    fn why(&self) -> Why {
        let Self { ref solved, at } = *self;
        let answer = match self.moves().first() {
            Some(&to) => [solved.reasons_for(at), solved.reasons_for(to)].concat(),
            None => solved.reasons_for(at),
        };
        Why {
            question: msg!("why-move"),
            answer,
        }
    }
}
