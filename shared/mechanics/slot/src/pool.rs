//! A pool: one bet size, a table of prizes, and the lanes that sell books of it.

use std::{cmp::Reverse, time::Duration};

use forja_core::{
    content::CERTAIN,
    key::{Family, Position},
    ledger::Asset,
    money::Cents,
    parts::Board,
    proof::checksum,
    refusal::{Refusal, within},
    row::Row,
    time::{Timestamp, days},
};
use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::{GAME_ID, TOP_PRIZE_TENTHS, builder::Builder, paytable::Paytable};
use crate::{
    OPEN_POOLS, POOLS, POOLS_DUE,
    refusals::{UNPAYABLE_TICKET, WRONG_POOL_STATUS, WRONG_RTP},
    ticket::{Ticket, check_bet},
    width::{WIDEST, Width},
};

/// In basis points.
pub const RTP: u32 = 9400;
/// A lone player could tell enough of a smaller book from their own rounds to bet only when it
/// favours them.
pub const BOOK_TICKETS: u32 = 100_000;
const MAX_TICKETS: u32 = 10_000_000;
/// So that a lane and an entry each stay within one write unit.
const MAX_PRIZES: usize = 48;
/// All of them have to fit in one read, to tell that a pool is sold out.
const MAX_LANES: u16 = 64;
pub const MAX_OPEN_POOLS: usize = 20;
const STARTER_BETS: [u32; 6] = [20, 50, 100, 200, 500, 1000];

const BASE_PRIZES: [(u32, u32); 16] = [
    (10, 10_700),
    (15, 4500),
    (20, 4000),
    (30, 2500),
    (40, 1500),
    (50, 1100),
    (60, 800),
    (75, 500),
    (90, 400),
    (100, 400),
    (150, 200),
    (200, 120),
    (300, 60),
    (500, 30),
    (1000, 12),
    (2500, 2),
];
const FREE_SPIN_PRIZES: [(u32, u32); 12] = [
    (100, 60),
    (200, 90),
    (300, 80),
    (500, 70),
    (750, 40),
    (1000, 30),
    (1500, 14),
    (2500, 8),
    (4000, 4),
    (6000, 2),
    (8000, 1),
    (10_000, 1),
];

/// How many tickets of a book pay one amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Prize {
    /// In tenths of the bet.
    #[n(0)]
    pub win_tenths: u32,
    #[n(1)]
    #[serde(default)]
    pub free_spins: bool,
    #[n(2)]
    pub count: u32,
}

impl Prize {
    pub fn ticket(&self) -> Ticket {
        Ticket { win_tenths: self.win_tenths, free_spins: self.free_spins }
    }
}

/// All the terms of a pool. The pool's id is their hash, so they cannot change.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schema(as = PoolManifest)]
pub struct Manifest {
    #[n(0)]
    pub game_id: u32,
    #[n(1)]
    pub bet_cents: Cents,
    /// In one book. Those without a prize lose.
    #[n(2)]
    pub tickets: u32,
    /// In the order of the draw: best first, free spins before base on a tie.
    #[n(3)]
    pub prizes: Vec<Prize>,
    #[n(4)]
    pub paytable: Paytable,
    /// How many it sells from while it is quiet.
    #[n(5)]
    pub lanes: u16,
    #[n(6)]
    pub books_per_lane: u32,
    #[n(7)]
    pub allow_max_multiplier: bool,
    #[n(8)]
    pub created_at: Timestamp,
    #[n(9)]
    pub closes_at: Timestamp,
    /// How many lanes it may widen to under load. A pool without this keeps to `lanes`.
    #[n(10)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max_lanes: Option<u16>,
}

impl Manifest {
    pub fn usual(bet_cents: Cents, now: Timestamp) -> Self {
        let prizes = |table: &'static [(u32, u32)], free_spins| {
            table.iter().map(move |&(win_tenths, count)| Prize { win_tenths, free_spins, count })
        };
        Self {
            game_id: GAME_ID,
            bet_cents,
            tickets: BOOK_TICKETS,
            prizes: prizes(&BASE_PRIZES, false).chain(prizes(&FREE_SPIN_PRIZES, true)).collect(),
            paytable: Paytable::default(),
            lanes: 4,
            books_per_lane: 100,
            allow_max_multiplier: true,
            created_at: now,
            closes_at: now.plus(days(365)),
            max_lanes: Some(WIDEST),
        }
        .in_draw_order()
    }

    /// The pools that a new installation begins with.
    pub fn starters(now: Timestamp) -> Vec<Self> {
        STARTER_BETS.map(|bet| Self::usual(Cents::new(bet), now)).into()
    }

    /// Unless it says how far it widens, as far as any pool can. A small book is for trying the
    /// game out, and stays in its lanes so that it soon sells out.
    pub fn widening_as_usual(self) -> Self {
        let usual = (self.tickets >= BOOK_TICKETS).then_some(WIDEST);
        Self { max_lanes: self.max_lanes.or(usual), ..self }
    }

    pub fn id(&self) -> PoolId {
        PoolId::from(&checksum(json!(self)))
    }

    pub fn builder(&self, most_tenths: u32) -> Builder {
        Builder::new(&self.paytable, self.allow_max_multiplier, most_tenths)
    }

    fn in_draw_order(mut self) -> Self {
        self.prizes.sort_by_key(|prize| Reverse(prize.ticket()));
        self
    }

    /// What the tickets counted in `counts` pay, in tenths of the bet.
    pub fn tenths_in(&self, counts: impl IntoIterator<Item = u32>) -> u64 {
        let each = self
            .prizes
            .iter()
            .zip(counts)
            .map(|(prize, count)| u64::from(prize.win_tenths) * u64::from(count));
        each.fold(0, u64::saturating_add)
    }

    pub fn prize_counts(&self) -> impl Iterator<Item = u32> {
        self.prizes.iter().map(|prize| prize.count)
    }

    /// The manifest ready to be published, or what is wrong with it.
    pub fn checked(self, allow_small_books: bool) -> Result<Self, Refusal> {
        check_bet(self.bet_cents)?;
        within(
            "tickets",
            self.tickets,
            if allow_small_books { 1 } else { BOOK_TICKETS }..=MAX_TICKETS,
        )?;
        within("lanes", self.lanes, 1..=MAX_LANES)?;
        within("maxLanes", self.max_lanes.unwrap_or(self.lanes), self.lanes..=WIDEST)?;
        within("booksPerLane", self.books_per_lane, 1..=1_000_000)?;
        within("the number of prizes", self.prizes.len(), 1..=MAX_PRIZES)?;
        if self.closes_at <= self.created_at {
            return Err(Refusal::invalid("closesAt", "must be in the future"));
        }
        for (symbol, pays) in self.paytable.rows() {
            if !pays.is_sorted() || pays[0] == 0 || pays[6] > TOP_PRIZE_TENTHS {
                let problem =
                    format!("must rise with the count, from 1 to {TOP_PRIZE_TENTHS} tenths");
                return Err(Refusal::invalid(&format!("paytable.{symbol:?}"), problem));
            }
        }
        self.check_table()?;
        let builder = self.builder(TOP_PRIZE_TENTHS);
        match self.prizes.iter().position(|prize| !builder.can_build(prize.ticket())) {
            Some(index) => {
                Err(UNPAYABLE_TICKET.because(format!("prizes[{index}]: no grids pay this prize")))
            }
            None => Ok(self.in_draw_order()),
        }
    }

    /// The prizes fit in a book, and pay exactly the locked RTP.
    pub(crate) fn check_table(&self) -> Result<(), Refusal> {
        for (index, prize) in self.prizes.iter().enumerate() {
            within(&format!("prizes[{index}].winTenths"), prize.win_tenths, 1..=TOP_PRIZE_TENTHS)?;
            within(&format!("prizes[{index}].count"), prize.count, 1..=self.tickets)?;
            if self.prizes[..index].iter().any(|earlier| earlier.ticket() == prize.ticket()) {
                return Err(Refusal::invalid(&format!("prizes[{index}]"), "is there twice"));
            }
        }
        if self.prize_counts().map(u64::from).sum::<u64>() > self.tickets.into() {
            return Err(Refusal::invalid("prizes", "there are more of them than tickets"));
        }
        let (paid, staked) = (self.tenths_in(self.prize_counts()), u64::from(self.tickets) * 10);
        if u128::from(paid) * u128::from(CERTAIN) != u128::from(staked) * u128::from(RTP) {
            return Err(WRONG_RTP.because(format!(
                "prizes: a book must pay exactly {}%, and this pays {paid} of {staked} tenths",
                RTP / 100
            )));
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[cbor(index_only)]
#[serde(rename_all = "camelCase")]
pub enum PoolStatus {
    #[n(0)]
    Created,
    #[n(1)]
    Open,
    /// It sells no more, and some of its lanes have yet to be closed.
    #[n(2)]
    Closing,
    #[n(3)]
    Closed,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Pool {
    #[n(0)]
    pub id: PoolId,
    #[n(1)]
    pub manifest: Manifest,
    #[n(2)]
    pub status: PoolStatus,
    /// What staff said when they closed it. It is public.
    #[n(3)]
    pub closing_note: Option<String>,
    /// Each change in the number of lanes that it sells from, oldest first.
    #[cbor(n(4), skip_if = "forja_core::is_default")]
    pub widths: Vec<Width>,
    #[cbor(n(5), skip_if = "forja_core::is_default")]
    #[serde(skip)]
    pub has_sold_out: bool,
}

impl Row for Pool {
    type Id = PoolId;
    const NAME: &str = "pool";
    const FAMILY: Family = Family("POOL#");

    fn id(&self) -> PoolId {
        self.id
    }

    fn positions(&self) -> Vec<Position> {
        let Manifest { created_at, closes_at, .. } = self.manifest;
        let due_at = match self.status {
            PoolStatus::Created | PoolStatus::Open => Some(closes_at),
            PoolStatus::Closing => Some(created_at),
            PoolStatus::Closed => None,
        };
        let due = due_at.map(|at| POOLS_DUE.at(at, self.id.0));
        [POOLS.only().dated(created_at, self.id)].into_iter().chain(due).collect()
    }

    fn escrow(&self) -> Option<Asset> {
        None
    }

    fn erased(&self) -> Option<Self> {
        None
    }
}

impl Pool {
    /// Puts it on sale or takes it off, by its status.
    pub fn post_on(&self, board: &mut Board) {
        board.change(OPEN_POOLS, |pools| {
            pools.retain(|open| open.id != self.id);
            // Every function reads the board, so it holds only the width of now.
            let posted =
                Self { widths: Vec::from_iter(self.widths.last().copied()), ..self.clone() };
            pools.extend((self.status == PoolStatus::Open).then_some(posted));
            pools.sort_by_key(|pool| pool.manifest.bet_cents);
        });
    }

    pub fn new(manifest: Manifest, status: PoolStatus) -> Self {
        Self {
            id: manifest.id(),
            manifest,
            status,
            closing_note: None,
            widths: Vec::new(),
            has_sold_out: false,
        }
    }

    /// The pool, opened beside those that are `on_sale`.
    pub fn opened(&self, on_sale: &[Self], now: Timestamp) -> Result<Self, Refusal> {
        let bet = self.manifest.bet_cents;
        let problem = if self.status != PoolStatus::Created || self.manifest.closes_at <= now {
            "a pool is opened once, before its closing date".to_owned()
        } else if let Some(rival) = on_sale.iter().find(|pool| pool.manifest.bet_cents == bet) {
            format!("pool {} sells bets of {bet}; close it first", rival.id)
        } else if on_sale.len() >= MAX_OPEN_POOLS {
            format!("at most {MAX_OPEN_POOLS} pools can be open")
        } else {
            return Ok(Self { status: PoolStatus::Open, ..self.clone() });
        };
        Err(WRONG_POOL_STATUS.because(problem))
    }

    /// The open pool that takes this one's place: on the same terms, and for as long.
    pub fn successor(&self, now: Timestamp) -> Self {
        let Manifest { created_at, closes_at, .. } = self.manifest;
        // Later than this one, and so with another id, whatever the clock says.
        let begins = now.max(created_at.plus(Duration::from_millis(1)));
        let length = closes_at.since(created_at).max(days(1));
        self.reopened(begins, begins.plus(length))
    }

    /// A new open pool on the same terms. It begins as wide as this one, since it takes its load.
    pub fn reopened(&self, created_at: Timestamp, closes_at: Timestamp) -> Self {
        let manifest = Manifest { created_at, closes_at, ..self.manifest.clone() };
        let width = self.widths.last().map(|width| Width { since: created_at, ..*width });
        Self {
            widths: Vec::from_iter(width),
            ..Self::new(manifest.widening_as_usual(), PoolStatus::Open)
        }
    }

    /// Without a note, it has reached its date or sold out.
    pub fn closing(&self, closing_note: Option<String>) -> Result<Self, Refusal> {
        if matches!(self.status, PoolStatus::Closing | PoolStatus::Closed) {
            return Err(WRONG_POOL_STATUS.because("this pool is closed already"));
        }
        Ok(Self { status: PoolStatus::Closing, closing_note, ..self.clone() })
    }
}

forja_core::id!(
    /// Identifies a slot pool. It is the first half of the checksum of its manifest.
    PoolId, 16, "a pool id"
);
