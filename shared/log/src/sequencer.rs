//! Giving each entry its one place in the log. Any number of sequencers may run, and stop at any step:
//!
//! 1. Drop the leaves that have a marker.
//! 2. Append the others to the tiles, in a transaction that fails if the head has moved.
//! 3. Write their markers.
//! 4. Sign the checkpoint.
//!
//! Nobody takes step 1 until steps 3 and 4 of the last batch are done, and anyone may do them. So no
//! entry is appended twice, and nothing is signed that a rival could still replace.

use std::{collections::BTreeSet, time::Duration};

use forja_core::{parts::Opaque, time::Timestamp};
use forja_store::{
    Error, Store,
    row::{Versioned, Write, row_of},
    until_uncontended,
};
use forja_tlog::Checkpoint;
use tokio::time::Instant;

use crate::{Head, Leaf, backfill, damaged, intake::Waiting, tiles::Stretch};

/// Their tiles are well within a transaction's 100 rows.
const LEAVES_IN_A_BATCH: usize = 4096;

pub struct Sequenced {
    /// Of the log, as it is now signed.
    pub size: u64,
    pub has_emptied_the_intake: bool,
    /// The log has every entry that had been taken in by then. `None` while more are waiting, or the
    /// backfill is unfinished.
    pub complete_to: Option<Timestamp>,
}

/// Logs what is waiting, and begins no more once `patience` has run out.
pub async fn sequence(store: &Store, patience: Duration) -> Result<Sequenced, Error> {
    let (started, is_backfilled) = (Instant::now(), backfill::has_ever_finished(store).await?);
    loop {
        let (now, waiting) = (store.now(), Waiting::oldest(store).await?);
        for leaves in waiting.leaves.chunks(LEAVES_IN_A_BATCH) {
            until_uncontended(|| append(store, leaves)).await?;
        }
        let head = until_uncontended(|| finish_last_batch(store)).await?.value;
        store.table().delete_many(&waiting.rows).await?;
        if waiting.is_all || started.elapsed() >= patience {
            let complete_to = (waiting.is_all && is_backfilled).then_some(now);
            return Ok(Sequenced {
                size: head.appended,
                has_emptied_the_intake: waiting.is_all,
                complete_to,
            });
        }
    }
}

async fn append(store: &Store, leaves: &[Leaf]) -> Result<(), Error> {
    let Versioned { value: head, version } = finish_last_batch(store).await?;
    let new = without_the_logged(store, leaves).await?;
    if new.is_empty() {
        return Ok(());
    }
    let edge = Stretch::read(store, 0..0, head.appended).await?;
    // Here, because a leaf that was added to altered tiles would stay after they were mended.
    if edge.tiles.tree().map_err(damaged)? != head.signed()?.tree {
        return Err(damaged("its last tiles are not those that were signed"));
    }
    let mut writes = edge.writes_to_append(&new)?;
    let longer = Head { appended: head.appended + new.len() as u64, ..head };
    writes.push(Write::put(Head::row(), &longer, Some(version)));
    store.table().save(&writes).await
}

async fn without_the_logged(store: &Store, leaves: &[Leaf]) -> Result<Vec<Leaf>, Error> {
    let (mut new, mut seen) = (leaves.to_vec(), BTreeSet::new());
    new.retain(|leaf| seen.insert(leaf.entry));
    let markers =
        store.table().get_many(&Vec::from_iter(seen.into_iter().map(Leaf::marker))).await?;
    new.retain(|leaf| !markers.contains_key(&Leaf::marker(leaf.entry)));
    Ok(new)
}

/// Returns a head whose every leaf is marked and signed.
async fn finish_last_batch(store: &Store) -> Result<Versioned<Head>, Error> {
    let head = Head::versioned(store).await?;
    let (signer, signed) = (head.value.signer(store)?, head.value.signed()?);
    if head.value.appended == signed.tree.size {
        return Ok(head);
    }
    let tree = mark_unsigned_leaves(store, &head.value).await?;
    let value =
        Head { checkpoint: signer.sign(&Checkpoint { tree, ..signed }.to_string()), ..head.value };
    store.table().save_alone(Write::put(Head::row(), &value, Some(head.version))).await?;
    Ok(Versioned { value, version: head.version + 1 })
}

/// Returns the tree that has them, after checking that it only adds to the signed one.
pub(crate) async fn mark_unsigned_leaves(
    store: &Store,
    head: &Head,
) -> Result<forja_tlog::Tree, Error> {
    let signed = head.signed()?.tree;
    let batch =
        Stretch::read(store, signed.size.saturating_sub(1)..head.appended, head.appended).await?;
    let tree = batch.tiles.tree().map_err(damaged)?;
    if !tree.extends(&signed, &batch.tiles.prove_growth_from(signed.size).map_err(damaged)?) {
        return Err(damaged("its tiles do not go on from its checkpoint"));
    }
    let unsigned = batch.leaves()?.into_iter().filter(|(index, _)| *index >= signed.size);
    let marker =
        |(index, leaf): (u64, Leaf)| row_of(&Leaf::marker(leaf.entry), &Opaque::of(&index).0, 1);
    store.table().put_many(Vec::from_iter(unsigned.map(marker))).await?;
    Ok(tree)
}
