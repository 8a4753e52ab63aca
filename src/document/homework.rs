//! A set's sheets as they are done on screen. It has no name, code or answer.

use serde::Serialize;

use super::tree::Document;
use crate::locale::Locale;

pub struct Homework {
    /// The set's short name, which its links and receipts carry.
    pub set: String,
    pub title: String,
    pub locale: Locale,
    /// Whether pupils may check their answers as they go.
    pub checks: bool,
    pub sheets: Vec<ScreenSheet>,
}

pub struct ScreenSheet {
    pub number: usize,
    /// As on paper. Empty if one sheet is for everyone.
    pub label: String,
    /// Whether it is one pupil's, and so known by its number.
    pub is_numbered: bool,
    /// A fingerprint of its questions.
    pub print: String,
    pub locale: Locale,
    /// The rules, then an exercise for each question.
    pub document: Document,
    pub questions: Vec<ScreenQuestion>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ScreenQuestion {
    pub marks: Option<u64>,
    /// What it adds to a platform's score if it is wholly right.
    pub sealed_marks: u64,
    /// If it has a text box: the question above that, which may be empty.
    #[serde(rename = "box")]
    pub text_box: Option<String>,
}
