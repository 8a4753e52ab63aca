//! Which of our notes another tool's box stands for.

use super::attributes::is_about_looks;
use super::vocabulary::{is_among, labelled, mentioned};
use crate::document::NoteKind;
use crate::input::{Parse, slug};

/// What other tools call a box that is shown shut.
const FOLDS: &str = "details collapse collapsible dropdown toggle expand accordion hidden";
/// What they call one that is an ordinary note here, with that word for its title.
const REMARKS: &str = "abstract summary tldr info todo success check done question help faq \
    failure fail missing bug example quote cite seealso lemma corollary proposition conjecture \
    remark discussion objectives keypoints questions prereq tab exemple remarque propriete \
    methode rappel";
/// These only say that it is a box.
const NAMELESS: &str = "admonition callout notice alert box prf";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoxMeaning {
    Note(NoteKind),
    Exercise,
    /// A plain note, whose title is this word unless it has one.
    Remark(&'static str),
    /// What is folded away is an answer, unless it says that it is something else.
    Fold,
}

impl BoxMeaning {
    pub fn is_secret(self) -> bool {
        self == Self::Fold || matches!(self, Self::Note(kind) if kind.is_secret())
    }
}

pub fn is_fold(name: &str, is_folded: bool) -> bool {
    is_folded || slug(name, "").split('-').any(|word| is_among(word, FOLDS))
}

/// `None` if it is no kind of note, or if any word of its name is not understood.
pub fn meaning_of(name: &str, title: &str, is_folded: bool) -> Option<BoxMeaning> {
    let words = slug(name, "");
    let words = || words.split('-');

    if is_fold(name, is_folded) {
        let kind = match (mentioned(name), mentioned(title)) {
            (Some(NoteKind::Hint), Some(titled)) => Some(titled),
            (named, titled) => named.or(titled),
        };
        return Some(kind.map_or(BoxMeaning::Fold, BoxMeaning::Note));
    }

    let titled = labelled(title.split(':').next().unwrap_or_default());
    if let Some(kind) = [mentioned(name), titled]
        .into_iter()
        .flatten()
        .find(|kind| kind.is_secret())
    {
        return Some(BoxMeaning::Note(kind));
    }

    let remark = |word: &str| REMARKS.split_whitespace().find(|known| *known == word);
    let is_nameless = |word: &str| is_among(word, NAMELESS);
    let is_understood = |word: &str| {
        our_kind(word).is_some()
            || remark(word).is_some()
            || is_nameless(word)
            || is_about_looks(word)
    };
    if name.is_empty() || !words().all(is_understood) {
        return None;
    }

    let remark = words()
        .find_map(remark)
        .or(words().any(is_nameless).then_some(""));
    words()
        .find_map(our_kind)
        .or(remark.map(BoxMeaning::Remark))
}

/// For a type that we have too.
pub fn our_kind(word: &str) -> Option<BoxMeaning> {
    Some(BoxMeaning::Note(match word {
        "exercise" | "exercice" | "challenge" | "exr" => return Some(BoxMeaning::Exercise),
        "danger" | "error" => NoteKind::Caution,
        "attention" => NoteKind::Warning,
        "astuce" => NoteKind::Tip,
        "indice" => NoteKind::Hint,
        "theoreme" | "thm" => NoteKind::Theorem,
        "preuve" | "demonstration" => NoteKind::Proof,
        "def" => NoteKind::Definition,
        _ => NoteKind::parse(word).ok()?,
    }))
}
