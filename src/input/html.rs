//! HTML that someone else wrote, in a lesson or an email.

use html5gum::{DefaultEmitter, Token, Tokenizer};

/// Each with its place.
pub fn html_tokens(html: &str) -> impl Iterator<Item = Token<usize>> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    // What a script holds is not tags.
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten()
}

/// Its words, without its tags.
pub fn words_of_html(html: &str) -> String {
    let words = html_tokens(html).filter_map(|token| match token {
        Token::String(words) => Some(String::from_utf8_lossy(&words.value).into_owned()),
        _ => None,
    });
    words.collect()
}
