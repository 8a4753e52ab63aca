//! Settings from TOML, YAML and JSON.

use std::ops::Range;

use serde_json::{Map, Value};
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use unicode_normalization::UnicodeNormalization;

use super::fields::{Field, FieldValue, Fields};
use crate::problem::{Location, Message, Problem, Problems, msg};

/// Finds a stretch of some text in its file.
type Locate<'a> = &'a dyn Fn(Range<usize>) -> Location;

impl Fields {
    /// The TOML that stands at a location.
    pub fn toml(location: &Location) -> Result<Self, Problems> {
        Self::toml_excerpt(location.text(), location, &|span| location.part(span))
    }

    /// TOML that is not a plain stretch of its file, such as a block inside a quotation.
    pub fn toml_excerpt(
        text: &str,
        location: &Location,
        locate: Locate<'_>,
    ) -> Result<Self, Problems> {
        let (table, errors) = DeTable::parse_recoverable(text);

        let mut lines_reported: Vec<usize> = Vec::new();
        let mut problems = Problems::default();
        for error in errors.iter().take(100) {
            let span = error.span().unwrap_or(0..0);
            let before = &text[..text.floor_char_boundary(span.start)];
            let line_start = before.rfind('\n').map_or(0, |end| end + 1);
            // Further errors on a line follow from the first.
            if lines_reported.contains(&line_start) {
                continue;
            }
            lines_reported.push(line_start);

            let line = text[line_start..].lines().next().unwrap_or_default();
            problems.add(Problem::error(toml_mistake(line, error.message())).at(&locate(span)));
        }
        problems.check()?;

        Ok(toml_table(table.get_ref(), location.clone(), locate))
    }

    /// The YAML that stands at a location.
    #[cfg(feature = "app")]
    pub fn yaml(location: &Location) -> Result<Self, Problems> {
        type Table = std::collections::HashMap<String, serde_saphyr::Spanned<Value>>;

        let text = location.text();
        let line_at = |offset: usize| {
            let start = text[..offset].rfind('\n').map_or(0, |end| end + 1);
            location.part(start..start + text[start..].lines().next().map_or(0, str::len))
        };

        let table: Option<Table> = serde_saphyr::from_str(text).map_err(|error| {
            let number = error.location().map_or(1, |place| place.line() as usize);
            let above = text.split_inclusive('\n').take(number.saturating_sub(1));
            let start = above.map(str::len).sum();
            Problem::error(msg!("bad-yaml")).at(&line_at(start))
        })?;
        let mut entries = Vec::from_iter(table.unwrap_or_default());
        entries.sort_by_key(|(key, value)| (value.referenced.span().offset(), key.clone()));

        let mut fields = Self::new(location.clone());
        for (key, value) in entries {
            let before = &text[..yaml_span(value.referenced, text).start];
            let location = line_at(before.rfind(&key).unwrap_or(0));

            // `title: No` and `title: 1.10` mean what they say.
            let typed = text[yaml_span(value.defined, text)].to_owned();
            let value = match value.value {
                Value::Null => continue,
                Value::String(text) => FieldValue::Text(text),
                Value::Number(_) => FieldValue::Text(typed),
                Value::Bool(is_on) => FieldValue::Switch { typed, is_on },
                Value::Array(items) => FieldValue::List(items.iter().map(json_text).collect()),
                Value::Object(table) => FieldValue::Text(Value::Object(table).to_string()),
            };
            fields.push(Field {
                key_location: location.find(&key),
                key,
                value,
                location,
            });
        }
        Ok(fields)
    }

    /// The engine reads markdown only in recipes, where there is no front matter.
    #[cfg(not(feature = "app"))]
    pub fn yaml(location: &Location) -> Result<Self, Problems> {
        Err(Problem::error(msg!("bad-yaml")).at(location).into())
    }

    /// What a form sends. A null is a setting that was left open.
    pub fn json(object: &Map<String, Value>) -> Self {
        let nowhere = Location::nowhere();
        let mut fields = Self::new(nowhere.clone());
        for (key, value) in object {
            let value = match value {
                Value::Null => continue,
                Value::Object(table) => FieldValue::Tables(vec![Self::json(table)]),
                Value::Array(items) if items.iter().any(Value::is_object) => FieldValue::Tables(
                    items
                        .iter()
                        .filter_map(Value::as_object)
                        .map(Self::json)
                        .collect(),
                ),
                Value::Array(items) => FieldValue::List(items.iter().map(json_text).collect()),
                other => FieldValue::Text(json_text(other)),
            };
            fields.push(Field {
                key: key.clone(),
                key_location: nowhere.clone(),
                value,
                location: nowhere.clone(),
            });
        }
        fields
    }
}

#[cfg(feature = "app")]
fn yaml_span(place: serde_saphyr::Location, text: &str) -> Range<usize> {
    let start = place.span().byte_offset().unwrap_or(0) as usize;
    let end = start + place.span().byte_len().unwrap_or(0) as usize;
    text.floor_char_boundary(start)..text.floor_char_boundary(end)
}

/// Word processors change quotes and spaces unasked, and the parser's own reason does not say so.
fn toml_mistake(line: &str, reason: &str) -> Message {
    if line.contains(['“', '”', '‘', '«']) {
        msg!("toml-curly-quotes")
    } else if line.contains(['\u{A0}', '\u{202F}']) {
        msg!("toml-hard-space")
    } else {
        msg!("bad-toml", reason = reason)
    }
}

fn toml_table(table: &DeTable<'_>, location: Location, locate: Locate<'_>) -> Fields {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);

    let mut fields = Fields::new(location);
    for (key, value) in entries {
        fields.push(Field {
            key: key.get_ref().to_string(),
            key_location: locate(key.span()),
            value: toml_value(value, locate),
            location: locate(value.span()),
        });
    }
    fields
}

fn toml_value(value: &Spanned<DeValue<'_>>, locate: Locate<'_>) -> FieldValue {
    let as_fields = |value: &Spanned<DeValue<'_>>| {
        let table = value.get_ref().as_table()?;
        Some(toml_table(table, locate(value.span()), locate))
    };

    match value.get_ref() {
        DeValue::Table(_) => FieldValue::Tables(Vec::from_iter(as_fields(value))),
        DeValue::Array(items) if items.iter().any(|item| item.get_ref().is_table()) => {
            FieldValue::Tables(items.iter().filter_map(as_fields).collect())
        }
        DeValue::Array(items) => FieldValue::List(toml_texts(items)),
        other => FieldValue::Text(toml_text(other)),
    }
}

/// A number keeps the digits that were typed, so `1.10` is not `1.1`.
fn toml_text(value: &DeValue<'_>) -> String {
    match value {
        DeValue::String(text) => text.to_string(),
        DeValue::Integer(number) => number.to_string(),
        DeValue::Float(number) => number.to_string(),
        DeValue::Boolean(flag) => flag.to_string(),
        DeValue::Datetime(date) => date.to_string(),
        DeValue::Array(items) => toml_texts(items).join(" "),
        DeValue::Table(_) => String::new(),
    }
}

fn toml_texts(items: &[Spanned<DeValue<'_>>]) -> Vec<String> {
    items.iter().map(|item| toml_text(item.get_ref())).collect()
}

fn json_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.nfc().collect(),
        Value::Array(items) => items
            .iter()
            .map(json_text)
            .collect::<Vec<String>>()
            .join(" "),
        other => other.to_string(),
    }
}
