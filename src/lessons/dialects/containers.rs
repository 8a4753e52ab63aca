//! Boxes that are marked by indentation or by fences. Each becomes a quotation with our marker.
//!
//! ```text
//! !!! tip "Title"        ::: tip Title        ```{tip} Title
//!     MkDocs             most others          MyST
//!                        :::                  ```
//! ```

use super::callout::OurNote;
use super::header::Header;
use super::lines::{SourceLine, lines};
use super::step::Step;
use crate::lessons::vocabulary::labelled;
use crate::problem::msg;

/// What `html` asks for, to get a quotation with no marker.
pub(super) const PLAIN_QUOTATION: &str = "blockquote";

struct Container<'a> {
    opening: SourceLine<'a>,
    /// What follows the signs that open it.
    header: &'a str,
    is_folded: bool,
    body: Vec<SourceLine<'a>>,
    closing: Option<SourceLine<'a>>,
}

pub(super) fn translate(step: &mut Step<'_>) {
    if !step.has_any(&["!!", "??", "===", ":::", "/// ", "```", "~~~"]) {
        return;
    }

    let mut done = 0;
    for line in lines(step.text) {
        if line.start < done {
            continue;
        }
        if let Some(container) = indented(step, line).or_else(|| fenced(step, line)) {
            let last = container.closing.or(container.body.last().copied());
            done = last.unwrap_or(line).end();
            container.rewrite(step);
        }
    }
}

/// MkDocs' admonitions and tabs.
fn indented<'a>(step: &mut Step<'a>, opening: SourceLine<'a>) -> Option<Container<'a>> {
    let sign = opening
        .content
        .chars()
        .next()
        .filter(|c| "!?=".contains(*c))?;
    let after_signs = opening.content.trim_start_matches(sign);
    let count = opening.content.len() - after_signs.len();
    let header = after_signs.trim_start_matches(['+', '-', '!']).trim();

    let parsed = Header::parse(header);
    let note = parsed.note(false);
    let is_secret = note.is_some_and(|note| note.is_secret());
    let starts_well = |c: char| c == '"' || c == '\'' || (c.is_alphabetic() && sign != '=');
    if (count != 3 && !(count > 1 && is_secret))
        || !header.starts_with(starts_well)
        || step.regions().is_verbatim(opening.content_start())
    {
        return None;
    }

    let depth = opening.depth();
    let own = opening.indentation(depth);
    let is_inside = |line: &SourceLine<'_>| {
        line.depth() >= depth && (line.indentation(depth) >= own + 2 || is_empty(line, depth))
    };
    let mut body: Vec<SourceLine<'_>> =
        opening.following(step.text).take_while(is_inside).collect();
    while body.pop_if(|line| is_empty(line, depth)).is_some() {}

    // An answer whose indentation was forgotten is the next paragraph.
    if body.is_empty() && is_secret {
        let following = opening
            .following(step.text)
            .skip_while(|line| is_empty(line, depth));
        body.extend(
            following.take_while(|line| !line.is_blank() && !line.content.starts_with('#')),
        );
        step.warn(msg!("unindented-secret"), opening.content_span());

        let gap = opening
            .following(step.text)
            .take_while(|line| is_empty(line, depth));
        body.splice(..0, gap);
    }

    // Without a body or a title, it is someone exclaiming.
    let has_title = header.ends_with('"') && !parsed.name.contains(' ');
    (!body.is_empty() || has_title).then_some(Container {
        opening,
        header,
        is_folded: sign == '?' && !after_signs.starts_with('+'),
        body,
        closing: None,
    })
}

fn is_empty(line: &SourceLine<'_>, depth: usize) -> bool {
    line.is_blank() && line.depth() == depth
}

fn fenced<'a>(step: &mut Step<'a>, opening: SourceLine<'a>) -> Option<Container<'a>> {
    let sign = opening
        .content
        .chars()
        .next()
        .filter(|c| ":/`~".contains(*c))?;
    let header = opening.content.trim_start_matches(sign);
    let length = opening.content.len() - header.len();
    let header = header.trim();
    if length < 3 || !header.starts_with(|c: char| c.is_alphabetic() || c == '{') {
        return None;
    }

    let is_code_fence = matches!(sign, '`' | '~');
    if is_code_fence && !names_a_box(header) {
        return None;
    }
    let regions = step.regions();
    let code = regions.fenced_code.around(opening.content_start());
    let starts_code = code.is_some_and(|code| code.start >= opening.start);
    if regions.is_verbatim(opening.content_start()) && !starts_code {
        return None;
    }

    let mut body = Vec::new();
    let mut closing = None;
    let mut open = 1;
    for line in opening.following(step.text) {
        let rest = line.content.trim_start_matches(sign);
        let signs = line.content.len() - rest.len();
        if is_code_fence {
            open -= i32::from(signs >= length && rest.trim().is_empty());
        } else if signs >= 3 && !regions.fenced_code.contains(line.content_start()) {
            open += if rest.trim().is_empty() { -1 } else { 1 };
        }

        if open == 0 {
            closing = Some(line);
            break;
        }
        if line.depth() < opening.depth() {
            break;
        }
        body.push(line);
    }

    if closing.is_none() && sign == '/' && Header::parse(header).note(false).is_none() {
        // It is only words. The backslash keeps the next round off it.
        step.warn(msg!("foreign-marks"), opening.content_span());
        step.insert(opening.content_start(), "\\");
        return None;
    }
    if closing.is_none() {
        step.warn(msg!("open-box"), opening.content_span());
    }
    Some(Container {
        opening,
        header,
        is_folded: false,
        body,
        closing,
    })
}

/// MyST's `{note}`, Obsidian's `ad-note`, or plain `solution`, rather than a language.
fn names_a_box(header: &str) -> bool {
    let parsed = Header::parse(header);
    if header.starts_with('{') || header.starts_with("ad-") {
        parsed.note(false).is_some()
    } else {
        labelled(&parsed.name).is_some()
    }
}

impl Container<'_> {
    fn rewrite(mut self, step: &mut Step<'_>) {
        let mut header = Header::parse(self.header);
        let has_options = self.header.starts_with("ad-") || self.opening.content.starts_with('/');
        let options = self.body.iter().take_while(|line| {
            (has_options || line.content.starts_with(':')) && header.take_option(line.content)
        });
        let options = options.count();
        let start = self.opening.content_start();
        let end = self
            .body
            .drain(..options)
            .next_back()
            .unwrap_or(self.opening)
            .end();

        // Quarto and The Carpentries give the title as a first heading.
        if header.title.is_empty()
            && let Some(first) = self.body.iter().position(|line| !line.is_blank())
            && self.body[first].content.starts_with("##")
            && self.closing.is_some()
            && !self.header.contains('|')
            && header.note(false).is_some()
        {
            let heading = self.body[first];
            header.title = heading.content.trim_start_matches('#').trim().to_owned();
            step.remove(heading.content_span());
        }

        let note = match header.name.as_str() {
            PLAIN_QUOTATION => OurNote::marked(String::new()),
            _ => header
                .note(self.is_folded)
                .unwrap_or_else(|| OurNote::in_doubt(header.title_if_words())),
        };
        let lead = note.lead.map(|lead| lead + &self.opening.paragraph_break());
        step.replace(
            start..end,
            format!("{}> {}", lead.unwrap_or_default(), note.marker),
        );
        if let Some(warning) = note.warning {
            step.warn(warning, self.opening.content_span());
        }

        let margin = self.opening.next_margin();
        self.set_margins(step, &format!("{margin}> "));

        // An empty line keeps what follows out of it.
        match self.closing {
            Some(closing) => step.remove(closing.content_span()),
            None => step.insert(
                self.body.last().map_or(end, SourceLine::end),
                format!("\n{margin}"),
            ),
        }
    }

    fn set_margins(&self, step: &mut Step<'_>, margin: &str) {
        let depth = self.opening.depth();
        let filled = self.body.iter().filter(|line| !is_empty(line, depth));
        let indentation = filled
            .map(|line| line.indentation(depth))
            .min()
            .unwrap_or(0);

        for line in &self.body {
            step.replace(
                line.start..line.after_indentation(depth, indentation),
                margin,
            );
        }
    }
}
