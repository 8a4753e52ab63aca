//! Typed settings, written out again for a file, a form or a link.

use serde::Serialize;

/// Keys and values in the order in which they were put. [`super::Fields`] reads them back.
#[derive(Default, Serialize)]
pub struct Written(serde_json::Map<String, serde_json::Value>);

impl Written {
    /// A setting that was left open is left out.
    pub fn put(&mut self, key: &str, value: Option<impl Serialize>) {
        if let Some(value) = value {
            self.0.insert(key.to_owned(), serde_json::json!(value));
        }
    }
}

impl From<Written> for serde_json::Map<String, serde_json::Value> {
    fn from(written: Written) -> Self {
        written.0
    }
}
