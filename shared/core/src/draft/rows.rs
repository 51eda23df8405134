//! The part of a draft that handles the rows that mechanics declare.

use super::Draft;
use crate::{
    key::Key,
    need::{Need, Stop},
    own_row::OwnRows,
    row::Row,
};

impl Draft<'_> {
    /// Refuses with `NOT_FOUND` if it is not there.
    pub fn get<T: Row>(&self, id: T::Id) -> Result<T, Stop> {
        self.holdings.rows.get(id)
    }

    pub fn find<T: Row>(&self, id: T::Id) -> Result<Option<T>, Stop> {
        self.holdings.rows.find(id)
    }

    /// Has all of these loaded at once, rather than in a round trip each.
    pub fn require<T: Row>(&self, ids: impl Iterator<Item = T::Id>) -> Result<(), Stop> {
        let keys = ids.map(Key::of::<T>);
        Stop::unless_none(keys.filter(|key| !self.holdings.rows.0.contains_key(key)).map(Need::Row))
    }

    /// Writes a row that is new, or that the rule has read. Only a row that is written is checked to
    /// be still as it was read.
    pub fn put<T: Row>(&mut self, row: &T) {
        self.holdings.rows.put(row);
    }

    pub fn own_rows(&self) -> &OwnRows {
        &self.holdings.own
    }

    pub fn own_rows_mut(&mut self) -> &mut OwnRows {
        &mut self.holdings.own
    }
}
