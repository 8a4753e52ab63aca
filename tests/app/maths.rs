//! Formulas, on the page and in print.

use std::collections::BTreeSet;

use crate::support::{Scratch, assert_has, assert_lacks, body_of, repository};

fn lines_of(name: &str) -> Vec<String> {
    let text = std::fs::read_to_string(repository().join("tests/data").join(name)).unwrap();
    text.lines().map(str::to_owned).collect()
}

/// One formula for each shape of MathML.
pub fn structures() -> String {
    let formulas = lines_of("latex-structures.txt");
    let displayed = formulas.iter().map(|latex| format!("$${latex}$$\n\n"));
    format!("# Formulas\n\n{}", displayed.collect::<String>())
}

/// The symbols of each formula on a page.
fn formulas(html: &str) -> Vec<String> {
    let symbols = |math: &str| {
        let pieces = math.split("</math>").next().unwrap().split('<');
        pieces
            .filter_map(|piece| Some(piece.split_once('>')?.1))
            .collect()
    };
    html.split("<math").skip(1).map(symbols).collect()
}

#[test]
fn print_handles_every_element_that_math_core_writes() {
    let (html, warnings) = body_of(&structures(), "teacher");
    assert_eq!(warnings, "");

    let maths = html.split("<math").skip(1);
    let tags = maths.flat_map(|math| math.split("</math>").next().unwrap().split('<').skip(1));
    let names: BTreeSet<&str> = tags
        .filter_map(|tag| tag.split([' ', '>', '/']).next())
        .filter(|name| !name.is_empty())
        .collect();
    let written = "a b code em i menclose mfrac mi mmultiscripts mn mo mover mpadded mphantom \
        mprescripts mroot mrow mspace msqrt msub msubsup msup mtable mtd mtext mtr munder \
        munderover s span u";
    assert_eq!(names, written.split(' ').collect());
}

#[test]
fn every_command_of_math_core_is_printed_or_reported() {
    let commands = lines_of("latex-commands.txt");
    let lesson: String = commands
        .iter()
        .map(|latex| format!("${latex}$\n"))
        .collect();
    let scratch = Scratch::lessons(&[("a.md", &lesson)]);

    let (_, warnings) = scratch.run("book", 0);
    assert_eq!(warnings.matches("warning: ").count(), 2, "{warnings}");
    assert_has(&warnings, &["print cannot set ⇒", "has no label"]);
    scratch.pdf("book.pdf").assert_has(&["\\Overrightarrow"]);
}

#[test]
fn markdown_never_cuts_into_a_formula() {
    let cases: &[(&str, &[&str])] = &[
        ("$$\n3 + 5\n=\n8\n$$", &["3+5=8"]),
        ("$$\na\n+ b\n- c\n\n> d\n$$", &["a+b−c&gt;d"]),
        ("> - $$\n>   a\n>   =\n>   b\n>   $$", &["a=b"]),
        ("| a | b |\n|-|-|\n| $|x|$ | $P(A|B)$ |", &["|x|", "P(A|B)"]),
        ("90$^\\circ$, $ x + 1 $, $`a_1`$", &["∘", "x+1", "a1"]),
        ("\\(a*b*c\\) and \\[ x = 1 \\]", &["a∗b∗c", "x=1"]),
        (
            "\\begin{align*}\nx &= 1 \\\\\ny &= 2\n\\end{align*}",
            &["x=1y=2"],
        ),
        ("$\\text{50\\% of} 50% + 1$", &["50%\u{A0}of50%+1"]),
        ("\\[1\\], \\(see below\\), 5 $ + 3 $, $5 or $6", &[]),
    ];
    for (lesson, wanted) in cases {
        let (html, warnings) = body_of(lesson, "teacher");
        assert_eq!(formulas(&html), *wanted, "{lesson}");
        assert_eq!(warnings, "", "{lesson}");
    }
}

#[test]
fn commands_and_numbers_are_shared_by_a_page() {
    let lesson = "$$\\newcommand{\\pair}[2][0]{(#1, #2)} \\DeclareMathOperator{\\mex}{mex}$$\n\n\
        $\\ref{b}$ $\\pair{1}$ $\\pair[2]{3}$ $\\mex$\n\n\
        $$a \\label{a}$$\n\n$$b \\label{b}$$\n\n$\\eqref{a}$";
    let (html, warnings) = body_of(lesson, "teacher");

    assert_eq!(
        formulas(&html),
        ["2", "(0,1)", "(2,3)", "mex", "a(1)", "b(2)", "(1)"]
    );
    assert_eq!(warnings, "");
}

#[test]
fn what_cannot_be_set_is_reported_on_its_line() {
    for (latex, wanted) in [
        ("$a % b$", "starts a comment"),
        ("$\\eqref{none}$", "has no label"),
        ("$\\frac{a \\\\ b}{c}$", "cannot end"),
        ("\\( \\unknown \\)", "Unknown command"),
        ("$\\genfrac(){2pt}{}{a}{b}$", "cannot set linethickness"),
    ] {
        let (_, warnings) = body_of(&format!("Text\n\n{latex}"), "teacher");
        assert_has(&warnings, &["warning", "a.md:3:", wanted]);
    }

    let endless = Scratch::lessons(&[("a.md", "$\\def\\a{\\a\\a}\\a$")]);
    assert_has(&endless.fails("check"), &["a.md:1:1", "never end"]);
}

#[test]
fn a_comma_is_a_decimal_sign_in_french_alone() {
    let page = |lang: &str| {
        body_of(
            &format!("---\nlang: {lang}\n---\n$1,618$ $1,3,4$"),
            "teacher",
        )
        .0
    };
    assert_eq!(page("en").matches("<mo>,</mo>").count(), 3);
    assert_eq!(page("fr").matches("<mo>,</mo>").count(), 2);
}

#[test]
fn a_title_keeps_its_maths_and_its_anchor() {
    for lesson in ["# Why $x^2$", "---\ntitle: Why $x^2$\n---\n# Why $x^2$"] {
        let scratch = Scratch::lessons(&[("a.md", lesson)]);
        scratch.ok("build");

        let html = scratch.read("public/a.html");
        assert_has(&html, &["<title>Why x²", "<h1 id=\"why-x2\">Why <math>"]);
        assert_lacks(&html, &["<h2"]);
    }
}

#[test]
fn a_declaration_ends_with_its_cell() {
    for declaration in [
        "\\color{red}",
        "\\displaystyle",
        "\\scriptstyle",
        "\\small",
        "\\bf",
        "\\left( \\color{red} 1 \\right)",
    ] {
        for name in ["pmatrix", "aligned", "cases"] {
            let lesson =
                format!("$$\\begin{{{name}}} {declaration} 5 & 6 \\\\ 7 & 8 \\end{{{name}}}$$");
            let (html, warnings) = body_of(&lesson, "teacher");

            assert_eq!(warnings, "", "{lesson}");
            let cells: Vec<&str> = html.split("<mtd").skip(1).collect();
            assert_eq!(
                (html.matches("<mtr").count(), cells.len()),
                (2, 4),
                "{lesson}"
            );
            assert_has(cells[1], &["><mn>6</mn></mtd>"]);
        }
    }
}

#[test]
fn a_formula_may_be_as_deep_as_its_limit() {
    let nested = |depth: usize| format!("$${}x{}$$", "\\frac{1}{".repeat(depth), "}".repeat(depth));
    Scratch::lessons(&[("a.md", &nested(20))]).ok("book");
    assert_has(
        &Scratch::lessons(&[("a.md", &nested(21))]).fails("check"),
        &["20"],
    );
}
