//! Language tags.

use std::fmt;

use unic_langid::LanguageIdentifier;

use crate::input::Parse;
use crate::problem::{Problem, msg};

/// A language tag, such as `fr`, `pt-BR` or `zh-Hans`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lang(String);

impl Lang {
    pub const BUILT_IN: [&str; 2] = ["en", "fr"];

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The tag without its region.
    pub fn base(&self) -> &str {
        self.0.split('-').next().unwrap_or_default()
    }

    /// The language that a message file is named after, as `es.ftl` and `pt-BR.ftl` are.
    pub fn of_file(name: &str) -> Option<Self> {
        let stem = std::path::Path::new(name).file_stem()?.to_str()?;
        // Longer tags, such as `new`, are more likely words.
        Self::parse(stem).ok().filter(|lang| lang.base().len() == 2)
    }

    pub fn is_french(&self) -> bool {
        self.base() == "fr"
    }

    pub fn has_decimal_comma(&self) -> bool {
        const WITH_POINT: [&str; 10] = ["en", "cy", "ga", "he", "hi", "ja", "ko", "ms", "th", "zh"];
        !WITH_POINT.contains(&self.base())
    }

    pub fn is_right_to_left(&self) -> bool {
        // The library's own list has every language that is ever written so, such as Uzbek.
        const LANGUAGES: [&str; 10] = ["ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"];
        match self.0.split('-').find(|part| part.len() == 4) {
            Some(script) => matches!(script, "Arab" | "Hebr"),
            None => LANGUAGES.contains(&self.base()),
        }
    }

    pub fn is_built_in(&self) -> bool {
        Self::BUILT_IN.contains(&self.base())
    }
}

impl Default for Lang {
    fn default() -> Self {
        Self("en".to_owned())
    }
}

impl fmt::Display for Lang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Parse for Lang {
    fn parse(text: &str) -> Result<Self, Problem> {
        let tag = deunicode::deunicode(text.trim()).to_lowercase();
        match tag.as_str() {
            "english" | "anglais" => Ok(Self::default()),
            "french" | "francais" => Ok(Self("fr".to_owned())),
            _ => well_formed(&tag)
                .map(Self)
                .ok_or_else(|| Problem::unreadable(msg!("bad-language", text = text))),
        }
    }
}

/// A language, then any script, then any region, each in its usual letter case. The standard allows
/// longer names for a language too, but those are more likely words.
fn well_formed(tag: &str) -> Option<String> {
    let tag: LanguageIdentifier = tag.parse().ok()?;
    let is_plain = tag.language.as_str().len() <= 3 && tag.variants().len() == 0;
    is_plain.then(|| tag.to_string())
}

impl Parse for Vec<Lang> {
    fn parse(text: &str) -> Result<Self, Problem> {
        text.split([' ', ','])
            .filter(|tag| !tag.is_empty())
            .map(Lang::parse)
            .collect()
    }
}
