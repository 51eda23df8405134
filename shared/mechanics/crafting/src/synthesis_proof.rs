use forja_core::{
    content::Rules,
    item::Quality,
    ledger::{Account, Entry},
    proof::{Fairness, Findings, Provable},
    text::quoted,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    forge::{ForgeOdds, Forged},
    synthesis,
    synthesis::SynthesisFacts,
};

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SynthesisProof {
    pub input_quality: Quality,
    pub quality: Quality,
    pub odds: ForgeOdds,
    pub result: Forged,
}

impl SynthesisProof {
    pub(crate) fn new(facts: &SynthesisFacts, rules: &Rules) -> Self {
        let SynthesisFacts { input_quality, quality, forged } = facts.clone();
        Self { input_quality, quality, odds: ForgeOdds::at(quality, rules), result: forged }
    }
}

impl Provable for SynthesisProof {
    const KIND: &str = "synthesis";

    fn check(&self, fairness: &Fairness, findings: &mut Findings) -> String {
        findings.compare("quality", &Some(self.quality), &self.input_quality.next());
        findings.compare(
            "result",
            &Some(&self.result),
            &self.odds.draw(&mut fairness.dice()).as_ref(),
        );
        let Forged { item_type, item_id, affixes } = &self.result;
        let (quality, id) = (self.quality, quoted(item_id.as_str()));
        format!(
            "the synthesis forged the {quality} {item_type} {id}, with {} affixes",
            affixes.len()
        )
    }
}

pub(crate) fn paid_right(entry: &Entry, facts: &SynthesisFacts) -> bool {
    let made = entry.received().map(|asset| {
        asset.as_copy().map(|copy| (&copy.item_id, copy.quality_index, &copy.affixes))
    });
    let inputs = entry.copies_moved(Account::Player, Account::Sink).map(|copy| copy.quality());
    inputs.eq([facts.input_quality; synthesis::INPUTS])
        && made.eq([Some((&facts.forged.item_id, facts.quality.into(), &facts.forged.affixes))])
}
