//! What the browser tests cannot ask of the two servers.

use std::io::{BufRead, BufReader};

use crate::running::Running;
use crate::support::{Scratch, assert_has, assert_lacks};

#[test]
fn the_studio_refuses_strangers_and_large_uploads() {
    let scratch = Scratch::new();
    let studio = Running::start(&scratch, "studio --no-open");
    assert_has(
        &studio.ask("GET /", ""),
        &["200 OK", "content-security-policy"],
    );
    assert_has(&studio.send("GET /", "Host: example.org", ""), &["403"]);
    assert_has(
        &studio.send(
            "POST /api/save",
            &format!("Host: {}\r\nOrigin: https://example.org", studio.host),
            "{}",
        ),
        &["403"],
    );
    assert_has(
        &studio.ask("POST /api/table", &" ".repeat(28 << 20)),
        &["413", "20 MB"],
    );
    assert_has(
        &studio.ask(
            "POST /api/preview",
            r#"{"recipe":{"puzzles":[{"kind":"map","size":"99x9"}]}}"#,
        ),
        &["422", r#""field":"size","puzzle":0"#],
    );
    assert_has(
        &studio.ask(
            "POST /api/make",
            r#"{"recipe":{"kind":"far"},"pupils":[{"name":"Léa"}]}"#,
        ),
        &["200 OK", "key.pdf"],
    );
    assert!(scratch.files("").is_empty());
}

#[test]
fn the_preview_rebuilds_once_for_a_save_and_survives_errors() {
    let scratch = Scratch::lessons(&[("a.md", "# First"), ("class.csv", "private")]);
    let mut preview = Running::start(&scratch, "serve");
    let mut readings = BufReader::new(preview.child.stderr.take().unwrap())
        .lines()
        .map(Result::unwrap)
        .filter(|line| line == "Rebuilt." || line.ends_with("save."));
    let save = |text: &str| {
        scratch.write("next.md", text);
        std::fs::rename(scratch.path("next.md"), scratch.path("content/a.md")).unwrap();
    };
    assert_eq!(readings.next().unwrap(), "Rebuilt.");
    assert_has(
        &preview.ask("GET /a.html", ""),
        &["200 OK", "First", "data-reading"],
    );
    assert_has(
        &preview.ask("GET /class.csv", ""),
        &["404", "Page not found"],
    );
    // If a build into the watched folder, or a save, set off a reading too many, the order below would be wrong.
    scratch.ok("build --out content/public");
    save("`= 6,4 wins`");
    assert_has(&readings.next().unwrap(), &["One error"]);
    assert_has(&preview.ask("GET /a.html", ""), &["500", "a.md:1:1"]);
    save("# Second");
    assert_eq!(readings.next().unwrap(), "Rebuilt.");
    assert_has(&preview.ask("GET /a.html", ""), &["Second"]);
}

#[test]
fn the_preview_shows_the_author_everything_and_can_show_the_pupils_view() {
    let scratch = Scratch::lessons(&[
        (
            "a.md",
            "# A\n\n> [!SOLUTION]\n> ZEBRA\n\n## Answers\n\nOKAPI",
        ),
        ("guide.md", "+++\nteacher = true\n+++\n# Guide"),
        ("register.md", "+++\nprivate = true\n+++\n# Register"),
    ]);
    let preview = Running::start(&scratch, "serve");
    let get = |path: &str| preview.ask(&format!("GET {path}"), "");

    assert_has(
        &get("/a.html"),
        &[
            "ZEBRA",
            "<div class=\"withheld\">",
            "OKAPI",
            "href=\"/.pupils/a.html\"",
        ],
    );
    assert_has(
        &get("/guide.html"),
        &["not in the pupils’ edition", "href=\"/.pupils/index.html\""],
    );
    assert_has(&get("/register.html"), &["200 OK", "in no edition"]);

    let pupils = get("/.pupils/a.html");
    assert_has(
        &pupils,
        &["200 OK", "This is the pupils’ edition", "href=\"/a.html\""],
    );
    assert_lacks(&pupils, &["ZEBRA", "OKAPI", "Guide", "Register"]);
    assert_has(&get("/.pupils/register.html"), &["404"]);
}

#[test]
fn a_broken_draft_does_not_stop_the_preview() {
    let scratch = Scratch::lessons(&[
        ("a.md", "# A"),
        ("b.md", "+++\ndraft = true\n+++\n`= 6,4 wins`"),
    ]);
    let preview = Running::start(&scratch, "serve");
    assert_has(&preview.ask("GET /a.html", ""), &["200 OK"]);
}
