use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Fairness, Findings, dice};
use crate::{
    content::Rules,
    ids::EntryId,
    text::quoted,
    upgrade::{self, PricedItem, UpgradeFacts, UpgradeOdds},
};

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct UpgradeProof {
    pub upgrade_id: EntryId,
    pub from_item: PricedItem,
    pub to_item: PricedItem,
    pub odds: UpgradeOdds,
    pub threshold: u32,
    pub probability: f64,
    /// The roll as it was recorded.
    pub roll: u32,
    /// The roll as the seeds give it now.
    pub calculated_roll: u32,
    pub success: bool,
}

impl UpgradeProof {
    pub(super) fn new(facts: &UpgradeFacts, fairness: &Fairness, rules: &Rules) -> Self {
        Self {
            upgrade_id: fairness.roll_id,
            from_item: facts.quote.from.clone(),
            to_item: facts.quote.to.clone(),
            odds: rules.upgrade,
            threshold: facts.quote.threshold,
            probability: upgrade::probability(facts.quote.threshold),
            roll: facts.roll,
            calculated_roll: upgrade::draw(&mut dice(fairness)),
            success: facts.success(),
        }
    }

    pub(super) fn check(&self, fairness: &Fairness, findings: &mut Findings) {
        let roll = upgrade::draw(&mut dice(fairness));
        findings.compare("roll", &self.roll, &roll);
        findings.compare("calculatedRoll", &self.calculated_roll, &roll);
        match self.odds.threshold(self.from_item.value_cents, self.to_item.value_cents) {
            Ok(threshold) => {
                findings.compare("threshold", &self.threshold, &threshold);
                findings.compare(
                    "probability",
                    &self.probability,
                    &upgrade::probability(threshold),
                );
                findings.compare("success", &self.success, &(roll < threshold));
            }
            Err(refusal) => findings.0.push(format!("toItem: {}", refusal.detail)),
        }
    }
}

impl fmt::Display for UpgradeProof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [from, to] = [&self.from_item, &self.to_item]
            .map(|item| format!("{} ({})", quoted(&item.name), item.value_cents));
        let result = if self.success { "won" } else { "lost" };
        write!(
            f,
            "the upgrade of {from} to {to} rolled {} against {}, and {result}",
            self.roll, self.threshold
        )
    }
}
