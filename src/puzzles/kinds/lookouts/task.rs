//! A Lookouts puzzle.

use super::chain::{ChainLink, explained_chain, in_short};
use super::composing::{all_numbers, choose_clues, random_walls};
use super::notes::Notes;
use super::pictures::{puzzle_scene, solved_scene, step_pictures};
use super::rules::Rule;
use super::terrain::{SIDES, Squares, Terrain, bit, each, first, listed};
use crate::puzzles::prelude::*;

/// For each side, from the least: about the median of what the composer gives.
const MOST_CLUES: [u32; 6] = [6, 6, 8, 10, 14, 16];

struct Lookouts {
    /// Before any rule is used, and once they have finished.
    start: Notes,
    end: Notes,
    chain: Vec<Rule>,
}

pub(super) fn generate(request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
    // One pupil may have a board of their own, of any size.
    let side = request.size.width().min(request.size.height());
    let terrain = Terrain::new(side.clamp(*SIDES.start(), *SIDES.end()));

    let walls = random_walls(terrain, dice)?;
    let clues = choose_clues(terrain, all_numbers(terrain, walls), request.level, dice)?;
    let puzzle = Lookouts::new(terrain, walls, clues)?;

    // One "what if" after another is hard work, and no pleasure.
    let suppositions = puzzle
        .chain
        .iter()
        .filter(|rule| rule.level() == Level::Three);
    let is_elegant = clues.count_ones() <= MOST_CLUES[(terrain.side - SIDES.start()) as usize]
        && (suppositions.count() as u64) < terrain.side;
    (is_elegant || request.eased).then(|| Box::new(puzzle) as BoxedTask)
}

pub(super) fn read(code: &mut CodeReader) -> Option<BoxedTask> {
    let side = SIDES.start() + code.take(SIDES.count() as u64)?;
    let terrain = Terrain::new(side);

    let (mut walls, mut sites) = (0, terrain.all & !1);
    for row in 1..=side {
        let wall = code.one_of(&Vec::from_iter(each(sites & terrain.row(row))))?;
        walls |= wall;
        sites &= !terrain.ruled_out_by(wall);
    }

    let open = Vec::from_iter(each(terrain.all & !walls));
    let clues = code.set(open.len() as u64)?.into_iter();
    let clues = clues.map(|place| open[place as usize]).sum();
    Some(Box::new(Lookouts::new(terrain, walls, clues)?))
}

impl Lookouts {
    /// `None` unless the rules finish it.
    fn new(terrain: Terrain, walls: Squares, clues: Squares) -> Option<Self> {
        let start = Notes::new(terrain, all_numbers(terrain, walls).only(clues));
        let mut end = start;
        let chain = end.solve(Level::Three);
        end.is_solved().then_some(Self { start, end, chain })
    }

    fn walls(&self) -> Vec<Square> {
        listed(self.end.walls)
    }

    /// Some sets of squares, in a way that is the same for their mirror image.
    fn mirror_free(&self, sets: &[Squares]) -> Fingerprint {
        let key = |turn: fn(Square) -> Square| {
            let turned =
                |&set: &Squares| listed(each(set).map(|square| bit(turn(first(square)))).sum());
            sets.iter()
                .map(turned)
                .fold(Fingerprint::new(), |key, squares| key.squares(&squares))
        };
        key(|square| square).min(key(Square::mirrored))
    }
}

impl Task for Lookouts {
    fn level(&self) -> Level {
        self.chain
            .iter()
            .map(|rule| rule.level())
            .max()
            .unwrap_or_default()
    }

    fn effort(&self) -> u64 {
        self.chain
            .iter()
            .map(|rule| rule.level().pick([1, 4, 6]))
            .sum()
    }

    fn guesses(&self) -> Vec<Guess> {
        vec![Guess::of(self.answer_key())]
    }

    fn write(&self, code: &mut CodeWriter) {
        let (terrain, walls) = (self.start.terrain, self.end.walls);
        code.put(terrain.side - SIDES.start(), SIDES.count() as u64);

        let mut sites = terrain.all & !1;
        for row in 1..=terrain.side {
            let (places, wall) = (sites & terrain.row(row), walls & terrain.row(row));
            code.put(
                (places & (wall - 1)).count_ones().into(),
                places.count_ones().into(),
            );
            sites &= !terrain.ruled_out_by(wall);
        }

        let open = terrain.all & !walls;
        let places =
            each(self.start.numbers.all()).map(|clue| (open & (clue - 1)).count_ones().into());
        code.set(&Vec::from_iter(places), open.count_ones().into());
    }

    fn canonical_key(&self) -> Fingerprint {
        self.mirror_free(&[self.end.walls, self.start.numbers.all()])
    }

    fn answer_key(&self) -> Fingerprint {
        Fingerprint::new().squares(&self.walls())
    }

    fn theme(&self) -> Option<Fingerprint> {
        Some(self.mirror_free(&[self.end.walls]))
    }

    fn part_credit(&self, parts: &[CheckedPart]) -> Credit {
        Credit::for_search(&parts[0])
    }

    fn given_json(&self) -> Value {
        let (side, numbers) = (self.start.terrain.side, self.start.numbers);
        let clue = |square: Square| json!([square.column(), square.row(), numbers.on(bit(square))]);
        json!({
            "size": [side, side],
            "clues": listed(numbers.all()).into_iter().map(clue).collect::<Value>(),
        })
    }

    fn answer_json(&self) -> Value {
        json!({
            "walls": squares_json(&self.walls()),
            "losing": squares_json(&listed(self.end.crosses())),
        })
    }

    fn statement(&self) -> Statement {
        let key = solved_scene(&self.end);
        Statement {
            briefing: Briefing {
                topic: Topic::Lookouts,
                moves: vec![msg!("rules-lookouts")],
                goal: None,
                start: Some(msg!("rules-start-lookouts")),
                terms: Terms::None,
            },
            question: vec![msg!("lookouts-question")],
            instruction: msg!("lookouts-question"),
            particulars: Vec::new(),
            scene: Some(Scene::Board(puzzle_scene(&self.start))),
            lines: Vec::new(),
            replies: vec![Reply::Squares(MarkStyle::Wall, vec![self.walls()])],
            answer: msg!("walls-answer", walls = self.walls()),
            brief: Brief::Board(Box::new(BoardScene::new(&key.board))),
            key: Some(Scene::Board(key)),
        }
    }

    fn explanation(&self) -> Explanation {
        let links = explained_chain(&self.start, &self.chain);
        let steps: Vec<Message> = links.iter().map(ChainLink::sentence).collect();

        let hardest = links
            .iter()
            .position(|link| link.rule.level() == self.level());
        let mut hints = vec![links[0].hint()];
        match hardest.filter(|&place| place > 0) {
            Some(place) => hints.extend([
                msg!("lookouts-hint-later", hint = links[place].hint()),
                steps[place].clone(),
            ]),
            None => hints.extend([
                steps[0].clone(),
                msg!("lookouts-hint-next", hint = links[1].hint()),
            ]),
        }

        Explanation {
            hints,
            pictures: step_pictures(&self.start, &links),
            deciding: in_short(&links),
            steps,
            ..Explanation::default()
        }
    }

    fn why(&self) -> Why {
        let links = explained_chain(&self.start, &self.chain);
        let to_first_wall = links.iter().take_while(|link| link.before.walls == 0);
        Why {
            question: msg!("why-lookouts"),
            answer: to_first_wall.map(ChainLink::sentence).collect(),
        }
    }
}
