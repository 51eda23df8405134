//! What a player and staff do with a cash-out.

use forja_core::{
    draft::Draft,
    ledger::Facts,
    money::{Cents, Money},
    need::Stop,
    notice::{Notice, NoticeKind},
    player::Role,
    refusal::{Code, Refusal, particulars::FieldRule},
};

use crate::{
    CASH_OUT, CASH_OUT_ID, CASH_OUT_PAID, CASH_OUT_REJECTED, CASHED_OUT, CashOutFacts,
    OPEN_CASH_OUTS, REQUEST_RATE, pix_key,
    refusals::WRONG_CASH_OUT_STATUS,
    row::{CashOut, CashOutId, CashOutStatus},
};

const SMALLEST: Cents = Cents::new(100);
const MAX_OPEN: u32 = 3;
/// Each may send an e-mail.
const MAX_A_DAY: u32 = 20;

/// The betting gate does not apply: a player who may no longer bet can still take their money.
pub fn request(
    draft: &mut Draft<'_>,
    amount: Cents,
    pix_key: &str,
) -> Result<Facts<CashOutFacts>, Stop> {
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
    if player.standing.get(OPEN_CASH_OUTS) >= MAX_OPEN {
        return Err(Code::TooManyOrders
            .because(format!("you have {MAX_OPEN} cash-outs waiting"))
            .at_most(MAX_OPEN)
            .into());
    }
    draft.debit(amount)?;
    let now = draft.now();
    draft
        .player_mut()
        .change(REQUEST_RATE, |rate| rate.count_daily(now, MAX_A_DAY, "cash-outs"))?;
    let day_total_cents = draft.player_mut().change(CASHED_OUT, |today| today.add(amount, now));
    draft.player_mut().standing.count(OPEN_CASH_OUTS, 1);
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
pub fn withdraw(draft: &mut Draft<'_>, id: CashOutId) -> Result<Facts<CashOutFacts>, Stop> {
    let mut cash_out = own(draft, id)?;
    if cash_out.status != CashOutStatus::Requested {
        return Err(WRONG_CASH_OUT_STATUS
            .because("this cash-out is being paid, or is closed")
            .into());
    }
    draft.credit(cash_out.amount_cents)?;
    (cash_out.status, cash_out.closed_at) = (CashOutStatus::Cancelled, Some(draft.now()));
    draft.player_mut().standing.count(OPEN_CASH_OUTS, -1);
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
pub fn handle(
    draft: &mut Draft<'_>,
    id: CashOutId,
    handling: &Handling,
) -> Result<Facts<CashOutFacts>, Stop> {
    let (mut cash_out, staff) = (own(draft, id)?, draft.actor().id());
    let refuse = |why: &str| Err(WRONG_CASH_OUT_STATUS.because(why).into());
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
            close(draft, &mut cash_out, CashOutStatus::Paid, CASH_OUT_PAID);
        }
        Handling::Reject { reason } => {
            cash_out.rejection_reason = Some(reason.clone());
            draft.credit(cash_out.amount_cents)?;
            close(draft, &mut cash_out, CashOutStatus::Rejected, CASH_OUT_REJECTED);
        }
    }
    Ok(record(draft, cash_out))
}

fn close(draft: &mut Draft<'_>, cash_out: &mut CashOut, status: CashOutStatus, kind: NoticeKind) {
    (cash_out.status, cash_out.closed_at) = (status, Some(draft.now()));
    draft.player_mut().standing.count(OPEN_CASH_OUTS, -1);
    draft.notify(
        cash_out.player_id,
        Notice { amount_cents: Some(cash_out.amount_cents), ..Notice::of(kind) }
            .about([(CASH_OUT_ID, Some(cash_out.id.0))]),
    );
}

pub(crate) fn own(draft: &Draft<'_>, id: CashOutId) -> Result<CashOut, Stop> {
    let own = draft.find::<CashOut>(id)?.filter(|cash_out| cash_out.player_id == draft.player().id);
    Ok(own.ok_or_else(|| Code::NotFound.because(format!("there is no cash-out {id}")))?)
}

pub(crate) fn record(draft: &mut Draft<'_>, cash_out: CashOut) -> Facts<CashOutFacts> {
    draft.put(&cash_out);
    CASH_OUT.of(&CashOutFacts {
        id: cash_out.id,
        amount: cash_out.amount_cents,
        status: cash_out.status,
    })
}
