//! Taking in the entries that the stream never brought: those from before the log, and any that it lost.

use forja_core::key::{Family, Key};
use forja_store::{Error, Store, row::Write};
use minicbor::{Decode, Encode};

use crate::{Leaf, intake};

const ROWS_IN_A_PAGE: usize = 1000;

#[derive(Default, Encode, Decode)]
struct Backfill {
    #[n(0)]
    has_ever_finished: bool,
    /// The key that an unfinished pass has read the table to.
    #[n(1)]
    reached: Option<(String, String)>,
}

fn row() -> Key {
    Family::LOG.row("BACKFILL")
}

async fn read(store: &Store) -> Result<Backfill, Error> {
    Ok(store.table().find(&row()).await?.map(|row| row.value).unwrap_or_default())
}

pub async fn has_ever_finished(store: &Store) -> Result<bool, Error> {
    Ok(read(store).await?.has_ever_finished)
}

/// Reads the whole table, or the rest of it if the last pass was interrupted. `found` is told how many
/// entries of each page were not in the log.
pub async fn run(store: &Store, mut found: impl FnMut(usize)) -> Result<(), Error> {
    let mut backfill = read(store).await?;
    loop {
        let after = backfill.reached.map(|(partition, sort)| Key { partition, sort });
        let (mut rows, last) =
            store.table().scan_page(after.as_ref(), Some(ROWS_IN_A_PAGE)).await?;
        rows.retain(|row| {
            row.key.is_in(Family::ENTRY) && row.key.id().map(Key::entry).as_ref() == Some(&row.key)
        });
        let markers = Vec::from_iter(rows.iter().filter_map(|row| row.key.id().map(Leaf::marker)));
        let logged = store.table().get_many(&markers).await?;
        let unlogged = rows.iter().zip(&markers).filter(|(_, marker)| !logged.contains_key(marker));
        // The audit names a row that cannot be read.
        let bodies = Vec::from_iter(unlogged.filter_map(|(row, _)| row.body().ok()));
        found(intake::take_in(store, &bodies).await?);

        backfill.has_ever_finished |= last.is_none();
        backfill.reached = last.map(|key| (key.partition, key.sort));
        store.table().save_alone(Write::create(row(), &backfill).whatever_is_there()).await?;
        if backfill.reached.is_none() {
            return Ok(());
        }
    }
}
