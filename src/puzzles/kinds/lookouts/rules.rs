//! The named rules. Each is sound, so a puzzle that they finish has one answer among all layouts.
//!
//! They decide which puzzle a seed gives and which codes can be read, so they are fixed for good.

use super::notes::{Notes, before, nearest};
use super::terrain::{LOOKS, Squares, each};
use crate::puzzles::Level;

/// Squares of which one has to be a wall.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Need {
    Row(u64),
    Column(u64),
    /// Between a square and a cross that it must not see.
    Screen {
        watcher: Squares,
        cross: Squares,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rule {
    /// Only one place is left for a wall.
    LastPlace(Need),
    /// This square can be neither a cross nor a ring.
    NothingFits(Squares),
    /// This number sees all its crosses, so its other lines show none.
    Full(Squares),
    /// This number, or ring, needs a cross along every line that could show one.
    Hungry(Squares),
    /// Wherever a needed wall goes, it leaves no room for another on some square.
    Squeeze(Need),
    /// A wall on this square would at once break the rules somewhere.
    WhatIf(Squares),
}

/// How some notes break the rules.
#[derive(Clone, Copy)]
pub(super) enum Clash {
    TooMany(Squares),
    TooFew(Squares),
    Impossible(Squares),
    NoPlace(Need),
}

impl Rule {
    pub fn level(self) -> Level {
        match self {
            Self::LastPlace(_) | Self::NothingFits(_) | Self::Full(_) | Self::Hungry(_) => {
                Level::One
            }
            Self::Squeeze(_) => Level::Two,
            Self::WhatIf(_) => Level::Three,
        }
    }
}

impl Notes {
    /// Uses the rules up to a level for as long as any helps, the easiest first.
    pub fn solve(&mut self, level: Level) -> Vec<Rule> {
        let mut chain = Vec::new();
        while let Some((rule, notes)) = self.next_step(level) {
            chain.push(rule);
            *self = notes;
            self.look_round();
        }
        chain
    }

    fn next_step(&self, level: Level) -> Option<(Rule, Self)> {
        if self.is_solved() {
            return None;
        }

        let unfit = self.sites() & !self.may_be_cross & !self.may_be_ring;
        let numbered = self.numbers.all() & self.rings();
        let rules = (self.needs().map(Rule::LastPlace))
            .chain(each(unfit).map(Rule::NothingFits))
            .chain(each(numbered).map(Rule::Full))
            .chain(each(numbered).map(Rule::Hungry))
            .chain(each(self.rings() & !numbered & !self.is_fed()).map(Rule::Hungry))
            .chain(self.needs().map(Rule::Squeeze))
            .chain(each(self.sites()).map(Rule::WhatIf));
        let mut allowed = rules.take_while(|rule| rule.level() <= level);
        allowed.find_map(|rule| Some((rule, self.after(rule)?)))
    }

    fn is_fed(&self) -> Squares {
        self.sure[0] | self.sure[1] | self.sure[2]
    }

    /// The notes with what a rule itself adds, if it holds and adds anything.
    pub fn after(&self, rule: Rule) -> Option<Self> {
        let (mut wall, mut open, mut cross, mut no_cross) = (0, 0, 0, 0);
        match rule {
            Rule::LastPlace(need) => {
                wall = self
                    .places(need)
                    .filter(|places| places.is_power_of_two())?
            }
            Rule::NothingFits(square) => {
                wall = square & self.sites() & !self.may_be_cross & !self.may_be_ring
            }
            Rule::Full(square) => {
                for line in self.dark_lines(square) {
                    no_cross |= self.terrain.seen_by(square, self.open(), LOOKS[line]);
                }
            }
            Rule::Hungry(square) => {
                for line in self.needed_lines(square) {
                    let squares = self.line_from(square, line);
                    let candidates = squares & self.may_be_cross;
                    open |= before(nearest(candidates), squares);
                    if candidates.is_power_of_two() {
                        cross |= candidates;
                    }
                }
            }
            Rule::Squeeze(need) => {
                let ruled_out =
                    each(self.places(need)?).map(|place| self.terrain.ruled_out_by(place));
                open = ruled_out.reduce(|shared, more| shared & more)?;
            }
            Rule::WhatIf(square) => {
                self.supposing(square & self.sites())?.clash()?;
                open = square;
            }
        }

        let news = wall
            | ((open | cross) & self.sites())
            | (cross & self.may_be_ring)
            | (no_cross & self.may_be_cross);
        if news == 0 {
            return None;
        }

        let mut notes = *self;
        notes.may_be_wall &= !(open | cross);
        notes.may_be_ring &= !cross;
        notes.may_be_cross &= !no_cross;
        notes.put_walls(wall);
        Some(notes)
    }

    pub fn supposing(&self, wall: Squares) -> Option<Self> {
        let mut notes = Some(*self).filter(|_| wall != 0)?;
        notes.put_walls(wall);
        notes.look_round();
        Some(notes)
    }

    pub fn clash(&self) -> Option<Clash> {
        for square in each(self.numbers.all()) {
            let (number, (sure, possible)) = (self.numbers.on(square)?, self.counts(square));
            if sure > number {
                return Some(Clash::TooMany(square));
            }
            if possible < number {
                return Some(Clash::TooFew(square));
            }
        }

        let impossible = each(self.impossible()).next().map(Clash::Impossible);
        let is_unmet = |&need: &Need| self.places(need) == Some(0);
        impossible.or_else(|| self.needs().find(is_unmet).map(Clash::NoPlace))
    }

    /// The lines along which a cross, or a number that is full, may see no more crosses.
    pub fn dark_lines(&self, square: Squares) -> impl Iterator<Item = usize> + use<> {
        let is_full =
            self.crosses() & square != 0 || self.numbers.on(square) == Some(self.counts(square).0);
        let sure = self.sure;
        (0..3).filter(move |&line| is_full && sure[line] & square == 0)
    }

    /// The lines along which a ring has yet to find a cross, if it can spare none of them.
    pub fn needed_lines(&self, square: Squares) -> impl Iterator<Item = usize> + use<> {
        let needs_all = self.rings() & square != 0
            && self.numbers.on(square).unwrap_or(1) == self.counts(square).1;
        let (sure, possible) = (self.sure, self.possible);
        (0..3).filter(move |&line| needs_all && possible[line] & !sure[line] & square != 0)
    }

    fn needs(&self) -> impl Iterator<Item = Need> {
        let crosses = self.crosses();
        let screens = each(crosses | self.numbers.all()).flat_map(move |watcher| {
            self.dark_lines(watcher).filter_map(move |line| {
                let cross = nearest(self.line_from(watcher, line) & crosses);
                (cross != 0).then_some(Need::Screen { watcher, cross })
            })
        });

        let lines = 1..=self.terrain.side;
        (lines.clone().map(Need::Row))
            .chain(lines.map(Need::Column))
            .chain(screens)
    }

    /// Where the wall could go. `None` if it is found, or is not known to be needed.
    pub fn places(&self, need: Need) -> Option<Squares> {
        let squares = match need {
            Need::Row(row) => self.terrain.row(row),
            Need::Column(column) => self.terrain.column(column),
            Need::Screen { watcher, cross } => {
                let mut lines = self
                    .dark_lines(watcher)
                    .map(|line| self.line_from(watcher, line));
                before(
                    cross,
                    lines.find(|line| line & cross & self.crosses() != 0)?,
                )
            }
        };
        (squares & self.walls == 0).then_some(squares & self.may_be_wall)
    }
}
