//! The rows that hold the tree. A tile of the lowest level is stored as its leaves, and hashed when read.

use std::ops::Range;

use forja_core::{
    ids::Sha256Hash,
    key::{Family, Key},
};
use forja_store::{
    Error, Store,
    row::{StoredRow, Write},
    table::StoredRows,
};
use forja_tlog::{Hash, TILE_WIDTH, Tile, TilePath, Tiles, Tree, entry_bundle};

use crate::{Leaf, damaged};

fn key_of(Tile { level, number }: Tile) -> Key {
    Family::LOG.row(format_args!("TILE#{level}#{number}"))
}

fn hashes_in(tile: Tile, row: &StoredRow) -> Result<Vec<Hash>, Error> {
    Ok(match tile.level {
        0 => row.value::<Vec<Leaf>>()?.iter().map(Leaf::hash).collect(),
        _ => row.value::<Vec<Sha256Hash>>()?.iter().map(|hash| hash.0).collect(),
    })
}

/// What C2SP serves at a path, if the log has it. A leaf never loses its place, so that never changes.
pub async fn tile_body(store: &Store, path: TilePath) -> Result<Option<Vec<u8>>, Error> {
    let Some(row) = store.table().get(&key_of(path.tile)).await? else { return Ok(None) };
    Ok(if path.is_of_entries {
        let leaves: Vec<Leaf> = row.value()?;
        leaves.get(..path.width).map(|leaves| entry_bundle(leaves.iter().map(|leaf| leaf.data.0)))
    } else {
        hashes_in(path.tile, &row)?.get(..path.width).map(<[Hash]>::concat)
    })
}

/// The tiles over a span of leaves and along the edge of a tree, as they were when it had `size` leaves.
pub(crate) struct Stretch {
    pub tiles: Tiles,
    size: u64,
    span: Range<u64>,
    rows: StoredRows,
}

impl Stretch {
    pub(crate) async fn read(store: &Store, span: Range<u64>, size: u64) -> Result<Self, Error> {
        let wanted = Tile::around(first_of_each_tile(&span), size);
        let rows =
            store.table().get_many(&Vec::from_iter(wanted.iter().copied().map(key_of))).await?;
        let mut tiles = Tiles::of_size(size);
        for tile in wanted {
            let hashes = rows.get(&key_of(tile)).map(|row| hashes_in(tile, row)).transpose()?;
            tiles.load(tile, &hashes.unwrap_or_default()).map_err(damaged)?;
        }
        Ok(Self { tiles, size, span, rows })
    }

    /// Fails unless each of its leaves is in `tree`. One leaf's path passes over its whole tile.
    pub(crate) fn check_against(&self, tree: &Tree) -> Result<(), Error> {
        for index in first_of_each_tile(&self.span) {
            let leaf = self.leaves_in(Tile::above(index, 0))?[(index % TILE_WIDTH) as usize];
            if !tree.includes(
                index,
                &leaf.hash(),
                &self.tiles.prove_inclusion(index).map_err(damaged)?,
            ) {
                return Err(damaged(format_args!(
                    "the tiles at index {index} are not those that were signed"
                )));
            }
        }
        Ok(())
    }

    /// Each leaf of the span, after its index.
    pub(crate) fn leaves(&self) -> Result<Vec<(u64, Leaf)>, Error> {
        let mut all = Vec::new();
        for tile in first_of_each_tile(&self.span).map(|index| Tile::above(index, 0)) {
            let numbered = (tile.number * TILE_WIDTH..).zip(self.leaves_in(tile)?);
            all.extend(numbered.filter(|(index, _)| self.span.contains(index)));
        }
        Ok(all)
    }

    fn leaves_in(&self, tile: Tile) -> Result<Vec<Leaf>, Error> {
        let leaves = self.rows.get(&key_of(tile)).map(StoredRow::value::<Vec<Leaf>>).transpose()?;
        Ok(leaves.into_iter().flatten().take(tile.width_in(self.size)).collect())
    }

    /// The writes that add leaves. They are right only while the tree still has the size that was read.
    pub(crate) fn writes_to_append(mut self, new: &[Leaf]) -> Result<Vec<Write>, Error> {
        let edge = Tile::above(self.size, 0);
        let leaves = [&self.leaves_in(edge)?, new].concat();
        let lowest = (edge.number..).zip(leaves.chunks(TILE_WIDTH as usize));
        let mut writes = Vec::from_iter(
            lowest
                .map(|(number, leaves)| Write::create(key_of(Tile { level: 0, number }), &leaves)),
        );

        new.iter().for_each(|leaf| self.tiles.push(leaf.hash()));
        for (tile, hashes) in self.tiles.iter() {
            if tile.level > 0 && hashes.len() > tile.width_in(self.size) {
                writes.push(Write::create(
                    key_of(tile),
                    &Vec::from_iter(hashes.iter().copied().map(Sha256Hash)),
                ));
            }
        }
        Ok(writes.into_iter().map(Write::whatever_is_there).collect())
    }
}

/// The first leaf that the span has in each tile.
fn first_of_each_tile(span: &Range<u64>) -> impl Iterator<Item = u64> + use<> {
    let end = span.end;
    let firsts = std::iter::successors(Some(span.start), |index| {
        Some((index / TILE_WIDTH + 1) * TILE_WIDTH)
    });
    firsts.take_while(move |index| *index < end)
}
