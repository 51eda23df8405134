//! Reads the whole table for the audit, in a way that stays exact while players keep playing:
//! first each player's rows at one instant, then the entries, which by then are all there.

use std::collections::{BTreeMap, BTreeSet};

use forja_core::{
    audit::{Auditor, check_rows},
    holdings::Holdings,
    ids::PlayerId,
    inventory::{Delivery, Place},
    key::{Family, Key, List, MAIL, Position, Range, TAB},
    ledger::{Actor, Entry},
    need::Need,
    row::Rows,
    time::Timestamp,
};
use futures::{StreamExt, stream};

use crate::{
    Error, Store, content::blob_body, holdings::Loaded, row::StoredRow, table::StoredRows,
    until_uncontended,
};

const CONCURRENT_PLAYERS: usize = 8;

#[derive(Debug, Default)]
pub struct Report {
    pub players: usize,
    pub entries: usize,
    /// The time of the last entry that a person asked for.
    pub latest_act_at: Option<Timestamp>,
    pub problems: Vec<String>,
}

impl Report {
    /// Damage is a finding; any other failure means that the audit could not be made.
    pub fn note<T>(&mut self, outcome: Result<T, Error>) -> Result<Option<T>, Error> {
        match outcome {
            Ok(value) => return Ok(Some(value)),
            Err(error @ (Error::Broken(_) | Error::Refused(_) | Error::NotSetUp(_))) => {
                self.problems.push(error.to_string())
            }
            Err(error) => return Err(error),
        }
        Ok(None)
    }
}

pub enum Progress {
    /// A new stage, and how many steps it has.
    Stage(&'static str, Option<usize>),
    Step,
}

pub type Watcher<'a> = &'a (dyn Fn(Progress) + Sync);

#[derive(Default)]
struct History {
    ledgers: BTreeMap<PlayerId, Vec<Entry>>,
    blobs: BTreeSet<Key>,
}

impl Store {
    pub async fn audit(&self, watch: Watcher<'_>) -> Result<Report, Error> {
        let mut report = Report::default();
        let (ids, shared, row_count) = self.find_players_and_shared_rows(watch).await?;
        let players = self.read_players(ids, watch, &mut report).await?;
        // Read after the players, for sizes as large as any they filled, and before the scan,
        // so that the scan meets this version's chunks.
        let current = report.note(self.reread_head().await)?;
        watch(Progress::Stage("reading the ledger", Some(row_count)));
        let History { mut ledgers, blobs } = self.read_history(watch, &mut report).await?;
        let Some(current) = current else { return Ok(report) };
        ledgers.values_mut().for_each(|entries| entries.sort_by_key(|entry| entry.sequence));
        self.check_shared_rows(shared, &ledgers, &mut report).await?;
        self.drop_later_entries(&players, &mut ledgers, &mut report).await?;

        let mut versions: BTreeSet<_> =
            ledgers.values().flatten().map(|entry| entry.content_version).collect();
        versions.insert(current.published.content.version);
        let mut rules = BTreeMap::new();
        for version in versions {
            let Some(published) = report.note(self.published(version).await)? else { continue };
            let keys = published.blobs().chain([&version]).map(|hash| Key::blob(*hash));
            let missing = keys.filter(|key| !blobs.contains(key));
            report.problems.extend(missing.map(|key| format!("content {version} lacks row {key}")));
            rules.insert(version, published.content.rules.clone());
        }

        watch(Progress::Stage("checking players", Some(players.len())));
        let mut auditor =
            Auditor::new(self.game(), rules, current.published.content.rules.inventory);
        for (id, holdings) in &players {
            let entries = ledgers.remove(id).unwrap_or_default();
            report.problems.extend(auditor.check(holdings, &entries));
            report.entries += entries.len();
            let acts = entries.iter().filter(|entry| entry.actor != Actor::System);
            report.latest_act_at = acts.map(|entry| entry.at).max().max(report.latest_act_at);
            watch(Progress::Step);
        }
        report.players = players.len();
        Ok(report)
    }

    /// The players' ids, the rows that players share, and how many rows there are in all.
    async fn find_players_and_shared_rows(
        &self,
        watch: Watcher<'_>,
    ) -> Result<(BTreeSet<PlayerId>, BTreeMap<Key, StoredRow>, usize), Error> {
        watch(Progress::Stage("finding players", None));
        let (mut ids, mut shared, mut row_count) = (BTreeSet::new(), BTreeMap::new(), 0);
        let note_row = |row: StoredRow| {
            if row.key.is_in(Family::PLAYER) {
                ids.extend(row.key.id::<PlayerId>());
            } else if self.game().row_kind(&row.key).is_some() {
                shared.insert(row.key.clone(), row);
            }
            row_count += 1;
            watch(Progress::Step);
        };
        self.table.scan(note_row).await?;
        Ok((ids, shared, row_count))
    }

    async fn read_players(
        &self,
        ids: BTreeSet<PlayerId>,
        watch: Watcher<'_>,
        report: &mut Report,
    ) -> Result<BTreeMap<PlayerId, Holdings>, Error> {
        watch(Progress::Stage("reading players", Some(ids.len())));
        let reads =
            stream::iter(ids).map(|id| until_uncontended(move || self.everything_held_by(id)));
        let mut reads = reads.buffer_unordered(CONCURRENT_PLAYERS);
        let mut players = BTreeMap::new();
        while let Some(holdings) = reads.next().await {
            players.extend(report.note(holdings)?.map(|holdings| (holdings.player.id, holdings)));
            watch(Progress::Step);
        }
        Ok(players)
    }

    /// A query can see half of a transaction, so it counts only if the player's row stood still.
    pub async fn everything_held_by(&self, id: PlayerId) -> Result<Holdings, Error> {
        let state = Key::player(id);
        let state_version = || async {
            let rows = self.table.snapshot(vec![state.clone()]).await?;
            rows.get(&state).map(StoredRow::version).transpose()
        };
        let before = state_version().await?;
        let rows = self.table.query(Range::whole(&state.partition)).await?;
        if state_version().await? != before {
            return Err(Error::Contended);
        }

        let mut needs = BTreeSet::from([Need::BAG, Need::Pouch]);
        for row in &rows {
            if let Some(tab) = row.key.sort.strip_prefix(TAB) {
                needs.insert(Need::Container(Place::Tab(
                    tab.parse().map_err(|error| row.damaged(error))?,
                )));
            } else if self.game().own_row_kind(&row.key.sort).is_some() {
                needs.insert(Need::Own(row.key.sort.clone()));
            } else if row.key.sort.starts_with(MAIL) {
                let delivery = row.value::<Delivery>()?.id;
                if Key::delivery(id, delivery) != row.key {
                    return Err(row.damaged("it holds another delivery"));
                }
                needs.insert(Need::Delivery(delivery));
            }
        }
        let rows: BTreeMap<_, _> = rows.into_iter().map(|row| (row.key.clone(), row)).collect();
        let row =
            rows.get(&state).ok_or_else(|| Error::Broken(format!("row {state} is missing")))?;
        let holdings = Loaded::new(self.game(), row.value()?, &needs, &rows)?.holdings;
        if holdings.player.id != id {
            return Err(row.damaged("it holds another player"));
        }
        Ok(holdings)
    }

    async fn read_history(
        &self,
        watch: Watcher<'_>,
        report: &mut Report,
    ) -> Result<History, Error> {
        let mut history = History::default();
        let read_row = |row: StoredRow| {
            let outcome = if row.key.is_in(Family::ENTRY) {
                checked_entry(self, &row)
                    .map(|entry| history.ledgers.entry(entry.player).or_default().push(entry))
            } else if row.key.is_in(Family::BLOB) {
                history.blobs.insert(row.key.clone());
                blob_body(&row).map(drop)
            } else {
                row.body().map(drop)
            };
            report.problems.extend(outcome.err().map(|error| error.to_string()));
            watch(Progress::Step);
        };
        self.table.scan(read_row).await?;
        Ok(history)
    }

    /// `stored` were read before `ledgers`. One that disagrees with them is at fault only if it has not
    /// moved since.
    async fn check_shared_rows(
        &self,
        stored: StoredRows,
        ledgers: &BTreeMap<PlayerId, Vec<Entry>>,
        report: &mut Report,
    ) -> Result<(), Error> {
        let mut rows = Rows::default();
        for (key, row) in &stored {
            rows.0.insert(key.clone(), report.note(self.declared(row))?);
        }
        for (key, problem) in
            check_rows(self.game(), &rows, &Vec::from_iter(ledgers.values().flatten()))
        {
            let version = |row: Option<&StoredRow>| row.and_then(|row| row.version().ok());
            if self.game().row_kind(&key).is_none()
                || version(self.table.get(&key).await?.as_ref()) == version(stored.get(&key))
            {
                report.problems.push(problem);
            }
        }
        Ok(())
    }

    /// Sets aside entries written after their player was read, if the player has indeed moved on.
    async fn drop_later_entries(
        &self,
        players: &BTreeMap<PlayerId, Holdings>,
        ledgers: &mut BTreeMap<PlayerId, Vec<Entry>>,
        report: &mut Report,
    ) -> Result<(), Error> {
        for (id, entries) in ledgers {
            let read_at = players.get(id).map_or(0, |holdings| holdings.player.sequence);
            if entries.iter().any(|entry| entry.sequence > read_at) {
                let reached =
                    report.note(self.player(*id).await)?.map_or(0, |player| player.sequence);
                entries.retain(|entry| entry.sequence <= read_at || entry.sequence > reached);
            }
        }
        Ok(())
    }
}

fn checked_entry(store: &Store, row: &StoredRow) -> Result<Entry, Error> {
    let entry: Entry = row.value()?;
    let is_at = |due: &Position| {
        let Some(key) = row.place_in(due.index) else { return false };
        // A replay reads every partition of the outbox, and format 1 chose among them otherwise.
        let is_in_the_outbox = |key: &Key| key.partition.starts_with(List::OUTBOX.stem());
        *key == due.key
            || (key.sort == due.key.sort && [key, &due.key].into_iter().all(is_in_the_outbox))
    };
    let indexed = store.positions_of(&entry).iter().all(is_at);
    if Key::entry(entry.id) != row.key || !indexed {
        return Err(row.damaged("its keys are not those of the entry in it"));
    }
    Ok(entry)
}
