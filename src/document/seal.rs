//! Digests by which a page can tell a right answer without holding it.
//!
//! They keep an answer from whoever reads the page's source, not from a program that tries them all.
//! `exercises/seals.js` makes the same digests of what a pupil has entered.

use itertools::Itertools;
use serde::Serialize;

use super::response::Response;

/// `Seal` in the scripts' `types.d.ts`.
#[derive(Clone, Debug, Serialize)]
pub struct Seal {
    /// So that the same answer to two questions does not look the same.
    salt: String,
    /// One for each right answer.
    digests: Vec<String>,
}

impl Seal {
    /// Takes the answer out of a response. `None` if it has none.
    pub(super) fn take(response: &mut Response, salt: String) -> Option<Self> {
        let sorted = |items: Vec<usize>| items.iter().sorted().join(",");
        let answers: Vec<String> = match response {
            Response::Mark { accepted, .. } => accepted.take()?.into_iter().map(sorted).collect(),
            Response::Pick { accepted, .. } => vec![sorted(accepted.take()?)],
            Response::Choose { accepted, .. } => {
                accepted.take()?.iter().map(usize::to_string).collect()
            }
            Response::Fill { accepted, .. } => vec![accepted.take()?.iter().join(",")],
        };

        let digests = answers
            .iter()
            .map(|answer| digest(&format!("{salt}:{answer}")));
        Some(Self {
            digests: digests.sorted().collect(),
            salt,
        })
    }
}

/// FNV-1a, stirred after each byte so that near answers get unlike digests. A page that is opened
/// from a folder or over plain HTTP cannot count on the browser's own digests.
pub fn digest(text: &str) -> String {
    let mut state: u64 = 0xCBF2_9CE4_8422_2325;
    for byte in text.bytes() {
        state = (state ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        state ^= state >> 29;
    }
    format!("{state:016x}")
}
