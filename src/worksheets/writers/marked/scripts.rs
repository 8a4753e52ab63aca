//! A class's work, checked against its set: what every output of marking starts from.

use crate::host::Host;
use crate::locale::Locale;
use crate::problem::{Problems, msg};
use crate::puzzles::{CheckedAnswer, Credit, Puzzle};
use crate::worksheets::receipts::claims::{Claim, Claims};
use crate::worksheets::receipts::heap::ReceiptHeap;
use crate::worksheets::receipts::unscored::{Unscored, UnscoredReason};
use crate::worksheets::recipes::plan::Slot;
use crate::worksheets::recipes::scoring::MarkShares;
use crate::worksheets::writers::papers::{Hand, Papers};
use crate::worksheets::writers::voice::{Voice, Voices};

pub struct MarkedWork<'a> {
    pub(super) papers: &'a Papers<'a>,
    pub(super) voices: &'a Voices,
    /// In the order of the set's sheets, then those of pupils who are on no list.
    pub(super) scripts: Vec<Script<'a>>,
    pub(super) unscored: Vec<Unscored>,
    doubts: Problems,
}

/// One pupil's work.
pub(super) struct Script<'a> {
    /// The sheet that they answered.
    pub hand: &'a Hand<'a>,
    /// Their own sheet, if they are on the list.
    pub own: Option<&'a Hand<'a>>,
    pub name: String,
    pub class: &'a str,
    pub answers: Vec<ScriptAnswer<'a>>,
}

pub(super) struct ScriptAnswer<'a> {
    pub shares: MarkShares,
    /// `None` for a written question.
    pub puzzle: Option<(&'a Puzzle, CheckedAnswer)>,
    /// `None` if it has no text box.
    pub text: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Grade {
    Right,
    Partly,
    Wrong,
    Blank,
    /// Only the teacher can say.
    Written,
}

impl<'a> MarkedWork<'a> {
    /// The papers are those of all the set's sheets.
    pub fn of(
        papers: &'a Papers<'a>,
        voices: &'a Voices,
        heap: &ReceiptHeap,
        host: &dyn Host,
    ) -> Self {
        let claims = Claims::of(papers.set, heap);
        let mut work = Self {
            papers,
            voices,
            scripts: Vec::new(),
            unscored: claims.unscored,
            doubts: claims.doubts,
        };

        let scripts = host.map(&claims.counted, |claim| work.script(claim));
        for (claim, script) in claims.counted.iter().zip(scripts) {
            match script {
                Some(script) => work.scripts.push(script),
                None => work.unscored.push(claim.unscored(UnscoredReason::Damaged)),
            }
        }

        let order = |script: &Script<'_>| {
            papers
                .hands
                .iter()
                .position(|hand| script.is_by(hand))
                .unwrap_or(usize::MAX)
        };
        work.scripts.sort_by_cached_key(order);
        work
    }

    /// `None` if its answers do not fit its sheet.
    fn script(&self, claim: &Claim) -> Option<Script<'a>> {
        let (plan, receipt) = (self.papers.plan, &claim.receipt);
        let hand_at = |place: usize| self.papers.hands.iter().find(|hand| hand.place == place);
        let (hand, own) = (hand_at(claim.place)?, claim.pupil.and_then(hand_at));

        let slots = plan.slots();
        if slots.len() != receipt.content.answers.len() {
            return None;
        }

        let locale = &self.voices.of(own.unwrap_or(hand).sheet).locale;
        let mut answers = Vec::new();
        for (index, (slot, given)) in slots.into_iter().zip(&receipt.content.answers).enumerate() {
            let puzzle = match slot {
                Slot::Puzzle(index, _) => Some((
                    &hand.puzzles[index],
                    hand.puzzles[index].check(given, locale)?,
                )),
                Slot::Question(..) => None,
            };
            let has_box = puzzle.is_none() || slot.scoring().asks_why();
            answers.push(ScriptAnswer {
                shares: plan.shares(slot),
                puzzle,
                text: has_box.then(|| receipt.text(index).to_owned()),
            });
        }

        let listed_name = own
            .and_then(|own| own.sheet.name())
            .filter(|name| !name.is_empty());
        Some(Script {
            hand,
            own,
            name: listed_name.unwrap_or(claim.name()).to_owned(),
            class: own.map_or("", |own| self.papers.class_of(own)),
            answers,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.scripts.is_empty()
    }

    /// One for each receipt that is not scored, or that may be scored for the wrong pupil.
    pub fn warnings(&self) -> Problems {
        let unscored = self.unscored.iter().map(Unscored::warning);
        unscored.chain(self.doubts.clone()).collect()
    }

    pub(super) fn locale(&self) -> &Locale {
        &self.voices.main().locale
    }

    pub(super) fn voice_of(&self, script: &Script<'_>) -> &Voice {
        self.voices.of(script.own.unwrap_or(script.hand).sheet)
    }

    /// The sheets of pupils who have not handed in.
    pub(super) fn missing(&self) -> impl Iterator<Item = &'a Hand<'a>> {
        let listed = self
            .papers
            .hands
            .iter()
            .filter(|hand| hand.sheet.pupil().is_some());
        listed.filter(|hand| !self.scripts.iter().any(|script| script.is_by(hand)))
    }

    pub(super) fn out_of(&self) -> u64 {
        let plan = self.papers.plan;
        plan.slots()
            .into_iter()
            .map(|slot| plan.shares(slot).all())
            .sum()
    }

    /// A written question has none.
    pub(super) fn title_of(slot: Slot<'_>, locale: &Locale) -> String {
        match slot {
            Slot::Puzzle(_, entry) => (entry.staging.title.clone())
                .unwrap_or_else(|| locale.say(&entry.order.kind().title())),
            Slot::Question(..) => locale.say(&msg!("report-written-question")),
        }
    }
}

impl Script<'_> {
    pub(super) fn is_by(&self, hand: &Hand<'_>) -> bool {
        self.own.is_some_and(|own| own.place == hand.place)
    }

    pub(super) fn total(&self) -> u64 {
        self.answers.iter().filter_map(ScriptAnswer::marks).sum()
    }

    /// The marks that the teacher has still to give or withhold.
    pub(super) fn to_mark(&self) -> u64 {
        self.answers.iter().map(ScriptAnswer::to_mark).sum()
    }
}

impl ScriptAnswer<'_> {
    /// What its puzzle earns, if that has marks.
    pub(super) fn marks(&self) -> Option<u64> {
        let checked = self.checked().filter(|_| self.shares.puzzle > 0)?;
        Some(checked.credit.out_of(self.shares.puzzle))
    }

    pub(super) fn checked(&self) -> Option<&CheckedAnswer> {
        self.puzzle.as_ref().map(|(_, checked)| checked)
    }

    pub(super) fn written(&self) -> Option<&str> {
        self.text.as_deref().filter(|text| !text.is_empty())
    }

    /// An empty box needs no teacher.
    pub(super) fn to_mark(&self) -> u64 {
        self.written().map_or(0, |_| self.shares.written)
    }

    pub(super) fn grade(&self) -> Grade {
        let Some(checked) = self.checked() else {
            return self.written().map_or(Grade::Blank, |_| Grade::Written);
        };
        match checked.credit {
            Credit::All => Grade::Right,
            _ if checked.is_blank() => Grade::Blank,
            _ if self.marks() > Some(0) => Grade::Partly,
            _ => Grade::Wrong,
        }
    }
}
