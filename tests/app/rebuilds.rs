//! A rebuild sets only the PDFs that would differ, and gives the bytes of a clean build.

use serde_json::Value;

use crate::support::{Scratch, assert_has};

const MANIFEST: &str = "public/.wythoff-manifest.json";
const SHEET: &str = "sheets/a-1.pdf";
const KIT: &str = "kits/a-1.pdf";
const LESSON: &str = "# A\n\nSome words.\n\n![A dot](dot.png)\n\n\
    ```sheet\nkind = 'far'\ncount = 1\n```\n\n```kit\nsize = '3x3'\n```\n\n```book\n```\n";

fn built() -> Scratch {
    let scratch = Scratch::lessons(&[
        ("a.md", LESSON),
        ("a.fr.md", "# A\n\nDes mots.\n\n```book\n```\n"),
        ("wythoff.toml", "languages = ['en', 'fr']"),
        ("static/assets/preview.png", ""),
    ]);
    draw_dot(&scratch, 4);
    scratch.ok("build");
    scratch
}

fn draw_dot(scratch: &Scratch, side: u32) {
    let dot = image::RgbImage::new(side, side);
    dot.save(scratch.path("content/dot.png")).unwrap();
}

/// Puts a mark in place of each PDF, with the manifest's blessing, so that one which is set again
/// can be told from one that is kept.
fn made_again(scratch: &Scratch, flags: &str) -> Vec<&'static str> {
    const MARK: &str = "kept";
    let routes = ["book-en.pdf", "book-fr.pdf", KIT, SHEET];
    let before = scratch.files("public");

    let mut manifest: Value = serde_json::from_str(&scratch.read(MANIFEST)).unwrap();
    let digest = format!("{:016x}", xxhash_rust::xxh3::xxh3_64(MARK.as_bytes()));
    for route in routes {
        scratch.write(&format!("public/{route}"), MARK);
        manifest["files"][route] = digest.clone().into();
    }
    scratch.write(MANIFEST, manifest.to_string());

    scratch.ok(&format!("build {flags}"));
    let after = scratch.files("public");
    let made = routes
        .into_iter()
        .filter(|&route| after[route] != MARK.as_bytes());
    let made = made.collect();

    for (route, bytes) in before {
        scratch.write(&format!("public/{route}"), bytes);
    }
    made
}

#[test]
fn only_the_pdfs_that_depend_on_a_change_are_set_again() {
    let scratch = built();
    assert!(made_again(&scratch, "").is_empty());

    scratch.write("content/a.md", LESSON.replace("Some", "Other"));
    assert_eq!(made_again(&scratch, ""), ["book-en.pdf"]);
    scratch.write("content/a.md", LESSON.replace("count = 1", "count = 2"));
    assert_eq!(made_again(&scratch, ""), ["book-en.pdf", SHEET]);
    scratch.write("content/a.md", LESSON);

    scratch.write(
        "content/wythoff.toml",
        "languages = ['en', 'fr']\ngenerator = 1",
    );
    assert!(made_again(&scratch, "").contains(&SHEET));
    scratch.write("content/wythoff.toml", "languages = ['en', 'fr']");

    assert_eq!(made_again(&scratch, "--edition teacher").len(), 4);
}

#[test]
fn settings_messages_and_images_count_as_changes() {
    let scratch = built();
    draw_dot(&scratch, 5);
    assert!(made_again(&scratch, "").contains(&"book-en.pdf"));
    draw_dot(&scratch, 4);

    scratch.write(
        "content/wythoff.toml",
        "languages = ['en', 'fr']\npaper = 'letter'",
    );
    assert_eq!(made_again(&scratch, "").len(), 4);
    scratch.write("content/wythoff.toml", "languages = ['en', 'fr']");

    scratch.write("content/messages/en.ftl", "sheet-total = Sum");
    assert_eq!(made_again(&scratch, "").len(), 4);
}

#[test]
fn a_rebuild_mends_damage_and_gives_the_bytes_of_a_clean_build() {
    let scratch = built();
    scratch.write("content/a.md", LESSON.replace("Some", "Other"));
    scratch.write(&format!("public/{SHEET}"), "damaged");
    std::fs::remove_file(scratch.path("public/kits/a-1.png")).unwrap();

    scratch.ok("build");
    scratch.ok("build --out clean");
    assert!(scratch.files("public") == scratch.files("clean"));
}

#[test]
fn a_warning_comes_at_every_build() {
    let scratch = Scratch::lessons(&[("a.md", "# A\n\nRoll 🎲\n\n```book\n```\n")]);
    for _ in 0..2 {
        assert_has(&scratch.run("build", 0).1, &["cannot print 🎲"]);
    }
}

#[test]
fn a_folder_of_images_cannot_be_the_output() {
    let scratch = Scratch::lessons(&[
        ("a.md", "# A\n\n[Notes](img/notes.txt)"),
        ("img/notes.txt", "x"),
    ]);
    scratch.fails("build --out content/img --force");
    assert_eq!(scratch.files("content/img").len(), 1);
}
