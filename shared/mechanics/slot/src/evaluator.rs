//! Works out what grids pay, from their symbols alone. It knows nothing of the builder, so that a
//! mistake in one is caught by the other.

use strum::VariantArray;

use super::{
    FREE_SPINS, MAX_MULTIPLIER_FROM_TENTHS, TOP_PRIZE_TENTHS,
    grid::{Grid, ROWS, Round, Symbol},
    paytable::{BANDS, Paytable},
};
use crate::ticket::Ticket;

const SCATTERS_FOR_FREE_SPINS: u8 = 4;
const MAX_MULTIPLIER: u64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub symbol: Symbol,
    pub count: u8,
    pub pays_tenths: u32,
}

/// One grid, read.
#[derive(Clone, Copy, Debug)]
pub struct Step<'a> {
    /// 0 for the base spin, then 1 to 15.
    pub spin: usize,
    pub grid: &'a Grid,
    /// What fell in from above, as one bit for each position. None did in a spin's first grid.
    pub dropped: u32,
    pub groups: [Option<Group>; 4],
    /// What this step's groups are multiplied by.
    pub multiplier: u64,
}

impl Step<'_> {
    /// Before the multiplier.
    pub fn pays_tenths(&self) -> u64 {
        self.groups.iter().flatten().map(|group| u64::from(group.pays_tenths)).sum()
    }

    pub fn win_tenths(&self) -> u64 {
        self.pays_tenths().saturating_mul(self.multiplier)
    }

    fn is_at_rest(&self) -> bool {
        self.groups.iter().all(Option::is_none)
    }

    fn removes(&self, symbol: Symbol) -> bool {
        self.groups.get(symbol as usize).map_or(symbol.multiplier().is_some(), Option::is_some)
    }

    /// The positions of `next` that are new, if the rest is what stays of this grid, fallen.
    fn holes_filled_in(&self, next: &Grid) -> Option<u32> {
        let mut dropped = 0;
        for (column, (before, after)) in
            self.grid.0.chunks(ROWS).zip(next.0.chunks(ROWS)).enumerate()
        {
            let staying = before.iter().filter(|symbol| !self.removes(**symbol));
            let holes = ROWS - staying.clone().count();
            if !staying.eq(&after[holes..]) {
                return None;
            }
            dropped |= ((1 << holes) - 1) << (column * ROWS);
        }
        Some(dropped)
    }
}

/// Reads a round, showing `visit` each step, and returns the ticket that it pays or the rule that
/// it breaks.
pub fn evaluate<'a>(
    round: &'a Round,
    paytable: &Paytable,
    allow_max_multiplier: bool,
    mut visit: impl FnMut(&Step<'a>),
) -> Result<Ticket, &'static str> {
    let (mut spin, mut spins, mut total, mut highest) = (0, 1, 0_u64, 1);
    let mut accumulated = [0; Symbol::VARIANTS.len()];
    let mut previous: Option<Step<'a>> = None;
    for grid in &round.0 {
        if spin == spins {
            return Err("there are grids after the last spin");
        }
        let mut counts = [0_u8; Symbol::VARIANTS.len()];
        grid.0.iter().for_each(|symbol| counts[*symbol as usize] += 1);
        if spin > 0 {
            accumulated
                .iter_mut()
                .zip(counts)
                .for_each(|(seen, count)| *seen |= u8::from(count > 0));
        }
        let dropped = previous.map_or(Some(0), |previous| previous.holes_filled_in(grid));
        let step = Step {
            spin,
            grid,
            dropped: dropped.ok_or("a grid does not follow from the one before it")?,
            groups: groups(&counts, paytable),
            multiplier: product(if spin == 0 { &counts } else { &accumulated }),
        };
        visit(&step);
        total = total.saturating_add(step.win_tenths());
        highest = highest.max(step.multiplier);
        previous = Some(step).filter(|step| !step.is_at_rest());
        if previous.is_none() {
            if product(&counts) > 1 {
                return Err("a multiplier is on a grid that does not pay");
            }
            if spin == 0 && counts[Symbol::Gata as usize] >= SCATTERS_FOR_FREE_SPINS {
                spins += FREE_SPINS;
            }
            spin += 1;
        }
    }
    if spin < spins {
        return Err("the grids end before the round does");
    }
    let win_tenths = u32::try_from(total)
        .ok()
        .filter(|total| *total <= TOP_PRIZE_TENTHS)
        .ok_or("the round pays more than the top prize")?;
    if highest >= MAX_MULTIPLIER
        && !(allow_max_multiplier && win_tenths >= MAX_MULTIPLIER_FROM_TENTHS)
    {
        return Err("a multiplier reaches 1000 without the ticket and the flag for it");
    }
    Ok(Ticket { win_tenths, free_spins: spins > 1 })
}

fn groups(counts: &[u8], paytable: &Paytable) -> [Option<Group>; 4] {
    paytable.rows().map(|(symbol, pays)| {
        let count = counts[symbol as usize];
        let band = BANDS.iter().take_while(|(least, _)| count >= *least).count().checked_sub(1)?;
        Some(Group { symbol, count, pays_tenths: pays[band] })
    })
}

fn product(counts: &[u8; Symbol::VARIANTS.len()]) -> u64 {
    let shown = Symbol::VARIANTS.iter().zip(counts).filter(|(_, count)| **count > 0);
    shown
        .filter_map(|(symbol, count)| {
            Some(u64::from(symbol.multiplier()?).saturating_pow((*count).into()))
        })
        .fold(1, u64::saturating_mul)
}
