//! Two heaps: who wins, and how? Levels follow the method needed, by the larger heap: a short table
//! of pairs (up to 20), the rule of differences (up to 60), or the golden ratio.

use crate::figures::PlotScene;
use crate::games::{Board, Piece, Size, golden};
use crate::puzzles::prelude::*;
use crate::setup::is_invented;

pub(super) static KIND: Kind = Kind {
    set_typed: Some((TypedSet::Heaps, set)),
    obstacle,
    ..Kind::new("far", generate, read)
};

fn obstacle(request: &PuzzleRequest) -> Option<Message> {
    is_invented(request.piece).then(|| msg!("far-needs-queen"))
}

const HEAP_SIZES: u64 = 1000;
/// Misère play only differs below this, so one explanation serves both endings.
const LEAST_HEAP: u64 = 3;

const LISTED_PAIRS: usize = 13;

struct Far {
    heaps: (u64, u64),
    ending: Ending,
}

fn generate(request: &PuzzleRequest, dice: &mut Dice) -> Option<BoxedTask> {
    let most = request.level.pick([20, 60, HEAP_SIZES - 1]);
    let least = request.level.pick([LEAST_HEAP, 10, 50]);

    // By chance alone, few positions would be losing, or won by taking from both heaps. The pair
    // and the extra are drawn even when they go unused.
    let number = dice.within(least * 2 / 3..=most * 3 / 8);
    let (lower, upper) = golden::pair(number).ok()?;
    let extra = dice.within(1..=most - upper);
    let is_losing = request.is_choosy() && dice.one_in(3);
    let (a, b) = match dice.below(5) {
        _ if is_losing => (lower, upper),
        0 => (lower, upper),
        1 | 2 => (lower + extra, upper + extra),
        _ => (dice.within(least..=most), dice.within(least..=most)),
    };

    let heaps = if dice.one_in(2) { (a, b) } else { (b, a) };
    let puzzle = Far {
        heaps,
        ending: request.ending(),
    };
    if puzzle.is_near_the_end() {
        return None;
    }
    Far::checked(heaps, puzzle.ending)
}

fn set(setting: &TypedSetting<'_>, request: &PuzzleRequest) -> Result<BoxedTask, Problem> {
    let [first, second] = setting.heaps(1..=HEAP_SIZES - 1)?[..] else {
        return Err(Problem::unreadable(msg!("two-heaps")));
    };
    Ok(Far::checked((first, second), request.ending()).ok_or(msg!("far-too-near"))?)
}

fn read(code: &mut CodeReader) -> Option<BoxedTask> {
    let heaps = (code.take(HEAP_SIZES)?, code.take(HEAP_SIZES)?);
    let ending = Ending::misere_if(code.flag()?);
    Far::checked(heaps, ending)
}

/// Heaps are always shown from 0, whatever the notation for squares.
fn name((a, b): (u64, u64)) -> String {
    format!("({a}, {b})")
}

fn square((a, b): (u64, u64)) -> Square {
    Square::new(a + 1, b + 1)
}

/// The losing pair that holds a heap, with its number.
fn pair_with(heap: u64) -> (u64, (u64, u64)) {
    (0..=heap)
        .filter_map(|number| Some((number, golden::pair(number).ok()?)))
        .find(|&(_, (lower, upper))| lower == heap || upper == heap)
        .expect("every number is in one pair")
}

/// Whether a win can be had by keeping one heap and taking from the other.
fn step_keeping(kept: u64, other: u64) -> Message {
    let (number, pair) = pair_with(kept);
    let partner = pair.0 + pair.1 - kept;

    msg!(
        "far-step-keep",
        kept = kept,
        number = number,
        pair = name(pair),
        other = other,
        taken = other.saturating_sub(partner)
    )
}

impl Far {
    fn checked(heaps: (u64, u64), ending: Ending) -> Option<BoxedTask> {
        let puzzle = Self { heaps, ending };
        let needs_other_pairs = ending == Ending::Misere && puzzle.is_near_the_end();
        if needs_other_pairs || puzzle.smaller() == 0 || puzzle.larger() >= HEAP_SIZES {
            return None;
        }
        Some(Box::new(puzzle))
    }

    /// Whether a move can reach one of the few pairs in which the endings differ.
    fn is_near_the_end(&self) -> bool {
        self.smaller() < LEAST_HEAP || self.gap() < 2
    }

    fn smaller(&self) -> u64 {
        self.heaps.0.min(self.heaps.1)
    }

    fn larger(&self) -> u64 {
        self.heaps.0.max(self.heaps.1)
    }

    fn gap(&self) -> u64 {
        self.larger() - self.smaller()
    }

    fn needs_formula(&self) -> bool {
        self.level() == Level::Three
    }

    fn winning_moves(&self) -> Vec<(u64, u64)> {
        golden::winning_moves(self.heaps, self.ending).unwrap_or_default()
    }

    /// Where the losing pairs come from.
    fn step_source(&self) -> Message {
        if self.needs_formula() {
            return msg!("far-step-formula");
        }

        let pairs: Vec<String> = (0..)
            .filter_map(|number| golden::pair(number).ok())
            .take_while(|&(lower, _)| lower <= self.larger())
            .take(LISTED_PAIRS)
            .map(|pair| match (self.ending, pair) {
                (Ending::Misere, (0, 0)) => (0, 1),
                (Ending::Misere, (1, 2)) => (2, 2),
                _ => pair,
            })
            .map(name)
            .collect();
        msg!("far-step-table", pairs = pairs)
    }

    fn steps(&self) -> Vec<Message> {
        let (a, b) = self.heaps;
        let pair = golden::pair(self.gap()).unwrap_or_default();
        let mut steps = vec![
            self.step_source(),
            msg!("far-step-gap", gap = self.gap(), pair = name(pair)),
        ];

        if pair.0 == self.smaller() {
            steps.push(msg!("far-step-losing"));
        } else {
            let taken = self.smaller().saturating_sub(pair.0);
            steps.push(msg!("far-step-both", taken = taken));
            steps.push(step_keeping(a, b));
            if a != b {
                steps.push(step_keeping(b, a));
            }
        }

        if self.ending == Ending::Misere {
            steps.push(msg!("far-step-misere"));
        }
        steps
    }

    /// How many to take from the first heap, the second, or both: 0 where that cannot win.
    fn reply_takes(&self) -> Reply {
        let (a, b) = self.heaps;
        let (mut from_first, mut from_second, mut from_both) = (0, 0, 0);
        for (a_left, b_left) in self.winning_moves() {
            match (a - a_left, b - b_left) {
                (taken, 0) => from_first = taken,
                (0, taken) => from_second = taken,
                (taken, _) => from_both = taken,
            }
        }

        let fields = vec![
            (msg!("nim-field", heap = a).into(), from_first),
            (msg!("nim-field", heap = b).into(), from_second),
            (msg!("far-field-both").into(), from_both),
        ];
        Reply::Numbers(msg!("reply-takes"), fields).or_none()
    }

    fn plot(&self) -> Option<Scene> {
        let side = self.larger() * 11 / 10 + 2;
        let size = Size::new(side, side).ok()?;
        let moves = self.winning_moves().into_iter().map(square).collect();

        let mut plot = PlotScene::losing(&Board::new(size, Piece::Queen), self.ending);
        plot.lines = false;
        plot.play = Some((square(self.heaps), moves));
        Some(Scene::Plot(plot))
    }
}

impl Task for Far {
    fn level(&self) -> Level {
        Level::of(self.larger(), 20, 60)
    }

    fn ending(&self) -> Ending {
        self.ending
    }

    fn effort(&self) -> u64 {
        self.larger()
    }

    fn guesses(&self) -> Vec<Guess> {
        vec![Guess::yes_or_no(self.winning_moves().is_empty())]
    }

    fn write(&self, code: &mut CodeWriter) {
        code.put(self.heaps.0, HEAP_SIZES);
        code.put(self.heaps.1, HEAP_SIZES);
        code.flag(self.ending == Ending::Misere);
    }

    fn canonical_key(&self) -> Fingerprint {
        Fingerprint::new()
            .number(self.smaller())
            .number(self.larger())
            .number(self.ending as u64)
    }

    fn answer_key(&self) -> Fingerprint {
        let moves = self.winning_moves().into_iter();
        Fingerprint::new().list(moves.map(|(a, b)| Fingerprint::new().number(a).number(b)))
    }

    fn part_credit(&self, parts: &[CheckedPart]) -> Credit {
        let (outcome, moves) = (&parts[0], &parts[1]);
        Credit::for_parts(outcome, moves)
    }

    fn given_json(&self) -> Value {
        json!({ "heaps": self.heaps, "misere": self.ending == Ending::Misere })
    }

    fn answer_json(&self) -> Value {
        let moves = self.winning_moves();
        json!({
            "outcome": if moves.is_empty() { "losing" } else { "winning" },
            "moves": moves,
        })
    }

    fn statement(&self) -> Statement {
        let (a, b) = self.heaps;
        let moves = self.winning_moves();
        let names = || moves.iter().copied().map(name).collect::<Vec<String>>();

        let mut particulars = vec![msg!("far-heaps", first = a, second = b)];
        let mut question = vec![particulars[0].clone(), msg!("far-question-moves")];
        if self.needs_formula() {
            particulars.push(msg!("far-question-phi"));
            question.push(msg!("far-question-phi"));
        }

        Statement {
            briefing: Briefing {
                topic: Topic::TwoHeaps,
                moves: vec![msg!("rules-two-heaps")],
                goal: Some(last_counter_goal(self.ending)),
                start: Some(msg!("rules-start-two-heaps")),
                terms: Terms::WinningAndLosing,
            },
            question,
            instruction: msg!("far-question-moves"),
            particulars,
            scene: None,
            lines: vec![msg!("line-outcome"), msg!("line-winning-moves")],
            replies: vec![
                Reply::Outcome {
                    is_losing: moves.is_empty(),
                },
                self.reply_takes(),
            ],
            answer: msg!("far-answer", moves = names()),
            brief: Brief::Words(msg!("brief-outcome", moves = names())),
            key: None,
        }
    }

    fn explanation(&self) -> Explanation {
        let (a, b) = self.heaps;
        let mut method = msg!("far-hint", formula = self.needs_formula());
        if self.ending == Ending::Misere {
            method = followed_by(&method, msg!("far-step-misere"));
        }

        let hints = vec![
            followed_by(&msg!("far-hint-gap", gap = self.gap()), method),
            msg!("far-hint-ways", first = a, second = b),
            msg!(
                "far-hint-partner",
                formula = self.needs_formula(),
                first = a,
                second = b
            ),
        ];

        let steps = self.steps();
        let mut deciding = vec![steps[1].clone()];
        for (left_a, left_b) in self.winning_moves() {
            if left_a == a {
                deciding.push(step_keeping(a, b));
            } else if left_b == b {
                deciding.push(step_keeping(b, a));
            }
        }

        Explanation {
            hints,
            steps,
            deciding,
            figure: self.plot(),
            ..Explanation::default()
        }
    }
}
