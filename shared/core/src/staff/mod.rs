//! Which staff may do what, and when one of them alone is not enough.

pub mod act;
pub mod changes;
mod duty;

pub use self::duty::Duty;
use crate::{
    draft::{Draft, Stop},
    ledger::Facts,
    player::Role,
    refusal::Code,
};

pub fn set_role(draft: &mut Draft<'_>, role: Role) -> Result<Facts, Stop> {
    let standing = &draft.player().standing;
    // Staff cannot sell or cash out, so these could never be finished.
    if role != Role::Player
        && standing.active_listings
            + standing.open_sales
            + standing.open_cash_outs
            + standing.open_disputes
            > 0
    {
        return Err(Code::OrdersOpen
            .because("this player has listings, sales, disputes or cash-outs open")
            .into());
    }
    draft.player_mut().role = role;
    Ok(Facts::RoleChange(role))
}

/// For someone who has lost their device. They enrol again at their next login.
pub fn remove_second_factor(draft: &mut Draft<'_>) -> Result<Facts, Stop> {
    draft.player_mut().second_factor = false;
    Ok(Facts::SecondFactorChange)
}
