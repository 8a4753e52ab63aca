//! What a solver knows of each square, and what follows from that with no thought.

use super::terrain::{LOOKS, Squares, Terrain, each};

/// The numbered squares, by their number.
#[derive(Clone, Copy, Default)]
pub(super) struct Numbers(pub [Squares; 4]);

impl Numbers {
    pub fn all(&self) -> Squares {
        self.0.iter().sum()
    }

    pub fn on(&self, square: Squares) -> Option<usize> {
        self.0.iter().position(|numbered| numbered & square != 0)
    }

    pub fn only(&self, kept: Squares) -> Self {
        Self(self.0.map(|numbered| numbered & kept))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Notes {
    pub terrain: Terrain,
    pub numbers: Numbers,
    /// Those that have been found.
    pub walls: Squares,
    pub may_be_wall: Squares,
    pub may_be_cross: Squares,
    pub may_be_ring: Squares,
    /// For each line, the squares that are sure to see a cross along it, and those that still could.
    /// A line never shows two, since they would see each other.
    pub sure: [Squares; 3],
    pub possible: [Squares; 3],
}

impl Notes {
    pub fn new(terrain: Terrain, numbers: Numbers) -> Self {
        let mut notes = Self {
            terrain,
            numbers: Numbers::default(),
            walls: 0,
            may_be_wall: terrain.all & !1,
            may_be_cross: terrain.all,
            may_be_ring: terrain.all,
            sure: [0; 3],
            possible: [0; 3],
        };
        notes.learn(numbers);
        notes
    }

    pub fn learn(&mut self, numbers: Numbers) {
        self.numbers = numbers;
        self.may_be_wall &= !numbers.all();
        self.may_be_ring &= !numbers.0[0];
        self.may_be_cross &= !numbers.all() | numbers.0[0];
        self.look_round();
    }

    pub fn open(&self) -> Squares {
        self.terrain.all & !self.may_be_wall
    }

    pub fn crosses(&self) -> Squares {
        self.open() & self.may_be_cross & !self.may_be_ring
    }

    pub fn rings(&self) -> Squares {
        self.open() & self.may_be_ring & !self.may_be_cross
    }

    /// Where a wall that is not yet found may be.
    pub fn sites(&self) -> Squares {
        self.may_be_wall & !self.walls
    }

    /// Those that can be nothing at all.
    pub fn impossible(&self) -> Squares {
        self.open() & !self.may_be_cross & !self.may_be_ring
    }

    pub fn is_solved(&self) -> bool {
        u64::from(self.walls.count_ones()) == self.terrain.side
    }

    pub fn put_walls(&mut self, walls: Squares) {
        self.walls |= walls;
        self.may_be_cross &= !walls;
        self.may_be_ring &= !walls;
        for wall in each(walls) {
            self.may_be_wall &= !self.terrain.ruled_out_by(wall);
        }
    }

    /// Marks the crosses and rings that follow by the rule of the game. It stops at the first
    /// contradiction, which is then the one nearest to its cause.
    pub fn look_round(&mut self) {
        loop {
            let (terrain, open, crosses) = (self.terrain, self.open(), self.crosses());
            self.sure = LOOKS.map(|look| terrain.seeing(crosses, open, look));
            self.possible = LOOKS.map(|look| terrain.seeing(self.may_be_cross, !self.walls, look));
            let watched = LOOKS.map(|look| terrain.seen_by(crosses, open, look));

            let before = (self.may_be_cross, self.may_be_ring);
            self.may_be_cross &= !any(self.sure) & (!any(watched) | crosses);
            self.may_be_ring &= any(self.possible);
            if before == (self.may_be_cross, self.may_be_ring) || self.impossible() != 0 {
                return;
            }
        }
    }

    /// Along how many lines a square is sure to see a cross, and along how many it could.
    pub fn counts(&self, square: Squares) -> (usize, usize) {
        let count = |lines: &[Squares; 3]| lines.iter().filter(|&line| line & square != 0).count();
        (count(&self.sure), count(&self.possible))
    }

    /// The squares along a line, as far as a wall that is found.
    pub fn line_from(&self, square: Squares, line: usize) -> Squares {
        self.terrain.seen_by(square, !self.walls, LOOKS[line]) & !self.walls
    }
}

fn any(lines: [Squares; 3]) -> Squares {
    lines[0] | lines[1] | lines[2]
}

/// The one that is met first, looking left or down.
pub(super) fn nearest(squares: Squares) -> Squares {
    squares.checked_ilog2().map_or(0, |place| 1 << place)
}

/// Those of a line that are met before one of its squares.
pub(super) fn before(square: Squares, line: Squares) -> Squares {
    line & !(square | square.wrapping_sub(1))
}
