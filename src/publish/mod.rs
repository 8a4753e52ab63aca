//! From a folder of lessons to a site on disk. `read` takes the first three steps, and `write` the
//! last two.
//!
//! 1. `scan` lists the folder, and `settings` reads `wythoff.toml` and the message files.
//! 2. `pages` reads every lesson, `standings` decides who may read each, `sections` adds the pages
//!    that list them, and `outline` puts them in order.
//! 3. `links` checks and resolves every link, with `guesses` for other tools' forms. `edition`
//!    drops what pupils must not have, `studio` finds the studio, `cards` reads the recipe of every
//!    sheet, `practice` those of the puzzles on screen, and `image_checks` looks into every image.
//! 4. `jobs` groups the files, `routes` names them, and `make` makes each on demand, so that a
//!    preview only pays for what it shows.
//! 5. `output` writes them all, or none, and only ever deletes what it wrote. `rehearsal` makes
//!    them and keeps none. `inputs` says which PDFs need not be made again, and `summary`
//!    what pupils get.
//!
//! `upgrade` keeps the puzzles of a folder or a recipe that an earlier release stored.

mod book_faults;
mod books;
mod cards;
mod copies;
mod dates;
mod destination;
mod edition;
mod guesses;
mod image_checks;
mod images;
mod inputs;
mod jobs;
mod kits;
mod links;
mod make;
mod navigation;
mod options;
mod outline;
mod output;
mod pages;
mod paths;
mod practice;
mod preview;
mod read;
mod rehearsal;
mod routes;
mod safe_images;
mod scan;
mod search;
mod sections;
mod settings;
mod sheets;
mod site;
mod standings;
mod studio;
mod summary;
mod upgrade;
mod write;

pub use books::{BookOptions, MadeBook};
pub use jobs::Job;
pub use options::{SiteOptions, Viewpoint};
pub use output::{FileSetError, replace_file, write_folder};
pub use preview::PUPILS_FOLDER;
pub use rehearsal::SoundSheets;
pub use scan::is_source;
pub use settings::SETTINGS;
pub use site::Site;
pub use upgrade::{Upgrade, upgrade};
