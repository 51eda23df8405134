//! How many lanes a pool sells from. A lane sells one ticket at a time, so a busy pool needs many.
//! More lanes close their books later, so a quiet pool keeps to few.

use std::time::Duration;

use forja_core::time::{Timestamp, minutes};
use minicbor::{Decode, Encode};
use serde::Serialize;
use utoipa::ToSchema;

use crate::pool::{Manifest, Pool};

/// At [`EASY_PACE`], enough for 10,000 spins a second.
pub const WIDEST: u16 = 2048;

const WINDOW_SECONDS: u32 = 10;
/// In spins a window. A sale holds its lane for about 20 ms, so at this pace one in ten collides.
const EASY_PACE: u32 = 5 * WINDOW_SECONDS;
/// From this pace on, collisions hold sales back, so the pace understates the demand.
const CROWDED_PACE: u32 = 20 * WINDOW_SECONDS;
const GROWTH_WHEN_CROWDED: u32 = 16;
/// A pool narrows only once it has this many times the lanes that it needs.
const SLACK: u32 = 4;
/// Long enough for a whole window to have been sold at the new width.
const WAIT_TO_WIDEN: Duration = Duration::from_secs(30);
const WAIT_TO_NARROW: Duration = minutes(10);
/// A pool's row lists every change, so after this many it narrows no more.
const MOST_CHANGES: usize = 1000;
/// A change takes some seconds to reach every function, and their clocks differ.
const TIME_TO_SPREAD: Duration = minutes(5);

/// How fast a lane has lately sold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Pace {
    #[n(0)]
    window: i64,
    #[n(1)]
    sold: u32,
    #[n(2)]
    sold_in_the_one_before: u32,
}

impl Pace {
    fn at(self, now: Timestamp) -> Self {
        let window = now.seconds() / i64::from(WINDOW_SECONDS);
        match window - self.window {
            ..=0 => self,
            1 => Self { window, sold: 0, sold_in_the_one_before: self.sold },
            _ => Self { window, ..Self::default() },
        }
    }

    pub fn count_sale(&mut self, now: Timestamp) {
        *self = self.at(now);
        self.sold += 1;
    }
}

/// A change in the number of lanes that a pool sells from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[schema(as = PoolWidth)]
pub struct Width {
    #[n(0)]
    pub since: Timestamp,
    #[n(1)]
    pub lanes: u16,
}

impl Manifest {
    pub(crate) fn can_widen_to(&self, lanes: u16) -> bool {
        let most = self.max_lanes.unwrap_or(self.lanes);
        self.lanes < lanes && (lanes == most || (lanes < most && lanes.is_power_of_two()))
    }
}

impl Pool {
    /// How many lanes it sells from now.
    pub fn width(&self) -> u16 {
        self.widths.last().map_or(self.manifest.lanes, |width| width.lanes)
    }

    /// How many lanes it has ever sold from.
    pub fn widest(&self) -> u16 {
        self.widths.iter().map(|width| width.lanes).fold(self.manifest.lanes, u16::max)
    }

    /// A few lanes that show how busy it is. Spins are spread evenly, so any would do.
    pub fn sample_of_lanes(&self) -> impl Iterator<Item = u16> + use<> {
        (0..self.width()).step_by(usize::from(self.width().div_ceil(4)))
    }

    /// The pool at the width that suits it, if that is not its own. `paces` are those of some lanes
    /// that still sell.
    pub fn refitted(&self, paces: &[Pace], now: Timestamp) -> Option<Self> {
        let sold: u32 = paces.iter().map(|pace| pace.at(now).sold_in_the_one_before).sum();
        let (pace, width) = (sold.checked_div(paces.len() as u32)?, u32::from(self.width()));
        let needed = if pace >= CROWDED_PACE {
            width * GROWTH_WHEN_CROWDED
        } else {
            (width * pace).div_ceil(EASY_PACE)
        };
        let has_waited = |wait| self.widths.last().is_none_or(|last| now.since(last.since) >= wait);
        let is_due = if needed > width {
            has_waited(WAIT_TO_WIDEN)
        } else {
            needed * SLACK <= width
                && has_waited(WAIT_TO_NARROW)
                && self.widths.len() < MOST_CHANGES
        };
        let (fewest, most) = (self.manifest.lanes, self.manifest.max_lanes?);
        let lanes = if needed <= fewest.into() {
            fewest
        } else {
            needed.next_power_of_two().min(most.into()) as u16
        };
        let widths = self.widths.iter().copied().chain([Width { since: now, lanes }]).collect();
        (is_due && lanes != self.width()).then(|| Self { widths, ..self.clone() })
    }

    /// Whether a round of that time may have been drawn among so many lanes.
    pub(crate) fn was_as_wide_as(&self, lanes: u16, at: Timestamp) -> bool {
        let changes_by = |time| self.widths.partition_point(|width| width.since <= time);
        let (first, last) =
            (changes_by(at.minus(TIME_TO_SPREAD)), changes_by(at.plus(TIME_TO_SPREAD)));
        let each =
            [self.manifest.lanes].into_iter().chain(self.widths.iter().map(|width| width.lanes));
        each.take(last + 1).skip(first).any(|width| width == lanes)
    }
}
