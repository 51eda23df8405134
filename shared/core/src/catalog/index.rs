//! What a search needs to know of each item. A large catalog stores this beside its chunks, since a
//! function that has just started reads it in a fraction of the time that the items would take.

use std::collections::BTreeMap;

use minicbor::{Decode, Encode};

use super::{CatalogItem, Chunk};
use crate::{item::ItemKind, money::Cents, slug::Slug, text};

/// These keep a part below the limit of a row, and a change to one item within few parts.
const CHUNKS_IN_A_PART: usize = 4;
const MOST_TEXT_BYTES: usize = 150_000;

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

/// The bytes of its id, of its name and of its other names; its value; and which traits it has.
type Record = (u32, u32, u32, Cents, u32);

#[derive(Debug, Default, Encode, Decode)]
pub struct IndexPart {
    /// Each item's id, folded name and other folded names, end to end.
    #[n(0)]
    text: String,
    #[n(1)]
    records: Vec<Record>,
    #[n(2)]
    traits: Vec<Traits>,
}

#[derive(Clone, Copy)]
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
        if chunks.len() <= CHUNKS_IN_A_PART {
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
        // Neighbours then begin alike, which compresses well.
        named.sort_by(|a, b| a.0.cmp(&b.0));
        let (mut full, mut part, mut numbers) = (Vec::new(), Self::default(), BTreeMap::new());
        for (name, item) in named {
            if part.text.len() > MOST_TEXT_BYTES {
                full.push(std::mem::take(&mut part));
                numbers.clear();
            }
            let CatalogItem { kind, is_upgradable, retired, rarity, .. } = *item;
            let traits = Traits { kind, is_upgradable, retired, rarity, tags: item.tags.clone() };
            let number = *numbers.entry(traits).or_insert_with_key(|traits| {
                part.traits.push(traits.clone());
                part.traits.len() as u32 - 1
            });
            let others =
                Vec::from_iter(item.names.values().map(|name| text::fold(name))).join("\n");
            let texts = [item.id.as_str(), &name, &others];
            let [id, name, others] = texts.map(|text| text.len() as u32);
            part.text.extend(texts);
            part.records.push((id, name, others, item.value_cents, number));
        }
        full.push(part);
        full
    }

    /// The items whose traits are `wanted`.
    pub(crate) fn summaries(
        &self,
        wanted: impl Fn(&Traits) -> bool,
    ) -> impl Iterator<Item = Summary<'_>> {
        let (is_wanted, mut rest) =
            (Vec::from_iter(self.traits.iter().map(wanted)), self.text.as_str());
        self.records.iter().filter_map(move |&(id, name, others, value, traits)| {
            let [id, folded_name, other_names] = [id, name, others].map(|bytes| {
                let taken;
                (taken, rest) = rest.split_at(bytes as usize);
                taken
            });
            is_wanted[traits as usize].then_some(Summary { id, folded_name, other_names, value })
        })
    }
}
