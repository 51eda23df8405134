//! Where the cost of an exchange can come from: from money, or from a reward that may not become money.

use forja_core::{
    bundle::{Bundle, Goods},
    content::{Content, Rules},
    item::ItemKind,
    money::Currency,
    need::Stop,
};

use crate::{
    EXCHANGE_MECHANIC,
    content::{Exchange, ExchangeContent},
};

fn goods_in<'a>(bundle: &Bundle, content: &'a Content) -> Result<Vec<Goods<'a>>, Stop> {
    let currencies = bundle.currencies.keys().map(|id| Ok(Goods::Currency(Currency::named(*id))));
    currencies
        .chain(bundle.items.iter().map(|line| content.catalog.item(&line.item_id).map(Goods::Item)))
        .collect()
}

fn holds(bundle: &Bundle, goods: Goods<'_>) -> bool {
    match goods {
        Goods::Currency(currency) => {
            bundle.currencies.keys().any(|id| Currency::named(*id) == currency)
        }
        Goods::Item(item) => bundle.items.iter().any(|line| line.item_id == item.id),
    }
}

fn is_sold(goods: Goods<'_>, rules: &Rules) -> bool {
    let is_sold_elsewhere = match goods {
        Goods::Currency(Currency::CreditsCents | Currency::Diamonds) => true,
        Goods::Currency(Currency::Own(id)) => {
            rules.currencies.get(&id).is_some_and(|currency| currency.purchasable)
        }
        Goods::Currency(Currency::Gold) | Goods::Item(_) => false,
    };
    is_sold_elsewhere || rules.sections().any(|section| section.sells(goods))
}

/// It follows goods back through every exchange that gives some of them, open or not, so that a token in
/// between gets round nothing.
fn leads_to<'a>(
    mut to_follow: Vec<Goods<'a>>,
    content: &'a Content,
    is_a_source: impl Fn(Goods<'_>) -> bool,
) -> Result<bool, Stop> {
    let mut others = Vec::from_iter(ExchangeContent::of(content).all().map(|(_, other)| other));

    while let Some(goods) = to_follow.pop() {
        if is_a_source(goods) {
            return Ok(true);
        }
        for giver in others.extract_if(.., |other| other.prizes().any(|prize| holds(prize, goods)))
        {
            to_follow.extend(goods_in(&giver.cost, content)?);
        }
    }
    Ok(false)
}

/// Whether money buys it, at once or through exchanges.
pub fn is_had_for_money(currency: Currency, content: &Content) -> Result<bool, Stop> {
    let (goods, is_a_source) =
        (Goods::Currency(currency), |goods: Goods<'_>| is_sold(goods, &content.rules));
    if content.rules.uses(EXCHANGE_MECHANIC) {
        leads_to(vec![goods], content, is_a_source)
    } else {
        Ok(is_a_source(goods))
    }
}

/// Whether it is left to chance, and its cost can be had for money. A loot box is chance too.
pub fn is_a_bet(exchange: &Exchange, content: &Content) -> Result<bool, Stop> {
    let mut is_chance = exchange.outcomes.len() > 1;
    for line in exchange.prizes().flat_map(|prize| &prize.items) {
        is_chance |= content.catalog.item(&line.item_id)?.kind == ItemKind::LootBox;
    }
    Ok(is_chance
        && leads_to(goods_in(&exchange.cost, content)?, content, |goods| {
            is_sold(goods, &content.rules)
        })?)
}

/// Whether its cost can be had from a reward that may not be turned into money, such as an ad's.
pub(crate) fn is_paid_by_a_giveaway(exchange: &Exchange, content: &Content) -> Result<bool, Stop> {
    leads_to(
        goods_in(&exchange.cost, content)?,
        content,
        |goods| matches!(goods, Goods::Currency(currency) if content.rules.sections().any(|section| section.gives_away(currency))),
    )
}
