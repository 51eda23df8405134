//! The part of a draft that handles copies and the mailbox.

use super::Draft;
use crate::{
    catalog::CatalogItem,
    ids::CopyId,
    inventory::{Container, Delivery, DeliveryId, Place},
    item::{Affix, ItemCopy, QualityIndex},
    ledger::{Account, Asset, Movement},
    need::{Need, Stop},
    refusal::Code,
};

impl Draft<'_> {
    pub fn copies_in(&self, place: Place) -> Result<&[ItemCopy], Stop> {
        let container = self.holdings.containers.get(&place).ok_or(Need::Container(place))?;
        Ok(&container.copies)
    }

    /// The places of the whole stash, all loaded.
    pub fn stash(&self) -> Result<Vec<Place>, Stop> {
        let tabs: Vec<_> = Place::stash_of(self.player()).collect();
        let missing = tabs.iter().filter(|tab| !self.holdings.containers.contains_key(tab));
        Stop::unless_none(missing.copied().map(Need::Container))?;
        Ok(tabs)
    }

    /// Finds a copy in the bag or, failing that, in the stash.
    pub fn locate(&self, id: CopyId) -> Result<(Place, &ItemCopy), Stop> {
        if let Some(copy) = self.copies_in(Place::Bag)?.iter().find(|copy| copy.id == id) {
            return Ok((Place::Bag, copy));
        }
        for tab in self.stash()? {
            if let Some(copy) = self.copies_in(tab)?.iter().find(|copy| copy.id == id) {
                return Ok((tab, copy));
            }
        }
        Err(Code::ItemNotOwned.because(format!("copy {id} is not in your bag or stash")).into())
    }

    /// A copy that the player owns and has not locked.
    pub fn unlocked(&self, id: CopyId) -> Result<ItemCopy, Stop> {
        let (_, copy) = self.locate(id)?;
        if copy.locked {
            return Err(Code::ItemLocked.because(format!("copy {id} is locked")).into());
        }
        Ok(copy.clone())
    }

    /// Makes a new copy, in the bag or else the mailbox.
    pub fn mint_copy(
        &mut self,
        item: &CatalogItem,
        quality_index: QualityIndex,
        affixes: Vec<Affix>,
    ) -> Result<(), Stop> {
        self.mint_copy_bound_if(false, item, quality_index, affixes)
    }

    pub fn mint_copy_bound_if(
        &mut self,
        bound: bool,
        item: &CatalogItem,
        quality_index: QualityIndex,
        affixes: Vec<Affix>,
    ) -> Result<(), Stop> {
        self.receive(
            Account::Mint,
            Asset::Copy(ItemCopy {
                id: self.next_copy_id(),
                item_id: item.id.clone(),
                quality_index,
                affixes,
                gems: Vec::new(),
                locked: false,
                bound,
                bound_gems: Vec::new(),
            }),
        )
    }

    pub fn next_copy_id(&self) -> CopyId {
        CopyId::minted_by(self.entry_id(), self.movements.len())
    }

    /// Makes a copy in the bag or else the stash, whose tabs open free of charge as they are needed.
    pub fn mint_with_room(&mut self, copy: ItemCopy) -> Result<(), Stop> {
        for place in [Place::Bag]
            .into_iter()
            .chain((1..=self.content().rules.inventory.max_tabs).map(Place::Tab))
        {
            if self.free_slots(place)? > 0 {
                self.holdings.player.stash_tabs =
                    self.player().stash_tabs.max(place.tab().unwrap_or(0));
                self.container_mut(place)?.copies.push(copy.clone());
                self.record(Account::Mint, Account::Player, Asset::Copy(copy));
                return Ok(());
            }
        }
        self.receive(Account::Mint, Asset::Copy(copy))
    }

    /// Makes one of an item, just as the catalog describes it.
    pub fn mint_plain(&mut self, item: &CatalogItem) -> Result<(), Stop> {
        self.mint_plain_bound_if(false, item)
    }

    pub fn mint_plain_bound_if(&mut self, bound: bool, item: &CatalogItem) -> Result<(), Stop> {
        if item.kind.stacks() {
            return self.mint_stack_with_bound(item, 1, bound.into());
        }
        self.mint_copy_bound_if(bound, item, item.quality.into(), Vec::new())
    }

    /// Has the place loaded that `item` would arrive in.
    pub fn require_room_for(&mut self, item: &CatalogItem) -> Result<(), Need> {
        if item.kind.stacks() {
            return self.pouch_mut().map(drop);
        }
        self.container_mut(Place::Bag).map(drop)
    }

    pub fn burn_copy(&mut self, id: CopyId) -> Result<(), Stop> {
        let copy = self.take_copy(id)?;
        self.record(Account::Player, Account::Sink, Asset::Copy(copy));
        Ok(())
    }

    /// Replaces the copy that has `after`'s id, where it lies.
    pub fn rework(&mut self, after: &ItemCopy) -> Result<(), Stop> {
        let before = std::mem::replace(self.copy_mut(after.id)?, after.clone());
        self.record(Account::Player, Account::Bench, Asset::Copy(before));
        self.record(Account::Bench, Account::Player, Asset::Copy(after.clone()));
        Ok(())
    }

    pub fn set_lock(&mut self, id: CopyId, locked: bool) -> Result<(), Stop> {
        self.copy_mut(id)?.locked = locked;
        Ok(())
    }

    /// Moves a copy to another container, and says whether it fitted.
    pub fn relocate(&mut self, id: CopyId, to: Place) -> Result<bool, Stop> {
        let fits = self.free_slots(to)? > 0;
        if fits {
            let copy = self.take_copy(id)?;
            self.container_mut(to)?.copies.push(copy);
        }
        Ok(fits)
    }

    /// Those of these deliveries that are not in the mailbox.
    pub fn missing_deliveries(&self, ids: &[DeliveryId]) -> Result<Vec<DeliveryId>, Stop> {
        let mailbox = &self.holdings.mailbox;
        Stop::unless_none(
            ids.iter().filter(|id| !mailbox.contains_key(id)).map(|id| Need::Delivery(*id)),
        )?;
        Ok(ids.iter().copied().filter(|id| mailbox[id].is_none()).collect())
    }

    /// Moves a delivery to the bag or pouch, and says whether it fitted.
    pub fn claim(&mut self, id: DeliveryId) -> Result<bool, Stop> {
        let delivery =
            self.holdings.mailbox.get(&id).cloned().flatten().ok_or(Need::Delivery(id))?;
        let fits = self.put_away(&delivery.goods, delivery.bound)?;
        if fits {
            self.holdings.mailbox.insert(id, None);
            self.holdings.player.mailbox_count -= 1;
        }
        Ok(fits)
    }

    fn copy_mut(&mut self, id: CopyId) -> Result<&mut ItemCopy, Stop> {
        let (place, _) = self.locate(id)?;
        let copy = self.container_mut(place)?.copies.iter_mut().find(|copy| copy.id == id);
        copy.ok_or_else(|| Stop::Broken(format!("copy {id} is not where it was found")))
    }

    pub(super) fn receive(&mut self, from: Account, goods: Asset) -> Result<(), Stop> {
        self.receive_with_bound(from, goods, 0)
    }

    pub(super) fn receive_with_bound(
        &mut self,
        from: Account,
        goods: Asset,
        bound: u64,
    ) -> Result<(), Stop> {
        if !self.put_away(&goods, bound)? {
            let position = self.movements.len().try_into().map_err(|_| {
                Stop::Broken("one entry made more deliveries than can be numbered".to_owned())
            })?;
            let id = DeliveryId { sequence: self.player().sequence, position };
            let delivery = Delivery { id, at: self.now(), goods: goods.clone(), bound };
            self.holdings.mailbox.insert(id, Some(delivery));
            self.holdings.player.mailbox_count += 1;
        }
        self.movements.push(Movement { from, to: Account::Player, asset: goods, bound });
        Ok(())
    }

    /// Puts goods in the bag or pouch, and says whether they fitted.
    fn put_away(&mut self, goods: &Asset, bound: u64) -> Result<bool, Stop> {
        match goods {
            Asset::Copy(copy) => {
                let fits = !self.is_for_the_counterparty && self.free_slots(Place::Bag)? > 0;
                if fits {
                    self.container_mut(Place::Bag)?.copies.push(copy.clone());
                }
                Ok(fits)
            }
            Asset::Stack(id, quantity) => Ok(self.put_in_pouch(id, *quantity, bound)?),
            Asset::Currency(..) | Asset::Character(_) => {
                Err(Stop::Broken("only copies and stacks fit a bag or a pouch".to_owned()))
            }
        }
    }

    pub fn free_slots(&self, place: Place) -> Result<usize, Stop> {
        let slots = self.content().rules.inventory.slots(place);
        Ok(slots.saturating_sub(self.copies_in(place)?.len()))
    }

    /// Takes a copy out of its container, for the caller to put somewhere else.
    pub fn take_copy(&mut self, id: CopyId) -> Result<ItemCopy, Stop> {
        let (place, copy) = self.locate(id).map(|(place, copy)| (place, copy.clone()))?;
        self.container_mut(place)?.copies.retain(|copy| copy.id != id);
        Ok(copy)
    }

    pub fn container_mut(&mut self, place: Place) -> Result<&mut Container, Need> {
        self.holdings.containers.get_mut(&place).ok_or(Need::Container(place))
    }
}
