//! What a table says of its place in a book.

use crate::input::{Fields, Named, Written, named};
use crate::lessons::Passage;
use crate::problem::msg;

const LONGEST_NAME: usize = 80;

named! {
    /// Where puzzles stand in their chapter.
    pub enum ChapterStage { Middle = "middle", WarmUp = "warm-up", Finale = "finale" }
}

#[derive(Clone, Default)]
pub struct Staging {
    /// In place of its kind's, on a sheet too.
    pub title: Option<String>,
    /// Tables with one name make one chapter. Without it, each kind has its own.
    pub chapter: Option<String>,
    /// The part that starts with its chapter.
    pub part: Option<String>,
    /// What opens its chapter.
    pub introduction: Option<Passage>,
    pub stage: Option<ChapterStage>,
}

impl Staging {
    pub fn read(fields: &mut Fields) -> Self {
        Self {
            title: name(fields, "title"),
            chapter: name(fields, "chapter"),
            part: name(fields, "part"),
            introduction: Passage::read(fields, "introduction"),
            stage: fields.get("stage"),
        }
    }

    pub fn write(&self, out: &mut Written) {
        out.put("title", self.title.as_ref());
        out.put("chapter", self.chapter.as_ref());
        out.put("part", self.part.as_ref());
        out.put(
            "introduction",
            self.introduction.as_ref().map(|passage| &passage.text),
        );
        out.put("stage", self.stage.map(Named::name));
    }
}

fn name(fields: &mut Fields, key: &'static str) -> Option<String> {
    let name = fields.prose(key).filter(|name| !name.trim().is_empty())?;
    if name.chars().count() > LONGEST_NAME {
        fields.report(key, msg!("limit-text", limit = LONGEST_NAME));
    }
    Some(name)
}
