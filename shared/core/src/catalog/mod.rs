//! Every item that exists. The catalog is kept in chunks, so that an action fetches only the few
//! that it looks into.

mod bound;
pub mod index;
mod item;
pub(crate) mod presentation;
pub mod price_list;

use std::sync::{Arc, OnceLock};

use minicbor::{Decode, Encode};

use self::index::IndexPart;
pub use self::{
    item::{CatalogItem, MAX_NAME_CHARS},
    presentation::Metadata,
};
use crate::{
    ids::Sha256Hash,
    item::{ItemId, ItemKind},
    need::{Need, Stop},
    refusal::Code,
    text,
};

/// On average. Small enough to decode in a cold start, large enough for a search to fetch few.
const ITEMS_PER_CHUNK: usize = 512;
/// Every function decodes these as it starts.
const MAX_ITEMS_AT_HAND: usize = 256;
/// Of names, images, tags and metadata, on average, so that a chunk stays far below the limit of a row.
const PRESENTATION_PER_CHUNK: usize = 40_000;

#[derive(Debug, Default, Encode, Decode)]
pub struct Chunk {
    /// Sorted by id.
    #[n(0)]
    items: Vec<CatalogItem>,
}

impl Chunk {
    /// Spreads items, given in id order, over as many chunks as they need.
    pub fn split(items: impl ExactSizeIterator<Item = CatalogItem>) -> Vec<Self> {
        let items = Vec::from_iter(items);
        let bytes: usize = items.iter().map(CatalogItem::presentation_bytes).sum();
        let count = items
            .len()
            .div_ceil(ITEMS_PER_CHUNK)
            .max(bytes.div_ceil(PRESENTATION_PER_CHUNK))
            .next_power_of_two();
        let mut chunks: Vec<_> = (0..count).map(|_| Self::default()).collect();
        for item in items {
            chunks[chunk_of(&item.id, count)].items.push(item);
        }
        chunks
    }

    /// Copies of the game's own items, of all that are given in id order. Hashing scatters them over
    /// every chunk of a large price list, and one action can look at dozens.
    pub fn at_hand<'a>(items: impl Iterator<Item = &'a CatalogItem>) -> Self {
        let own = items.filter(|item| item.kind != ItemKind::Collectible && !item.retired);
        let mut bytes = 0;
        let fitting = own.take(MAX_ITEMS_AT_HAND).take_while(|item| {
            bytes += item.presentation_bytes();
            bytes <= PRESENTATION_PER_CHUNK
        });
        Self { items: fitting.cloned().collect() }
    }

    fn find(&self, id: &ItemId) -> Option<&CatalogItem> {
        self.items.binary_search_by(|item| item.id.cmp(id)).ok().map(|at| &self.items[at])
    }
}

/// Part of the stored format: published catalogs were split by it.
fn chunk_of(id: &ItemId, chunk_count: usize) -> usize {
    let [high, low, ..] = Sha256Hash::of(id.as_str()).0;
    usize::from(u16::from_be_bytes([high, low])) % chunk_count
}

/// One version of the catalog, with the chunks that have been fetched so far.
#[derive(Debug)]
pub struct Catalog {
    at_hand: Chunk,
    chunks: Vec<OnceLock<Arc<Chunk>>>,
    index: OnceLock<Vec<IndexPart>>,
    has_a_stored_index: bool,
}

impl Catalog {
    pub fn unfetched(at_hand: Chunk, chunk_count: usize) -> Self {
        let chunks = vec![OnceLock::new(); chunk_count.max(1)];
        Self { at_hand, chunks, index: OnceLock::new(), has_a_stored_index: false }
    }

    pub fn with_stored_index_if(self, has_a_stored_index: bool) -> Self {
        Self { has_a_stored_index, ..self }
    }

    pub fn fill_index(&self, parts: Vec<IndexPart>) {
        self.index.get_or_init(|| parts);
    }

    pub(crate) fn index(&self) -> Result<&[IndexPart], Stop> {
        if self.index.get().is_none() && !self.has_a_stored_index {
            self.fill_index(IndexPart::all_of(&Vec::from_iter(
                self.all_chunks()?.map(Arc::as_ref),
            )));
        }
        Ok(self.index.get().ok_or(Need::CatalogIndex)?)
    }

    pub fn whole(chunks: Vec<Chunk>) -> Self {
        let chunks = chunks.into_iter().map(|chunk| Arc::new(chunk).into()).collect();
        Self { chunks, ..Self::unfetched(Chunk::default(), 0) }
    }

    pub fn chunk(&self, index: usize) -> Option<&Arc<Chunk>> {
        self.chunks.get(index)?.get()
    }

    pub fn fill(&self, index: usize, chunk: Arc<Chunk>) {
        self.chunks[index].get_or_init(|| chunk);
    }

    /// Asks for the chunks of several items in one go, rather than in one round trip each.
    pub fn require<'a>(&self, ids: impl IntoIterator<Item = &'a ItemId>) -> Result<(), Stop> {
        let elsewhere = ids.into_iter().filter(|id| self.at_hand.find(id).is_none());
        self.require_chunks(elsewhere.map(|id| chunk_of(id, self.chunks.len())))
    }

    fn require_chunks(&self, indexes: impl Iterator<Item = usize>) -> Result<(), Stop> {
        let missing = indexes.filter(|index| self.chunk(*index).is_none());
        Stop::unless_none(missing.map(Need::CatalogChunk))
    }

    pub fn item(&self, id: &ItemId) -> Result<&CatalogItem, Stop> {
        if let Some(item) = self.at_hand.find(id) {
            return Ok(item);
        }
        let index = chunk_of(id, self.chunks.len());
        self.chunk(index).ok_or(Need::CatalogChunk(index))?.find(id).ok_or_else(|| {
            let id = text::quoted(id.as_str());
            Code::ItemNotFound.because(format!("there is no item {id} in the catalog")).into()
        })
    }

    pub fn items(&self) -> Result<impl Iterator<Item = &CatalogItem>, Stop> {
        Ok(self.all_chunks()?.flat_map(|chunk| &chunk.items))
    }

    fn all_chunks(&self) -> Result<impl Iterator<Item = &Arc<Chunk>>, Stop> {
        self.require_chunks(0..self.chunks.len())?;
        Ok(self.chunks.iter().filter_map(OnceLock::get))
    }
}
