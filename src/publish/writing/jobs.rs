//! The files of a site, in groups that can be made apart from each other.

use crate::publish::site::Site;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Preview,
    Assets,
    /// The studio's scripts and styles, and its engine.
    Studio,
    /// A batch of a language's pages.
    Pages {
        language: usize,
        batch: usize,
    },
    /// A page that is in no outline.
    Unlisted(usize),
    /// The search index of a language.
    Search(usize),
    Practice(usize),
    File(usize),
    Sheet(usize),
    Kit(usize),
    /// The book of a language.
    Book(usize),
    /// Its thumbnail, which a preview shows without setting the book.
    Cover(usize),
}

impl Job {
    pub fn typesets(&self) -> bool {
        matches!(
            self,
            Self::Sheet(_) | Self::Kit(_) | Self::Book(_) | Self::Cover(_)
        )
    }
}

impl Site {
    pub fn jobs(&self) -> Vec<Job> {
        let mut jobs = vec![Job::Preview, Job::Assets, Job::Studio];
        for (language, outline) in self.outlines.iter().enumerate() {
            jobs.push(Job::Search(language));
            let batches = 0..outline.batch_count();
            jobs.extend(batches.map(|batch| Job::Pages { language, batch }));
        }

        let unlisted = (0..self.pages.len()).filter(|&index| !self.pages[index].listed);
        jobs.extend(unlisted.map(Job::Unlisted));
        jobs.extend((0..self.practice.len()).map(Job::Practice));
        jobs.extend((0..self.files.len()).map(Job::File));
        jobs.extend((0..self.sheets.len()).map(Job::Sheet));
        jobs.extend((0..self.kits.len()).map(Job::Kit));
        jobs.extend(self.books.iter().copied().map(Job::Cover));
        jobs.extend(self.books.iter().copied().map(Job::Book));
        jobs
    }
}
