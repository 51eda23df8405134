//! The part of a draft that handles the pouch.

use std::collections::BTreeMap;

use super::Draft;
use crate::{
    catalog::CatalogItem,
    inventory::Pouch,
    item::ItemId,
    ledger::{Account, Asset, Movement},
    money::MAX_AMOUNT,
    need::{Need, Stop},
    refusal::Code,
};

/// Which units of a stack to use up, when some are bound and some are not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    Bound,
    Tradable,
}

fn set_count(counts: &mut BTreeMap<ItemId, u64>, id: &ItemId, count: u64) {
    if count == 0 {
        counts.remove(id)
    } else {
        counts.insert(id.clone(), count)
    };
}

impl Draft<'_> {
    /// Makes more of a stacking item, in the pouch or else the mailbox.
    pub fn mint_stack(&mut self, item: &CatalogItem, quantity: u64) -> Result<(), Stop> {
        self.mint_stack_with_bound(item, quantity, 0)
    }

    /// The same, with `bound` of them bound.
    pub fn mint_stack_with_bound(
        &mut self,
        item: &CatalogItem,
        quantity: u64,
        bound: u64,
    ) -> Result<(), Stop> {
        self.receive_with_bound(Account::Mint, Asset::Stack(item.id.clone(), quantity), bound)
    }

    /// Takes the bound ones first, and says how many were bound: what is made from those is too.
    pub fn burn_stack(&mut self, item: &CatalogItem, quantity: u64) -> Result<u64, Stop> {
        self.burn_stack_taking(First::Bound, item, quantity)
    }

    pub fn burn_stack_taking(
        &mut self,
        first: First,
        item: &CatalogItem,
        quantity: u64,
    ) -> Result<u64, Stop> {
        let bound = self.take_stack(first, item, quantity)?;
        let asset = Asset::Stack(item.id.clone(), quantity);
        self.movements.push(Movement { from: Account::Player, to: Account::Sink, asset, bound });
        Ok(if item.is_tradable() { bound } else { quantity })
    }

    pub fn escrow_stack(&mut self, item: &CatalogItem, quantity: u64) -> Result<Asset, Stop> {
        item.check_tradable()?;
        let bound = self.take_stack(First::Tradable, item, quantity)?;
        if bound > 0 {
            return Err(Code::ItemBound
                .because(format!(
                    "only {} of your {} can be traded; the rest are bound",
                    quantity - bound,
                    item.name
                ))
                .into());
        }
        let goods = Asset::Stack(item.id.clone(), quantity);
        self.record(Account::Player, Account::Escrow, goods.clone());
        Ok(goods)
    }

    /// Says how many of those taken were marked as bound.
    fn take_stack(&mut self, first: First, item: &CatalogItem, quantity: u64) -> Result<u64, Stop> {
        let pouch = self.pouch_mut()?;
        let (held, held_bound) =
            (pouch.stacks.get(&item.id).copied().unwrap_or(0), pouch.bound_of(&item.id));
        let too_few =
            || Code::ItemNotOwned.because(format!("your pouch holds {held} of {}", item.name));
        let left = held.checked_sub(quantity).ok_or_else(too_few)?;
        let bound = match first {
            First::Bound => held_bound.min(quantity),
            First::Tradable => held_bound.saturating_sub(left),
        };
        set_count(&mut pouch.stacks, &item.id, left);
        set_count(&mut pouch.bound, &item.id, held_bound - bound);
        Ok(bound)
    }

    /// Says whether they fitted.
    pub(super) fn put_in_pouch(
        &mut self,
        id: &ItemId,
        quantity: u64,
        bound: u64,
    ) -> Result<bool, Need> {
        let max_kinds = self.content().rules.inventory.pouch_kinds;
        let pouch = self.pouch_mut()?;
        let total = pouch.stacks.get(id).unwrap_or(&0).saturating_add(quantity);
        let fits = (pouch.stacks.contains_key(id) || pouch.stacks.len() < max_kinds)
            && total <= MAX_AMOUNT;
        if fits {
            let total_bound = pouch.bound_of(id) + bound;
            set_count(&mut pouch.stacks, id, total);
            set_count(&mut pouch.bound, id, total_bound);
        }
        Ok(fits)
    }

    pub(super) fn pouch_mut(&mut self) -> Result<&mut Pouch, Need> {
        self.holdings.pouch.as_mut().ok_or(Need::Pouch)
    }
}
