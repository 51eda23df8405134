//! What one query reads.

use super::{Index, Partition};

/// Up to `limit` rows of one partition, with sort keys from `first` to `last`.
#[derive(Clone, Debug)]
pub struct Range {
    pub index: Option<Index>,
    pub partition: String,
    pub first: String,
    pub last: String,
    pub descending: bool,
    pub limit: usize,
}

impl Range {
    pub fn newest_in(partition: String) -> Self {
        Self { descending: true, ..Self::whole(partition) }
    }

    pub fn whole(partition: impl Into<String>) -> Self {
        // Sort keys begin with a letter, a digit or a dash, all of which lie between these.
        let (first, last) = ("!".to_owned(), "~".to_owned());
        Self {
            index: None,
            partition: partition.into(),
            first,
            last,
            descending: false,
            limit: usize::MAX,
        }
    }
}

impl Partition {
    pub fn ascending(self) -> Range {
        Range { index: Some(self.index), ..Range::whole(self.name) }
    }

    pub fn descending(self) -> Range {
        Range { descending: true, ..self.ascending() }
    }
}
