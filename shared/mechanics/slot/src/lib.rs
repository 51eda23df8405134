//! Princesa das Estrelas, a slot that sells tickets from a finite pool. The ticket is drawn first;
//! the builder then makes grids that pay it, and the evaluator has to agree.

#![warn(unreachable_pub)]

mod audit;
pub mod book;
pub mod builder;
pub mod evaluator;
pub mod grid;
pub mod lane;
pub mod payload;
pub mod paytable;
pub mod play;
pub mod pool;
mod proof;
pub mod refusals;
pub mod simulation;
pub mod ticket;
pub mod width;

use forja_core::{
    booking::{Booking, Line},
    content::Rules,
    figures::{Figure, Figures},
    key::{Due, Index, Key, List, Position},
    ledger::{Entry, Facts, Kind},
    mechanic::{Declaration, Mechanic},
    money::Money,
    need::Stop,
    parts::{Board, Field},
    player::PlayerRecord,
    proof::{Outcome, ProofKind},
    row::{RowKind, Rows},
    switches::{Flag, Switch},
    time::Timestamp,
};

use self::lane::Lane;
use crate::{
    lane::{BookId, LaneId},
    play::SpinFacts,
    pool::{Manifest, Pool, PoolId, PoolStatus},
    proof::SpinProof,
};

pub const GAME_ID: u32 = 25;
pub const FREE_SPINS: usize = 15;
/// 1000 times the bet.
pub const TOP_PRIZE_TENTHS: u32 = 10_000;
/// The least ticket on which `Mult1000x` may show.
pub const MAX_MULTIPLIER_FROM_TENTHS: u32 = 8000;

/// Its prizes would tell what is left in the open books.
pub const SPIN: Kind<SpinFacts> = Kind::new(36, "spin").rolled().confidential();
pub const POOL_CHANGE: Kind<PoolId> = Kind::new(37, "poolChange");

pub const SLOT: Flag = Flag(3, "slot", "Whether the slot can be played.");
pub const SPINS_PLAYED: Field<PlayerRecord, u64> = Field::at(17);
/// Lowest bet first. They are on the board, so that a spin finds its pool without a read.
pub const OPEN_POOLS: Field<(), Vec<Pool>> = Field::at(4);

pub const POOLS: List = List(Index::Belongings, "POOLS#ALL");
/// A player's rounds, by their numbers.
pub const SPIN_HISTORY: List = List(Index::Selections, "SPINS#");
pub const BOOK_LOGS: List = List(Index::Attention, "BOOK#");
pub const POOLS_DUE: Due = Due::new("POOLS");

const PRIZES: Line = Line(10, "slotPrizes");
const BETS: Line = Line(11, "slotBets");
pub const SPINS: Figure = Figure(14, "spins");
const STAKES: Figure = Figure(15, "spinStakesCents");

pub struct Slots;

/// What `rules.mechanics` calls it.
pub const SLOT_MECHANIC: &str = "slot";

const DECLARATION: Declaration = Declaration {
    name: SLOT_MECHANIC,
    kinds: &[&SPIN, &POOL_CHANGE],
    rows: &[RowKind::of::<Pool>(), RowKind::of::<Lane>()],
    refusals: refusals::ALL,
    flags: &[SLOT],
    proofs: &[ProofKind::of::<SpinProof>()],
    report_lines: &[PRIZES, BETS],
    figures: &[SPINS, STAKES],
    ..Declaration::EMPTY
};

impl Mechanic for Slots {
    fn declaration(&self) -> &'static Declaration {
        &DECLARATION
    }

    fn switch(&self, _: &Facts) -> Switch {
        Switch::Bet(SLOT)
    }

    fn prove(&self, entry: &Entry, _: &Rules, rows: &Rows) -> Result<Option<Outcome>, Stop> {
        let Some((spin, roll)) = SPIN.read(&entry.facts).zip(entry.roll.as_ref()) else {
            return Ok(None);
        };
        let BookId { pool_id, lane, book } = spin.book;
        let (pool, lane) = (rows.get::<Pool>(pool_id)?, rows.get::<Lane>(LaneId(pool_id, lane))?);
        Ok(Some(Outcome::of(&SpinProof::new(&spin, roll, &pool.manifest, lane.has_closed(book)))))
    }

    fn audit(&self, entry: &Entry, _: &Rules) -> bool {
        SPIN.read(&entry.facts).is_none_or(|spin| entry.moved_only_credits(spin.bet, spin.win()))
    }

    fn report(&self, entry: &Entry) -> Booking {
        Booking::of_credits(entry, PRIZES, BETS)
    }

    /// Without the prizes, which would tell what is left in the open books.
    fn count(&self, entry: &Entry) -> Figures {
        let Some(spin) = SPIN.read(&entry.facts) else { return Figures::default() };
        Figures::default().and(SPINS, true).and(STAKES, spin.bet.units())
    }

    fn positions(&self, entry: &Entry) -> Vec<Position> {
        let Some(spin) = SPIN.read(&entry.facts) else { return Vec::new() };
        vec![
            SPIN_HISTORY.of(entry.player).numbered(spin.number),
            spin.book.log().numbered(spin.serial.into()),
        ]
    }

    fn audit_rows(&self, rows: &Rows, entries: &[&Entry]) -> Vec<(Key, String)> {
        audit::check_lanes(rows, entries)
    }

    fn open_table(&self, now: Timestamp, board: &mut Board, rows: &mut Rows) {
        for pool in Manifest::starters(now)
            .into_iter()
            .map(|manifest| Pool::new(manifest, PoolStatus::Open))
        {
            pool.post_on(board);
            rows.put(&pool);
        }
    }
}
