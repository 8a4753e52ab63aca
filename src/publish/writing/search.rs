//! The files of a language's search index.

use rayon::prelude::*;

use crate::document::Handout;
use crate::output::Put;
use crate::problem::Problem;
use crate::publish::folder::outline::SiteOutline;
use crate::publish::site::Site;
use crate::site::{SearchText, Vocabulary, data_file, shard_names};

/// Few enough that a search loads little that it does not show.
const PAGES_IN_A_TEXT: usize = 20;

impl SiteOutline {
    pub fn search_routes(&self) -> Vec<String> {
        let texts = (0..self.text_count()).map(|number| self.text_route(number));
        let shards = shard_names(self.order.len());
        let shards = shards.iter().map(|name| self.shard_route(name));
        texts.chain(shards).chain([self.index_route()]).collect()
    }

    fn text_count(&self) -> usize {
        self.order.len().div_ceil(PAGES_IN_A_TEXT)
    }

    fn index_route(&self) -> String {
        format!("{}index.js", self.frame.search)
    }

    fn text_route(&self, number: usize) -> String {
        format!("{}{number}.js", self.frame.search)
    }

    fn shard_route(&self, name: &str) -> String {
        format!("{}words-{name}.js", self.frame.search)
    }
}

impl Site {
    pub fn make_search(&self, outline: &SiteOutline, put: &Put<'_>) -> Result<(), Problem> {
        let groups = outline.order.par_chunks(PAGES_IN_A_TEXT).enumerate();
        let words = groups.map(|(number, pages)| {
            let text = self.search_text(outline, pages);
            let route = outline.text_route(number);
            put(&route, &data_file(&route, &text))?;
            Ok(text.words())
        });
        let vocabulary = Vocabulary::of(words.collect::<Result<_, Problem>>()?);

        let shards = shard_names(outline.order.len());
        for name in &shards {
            let route = outline.shard_route(name);
            put(&route, &data_file(&route, &vocabulary.shard(name)))?;
        }

        let route = outline.index_route();
        let index = serde_json::json!({ "texts": outline.text_count(), "shards": shards });
        put(&route, &data_file(&route, &index))
    }

    fn search_text(&self, outline: &SiteOutline, pages: &[usize]) -> SearchText {
        let mut text = SearchText::default();
        for &index in pages {
            let page = &self.pages[index];
            let title = match outline.lesson_label(&self.pages, index) {
                Some(label) => format!("{label} · {}", page.document.title),
                None => page.document.title.clone(),
            };
            text.add_page(&page.route, &title, &page.document, &|card| {
                self.card_keywords(card)
            });

            let shelves = self
                .practice
                .iter()
                .filter(|order| order.page == page.route);
            for code in shelves.flat_map(|order| order.codes()) {
                text.add_puzzle(&page.route, &page.document.title, &code);
            }
        }
        text
    }

    fn card_keywords(&self, card: &Handout) -> Vec<String> {
        let mut sheets = self.sheets.iter();
        match sheets.find(|sheet| sheet.thumbnail_route() == card.thumbnail) {
            Some(sheet) => sheet.keywords(),
            None => Vec::new(),
        }
    }
}
