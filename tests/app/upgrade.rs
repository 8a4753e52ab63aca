//! `upgrade` adds one line where it is needed, and changes nothing else.

use crate::support::{Scratch, assert_has};

const RECIPE: &str =
    "# Leçon 3\r\nseed = \"a\" # on the key\r\n\r\n[[puzzles]]\r\nkind = \"nim\"\r\n";

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{FEFF}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect()
}

#[test]
fn a_recipe_keeps_its_comments_and_its_encoding_and_is_upgraded_once() {
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{FEFF}{text}").into(),
        |text| text.chars().map(|c| c as u8).collect(),
        utf16,
    ];
    for encode in encodings {
        let scratch = Scratch::new();
        scratch.write("r.toml", encode(RECIPE));

        assert_has(&scratch.ok("upgrade r.toml"), &["generator = 1", "r.toml"]);
        assert_has(&scratch.ok("upgrade r.toml"), &["Nothing to change"]);
        assert_eq!(
            scratch.files("")["r.toml"],
            encode(&format!("generator = 1\r\n{RECIPE}"))
        );
    }
}

#[test]
fn what_has_no_puzzles_to_lose_is_left_alone() {
    for (recipe, said) in [
        ("seed = 'a'\ngenerator = 2", "Nothing to change"),
        ("seed = 'g2~123456'", "Nothing to change"),
        ("seed = 'a'\n[[puzzles]]\nwalls = 'b2'", "Nothing to change"),
        ("kind = 'nim'", "has no seed"),
    ] {
        let scratch = Scratch::new();
        scratch.write("r.toml", recipe);
        assert_has(&scratch.ok("upgrade r.toml"), &[said]);
        assert_eq!(scratch.read("r.toml"), recipe);
    }

    let scratch = Scratch::lessons(&[
        (
            "a.md",
            "```puzzle\nkind = 'nim'\ngenerator = 2\n```\n\n```puzzle\nat = '7,5'\n```",
        ),
        ("config.toml", "seed = 'a'\ntheme = 'plain'"),
    ]);
    scratch.ok("init starter");
    scratch.write("starter/new.toml", "seed = 'a'");
    scratch.ok("init course --course");
    let before = scratch.files("");
    for folder in ["content", "starter", "course"] {
        assert_has(
            &scratch.ok(&format!("upgrade {folder}")),
            &["Nothing to change"],
        );
    }
    assert!(scratch.files("") == before);
}

#[test]
fn a_bare_folder_gets_settings_even_for_a_draft() {
    let scratch = Scratch::lessons(&[("a.md", "+++\ndraft = true\n+++\n> ```sheet\n> ```")]);
    assert_has(&scratch.ok("upgrade content"), &["wythoff.toml"]);
    assert_has(
        &scratch.ok("upgrade content/wythoff.toml"),
        &["Nothing to change"],
    );
    assert_eq!(scratch.read("content/wythoff.toml"), "generator = 1\n");
}

#[test]
fn what_cannot_be_read_is_not_touched() {
    let scratch = Scratch::lessons(&[("a.md", "# A"), ("r.toml", "seed = 'a'\nkind = 'mapp'")]);
    let before = scratch.files("");

    assert_has(
        &scratch.fails("upgrade content/r.toml"),
        &["r.toml:2:", "`map`?"],
    );
    assert_has(&scratch.fails("upgrade content/a.md"), &["Name the folder"]);
    assert_has(&scratch.fails("upgrade absent.toml"), &["cannot read"]);
    assert!(scratch.files("") == before);
}
