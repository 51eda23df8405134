//! Turning credits back into reais. Forja debits them and keeps the record; a member of staff
//! sends the Pix.

use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    draft::{Draft, Stop},
    event::{Notice, NoticeKind},
    ids::{CashOutId, PlayerId},
    ledger::Facts,
    money::{Cents, Money},
    particulars::FieldRule,
    pix_key,
    player::Role,
    refusal::{Code, Refusal},
    text,
    time::Timestamp,
};

const SMALLEST: Cents = Cents::new(100);
const MAX_OPEN: u32 = 3;
/// Each may send an e-mail.
const MAX_A_DAY: u32 = 20;
const MAX_RECEIPT_CHARS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize, ToSchema)]
#[cbor(index_only)]
#[serde(rename_all = "camelCase")]
pub enum CashOutStatus {
    #[n(0)]
    Requested,
    /// One member of staff has taken it on, so that no other pays it too.
    #[n(1)]
    Claimed,
    #[n(2)]
    Paid,
    /// The credits were returned.
    #[n(3)]
    Rejected,
    /// The player withdrew it, and the credits were returned.
    #[n(4)]
    Cancelled,
}

impl CashOutStatus {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Requested | Self::Claimed)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CashOut {
    #[n(0)]
    pub id: CashOutId,
    #[n(1)]
    pub player_id: PlayerId,
    #[n(2)]
    pub amount_cents: Cents,
    /// `null` once its player is erased.
    #[n(3)]
    pub pix_key: Option<String>,
    #[n(4)]
    pub status: CashOutStatus,
    #[n(5)]
    pub claimed_by: Option<PlayerId>,
    #[n(6)]
    pub receipt_id: Option<String>,
    #[n(7)]
    pub created_at: Timestamp,
    #[n(8)]
    pub closed_at: Option<Timestamp>,
    /// With the player's other requests of that day. It is what may call for a second person.
    #[n(9)]
    pub day_total_cents: Cents,
    #[n(10)]
    pub approved_by: Option<PlayerId>,
    /// The member of staff towards whose day it has been counted.
    #[n(11)]
    #[serde(skip)]
    pub counted_for: Option<PlayerId>,
    /// In the words of whoever rejected it. `null` once its player is erased.
    #[n(12)]
    pub rejection_reason: Option<String>,
}

/// A receipt's id without what differs from one typing of it to the next.
pub fn normal_receipt(typed: &str) -> Result<String, Refusal> {
    text::line_in("receiptId", &text::keyword(typed).to_uppercase(), MAX_RECEIPT_CHARS)
}

/// The betting gate does not apply: a player who may no longer bet can still take their money.
pub fn request(draft: &mut Draft<'_>, amount: Cents, pix_key: &str) -> Result<Facts, Stop> {
    let pix_key = pix_key::normal(pix_key)?;
    let player = draft.player();
    if player.role != Role::Player {
        return Err(Code::StaffCannotPlay.because("staff accounts cannot cash out").into());
    }
    player.standing.check_clear()?;
    draft.check_email_confirmed()?;
    if amount == Cents::ZERO || (amount < SMALLEST && amount != player.wallet.credits()) {
        return Err(Refusal::invalid(
            "amountCents",
            format!("must be at least {SMALLEST}, or all that you have"),
        )
        .by_rule(FieldRule::Range)
        .at_least(SMALLEST.units())
        .into());
    }
    if player.standing.open_cash_outs >= MAX_OPEN {
        return Err(Code::TooManyOrders
            .because(format!("you have {MAX_OPEN} cash-outs waiting"))
            .at_most(MAX_OPEN)
            .into());
    }
    draft.debit(amount)?;
    let now = draft.now();
    draft.player_mut().cash_out_rate.count_daily(now, MAX_A_DAY, "cash-outs")?;
    let day_total_cents = draft.player_mut().cashed_out.add(amount, now);
    draft.player_mut().standing.open_cash_outs += 1;
    let cash_out = CashOut {
        id: CashOutId(draft.entry_id().0),
        player_id: draft.player().id,
        amount_cents: amount,
        pix_key: Some(pix_key),
        status: CashOutStatus::Requested,
        claimed_by: None,
        receipt_id: None,
        created_at: draft.now(),
        closed_at: None,
        day_total_cents,
        approved_by: None,
        counted_for: None,
        rejection_reason: None,
    };
    Ok(record(draft, cash_out))
}

/// Once a member of staff has claimed it, its Pix may be on its way.
pub fn withdraw(draft: &mut Draft<'_>, id: CashOutId) -> Result<Facts, Stop> {
    let mut cash_out = draft.cash_out(id)?;
    if cash_out.status != CashOutStatus::Requested {
        return Err(Code::WrongCashOutStatus
            .because("this cash-out is being paid, or is closed")
            .into());
    }
    draft.credit(cash_out.amount_cents)?;
    (cash_out.status, cash_out.closed_at) = (CashOutStatus::Cancelled, Some(draft.now()));
    draft.player_mut().standing.open_cash_outs -= 1;
    Ok(record(draft, cash_out))
}

#[derive(Clone, Debug)]
pub enum Handling {
    /// As the second person, who then cannot be the one to pay it.
    Approve,
    Claim,
    /// Gives up a claim, for another to take. An owner can free anyone's.
    Release {
        by_owner: bool,
    },
    Pay {
        receipt_id: String,
    },
    Reject {
        reason: String,
    },
}

/// Run it on the holdings of the player who asked.
pub fn handle(draft: &mut Draft<'_>, id: CashOutId, handling: &Handling) -> Result<Facts, Stop> {
    let (mut cash_out, staff) = (draft.cash_out(id)?, draft.actor().id());
    let refuse = |why: &str| Err(Code::WrongCashOutStatus.because(why).into());
    if !cash_out.status.is_open() {
        return refuse("this cash-out is closed");
    }
    let frees_a_claim = matches!(handling, Handling::Release { by_owner: true });
    if cash_out.claimed_by.is_some() && cash_out.claimed_by != staff && !frees_a_claim {
        return refuse("another member of staff has claimed this cash-out");
    }
    let is_claimed = cash_out.status == CashOutStatus::Claimed;
    match handling {
        Handling::Approve if is_claimed || cash_out.approved_by.is_some() => {
            return refuse("this cash-out is past approval");
        }
        Handling::Approve => cash_out.approved_by = staff,
        Handling::Claim if cash_out.approved_by == staff => {
            return Err(Code::OwnRequest
                .because("you approved this cash-out, so another has to pay it")
                .into());
        }
        Handling::Claim
            if cash_out.approved_by.is_none()
                && draft.policy().switches.needs_a_second_person(cash_out.day_total_cents) =>
        {
            return Err(Code::ApprovalRequired
                .because("another person has to approve this cash-out first")
                .into());
        }
        Handling::Claim => {
            // Here and not at payment: by then the Pix has been sent, and must be recorded.
            draft.player().standing.check_clear()?;
            if cash_out.approved_by.is_none() && cash_out.counted_for != staff {
                draft.declare_worth(cash_out.amount_cents);
                cash_out.counted_for = staff;
            }
            (cash_out.status, cash_out.claimed_by) = (CashOutStatus::Claimed, staff);
        }
        Handling::Release { .. } | Handling::Pay { .. } if !is_claimed => {
            return refuse("claim this cash-out first");
        }
        Handling::Release { .. } => {
            (cash_out.status, cash_out.claimed_by) = (CashOutStatus::Requested, None)
        }
        Handling::Pay { receipt_id } => {
            cash_out.receipt_id = Some(receipt_id.clone());
            close(draft, &mut cash_out, CashOutStatus::Paid, NoticeKind::CashOutPaid);
        }
        Handling::Reject { reason } => {
            cash_out.rejection_reason = Some(reason.clone());
            draft.credit(cash_out.amount_cents)?;
            close(draft, &mut cash_out, CashOutStatus::Rejected, NoticeKind::CashOutRejected);
        }
    }
    Ok(record(draft, cash_out))
}

fn close(draft: &mut Draft<'_>, cash_out: &mut CashOut, status: CashOutStatus, kind: NoticeKind) {
    (cash_out.status, cash_out.closed_at) = (status, Some(draft.now()));
    draft.player_mut().standing.open_cash_outs -= 1;
    draft.notify(
        cash_out.player_id,
        Notice {
            amount_cents: Some(cash_out.amount_cents),
            cash_out_id: Some(cash_out.id),
            ..Notice::of(kind)
        },
    );
}

pub(crate) fn record(draft: &mut Draft<'_>, cash_out: CashOut) -> Facts {
    let facts =
        Facts::CashOut { id: cash_out.id, amount: cash_out.amount_cents, status: cash_out.status };
    draft.put_cash_out(cash_out);
    facts
}
