//! One move of a game threw away a win: find it and repair it. Levels follow the moves played after
//! it: up to 3, up to 5, or more.

use crate::puzzles::contests;
use crate::puzzles::prelude::*;

pub(super) static KIND: Kind = Kind {
    material: Material::Board,
    cost: 4,
    set: Some((HandSet::Squares, set)),
    on_contest: Some(contests::blunder::FORM),
    ..Kind::new("blunder", generate, read)
};

const TRIES_PER_BOARD: usize = 8;
const SHORTEST_GAME: usize = 5;
const LONGEST_GAME: usize = 14;

struct Blunder {
    solved: SolvedBoard,
    /// The start, then where each move lands.
    path: Vec<Square>,
}

fn generate(request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
    if request.is_choosy() {
        let (solved, start) = SolvedBoard::with_piece(request, dice)?;
        return (0..TRIES_PER_BOARD).find_map(|_| try_game_from(start, &solved, request, dice));
    }

    let solved = SolvedBoard::random(request, dice)?;
    (0..TRIES_PER_BOARD).find_map(|_| try_game(&solved, request, dice))
}

/// Generator 2 keeps the start that its walls were made for. A missed move straight to the corner
/// would need no reasoning.
fn try_game_from(
    start: Square,
    solved: &SolvedBoard,
    request: &PuzzleRequest,
    dice: &mut Dice,
) -> Option<BoxedTask> {
    let path = play_erring_once(start, solved, request, dice)?;
    if blunders(solved, &path).len() != 1 || !(SHORTEST_GAME..=LONGEST_GAME).contains(&path.len()) {
        return None;
    }

    let puzzle = Blunder {
        solved: solved.clone(),
        path,
    };
    let is_obvious = puzzle.repairs().iter().any(|&to| solved.is_dead_end(to));
    if is_obvious || puzzle.level() != request.level {
        return None;
    }
    Some(Box::new(puzzle))
}

fn try_game(solved: &SolvedBoard, request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
    let start = solved.outer_square(request, dice);
    let mut path = play_erring_once(start, solved, request, dice)?;
    if blunders(solved, &path).len() != 1 {
        return None;
    }

    // A long game leaves little room before its blunder, which would then always be the first move.
    for _ in 0..dice.within(1..=3) {
        if let Some(start) = dice.pick(&squares_leading_to(solved, path[0])) {
            path.insert(0, start);
        }
    }

    // This draw comes before the other tests, even for a game that will fail them.
    let numbers = blunders(solved, &path);
    let is_varied = request.eased || numbers != [1] || dice.one_in(6);
    let shortest = if request.eased { 3 } else { SHORTEST_GAME };
    if !is_varied || numbers.len() != 1 || !(shortest..=LONGEST_GAME).contains(&path.len()) {
        return None;
    }

    let solved = solved.clone();
    let puzzle = Blunder { solved, path };
    if puzzle.level() != request.level {
        return None;
    }
    Some(Box::new(puzzle))
}

/// Few random games have just one blunder, so this plays well, errs once, and plays well again.
fn play_erring_once(
    mut from: Square,
    solved: &SolvedBoard,
    request: &PuzzleRequest,
    dice: &mut Dice,
) -> Option<Vec<Square>> {
    let earliest_blunder = dice.below(5) as usize + 1;
    // At the top level the loser holds out, since a long game is what is wanted.
    let tries = request.level.pick([1, 2, 4]);
    // Generator 2 also lingers before the blunder, so that it can come late.
    let early_tries = if request.is_choosy() { 6 } else { tries };

    let mut path = vec![from];
    let mut has_erred = false;
    while !solved.is_dead_end(from) {
        let is_losing = solved.is_cross(from);
        let errs = !is_losing && !has_erred && path.len() >= earliest_blunder;
        has_erred |= errs;

        let moves: Vec<Square> = solved
            .board
            .reach(from)
            .filter(|&to| is_losing || solved.is_cross(to) != errs)
            .collect();
        from = (0..if has_erred && !errs {
            tries
        } else {
            early_tries
        })
            .filter_map(|_| dice.pick(&moves))
            .max_by_key(|to| to.column().min(to.row()))?;
        path.push(from);
    }
    Some(path)
}

/// The squares from which good play might move to this one.
fn squares_leading_to(solved: &SolvedBoard, to: Square) -> Vec<Square> {
    let mut squares: Vec<Square> = if solved.is_cross(to) {
        solved.board.free_squares().collect()
    } else {
        solved.crosses()
    };

    squares
        .retain(|&from| solved.is_cross(from) != solved.is_cross(to) && solved.is_move(from, to));
    squares
}

/// The numbers, from 1, of the moves from a winning square to a winning square.
fn blunders(solved: &SolvedBoard, path: &[Square]) -> Vec<usize> {
    (1..path.len())
        .filter(|&number| !solved.is_cross(path[number - 1]) && !solved.is_cross(path[number]))
        .collect()
}

fn set(solved: SolvedBoard, path: &[Square]) -> Result<BoxedTask, Problem> {
    for pair in path.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        if !solved.is_move(from, to) {
            return Err(msg!("illegal-move", from = from, to = to).into());
        }
    }
    if blunders(&solved, path).is_empty() {
        return Err(msg!("no-blunder").into());
    }

    let path = path.to_vec();
    Ok(Box::new(Blunder { solved, path }))
}

fn read(code: &mut CodeReader) -> Option<BoxedTask> {
    let solved = SolvedBoard::read(code)?;

    let mut at = solved.read_square(code)?;
    let mut path = vec![at];
    for _ in 0..code.count()? {
        at = code.one_of(&solved.board.moves(&at))?;
        path.push(at);
    }

    set(solved, &path).ok()
}

impl Blunder {
    /// The number of the first blunder.
    fn number(&self) -> usize {
        blunders(&self.solved, &self.path)[0]
    }

    /// The moves that would have won instead.
    fn repairs(&self) -> Vec<Square> {
        self.solved.winning_moves(self.path[self.number() - 1])
    }

    /// One for each move.
    fn verdicts(&self) -> Vec<Message> {
        let Self { solved, path } = self;

        let mut steps = Vec::new();
        for (pair, number) in path.windows(2).zip(1usize..) {
            let (from, to) = (pair[0], pair[1]);
            let verdict = if solved.is_cross(from) {
                "forced"
            } else if solved.is_cross(to) {
                "good"
            } else {
                "blunder"
            };
            steps.push(msg!(
                "blunder-step",
                number = number,
                from = from,
                to = to,
                verdict = verdict
            ));
        }
        steps
    }

    fn key(&self) -> BoardScene {
        BoardScene {
            path: self.path.clone(),
            crosses: self.solved.crosses_below(self.path[0]),
            lit: self.repairs(),
            framed: vec![self.path[self.number()]],
            ..self.solved.scene()
        }
    }

    fn replies(&self) -> Vec<Reply> {
        let blunder = self.number();
        let options = (1..self.path.len()).map(|number| {
            let label = msg!("blunder-option", number = number, to = self.path[number]);
            (label.into(), number == blunder)
        });
        let any_one_repair = self.repairs().into_iter().map(|to| vec![to]);

        vec![
            Reply::Choose(msg!("blunder-line-move"), options.collect()),
            Reply::Landings(MovesAsked::Move, any_one_repair.collect()),
        ]
    }
}

impl Task for Blunder {
    fn level(&self) -> Level {
        let moves_after = self.path.len() - 1 - self.number();
        Level::of(moves_after, 3, 5)
    }

    fn effort(&self) -> u64 {
        self.path.len() as u64
    }

    fn guesses(&self) -> Vec<Guess> {
        let mut guesses = vec![Guess::up_to(
            35,
            Fingerprint::new().number(self.number() as u64),
        )];
        guesses.extend(Guess::squares(&self.repairs()));
        guesses
    }

    fn write(&self, code: &mut CodeWriter) {
        self.solved.write(code);
        self.solved.write_square(self.path[0], code);

        code.count(self.path.len() as u64 - 1);
        for pair in self.path.windows(2) {
            let moves = self.solved.board.moves(&pair[0]);
            let index = moves.partition_point(|&to| to < pair[1]);
            code.put(index as u64, moves.len() as u64);
        }
    }

    fn canonical_key(&self) -> Fingerprint {
        self.solved.canonical_key(&self.path)
    }

    fn answer_key(&self) -> Fingerprint {
        Fingerprint::new()
            .number(self.number() as u64)
            .squares(&self.repairs())
    }

    fn part_credit(&self, parts: &[CheckedPart]) -> Credit {
        let (number, repair) = (&parts[0], &parts[1]);
        Credit::for_parts(repair, number)
    }

    fn given_json(&self) -> Value {
        self.solved
            .given_json(json!({ "game": squares_json(&self.path) }))
    }

    fn answer_json(&self) -> Value {
        json!({ "move": self.number(), "repairs": squares_json(&self.repairs()) })
    }

    fn solved_board(&self) -> Option<&SolvedBoard> {
        Some(&self.solved)
    }

    fn warning(&self) -> Option<Message> {
        let numbers = blunders(&self.solved, &self.path);
        if numbers.len() > 1 {
            Some(msg!("doubt-blunders", moves = numbers))
        } else {
            None
        }
    }

    fn statement(&self) -> Statement {
        let Self { solved, path } = self;
        let start = path[0];

        let scene = BoardScene {
            path: path.clone(),
            ..solved.scene()
        };
        let (number, repairs) = (self.number(), Arg::choice(self.repairs()));

        Statement {
            briefing: solved.briefing_to_work_back(),
            question: vec![msg!("blunder-question", start = start, moves = &path[1..])],
            instruction: msg!("blunder-instruction"),
            particulars: Vec::new(),
            scene: Some(Scene::Board(scene)),
            lines: vec![msg!("blunder-line-move"), msg!("blunder-line-repair")],
            replies: self.replies(),
            answer: msg!("blunder-answer", number = number, repairs = repairs.clone()),
            brief: Brief::Words(msg!("blunder-brief", number = number, repairs = repairs)),
            key: Some(Scene::Board(self.key())),
        }
    }

    fn explanation(&self) -> Explanation {
        let Self { solved, path } = self;
        let start = path[0];

        let mut hints = vec![msg!(
            "blunder-hint-start",
            start = start,
            house = solved.ends_at_home()
        )];
        hints.extend(solved.hint_first_step(start, &self.repairs()));
        hints.push(msg!("blunder-hint-pairs", count = path.len() - 1));

        // What was played after the blunder proves nothing.
        let mut verdicts = self.verdicts();
        verdicts.truncate(self.number());
        Explanation {
            hints,
            deciding: vec![verdicts[self.number() - 1].clone()],
            steps: [solved.steps_below(start), verdicts].concat(),
            figure: Some(Scene::Board(solved.with_working(self.key(), start))),
            ..Explanation::default()
        }
    }

    fn why(&self) -> Why {
        let mut answer = vec![self.verdicts().remove(self.number() - 1)];
        answer.extend(self.solved.reasons_for(self.path[self.number()]));
        Why {
            question: msg!("why-blunder"),
            answer,
        }
    }
}
