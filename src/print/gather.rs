//! All that the templates are given for a printout.

use std::collections::HashSet;

use super::blocks::{PartWriter, drawing, label};
use super::data::{
    BackChapter, BackEntry, CoversData, KitData, LinkData, PageGeometry, PartData, PrintData,
    PrintWords, TemplateName,
};
use super::lettering::replace_missing;
use super::paper::LEAST_CELL;
use super::runs::Run;
use super::{Fonts, index};
use crate::document::{BookCovers, Images, KeyStyle, KitPages, Layout, PrintPart, Printout};
use crate::figures::Palette;
use crate::input::Named;
use crate::locale::Locale;
use crate::problem::{Message, Problems, msg};

pub(super) struct TemplateFiles {
    pub json: String,
    /// By the names that the JSON gives them.
    pub images: Images,
    /// The characters that no font has.
    pub unprintable: String,
}

/// The JSON alone, to give to another Typst.
pub fn template_data(printout: &Printout, fonts: &Fonts) -> Result<String, Problems> {
    Ok(gather(printout, &Run::whole(printout), fonts)?.json)
}

pub(super) fn gather(
    printout: &Printout,
    run: &Run<'_>,
    fonts: &Fonts,
) -> Result<TemplateFiles, Problems> {
    let labels = labels(printout);
    let terms = index::terms(&printout.parts);
    let mut mentions = Vec::new();
    let mut data = outline(printout, run, fonts);
    let mut used_images = Images::new();
    for part in run.parts {
        let mut writer = PartWriter::new(printout, part, &labels);
        writer.terms = &terms;
        data.parts.push(part_data(part, &mut writer));
        data.hints.extend(back_chapter(part, writer.gathered.hints));
        data.solutions
            .extend(back_chapter(part, writer.gathered.solutions));
        data.teacher
            .extend(back_chapter(part, writer.gathered.teacher));
        mentions.extend(writer.gathered.mentions);
        used_images.extend(writer.gathered.images);
    }
    if printout.layout == Layout::Book {
        data.index = index::entries(&terms, mentions, &printout.locale);
    }
    if let Some(notes) = printout.notes.as_ref().filter(|_| run.is_last) {
        let mut writer = PartWriter::new(printout, notes, &labels);
        data.notes = writer.blocks(&notes.document.blocks);
        used_images.extend(writer.gathered.images);
    }

    let mut json = serde_json::to_string(&data).expect("the data has only strings for keys");
    let unprintable = replace_missing(&mut json, printout.layout, fonts)?;
    Ok(TemplateFiles {
        json,
        images: used_images,
        unprintable,
    })
}

/// What links can lead to.
fn labels(printout: &Printout) -> HashSet<String> {
    let mut labels = HashSet::new();
    if printout.layout == Layout::Book {
        for part in &printout.parts {
            labels.insert(label(&part.route, ""));
            labels.extend(
                part.document
                    .clone()
                    .anchors()
                    .iter()
                    .map(|(id, _)| label(&part.route, id)),
            );
        }
    }
    labels
}

/// The data, with no parts yet.
fn outline<'a>(printout: &'a Printout, run: &Run<'_>, fonts: &'a Fonts) -> PrintData<'a> {
    let setup = run.setup;
    PrintData {
        layout: match printout.layout {
            Layout::Sheets => TemplateName::Sheets,
            Layout::Key(KeyStyle::Compact) => TemplateName::Compact,
            Layout::Key(KeyStyle::Explained) => TemplateName::Explained,
            Layout::Key(KeyStyle::Table) => TemplateName::Table,
            Layout::Kit => TemplateName::Kit,
            Layout::Hints => TemplateName::Hints,
            Layout::Feedback => TemplateName::Feedback,
            Layout::Report => TemplateName::Report,
            Layout::Book => TemplateName::Book,
            Layout::Figure => TemplateName::Figure,
        },
        title: &printout.title,
        footer: &printout.footer,
        record: run
            .record(printout)
            .map(|_| printout.locale.say(&msg!("key-record"))),
        lang: printout.locale.lang.base(),
        words: words(&printout.locale, printout.layout),
        geometry: PageGeometry::of(printout.layout, setup),
        least_cell: LEAST_CELL - 0.001,
        large: setup.large_print,
        grey: setup.palette == Palette::Grey,
        two_sided: setup.two_sided,
        two_up: setup.two_up,
        fonts: fonts.families(),
        pages_before: run.pages_before,
        least_pages: run.least_pages,
        several: printout.parts.len() > 1,
        covers: (printout.covers.as_ref()).map(|covers| covers_data(covers, printout)),
        kit: printout.kit.as_ref().map(|kit| kit_data(kit, printout)),
        parts: Vec::new(),
        notes: Vec::new(),
        hints: Vec::new(),
        solutions: Vec::new(),
        teacher: Vec::new(),
        index: Vec::new(),
    }
}

fn part_data<'a>(part: &'a PrintPart, writer: &mut PartWriter<'a>) -> PartData<'a> {
    PartData {
        title: &part.document.title,
        mentions: writer.title_mentions(),
        rich_title: writer.inlines(&part.document.rich_title),
        description: &part.document.description,
        details: &part.document.details,
        pupil: &part.pupil,
        class: &part.class,
        mark: &part.mark,
        levels: &part.levels,
        link: part.link.as_ref().map(|link| LinkData {
            address: &link.address,
            code: drawing(&link.code, writer.printout),
            caption: &link.caption,
        }),
        secret: part.secret.as_ref(),
        role: part.role.name(),
        lang: part.locale.lang.base(),
        anchor: (!part.route.is_empty()).then(|| label(&part.route, "")),
        words: words(&part.locale, writer.printout.layout),
        blocks: writer.blocks(&part.document.blocks),
    }
}

fn back_chapter<'a>(part: &'a PrintPart, entries: Vec<BackEntry<'a>>) -> Option<BackChapter<'a>> {
    if entries.is_empty() {
        return None;
    }
    Some(BackChapter {
        mark: &part.mark,
        title: &part.document.title,
        role: part.role.name(),
        entries,
    })
}

/// Only those that the layout may print are said, since a translator is told of each.
fn words(locale: &Locale, layout: Layout) -> PrintWords {
    let say_in = |layouts: &[Layout], message: Message| {
        if layouts.contains(&layout) {
            locale.say(&message)
        } else {
            String::new()
        }
    };
    let table = [Layout::Key(KeyStyle::Table)];

    PrintWords {
        name: locale.say(&msg!("sheet-name")),
        date: locale.say(&msg!("sheet-date")),
        working: locale.say(&msg!("sheet-working")),
        key: locale.say(&msg!("key-title")),
        hints: say_in(&[Layout::Book, Layout::Hints], msg!("book-hints")),
        contents: say_in(&[Layout::Book], msg!("book-contents")),
        page: say_in(&[Layout::Book], msg!("book-page")),
        total: locale.say(&msg!("sheet-total")),
        sheet: say_in(&table, msg!("table-sheet")),
        level: say_in(&table, msg!("table-level")),
        reasons: say_in(&table, msg!("table-reasons")),
        answer: locale.say(&msg!("key-answer")),
        no_answer: locale.say(&msg!("key-no-answer")),
        hint: say_in(&[Layout::Book, Layout::Hints], msg!("hint-strip")),
    }
}

fn covers_data<'a>(covers: &'a BookCovers, printout: &Printout) -> CoversData<'a> {
    CoversData {
        trim: covers.trim.name(),
        booklet: printout.setup.booklet,
        piece: drawing(&covers.piece, printout),
        author: &covers.author,
        colophon: &covers.colophon,
        blurb: &covers.blurb,
        is_counted: covers.is_counted,
        play_pages: covers.play_pages,
        play_title: &covers.play_title,
        play_rules: &covers.play_rules,
        play_board: drawing(&covers.play_board, printout),
    }
}

fn kit_data<'a>(kit: &'a KitPages, printout: &Printout) -> KitData<'a> {
    let words = [
        msg!("kit-cut-outs"),
        msg!("kit-cut-outs-about"),
        msg!("kit-record"),
        msg!("kit-game"),
        msg!("kit-first"),
        msg!("kit-second"),
        msg!("kit-from"),
        msg!("kit-winner"),
        msg!("kit-noticed"),
        msg!("kit-tournament-about"),
        msg!("kit-wins"),
        msg!("kit-round"),
    ];

    KitData {
        square: kit.square,
        tiles: kit
            .tiles
            .iter()
            .map(|(tile, caption)| (drawing(tile, printout), caption.as_str()))
            .collect(),
        sideways: kit.tiles_sideways,
        cut_outs: kit
            .cut_outs
            .iter()
            .map(|(cut_out, count)| (drawing(cut_out, printout), *count))
            .collect(),
        tournaments: &kit.tournaments,
        words: words
            .iter()
            .map(|word| (word.id, printout.locale.say(word)))
            .collect(),
    }
}
