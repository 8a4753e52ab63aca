//! The studio with no site round it.

use askama::Template;
use axum::Router;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use super::api::{self, asked_language};
use super::reply::file;
use crate::input::Parse;
use crate::locale::{Lang, Languages, Locale};
use crate::problem::msg;
use crate::site::{self, StudioFrame, StudioMaker, Theme};

const POLICY: &str = "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; \
    base-uri 'none'; frame-ancestors 'none'";

#[derive(Template)]
#[template(path = "studio/page.html")]
struct StudioPage<'a> {
    lang: &'a str,
    title: String,
    others: Vec<Locale>,
    studio: String,
}

/// `chosen` is the language of the command line, which wins over the browser's.
pub fn studio(usual: Locale, chosen: Option<Lang>) -> Router {
    let notation = usual.notation;
    let home = async move |uri: Uri, headers: HeaderMap| {
        let wanted = asked_language(&uri).into_iter().chain(chosen.clone());
        let lang = wanted
            .chain(browsers_languages(&headers))
            .find(Lang::is_built_in);
        page(&Locale::new(&lang.unwrap_or_default()).with_notation(notation))
    };

    Router::new()
        .route("/", get(home))
        .route(
            "/assets/{*name}",
            get(async |uri: Uri| asset(&uri.path()[1..])),
        )
        .merge(api::routes(usual, Languages::default))
}

/// Without their regions. Browsers list them from the most wanted down.
fn browsers_languages(headers: &HeaderMap) -> Vec<Lang> {
    let list = headers
        .get(header::ACCEPT_LANGUAGE)
        .and_then(|list| list.to_str().ok());
    let tags = list.unwrap_or_default().split(',');
    tags.filter_map(|tag| Lang::parse(tag.split(['-', ';']).next()?).ok())
        .collect()
}

fn page(locale: &Locale) -> Response {
    let frame = StudioFrame {
        maker: StudioMaker::Server,
        languages: Languages::default(),
        paper: None,
    };
    let mut others = frame.languages.all();
    others.retain(|other| other.lang.base() != locale.lang.base());

    let page = StudioPage {
        lang: locale.lang.as_str(),
        title: locale.say(&msg!("studio-title")),
        others,
        studio: frame.html(locale),
    };
    let html = file("index.html", page.to_string().into_bytes());
    ([(header::CONTENT_SECURITY_POLICY, POLICY)], html).into_response()
}

fn asset(route: &str) -> Response {
    let mut assets = site::studio_assets();
    assets.extend(site::FIXED_ASSETS.map(|(route, make)| (route.to_owned(), make())));
    assets.push((
        "assets/site.css".to_owned(),
        Theme::default().stylesheet().into_bytes().into(),
    ));

    match assets.into_iter().find(|(known, _)| known == route) {
        Some((_, bytes)) => file(route, bytes.into_owned()),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
