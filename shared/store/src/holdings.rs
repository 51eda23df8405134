//! A player's rows: reading them, and turning a change into conditional writes.

use std::collections::{BTreeMap, BTreeSet};

use forja_core::{
    game::Game,
    holdings::Holdings,
    ids::{EntryId, PlayerId},
    inventory::{Delivery, Place},
    key::{Key, MAIL, Range},
    ledger::Entry,
    need::Need,
    player::Player,
    refusal::{Code, Refusal},
    staff::act::Mandate,
};
use futures::future::BoxFuture;

use crate::{
    Error, Store,
    paging::{Paged, Paging},
    row::{StoredRow, Versioned, Write},
    table::StoredRows,
    until_uncontended,
};

const ROWS_IN_A_TRANSACTION: usize = 100;

pub(crate) fn no_such_player(id: PlayerId) -> Refusal {
    Code::PlayerNotFound.because(format!("there is no player {id}"))
}

/// Holdings, and the version of each row that they came from.
pub(crate) struct Loaded {
    pub holdings: Holdings,
    versions: BTreeMap<Key, u64>,
}

/// How a player's rows are read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reading {
    /// As they all were at one instant.
    Snapshot,
    /// At a quarter of the price. Any of them may be out of date, until a write has confirmed it.
    Loose,
}

type PlayerAndEntry = (Option<Loaded>, Option<Entry>);

impl Loaded {
    pub(crate) fn new(
        game: &Game,
        player: Player,
        needs: &BTreeSet<Need>,
        rows: &StoredRows,
    ) -> Result<Self, Error> {
        let mut loaded = Self { holdings: Holdings::of(player), versions: BTreeMap::new() };
        loaded.add(game, needs, rows)?;
        Ok(loaded)
    }

    fn add(&mut self, game: &Game, needs: &BTreeSet<Need>, rows: &StoredRows) -> Result<(), Error> {
        for need in needs {
            let Some(key) = need.key(self.holdings.player.id) else { continue };
            let body = rows.get(&key).map(StoredRow::body).transpose()?;
            if let (Need::Account(other), None) = (need.clone(), &body) {
                return Err(no_such_player(other).into());
            }
            game.load(&mut self.holdings, need, body.as_ref())
                .map_err(|error| Error::Broken(format!("row {key} is damaged: {error}")))?;
        }
        for (key, row) in rows {
            self.versions.insert(key.clone(), row.version()?);
        }
        Ok(())
    }

    /// A rule changes every shared row and counterparty that it relies on, so the conditions on these
    /// writes are all the checks that it needs.
    pub(crate) fn writes_to_reach(&self, after: &Holdings) -> Vec<Write> {
        let before = &self.holdings;
        let mut writes = self.player_writes(before, after);
        for (key, row) in after.rows.present() {
            let was = before.rows.0.get(key).and_then(Option::as_ref);
            if was != Some(row) {
                let was = was
                    .zip(self.versions.get(key))
                    .map(|(value, version)| Versioned { value, version: *version });
                writes.extend(Write::declared(key, row, was));
            }
        }
        if let (Some(before), Some(after)) = (&before.counterparty, &after.counterparty)
            && before != after
        {
            writes.extend(self.player_writes(before, after));
        }
        writes
    }

    /// Whether these writes fail unless each row that was read for `needs` is still as it was. A bag's row
    /// is never deleted, so none of its versions comes round again.
    pub(crate) fn is_confirmed_by(&self, writes: &[Write], needs: &BTreeSet<Need>) -> bool {
        let mut read = needs.iter().filter_map(|need| need.key(self.holdings.player.id));
        read.all(|key| writes.iter().any(|write| write.key == key && write.is_conditional))
    }

    /// The row of a member of staff who acts on another's holdings, if the act depends on it.
    pub(crate) fn members_write(&self, mandate: &Mandate, after: &Holdings) -> Option<Write> {
        let member = after.accounts.get(&mandate.member)?;
        let has_changed = self.holdings.accounts.get(&member.id) != Some(member);
        (has_changed || mandate.races_with(&self.holdings.player))
            .then(|| self.put(Key::player(member.id), member))
    }

    /// A player's own row is always written. Its version thereby guards the rows that were only
    /// read in a snapshot with it, since none of them changes without it.
    fn player_writes(&self, before: &Holdings, after: &Holdings) -> Vec<Write> {
        let id = after.player.id;
        let mut writes = vec![self.put(Key::player(id), &after.player)];
        for (place, container) in &after.containers {
            if before.containers.get(place) != Some(container) {
                writes.push(self.put(Key::container(id, *place), container));
            }
        }
        if let Some(pouch) = after.pouch.as_ref().filter(|_| after.pouch != before.pouch) {
            writes.push(self.put(Key::pouch(id), pouch));
        }
        for (delivery_id, delivery) in &after.mailbox {
            if before.mailbox.get(delivery_id) != Some(delivery) {
                let key = Key::delivery(id, *delivery_id);
                writes.push(match delivery {
                    Some(delivery) => self.put(key, delivery),
                    None => Write::delete(key.clone(), self.versions.get(&key).copied()),
                });
            }
        }
        for (sort, row) in &after.own.0 {
            let (key, body) = (Key::of_player(id, sort), row.body());
            if body != before.own.0.get(sort).and_then(|row| row.body()) {
                writes.push(match body {
                    Some(body) => self.put(key, &body),
                    None => Write::delete(key.clone(), self.versions.get(&key).copied()),
                });
            }
        }
        writes
    }

    fn put(&self, key: Key, value: &impl minicbor::Encode<()>) -> Write {
        let read_version = self.versions.get(&key).copied();
        Write::put(key, value, read_version)
    }
}

impl Store {
    pub fn player(&self, id: PlayerId) -> BoxFuture<'_, Result<Player, Error>> {
        Box::pin(async move {
            self.table.get(&Key::player(id)).await?.ok_or_else(|| no_such_player(id))?.value()
        })
    }

    /// One round trip for the player, the rows in `needs`, and the entry if it has been written.
    pub(crate) fn load<'a>(
        &'a self,
        id: PlayerId,
        needs: &'a BTreeSet<Need>,
        entry: Option<EntryId>,
        reading: Reading,
    ) -> BoxFuture<'a, Result<PlayerAndEntry, Error>> {
        Box::pin(async move {
            let (busy, calm): (BTreeSet<_>, _) =
                needs.iter().cloned().partition(|need| self.is_busy(need));
            let others: BTreeSet<_> =
                calm.iter().filter_map(|need| need.key(id)).chain(entry.map(Key::entry)).collect();
            let others = Vec::from_iter(others);
            let mut rows = match reading {
                Reading::Snapshot => until_uncontended(|| self.snapshot_with(id, &others)).await?,
                Reading::Loose => {
                    self.table.get_loosely(&[others, vec![Key::player(id)]].concat()).await?
                }
            };
            let entry = entry.and_then(|id| rows.remove(&Key::entry(id)));
            let loaded = rows
                .get(&Key::player(id))
                .map(|player| Loaded::new(self.game(), player.value()?, &calm, &rows));
            let mut loaded = loaded.transpose()?;
            if let (Some(loaded), None) = (&mut loaded, &entry) {
                self.load_busy_rows(loaded, &busy).await?;
            }
            Ok((loaded, entry.as_ref().map(StoredRow::value).transpose()?))
        })
    }

    /// A new player has no rows of their own, but those that players share may be there.
    pub(crate) async fn loaded_as_new(
        &self,
        player: &Player,
        needs: &BTreeSet<Need>,
    ) -> Result<Loaded, Error> {
        let shared = needs.iter().filter(|need| matches!(need, Need::Row(_)));
        let rows = self
            .table
            .get_many(&Vec::from_iter(shared.filter_map(|need| need.key(player.id))))
            .await?;
        Loaded::new(self.game(), player.clone(), needs, &rows)
    }

    /// Whether it is for a row that cannot be part of a snapshot.
    pub(crate) fn is_busy(&self, need: &Need) -> bool {
        matches!(need, Need::Row(key) if self.game().row_kind(key).is_some_and(|kind| kind.is_busy))
    }

    pub(crate) async fn load_busy_rows(
        &self,
        loaded: &mut Loaded,
        needs: &BTreeSet<Need>,
    ) -> Result<(), Error> {
        let keys =
            Vec::from_iter(needs.iter().filter_map(|need| need.key(loaded.holdings.player.id)));
        loaded.add(self.game(), needs, &self.table.get_many(&keys).await?)
    }

    /// More rows than one transaction can read are one snapshot if the player's row stood still.
    async fn snapshot_with(
        &self,
        id: PlayerId,
        others: &[Key],
    ) -> Result<BTreeMap<Key, StoredRow>, Error> {
        let (state, mut parts) = (Key::player(id), others.chunks(ROWS_IN_A_TRANSACTION - 1));
        let with_state = |part: &[Key]| [std::slice::from_ref(&state), part].concat();
        let version =
            |rows: &BTreeMap<Key, StoredRow>| rows.get(&state).map(StoredRow::version).transpose();
        let mut rows = self.table.snapshot(with_state(parts.next().unwrap_or_default())).await?;
        for part in parts {
            let more = self.table.snapshot(with_state(part)).await?;
            if version(&more)? != version(&rows)? {
                return Err(Error::Contended);
            }
            rows.extend(more);
        }
        Ok(rows)
    }

    /// The player with bag, pouch and whole stash, as they were at one instant.
    pub async fn holdings(&self, id: PlayerId) -> Result<Holdings, Error> {
        self.holdings_with(
            id,
            &[Need::BAG, Need::Pouch, Need::Container(Place::Tab(1))],
            Holdings::stash_needs,
        )
        .await
    }

    /// Reads `first`, and again with what `further` then asks for. That ends, since a player has only
    /// so many rows.
    pub async fn holdings_with(
        &self,
        id: PlayerId,
        first: &[Need],
        further: fn(&Holdings) -> Vec<Need>,
    ) -> Result<Holdings, Error> {
        let mut needs = BTreeSet::from_iter(first.iter().cloned());
        loop {
            let loaded = self
                .load(id, &needs, None, Reading::Snapshot)
                .await?
                .0
                .ok_or_else(|| no_such_player(id))?;
            let known = needs.len();
            needs.extend(further(&loaded.holdings));
            if needs.len() == known {
                return Ok(loaded.holdings);
            }
        }
    }

    /// Oldest first.
    pub async fn mailbox(&self, id: PlayerId, paging: &Paging) -> Result<Paged<Delivery>, Error> {
        let (first, last) = (MAIL.to_owned(), format!("{}~", MAIL));
        self.read_page(Range { first, last, ..Range::whole(Key::player(id).partition) }, paging)
            .await
    }
}
