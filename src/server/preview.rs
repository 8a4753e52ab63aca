//! The live preview. It reads the lessons again at each save, and writes nothing to disk.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock, RwLock};
use std::time::Duration;

use askama::Template;
use axum::Router;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use notify_debouncer_full::notify::{EventKind, RecursiveMode};
use notify_debouncer_full::{DebounceEventResult, new_debouncer};

use super::api;
use super::reload::{READING_ROUTE, ReadingStamp};
use super::reply::{file, in_background};
use super::snapshot::Snapshot;
use crate::document::Edition;
use crate::locale::{Languages, Locale, Notation};
use crate::problem::{Problem, Problems, msg};
use crate::publish::{PUPILS_FOLDER, Site, SiteOptions, SoundSheets, Viewpoint, is_source};

/// Long enough for an editor to finish saving.
const SETTLE: Duration = Duration::from_millis(40);

/// What came of reading the folder once.
struct FolderReading {
    stamp: ReadingStamp,
    site: Result<Snapshot, Problems>,
    folder: PathBuf,
    /// As the command gave them.
    options: SiteOptions,
    /// Read when it is first asked for.
    pupils_view: OnceLock<Result<Snapshot, Problems>>,
}

impl FolderReading {
    fn problems(&self) -> &Problems {
        match &self.site {
            Ok(snapshot) => snapshot.warnings(),
            Err(problems) => problems,
        }
    }

    fn pupils_view(&self) -> &Result<Snapshot, Problems> {
        self.pupils_view.get_or_init(|| {
            let options = SiteOptions {
                edition: Some(Edition::Pupil),
                view: Some(Viewpoint::Pupils),
                ..self.options.clone()
            };
            Ok(Snapshot::new(
                Site::read(&self.folder, &options)?,
                self.stamp,
            ))
        })
    }
}

/// The routes, and a watcher that keeps them fresh for as long as it is kept. `report` hears of
/// every reading.
pub fn preview<R: Fn(&Problems) + Send + 'static>(
    folder: &Path,
    options: SiteOptions,
    locale: Locale,
    report: R,
) -> Result<(Router, impl Sized + use<R>), Problem> {
    let root = folder
        .canonicalize()
        .map_err(|_| msg!("no-folder", folder = folder))?;
    let mut sound = SoundSheets::default();
    let first = read(folder, &options, &mut sound);
    report(first.problems());
    let latest = Arc::new(RwLock::new(first));

    let on_change = {
        let folder = folder.to_owned();
        let root = root.clone();
        let latest = latest.clone();
        move |events: DebounceEventResult| {
            if may_change_site(events, &root) {
                let reading = read(&folder, &options, &mut sound);
                *latest.write().expect("no reader panics") = reading.clone();
                report(reading.problems());
            }
        }
    };
    let mut watcher =
        new_debouncer(SETTLE, None, on_change).map_err(|error| Problem::reading(folder, error))?;
    watcher
        .watch(&root, RecursiveMode::Recursive)
        .map_err(|error| Problem::reading(folder, error))?;

    let languages = {
        let latest = latest.clone();
        move || match &latest.read().expect("no writer panics").site {
            Ok(snapshot) => snapshot.languages(),
            Err(_) => Languages::default(),
        }
    };
    let maker = api::routes(locale.with_notation(Notation::default()), languages);

    let stamp = {
        let latest = latest.clone();
        move || std::future::ready(latest.read().expect("no writer panics").stamp.text())
    };

    let on_request = move |uri: Uri| {
        let reading = latest.read().expect("no writer panics").clone();
        let locale = locale.clone();
        in_background(move || respond(&reading, &uri, &locale))
    };
    // A folder of lessons may be called `api`, so only what is posted goes to the maker.
    let pages = get(on_request).post_service(maker);
    let routes = Router::new()
        .route(READING_ROUTE, get(stamp))
        .fallback(pages);
    Ok((routes, watcher))
}

fn read(folder: &Path, options: &SiteOptions, sound: &mut SoundSheets) -> Arc<FolderReading> {
    let mut read_with = |options: &SiteOptions| {
        let mut site = Site::read(folder, options)?;
        let found = site.rehearse_sheets(sound);
        site.warnings.add(found);
        site.warnings.check()?;
        Ok(site)
    };
    let site = if options.edition == Some(Edition::Pupil) {
        read_with(&SiteOptions {
            view: Some(Viewpoint::PupilsAlone),
            ..options.clone()
        })
    } else {
        authors_view(options, read_with)
    };

    let stamp = ReadingStamp::now();
    let site = site.map(|site| Snapshot::new(site, stamp));
    Arc::new(FolderReading {
        stamp,
        site,
        folder: folder.to_owned(),
        options: options.clone(),
        pupils_view: OnceLock::new(),
    })
}

/// Every page. A draft may be in any state, so if the unpublished pages have errors they are left out,
/// and the errors are only warnings.
fn authors_view(
    options: &SiteOptions,
    mut read: impl FnMut(&SiteOptions) -> Result<Site, Problems>,
) -> Result<Site, Problems> {
    let published = SiteOptions {
        edition: Some(Edition::Teacher),
        view: Some(Viewpoint::Author),
        ..options.clone()
    };
    let everything = SiteOptions {
        drafts: true,
        private_pages: true,
        ..published.clone()
    };

    read(&everything).or_else(|problems| {
        let mut site = read(&published)?;
        site.warnings = problems.map(Problem::into_warning);
        Ok(site)
    })
}

fn may_change_site(events: DebounceEventResult, root: &Path) -> bool {
    // After a failure of the watcher, or once it has lost events, anything may have changed.
    let Ok(events) = events else {
        return true;
    };
    if events.iter().any(|event| event.need_rescan()) {
        return true;
    }

    // Reading the lessons is an event too.
    events
        .iter()
        .filter(|event| !matches!(event.kind, EventKind::Access(_)))
        .flat_map(|event| &event.paths)
        .any(|path| is_source(root, path))
}

fn respond(reading: &FolderReading, uri: &Uri, locale: &Locale) -> Response {
    let path = uri.path().trim_start_matches('/');
    let (site, folder, path) = match path.strip_prefix(PUPILS_FOLDER) {
        Some(path) => (reading.pupils_view(), PUPILS_FOLDER, path),
        None => (&reading.site, "", path),
    };

    match site {
        Ok(snapshot) => snapshot
            .respond(folder, path)
            .unwrap_or_else(|problems| problems_page(&problems, reading.stamp, locale)),
        Err(problems) => problems_page(problems, reading.stamp, locale),
    }
}

#[derive(Template)]
#[template(path = "site/problems.html")]
struct ProblemsPage<'a> {
    lang: &'a str,
    title: String,
    advice: String,
    report: String,
}

fn problems_page(problems: &Problems, stamp: ReadingStamp, locale: &Locale) -> Response {
    let page = ProblemsPage {
        lang: locale.lang.as_str(),
        title: locale.say(&msg!("serve-problems")),
        advice: locale.say(&msg!("serve-advice")),
        report: locale.report(problems, false),
    };

    let html = file(
        "problems.html",
        stamp.added_to(page.to_string().into_bytes(), true),
    );
    (StatusCode::INTERNAL_SERVER_ERROR, html).into_response()
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use notify_debouncer_full::DebouncedEvent;
    use notify_debouncer_full::notify::event::{Event, Flag};

    use super::*;

    #[test]
    fn lost_events_may_have_changed_anything() {
        let may_change = |event| {
            may_change_site(
                Ok(vec![DebouncedEvent::new(event, Instant::now())]),
                Path::new("/a"),
            )
        };
        assert!(!may_change(Event::new(EventKind::Other)));
        assert!(may_change(
            Event::new(EventKind::Other).set_flag(Flag::Rescan)
        ));
    }
}
