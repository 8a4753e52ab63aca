//! A site's pages and assets. Every address is relative, so a site works under any path, and from a
//! disk.

mod assets;
mod data_file;
mod engine;
mod page;
mod search;
mod sections;
mod studio;
mod written_words;

pub use assets::{FIXED_ASSETS, Theme, words_script};
pub use data_file::data_file;
pub use engine::Engine;
pub use page::{
    HtmlPage, NavLink, NotFoundPage, PreviewBar, SiteFrame, Surroundings, Translation, Words,
    root_of, sitemap,
};
pub use search::{SearchText, Vocabulary, shard_names};
pub use studio::{StudioFrame, StudioMaker, recipe_link, studio_assets};
