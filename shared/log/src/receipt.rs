//! Signing a receipt or a commitment. Ed25519 signs a text the same way each time, so none is stored.

use forja_core::{
    ids::{EntryId, PlayerId, Sha256Hash},
    key::Key,
    ledger::Entry,
    player::Player,
    receipt::Commitment,
};
use forja_store::{Error, Store};
use forja_tlog::{Hash, leaf_hash};

use crate::{Head, Leaf, Salt, damaged, tiles::Stretch};

pub struct SignedReceipt {
    pub note: String,
    /// `None` until the entry is in a signed checkpoint.
    pub inclusion: Option<Inclusion>,
}

pub struct Inclusion {
    pub index: u64,
    pub path: Vec<Hash>,
    /// The signed one that the path leads to.
    pub checkpoint: String,
}

/// `None` unless the player has such an entry.
pub async fn receipt_for(
    store: &Store,
    player: PlayerId,
    id: EntryId,
) -> Result<Option<SignedReceipt>, Error> {
    let Some(row) = store.table().get(&Key::entry(id)).await? else { return Ok(None) };
    let entry: Entry = row.value()?;
    if entry.player != player {
        return Ok(None);
    }
    let marker = Leaf::marker(id);
    let (head, salt, index) =
        tokio::try_join!(Head::read(store), Salt::read(store), store.table().find::<u64>(&marker))?;
    let (text, tree) = (salt.receipt_text(&entry, &row.body()?), head.signed()?.tree);

    let mut inclusion = None;
    if let Some(index) = index.map(|marker| marker.value).filter(|index| *index < tree.size) {
        let around = Stretch::read(store, index..index + 1, tree.size).await?;
        let path = around.tiles.prove_inclusion(index).map_err(damaged)?;
        // A rewritten entry must not get a signature.
        if !tree.includes(index, &leaf_hash(&Sha256Hash::of(&text).0), &path) {
            return Err(Error::Broken(format!(
                "entry {id} is not what was logged at index {index}"
            )));
        }
        inclusion = Some(Inclusion { index, path, checkpoint: head.checkpoint.clone() });
    }
    Ok(Some(SignedReceipt { note: head.signer(store)?.sign(&text), inclusion }))
}

pub async fn commitment_to(store: &Store, player: &Player) -> Result<String, Error> {
    Ok(Head::read(store).await?.signer(store)?.sign(&Commitment::to(player).text()))
}
