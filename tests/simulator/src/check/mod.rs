//! The verdict on a world. It reads the table's rows and Mercado Pago's books, and does its own
//! arithmetic: it shares only the types of the rows with Forja's commit path and audit.

mod auctions;
mod bound;
mod dashboard;
mod events;
mod goods;
pub mod holds;
pub mod log;
mod payments;
mod players;
mod rolls;
mod staff;
mod studio;

use std::collections::{BTreeMap, BTreeSet};

use forja_core::{
    ids::{Fingerprint, PlayerId},
    key::Key,
    ledger::Entry,
    parts::Stored,
};
use forja_store::row::decode_body;

use crate::world::World;

pub struct Rows {
    bodies: BTreeMap<Key, Vec<u8>>,
    /// By player, each in order.
    entries: Vec<Entry>,
}

impl Rows {
    /// The rows whose keys begin so.
    fn of<T: Stored>(&self, partition: &str, sort: &str) -> impl Iterator<Item = (&Key, T)> {
        let wanted = self.bodies.iter().filter(move |(key, _)| {
            key.partition.starts_with(partition) && key.sort.starts_with(sort)
        });
        wanted.map(|(key, body)| (key, decode_body(body).unwrap()))
    }

    fn of_players<T: Stored>(&self, sort: &str) -> impl Iterator<Item = (PlayerId, T)> {
        self.of("PLAYER#", sort).map(|(key, value)| (key.id().unwrap(), value))
    }

    fn ledgers(&self) -> impl Iterator<Item = &[Entry]> {
        self.entries.chunk_by(|a, b| a.player == b.player)
    }
}

/// Each key whose count differs, where a missing one counts as zero.
fn differences<K: Ord + std::fmt::Debug>(
    found: &BTreeMap<K, i128>,
    due: &BTreeMap<K, i128>,
) -> Vec<String> {
    let keys = found.keys().chain(due.keys().filter(|key| !found.contains_key(key)));
    let counts =
        keys.map(|key| (key, [found, due].map(|counts| counts.get(key).copied().unwrap_or(0))));
    counts
        .filter(|(_, [found, due])| found != due)
        .map(|(key, [found, due])| format!("{key:?} is {found}, and the ledger says {due}"))
        .collect()
}

/// A client that was told "done" can find it in the ledger, and one that was told "no" cannot.
fn receipts(world: &World, rows: &Rows) -> Vec<String> {
    let receipts = world.receipts.borrow();
    let wrong = receipts
        .iter()
        .filter(|receipt| receipt.is_there != rows.bodies.contains_key(&receipt.row));
    wrong
        .map(|receipt| {
            format!(
                "{} told its client that {} {} there",
                receipt.path,
                receipt.row,
                if receipt.is_there { "is" } else { "is not" }
            )
        })
        .collect()
}

pub async fn all(world: &World) {
    let mut rows = Rows { bodies: world.network.state().table.bodies(), entries: Vec::new() };
    rows.entries = rows.of("ENTRY#", "").map(|(_, entry)| entry).collect();
    rows.entries.sort_by_key(|entry| (entry.player, entry.sequence));

    let audit = forja_log::audit::whole(&world.functions.app(), &BTreeSet::new(), &|_| ())
        .await
        .unwrap()
        .problems;
    let problems = [
        goods::problems(&rows),
        auctions::problems(world, &rows),
        payments::problems(world, &rows).await,
        rolls::problems(world, &rows).await,
        events::problems(world, &rows),
        players::problems(world, &rows),
        staff::problems(world, &rows),
        bound::problems(&rows),
        studio::problems(world, &rows).await,
        log::problems(world, &rows).await,
        dashboard::problems(world, &rows).await,
        receipts(world, &rows),
        audit.iter().map(|problem| format!("`forja audit` says: {problem}")).collect(),
    ];

    let tally = &mut world.network.state().tally;
    // The checker's own findings first, then whatever was noticed on the way.
    tally.problems = [problems.concat(), std::mem::take(&mut tally.problems)].concat();
    tally.ledger_hash = Fingerprint::of(minicbor::to_vec(&rows.entries).unwrap()).to_string();
    tally.add("Checked", "ledger entries", rows.entries.len());
    tally.add("Checked", "rolls", rows.entries.iter().filter(|entry| entry.roll.is_some()).count());
    tally.add("Checked", "answers to clients", world.receipts.borrow().len());
}
