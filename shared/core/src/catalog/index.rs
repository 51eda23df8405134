//! What a search needs to know of each item. A large catalog stores this beside its chunks, since a
//! function that has just started reads it in a fraction of the time that the items would take.

use std::collections::BTreeMap;

use minicbor::{Decode, Decoder, Encode, decode};

use super::{CatalogItem, Chunk};
use crate::{item::ItemKind, money::Cents, parts::Opaque, slug::Slug, text};

/// A catalog with no more chunks than this is searched by them.
const MOST_CHUNKS_WITHOUT: usize = 4;
/// These keep a part below the limit of a row, and a change to one item within few parts.
const CHUNKS_IN_A_PART: usize = 16;
const MOST_BYTES: usize = 250_000;

/// What many items have alike, so that a search judges it once for them all.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
pub(crate) struct Traits {
    #[n(0)]
    pub kind: ItemKind,
    #[n(1)]
    pub is_upgradable: bool,
    #[n(2)]
    pub retired: bool,
    #[n(3)]
    pub rarity: Option<Slug>,
    #[n(4)]
    pub tags: Vec<String>,
}

/// What an item's folded name has in common with the one before it is not stored again.
#[derive(Debug, Encode)]
struct Record {
    #[n(0)]
    id_bytes: u16,
    #[n(1)]
    shared_start_bytes: u16,
    #[n(2)]
    shared_end_bytes: u16,
    #[n(3)]
    middle_bytes: u16,
    #[n(4)]
    other_names_bytes: u32,
    #[n(5)]
    value: Cents,
    #[n(6)]
    traits: u32,
}

/// Written out, since a derived decoder takes an eighth of the time in which `catalog` starts.
fn decode_records<C>(
    decoder: &mut Decoder<'_>,
    context: &mut C,
) -> Result<Vec<Record>, decode::Error> {
    let count =
        decoder.array()?.ok_or_else(|| decode::Error::message("the records have no count"))?;
    let mut records =
        Vec::with_capacity((count as usize).min(MOST_BYTES / size_of::<Record>() + 1));
    for _ in 0..count {
        if decoder.array()? != Some(7) {
            return Err(decode::Error::message("a record does not have seven fields"));
        }
        records.push(Record {
            id_bytes: decoder.u16()?,
            shared_start_bytes: decoder.u16()?,
            shared_end_bytes: decoder.u16()?,
            middle_bytes: decoder.u16()?,
            other_names_bytes: decoder.u32()?,
            value: decoder.decode_with(context)?,
            traits: decoder.u32()?,
        });
    }
    Ok(records)
}

#[derive(Debug, Default, Encode, Decode)]
pub struct IndexPart {
    /// Each item's id, the middle of its folded name, and its other folded names, end to end.
    #[n(0)]
    text: String,
    #[cbor(n(1), decode_with = "decode_records")]
    records: Vec<Record>,
    #[n(2)]
    traits: Vec<Traits>,
}

pub(crate) struct Summary<'a> {
    pub id: &'a str,
    pub folded_name: &'a str,
    /// Folded, one on each line.
    pub other_names: &'a str,
    pub value: Cents,
}

impl IndexPart {
    /// The index to store with these chunks. A small catalog has none, and is searched by its chunks.
    pub fn to_store(chunks: &[Chunk]) -> Vec<Self> {
        if chunks.len() <= MOST_CHUNKS_WITHOUT {
            Vec::new()
        } else {
            Self::all_of(&Vec::from_iter(chunks))
        }
    }

    pub(super) fn all_of(chunks: &[&Chunk]) -> Vec<Self> {
        let parts = |chunks: &[&Chunk]| Self::of(chunks.iter().flat_map(|chunk| &chunk.items));
        chunks.chunks(CHUNKS_IN_A_PART).flat_map(parts).collect()
    }

    fn of<'a>(items: impl Iterator<Item = &'a CatalogItem>) -> Vec<Self> {
        let mut named = Vec::from_iter(items.map(|item| (text::fold(&item.name), item)));
        // Neighbours then begin alike.
        named.sort_by(|a, b| a.0.cmp(&b.0));
        let (mut full, mut part, mut numbers) = (Vec::new(), Self::default(), BTreeMap::new());
        let (mut before, mut bytes_beside_text) = (String::new(), 0);
        for (name, item) in named {
            if part.text.len() + bytes_beside_text > MOST_BYTES {
                full.push(std::mem::take(&mut part));
                numbers.clear();
                (before, bytes_beside_text) = (String::new(), 0);
            }
            let CatalogItem { kind, is_upgradable, retired, rarity, .. } = *item;
            let traits = Traits { kind, is_upgradable, retired, rarity, tags: item.tags.clone() };
            let number = *numbers.entry(traits).or_insert_with_key(|traits| {
                bytes_beside_text += Opaque::of(traits).0.len();
                part.traits.push(traits.clone());
                part.traits.len() as u32 - 1
            });
            let others =
                Vec::from_iter(item.names.values().map(|name| text::fold(name))).join("\n");
            let start = bytes_alike(name.chars(), before.chars());
            let end = bytes_alike(name[start..].chars().rev(), before[start..].chars().rev());
            let middle = &name[start..name.len() - end];
            part.text.extend([item.id.as_str(), middle, &others]);
            part.records.push(Record {
                id_bytes: item.id.as_str().len() as u16,
                shared_start_bytes: start as u16,
                shared_end_bytes: end as u16,
                middle_bytes: middle.len() as u16,
                other_names_bytes: others.len() as u32,
                value: item.value_cents,
                traits: number,
            });
            bytes_beside_text += size_of::<Record>();
            before = name;
        }
        full.push(part);
        full
    }

    /// Shows `visit` the items whose traits are `wanted`.
    pub(crate) fn visit(
        &self,
        wanted: impl Fn(&Traits) -> bool,
        mut visit: impl FnMut(Summary<'_>),
    ) {
        let is_wanted = Vec::from_iter(self.traits.iter().map(wanted));
        let (mut rest, mut name, mut before) = (self.text.as_str(), String::new(), String::new());
        let mut take = |bytes: usize| {
            let taken;
            (taken, rest) = rest.split_at(bytes);
            taken
        };
        for record in &self.records {
            let id = take(record.id_bytes.into());
            std::mem::swap(&mut name, &mut before);
            name.clear();
            name.push_str(&before[..record.shared_start_bytes.into()]);
            name.push_str(take(record.middle_bytes.into()));
            name.push_str(&before[before.len() - usize::from(record.shared_end_bytes)..]);
            let other_names = take(record.other_names_bytes as usize);
            if is_wanted[record.traits as usize] {
                visit(Summary { id, folded_name: &name, other_names, value: record.value });
            }
        }
    }
}

fn bytes_alike(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other).take_while(|(a, b)| a == b).map(|(alike, _)| alike.len_utf8()).sum()
}
