//! Give every winning move of Nim, or find the covered heap that makes a position losing. Levels
//! follow the binary digits of the largest heap in sight: 3, 4 or 5.

use crate::figures::{HeapsScene, bundles, in_bundles, letter};
use crate::games::Nim;
use crate::puzzles::prelude::*;

pub(super) static KIND: Kind = Kind {
    set_typed: Some((TypedSet::Heaps, set)),
    ..Kind::new("nim", generate, read)
};

const HEAP_COUNTS: u64 = 8;
const HEAP_SIZES: u64 = 32;
/// Heaps that are set by hand may be larger. Their code starts with a count that no game has.
const LARGEST_SET_HEAP: u64 = HeapsScene::LARGEST_HEAP;
const LONG_FORM: u64 = 0;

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
    brief: Brief,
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

    // With two heaps of more than one counter, both endings have the same winning moves.
    if puzzle.large_heaps() < 2 {
        return None;
    }
    puzzle.checked()
}

fn set(setting: &TypedSetting<'_>, request: &PuzzleRequest) -> Result<BoxedTask, Problem> {
    let heaps = setting.heaps(1..=LARGEST_SET_HEAP)?;
    if !(1..HEAP_COUNTS as usize).contains(&heaps.len()) {
        return Err(msg!("heap-count", limit = HEAP_COUNTS - 1).into());
    }

    Ok(Box::new(NimPuzzle {
        heaps,
        covered: false,
        ending: request.ending(),
    }))
}

fn has_twins(heaps: &[u64]) -> bool {
    (1..heaps.len()).any(|index| heaps[..index].contains(&heaps[index]))
}

fn read(code: &mut CodeReader) -> Option<BoxedTask> {
    let (count, sizes) = match code.take(HEAP_COUNTS)? {
        LONG_FORM => (code.take(HEAP_COUNTS)?, LARGEST_SET_HEAP + 1),
        count => (count, HEAP_SIZES),
    };
    let heaps = (0..count)
        .map(|_| code.take(sizes))
        .collect::<Option<Vec<u64>>>()?;

    let puzzle = NimPuzzle {
        heaps,
        covered: code.flag()?,
        ending: Ending::misere_if(code.flag()?),
    };
    puzzle.checked()
}

impl NimPuzzle {
    fn checked(self) -> Option<BoxedTask> {
        let is_unclear = self.covered && self.large_heaps() < 2;
        if is_unclear || self.heaps.is_empty() || self.heaps.contains(&0) {
            return None;
        }
        Some(Box::new(self))
    }

    fn large_heaps(&self) -> usize {
        self.heaps.iter().filter(|&&heap| heap > 1).count()
    }

    /// Where misère play stops following the bundles.
    fn is_misere_ending(&self) -> bool {
        self.ending == Ending::Misere && self.large_heaps() < 2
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
            brief: Brief::Words(msg!("nim-brief-covered", heap = heap)),
        }
    }

    /// How many a winning move takes from each heap, or 0.
    fn takes(&self) -> Vec<u64> {
        let moves = self.winning_moves();
        let taken =
            |(index, heap): (usize, &u64)| moves.iter().map(|left| heap - left[index]).max();
        self.heaps
            .iter()
            .enumerate()
            .map(|heap| taken(heap).unwrap_or(0))
            .collect()
    }

    fn ask_for_moves(&self) -> NimQuestion {
        let mut fields: Vec<(Arg, u64)> = Vec::new();
        let mut moves: Vec<Message> = Vec::new();
        let mut briefs: Vec<Message> = Vec::new();
        for (index, (&heap, taken)) in self.heaps.iter().zip(self.takes()).enumerate() {
            let name = letter(index);
            fields.push((msg!("nim-field-lettered", name = &name).into(), taken));
            if taken > 0 {
                moves.push(msg!(
                    "nim-move-lettered",
                    name = &name,
                    heap = heap,
                    taken = taken
                ));
                briefs.push(msg!("nim-brief", name = name, taken = taken));
            }
        }

        NimQuestion {
            question: msg!("nim-question-moves"),
            line: msg!("line-winning-moves"),
            reply: Reply::Numbers(msg!("reply-takes"), fields).or_none(),
            answer: msg!("answer-moves", moves = moves),
            brief: brief_list(briefs),
        }
    }

    fn steps(&self) -> Vec<Message> {
        if self.is_misere_ending() {
            return vec![
                msg!("nim-step-ones"),
                msg!(
                    "nim-step-leave-odd",
                    wins = !self.winning_moves().is_empty()
                ),
            ];
        }

        let sum = self.nim_sum();
        let mut steps = vec![
            self.step_bundles(),
            msg!("nim-step-odd", odd = bundles(sum)),
        ];
        if self.covered {
            steps.push(msg!("nim-step-covered", heap = sum));
        } else if sum == 0 {
            steps.push(msg!("nim-step-none"));
        } else {
            steps.push(msg!("nim-step-which", bundle = 1u64 << sum.ilog2()));
            for (&heap, taken) in self
                .heaps
                .iter()
                .zip(self.takes())
                .filter(|(_, taken)| *taken > 0)
            {
                steps.push(msg!(
                    "nim-step-move",
                    heap = heap,
                    left = heap - taken,
                    taken = taken
                ));
            }
        }

        if self.ending == Ending::Misere {
            steps.push(msg!("nim-step-misere"));
        }
        steps
    }

    fn step_bundles(&self) -> Message {
        // A lone number in this list would seem to belong to the sum before it.
        let sum = |&heap: &u64| match heap.count_ones() {
            1 => format!("{heap}\u{A0}=\u{A0}{heap}"),
            _ => in_bundles(heap),
        };
        let sums: Vec<String> = self.heaps.iter().map(sum).collect();
        msg!("nim-step-bundles", sums = sums)
    }

    fn hints(&self) -> Vec<Message> {
        if self.is_misere_ending() {
            return vec![msg!("nim-hint-ones"), msg!("nim-step-ones")];
        }

        let largest = self.heaps.iter().copied().max().unwrap_or(0);
        let mut first = followed_by(&msg!("nim-hint"), msg!("nim-hint-largest", heap = largest));
        if self.ending == Ending::Misere {
            first = followed_by(&first, msg!("nim-step-misere"));
        }

        let next = msg!("nim-hint-pairs", covered = self.covered);
        vec![first, followed_by(&self.step_bundles(), next)]
    }
}

impl Task for NimPuzzle {
    fn is_variant(&self) -> bool {
        self.covered
    }

    fn level(&self) -> Level {
        let largest = self.heaps.iter().copied().max().unwrap_or(0);
        Level::of(largest, 7, 15)
    }

    fn ending(&self) -> Ending {
        self.ending
    }

    fn effort(&self) -> u64 {
        self.heaps
            .iter()
            .map(|heap| u64::from(heap.count_ones()))
            .sum()
    }

    fn guesses(&self) -> Vec<Guess> {
        if self.covered {
            return vec![Guess::number(self.nim_sum())];
        }

        // "None", or "take so many from the first heap".
        let takes = self
            .takes()
            .into_iter()
            .zip(0..)
            .filter(|&(taken, _)| taken > 0);
        let mut moves: Vec<Guess> = takes
            .map(|(taken, index)| Guess::of(Fingerprint::new().numbers(&[index, taken])))
            .collect();
        if moves.is_empty() {
            moves.push(Guess::of(Fingerprint::new()));
        }
        moves
    }

    fn write(&self, code: &mut CodeWriter) {
        let is_long = self.heaps.iter().any(|&heap| heap >= HEAP_SIZES);
        if is_long {
            code.put(LONG_FORM, HEAP_COUNTS);
        }

        code.put(self.heaps.len() as u64, HEAP_COUNTS);
        for &heap in &self.heaps {
            code.put(
                heap,
                if is_long {
                    LARGEST_SET_HEAP + 1
                } else {
                    HEAP_SIZES
                },
            );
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

    fn part_credit(&self, parts: &[CheckedPart]) -> Credit {
        Credit::working_if(parts[0].is_incomplete())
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

        let scene = HeapsScene {
            heaps: self.heaps.clone(),
            covered: self.covered,
            lettered: true,
            bundled: false,
        };
        let key = HeapsScene {
            bundled: !self.is_misere_ending(),
            ..scene.clone()
        };

        Statement {
            briefing: Briefing {
                topic: Topic::Nim,
                moves: vec![msg!("rules-nim")],
                goal: Some(last_counter_goal(self.ending)),
                start: (!self.is_misere_ending()).then(|| msg!("rules-start-nim")),
                terms: Terms::WinningAndLosing,
            },
            question: vec![asked.question.clone()],
            instruction: asked.question,
            particulars: Vec::new(),
            scene: Some(Scene::Heaps(scene)),
            lines: vec![asked.line],
            replies: vec![asked.reply],
            answer: asked.answer,
            brief: asked.brief,
            key: Some(Scene::Heaps(key)),
        }
    }

    fn explanation(&self) -> Explanation {
        Explanation {
            hints: self.hints(),
            steps: self.steps(),
            ..Explanation::default()
        }
    }
}
