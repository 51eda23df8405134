//! What a log signs of itself: its name, its size and its root.

use std::fmt;

use crate::{Invalid, Tree, Verifier, decode_hash, encode_hash};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    /// The name of the log.
    pub origin: String,
    pub tree: Tree,
}

impl Checkpoint {
    /// Reads a signed one.
    pub fn open(note: &str, key: &Verifier) -> Result<Self, Invalid> {
        let mut lines = key.open(note)?.lines();
        let mut read = || {
            let origin = lines.next().filter(|origin| !origin.is_empty())?.to_owned();
            let tree =
                Tree { size: lines.next()?.parse().ok()?, root: decode_hash(lines.next()?)? };
            Some(Self { origin, tree })
        };
        read().ok_or_else(|| "it is not a checkpoint".into())
    }
}

impl fmt::Display for Checkpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n{}\n{}", self.origin, self.tree.size, encode_hash(&self.tree.root))
    }
}
