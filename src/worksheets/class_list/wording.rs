//! What the words in a cell say of their row, whatever the other rows are like.

use encoding_rs::WINDOWS_1252;

use super::headings::{PEOPLE, has_word_among, is_among};
use crate::input::slug;

/// Hardly anyone's name has one of these in it.
const SUMMARIES: &str = "total totals totaux subtotal average averages moyenne moyennes effectif";
/// Nor starts or ends with one of these.
const TITLES: &str = "group groupe class classe table teacher professeur enseignant";
/// Nor is made of these alone.
const LABELS: &str = "test essai demo sample guest user account compte points possible score note date sum count \
    overall mean avg median mediane maximum minimum highest lowest coefficient bareme std dev out haute basse \
    list liste boys girls garcons filles staff teacher leavers";
/// A line with one of these, among names that have none, may be the teacher's or the school's.
const GROWN_UP: &str =
    "mr mrs ms miss dr mme mlle madame monsieur school academy college ecole lycee";
const JOINING: &str = "of la le des plus";

const STAFF: &str = "teacher teachers instructor lecturer professor tutor ta assistant assistante staff admin \
    administrator manager organizer organiser observer designer parent prof professeur professeure enseignant \
    enseignante tuteur aesh personnel organisateur gestionnaire lehrer lehrerin lehrkraft";
const LEFT: &str = "left leaver withdrawn withdrew dropped inactive suspended transferred unenrolled unenroled \
    archived deleted former parti partie sorti sortie radie radiee inactif suspendu suspendue desinscrit \
    desinscrite demissionnaire";
/// With any other word, a status may mean something else: "Staff child", "Not left".
const QUALIFIERS: &str =
    "editing head lead teaching class course supply co principal principale out school on le e";

/// Such as "Overall average".
pub(super) fn is_summary(name: &str) -> bool {
    has_word_among(without_note(name), SUMMARIES)
}

/// Such as "Mrs Patel".
pub(super) fn sounds_grown_up(name: &str) -> bool {
    has_word_among(without_note(name), GROWN_UP)
}

/// Such as "Test Student", "Group B" or "Printed by: the office".
pub(super) fn is_label(name: &str) -> bool {
    let name = without_note(name);
    let words = slug(name, "");
    let words: Vec<&str> = words.split('-').collect();

    let is_only_labels = has_word_among(name, LABELS)
        && words.iter().all(|word| {
            [LABELS, PEOPLE, JOINING]
                .iter()
                .any(|list| is_among(word, list))
        });
    let has_title =
        matches!(words[..], [first, .., last] if is_among(first, TITLES) || is_among(last, TITLES));
    is_only_labels || has_title || name.contains(':') || name.starts_with('©')
}

/// Such as "28 pupils", "Page 1 of 2" or a date.
pub(super) fn reads_as_figures(name: &str) -> bool {
    let name = without_note(name);
    let numbers = name
        .split(|c: char| !c.is_ascii_digit())
        .filter(|run| !run.is_empty());
    numbers.count() > 1
        || name
            .split(' ')
            .next()
            .is_some_and(|word| word.parse::<u32>().is_ok())
}

/// A note in brackets may say anything.
fn without_note(name: &str) -> &str {
    name.split('(').next().unwrap_or_default()
}

/// What a spreadsheet shows for a formula that failed or found nothing, such as `#N/A` or `0`.
pub(super) fn is_error(cell: &str) -> bool {
    let code = cell.strip_prefix('#').or(cell.strip_prefix("Err:"));
    let is_code =
        |code: &str| code.len() > 2 && !code.contains(|c: char| c.is_lowercase() || c == ' ');
    code.is_some_and(is_code) || ["0", "N/A", "null", "NULL"].contains(&cell)
}

pub(super) fn is_staff(status: &str) -> bool {
    says_only(status, STAFF)
}

pub(super) fn has_left(status: &str) -> bool {
    says_only(status, LEFT)
}

fn says_only(status: &str, known: &str) -> bool {
    let words = slug(status, "").replace("non-editing", "editing");
    let fits = |word: &str| {
        is_among(word, known) || is_among(word, QUALIFIERS) || word.parse::<u32>().is_ok()
    };
    has_word_among(status, known) && words.split('-').all(fits)
}

/// Whether another program has spoilt its accents, as in "LÃ©a".
pub(super) fn is_garbled(name: &str) -> bool {
    let (bytes, _, has_other_letters) = WINDOWS_1252.encode(name);
    name.contains('\u{FFFD}')
        || (!has_other_letters && !bytes.is_ascii() && str::from_utf8(&bytes).is_ok())
}
