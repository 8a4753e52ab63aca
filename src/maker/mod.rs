//! Everything that makes a sheet, behind typed requests and replies.
//!
//! The maker touches no file, clock, thread or source of chance: its host lends it what it needs.
//! The command and `publish` call it directly. The studio's page speaks JSON, through `wire`, to a
//! server or to the `engine` in a browser.

#[cfg(target_arch = "wasm32")]
mod engine;
mod faults;
mod fitting;
mod loose;
mod pictures;
mod sets;
mod solved;
mod start;
mod wire;

pub use faults::Refusal;
pub use loose::LooseRequest;
pub use sets::{MadeSet, Maker, SetRequest};
pub use start::EngineStart;
pub use wire::{Route, UPLOAD_LIMIT};
