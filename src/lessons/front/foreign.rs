//! Other generators' front matter.

use pulldown_cmark::{Event, Parser, Tag};

use super::standing::Standing;
use crate::document::NoteKind;
use crate::input::{Fields, OtherSetting, Parse};
use crate::lessons::fences::SourceLine;
use crate::lessons::words::vocabulary::mentioned;
use crate::problem::{Location, Problem, Problems, msg};

/// These change how another tool shows or files a page, and nothing that it says.
const HARMLESS: &str = "author authors tags tag categories category keywords layout template \
    type id uid parent grand-parent has-children has-toc toc math mathjax katex use-math comments \
    created updated modified lastmod last-modified-at cssclass cssclasses icon image images cover \
    menu hide search sitemap taxonomies theme output format editor series data page license pre \
    chapter collapse sort-by page-template nav-exclude sidebar";

/// A longer line of a lesson is a sentence.
const LONGEST_SETTING: usize = 60;

/// What they say that we have a setting for too.
#[derive(Default)]
pub(super) struct ForeignSettings {
    pub short_title: Option<String>,
    pub description: Option<String>,
    pub order: Option<f64>,
    pub standing: Standing,
    /// Each date before which it is not published, as it was typed.
    pub dates: Vec<(String, Location)>,
    /// The date from which it no longer is.
    pub expiry: Option<(String, Location)>,
    /// The other names and addresses by which links may know the page.
    pub aliases: Vec<String>,
}

impl ForeignSettings {
    /// Takes the keys that nobody has asked for, but for those that look like a slip in one of ours.
    pub fn take(fields: &mut Fields, problems: &mut Problems) -> Self {
        let mut settings = Self::default();
        let ours = fields.asked_keys().to_vec();
        let is_slip = |key: &str| {
            let unknown = Problem::error(msg!("unknown-key", key = key, keys = ours.clone()));
            let is_near = unknown.suggest(key, ours.clone()).suggestion.is_some();
            is_near && !is_harmless(key) && Standing::of_setting(key, "true") == Standing::Public
        };

        for other in fields.take_others(|key| !is_slip(key)) {
            let standing = standing_of(&other);
            settings.standing = settings.standing.max(standing);

            let is_plain = ["hidden", "publish", "published"].contains(&other.key.as_str());
            if standing != Standing::Public && !is_plain {
                problems.add(taken_for(standing).at(&other.location));
            } else if !is_plain && !settings.read(&other) {
                let message = msg!("foreign-key", key = &other.key);
                problems.add(Problem::warning(message).at(&other.location));
            }
        }
        settings
    }

    /// Whether the key is one that we know.
    fn read(&mut self, setting: &OtherSetting) -> bool {
        let text = setting.values.join(" ");
        match setting.key.as_str() {
            "linktitle" | "link-title" | "menutitle" | "sidebar-label" => {
                self.short_title = Some(text);
            }
            "summary" | "excerpt" | "subtitle" => self.description = Some(text),
            "nav-order" | "sidebar-position" => self.order = f64::parse(&text).ok(),
            "date" | "publishdate" | "publish-date" | "pubdate" | "release-date" => {
                self.dates.push((text, setting.location.detached()));
            }
            "expirydate" | "expiry-date" | "unpublishdate" => {
                self.expiry = Some((text, setting.location.detached()));
            }
            "aliases" | "alias" | "permalink" | "slug" | "url" | "redirect-from" => {
                self.aliases.extend_from_slice(&setting.values);
            }
            key => return is_harmless(key),
        }
        true
    }
}

fn is_harmless(key: &str) -> bool {
    HARMLESS.split(' ').any(|harmless| harmless == key)
}

/// By any of its values, or by a setting within it, such as `teacher = true` under `[extra]`.
fn standing_of(setting: &OtherSetting) -> Standing {
    let each = setting.values.iter().map(|value| {
        let own = Standing::of_setting(&setting.key, value);
        // It is a page's cover or its menu that is hidden there, not the page.
        if is_harmless(&setting.key) {
            own
        } else {
            own.max(Standing::of_line(value))
        }
    });
    each.max().unwrap_or_default()
}

/// The warning for a standing that was not given in our own words.
pub(super) fn taken_for(standing: Standing) -> Problem {
    Problem::warning(match standing {
        Standing::Draft | Standing::Private => msg!("taken-for-private"),
        Standing::Public | Standing::Teachers => msg!("taken-for-teachers"),
    })
}

/// Where a lesson's body says `teacher: true`, `Status: draft` or the like, as if it were front matter.
pub(super) fn stray_setting(body: &Location) -> Option<(Standing, Location)> {
    let text = body.text();
    if !["true", "True", "draft", "Draft"]
        .iter()
        .any(|word| text.contains(word))
    {
        return None;
    }

    let is_short =
        |line: &SourceLine<'_>| line.content.len() < LONGEST_SETTING && !line.content.contains('`');
    let mut candidates = SourceLine::all(text)
        .filter(is_short)
        .map(|line| (Standing::of_line(line.content), line))
        .filter(|(standing, line)| *standing != Standing::Public && !is_quiz_answer(line.content))
        .peekable();
    candidates.peek()?;

    let code: Vec<_> = Parser::new(text)
        .into_offset_iter()
        .filter_map(|(event, span)| {
            matches!(event, Event::Start(Tag::CodeBlock(_))).then_some(span)
        })
        .collect();
    let is_code = |at: usize| {
        code.get(code.partition_point(|span| span.end <= at))
            .is_some_and(|span| span.start <= at)
    };

    let (standing, line) = candidates
        .filter(|(_, line)| !is_code(line.content_start()))
        .max_by_key(|(standing, _)| *standing)?;
    Some((standing, body.part(line.content_span())))
}

/// "Answer: true" answers a question, and says nothing of its page.
fn is_quiz_answer(line: &str) -> bool {
    mentioned(line) == Some(NoteKind::Solution)
}
