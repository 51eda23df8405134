//! Players' reports of abuse, which wait in a queue for support.

use forja_core::{
    ids::{EntryId, PlayerId},
    key::{Family, Key, List},
    time::{Timestamp, days},
};
use minicbor::{Decode, Encode};

use crate::{
    Error, Store, erasure,
    paging::{Paged, Paging},
    row::{Versioned, Write},
};

const DAYS_KEPT_CLOSED: u32 = 90;

#[derive(Clone, Debug, Encode, Decode)]
pub struct AbuseReport {
    #[n(0)]
    pub id: EntryId,
    #[n(1)]
    pub at: Timestamp,
    #[n(2)]
    pub reporter: PlayerId,
    #[n(3)]
    pub accused: PlayerId,
    /// `None` once the reporter is erased.
    #[n(4)]
    pub reason: Option<String>,
    /// What the accused wrote to the reporter, and when. It is copied, since messages expire.
    #[n(5)]
    pub messages: Vec<(Timestamp, String)>,
    #[n(6)]
    pub closed: Option<(PlayerId, Timestamp)>,
}

fn key(id: EntryId) -> Key {
    Family::ABUSE.row(id)
}

impl AbuseReport {
    pub fn create(&self) -> [Write; 2] {
        [self.write(None), erasure::trace(self.reporter, &key(self.id))]
    }

    pub(crate) fn write(&self, read_version: Option<u64>) -> Write {
        let write = Write::put(key(self.id), self, read_version);
        match self.closed {
            Some((_, at)) => write.expiring(at.plus(days(DAYS_KEPT_CLOSED))),
            None => write.listed(List::OPEN_ABUSE_REPORTS.only().dated(self.at, self.id)),
        }
    }
}

impl Versioned<AbuseReport> {
    pub fn closed_by(&self, staff: PlayerId, at: Timestamp) -> Write {
        AbuseReport { closed: Some((staff, at)), ..self.value.clone() }.write(Some(self.version))
    }
}

impl Store {
    pub async fn abuse_report(&self, id: EntryId) -> Result<Versioned<AbuseReport>, Error> {
        self.table.named("report", &key(id)).await
    }

    /// Oldest first.
    pub async fn open_abuse_reports(&self, paging: &Paging) -> Result<Paged<AbuseReport>, Error> {
        self.read_page(List::OPEN_ABUSE_REPORTS.only().ascending(), paging).await
    }
}
