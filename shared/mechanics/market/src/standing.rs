//! Where a player stands in the market. It is in their own row, so that the limits on listings and
//! orders hold under any race.

use forja_core::{
    draft::Draft,
    ids::Fingerprint,
    parts::Field,
    player::Player,
    refusal::{Code, Refusal},
    standing::StandingRecord,
    time::Timestamp,
};

use crate::holds::OpenOrder;

type Kept<T> = Field<StandingRecord, T>;

/// The Mercado Pago account that they are paid into.
pub const COLLECTOR: Kept<Option<u64>> = Field::at(0);
pub const LINK_REVOKED: Kept<bool> = Field::at(1);
/// The OAuth state that may be used once, and until when.
pub(crate) const PENDING_LINK: Kept<Option<(Fingerprint, Timestamp)>> = Field::at(2);
pub const ACTIVE_LISTINGS: Kept<u32> = Field::at(3);
/// Orders for their goods that are unpaid or owe a refund.
pub const OPEN_SALES: Kept<u32> = Field::at(4);
/// While there is one, nobody can buy from them.
pub const SALES_IN_REVIEW: Kept<u32> = Field::at(5);
pub const UNPAID_ORDERS: Kept<u32> = Field::at(6);
/// When their latest orders ran out unpaid.
pub(crate) const ABANDONED_AT: Kept<Vec<Timestamp>> = Field::at(7);
pub const OPEN_BUY_ORDERS: Kept<u32> = Field::at(11);
/// Their heroes that are offered for rent or rented out.
pub const OPEN_RENTALS: Kept<u32> = Field::at(12);
/// The listing slots that a rune has added, and until when.
pub const EXTRA_LISTINGS: Kept<Option<(u32, Timestamp)>> = Field::at(13);
/// When an order for their goods was last opened.
pub const LAST_ORDERED_FROM_AT: Kept<Option<Timestamp>> = Field::at(15);
/// Their unpaid orders, other than fills.
pub(crate) const OPEN_ORDERS: Kept<Vec<OpenOrder>> = Field::at(16);

pub fn check_may_trade(player: &Player) -> Result<(), Refusal> {
    if player.gate.banned || player.erased {
        return Err(Code::Banned.because("this account is banned from trading"));
    }
    player.standing.check_clear()
}

/// For the player who is acting.
pub fn check_may_deal(draft: &Draft<'_>) -> Result<(), Refusal> {
    check_may_trade(draft.player())?;
    draft.check_email_confirmed()
}

pub(crate) fn check_may_pay_a_player(buyer: &Player, now: Timestamp) -> Result<(), Refusal> {
    if buyer.gate.is_a_minor(now) {
        return Err(Code::Underage.because("you must be 18 or older to pay another player"));
    }
    Ok(())
}
