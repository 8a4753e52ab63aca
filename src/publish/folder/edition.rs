//! Making one edition of a site's pages.

use std::iter::successors;
use std::mem::take;

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::inventory::Inventory;
use super::options::Viewpoint;
use super::pages::SourcePage;
use super::paths::{HOME, parent_of};
use crate::document::{
    Block, Document, Edition, Inline, Picture, Readers, Style, Target, walk_inlines,
};
use crate::lessons::Standing;

/// Marks as for teachers each page that is nothing without a tool that pupils lack.
pub fn mark_tools_pages(pages: &mut [SourcePage]) {
    for page in pages {
        if is_about_the_studio(page) || is_about_the_explorer(page) {
            page.front.standing = page.front.standing.max(Standing::Teachers);
        }
    }
}

/// Drops what the edition must not have, and makes plain words of the links that led there.
pub fn keep(pages: &mut [SourcePage], edition: Edition, has_studio: bool, view: Option<Viewpoint>) {
    if edition == Edition::Pupil {
        hide_teachers_pages(pages);
    }

    pages.par_iter_mut().for_each(|page| {
        if !page.shown {
            page.document = Document::default();
        }
        if !has_studio && is_about_the_studio(page) {
            page.listed = false;
            page.document.description.clear();
        }

        keep_studio_passages(&mut page.document, has_studio);
        // The author's view marks what is for teachers, and so needs to know where it is.
        if view != Some(Viewpoint::Author) {
            page.document.keep_edition(edition);
        }
        page.inventory = Inventory::of(&mut page.document);
    });

    unlink_what_is_gone(pages);
}

fn keep_studio_passages(document: &mut Document, has_studio: bool) {
    if has_studio {
        document.open_passages(&|readers| matches!(readers, Readers::Studio));
    } else {
        document.retain(|block| !matches!(block, Block::For(Readers::Studio, _)));
    }
}

fn hide_teachers_pages(pages: &mut [SourcePage]) {
    for page in pages
        .iter_mut()
        .filter(|page| page.front.standing == Standing::Teachers)
    {
        // Every site has a home page, so that one is only emptied.
        page.shown &= page.key == HOME;
        page.document = Document {
            title: take(&mut page.document.title),
            ..Document::default()
        };
    }

    // A section that was made only to list those has nothing left to list.
    let written = pages
        .iter()
        .filter(|page| page.shown && !page.path.is_empty());
    let in_use: HashSet<(usize, String)> = written
        .flat_map(|page| {
            successors(page.parent(), |key| parent_of(key)).map(|key| (page.language, key))
        })
        .collect();
    for page in pages
        .iter_mut()
        .filter(|page| page.path.is_empty() && page.key != HOME)
    {
        page.shown = in_use.contains(&(page.language, page.key.clone()));
    }
}

fn is_about_the_studio(page: &SourcePage) -> bool {
    let is_studio = |block: &Block| matches!(block, Block::Studio(_));
    page.document.blocks.iter().any(is_studio) && has_only_words_besides(page, is_studio)
}

fn is_about_the_explorer(page: &SourcePage) -> bool {
    let is_explorer = |block: &Block| matches!(block, Block::Figures(row) if matches!(row[0].content, Picture::Explorer(_)));
    page.document.blocks.first().is_some_and(is_explorer)
        && has_only_words_besides(page, is_explorer)
}

/// As opposed to a lesson, a section or a home page that has the tool in it.
fn has_only_words_besides(page: &SourcePage, is_tool: impl Fn(&Block) -> bool) -> bool {
    let is_words = |block: &Block| {
        matches!(
            block,
            Block::Heading(_) | Block::Paragraph(_) | Block::List { .. }
        )
    };
    let mut blocks = page.document.blocks.iter();
    !page.is_section() && blocks.all(|block| is_tool(block) || is_words(block))
}

/// Each page that links may still lead to, with the ids that are left on it if any link needs them.
fn reachable(pages: &mut [SourcePage]) -> HashMap<String, HashSet<String>> {
    let links = pages.iter().flat_map(|page| &page.inventory.links);
    let entered_by_anchor: HashSet<String> = links
        .filter(|(_, anchor)| !anchor.is_empty())
        .map(|(route, _)| route.clone())
        .collect();

    let listed = pages
        .par_iter_mut()
        .filter(|page| page.shown && page.listed);
    let with_ids = listed.map(|page| {
        let mut ids = HashSet::default();
        if entered_by_anchor.contains(&page.route) {
            ids.extend(page.document.anchors().into_iter().map(|(id, _)| id));
        }
        (page.route.clone(), ids)
    });
    with_ids.collect()
}

fn unlink_what_is_gone(pages: &mut [SourcePage]) {
    let anchors = reachable(pages);
    let is_there = |route: &str, anchor: &str| {
        anchors
            .get(route)
            .is_some_and(|ids| anchor.is_empty() || ids.contains(anchor))
    };

    pages.par_iter_mut().for_each(|page| {
        let mut links = page.inventory.links.iter();
        if links.all(|(route, anchor)| is_there(route, anchor)) {
            return;
        }

        for blocks in page.document.parts() {
            walk_inlines(blocks, &mut |inline| {
                if let Inline::Link(link) = inline
                    && let Target::Page { route, anchor } = &link.target
                    && !is_there(route, anchor)
                {
                    *inline = Inline::Styled(Style::Plain, take(&mut link.content));
                }
            });
        }
    });
}
