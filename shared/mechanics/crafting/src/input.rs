//! The copies that go onto a bench.

use std::ops::RangeInclusive;

use forja_core::{
    catalog::CatalogItem,
    content::Content,
    draft::Draft,
    ids::CopyId,
    inventory::check_named,
    item::ItemCopy,
    need::Stop,
    refusal::{Code, Refusal},
};

use crate::refusals::ITEM_SOCKETED;

/// A copy on a bench, with its catalog item.
#[derive(Clone, Debug)]
pub struct Input<'a> {
    pub copy: ItemCopy,
    pub item: &'a CatalogItem,
}

impl<'a> Input<'a> {
    pub fn all(
        copies: impl IntoIterator<Item = ItemCopy>,
        content: &'a Content,
    ) -> Result<Vec<Self>, Stop> {
        let copies: Vec<_> = copies.into_iter().collect();
        content.catalog.require(copies.iter().map(|copy| &copy.item_id))?;
        copies
            .into_iter()
            .map(|copy| Ok(Self { item: content.catalog.item(&copy.item_id)?, copy }))
            .collect()
    }

    /// As many distinct copies as a bench takes, each the player's own and unlocked.
    pub(crate) fn named(
        draft: &Draft<'a>,
        ids: &[CopyId],
        count: RangeInclusive<usize>,
    ) -> Result<Vec<Self>, Stop> {
        check_named("inventoryItemIds", ids, count)?;
        let copies = ids.iter().map(|id| draft.unlocked(*id)).collect::<Result<Vec<_>, _>>()?;
        Self::all(copies, draft.content())
    }

    pub(crate) fn is_bound(&self) -> bool {
        self.item.binds(&self.copy)
    }

    pub(crate) fn refuse(&self, code: Code, problem: &str) -> Refusal {
        code.because(format!("copy {} ({}) {problem}", self.copy.id, self.item.name))
    }

    /// A bench never destroys a gem along with its copy.
    pub(crate) fn check_no_gems(&self) -> Result<(), Refusal> {
        if self.copy.gems.is_empty() {
            return Ok(());
        }
        Err(self.refuse(ITEM_SOCKETED, "holds gems; remove them first"))
    }
}
