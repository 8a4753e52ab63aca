//! A folder as a whole: pages, languages, editions.

use itertools::Itertools;

use crate::pdf::Pdf;
use crate::support::{Scratch, assert_has, assert_lacks};

#[test]
fn a_bare_folder_builds_with_plain_names() {
    for name in ["Leçon œuf.md", "Lec\u{327}on œuf.md"] {
        let scratch = Scratch::lessons(&[(name, "# Un œuf"), ("a.md", "[](Le%C3%A7on%20œuf.md)")]);
        scratch.ok("build");
        assert_has(
            &scratch.read("public/lecon-oeuf.html"),
            &["<h1 id=\"un-oeuf\">Un œuf</h1>", "lang=\"en\""],
        );
        assert_has(
            &scratch.read("public/a.html"),
            &["<a href=\"lecon-oeuf.html\">Un œuf</a>"],
        );
        assert_has(
            &scratch.read("public/index.html"),
            &["href=\"a.html\"", "href=\"lecon-oeuf.html\""],
        );
    }
}

#[test]
fn two_files_for_one_page_are_both_named() {
    assert_has(
        &Scratch::lessons(&[("Jeu A.md", "a"), ("jeu-a.md", "b")]).fails("build"),
        &["Jeu A.md", "jeu-a.md"],
    );
    assert_has(
        &Scratch::lessons(&[("a.md", "a"), ("static/a.html", "b")]).fails("build"),
        &["a.md", "static/a.html"],
    );
}

#[test]
fn sections_order_drafts_and_neighbours() {
    let first = "+++\norder = 1\n+++\n# First";
    let draft = "+++\ndraft = true\n+++\n# Unfinished";
    let scratch = Scratch::lessons(&[
        ("Games/l10.md", "# Ten"),
        ("Games/l2.md", "# Two"),
        ("Games/z.md", first),
        ("Games/d.md", draft),
    ]);
    scratch.ok("build --base-url https://example.org/~prof");
    assert_has(
        &scratch.read("public/games/l2.html"),
        &[
            "rel=\"prev\" href=\"../games/z.html\"",
            "rel=\"next\" href=\"../games/l10.html\"",
        ],
    );
    assert_has(
        &scratch.read("public/games/index.html"),
        &[
            "<h1>Games</h1>",
            "https://example.org/~prof/assets/preview.png",
        ],
    );
    assert_has(
        &scratch.read("public/sitemap.xml"),
        &["<loc>https://example.org/~prof/games/l10.html</loc>"],
    );
    assert_has(
        &scratch.read("public/404.html"),
        &["href=\"/~prof/assets/site.css\""],
    );
    assert_eq!(
        image::image_dimensions(scratch.path("public/assets/preview.png")).unwrap(),
        (1200, 630)
    );
    assert!(!scratch.path("public/games/d.html").exists());
    scratch.ok("build --drafts");
    assert!(scratch.path("public/games/d.html").exists());
}

#[test]
fn a_page_does_not_grow_with_its_site() {
    let size = |count: usize| {
        let scratch = Scratch::new();
        (100..100 + count)
            .for_each(|number| scratch.write(&format!("content/p{number}.md"), "# Page"));
        scratch.ok("build");
        scratch.read("public/p105.html").len()
    };
    assert_eq!(size(20), size(200));
}

#[test]
fn languages_stand_side_by_side_and_a_third_needs_only_messages() {
    let scratch = Scratch::lessons(&[
        (
            "wythoff.toml",
            "languages = ['en', 'fr', 'de']\ncolour = '#123456'\ncss = 'own.css'\nlogo = 'logo.svg'",
        ),
        ("own.css", ".mine { }"),
        ("logo.svg", "<svg/>"),
        ("a.md", "# A"),
        ("b.md", "# B"),
        ("a.fr.md", "# A\n[](b.md)"),
        ("b.fr.md", "# Bé"),
        ("a.de.md", "# A\n> [!SOLUTION]\n> `= 6,4 loses`"),
        (
            "messages/de.ftl",
            "language-name = Deutsch\nfact-outcome = { $position } verliert\n",
        ),
        ("messages/en.ftl", "site-next = Onwards\n"),
    ]);
    assert_has(
        &scratch.run("build --edition teacher", 0).1,
        &[
            "b.md has no translation in `de`",
            "de.ftl:1:1",
            "readers will meet English",
        ],
    );
    assert_has(
        &scratch.read("public/a.html"),
        &[
            "href=\"fr/a.html\" lang=\"fr\"",
            ">Deutsch<",
            "Onwards",
            "src=\"logo.svg\"",
        ],
    );
    assert_has(
        &scratch.read("public/fr/a.html"),
        &["href=\"../fr/b.html\">Bé", "href=\"../a.html\" lang=\"en\""],
    );
    assert_has(
        &scratch.read("public/de/a.html"),
        &["verliert", "lang=\"de\""],
    );
    assert_has(
        &scratch.read("public/assets/site.css"),
        &["#123456", ".mine { }"],
    );
    scratch.write(
        "content/messages/de.ftl",
        "site-nxet = Weiter\nfact-move = { $von }\nbroken {",
    );
    assert_has(
        &scratch.fails("check"),
        &[
            "de.ftl:1:1",
            "`site-next`?",
            "de.ftl:2:1",
            "`von`",
            "not valid Fluent",
        ],
    );
}

const SECRETS: &str = "# Lesson

> [!EXERCISE] Ask
> Question? See [](#inner), [the note](#why) and [the guide](guide.md).
> [!SOLUTION] SECRET1
> SECRET2[^n] ![SECRET3](secret.svg)

> [!TEACHER] {#why}
> ## SECRET4 {#inner}
> - > SECRET5

<!-- SECRET6 -->

[^n]: SECRET7

```puzzle
kind = \"move\"
at = \"7,5\"
```

```sheet
kind = \"move\"
at = \"7,5\"
```

```book
```
";

#[test]
fn the_pupils_edition_has_no_answer_in_any_file() {
    let svg = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><!-- SECRET8 --></svg>";
    let scratch = Scratch::lessons(&[
        ("a.md", SECRETS),
        ("secret.svg", svg),
        ("guide.md", "+++\nteacher = true\n+++\nSECRET9"),
        ("class.csv", "SECRET0"),
    ]);
    let everything = || {
        let text = |(name, bytes): (String, Vec<u8>)| {
            name.clone()
                + &if name.ends_with(".pdf") {
                    Pdf::read(bytes).text()
                } else {
                    String::from_utf8_lossy(&bytes).into_owned()
                }
        };
        scratch
            .files("public")
            .into_iter()
            .filter(|(name, _)| name != "assets/site.js")
            .map(text)
            .join("\n")
            .replace(' ', "")
    };
    let answers = [
        "Onewinningmove",
        "\"accepted\":[",
        "-key.pdf",
        "SECRET1",
        "SECRET2",
        "SECRET4",
        "SECRET7",
        "SECRET8",
        "SECRET9",
    ];
    scratch.ok("build --edition teacher");
    let teachers = everything();
    answers
        .iter()
        .for_each(|answer| assert!(teachers.contains(answer), "{answer}"));
    assert!(!teachers.contains("SECRET6") && !teachers.contains("SECRET0"));
    scratch.ok("build");
    let pupils = everything();
    answers
        .iter()
        .chain(&["SECRET"])
        .for_each(|answer| assert!(!pupils.contains(answer), "{answer}"));
    let page = scratch.read("public/a.html");
    assert_has(
        &page,
        &[
            "Question?",
            "href=\"sheets/a-1.pdf\"",
            "fold hint",
            "\"accepted\":null",
        ],
    );
    assert_lacks(&page, &["#why", "guide.html"]);
    scratch.ok("build --no-pdf");
    assert!(!everything().contains(".pdf"));
}

#[test]
fn the_output_is_the_same_on_any_number_of_threads() {
    let scratch = Scratch::new();
    scratch.ok("init content");
    for threads in ["1", "4"] {
        assert!(
            scratch
                .command(&format!("build --out {threads}"))
                .env("RAYON_NUM_THREADS", threads)
                .output()
                .unwrap()
                .status
                .success()
        );
    }
    assert!(scratch.files("1") == scratch.files("4"));
}

#[cfg(unix)]
#[test]
fn odd_files_and_links_publish_nothing_from_outside() {
    let scratch = Scratch::lessons(&[("a.md", "# A"), ("static/.nojekyll", "")]);
    scratch.write("private/outside.md", "OUTSIDE");
    for (link, target) in [
        (".#a.md", "nowhere"),
        ("loop", "."),
        ("out.md", "../private/outside.md"),
        ("static/out", "../../private"),
    ] {
        std::os::unix::fs::symlink(target, scratch.path(&format!("content/{link}"))).unwrap();
    }
    assert_has(
        &scratch.run("build", 0).1,
        &["loop was skipped", "out.md was skipped"],
    );
    assert!(
        scratch
            .files("public")
            .values()
            .all(|bytes| !String::from_utf8_lossy(bytes).contains("OUTSIDE"))
    );
    assert!(scratch.path("public/.nojekyll").exists());
}

#[test]
fn a_sheet_with_a_number_of_its_own_moves_no_other() {
    let sheet = |keys: &str| format!("```sheet\nkind = 'far'\ncount = 1\n{keys}\n```\n\n");
    let scratch = Scratch::lessons(&[("a.md", &format!("# A\n\n{}", sheet("")))]);
    scratch.ok("build");
    let first = scratch.pdf("public/sheets/a-1.pdf").bytes;

    let with = |keys: &str| format!("# A\n\n{}{}", sheet(keys), sheet(""));
    scratch.write("content/a.md", with("number = 7"));
    scratch.ok("build");
    assert!(scratch.pdf("public/sheets/a-1.pdf").bytes == first);
    assert!(scratch.pdf("public/sheets/a-7.pdf").bytes != first);

    scratch.write("content/a.md", with("number = 1"));
    assert_has(
        &scratch.fails("build"),
        &["two sheets of this page have the number 1"],
    );
}

#[test]
fn a_shelf_of_practice_that_cannot_be_filled_is_an_error_at_its_block() {
    let lesson = "# A\n\n```practice\nkind = 'win-in'\nlevel = 3\nsize = '4x4'\n```";
    let scratch = Scratch::lessons(&[("a.md", lesson)]);
    assert_has(&scratch.fails("check"), &["a.md:", "win-in"]);
}

#[test]
fn search_lists_words_of_every_length_wherever_they_stand() {
    let mut words: Vec<String> = (1..=40).map(|length| "q".repeat(length)).collect();
    let lesson = format!(
        "# Zed\n\n{}\n\nanticonstitutionnellementé éé",
        words.join(" ")
    );
    let scratch = Scratch::lessons(&[("index.md", &lesson)]);
    scratch.ok("build --no-pdf");

    let script = scratch.read("public/assets/search-en-words-all.js");
    let (_, json) = script.trim_end_matches(";\n").split_once(" = ").unwrap();
    let listed: String = serde_json::from_str(json).unwrap();

    words.splice(0..0, ["anticonstitutionnellemente", "ee"].map(String::from));
    assert_eq!(listed, format!("{} 0\nzed 0!", words.join(" 0\n")));
}
