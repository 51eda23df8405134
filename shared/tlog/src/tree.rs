//! The Merkle tree, and checking its two kinds of proof.

use std::ops::Range;

use base64::prelude::*;
use sha2::{Digest, Sha256};

pub type Hash = [u8; 32];

pub fn leaf_hash(leaf: &[u8]) -> Hash {
    Sha256::new().chain_update([0]).chain_update(leaf).finalize().into()
}

pub(crate) fn node_hash(left: &Hash, right: &Hash) -> Hash {
    Sha256::new().chain_update([1]).chain_update(left).chain_update(right).finalize().into()
}

pub fn encode_hash(hash: &Hash) -> String {
    BASE64_STANDARD.encode(hash)
}

pub fn decode_hash(text: &str) -> Option<Hash> {
    BASE64_STANDARD.decode(text).ok()?.try_into().ok()
}

/// The left side takes the largest power of two that leaves the right side something.
pub(crate) fn halves(span: &Range<u64>) -> (Range<u64>, Range<u64>) {
    let middle = span.start + (1 << (span.end - span.start - 1).ilog2());
    (span.start..middle, middle..span.end)
}

pub(crate) fn root_of(hashes: &[Hash]) -> Hash {
    match hashes {
        [] => Sha256::digest([]).into(),
        [only] => *only,
        _ => {
            let (left, right) = hashes.split_at(1 << (hashes.len() - 1).ilog2());
            node_hash(&root_of(left), &root_of(right))
        }
    }
}

/// The way down from the root towards one leaf: the subtree where it stops, and the sibling of each
/// subtree on the way, from the lowest up.
pub(crate) struct Descent {
    pub end: Range<u64>,
    pub siblings: Vec<Range<u64>>,
}

impl Descent {
    pub(crate) fn to_leaf(index: u64, size: u64) -> Self {
        Self::until(index, size, |span| span.end - span.start == 1)
    }

    /// To the largest subtree that ends where the older tree did.
    pub(crate) fn to_older_edge(older_size: u64, size: u64) -> Self {
        Self::until(older_size - 1, size, |span| span.end == older_size)
    }

    fn until(index: u64, size: u64, is_the_end: impl Fn(&Range<u64>) -> bool) -> Self {
        let (mut end, mut siblings) = (0..size, Vec::new());
        while !is_the_end(&end) {
            let (left, right) = halves(&end);
            let sibling;
            (end, sibling) = if left.contains(&index) { (left, right) } else { (right, left) };
            siblings.push(sibling);
        }
        siblings.reverse();
        Self { end, siblings }
    }

    /// The root that these hashes of the siblings lead to, and the root of only what lies up to the end.
    fn climb(&self, from: &Hash, hashes: &[Hash]) -> Option<(Hash, Hash)> {
        let step = |(whole, older), (span, hash): (&Range<u64>, &Hash)| {
            if span.start < self.end.start {
                (node_hash(hash, &whole), node_hash(hash, &older))
            } else {
                (node_hash(&whole, hash), older)
            }
        };
        (hashes.len() == self.siblings.len())
            .then(|| self.siblings.iter().zip(hashes).fold((*from, *from), step))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tree {
    pub size: u64,
    pub root: Hash,
}

impl Tree {
    pub fn empty() -> Self {
        Self { size: 0, root: root_of(&[]) }
    }

    /// Whether `path` proves that the leaf with this hash is at `index`.
    pub fn includes(&self, index: u64, leaf_hash: &Hash, path: &[Hash]) -> bool {
        index < self.size
            && Descent::to_leaf(index, self.size)
                .climb(leaf_hash, path)
                .is_some_and(|(root, _)| root == self.root)
    }

    /// Whether `proof` proves that this tree is `older` with leaves added, and none changed.
    pub fn extends(&self, older: &Self, proof: &[Hash]) -> bool {
        if older.size == 0 {
            return proof.is_empty() && *older == Self::empty() && (self.size > 0 || self == older);
        }
        if older.size > self.size {
            return false;
        }
        let descent = Descent::to_older_edge(older.size, self.size);
        // A proof leaves out its first hash where that is the older root itself.
        let split = match descent.end.start {
            0 => Some((&older.root, proof)),
            _ => proof.split_first(),
        };
        split.and_then(|(from, rest)| descent.climb(from, rest)) == Some((self.root, older.root))
    }
}
