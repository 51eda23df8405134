//! Turning credits back into reais. Forja debits them and keeps the record; a member of staff
//! sends the Pix.

#![warn(unreachable_pub)]

pub mod handling;
pub mod pix_key;
pub mod refusals;
pub mod restore;
pub mod row;

use std::collections::{BTreeMap, BTreeSet};

use forja_core::{
    booking::{Booking, CREDITS_TAKEN_BACK, Line, credits_among},
    content::Rules,
    key::{Index, Key, List},
    ledger::{Actor, Asset, Entry, Facts, Kind},
    mechanic::{Declaration, Mechanic, OpenDealings},
    money::{Cents, DayTotal},
    need::Stop,
    notice::{NoticeKind, Subject},
    parts::Field,
    player::{Player, PlayerRecord, WriteRate},
    proof::Outcome,
    row::{RowKind, Rows},
    standing::StandingRecord,
    switches::{Feature, Switch},
};
use minicbor::{Decode, Encode};

use crate::row::{CashOut, CashOutId, CashOutStatus};

pub const CASH_OUT: Kind<CashOutFacts> = Kind::new(38, "cashOut").spread();

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct CashOutFacts {
    #[n(0)]
    pub id: CashOutId,
    #[n(1)]
    pub amount: Cents,
    #[n(2)]
    pub status: CashOutStatus,
}

pub const CASH_OUTS: Feature = Feature(8, "cashOuts");
pub const OPEN_CASH_OUTS: Field<StandingRecord, u32> = Field::at(10);
const CASHED_OUT: Field<PlayerRecord, DayTotal> = Field::at(22);
const REQUEST_RATE: Field<PlayerRecord, WriteRate> = Field::at(24);

pub const CASH_OUTS_OF: List = List(Index::Belongings, "CASHOUTS#");
pub const ALL_CASH_OUTS: List = List(Index::Selections, "CASHOUTS#ALL");
/// The open ones.
pub const CASH_OUT_QUEUE: List = List(Index::Attention, "ATTENTION#CASHOUTS");

const PAID: Line = Line(13, "cashOutsPaid");
const CASH_OUT_ID: Subject = Subject(11, "cashOutId");
const CASH_OUT_PAID: NoticeKind = NoticeKind::pushed(11, "cashOutPaid", |notice| {
    format!("Your cash-out of {} was paid.", notice.amount())
});
const CASH_OUT_REJECTED: NoticeKind = NoticeKind::new(12, "cashOutRejected", |notice| {
    format!("Your cash-out of {} was rejected, and the credits are back.", notice.amount())
});

pub struct CashOuts;

/// What `rules.mechanics` calls it.
pub const CASH_OUT_MECHANIC: &str = "cashOut";

const DECLARATION: Declaration = Declaration {
    name: CASH_OUT_MECHANIC,
    kinds: &[&CASH_OUT],
    rows: &[RowKind::of::<CashOut>()],
    personal_lists: &[CASH_OUTS_OF],
    refusals: refusals::ALL,
    features: &[CASH_OUTS],
    report_lines: &[PAID],
    notices: &[CASH_OUT_PAID, CASH_OUT_REJECTED],
    notice_subjects: &[CASH_OUT_ID],
    ..Declaration::EMPTY
};

impl Mechanic for CashOuts {
    fn declaration(&self) -> &'static Declaration {
        &DECLARATION
    }

    fn switch(&self, facts: &Facts) -> Switch {
        match CASH_OUT.read(facts).map(|cash_out| cash_out.status) {
            Some(CashOutStatus::Cancelled) => Switch::Never,
            _ => Switch::Pause(CASH_OUTS),
        }
    }

    fn prove(&self, _: &Entry, _: &Rules, _: &Rows) -> Result<Option<Outcome>, Stop> {
        Ok(None)
    }

    fn audit(&self, entry: &Entry, _: &Rules) -> bool {
        let Some(CashOutFacts { amount, status, .. }) = CASH_OUT.read(&entry.facts) else {
            return false;
        };
        match (entry.actor, status) {
            // Some of what comes back may go on to pay a debt.
            (_, CashOutStatus::Rejected | CashOutStatus::Cancelled) => {
                entry.received().eq(&Asset::credits(amount))
            }
            (Actor::Player(_), _) => entry.moved_only_credits(amount, Cents::ZERO),
            // A restore records in one entry a cash-out that the backup lacks.
            (Actor::System, _) => {
                entry.movements.is_empty() || entry.moved_only_credits(amount, Cents::ZERO)
            }
            _ => entry.movements.is_empty(),
        }
    }

    /// A cash-out is owed from its request until it is paid, wherever its credits are.
    fn report(&self, entry: &Entry) -> Booking {
        let (line, cents) =
            match CASH_OUT.read(&entry.facts).map(|cash_out| (cash_out.status, cash_out.amount)) {
                Some((CashOutStatus::Paid, amount)) => (PAID, amount.signed()),
                Some((CashOutStatus::Rejected | CashOutStatus::Cancelled, _)) => {
                    (CREDITS_TAKEN_BACK, credits_among(entry.given_up()))
                }
                _ => return Booking::default(),
            };
        Booking { owed: -cents, lines: vec![(line, None, cents)] }
    }

    fn audit_rows(&self, rows: &Rows, entries: &[&Entry]) -> Vec<(Key, String)> {
        let recorded = entries.iter().filter_map(|entry| CASH_OUT.read(&entry.facts));
        let latest =
            BTreeMap::from_iter(recorded.map(|facts| (facts.id, (facts.amount, facts.status))));
        let held = BTreeMap::from_iter(
            rows.all::<CashOut>().map(|row| (row.id, (row.amount_cents, row.status))),
        );
        let wrong = BTreeSet::from_iter(
            latest.keys().chain(held.keys()).filter(|id| latest.get(id) != held.get(id)),
        );
        wrong
            .into_iter()
            .map(|id| (Key::of::<CashOut>(*id), format!("cash-out {id} is not as the ledger says")))
            .collect()
    }

    fn open_dealings(&self, player: &Player) -> OpenDealings {
        let open = player.standing.get(OPEN_CASH_OUTS);
        OpenDealings { with_personal_data: open, closed_to_staff: open }
    }
}
