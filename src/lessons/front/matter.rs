//! The settings at the top of a lesson.

use std::ops::Range;

use super::foreign::{ForeignSettings, stray_setting, taken_for};
use super::standing::Standing;
use crate::input::{Fields, named};
use crate::locale::{Lang, Notation};
use crate::problem::{Location, Problem, Problems, msg};
use crate::puzzles::Generator;

named! {
    /// Whether a page is in the book. An introduction has no number.
    pub enum InBook { Yes = "true", No = "false", Introduction = "introduction" }
}

#[derive(Clone, Debug, Default)]
pub struct FrontMatter {
    pub title: Option<String>,
    /// Where the title is, if it may have maths in it.
    pub title_location: Option<Location>,
    pub short_title: Option<String>,
    pub description: String,
    pub order: Option<f64>,
    pub details: Vec<(&'static str, String)>,
    pub lang: Option<Lang>,
    pub notation: Option<Notation>,
    pub standing: Standing,
    /// Each date before which it is not published, as it was typed.
    pub dates: Vec<(String, Location)>,
    /// The date from which it no longer is.
    pub expiry: Option<(String, Location)>,
    /// Whether pupils may read what only looks like an answer.
    pub shows_doubtful: bool,
    /// Its folder's, if that names one.
    pub generator: Option<Generator>,
    pub in_book: InBook,
    /// The part of the book that starts with it.
    pub book_part: Option<String>,
    /// For the book's index, with commas between them.
    pub book_index: String,
    /// The other names by which links may know the page.
    pub aliases: Vec<String>,
}

impl FrontMatter {
    /// A file's settings, and the rest of it. A mistake in the settings does not stop the rest from
    /// being read.
    pub fn split(file: &Location, problems: &mut Problems) -> (Self, Location) {
        let (mut front, body) = Self::between_fences(file, problems);

        if let Some((standing, location)) = stray_setting(&body)
            && standing > front.standing
        {
            problems.add(taken_for(standing).at(&location));
            front.standing = standing;
        }
        (front, body)
    }

    fn between_fences(file: &Location, problems: &mut Problems) -> (Self, Location) {
        let text = file.text();
        if let Some(end) = end_of_json(text) {
            // JSON is YAML too.
            let front = Self::read("---", &file.part(0..end), problems);
            return (front, file.part(end..text.len()));
        }

        let mut lines = lines_after_blanks(text);
        let Some((fence @ ("+++" | "---"), opening)) = lines.next() else {
            return (Self::default(), file.clone());
        };
        // A rule of three dashes is markdown too. Settings follow their fence at once.
        if fence == "---" && !starts_like_settings(&text[opening.end..]) {
            let late = Self::after_empty_line(file, opening, problems);
            return late.unwrap_or_else(|| (Self::default(), file.clone()));
        }

        let Some((closing_fence, closing)) = lines.find(|(line, _)| is_fence(line)) else {
            let message = msg!("front-matter-open", fence = fence);
            problems.add(Problem::error(message).at(&file.part(opening)));
            return (Self::default(), file.part(text.len()..text.len()));
        };
        if closing_fence != fence && (fence, closing_fence) != ("---", "...") {
            let message = msg!("front-matter-fence", found = closing_fence, fence = fence);
            problems.add(Problem::error(message).at(&file.part(closing.clone())));
        }

        let settings = file.part(opening.end..closing.start);
        let body = file.part(closing.end..text.len());
        (Self::read(fence, &settings, problems), body)
    }

    /// To markdown these are a rule and a heading, so they must look very much like settings.
    fn after_empty_line(
        file: &Location,
        opening: Range<usize>,
        problems: &mut Problems,
    ) -> Option<(Self, Location)> {
        let text = file.text();
        let (closing, _) = text[opening.end..].match_indices("\n---\n").next()?;
        let settings = file.part(opening.end..opening.end + closing);

        let is_setting = |line: &str| {
            let (key, _) = line.split_once(':').unwrap_or_default();
            !key.is_empty()
                && key
                    .chars()
                    .all(|c| c.is_ascii_lowercase() || "-_".contains(c))
        };
        let mut lines = settings
            .text()
            .lines()
            .filter(|line| !line.trim().is_empty());
        if !is_setting(lines.next()?)
            || !lines.all(|line| is_setting(line) || line.starts_with([' ', '-']))
        {
            return None;
        }

        problems.add(Problem::warning(msg!("front-matter-late")).at(&file.part(opening.clone())));
        let front = Self::read("---", &settings, problems);
        Some((
            front,
            file.part(opening.end + closing + "\n---\n".len()..text.len()),
        ))
    }

    fn read(fence: &str, settings: &Location, problems: &mut Problems) -> Self {
        let fields = if fence == "+++" {
            Fields::toml(settings)
        } else {
            Fields::yaml(settings)
        };
        let Some(mut fields) = problems.keep(fields) else {
            return Self::default();
        };

        let mut front = Self::from_fields(&mut fields);
        front.fill_in(ForeignSettings::take(&mut fields, problems));
        problems.keep(fields.finish());
        front
    }

    fn from_fields(fields: &mut Fields) -> Self {
        let title: Option<String> = fields.prose("title");
        let may_have_maths = title.as_ref().is_some_and(|title| title.contains('$'));
        Self {
            title_location: may_have_maths.then(|| fields.location_of("title").detached()),
            title: title.filter(|title| !title.trim().is_empty()),
            short_title: fields.prose("short-title"),
            description: fields.prose("description").unwrap_or_default(),
            order: fields.get("order").or(fields.get("weight")),
            details: ["ages", "duration", "materials"]
                .into_iter()
                .filter_map(|key| Some((key, fields.prose(key)?)))
                .collect(),
            lang: fields.get("lang"),
            notation: fields.get("notation"),
            standing: read_standing(fields),
            dates: Vec::new(),
            expiry: None,
            shows_doubtful: fields.get("show-doubtful").unwrap_or(false),
            generator: None,
            in_book: fields.get("book").unwrap_or_default(),
            book_part: fields.prose("book-part"),
            book_index: fields.prose("book-index").unwrap_or_default(),
            aliases: Vec::new(),
        }
    }

    /// Our own keys come first.
    fn fill_in(&mut self, foreign: ForeignSettings) {
        self.short_title = self.short_title.take().or(foreign.short_title);
        if self.description.is_empty() {
            self.description = foreign.description.unwrap_or_default();
        }
        self.order = self.order.or(foreign.order);
        self.standing = self.standing.max(foreign.standing);
        self.dates = foreign.dates;
        self.expiry = foreign.expiry;
        self.aliases = foreign.aliases;
    }
}

fn read_standing(fields: &mut Fields) -> Standing {
    let keys = [
        ("draft", Standing::Draft),
        ("private", Standing::Private),
        ("teacher", Standing::Teachers),
    ];
    let given = keys
        .into_iter()
        .filter(|(key, _)| fields.get(key) == Some(true));
    given
        .map(|(_, standing)| standing)
        .max()
        .unwrap_or_default()
}

/// Where the object ends with which a file starts, as Hugo allows.
fn end_of_json(text: &str) -> Option<usize> {
    if !text.trim_start().starts_with('{') {
        return None;
    }

    let mut objects = serde_json::Deserializer::from_str(text).into_iter::<serde_json::Map<_, _>>();
    let object = objects.next()?.ok()?;
    (!object.is_empty()).then(|| objects.byte_offset())
}

/// Each line from the first that is not blank: its trimmed text, and the span of all of it.
fn lines_after_blanks(text: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    let rest = text.trim_start_matches(['\n', ' ']);
    let mut end = text.len() - rest.len();

    rest.split_inclusive('\n').map(move |line| {
        let start = end;
        end += line.len();
        (line.trim_end(), start..end)
    })
}

fn starts_like_settings(text: &str) -> bool {
    let line = text.lines().next().unwrap_or_default();
    line.contains([':', '=']) || line.starts_with(['#', '-'])
}

fn is_fence(line: &str) -> bool {
    let is_made_of = |sign: char| line.chars().all(|c| c == sign);
    line.len() >= 2 && ['+', '-', '.'].into_iter().any(is_made_of)
}

#[cfg(test)]
mod tests {
    use super::{FrontMatter, Standing};
    use crate::problem::{Location, Problems};

    fn yaml(settings: &str) -> FrontMatter {
        let mut problems = Problems::default();
        let file = Location::file("a.md", format!("---\n{settings}\n---\nText"));
        let (front, _) = FrontMatter::split(&file, &mut problems);
        assert!(problems.check().is_ok(), "{settings}");
        front
    }

    #[test]
    fn a_value_of_yaml_means_what_was_typed() {
        assert_eq!(yaml("lang: no").lang.unwrap().as_str(), "no");
        assert_eq!(yaml("description: No").description, "No");
        assert_eq!(yaml("summary: Off").description, "Off");
        assert_eq!(yaml("title: 2048 # a game").title.unwrap(), "2048");
        assert_eq!(yaml("author: Zoé\ntitle: 1.10").title.unwrap(), "1.10");
    }

    #[test]
    fn every_way_to_say_yes_holds_a_page_back() {
        for yes in ["true", "Yes", "on", "y"] {
            assert_eq!(yaml(&format!("draft: {yes}")).standing, Standing::Draft);
            assert_eq!(
                yaml(&format!("bookHidden: {yes}")).standing,
                Standing::Private
            );
        }
        assert_eq!(yaml("draft: no").standing, Standing::Public);
    }
}
