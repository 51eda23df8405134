//! Putting stored rows into holdings.

use minicbor::decode;

use super::Game;
use crate::{
    holdings::Holdings,
    key::Key,
    need::Need,
    own_row::OwnRowKind,
    parts::{Opaque, Stored},
    row::{AnyRow, RowKind},
};

impl Game {
    pub fn row_kind(&self, key: &Key) -> Option<&'static RowKind> {
        self.all(|declared| declared.rows).find(|kind| key.is_in(kind.family))
    }

    pub fn own_row_kind(&self, sort: &str) -> Option<&'static OwnRowKind> {
        self.all(|declared| declared.own_rows).find(|kind| {
            sort == kind.stem || (kind.stem.ends_with('#') && sort.starts_with(kind.stem))
        })
    }

    pub fn read_row(&self, key: &Key, body: &Opaque) -> Result<AnyRow, decode::Error> {
        (self.row_kind(key).ok_or_else(undeclared)?.read)(body)
    }

    /// Meets a need with the `body` of its row, if there is one. A container without a row is empty.
    /// A counterparty has to be loaded before their pouch.
    pub fn load(
        &self,
        holdings: &mut Holdings,
        need: &Need,
        body: Option<&Opaque>,
    ) -> Result<(), decode::Error> {
        fn value<T: Stored>(body: Option<&Opaque>) -> Result<Option<T>, decode::Error> {
            body.map(Opaque::read).transpose()
        }
        match need {
            Need::Container(place) => {
                drop(holdings.containers.insert(*place, value(body)?.unwrap_or_default()))
            }
            Need::Pouch => holdings.pouch = Some(value(body)?.unwrap_or_default()),
            Need::Delivery(id) => drop(holdings.mailbox.insert(*id, value(body)?)),
            Need::Row(key) => {
                let row = body.map(|body| self.read_row(key, body)).transpose()?;
                holdings.rows.0.insert(key.clone(), row);
            }
            Need::Own(sort) => {
                let row = (self.own_row_kind(sort).ok_or_else(undeclared)?.read)(body)?;
                holdings.own.0.insert(sort.clone(), row);
            }
            Need::Counterparty(_) => {
                holdings.counterparty = value(body)?.map(|other| Holdings::of(other).into())
            }
            Need::CounterpartysPouch(_) => {
                if let Some(other) = &mut holdings.counterparty {
                    other.pouch = Some(value(body)?.unwrap_or_default());
                }
            }
            Need::Account(id) => holdings.accounts.extend(value(body)?.map(|other| (*id, other))),
            Need::Seeds
            | Need::CatalogChunk(_)
            | Need::CatalogIndex
            | Need::ContentSince(..)
            | Need::PastChunk(..) => {}
        }
        Ok(())
    }
}

fn undeclared() -> decode::Error {
    decode::Error::message("no mechanic of this game declares such a row")
}
