//! The part of a draft that takes goods which are named by item, and not copy by copy.

use super::Draft;
use crate::{
    catalog::CatalogItem,
    gift::Gift,
    inventory::{DeliveryId, Place},
    item::ItemCopy,
    ledger::{Account, Movement},
    need::{Need, Stop},
    refusal::Code,
};

/// Which copies may be picked. None that a player has improved ever is, since that has to be named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Unlocked ones in the bag, so that nothing put away is used by accident.
    Bag,
    BagAndStash,
    /// Those too that are locked.
    Anywhere,
}

impl Draft<'_> {
    /// Takes all of it or refuses. Bound goods go first, and it says whether any did.
    pub fn take(&mut self, goods: &Gift, reach: Reach) -> Result<bool, Stop> {
        let (catalog, mut any_bound) = (&self.content().catalog, false);
        catalog.require(goods.items.iter().map(|line| &line.item_id))?;
        goods.amounts().try_for_each(|(currency, units)| self.debit_in(currency, units))?;
        for line in &goods.items {
            let (item, wanted) = (catalog.item(&line.item_id)?, line.quantity());
            if item.kind.stacks() {
                any_bound |= self.burn_stack(item, wanted)? > 0;
                continue;
            }
            let copies = self.plain_copies(item, wanted, reach, |_| true)?;
            if (copies.len() as u64) < wanted {
                let place = if reach == Reach::Bag { "bag holds" } else { "bag and stash hold" };
                let detail = format!(
                    "this takes {wanted} of {}, and the {place} {} that can be used; a locked or modified copy is never picked",
                    item.name,
                    copies.len()
                );
                return Err(Code::ItemNotOwned
                    .because(detail)
                    .needing(wanted)
                    .having(copies.len())
                    .into());
            }
            any_bound |= copies.iter().any(|copy| item.binds(copy));
            copies.iter().try_for_each(|copy| self.burn_copy(copy.id))?;
        }
        Ok(any_bound)
    }

    /// Takes as many bound ones as are still held, up to `most`.
    pub fn take_back_bound(&mut self, item: &CatalogItem, most: u64) -> Result<(), Stop> {
        if !item.kind.stacks() {
            let copies = self.plain_copies(item, most, Reach::Anywhere, |copy| copy.bound)?;
            return copies.iter().try_for_each(|copy| self.burn_copy(copy.id));
        }
        match self.pouch_mut()?.bound_of(&item.id).min(most) {
            0 => Ok(()),
            held => self.burn_stack(item, held).map(drop),
        }
    }

    /// Destroys what waits in the mailbox.
    pub fn burn_delivery(&mut self, id: DeliveryId) -> Result<(), Stop> {
        let held = self.holdings.mailbox.get_mut(&id).ok_or(Need::Delivery(id))?.take();
        let delivery = held.ok_or_else(|| {
            Code::ItemNotOwned.because(format!("delivery {id} is not in the mailbox"))
        })?;
        self.holdings.player.mailbox_count -= 1;
        self.movements.push(Movement {
            from: Account::Player,
            to: Account::Sink,
            asset: delivery.goods,
            bound: delivery.bound,
        });
        Ok(())
    }

    /// Up to `most`. The stash is read only if the bag has too few.
    fn plain_copies(
        &self,
        item: &CatalogItem,
        most: u64,
        reach: Reach,
        is_wanted: fn(&ItemCopy) -> bool,
    ) -> Result<Vec<ItemCopy>, Stop> {
        let fits = |copy: &&ItemCopy| {
            let is_plain = copy.quality_index == item.quality.into()
                && copy.gems.is_empty()
                && copy.affixes.is_empty();
            copy.item_id == item.id
                && is_plain
                && (!copy.locked || reach == Reach::Anywhere)
                && is_wanted(copy)
        };
        let mut copies = Vec::from_iter(self.copies_in(Place::Bag)?.iter().filter(fits).cloned());
        if (copies.len() as u64) < most && reach != Reach::Bag {
            for tab in self.stash()? {
                copies.extend(self.copies_in(tab)?.iter().filter(fits).cloned());
            }
        }
        copies.sort_by_key(|copy| !copy.bound);
        copies.truncate(most as usize);
        Ok(copies)
    }
}
