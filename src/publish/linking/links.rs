//! Checking and resolving links and images.

use std::path::Path;
use std::sync::OnceLock;

use foldhash::{HashMap, HashMapExt};
use rayon::prelude::*;

use super::destination::{Destination, ResolvedLink};
use super::guesses::{LinkGuess, NameIndex, PageNames};
use crate::document::{Inline, Style, Target, walk_inlines};
use crate::locale::Locale;
use crate::problem::{Arg, Problem, Problems, msg};
use crate::publish::folder::inventory::Inventory;
use crate::publish::folder::pages::SourcePage;
use crate::publish::folder::paths::{HOME, file_route, from_root, key_of, lesson_stem};
use crate::publish::folder::scan::Listing;
use crate::publish::folder::settings::MAIN_LANGUAGE;
use crate::publish::pictures::image_checks::ImageUse;
use crate::publish::pictures::images;

/// How many files are compared with a name that is missing. A few are enough to catch a slip, and
/// a folder may hold thousands, each with the same broken link.
const MOST_COMPARED: usize = 200;

/// Resolves every link, those in solutions and drafts too, and returns the images that are shown.
pub fn resolve(
    pages: &mut [SourcePage],
    folder: &Path,
    listing: &Listing,
    problems: &mut Problems,
) -> Vec<ImageUse> {
    let resolver = Resolver::new(pages, folder, listing);
    let (images, broken): (Vec<Vec<ImageUse>>, Vec<Problems>) = pages
        .par_iter_mut()
        .enumerate()
        .map(|(index, page)| {
            let found = resolver.resolve_page(index, page);
            page.inventory = Inventory::of(&mut page.document);
            if page.shown {
                found
            } else {
                Default::default()
            }
        })
        .unzip();

    problems.extend(broken.into_iter().flatten());
    images.into_iter().flatten().collect()
}

/// What a link needs to know of the page that it is on.
struct LinkOrigin<'a> {
    index: usize,
    language: usize,
    path: &'a str,
    locale: &'a Locale,
}

enum Found {
    Page(usize),
    /// A place on a page, by a label that is known on every page, as MyST's are.
    Label(usize),
    /// By its path in the listing.
    File(String),
}

struct Resolver<'a> {
    folder: &'a Path,
    listing: &'a Listing,
    destinations: Vec<Destination>,
    by_path: HashMap<String, usize>,
    by_key: HashMap<(usize, String), usize>,
    /// Only made if some link needs it.
    names: OnceLock<NameIndex>,
    /// The first page that marks a place with each name. It too is only made when needed.
    labels: OnceLock<HashMap<String, usize>>,
}

impl<'a> Resolver<'a> {
    /// Takes the pages' anchors.
    fn new(pages: &mut [SourcePage], folder: &'a Path, listing: &'a Listing) -> Self {
        let mut resolver = Self {
            folder,
            listing,
            destinations: Vec::with_capacity(pages.len()),
            by_path: HashMap::with_capacity(pages.len()),
            by_key: HashMap::with_capacity(pages.len()),
            names: OnceLock::new(),
            labels: OnceLock::new(),
        };

        for (index, page) in pages.iter_mut().enumerate() {
            resolver.by_path.insert(page.path.clone(), index);
            resolver
                .by_key
                .insert((page.language, page.key.clone()), index);
            resolver.destinations.push(Destination {
                names: PageNames {
                    key: page.key.clone(),
                    aliases: std::mem::take(&mut page.front.aliases),
                },
                route: page.route.clone(),
                title: page.document.title.clone(),
                anchors: std::mem::take(&mut page.anchors),
                lookup: Default::default(),
                marked_places: std::mem::take(&mut page.document.marked_places),
                shown: page.shown,
            });
        }
        resolver
    }

    fn resolve_page(&self, index: usize, page: &mut SourcePage) -> (Vec<ImageUse>, Problems) {
        let origin = LinkOrigin {
            index,
            language: page.language,
            path: &page.path,
            locale: &page.locale,
        };

        let mut images = Vec::new();
        let mut problems = Problems::default();
        for blocks in page.document.parts() {
            walk_inlines(blocks, &mut |inline| {
                if let Err(problem) = self.resolve_inline(inline, &origin, &mut images) {
                    problems.add(give_up(inline, problem));
                }
            });
        }
        (images, problems)
    }

    fn resolve_inline(
        &self,
        inline: &mut Inline,
        origin: &LinkOrigin<'_>,
        images: &mut Vec<ImageUse>,
    ) -> Result<(), Problem> {
        let is_image = matches!(inline, Inline::Image(_));
        let (Inline::Link(link) | Inline::Image(link)) = inline else {
            return Ok(());
        };
        let Target::Unresolved {
            path: typed,
            anchor,
            location,
            is_guessed,
        } = &link.target
        else {
            return Ok(());
        };

        let ResolvedLink { target, name } = match self.find(typed, *is_guessed, origin)? {
            Found::File(path) => {
                if is_image {
                    let file = self.folder.join(&self.listing[&path]);
                    images::check(&file)?;
                    images.push(ImageUse {
                        file,
                        location: location.clone(),
                    });
                }
                ResolvedLink {
                    target: Target::File {
                        route: file_route(&path),
                    },
                    name: Arg::from(typed),
                }
            }
            Found::Page(_) | Found::Label(_) if is_image => {
                return Err(msg!("bad-image", file = typed).into());
            }
            Found::Page(index) | Found::Label(index) if !self.destinations[index].shown => {
                return Err(msg!("link-to-draft", path = typed).into());
            }
            Found::Page(index) => self.destinations[index].link_to(anchor)?,
            Found::Label(index) => self.destinations[index].link_to(typed)?,
        };

        link.target = target;
        if link.content.is_empty() && !is_image {
            link.content = vec![Inline::Text(origin.locale.show(&name))];
        }
        Ok(())
    }

    fn find(
        &self,
        typed: &str,
        is_guessed: bool,
        origin: &LinkOrigin<'_>,
    ) -> Result<Found, Problem> {
        if typed.is_empty() {
            return Ok(Found::Page(origin.index));
        }
        if let Some(index) =
            from_root(origin.path, typed).and_then(|path| self.page(&path, origin.language))
        {
            return Ok(Found::Page(index));
        }
        if let Some(path) = self.file(typed, origin) {
            return Ok(Found::File(path));
        }

        let names = self.names.get_or_init(|| {
            NameIndex::new(
                self.destinations.iter().map(|page| &page.names),
                self.listing,
            )
        });
        match names.guess(typed, origin.path, is_guessed, self.listing) {
            Some(LinkGuess::File(path)) => Ok(Found::File(path)),
            Some(LinkGuess::Page(key))
                if let Some(index) = self.translated(key.clone(), origin.language) =>
            {
                Ok(Found::Page(index))
            }
            _ => self
                .labelled(typed, origin.language)
                .ok_or_else(|| self.missing(typed, origin)),
        }
    }

    fn labelled(&self, label: &str, language: usize) -> Option<Found> {
        let labels = self.labels.get_or_init(|| {
            let pages = self.destinations.iter().enumerate().rev();
            let labels = pages.flat_map(|(index, page)| {
                page.marked_places
                    .iter()
                    .map(move |(name, _)| (name.clone(), index))
            });
            labels.collect()
        });

        let page = &self.destinations[*labels.get(label)?];
        self.translated(page.names.key.clone(), language)
            .map(Found::Label)
    }

    /// The page at a path: a markdown file, a folder, or the address that either gets.
    fn page(&self, path: &str, language: usize) -> Option<usize> {
        if path.is_empty() {
            return self.translated(HOME.to_owned(), language);
        }

        if let Some(&index) = self.by_path.get(path) {
            let key = &self.destinations[index].names.key;
            // A link to a translation by its own name means that very file.
            if language == MAIN_LANGUAGE || self.original(key.clone()) != Some(index) {
                return Some(index);
            }
            return self.translated(key.clone(), language);
        }

        if self.listing.contains_key(path) {
            return None;
        }
        if let Some(stem) = path.strip_suffix(".html") {
            return self.translated(key_of(stem), language);
        }
        match lesson_stem(path) {
            Some(stem) if language == MAIN_LANGUAGE && !stem.ends_with("index") => None,
            Some(stem) => self.translated(key_of(stem), language),
            None => self.translated(format!("{}/index", key_of(path)), language),
        }
    }

    /// The page with a key in a language if it is shown, or else in the main one.
    fn translated(&self, key: String, language: usize) -> Option<usize> {
        match self.by_key.get(&(language, key.clone())) {
            Some(&index) if self.destinations[index].shown => Some(index),
            _ => self.original(key),
        }
    }

    fn original(&self, key: String) -> Option<usize> {
        self.by_key.get(&(MAIN_LANGUAGE, key)).copied()
    }

    /// The path under which a file is listed, which may be in `static/`.
    fn file(&self, typed: &str, origin: &LinkOrigin<'_>) -> Option<String> {
        let path = from_root(origin.path, typed)?;
        let in_static = format!("static/{path}");
        [path, in_static]
            .into_iter()
            .find(|path| self.listing.contains_key(path))
    }

    fn missing(&self, typed: &str, origin: &LinkOrigin<'_>) -> Problem {
        let Some(path) = from_root(origin.path, typed) else {
            return msg!("outside-folder", path = typed).into();
        };
        let is_skipped = path.split('/').any(|name| name.starts_with(['.', '_']));
        if is_skipped && self.folder.join(&path).exists() {
            return msg!("skipped-file", path = typed).into();
        }

        let folder = path.rfind('/').map_or("", |end| &path[..=end]);
        let nearby = self
            .listing
            .range(folder.to_owned()..)
            .take(MOST_COMPARED)
            .filter_map(|(name, _)| name.strip_prefix(folder));

        Problem::error(msg!("missing-file", path = typed)).suggest(&path[folder.len()..], nearby)
    }
}

/// Leaves plain words in the place of a link that leads nowhere, and gives its problem a place.
fn give_up(inline: &mut Inline, problem: Problem) -> Problem {
    let (Inline::Link(link) | Inline::Image(link)) = inline else {
        return problem;
    };
    let Target::Unresolved {
        path,
        anchor,
        location,
        ..
    } = &link.target
    else {
        return problem;
    };

    let problem = problem.at(location).into_flaw();
    let mut words = std::mem::take(&mut link.content);
    if words.is_empty() {
        words.push(Inline::Text(
            if path.is_empty() { anchor } else { path }.clone(),
        ));
    }
    *inline = Inline::Styled(Style::Plain, words);
    problem
}
