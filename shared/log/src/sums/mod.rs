//! The reader that keeps the ledger's sums, and reading what it has kept.

mod counting;
mod report;

use forja_core::{
    item::ItemId,
    key::{Family, Key, Range},
    sums::{Sums, SumsBy},
    time::Timestamp,
};
use forja_store::{
    Error, Store,
    paging::{Paged, Paging},
    row::StoredRow,
};
use minicbor::{Decode, Encode};

pub use self::counting::{count, start_again};

/// How far the log has been counted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Count {
    /// It goes up when counting starts again, which voids every row of an earlier round.
    #[n(0)]
    pub(crate) round: u32,
    /// Every entry below this index is in every row that it adds to.
    #[n(1)]
    pub counted: u64,
    /// The end of the step that is under way. It is fixed first, so that whoever finishes the step adds
    /// the same entries.
    #[n(2)]
    step_end: u64,
    /// The sums hold every entry that had been taken in by then. `None` until they first caught up.
    #[n(3)]
    pub complete_to: Option<Timestamp>,
    /// How many entries had been deleted or rewritten before they could be counted.
    #[n(4)]
    pub left_out: u64,
}

#[derive(Default, Encode, Decode)]
pub struct SumsRow {
    #[n(0)]
    pub(crate) round: u32,
    /// It holds the entries below this index, so that a repeated step adds nothing.
    #[n(1)]
    pub(crate) through: u64,
    #[n(2)]
    pub(crate) sums: Sums,
}

impl Count {
    pub(crate) fn row() -> Key {
        Family::SUMS.row("COUNT")
    }

    pub async fn read(store: &Store) -> Result<Self, Error> {
        Ok(store.table().find(&Self::row()).await?.map(|row| row.value).unwrap_or_default())
    }

    pub fn is_exact(&self) -> bool {
        self.complete_to.is_some() && self.left_out == 0
    }

    /// `None` for a row that no longer counts.
    pub fn sums_in<'a>(&self, row: &'a SumsRow) -> Option<&'a Sums> {
        (row.round == self.round).then_some(&row.sums)
    }

    /// Each row of a range, after its sort key.
    pub async fn sums(&self, store: &Store, range: Range) -> Result<Vec<(String, Sums)>, Error> {
        let rows = store.table().query(range).await?;
        let read = |row: &StoredRow| {
            Ok(self.sums_in(&row.value()?).map(|sums| (row.key.sort.clone(), sums.clone())))
        };
        rows.iter().map(read).filter_map(Result::transpose).collect()
    }
}

/// A page of the items' rows, or only one item's.
pub async fn of_items(
    store: &Store,
    only: Option<&ItemId>,
    paging: &Paging,
) -> Result<Paged<SumsRow>, Error> {
    let mut range = Range::whole(SumsBy::Item.partition());
    if let Some(Key { sort, .. }) = only.map(SumsBy::key_of_item) {
        (range.first, range.last) = (sort.clone(), sort);
    }
    store.read_page(range, paging).await
}
