//! The rows that a mechanic keeps in a player's own partition.

use std::{
    any::Any,
    collections::BTreeMap,
    fmt::{Debug, Display},
};

use minicbor::decode;

use crate::{
    ledger::Asset,
    need::Need,
    parts::{Opaque, Stored},
};

/// A row that only its player's actions read. It has its type's default until it is stored.
pub trait OwnRow: Stored + Clone + Debug + Default + PartialEq + Send + Sync + 'static {
    /// Its sort key. If a player has several, it ends with `#` and each one's name follows.
    const STEM: &str;
    /// Whether going back to the default deletes it. A function that does that needs the right to.
    const IS_DELETED_WHEN_EMPTY: bool = false;

    /// What the player owns that is kept in it. The ledger has to account for all of it.
    fn goods(&self) -> Vec<Asset>;
}

/// An [`OwnRow`] of any type.
pub trait AnyOwnRow: Any + Debug + Send + Sync {
    fn assets(&self) -> Vec<Asset>;
    fn body(&self) -> Option<Opaque>;
    fn boxed(&self) -> Box<dyn AnyOwnRow>;
}

impl<T: OwnRow> AnyOwnRow for T {
    fn assets(&self) -> Vec<Asset> {
        self.goods()
    }

    fn body(&self) -> Option<Opaque> {
        (!T::IS_DELETED_WHEN_EMPTY || *self != T::default()).then(|| Opaque::of(self))
    }

    fn boxed(&self) -> Box<dyn AnyOwnRow> {
        Box::new(self.clone())
    }
}

type Read = Result<Box<dyn AnyOwnRow>, decode::Error>;

/// How to read the own rows of one type.
pub struct OwnRowKind {
    pub stem: &'static str,
    pub read: fn(Option<&Opaque>) -> Read,
}

impl OwnRowKind {
    pub const fn of<T: OwnRow>() -> Self {
        Self {
            stem: T::STEM,
            read: |body| Ok(Box::new(body.map(Opaque::read::<T>).transpose()?.unwrap_or_default())),
        }
    }
}

fn sort_key<T: OwnRow>(name: impl Display) -> String {
    format!("{}{name}", T::STEM)
}

impl Need {
    /// `name` is empty for a row of which a player has one.
    pub fn own<T: OwnRow>(name: impl Display) -> Self {
        Self::Own(sort_key::<T>(name))
    }
}

/// Those that have been loaded, by their sort keys.
#[derive(Debug, Default)]
pub struct OwnRows(pub BTreeMap<String, Box<dyn AnyOwnRow>>);

impl OwnRows {
    pub fn get<T: OwnRow>(&self, name: impl Display) -> Result<&T, Need> {
        let sort = sort_key::<T>(name);
        let row = self.0.get(&sort).and_then(|row| (&**row as &dyn Any).downcast_ref());
        row.ok_or(Need::Own(sort))
    }

    pub fn get_mut<T: OwnRow>(&mut self, name: impl Display) -> Result<&mut T, Need> {
        let sort = sort_key::<T>(name);
        let row = self.0.get_mut(&sort).and_then(|row| (&mut **row as &mut dyn Any).downcast_mut());
        row.ok_or(Need::Own(sort))
    }

    /// For a name that is new, and so has no row to read.
    pub fn add<T: OwnRow>(&mut self, name: impl Display, row: T) {
        self.0.insert(sort_key::<T>(name), Box::new(row));
    }

    pub fn goods(&self) -> impl Iterator<Item = Asset> {
        self.0.values().flat_map(|row| row.assets())
    }

    fn bodies(&self) -> impl Iterator<Item = (&String, Option<Opaque>)> {
        self.0.iter().map(|(sort, row)| (sort, row.body()))
    }
}

impl Clone for OwnRows {
    fn clone(&self) -> Self {
        Self(self.0.iter().map(|(sort, row)| (sort.clone(), row.boxed())).collect())
    }
}

impl PartialEq for OwnRows {
    fn eq(&self, other: &Self) -> bool {
        self.bodies().eq(other.bodies())
    }
}
