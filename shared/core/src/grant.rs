//! Giving a player currency, time or items out of nothing: an admin's grant or a starter kit.

use crate::{
    catalog::Catalog,
    draft::Draft,
    gift::{Gift, GiftItem},
    kinds::GRANT,
    ledger::{Asset, Facts},
    need::Stop,
    notice::{GRANTED, Notice},
    refusal::Code,
    time::{Timestamp, days},
};

impl Gift {
    /// For pricing what an entry has moved. A character counts as what it wears.
    pub(crate) fn add_asset(&mut self, asset: &Asset) {
        match asset {
            Asset::Currency(currency, units) => self.add_currency(*currency, *units),
            Asset::Stack(id, quantity) => self.add_item(GiftItem::plain(id.clone(), *quantity)),
            Asset::Copy(_) | Asset::Character(_) => {}
        }
        for copy in asset.copies() {
            self.add_item(GiftItem {
                quality_index: Some(copy.quality_index),
                ..GiftItem::plain(copy.item_id.clone(), 1)
            });
            copy.gems.iter().for_each(|gem| self.add_item(GiftItem::plain(gem.clone(), 1)));
        }
    }

    pub(crate) fn notice(&self, catalog: &Catalog) -> Result<Notice, Stop> {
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
            ..Notice::of(GRANTED)
        })
    }

    pub fn hand_over(&self, draft: &mut Draft<'_>) -> Result<(), Stop> {
        self.check(&draft.content().rules, &draft.content().catalog)?;
        self.deliver(draft)
    }

    /// For what was checked when it was promised, and is owed even if an item has been retired since.
    pub fn deliver(&self, draft: &mut Draft<'_>) -> Result<(), Stop> {
        let (content, now) = (draft.content(), draft.now());
        content.catalog.require(self.items.iter().map(|line| &line.item_id))?;
        self.amounts().try_for_each(|(currency, units)| draft.credit_in(currency, units))?;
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
    Ok(GRANT.of(&(gift.premium_days, gift.merchant_pass_days)).untyped())
}
