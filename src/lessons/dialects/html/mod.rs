//! A short list of HTML tags, each put into markdown. No tag or attribute ever reaches a page.
//!
//! `tags` finds and pairs them. `inline` translates those within a line, `blocks` those that part
//! paragraphs, and `grids` lists and tables. Any other is shown as text, and `doubts` keeps
//! from pupils what it may hide.

mod blocks;
mod doubts;
mod element;
mod grids;
mod inline;
mod tags;
mod walk;

pub(super) use walk::translate;
