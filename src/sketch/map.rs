//! A game's regions and boundaries, with every spot and line named, and no geometry.

use crate::games::sprouts::{Position, RawPosition};

/// One of the gaps between a spot's lines: the one anticlockwise from `exit`, if the spot has a
/// line at all.
///
/// Each move adds two lines, start to new spot and new spot to end. Line `n` is left forwards by
/// exit `2n`, and backwards by exit `2n + 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Corner {
    pub spot: usize,
    pub exit: Option<usize>,
}

/// The corners met in walking round a group of joined spots, with the region on the left.
pub type Boundary = Vec<Corner>;

/// A move, exactly: its two ends, and which of the region's other boundaries it leaves on its left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stroke {
    pub from: Corner,
    pub to: Corner,
    /// A bit for the first spot of each such boundary. None is set unless the move splits its
    /// region.
    pub left: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RegionMap {
    pub regions: Vec<Vec<Boundary>>,
    pub lives: Vec<u8>,
}

impl RegionMap {
    pub fn start(spots: usize) -> Self {
        let region: Vec<Boundary> = (0..spots)
            .map(|spot| vec![Corner { spot, exit: None }])
            .collect();
        Self::new(vec![region], vec![3; spots])
    }

    /// Sorted, so that equal maps compare equal.
    pub(super) fn new(mut regions: Vec<Vec<Boundary>>, lives: Vec<u8>) -> Self {
        for region in &mut regions {
            for boundary in region.iter_mut() {
                let least = (0..boundary.len()).min_by_key(|&index| boundary[index]);
                boundary.rotate_left(least.unwrap_or(0));
            }
            region.sort();
        }

        regions.sort();
        Self { regions, lives }
    }

    pub fn position(&self) -> Position {
        let spots = |boundary: &Boundary| boundary.iter().map(|corner| corner.spot as u8).collect();
        let regions: Vec<Vec<Vec<u8>>> = self
            .regions
            .iter()
            .map(|region| region.iter().map(spots).collect())
            .collect();

        Position::of(&RawPosition::new(&regions, &self.lives))
    }

    /// The region, the boundary and the place on it where a corner is.
    pub fn locate(&self, corner: Corner) -> (usize, usize, usize) {
        for (region, boundaries) in self.regions.iter().enumerate() {
            for (boundary, corners) in boundaries.iter().enumerate() {
                if let Some(index) = corners.iter().position(|&other| other == corner) {
                    return (region, boundary, index);
                }
            }
        }
        panic!("strokes come from the map that they are played on")
    }

    /// The spots of a region that can still take a line, sorted.
    pub fn living_spots(&self, region: usize) -> Vec<usize> {
        let corners = || self.regions[region].iter().flatten();
        (0..self.lives.len())
            .filter(|&spot| self.lives[spot] > 0)
            .filter(|&spot| corners().any(|corner| corner.spot == spot))
            .collect()
    }

    /// Every legal move. Puzzle codes store places in this list, so its order is fixed for good.
    pub fn strokes(&self) -> Vec<Stroke> {
        let mut strokes = Vec::new();
        for region in &self.regions {
            let living = self.living_corners(region);

            for (index, &(first, from)) in living.iter().enumerate() {
                for &(second, to) in &living[index..] {
                    if from.spot == to.spot && self.lives[to.spot] < 2 {
                        continue;
                    }

                    if first == second {
                        for left in shares(region, first) {
                            strokes.push(Stroke { from, to, left });
                        }
                    } else {
                        strokes.push(Stroke { from, to, left: 0 });
                    }
                }
            }
        }
        strokes
    }

    /// The corners of a region that can still take a line, each with the index of its boundary.
    fn living_corners(&self, region: &[Boundary]) -> Vec<(usize, Corner)> {
        let mut living = Vec::new();
        for (index, boundary) in region.iter().enumerate() {
            for &corner in boundary {
                if self.lives[corner.spot] > 0 {
                    living.push((index, corner));
                }
            }
        }
        living
    }

    pub fn play(&self, stroke: Stroke) -> Self {
        let (region_index, first, from) = self.locate(stroke.from);
        let (_, second, to) = self.locate(stroke.to);
        let [out, back] = self.new_corners(stroke);

        let mut regions = self.regions.clone();
        let region = regions.remove(region_index);
        let size = region[first].len();
        let others = (0..region.len())
            .filter(|&index| index != first && index != second)
            .map(|index| region[index].clone());

        if first == second {
            let on_left = (from + size - to) % size;
            let (mut left, mut right): (Vec<Boundary>, Vec<Boundary>) =
                others.partition(|other| stroke.left >> other[0].spot & 1 == 1);
            left.push([out, walk(&region[first], to, on_left)].concat());
            right.push([back, walk(&region[first], from, size - on_left)].concat());
            regions.extend([left, right]);
        } else {
            let round_first = walk(&region[first], from, size);
            let round_second = walk(&region[second], to, region[second].len());
            let joined = [out, round_second, back, round_first].concat();
            regions.push(others.chain([joined]).collect());
        }

        let mut lives = self.lives.clone();
        lives[stroke.from.spot] -= 1;
        lives[stroke.to.spot] -= 1;
        lives.push(1);

        Self::new(regions, lives)
    }

    /// The corners met in walking out along a new stroke, and those met in walking back.
    fn new_corners(&self, stroke: Stroke) -> [Vec<Corner>; 2] {
        let new_spot = self.lives.len();
        let old_exits: usize = self.lives.iter().map(|&lives| usize::from(3 - lives)).sum();
        let corner = |spot: usize, exit: usize| Corner {
            spot,
            exit: Some(old_exits + exit),
        };

        let out = vec![corner(stroke.from.spot, 0), corner(new_spot, 2)];
        let back = vec![corner(stroke.to.spot, 3), corner(new_spot, 1)];
        [out, back]
    }

    /// For a move that splits its region, the other living spots that end up on one side only, side
    /// by side.
    pub fn sides(&self, stroke: Stroke) -> Option<[Vec<usize>; 2]> {
        let after = self.play(stroke);
        let new = self.lives.len();
        let mut regions = (0..after.regions.len())
            .map(|region| after.living_spots(region))
            .filter(|spots| spots.contains(&new));
        let (a, b) = (regions.next()?, regions.next()?);

        let only = |here: &[usize], there: &[usize]| {
            here.iter()
                .copied()
                .filter(|spot| !there.contains(spot))
                .collect()
        };
        let mut sides: [Vec<usize>; 2] = [only(&a, &b), only(&b, &a)];
        sides.sort();
        Some(sides)
    }
}

/// Every value of [`Stroke::left`] for a stroke from the boundary `split` to itself.
fn shares(region: &[Boundary], split: usize) -> Vec<u64> {
    let mut shares = vec![0u64];
    for (index, bystander) in region.iter().enumerate() {
        if index == split {
            continue;
        }

        let bit = 1u64 << bystander[0].spot;
        let with_it: Vec<u64> = shares.iter().map(|share| share | bit).collect();
        shares.extend(with_it);
    }
    shares
}

/// So many corners round a boundary. That of a spot with no line is lost once the spot has one.
fn walk(boundary: &[Corner], start: usize, steps: usize) -> Vec<Corner> {
    let corners = boundary.iter().cycle().skip(start).take(steps);
    corners
        .filter(|corner| corner.exit.is_some())
        .copied()
        .collect()
}
