//! A slip for each pupil, with their marks over the solution.

use itertools::Itertools;

use super::scripts::{Grade, MarkedWork, Script, ScriptAnswer};
use crate::document::{
    Block, Document, Exercise, Inline, Layout, PageSetup, PrintPart, Printout, Style,
};
use crate::host::Host;
use crate::locale::Locale;
use crate::problem::{Message, msg};
use crate::puzzles::{CheckedAnswer, Credit};
use crate::worksheets::recipes::plan::Slot;
use crate::worksheets::writers::voice::Voice;

impl MarkedWork<'_> {
    pub fn feedback(&self, host: &dyn Host) -> Printout {
        Printout {
            parts: host.map(&self.scripts, |script| self.slip(script)),
            ..self.printout(Layout::Feedback)
        }
    }

    /// With no parts yet.
    pub(super) fn printout(&self, layout: Layout) -> Printout {
        let setup = PageSetup {
            landscape: false,
            ..self.papers.plan.settings.page_setup()
        };
        Printout {
            images: self.papers.images().into(),
            ..Printout::new(
                self.voices.main().title.clone(),
                layout,
                setup,
                self.locale(),
            )
        }
    }

    fn slip(&self, script: &Script<'_>) -> PrintPart {
        let voice = self.voice_of(script);
        let locale = &voice.locale;

        let questions = self.papers.plan.slots().into_iter().zip(&script.answers);
        let cards = questions.zip(1..).map(|((slot, answer), number)| Exercise {
            number: Some(number),
            ..card(slot, answer, voice)
        });
        let cards = cards.collect_vec();

        let has_frames = script
            .answers
            .iter()
            .filter_map(ScriptAnswer::checked)
            .any(CheckedAnswer::has_marks);
        let document = Document {
            title: voice.title.clone(),
            description: locale.say_all(has_frames.then(|| msg!("feedback-legend")).iter()),
            blocks: cards
                .into_iter()
                .map(|card| Block::Exercise(Box::new(card)))
                .collect(),
            ..Document::default()
        };

        PrintPart {
            pupil: script.name.clone(),
            class: script.class.to_owned(),
            mark: locale.say(&score(script.total(), self.out_of(), script.to_mark())),
            large_print: (script.own.and_then(|own| own.sheet.pupil()))
                .is_some_and(|pupil| pupil.large_print),
            ..PrintPart::new(document, locale)
        }
    }
}

fn score(marks: u64, out_of: u64, to_mark: u64) -> Message {
    msg!(
        "feedback-score",
        marks = marks,
        most = out_of - to_mark,
        open = to_mark
    )
}

fn card(slot: Slot<'_>, answer: &ScriptAnswer<'_>, voice: &Voice) -> Exercise {
    let locale = &voice.locale;
    let mut card = Exercise {
        title: vec![Inline::Text(MarkedWork::title_of(slot, locale))],
        verdict: locale.say(&verdict(answer)),
        ..Exercise::default()
    };

    if let Some((puzzle, checked)) = &answer.puzzle {
        card.code = Some(puzzle.code());
        card.figure = checked.figure(locale);
        card.columns_to_write_in = puzzle.board().map(|board| board.size().width());
        card.prompt = comparison(checked, locale);
    }

    // Their words mean little without the question.
    if let Some(text) = answer.written() {
        if let Slot::Question(index, _) = slot {
            card.prompt
                .extend_from_slice(&voice.questions[index].prompt);
        }
        let why = answer
            .puzzle
            .iter()
            .map(|(puzzle, _)| puzzle.why().question);
        card.prompt
            .extend(why.map(|question| Block::text(locale.say(&question))));
        card.prompt.push(pupils_words(text));
    }
    card
}

fn verdict(answer: &ScriptAnswer<'_>) -> Message {
    let grade = match answer.grade() {
        Grade::Right => msg!("grade-right"),
        Grade::Partly => msg!("grade-partly"),
        Grade::Wrong => msg!("grade-wrong"),
        Grade::Blank => msg!("grade-blank"),
        Grade::Written => return msg!("feedback-to-mark", marks = answer.shares.written),
    };
    if answer.shares.all() == 0 {
        return grade;
    }

    let score = score(
        answer.marks().unwrap_or(0),
        answer.shares.all(),
        answer.to_mark(),
    );
    msg!("feedback-verdict", grade = grade, score = score)
}

/// What the pupil gave, and the right answer if that is something else.
fn comparison(checked: &CheckedAnswer, locale: &Locale) -> Vec<Block> {
    let given = checked.given_in_words().into_iter();
    let mut lines = given
        .map(|items| msg!("feedback-given", items = items))
        .collect_vec();
    if checked.credit != Credit::All {
        lines.extend(
            checked
                .answer_in_words()
                .map(|answer| msg!("answer-labelled", answer = answer.clone())),
        );
    }
    lines
        .iter()
        .map(|line| Block::text(locale.say(line)))
        .collect()
}

/// Just as they were typed: none of it is markdown.
pub(super) fn pupils_words(text: &str) -> Block {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let lines = lines.map(|line| Inline::Styled(Style::Plain, vec![Inline::Text(line.to_owned())]));
    Block::Quote(vec![Block::Paragraph(
        Itertools::intersperse(lines, Inline::Break).collect(),
    )])
}
