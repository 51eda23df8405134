//! A lane sells one book after another. It holds counts and no order of tickets, so there is no
//! order for anyone to know.

use std::fmt;

use forja_core::{
    ids::Sha256Hash,
    key::{Family, Partition, Position},
    ledger::Asset,
    roll::Draws,
    row::Row,
};
use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::pool::{Manifest, Pool};
use crate::{BOOK_LOGS, pool::PoolId, ticket::Ticket, width::Pace};

/// What is left of a book.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize, ToSchema)]
pub struct Remaining {
    /// Losing tickets included.
    #[n(0)]
    pub unsold: u32,
    /// Of each prize, in the manifest's order.
    #[n(1)]
    pub prizes: Vec<u32>,
}

impl Remaining {
    pub fn whole(manifest: &Manifest) -> Self {
        Self { unsold: manifest.tickets, prizes: manifest.prize_counts().collect() }
    }

    /// Draws an index and takes the ticket there. The book must not be sold out.
    pub fn draw(&mut self, manifest: &Manifest, dice: &mut impl Draws) -> (u32, Ticket) {
        let index = dice.below(self.unsold.into()) as u32;
        (index, self.take(manifest, index))
    }

    /// Walks the counts, best prize first; past them all lie the losing tickets.
    pub fn take(&mut self, manifest: &Manifest, mut index: u32) -> Ticket {
        self.unsold = self.unsold.saturating_sub(1);
        for (left, prize) in self.prizes.iter_mut().zip(&manifest.prizes) {
            if index < *left {
                *left -= 1;
                return prize.ticket();
            }
            index -= *left;
        }
        Ticket::default()
    }
}

/// Names a book. Lanes and books count from 0.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Encode,
    Decode,
    Serialize,
    Deserialize,
    ToSchema,
)]
#[serde(rename_all = "camelCase")]
pub struct BookId {
    #[n(0)]
    pub pool_id: PoolId,
    #[n(1)]
    pub lane: u16,
    #[n(2)]
    pub book: u32,
}

impl BookId {
    /// The book's rounds, by their serials.
    pub fn log(self) -> Partition {
        BOOK_LOGS.of(format_args!("{}#{}#{}", self.pool_id, self.lane, self.book))
    }

    /// What the book's chain begins from.
    pub fn first_link(self) -> Sha256Hash {
        Sha256Hash::of(format!("{}:{}:{}", self.pool_id, self.lane, self.book))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Lane {
    /// The book on sale; one past the last when the lane is sold out.
    #[n(0)]
    pub book: BookId,
    #[n(1)]
    pub remaining: Remaining,
    /// Over the rounds of this book so far.
    #[n(2)]
    pub chain: Sha256Hash,
    /// It sells no more, so its counts can be shown.
    #[n(3)]
    pub closed: bool,
    #[cbor(n(4), skip_if = "forja_core::is_default")]
    pub pace: Pace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LaneId(pub PoolId, pub u16);

impl fmt::Display for LaneId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}#{}", self.0, self.1)
    }
}

/// One that is sold from is guarded by its own version, and one that is finished stays so.
impl Row for Lane {
    type Id = LaneId;
    const NAME: &str = "lane";
    const FAMILY: Family = Family("LANE#");
    const IS_BUSY: bool = true;

    fn id(&self) -> LaneId {
        LaneId(self.book.pool_id, self.book.lane)
    }

    fn positions(&self) -> Vec<Position> {
        Vec::new()
    }

    fn escrow(&self) -> Option<Asset> {
        None
    }

    fn erased(&self) -> Option<Self> {
        None
    }
}

impl Lane {
    /// A lane that has sold nothing, and so has no row.
    pub fn fresh(pool: &Pool, lane: u16) -> Self {
        Self::at_start_of(BookId { pool_id: pool.id, lane, book: 0 }, &pool.manifest)
    }

    pub fn at_start_of(book: BookId, manifest: &Manifest) -> Self {
        Self {
            book,
            remaining: Remaining::whole(manifest),
            chain: book.first_link(),
            closed: false,
            pace: Pace::default(),
        }
    }

    pub fn is_finished(&self, manifest: &Manifest) -> bool {
        self.closed || self.book.book >= manifest.books_per_lane
    }

    pub fn sold(&self, manifest: &Manifest) -> u32 {
        manifest.tickets - self.remaining.unsold
    }

    /// Whether that book of this lane has sold all that it ever will.
    pub fn has_closed(&self, book: u32) -> bool {
        self.closed || book < self.book.book
    }

    pub fn start_next_book_if_sold_out(&mut self, manifest: &Manifest) {
        if self.remaining.unsold == 0 {
            let next = BookId { book: self.book.book + 1, ..self.book };
            *self = Self { pace: self.pace, ..Self::at_start_of(next, manifest) };
        }
    }
}
