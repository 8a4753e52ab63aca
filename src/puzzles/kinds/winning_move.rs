//! Give every winning move, or "none". Levels follow the share of the board's crosses that must be
//! found first, those left of and below the piece: up to a half, up to three quarters, or more.

use super::prelude::*;

pub(super) static KIND: Kind = Kind {
    material: Material::Board,
    cost: 2,
    set: Some((HandSet::Square, set)),
    ..Kind::new("move", generate, read)
};

const TRIES_PER_BOARD: usize = 12;

struct WinningMove {
    solved: SolvedBoard,
    at: Square,
}

fn generate(request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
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
            && is_fair(&solved, at, crosses.len(), request)
        {
            return Some(Box::new(WinningMove { solved, at }));
        }
    }
    None
}

fn is_fair(solved: &SolvedBoard, at: Square, cross_count: usize, request: &PuzzleRequest) -> bool {
    let wins_at_once = solved
        .board
        .reach(at)
        .any(|to| solved.is_dead_end(to) && solved.is_cross(to));
    let fewest_moves = if request.eased { 1 } else { 3 };
    if wins_at_once || solved.board.reach(at).count() < fewest_moves {
        return false;
    }

    // On a large board, a piece near the corner would leave most of the page unused.
    let below = solved.crosses_below(at).len();
    let is_far_out = below >= 2 && 4 * below >= cross_count && solved.walls_matter_from(at);
    (request.eased || is_far_out) && level_of_share(below, cross_count) == request.level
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

    fn steps(&self) -> Vec<Message> {
        let Self { ref solved, at } = *self;
        let moves = self.moves();

        let mut steps = vec![solved.step_crosses(at)];
        if !moves.is_empty() {
            steps.push(msg!("move-step-winning", at = at, moves = moves));
        } else if !solved.is_dead_end(at) {
            let replies = solved.replies(at, |to| solved.winning_moves(to).first().copied());
            steps.push(msg!("move-step-none", at = at));
            steps.push(msg!("move-step-replies", replies = replies));
        }
        steps
    }
}

impl Task for WinningMove {
    fn level(&self) -> Level {
        let below = self.solved.crosses_below(self.at).len();
        level_of_share(below, self.solved.crosses().len())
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

        let scene = Scene::Board(solved.scene_with_piece(at));
        let key = Scene::Board(solved.scene_with_moves(at, &moves));
        let question = msg!("move-question", piece = solved.piece(), at = at);
        let answer = msg!("answer-moves", moves = moves.as_slice());

        Statement {
            lines: vec![msg!("line-winning-moves")],
            replies: vec![Reply::Squares(MarkStyle::Dot, vec![moves]).or_none()],
            hints: vec![msg!("hint-crosses-first"), solved.step_crosses(at)],
            key: Some(key),
            steps: self.steps(),
            ..Statement::new(ask(solved, question), Some(scene), answer)
        }
    }
}
