//! A short list of HTML tags, each read as what it means. No tag or attribute ever reaches a page.
//!
//! `blocks` finds the tags and the markdown in a block of HTML, and `elements` opens and closes
//! what each stands for. Any other tag is shown as text, and what it may hide is in doubt.

mod blocks;
mod elements;
mod tags;
