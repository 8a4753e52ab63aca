//! All that decides how the slow files come out, so that a rebuild can keep those that would be the same.

use std::fmt::{self, Debug, Write};
use std::fs::{self, File};
use std::io;
use std::sync::LazyLock;

use xxhash_rust::xxh3::Xxh3Default;

use super::jobs::Job;
use crate::lessons::InBook;
use crate::locale::Locale;
use crate::publish::site::Site;

/// The program's own bytes stand for its templates, fonts and code, whatever its version says.
static PROGRAM: LazyLock<Option<u128>> = LazyLock::new(|| {
    let mut program = File::open(std::env::current_exe().ok()?).ok()?;
    let mut hasher = Xxh3Default::new();
    io::copy(&mut program, &mut hasher).ok()?;
    Some(hasher.digest128())
});

/// Values go in by their `Debug` form, which follows a type as it gains fields.
#[derive(Default)]
struct InputDigest(Xxh3Default);

impl Write for InputDigest {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.update(text.as_bytes());
        Ok(())
    }
}

impl InputDigest {
    fn add(&mut self, value: impl Debug) {
        writeln!(self, "{value:?}").expect("a digest takes any text");
    }
}

impl Site {
    /// `None` for a job that is quick, or whose inputs cannot be read.
    pub fn inputs(&self, job: Job) -> Option<String> {
        let mut digest = InputDigest::default();
        match job {
            Job::Sheet(index) => {
                let sheet = &self.sheets[index];
                digest.add(sheet.identity());
                self.add_locale(&sheet.locale, &mut digest);
            }
            Job::Kit(index) => {
                digest.add(&self.kits[index].kit);
                self.add_locale(&self.kits[index].locale, &mut digest);
            }
            Job::Practice(index) => {
                digest.add((&self.practice[index].location, self.settings.generator));
                self.add_locale(&self.practice[index].locale, &mut digest);
            }
            // It has the codes of the practice puzzles, which are slow to choose.
            Job::Search(language) if !self.practice.is_empty() => {
                self.add_search(language, &mut digest)
            }
            Job::Book(language) => self.add_book(language, &mut digest)?,
            Job::Cover(language) => self.add_cover(language, &mut digest),
            _ => return None,
        }

        digest.add(((*PROGRAM)?, self.edition));
        Some(format!("{:032x}", digest.0.digest128()))
    }

    fn add_locale(&self, locale: &Locale, digest: &mut InputDigest) {
        digest.add((&locale.lang, locale.notation, self.settings.messages()));
    }

    fn add_cover(&self, language: usize, digest: &mut InputDigest) {
        let outline = &self.outlines[language];
        digest.add((&self.settings.text, &outline.frame.title));
        self.add_locale(&outline.locale, digest);
    }

    fn add_search(&self, language: usize, digest: &mut InputDigest) {
        self.add_cover(language, digest);

        for page in self.outlines[language]
            .order
            .iter()
            .map(|&index| &self.pages[index])
        {
            digest.add((&page.key, &page.route, &page.front, &page.document));
        }
        for sheet in &self.sheets {
            digest.add(sheet.identity());
        }
    }

    fn add_book(&self, language: usize, digest: &mut InputDigest) -> Option<()> {
        self.add_cover(language, digest);

        let outline = &self.outlines[language];
        for page in outline.order.iter().map(|&index| &self.pages[index]) {
            if page.front.in_book != InBook::No {
                digest.add((&page.key, &page.route, &page.front, &page.document));
                self.add_locale(&page.locale, digest);
            }
        }

        for file in &self.files {
            let bytes = fs::read(self.folder.join(&file.path)).ok()?;
            digest.add((&file.route, bytes.len()));
            digest.0.update(&bytes);
        }
        Some(())
    }
}
