//! What one grid can pay, and making change for an amount out of those.

use forja_core::roll::{Draws, Stream};

use crate::paytable::{BANDS, Paytable};

/// How much commoner small groups are than large ones.
const BAND_WEIGHTS: [u64; 7] = [256, 128, 64, 32, 16, 4, 1];
/// How much rarer two groups at once are than the product of their weights.
const PAIR_RARITY: u64 = 1024;
const MOST_CELLS_IN_A_PAIR: u8 = 23;

/// One or two groups on one grid.
#[derive(Clone, Copy, Debug)]
pub(super) struct Win {
    pub tenths: u32,
    /// For each paying symbol, its column of the paytable.
    bands: [Option<u8>; 4],
    weight: u64,
}

impl Win {
    /// How many of each paying symbol it takes, leaning to the fewest that pay the same.
    pub(super) fn counts(&self, stream: &mut Stream) -> [u8; 4] {
        self.bands.map(|band| {
            let Some((least, most)) = band.map(|band| BANDS[usize::from(band)]) else { return 0 };
            let mut count = least;
            while count < most && stream.below(5) < 2 {
                count += 1;
            }
            count
        })
    }
}

pub(super) struct Wins {
    /// Smallest first.
    all: Vec<Win>,
    /// For each amount, bit `n` says that exactly `n` wins can add up to it.
    sums: Vec<u8>,
}

impl Wins {
    pub(super) fn new(paytable: &Paytable, most_tenths: u32) -> Self {
        let mut singles = Vec::new();
        for (symbol, pays) in paytable.rows() {
            for (band, tenths) in pays.iter().enumerate() {
                let mut bands = [None; 4];
                bands[symbol as usize] = Some(band as u8);
                singles.push((
                    symbol,
                    BANDS[band].0,
                    Win { tenths: *tenths, bands, weight: BAND_WEIGHTS[band] },
                ));
            }
        }
        let mut all = Vec::new();
        for (symbol, cells, win) in &singles {
            all.push(Win { weight: win.weight * PAIR_RARITY, ..*win });
            let partners = singles
                .iter()
                .filter(|(other, more, _)| other > symbol && cells + more <= MOST_CELLS_IN_A_PAIR);
            all.extend(partners.map(|(_, _, other)| Win {
                tenths: win.tenths.saturating_add(other.tenths),
                bands: std::array::from_fn(|symbol| win.bands[symbol].or(other.bands[symbol])),
                weight: win.weight * other.weight,
            }));
        }
        all.retain(|win| (1..=most_tenths).contains(&win.tenths));
        all.sort_by_key(|win| win.tenths);

        let mut sums = vec![1_u8];
        for amount in 1..=most_tenths {
            let smaller = all.iter().take_while(|win| win.tenths <= amount);
            sums.push(smaller.fold(0, |sum, win| sum | sums[(amount - win.tenths) as usize]) << 1);
        }
        Self { all, sums }
    }

    pub(super) fn smallest(&self) -> Option<u32> {
        self.all.first().map(|win| win.tenths)
    }

    /// Whether exactly `count` wins, 7 at most, can add up to `tenths`.
    pub(super) fn add_up(&self, tenths: u32, count: usize) -> bool {
        self.sums.get(tenths as usize).is_some_and(|sums| sums >> count & 1 == 1)
    }

    /// A win of at most `most_tenths`, by its own weight times what `favour` gives its amount.
    pub(super) fn draw(
        &self,
        most_tenths: u32,
        stream: &mut Stream,
        favour: impl Fn(u32) -> u64,
    ) -> Option<Win> {
        let fitting = &self.all[..self.all.partition_point(|win| win.tenths <= most_tenths)];
        stream
            .pick(fitting.iter().map(|win| win.weight * favour(win.tenths)))
            .map(|index| fitting[index])
    }

    /// Exactly `count` wins that add up to `tenths`.
    pub(super) fn change(
        &self,
        mut tenths: u32,
        count: usize,
        stream: &mut Stream,
    ) -> Option<Vec<Win>> {
        let draw_one = |left| {
            let win = self.draw(tenths, stream, |paid| self.add_up(tenths - paid, left).into())?;
            tenths -= win.tenths;
            Some(win)
        };
        (0..count).rev().map(draw_one).collect()
    }
}
