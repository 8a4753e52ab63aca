use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{Computer, read};
use crate::document::{Block, Excerpt, Inline, Style};
use crate::locale::{Lang, Locale};
use crate::problem::{Location, Problem, Problems};

/// Shows every block and fact as it was typed.
#[derive(Default)]
struct Copier(Lang);

impl Computer for Copier {
    fn lang(&self) -> &Lang {
        &self.0
    }

    fn fence(&self, _: &str, code: Excerpt, _: &mut Problems) -> Vec<Block> {
        vec![Block::Code(code.text)]
    }

    fn fact(&self, fact: &str) -> Result<String, Problem> {
        Ok(fact.to_owned())
    }
}

/// A lesson's paragraphs, with each style in brackets, and what was reported.
fn shown(markdown: &str) -> (String, String) {
    let mut problems = Problems::default();
    let body = Location::file("a.md", markdown);
    let document = read(&body, &Copier::default(), &mut problems).document;

    let blocks: Vec<String> = document.blocks.iter().map(outline).collect();
    let locale = Locale::new(&Lang::default());
    (blocks.join(" ¶ "), locale.report(&problems, false))
}

fn outline(block: &Block) -> String {
    match block {
        Block::Paragraph(content) => spelled(content),
        Block::Heading(heading) => format!("⟨h{} {}⟩", heading.level, spelled(&heading.content)),
        Block::Formula(formula) => format!("⟨displayed {}⟩", formula.latex.trim()),
        Block::Quote(inside) => format!("⟨quote {}⟩", outline(&inside[0])),
        Block::List {
            start: Some(start),
            items,
        } => format!("⟨list from {start} {}⟩", outline(&items[0][0])),
        Block::List { items, .. } => format!("⟨list {}⟩", outline(&items[0][0])),
        Block::Code(code) => format!("⟨code {code}⟩"),
        other => format!("{other:?}"),
    }
}

fn spelled(content: &[Inline]) -> String {
    let each = content.iter().map(|inline| match inline {
        Inline::Text(text) => text.clone(),
        Inline::Break => "↵".to_owned(),
        Inline::Code(code) => format!("⟨code {code}⟩"),
        Inline::Formula(formula) => format!("⟨maths {}⟩", formula.latex),
        Inline::Styled(Style::Emphasis, inside) => format!("⟨i {}⟩", spelled(inside)),
        Inline::Styled(Style::Strong, inside) => format!("⟨b {}⟩", spelled(inside)),
        Inline::Styled(Style::Struck, inside) => format!("⟨s {}⟩", spelled(inside)),
        other => format!("{other:?}"),
    });
    each.collect()
}

#[track_caller]
fn assert_reads(cases: &[(&str, &str)]) {
    for &(markdown, wanted) in cases {
        assert_eq!(shown(markdown), (wanted.to_owned(), String::new()));
    }
}

#[test]
fn arithmetic_prints_as_typed() {
    for text in [
        "2*3*4 = 24",
        "a*b*c and (x+1)*(x-1)*2",
        "x**2 + y**2 = z**2",
        "_2 + 1_ = 40",
        "Fill in __/__ and __ + __ = 10",
        "u_1 + u_2 = u_3",
        "About ~5 or ~6, or 3~4~5",
        "5--3 = 8 and 2 -- 1 = 3",
        "f''(x) = g'(x) and A'B' = 2",
        "It is 5'11\" long",
        "2^3^2 = 512",
        "By (*) and (*)",
        "□*□*□ = 8 and ?*?*? = 27",
        "|-3|*|2|*|5| = |a|*|b|*|c|",
        "__cm + __cm = 1__",
        "___ hundreds, ___tens, and 4___",
        "_2 apples and 1_ pears",
        "*2 + 3* = 57",
        "*1 + *2 = *3, and G* too",
        "(uv)' = u'v + uv'",
        "[AB]: 5cm",
        "[a;b]: 5cm",
        "z*z* = |z|²",
        ">5",
        ">= 5\n>-2",
        r"On R\{1} and R\[0;1]",
        "2[x+1](x-1) = 2[3+(x-1)](x+2)",
        "If a<b and b>c then",
    ] {
        assert_reads(&[(text, text)]);
    }
}

#[test]
fn emphasis_and_typography_are_still_read() {
    assert_reads(&[
        ("It is *3* or **4**.", "It is ⟨i 3⟩ or ⟨b 4⟩."),
        ("The *n*th of 2*n* moves", "The ⟨i n⟩th of 2⟨i n⟩ moves"),
        (
            "un**believ**able, _so_ ~~not~~",
            "un⟨b believ⟩able, ⟨i so⟩ ⟨s not⟩",
        ),
        ("*Hint: use 2*3 first.*", "⟨i Hint: use 2*3 first.⟩"),
        ("**So x**2 is a square.**", "⟨b So x**2 is a square.⟩"),
        (
            "In **3**45, A--the first--wins",
            "In ⟨b 3⟩45, A–the first–wins",
        ),
        ("d'A à B, x's, qu'*il* a", "d’A à B, x’s, qu’⟨i il⟩ a"),
        ("Two cat*s*", "Two cat⟨i s⟩"),
        ("**2*3*4** is *big*", "⟨b 2*3*4⟩ is ⟨i big⟩"),
        ("It's 'x' -- or \"y\"...", "It’s ‘x’ – or “y”…"),
    ]);
}

#[test]
fn a_comparison_starts_no_quotation_but_may_be_in_one() {
    assert_reads(&[
        ("- >5\n- >6", "⟨list >5⟩"),
        ("> 5 apples", "⟨quote 5 apples⟩"),
        (">5 apples\n>and pears", "⟨quote 5 apples\nand pears⟩"),
        ("> It is\nnot\n>5", "⟨quote It is\nnot\n5⟩"),
        ("```\n>5\n```", "⟨code >5\n⟩"),
    ]);

    for solution in [
        "> [!SOLUTION]\n>5",
        "> [!SOLUTION]\n> So\n\n>5",
        "> [!SOLUTION]\n\nSo\n\n>5",
    ] {
        assert!(!shown(solution).0.contains('¶'), "{solution}");
    }
}

#[test]
fn a_comparison_below_a_note_keeps_its_sign_in_a_list_or_a_new_section() {
    for below in ["Choose:\n\n- >5", "## Next\n\n>5"] {
        let (words, _) = shown(&format!("> [!TIP]\n> So\n\n{below}"));
        assert!(words.contains(">5"), "{words}");
    }
}

#[test]
fn a_note_that_is_hidden_as_a_definition_stays_hidden() {
    assert_reads(&[("Up\n\n[q1]: 42\n[a]: 7", "Up")]);
}

#[test]
fn lettered_parts_keep_their_lines() {
    assert_reads(&[
        ("a. x + 1 = 2\nb. x + 2 = 5", "a. x + 1 = 2↵b. x + 2 = 5"),
        ("Solve:\n(i) one\n(ii) two", "Solve:↵(i) one↵(ii) two"),
        ("A line\nthat is wrapped", "A line\nthat is wrapped"),
    ]);
}

#[test]
fn a_list_keeps_the_numbers_that_it_skips_to() {
    assert_reads(&[
        ("1) a\n3) b\n4) c", "⟨list from 1 a⟩ ¶ ⟨list from 3 b⟩"),
        ("1. a\n1. b", "⟨list from 1 a⟩"),
    ]);
}

#[test]
fn a_heading_needs_no_plain_space() {
    assert_reads(&[
        (
            "Up\n\n##Aims\nYou will add.",
            "Up ¶ ⟨h2 Aims⟩ ¶ You will add.",
        ),
        ("Up\n\n##\u{A0}Aims", "Up ¶ ⟨h2 Aims⟩"),
        (
            "#1 is first, and\n#tag is a tag",
            "#1 is first, and\n#tag is a tag",
        ),
    ]);
}

#[test]
fn small_marks_of_other_tools_leave_no_trace() {
    assert_reads(&[
        ("Some words ^block-id", "Some words"),
        ("So $$x^2$$ is a square.", "So ⟨maths x^2⟩ is a square."),
        ("So:\n\n$$x^2$$", "So: ¶ ⟨displayed x^2⟩"),
        (
            "Use {{< highlight py >}}a = 1{{< /highlight >}} here",
            "Use ⟨code a = 1⟩ here",
        ),
        ("| :---: | is a rule", "| :—: | is a rule"),
    ]);
}

#[test]
fn code_that_touches_a_tag_stays_whole() {
    assert_reads(&[(
        "<div>\n```\na <b>\n\nc\n```\n</div>\n\nAfter",
        "⟨code a <b>\n\nc\n⟩ ¶ After",
    )]);
}

#[test]
fn a_comment_in_a_list_is_not_taken_for_code() {
    for above in ["1.  a\n\n    > b", "1.  a\nb"] {
        let body = Location::file("a.md", format!("{above}\n\n    %% ZEBRA %%"));
        let document = read(&body, &Copier::default(), &mut Problems::default()).document;
        assert!(
            !format!("{:?}", document.blocks).contains("ZEBRA"),
            "{above}"
        );
    }
}

#[test]
fn the_limit_on_nesting_is_allowed() {
    let quoted = |depth| shown(&format!("{} deep", ">".repeat(depth))).1;
    assert_eq!(quoted(16), "");
    assert!(quoted(17).contains("16"));
}

fn sum() -> impl Strategy<Value = String> {
    let operand = select(
        &[
            "2", "17", "3.5", "x", "n", "AB", "f'(x)", "y''", "(a+b)", "(-1)", "u_1",
        ][..],
    );
    let blank = select(&["_", "__", "___", "_2", "1_", "_5_"][..]);
    let tight = select(&["*", "**", "--", "-", "+", "=", "/", "^", "×"][..]);
    let spaced = select(&[" * ", " + ", " - ", " -- ", " = ", " ~ ", " < "][..]);

    let product = (
        operand.clone(),
        prop::collection::vec((tight, operand), 0..4),
    )
        .prop_map(|(first, rest)| {
            rest.iter()
                .fold(first.to_owned(), |sum, (sign, next)| sum + sign + next)
        });
    let terms = prop::collection::vec((spaced, product.clone()), 0..4);
    let blanks = prop::collection::vec(blank, 0..3);
    (product, terms, blanks).prop_map(|(first, terms, blanks)| {
        let sum = terms
            .iter()
            .fold(first, |sum, (sign, next)| sum + sign + next);
        blanks.iter().fold(sum, |sum, blank| sum + " + " + blank)
    })
}

/// Some words as they are typed, and as they are shown.
fn phrase() -> impl Strategy<Value = (String, String)> {
    let markup = select(
        &[
            ("then", "then"),
            ("*check* it", "⟨i check⟩ it"),
            ("**in turn** and", "⟨b in turn⟩ and"),
            ("`a*b` or", "⟨code a*b⟩ or"),
            ("$x_1$ and", "⟨maths x_1⟩ and"),
        ][..],
    );
    (markup, sum())
        .prop_map(|((typed, shown), sum)| (format!("{typed} {sum}"), format!("{shown} {sum}")))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1907),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn outside_markup_no_typed_character_is_lost_or_changed(
        phrases in prop::collection::vec(phrase(), 1..4),
        (margin, block) in select(&[("", ""), ("> ", "quote"), ("- ", "list")][..]),
    ) {
        let (typed, wanted): (Vec<_>, Vec<_>) = phrases.into_iter().unzip();
        let wanted = match block {
            "" => wanted.join(", "),
            _ => format!("⟨{block} {}⟩", wanted.join(", ")),
        };
        prop_assert_eq!(shown(&format!("{margin}{}", typed.join(", "))), (wanted, String::new()));
    }
}
