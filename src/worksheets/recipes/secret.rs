//! The words that right answers spell, on paper that checks itself.

use itertools::Itertools;

use crate::input::{Fields, Parse, slug};
use crate::problem::{Problem, msg};

const LONGEST: usize = 500;

#[derive(Clone, Debug)]
pub struct SecretWords {
    pub typed: String,
    /// None twice. There are none if the text is blank, so that a flag can take a recipe's away.
    pub words: Vec<SecretWord>,
}

#[derive(Clone, Debug)]
pub struct SecretWord {
    pub typed: String,
    /// Capitals, with no accent that would give one of them away.
    pub letters: Vec<char>,
}

impl Parse for SecretWords {
    fn parse(text: &str) -> Result<Self, Problem> {
        if text.chars().count() > LONGEST {
            return Err(msg!("limit-text", limit = LONGEST).into());
        }

        let typed = text
            .split([',', ';', '\n'])
            .map(str::trim)
            .filter(|word| !word.is_empty());
        let words: Vec<SecretWord> = typed.map(SecretWord::parse).try_collect()?;
        Ok(Self {
            typed: text.to_owned(),
            words: words
                .into_iter()
                .unique_by(|word| word.letters.clone())
                .collect(),
        })
    }
}

impl Parse for SecretWord {
    /// A phrase loses its spaces and its punctuation.
    fn parse(text: &str) -> Result<Self, Problem> {
        let plain = slug(text, "").replace('-', "").to_uppercase();
        let is_latin =
            |c: char| !c.is_alphabetic() || matches!(c, '\0'..='\u{24F}' | '\u{1E00}'..='\u{1EFF}');
        if plain.is_empty()
            || plain.contains(|c: char| c.is_ascii_digit())
            || !text.chars().all(is_latin)
        {
            return Err(msg!("bad-secret", word = text).into());
        }

        Ok(Self {
            typed: text.to_owned(),
            letters: plain.chars().collect(),
        })
    }
}

impl SecretWords {
    /// From one text, or from a list of them.
    pub fn read(fields: &mut Fields) -> Option<Self> {
        let words = Self::parse(&fields.texts("secret").join(","));
        fields
            .blame("secret", words)
            .filter(|_| fields.has("secret"))
    }

    /// By a sheet's number, so that neighbours differ, and a reprint keeps its word.
    pub fn for_sheet(&self, number: usize) -> Option<&SecretWord> {
        self.words.get((number - 1).checked_rem(self.words.len())?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> Result<Vec<String>, Problem> {
        let words = SecretWords::parse(text)?.words;
        Ok(words
            .iter()
            .map(|word| word.letters.iter().collect())
            .collect())
    }

    #[test]
    fn words_are_plain_capitals_and_none_is_there_twice() {
        assert_eq!(
            words("élève, Cœur; well done!,ELEVE,").unwrap(),
            ["ELEVE", "COEUR", "WELLDONE"]
        );
        assert_eq!(words(" ").unwrap(), [""; 0]);
        for bad in ["R2D2", "otter,?", "αβγ"] {
            assert_eq!(words(bad).unwrap_err().message.id, "bad-secret", "{bad}");
        }
    }
}
