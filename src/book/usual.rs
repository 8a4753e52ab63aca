//! The chapters of a book whose recipe names no puzzles: short training, then deduction for about
//! half of the book, then the other games.

use super::contents::{ChapterPlan, PuzzleRun, USUAL_COUNT, chosen_chapters};
use crate::document::{PageSetup, Paper};
use crate::games::Size;
use crate::input::{Fields, Parse};
use crate::locale::Locale;
use crate::problem::{Location, Message, msg};
use crate::puzzles::Level::{One, Three, Two};
use crate::puzzles::{Generator, KINDS, Kind, Level, Order, PuzzleOptions};
use crate::setup::is_invented;
use crate::worksheets::ChapterStage::{Finale, Middle, WarmUp};
use crate::worksheets::{ChapterStage, Plan, Recipe};

/// A recipe like any other. Its titles are ids, which the message files put into words.
const COMPOSED: &str = include_str!("../../templates/book/composed.toml");
const WARM_UP_COUNT: usize = 6;
/// How many kinds there were when seeds were of generator 1.
const KINDS_OF_GENERATOR_ONE: usize = 14;

/// A stage of a chapter: the level, the size and how many.
type Step = (ChapterStage, Level, &'static str, usize);

const ONE_PAGE: &[Step] = &[(WarmUp, One, "5x5", 1), (WarmUp, Two, "6x6", 2)];
const TWO_PAGES: &[Step] = &[
    (WarmUp, One, "5x5", 3),
    (Middle, Two, "7x7", 2),
    (Middle, Three, "8x8", 2),
];
/// A smaller board seldom has room for a decoy at level 3.
const WIN_IN: &[Step] = &[
    (WarmUp, One, "5x5", 3),
    (Middle, Two, "7x7", 2),
    (Middle, Three, "9x9", 2),
];
const HIDDEN_WALLS: &[Step] = &[
    (WarmUp, One, "5x5", 3),
    (Middle, One, "7x7", 4),
    (Middle, Two, "8x8", 4),
    (Middle, Two, "9x9", 4),
    (Middle, Three, "8x8", 4),
    (Middle, Three, "9x9", 4),
    (Finale, Three, "9x9", 1),
];
const ARCHITECT: &[Step] = &[
    (WarmUp, One, "6x6", 3),
    (Middle, Two, "7x7", 2),
    (Middle, Two, "8x8", 4),
    (Middle, Three, "7x7", 2),
    (Middle, Three, "8x8", 4),
    (Finale, Three, "9x9", 1),
];
const LOOKOUTS: &[Step] = &[
    (WarmUp, One, "5x5", 3),
    (Middle, One, "6x6", 6),
    (Middle, One, "7x7", 4),
    (Middle, Two, "6x6", 3),
    (Middle, Two, "7x7", 4),
    (Middle, Two, "8x8", 4),
    (Middle, Two, "9x9", 2),
    (Middle, Three, "6x6", 3),
    (Middle, Three, "7x7", 4),
    (Middle, Three, "8x8", 4),
    (Middle, Three, "9x9", 2),
    (Finale, Three, "9x9", 1),
];
const STRIPS: &[Step] = &[(WarmUp, One, "8x8", 2), (Middle, Two, "8x8", 1)];
const COUNTERS: &[Step] = &[
    (WarmUp, One, "8x8", 2),
    (Middle, Two, "8x8", 2),
    (Finale, Three, "8x8", 1),
];
const MORE_COUNTERS: &[Step] = &[
    (WarmUp, One, "8x8", 2),
    (Middle, Two, "8x8", 2),
    (Middle, Three, "8x8", 2),
    (Finale, Three, "8x8", 1),
];
const FAR: &[Step] = &[(WarmUp, One, "8x8", 2), (Middle, Two, "8x8", 2)];

/// The name of its kind, and its steps.
type UsualChapter = (&'static str, &'static [Step]);

const PARTS: [(BookPart, &[UsualChapter]); 3] = [
    (
        BookPart::Training,
        &[
            ("reach", ONE_PAGE),
            ("map", TWO_PAGES),
            ("move", TWO_PAGES),
            ("win-in", WIN_IN),
            ("blunder", ONE_PAGE),
            ("slip", ONE_PAGE),
        ],
    ),
    (
        BookPart::Deduction,
        &[
            ("hidden-walls", HIDDEN_WALLS),
            ("architect", ARCHITECT),
            ("lookouts", LOOKOUTS),
        ],
    ),
    (
        BookPart::Counters,
        &[
            ("strip", STRIPS),
            ("guess-rule", MORE_COUNTERS),
            ("nim", MORE_COUNTERS),
            ("grundy", ONE_PAGE),
            ("sum", COUNTERS),
            ("far", FAR),
            ("sprouts", COUNTERS),
        ],
    ),
];
/// The order in which a growing booklet takes chapters in. The others follow, as the book has them.
const FIRST_WANTED: [&str; 7] = [
    "lookouts",
    "map",
    "hidden-walls",
    "architect",
    "move",
    "guess-rule",
    "nim",
];
/// The kinds of the last chapter, and the size of those that have one.
const CHALLENGE: [(&str, &str); 9] = [
    ("win-in", "9x9"),
    ("slip", "8x9"),
    ("architect", "9x9"),
    ("hidden-walls", "10x10"),
    ("nim", "8x8"),
    ("far", "8x8"),
    ("guess-rule", "8x8"),
    ("sum", "8x8"),
    ("lookouts", "10x10"),
];

#[derive(Clone, Copy)]
enum BookPart {
    Training,
    Deduction,
    Counters,
    Last,
}

impl BookPart {
    fn title(self) -> Message {
        match self {
            Self::Training => msg!("book-part-training"),
            Self::Deduction => msg!("book-part-deduction"),
            Self::Counters => msg!("book-part-title", part = "counters"),
            Self::Last => msg!("book-part-title", part = "last"),
        }
    }
}

/// Every kind that the options allow. A seed of generator 1 keeps the chapters that it always gave.
pub(super) fn usual_chapters(
    plan: &Plan,
    generator: Generator,
    locale: &Locale,
) -> Vec<ChapterPlan> {
    if generator == Generator::First {
        let kinds = KINDS[..KINDS_OF_GENERATOR_ONE].iter();
        return kinds
            .filter_map(|kind| chapter_of(plain_runs(kind, plan, plan.options)))
            .collect();
    }

    let options = plan.options.or(PuzzleOptions {
        decoy: Some(true),
        winnable: Some(true),
        ..PuzzleOptions::default()
    });
    let is_plain = plan.count.is_some() || options.level.is_some();

    let mut chapters = Vec::new();
    for (part, kinds) in PARTS {
        let first = chapters.len();
        for &(name, steps) in kinds {
            let kind = kind_named(name);
            let rising = || {
                steps
                    .iter()
                    .filter_map(|&step| run(kind, step, options))
                    .collect()
            };
            chapters.extend(chapter_of(if is_plain {
                plain_runs(kind, plan, options)
            } else {
                rising()
            }));
        }
        if let Some(chapter) = chapters
            .get_mut(first)
            .filter(|_| options.title().is_none())
        {
            chapter.part = Some(locale.say(&part.title()));
        }
    }

    // The composed boards are the plain queen's, and would be out of place in a book on another game.
    let is_usual_game = options.title().is_none()
        && options.shape.is_none()
        && !options.piece.piece().is_ok_and(is_invented);
    if is_usual_game {
        chapters.push(composed(locale));
    }
    chapters.push(challenge(options, locale));
    chapters
}

/// Enough of the usual chapters to fill so many pages, with some to spare, in the book's order.
pub(super) fn for_pages(
    mut chapters: Vec<ChapterPlan>,
    pages: usize,
    setup: PageSetup,
) -> Vec<ChapterPlan> {
    const PAGES_FOR_A_CHAPTER: usize = 6;
    /// On a small page, no wider board stands beside another.
    const WIDEST_IN_PAIRS: u64 = 8;

    let is_small = setup.paper == Paper::A5 || setup.is_half_size();
    let puzzles_for_a_page = if is_small { 2 } else { 3 };
    if is_small {
        let is_wide = |run: &PuzzleRun| matches!(run.order, Order::Generated { request, .. } if request.size.width() > WIDEST_IN_PAIRS);
        for chapter in chapters
            .iter_mut()
            .filter(|chapter| !chapter.runs.iter().all(is_wide))
        {
            for run in chapter
                .runs
                .iter_mut()
                .filter(|run| run.stage == Finale && is_wide(run))
            {
                if let Order::Generated { request, .. } = &mut run.order
                    && request.shape.is_none()
                {
                    request.size =
                        Size::new(WIDEST_IN_PAIRS, WIDEST_IN_PAIRS).expect("it is small");
                }
            }
            chapter.runs.retain(|run| !is_wide(run));
        }
    }

    let rank = |chapter: &ChapterPlan| {
        let name = chapter.kind().map(|kind| kind.name);
        FIRST_WANTED
            .iter()
            .position(|&wanted| Some(wanted) == name)
            .unwrap_or(FIRST_WANTED.len())
    };
    let mut ranked: Vec<(usize, ChapterPlan)> = chapters.into_iter().enumerate().collect();
    ranked.sort_by_key(|(_, chapter)| rank(chapter));

    let (mut kept, mut puzzles) = (Vec::new(), 0);
    for (place, chapter) in ranked {
        if kept.len() >= pages / PAGES_FOR_A_CHAPTER && puzzles >= pages * puzzles_for_a_page {
            break;
        }
        puzzles += chapter.runs.iter().map(|run| run.count).sum::<usize>();
        kept.push((place, chapter));
    }

    kept.sort_by_key(|(place, _)| *place);
    kept.into_iter().map(|(_, chapter)| chapter).collect()
}

fn kind_named(name: &str) -> &'static Kind {
    <&Kind>::parse(name).expect("these are names of kinds")
}

fn chapter_of(runs: Vec<PuzzleRun>) -> Option<ChapterPlan> {
    (!runs.is_empty()).then(|| ChapterPlan {
        runs,
        ..ChapterPlan::default()
    })
}

fn plain_runs(kind: &'static Kind, plan: &Plan, options: PuzzleOptions) -> Vec<PuzzleRun> {
    let count = if kind.warm_up {
        WARM_UP_COUNT
    } else {
        plan.count.unwrap_or(USUAL_COUNT)
    };
    let order = Order::generated(kind, options).ok();
    Vec::from_iter(order.map(|order| PuzzleRun::new(order, count)))
}

/// A size that the recipe gives holds for all but the warm-ups, if the kind can take it.
fn run(
    kind: &'static Kind,
    (stage, level, size, count): Step,
    options: PuzzleOptions,
) -> Option<PuzzleRun> {
    let own_size = options
        .size
        .filter(|_| stage != WarmUp || options.shape.is_some());
    let order = |size: Size| {
        let (level, size) = (Some(level), Some(size));
        Order::generated(
            kind,
            PuzzleOptions {
                level,
                size,
                ..options
            },
        )
        .ok()
    };

    let mut sizes = own_size.into_iter().chain(Size::parse(size).ok());
    Some(PuzzleRun {
        stage,
        is_optional: true,
        ..PuzzleRun::new(sizes.find_map(order)?, count)
    })
}

fn composed(locale: &Locale) -> ChapterPlan {
    let fields = Fields::toml(&Location::file("composed.toml", COMPOSED));
    let plan = fields.and_then(|fields| Plan::of(&Recipe::read(fields)));
    let mut chapter = chosen_chapters(&plan.expect("a test reads this recipe")).remove(0);

    for run in &mut chapter.runs {
        run.title = run
            .title
            .as_ref()
            .map(|id| locale.say(&msg!("book-composed-title", board = id)));
    }
    ChapterPlan {
        title: Some(locale.say(&msg!("book-composed"))),
        description: locale.say(&msg!("book-composed-about")),
        part: Some(locale.say(&BookPart::Last.title())),
        ..chapter
    }
}

fn challenge(options: PuzzleOptions, locale: &Locale) -> ChapterPlan {
    let mut runs = Vec::new();
    for (index, (name, size)) in CHALLENGE.into_iter().enumerate() {
        let stage = if index + 1 == CHALLENGE.len() {
            Finale
        } else {
            Middle
        };
        runs.extend(run(kind_named(name), (stage, Three, size, 1), options));
    }

    ChapterPlan {
        title: Some(locale.say(&msg!("book-challenge"))),
        description: locale.say(&msg!("book-challenge-about")),
        runs,
        ..ChapterPlan::default()
    }
}
