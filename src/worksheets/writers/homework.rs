//! A set as homework on screen, and the teacher's list of who opens which sheet.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use itertools::Itertools;

use super::papers::{Hand, Papers};
use super::sheet_blocks::SheetContent;
use super::spreadsheet::{as_text, csv_of};
use super::voice::{Voice, Voices};
use crate::document::{
    Block, Document, Edition, Exercise, Homework, Images, Inline, ScreenQuestion, ScreenSheet,
    Target, walk_inlines,
};
use crate::host::Host;
use crate::locale::Locale;
use crate::problem::msg;
use crate::puzzles::Puzzle;
use crate::worksheets::recipes::plan::Slot;

impl<'a> Papers<'a> {
    pub fn homework(&self, voices: &Voices, host: &dyn Host) -> Homework {
        let (examples, images) = (self.examples(), self.images());
        let sheets = host.map(&self.hands, |hand| {
            let example = hand.example_among(&examples);
            self.screen_sheet(hand, voices.of(hand.sheet), example, &images)
        });

        Homework {
            set: self.plan.set_name(),
            title: voices.main().title.clone(),
            locale: voices.main().locale.clone(),
            checks: self.plan.settings.homework.has_checks(),
            sheets,
        }
    }

    fn screen_sheet(
        &self,
        hand: &Hand<'a>,
        voice: &Voice,
        example: Option<&Puzzle>,
        images: &Images,
    ) -> ScreenSheet {
        let content = SheetContent::standing_alone(self.plan, &hand.puzzles);
        let print = self.plan.print_of(hand.sheet);

        let mut blocks = content.opening(voice, example);
        let mut questions = Vec::new();
        for (mut exercise, slot) in content.on_screen(voice).into_iter().zip(self.plan.slots()) {
            questions.push(self.screen_question(&exercise, slot));
            exercise.code = None;
            exercise.withhold_answer_as(&format!("{print}/{}", questions.len()));
            blocks.push(Block::Exercise(Box::new(exercise)));
        }

        let mut document = Document {
            title: voice.title.clone(),
            description: self
                .plan
                .settings
                .instructions()
                .unwrap_or_default()
                .to_owned(),
            blocks,
            ..Document::default()
        };
        document.keep_edition(Edition::Pupil);
        walk_inlines(&mut document.blocks, &mut |inline| {
            embed_image(inline, images)
        });

        let mark = hand.sheet.mark().map(|mark| voice.locale.say(&mark));
        ScreenSheet {
            number: hand.sheet.number,
            label: mark.unwrap_or_default(),
            is_numbered: hand.sheet.pupil().is_some(),
            print,
            locale: voice.locale.clone(),
            document,
            questions,
        }
    }

    fn screen_question(&self, exercise: &Exercise, slot: Slot<'_>) -> ScreenQuestion {
        ScreenQuestion {
            marks: exercise.marks,
            sealed_marks: self.plan.shares(slot).puzzle,
            text_box: match slot {
                Slot::Puzzle(..) => exercise.follow_up.clone(),
                Slot::Question(..) => Some(String::new()),
            },
        }
    }

    /// As CSV. The page has no names, so this is how a teacher who prints nothing tells each pupil
    /// their number. `None` if no sheet has a name.
    pub fn homework_list(&self, locale: &Locale) -> Option<Vec<u8>> {
        let has_links = self.plan.settings.homework.address.is_some();
        let mut headings = vec![msg!("table-sheet")];
        headings.extend(self.set.has_classes.then(|| msg!("table-class")));
        headings.push(msg!("sheet-name"));
        headings.extend(has_links.then(|| msg!("homework-link")));

        let headings = headings.iter().map(|heading| as_text(&locale.say(heading)));
        let mut rows = vec![headings.collect_vec()];
        for hand in &self.hands {
            let Some(pupil) = hand.sheet.pupil() else {
                continue;
            };
            let mut row = vec![hand.sheet.number.to_string()];
            row.extend(self.set.has_classes.then(|| as_text(&pupil.class)));
            row.push(as_text(&pupil.name));
            row.extend(self.plan.link_to(hand.sheet));
            rows.push(row);
        }
        (rows.len() > 1).then(|| csv_of(rows, locale))
    }
}

fn embed_image(inline: &mut Inline, images: &Images) {
    if let Inline::Image(image) = inline
        && let Target::File { route } = &image.target
        && let Some(bytes) = images.get(route)
    {
        // A sheet's images are saved anew, so what is no picture file is an SVG.
        let kind =
            image::guess_format(bytes).map_or("image/svg+xml", |format| format.to_mime_type());
        image.target = Target::Outside(format!(
            "data:{kind};base64,{}",
            BASE64_STANDARD.encode(bytes)
        ));
    }
}
