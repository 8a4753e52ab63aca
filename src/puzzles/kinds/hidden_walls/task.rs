//! Making the puzzle, and stating it.

use super::clues::Clues;
use super::counting::deduce_by_counting;
use super::deduce::{Deduction, deduce};
use super::inference::Inference;
use super::rivals::find_rivals;
use crate::puzzles::prelude::*;

const TRIES_FOR_LAST_WALL: usize = 60;

/// Near and far are from the home corner.
#[derive(Clone, Copy)]
enum Shortcut {
    Blind,
    BesideFarther,
    BesideNearer,
}

struct HiddenWalls {
    solved: SolvedBoard,
    deduction: Deduction,
    /// Other layouts that fit, where the rules do not finish; `None` if the search for them gave
    /// up.
    rivals: Option<Vec<Vec<Square>>>,
}

/// Random layouts are almost never solvable on a large board, so walls go in one at a time while
/// the easiest rules still finish, and the last is chosen to need the level that is wanted.
pub(super) fn generate(request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
    if request.is_choosy() {
        return generate_deeper(request, dice);
    }

    let easy_walls = wall_count(request, dice).checked_sub(1)?;
    let is_easy = |solved: &SolvedBoard| deduce(solved, Level::One).level.is_some();
    let start = SolvedBoard::plain(request).grow(easy_walls, WallDuty::Nothing, dice, is_easy)?;

    for site in last_wall_sites(&start, request.level, dice) {
        let Some(solved) = start.with_wall(site) else {
            continue;
        };

        let deduction = deduce(&solved, request.level);
        if deduction.level == Some(request.level) {
            return Some(Box::new(HiddenWalls::new(solved, deduction)));
        }
    }
    None
}

/// Generator 2 lets up to three walls be hard. They stand between two crosses, and go in at any point.
fn generate_deeper(request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
    let usual = request.usual_walls();
    let count = request
        .wall_count
        .unwrap_or(dice.within(usual..=usual + request.level.pick([1, 2, 2])));
    let hard = dice
        .within(request.level.pick([0..=0, 1..=2, 1..=3]))
        .min(count);

    let mut solved = SolvedBoard::plain(request);
    let mut hard_so_far = 0;
    for is_hard in dice.shuffled((0..count).map(|wall| wall < hard)) {
        hard_so_far += usize::from(is_hard);
        let try_wall = |dice: &mut Dice| {
            let site = if is_hard {
                solved.any_square(dice)
            } else {
                solved.wall_site(dice)?
            };
            if is_hard && solved.winning_moves(site).len() != 1 {
                return None;
            }

            let next = solved.with_wall(site)?;
            let deduction = deduce_fully(&next, request.level);
            (deduction.level.is_some() && deduction.hard_walls() >= hard_so_far).then_some(next)
        };
        solved = (0..TRIES_FOR_LAST_WALL).find_map(|_| try_wall(dice))?;
    }

    let deduction = deduce_fully(&solved, request.level);
    Some(Box::new(HiddenWalls::new(solved, deduction)))
}

/// The rules for one last wall give the shorter telling, where they finish.
fn deduce_fully(solved: &SolvedBoard, hardest: Level) -> Deduction {
    let deduction = deduce(solved, hardest);
    let found = deduction
        .inferences
        .iter()
        .filter_map(Inference::wall)
        .count();
    if found + 1 >= solved.added_walls().len() {
        return deduction;
    }

    let counted = deduce_by_counting(solved, hardest);
    if counted.level.is_some() {
        counted
    } else {
        deduction
    }
}

fn wall_count(request: &PuzzleRequest, dice: &mut Dice) -> u64 {
    let usual = request.usual_walls();
    // On 8x8, three walls alone give too few hard puzzles for a class.
    let fewest = if request.eased && usual < 6 { 1 } else { usual };

    // Drawn even if the request has a count of its own.
    let drawn = dice.within(fewest..=usual + 1);
    request.wall_count.unwrap_or(drawn)
}

/// All of these are drawn, however soon one of them serves.
fn last_wall_sites(start: &SolvedBoard, level: Level, dice: &mut Dice) -> Vec<Square> {
    let mut sites: Vec<Square> = (0..TRIES_FOR_LAST_WALL)
        .filter_map(|_| start.wall_site(dice))
        .collect();

    // The harder rules only bite on a wall that stands between two crosses.
    if level > Level::One {
        sites.retain(|&site| start.winning_moves(site).len() == 1);
    }
    sites
}

pub(super) fn set(solved: SolvedBoard, _: &[Square]) -> Result<BoxedTask, Problem> {
    if solved.added_walls().is_empty() {
        return Err(Problem::error(msg!("missing-walls")).in_field("walls"));
    }

    let deduction = deduce_fully(&solved, Level::Three);
    Ok(Box::new(HiddenWalls::new(solved, deduction)))
}

pub(super) fn read(code: &mut CodeReader) -> Option<BoxedTask> {
    let solved = SolvedBoard::read(code)?;
    if solved.ending != Ending::Normal {
        return None;
    }
    set(solved, &[]).ok()
}

impl HiddenWalls {
    fn new(solved: SolvedBoard, deduction: Deduction) -> Self {
        let rivals = if deduction.level.is_some() {
            Some(Vec::new())
        } else {
            find_rivals(&solved)
        };

        Self {
            solved,
            deduction,
            rivals,
        }
    }

    /// Those of a teacher's shape are in plain sight.
    fn walls(&self) -> Vec<Square> {
        self.solved.added_walls()
    }

    /// The tricks that would find every wall with no reasoning, or every hard one.
    fn shortcuts(&self) -> Vec<Shortcut> {
        let easy = self.deduction.easy_walls();
        let mut hard = self.walls();
        hard.retain(|wall| !easy.contains(wall));

        let mut shortcuts = Vec::new();
        if hard.is_empty() {
            let at_first_sight = Clues::new(&self.solved, &[]);
            if easy.iter().all(|&wall| at_first_sight.is_blind(wall)) {
                shortcuts.push(Shortcut::Blind);
            }
            return shortcuts;
        }

        let gaps = Clues::new(&self.solved, &easy).gaps();
        let all_are = |end: fn(&[Square]) -> Option<&Square>| {
            hard.iter()
                .all(|wall| gaps.iter().any(|gap| end(&gap.between) == Some(wall)))
        };
        if all_are(<[Square]>::first) {
            shortcuts.push(Shortcut::BesideFarther);
        }
        if all_are(<[Square]>::last) {
            shortcuts.push(Shortcut::BesideNearer);
        }
        shortcuts
    }

    fn steps(&self) -> Vec<Message> {
        let inferences = &self.deduction.inferences;
        let mut steps: Vec<Message> = inferences.iter().map(Inference::explain).collect();
        if self.deduction.level.is_none() {
            steps.push(msg!("walls-step-trial"));
        }
        steps
    }

    fn hints(&self) -> Vec<Message> {
        let count = msg!("walls-hint-count", count = self.walls().len());
        let mut hints = vec![followed_by(&count, msg!("walls-hint"))];

        let inferences = &self.deduction.inferences;
        let distance =
            |a: Square, b: Square| a.column().abs_diff(b.column()) + a.row().abs_diff(b.row());
        if let Some(wall) = inferences.iter().find_map(Inference::wall)
            && let Some(cross) = self
                .solved
                .crosses()
                .into_iter()
                .min_by_key(|&cross| distance(cross, wall))
        {
            hints[0] = followed_by(&hints[0], msg!("walls-hint-near", cross = cross));
        }

        let hint = |inference: &Inference| inference.hint(&self.solved.board);
        let first = inferences.iter().find_map(hint);
        let last = inferences.iter().rev().find_map(hint);
        hints.extend(first);
        hints.extend(last);
        hints.dedup();
        hints
    }

    fn key(&self) -> BoardScene {
        BoardScene {
            crosses: self.solved.crosses(),
            ..self.solved.scene()
        }
    }
}

impl Task for HiddenWalls {
    fn level(&self) -> Level {
        if self.deduction.hard_walls() > 1 {
            Level::Three
        } else {
            self.newer_level()
        }
    }

    fn newer_level(&self) -> Level {
        self.deduction.level.unwrap_or(Level::Three)
    }

    fn effort(&self) -> u64 {
        (self.deduction.inferences.len() + 2 * self.deduction.hard_walls()) as u64
    }

    fn guesses(&self) -> Vec<Guess> {
        let mut guesses: Vec<Guess> = Vec::new();
        for shortcut in self.shortcuts() {
            guesses.push(Guess::up_to(40, Fingerprint::new().number(shortcut as u64)));
        }
        guesses.push(Guess::of(self.answer_key()));
        guesses
    }

    fn write(&self, code: &mut CodeWriter) {
        self.solved.write(code);
    }

    fn canonical_key(&self) -> Fingerprint {
        self.solved.canonical_key(&[])
    }

    fn answer_key(&self) -> Fingerprint {
        Fingerprint::new().squares(&self.walls())
    }

    fn part_credit(&self, parts: &[CheckedPart]) -> Credit {
        Credit::for_search(&parts[0])
    }

    fn given_json(&self) -> Value {
        let mut given = self.solved.given_json(json!({
            "losing": squares_json(&self.solved.crosses()),
            "wall_count": self.walls().len(),
        }));

        if let Value::Object(fields) = &mut given {
            fields.shift_remove("walls");
        }
        given
    }

    fn answer_json(&self) -> Value {
        json!({
            "walls": squares_json(&self.walls()),
            "unique": self.rivals.as_ref().map(Vec::is_empty),
        })
    }

    fn solved_board(&self) -> Option<&SolvedBoard> {
        Some(&self.solved)
    }

    fn warning(&self) -> Option<Message> {
        let Some(rivals) = &self.rivals else {
            return Some(msg!("doubt-walls-unknown"));
        };
        let rival = rivals.first()?;
        Some(msg!("doubt-walls", walls = rival.as_slice()))
    }

    fn statement(&self) -> Statement {
        let solved = &self.solved;

        let mut layouts = vec![self.walls()];
        layouts.extend(self.rivals.iter().flatten().cloned());

        let scene = Scene::Board(BoardScene {
            crosses: solved.crosses(),
            ..solved.without_walls().scene()
        });
        let count = self.walls().len();

        Statement {
            briefing: solved.briefing(Terms::CrossesAndRings),
            question: vec![msg!("walls-question", count = count)],
            instruction: msg!("walls-instruction"),
            particulars: vec![msg!("walls-particular", count = count)],
            scene: Some(scene),
            lines: vec![msg!("walls-line")],
            replies: vec![Reply::Squares(MarkStyle::Wall, layouts)],
            answer: msg!("walls-answer", walls = self.walls()),
            brief: brief_list(self.walls()),
            key: Some(Scene::Board(self.key())),
        }
    }

    fn explanation(&self) -> Explanation {
        // Each wall has the number of the step that finds it.
        let numbered = self.deduction.inferences.iter().zip(1..);
        let badges = numbered.filter_map(|(inference, number)| Some((inference.wall()?, number)));
        let figure = BoardScene {
            badges: badges.collect(),
            ..self.key()
        };

        Explanation {
            hints: self.hints(),
            steps: self.steps(),
            deciding: self.steps(),
            figure: Some(Scene::Board(figure)),
            ..Explanation::default()
        }
    }
}
