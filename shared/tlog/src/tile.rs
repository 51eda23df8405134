//! Where a hash is kept. A tile is up to 256 hashes of one level, and each level is 8 of the tree's.

use std::{collections::BTreeSet, fmt, str::FromStr};

use crate::Invalid;

pub const TILE_WIDTH: u64 = 1 << TILE_HEIGHT;
pub(crate) const TILE_HEIGHT: u32 = 8;
const LEVELS: u32 = u64::BITS / TILE_HEIGHT;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile {
    pub level: u32,
    pub number: u64,
}

impl Tile {
    /// The one of this level that has, or will have, the hash above a leaf.
    pub fn above(index: u64, level: u32) -> Self {
        Self { level, number: (index >> (level * TILE_HEIGHT)) / TILE_WIDTH }
    }

    /// How many hashes it has in a tree of this size.
    pub fn width_in(self, size: u64) -> usize {
        let before = self.number.saturating_mul(TILE_WIDTH);
        (size >> (self.level * TILE_HEIGHT)).saturating_sub(before).min(TILE_WIDTH) as usize
    }

    /// All that a tree's root needs, and any proof about one of these leaves.
    pub fn around(indexes: impl IntoIterator<Item = u64>, size: u64) -> BTreeSet<Self> {
        let above = |index| (0..LEVELS).map(move |level| Self::above(index, level));
        let all = indexes.into_iter().chain([size]).flat_map(above);
        all.filter(|tile| tile.width_in(size) > 0).collect()
    }
}

/// What follows `tile/` in an address, as in `0/x001/234.p/5` or `entries/007`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TilePath {
    pub tile: Tile,
    pub width: usize,
    /// It names the leaves themselves, and not their hashes.
    pub is_of_entries: bool,
}

impl TilePath {
    pub fn of(tile: Tile, size: u64) -> Self {
        Self { tile, width: tile.width_in(size), is_of_entries: false }
    }

    fn read(path: &str) -> Option<Self> {
        let (level, rest) = path.split_once('/')?;
        let (number, width) = match rest.split_once(".p/") {
            Some((number, width)) => (number, width.parse::<u8>().ok()?.into()),
            None => (rest, TILE_WIDTH as usize),
        };
        let is_of_entries = level == "entries";
        let level = if is_of_entries { 0 } else { level.parse().ok()? };
        let tile = Tile { level, number: number.replace(['x', '/'], "").parse().ok()? };
        (level < LEVELS && width > 0).then_some(Self { tile, width, is_of_entries })
    }
}

impl FromStr for TilePath {
    type Err = Invalid;

    fn from_str(path: &str) -> Result<Self, Invalid> {
        // Each tile has one spelling, so that a cache holds it once.
        let read = Self::read(path).filter(|read| read.to_string() == path);
        read.ok_or_else(|| "not the path of a tile".into())
    }
}

impl fmt::Display for TilePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Tile { level, number } = self.tile;
        match self.is_of_entries {
            true => f.write_str("entries/")?,
            false => write!(f, "{level}/")?,
        }
        for power in (1..=number.max(1).ilog(1000)).rev() {
            write!(f, "x{:03}/", number / 1000_u64.pow(power) % 1000)?;
        }
        write!(f, "{:03}", number % 1000)?;
        if self.width < TILE_WIDTH as usize {
            write!(f, ".p/{}", self.width)?;
        }
        Ok(())
    }
}

/// The body of a tile of entries: each leaf after its length.
pub fn entry_bundle<const LENGTH: usize>(leaves: impl Iterator<Item = [u8; LENGTH]>) -> Vec<u8> {
    leaves.flat_map(|leaf| (LENGTH as u16).to_be_bytes().into_iter().chain(leaf)).collect()
}
