//! LaTeX as a tree of commands, characters and groups.

use std::iter::Peekable;
use std::str::Chars;

/// Every later step recurses over groups and environments.
pub(super) const DEEPEST_GROUP: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    /// Without its backslash.
    Command(String),
    Char(char),
    Group(Vec<Token>),
}

impl Token {
    pub fn command(name: &str) -> Self {
        Self::Command(name.to_owned())
    }

    pub fn group_of(text: &str) -> Self {
        Self::Group(text.chars().map(Self::Char).collect())
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Command(name) => Some(name),
            Self::Char(_) | Self::Group(_) => None,
        }
    }

    pub fn is(&self, command: &str) -> bool {
        self.name() == Some(command)
    }

    pub fn is_space(&self) -> bool {
        matches!(self, Self::Char(c) if c.is_whitespace())
    }

    /// What it gives as a command's argument.
    pub fn into_argument(self) -> Vec<Self> {
        match self {
            Self::Group(inside) => inside,
            single => vec![single],
        }
    }
}

/// `None` if its braces do not match, or nest too deeply.
pub(super) fn split(latex: &str) -> Option<Vec<Token>> {
    let mut enclosing: Vec<Vec<Token>> = Vec::new();
    let mut tokens = Vec::new();

    let mut chars = latex.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\\' => tokens.push(Token::Command(command_name(&mut chars)?)),
            '{' if enclosing.len() >= DEEPEST_GROUP => return None,
            '{' => enclosing.push(std::mem::take(&mut tokens)),
            '}' => {
                let inside = std::mem::replace(&mut tokens, enclosing.pop()?);
                tokens.push(Token::Group(inside));
            }
            '%' if is_percentage(&tokens, latex) => tokens.push(Token::command("%")),
            '%' => while chars.next_if(|&c| c != '\n').is_some() {},
            // A word processor puts these round signs. Within a number, they group its digits.
            '\u{A0}' | '\u{202F}' if !groups_digits(&tokens, chars.peek()) => {
                tokens.push(Token::Char(' '));
            }
            _ => tokens.push(Token::Char(c)),
        }
    }
    enclosing.is_empty().then_some(tokens)
}

fn command_name(chars: &mut Peekable<Chars<'_>>) -> Option<String> {
    let mut name = String::from(chars.next()?);
    if is_word(&name) {
        while let Some(letter) = chars.next_if(char::is_ascii_alphabetic) {
            name.push(letter);
        }
    }
    Some(name)
}

fn groups_digits(before: &[Token], next: Option<&char>) -> bool {
    matches!(before.last(), Some(Token::Char('0'..='9'))) && next.is_some_and(char::is_ascii_digit)
}

/// LaTeX would take the sign in `50%` for a comment, and drop it with all that follows.
fn is_percentage(before: &[Token], latex: &str) -> bool {
    let is_digit = |token: &Token| matches!(token, Token::Char('0'..='9'));
    let is_gap = |token: &Token| token.is_space() || token.is(",");

    match before {
        [.., last] if is_digit(last) => true,
        [.., number, gap] => is_digit(number) && is_gap(gap) && !latex.trim().contains('\n'),
        _ => false,
    }
}

/// Whether a formula of one line loses its end to a `%`.
pub(super) fn ends_in_comment(latex: &str) -> bool {
    let kept = split(latex).map(|tokens| join(&tokens)).unwrap_or_default();
    !latex.trim().contains('\n') && kept.matches('%').count() < latex.matches('%').count()
}

/// Whether a command is named by letters, rather than by one sign.
pub(super) fn is_word(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
}

pub(super) fn join(tokens: &[Token]) -> String {
    let mut latex = String::new();
    for (index, token) in tokens.iter().enumerate() {
        match token {
            Token::Char(c) => latex.push(*c),
            Token::Group(inside) => latex += &format!("{{{}}}", join(inside)),
            Token::Command(name) => {
                latex += &format!("\\{name}");
                let next = tokens.get(index + 1);
                if is_word(name) && matches!(next, Some(Token::Char('a'..='z' | 'A'..='Z'))) {
                    latex.push(' ');
                }
            }
        }
    }
    latex
}

/// Tokens that are still to be read.
pub(super) struct TokenQueue(Vec<Token>);

impl TokenQueue {
    pub fn new(tokens: Vec<Token>) -> Self {
        let mut queue = Self(Vec::new());
        queue.put_back(tokens);
        queue
    }

    pub fn put_back(&mut self, tokens: Vec<Token>) {
        self.0.extend(tokens.into_iter().rev());
    }

    pub fn peek(&self) -> Option<&Token> {
        self.0.last()
    }

    pub fn ahead(&self) -> impl Iterator<Item = &Token> {
        self.0.iter().rev()
    }

    pub fn take(&mut self) -> Option<Token> {
        self.0.pop()
    }

    pub fn take_if(&mut self, wanted: impl FnOnce(&Token) -> bool) -> Option<Token> {
        self.0.pop_if(|token| wanted(token))
    }

    pub fn take_char(&mut self, wanted: char) -> bool {
        self.take_if(|token| *token == Token::Char(wanted))
            .is_some()
    }

    pub fn skip_spaces(&mut self) {
        while self.take_if(Token::is_space).is_some() {}
    }

    pub fn argument(&mut self) -> Option<Vec<Token>> {
        self.skip_spaces();
        self.take().map(Token::into_argument)
    }

    /// What stands between square brackets, if they come next.
    pub fn option(&mut self) -> Option<Vec<Token>> {
        if self.peek() != Some(&Token::Char('[')) {
            return None;
        }

        let closing = self
            .0
            .iter()
            .rposition(|token| *token == Token::Char(']'))?;
        let bracketed = self.0.split_off(closing);
        let inside = &bracketed[1..bracketed.len() - 1];
        Some(inside.iter().rev().cloned().collect())
    }

    pub fn into_rest(self) -> Vec<Token> {
        self.0.into_iter().rev().collect()
    }
}
