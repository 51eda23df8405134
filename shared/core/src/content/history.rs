//! The content that came before the current one, for what is earned by the passing of time.

use super::Content;
use crate::time::Timestamp;

/// One revision, or a stretch of it between events, and when it came into force.
#[derive(Clone, Copy, Debug)]
pub struct Era<'a> {
    pub revision: u64,
    pub from: Timestamp,
    /// When an event last changed what time earns under this revision, if one has.
    pub turned_at: Timestamp,
    pub content: &'a Content,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct History<'a> {
    /// The latest revision that changed what time earns.
    pub accrual_changed_in: u64,
    /// The [`Era::turned_at`] of the current content.
    pub turned_at: Timestamp,
    /// Oldest first, once a rule has asked with `Need::ContentSince`.
    pub eras: Option<&'a [Era<'a>]>,
}
