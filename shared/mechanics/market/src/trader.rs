//! What the market keeps for a player that no other player's action needs.

use forja_core::{
    draft::Draft,
    ledger::Asset,
    need::{Need, Stop},
    own_row::OwnRow,
    player::WriteRate,
};
use minicbor::{Decode, Encode};

use crate::watch::Watch;

/// Each has all the rows that a listing is found by written again.
const CHANGES_A_MINUTE: u32 = 30;

#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct Trader {
    #[n(0)]
    changes: WriteRate,
    #[n(1)]
    pub(crate) offers: WriteRate,
    #[n(2)]
    pub watches: Vec<Watch>,
}

impl OwnRow for Trader {
    const STEM: &str = "TRADER";

    fn goods(&self) -> Vec<Asset> {
        Vec::new()
    }
}

impl Trader {
    pub fn need() -> Need {
        Need::own::<Self>("")
    }

    pub(crate) fn of<'a>(draft: &'a mut Draft<'_>) -> Result<&'a mut Self, Need> {
        draft.own_rows_mut().get_mut("")
    }

    pub(crate) fn count_a_change(draft: &mut Draft<'_>) -> Result<(), Stop> {
        let now = draft.now();
        Ok(Self::of(draft)?.changes.count(now, CHANGES_A_MINUTE, "changes to listings")?)
    }
}
