//! Generating puzzles without repeats, within a bounded number of tries.
//!
//! Generator 1 takes the first fresh puzzle of the right level. Generator 2 also throws out the dull
//! ones, gathers a few of the rest, and takes one whose answer is not too common. Both drop their
//! preferences, never their rules, once a quarter of the tries have failed.

use foldhash::{HashSet, HashSetExt};
use itertools::Itertools;

use super::tally::Tally;
use crate::figures::Scene;
use crate::games::Size;
use crate::puzzles::parts::options::GameChoice;
use crate::puzzles::{Dice, Fingerprint, Kind, Puzzle, PuzzleOptions, PuzzleRequest};
use crate::rulebooks::GameTitle;

/// The tries for one puzzle, times the squares on its board. A count, not a time, so that the
/// result is the same on every machine.
const EFFORT: u64 = 3_000_000;
/// How many good puzzles generator 2 chooses among, times the squares on their board.
const CHOICE: u64 = 400;
/// A try at a game that has a rulebook, in squares of a board. Such games have few small positions, so
/// more tries would find no more.
const COST_OF_A_SEARCH: u64 = 1000;
/// The preferences were made for the queen. A teacher's piece or shape may never meet them, and would
/// then use up their tries on every puzzle of a class.
const PATIENCE_WITH_OWN_GAMES: u64 = 100;
const MOST_CANDIDATES: u64 = 6;
const MOST_GATHERED: usize = 400;

/// The kinds of a game that has a rulebook share their themes.
type Theme = (Option<&'static Kind>, Fingerprint);

fn theme_of(puzzle: &Puzzle) -> Option<Theme> {
    let kind = puzzle.title().is_none().then_some(puzzle.kind);
    Some((kind, puzzle.task.theme()?))
}

/// What a generator never hands out twice.
type Identity = (&'static Kind, Fingerprint);

fn identity(puzzle: &Puzzle, request: &PuzzleRequest) -> Identity {
    if request.is_newer() {
        (puzzle.kind, puzzle.task.look())
    } else {
        (puzzle.kind, puzzle.task.canonical_key())
    }
}

/// The puzzles that have been handed out.
#[derive(Clone, Default)]
pub struct Supply {
    seen: HashSet<Identity>,
    looks: HashSet<Identity>,
    themes: HashSet<Theme>,
    tally: Tally,
}

impl Supply {
    pub fn has(&self, puzzle: &Puzzle, request: &PuzzleRequest) -> bool {
        self.handed_out(request)
            .contains(&identity(puzzle, request))
    }

    fn handed_out(&self, request: &PuzzleRequest) -> &HashSet<Identity> {
        if request.is_newer() {
            &self.looks
        } else {
            &self.seen
        }
    }

    fn has_theme(&self, puzzle: &Puzzle) -> bool {
        theme_of(puzzle).is_some_and(|theme| self.themes.contains(&theme))
    }

    /// Keeps a puzzle from coming again, without counting its answer among those handed out.
    pub fn bar(&mut self, puzzle: &Puzzle) {
        self.seen.insert((puzzle.kind, puzzle.task.canonical_key()));
        self.looks.insert((puzzle.kind, puzzle.task.look()));
    }

    pub fn note(&mut self, puzzle: &Puzzle) {
        self.bar(puzzle);
        self.themes.extend(theme_of(puzzle));
        self.tally.note(puzzle);
    }

    /// A puzzle unlike any that this has seen, and any that `also` has.
    pub fn try_fresh(
        &mut self,
        kind: &'static Kind,
        request: PuzzleRequest,
        also: Option<&Self>,
        dice: &mut Dice,
    ) -> Option<Puzzle> {
        self.search(kind, request, also, dice, EFFORT)
    }

    /// The same, giving up sooner.
    pub fn try_briefly(
        &mut self,
        kind: &'static Kind,
        request: PuzzleRequest,
        dice: &mut Dice,
    ) -> Option<Puzzle> {
        self.search(kind, request, None, dice, EFFORT / 16)
    }

    /// The different puzzles that turn up when no preference is held for long, none of which this
    /// has seen; and whether they seem to have every answer that there is.
    pub fn gather(
        mut self,
        kind: &'static Kind,
        request: PuzzleRequest,
        dice: &mut Dice,
    ) -> (Vec<Puzzle>, bool) {
        let tries = tries_for(kind, &request, EFFORT / 4);
        let mut puzzles = Vec::new();
        let mut answers = HashSet::new();
        let mut last_find = 0;
        for tried in 0..tries {
            let request = PuzzleRequest {
                relaxed: tried % 3 == 1,
                eased: tried % 3 == 2,
                ..request
            };
            if let Some(puzzle) = self.try_once(kind, &request, None, dice) {
                self.bar(&puzzle);
                if answers.insert(puzzle.answer_key()) {
                    last_find = tried;
                }
                puzzles.push(puzzle);
            }
            if puzzles.len() == MOST_GATHERED {
                return (puzzles, last_find < tried / 2);
            }
        }
        (puzzles, last_find < tries / 2)
    }

    fn search(
        &mut self,
        kind: &'static Kind,
        request: PuzzleRequest,
        also: Option<&Self>,
        dice: &mut Dice,
        effort: u64,
    ) -> Option<Puzzle> {
        let tries = tries_for(kind, &request, effort);

        let mut puzzle = None;
        let mut first_try = 0;
        if request.is_newer() {
            first_try = tries / 4;
            let relaxed = PuzzleRequest {
                relaxed: true,
                ..request
            };
            let mut patience = tries / 8;
            if request.is_teachers_own() {
                patience = patience.min(PATIENCE_WITH_OWN_GAMES);
            }
            puzzle = self.choose(kind, request, also, dice, patience);
            puzzle = puzzle.or_else(|| self.choose(kind, relaxed, also, dice, patience));
        }

        let puzzle = puzzle.or_else(|| {
            (first_try..tries).find_map(|tried| {
                let request = PuzzleRequest {
                    eased: tried >= tries / 4,
                    ..request
                };
                let puzzle = self.try_once(kind, &request, also, dice)?;
                let is_kept = (request.eased || !self.has_theme(&puzzle))
                    && (request.is_newer() || puzzle.task.passes_last_test());
                is_kept.then_some(puzzle)
            })
        })?;

        self.note(&puzzle);
        Some(puzzle)
    }

    fn try_once(
        &self,
        kind: &'static Kind,
        request: &PuzzleRequest,
        also: Option<&Self>,
        dice: &mut Dice,
    ) -> Option<Puzzle> {
        let task = kind.try_once(request, dice)?;
        let puzzle = if request.is_choosy() {
            Puzzle::graded_anew(kind, task)
        } else {
            Puzzle::new(kind, task)
        };

        if puzzle.level != request.level || (request.one_task && puzzle.task.is_variant()) {
            return None;
        }

        let identity = identity(&puzzle, request);
        let has_it = |supply: &Self| supply.handed_out(request).contains(&identity);
        (!has_it(self) && !also.is_some_and(has_it)).then_some(puzzle)
    }

    /// One of a few good puzzles, each sort of answer among them being as likely as the next. If all
    /// that turn up have answers that are too common, the least so.
    fn choose(
        &self,
        kind: &'static Kind,
        request: PuzzleRequest,
        also: Option<&Self>,
        dice: &mut Dice,
        tries: u64,
    ) -> Option<Puzzle> {
        let wanted = (CHOICE / request.size.area())
            .clamp(1, MOST_CANDIDATES.min(kind.most_candidates)) as usize;
        let mut candidates: Vec<Puzzle> = Vec::new();
        let mut next_best: Option<(usize, Puzzle)> = None;
        let mut passed_over = 0;

        for _ in 0..tries {
            let Some(puzzle) = self.try_once(kind, &request, also, dice) else {
                continue;
            };

            let in_class = also.map_or(0, |also| also.tally.excess(&puzzle));
            let excess =
                self.tally.excess(&puzzle) + in_class + usize::from(self.has_theme(&puzzle));
            if excess == 0 {
                candidates.push(puzzle);
            } else {
                passed_over += 1;
                if next_best.as_ref().is_none_or(|(least, _)| excess < *least) {
                    next_best = Some((excess, puzzle));
                }
            }

            let is_long = passed_over
                >= if candidates.is_empty() {
                    50 * wanted
                } else {
                    4 * wanted
                };
            if candidates.len() == wanted || is_long {
                break;
            }
        }

        let sorts = candidates
            .into_iter()
            .unique_by(|puzzle| puzzle.task.guesses().into_iter().next());
        dice.pick(&sorts.collect_vec())
            .or(next_best.map(|(_, puzzle)| puzzle))
    }
}

fn tries_for(kind: &Kind, request: &PuzzleRequest, effort: u64) -> u64 {
    if request.title().is_some() {
        return effort / COST_OF_A_SEARCH;
    }
    (effort / request.size.area().max(48) / kind.cost).max(8)
}

impl PuzzleRequest {
    /// Generator 2 puts the puzzles of a request in rising order.
    pub fn put_in_order(&self, puzzles: &mut [Puzzle]) {
        if self.is_newer() {
            puzzles.sort_by_cached_key(|puzzle| puzzle.task.effort());
        }
    }
}

impl Kind {
    /// A small puzzle with its answer, to know the kind by.
    pub fn example(&'static self, game: Option<&'static GameTitle>) -> Option<Scene> {
        let options = PuzzleOptions {
            size: Size::new(5, 5).ok(),
            game: game.map(GameChoice::Titled),
            ..PuzzleOptions::default()
        };
        let request = self.request(options).ok()?;
        let mut dice = Dice::new("example", self.name);

        let puzzle = Supply::default().try_fresh(self, request, None, &mut dice)?;
        puzzle
            .statement()
            .key
            .or_else(|| puzzle.explanation().figure)
    }
}
