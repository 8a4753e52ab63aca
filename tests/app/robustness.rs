//! Arbitrary text never makes a reader panic or hang.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use wythoff::games::sprouts::Position;
use wythoff::games::{Size, Square};
use wythoff::internals::*;

const WANTED_FORGERIES: usize = 20;
const MOST_FORGERIES: usize = 20_000;

/// Pieces that mean something to one reader or another, which random characters would seldom hit on.
const PIECES: &str = "\n~\n\n~> ~- ~1. ~# ~+++\n~---\n~```~```board\n~```strip\n~```tree\n~\
    ```puzzle\n~```heaps\n~```play\n~```pairs\n~```plot\n~\n```\n~[!EXERCISE]~[!SOLUTION]~[!HINT]~\
    {#a}~[^a]~[^a]: ~[~](~)~![~$~$$~\\frac~\\begin{cases}~{~}~^~_~&~|~|-|\n~<!--~-->~<b>~`= ~`~*~\
    \"~ = ~: ~size = ~at = ~walls = ~kind = ~show = ~up-to = ~heaps = ~position = ~round = ~\
    caption = ~count = ~title~[[puzzles]]\n~\"moves\"\n~\"grundy\"\n~\"map\"\n~\"3,2\"\n~[1, 2]\n~\
    0~1~2~7~26~18446744073709551615~,~x~ ~+~.~a~b2~A~heaps:~nim ~square ~takeaway ~ moves ~\
    ~ walls ~ misere~ loses~to ~count ~pair ~losing ~value ~é~😀~\u{301}~;~\t~Nom~Prénom~\
    !!! a~??? ~    ~::: tip~:::~%%~[[~]]~{{< a~>}}~{% raw %}~{% endraw %}~{: .tip}~\\(~\\)~\\\\~\
    <details>~</details>~<summary>~</summary>~<div>~</div>~</b>~<ul>~<li>~</ul>~<a href=a>~</a>~\
    <table><tr><td>~</table>~[!a]-~[SOLUTION~==~www.a.org~\\text~\\newcommand~\\cline~#1~\
    Answer: ~## Solution\n~{.x}~<span class=x>~</span>~<!-- BEGIN SOLUTION -->~<!-- END SOLUTION -->~\
    [!FOR] teachers~||~private: true\n";

/// What stands before and after a text, to take it to one part of the lessons' reader.
const FRAMES: [(&str, &str); 4] = [
    ("", ""),
    ("`= ", "`"),
    ("```board\n", "\n```"),
    ("> [!EXERCISE]", ""),
];

fn texts() -> impl Strategy<Value = String> {
    let meaningful = prop::sample::select(PIECES.split('~').collect::<Vec<_>>());
    let piece = prop_oneof![
        9 => meaningful.prop_map(str::to_owned),
        1 => any::<char>().prop_map(String::from),
    ];
    prop_oneof![
        prop::collection::vec(piece.clone(), 0..6),
        prop::collection::vec(piece, 0..40)
    ]
    .prop_map(|pieces| pieces.concat())
}

thread_local! {
    static LOCALES: [Locale; 2] = ["en", "fr"].map(|lang| Locale::new(&Lang::parse(lang).unwrap()));
}

/// Every problem can be shown, and comes with a hint.
fn assert_reported(problems: &Problems) {
    LOCALES.with(|[locale, _]| {
        assert!(
            problems
                .iter()
                .all(|problem| !locale.hint(problem).is_empty())
        );
        assert_eq!(
            locale.report(problems, false).is_empty(),
            problems.is_empty()
        );
    });
}

proptest! {
    #![proptest_config(Config {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1907),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn lessons(text in texts(), frame in 0..FRAMES.len(), french: bool) {
        let (before, after) = FRAMES[frame];
        let file = Location::file("a.md", format!("{before}{text}{after}"));

        let mut problems = Problems::default();
        let (front, body) = FrontMatter::split(&file, &mut problems);
        LOCALES.with(|locales| {
            read_lesson(&body, &front, &locales[usize::from(french)], &mut problems)
        });
        assert_reported(&problems);
    }

    #[test]
    fn values(text in texts()) {
        let mut problems = Problems::default();
        if let Some(square) = problems.keep(Square::parse(&text)) {
            prop_assert_eq!(Square::parse(&square.to_string()).ok(), Some(square));
        }
        if let Some(size) = problems.keep(Size::parse(&text)) {
            prop_assert_eq!(Size::parse(&size.to_string()).ok(), Some(size));
        }
        problems.keep(Setup::parse(&text));
        problems.keep(Puzzle::parse(&text));
        problems.keep(text.parse::<Position>());
        let recipe = Fields::toml(&Location::file("r.toml", &text)).map(Recipe::read);
        problems.keep(recipe.and_then(|recipe| Plan::of(&recipe)));
        problems.keep(ClassList::read(text.as_bytes(), "list", &[], &Languages::default()));
        assert_reported(&problems);
    }
}

/// A forged code passes every check, so its made-up numbers reach the kind's own reader.
#[test]
fn whatever_a_kinds_reader_accepts_is_a_puzzle() {
    let locale = Locale::new(&Lang::default());
    let mut chance = ChaCha8Rng::seed_from_u64(1907);

    let on_contests = KINDS
        .iter()
        .filter(|kind| ["move", "win-in", "blunder", "strip"].contains(&kind.name));
    let forms = KINDS
        .iter()
        .map(|kind| (kind, false))
        .chain(on_contests.map(|kind| (kind, true)));
    for (kind, on_contest) in forms {
        let mut accepted = 0;
        // Few of the places for games are taken.
        for attempt in 0..MOST_FORGERIES * if on_contest { 4 } else { 1 } {
            let mut bytes = vec![0; 1 + attempt % 12];
            chance.fill_bytes(&mut bytes);

            match Puzzle::parse(&forged_code(kind, on_contest, &bytes)) {
                Ok(puzzle) => {
                    assert!(puzzle.exercise_for_lesson(&locale).solution.is_some());
                    assert_eq!(Puzzle::parse(&puzzle.code()).unwrap().json(), puzzle.json());
                    accepted += 1;
                }
                Err(problem) => assert_eq!(problem.message.id, "code-mistyped"),
            }
            if accepted == WANTED_FORGERIES {
                break;
            }
        }
        assert_eq!(accepted, WANTED_FORGERIES, "{}", kind.name);
    }
}
