//! Cross every losing square. Levels count the crosses that the plain board lacks, in thirds of its
//! crosses.

use crate::puzzles::prelude::*;

pub(super) static KIND: Kind = Kind {
    material: Material::Board,
    cost: 2,
    set: Some((HandSet::Walls, set)),
    ..Kind::new("map", generate, read)
};

struct Map {
    solved: SolvedBoard,
}

fn generate(request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
    let plain = SolvedBoard::plain(request);
    let most_new = plain.stride() * request.level.pick([1, 2, 1000]);
    let wall_count = request.walls_wanted(dice);
    let has_few_new = |solved: &SolvedBoard| count_new_crosses(solved, &plain) <= most_new;
    let solved = (plain.clone()).grow(wall_count, request.wall_duty(), dice, has_few_new)?;

    // Walls that change no cross only disguise the plain board.
    let is_changed = count_new_crosses(&solved, &plain) > 0
        || (request.eased && solved.crosses() != plain.crosses());
    if wall_count > 0 && !is_changed {
        return None;
    }
    Some(Box::new(Map { solved }))
}

fn set(solved: SolvedBoard, _: &[Square]) -> Result<BoxedTask, Problem> {
    Ok(Box::new(Map { solved }))
}

fn read(code: &mut CodeReader) -> Option<BoxedTask> {
    let solved = SolvedBoard::read(code)?;
    Some(Box::new(Map { solved }))
}

fn count_new_crosses(solved: &SolvedBoard, plain: &SolvedBoard) -> usize {
    let crosses = solved.sorted_crosses().iter();
    crosses.filter(|&&cross| !plain.is_cross(cross)).count()
}

impl Map {
    fn key(&self) -> BoardScene {
        BoardScene {
            crosses: self.solved.crosses(),
            ..self.solved.scene()
        }
    }

    /// The first cross that the plain board lacks, and what lets it be one.
    fn deciding_step(&self) -> Option<Message> {
        let solved = &self.solved;
        let plain = solved.without_walls();
        let rounds = solved.rounds();

        let new_crosses = solved
            .crosses()
            .into_iter()
            .filter(|&cross| !plain.is_cross(cross));
        let first = new_crosses.min_by_key(|&cross| rounds.round(cross))?;
        if let Some(screen) = solved.screens(first).first() {
            return Some(screen.explain());
        }

        let lost = plain.winning_moves(first).first().copied()?;
        let is_wall = solved.board.is_wall(lost);
        Some(msg!(
            "map-step-moved",
            cross = first,
            lost = lost,
            wall = is_wall
        ))
    }
}

impl Task for Map {
    fn level(&self) -> Level {
        let plain = self.solved.without_walls();
        let stride = plain.stride();
        Level::of(count_new_crosses(&self.solved, &plain), stride, 2 * stride)
    }

    fn effort(&self) -> u64 {
        let new_crosses = count_new_crosses(&self.solved, &self.solved.without_walls());
        (new_crosses + self.solved.board.walls().len()) as u64
    }

    fn guesses(&self) -> Vec<Guess> {
        vec![Guess::up_to(5, self.answer_key())]
    }

    fn write(&self, code: &mut CodeWriter) {
        self.solved.write(code);
    }

    fn canonical_key(&self) -> Fingerprint {
        self.solved.canonical_key(&[])
    }

    fn answer_key(&self) -> Fingerprint {
        Fingerprint::new().squares(&self.solved.crosses())
    }

    fn part_credit(&self, parts: &[CheckedPart]) -> Credit {
        let solved = &self.solved;
        let crossed = solved.squares_at(parts[0].chosen());

        // A wrong mark is no new slip if it follows from the pupil's own marks below it.
        let is_slip = |square: &Square| {
            let sees_cross = solved.board.reach(*square).any(|to| crossed.contains(&to));
            solved.is_dead_end(*square) || sees_cross == crossed.contains(square)
        };
        let wrong = solved.squares_at(parts[0].wrong());
        Credit::for_mistakes(&parts[0], wrong.into_iter().filter(is_slip).count())
    }

    fn given_json(&self) -> Value {
        self.solved.given_json(json!({}))
    }

    fn answer_json(&self) -> Value {
        json!({ "losing": squares_json(&self.solved.crosses()) })
    }

    fn solved_board(&self) -> Option<&SolvedBoard> {
        Some(&self.solved)
    }

    fn statement(&self) -> Statement {
        let solved = &self.solved;
        let crosses = solved.crosses();

        Statement {
            briefing: solved.briefing_to_work_back(),
            question: vec![msg!("map-question")],
            instruction: msg!("map-question"),
            particulars: Vec::new(),
            scene: Some(Scene::Board(solved.scene())),
            lines: Vec::new(),
            answer: msg!("answer-crosses", crosses = crosses.as_slice()),
            replies: vec![Reply::Squares(MarkStyle::Cross, vec![crosses])],
            brief: Brief::Board(Box::new(self.key())),
            key: Some(Scene::Board(self.key())),
        }
    }

    fn explanation(&self) -> Explanation {
        let solved = &self.solved;
        let far = solved.far_corner();

        let mut hints = vec![if solved.ends_at_home() {
            msg!("map-hint-start")
        } else {
            msg!("rules-start-dead-ends")
        }];
        if let Some(wall) = solved.hint_wall(far) {
            hints[0] = followed_by(&hints[0], wall);
        }
        hints.extend(solved.hint_first_step(far, &[]));
        hints.push(msg!("map-hint-count", count = solved.crosses().len()));

        let mut steps = solved.steps_to_crosses(solved.crosses(), far);
        steps.push(msg!("map-step-last"));

        Explanation {
            hints,
            steps,
            deciding: Vec::from_iter(self.deciding_step()),
            figure: Some(Scene::Board(solved.with_working(self.key(), far))),
            pictures: solved.pictures_of_rounds(),
            legend: Some(msg!("map-legend")),
            ..Explanation::default()
        }
    }

    fn why(&self) -> Why {
        self.solved.why_a_square().unwrap_or_else(|| Why {
            question: msg!("why-answer"),
            answer: self.explanation().steps,
        })
    }
}
