//! Give every winning move of Nim, or find the covered heap that makes a position losing. Levels
//! follow the binary digits of the largest heap in sight: 3, 4 or 5.

use super::prelude::*;
use crate::figures::{HeapsScene, bundles, in_bundles};
use crate::games::Nim;
use crate::setup::ending_rule;

pub(super) static KIND: Kind = Kind::new("nim", generate, read);

const HEAP_COUNTS: u64 = 8;
const HEAP_SIZES: u64 = 32;

struct NimPuzzle {
    heaps: Vec<u64>,
    /// Whether there is one more heap, to be found.
    covered: bool,
    ending: Ending,
}

/// The parts of a statement that depend on whether a heap is covered.
struct NimQuestion {
    question: Message,
    line: Message,
    reply: Reply,
    answer: Message,
    steps: Vec<Message>,
}

fn generate(request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
    let covered = dice.one_in(3);
    let easy_counts = if request.eased { 3..=4 } else { 3..=3 };
    let count = dice.within(request.level.pick([easy_counts, 3..=4, 4..=5]));
    let in_sight = if covered { count - 1 } else { count };

    let largest = request.level.pick([7, 15, 31]);
    let mut heaps: Vec<u64> = (0..in_sight).map(|_| dice.within(1..=largest)).collect();
    // Losing positions are rare by chance, and "none" has to be a possible answer.
    if dice.one_in(8) {
        heaps[0] = Nim::grundy(&heaps[1..]);
    }

    if !request.eased && has_twins(&heaps) {
        return None;
    }
    let puzzle = NimPuzzle {
        heaps,
        covered,
        ending: request.ending(),
    };
    puzzle.checked()
}

fn has_twins(heaps: &[u64]) -> bool {
    (1..heaps.len()).any(|index| heaps[..index].contains(&heaps[index]))
}

fn read(code: &mut CodeReader) -> Option<BoxedTask> {
    let count = code.take(HEAP_COUNTS)?;
    let heaps = (0..count)
        .map(|_| code.take(HEAP_SIZES))
        .collect::<Option<Vec<u64>>>()?;

    let puzzle = NimPuzzle {
        heaps,
        covered: code.flag()?,
        ending: Ending::misere_if(code.flag()?),
    };
    puzzle.checked()
}

impl NimPuzzle {
    /// With two heaps of more than one counter, both endings have the same winning moves, and one
    /// explanation.
    fn checked(self) -> Option<BoxedTask> {
        let large_heaps = self.heaps.iter().filter(|&&heap| heap > 1).count();
        if large_heaps < 2 || self.heaps.contains(&0) {
            return None;
        }
        Some(Box::new(self))
    }

    fn nim_sum(&self) -> u64 {
        Nim::grundy(&self.heaps)
    }

    fn winning_moves(&self) -> Vec<Vec<u64>> {
        Nim::winning_moves(&self.heaps, self.ending)
    }

    fn ask_for_covered_heap(&self) -> NimQuestion {
        let heap = self.nim_sum();
        let field = (msg!("nim-field-covered").into(), heap);

        NimQuestion {
            question: msg!("nim-question-covered"),
            line: msg!("nim-line-covered"),
            reply: Reply::Numbers(msg!("nim-line-covered"), vec![field]),
            answer: msg!("nim-answer-covered", heap = heap),
            steps: vec![msg!("nim-step-covered", heap = heap)],
        }
    }

    fn ask_for_moves(&self) -> NimQuestion {
        let sum = self.nim_sum();
        let first_step = if sum == 0 {
            msg!("nim-step-none")
        } else {
            msg!("nim-step-which", bundle = 1u64 << sum.ilog2())
        };

        let mut steps = vec![first_step];
        let mut fields: Vec<(Arg, u64)> = Vec::new();
        let mut moves: Vec<Message> = Vec::new();
        for &heap in &self.heaps {
            let left = heap ^ sum;
            let taken = heap.saturating_sub(left);
            fields.push((msg!("nim-field", heap = heap).into(), taken));
            if taken > 0 {
                steps.push(msg!(
                    "nim-step-move",
                    heap = heap,
                    left = left,
                    taken = taken
                ));
                moves.push(msg!("nim-move", heap = heap, taken = taken));
            }
        }

        NimQuestion {
            question: msg!("question-all-moves"),
            line: msg!("line-winning-moves"),
            reply: Reply::Numbers(msg!("reply-takes"), fields).or_none(),
            answer: msg!("answer-moves", moves = moves),
            steps,
        }
    }
}

impl Task for NimPuzzle {
    fn level(&self) -> Level {
        let largest = self.heaps.iter().copied().max().unwrap_or(0);
        Level::of(largest, 7, 15)
    }

    fn ending(&self) -> Ending {
        self.ending
    }

    fn write(&self, code: &mut CodeWriter) {
        code.put(self.heaps.len() as u64, HEAP_COUNTS);
        for &heap in &self.heaps {
            code.put(heap, HEAP_SIZES);
        }
        code.flag(self.covered);
        code.flag(self.ending == Ending::Misere);
    }

    fn canonical_key(&self) -> Fingerprint {
        let mut heaps = self.heaps.clone();
        heaps.sort_unstable();

        Fingerprint::new()
            .numbers(&heaps)
            .number(self.covered.into())
            .number(self.ending as u64)
    }

    fn answer_key(&self) -> Fingerprint {
        let key = Fingerprint::new().number(self.covered.into());
        if self.covered {
            return key.number(self.nim_sum());
        }

        let moves = self.winning_moves();
        key.list(moves.iter().map(|heaps| Fingerprint::new().numbers(heaps)))
    }

    fn given_json(&self) -> Value {
        json!({
            "heaps": self.heaps,
            "covered": self.covered,
            "misere": self.ending == Ending::Misere,
        })
    }

    fn answer_json(&self) -> Value {
        if self.covered {
            json!({ "heap": self.nim_sum() })
        } else {
            json!({ "moves": self.winning_moves() })
        }
    }

    fn statement(&self) -> Statement {
        let asked = if self.covered {
            self.ask_for_covered_heap()
        } else {
            self.ask_for_moves()
        };
        let prompt = vec![msg!("rules-nim"), ending_rule(self.ending), asked.question];

        let odd_bundles = msg!("nim-step-odd", odd = bundles(self.nim_sum()));
        let hints = vec![
            for_ending(msg!("nim-hint"), msg!("nim-step-misere"), self.ending),
            odd_bundles.clone(),
        ];

        let sums: Vec<String> = self.heaps.iter().map(|&heap| in_bundles(heap)).collect();
        let mut steps = vec![msg!("nim-step-bundles", sums = sums), odd_bundles];
        steps.extend(asked.steps);
        if self.ending == Ending::Misere {
            steps.push(msg!("nim-step-misere"));
        }

        let scene = HeapsScene {
            heaps: self.heaps.clone(),
            covered: self.covered,
            bundled: false,
        };
        let key = HeapsScene {
            heaps: self.heaps.clone(),
            bundled: true,
            ..scene
        };

        Statement {
            lines: vec![asked.line],
            replies: vec![asked.reply],
            hints,
            key: Some(Scene::Heaps(key)),
            steps,
            ..Statement::new(prompt, Some(Scene::Heaps(scene)), asked.answer)
        }
    }
}
