//! How a page of the preview learns that the folder has been read again.

use std::time::{SystemTime, UNIX_EPOCH};

const SCRIPT: &str = include_str!("../../templates/site/reload.js");

/// No page can be here, since names that start with a dot are skipped.
pub(super) const READING_ROUTE: &str = "/.wythoff-reading";

/// Tells one reading of the folder from any other, by this server or one before it.
#[derive(Clone, Copy)]
pub(super) struct ReadingStamp(u128);

impl ReadingStamp {
    pub(super) fn now() -> Self {
        let since = SystemTime::now().duration_since(UNIX_EPOCH);
        Self(since.unwrap_or_default().as_nanos())
    }

    pub(super) fn text(self) -> String {
        self.0.to_string()
    }

    /// A browser puts what follows a page's end into its body.
    pub(super) fn added_to(self, mut page: Vec<u8>, shows_problems: bool) -> Vec<u8> {
        let problems = if shows_problems { " data-problems" } else { "" };
        let script = format!(
            r#"<script data-reading="{}" data-address="{READING_ROUTE}"{problems}>{SCRIPT}</script>"#,
            self.0
        );
        page.extend(script.as_bytes());
        page
    }
}
