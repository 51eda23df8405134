//! Finding exchanges that, made over and over, leave a player with more of something and less of nothing.

use std::collections::{BTreeMap, BTreeSet};

use forja_core::{
    slug::Slug,
    warning::{Warning, WarningKind},
};
use microlp::{ComparisonOp, OptimizationDirection, Problem};

use crate::{
    audit::{Good, amounts_in},
    content::{Exchange, ExchangeContent},
};

/// `subject` is the ids of the exchanges.
pub(crate) const GAINING_LOOP: WarningKind = WarningKind("gainingLoop", |warning| {
    format!("repeating these exchanges gains on average, without end: {}", warning.subject())
});

/// Less than this is the solver's rounding. It only warns, so it may use fractions.
const NOISE: f64 = 1e-9;
const MAX_LOOPS: usize = 10;

type Gains = BTreeMap<Good, f64>;

fn average_gains(exchange: &Exchange) -> Gains {
    let total = exchange.total_weight() as f64;
    let prizes =
        exchange.outcomes.iter().map(|outcome| (&outcome.give, f64::from(outcome.weight) / total));
    let mut gains = Gains::new();
    for (bundle, share) in prizes.chain([(&exchange.cost, -1.0)]) {
        amounts_in(&bundle.times(1))
            .for_each(|(good, amount)| *gains.entry(good).or_default() += share * amount as f64);
    }
    gains
}

/// The exchanges in the mix that gains most while losing nothing, if any gains.
fn best_mix(exchanges: &BTreeMap<Slug, Gains>) -> Option<Vec<Slug>> {
    let mut problem = Problem::new(OptimizationDirection::Maximize);
    let shares = Vec::from_iter(
        exchanges.values().map(|gains| problem.add_var(gains.values().sum(), (0.0, 1.0))),
    );
    for good in BTreeSet::from_iter(exchanges.values().flat_map(Gains::keys)) {
        let terms = shares
            .iter()
            .zip(exchanges.values())
            .filter_map(|(share, gains)| Some((*share, *gains.get(good)?)));
        problem.add_constraint(Vec::from_iter(terms), ComparisonOp::Ge, 0.0);
    }
    let solution = problem
        .solve()
        .ok()?
        .into_solution()
        .ok()
        .filter(|solution| solution.objective() > 1000.0 * NOISE)?;
    Some(
        exchanges
            .keys()
            .zip(shares)
            .filter(|(_, share)| solution[*share] > NOISE)
            .map(|(id, _)| *id)
            .collect(),
    )
}

/// One with a limit is a source that the studio meant, so it is left out.
pub(crate) fn find(content: &ExchangeContent) -> Vec<Warning> {
    let unlimited = content.all().filter(|(_, exchange)| exchange.limit.is_none());
    let mut left =
        BTreeMap::from_iter(unlimited.map(|(id, exchange)| (*id, average_gains(exchange))));
    let mut warnings = Vec::new();
    while warnings.len() < MAX_LOOPS
        && !left.is_empty()
        && let Some(mix) = best_mix(&left)
    {
        left.retain(|id, _| !mix.contains(id));
        warnings.push(GAINING_LOOP.about(Vec::from_iter(mix.iter().map(Slug::as_str)).join(", ")));
    }
    warnings
}
