//! Writing files without ever losing someone's work.
//!
//! New files are made in a staging folder, and only moved into place once all of them exist. If a
//! move fails, the others are undone, so a run that fails changes nothing. A manifest lists what
//! was written, with digests. It is widened before the first move, so a run that is killed among
//! the moves leaves only whole files, all of which the next run knows as its own.

mod files;
mod interruption;
mod lock;
mod manifest;
mod obstacles;
mod renaming;
mod salvage;
mod site_folder;
mod swap;

pub use files::{FileSetError, STAGING, check_writable, replace_file, write_folder};
pub use manifest::MANIFEST;
pub use obstacles::check_apart;
pub use site_folder::{Put, SiteFolder};
