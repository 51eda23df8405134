//! The public log of a closed book, and its replay.

use std::{collections::BTreeSet, fmt};

use forja_core::{
    ids::Sha256Hash,
    roll::{ClientSeed, Dice, Draws, ServerSeed},
    text::quoted,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    evaluator::evaluate,
    grid::Round,
    lane::{BookId, Lane, Remaining},
    pool::{Manifest, Pool},
};
use crate::ticket::{Ticket, tenths_of};

pub const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LoggedRound {
    pub serial: u32,
    pub server_seed: ServerSeed,
    pub client_seed: ClientSeed,
    pub nonce: u64,
    pub index: u32,
    #[serde(flatten)]
    pub ticket: Ticket,
    pub grids: Round,
    /// The `hash` that the round's player was given.
    pub chain: Sha256Hash,
    /// How many lanes the pool sold from, when that was more than its manifest's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub widened_to: Option<u16>,
}

impl LoggedRound {
    pub fn link_to(&self, previous: Sha256Hash) -> Sha256Hash {
        let Self { serial, server_seed, client_seed, nonce, index, grids, .. } = self;
        Sha256Hash::of(format!(
            "{previous}:{serial}:{}:{nonce}:{index}:{grids}:{}",
            server_seed.hash(),
            client_seed.as_str()
        ))
    }

    /// The lane and the index that its seeds draw, in a book with `unsold` tickets.
    pub fn draws(&self, manifest: &Manifest, unsold: u32) -> (u16, u32) {
        let mut dice = Dice::new(&self.server_seed, &self.client_seed, self.nonce);
        (dice.below(manifest.lanes.max(1).into()) as u16, dice.below(unsold.max(1).into()) as u32)
    }

    /// The lane that its seeds draw among all that the pool then sold from.
    pub fn lane_drawn(&self, manifest: &Manifest) -> u16 {
        let lanes = self.widened_to.unwrap_or(manifest.lanes).max(1);
        Dice::new(&self.server_seed, &self.client_seed, self.nonce).below(lanes.into()) as u16
    }

    /// Whether the pool's terms let it come from that lane. Only the manifest's own lanes take
    /// rounds that others pass on.
    pub fn may_be_of_lane(&self, lane: u16, manifest: &Manifest) -> bool {
        self.widened_to.is_none_or(|lanes| manifest.can_widen_to(lanes))
            && (lane < manifest.lanes || lane == self.lane_drawn(manifest))
    }

    /// Sells this round from `lane` again, and says what does not come out as it is logged.
    pub fn replay(&self, manifest: &Manifest, lane: &mut Lane) -> Result<(), String> {
        let serial = lane.sold(manifest) + 1;
        let problem = if lane.remaining.unsold == 0 {
            "the book had sold out".to_owned()
        } else if self.serial != serial {
            format!("round {serial} should come here")
        } else if !self.may_be_of_lane(lane.book.lane, manifest) {
            "its seeds draw another lane".to_owned()
        } else if self.draws(manifest, lane.remaining.unsold).1 != self.index {
            "its seeds draw another index".to_owned()
        } else if lane.remaining.take(manifest, self.index) != self.ticket {
            "another ticket lay at its index".to_owned()
        } else if self.link_to(lane.chain) != self.chain {
            "it does not continue the chain".to_owned()
        } else {
            lane.chain = self.chain;
            match evaluate(&self.grids, &manifest.paytable, manifest.allow_max_multiplier, |_| ()) {
                Ok(paid) if paid == self.ticket => return Ok(()),
                Ok(_) => "its grids pay another amount".to_owned(),
                Err(rule) => rule.to_owned(),
            }
        };
        Err(format!("round {}: {problem}", self.serial))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum ClosedBy {
    SellingOut,
    Date,
    Staff,
    /// The pool had widened, and its own lanes finished before this one.
    PoolSoldOut,
}

/// How a book ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct BookEnd {
    pub closed_by: ClosedBy,
    /// The reason that staff gave.
    pub note: Option<String>,
    pub remaining: Remaining,
}

impl BookEnd {
    /// `None` while the book is open, and for one that was never begun.
    pub fn of(pool: &Pool, lane: &Lane, book: u32) -> Option<Self> {
        if book < lane.book.book {
            let remaining = Remaining { unsold: 0, prizes: vec![0; pool.manifest.prizes.len()] };
            return Some(Self { closed_by: ClosedBy::SellingOut, note: None, remaining });
        }
        let note = pool.closing_note.clone();
        let closed_by = match note {
            Some(_) => ClosedBy::Staff,
            None if pool.has_sold_out => ClosedBy::PoolSoldOut,
            None => ClosedBy::Date,
        };
        (lane.closed && book == lane.book.book && book < pool.manifest.books_per_lane)
            .then(|| Self { closed_by, note, remaining: lane.remaining.clone() })
    }
}

/// One page of a book's log, or all of it.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct BookLog {
    pub format: u32,
    #[serde(flatten)]
    pub id: BookId,
    pub manifest: Manifest,
    pub end: BookEnd,
    pub rounds: Vec<LoggedRound>,
    pub next_cursor: Option<String>,
}

/// A book that has been replayed as far as its pages have gone.
pub struct Replay {
    manifest: Manifest,
    end: BookEnd,
    lane: Lane,
    seeds: BTreeSet<Sha256Hash>,
    /// Rounds whose seeds drew another lane, which is right only if that lane was finished.
    passed_on: u32,
    /// Each width that its rounds state, and the first round of each run of them.
    widths: Vec<(u16, u32)>,
}

impl Replay {
    pub fn begin(first: &BookLog) -> Result<Self, String> {
        let BookLog { format, id, manifest, end, .. } = first;
        if *format > FORMAT {
            return Err("format: this log needs a newer forja".to_owned());
        }
        if manifest.id() != id.pool_id {
            return Err("manifest: it is not the one that poolId is the hash of".to_owned());
        }
        manifest.check_table().map_err(|refusal| format!("manifest: {}", refusal.detail))?;
        let lane = Lane::at_start_of(*id, manifest);
        Ok(Self {
            manifest: manifest.clone(),
            end: end.clone(),
            lane,
            seeds: BTreeSet::new(),
            passed_on: 0,
            widths: Vec::new(),
        })
    }

    pub fn read(&mut self, page: &BookLog) -> Result<(), String> {
        if (page.id, &page.manifest, &page.end) != (self.lane.book, &self.manifest, &self.end) {
            return Err("a page is of another book".to_owned());
        }
        for round in &page.rounds {
            round.replay(&self.manifest, &mut self.lane)?;
            if !self.seeds.insert(round.server_seed.hash()) {
                return Err(format!("round {}: its server seed was used before", round.serial));
            }
            let width = round.widened_to.unwrap_or(self.manifest.lanes);
            if width != self.widths.last().map_or(self.manifest.lanes, |(last, _)| *last) {
                self.widths.push((width, round.serial));
            }
            self.passed_on += u32::from(round.lane_drawn(&self.manifest) != page.id.lane);
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Self, String> {
        let (sold, stated) = (self.lane.sold(&self.manifest), &self.end.remaining);
        if self.lane.remaining != *stated {
            let due = self.manifest.tickets.saturating_sub(stated.unsold);
            return Err(format!(
                "end: {sold} rounds do not leave the remainder that it states after {due}"
            ));
        }
        if (self.end.closed_by == ClosedBy::SellingOut) != (stated.unsold == 0) {
            return Err("end: closedBy does not agree with the remainder".to_owned());
        }
        Ok(self)
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (manifest, BookId { pool_id, lane, book }) = (&self.manifest, self.lane.book);
        let sold = self.lane.sold(manifest);
        let paid = manifest.tenths_in(manifest.prize_counts())
            - manifest.tenths_in(self.lane.remaining.prizes.iter().copied());
        let [staked, paid] =
            [u64::from(sold) * 10, paid].map(|tenths| tenths_of(manifest.bet_cents, tenths));
        write!(
            f,
            "book {book} of lane {lane} in pool {pool_id} sold {sold} of {} tickets for {staked} and paid {paid}; its chain ends at {}",
            manifest.tickets, self.lane.chain
        )?;
        if let Some(note) = &self.end.note {
            write!(f, "; staff closed it, saying {}", quoted(note))?;
        }
        if !self.widths.is_empty() {
            let change = |(lanes, serial): &(u16, u32)| format!("{lanes} from round {serial}");
            let changes = Vec::from_iter(self.widths.iter().map(change)).join(", ");
            write!(f, "; the pool's lanes became {changes}, which its `widths` has to show")?;
        }
        if self.passed_on > 0 {
            write!(
                f,
                "; {} rounds were passed on from other lanes, which had to be finished",
                self.passed_on
            )?;
        }
        Ok(())
    }
}
