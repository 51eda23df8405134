//! Growing a tree, and making its proofs, from a few of its tiles.

use std::{collections::BTreeMap, ops::Range};

use crate::{
    Hash, Invalid, TILE_WIDTH, Tile, Tree,
    tile::TILE_HEIGHT,
    tree::{Descent, halves, node_hash, root_of},
};

/// Some tiles of a tree of one size. [`Tile::around`] says which each use needs.
#[derive(Debug)]
pub struct Tiles {
    size: u64,
    loaded: BTreeMap<Tile, Vec<Hash>>,
}

impl Tiles {
    pub fn of_size(size: u64) -> Self {
        Self { size, loaded: BTreeMap::new() }
    }

    /// `hashes` may be those of a larger tree.
    pub fn load(&mut self, tile: Tile, hashes: &[Hash]) -> Result<(), Invalid> {
        let due = hashes.get(..tile.width_in(self.size)).ok_or_else(|| lacking(tile))?;
        self.loaded.insert(tile, due.to_vec());
        Ok(())
    }

    pub fn iter(&self) -> impl Iterator<Item = (Tile, &[Hash])> {
        self.loaded.iter().map(|(tile, hashes)| (*tile, &hashes[..]))
    }

    pub fn push(&mut self, leaf_hash: Hash) {
        let mut hash = leaf_hash;
        for level in 0.. {
            let tile = self.loaded.entry(Tile::above(self.size, level)).or_default();
            tile.push(hash);
            if tile.len() < TILE_WIDTH as usize {
                break;
            }
            hash = root_of(tile);
        }
        self.size += 1;
    }

    pub fn tree(&self) -> Result<Tree, Invalid> {
        self.tree_at(self.size)
    }

    /// The tree as it was with this many leaves.
    pub fn tree_at(&self, size: u64) -> Result<Tree, Invalid> {
        match size {
            0 => Ok(Tree::empty()),
            _ => Ok(Tree { size, root: self.hash_of(&(0..size))? }),
        }
    }

    pub fn prove_inclusion(&self, index: u64) -> Result<Vec<Hash>, Invalid> {
        if index >= self.size {
            return Err("the tree has no such leaf".into());
        }
        self.hashes_of(Descent::to_leaf(index, self.size).siblings)
    }

    pub fn prove_growth_from(&self, older_size: u64) -> Result<Vec<Hash>, Invalid> {
        if older_size > self.size {
            return Err("the tree has shrunk".into());
        }
        if older_size == 0 {
            return Ok(Vec::new());
        }
        let Descent { end, siblings } = Descent::to_older_edge(older_size, self.size);
        self.hashes_of((end.start > 0).then_some(end).into_iter().chain(siblings))
    }

    fn hashes_of(&self, spans: impl IntoIterator<Item = Range<u64>>) -> Result<Vec<Hash>, Invalid> {
        spans.into_iter().map(|span| self.hash_of(&span)).collect()
    }

    /// `span` is the leaves of a subtree.
    fn hash_of(&self, span: &Range<u64>) -> Result<Hash, Invalid> {
        let leaves = span.end - span.start;
        if !leaves.is_power_of_two() {
            let (left, right) = halves(span);
            return Ok(node_hash(&self.hash_of(&left)?, &self.hash_of(&right)?));
        }
        let tile = Tile::above(span.start, leaves.ilog2() / TILE_HEIGHT);
        let below = tile.level * TILE_HEIGHT;
        let first = ((span.start >> below) % TILE_WIDTH) as usize;
        let place = first..first + (leaves >> below) as usize;
        let hashes = self.loaded.get(&tile).and_then(|hashes| hashes.get(place));
        hashes.map(root_of).ok_or_else(|| lacking(tile))
    }
}

fn lacking(Tile { level, number }: Tile) -> Invalid {
    Invalid(format!("tile {number} of level {level} lacks hashes"))
}
