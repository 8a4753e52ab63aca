//! What a site must not publish, and lessons that are far larger than usual.

use image::{ImageEncoder, RgbImage};

use crate::support::{Scratch, assert_has, assert_lacks};

const PLACE: &[u8] = b"48.8584N";

/// A photograph on its side, with a position.
fn photograph() -> Vec<u8> {
    let mut exif = b"MM\0\x2a\0\0\0\x08\0\x02".to_vec();
    exif.extend(b"\x01\x12\0\x03\0\0\0\x01\0\x06\0\0");
    exif.extend(b"\x88\x25\0\x04\0\0\0\x01\0\0\0\x26\0\0\0\0\0\0");
    exif.extend(PLACE);

    let mut jpeg = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut jpeg);
    encoder.set_exif_metadata(exif).unwrap();
    encoder.encode_image(&RgbImage::new(40, 20)).unwrap();
    jpeg
}

#[test]
fn a_photographs_position_and_an_images_scripts_are_not_published() {
    let svg = |inside: &str| {
        format!("<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'>{inside}</svg>")
    };
    let harmless = svg("<rect width='4' height='4'/>");
    let scratch = Scratch::lessons(&[
        (
            "a.md",
            "# A\n\n![a](a.jpg) ![b](b.svg) ![c](c.svg) ![d](d.svg)\n\n```book\n```",
        ),
        (
            "b.svg",
            &svg("<script>alert(1)</script><rect width='4' height='4'/>"),
        ),
        (
            "c.svg",
            &svg("<rect width='4' height='4' onload='alert(1)'/>"),
        ),
        ("d.svg", &harmless),
    ]);
    let has_place = |bytes: &[u8]| memchr::memmem::find(bytes, PLACE).is_some();
    assert!(has_place(&photograph()));
    scratch.write("content/a.jpg", photograph());
    scratch.ok("build");

    assert!(
        !scratch
            .files("public")
            .values()
            .any(|bytes| has_place(bytes))
    );
    assert_eq!(
        image::image_dimensions(scratch.path("public/a.jpg")).unwrap(),
        (20, 40)
    );
    for name in ["public/b.svg", "public/c.svg"] {
        assert_has(&scratch.read(name), &["<path"]);
        assert_lacks(&scratch.read(name), &["alert"]);
    }
    assert_eq!(scratch.read("public/d.svg"), harmless);
}

#[test]
fn a_plot_of_a_million_dots_is_a_small_page() {
    let lesson = "# A\n\n```plot\npiece = 'king'\nsize = '2000x2000'\n```";
    let scratch = Scratch::lessons(&[("a.md", lesson), ("static/assets/preview.png", "")]);
    scratch.ok("build");
    assert!(scratch.read("public/a.html").len() < 100_000);
}

#[cfg(unix)]
#[test]
fn a_files_name_cannot_command_the_terminal() {
    let scratch = Scratch::lessons(&[("a\u{1B}[31m.md", "# A\n\n[x](gone.md)")]);
    let report = scratch.fails("check");
    assert_has(&report, &["[31m.md:3"]);
    assert_lacks(&report, &["\u{1B}"]);
}
