//! What went wrong, and where, in a form that can be shown in any language.
//!
//! Low-level code returns the message, and its caller adds the location. The hint is the message's
//! `.hint` attribute.

mod list;
mod location;
mod message;
mod single;

pub use list::Problems;
pub use location::Location;
pub(crate) use message::msg;
pub use message::{Arg, Message};
pub use single::{Problem, Severity};
