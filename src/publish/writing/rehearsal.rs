//! Making a site's files without keeping them, to find what reading its folder cannot.

use std::collections::HashSet;

use rayon::prelude::*;

use super::jobs::Job;
use super::write::run_all;
use crate::problem::{Problem, Problems};
use crate::publish::folder::settings::MAIN_LANGUAGE;
use crate::publish::site::Site;

/// A preview typesets no more sheets than this before it shows a page.
const FEW_SHEETS: usize = 4;

/// The sheets that are known to come out well, so that a preview need not set them at every save.
#[derive(Default)]
pub struct SoundSheets(HashSet<String>);

impl Site {
    /// Those of `build` and `book` that can fail.
    pub fn jobs_to_rehearse(&self) -> Vec<Job> {
        let mut jobs = self.jobs();
        // A lesson cannot stop a book, but a chapter of puzzles can.
        if self.books.is_empty() && self.settings.book.is_some() && !self.options.without_pdfs {
            jobs.push(Job::Book(MAIN_LANGUAGE));
        }

        jobs.retain(|job| job.typesets() || matches!(job, Job::File(_) | Job::Practice(_)));
        jobs
    }

    /// The jobs' errors and warnings.
    pub fn rehearse(&self, jobs: &[Job], progress: &(dyn Fn() + Sync)) -> Problems {
        run_all(jobs, &|job| {
            let result = self.run(job, &|_, _| Ok(()));
            progress();
            result.unwrap_or_else(|problems| problems)
        })
    }

    /// The same for the sheets that are new or changed, as far as is quick.
    pub fn rehearse_sheets(&self, sound: &mut SoundSheets) -> Problems {
        let recipes: Vec<String> = self.sheets.iter().map(|sheet| sheet.identity()).collect();
        let unknown = (0..recipes.len()).filter(|&index| !sound.0.contains(&recipes[index]));
        let unknown: Vec<usize> = unknown.collect();

        let problems = if unknown.len() <= FEW_SHEETS {
            let jobs: Vec<Job> = unknown.into_iter().map(Job::Sheet).collect();
            self.rehearse(&jobs, &|| ())
        } else {
            let found = unknown
                .par_iter()
                .flat_map_iter(|&index| self.sheets[index].check());
            found.collect::<Vec<Problem>>().into()
        };
        if !problems.has_error() {
            sound.0.extend(recipes);
        }
        problems
    }
}
