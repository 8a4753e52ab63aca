//! From a folder to the pages of one edition, in order.
//!
//! `scan` lists the folder and `settings` reads `wythoff.toml`. `pages` reads every lesson, `standings`
//! decides who may read each, `sections` adds the pages that list them, and `outline` puts them in
//! order. `inventory` lists what each has, `edition` drops what pupils must not have, and `summary`
//! counts that.

pub(super) mod dates;
pub(super) mod edition;
pub(super) mod inventory;
pub(super) mod options;
pub(super) mod outline;
pub(super) mod pages;
pub(super) mod paths;
pub(super) mod scan;
pub(super) mod sections;
pub(super) mod settings;
pub(super) mod standings;
pub(super) mod summary;
