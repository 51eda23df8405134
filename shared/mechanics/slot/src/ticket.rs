//! What a round pays. Wins are counted in tenths of the bet. A bet is a multiple of ten centavos, so
//! they are exact.

use forja_core::{
    money::{Cents, Money},
    refusal::Refusal,
};
use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{TOP_PRIZE_TENTHS, refusals::UNPAYABLE_TICKET};

const MAX_BET: Cents = Cents::new(1_000_000);

/// What a round pays, in all.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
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
pub struct Ticket {
    /// In tenths of the bet.
    #[n(0)]
    pub win_tenths: u32,
    #[n(1)]
    pub free_spins: bool,
}

impl Ticket {
    /// The ticket that pays exactly `win` on `bet`.
    pub fn paying(win: Cents, bet: Cents, free_spins: bool) -> Result<Self, Refusal> {
        let tenth = check_bet(bet)?.units() / 10;
        let tenths = u32::try_from(win.units() / tenth).ok();
        let exact = tenths
            .filter(|tenths| *tenths <= TOP_PRIZE_TENTHS && win.units().is_multiple_of(tenth));
        exact.map(|win_tenths| Self { win_tenths, free_spins }).ok_or_else(|| {
            UNPAYABLE_TICKET.because(format!("a win is a multiple of a tenth of the bet, and at most 1000 bets; {win} on {bet} is not"))
        })
    }

    pub fn win(self, bet: Cents) -> Cents {
        tenths_of(bet, self.win_tenths.into())
    }
}

pub fn tenths_of(bet: Cents, tenths: u64) -> Cents {
    Cents::saturating(bet.wide() * u128::from(tenths) / 10)
}

pub fn check_bet(bet: Cents) -> Result<Cents, Refusal> {
    if bet == Cents::ZERO || bet > MAX_BET || !bet.units().is_multiple_of(10) {
        return Err(Refusal::invalid(
            "betCents",
            format!("must be a multiple of R$0.10, up to {MAX_BET}"),
        ));
    }
    Ok(bet)
}
