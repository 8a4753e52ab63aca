//! Renaming a file, with patience.

use std::path::Path;
use std::time::Duration;
use std::{fs, io, thread};

/// On Windows, a virus scanner holds each new file for a moment, and no rename is allowed meanwhile.
const RETRIES: u32 = if cfg!(windows) { 8 } else { 0 };
const FIRST_WAIT: Duration = Duration::from_millis(5);
/// Windows' error for a file that another program has open.
const SHARING_VIOLATION: i32 = 32;

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retried(RETRIES, || fs::rename(from, to))
}

fn retried(retries: u32, mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    let is_held = |error: &io::Error| {
        error.kind() == io::ErrorKind::PermissionDenied
            || error.raw_os_error() == Some(SHARING_VIOLATION)
    };
    for retry in 0..retries {
        match attempt() {
            Err(error) if is_held(&error) => thread::sleep(FIRST_WAIT * (1 << retry)),
            result => return result,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind::{NotFound, PermissionDenied};

    use super::*;

    #[test]
    fn only_a_held_file_is_tried_again() {
        let after = |errors: &[io::ErrorKind]| {
            let mut errors = errors.iter();
            let attempt = || errors.next().map_or(Ok(()), |&kind| Err(kind.into()));
            retried(2, attempt).map_err(|error| error.kind())
        };
        assert_eq!(after(&[PermissionDenied; 2]), Ok(()));
        assert_eq!(after(&[PermissionDenied; 3]), Err(PermissionDenied));
        assert_eq!(after(&[NotFound]), Err(NotFound));
    }
}
