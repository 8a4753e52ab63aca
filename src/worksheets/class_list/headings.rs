//! What a heading, or a cell, says about its column.

use crate::games::Size;
use crate::input::{Parse, size_within, slug};
use crate::puzzles::{LONGEST_SIDE, Level};

const FILLERS: &str = "de du la l d s the of et and legal preferred usage usuel premier";
pub(super) const PEOPLE: &str =
    "eleve eleves etudiant etudiants student students pupil pupils child learner enfant";
const LEVELS: &str = "level niveau difficulty difficulte";
/// What may be said to have a level or a language.
const WORK: &str = "sheet worksheet puzzle puzzles fiche enigme enigmes des";
const STATUSES: &str = "role roles rolle status statut state etat type profile profil fonction";
/// Columns of words that are no part of the name to print.
const OTHERS: &str = "middle deuxieme troisieme nickname surnom login username parent guardian responsable teacher \
    tutor professeur note notes comment comments remarque remarques commentaire observations class classe group \
    groupe team equipe house gender sex sexe city town ville commune country pays";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ColumnRole {
    Given,
    Family,
    /// "Nom" and "Name" are the family name beside a given name, and otherwise the whole name.
    Name,
    Whole,
    Class,
    Level,
    Language,
    Size,
    LargePrint,
    /// Whether a row is a pupil's, a teacher's, or that of someone who has left.
    Status,
    Other,
}

impl ColumnRole {
    pub(super) fn of(heading: &str) -> Option<Self> {
        let heading = slug(heading, "");
        let words: Vec<&str> = heading
            .split('-')
            .filter(|word| !is_among(word, FILLERS))
            .collect();
        let rest: Vec<&str> = words
            .iter()
            .copied()
            .filter(|word| !is_among(word, PEOPLE))
            .collect();
        if rest.is_empty() && !words.is_empty() {
            return Some(Self::Whole);
        }

        match rest.concat().as_str() {
            "prenom" | "prenoms" | "prenom1" | "firstname" | "first" | "givenname"
            | "givennames" | "forename" | "forenames" | "firstmiddle" | "firstmiddlename"
            | "firstnames" | "vorname" | "voornaam" => Some(Self::Given),
            "nomfamille" | "lastname" | "last" | "surname" | "familyname" | "longname"
            | "nachname" | "familienname" | "achternaam" | "apellido" | "apellidos" | "cognome" => {
                Some(Self::Family)
            }
            "nom" | "noms" | "name" | "names" | "naam" | "nombre" | "nome" => Some(Self::Name),
            "fullname" | "nomcomplet" | "nomprenom" | "prenomnom" | "displayname"
            | "surnameforename" | "forenamesurname" | "identite" => Some(Self::Whole),
            "class" | "classe" | "klasse" | "form" | "division" => Some(Self::Class),
            "largeprint" | "largetype" | "groscaracteres" | "grandscaracteres" => {
                Some(Self::LargePrint)
            }
            "boardsize" | "board" | "size" | "plateau" | "tailleplateau" | "taille" => {
                Some(Self::Size)
            }
            _ if is_about(&rest, LEVELS, "1 2 3 a to ou or") => Some(Self::Level),
            _ if is_about(&rest, "lang language langue", "en fr ou or") => Some(Self::Language),
            _ if has_word_among(&heading, STATUSES) => Some(Self::Status),
            _ if has_word_among(&heading, OTHERS) => Some(Self::Other),
            _ => None,
        }
    }

    pub(super) fn is_name(self) -> bool {
        matches!(self, Self::Given | Self::Family | Self::Name | Self::Whole)
    }
}

/// Whether a heading has a word for a level in it, whatever else it says.
pub(super) fn mentions_level(heading: &str) -> bool {
    has_word_among(heading, LEVELS)
}

/// The `words` are in lower case, with no accents, and parted by spaces.
pub(super) fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

pub(super) fn has_word_among(text: &str, words: &str) -> bool {
    slug(text, "").split('-').any(|word| is_among(word, words))
}

/// Whether a heading names a subject, and says no more than whose it is and what it may be.
fn is_about(words: &[&str], subject: &str, values: &str) -> bool {
    let is_known = |word: &&str| {
        [subject, WORK, values]
            .iter()
            .any(|known| is_among(word, known))
    };
    words.iter().any(|word| is_among(word, subject)) && words.iter().all(is_known)
}

/// Whether a cell could be a name, rather than a number, a date or an address.
pub(super) fn is_wordy(cell: &str) -> bool {
    cell.chars().any(char::is_alphabetic)
        && !cell.contains('@')
        && !cell.starts_with(|c: char| c.is_ascii_digit())
}

/// A name without the number or the bullet that a word processor's list put before it.
pub(super) fn unlisted(name: &str) -> &str {
    let is_marker = |word: &str| {
        let number = word.strip_suffix(['.', ')']);
        ["-", "–", "•", "*"].contains(&word)
            || number.is_some_and(|number| u64::parse(number).is_ok())
    };

    match name.split_once(' ') {
        Some((first, rest)) if is_marker(first) => rest,
        _ => name,
    }
}

/// Spreadsheets may save 2 as 2.0 or 2,00.
pub(super) fn level_in(cell: &str) -> Option<Level> {
    let (whole, fraction) = cell.split_once(['.', ',']).unwrap_or((cell, ""));
    if fraction.bytes().any(|digit| digit != b'0') {
        return None;
    }
    Level::parse(whole).ok()
}

/// With its two sides, since a lone number under "Size" may be that of a shoe.
pub(super) fn size_in(cell: &str) -> Option<Size> {
    let size = Size::parse(cell)
        .ok()
        .filter(|_| cell.contains(['x', 'X', '×']))?;
    size_within(size, LONGEST_SIDE).ok()
}

/// A tick, or a word for yes or no.
pub(super) fn yes_in(cell: &str) -> Option<bool> {
    let word = cell.to_lowercase();
    if is_among(&word, "yes y oui o x true vrai 1 ✓ ✔ ☑") {
        Some(true)
    } else if is_among(&word, "no n non false faux 0 - – ☐") {
        Some(false)
    } else {
        None
    }
}
