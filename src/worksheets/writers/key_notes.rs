//! What a key says once for every sheet: model answers, secret words, and how to give part marks.

use itertools::Itertools;

use super::voice::Voice;
use crate::document::{Block, Document, Exercise, Inline, KeyStyle, PrintPart, Style};
use crate::problem::{Message, msg};
use crate::worksheets::recipes::plan::{Plan, Slot};

/// An explained key is handed to each pupil, so it has the model answers on every sheet instead.
pub(super) fn key_notes(
    plan: &Plan,
    style: KeyStyle,
    secret_words: Option<Block>,
    voice: &Voice,
) -> Option<PrintPart> {
    let mut blocks = Vec::new();
    if style != KeyStyle::Explained {
        for (slot, number) in plan.slots().into_iter().zip(1..) {
            if let Slot::Question(index, question) = slot {
                blocks.push(Block::Exercise(Box::new(Exercise {
                    number: Some(number),
                    marks: question.scoring.worth(),
                    ..voice.questions[index].clone()
                })));
            }
        }
    }
    blocks.extend(secret_words);
    blocks.extend(mark_scheme(plan, voice));
    if blocks.is_empty() {
        return None;
    }

    let document = Document {
        blocks,
        ..Document::default()
    };
    Some(PrintPart::new(document, &voice.locale))
}

/// A paragraph for each run of questions that are marked alike.
fn mark_scheme(plan: &Plan, voice: &Voice) -> Vec<Block> {
    let locale = &voice.locale;
    let Some(total) = plan.total_marks() else {
        return Vec::new();
    };

    let heading = locale.say(&msg!("marks-heading", total = total));
    let mut blocks = vec![Block::Paragraph(vec![Inline::Styled(
        Style::Strong,
        vec![Inline::Text(heading)],
    )])];

    let numbered = plan.slots().into_iter().zip(1usize..);
    let runs = numbered.chunk_by(|(slot, _)| Some((slot.scoring().worth()?, scheme(*slot)?)));
    for (marking, run) in &runs {
        let numbers = run.map(|(_, number)| number).collect_vec();
        if let Some((marks, scheme)) = marking {
            let (first, last) = (numbers[0], numbers[numbers.len() - 1]);
            let lead = msg!(
                "marks-for",
                first = first,
                last = last,
                count = numbers.len(),
                marks = marks
            );
            blocks.push(Block::text(
                locale.say(&lead) + " " + &locale.say_all(&scheme),
            ));
        }
    }
    blocks
}

fn scheme(slot: Slot<'_>) -> Option<Vec<Message>> {
    let marks = slot.scoring().worth()?;
    let Slot::Puzzle(_, entry) = slot else {
        return Some(vec![msg!("marks-written", marks = marks)]);
    };

    let for_reason = entry.scoring.for_reason();
    let mut scheme = Vec::new();
    if for_reason > 0 {
        scheme.push(msg!(
            "marks-reason",
            reason = for_reason,
            rest = marks - for_reason
        ));
    }
    scheme.push(match marks - for_reason {
        1 => msg!("marks-whole"),
        rest => entry.order.kind().marking(rest),
    });
    Some(scheme)
}
