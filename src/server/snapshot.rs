//! The site as it stood at one save. A file is made only when the browser asks for it.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard};

use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use percent_encoding::percent_decode_str;

use super::reload::ReadingStamp;
use super::reply::file;
use crate::locale::Languages;
use crate::print;
use crate::problem::Problems;
use crate::publish::{Job, Site};

pub(super) struct Snapshot {
    site: Site,
    stamp: ReadingStamp,
    /// The job that makes each route.
    jobs: HashMap<String, Job>,
    made: Mutex<HashMap<String, Vec<u8>>>,
}

impl Snapshot {
    pub(super) fn new(mut site: Site, stamp: ReadingStamp) -> Self {
        site.host_at_root();

        let mut jobs = HashMap::new();
        for job in site.jobs() {
            jobs.extend(site.routes(job).into_iter().map(|route| (route, job)));
        }

        Self {
            site,
            stamp,
            jobs,
            made: Mutex::default(),
        }
    }

    pub(super) fn warnings(&self) -> &Problems {
        &self.site.warnings
    }

    pub(super) fn languages(&self) -> Languages {
        self.site.languages()
    }

    /// `path` is the rest of an address, after the folder that the site is served from.
    pub(super) fn respond(&self, folder: &str, path: &str) -> Result<Response, Problems> {
        let route = route_of(path);
        if let Some(bytes) = self.bytes(&route)? {
            return Ok(self.reply(&route, bytes));
        }

        if self.jobs.contains_key(&format!("{route}/index.html")) {
            return Ok(Redirect::temporary(&format!("/{folder}{route}/")).into_response());
        }

        let page = self.bytes("404.html")?.unwrap_or_default();
        Ok((StatusCode::NOT_FOUND, self.reply("404.html", page)).into_response())
    }

    fn reply(&self, route: &str, bytes: Vec<u8>) -> Response {
        if route.ends_with(".html") {
            return file(route, self.stamp.added_to(bytes, false));
        }
        file(route, bytes)
    }

    fn bytes(&self, route: &str) -> Result<Option<Vec<u8>>, Problems> {
        let Some(&job) = self.jobs.get(route) else {
            return Ok(None);
        };

        if !self.made().contains_key(route) {
            self.site.run(job, &|route, bytes| {
                self.made().insert(route.to_owned(), bytes.to_vec());
                Ok(())
            })?;
            print::forget();
        }
        Ok(self.made().get(route).cloned())
    }

    fn made(&self) -> MutexGuard<'_, HashMap<String, Vec<u8>>> {
        self.made
            .lock()
            .expect("no maker panics while it holds the lock")
    }
}

fn route_of(path: &str) -> String {
    let path = percent_decode_str(path).decode_utf8_lossy();
    if path.is_empty() || path.ends_with('/') {
        format!("{path}index.html")
    } else {
        path.into_owned()
    }
}
