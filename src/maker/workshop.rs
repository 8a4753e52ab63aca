//! The maker itself: what it is lent, and the languages that it speaks.

use crate::document::Printout;
use crate::host::Host;
use crate::locale::{Lang, Languages, Locale, MessageFile};
use crate::print::{self, Fonts, TypesetPages};
use crate::problem::{Problem, Problems};

pub struct Maker<'a> {
    /// The language of replies, and of sheets whose recipe names none.
    pub locale: &'a Locale,
    pub languages: &'a Languages,
    pub fonts: &'a Fonts,
    pub host: &'a dyn Host,
}

/// The languages of one job.
pub struct Speaker {
    /// The one that it is in.
    pub locale: Locale,
    /// Those that its pupils may have.
    pub languages: Languages,
    from_file: Option<Locale>,
}

impl Speaker {
    /// `usual` speaks where no language is named.
    pub fn new(
        lang: Option<&Lang>,
        file: Option<&MessageFile>,
        usual: &Locale,
        languages: &Languages,
    ) -> Result<Self, Problem> {
        let lang = lang.unwrap_or(&usual.lang);
        let from_file = file.map(|file| Locale::from_file(file, lang));

        let mut languages = languages.with(usual.clone());
        if let Some(locale) = &from_file {
            languages = languages.with(locale.clone());
        }
        let locale = languages
            .locale(lang)
            .map_err(|problem| problem.in_field("lang"))?;
        Ok(Self {
            locale: locale.with_notation(usual.notation),
            languages,
            from_file,
        })
    }

    /// What a message file has left to be desired, in all that has been said so far.
    pub fn warnings(&self) -> Problems {
        self.from_file
            .iter()
            .filter_map(Locale::shortcoming)
            .collect()
    }
}

impl Maker<'_> {
    pub fn speaker(
        &self,
        lang: Option<&Lang>,
        file: Option<&MessageFile>,
    ) -> Result<Speaker, Problem> {
        Speaker::new(lang, file, self.locale, self.languages)
    }

    pub(super) fn typeset(&self, printout: &Printout) -> Result<TypesetPages, Problems> {
        self.host.go_on()?;
        print::typeset(printout, self.fonts)
    }
}
