use forja_core::{
    content::Rules,
    item::{ItemId, QualityIndex},
    ledger::{Account, Asset, Entry},
    proof::{Fairness, Findings, Provable},
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    fusion,
    fusion::{FusionFacts, FusionOdds},
};

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct FusionProof {
    pub item_id: ItemId,
    pub quality_index: QualityIndex,
    pub used_god_stone: bool,
    pub odds: FusionOdds,
    pub threshold: u32,
    pub roll: u32,
    pub success: bool,
    pub result_quality_index: QualityIndex,
}

impl FusionProof {
    pub(crate) fn new(facts: &FusionFacts, rules: &Rules) -> Self {
        Self {
            item_id: facts.kept.item_id.clone(),
            quality_index: facts.quality_index,
            used_god_stone: facts.used_god_stone,
            odds: FusionOdds::of(rules),
            threshold: facts.threshold,
            roll: facts.roll,
            success: facts.success(),
            result_quality_index: facts.kept.quality_index,
        }
    }
}

impl Provable for FusionProof {
    const KIND: &str = "fusion";

    fn check(&self, fairness: &Fairness, findings: &mut Findings) -> String {
        let roll = fusion::draw(&mut fairness.dice());
        let threshold = self.odds.threshold(self.quality_index, self.used_god_stone);
        let result =
            if roll < threshold { self.quality_index.next() } else { Some(self.quality_index) };
        findings.compare("roll", &self.roll, &roll);
        findings.compare("threshold", &self.threshold, &threshold);
        findings.compare("success", &self.success, &(roll < threshold));
        findings.compare("resultQualityIndex", &Some(self.result_quality_index), &result);
        let result = if self.success { "succeeded" } else { "failed" };
        format!(
            "the fusion at {} rolled {} against {}, and {result}",
            self.quality_index, self.roll, self.threshold
        )
    }
}

pub(crate) fn paid_right(entry: &Entry, fusion: &FusionFacts) -> bool {
    let consumed = usize::from(fusion.consumes_second()) + usize::from(fusion.used_god_stone);
    entry.copies_moved(Account::Player, Account::Sink).count() == consumed
        && entry.received().map(Asset::as_copy).eq(fusion.success().then_some(Some(&fusion.kept)))
}
