//! Finding crafts that are worth more, on average, than what goes into them. Players would repeat
//! such a craft until it flooded the market.

use std::collections::BTreeMap;

use forja_core::{
    catalog::CatalogItem,
    content::{CERTAIN, Edition, Rules},
    item::{ItemType, Quality, QualityIndex},
    money::Cents,
    warning::{Warning, WarningKind},
};

use crate::{
    content::CraftingContent,
    fusion::{FusionOdds, is_fusable},
    synthesis,
};

/// Averages are kept in millionths of a centavo, so that dividing loses nothing that matters.
const PRECISION: u128 = 1_000_000;

/// Nine of `subject` at `qualityIndex` cost `costCents`, and give `averageCents`.
pub(crate) const PROFITABLE_SYNTHESIS: WarningKind = WarningKind("profitableSynthesis", |craft| {
    format!("synthesis of nine {} {} {}", index(craft).quality(), craft.subject(), gain(craft))
});
/// The same, of two.
pub(crate) const PROFITABLE_FUSION: WarningKind = WarningKind("profitableFusion", |craft| {
    format!("fusion of two {} at {} {}", craft.subject(), index(craft), gain(craft))
});
pub(crate) const PROFITABLE_FUSION_WITH_STONE: WarningKind =
    WarningKind("profitableFusionWithStone", |craft| {
        format!(
            "fusion of two {} at {} with a God Stone {}",
            craft.subject(),
            index(craft),
            gain(craft)
        )
    });

fn index(craft: &Warning) -> QualityIndex {
    craft.quality_index.unwrap_or(Quality::Common.into())
}

fn gain(craft: &Warning) -> String {
    let [cost, average] = [craft.cost_cents, craft.average_cents].map(Option::unwrap_or_default);
    format!("costs {cost} and gives {average} on average")
}

pub(crate) fn find(edition: &Edition) -> Vec<Warning> {
    let syntheses =
        Quality::ALL.iter().filter_map(|quality| profitable_synthesis(edition, *quality));
    syntheses.chain(profitable_fusions(edition)).collect()
}

fn worth(rules: &Rules, item: &CatalogItem, index: QualityIndex) -> u128 {
    item.value_cents.wide() * PRECISION * rules.scale(index) / rules.scale(item.quality.into())
}

fn if_gainful(
    kind: WarningKind,
    name: &str,
    index: QualityIndex,
    output: u128,
    inputs: u128,
) -> Option<Warning> {
    let [average, cost] = [output, inputs].map(|worth| Cents::saturating(worth / PRECISION));
    (average > cost).then(|| {
        kind.with(Warning {
            subject: Some(name.to_owned()),
            quality_index: Some(index),
            cost_cents: Some(cost),
            average_cents: Some(average),
            ..Warning::default()
        })
    })
}

fn profitable_synthesis(edition: &Edition, quality: Quality) -> Option<Warning> {
    let (rules, forged) = (&edition.rules, quality.next()?);
    let inputs = edition.items.values().filter(|item| item.is_ordinary_equipment());
    let cheapest = inputs.min_by_key(|item| worth(rules, item, quality.into()))?;
    let averages = rules.section::<CraftingContent>().synthesis.values().filter_map(|bases| {
        let weighted = bases.iter().map(|base| {
            u128::from(base.weight) * worth(rules, &edition.items[&base.item_id], forged.into())
        });
        weighted.sum::<u128>().checked_div(bases.iter().map(|base| u128::from(base.weight)).sum())
    });
    let average = averages.sum::<u128>() / ItemType::ORDINARY.len() as u128;
    let cost = synthesis::INPUTS as u128 * worth(rules, cheapest, quality.into());
    if_gainful(PROFITABLE_SYNTHESIS, &cheapest.name, quality.into(), average, cost)
}

/// Copies fuse by name, so the dearest item of a name can be fed the cheapest.
fn profitable_fusions(edition: &Edition) -> Vec<Warning> {
    let (rules, odds) = (&edition.rules, FusionOdds::of(&edition.rules));
    let stones = edition.items.values().filter(|item| item.is_god_stone());
    let stone = stones.map(|stone| stone.value_cents.wide() * PRECISION).min();
    let steps: Vec<_> =
        QualityIndex::all().filter_map(|index| Some((index, index.next()?))).collect();
    let steepness = |(from, to): &(QualityIndex, QualityIndex)| {
        PRECISION * rules.scale(*to) / rules.scale(*from)
    };
    let steepest = steps.iter().map(steepness).max().unwrap_or(PRECISION) + 1;

    let mut by_name: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for item in edition.items.values().filter(|item| is_fusable(item)) {
        let common_worth = worth(rules, item, Quality::Common.into());
        by_name
            .entry((&item.name, item.item_type, item.vocation))
            .or_default()
            .push((common_worth, item));
    }
    let warning = |alike: &Vec<(u128, &CatalogItem)>| {
        let (high, kept) = alike.iter().max_by_key(|(worth, _)| worth)?;
        let (low, fed) = alike.iter().min_by_key(|(worth, _)| worth)?;
        // Most names end here: even a certain fusion adds less than the copy that it consumes.
        if high * (steepest - PRECISION) <= low * PRECISION {
            return None;
        }
        let mut attempts = steps
            .iter()
            .flat_map(|step| [Some((step, None)), stone.map(|_| (step, stone))])
            .flatten();
        attempts.find_map(|(&(from, to), stone)| {
            let chance = u128::from(odds.threshold(from, stone.is_some()));
            let (first, second) = (worth(rules, kept, from), worth(rules, fed, from));
            let on_failure = if stone.is_some() { first + second } else { first };
            let certain = u128::from(CERTAIN);
            let average =
                (chance * worth(rules, kept, to) + (certain - chance) * on_failure) / certain;
            let kind = match stone {
                Some(_) => PROFITABLE_FUSION_WITH_STONE,
                None => PROFITABLE_FUSION,
            };
            if_gainful(kind, &kept.name, from, average, first + second + stone.unwrap_or(0))
        })
    };
    by_name.values().filter_map(warning).collect()
}
