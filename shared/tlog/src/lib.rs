//! The formats of a transparency log, as C2SP specifies them: `signed-note`, `tlog-checkpoint` and
//! `tlog-tiles`, over the Merkle tree of RFC 6962. Nothing here does I/O or knows what is logged.

#![warn(unreachable_pub)]

mod checkpoint;
mod note;
mod tile;
mod tiles;
mod tree;

pub use self::{
    checkpoint::Checkpoint,
    note::{Signer, Verifier},
    tile::{TILE_WIDTH, Tile, TilePath, entry_bundle},
    tiles::Tiles,
    tree::{Hash, Tree, decode_hash, encode_hash, leaf_hash},
};

/// Why a note, a key or a tile cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(pub String);

impl From<&str> for Invalid {
    fn from(why: &str) -> Self {
        Self(why.to_owned())
    }
}
