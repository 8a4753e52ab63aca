//! Running math-core.

use std::sync::LazyLock;

use math_core::{ConvertResult, LatexError, LatexToMathML, MathCoreConfig, MathDisplay};

/// The converter and the typesetter both recurse over a formula, so its length and depth are
/// bounded.
pub(super) const LONGEST_FORMULA: usize = 4000;
pub(super) const DEEPEST_FORMULA: usize = 20;

/// Other names for what math-core knows. It cannot take macros that use each other or whose
/// arguments nest, and the steps before it have to see what those stand for, so `macros` has the rest.
const SYNONYMS: [(&str, &str); 8] = [
    ("Q", r"{\mathbb{Q}}"),
    ("C", r"{\mathbb{C}}"),
    ("D", r"{\mathbb{D}}"),
    ("vv", r"\overrightarrow"),
    ("wideparen", r"\overparen"),
    ("overarc", r"\overparen"),
    ("dotsc", r"\ldots"),
    ("dotsb", r"\cdots"),
];

static CONVERTER: LazyLock<LatexToMathML> = LazyLock::new(|| {
    let macros = SYNONYMS.map(|(name, meaning)| (name.to_owned(), meaning.to_owned()));
    let config = MathCoreConfig {
        macros: macros.into(),
        ..MathCoreConfig::default()
    };
    LatexToMathML::new(config).expect("each is LaTeX that it knows")
});

pub(super) type Conversion = Result<ConvertResult, Box<LatexError>>;

/// One conversion for each formula, or `None` if there was no room to make them.
pub(super) fn convert(formulas: &[(&str, MathDisplay)]) -> Option<Vec<Conversion>> {
    if formulas.iter().any(|(latex, _)| may_be_deep(latex)) {
        with_large_stack(|| CONVERTER.convert_all(formulas))
    } else {
        Some(CONVERTER.convert_all(formulas))
    }
}

/// Commands nest without braces too, as in `\sqrt\sqrt x`, so their number is all that bounds the
/// converter's depth.
fn may_be_deep(latex: &str) -> bool {
    let openers = latex
        .bytes()
        .filter(|byte| matches!(byte, b'{' | b'\\' | b'^' | b'_'));
    openers.count() > DEEPEST_FORMULA
}

/// Chromium sets the combining arrow of `\vec` beside its letter, and primes too high. With these
/// classes, the stylesheet can place them.
pub(super) fn for_chromium(mathml: &str) -> String {
    let mut mathml = mathml.replace(">\u{20D7}</mo>", " class=\"vector\">→</mo>");
    for prime in ['′', '″', '‴'] {
        mathml = mathml.replace(
            &format!("<mo>{prime}"),
            &format!("<mo class=\"prime\">{prime}"),
        );
    }
    mathml
}

/// How many elements are round its deepest symbol, within the formula's own.
pub(super) fn depth(mathml: &str) -> usize {
    let mut open: usize = 0;
    let mut deepest: usize = 0;

    for piece in mathml.split('<').skip(1) {
        let tag = piece.split_once('>').map_or(piece, |(tag, _)| tag);
        if tag.starts_with('/') {
            open = open.saturating_sub(1);
        } else if !tag.ends_with('/') {
            open += 1;
            deepest = open.max(deepest);
        }
    }
    deepest.saturating_sub(2)
}

fn with_large_stack<T: Send>(work: impl FnOnce() -> T + Send) -> Option<T> {
    std::thread::scope(|scope| {
        let builder = std::thread::Builder::new().stack_size(256 << 20);
        let thread = builder.spawn_scoped(scope, work).ok()?;
        thread.join().ok()
    })
}
