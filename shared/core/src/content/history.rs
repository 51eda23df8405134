//! What a hunt has to know of the content that came before the current one.

use super::Content;
use crate::time::Timestamp;

/// One revision, and when it came into force.
#[derive(Clone, Copy, Debug)]
pub struct Era<'a> {
    pub revision: u64,
    pub from: Timestamp,
    pub content: &'a Content,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct History<'a> {
    /// The latest revision that changed what a hunt earns.
    pub hunts_changed_in: u64,
    /// Oldest first, once a rule has asked with `Need::ContentSince`.
    pub eras: Option<&'a [Era<'a>]>,
    /// The order of the stages in which a camp's `counted_clears` are to be read. `None` is the
    /// current order.
    pub counted_stages: Option<&'a [String]>,
}
