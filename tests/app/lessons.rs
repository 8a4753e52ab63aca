//! What a lesson can hold, and each mistake that it can have.

use crate::support::{Scratch, assert_has, assert_lacks};

fn page(lesson: impl AsRef<[u8]>) -> String {
    let scratch = Scratch::new();
    scratch.write("content/a.md", lesson);
    scratch.ok("build --no-pdf --edition teacher");
    scratch.read("public/a.html")
}

fn errors(lesson: &str) -> String {
    Scratch::lessons(&[("a.md", lesson)]).fails("check")
}

#[test]
fn every_way_of_saving_gives_the_same_page() {
    let lesson = "+++\ntitle = \"Leçon œuf\"\n+++\n\nÉté\n\n```board\nat = \"6,4\"\n```\n";
    let crlf = lesson.replace('\n', "\r\n");
    let wide = |order: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{crlf}")
            .encode_utf16()
            .flat_map(order)
            .collect::<Vec<u8>>()
    };
    let old = encoding_rs::WINDOWS_1252.encode(lesson).0.into_owned();
    let forms = [
        format!("\u{FEFF}{lesson}").into(),
        crlf.clone().into(),
        lesson.replace('ç', "c\u{327}").into(),
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
        old,
    ];
    let plain = page(lesson);
    forms
        .into_iter()
        .for_each(|form: Vec<u8>| assert_eq!(page(form), plain));
}

#[test]
fn an_old_encoding_gets_a_warning() {
    let scratch = Scratch::new();
    scratch.write("content/a.md", b"# Le\xE7on");
    assert_has(
        &scratch.run("check", 0).1,
        &["warning", "content/a.md", "Windows-1252"],
    );
    scratch.fails("check --strict");
}

#[test]
fn each_mistake_has_its_line_its_text_and_a_hint() {
    let cases: &[(&str, &[&str])] = &[
        (
            "---\ntitle: A\ndarft: true\n---\n",
            &["a.md:3:1", "darft: true", "Did you mean `draft`?"],
        ),
        (
            "+++\ntitle = \"A\"\n++++\n",
            &["a.md:3:1", "End it with +++"],
        ),
        ("+++\ntitle = “A”\n+++\n", &["a.md:2:", "straight quotes"]),
        (
            "---\nlang: fr\ntitle: Leçon 1 : la dame\n---\n",
            &["a.md:3:", "holds a colon"],
        ),
        ("+++\ntitle = \"A\"\n", &["a.md:1:1", "never closed"]),
        (
            "x\n\n> [!NOTE]\n> ```board\n> size = \"3x3\"\n> at = \"4,4\"\n> ```\n",
            &["a.md:6:8", "(4, 4) is not on the board"],
        ),
        (
            "```board\nsise = \"8x8\"\nshow = \"movs\"\n```",
            &["a.md:2:1", "`size`?", "a.md:3:8", "`moves`?"],
        ),
        ("```baord\nsize = \"8x8\"\n```", &["a.md:1:4", "`board`?"]),
        ("```board\nsize = \"500x500\"\n```", &["a.md:2:8", "200"]),
        (
            "```sheet\n[[puzzles]]\nkind = \"mapp\"\n```",
            &["a.md:3:8", "`map`?"],
        ),
        (
            "```sheet\nsize = \"3x3\"\nlevel = 3\n```",
            &["a.md:3:9", "Try "],
        ),
        (
            "```sprouts\nspots = 2\nmoves = \"1-1 1-1\"\n```",
            &["a.md:3:9", "not a legal move"],
        ),
        (
            "\n`= 6,4 wins` and `= square 37 to 21`",
            &[
                "a.md:2:1",
                "in fact, (6, 4) loses",
                "a.md:2:18",
                "Winning moves: 12.",
            ],
        ),
        (
            "```board\ncaption = \"See `= 3,2 wins`\"\n```",
            &["a.md:2:16"],
        ),
        ("one\n$a + \\frak$", &["a.md:2:11", "formula"]),
        ("> [!SOLUTON]\n> 42", &["a.md:1:5", "`SOLUTION`?"]),
        (
            "A[^a] B[^b]\n\n[^a]: here",
            &["a.md:1:8", "`b` is not defined"],
        ),
        (
            "[a](absent.md)\n[b](a.md#nowhere)\n![](absent.png)",
            &["a.md:1:1", "a.md:2:1", "a.md:3:1", "#nowhere"],
        ),
        (
            "[a](javascript:alert(1)) [c](../c.md)",
            &["a.md:1:1", "not an address", "outside the folder"],
        ),
        ("`= 3,1 to 1,1 misere`", &["a.md:1:1", "before `to`"]),
        (
            "> [!EXERCISE]\n> - a\n> [!SOLUTION]\n> secret",
            &["a.md:3:3", "pupils would see"],
        ),
        (
            "> [!SOLUTION]\n> one\n\nNext.\n\n[!SOLUTION]\ntwo",
            &["a.md:6:1", "pupils would see"],
        ),
        (
            "> **[!teacher]**\n> secret",
            &["a.md:1:5", "pupils would see"],
        ),
        (
            "Text <!-- answer\n\nmore -->",
            &["a.md:1:6", "never closed"],
        ),
        ("## A {#x}\n\n## B {#x}", &["a.md:3:", "used twice"]),
        (&format!("{} deep", ">".repeat(5000)), &["16 levels"]),
        (&format!("${} x$", "\\sqrt".repeat(700)), &["20 levels"]),
        (&"word ".repeat(500_000), &["2 MB"]),
    ];
    for (lesson, wanted) in cases {
        let errors = errors(lesson);
        assert_has(&errors, wanted);
        assert_eq!(
            errors.matches("error: ").count() + errors.matches("warning: ").count(),
            errors.matches("hint: ").count(),
            "{errors}"
        );
    }
}

#[test]
fn maths_is_rendered_and_prices_are_not() {
    let html =
        page("$*2+*3$, $\\{0,1\\}$, $a_n + b_{n}$; 5$ et 10$, 5$, 10$ or $5 and $10\n\n$$x^2$$");
    assert_eq!(html.matches("<math").count(), 4);
    assert_has(
        &html,
        &[
            "<msub>",
            "5$ et 10$, 5$, 10$ or $5 and $10",
            "<math display=\"block\">",
        ],
    );
    assert_lacks(&html, &["<em>"]);
}

#[test]
fn a_block_in_a_longer_fence_stays_literal() {
    let html = page("````markdown\n```board\nsize = \"99\"\n```\n````\n\n``= 6,4 wins``");
    assert_has(
        &html,
        &["```board\nsize = &quot;99&quot;", "<code>= 6,4 wins</code>"],
    );
    assert_lacks(&html, &["<svg"]);
}

#[test]
fn footnotes_are_numbered_by_first_use_and_link_back() {
    let html = page("One[^z] two[^a] again[^z]\n\n[^a]: Apple\n[^z]: Zebra\n[^unused]: Unseen");
    assert_has(
        &html,
        &[
            "<li id=\"_note-1\"><p>Zebra",
            "<li id=\"_note-2\"><p>Apple",
            "href=\"#_mark-2\"",
        ],
    );
    assert_eq!(html.matches("id=\"_mark-1\"").count(), 1);
    assert_lacks(&html, &["Unseen"]);
}

#[test]
fn french_gets_its_spaces_but_not_in_code_maths_or_addresses() {
    let html = page(
        "---\nlang: fr\n---\n« Qui gagne ? » \"Moi\" `a ? b` $n !$ <https://example.org/a?b>\n\n> [!SOLUTION]\n> Oui!",
    );
    assert_has(
        &html,
        &[
            "«\u{A0}Qui gagne\u{A0}?\u{A0}» «\u{A0}Moi\u{A0}»",
            "<code>a ? b</code>",
            ">https://example.org/a?b<",
            "Oui\u{A0}!",
            "lang=\"fr\"",
            "fold solution",
        ],
    );
}

#[test]
fn headings_get_unique_ids_that_contents_and_search_share() {
    let scratch = Scratch::lessons(&[(
        "a.md",
        "# T\n## Défi\n## Défi\n## Défi 1\n## ???\n[](#défi)",
    )]);
    scratch.ok("build");
    let (html, search) = (
        scratch.read("public/a.html"),
        scratch.read("public/assets/search-en-0.js"),
    );
    for id in ["defi", "defi-1", "defi-1-1", "section"] {
        assert_has(
            &html,
            &[&format!("<h2 id=\"{id}\">"), &format!("href=\"#{id}\"")],
        );
        assert_has(&search, &[&format!("\"a.html#{id}\"")]);
    }
}

#[test]
fn figures_and_exercises_are_numbered_and_share_no_id() {
    let board = |id: &str| format!("```board\nid = \"{id}\"\nwalls = \"b2\"\n```\n");
    let hidden = board("hidden")
        .lines()
        .map(|line| format!("> {line}\n"))
        .collect::<String>();
    let html = page(format!(
        "> [!EXERCISE] Try {{#try}}\n> Go.\n\n> [!SOLUTION]\n{hidden}\n{}\n[](#shown) [](#try)",
        board("shown")
    ));
    assert_has(
        &html,
        &[
            "href=\"#shown\">Figure 1</a>",
            "href=\"#try\">Exercise 1</a>",
            "<details class=\"fold solution\">",
        ],
    );
    let ids: Vec<&str> = html
        .split(" id=\"")
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap())
        .collect();
    assert_eq!(ids, ["_main", "try", "hidden", "shown"]);
}

#[test]
fn facts_follow_the_notation() {
    let html = page(
        "+++\nnotation = \"chess\"\n+++\n`= 6,4 loses`; `= 7,5 to 6,4`; `= nim 3 5 7 to 2 5 7 \"leave @\"`",
    );
    assert_has(
        &html,
        &["f4 loses; from g5 go to f4; leave <span class=\"whole\">(2, 5, 7)</span>"],
    );
}

#[test]
fn html_and_settings_stay_text() {
    let nasty = "<script>alert(1)</script>";
    let lesson = format!(
        "+++\ntitle = '{nasty}'\ndescription = '\"{nasty}'\n+++\n{nasty}\n\nA<br>B <!-- réponse -->\n\n<!--\nsecret\n-->\n\n```play\nposition = \"3,3\"\ncaption = '`{nasty}`'\n```\n$\\text{{{nasty}}}$"
    );
    let scratch = Scratch::lessons(&[
        ("a.md", &lesson),
        (
            "wythoff.toml",
            &format!("title = '{nasty}'\nfooter = '{nasty}'"),
        ),
    ]);
    assert_has(
        &scratch.run("build --edition teacher", 0).1,
        &["`script` is not understood"],
    );
    assert_has(
        &scratch.read("public/a.html"),
        &["&lt;script&gt;alert", "A<br>B"],
    );
    for (name, bytes) in scratch.files("public") {
        let text = String::from_utf8_lossy(&bytes);
        assert_lacks(&text, &["réponse", "secret"]);
        assert!(
            !name.ends_with(".html") || !text.contains("<script>alert"),
            "{name}"
        );
    }
}

#[test]
fn the_fibonacci_word_and_the_array_are_computed() {
    let html = page("```array\nrows = 2\ncolumns = 4\n```\n\n```word\nlength = 8\n```");
    let cells: Vec<&str> = html
        .split("</td>")
        .filter_map(|cell| cell.rsplit('>').next())
        .filter(|cell| cell.parse::<u32>().is_ok())
        .collect();
    assert_eq!(cells, ["1", "2", "3", "5", "4", "7", "11", "18"]);
    assert_eq!(
        (
            html.matches(">A</text>").count(),
            html.matches(">B</text>").count()
        ),
        (5, 3)
    );
}

/// With a reach of 3, the plain pattern of the first 4x4 squares repeats. Fraenkel's pairs for a
/// diagonal of 2 are (1, 3), (2, 6) and (4, 10).
#[test]
fn variants_are_solved() {
    page("`= heaps:4,4 reach 3 loses` `= heaps:5,6 reach 3 loses` `= heaps:3,5 reach 3 wins`");
    page("`= heaps:4,10 diagonal 2 loses` `= heaps:1,2 diagonal 2 wins`");
    assert_has(&errors("`= heaps:2,6 diagonal 2 wins`"), &["false"]);
}

#[test]
fn a_mistake_stops_a_build_in_any_block_and_any_file() {
    for (name, lesson) in [
        ("a.md", "```array\n[1, 2, 3]\n```"),
        ("a.md", "```practice\nkind = 'mapp'\n```"),
        ("a.md", "!!! note\n\n    `= 6,4 wins`"),
        ("a.md", "---\n\ndarft: true\n---\n"),
        ("_index.md", "`= 6,4 wins`"),
    ] {
        let errors = Scratch::lessons(&[(name, lesson)]).fails("build");
        assert_has(&errors, &["error", name]);
    }
}

#[test]
fn what_a_reader_can_do_without_fails_only_a_check() {
    for (lesson, shown) in [
        (
            "See [the **sheet**](absent.pdf).",
            "See the <strong>sheet</strong>.",
        ),
        ("See [](absent.md).", "See absent.md."),
        ("See [that](#nowhere), [[Nowhere]].", "See that, Nowhere."),
        ("See ![a board](absent.png).", "See a board."),
        (
            "See [mine](file:///C:/a.pdf) or [up](../b.md).",
            "See mine or up.",
        ),
        ("See [next week](draft.md).", "See next week."),
        ("It is $\\celsius$.", "It is $\\celsius$."),
        ("End with `= 0`.", "End with <code>= 0</code>."),
        ("See[^a].", "See[^a]."),
        ("# T\n## A {#x}\n## B {#x}", "<h2 id=\"b\">B</h2>"),
    ] {
        let lesson = format!("{lesson}\n");
        let scratch =
            Scratch::lessons(&[("a.md", &lesson), ("draft.md", "+++\ndraft = true\n+++")]);
        assert_has(&scratch.run("build", 0).1, &["warning", "a.md:"]);
        assert_has(&scratch.read("public/a.html"), &[shown]);
        assert_has(&scratch.fails("check"), &["error", "a.md:"]);
    }

    let scratch = Scratch::lessons(&[("a.md", "See [the sheet](absent.pdf).")]);
    assert_has(&scratch.run("book", 0).1, &["warning", "a.md:1:5"]);
    scratch.pdf("book.pdf").assert_has(&["See the sheet."]);
}
