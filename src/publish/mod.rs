//! From a folder of lessons to a site on disk.
//!
//! `read` takes a `folder` through `linking`, the checks of its `pictures` and the `cards` for what it
//! `offers`, and gives a `site`. `writing` makes that into files, and `binding` into a book.
//!
//! `upgrade` keeps the puzzles of a folder or a recipe that an earlier release stored.

mod binding;
mod cards;
mod folder;
mod linking;
mod offers;
mod pictures;
mod read;
mod site;
mod upgrade;
mod writing;

pub use binding::books::BookOptions;
pub use folder::options::{SiteOptions, Viewpoint};
pub use folder::scan::is_source;
pub use folder::settings::SETTINGS;
pub use site::Site;
pub use upgrade::{Upgrade, upgrade};
pub use writing::jobs::Job;
pub use writing::preview::PUPILS_FOLDER;
pub use writing::rehearsal::SoundSheets;
