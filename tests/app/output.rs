//! A build loses nothing.

use std::fs;

use crate::support::{Scratch, assert_has, files_in};

fn built() -> Scratch {
    let scratch = Scratch::lessons(&[("a.md", "# A"), ("old/b.md", "# B"), ("c.md", "# C")]);
    scratch.ok("build");
    scratch
}

#[test]
fn only_its_own_unedited_files_are_deleted() {
    let scratch = built();
    scratch.write("public/notes.txt", "mine");
    scratch.write("public/c.html", "edited");
    fs::remove_dir_all(scratch.path("content/old")).unwrap();
    fs::remove_file(scratch.path("content/c.md")).unwrap();
    assert_has(
        &scratch.run("build", 0).1,
        &["c.html is no longer part of the site"],
    );
    assert!(!scratch.path("public/old").exists());
    assert_eq!(
        [
            scratch.read("public/notes.txt"),
            scratch.read("public/c.html")
        ],
        ["mine", "edited"]
    );
}

#[test]
fn a_file_of_the_users_is_only_replaced_by_force() {
    let scratch = Scratch::lessons(&[("a.md", "# A")]);
    scratch.write("public/index.html", "mine");
    assert_has(&scratch.fails("build"), &["public/index.html", "--force"]);
    assert_eq!(scratch.files("public").len(), 1);
    scratch.ok("build --force");
    assert_ne!(scratch.read("public/index.html"), "mine");
}

#[test]
fn the_sources_cannot_be_the_output() {
    let scratch = Scratch::lessons(&[("part/a.md", "# A")]);
    for out in ["content", ".", "content/../content/", "content/part"] {
        assert_has(
            &scratch.fails(&format!("build --force --out {out}")),
            &["holds the lessons"],
        );
    }
    assert_eq!(scratch.files("").len(), 1);
}

#[test]
fn an_output_folder_among_the_sources_is_not_read() {
    let scratch = Scratch::lessons(&[("a.md", "# A"), ("static/notes.md", "kept as it is")]);
    scratch.ok("build --out content/public");
    let first = scratch.files("content");
    scratch.ok("build --out content/public");
    assert!(scratch.files("content") == first);
}

#[test]
fn a_failed_build_changes_nothing() {
    let scratch = built();
    let before = scratch.files("public");
    scratch.write(
        "content/a.md",
        "# Changed\n```sheet\nsize = \"3x3\"\nlevel = 3\n```",
    );
    scratch.fails("build");
    assert!(scratch.files("public") == before);
}

#[test]
fn the_build_after_a_killed_one_recovers() {
    let scratch = built();
    let before = scratch.files("public");
    scratch.write("public/.wythoff-staging/a.html", "half writ");
    fs::remove_file(scratch.path("public/a.html")).unwrap();
    scratch.ok("build");
    assert!(scratch.files("public") == before);
}

/// Version 1 of the manifest, as the first release writes it. Every later release must read it.
#[test]
fn a_stored_manifest_is_read_and_not_trusted() {
    let scratch = Scratch::lessons(&[("a.md", "# A")]);
    let manifest = r#"{"version":1,"files":{"a.html":"0","gone.html":"0 2d06800538d394c2","../outside":"2d06800538d394c2"}}"#;
    for (name, text) in [
        ("public/.wythoff-manifest.json", manifest),
        ("public/a.html", "old"),
        ("public/gone.html", ""),
        ("outside", ""),
    ] {
        scratch.write(name, text);
    }
    scratch.ok("build");
    assert!(!scratch.path("public/gone.html").exists() && scratch.path("outside").exists());
}

const WITH_ANSWERS: [(&str, &str); 2] = [
    (
        "a.md",
        "# A\n\n> [!SOLUTION]\n> ZEBRA\n\n```sheet\nkind = \"nim\"\ncount = 1\n```",
    ),
    ("keys.md", "+++\nteacher = true\n+++\nZEBRA"),
];

fn has_answers(scratch: &Scratch) -> bool {
    scratch.files("public").iter().any(|(name, bytes)| {
        name.ends_with("-key.pdf") || String::from_utf8_lossy(bytes).contains("ZEBRA")
    })
}

/// A teachers' build that has begun to stage its files.
fn teachers_build_under_way(scratch: &Scratch) -> std::process::Child {
    let mut child = scratch.command("build --edition teacher").spawn().unwrap();
    while !scratch.path(".public.wythoff-staging/a.html").exists() {
        assert!(
            child.try_wait().unwrap().is_none(),
            "it was never seen at work"
        );
        std::thread::yield_now();
    }
    child
}

#[test]
fn a_pupils_build_waits_for_a_teachers_one() {
    let scratch = Scratch::lessons(&WITH_ANSWERS);
    scratch.ok("build --edition pupil --no-pdf");

    let mut teachers = teachers_build_under_way(&scratch);
    scratch.ok("build --edition pupil --no-pdf");
    assert!(teachers.wait().unwrap().success());
    assert!(!has_answers(&scratch));
}

#[test]
fn a_killed_build_leaves_no_answer_in_a_pupils_site() {
    let scratch = Scratch::lessons(&WITH_ANSWERS);
    scratch.ok("build --edition pupil --no-pdf");

    let mut teachers = teachers_build_under_way(&scratch);
    teachers.kill().unwrap();
    teachers.wait().unwrap();
    assert!(!has_answers(&scratch));
}

#[test]
fn a_lost_manifest_leaves_no_answer_in_a_pupils_site() {
    let scratch = Scratch::lessons(&WITH_ANSWERS);
    scratch.ok("build --edition teacher");
    fs::remove_file(scratch.path("public/.wythoff-manifest.json")).unwrap();
    scratch.write("public/mine.pdf", "mine");
    scratch.write("public/mine.txt", "mine");

    let (_, warnings) = scratch.run("build --edition pupil --force", 0);
    assert!(!has_answers(&scratch));
    assert_has(&warnings, &["did not write: mine.pdf", "mine.txt"]);
    assert_eq!(scratch.read("public/mine.pdf"), "mine");
}

#[cfg(unix)]
#[test]
fn ctrl_c_takes_the_staged_answers_away() {
    let scratch = Scratch::lessons(&WITH_ANSWERS);
    scratch.ok("build --edition pupil --no-pdf");
    let before = scratch.files("");

    let mut teachers = teachers_build_under_way(&scratch);
    let kill = format!("kill -INT {}", teachers.id());
    let mut shell = std::process::Command::new("sh");
    assert!(shell.args(["-c", &kill]).status().unwrap().success());

    assert_eq!(teachers.wait().unwrap().code(), Some(130));
    assert!(scratch.files("") == before);
}

#[test]
fn a_file_that_cannot_be_moved_into_place_undoes_the_others() {
    let scratch = Scratch::lessons(&WITH_ANSWERS);
    scratch.ok("build --edition pupil --no-pdf");
    let before = scratch.files("public");

    let mut teachers = teachers_build_under_way(&scratch);
    fs::create_dir_all(scratch.path("public/sheets/a-1-key.pdf")).unwrap();

    assert_eq!(teachers.wait().unwrap().code(), Some(1));
    assert!(scratch.files("public") == before);
}

#[test]
fn a_pupils_folder_does_not_become_the_teachers_in_silence() {
    let scratch = Scratch::lessons(&WITH_ANSWERS);
    scratch.ok("build --edition pupil --no-pdf");

    let (_, first) = scratch.run("build --no-pdf --edition teacher", 0);
    assert_has(&first, &["held the pupils’ edition", "--edition pupil"]);
    assert_eq!(scratch.run("build --no-pdf --edition teacher", 0).1, "");
}

#[test]
fn an_edited_file_that_pupils_must_not_have_stops_their_build() {
    for route in ["sheets/a-1-key.pdf", "keys.html"] {
        let scratch = Scratch::lessons(&WITH_ANSWERS);
        scratch.ok("build --edition teacher");
        scratch.write(&format!("public/{route}"), "ZEBRA, with my own notes");

        let before = scratch.files("public");
        for line in ["build", "build --force", "build --no-pdf"] {
            assert_has(&scratch.fails(line), &[route, "Move the file"]);
        }
        assert!(scratch.files("public") == before);

        fs::remove_file(scratch.path(&format!("public/{route}"))).unwrap();
        scratch.ok("build");
        assert!(!has_answers(&scratch));
    }
}

#[test]
fn a_key_that_no_build_wrote_stops_one_for_pupils_too() {
    let scratch = Scratch::lessons(&WITH_ANSWERS);
    scratch.ok("build");
    scratch.write("public/sheets/a-1-key.pdf", "ZEBRA");
    assert_has(&scratch.fails("build"), &["a-1-key.pdf"]);
}

#[test]
fn a_build_is_never_published_as_static_files() {
    let scratch = Scratch::lessons(&WITH_ANSWERS);
    let refusal = scratch.fails("build --no-pdf --out content/static/teachers");
    assert_has(&refusal, &["among the static files"]);

    scratch.write("content/static/.teachers.wythoff-staging/a.html", "ZEBRA");
    scratch.ok("build --no-pdf --edition pupil");
    assert!(!has_answers(&scratch));
}

#[test]
fn an_old_mark_book_beside_new_sheets_gets_a_warning() {
    let scratch = Scratch::new();
    scratch.ok("sheet --kind nim --count 1 --seed a --marks 1 --out set");
    let (_, warnings) = scratch.run("sheet --kind nim --count 1 --seed b --out set --force", 0);
    assert_has(&warnings, &["marks.csv is from an earlier run"]);
}

/// A second name for one file is how a disk that ignores case looks.
#[test]
fn a_static_file_may_change_its_case() {
    let scratch = Scratch::lessons(&[("a.md", "# A"), ("static/Notes.TXT", "notes")]);
    scratch.ok("build");
    fs::rename(
        scratch.path("content/static/Notes.TXT"),
        scratch.path("content/static/notes.txt"),
    )
    .unwrap();
    if !scratch.path("public/notes.txt").exists() {
        fs::hard_link(
            scratch.path("public/Notes.TXT"),
            scratch.path("public/notes.txt"),
        )
        .unwrap();
    }

    scratch.ok("build");
    let files = files_in(&scratch.path("public"));
    assert!(files.contains_key("notes.txt") && !files.contains_key("Notes.TXT"));
}
