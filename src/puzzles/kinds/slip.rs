//! A map has one slip, and was reasoned correctly from there on: find it. Levels count the squares
//! that the slip makes wrong, in thirds of the plain board's crosses.

use crate::puzzles::prelude::*;

pub(super) static KIND: Kind = Kind {
    material: Material::Board,
    cost: 3,
    set: Some((HandSet::Square, set)),
    ..Kind::new("slip", generate, read)
};

struct Slip {
    solved: SolvedBoard,
    at: Square,
    /// The crosses on the faulty map, sorted.
    shown: Vec<Square>,
}

fn generate(request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
    let solved = SolvedBoard::random(request, dice)?;
    let wants_missing_cross = dice.one_in(2);
    let at = if wants_missing_cross {
        dice.pick(&solved.crosses())?
    } else {
        solved.any_square(dice)
    };

    // A cross that sees the corner is too plain a slip.
    let is_too_plain = solved.is_dead_end(at)
        || (!request.eased && solved.winning_moves(at).contains(&Square::CORNER));
    if is_too_plain || solved.is_cross(at) != wants_missing_cross {
        return None;
    }
    Some(Box::new(Slip::new(solved, at)))
}

fn set(solved: SolvedBoard, squares: &[Square]) -> Result<BoxedTask, Problem> {
    Ok(Box::new(Slip::new(solved, squares[0])))
}

fn read(code: &mut CodeReader) -> Option<BoxedTask> {
    let solved = SolvedBoard::read(code)?;
    let at = solved.read_square(code)?;
    Some(Box::new(Slip::new(solved, at)))
}

/// Changing one mark alone would break the rule on several squares, so the slip is carried forward.
fn faulty_crosses(solved: &SolvedBoard, slip: Square) -> Vec<Square> {
    let size = solved.size();
    let mut crossed = vec![false; size.area() as usize];
    for square in solved.board.free_squares() {
        let is_untouched = square.column() < slip.column()
            || square.row() < slip.row()
            || solved.is_dead_end(square);
        let by_rule = if is_untouched {
            solved.is_cross(square)
        } else {
            !solved.board.reach(square).any(|to| crossed[size.index(to)])
        };
        crossed[size.index(square)] = if square == slip { !by_rule } else { by_rule };
    }

    let mut crosses: Vec<Square> = size
        .squares()
        .filter(|&square| crossed[size.index(square)])
        .collect();
    crosses.sort_unstable();
    crosses
}

impl Slip {
    fn new(solved: SolvedBoard, at: Square) -> Self {
        let shown = faulty_crosses(&solved, at);
        Self { solved, at, shown }
    }

    /// Whether the slip leaves out a cross, rather than adds one.
    fn is_missing_cross(&self) -> bool {
        self.solved.is_cross(self.at)
    }

    /// The squares whose marks are wrong, the slip among them.
    fn spoiled(&self) -> Vec<Square> {
        let mut extra = self.shown.clone();
        extra.retain(|&cross| !self.solved.is_cross(cross));
        let mut missing = self.solved.crosses();
        missing.retain(|cross| !self.shown.contains(cross));

        let mut spoiled = [extra, missing].concat();
        spoiled.sort_unstable();
        spoiled
    }

    fn scene(&self) -> BoardScene {
        BoardScene {
            crosses: self.shown.clone(),
            ..self.solved.scene()
        }
    }

    /// What is wrong with the slip's mark, in words and in a figure.
    fn fault(&self) -> (Message, BoardScene) {
        let at = self.at;
        let mut key = BoardScene {
            framed: vec![at],
            ..self.scene()
        };

        let step = if let Some(&seen) = self.solved.winning_moves(at).first() {
            key.arrows = vec![(at, seen)];
            msg!("slip-step-extra", at = at, seen = seen)
        } else if self.is_missing_cross() {
            key.show_moves(at);
            msg!("slip-step-missing", at = at)
        } else {
            msg!("slip-step-stuck", at = at)
        };
        (step, key)
    }
}

impl Task for Slip {
    fn level(&self) -> Level {
        let stride = self.solved.stride();
        Level::of(self.spoiled().len(), stride, 2 * stride)
    }

    fn effort(&self) -> u64 {
        self.at.column() + self.at.row() + self.solved.board.walls().len() as u64
    }

    fn guesses(&self) -> Vec<Guess> {
        let mut guesses = Guess::squares(&[self.at]);
        guesses.push(Guess::yes_or_no(self.is_missing_cross()));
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
        Fingerprint::new()
            .squares(&[self.at])
            .number(self.is_missing_cross().into())
    }

    fn part_credit(&self, parts: &[CheckedPart]) -> Credit {
        let Self { ref solved, at, .. } = *self;
        let [square] = solved.squares_at(parts[0].chosen())[..] else {
            return Credit::Nothing;
        };

        let is_on_a_line = |from: Square, to: Square| {
            solved
                .board
                .piece()
                .lines(from)
                .flatten()
                .any(|on| on == to)
        };
        let is_in_line = is_on_a_line(square, at) || is_on_a_line(at, square);
        Credit::working_if(is_in_line || self.spoiled().contains(&square))
    }

    fn given_json(&self) -> Value {
        self.solved
            .given_json(json!({ "crosses": squares_json(&self.shown) }))
    }

    fn answer_json(&self) -> Value {
        json!({ "slip": square_json(self.at), "losing": self.is_missing_cross() })
    }

    fn solved_board(&self) -> Option<&SolvedBoard> {
        Some(&self.solved)
    }

    fn statement(&self) -> Statement {
        let Self { ref solved, at, .. } = *self;
        let missing = self.is_missing_cross();
        let (_, key) = self.fault();

        Statement {
            briefing: solved.briefing(Terms::CrossesAndRings),
            question: vec![msg!("slip-question")],
            instruction: msg!("slip-question"),
            particulars: Vec::new(),
            scene: Some(Scene::Board(self.scene())),
            lines: vec![msg!("slip-line")],
            replies: vec![Reply::Squares(MarkStyle::Dot, vec![vec![at]])],
            answer: msg!("slip-answer", at = at, missing = missing),
            brief: brief_list(vec![at]),
            key: Some(Scene::Board(key)),
        }
    }

    fn explanation(&self) -> Explanation {
        let Self { ref solved, at, .. } = *self;
        let rule = msg!("slip-step-rule", misere = solved.ending == Ending::Misere);

        let mut row: Vec<Square> = solved.size().squares().collect();
        row.retain(|&square| square.row() == at.row() && !solved.board.is_missing(square));
        let row_ends = vec![row[0], row[row.len() - 1]];
        let mut hints = vec![
            followed_by(&rule, msg!("slip-hint-start", count = self.shown.len())),
            msg!("slip-hint-which", missing = self.is_missing_cross()),
        ];
        // A row with one square, or with one cross that must be the extra one, would name the slip.
        let is_in_row = |cross: &&Square| cross.row() == at.row();
        if row.len() > 1
            && (self.is_missing_cross() || self.shown.iter().filter(is_in_row).count() > 1)
        {
            hints.insert(1, msg!("slip-hint-near", line = row_ends));
        }

        let (fault, _) = self.fault();
        let mut others = self.spoiled();
        others.retain(|&square| square != at);

        Explanation {
            hints,
            deciding: vec![fault.clone()],
            steps: vec![rule, fault, msg!("slip-step-spread", squares = others)],
            ..Explanation::default()
        }
    }

    fn why(&self) -> Why {
        Why {
            question: msg!("why-slip"),
            answer: vec![self.fault().0],
        }
    }
}
