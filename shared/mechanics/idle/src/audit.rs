//! Whether entries and rows are as the rules would have left them.

use forja_core::{
    content::Rules,
    holdings::Holdings,
    ledger::{Asset, Entry},
    money::Currency,
    need::Need,
    own_row::OwnRow,
};

use crate::{
    camp::Camp,
    content::{IdleContent, Reward},
    hero::Gear,
    hunt::{HuntFacts, totals},
    loot::{Loot, OpeningFacts},
};

pub(crate) fn claim_paid_right(entry: &Entry, claim: &HuntFacts) -> bool {
    let gold =
        (claim.earned.gold > 0).then_some(Asset::Currency(Currency::Gold, claim.earned.gold));
    let drops = totals(&claim.drops).into_iter().map(|(id, quantity)| Asset::Stack(id, quantity));
    entry.received().cloned().eq(gold.into_iter().chain(drops))
}

pub(crate) fn boxes_paid_right(entry: &Entry, opening: &OpeningFacts, rules: &Rules) -> bool {
    let is_right = |(asset, Loot { reward, forged }): (&Asset, &Loot)| {
        let odds = rules
            .section::<IdleContent>()
            .loot_boxes
            .get(&opening.box_id)
            .and_then(|loot_box| loot_box.rewards.get(*reward));
        match (odds.map(|odds| &odds.reward), asset, forged) {
            (Some(Reward::Equipment(quality)), Asset::Copy(copy), Some(forged)) => {
                (&copy.item_id, &copy.affixes, copy.quality_index)
                    == (&forged.item_id, &forged.affixes, (*quality).into())
            }
            (Some(Reward::Item(id)), Asset::Copy(_) | Asset::Stack(_, 1), _) => {
                asset.item_id() == Some(id)
            }
            (Some(Reward::Stack { item_id, quantity }), Asset::Stack(id, given), _) => {
                (item_id, quantity) == (id, given)
            }
            (Some(reward), Asset::Currency(currency, units), _) => {
                reward.currency() == Some((*currency, *units))
            }
            _ => false,
        }
    };
    entry.given_up().next()
        == Some(&Asset::Stack(opening.box_id.clone(), opening.loot.len() as u64))
        && entry.received().count() == opening.loot.len()
        && entry.received().zip(&opening.loot).all(is_right)
}

pub(crate) fn gear_without_a_hero(holdings: &Holdings) -> Vec<String> {
    let housed = Camp::gear_needs(holdings);
    let stray = holdings.own.0.iter().filter(|(sort, row)| {
        row.body().is_some() && !housed.contains(&Need::Own(sort.to_string()))
    });
    let heroes = stray.filter_map(|(sort, _)| sort.strip_prefix(Gear::STEM));
    heroes.map(|id| format!("there is gear for hero {id}, who is not in the camp")).collect()
}
