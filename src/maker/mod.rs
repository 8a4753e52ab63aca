//! Everything that makes a sheet, behind typed requests and replies.
//!
//! The maker touches no file, clock, thread or source of chance: its host lends it what it needs.
//! The command and `publish` call it directly. The studio's page speaks JSON, through `wire`, to a
//! server or to the `engine` in a browser.

mod books;
mod enclosing;
#[cfg(target_arch = "wasm32")]
mod engine;
mod faults;
mod fitting;
mod letters;
mod loose;
mod marking;
mod pictures;
mod sets;
mod solved;
mod start;
mod volumes;
mod wire;
mod workshop;

pub use books::{MadeBook, fitted};
pub use enclosing::{KEY_LIMIT, enclosure, is_pdf, limit_of, messages, open_key};
pub use faults::Refusal;
pub use loose::LooseRequest;
pub use marking::MarkedSet;
pub use sets::{MadeFile, MadeSet, SetRequest};
pub use start::EngineStart;
pub use volumes::sheets_in_a_volume;
pub use wire::{Route, UPLOAD_LIMIT};
pub use workshop::{Maker, Speaker};
