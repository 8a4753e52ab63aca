//! Problems, as text for a terminal.

use std::collections::HashMap;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use itertools::Itertools;

use super::Locale;
use crate::problem::{Location, Problem, Problems, msg};

/// More than this many reports help nobody.
const MOST_SHOWN: usize = 200;
/// Nor do more places than this, for a warning that repeats.
const MOST_PLACES: usize = 100;
/// How many bytes of a line can be shown after the place of a problem.
const LONGEST_REST: usize = 1000;

/// A problem, and the other places where the same is said.
struct Report<'a> {
    problem: &'a Problem,
    repeats: Vec<&'a Location>,
}

impl Locale {
    /// Each problem with its file, line, offending text and hint.
    pub fn report(&self, problems: &Problems, colour: bool) -> String {
        let renderer = if colour {
            Renderer::styled()
        } else {
            Renderer::plain()
        };

        let reports = self.grouped(problems);
        let mut text = String::new();
        for report in reports.iter().take(MOST_SHOWN) {
            text += &renderer.render(&[self.annotated(report)]);
            text += "\n\n";
        }

        if reports.len() > MOST_SHOWN {
            text += &self.say(&msg!("report-more", count = reports.len() - MOST_SHOWN));
            text += "\n";
        }
        text
    }

    /// Each error stands alone, since each has to be mended.
    fn grouped<'a>(&self, problems: &'a Problems) -> Vec<Report<'a>> {
        let mut reports: Vec<Report<'_>> = Vec::new();
        let mut firsts: HashMap<String, usize> = HashMap::new();
        for problem in problems.iter() {
            if let Some(location) = &problem.location
                && !problem.is_error()
            {
                let first = *firsts
                    .entry(self.say(&problem.message))
                    .or_insert(reports.len());
                if let Some(report) = reports.get_mut(first) {
                    let last = report
                        .repeats
                        .last()
                        .copied()
                        .or(report.problem.location.as_ref());
                    if !last.is_some_and(|last| is_same_line(last, location)) {
                        report.repeats.push(location);
                    }
                    continue;
                }
            }

            reports.push(Report {
                problem,
                repeats: Vec::new(),
            });
        }

        // Warnings must not crowd an error out.
        if reports.len() > MOST_SHOWN {
            reports.sort_by_key(|report| !report.problem.is_error());
        }
        reports
    }

    fn places(&self, locations: &[&Location]) -> String {
        let mut places = locations.iter().take(MOST_PLACES).map(|location| {
            let file = without_controls(location.source.name.as_deref().unwrap_or_default());
            format!("{file}:{}", location.line())
        });
        let places = places.join(", ");
        let more = locations.len().saturating_sub(MOST_PLACES);
        self.say(&msg!("report-repeats", places = places, more = more))
    }

    fn annotated<'a>(&self, report: &Report<'a>) -> Group<'a> {
        let problem = report.problem;
        let level = if problem.is_error() {
            Level::ERROR.with_name(self.say(&msg!("report-error")))
        } else {
            Level::WARNING.with_name(self.say(&msg!("report-warning")))
        };
        let mut group =
            Group::with_title(level.primary_title(shortened(self.say(&problem.message))));

        if let Some(location) = &problem.location {
            // A block is pointed at by its first line.
            let start = location.span.start;
            let span = start..start + location.text().lines().next().map_or(0, str::len);
            // The renderer would go through all of a line, which may be a whole file.
            let text = &location.source.text;
            let snippet =
                Snippet::source(&text[..text.floor_char_boundary(span.end + LONGEST_REST)])
                    .line_start(location.source.first_line)
                    .path(location.source.name.as_deref().map(without_controls));
            group = group.element(snippet.annotation(AnnotationKind::Primary.span(span)));
        }

        if !report.repeats.is_empty() {
            group = group.element(Level::NOTE.no_name().message(self.places(&report.repeats)));
        }

        let hint = Level::HELP.with_name(self.say(&msg!("report-hint")));
        group.element(hint.message(without_controls(&self.hint(problem))))
    }
}

/// A terminal would obey them.
fn without_controls(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "\u{FFFD}")
}

fn is_same_line(one: &Location, other: &Location) -> bool {
    one.source.name == other.source.name && one.line() == other.line()
}

/// Messages quote what was typed, which may be a whole file on one line.
fn shortened(mut text: String) -> String {
    if text.len() > 600 {
        text.truncate(text.floor_char_boundary(600));
        text.push('…');
    }
    text
}
