//! Planning a round backwards from its amount: the multipliers, a win under each, and change for
//! the rest.

use forja_core::roll::{Draws, Stream};

use super::{
    lay,
    lay::Layout,
    wins::{Win, Wins},
};
use crate::{FREE_SPINS, grid::Symbol, ticket::Ticket};

const PLAIN_UP_TO_TENTHS: u32 = 500;
const TWO_MULTIPLIERS_UP_TO_TENTHS: u32 = 5000;
const MULTIPLIER_WEIGHTS: [(Symbol, u64); 4] =
    [(Symbol::Mult2x, 8), (Symbol::Mult5x, 4), (Symbol::Mult10x, 2), (Symbol::Mult25x, 1)];

/// The weights of 0, 1, 2... wins without a multiplier.
type Counts = [u64; 8];
const ONE_WIN: Counts = [1, 1, 0, 0, 0, 0, 0, 0];
const A_CASCADE: Counts = [1, 0, 640, 256, 64, 16, 4, 1];
const BESIDE_MULTIPLIERS: Counts = [64, 16, 8, 4, 1, 0, 0, 0];
const IN_FREE_SPINS: Counts = [4, 4, 8, 8, 8, 4, 2, 1];

#[derive(Clone, Copy)]
pub(super) struct Style {
    /// Whether a small base win tumbles more than once.
    cascades: bool,
    shows_max_multiplier: bool,
}

impl Style {
    pub(super) fn draw(max_allowed: bool, stream: &mut Stream) -> Self {
        Self {
            cascades: stream.below(3) == 0,
            shows_max_multiplier: max_allowed && stream.below(2) == 0,
        }
    }
}

/// A step whose win is multiplied by `factor`, and the multipliers that land on it.
#[derive(Clone, Copy)]
struct Boost {
    factor: u32,
    lands: [Option<Symbol>; 2],
}

/// `None` is a try that came to nothing; another may not.
pub(super) fn attempt(
    wins: &Wins,
    ticket: Ticket,
    style: Style,
    stream: &mut Stream,
) -> Option<Vec<Layout>> {
    let (boosts, counts) = match ticket.win_tenths {
        _ if ticket.free_spins => (accumulating_boosts(style, stream), IN_FREE_SPINS),
        ..=PLAIN_UP_TO_TENTHS => (Vec::new(), if style.cascades { A_CASCADE } else { ONE_WIN }),
        tenths => (base_boosts(tenths, style, stream), BESIDE_MULTIPLIERS),
    };
    if !style.shows_max_multiplier && boosts.iter().any(|boost| boost.factor >= 1000) {
        return None;
    }
    let (boosted, rest) = pay_under(&boosts, wins, ticket.win_tenths, stream)?;
    let possible = counts
        .iter()
        .enumerate()
        .map(|(count, weight)| weight * u64::from(wins.add_up(rest, count)));
    let count = stream.pick(possible)?;

    let plain = wins.change(rest, count, stream)?.into_iter().map(|win| (win, [None; 2]));
    let boosted = boosted.into_iter().zip(boosts.iter().map(|boost| boost.lands));
    let mut steps: Vec<_> = plain
        .chain(boosted)
        .map(|(win, lands)| Layout::paying(win.counts(stream), lands))
        .collect();
    if ticket.free_spins {
        steps = spread_over_free_spins(&steps, count > 0, stream);
    } else {
        stream.shuffle(&mut steps);
        steps.push(Layout::AT_REST);
    }
    lay::make_room(&mut steps).then_some(steps)
}

fn value(multiplier: Symbol) -> u32 {
    multiplier.multiplier().unwrap_or(1)
}

/// `count` multipliers, or fewer if they have to differ and run out.
fn multipliers(count: u64, distinct: bool, style: Style, stream: &mut Stream) -> Vec<Symbol> {
    let mut drawn = Vec::from_iter(style.shows_max_multiplier.then_some(Symbol::Mult1000x));
    for _ in drawn.len() as u64..count {
        let weights = MULTIPLIER_WEIGHTS
            .map(|(symbol, weight)| if distinct && drawn.contains(&symbol) { 0 } else { weight });
        drawn.extend(stream.pick(weights.into_iter()).map(|index| MULTIPLIER_WEIGHTS[index].0));
    }
    drawn.reverse();
    drawn
}

fn base_boosts(tenths: u32, style: Style, stream: &mut Stream) -> Vec<Boost> {
    let fewest = if tenths <= TWO_MULTIPLIERS_UP_TO_TENTHS { 1 } else { 3 };
    let mut boosts: Vec<Boost> = Vec::new();
    for symbol in multipliers(fewest + stream.below(2), false, style, stream) {
        match boosts.last_mut() {
            Some(Boost { factor, lands: [_, second @ None] }) if stream.below(2) == 0 => {
                (*factor, *second) = (*factor * value(symbol), Some(symbol));
            }
            _ => boosts.push(Boost { factor: value(symbol), lands: [Some(symbol), None] }),
        }
    }
    boosts
}

fn accumulating_boosts(style: Style, stream: &mut Stream) -> Vec<Boost> {
    let (mut boosts, mut factor) = (Vec::new(), 1);
    let count = stream.pick([1, 6, 8, 4].into_iter()).unwrap_or_default();
    for symbol in multipliers(count as u64, true, style, stream) {
        factor *= value(symbol);
        boosts.push(Boost { factor, lands: [Some(symbol), None] });
        boosts.extend((0..stream.below(3)).map(|_| Boost { factor, lands: [None; 2] }));
    }
    boosts
}

/// A win for each boost, and what is left of the amount: at most half, so that multipliers matter.
fn pay_under(
    boosts: &[Boost],
    wins: &Wins,
    tenths: u32,
    stream: &mut Stream,
) -> Option<(Vec<Win>, u32)> {
    let (mut left, mut paid) = (tenths, Vec::new());
    for (index, boost) in boosts.iter().enumerate().rev() {
        let earlier: u32 = boosts[..index].iter().map(|boost| boost.factor).sum();
        let room = left.checked_sub(earlier.checked_mul(wins.smallest()?)?)?;
        let win = wins.draw(room / boost.factor, stream, u64::from)?;
        left -= win.tenths * boost.factor;
        paid.insert(0, win);
    }
    (boosts.is_empty() || left <= tenths / 2).then_some((paid, left))
}

/// Keeps the steps in order, since the accumulator depends on it.
fn spread_over_free_spins(
    steps: &[Layout],
    first_is_plain: bool,
    stream: &mut Stream,
) -> Vec<Layout> {
    let mut spins: Vec<_> =
        steps.iter().map(|_| 1 + stream.below(FREE_SPINS as u64) as usize).collect();
    spins.sort_unstable();
    if first_is_plain && stream.below(4) == 0 {
        spins[0] = 0;
    }
    let mut layouts = Vec::new();
    for spin in 0..=FREE_SPINS {
        layouts
            .extend(steps.iter().zip(&spins).filter(|(_, of)| **of == spin).map(|(step, _)| *step));
        layouts.push(if spin == 0 { Layout::TRIGGER } else { Layout::AT_REST });
    }
    layouts
}
