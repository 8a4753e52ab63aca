//! Fenced blocks that are computed: which languages there are, and what reads each.

use super::{caption, facts};
use super::{contests, fibonacci, figures, games, pairs, puzzle, replay};
use crate::document::{Block, Excerpt, Figure, Handout, HandoutSource, Practice};
use crate::figures::BoardShow;
use crate::input::{Fields, Parse, named};
use crate::kit::Kit;
use crate::lessons::doubts::split_code;
use crate::lessons::markdown::Computer;
use crate::locale::{Lang, Locale};
use crate::problem::{Problem, Problems};
use crate::puzzles::{Generator, ShelfOrder};

named! {
    enum Language {
        Board = "board",
        Rounds = "rounds",
        Strip = "strip",
        Heaps = "heaps",
        Tree = "tree",
        Pairs = "pairs",
        Plot = "plot",
        Word = "word",
        Array = "array",
        Variant = "variant",
        Game = "game",
        Sprouts = "sprouts",
        Puzzle = "puzzle",
        Play = "play",
        Playground = "playground",
        Explorer = "explorer",
        Practice = "practice",
        Sheet = "sheet",
        Kit = "kit",
        Book = "book",
        Studio = "studio",
    }
}

pub fn is_seeded(word: &str) -> bool {
    matches!(
        Language::parse(word),
        Ok(Language::Puzzle | Language::Sheet | Language::Practice)
    )
}

pub struct Computing<'a> {
    pub locale: &'a Locale,
    /// The folder's, if it names one.
    pub generator: Option<Generator>,
}

impl Computer for Computing<'_> {
    fn lang(&self) -> &Lang {
        &self.locale.lang
    }

    fn fence(&self, language: &str, code: Excerpt, problems: &mut Problems) -> Vec<Block> {
        read(language, code, self.locale, self.generator, problems)
    }

    fn fact(&self, fact: &str) -> Result<String, Problem> {
        facts::state(fact, self.locale)
    }
}

/// The blocks for a fence, which are none if it has mistakes. A language that is not one of ours is
/// code.
fn read(
    word: &str,
    excerpt: Excerpt,
    locale: &Locale,
    generator: Option<Generator>,
    problems: &mut Problems,
) -> Vec<Block> {
    let language = match Language::parse(word) {
        Ok(Language::Sheet) => return vec![handout(HandoutSource::Sheet(excerpt))],
        // The name is a natural one for the transcript of a game.
        Ok(Language::Game) if !has_our_keys(&excerpt.text) => return split_code(&excerpt),
        // Other tools use the name for a listing of folders.
        Ok(Language::Tree)
            if !excerpt.text.contains(['=', ':']) && excerpt.text.lines().count() > 1 =>
        {
            return split_code(&excerpt);
        }
        Ok(language) => language,
        Err(unknown) => {
            // `bash` and `tex` are other languages, but `baord` above a size is a slip.
            if unknown.suggestion.is_some() && has_our_keys(&excerpt.text) {
                problems.add(unknown.at(&excerpt.location.find(word)));
            }
            return split_code(&excerpt);
        }
    };

    let block = excerpt.fields().and_then(|mut fields| {
        let locale = locale.with_notation(fields.get("notation").unwrap_or(locale.notation));
        let block = compute(
            language,
            &excerpt,
            &mut fields,
            &locale,
            generator,
            problems,
        );
        fields.finish_with(block)
    });

    Vec::from_iter(problems.keep(block))
}

fn compute(
    language: Language,
    excerpt: &Excerpt,
    fields: &mut Fields,
    locale: &Locale,
    generator: Option<Generator>,
    problems: &mut Problems,
) -> Option<Block> {
    let picture = match language {
        Language::Book | Language::Sheet => return Some(handout(HandoutSource::Book)),
        Language::Kit => {
            Kit::read(fields)?;
            return Some(handout(HandoutSource::Kit(excerpt.clone())));
        }
        Language::Studio => {
            let otherwise = caption::read(
                "otherwise",
                fields,
                &Computing {
                    locale,
                    generator: None,
                },
                problems,
            );
            return Some(Block::Studio(otherwise));
        }
        Language::Practice => {
            // Its mistakes are noted now. Its puzzles wait until somebody wants them.
            let shelves = ShelfOrder::read_all(fields, generator);
            let wants_start = fields.get("start").unwrap_or(true);
            return Some(Block::Practice(Box::new(Practice {
                has_start: wants_start && shelves.iter().any(ShelfOrder::is_usual_game),
                recipe: excerpt.clone(),
                catalogue: String::new(),
            })));
        }
        Language::Pairs => return pairs::table(fields, locale),
        Language::Array => return fibonacci::array_table(fields, locale),
        Language::Puzzle => return puzzle::exercise(fields, locale, generator, problems),
        Language::Board => figures::board(fields, BoardShow::Empty, locale),
        Language::Rounds => figures::rounds(fields, locale),
        Language::Strip => figures::strip(fields, locale),
        Language::Heaps => figures::heaps(fields, locale),
        Language::Tree => figures::tree(fields, locale),
        Language::Plot => figures::plot(fields, locale),
        Language::Word => fibonacci::word_picture(fields, locale),
        Language::Variant => figures::board(fields.require("size"), BoardShow::Crosses, locale),
        Language::Game => contests::picture(fields, locale),
        Language::Sprouts => replay::picture(fields, locale),
        Language::Play => games::play(fields, locale, problems),
        Language::Explorer => games::explorer(fields, locale),
        Language::Playground => fields.blame("position", games::playground(locale)),
    };

    let id = fields.get("id").unwrap_or_default();
    let caption = caption::read(
        "caption",
        fields,
        &Computing {
            locale,
            generator: None,
        },
        problems,
    );

    let figure = Figure {
        id,
        number: None,
        caption,
        content: picture?,
    };
    Some(Block::Figures(vec![figure]))
}

fn has_our_keys(text: &str) -> bool {
    const KEYS: [&str; 7] = ["size", "kind", "position", "show", "at", "up-to", "spots"];

    text.lines()
        .filter_map(|line| line.split_once('='))
        .any(|(key, _)| KEYS.contains(&key.trim()))
}

fn handout(source: HandoutSource) -> Block {
    Block::Handouts(vec![Handout {
        source,
        title: String::new(),
        thumbnail: String::new(),
        files: Vec::new(),
        in_studio: None,
    }])
}
