//! Win within n of your own moves against any defence. Levels: n is at most 2, is 3, or is more.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::figures::TreeScene;
use crate::games::RoundGrid;
use crate::puzzles::contests;
use crate::puzzles::prelude::*;

pub(super) static KIND: Kind = Kind {
    material: Material::Board,
    cost: 4,
    set: Some((HandSet::Square, set)),
    on_contest: Some(contests::win_in::FORM),
    ..Kind::new("win-in", generate, read)
};

const TRIES_PER_BOARD: usize = 40;
/// A tree with more leaves than this is no clearer than the sentences.
const MOST_LEAVES: usize = 12;

struct WinIn {
    solved: SolvedBoard,
    at: Square,
    rounds: RoundGrid,
}

fn generate(request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
    // Few squares have a decoy, so many are tried on each board.
    if request.is_choosy() && !request.decoy {
        let (solved, at) = SolvedBoard::with_piece(request, dice)?;
        let puzzle = WinIn::new(solved, at);
        return puzzle
            .is_fair(request)
            .then(|| Box::new(puzzle) as BoxedTask);
    }

    let solved = SolvedBoard::random(request, dice)?;
    let mut puzzle = WinIn::new(solved, Square::CORNER);

    for _ in 0..TRIES_PER_BOARD {
        puzzle.at = puzzle.solved.any_square(dice);
        if puzzle.is_fair(request) {
            return Some(Box::new(puzzle));
        }
    }
    None
}

fn set(solved: SolvedBoard, squares: &[Square]) -> Result<BoxedTask, Problem> {
    let at = squares[0];
    if solved.winning_moves(at).is_empty() {
        return Err(msg!("no-winning-move", at = at).into());
    }
    Ok(Box::new(WinIn::new(solved, at)))
}

fn read(code: &mut CodeReader) -> Option<BoxedTask> {
    let solved = SolvedBoard::read(code)?;
    let at = solved.read_square(code)?;
    set(solved, &[at]).ok()
}

impl WinIn {
    fn new(solved: SolvedBoard, at: Square) -> Self {
        let rounds = solved.rounds();
        Self { solved, at, rounds }
    }

    fn is_fair(&self, request: &PuzzleRequest) -> bool {
        let halfway = (request.size.width() + request.size.height()) / 2;
        let is_far_out = self.at.column() + self.at.row() >= halfway;

        (request.eased || is_far_out)
            && self.solved.walls_matter_from(self.at)
            && self.moves_needed() >= 2
            && self.level() == request.level
            && self.quickest(self.at).len() == 1
            && (!request.wants_decoy() || self.solved.winning_moves(self.at).len() > 1)
    }

    /// Each of the winner's moves takes play back one round. In misère play the first round is no
    /// move.
    fn moves_needed(&self) -> u64 {
        let round = self.rounds.round(self.at).unwrap_or(0);
        match self.solved.ending {
            Ending::Normal => round,
            Ending::Misere => round.saturating_sub(1),
        }
    }

    /// The winning moves that lose no time.
    fn quickest(&self, from: Square) -> Vec<Square> {
        let mut moves = self.solved.winning_moves(from);
        moves.retain(|&to| self.rounds.round(to) == self.rounds.round(from));
        moves
    }

    /// The move that the strategy makes.
    fn reply(&self, from: Square) -> Option<Square> {
        self.quickest(from).first().copied()
    }

    /// The crosses that the strategy may visit, furthest first.
    fn stations(&self) -> Vec<Square> {
        let mut stations: Vec<Square> = self.reply(self.at).into_iter().collect();
        let mut explored = 0;
        while let Some(&station) = stations.get(explored) {
            for defence in self.solved.board.reach(station) {
                if let Some(next) = self.reply(defence)
                    && !stations.contains(&next)
                {
                    stations.push(next);
                }
            }
            explored += 1;
        }

        stations.sort_by_key(|&station| (Reverse(self.rounds.round(station)), station));
        stations
    }

    /// The win itself, once the crosses are known.
    fn strategy(&self) -> Vec<Message> {
        let solved = &self.solved;
        let quickest = self.quickest(self.at);
        let mut steps = vec![msg!("win-in-step-first", to = quickest[0])];

        for from in self.stations() {
            if !solved.is_dead_end(from) {
                steps.push(self.step_replies(from));
            }
        }

        steps.extend(self.steps_slower());
        steps
    }

    /// The replies to the first defence, which show why the first move is enough.
    fn deciding(&self) -> Vec<Message> {
        let mut steps = Vec::new();
        if let Some(from) = self.reply(self.at)
            && !self.solved.is_dead_end(from)
        {
            steps.push(self.step_replies(from));
        }

        steps.extend(self.steps_slower());
        steps
    }

    fn step_replies(&self, from: Square) -> Message {
        let replies = self.solved.replies(from, |to| self.reply(to));
        msg!("win-in-step-replies", from = from, replies = replies)
    }

    fn steps_slower(&self) -> Vec<Message> {
        let quickest = self.quickest(self.at);
        let mut slower = self.solved.winning_moves(self.at);
        slower.retain(|to| !quickest.contains(to));
        slower
            .into_iter()
            .map(|to| msg!("win-in-step-slower", to = to))
            .collect()
    }

    /// Defences that get the same reply share a branch, and a tall tree stops sooner, so that every
    /// strategy has a tree that fits.
    fn strategy_tree(&self) -> TreeScene {
        let tree = |turns: usize| self.tree_from(self.at.into(), self.reply(self.at), turns);
        let deep = tree(3);
        if deep.leaves() <= MOST_LEAVES {
            deep
        } else {
            tree(2)
        }
    }

    /// The winner's next `turns` moves, from some winning squares that all have this reply.
    fn tree_from(&self, name: Arg, reply: Option<Square>, turns: usize) -> TreeScene {
        let Some(cross) = reply else {
            return TreeScene::node(name, false, Vec::new());
        };

        let mut branches = Vec::new();
        if turns > 1 {
            let defences = self.solved.board.moves(&cross).into_iter();
            for (reply, squares) in defences
                .into_group_map_by(|&to| self.reply(to))
                .into_iter()
                .sorted()
            {
                let name = msg!(
                    "tree-defences",
                    first = squares[0],
                    others = squares.len() - 1
                );
                branches.push(self.tree_from(name.into(), reply, turns - 1));
            }
        }
        TreeScene::node(
            name,
            false,
            vec![TreeScene::node(cross.into(), true, branches)],
        )
    }
}

impl Task for WinIn {
    fn level(&self) -> Level {
        Level::of(self.moves_needed(), 2, 3)
    }

    fn effort(&self) -> u64 {
        let slower = self.solved.winning_moves(self.at).len() - 1;
        10 * self.moves_needed() + (2 * slower + self.solved.board.walls().len()) as u64
    }

    fn guesses(&self) -> Vec<Guess> {
        Guess::squares(&self.quickest(self.at))
    }

    fn write(&self, code: &mut CodeWriter) {
        self.solved.write(code);
        self.solved.write_square(self.at, code);
    }

    fn canonical_key(&self) -> Fingerprint {
        self.solved.canonical_key(&[self.at])
    }

    fn answer_key(&self) -> Fingerprint {
        Fingerprint::new().squares(&self.quickest(self.at))
    }

    fn part_credit(&self, parts: &[CheckedPart]) -> Credit {
        let chosen = self.solved.squares_at(parts[0].chosen());
        let winning = self.solved.winning_moves(self.at);
        Credit::working_if(!chosen.is_empty() && chosen.iter().all(|to| winning.contains(to)))
    }

    fn given_json(&self) -> Value {
        self.solved.given_json(json!({
            "queen": square_json(self.at),
            "within": self.moves_needed(),
        }))
    }

    fn answer_json(&self) -> Value {
        json!({ "moves": squares_json(&self.quickest(self.at)) })
    }

    fn solved_board(&self) -> Option<&SolvedBoard> {
        Some(&self.solved)
    }

    fn warning(&self) -> Option<Message> {
        let moves = self.quickest(self.at);
        if moves.len() > 1 {
            Some(msg!("doubt-first-moves", moves = moves))
        } else {
            None
        }
    }

    fn statement(&self) -> Statement {
        let Self { ref solved, at, .. } = *self;
        let moves = self.quickest(at);
        let any_one_move = moves.iter().map(|&to| vec![to]).collect();
        let count = self.moves_needed();

        Statement {
            briefing: solved.briefing_to_work_back(),
            question: vec![msg!(
                "win-in-question",
                piece = solved.piece(),
                at = at,
                count = count
            )],
            instruction: msg!("win-in-instruction"),
            particulars: vec![msg!("win-in-particular", count = count)],
            scene: Some(Scene::Board(solved.scene_with_piece(at))),
            lines: vec![msg!("win-in-line")],
            replies: vec![Reply::Landings(MovesAsked::Move, any_one_move)],
            answer: msg!("win-in-answer", moves = Arg::choice(moves.clone())),
            key: Some(Scene::Board(solved.scene_with_moves(at, &moves))),
            brief: Brief::Words(msg!("brief-list", items = Arg::choice(moves))),
        }
    }

    fn explanation(&self) -> Explanation {
        let Self { ref solved, at, .. } = *self;
        let moves = self.quickest(at);

        let mut hints = vec![msg!(
            "move-hint-start",
            at = at,
            house = solved.ends_at_home()
        )];
        hints.extend(solved.hint_first_step(at, &moves));
        hints.push(msg!("win-in-hint-rounds", count = self.moves_needed()));

        let figure = solved.with_working(solved.scene_with_moves(at, &moves), at);
        Explanation {
            hints,
            steps: [solved.steps_below(at), self.strategy()].concat(),
            deciding: self.deciding(),
            figure: Some(Scene::Board(figure)),
            aside: Some(Scene::Tree(self.strategy_tree())),
            ..Explanation::default()
        }
    }

    fn why(&self) -> Why {
        Why {
            question: msg!("why-win-in"),
            answer: self.strategy(),
        }
    }
}
