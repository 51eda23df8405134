//! Bound goods, which a player can use and can never turn into money.

use crate::{
    catalog::{Catalog, CatalogItem},
    item::ItemCopy,
    ledger::Asset,
    need::Stop,
    refusal::{Code, Refusal},
};

impl CatalogItem {
    pub fn binds(&self, copy: &ItemCopy) -> bool {
        copy.bound || !copy.bound_gems.is_empty() || !self.is_tradable()
    }

    pub fn refusal_as_bound(&self) -> Refusal {
        Code::ItemBound.because(format!("{} is bound, so it cannot be traded or staked", self.name))
    }

    pub fn check_tradable(&self) -> Result<(), Refusal> {
        if self.is_tradable() { Ok(()) } else { Err(self.refusal_as_bound()) }
    }
}

impl Asset {
    /// For a copy, a character with all that it wears, or a stack of which no unit is bound.
    pub fn check_tradable(&self, catalog: &Catalog) -> Result<(), Stop> {
        if let Self::Stack(id, _) = self {
            catalog.item(id)?.check_tradable()?;
        }
        for copy in self.copies() {
            let item = catalog.item(&copy.item_id)?;
            if item.binds(copy) {
                return Err(item.refusal_as_bound().into());
            }
        }
        Ok(())
    }
}
