//! Rows, keys and conditions as DynamoDB's attributes and expressions.

pub use aws_sdk_dynamodb::types::AttributeValue;
use forja_core::key::{Index, Key, Range};
use strum::VariantArray;

use super::Failure;
use crate::row::{StoredRow, Write};

pub type Attributes = Vec<(&'static str, AttributeValue)>;

fn named(key: &Key, partition: &'static str, sort: &'static str) -> Attributes {
    let text = |text: &String| AttributeValue::S(text.clone());
    vec![(partition, text(&key.partition)), (sort, text(&key.sort))]
}

pub fn of_key(key: &Key) -> Attributes {
    named(key, "pk", "sk")
}

pub fn of_row(row: &StoredRow) -> Attributes {
    let mut all = of_key(&row.key);
    all.extend(row.version.map(|version| ("v", AttributeValue::N(version.to_string()))));
    all.extend(row.packed.clone().map(|body| ("body", AttributeValue::B(body.into()))));
    all.extend(row.expires.map(|seconds| ("expires", AttributeValue::N(seconds.to_string()))));
    for index in Index::VARIANTS {
        let [_, partition, sort] = index.names();
        all.extend(row.place_in(*index).into_iter().flat_map(|key| named(key, partition, sort)));
    }
    all
}

/// An attribute of the wrong type counts as missing, which the row's reader reports.
pub fn to_row<Name: AsRef<str>>(
    attributes: impl IntoIterator<Item = (Name, AttributeValue)>,
) -> Result<StoredRow, Failure> {
    let (mut row, mut texts) = (StoredRow::at(Key::new("", "")), Vec::new());
    for (name, value) in attributes {
        match (name.as_ref(), value) {
            ("v", AttributeValue::N(version)) => row.version = version.parse().ok(),
            ("expires", AttributeValue::N(seconds)) => row.expires = seconds.parse().ok(),
            ("body", AttributeValue::B(body)) => row.packed = Some(body.into_inner()),
            (_, AttributeValue::S(text)) => texts.push((name, text)),
            _ => {}
        }
    }
    let mut take = |wanted| {
        let found = texts.iter().position(|(name, _)| name.as_ref() == wanted)?;
        Some(texts.swap_remove(found).1)
    };
    let mut key_in = |partition, sort| Some(Key::new(take(partition)?, take(sort)?));
    row.key = key_in("pk", "sk").ok_or_else(|| Failure::Rejected("a row has no key".to_owned()))?;
    for (place, index) in row.places.iter_mut().zip(Index::VARIANTS) {
        let [_, partition, sort] = index.names();
        *place = key_in(partition, sort);
    }
    Ok(row)
}

/// The expression, and its values.
pub fn condition_of(write: &Write) -> (Option<String>, Option<Attributes>) {
    match write.read_version {
        _ if !write.is_conditional => (None, None),
        Some(version) => (
            Some("v = :read".to_owned()),
            Some(vec![(":read", AttributeValue::N(version.to_string()))]),
        ),
        None => (Some("attribute_not_exists(pk)".to_owned()), None),
    }
}

/// The index, the expression, and its values.
pub fn query_of(range: &Range) -> (Option<String>, String, Attributes) {
    let [index, partition, sort] = range.index.map_or(["", "pk", "sk"], Index::names);
    let values =
        [(":partition", &range.partition), (":first", &range.first), (":last", &range.last)];
    (
        range.index.map(|_| index.to_owned()),
        format!("{partition} = :partition AND {sort} BETWEEN :first AND :last"),
        values.map(|(name, text)| (name, AttributeValue::S(text.clone()))).into(),
    )
}
