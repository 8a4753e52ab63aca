//! A check on math-core: the rows, cells and symbols that went in have to come out.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::rows::ends_row;
use super::tokens::{self, Token, TokenQueue};

#[derive(Default)]
struct FormulaTally {
    rows: usize,
    cells: usize,
    /// How often each Latin letter and each digit stands.
    symbols: HashMap<char, usize>,
}

/// Whether the MathML has all that the LaTeX has. It may have more, such as an equation's number.
pub(super) fn is_whole(latex: &str, mathml: &str) -> bool {
    let mut typed = FormulaTally::default();
    typed.add_tokens(tokens::split(latex).unwrap_or_default());
    let set = FormulaTally::of_mathml(mathml);

    let is_kept = |(symbol, count): (&char, &usize)| {
        set.symbols.get(symbol).is_some_and(|found| found >= count)
    };
    set.rows >= typed.rows && set.cells >= typed.cells && typed.symbols.iter().all(is_kept)
}

impl FormulaTally {
    fn of_mathml(mathml: &str) -> Self {
        let mut tally = Self {
            rows: mathml.matches("<mtr").count(),
            cells: mathml.matches("<mtd").count(),
            ..Self::default()
        };

        // A bold or an accented letter is a character of its own.
        let texts = mathml
            .split('<')
            .filter_map(|piece| Some(piece.split_once('>')?.1));
        texts
            .flat_map(UnicodeNormalization::nfkd)
            .for_each(|symbol| tally.add_symbol(symbol));
        tally
    }

    fn add_symbol(&mut self, symbol: char) {
        if symbol.is_ascii_alphanumeric() {
            *self.symbols.entry(symbol).or_default() += 1;
        }
    }

    fn add_tokens(&mut self, tokens: Vec<Token>) {
        let mut queue = TokenQueue::new(tokens);
        while let Some(token) = queue.take() {
            match token {
                Token::Char('&') => self.cells += 1,
                Token::Char(symbol) => self.add_symbol(symbol),
                Token::Group(inside) => self.add_tokens(inside),
                Token::Command(name) if name == "begin" => self.add_environment(&mut queue),
                Token::Command(name) => skip_settings(&name, &mut queue),
            }
        }
    }

    /// Its body is left in the queue.
    fn add_environment(&mut self, queue: &mut TokenQueue) {
        let name = tokens::join(&queue.argument().unwrap_or_default());
        if name.ends_with("array") {
            queue.argument();
        }

        let mut open = 1;
        let mut rows = 1;
        for token in queue.ahead() {
            open += usize::from(token.is("begin"));
            open -= usize::from(token.is("end"));
            match open {
                0 => break,
                1 => rows += usize::from(token.name().is_some_and(ends_row)),
                _ => {}
            }
        }

        // A second line in one of these has a warning of its own.
        if !name.starts_with("equation") {
            self.rows += rows;
            self.cells += rows;
        }
    }
}

/// Takes the arguments that say how something is set, and are not set themselves.
fn skip_settings(command: &str, queue: &mut TokenQueue) {
    match command {
        "end" | "color" | "label" | "eqref" | "tag" | "hspace" | "mspace" => {
            queue.take_char('*');
            queue.option();
            queue.argument();
        }
        "genfrac" => (0..4).for_each(|_| drop(queue.argument())),
        "kern" | "mkern" | "hskip" | "mskip" | "above" => {
            while queue
                .take_if(|token| matches!(token, Token::Char(c) if !c.is_alphabetic()))
                .is_some()
            {}
            // Its unit has two letters, unless the whole length is a group.
            if !matches!(queue.take(), Some(Token::Group(_))) {
                queue.take();
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use math_core::MathDisplay;

    use super::is_whole;
    use crate::lessons::maths::mathml::convert;

    fn survives(latex: &str) -> bool {
        let converted = convert(&[(latex, MathDisplay::Block)]).unwrap().remove(0);
        is_whole(latex, &converted.unwrap().mathml)
    }

    #[test]
    fn a_lost_row_cell_or_symbol_is_noticed() {
        assert!(survives(
            r"\begin{pmatrix} {\color{red} 5} & \mathbb{R} \\ 7 \hspace{2em} & 8 \end{pmatrix}"
        ));
        assert!(!survives(
            r"\begin{pmatrix} \color{red} 5 & 6 \end{pmatrix}"
        ));
        assert!(!survives(
            r"\begin{pmatrix} \color{red} 5 \\ 6 \end{pmatrix}"
        ));
        assert!(!is_whole(
            "x + 11",
            "<math><mi>x</mi><mo>+</mo><mn>1</mn></math>"
        ));
    }
}
