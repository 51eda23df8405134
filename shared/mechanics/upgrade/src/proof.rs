use forja_core::{
    content::Rules,
    ids::EntryId,
    ledger::{Asset, Entry},
    proof::{Fairness, Findings, Provable},
    text::quoted,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    content::{UpgradeContent, UpgradeOdds},
    play,
    play::{PricedItem, UpgradeFacts},
};

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct UpgradeProof {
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
    pub(crate) fn new(facts: &UpgradeFacts, fairness: &Fairness, rules: &Rules) -> Self {
        Self {
            upgrade_id: fairness.roll_id,
            from_item: facts.quote.from.clone(),
            to_item: facts.quote.to.clone(),
            odds: rules.section::<UpgradeContent>().upgrade,
            threshold: facts.quote.threshold,
            probability: play::probability(facts.quote.threshold),
            roll: facts.roll,
            calculated_roll: play::draw(&mut fairness.dice()),
            success: facts.success(),
        }
    }
}

impl Provable for UpgradeProof {
    const KIND: &str = "upgrade";

    fn check(&self, fairness: &Fairness, findings: &mut Findings) -> String {
        let roll = play::draw(&mut fairness.dice());
        findings.compare("roll", &self.roll, &roll);
        findings.compare("calculatedRoll", &self.calculated_roll, &roll);
        match self.odds.threshold(self.from_item.value_cents, self.to_item.value_cents) {
            Ok(threshold) => {
                findings.compare("threshold", &self.threshold, &threshold);
                findings.compare("probability", &self.probability, &play::probability(threshold));
                findings.compare("success", &self.success, &(roll < threshold));
            }
            Err(refusal) => findings.0.push(format!("toItem: {}", refusal.detail)),
        }
        let [from, to] = [&self.from_item, &self.to_item]
            .map(|item| format!("{} ({})", quoted(&item.name), item.value_cents));
        let result = if self.success { "won" } else { "lost" };
        format!(
            "the upgrade of {from} to {to} rolled {} against {}, and {result}",
            self.roll, self.threshold
        )
    }
}

pub(crate) fn paid_right(entry: &Entry, upgrade: &UpgradeFacts) -> bool {
    let prize = upgrade.success().then_some(Some(&upgrade.quote.to.id));
    entry.given_up().map(Asset::item_id).eq([Some(&upgrade.quote.from.id)])
        && entry.received().map(Asset::item_id).eq(prize)
}
