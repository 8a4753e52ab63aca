//! Saying messages.

use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Pattern};
use foldhash::HashMap;
use itertools::Itertools;
use serde_json::{Value, json};

use super::choices::first_choice;
use super::outline::names_in;
use super::references::{broken_messages, without_broken_messages};
use super::translation::{Listener, MessageFile};
use super::{Lang, Notation, built_in_messages, files, french_spaces, message_ids};
use crate::games::{Size, Square};
use crate::problem::{Arg, Location, Message, Problem, Problems, msg};

/// Messages by id, in the order of their files.
pub type Patterns = serde_json::Map<String, Value>;

/// How many of the messages that a language lacks are named.
const MOST_NAMED: usize = 5;

/// Every language falls back on these.
static ENGLISH: LazyLock<Arc<FluentResource>> = LazyLock::new(|| parsed(built_in_messages("en")));

fn parsed(text: String) -> Arc<FluentResource> {
    Arc::new(FluentResource::try_new(text).unwrap_or_else(|(readable, _)| readable))
}

/// A language with its messages, and a notation. Cheap to clone.
#[derive(Clone)]
pub struct Locale {
    pub lang: Lang,
    pub notation: Notation,
    /// Whether the reader chose from a form, and so knows labels rather than keys and flags.
    in_form: bool,
    /// Whether to use a message's `short` form, where it has one.
    in_short: bool,
    /// The same for its `screen` form, which comes first.
    on_screen: bool,
    listener: Option<Arc<Listener>>,
    bundle: Arc<FluentBundle<Arc<FluentResource>>>,
}

impl Locale {
    /// The built-in messages, in English where the language has none.
    pub fn new(lang: &Lang) -> Self {
        Self::with_messages(lang, "")
    }

    /// Fails with the mistakes in an author's Fluent file.
    pub fn check_messages(file: &Location, warnings: &mut Problems) -> Result<(), Problems> {
        let mut mistakes = files::mistakes(file);
        mistakes.check()?;
        warnings.add(mistakes);

        for broken in broken_messages(file.text()) {
            let message = msg!("undefined-reference", id = &broken.id, name = broken.name);
            let start = message_ids(file.text())
                .find(|(id, _)| *id == broken.id)
                .map_or(0, |(_, start)| start);
            warnings.add(Problem::warning(message).at(&file.part(start..start + broken.id.len())));
        }
        Ok(())
    }

    /// The built-in messages, overridden by those of a site.
    pub fn reworded(
        lang: &Lang,
        file: &Location,
        warnings: &mut Problems,
    ) -> Result<Self, Problems> {
        Self::check_messages(file, warnings)?;

        let missing = files::untranslated(file.text());
        if !lang.is_built_in() && !missing.is_empty() {
            let message = msg!(
                "untranslated",
                lang = lang.as_str(),
                count = missing.len(),
                first = &missing[..missing.len().min(MOST_NAMED)]
            );
            warnings.add(Problem::warning(message).at(&file.part(0..0)));
        }

        Ok(Self::with_messages(lang, file.text()))
    }

    /// The same, for a file that has been checked already.
    pub fn with_messages(lang: &Lang, own: &str) -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(vec![lang.as_str().parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        bundle
            .add_function("NUMBER", number)
            .expect("it is the first");
        if lang.is_french() {
            bundle.set_transform(Some(french_spaces));
        }

        bundle.add_resource_overriding(ENGLISH.clone());
        if lang.base() != "en" {
            bundle.add_resource_overriding(parsed(built_in_messages(lang.base())));
        }
        bundle.add_resource_overriding(parsed(without_broken_messages(own)));

        Self {
            lang: lang.clone(),
            notation: Notation::default(),
            in_form: false,
            in_short: false,
            on_screen: false,
            listener: None,
            bundle: Arc::new(bundle),
        }
    }

    /// A teacher's file, in the language that it is named after, or else in `lang`.
    pub fn from_file(file: &MessageFile, lang: &Lang) -> Self {
        let named = Lang::of_file(&file.name).filter(|named| named.base() != lang.base());
        let lang = named.as_ref().unwrap_or(lang);
        Self {
            listener: Some(Arc::new(Listener::new(file, !lang.is_built_in()))),
            ..Self::with_messages(lang, &file.text)
        }
    }

    /// If it is from a teacher's file: what it has said in English so far, or that it was not used.
    pub fn shortcoming(&self) -> Option<Problem> {
        self.listener.as_ref()?.warning(self.lang.as_str())
    }

    /// For a young reader.
    pub fn in_short(&self) -> Self {
        Self {
            in_short: true,
            ..self.clone()
        }
    }

    /// For someone who taps and types, rather than writes and draws.
    pub fn on_screen(&self) -> Self {
        Self {
            on_screen: true,
            ..self.clone()
        }
    }

    pub fn with_notation(&self, notation: Notation) -> Self {
        Self {
            notation,
            ..self.clone()
        }
    }

    /// The same, but in coordinates if the board has more columns than there are letters.
    pub fn for_board(&self, size: Size) -> Self {
        self.with_notation(self.notation.for_width(size.width()))
    }

    pub fn for_form(&self) -> Self {
        Self {
            in_form: true,
            ..self.clone()
        }
    }

    /// The language's name for itself.
    pub fn name(&self) -> String {
        let name = self.say(&msg!("language-name"));
        // A language with no name of its own would be called "English".
        if name == "English" && self.lang.base() != "en" {
            self.lang.to_string()
        } else {
            name
        }
    }

    pub fn square(&self, square: Square) -> String {
        self.notation.square(square)
    }

    pub fn say(&self, message: &Message) -> String {
        let Message { id, args } = message;
        if let Some(listener) = &self.listener {
            listener.hear(id);
        }

        let forms = [
            (self.on_screen, Some("screen")),
            (self.in_short, Some("short")),
            (true, None),
        ];
        let mut forms = forms.into_iter().filter(|&(is_wanted, _)| is_wanted);
        let said = forms.find_map(|(_, form)| self.format(id, form, args));
        said.unwrap_or_else(|| (*id).to_owned())
    }

    /// Several sentences, as one paragraph.
    pub fn say_all<'a>(&self, messages: impl IntoIterator<Item = &'a Message>) -> String {
        let sentences: Vec<String> = messages
            .into_iter()
            .map(|message| self.say(message))
            .collect();
        sentences.join(" ")
    }

    /// What to do about a problem: the likely spelling, if there is one, then the message's hint.
    pub fn hint(&self, problem: &Problem) -> String {
        let mut hints = Vec::new();
        if let Some(word) = &problem.suggestion {
            hints.push(self.say(&msg!("did-you-mean", word = word)));
        }

        let Message { id, args } = &problem.message;
        let for_form = if self.in_form {
            self.format(id, Some("form-hint"), args)
        } else {
            None
        };
        hints.extend(for_form.or_else(|| self.format(id, Some("hint"), args)));
        hints.join(" ")
    }

    /// The messages whose ids start with `prefix`, for a script to fill in: a variable stays as
    /// `{$name}`. Each is a `Wording` of the scripts' `types.d.ts`.
    pub fn patterns(&self, prefix: &str) -> Patterns {
        let english = ENGLISH.entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message),
            _ => None,
        });
        let english = english.collect_vec();
        let by_id: HashMap<_, _> = english
            .iter()
            .map(|message| (message.id.name, message))
            .collect();
        let names_of = |id: &str| {
            let message = by_id.get(id)?;
            Some(names_in(message.value.as_ref(), &message.attributes))
        };

        let patterns = english
            .iter()
            .map(|message| message.id.name)
            .filter_map(|id| {
                let name = id.strip_prefix(prefix)?.to_owned();
                let pattern = self.bundle.get_message(id)?.value()?;
                Some((
                    name,
                    self.wording(pattern, &files::variables_of(id, names_of)),
                ))
            });
        patterns.collect()
    }

    fn wording(&self, pattern: &Pattern<&str>, variables: &[&str]) -> Value {
        let blanks: FluentArgs<'_> = variables
            .iter()
            .map(|&name| (name, format!("{{${name}}}")))
            .collect();
        let text = |pattern: &Pattern<&str>| -> Value {
            self.bundle
                .format_pattern(pattern, Some(&blanks), &mut Vec::new())
                .into()
        };

        let Some(choice) = first_choice(pattern) else {
            return text(pattern);
        };
        let variants = choice.variants.iter();
        let variants: Patterns = variants
            .map(|(key, variant)| ((*key).to_owned(), text(variant)))
            .collect();
        json!({ "by": choice.variable, "variants": variants, "usual": text(pattern) })
    }

    fn format(&self, id: &str, attribute: Option<&str>, args: &[(&str, Arg)]) -> Option<String> {
        let message = self.bundle.get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };

        let mut values = FluentArgs::new();
        for (name, arg) in args {
            if let Arg::List(items) | Arg::Choice(items) = arg {
                values.set(format!("{name}-count"), items.len());
            }
            match arg {
                // Fluent's numbers are floats. A small one picks the plural; a large one must keep
                // its digits.
                Arg::Number(number @ ..1_000_000_000) => values.set(*name, *number),
                _ => values.set(*name, self.show(arg)),
            }
        }

        let mut errors = Vec::new();
        let text = self
            .bundle
            .format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(args.is_empty() || errors.is_empty(), "{id}: {errors:?}");
        Some(text.into_owned())
    }

    pub fn show(&self, arg: &Arg) -> String {
        match arg {
            Arg::Text(text) => text.clone(),
            Arg::Number(number) => number.to_string(),
            Arg::Square(square) => self.square(*square),
            Arg::Message(message) => self.say(message),
            Arg::Term(_, label) if self.in_form => self.say(label),
            Arg::Term(word, _) => (*word).to_owned(),
            Arg::List(items) => self.join(items, |most, last| {
                msg!("list-and", most = most, last = last)
            }),
            Arg::Choice(items) => self.join(items, |most, last| {
                msg!("list-or", most = most, last = last)
            }),
        }
    }

    fn join(&self, items: &[Arg], conjunction: fn(String, Arg) -> Message) -> String {
        match items {
            [] => self.say(&msg!("list-none")),
            [only] => self.show(only),
            [most @ .., last] => {
                let most: Vec<String> = most.iter().map(|item| self.show(item)).collect();
                self.say(&conjunction(most.join(", "), last.clone()))
            }
        }
    }
}

/// Fluent's `NUMBER()`. Large numbers, and those that a script fills in, come to it as text.
fn number<'a>(values: &[FluentValue<'a>], options: &FluentArgs<'_>) -> FluentValue<'a> {
    match values.first() {
        Some(text @ FluentValue::String(_)) => text.clone(),
        _ => fluent_bundle::builtins::NUMBER(values, options),
    }
}
