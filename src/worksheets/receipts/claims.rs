//! Whose work each receipt is, and which of a pupil's receipts counts.
//!
//! The page has no names, so a pupil can open a classmate's sheet by mistake, and a platform hands
//! sheets out blindly. A receipt therefore goes by its signature first, and by its sheet second.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::heap::ReceiptHeap;
use super::receipt::{Receipt, Unreadable};
use super::unscored::{Unscored, UnscoredReason};
use crate::input::slug;
use crate::problem::{Problem, Problems, msg};
use crate::worksheets::Set;

/// A sound receipt for one of the set's sheets.
pub struct Claim {
    pub receipt: Receipt,
    pub file: String,
    /// The place of the sheet that it answers.
    pub place: usize,
    /// The place of its pupil's own sheet, if they are on the list.
    pub pupil: Option<usize>,
}

#[derive(Default)]
pub struct Claims {
    /// One for each pupil: those on the list in its order, then the others by name.
    pub counted: Vec<Claim>,
    pub unscored: Vec<Unscored>,
    /// About receipts that are scored, but perhaps not for the right pupil.
    pub doubts: Problems,
}

type NameWords = BTreeSet<String>;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Claimant {
    Listed(usize),
    Unlisted(NameWords),
}

impl Claims {
    pub fn of(set: &Set, heap: &ReceiptHeap) -> Self {
        let mut claims = Self::default();
        let mut sound = claims.sound_receipts(set, heap);
        find_pupils(set, &mut sound);

        let mut by_claimant: BTreeMap<Claimant, Vec<Claim>> = BTreeMap::new();
        for claim in sound {
            let claimant = match claim.pupil {
                Some(place) => Claimant::Listed(place),
                None => Claimant::Unlisted(words_of(claim.name())),
            };
            by_claimant.entry(claimant).or_default().push(claim);
        }

        for (claimant, own) in by_claimant {
            let may_be_several = matches!(claimant, Claimant::Unlisted(words) if words.len() < 2);
            claims.count_latest(own, may_be_several);
        }
        let doubts = claims.counted.iter().filter_map(|claim| claim.doubt(set));
        claims.doubts.extend(doubts);
        claims
    }

    fn sound_receipts(&mut self, set: &Set, heap: &ReceiptHeap) -> Vec<Claim> {
        let set_name = set.plan.set_name();
        let place_of = |number: usize| set.sheets.iter().position(|sheet| sheet.number == number);

        let mut sound = Vec::new();
        for (file, text) in &heap.texts {
            let mut refuse = |reason: UnscoredReason, sheet: Option<usize>, name: &str| {
                self.unscored.push(Unscored {
                    file: file.clone(),
                    sheet,
                    reason,
                    name: name.to_owned(),
                });
            };

            let receipts = Receipt::all_in(text);
            if receipts.is_empty() {
                refuse(UnscoredReason::None, None, "");
            }
            for receipt in receipts {
                let receipt = match receipt {
                    Ok(receipt) => receipt,
                    Err(Unreadable::Newer) => {
                        refuse(UnscoredReason::Newer, None, "");
                        continue;
                    }
                    Err(Unreadable::Damaged(sheet)) => {
                        let pupil = sheet
                            .and_then(place_of)
                            .and_then(|place| set.sheets[place].pupil());
                        refuse(
                            UnscoredReason::Damaged,
                            sheet,
                            pupil.map_or("", |pupil| &pupil.name),
                        );
                        continue;
                    }
                };

                let is_current =
                    |&place: &usize| set.plan.print_of(&set.sheets[place]) == receipt.content.print;
                match place_of(receipt.sheet).filter(is_current) {
                    _ if receipt.set != set_name => refuse(
                        UnscoredReason::Foreign,
                        Some(receipt.sheet),
                        &receipt.content.name,
                    ),
                    None => refuse(
                        UnscoredReason::Outdated,
                        Some(receipt.sheet),
                        &receipt.content.name,
                    ),
                    Some(place) => sound.push(Claim {
                        receipt,
                        file: file.clone(),
                        place,
                        pupil: None,
                    }),
                }
            }
        }
        sound
    }

    /// Two pupils who are on no list may each sign "Tom", so both are then kept.
    fn count_latest(&mut self, mut own: Vec<Claim>, may_be_several: bool) {
        own.sort_by_key(|claim| std::cmp::Reverse(claim.receipt.content.time));

        let mut kept: Vec<Claim> = Vec::new();
        for claim in own {
            if kept
                .iter()
                .any(|later| later.receipt.has_work_of(&claim.receipt))
            {
                self.unscored.push(claim.unscored(UnscoredReason::Repeated));
            } else if kept.is_empty() || may_be_several {
                kept.push(claim);
            } else {
                self.unscored
                    .push(claim.unscored(UnscoredReason::Superseded));
            }
        }

        if kept.len() > 1 {
            let message = msg!("receipts-alike", count = kept.len(), name = kept[0].name());
            self.doubts
                .add(Problem::warning(message).in_field("receipts"));
        }
        self.counted.extend(kept);
    }
}

impl Claim {
    /// As it is signed.
    pub fn name(&self) -> &str {
        &self.receipt.content.name
    }

    pub fn unscored(&self, reason: UnscoredReason) -> Unscored {
        Unscored {
            file: self.file.clone(),
            sheet: Some(self.receipt.sheet),
            reason,
            name: self.name().to_owned(),
        }
    }

    fn doubt(&self, set: &Set) -> Option<Problem> {
        let listed_name =
            |place: usize| Some(&set.sheets[place].pupil()?.name).filter(|name| !name.is_empty());
        let (name, sheet, file) = (self.name(), self.receipt.sheet, &self.file);
        let receipt = msg!("receipt-of", name = name, sheet = sheet, file = file);

        let owner = listed_name(self.place).filter(|_| !self.receipt.content.is_given);
        let message = match (self.pupil, owner) {
            (None, _) if set.sheets.iter().any(|sheet| sheet.pupil().is_some()) => {
                msg!("receipt-unlisted", receipt = receipt)
            }
            (Some(place), Some(owner)) if place != self.place => {
                msg!(
                    "receipt-other-sheet",
                    receipt = receipt,
                    owner = owner,
                    pupil = listed_name(place)?
                )
            }
            (Some(_), Some(owner)) if likeness(&words_of(owner), &words_of(name)).is_none() => {
                msg!("receipt-other-name", receipt = receipt, owner = owner)
            }
            _ => return None,
        };
        Some(Problem::warning(message).in_field("receipts"))
    }
}

fn find_pupils(set: &Set, claims: &mut [Claim]) {
    let listed = set
        .sheets
        .iter()
        .map(|sheet| sheet.pupil().map(|pupil| words_of(&pupil.name)));
    let listed = listed.collect_vec();
    for claim in claims.iter_mut() {
        claim.pupil = signer(claim, &listed);
    }

    // A name that is nobody's is taken for a nickname, unless anyone else lays claim to that pupil.
    let owner_of = |claim: &Claim| {
        Some(claim.place)
            .filter(|&place| listed[place].is_some() && !claim.receipt.content.is_given)
    };
    let mut signatures: BTreeMap<usize, BTreeSet<NameWords>> = BTreeMap::new();
    for claim in claims.iter() {
        if let Some(place) = claim.pupil.or(owner_of(claim)) {
            signatures
                .entry(place)
                .or_default()
                .insert(words_of(claim.name()));
        }
    }
    for claim in claims.iter_mut().filter(|claim| claim.pupil.is_none()) {
        claim.pupil = owner_of(claim).filter(|place| signatures[place].len() == 1);
    }
}

/// The place of the pupil whose name is on a receipt. Between namesakes, the sheet decides.
fn signer(claim: &Claim, listed: &[Option<NameWords>]) -> Option<usize> {
    let signed = words_of(claim.name());
    let is_own = |place: usize| place == claim.place && !claim.receipt.content.is_given;

    let likenesses = listed.iter().enumerate().filter_map(|(place, name)| {
        let likeness = likeness(name.as_ref()?, &signed)?;
        Some(((likeness, is_own(place)), place))
    });
    let best = likenesses.max_set_by_key(|&(likeness, _)| likeness);
    best.into_iter().map(|(_, place)| place).exactly_one().ok()
}

/// How many words two names share, if one is a part of the other.
fn likeness(listed: &NameWords, signed: &NameWords) -> Option<usize> {
    let shared = listed.intersection(signed).count();
    (shared > 0 && shared == listed.len().min(signed.len())).then_some(shared)
}

/// The same for "Léa Martin" and "MARTIN, Lea".
fn words_of(name: &str) -> NameWords {
    let words = slug(name, name);
    words
        .split('-')
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}
