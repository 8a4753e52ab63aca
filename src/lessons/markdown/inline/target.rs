//! Where the address of a link or an image leads.

use percent_encoding::percent_decode_str;

use crate::document::Target;
use crate::problem::{Location, Problem, msg};

const LONGEST_SHOWN: usize = 100;

/// An address that `is_guessed` is in another tool's form, and so may be a bare name.
pub(super) fn of_link(
    address: &str,
    is_guessed: bool,
    location: &Location,
) -> Result<Target, Problem> {
    // The name of a page may have a colon in it.
    let is_name = is_guessed && address.contains(": ");
    let Some(scheme) = scheme(address).filter(|_| !is_name) else {
        return Ok(within_site(address, location, is_guessed));
    };
    if matches!(
        scheme.to_lowercase().as_str(),
        "http" | "https" | "mailto" | "tel" | "ftp"
    ) {
        return Ok(Target::Outside(address.to_owned()));
    }

    Err(Problem::flaw(msg!("bad-scheme", address = address)).at(location))
}

/// An address for a reader. One that holds a whole picture is cut short.
pub(super) fn shown(address: &str) -> String {
    match address.split_once(',') {
        Some((kind, _)) if address.len() > LONGEST_SHOWN && kind.starts_with("data:") => {
            kind.to_owned()
        }
        _ => address.to_owned(),
    }
}

fn scheme(address: &str) -> Option<&str> {
    match address.split_once(':') {
        Some((scheme, _)) if !scheme.contains(['/', '#', '?']) => Some(scheme),
        _ if address.starts_with("//") => Some("https"),
        _ => None,
    }
}

fn within_site(address: &str, location: &Location, is_guessed: bool) -> Target {
    let (path, anchor) = address.split_once('#').unwrap_or((address, ""));
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();

    Target::Unresolved {
        path: decode(path).replace('\\', "/"),
        anchor: decode(anchor),
        location: location.detached(),
        is_guessed,
    }
}
