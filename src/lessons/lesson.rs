//! A whole lesson: its settings and its body, made into one document.

use super::computed::blocks::Computing;
use super::front::{FrontMatter, Standing};
use super::markdown::Reading;
use super::words::typography::typeset;
use super::{anchors, doubts, markdown, maths};
use crate::document::{
    Block, Document, Formula, Inline, Style, plain_text, readable_text, walk_line,
};
use crate::input::slug;
use crate::locale::Locale;
use crate::problem::{Location, Problems, msg};

/// Reads the body of a lesson. Without a title in its front matter or a first heading, the title is
/// left empty.
pub fn read(
    body: &Location,
    front: &FrontMatter,
    locale: &Locale,
    problems: &mut Problems,
) -> Document {
    let Reading {
        mut document,
        places,
    } = read_body(body, front, locale, problems);

    // Pupils get none of a page for teachers, so nothing in it is in doubt.
    let is_vouched_for = front.shows_doubtful || front.standing == Standing::Teachers;
    if !is_vouched_for {
        let title = usize::from(opens_with_title(&document));
        doubts::withhold_labelled(&mut document, title, body);
    }
    doubts::settle(&mut document, is_vouched_for, problems);

    take_title_from_heading(&mut document);
    markdown::report_strays(&mut document, body, problems);
    document.number();
    anchors::assign(&mut document, body, problems);
    anchors::note_marked_places(&mut document, places);
    document
}

/// Its blocks and its maths, with nothing numbered yet.
pub(super) fn read_body(
    body: &Location,
    front: &FrontMatter,
    locale: &Locale,
    problems: &mut Problems,
) -> Reading {
    let computing = Computing {
        locale,
        generator: front.generator,
    };
    let Reading { document, places } = markdown::read(body, &computing, problems);

    let title = front.title.as_deref().unwrap_or_default();
    let mut document = Document {
        title: typeset_setting(title, locale),
        rich_title: with_maths(title, front, locale),
        description: typeset_setting(&front.description, locale),
        details: details(front, locale),
        ..document
    };

    maths::convert_all(&mut document, &locale.lang, problems);
    if !document.rich_title.is_empty() {
        document.title = readable_text(&document.rich_title);
    }
    Reading { document, places }
}

/// Front matter does not go through markdown, which curls the apostrophes of the rest.
fn typeset_setting(text: &str, locale: &Locale) -> String {
    typeset(&text.replace('\'', "’"), &locale.lang).into_owned()
}

/// A title as words and formulas, or nothing if it has no formula.
fn with_maths(title: &str, front: &FrontMatter, locale: &Locale) -> Vec<Inline> {
    let (true, Some(location)) = (title.contains('$'), &front.title_location) else {
        return Vec::new();
    };
    let read = markdown::read(
        &Location::file("", title),
        &Computing {
            locale,
            generator: None,
        },
        &mut Problems::default(),
    );
    let Ok([Block::Paragraph(mut content)]) = <[Block; 1]>::try_from(read.document.blocks) else {
        return Vec::new();
    };

    let mut has_formula = false;
    for inline in &mut content {
        match inline {
            Inline::Text(_) => {}
            Inline::Formula(formula) => {
                *formula =
                    Formula::typed(&formula.latex, false, &location.find(&formula.latex), true);
                has_formula = true;
            }
            _ => return Vec::new(),
        }
    }
    if has_formula { content } else { Vec::new() }
}

/// Whether a heading needs more than plain text to be a title, and has nothing that a title cannot.
fn is_rich(content: &mut [Inline]) -> bool {
    let mut needs_more = false;
    let mut has_too_much = false;
    walk_line(content, &mut |inline| match inline {
        Inline::Formula(_) | Inline::Styled(Style::Lowered | Style::Raised, _) => needs_more = true,
        Inline::Link(_) | Inline::Image(_) | Inline::Footnote(_) | Inline::InDoubt(..) => {
            has_too_much = true
        }
        _ => {}
    });
    needs_more && !has_too_much
}

fn details(front: &FrontMatter, locale: &Locale) -> Vec<(String, String)> {
    let details = front.details.iter().map(|(key, value)| {
        let label = locale.say(&msg!("detail-label", key = *key));
        (label, typeset_setting(value, locale))
    });
    details.collect()
}

fn opens_with_title(document: &Document) -> bool {
    let Some(Block::Heading(heading)) = document.blocks.first() else {
        return false;
    };
    heading.doubt.is_none()
        && (document.title.is_empty() || document.title == readable_text(&heading.content))
}

fn take_title_from_heading(document: &mut Document) {
    let mut blocks = document.blocks.iter_mut().enumerate();
    let first_heading = blocks.find(|(_, block)| matches!(block, Block::Heading(_)));
    let Some((index, Block::Heading(heading))) = first_heading else {
        return;
    };

    let text = readable_text(&heading.content);
    if document.title.is_empty() {
        document.title.clone_from(&text);
        if is_rich(&mut heading.content) {
            document.rich_title.clone_from(&heading.content);
        }
    }

    // The page shows its title, so a heading that only repeats it would stand twice.
    let says_more = |inline: &Inline| {
        matches!(
            inline,
            Inline::Footnote(_) | Inline::Link(_) | Inline::InDoubt(..)
        )
    };
    if index == 0 && text == document.title && !heading.content.iter().any(says_more) {
        document.title_id = if heading.id.is_empty() {
            let words = heading.words_for_id.clone();
            slug(
                &words.unwrap_or_else(|| plain_text(&heading.content)),
                "section",
            )
        } else {
            heading.id.clone()
        };
        document.blocks.remove(0);
        document.starts.remove(0);
    }
}
