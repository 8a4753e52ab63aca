//! Whether some text looks like maths, or like words.

/// Runs of letters that are maths, though they look like words.
const NAMES: &str = "sin cos tan log exp mod max min gcd lcm mex xor lim abc xyz";

const SHORT_WORDS: [&str; 6] = ["or", "to", "of", "is", "et", "ou"];

/// Whether it has what only LaTeX has.
pub(super) fn has_commands(latex: &str) -> bool {
    let mut after_backslashes = latex.split('\\').skip(1);
    let has_script = latex.replace("\\_", "").contains(['^', '_']) && !has_words(latex);
    has_script || after_backslashes.any(|rest| rest.starts_with(char::is_alphabetic))
}

pub(super) fn has_signs(latex: &str) -> bool {
    latex.contains([
        '\\', '^', '_', '=', '+', '-', '*', '/', '<', '>', '|', '(', '×', '−',
    ])
}

/// Whether it has words that are not a command's name, nor within braces.
pub(super) fn has_words(latex: &str) -> bool {
    let is_word = |run: &str| {
        let is_long = run.chars().count() >= 3 && run.chars().skip(1).all(char::is_lowercase);
        let has_vowel = run
            .to_lowercase()
            .contains(|c: char| "aeiouy".contains(c) || !c.is_ascii());
        (is_long && has_vowel || SHORT_WORDS.contains(&run))
            && !run.starts_with('\\')
            && !NAMES.split(' ').any(|name| name == run)
    };

    let mut depth = 0;
    let mut run = String::new();
    for c in latex.chars().chain([' ']) {
        if c.is_alphabetic() {
            run.push(c);
            continue;
        }
        if depth == 0 && is_word(&run) {
            return true;
        }

        run = if c == '\\' { c.into() } else { String::new() };
        depth += i32::from(c == '{') - i32::from(c == '}');
    }
    false
}
