//! Converting all the formulas of a page.

use math_core::MathDisplay;

use super::macros::Macros;
use super::mathml::{self, Conversion, DEEPEST_FORMULA, LONGEST_FORMULA};
use super::structure::Restructuring;
use super::{marks, tally, tokens};
use crate::document::{
    Block, Document, Formula, FormulaSource, Inline, Maths, walk_blocks, walk_line,
};
use crate::locale::Lang;
use crate::problem::{Location, Problem, Problems, msg};

/// Gives every formula its MathML.
pub fn convert_all(document: &mut Document, lang: &Lang, problems: &mut Problems) {
    let mut typed = Vec::new();
    replace_formulas(document, &mut |formula| {
        if let Some(source) = formula.source.take() {
            typed.push((formula.clone(), source));
        }
        None
    });
    if typed.is_empty() {
        return;
    }

    let mut results = convert(&typed, lang, problems).into_iter().zip(&typed);
    replace_formulas(document, &mut |formula| {
        let (result, (_, source)) = results.next()?;
        match result {
            Ok(mathml) if mathml.is_empty() => Some(String::new()),
            Ok(mathml) => {
                formula.mathml = mathml;
                None
            }
            Err(mistake) => Some(give_up(mistake, source, problems)),
        }
    });
    document.retain(|block| !block.is_blank());
}

/// Visits each formula in reading order. Any text that `visit` returns takes the formula's place.
fn replace_formulas(
    document: &mut Document,
    visit: &mut impl FnMut(&mut Formula) -> Option<String>,
) {
    let mut title = std::mem::take(&mut document.rich_title);
    replace_in_line(&mut title, visit);
    document.rich_title = title;

    for blocks in document.parts() {
        walk_blocks(blocks, &mut |block, _| {
            block.each_line(&mut |line| replace_in_line(line, visit));
            if let Block::Formula(formula) = block
                && let Some(text) = visit(formula)
            {
                *block = Block::text(text);
            }
        });
    }
}

fn replace_in_line(line: &mut [Inline], visit: &mut impl FnMut(&mut Formula) -> Option<String>) {
    walk_line(line, &mut |inline| match inline {
        Inline::Image(image) => replace_in_line(&mut image.content, visit),
        Inline::Formula(formula) => {
            if let Some(text) = visit(formula) {
                *inline = Inline::Text(text);
            }
        }
        _ => {}
    });
}

/// Reports a mistake, and returns the text to show.
fn give_up(mistake: Problem, source: &FormulaSource, problems: &mut Problems) -> String {
    if source.is_guessed {
        problems.add(mistake.into_warning());
    } else {
        problems.add(mistake.into_flaw());
    }
    source.location.text().to_owned()
}

/// The MathML of each, which is empty for one that only defines commands.
fn convert(
    typed: &[(Formula, FormulaSource)],
    lang: &Lang,
    problems: &mut Problems,
) -> Vec<Result<String, Problem>> {
    let mut macros = Macros::default();
    let prepared: Vec<Result<String, Problem>> = typed
        .iter()
        .map(|(formula, source)| {
            prepare(
                &formula.latex,
                &source.location,
                &mut macros,
                lang,
                problems,
            )
            .map_err(|mistake| mistake.at(&source.location))
        })
        .collect();

    let inputs: Vec<(&str, MathDisplay)> = prepared
        .iter()
        .zip(typed)
        .map(|(latex, (formula, _))| (latex.as_deref().unwrap_or_default(), display(formula)))
        .collect();
    let mut conversions = mathml::convert(&inputs).unwrap_or_default().into_iter();

    let results = prepared.into_iter().zip(typed).map(|(latex, (_, source))| {
        let conversion = conversions.next();
        let conversion = conversion.ok_or_else(|| too_large().at(&source.location))?;
        finish(&latex?, conversion, &source.location, problems)
    });
    results.collect()
}

fn display(formula: &Formula) -> MathDisplay {
    if formula.displayed {
        MathDisplay::Block
    } else {
        MathDisplay::Inline
    }
}

/// The same formula, in the LaTeX that math-core reads.
fn prepare(
    latex: &str,
    location: &Location,
    macros: &mut Macros,
    lang: &Lang,
    problems: &mut Problems,
) -> Result<String, Problem> {
    if latex.len() > LONGEST_FORMULA {
        return Err(too_large());
    }
    // math-core says best what is wrong with the braces.
    let Some(tokens) = tokens::split(latex) else {
        return Ok(latex.to_owned());
    };

    if tokens::ends_in_comment(latex) {
        problems.add(Problem::warning(msg!("maths-comment")).at(location));
    }

    let mut restructuring = Restructuring::new(lang.has_decimal_comma());
    let tokens = restructuring.formula(macros.expand(tokens)?);
    if restructuring.has_lost_break {
        problems.add(Problem::warning(msg!("lost-line-break")).at(location));
    }

    // Its commands may stand for more than was typed, but not for much more.
    let prepared = tokens::join(&tokens);
    if prepared.len() > 2 * LONGEST_FORMULA {
        return Err(too_large());
    }
    Ok(prepared)
}

fn finish(
    latex: &str,
    conversion: Conversion,
    location: &Location,
    problems: &mut Problems,
) -> Result<String, Problem> {
    if latex.trim().is_empty() {
        return Ok(String::new());
    }

    let converted = conversion.map_err(|error| {
        let mistake = msg!("bad-maths", reason = error.error_message());
        if location.text().contains(latex) {
            Problem::error(mistake).at(&location.find(latex).part(error.0.clone()))
        } else {
            Problem::error(mistake).at(&location.find(latex.get(error.0.clone()).unwrap_or("")))
        }
    })?;
    if converted.warnings.has_undefined_references() {
        problems.add(Problem::warning(msg!("undefined-equation")).at(location));
    }

    if !tally::is_whole(latex, &converted.mathml) {
        return Err(Problem::error(msg!("maths-incomplete")).at(location));
    }

    let mathml = mathml::for_chromium(&marks::into_classes(&converted.mathml));
    if mathml::depth(&mathml) > DEEPEST_FORMULA {
        return Err(too_large().at(location));
    }
    if let Err(unhandled) = Maths::read(&mathml) {
        let message = msg!("maths-not-printable", what = unhandled.0);
        problems.add(Problem::warning(message).at(location));
    }
    Ok(mathml)
}

fn too_large() -> Problem {
    Problem::error(msg!(
        "limit-formula",
        length = LONGEST_FORMULA,
        depth = DEEPEST_FORMULA
    ))
}
