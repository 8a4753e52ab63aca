//! The two local servers. Both listen on loopback only, and answer only requests that are
//! addressed to them.

mod api;
mod listener;
mod preview;
mod reload;
mod reply;
mod snapshot;
mod studio;

pub use listener::Server;
pub use preview::preview;
pub use studio::studio;
