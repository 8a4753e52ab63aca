//! A solution as a chain of named steps, each in words.

use std::cmp::Reverse;

use super::notes::Notes;
use super::rules::{Clash, Need, Rule};
use super::terrain::{LOOKS, Squares, each, first, listed};
use crate::puzzles::prelude::*;

pub(super) struct ChainLink {
    pub rule: Rule,
    pub before: Notes,
    /// With only what the rule itself adds.
    own: Notes,
    pub after: Notes,
}

/// The solver takes every step that it can. This keeps those that the answer needs.
pub(super) fn explained_chain(start: &Notes, chain: &[Rule]) -> Vec<ChainLink> {
    let mut places: Vec<usize> = (0..chain.len()).collect();
    let mut trials = places.clone();
    trials.sort_by_key(|&place| Reverse((chain[place].level(), place)));

    let links = |places: &[usize]| follow(start, places.iter().map(|&place| chain[place]));
    for trial in trials {
        let mut without = places.clone();
        without.retain(|&place| place != trial);
        if links(&without)
            .last()
            .is_some_and(|link| link.after.is_solved())
        {
            places = without;
        }
    }
    links(&places)
}

fn follow(start: &Notes, rules: impl Iterator<Item = Rule>) -> Vec<ChainLink> {
    let mut before = *start;
    let mut links = Vec::new();
    for rule in rules {
        if let Some(own) = before.after(rule) {
            let mut after = own;
            after.look_round();
            links.push(ChainLink {
                rule,
                before,
                own,
                after,
            });
            before = after;
        }
    }
    links
}

/// The whole chain, for where there is little room.
pub(super) fn in_short(links: &[ChainLink]) -> Vec<Message> {
    let runs = links.chunk_by(|a, b| a.is_last_in_line() && b.is_last_in_line());
    let sentence = |run: &[ChainLink]| {
        if run[0].is_last_in_line() {
            msg!(
                "lookouts-short-last-places",
                walls = Vec::from_iter(run.iter().map(ChainLink::wall))
            )
        } else {
            run[0].in_short()
        }
    };
    runs.map(sentence).collect()
}

impl ChainLink {
    /// The square that the step starts from. A row or a column has none.
    pub fn anchor(&self) -> Squares {
        match self.rule {
            Rule::LastPlace(need) | Rule::Squeeze(need) => match need {
                Need::Screen { watcher, .. } => watcher,
                Need::Row(_) | Need::Column(_) => 0,
            },
            Rule::NothingFits(square) => self.watcher_of(square),
            Rule::Full(square) | Rule::Hungry(square) | Rule::WhatIf(square) => square,
        }
    }

    pub fn is_last_in_line(&self) -> bool {
        matches!(self.rule, Rule::LastPlace(Need::Row(_) | Need::Column(_)))
    }

    /// A cross, or else a full number, that would see a cross on this square.
    fn watcher_of(&self, square: Squares) -> Squares {
        let notes = &self.before;
        let watches = |&watcher: &Squares| {
            let mut lines = notes.dark_lines(watcher);
            lines
                .any(|line| notes.terrain.seen_by(watcher, notes.open(), LOOKS[line]) & square != 0)
        };
        let mut watchers = each(notes.crosses()).chain(each(notes.numbers.all()));
        watchers.find(watches).unwrap_or(square)
    }

    /// Such as "the 2 on (4, 5)".
    fn named(&self, square: Squares) -> Message {
        match self.before.numbers.on(square) {
            Some(number) => msg!("lookouts-number", number = number, square = first(square)),
            None => msg!(
                "lookouts-mark",
                cross = self.before.crosses() & square != 0,
                square = first(square)
            ),
        }
    }

    fn wall_for(&self, need: Need) -> Message {
        match need {
            Need::Row(row) => msg!("lookouts-row", start = Square::new(1, row)),
            Need::Column(column) => msg!("lookouts-column", start = Square::new(column, 1)),
            Need::Screen { watcher, cross } => msg!(
                "lookouts-screen",
                watcher = self.named(watcher),
                cross = first(cross)
            ),
        }
    }

    pub fn sentence(&self) -> Message {
        let Self { before, own, .. } = self;
        let opened = listed(before.sites() & !own.may_be_wall);

        match self.rule {
            Rule::LastPlace(need) => {
                let wall = self.wall();
                match need {
                    Need::Screen { .. } => {
                        msg!("lookouts-last-gap", need = self.wall_for(need), wall = wall)
                    }
                    _ => msg!(
                        "lookouts-last-place",
                        row = matches!(need, Need::Row(_)),
                        wall = wall
                    ),
                }
            }
            Rule::NothingFits(square) => msg!(
                "lookouts-nothing-fits",
                wall = first(square),
                watcher = self.named(self.anchor())
            ),
            Rule::Full(square) => {
                let cleared = listed(before.may_be_cross & !own.may_be_cross);
                msg!(
                    "lookouts-full",
                    number = self.named(square),
                    squares = Arg::choice(cleared)
                )
            }
            Rule::Hungry(square) => {
                let crosses = own.crosses() & !before.crosses();
                let opened = listed(before.sites() & !own.may_be_wall & !crosses);
                let count = before.counts(square).1;
                msg!(
                    "lookouts-hungry",
                    ring = self.named(square),
                    count = count,
                    crosses = listed(crosses),
                    open = Arg::choice(opened)
                )
            }
            Rule::Squeeze(need) => {
                let places = Arg::choice(listed(before.places(need).unwrap_or(0)));
                msg!(
                    "lookouts-squeeze",
                    need = self.wall_for(need),
                    places = places,
                    open = Arg::choice(opened)
                )
            }
            Rule::WhatIf(square) => {
                let crosses = before
                    .supposing(square)
                    .map_or(0, |supposed| supposed.crosses());
                let crosses = listed(crosses & !before.crosses());
                msg!(
                    "lookouts-what-if",
                    square = first(square),
                    crosses = crosses,
                    clash = self.clash(square)
                )
            }
        }
    }

    /// What a wall on this square would break.
    fn clash(&self, square: Squares) -> Message {
        let supposed = self.before.supposing(square).expect("the step was taken");
        match supposed.clash().expect("the step was taken") {
            Clash::TooMany(number) => msg!("lookouts-too-many", watcher = self.named(number)),
            Clash::TooFew(number) => msg!("lookouts-too-few", watcher = self.named(number)),
            Clash::Impossible(square) => msg!(
                "lookouts-impossible",
                square = first(square),
                sees = supposed.counts(square).0 > 0
            ),
            Clash::NoPlace(Need::Screen { watcher, cross }) => msg!(
                "lookouts-no-screen",
                watcher = first(watcher),
                cross = first(cross)
            ),
            Clash::NoPlace(need) => msg!("lookouts-no-place", need = self.wall_for(need)),
        }
    }

    /// Its rule, where it is used and what it gives: enough to follow with the answer in sight.
    fn in_short(&self) -> Message {
        let Self { before, own, .. } = self;
        let from = first(self.anchor().max(1));
        let crosses = own.crosses() & !before.crosses();
        let opened = Arg::choice(listed(before.sites() & !own.may_be_wall & !crosses));

        match self.rule {
            Rule::LastPlace(Need::Screen { cross, .. }) => {
                msg!(
                    "lookouts-short-gap",
                    wall = self.wall(),
                    cross = first(cross),
                    from = from
                )
            }
            Rule::LastPlace(_) => msg!("lookouts-short-last-places", walls = vec![self.wall()]),
            Rule::NothingFits(wall) => msg!("lookouts-short-nothing-fits", wall = first(wall)),
            Rule::Full(_) => {
                let cleared = listed(before.may_be_cross & !own.may_be_cross);
                msg!(
                    "lookouts-short-full",
                    from = from,
                    squares = Arg::choice(cleared)
                )
            }
            Rule::Hungry(_) => msg!(
                "lookouts-short-hungry",
                from = from,
                crosses = listed(crosses),
                open = opened
            ),
            Rule::Squeeze(need) => {
                let places = Arg::choice(listed(before.places(need).unwrap_or(0)));
                msg!("lookouts-short-squeeze", places = places, open = opened)
            }
            Rule::WhatIf(square) => msg!(
                "lookouts-short-what-if",
                square = from,
                clash = self.clash(square)
            ),
        }
    }

    fn wall(&self) -> Square {
        first(self.own.walls & !self.before.walls)
    }

    /// Where to look, and for what. It names no wall.
    pub fn hint(&self) -> Message {
        match self.rule {
            Rule::LastPlace(need) => msg!("lookouts-hint-last-place", need = self.wall_for(need)),
            Rule::NothingFits(_) => msg!(
                "lookouts-hint-nothing-fits",
                watcher = self.named(self.anchor())
            ),
            Rule::Full(square) => msg!("lookouts-hint-full", number = self.named(square)),
            Rule::Hungry(square) => msg!("lookouts-hint-hungry", ring = self.named(square)),
            Rule::Squeeze(need) => msg!("lookouts-hint-squeeze", need = self.wall_for(need)),
            Rule::WhatIf(square) => msg!("lookouts-hint-what-if", square = first(square)),
        }
    }
}
