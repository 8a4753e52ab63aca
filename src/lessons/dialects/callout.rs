//! Which of our notes another tool's box stands for.

use super::doubtful::DOUBT_MARKER;
use crate::document::NoteKind;
use crate::input::{Named, Parse, slug};
use crate::lessons::attributes::is_about_looks;
use crate::lessons::vocabulary::{labelled, mentioned};
use crate::problem::{Message, msg};

/// What other tools call a box that is shown shut.
const FOLDS: &str = "details collapse collapsible dropdown toggle expand accordion hidden";
/// What they call one that is an ordinary note here, with that word for its title.
const REMARKS: &str = "abstract summary tldr info todo success check done question help faq \
    failure fail missing bug example quote cite seealso admonition callout notice alert box \
    lemma corollary proposition conjecture remark discussion objectives keypoints questions \
    prereq tab prf exemple remarque propriete methode rappel";

pub(super) struct Callout<'a> {
    /// Its type, with any classes.
    pub name: &'a str,
    pub title: &'a str,
    pub is_folded: bool,
}

pub(super) struct OurNote {
    /// The title of a fold, which stays in sight before it.
    pub lead: Option<String>,
    /// Its first line, such as `[!TIP] Count first`.
    pub marker: String,
    pub warning: Option<Message>,
}

impl Callout<'_> {
    /// `None` if it is no kind of note, or if any word of its name is not understood.
    pub fn translate(&self) -> Option<OurNote> {
        let words = slug(self.name, "");
        let is_named = |list: &str| words.split('-').any(|word| is_among(word, list));
        let title = self.title.trim();

        if self.is_folded || is_named(FOLDS) {
            return Some(self.fold());
        }
        let named = mentioned(self.name);
        let titled = labelled(title.split(':').next().unwrap_or_default());
        if let Some(kind) = [named, titled]
            .into_iter()
            .flatten()
            .find(|kind| kind.is_secret())
        {
            return Some(hidden(kind, title));
        }

        let is_understood = |word: &str| {
            our_word(word).is_some() || is_among(word, REMARKS) || is_about_looks(word)
        };
        if !words.split('-').all(is_understood) {
            return None;
        }

        let marker = match words.split('-').find_map(our_word) {
            Some(word) => format!("[!{}] {title}", word.to_uppercase()),
            None if !is_named(REMARKS) => return None,
            None if title.is_empty() => format!("[!NOTE] {}", self.usual_title()),
            None => format!("[!NOTE] {title}"),
        };
        Some(OurNote::marked(marker))
    }

    /// What is folded away is an answer, unless it says that it is something else.
    fn fold(&self) -> OurNote {
        let title = self.title.trim();
        let kind = match (mentioned(self.name), mentioned(title)) {
            (Some(NoteKind::Hint), Some(titled)) => Some(titled),
            (named, titled) => named.or(titled),
        };
        let mut note = hidden(kind.unwrap_or(NoteKind::Solution), title);

        // Such a title may well be the question.
        if !title.is_empty() && mentioned(title).is_none() {
            note = hidden(kind.unwrap_or(NoteKind::Solution), "");
            note.lead = Some(format!("<b>{title}</b>"));
        }
        if kind.is_none() {
            note.warning = Some(msg!("folded-as-answer"));
        }
        note
    }

    /// Other tools show the type, as the author spelled it.
    fn usual_title(&self) -> String {
        let name = self.name.split([' ', '-']).next().unwrap_or_default();
        if is_among(&name.to_lowercase(), "admonition callout notice alert box") {
            return String::new();
        }

        let mut letters = name.chars();
        let initial = letters.next().into_iter().flat_map(char::to_uppercase);
        initial
            .chain(letters.flat_map(char::to_lowercase))
            .collect()
    }
}

impl OurNote {
    pub fn is_secret(&self) -> bool {
        self.marker.starts_with("[!SOLUTION]") || self.marker.starts_with("[!TEACHER]")
    }

    pub fn in_doubt(title: &str) -> Self {
        Self::marked(format!("[!{DOUBT_MARKER}] {title}"))
    }

    pub fn marked(marker: String) -> Self {
        Self {
            lead: None,
            marker,
            warning: None,
        }
    }
}

/// A note that has our own label, so that a title which only repeats it can go.
pub(super) fn hidden(kind: NoteKind, title: &str) -> OurNote {
    let title = if labelled(title).is_some() { "" } else { title };
    OurNote::marked(format!("[!{}] {title}", kind.name().to_uppercase()))
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// Our word for a type that we have too.
pub(super) fn our_word(word: &str) -> Option<&'static str> {
    Some(match word {
        "exercise" | "exercice" | "challenge" | "exr" => "exercise",
        "danger" | "error" => "caution",
        "attention" => "warning",
        "astuce" => "tip",
        "indice" => "hint",
        "theoreme" | "thm" => "theorem",
        "preuve" | "demonstration" => "proof",
        "def" => "definition",
        _ => NoteKind::parse(word).ok()?.name(),
    })
}
