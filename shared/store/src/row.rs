//! A row is its keys, a version, and a compact body: a write is billed by the whole row, twice.

use std::io::Read;

use flate2::{
    Compression,
    bufread::{DeflateDecoder, DeflateEncoder},
};
use forja_core::{
    key::{Index, Key, Position},
    parts::{Opaque, Stored},
    row::{AnyRow, Pointer, Row},
    time::Timestamp,
};
use minicbor::Encode;

use crate::Error;

/// The first byte of a body says how to read the rest.
const CBOR: u8 = 1;
const DEFLATED_CBOR: u8 = 2;
/// A shorter body fits one write unit, keys included, so compressing it would save nothing.
const COMPRESS_FROM_BYTES: usize = 700;
const USUAL_INFLATION: usize = 4;
const MAX_INFLATED_BYTES: u64 = 16 << 20;

fn pack(cbor: &[u8]) -> Vec<u8> {
    if cbor.len() < COMPRESS_FROM_BYTES {
        return [&[CBOR], cbor].concat();
    }
    let (mut body, mut deflated) =
        (vec![DEFLATED_CBOR], DeflateEncoder::new(cbor, Compression::new(7)));
    deflated.read_to_end(&mut body).expect("reading from memory cannot fail");
    body
}

pub fn encode_body(value: &impl Encode<()>) -> Vec<u8> {
    pack(&Opaque::of(value).0)
}

/// The CBOR in a body.
pub fn unpack(body: &[u8]) -> Result<Vec<u8>, String> {
    match body {
        [CBOR, cbor @ ..] => Ok(cbor.to_vec()),
        [DEFLATED_CBOR, deflated @ ..] => {
            let mut cbor = Vec::with_capacity(USUAL_INFLATION * deflated.len());
            let mut inflated = DeflateDecoder::new(deflated).take(MAX_INFLATED_BYTES);
            inflated.read_to_end(&mut cbor).map_err(|error| error.to_string())?;
            if inflated.limit() == 0 { Err("it is too large".to_owned()) } else { Ok(cbor) }
        }
        _ => Err("its format is unknown".to_owned()),
    }
}

pub fn decode_body<T: Stored>(body: &[u8]) -> Result<T, String> {
    minicbor::decode(&unpack(body)?).map_err(|error| error.to_string())
}

/// A value, and the version of the row that it was read from.
#[derive(Clone, Debug)]
pub struct Versioned<T> {
    pub value: T,
    pub version: u64,
}

/// A row as the table has it. What an index finds has no version and no body.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredRow {
    pub key: Key,
    pub version: Option<u64>,
    /// The body, which begins with its format.
    pub packed: Option<Vec<u8>>,
    /// Its key in each index.
    pub places: [Option<Key>; 4],
    /// In Unix seconds.
    pub expires: Option<i64>,
}

impl StoredRow {
    /// With nothing but its key.
    pub fn at(key: Key) -> Self {
        Self { key, version: None, packed: None, places: Default::default(), expires: None }
    }

    /// DynamoDB deletes the row some days after `at`, so readers must check the time themselves.
    pub fn expiring(self, at: Timestamp) -> Self {
        Self { expires: Some(at.seconds()), ..self }
    }

    pub fn damaged(&self, problem: impl std::fmt::Display) -> Error {
        Error::Broken(format!("row {} is damaged: {problem}", self.key))
    }

    pub(crate) fn version(&self) -> Result<u64, Error> {
        self.version.ok_or_else(|| self.damaged("it has no version"))
    }

    pub fn place_in(&self, index: Index) -> Option<&Key> {
        self.places[index as usize].as_ref()
    }

    fn packed(&self) -> Result<&[u8], Error> {
        self.packed.as_deref().ok_or_else(|| self.damaged("it has no body"))
    }

    pub fn body(&self) -> Result<Opaque, Error> {
        unpack(self.packed()?).map(Opaque).map_err(|problem| self.damaged(problem))
    }

    pub fn value<T: Stored>(&self) -> Result<T, Error> {
        decode_body(self.packed()?).map_err(|problem| self.damaged(problem))
    }

    pub fn versioned<T: Stored>(&self) -> Result<Versioned<T>, Error> {
        Ok(Versioned { value: self.value()?, version: self.version()? })
    }
}

/// A change to one row, on condition that the row is still as it was read.
#[derive(Clone, Debug)]
pub struct Write {
    pub key: Key,
    /// `None` deletes the row.
    pub row: Option<StoredRow>,
    /// `None` is a row that was not there.
    pub read_version: Option<u64>,
    pub is_conditional: bool,
}

/// Whatever is there now.
impl From<StoredRow> for Write {
    fn from(row: StoredRow) -> Self {
        Self { key: row.key.clone(), row: Some(row), read_version: None, is_conditional: false }
    }
}

impl Write {
    pub fn put(key: Key, value: &impl Encode<()>, read_version: Option<u64>) -> Self {
        let row = row_of(&key, &Opaque::of(value).0, read_version.map_or(1, |version| version + 1));
        Self { key, row: Some(row), read_version, is_conditional: true }
    }

    /// A row that a mechanic declares, and those that have come to lead to it since it was as `before`.
    pub fn declared(key: &Key, row: &AnyRow, before: Option<Versioned<&AnyRow>>) -> Vec<Self> {
        let write = Self::put(key.clone(), &row.body, before.as_ref().map(|before| before.version));
        let is_new = |pointer: &&Pointer| {
            before.as_ref().is_none_or(|before| !before.value.pointers.contains(pointer))
        };
        let pointers = row
            .pointers
            .iter()
            .filter(is_new)
            .map(|pointer| Self::create(pointer.key.clone(), &pointer.body));
        [row.positions.iter().cloned().fold(write, Self::listed)]
            .into_iter()
            .chain(pointers)
            .collect()
    }

    /// The same, for a row whose type is known.
    pub fn row<T: Row>(row: &T, before: Option<&Versioned<T>>) -> Vec<Self> {
        let was = before.map(|before| (AnyRow::of(&before.value), before.version));
        let was = was.as_ref().map(|(value, version)| Versioned { value, version: *version });
        Self::declared(&Key::of::<T>(row.id()), &AnyRow::of(row), was)
    }

    pub fn create(key: Key, value: &impl Encode<()>) -> Self {
        Self::put(key, value, None)
    }

    pub fn delete(key: Key, read_version: Option<u64>) -> Self {
        Self { key, row: None, read_version, is_conditional: true }
    }

    /// Gives the row this place in an index, if there is one to give.
    pub fn listed(mut self, position: impl Into<Option<Position>>) -> Self {
        if let Some((row, Position { index, key })) = self.row.as_mut().zip(position.into()) {
            row.places[index as usize] = Some(key);
        }
        self
    }

    /// For a row whose new state does not depend on its old one.
    pub fn whatever_is_there(self) -> Self {
        Self { is_conditional: false, ..self }
    }

    /// As [`StoredRow::expiring`].
    pub fn expiring(self, at: Timestamp) -> Self {
        Self { row: self.row.map(|row| row.expiring(at)), ..self }
    }
}

pub fn row_of(key: &Key, cbor: &[u8], version: u64) -> StoredRow {
    StoredRow { version: Some(version), packed: Some(pack(cbor)), ..StoredRow::at(key.clone()) }
}
