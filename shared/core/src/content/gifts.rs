//! Checking a gift against the content, and pricing it.

use std::collections::BTreeMap;

use super::Rules;
use crate::{
    catalog::{Catalog, CatalogItem},
    gift::{Gift, GiftItem, MAX_DAYS},
    item::ItemKind,
    money::{Cents, MAX_AMOUNT},
    need::Stop,
    refusal::{Code, Refusal, within},
};

// Each copy or stack may need a mailbox row, and a transaction holds 100 rows.
const MAX_COPIES: u64 = 50;
const MAX_STACKS: u64 = 25;
const MAX_STACK_QUANTITY: u64 = 1_000_000_000;

impl GiftItem {
    fn check(&self, field: &str, item: &CatalogItem, rules: &Rules) -> Result<(), Refusal> {
        if item.retired {
            return Err(Code::ItemRetired.because(format!("{field}: {} is retired", item.name)));
        }
        let most = if item.kind.stacks() { MAX_STACK_QUANTITY } else { MAX_COPIES };
        within(&format!("{field}.quantity"), self.quantity(), 1..=most)?;
        if item.kind.stacks() && self.quality_index(item) != item.quality.into() {
            let problem = format!("{} stacks, so it has only the catalog's quality", item.name);
            return Err(Refusal::invalid(&format!("{field}.qualityIndex"), problem));
        }
        let affixes = if item.kind == ItemKind::Equipment || self.affixes.is_empty() {
            rules.check_affixes(&self.affixes, self.quality_index(item).quality())
        } else {
            Err("only equipment has affixes".to_owned())
        };
        affixes.map_err(|problem| Refusal::invalid(&format!("{field}.affixes"), problem))
    }
}

impl Gift {
    pub fn check(&self, rules: &Rules, catalog: &Catalog) -> Result<(), Stop> {
        within("premiumDays", self.premium_days, 0..=MAX_DAYS)?;
        within("merchantPassDays", self.merchant_pass_days, 0..=MAX_DAYS)?;
        for (id, units) in &self.currencies {
            rules.check_currency("currencies", *id)?;
            within(&format!("currencies.{id}"), *units, 0..=MAX_AMOUNT)?;
        }
        catalog.require(self.items.iter().map(|line| &line.item_id))?;
        let (mut copies, mut stacks) = (0, 0);
        for (index, line) in self.items.iter().enumerate() {
            let item = catalog.item(&line.item_id)?;
            line.check(&format!("items[{index}]"), item, rules)?;
            if item.kind.stacks() {
                stacks += 1;
            } else {
                copies += line.quantity();
            }
        }
        if copies > MAX_COPIES || stacks > MAX_STACKS {
            let problem = format!("at most {MAX_COPIES} copies and {MAX_STACKS} stacks at once");
            return Err(Refusal::invalid("items", problem).into());
        }
        Ok(())
    }

    /// Checks it, and gives its [`Gift::price`].
    pub fn worth(&self, rules: &Rules, catalog: &Catalog) -> Result<Cents, Stop> {
        self.check(rules, catalog)?;
        self.price(rules, catalog)
    }

    /// Items at their value in reais or in gold, whichever is more, and the rest at the highest price that it is
    /// sold for. Items, gold and the studio's currencies count at least a centavo each.
    pub fn price(&self, rules: &Rules, catalog: &Catalog) -> Result<Cents, Stop> {
        let in_store = |gift: &Self| {
            rules.sections().map(|section| section.price_of(gift).wide()).max().unwrap_or(0)
        };
        let built_in = Self { currencies: BTreeMap::new(), ..self.clone() };
        let mut worth = self.credits_cents.wide() + self.gold.wide() + in_store(&built_in);
        for (id, units) in &self.currencies {
            worth += in_store(&Self { currencies: [(*id, *units)].into(), ..Self::default() })
                .max((*units).into());
        }
        for line in &self.items {
            let item = catalog.item(&line.item_id)?;
            let index = line.quality_index(item);
            worth += rules
                .value_cents(item, index)
                .wide()
                .max(rules.value_gold(item, index).wide())
                .max(1)
                * u128::from(line.quantity());
        }
        Ok(Cents::saturating(worth))
    }
}
