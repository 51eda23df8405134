//! What a player owes, and the dealings that they have open.

use minicbor::{Decode, Encode};

use crate::{
    money::Wallet,
    parts::Extended,
    refusal::{Code, Refusal},
};

/// It is in the player's own row, so that a limit on what may be open holds under any race. The
/// numbers up to 16 that it does not use are the mechanics'.
pub type Standing = Extended<StandingRecord>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct StandingRecord {
    /// Their chargebacks and mediations that staff have not closed.
    #[n(8)]
    pub open_disputes: u32,
    /// What a reversed purchase could not take back. New currency pays it off first.
    #[n(9)]
    pub debt: Wallet,
}

impl Standing {
    /// Debt or an open dispute stops bets and trading.
    pub fn check_clear(&self) -> Result<(), Refusal> {
        if self.open_disputes > 0 {
            return Err(Code::DisputeOpen.because("one of your payments is in dispute"));
        }
        self.check_owes_nothing()
    }

    pub(crate) fn check_owes_nothing(&self) -> Result<(), Refusal> {
        match self.debt.balances().next() {
            Some((currency, owed)) => Err(Code::InDebt
                .because("you owe currency from a reversed purchase")
                .in_currency(currency)
                .needing(owed)),
            None => Ok(()),
        }
    }
}
