//! The stylesheet, the scripts and the fonts.

use std::borrow::Cow;
use std::sync::LazyLock;

use crate::figures;
use crate::html::bundle::{self, FEATURES};
use crate::input::Parse;
use crate::locale::Locale;
use crate::problem::{Problem, msg};

/// Linked once, since a server gives it to every page.
static SCRIPT: LazyLock<String> = LazyLock::new(|| bundle::script(&FEATURES, "start.js"));

/// A colour in hexadecimal, which can be put in CSS as it is.
#[derive(Clone, Debug)]
pub struct Colour(String);

impl Parse for Colour {
    fn parse(text: &str) -> Result<Self, Problem> {
        let digits = text.trim().strip_prefix('#').unwrap_or_default();
        if !matches!(digits.len(), 3 | 6) || !digits.bytes().all(|digit| digit.is_ascii_hexdigit())
        {
            return Err(msg!("bad-colour", text = text).into());
        }
        Ok(Self(format!("#{digits}")))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Theme {
    pub light: Option<Colour>,
    pub dark: Option<Colour>,
    /// The author's own CSS.
    pub extra: String,
}

impl Theme {
    pub fn stylesheet(&self) -> String {
        let mut css = bundle::stylesheet(&FEATURES, "site.css");
        if let Some(Colour(light)) = &self.light {
            // A colour that suits paper is too dark for the night, unless the author has chosen one
            // for that too.
            let paler = format!("color-mix(in oklab, {light} 45%, white)");
            css += &format!(":root {{ --accent-light: {light}; --accent-dark: {paler}; }}\n");
        }
        if let Some(Colour(dark)) = &self.dark {
            css += &format!(":root {{ --accent-dark: {dark}; }}\n");
        }
        css + &self.extra
    }
}

/// Makes a file's bytes. Its route is often wanted without them.
type MakeAsset = fn() -> Cow<'static, [u8]>;

/// The files that are the same for every site, by route.
pub const FIXED_ASSETS: [(&str, MakeAsset); 7] = [
    ("assets/site.js", || SCRIPT.as_bytes().into()),
    ("assets/icon.svg", || figures::logo().into_bytes().into()),
    ("assets/fonts/serif.woff2", || {
        include_bytes!(env!("FONT_SERIF")).into()
    }),
    ("assets/fonts/serif-bold.woff2", || {
        include_bytes!(env!("FONT_SERIF_BOLD")).into()
    }),
    ("assets/fonts/serif-italic.woff2", || {
        include_bytes!(env!("FONT_SERIF_ITALIC")).into()
    }),
    ("assets/fonts/math.woff2", || {
        include_bytes!(env!("FONT_MATH")).into()
    }),
    ("assets/fonts/notices.txt", || {
        include_bytes!("../../templates/site/font-notices.txt").into()
    }),
];

/// What the scripts need in a language.
pub fn words_script(locale: &Locale) -> String {
    let data = serde_json::json!({
        "words": locale.patterns("script-"),
        "art": figures::art(),
        "files": {},
    });
    format!("window.wythoff = {data};\n")
}
