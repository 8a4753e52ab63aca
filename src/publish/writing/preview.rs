//! What a preview tells the author on each page: whose view it is, and the way to the other.

use crate::document::Edition;
use crate::lessons::Standing;
use crate::problem::msg;
use crate::publish::folder::options::Viewpoint;
use crate::publish::folder::pages::SourcePage;
use crate::publish::site::Site;
use crate::site::PreviewBar;

/// Where the pupils' view is, beside the author's. No page can be there, since names that start with a
/// dot are skipped.
pub const PUPILS_FOLDER: &str = ".pupils/";

impl Site {
    /// A preview is at the root of its server, wherever the site is to go.
    pub fn host_at_root(&mut self) {
        let folder = if self.options.view == Some(Viewpoint::Pupils) {
            PUPILS_FOLDER
        } else {
            ""
        };
        self.settings.base_url = Some(format!("http://localhost/{folder}"));
    }

    pub fn preview_bar(&self, page: &SourcePage) -> Option<PreviewBar> {
        let locale = &page.locale;
        let standing = page.front.standing;

        let view = self.options.view?;
        let mut sentences = vec![match (view, standing) {
            (Viewpoint::Pupils | Viewpoint::PupilsAlone, _) => msg!("preview-of-pupils"),
            (Viewpoint::Author, Standing::Public) => msg!("preview-of-author"),
            (Viewpoint::Author, Standing::Teachers) => msg!("preview-teachers-page"),
            (Viewpoint::Author, Standing::Draft | Standing::Private) => {
                msg!("preview-unpublished-page")
            }
        }];
        if self.settings.edition == Edition::Teacher && standing < Standing::Draft {
            sentences.push(msg!("preview-publishes-answers"));
        }

        let switch = match view {
            Viewpoint::Author => {
                let home = &self.outlines[page.language].frame.home;
                let route = if standing == Standing::Public {
                    &page.route
                } else {
                    home
                };
                Some((
                    format!("/{PUPILS_FOLDER}{route}"),
                    msg!("preview-to-pupils"),
                ))
            }
            Viewpoint::Pupils => Some((format!("/{}", page.route), msg!("preview-to-author"))),
            Viewpoint::PupilsAlone => None,
        };

        Some(PreviewBar {
            words: locale.say_all(&sentences),
            switch: switch.map(|(address, label)| (address, locale.say(&label))),
            mark: (view == Viewpoint::Author).then(|| locale.say(&msg!("preview-mark"))),
        })
    }
}
