use forja_core::{
    content::Rules,
    item::ItemId,
    proof::{Fairness, Findings, Provable},
    text::quoted,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    content::{DropOdds, IdleContent},
    hunt::{Dropped, HuntFacts, MAX_DROPS_ROLLED, roll_drops},
    loot::{BoxOdds, Loot, OpeningFacts},
};

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LootBoxProof {
    pub box_id: ItemId,
    pub odds: BoxOdds,
    /// One for each box that was opened.
    pub loot: Vec<Loot>,
}

impl LootBoxProof {
    pub(crate) fn new(OpeningFacts { box_id, loot }: &OpeningFacts, rules: &Rules) -> Option<Self> {
        Some(Self { box_id: box_id.clone(), odds: BoxOdds::of(box_id, rules)?, loot: loot.clone() })
    }
}

impl Provable for LootBoxProof {
    const KIND: &str = "lootBox";

    fn check(&self, fairness: &Fairness, findings: &mut Findings) -> String {
        findings.compare(
            "loot",
            &Some(&self.loot),
            &self.odds.draw(self.loot.len().max(1), &mut fairness.dice()).as_ref(),
        );
        let rewards: Vec<_> = self.loot.iter().map(|loot| loot.reward).collect();
        format!(
            "opening {} drew the rewards at positions {rewards:?}",
            quoted(self.box_id.as_str())
        )
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub(crate) struct TableProof {
    #[serde(flatten)]
    pub dropped: Dropped,
    pub odds: Vec<DropOdds>,
    /// How many drops the hunt had earned. It is not rolled.
    pub count: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub(crate) struct HuntProof {
    /// In the order that they were rolled.
    pub drops: Vec<TableProof>,
}

impl HuntProof {
    pub(crate) fn new(facts: &HuntFacts, rules: &Rules) -> Option<Self> {
        let with_odds = |dropped: &Dropped| {
            let odds =
                rules.section::<IdleContent>().drop_tables.get(&dropped.table)?.items.clone();
            Some(TableProof { dropped: dropped.clone(), odds, count: dropped.items.values().sum() })
        };
        Some(Self { drops: facts.drops.iter().map(with_odds).collect::<Option<_>>()? })
    }
}

impl Provable for HuntProof {
    const KIND: &str = "hunt";

    fn check(&self, fairness: &Fairness, findings: &mut Findings) -> String {
        let mut stream = fairness.dice().stream();
        for TableProof { dropped, odds, count } in &self.drops {
            findings.compare("count", count, &MAX_DROPS_ROLLED.min(*count));
            findings.compare(
                "items",
                &dropped.items,
                &roll_drops(odds, MAX_DROPS_ROLLED.min(*count), &mut stream),
            );
        }
        format!(
            "the claim rolled {} drops",
            self.drops.iter().map(|table| table.count).sum::<u64>()
        )
    }
}
