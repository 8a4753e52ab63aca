//! The links around a page: its menu, its translations and its neighbours.

use crate::lessons::Standing;
use crate::publish::folder::outline::SiteOutline;
use crate::publish::folder::pages::SourcePage;
use crate::publish::folder::paths::HOME;
use crate::publish::site::Site;
use crate::site::{NavLink, Surroundings, Translation};

/// With more top-level pages than this there is no menu, and the home page lists them.
const LONGEST_MENU: usize = 9;

impl Site {
    /// The navigation for the page at a position in the reading order.
    pub fn around(&self, outline: &SiteOutline, position: usize) -> Surroundings<'_> {
        let index = outline.order[position];
        let page = &self.pages[index];
        let link_to = |&other: &usize| link(&self.pages[other]);

        let mut around = Surroundings {
            menu: self.menu(outline, &page.key),
            translations: self.translations(outline, &page.key),
            children: outline.children_of(index).iter().map(link_to).collect(),
            ..Surroundings::default()
        };

        if index != outline.home() {
            let parent = page.parent().and_then(|key| outline.by_key.get(&key));
            around.section = parent
                .filter(|&&parent| parent != outline.home())
                .map(link_to);
            around.lesson_label = outline.lesson_label(&self.pages, index);
            around.previous = outline.order.get(position - 1).map(link_to);
            around.next = outline.order.get(position + 1).map(link_to);
        }
        around
    }

    /// The navigation for a page that is not in the reading order.
    pub fn around_unlisted(&self, outline: &SiteOutline) -> Surroundings<'_> {
        Surroundings {
            menu: self.menu(outline, HOME),
            translations: self.translations(outline, HOME),
            ..Surroundings::default()
        }
    }

    fn menu(&self, outline: &SiteOutline, current_key: &str) -> Vec<NavLink<'_>> {
        let top_level = outline.children_of(outline.home());
        if top_level.len() > LONGEST_MENU {
            return Vec::new();
        }

        top_level
            .iter()
            .map(|&index| menu_link(&self.pages[index], current_key))
            .collect()
    }

    /// The same page in each other language, or else that language's home page.
    fn translations(&self, outline: &SiteOutline, key: &str) -> Vec<Translation<'_>> {
        self.outlines
            .iter()
            .filter(|other| other.locale.lang != outline.locale.lang)
            .map(|other| {
                let index = other.by_key.get(key).copied().unwrap_or(other.home());
                Translation {
                    route: &self.pages[index].route,
                    lang: other.locale.lang.as_str(),
                    name: &other.language_name,
                }
            })
            .collect()
    }
}

fn link(page: &SourcePage) -> NavLink<'_> {
    NavLink {
        key: &page.key,
        route: &page.route,
        title: &page.document.title,
        description: &page.document.description,
        current: false,
        is_withheld: page.front.standing != Standing::Public,
    }
}

fn menu_link<'a>(page: &'a SourcePage, current_key: &str) -> NavLink<'a> {
    let short_title = page.front.short_title.as_deref();
    let holds_current =
        page.is_section() && current_key.starts_with(page.key.trim_end_matches("index"));

    NavLink {
        title: short_title.unwrap_or(&page.document.title),
        current: current_key == page.key || holds_current,
        ..link(page)
    }
}
