//! The languages that a sheet can be in.

use super::{Lang, Locale};
use crate::input::Parse;
use crate::problem::{Arg, Problem, msg};

/// The built-in ones, and a site's own, which may reword those.
#[derive(Clone, Default)]
pub struct Languages(Vec<Locale>);

impl Languages {
    pub fn with_own(locales: Vec<Locale>) -> Self {
        Self(locales)
    }

    pub fn speaks(&self, lang: &Lang) -> bool {
        lang.is_built_in() || self.0.iter().any(|locale| locale.lang == *lang)
    }

    pub fn locale(&self, lang: &Lang) -> Result<Locale, Problem> {
        if let Some(own) = self.0.iter().find(|locale| locale.lang == *lang) {
            return Ok(own.clone());
        }
        if lang.is_built_in() {
            return Ok(Locale::new(lang));
        }

        let words = Arg::choice(self.all().iter().map(|locale| locale.lang.as_str()));
        let message = msg!("unknown-language", lang = lang.as_str(), words = words);
        Err(Problem::unreadable(message))
    }

    /// These, with one more in the place of any that has its language.
    pub fn with(&self, locale: Locale) -> Self {
        let others = self.0.iter().filter(|own| own.lang != locale.lang).cloned();
        Self(others.chain([locale.clone()]).collect())
    }

    /// The site's own first.
    pub fn all(&self) -> Vec<Locale> {
        let mut locales = self.0.clone();
        for lang in Lang::BUILT_IN.into_iter().flat_map(Lang::parse) {
            if !locales
                .iter()
                .any(|locale| locale.lang.base() == lang.base())
            {
                locales.push(Locale::new(&lang));
            }
        }
        locales
    }
}
