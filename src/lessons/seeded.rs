//! The blocks of a lesson whose puzzles come from a seed, found without making any.

use std::cell::RefCell;

use super::computed::blocks::is_seeded;
use super::markdown::{self, Computer};
use crate::document::{Block, Excerpt};
use crate::input::Fields;
use crate::locale::Lang;
use crate::problem::{Location, Problem, Problems};

#[derive(Default)]
struct SeededBlocks {
    lang: Lang,
    found: RefCell<Vec<Fields>>,
}

impl Computer for SeededBlocks {
    fn lang(&self) -> &Lang {
        &self.lang
    }

    fn fence(&self, language: &str, code: Excerpt, _: &mut Problems) -> Vec<Block> {
        if is_seeded(language) {
            self.found
                .borrow_mut()
                .extend(Fields::toml(&Location::file("", code.text)));
        }
        Vec::new()
    }

    fn fact(&self, _: &str) -> Result<String, Problem> {
        Ok(String::new())
    }
}

/// The settings of each, if they can be read.
pub fn seeded_blocks(body: &Location) -> Vec<Fields> {
    let blocks = SeededBlocks::default();
    markdown::read(body, &blocks, &mut Problems::default());
    blocks.found.into_inner()
}
