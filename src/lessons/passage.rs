//! Markdown under a key of a recipe, such as a written question.

use std::sync::LazyLock;

use super::front::FrontMatter;
use super::{doubts, lesson, markdown};
use crate::document::{Block, Edition, Inline, Target, walk_blocks, walk_inlines};
use crate::input::Fields;
use crate::locale::{Lang, Locale};
use crate::problem::{Location, Problem, Problems, msg};

const LONGEST: usize = 5000;

static ANY_LOCALE: LazyLock<Locale> = LazyLock::new(|| Locale::new(&Lang::default()));

/// It is only read once a language is known, since facts are said in one.
#[derive(Clone, Debug)]
pub struct Passage {
    pub text: String,
    pub key: &'static str,
    pub location: Location,
    takes_images: bool,
}

impl AsRef<str> for Passage {
    fn as_ref(&self) -> &str {
        &self.text
    }
}

impl Passage {
    pub fn read(fields: &mut Fields, key: &'static str) -> Option<Self> {
        let text: String = fields.get(key)?;
        let location = fields.location_of(key);

        if text.chars().count() > LONGEST {
            fields.report(key, msg!("limit-text", limit = LONGEST));
        } else if text.contains('$')
            && !location.is_argument()
            && has_lost_backslash(location.text())
        {
            fields.report(key, msg!("toml-backslash"));
        }
        Some(Self {
            text,
            key,
            location,
            takes_images: false,
        })
    }

    /// One that may show images. Each has the name that was typed for its route.
    pub fn read_illustrated(fields: &mut Fields, key: &'static str) -> Option<Self> {
        Some(Self {
            takes_images: true,
            ..Self::read(fields, key)?
        })
    }

    /// The names of its images.
    pub fn images(&self) -> Vec<String> {
        let mut names = Vec::new();
        let mut blocks = self.blocks(&ANY_LOCALE, &mut Problems::default());
        walk_inlines(&mut blocks, &mut |inline| {
            if let Inline::Image(image) = inline
                && let Target::File { route } = &image.target
            {
                names.push(route.clone());
            }
        });
        names
    }

    /// Its blocks, with what paper cannot hold reported. They are for a key or a book, so nothing in
    /// them is in doubt.
    pub fn blocks(&self, locale: &Locale, problems: &mut Problems) -> Vec<Block> {
        self.blocks_for(Edition::Teacher, locale, problems)
    }

    /// The same, for a sheet that pupils may get.
    pub fn blocks_for(
        &self,
        edition: Edition,
        locale: &Locale,
        problems: &mut Problems,
    ) -> Vec<Block> {
        // Where it stands in its file just as it reads, its mistakes can be pointed at exactly.
        let in_file = self.location.find(&self.text);
        let is_exact = in_file.text() == self.text;
        let source = if is_exact {
            in_file
        } else {
            Location::file("", self.text.as_str())
        };

        let mut mistakes = Problems::default();
        let mut document =
            lesson::read_body(&source, &FrontMatter::default(), locale, &mut mistakes).document;
        if edition == Edition::Pupil {
            doubts::withhold_labelled(&mut document, 0, &source);
        }
        doubts::settle(&mut document, edition == Edition::Teacher, &mut mistakes);
        markdown::report_strays(&mut document, &source, &mut mistakes);
        if self.takes_images {
            walk_inlines(&mut document.blocks, &mut name_image);
        }
        if !document.footnotes.is_empty() || needs_a_site(&mut document.blocks) {
            mistakes.add(Problem::error(msg!("not-on-a-sheet")).at(&source));
        }

        problems.add(mistakes.map(|mut mistake| {
            if !is_exact {
                mistake.location = Some(self.location.clone());
            }
            // Paper cannot be mended afterwards.
            if self.takes_images && mistake.message.id == "outside-image" {
                mistake.message = msg!("not-on-a-sheet");
                mistake = mistake.into_flaw();
            }
            mistake.with_flaw_as_error().in_field(self.key)
        }));
        document.blocks
    }
}

fn name_image(inline: &mut Inline) {
    if let Inline::Image(image) = inline
        && let Target::Unresolved { path, .. } = &image.target
    {
        image.target = Target::File {
            route: path.clone(),
        };
    }
}

/// Between double quotes, TOML takes the start of `\frac` or `\times` for a control character.
fn has_lost_backslash(typed: &str) -> bool {
    let starts_a_command = |rest: &str| {
        let is_escape =
            rest.starts_with(['b', 'f', 'r', 't']) && rest[1..].starts_with(char::is_alphabetic);
        is_escape
            || ["neq", "ne ", "not"]
                .iter()
                .any(|command| rest.starts_with(command))
    };
    typed.starts_with('"')
        && typed
            .replace("\\\\", "")
            .split('\\')
            .skip(1)
            .any(starts_a_command)
}

/// Whether anything leans on other files, or is a question of its own.
fn needs_a_site(blocks: &mut [Block]) -> bool {
    let mut found = false;
    walk_blocks(blocks, &mut |block, _| {
        found |= matches!(
            block,
            Block::Exercise(_) | Block::Handouts(_) | Block::Practice(_) | Block::Studio(_)
        );
    });
    walk_inlines(blocks, &mut |inline| match inline {
        Inline::Image(image) => found |= !matches!(image.target, Target::File { .. }),
        Inline::Link(link) => {
            found |= link.content.is_empty() && !matches!(link.target, Target::Outside(_))
        }
        _ => {}
    });
    found
}
