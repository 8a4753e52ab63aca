//! Which pages and files each edition has, and what a build says of it.

use crate::support::{Scratch, assert_has, assert_lacks};

fn everything(scratch: &Scratch) -> String {
    let files = scratch.files("public").into_iter();
    files
        .map(|(route, bytes)| route + &String::from_utf8_lossy(&bytes))
        .collect()
}

#[test]
fn a_new_folder_is_built_for_pupils_unless_it_says_otherwise() {
    let scratch = Scratch::new();
    scratch.ok("init");

    let (said, warnings) = scratch.run("build", 0);
    assert_eq!(said.lines().count(), 1);
    assert_lacks(&warnings, &["warning"]);
    assert_has(
        &said,
        &["the pupils’ edition, which leaves out 2 solutions, one key and one teacher’s note"],
    );
    assert_has(
        &scratch.read("public/first-lesson.html"),
        &["\"seals\":[", "\"accepted\":null"],
    );
    assert_lacks(
        &everything(&scratch),
        &["-key.pdf", "Let pairs play", "\"accepted\":["],
    );

    let settings = scratch.read("content/wythoff.toml");
    scratch.write(
        "content/wythoff.toml",
        settings.replace("edition = \"pupil\"", "edition = \"teacher\""),
    );
    assert_has(
        &scratch.ok("build"),
        &["the teachers’ edition: pupils who can open it can read 2 solutions"],
    );
    assert_has(&everything(&scratch), &["-key.pdf", "Let pairs play"]);

    assert_has(
        &scratch.ok("build --edition pupil"),
        &["the pupils’ edition"],
    );
}

#[test]
fn a_private_page_and_the_files_that_only_it_links_to_are_in_no_edition() {
    for front in [
        "---\nprivate: true\n---",
        "---\nhidden: yes\n---",
        "+++\ndraft = true\n+++",
        "---\npublished: false\n---",
        "---\nbookHidden: true\n---",
        "---\nbrouillon: oui\n---",
        "---\nvisibility: private\n---",
        "---\npassword: abc\n---",
        "+++\n[cascade]\ndraft = true\n+++",
        "---\nparams:\n  private: true\n---",
        "{\n  \"title\": \"Test\",\n  \"draft\": true\n}",
        "Title: Test\nStatus: draft",
        "---\ndate: 2999-01-01\n---",
        "+++\npublishDate = 2999-01-01T08:00:00+01:00\n+++",
        "---\ndate: 2999-01-01 08:00:00 +0100\n---",
        "---\ndate: 31/12/2999\n---",
        "---\ndate: 3 mars 2999\n---",
    ] {
        let page = format!("{front}\n\n# ZEBRA\n\n[a](contacts.csv) [b](marks.csv) [c](both.csv)");
        let scratch = Scratch::lessons(&[
            ("a.md", "[c](both.csv)"),
            ("register.md", &page),
            ("contacts.csv", "ZEBRA"),
            ("static/marks.csv", "ZEBRA"),
            ("static/both.csv", ""),
        ]);
        let said = scratch.ok("build --edition teacher");

        assert_has(&said, &["in no edition: register.md"]);
        assert!(!everything(&scratch).contains("ZEBRA"), "{front}");
        assert!(scratch.path("public/both.csv").exists());
    }
}

#[test]
fn settings_that_hide_nothing_leave_a_page_published() {
    for front in [
        "date: 2020-01-01",
        "date: 'March 3, 2020'",
        "hidden: false\nprivate: no\npublished: true",
        "hide: [toc]\ntags: [secret codes]",
        "cover:\n  hidden: true",
    ] {
        let scratch = Scratch::lessons(&[("a.md", &format!("---\n{front}\n---\nKEPT"))]);
        assert_eq!(scratch.run("build", 0).1, "");
        assert_has(&scratch.read("public/a.html"), &["KEPT"]);
    }
}

#[test]
fn a_section_takes_its_pages_and_a_page_its_translations() {
    let scratch = Scratch::lessons(&[
        ("a.md", "# A"),
        ("a.fr.md", "+++\ndraft = true\n+++\nDRAFT"),
        ("tests/_index.md", "+++\ndraft = true\n+++"),
        ("tests/march/paper.md", "DRAFT"),
        ("tests/june.fr.md", "DRAFT"),
        ("class/README.md", "+++\nprivate = true\n+++"),
        ("class/marks.md", "ZEBRA"),
        ("register.fr.md", "+++\nprivate = true\n+++"),
        ("register.md", "ZEBRA"),
        ("private/phones.md", "ZEBRA"),
        ("drafts/b.md", "DRAFT"),
    ]);
    scratch.ok("build --edition teacher");
    assert!(scratch.path("public/a.html").exists());
    assert_lacks(
        &everything(&scratch),
        &["DRAFT", "ZEBRA", "tests/", "class/"],
    );

    scratch.ok("build --edition teacher --drafts");
    assert_has(&scratch.read("public/tests/march/paper.html"), &["DRAFT"]);
    assert_lacks(&everything(&scratch), &["ZEBRA"]);
}

#[test]
fn a_page_whose_name_or_title_says_so_is_for_teachers() {
    for (name, page) in [
        ("nim-solutions.md", "# Week 3\n\nZEBRA"),
        ("corrigés/nim.md", "# Nim\n\nZEBRA"),
        ("b.md", "# Answer key\n\nZEBRA"),
        ("b.md", "---\ntags: [solutions]\n---\nZEBRA"),
    ] {
        let scratch = Scratch::lessons(&[("a.md", "# A"), (name, page)]);
        assert_has(&scratch.run("build", 0).1, &[name, "To keep it for pupils"]);
        assert_lacks(&everything(&scratch), &["ZEBRA", "corriges/"]);

        scratch.ok("build --edition teacher");
        assert_has(&everything(&scratch), &["ZEBRA"]);
    }

    let scratch = Scratch::lessons(&[("solutions.md", "+++\nshow-doubtful = true\n+++\nKEPT")]);
    assert_eq!(scratch.run("build", 0).1, "");
    assert_has(&scratch.read("public/solutions.html"), &["KEPT"]);
}

#[test]
fn pupils_get_no_explorer_and_no_word_of_it() {
    let lesson =
        "# A\n\nText\n\n```explorer\n```\n\n> [!FOR] teachers\n> Open [the gadget](tool.md).";
    let scratch = Scratch::lessons(&[
        ("a.md", lesson),
        ("tool.md", "```explorer\n```\n\n- Point at it."),
    ]);

    scratch.ok("build --edition teacher");
    assert_has(
        &scratch.read("public/a.html"),
        &["class=\"explorer\"", "<p>Open <a href=\"tool.html\">"],
    );

    assert_has(&scratch.ok("build"), &["the explorer"]);
    assert_has(&scratch.read("public/a.html"), &["Text"]);
    assert_lacks(
        &everything(&scratch),
        &["class=\"explorer\"", "tool.html", "the gadget"],
    );
}

#[test]
fn a_marked_sheets_codes_are_not_in_the_search_index() {
    let lesson =
        "```sheet\ncode = 'SV38-KZET'\nmarks = 2\n```\n\n```sheet\ncode = 'PCXT-96KR-FAZS'\n```";
    let scratch = Scratch::lessons(&[("a.md", lesson)]);
    scratch.ok("build");

    let index = scratch.read("public/assets/search-en-0.js");
    assert_has(&index, &["PCXT"]);
    assert_lacks(&index, &["SV38"]);
}

#[test]
fn a_systems_own_files_are_not_published_and_a_clash_with_ours_is_named() {
    let litter = [
        "static/Thumbs.db",
        "static/img/desktop.ini",
        "static/._a.pdf",
    ];
    let scratch = Scratch::lessons(&[("a.md", "# A"), ("static/.nojekyll", "")]);
    for name in litter {
        scratch.write(&format!("content/{name}"), "ZEBRA");
    }
    scratch.ok("build");
    assert!(scratch.path("public/.nojekyll").exists() && !everything(&scratch).contains("ZEBRA"));

    scratch.write("content/static/assets/words-en.js", "");
    assert_has(
        &scratch.fails("build"),
        &["static/assets/words-en.js", "writes itself"],
    );
}

#[test]
fn two_pages_with_one_address_get_a_remedy_that_works() {
    let scratch = Scratch::lessons(&[("Jeu A.md", "# One"), ("jeu-a.md", "# Two")]);
    assert_has(
        &scratch.fails("build"),
        &["Jeu A.md and jeu-a.md", "rename it to jeu-a-2.md"],
    );

    std::fs::rename(
        scratch.path("content/jeu-a.md"),
        scratch.path("content/jeu-a-2.md"),
    )
    .unwrap();
    scratch.ok("build");
}
