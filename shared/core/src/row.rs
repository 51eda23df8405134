//! The rows that a mechanic declares. A rule reads and writes them through its draft.

use std::{collections::BTreeMap, fmt::Display};

use minicbor::decode;
use serde_json::Value;

use crate::{
    ids::PlayerId,
    key::{Family, Key, Position, TRACE},
    ledger::Asset,
    need::{Need, Stop},
    parts::{Opaque, Stored},
    refusal::Code,
};

/// A row that any player's action can name.
pub trait Row: Stored {
    type Id: Display;
    /// As in "there is no ...".
    const NAME: &str;
    const FAMILY: Family;
    /// It is nearly always being written, and DynamoDB would reject a transaction's read of it. So it
    /// is read after the player's rows, and may be newer than they are.
    const IS_BUSY: bool = false;

    fn id(&self) -> Self::Id;

    /// Its places in lists, at most one in each index.
    fn positions(&self) -> Vec<Position>;

    /// What it holds in escrow. A commit that changes this by anything but its movements fails.
    fn escrow(&self) -> Option<Asset>;

    /// What erasing its player leaves of it. `None` if it holds no personal data.
    fn erased(&self) -> Option<Self>;

    /// Whether it still needs its personal data, so that an erasure has to wait.
    fn is_open(&self) -> bool {
        false
    }

    /// Rows that lead to this one. Each is written in the commit that first names it.
    fn pointers(&self) -> Vec<Pointer> {
        Vec::new()
    }

    /// A revision of the content that knows its goods.
    fn content_revision(&self) -> u64 {
        0
    }

    /// The fields whose changes the staff log shows, as a JSON object.
    fn for_the_staff_log(&self) -> Value {
        Value::Null
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub key: Key,
    pub body: Opaque,
}

impl Pointer {
    /// Leads an erasure from a player's own partition to a row with their data in it. An index could
    /// lag behind the erasure, and this cannot.
    pub fn trace(player: PlayerId, row: &Key) -> Self {
        Self {
            key: Key::of_player(player, format!("{TRACE}{row}")),
            body: Opaque::of(&(&row.partition, &row.sort)),
        }
    }
}

/// A [`Row`] of any type, with all that it declares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnyRow {
    pub body: Opaque,
    pub positions: Vec<Position>,
    pub escrow: Option<Asset>,
    pub is_open: bool,
    pub pointers: Vec<Pointer>,
    pub content_revision: u64,
    pub for_the_staff_log: Value,
}

impl AnyRow {
    pub fn of(row: &impl Row) -> Self {
        Self {
            body: Opaque::of(row),
            positions: row.positions(),
            escrow: row.escrow(),
            is_open: row.is_open(),
            pointers: row.pointers(),
            content_revision: row.content_revision(),
            for_the_staff_log: row.for_the_staff_log(),
        }
    }
}

/// How to read the rows of one type.
pub struct RowKind {
    pub name: &'static str,
    pub family: Family,
    pub is_busy: bool,
    pub read: fn(&Opaque) -> Result<AnyRow, decode::Error>,
    pub erased: fn(&Opaque) -> Result<Option<AnyRow>, decode::Error>,
}

impl RowKind {
    pub const fn of<T: Row>() -> Self {
        Self {
            name: T::NAME,
            family: T::FAMILY,
            is_busy: T::IS_BUSY,
            read: |body| Ok(AnyRow::of(&body.read::<T>()?)),
            erased: |body| Ok(body.read::<T>()?.erased().as_ref().map(AnyRow::of)),
        }
    }
}

impl Key {
    pub fn of<T: Row>(id: T::Id) -> Self {
        T::FAMILY.row(id)
    }
}

impl Need {
    pub fn row<T: Row>(id: T::Id) -> Self {
        Self::Row(Key::of::<T>(id))
    }
}

/// The rows that have been loaded. `None` is one that was looked for and is not there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rows(pub BTreeMap<Key, Option<AnyRow>>);

impl Rows {
    pub fn find<T: Row>(&self, id: T::Id) -> Result<Option<T>, Stop> {
        let key = Key::of::<T>(id);
        let row = self.0.get(&key).ok_or_else(|| Need::Row(key.clone()))?;
        let read = row.as_ref().map(|row| row.body.read()).transpose();
        read.map_err(|error| Stop::Broken(format!("row {key} is damaged: {error}")))
    }

    /// Refuses with `NOT_FOUND` if it is not there.
    pub fn get<T: Row>(&self, id: T::Id) -> Result<T, Stop> {
        let missing = Code::NotFound.because(format!("there is no {} {id}", T::NAME));
        Ok(self.find(id)?.ok_or(missing)?)
    }

    pub fn put<T: Row>(&mut self, row: &T) {
        self.0.insert(Key::of::<T>(row.id()), Some(AnyRow::of(row)));
    }

    pub fn all<T: Row>(&self) -> impl Iterator<Item = T> {
        self.present()
            .filter(|(key, _)| key.is_in(T::FAMILY))
            .filter_map(|(_, row)| row.body.read().ok())
    }

    pub fn present(&self) -> impl Iterator<Item = (&Key, &AnyRow)> {
        self.0.iter().filter_map(|(key, row)| Some((key, row.as_ref()?)))
    }
}
