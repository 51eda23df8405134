use forja_core::{
    proof::{Fairness, Findings, Provable},
    slug::Slug,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    content::Prospect,
    play::{MAX_TIMES, draw},
};

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ExchangeProof {
    pub exchange_id: Slug,
    pub odds: Vec<Prospect>,
    /// The position in `odds` of each time's outcome.
    pub outcomes: Vec<usize>,
}

impl Provable for ExchangeProof {
    const KIND: &str = "exchange";

    fn check(&self, fairness: &Fairness, findings: &mut Findings) -> String {
        let times = self.outcomes.len().clamp(1, MAX_TIMES as usize);
        findings.compare(
            "outcomes",
            &Some(&self.outcomes),
            &draw(&self.odds, times, &mut fairness.dice()).as_ref(),
        );
        format!(
            "the exchange {} drew the outcomes at positions {:?}",
            self.exchange_id, self.outcomes
        )
    }
}
