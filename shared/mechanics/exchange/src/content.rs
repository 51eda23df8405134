//! Exchanges as published content.

use std::collections::BTreeMap;

use forja_core::{
    bundle::Bundle,
    content::{Content, Edition, MAX_WEIGHT, Problems, Section},
    gift::{Gift, GiftItem},
    item::ItemId,
    slug::Slug,
    time::Timestamp,
    warning::Warning,
};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::{limit::Limit, loops, play::MAX_COPIES};

const MAX_EXCHANGES: usize = 300;
const MAX_OUTCOMES: usize = 200;
/// So that the rules stay within one row.
const MAX_BYTES: usize = 200_000;
const MAX_UNITS: u64 = 1_000_000_000;
/// Of one bundle.
const MAX_LINES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct ExchangeContent {
    /// By id.
    #[schema(nullable = false)]
    pub exchanges: Option<BTreeMap<Slug, Exchange>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Exchange {
    pub name: String,
    /// Nothing, when left out.
    #[serde(default)]
    pub cost: Bundle,
    /// With more than one, each time is a roll.
    pub outcomes: Vec<Prospect>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<Limit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub starts_at: Option<Timestamp>,
    /// The first instant without it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ends_at: Option<Timestamp>,
}

/// One outcome of an exchange.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = ExchangeOutcome)]
pub struct Prospect {
    /// Its chance is this in the sum of the weights.
    pub weight: u32,
    pub give: Bundle,
}

impl Exchange {
    pub fn is_open(&self, now: Timestamp) -> bool {
        self.starts_at.is_none_or(|start| start <= now) && self.ends_at.is_none_or(|end| now < end)
    }

    pub fn total_weight(&self) -> u64 {
        self.outcomes.iter().map(|outcome| u64::from(outcome.weight)).sum()
    }

    pub fn prizes(&self) -> impl Iterator<Item = &Bundle> {
        self.outcomes.iter().map(|outcome| &outcome.give)
    }

    /// Of its cost and of every outcome.
    pub fn item_ids(&self) -> impl Iterator<Item = &ItemId> {
        self.prizes().chain([&self.cost]).flat_map(|bundle| &bundle.items).map(|line| &line.item_id)
    }

    fn check(&self, path: &str, edition: &Edition, found: &mut Problems) {
        found.line(&format!("{path}.name"), &self.name);
        check_bundle(&format!("{path}.cost"), &self.cost, edition, found);
        found.note(self.cost.check_names_only_quantities(&format!("{path}.cost")));
        found.within(
            &format!("the number of {path}.outcomes"),
            self.outcomes.len(),
            1..=MAX_OUTCOMES,
        );
        for (index, Prospect { weight, give }) in
            self.outcomes.iter().enumerate().take(MAX_OUTCOMES)
        {
            let path = format!("{path}.outcomes[{index}]");
            found.within(&format!("{path}.weight"), *weight, 1..=MAX_WEIGHT);
            check_bundle(&format!("{path}.give"), give, edition, found);
            if give.has_credits() {
                found.add(
                    &format!("{path}.give"),
                    "credits are real money, so no exchange gives them",
                );
            }
        }
        if let Some(limit) = self.limit {
            found.within(&format!("{path}.limit.count"), limit.count, 1..=1_000_000);
        }
        if self.starts_at.zip(self.ends_at).is_some_and(|(start, end)| end <= start) {
            found.add(&format!("{path}.endsAt"), "must be after startsAt");
        }
    }
}

fn check_bundle(path: &str, bundle: &Bundle, edition: &Edition, found: &mut Problems) {
    found.note(bundle.check_amounts(path, MAX_UNITS));
    found.within(&format!("the number of {path}.items"), bundle.items.len(), 0..=MAX_LINES);
    let goods = Gift { items: bundle.items.clone(), ..bundle.times(1) };
    found.goods(path, &goods, edition);
    let is_a_copy =
        |line: &&GiftItem| edition.items.get(&line.item_id).is_some_and(|item| !item.kind.stacks());
    let copies = bundle
        .items
        .iter()
        .filter(is_a_copy)
        .fold(0, |sum, line| line.quantity().saturating_add(sum));
    found.within(&format!("the number of copies in {path}"), copies, 0..=MAX_COPIES);
}

impl ExchangeContent {
    pub fn of(content: &Content) -> &Self {
        content.rules.section()
    }

    pub fn all(&self) -> impl Iterator<Item = (&Slug, &Exchange)> {
        self.exchanges.iter().flatten()
    }

    pub fn get(&self, id: Slug) -> Option<&Exchange> {
        self.exchanges.as_ref()?.get(&id)
    }
}

/// It declares no numbers as harmless: any of them can raise what something pays.
impl Section for ExchangeContent {
    fn check(&self, edition: &Edition, found: &mut Problems) {
        self.all()
            .for_each(|(id, exchange)| exchange.check(&format!("exchanges.{id}"), edition, found));
    }

    fn check_counts(&self, found: &mut Problems) {
        found.within("the number of exchanges", self.all().count(), 0..=MAX_EXCHANGES);
        found.within("the bytes of exchanges", json!(self).to_string().len(), 0..=MAX_BYTES);
    }

    fn warnings(&self, _: &Edition) -> Vec<Warning> {
        loops::find(self)
    }
}
