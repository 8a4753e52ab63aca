//! The studio, as part of a page.

use std::borrow::Cow;
use std::collections::BTreeMap;

use askama::Template;
use include_dir::{Dir, include_dir};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;

use super::Engine;
use crate::document::Paper;
use crate::figures::{self, Palette, TokensScene};
use crate::games::{Limit, Piece, Step};
use crate::html::{Markup, bundle};
use crate::input::Named;
use crate::locale::{Languages, Locale, Patterns};
use crate::maker::UPLOAD_LIMIT;
use crate::problem::msg;
use crate::puzzles::{HandSet, KINDS, Kind, LONGEST_SIDE, TypedSet};
use crate::rulebooks::{Contest, GameTitle, TITLES};
use crate::setup::{NAMED_PIECES, piece_word};
use crate::worksheets::{MOST_PUPILS, Recipe};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates/studio");

/// The version of the links that carry a recipe.
const LINK_VERSION: u32 = 2;

/// Who makes the sheets.
#[derive(Clone)]
pub enum StudioMaker {
    /// The program that serves the page.
    Server,
    Engine(Box<Engine>),
    /// Nobody: the site was built by a program with no engine.
    Absent,
}

/// What the studio needs to know of its site.
#[derive(Clone)]
pub struct StudioFrame {
    pub maker: StudioMaker,
    pub languages: Languages,
    /// `None` leaves it to the browser's region.
    pub paper: Option<Paper>,
}

/// `Setup` in the studio's `types.d.ts`.
#[derive(Serialize)]
struct StudioSetup<'a> {
    lang: &'a str,
    root: &'a str,
    words: Patterns,
    languages: Vec<LanguageChoice>,
    kinds: Vec<KindChoice>,
    pieces: Vec<PieceChoice>,
    games: Vec<TitleChoice>,
    art: BTreeMap<&'static str, String>,
    usual: UsualSettings,
    limits: StudioLimits,
    engine: Option<&'a Engine>,
}

#[derive(Serialize)]
struct LanguageChoice {
    code: String,
    name: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct KindChoice {
    name: &'static str,
    title: String,
    about: String,
    picture: String,
    sized: bool,
    sides: Option<(u64, u64)>,
    misere: bool,
    game: bool,
    hand_set: Option<HandSet>,
    typed_set: Option<TypedSet>,
}

#[derive(Serialize)]
struct PieceChoice {
    name: &'static str,
    slides: Vec<Step>,
    leaps: Vec<Step>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct TitleChoice {
    name: &'static str,
    title: String,
    example: &'static str,
    played: String,
    takes_moves: bool,
    takes_size: bool,
    takes_target: bool,
    kinds: Vec<&'static str>,
    picture: String,
    pictures: BTreeMap<&'static str, String>,
}

#[derive(Serialize)]
struct UsualSettings {
    notation: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    paper: Option<&'static str>,
}

#[derive(Serialize)]
struct StudioLimits {
    side: u64,
    pupils: usize,
    upload: usize,
    step: u64,
    reach: u64,
    diagonal: u64,
}

#[derive(Template)]
#[template(path = "site/blocks/studio.html")]
struct StudioHtml<'a> {
    root: &'a str,
    setup: Markup,
    no_script: String,
    otherwise: Markup,
}

#[derive(Template)]
#[template(path = "site/blocks/no-studio.html")]
struct NoStudioHtml {
    why: String,
    otherwise: Markup,
}

impl StudioFrame {
    /// The studio alone, for a page at the root.
    pub fn html(&self, locale: &Locale) -> String {
        let mut out = Markup::default();
        self.write(locale, "", Markup::default(), &mut out);
        out.to_string()
    }

    /// `otherwise` is the author's advice for when it cannot run.
    pub(super) fn write(&self, locale: &Locale, root: &str, otherwise: Markup, out: &mut Markup) {
        let engine = match &self.maker {
            StudioMaker::Server => None,
            StudioMaker::Engine(engine) => Some(&**engine),
            StudioMaker::Absent => {
                let why = locale.say(&msg!("no-studio"));
                return out.partial(&NoStudioHtml { why, otherwise });
            }
        };

        out.partial(&StudioHtml {
            root,
            setup: Markup::json(&self.setup(locale, root, engine)),
            no_script: locale.say(&msg!("studio-no-script")),
            otherwise,
        });
    }

    fn setup<'a>(
        &'a self,
        locale: &'a Locale,
        root: &'a str,
        engine: Option<&'a Engine>,
    ) -> StudioSetup<'a> {
        let language = |locale: &Locale| LanguageChoice {
            code: locale.lang.to_string(),
            name: locale.name(),
        };

        StudioSetup {
            lang: locale.lang.as_str(),
            root,
            words: locale.patterns("studio-"),
            languages: self.languages.all().iter().map(language).collect(),
            kinds: KINDS.iter().map(|kind| kind_choice(kind, locale)).collect(),
            pieces: NAMED_PIECES.map(piece_choice).into(),
            games: TITLES
                .iter()
                .map(|title| title_choice(title, locale))
                .collect(),
            art: figures::art(),
            usual: UsualSettings {
                notation: locale.notation.name(),
                paper: self.paper.map(Named::name),
            },
            limits: StudioLimits {
                side: LONGEST_SIDE,
                pupils: MOST_PUPILS,
                upload: UPLOAD_LIMIT,
                step: Limit::Step.value(),
                reach: Limit::Reach.value(),
                diagonal: Limit::Diagonal.value(),
            },
            engine,
        }
    }
}

fn piece_choice(piece: Piece) -> PieceChoice {
    PieceChoice {
        name: piece_word(piece),
        slides: piece.slides().collect(),
        leaps: piece.leaps().collect(),
    }
}

fn title_choice(title: &'static GameTitle, locale: &Locale) -> TitleChoice {
    let kinds = KINDS.iter().filter(|kind| kind.suits(title));
    TitleChoice {
        name: title.name,
        title: locale.say(&(title.title)()),
        example: title.example,
        played: format!("{} then {}", title.example, title.example_game),
        takes_moves: !title.usual_amounts.is_empty(),
        takes_size: title.takes_size,
        takes_target: title.is_track,
        kinds: kinds.clone().map(|kind| kind.name).collect(),
        pictures: kinds
            .map(|kind| (kind.name, picture_of(kind, Some(title), locale)))
            .collect(),
        picture: TokensScene::new(&Contest::known(title, title.emblem))
            .draw(locale)
            .svg(Palette::Colour),
    }
}

fn picture_of(kind: &'static Kind, game: Option<&'static GameTitle>, locale: &Locale) -> String {
    let drawing = kind.example(game).map(|scene| scene.draw(locale));
    drawing
        .map(|drawing| drawing.svg(Palette::Colour))
        .unwrap_or_default()
}

fn kind_choice(kind: &'static Kind, locale: &Locale) -> KindChoice {
    KindChoice {
        name: kind.name,
        title: locale.say(&kind.title()),
        about: locale.say(&kind.about()),
        picture: picture_of(kind, None, locale),
        sized: kind.is_sized(),
        sides: kind.square_sides,
        misere: kind.misere,
        game: kind.takes_game(),
        hand_set: kind.hand_set(),
        typed_set: kind.typed_set(),
    }
}

/// The address that opens a plan's own recipe in the studio at a route.
pub fn recipe_link(route: &str, recipe: &Recipe) -> String {
    let json = serde_json::to_string(recipe).expect("a recipe has only strings for keys");
    format!(
        "{route}#v={LINK_VERSION}&recipe={}",
        utf8_percent_encode(&json, NON_ALPHANUMERIC)
    )
}

/// The studio's scripts and styles, by route.
pub fn studio_assets() -> Vec<(String, Cow<'static, [u8]>)> {
    let mut assets = vec![(
        "assets/studio.css".to_owned(),
        bundle::stylesheet(&FILES, "studio.css").into_bytes().into(),
    )];
    for file in bundle::files_under(&FILES) {
        let route = match file.path().to_string_lossy().as_ref() {
            "loader.js" => "assets/studio.js".to_owned(),
            name if name.ends_with(".js") => format!("assets/studio/{name}"),
            _ => continue,
        };
        assets.push((route, file.contents().into()));
    }
    assets
}
