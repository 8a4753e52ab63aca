//! The parts of LaTeX that math-core would refuse or misread, put in terms that it knows.

use super::marks::marked;
use super::rows::{MathRow, ends_row, join_rows, plain_columns, split_rows};
use super::tokens::{self, DEEPEST_GROUP, Token, TokenQueue};

/// The commands whose argument is words rather than maths.
const TEXT_COMMANDS: [&str; 8] = [
    "text", "textrm", "textbf", "textit", "textsf", "texttt", "textsc", "emph",
];

/// The commands that hold until the end of their group or cell. So do the sizes.
const DECLARATIONS: [&str; 11] = [
    "color",
    "displaystyle",
    "textstyle",
    "scriptstyle",
    "scriptscriptstyle",
    "bf",
    "it",
    "rm",
    "sf",
    "tt",
    "cal",
];

/// The environments whose lines can have numbers.
const NUMBERED: [&str; 4] = ["equation", "align", "gather", "multline"];

#[derive(Default)]
pub(super) struct Restructuring {
    /// Whether `1,5` is a number.
    pub has_decimal_comma: bool,
    /// Whether a `\\` stands where no line can end.
    pub has_lost_break: bool,
    /// The `\tag` and `\label` that no environment has taken yet.
    tags: Vec<Token>,
    depth: usize,
}

impl Restructuring {
    pub fn new(has_decimal_comma: bool) -> Self {
        Self {
            has_decimal_comma,
            ..Self::default()
        }
    }

    pub fn formula(&mut self, tokens: Vec<Token>) -> Vec<Token> {
        let rows = split_rows(tokens.clone());
        let name = match &rows[..] {
            _ if rows.iter().any(|row| row.cells.len() > 1) => Some("aligned"),
            [_, _, ..] => Some("gathered"),
            _ => None,
        };

        let mut formula = match name {
            Some(name) => self.environment(name, tokens),
            None => self.list(rows.into_iter().flat_map(MathRow::into_tokens).collect()),
        };
        if self.tags.is_empty() {
            return formula;
        }

        formula.append(&mut self.tags);
        enclosed("equation", formula)
    }

    fn list(&mut self, tokens: Vec<Token>) -> Vec<Token> {
        if self.depth > DEEPEST_GROUP {
            return tokens;
        }
        self.depth += 1;

        let mut result = Vec::new();
        let mut queue = TokenQueue::new(tokens);
        while let Some(token) = queue.take() {
            match token {
                Token::Char(_) => result.push(token),
                Token::Group(inside) => result.push(Token::Group(self.list(inside))),
                Token::Command(name) => match self.command(&name, &mut queue) {
                    Some(replacement) => result.extend(replacement),
                    None => result.push(Token::Command(name)),
                },
            }
        }

        if self.has_decimal_comma {
            tighten_decimal_commas(&mut result);
        }
        self.depth -= 1;
        result
    }

    /// What takes the place of a command and its arguments. `None` leaves it to math-core.
    fn command(&mut self, name: &str, queue: &mut TokenQueue) -> Option<Vec<Token>> {
        let class = |class: &str, content| Some(vec![Token::Group(marked(class, content))]);

        if let Some(percent) = size_of(name) {
            let rest = std::mem::replace(queue, TokenQueue::new(Vec::new()));
            return class(&format!("size-{percent}"), self.list(rest.into_rest()));
        }
        if TEXT_COMMANDS.contains(&name) {
            return Some(self.text(name, queue.argument()?));
        }

        match name {
            "begin" => {
                let name = tokens::join(&queue.argument()?);
                Some(match take_body(queue) {
                    Some(body) => self.environment(&name, body),
                    None => vec![Token::command("begin"), Token::group_of(&name)],
                })
            }
            "marked" => class(
                &tokens::join(&queue.argument()?),
                self.list(queue.argument()?),
            ),
            "sout" => class("struck", self.list(queue.argument()?)),
            "dots" => {
                queue.skip_spaces();
                let is_centred = queue.peek().is_some_and(is_operation);
                Some(vec![Token::command(if is_centred {
                    "cdots"
                } else {
                    "dots"
                })])
            }
            "color" => colour(queue),
            "textcolor" => {
                let mut coloured = colour(queue)?;
                coloured.extend(self.list(queue.argument()?));
                Some(vec![Token::Group(coloured)])
            }
            "tag" | "label" => {
                let argument = Token::Group(queue.argument()?);
                self.tags.extend([Token::command(name), argument]);
                Some(Vec::new())
            }
            // Its argument is a name, in which a comma is no decimal sign.
            "eqref" => Some(vec![Token::command(name), Token::Group(queue.argument()?)]),
            _ => {
                self.has_lost_break |= ends_row(name);
                None
            }
        }
    }

    /// Words, with any `$…$` among them lifted out.
    fn text(&mut self, command: &str, content: Vec<Token>) -> Vec<Token> {
        let words = |words: &[Token]| [Token::command(command), Token::Group(spaced(words))];
        let is_switch =
            |token: &Token| *token == Token::Char('$') || token.is("(") || token.is(")");

        let pieces: Vec<&[Token]> = content.split(is_switch).collect();
        if pieces.len() == 1 || pieces.len().is_multiple_of(2) {
            return words(&content).into();
        }

        let mut result = Vec::new();
        for (index, piece) in pieces.into_iter().enumerate() {
            if index % 2 == 1 {
                result.push(Token::Group(self.list(piece.to_vec())));
            } else if !piece.is_empty() {
                result.extend(words(piece));
            }
        }
        vec![Token::Group(result)]
    }

    fn environment(&mut self, typed_name: &str, body: Vec<Token>) -> Vec<Token> {
        let name = known_name(typed_name);
        let is_numbered = NUMBERED.contains(&name.trim_end_matches('*'));

        let mut queue = TokenQueue::new(body);
        let mut content = Vec::new();
        if name.ends_with("array") {
            queue.option();
            content.extend(
                queue
                    .argument()
                    .map(|columns| Token::Group(plain_columns(columns))),
            );
        } else if typed_name.contains("alignat") || typed_name == "alignedat" {
            queue.argument();
        }

        let mut rows = split_rows(queue.into_rest());
        for row in &mut rows {
            // Its relation has a column to itself.
            if typed_name.starts_with("eqnarray") && row.cells.len() == 3 {
                let right_side = row.cells.remove(2);
                row.cells[1].extend(right_side);
            }
            for cell in &mut row.cells {
                *cell = with_declarations_closed(self.list(std::mem::take(cell)));
            }
            if is_numbered && let Some(cell) = row.cells.last_mut() {
                cell.append(&mut self.tags);
            }
        }

        self.has_lost_break |= name.starts_with("equation") && rows.len() > 1;
        content.extend(join_rows(rows, name.ends_with("array")));
        enclosed(name, content)
    }
}

/// math-core lets a declaration run on over the ends of cells and rows, and then drops those. So all
/// from the first one on becomes a group.
fn with_declarations_closed(mut cell: Vec<Token>) -> Vec<Token> {
    let is_declaration = |token: &Token| {
        token
            .name()
            .is_some_and(|name| DECLARATIONS.contains(&name))
    };
    let Some(first) = cell.iter().position(is_declaration) else {
        return cell;
    };

    // A group cannot start between `\left` and `\right`.
    let start = cell[..first]
        .iter()
        .position(|token| token.is("left"))
        .unwrap_or(first);
    let mut declared = cell.split_off(start);

    // What stands before the group still counts for the spacing of a sign that starts it.
    if !cell
        .iter()
        .all(|token| token.is_space() || is_operation(token))
    {
        declared.insert(0, Token::Group(Vec::new()));
    }
    cell.push(Token::Group(declared));
    cell
}

/// Before one of these, LaTeX raises `\dots` to the middle of the line.
fn is_operation(token: &Token) -> bool {
    matches!(token, Token::Char('+' | '-' | '=' | '<' | '>'))
        || matches!(
            token.name(),
            Some("times" | "cdot" | "oplus" | "le" | "leq" | "ge" | "geq")
        )
}

fn known_name(name: &str) -> &str {
    match name {
        "split" | "alignedat" => "aligned",
        "alignat" | "flalign" | "eqnarray" => "align",
        "alignat*" | "flalign*" | "eqnarray*" => "align*",
        "displaymath" => "equation*",
        "smallmatrix" => "matrix",
        known => known,
    }
}

fn enclosed(name: &str, content: Vec<Token>) -> Vec<Token> {
    let mut tokens = vec![Token::command("begin"), Token::group_of(name)];
    tokens.extend(content);
    tokens.extend([Token::command("end"), Token::group_of(name)]);
    tokens
}

/// All that comes before the `\end` of the environment that has just begun.
fn take_body(queue: &mut TokenQueue) -> Option<Vec<Token>> {
    let mut body = Vec::new();
    let mut open = 1;
    while let Some(token) = queue.take() {
        open += usize::from(token.is("begin"));
        open -= usize::from(token.is("end"));
        if open == 0 {
            queue.argument();
            return Some(body);
        }
        body.push(token);
    }

    queue.put_back(body);
    None
}

/// As a percentage of the usual size.
fn size_of(command: &str) -> Option<u32> {
    Some(match command {
        "tiny" => 50,
        "scriptsize" => 70,
        "footnotesize" => 80,
        "small" => 90,
        "normalsize" => 100,
        "large" => 120,
        "Large" => 140,
        "LARGE" => 170,
        "huge" => 200,
        "Huge" => 250,
        _ => return None,
    })
}

/// A `\color` command, in which `#ff8800` is spelled as math-core wants it.
fn colour(queue: &mut TokenQueue) -> Option<Vec<Token>> {
    let mut model = queue.option().map(|model| tokens::join(&model));
    let mut value = tokens::join(&queue.argument()?);
    if let Some(digits) = value.strip_prefix('#') {
        let times = if digits.len() == 3 { 2 } else { 1 };
        value = digits.chars().flat_map(|c| [c].repeat(times)).collect();
        model = Some("HTML".to_owned());
    }

    let mut command = vec![Token::command("color")];
    if let Some(model) = model {
        command.extend(format!("[{model}]").chars().map(Token::Char));
    }
    command.push(Token::group_of(&value));
    Some(command)
}

/// LaTeX keeps the space after a sign such as `\%`, and math-core would swallow it.
fn spaced(words: &[Token]) -> Vec<Token> {
    let mut result = Vec::new();
    for (index, token) in words.iter().enumerate() {
        result.push(token.clone());

        let is_sign = matches!(token.name(), Some("%" | "$" | "&" | "#" | "_" | "{" | "}"));
        if is_sign && words.get(index + 1).is_some_and(Token::is_space) {
            result.push(Token::Group(Vec::new()));
        }
    }
    result
}

/// `1,618` is a number, but `1,3,4` and `1, 3` are lists.
fn tighten_decimal_commas(tokens: &mut [Token]) {
    let comma = Token::Char(',');
    let is_digit = |token: &Token| matches!(token, Token::Char('0'..='9'));

    for run in tokens.split_mut(|token| !is_digit(token) && *token != comma) {
        let inner_commas: Vec<usize> = (1..run.len().saturating_sub(1))
            .filter(|&index| run[index] == comma)
            .collect();
        if let [index] = inner_commas[..] {
            run[index] = Token::Group(vec![comma.clone()]);
        }
    }
}
