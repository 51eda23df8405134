//! The terms of upgrades, as published content.

use forja_core::{
    content::{Edition, Numbers, Problems, Section},
    money::Cents,
    refusal::Refusal,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::refusals::{MULTIPLIER_TOO_HIGH, TARGET_NOT_DEARER};

/// A roll is below this, and so is every threshold.
pub const ROLL_RANGE: u32 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct UpgradeContent {
    pub upgrade: UpgradeOdds,
}

/// The operator's terms. Chances are in parts of 100,000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct UpgradeOdds {
    /// 10,000 is an edge of 10%.
    pub house_edge: u32,
    pub min_threshold: u32,
    pub max_threshold: u32,
    /// How many times the stake a target may be worth.
    pub max_multiplier: u32,
}

impl UpgradeOdds {
    /// An upgrade succeeds when its roll is below this.
    pub fn threshold(&self, from: Cents, to: Cents) -> Result<u32, Refusal> {
        if to <= from {
            return Err(TARGET_NOT_DEARER
                .because(format!("the target ({to}) must be worth more than the stake ({from})")));
        }
        if to.wide() > from.wide() * u128::from(self.max_multiplier) {
            return Err(MULTIPLIER_TOO_HIGH
                .because(format!(
                    "the target ({to}) may be worth at most {} times the stake ({from})",
                    self.max_multiplier
                ))
                .at_most(self.max_multiplier));
        }
        let returned = u128::from(ROLL_RANGE.saturating_sub(self.house_edge));
        let threshold = u32::try_from(returned * from.wide() / to.wide()).unwrap_or(ROLL_RANGE);
        Ok(threshold.max(self.min_threshold).min(self.max_threshold))
    }
}

impl Section for UpgradeContent {
    fn check(&self, _: &Edition, found: &mut Problems) {
        let odds = self.upgrade;
        found.within("upgrade.houseEdge", odds.house_edge, 0..=ROLL_RANGE - 1);
        found.within("upgrade.minThreshold", odds.min_threshold, 1..=ROLL_RANGE);
        found.within("upgrade.maxThreshold", odds.max_threshold, odds.min_threshold..=ROLL_RANGE);
        // Beyond this the minimum threshold would pay back more than the stake, on average.
        let break_even = ROLL_RANGE / odds.min_threshold.max(1);
        found.within("upgrade.maxMultiplier", odds.max_multiplier, 2..=break_even.max(2));
    }

    fn numbers(&self) -> Numbers {
        Numbers {
            pays: &[("upgrade", "maxThreshold")],
            costs: &[("upgrade", "houseEdge")],
            without_ids: &["upgrade"],
            owners_only: &[],
        }
    }
}
