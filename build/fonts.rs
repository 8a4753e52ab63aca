//! Takes the fonts that are used out of Typst's collection, so that the rest, one of which is under
//! the GPL, stay out of the program. The site's are compressed too, which takes longer than
//! building a thousand pages.

use std::path::Path;

/// The variable that names each file, the font's place in the collection, and whether pages use
/// it. The collection has no names, so a test holds these places to the families that are meant.
const FONTS: [(&str, usize, bool); 7] = [
    ("SERIF", 0, true),
    ("SERIF_BOLD", 1, true),
    ("SERIF_ITALIC", 2, true),
    ("SERIF_BOLD_ITALIC", 3, false),
    ("MATH", 7, true),
    ("MONO_BOLD", 15, false),
    ("MONO", 16, false),
];

pub fn write(out: &Path) {
    let fonts: Vec<&[u8]> = typst_assets::fonts().collect();
    for (name, index, is_on_pages) in FONTS {
        let font = fonts[index];
        let file = out.join(format!("{name}-{}.font", font.len()));
        write_once(&file, || font.to_vec());
        println!("cargo::rustc-env=PRINT_FONT_{name}={}", file.display());

        if is_on_pages {
            let file = file.with_extension("woff2");
            write_once(&file, || {
                ttf2woff2::encode(font, 9.into()).expect("the bundled fonts are valid")
            });
            println!("cargo::rustc-env=FONT_{name}={}", file.display());
        }
    }
}

/// In the order of `figures::fonts::all`, since the engine asks for each by its place there.
#[cfg(feature = "web")]
pub fn for_print() -> Vec<&'static [u8]> {
    let fonts: Vec<&[u8]> = typst_assets::fonts().collect();
    let chosen = FONTS.iter().map(|&(_, index, _)| fonts[index]);
    chosen
        .chain([dejavu::sans::regular(), dejavu::sans::bold()])
        .collect()
}

fn write_once(file: &Path, bytes: impl FnOnce() -> Vec<u8>) {
    if !file.exists() {
        std::fs::write(file, bytes()).expect("OUT_DIR can be written");
    }
}
