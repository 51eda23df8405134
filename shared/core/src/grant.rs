//! Giving a player currency, time or items out of nothing: an admin's grant or a starter kit.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    catalog::{Catalog, CatalogItem},
    content::Rules,
    draft::{Draft, Stop},
    event::{Notice, NoticeKind},
    item::{Affix, ItemId, ItemKind, QualityIndex},
    ledger::Facts,
    market::terms::Product,
    money::{Cents, Diamonds, Gold},
    refusal::{Code, Refusal, within},
    time::{Timestamp, days},
};

// Each copy or stack may need a mailbox row, and a transaction holds 100 rows.
const MAX_COPIES: u64 = 50;
const MAX_STACKS: u64 = 25;
const MAX_STACK_QUANTITY: u64 = 1_000_000_000;
pub(crate) const MAX_DAYS: u32 = 3650;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Gift {
    pub gold: Gold,
    pub diamonds: Diamonds,
    pub credits_cents: Cents,
    pub premium_days: u32,
    pub merchant_pass_days: u32,
    /// At most 50 copies and 25 stacks.
    pub items: Vec<GiftItem>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GiftItem {
    pub item_id: ItemId,
    /// 1 when left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quantity: Option<u64>,
    /// The catalog's quality when left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quality_index: Option<QualityIndex>,
    /// For equipment: affixes within what its quality could have rolled.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub affixes: Vec<Affix>,
    /// `false` gives them bound, whatever the catalog says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tradable: Option<bool>,
}

impl GiftItem {
    fn quantity(&self) -> u64 {
        self.quantity.unwrap_or(1)
    }

    fn quality_index(&self, item: &CatalogItem) -> QualityIndex {
        self.quality_index.unwrap_or(item.quality.into())
    }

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

    /// Gold at a centavo each, items at their value in reais or in gold, whichever is more, and the
    /// rest at the store's highest price.
    pub fn worth(&self, rules: &Rules, catalog: &Catalog) -> Result<Cents, Stop> {
        self.check(rules, catalog)?;
        let in_store = |amount: u128, sold: fn(&Product) -> u128| {
            let prices = rules.market.products.values().filter_map(|product| {
                (amount * product.price_cents.wide()).checked_div(sold(product))
            });
            prices.max().unwrap_or(0)
        };
        let mut worth = self.credits_cents.wide()
            + self.gold.wide()
            + in_store(self.diamonds.wide(), |product| product.diamonds.wide())
            + in_store(self.premium_days.into(), |product| product.premium_days.into())
            + in_store(self.merchant_pass_days.into(), |product| product.merchant_pass_days.into());
        for line in &self.items {
            let item = catalog.item(&line.item_id)?;
            let index = line.quality_index(item);
            worth +=
                rules.value_cents(item, index).wide().max(rules.value_gold(item, index).wide())
                    * u128::from(line.quantity());
        }
        Ok(Cents::saturating(worth))
    }

    fn notice(&self, catalog: &Catalog) -> Result<Notice, Stop> {
        let describe = |line: &GiftItem| {
            catalog.item(&line.item_id).map(|item| match line.quantity() {
                1 => item.name.clone(),
                quantity => format!("{quantity} x {}", item.name),
            })
        };
        Ok(Notice {
            gold: unless_nothing(self.gold),
            diamonds: unless_nothing(self.diamonds),
            amount_cents: unless_nothing(self.credits_cents),
            days: unless_nothing(self.premium_days + self.merchant_pass_days),
            item_name: self.items.first().map(describe).transpose()?,
            other_items: unless_nothing(self.items.len().saturating_sub(1) as u32),
            ..Notice::of(NoticeKind::Granted)
        })
    }

    pub(crate) fn hand_over(&self, draft: &mut Draft<'_>) -> Result<(), Stop> {
        let (content, now) = (draft.content(), draft.now());
        self.check(&content.rules, &content.catalog)?;
        draft.credit(self.gold)?;
        draft.credit(self.diamonds)?;
        draft.credit(self.credits_cents)?;
        let player = draft.player_mut();
        extend(&mut player.premium_until, self.premium_days, now);
        extend(&mut player.merchant_pass_until, self.merchant_pass_days, now);
        for line in &self.items {
            let item = content.catalog.item(&line.item_id)?;
            let bound = line.tradable == Some(false);
            if item.kind.stacks() {
                draft.mint_stack_with_bound(
                    item,
                    line.quantity(),
                    if bound { line.quantity() } else { 0 },
                )?;
                continue;
            }
            for _ in 0..line.quantity() {
                draft.mint_copy_bound_if(
                    bound,
                    item,
                    line.quality_index(item),
                    line.affixes.clone(),
                )?;
            }
        }
        Ok(())
    }
}

fn unless_nothing<T: Default + PartialEq>(amount: T) -> Option<T> {
    (amount != T::default()).then_some(amount)
}

/// Adds days to what is left of a subscription, or starts it now.
fn extend(until: &mut Option<Timestamp>, by_days: u32, now: Timestamp) {
    if by_days > 0 {
        *until = Some(until.unwrap_or(now).max(now).plus(days(by_days)));
    }
}

pub fn grant(draft: &mut Draft<'_>, gift: &Gift) -> Result<Facts, Stop> {
    if *gift == Gift::default() {
        return Err(Code::InvalidField.because("a grant must give something").into());
    }
    gift.hand_over(draft)?;
    let content = draft.content();
    draft.notify(draft.player().id, gift.notice(&content.catalog)?);
    draft.declare_worth(gift.worth(&content.rules, &content.catalog)?);
    Ok(Facts::Grant {
        premium_days: gift.premium_days,
        merchant_pass_days: gift.merchant_pass_days,
    })
}
