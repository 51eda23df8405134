//! Laying planned steps out as grids, with filler drawn by the reel strip's weights.

use forja_core::roll::Stream;
use strum::VariantArray;

use crate::grid::{CELLS, Grid, ROWS, Round, Symbol};

const GATA: usize = Symbol::Gata as usize;
/// The most of a paying symbol that do not pay, and of `Gata` that do not trigger.
const QUIET: [u8; 5] = [7, 7, 7, 7, 3];

/// `Gata` is 1 in 45. The rest is the strip without its multipliers: 3 of each paying symbol to 16
/// `X`.
const STRIP: [Symbol; 45 * 28] = {
    let mut strip = [Symbol::X; 45 * 28];
    let mut stop = 0;
    while stop < 4 * 3 * 44 + 28 {
        strip[stop] = Symbol::VARIANTS[stop / (3 * 44)];
        stop += 1;
    }
    strip
};

/// What one grid has to show. Counts are of the four paying symbols, then `Gata`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    least: [u8; 5],
    most: [u8; 5],
    multipliers: [Option<Symbol>; 2],
}

impl Layout {
    pub(super) const AT_REST: Self = Self { least: [0; 5], most: QUIET, multipliers: [None; 2] };
    pub(super) const TRIGGER: Self =
        Self { least: [0, 0, 0, 0, 4], most: [7, 7, 7, 7, 6], multipliers: [None; 2] };

    pub(super) fn paying(counts: [u8; 4], multipliers: [Option<Symbol>; 2]) -> Self {
        let mut layout = Self { multipliers, ..Self::AT_REST };
        for (kind, count) in counts.into_iter().enumerate().filter(|(_, count)| *count > 0) {
            (layout.least[kind], layout.most[kind]) = (count, count);
        }
        layout
    }

    fn pays(&self, kind: usize) -> bool {
        kind < GATA && self.least[kind] > QUIET[kind]
    }

    fn multiplier_count(&self) -> u8 {
        self.multipliers.iter().flatten().count() as u8
    }

    fn holes_left(&self) -> u8 {
        (0..GATA).filter(|kind| self.pays(*kind)).map(|kind| self.least[kind]).sum::<u8>()
            + self.multiplier_count()
    }

    fn cells_needed(&self) -> u8 {
        self.least.iter().sum::<u8>() + self.multiplier_count()
    }

    pub(super) fn lay_alone(&self, stream: &mut Stream, round: &mut Round) {
        let mut grid = Grid([Symbol::X; CELLS]);
        self.draw_new(&mut grid.0, [0; 5], stream);
        round.0.push(grid);
    }

    /// Draws the symbols that join those that are `there`. An illegal fill is drawn again whole:
    /// mending it would pile counts up just under a win.
    fn draw_new(&self, new: &mut [Symbol], there: [u8; 5], stream: &mut Stream) {
        let lacking = (0..=GATA).flat_map(|kind| {
            std::iter::repeat_n(
                Symbol::VARIANTS[kind],
                self.least[kind].saturating_sub(there[kind]).into(),
            )
        });
        let planned = lacking.chain(self.multipliers.into_iter().flatten());
        let placed = new.iter_mut().zip(planned).map(|(cell, symbol)| *cell = symbol).count();
        let paying: [bool; 6] = std::array::from_fn(|kind| self.pays(kind));
        loop {
            let mut added = [0; 6];
            for cell in &mut new[placed..] {
                *cell = loop {
                    let symbol = STRIP[stream.roughly_below(STRIP.len())];
                    if !paying[symbol as usize] {
                        break symbol;
                    }
                };
                added[*cell as usize] += 1;
            }
            if (0..=GATA)
                .all(|kind| there[kind].max(self.least[kind]) + added[kind] <= self.most[kind])
            {
                break;
            }
        }
        if placed > 0 {
            stream.shuffle(new);
        }
    }

    /// The grid after `grid` has paid as `before` planned.
    fn tumble(&self, grid: &Grid, before: &Self, stream: &mut Stream) -> Grid {
        let (mut next, mut there) = ([None; CELLS], [0; 5]);
        for column in (0..CELLS).step_by(ROWS) {
            let mut floor = column + ROWS;
            for symbol in grid.0[column..column + ROWS].iter().rev() {
                if *symbol <= Symbol::X && !before.pays(*symbol as usize) {
                    floor -= 1;
                    next[floor] = Some(*symbol);
                    if let Some(count) = there.get_mut(*symbol as usize) {
                        *count += 1;
                    }
                }
            }
        }
        let mut new = [Symbol::X; CELLS];
        self.draw_new(&mut new[..before.holes_left().into()], there, stream);
        let mut new = new.into_iter();
        Grid(next.map(|stayed| stayed.or_else(|| new.next()).unwrap_or(Symbol::X)))
    }
}

/// A win may need more symbols than fall in before it, so has earlier grids hold the rest. Says
/// whether the steps can be laid at all.
pub(super) fn make_room(steps: &mut [Layout]) -> bool {
    for index in (0..steps.len()).rev() {
        let step = steps[index];
        let Some(before) = steps[..index].last_mut().filter(|before| before.holes_left() > 0)
        else {
            if usize::from(step.cells_needed()) > CELLS {
                return false;
            }
            continue;
        };
        let mut short = step.cells_needed().saturating_sub(before.holes_left());
        for (kind, quiet) in QUIET.into_iter().enumerate() {
            if !before.pays(kind) {
                before.least[kind] = short.min(step.least[kind]).min(quiet);
                short -= before.least[kind];
            }
        }
        if short > 0 {
            return false;
        }
    }
    true
}

pub(super) fn lay(steps: &[Layout], stream: &mut Stream, round: &mut Round) {
    let mut before = &Layout::AT_REST;
    for step in steps {
        match round.0.last().filter(|_| before.holes_left() > 0) {
            Some(grid) => round.0.push(step.tumble(grid, before, stream)),
            None => step.lay_alone(stream, round),
        }
        before = step;
    }
}
