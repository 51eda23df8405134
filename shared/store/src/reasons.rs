//! Why a studio's server made a transaction. It is free text, so it is kept where it can be erased, and not in
//! the entry.

use std::collections::{BTreeMap, BTreeSet};

use forja_core::{
    ids::{EntryId, PlayerId},
    key::{Family, Key},
    ledger::{Actor, Entry},
    service_key::ServiceKey,
};

use crate::{
    Error, Store,
    row::{StoredRow, Write},
};

fn key(player: PlayerId, entry: EntryId) -> Key {
    Key::new(Family::REASONS.of(player), entry.to_string())
}

pub fn keep_reason(player: PlayerId, entry: EntryId, reason: &str) -> Write {
    Write::create(key(player, entry), &reason)
}

impl Store {
    /// The key's name and the reason, for each of these entries that a key made.
    pub async fn reasons(
        &self,
        entries: &[Entry],
    ) -> Result<BTreeMap<EntryId, (String, Option<String>)>, Error> {
        let by_key = |entry: &Entry| match entry.actor {
            Actor::Service(id) => {
                Some((entry.id, Key::of::<ServiceKey>(id), key(entry.player, entry.id)))
            }
            _ => None,
        };
        let wanted = Vec::from_iter(entries.iter().filter_map(by_key));
        let keys = BTreeSet::from_iter(
            wanted.iter().flat_map(|(_, key, reason)| [key.clone(), reason.clone()]),
        );
        let rows = self.table.get_many(&Vec::from_iter(keys)).await?;
        let read = |(id, key, reason): &(EntryId, Key, Key)| {
            let name =
                rows.get(key).map(StoredRow::value::<ServiceKey>).transpose()?.map(|key| key.name);
            Ok((
                *id,
                (name.unwrap_or_default(), rows.get(reason).map(StoredRow::value).transpose()?),
            ))
        };
        wanted.iter().map(read).collect()
    }
}
