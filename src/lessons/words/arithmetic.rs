//! Arithmetic is not markup: which stars, underscores, tildes, hyphens and primes print as typed.

use std::ops::Range;

/// In bytes. What is longer is a sentence.
const LONGEST_SUM: usize = 500;

/// How many bytes before a sign tell what it is.
const LONGEST_TERM: usize = 32;

/// The letters that French drops a vowel from, as in "l'eau".
const ELIDED: &str = "cdjlmnst";

const OPERATORS: [char; 6] = ['+', '−', '×', '÷', '/', '='];

/// Scripts that have no spaces put their emphasis between letters.
fn is_letter_or_digit(c: char) -> bool {
    c.is_alphanumeric() && c < '\u{2E80}'
}

fn ends_operand(text: &str) -> bool {
    match text.strip_suffix('\'') {
        Some(before) => ends_in_term(before.trim_end_matches('\'')) && !may_be_elided(before),
        None => text.ends_with(|c: char| is_letter_or_digit(c) || ")]}|$".contains(c)),
    }
}

fn may_be_elided(before_apostrophe: &str) -> bool {
    before_apostrophe.ends_with(|c: char| ELIDED.contains(c.to_ascii_lowercase()))
}

fn starts_operand(text: &str) -> bool {
    let unsigned = text.strip_prefix(['-', '−', '√']).unwrap_or(text);
    unsigned.starts_with(|c: char| is_letter_or_digit(c) || "([{|$".contains(c))
}

/// Whether what the parser takes for emphasis, with `width` signs at each end, is a sum or a blank.
pub fn are_delimiters_typed(text: &str, span: Range<usize>, width: usize) -> bool {
    if span.len() > LONGEST_SUM {
        return false;
    }
    let sign = char::from(text.as_bytes()[span.start]);
    let before = text[..span.start].trim_end_matches(sign);
    let after = text[span.end..].trim_start_matches(sign);
    let inside = text[span].trim_matches(sign);

    // "(*) and (*)", or "(__) and (__)".
    if inside.starts_with([')', ']', '}']) || inside.ends_with(['(', '[', '{']) {
        return true;
    }

    let is_digit = |c: char| c.is_ascii_digit();
    let (opens_at_digit, closes_at_digit) =
        (inside.starts_with(is_digit), inside.ends_with(is_digit));
    let is_within_sum = ((opens_at_digit || closes_at_digit)
        && before.trim_end().ends_with(OPERATORS))
        || (closes_at_digit && after.trim_start().starts_with(OPERATORS));

    let has_letters = inside.contains(|c: char| c.is_alphabetic() || "$`".contains(c));
    let is_one_word = inside.chars().all(char::is_alphabetic);
    let (follows_operand, precedes_operand) = (ends_operand(before), starts_operand(after));
    match (sign, width) {
        ('_', _) => {
            let is_quoted_blank = before.ends_with('"') && inside.starts_with('"');
            let is_long = text[before.len()..].starts_with("___");
            !has_letters
                || is_quoted_blank
                || is_within_sum
                || (closes_at_digit && (opens_at_digit || is_long))
                || inside.starts_with([',', '.', '/', ':', ';', '=', '+', '%', '×'])
                || inside.ends_with(['/', '=', '+', '×'])
        }
        ('~', 1) => !has_letters,
        // "*n*th", "2*n*" and "cat*s*" are italics, but "a*b*c" and "z*z*" are products.
        (_, 1) if is_one_word => {
            let follows_name = before.ends_with(char::is_alphabetic) && ends_in_term(before);
            (follows_operand && precedes_operand) || (follows_name && starts_with_term(inside))
        }
        // "□*□*□".
        (_, 1) if !inside.contains(char::is_alphanumeric) => true,
        // A star may also be a missing digit, or start the name of a Nim value.
        (_, 1) => {
            follows_operand
                || precedes_operand
                || (is_within_sum && opens_at_digit && inside.contains(' '))
        }
        // "un**believ**able" is bold, but "x**2 + y**2" has powers.
        _ => {
            let is_within_word = is_one_word
                && before.ends_with(char::is_alphabetic)
                && after.starts_with(char::is_alphabetic)
                && !(ends_in_term(before) && starts_with_term(inside) && starts_with_term(after));
            follows_operand && precedes_operand && !is_within_word
        }
    }
}

/// Whether a run of stars is surely a product or a power, as in `2*3` or `x**2`. In `**3**45` it ends
/// a bold digit.
pub fn are_stars_an_operator(before: &str, after: &str) -> bool {
    let closes_emphasis = last_bytes(before)
        .trim_end_matches(char::is_alphanumeric)
        .ends_with('*');
    let is_between_brackets = before.ends_with(')') && after.starts_with('(');
    let precedes_digit = after.starts_with(|c: char| c.is_ascii_digit());
    !closes_emphasis
        && (is_between_brackets || (precedes_digit && ends_in_term(last_bytes(before))))
}

/// Whether what the parser takes for a link is two factors, as in `2[x+1](x-1)`.
pub fn is_product(typed: &str) -> bool {
    let mut words = typed.split(|c: char| !c.is_alphabetic());
    let (first, _) = typed.split_once("](").unwrap_or_default();
    first.contains(['+', '-', '−', '*'])
        && !typed.contains(['#', '.'])
        && words.all(|word| word.len() <= 2)
}

/// Whether what follows a `>` at the start of a line makes it a comparison, as in `>5` or `>= x`.
pub fn is_compared(after: &str) -> bool {
    let unsigned = after.strip_prefix(['-', '−']).unwrap_or(after);
    unsigned.starts_with(|c: char| c.is_ascii_digit())
        || after.starts_with('=') && !after.starts_with("==")
}

/// Whether what the parser takes for the name of a link is `[AB]` or `[a;b]`. Any other name may be an
/// author's way to hide a note, as in `[q1]: 42`.
pub fn is_segment(label: &str) -> bool {
    let is_interval =
        label.contains([';', ',']) && label.split([';', ',']).all(|end| end.trim().len() <= 2);
    is_interval || !label.contains(char::is_lowercase)
}

/// Whether the backslash between two texts is the one of `R\{1}` or `R\[0;1]`, and escapes nothing.
pub fn is_set_difference(before: &str, after: &str) -> bool {
    let is_escaped_pair = after.contains("\\]") || after.contains("\\)");
    let has_set = after.starts_with('{') || (after.starts_with(['[', '(']) && !is_escaped_pair);
    let mut letters = before.chars().rev().take_while(|c| c.is_alphanumeric());
    has_set && letters.next().is_some_and(char::is_uppercase) && letters.next().is_none()
}

fn last_bytes(text: &str) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(LONGEST_TERM))..]
}

/// Whether some text ends in a number, a closing bracket, or a name such as `x` or `AB`.
fn ends_in_term(text: &str) -> bool {
    let letters = text.chars().rev().take_while(|c| c.is_alphabetic()).take(4);
    ends_operand(text) && is_name(letters)
}

fn starts_with_term(text: &str) -> bool {
    starts_operand(text) && is_name(text.chars().take_while(|c| c.is_alphabetic()).take(4))
}

fn is_name(mut letters: impl Iterator<Item = char> + Clone) -> bool {
    match letters.clone().count() {
        0 | 1 => true,
        2 | 3 => letters.all(char::is_uppercase),
        _ => false,
    }
}

/// Whether `typed`, of which the parser would make `typographic`, is a minus sign, a prime or the like.
pub fn is_punctuation_typed(before: &str, typed: &str, typographic: &str, after: &str) -> bool {
    let before = last_bytes(before);
    match typed {
        "'" => is_prime(before, after),
        // No quotation opens right after a number.
        "\"" => typographic == "“" && before.ends_with(|c: char| c.is_ascii_digit()),
        "..." => before.ends_with(|c: char| c.is_ascii_digit()),
        "--" => {
            let is_space = |c: Option<char>| c.is_none_or(char::is_whitespace);
            match (
                is_space(before.chars().next_back()),
                is_space(after.chars().next()),
            ) {
                (true, true) => {
                    ends_in_term(before.trim_end_matches(' '))
                        && starts_with_term(after.trim_start_matches(' '))
                }
                (false, false) => {
                    let is_word =
                        after.starts_with(char::is_alphabetic) && !starts_with_term(after);
                    (ends_in_term(before) && !is_word)
                        || after.starts_with(|c: char| c.is_ascii_digit() || c == '(' || c == '>')
                }
                // "i--" or "--help".
                (true, false) => true,
                (false, true) => ends_in_term(before),
            }
        }
        _ => typed.starts_with('-') && ends_in_term(before) && starts_with_term(after),
    }
}

fn is_prime(before: &str, after: &str) -> bool {
    let term = before.trim_end_matches('\'');
    let word = &after[..word_length(after)];
    if !ends_in_term(term) {
        // "uv'", but not "qu'" or "us'".
        let letters = term.chars().rev().take_while(|c| c.is_alphabetic());
        return word.is_empty() && letters.count() == 2 && !term.ends_with(['s', 'u']);
    }

    let may_be_elided = may_be_elided(before);
    let is_capitals = word.chars().all(char::is_uppercase);
    match word.chars().count() {
        // "l'*axe*", "d'1 mètre".
        0 => {
            !may_be_elided
                || after.starts_with(|c: char| c.is_whitespace() || "'()=+-,.;:/".contains(c))
                || after.is_empty()
        }
        // "C'D'", but not "d'A" or "n'y".
        1 if may_be_elided => is_capitals && before.ends_with(char::is_uppercase),
        // "u'v", but not "x's" or "I'm".
        1 => !matches!(word, "s" | "d" | "m" | "t") || after[word.len()..].starts_with('\''),
        2 | 3 => !may_be_elided && is_capitals,
        _ => false,
    }
}

fn word_length(text: &str) -> usize {
    text.len() - text.trim_start_matches(char::is_alphabetic).len()
}

/// Whether a line starts as the parts of a question do: "b.", "b)", "(b)", "(ii)" or "(2)".
pub fn starts_lettered_part(line: &str) -> bool {
    let line = line.trim_start_matches('*');
    let inside = line.strip_prefix('(');
    let rest = inside.unwrap_or(line);
    let length = rest
        .bytes()
        .take(5)
        .take_while(u8::is_ascii_alphanumeric)
        .count();
    let (label, rest) = rest.split_at(length);

    let is_roman = !label.is_empty() && label.chars().all(|c| "ivx".contains(c)) && label != "x";
    let is_early_letter =
        label.len() == 1 && label.starts_with(|c: char| matches!(c, 'a'..='h' | 'A'..='H'));
    let is_label = match rest.chars().next() {
        Some(')') if inside.is_some() => is_roman || label.len() == 1,
        Some(')') => is_roman || (label.len() == 1 && label.starts_with(char::is_alphabetic)),
        Some('.') => inside.is_none() && (is_roman || is_early_letter),
        _ => false,
    };
    is_label
        && rest[1..]
            .trim_start_matches('*')
            .starts_with([' ', '\t', '\u{A0}'])
}
