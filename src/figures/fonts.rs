//! The fonts inside the program. None comes from the machine, so output is the same everywhere.

static TEXT: [&[u8]; 4] = [
    include_bytes!(env!("PRINT_FONT_SERIF")),
    include_bytes!(env!("PRINT_FONT_SERIF_BOLD")),
    include_bytes!(env!("PRINT_FONT_SERIF_ITALIC")),
    include_bytes!(env!("PRINT_FONT_SERIF_BOLD_ITALIC")),
];

static MATHS_AND_CODE: [&[u8]; 3] = [
    include_bytes!(env!("PRINT_FONT_MATH")),
    include_bytes!(env!("PRINT_FONT_MONO_BOLD")),
    include_bytes!(env!("PRINT_FONT_MONO")),
];

/// Libertinus Serif: regular, bold, italic and bold italic.
pub fn text() -> impl Iterator<Item = &'static [u8]> {
    TEXT.into_iter()
}

/// Every font for print: text, maths, code, and DejaVu Sans for the letters that those lack.
pub fn all() -> impl Iterator<Item = &'static [u8]> {
    text()
        .chain(MATHS_AND_CODE)
        .chain([dejavu::sans::regular(), dejavu::sans::bold()])
}
