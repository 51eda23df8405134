//! Reading the log's entries in order, each checked against its leaf.

use std::{collections::BTreeSet, ops::Range};

use forja_core::{ids::EntryId, key::Key, ledger::Entry};
use forja_store::{Error, Store, row::StoredRow};
use forja_tlog::Tree;

use crate::{Leaf, Salt, tiles::Stretch};

/// What a reader holds in memory at once.
const ENTRIES_AT_ONCE: u64 = 2048;

pub struct Logged {
    pub index: u64,
    pub id: EntryId,
    /// The error says how the table differs from what was logged.
    pub entry: Result<Entry, String>,
}

/// `span` must lie within `signed`.
pub async fn read(store: &Store, signed: &Tree, span: Range<u64>) -> Result<Vec<Logged>, Error> {
    if span.is_empty() {
        return Ok(Vec::new());
    }
    let (stretch, salt) =
        tokio::try_join!(Stretch::read(store, span, signed.size), Salt::read(store))?;
    stretch.check_against(signed)?;
    let leaves = stretch.leaves()?;
    let keys = BTreeSet::from_iter(leaves.iter().map(|(_, leaf)| Key::entry(leaf.entry)));
    let rows = store.table().get_settled(&Vec::from_iter(keys)).await?;
    let logged = |(index, leaf): (u64, Leaf)| {
        let id = leaf.entry;
        let entry = as_it_was_logged(&salt, leaf, rows.get(&Key::entry(id)))
            .map_err(|fate| format!("entry {id}, at index {index} of the log, has been {fate}"));
        Logged { index, id, entry }
    };
    Ok(leaves.into_iter().map(logged).collect())
}

fn as_it_was_logged(
    salt: &Salt,
    leaf: Leaf,
    row: Option<&StoredRow>,
) -> Result<Entry, &'static str> {
    let stored = row.ok_or("deleted")?.body().or(Err("rewritten"))?;
    let entry = stored.read().ok().filter(|entry| salt.leaf(entry, &stored).data == leaf.data);
    entry.ok_or("rewritten")
}

/// A span of any length, in pieces that are fit to [`read`].
pub(crate) fn in_pieces(span: Range<u64>) -> impl Iterator<Item = Range<u64>> {
    let end = span.end;
    span.step_by(ENTRIES_AT_ONCE as usize).map(move |start| start..end.min(start + ENTRIES_AT_ONCE))
}
