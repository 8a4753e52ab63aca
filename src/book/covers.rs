//! What a book says of itself: on its covers, in its imprint and in its introduction.

use super::binding::Book;
use crate::document::{Block, BookCovers, Trim};
use crate::figures::{BoardScene, CutOut};
use crate::games::{Board, Piece, Size};
use crate::input::Named;
use crate::locale::Locale;
use crate::problem::{Problems, msg};
use crate::setup::piece_name;

impl Book {
    /// For a book with so many puzzles in its chapters of puzzles.
    pub(super) fn covers(&self, trim: Trim, puzzles: usize, locale: &Locale) -> BookCovers {
        let mut blurb = Vec::new();
        if !self.lessons.is_empty() {
            blurb.push(self.subtitle.clone());
        }
        if puzzles > 0 {
            blurb.push(locale.say(&msg!("book-blurb")));
            blurb.push(locale.say(&msg!(
                "book-blurb-count",
                count = puzzles,
                edition = self.edition.name()
            )));
        }

        BookCovers {
            trim,
            piece: CutOut::Piece(Piece::Queen).draw(locale.say(&piece_name(Piece::Queen))),
            author: self.author.clone(),
            colophon: self.colophon(locale),
            blurb,
            is_counted: self.pages.is_some() || self.setup.booklet,
            play_pages: 0,
            play_title: locale.say(&msg!("book-play")),
            play_rules: locale.say(&msg!("book-play-rules")),
            play_board: BoardScene::new(&Board::new(Size::CHESS, Piece::Queen)).draw(locale),
        }
    }

    fn colophon(&self, locale: &Locale) -> Vec<String> {
        let mut lines = vec![
            locale.say(&msg!("book-edition", edition = self.edition.name())),
            locale.say(&msg!("book-permission")),
            self.notice.clone(),
        ];
        lines.extend(
            (self.website.iter())
                .map(|address| locale.say(&msg!("book-website", address = address))),
        );
        lines.extend(
            (self.puzzles.iter())
                .map(|plan| locale.say(&msg!("book-puzzles-note", seed = plan.seed()))),
        );
        lines.extend(
            self.setup
                .booklet
                .then(|| locale.say(&self.setup.folding_advice())),
        );

        lines.retain(|line| !line.is_empty());
        lines
    }

    /// A book of lessons has an introduction among them, if its author wants one. The smallest book
    /// has none, unless it is the author's own.
    pub(super) fn introduction(
        &self,
        trim: Trim,
        locale: &Locale,
    ) -> Result<Option<Vec<Block>>, Problems> {
        if let Some(passage) = self
            .puzzles
            .as_ref()
            .and_then(|plan| plan.introduction.as_ref())
        {
            let mut problems = Problems::default();
            let blocks = passage.blocks(locale, &mut problems);
            return problems.check().map(|()| Some(blocks));
        }
        if !self.lessons.is_empty() || trim == Trim::Bare {
            return Ok(None);
        }

        let paragraphs = [
            msg!("book-introduction-games"),
            msg!("book-introduction-chapters"),
            msg!("book-introduction-help", edition = self.edition.name()),
        ];
        Ok(Some(
            paragraphs
                .iter()
                .map(|words| Block::text(locale.say(words)))
                .collect(),
        ))
    }
}
