//! A row is its keys, a version, and a compact body: a write is billed by the whole row, twice.

use std::collections::HashMap;

use aws_sdk_dynamodb::types::AttributeValue;
use forja_core::{
    key::{Index, Key, Position},
    parts::{Opaque, Stored},
    row::{AnyRow, Pointer, Row},
    time::Timestamp,
};
use minicbor::Encode;

use crate::Error;

pub type Attributes = HashMap<String, AttributeValue>;

/// The first byte of a body says how to read the rest.
const CBOR: u8 = 1;
const DEFLATED_CBOR: u8 = 2;
/// A shorter body fits one write unit, keys included, so compressing it would save nothing.
const COMPRESS_FROM_BYTES: usize = 700;
const MAX_INFLATED_BYTES: usize = 16 << 20;

fn pack(cbor: &[u8]) -> Vec<u8> {
    if cbor.len() < COMPRESS_FROM_BYTES {
        return [&[CBOR], cbor].concat();
    }
    [vec![DEFLATED_CBOR], miniz_oxide::deflate::compress_to_vec(cbor, 6)].concat()
}

pub fn encode_body(value: &impl Encode<()>) -> Vec<u8> {
    pack(&Opaque::of(value).0)
}

/// The CBOR in a body.
pub fn unpack(body: &[u8]) -> Result<Vec<u8>, String> {
    match body {
        [CBOR, cbor @ ..] => Ok(cbor.to_vec()),
        [DEFLATED_CBOR, deflated @ ..] => {
            miniz_oxide::inflate::decompress_to_vec_with_limit(deflated, MAX_INFLATED_BYTES)
                .map_err(|error| error.to_string())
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

pub(crate) fn attributes_of(key: &Key) -> Attributes {
    attributes_named(key, "pk", "sk").into()
}

fn attributes_named(key: &Key, partition: &str, sort: &str) -> [(String, AttributeValue); 2] {
    [(partition, &key.partition), (sort, &key.sort)]
        .map(|(name, value)| (name.to_owned(), AttributeValue::S(value.clone())))
}

fn key_in(attributes: &Attributes, partition: &str, sort: &str) -> Option<Key> {
    let text = |name| attributes.get(name)?.as_s().ok().cloned();
    Some(Key { partition: text(partition)?, sort: text(sort)? })
}

/// A row as it was read.
pub struct StoredRow {
    pub key: Key,
    attributes: Attributes,
}

impl StoredRow {
    pub(crate) fn new(attributes: Attributes) -> Result<Self, Error> {
        let key = key_in(&attributes, "pk", "sk");
        Ok(Self {
            key: key.ok_or_else(|| Error::Broken("a row has no key".to_owned()))?,
            attributes,
        })
    }

    pub fn damaged(&self, problem: impl std::fmt::Display) -> Error {
        Error::Broken(format!("row {} is damaged: {problem}", self.key))
    }

    pub(crate) fn version(&self) -> Result<u64, Error> {
        let version = self.attributes.get("v").and_then(|v| v.as_n().ok()?.parse().ok());
        version.ok_or_else(|| self.damaged("it has no version"))
    }

    pub(crate) fn index_key(&self, index: Index) -> Option<Key> {
        let [_, partition, sort] = index.names();
        key_in(&self.attributes, partition, sort)
    }

    fn packed(&self) -> Result<&[u8], Error> {
        let body = self.attributes.get("body").and_then(|body| body.as_b().ok());
        body.map(AsRef::as_ref).ok_or_else(|| self.damaged("it has no body"))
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
    pub(crate) key: Key,
    /// `None` deletes the row.
    pub(crate) attributes: Option<Attributes>,
    /// `None` is a row that was not there.
    pub(crate) read_version: Option<u64>,
    pub(crate) conditional: bool,
}

impl Write {
    pub fn put(key: Key, value: &impl Encode<()>, read_version: Option<u64>) -> Self {
        let attributes =
            row_of(&key, &Opaque::of(value).0, read_version.map_or(1, |version| version + 1));
        Self { key, attributes: Some(attributes), read_version, conditional: true }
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
        Self { key, attributes: None, read_version, conditional: true }
    }

    /// Gives the row this place in an index, if there is one to give.
    pub fn listed(self, position: impl Into<Option<Position>>) -> Self {
        let Some(Position { index, key }) = position.into() else { return self };
        let [_, partition, sort] = index.names();
        self.with(attributes_named(&key, partition, sort))
    }

    /// For a row whose new state does not depend on its old one.
    pub fn whatever_is_there(self) -> Self {
        Self { conditional: false, ..self }
    }

    /// DynamoDB deletes the row some days after `at`, so readers must check the time themselves.
    pub fn expiring(self, at: Timestamp) -> Self {
        self.with([expiry(at)])
    }

    fn with(mut self, more: impl IntoIterator<Item = (String, AttributeValue)>) -> Self {
        if let Some(attributes) = &mut self.attributes {
            attributes.extend(more);
        }
        self
    }
}

pub fn row_of(key: &Key, cbor: &[u8], version: u64) -> Attributes {
    let mut attributes = attributes_of(key);
    attributes.insert("v".to_owned(), AttributeValue::N(version.to_string()));
    attributes.insert("body".to_owned(), AttributeValue::B(pack(cbor).into()));
    attributes
}

/// The attribute that has DynamoDB delete a row some days after `at`.
pub fn expiry(at: Timestamp) -> (String, AttributeValue) {
    ("expires".to_owned(), AttributeValue::N(at.seconds().to_string()))
}
