//! What a Fluent file defines, and the names that each definition uses.

use fluent_syntax::ast::{Attribute, Entry, Expression, InlineExpression, Pattern, PatternElement};

/// A message or a term.
pub(super) struct FluentEntry<'a> {
    /// A term's starts with `-`.
    pub id: &'a str,
    /// Where its id starts in the file.
    pub start: usize,
    /// In its value and its attributes.
    pub names: Vec<UsedName<'a>>,
    value: Option<Pattern<&'a str>>,
}

impl<'a> FluentEntry<'a> {
    /// Those that its value prints of its own.
    pub fn words(&self) -> Vec<&'a str> {
        self.value.iter().flat_map(words_of).collect()
    }
}

#[derive(Clone, Copy)]
pub(super) enum UsedName<'a> {
    Variable(&'a str),
    Message(&'a str),
    /// Without its `-`.
    Term(&'a str),
    Function(&'a str),
}

/// Those that can be read.
pub(super) fn entries(file: &str) -> Vec<FluentEntry<'_>> {
    let resource =
        fluent_syntax::parser::parse_runtime(file).unwrap_or_else(|(readable, _)| readable);

    let entries = resource.body.into_iter().filter_map(|entry| {
        let (name, sign, value, attributes) = match entry {
            Entry::Message(message) => (message.id.name, "", message.value, message.attributes),
            Entry::Term(term) => (term.id.name, "-", Some(term.value), term.attributes),
            _ => return None,
        };

        let names = names_in(value.as_ref(), &attributes);

        // The tree has no places, but its names are slices of the file.
        let offset = name.as_ptr().addr() - file.as_ptr().addr();
        let start = offset - sign.len();
        Some(FluentEntry {
            id: &file[start..offset + name.len()],
            start,
            names,
            value,
        })
    });
    entries.collect()
}

/// Those that a definition uses.
pub(super) fn names_in<'a>(
    value: Option<&Pattern<&'a str>>,
    attributes: &[Attribute<&'a str>],
) -> Vec<UsedName<'a>> {
    let mut names = Vec::new();
    let attributes = attributes.iter().map(|attribute| &attribute.value);
    for pattern in value.into_iter().chain(attributes) {
        add_from_pattern(pattern, &mut names);
    }
    names
}

fn words_of<'a>(pattern: &Pattern<&'a str>) -> Vec<&'a str> {
    let words = pattern.elements.iter().flat_map(|element| match element {
        PatternElement::TextElement { value } => {
            value.split(|c: char| !c.is_alphabetic()).collect()
        }
        PatternElement::Placeable {
            expression: Expression::Select { variants, .. },
        } => (variants.iter().flat_map(|variant| words_of(&variant.value))).collect(),
        PatternElement::Placeable { .. } => Vec::new(),
    });
    words.filter(|word| word.len() > 1).collect()
}

fn add_from_pattern<'a>(pattern: &Pattern<&'a str>, names: &mut Vec<UsedName<'a>>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            add_from_expression(expression, names);
        }
    }
}

fn add_from_expression<'a>(expression: &Expression<&'a str>, names: &mut Vec<UsedName<'a>>) {
    match expression {
        Expression::Inline(inline) => add_from_inline(inline, names),
        Expression::Select { selector, variants } => {
            add_from_inline(selector, names);
            for variant in variants {
                add_from_pattern(&variant.value, names);
            }
        }
    }
}

fn add_from_inline<'a>(inline: &InlineExpression<&'a str>, names: &mut Vec<UsedName<'a>>) {
    match inline {
        InlineExpression::VariableReference { id } => names.push(UsedName::Variable(id.name)),
        InlineExpression::MessageReference { id, .. } => names.push(UsedName::Message(id.name)),
        InlineExpression::TermReference { id, .. } => names.push(UsedName::Term(id.name)),
        InlineExpression::FunctionReference { id, arguments } => {
            names.push(UsedName::Function(id.name));
            for argument in &arguments.positional {
                add_from_inline(argument, names);
            }
        }
        InlineExpression::Placeable { expression } => add_from_expression(expression, names),
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
    }
}
