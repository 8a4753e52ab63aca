//! Running every job of a site, into its folder.

use std::path::Path;

use rayon::prelude::*;

use super::jobs::Job;
use crate::output::{SiteFolder, check_apart};
use crate::print;
use crate::problem::{Problem, Problems};
use crate::publish::site::Site;

const SHEETS_AT_ONCE: usize = 32;

/// Does a job, and returns its warnings and errors alike.
type Work<'a> = dyn Fn(Job) -> Problems + Sync + 'a;

impl Site {
    /// Makes every file and writes the site. `progress` is called after each job. Returns the
    /// warnings.
    pub fn write(
        &self,
        out: &Path,
        force: bool,
        progress: &(dyn Fn() + Sync),
    ) -> Result<Problems, Problems> {
        let lessons = self.pages.iter().map(|page| page.path.as_str());
        let files = self.files.iter().map(|file| file.path.as_str());
        check_apart(&self.folder, lessons.chain(files), out)?;

        let jobs = self.jobs();
        let routes: Vec<String> = jobs.iter().flat_map(|&job| self.routes(job)).collect();
        let folder = SiteFolder::begin(out, &routes, force)?;
        folder.check_no_secret_stays(&routes, &self.withheld_routes, self.edition)?;

        let mut problems = run_all(&jobs, &|job| {
            let problems = self.keep_or_make(job, &folder);
            progress();
            problems
        });
        problems.check()?;
        problems.add(folder.commit(self.edition)?);
        Ok(problems)
    }

    fn keep_or_make(&self, job: Job, folder: &SiteFolder) -> Problems {
        let make = || {
            self.run(job, &|route, bytes| folder.put(route, bytes))
                .unwrap_or_else(|problems| problems)
        };
        let Some(inputs) = self.inputs(job) else {
            return make();
        };

        let routes = self.routes(job);
        let problems = if folder.keep(&routes, &inputs) {
            Problems::default()
        } else {
            make()
        };

        // A job that warns is done every time, so that the warning is too.
        if problems.is_empty() {
            folder.note_inputs(&routes, &inputs);
        }
        problems
    }
}

/// Typst's memory is shared, and only freed between documents, so PDFs are made in rounds. A book
/// takes much memory but only one core, so each has a round with some of the sheets.
pub fn run_all(jobs: &[Job], work: &Work<'_>) -> Problems {
    let (books, others): (Vec<Job>, Vec<Job>) =
        jobs.iter().partition(|job| matches!(job, Job::Book(_)));
    let (sheets, light): (Vec<Job>, Vec<Job>) = others.iter().partition(|job| job.typesets());

    let mut rounds: Vec<Vec<Job>> = sheets.chunks(SHEETS_AT_ONCE).map(Vec::from).collect();
    rounds.resize(rounds.len().max(books.len()).max(1), Vec::new());
    rounds[0].splice(0..0, light);

    let mut problems = Problems::default();
    for (index, round) in rounds.iter().enumerate() {
        let book = || books.get(index).map(|&book| work(book));
        let (of_book, of_others) = rayon::join(book, || run_together(round, work));
        problems.add(of_others);
        problems.add(of_book.unwrap_or_default());
        print::forget();
    }
    problems
}

fn run_together(jobs: &[Job], work: &Work<'_>) -> Problems {
    let reports = jobs.par_iter().with_max_len(1).map(|&job| work(job));
    reports.flatten_iter().collect::<Vec<Problem>>().into()
}
