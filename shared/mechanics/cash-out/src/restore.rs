//! What a restored backup must not forget of cash-outs. Each rule takes a row as the old table has it now.

use forja_core::{
    draft::Draft,
    ids::PlayerId,
    kinds::GRANT,
    ledger::Facts,
    money::{Cents, Currency, Money},
    need::Stop,
};

use crate::{
    CashOutFacts, OPEN_CASH_OUTS,
    handling::{own, record},
    row::{CashOut, CashOutId, CashOutStatus},
};

/// No member of staff has this id, so only an owner can release a cash-out that it has claimed.
const NOBODY: PlayerId = PlayerId([0; 16]);

/// Whether its Pix has been sent, or may be on its way.
pub fn may_be_paid(cash_out: &CashOut) -> bool {
    matches!(cash_out.status, CashOutStatus::Claimed | CashOutStatus::Paid)
}

/// Grants what a wallet lacks for a cash-out whose credits came after the backup, so that the books
/// can show the whole payment.
pub fn cover_cash_out(draft: &mut Draft<'_>, amount: Cents) -> Result<Facts<(u32, u32)>, Stop> {
    let player = draft.player();
    // A credit pays any debt off first.
    let needed = amount.units() + player.standing.debt.balance(Currency::CreditsCents);
    let lacking = needed.saturating_sub(player.wallet.credits().units());
    draft.credit(Cents::saturating(lacking.into()))?;
    Ok(GRANT.of(&(0, 0)))
}

/// Brings a cash-out that is open here, or that the backup lacks, to its later state.
pub fn carry_cash_out(draft: &mut Draft<'_>, later: &CashOut) -> Result<Facts<CashOutFacts>, Stop> {
    match own(draft, later.id) {
        Err(Stop::Refused(_)) => {
            draft.debit(later.amount_cents)?;
            draft.player_mut().standing.count(OPEN_CASH_OUTS, 1);
        }
        found => check_open(&found?)?,
    }
    if matches!(later.status, CashOutStatus::Rejected | CashOutStatus::Cancelled) {
        draft.credit(later.amount_cents)?;
    }
    if !later.status.is_open() {
        draft.player_mut().standing.count(OPEN_CASH_OUTS, -1);
    }
    Ok(record(draft, later.clone()))
}

/// For a cash-out that may have been paid since the backup: staff cannot pay it, and its player
/// cannot cancel it, until an owner has released it.
pub fn hold_cash_out(draft: &mut Draft<'_>, id: CashOutId) -> Result<Facts<CashOutFacts>, Stop> {
    let cash_out = own(draft, id)?;
    check_open(&cash_out)?;
    Ok(record(
        draft,
        CashOut { status: CashOutStatus::Claimed, claimed_by: Some(NOBODY), ..cash_out },
    ))
}

fn check_open(cash_out: &CashOut) -> Result<(), Stop> {
    if cash_out.status.is_open() {
        return Ok(());
    }
    Err(Stop::Broken(format!("cash-out {} is closed in the restored table", cash_out.id)))
}
