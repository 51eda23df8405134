//! The content that came before the current one, for what is earned by the passing of time.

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
    /// The latest revision that changed what time earns.
    pub accrual_changed_in: u64,
    /// Oldest first, once a rule has asked with `Need::ContentSince`.
    pub eras: Option<&'a [Era<'a>]>,
}
