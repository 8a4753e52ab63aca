//! A recipe's settings for the whole set, any of which may be left open.

use super::bookmaking::BookSettings;
use super::homework::HomeworkSettings;
use super::secret::SecretWords;
use super::wording::{Wording, limited};
use crate::document::{KeyStyle, PageSetup, Paper};
use crate::figures::Palette;
use crate::input::{Fields, Named, Written};
use crate::lessons::Passage;
use crate::locale::{Lang, Notation};

const LONGEST_TITLE: usize = 200;
const LONGEST_INSTRUCTIONS: usize = 1500;

#[derive(Clone, Debug, Default)]
pub struct SheetSettings {
    pub title: Option<String>,
    pub instructions: Option<String>,
    pub seed: Option<String>,
    pub lang: Option<Lang>,
    pub notation: Option<Notation>,
    pub paper: Option<Paper>,
    /// Left open, a board that is too wide turns the page.
    pub landscape: Option<bool>,
    pub two_up: Option<bool>,
    pub large_print: Option<bool>,
    pub greyscale: Option<bool>,
    pub two_sided: Option<bool>,
    pub key: Option<KeyStyle>,
    pub versions: Option<u64>,
    pub spares: Option<u64>,
    pub blank_boards: Option<u64>,
    pub hints: Option<bool>,
    pub example: Option<bool>,
    /// Left open, they are printed unless the sheet is a test, is homework or has marks.
    pub codes: Option<bool>,
    pub test: Option<bool>,
    pub rules: Option<Wording<Passage>>,
    /// Whether each sheet is also a PDF of its own.
    pub each: Option<bool>,
    pub homework: HomeworkSettings,
    pub book: BookSettings,
    pub secret: Option<SecretWords>,
    /// The name of a message file.
    pub messages: Option<String>,
    /// The names of the keys whose puzzles are left out.
    pub avoid: Vec<String>,
}

impl SheetSettings {
    pub fn read(fields: &mut Fields) -> Self {
        Self {
            title: limited(fields, "title", Fields::prose, LONGEST_TITLE),
            instructions: limited(fields, "instructions", Fields::prose, LONGEST_INSTRUCTIONS),
            seed: limited(fields, "seed", Fields::get, LONGEST_TITLE),
            lang: fields.get("lang"),
            notation: fields.get("notation"),
            paper: fields.get("paper"),
            landscape: fields.get("landscape"),
            two_up: fields.get("two-up"),
            large_print: fields.get("large-print"),
            greyscale: fields.get("greyscale"),
            two_sided: fields.get("two-sided"),
            key: fields.get("key"),
            versions: fields.number("versions", 1..=26),
            spares: fields.number("spares", 0..=100),
            blank_boards: fields.number("blank-boards", 0..=24),
            hints: fields.get("hints"),
            example: fields.get("example"),
            codes: fields.get("codes"),
            test: fields.get("test"),
            rules: Wording::read(fields, "rules", Passage::read_illustrated),
            each: fields.get("each"),
            homework: HomeworkSettings::read(fields),
            book: BookSettings::read(fields),
            secret: SecretWords::read(fields),
            messages: fields.get("messages"),
            avoid: fields.texts("avoid"),
        }
    }

    pub fn write(&self, out: &mut Written) {
        out.put("title", self.title.as_ref());
        out.put("instructions", self.instructions.as_ref());
        out.put("seed", self.seed.as_ref());
        out.put("lang", self.lang.as_ref().map(Lang::as_str));
        out.put("notation", self.notation.map(Named::name));
        out.put("paper", self.paper.map(Named::name));
        out.put("landscape", self.landscape);
        out.put("two-up", self.two_up);
        out.put("large-print", self.large_print);
        out.put("greyscale", self.greyscale);
        out.put("two-sided", self.two_sided);
        out.put("key", self.key.map(Named::name));
        out.put("versions", self.versions);
        out.put("spares", self.spares);
        out.put("blank-boards", self.blank_boards);
        out.put("hints", self.hints);
        out.put("example", self.example);
        out.put("codes", self.codes);
        out.put("test", self.test);
        out.put("rules", self.rules.as_ref().map(Wording::written));
        out.put("each", self.each);
        self.homework.write(out);
        self.book.write(out);
        out.put("secret", self.secret.as_ref().map(|secret| &secret.typed));
        out.put("messages", self.messages.as_ref());
        out.put("avoid", Some(&self.avoid).filter(|keys| !keys.is_empty()));
    }

    /// These, with `others` for those that are left open.
    pub fn or(self, others: Self) -> Self {
        Self {
            title: self.title.or(others.title),
            instructions: self.instructions.or(others.instructions),
            seed: self.seed.or(others.seed),
            lang: self.lang.or(others.lang),
            notation: self.notation.or(others.notation),
            paper: self.paper.or(others.paper),
            landscape: self.landscape.or(others.landscape),
            two_up: self.two_up.or(others.two_up),
            large_print: self.large_print.or(others.large_print),
            greyscale: self.greyscale.or(others.greyscale),
            two_sided: self.two_sided.or(others.two_sided),
            key: self.key.or(others.key),
            versions: self.versions.or(others.versions),
            spares: self.spares.or(others.spares),
            blank_boards: self.blank_boards.or(others.blank_boards),
            hints: self.hints.or(others.hints),
            example: self.example.or(others.example),
            codes: self.codes.or(others.codes),
            test: self.test.or(others.test),
            rules: self.rules.or(others.rules),
            each: self.each.or(others.each),
            homework: self.homework.or(others.homework),
            book: self.book.or(others.book),
            secret: self.secret.or(others.secret),
            messages: self.messages.or(others.messages),
            avoid: if self.avoid.is_empty() {
                others.avoid
            } else {
                self.avoid
            },
        }
    }

    /// Another seed, which is always the same one for this one.
    pub fn vary_seed(&mut self) {
        let seed = self.seed.take().unwrap_or_default();
        let kept = seed.chars().skip(seed.chars().count() / LONGEST_TITLE);
        self.seed = Some(kept.chain(['+']).collect());
    }

    /// A blank title asks for the usual one, so that a flag can take a recipe's title away.
    pub fn title(&self) -> Option<&str> {
        unless_blank(&self.title)
    }

    pub fn instructions(&self) -> Option<&str> {
        unless_blank(&self.instructions)
    }

    pub fn page_setup(&self) -> PageSetup {
        PageSetup {
            paper: self.paper.unwrap_or_default(),
            large_print: self.large_print == Some(true),
            landscape: self.landscape == Some(true),
            two_up: self.two_up == Some(true),
            palette: Palette::grey_if(self.greyscale == Some(true)),
            two_sided: self.two_sided == Some(true),
            booklet: false,
        }
    }

    /// Unless it names its paper, a booklet is folded from A4.
    pub fn book_setup(&self) -> PageSetup {
        let booklet = self.book.is_booklet();
        PageSetup {
            paper: self
                .paper
                .or(booklet.then_some(Paper::A5))
                .unwrap_or_default(),
            landscape: false,
            two_up: false,
            booklet,
            ..self.page_setup()
        }
    }
}

fn unless_blank(text: &Option<String>) -> Option<&str> {
    text.as_deref().filter(|text| !text.trim().is_empty())
}
