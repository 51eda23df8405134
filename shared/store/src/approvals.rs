//! Staff acts that wait for a second person.

use forja_core::{
    content::Publication,
    gift::Gift,
    ids::{EntryId, PlayerId},
    key::{Family, Key, List},
    money::Cents,
    parts::Opaque,
    time::Timestamp,
    transaction::Transaction,
};
use minicbor::{Decode, Encode};

use crate::{
    Action, Error, Store, erasure,
    paging::{Paged, Paging},
    row::{Versioned, Write},
};

#[derive(Clone, Debug, Encode, Decode)]
pub struct Approval {
    /// Of the entry that asked.
    #[n(0)]
    pub id: EntryId,
    #[n(1)]
    pub asked_by: PlayerId,
    #[n(2)]
    pub player: PlayerId,
    /// Empty unless it is a grant.
    #[n(3)]
    gift_json: String,
    #[n(4)]
    pub worth: Cents,
    #[n(5)]
    pub asked_at: Timestamp,
    /// Dropped at the decision, after which the staff log has it.
    #[n(6)]
    pub reason: Option<String>,
    #[n(7)]
    pub decided_by: Option<PlayerId>,
    #[n(8)]
    other: Option<Opaque>,
    #[n(9)]
    publication: Option<Publication>,
    #[n(10)]
    transaction_json: Option<String>,
}

/// What a member of staff has asked a second person to do.
#[derive(Clone, Debug)]
pub enum Asked {
    Grant(Gift),
    Transaction(Transaction),
    /// An act of a mechanic's, in that mechanic's own terms.
    Other(Opaque),
    /// Its version has been uploaded, and is not current.
    Publication(Publication),
}

pub(crate) fn key(id: EntryId) -> Key {
    Family::APPROVAL.row(id)
}

impl Approval {
    /// The request that `action` makes, in place of the act itself.
    pub fn of(
        action: &Action,
        asked_by: PlayerId,
        asked: Asked,
        worth: Cents,
        asked_at: Timestamp,
    ) -> Self {
        let (id, player, reason) =
            (action.request.entry_id, action.request.player, action.reason.clone());
        let blank = Self {
            id,
            asked_by,
            player,
            gift_json: String::new(),
            worth,
            asked_at,
            reason,
            decided_by: None,
            other: None,
            publication: None,
            transaction_json: None,
        };
        match asked {
            Asked::Grant(gift) => Self { gift_json: serde_json::json!(gift).to_string(), ..blank },
            Asked::Transaction(transaction) => {
                Self { transaction_json: Some(serde_json::json!(transaction).to_string()), ..blank }
            }
            Asked::Other(act) => Self { other: Some(act), ..blank },
            Asked::Publication(publication) => Self { publication: Some(publication), ..blank },
        }
    }

    pub fn asked(&self) -> Result<Asked, Error> {
        let asked = match (self.other.clone(), self.publication.clone(), &self.transaction_json) {
            (Some(act), ..) => Ok(Asked::Other(act)),
            (_, Some(publication), _) => Ok(Asked::Publication(publication)),
            (.., Some(transaction)) => serde_json::from_str(transaction).map(Asked::Transaction),
            _ => serde_json::from_str(&self.gift_json).map(Asked::Grant),
        };
        asked.map_err(|error| Error::Broken(format!("request {}: {error}", self.id)))
    }

    pub fn create(&self) -> [Write; 2] {
        [
            Write::create(key(self.id), self)
                .listed(List::WAITING_APPROVALS.only().dated(self.asked_at, self.id)),
            erasure::trace(self.player, &key(self.id)),
        ]
    }
}

impl Versioned<Approval> {
    pub fn decided_by(&self, staff: PlayerId) -> Write {
        Write::put(
            key(self.value.id),
            &Approval { decided_by: Some(staff), reason: None, ..self.value.clone() },
            Some(self.version),
        )
    }
}

impl Store {
    pub async fn approval(&self, id: EntryId) -> Result<Versioned<Approval>, Error> {
        self.table.named("request", &key(id)).await
    }

    /// Oldest first.
    pub async fn waiting_approvals(&self, paging: &Paging) -> Result<Paged<Approval>, Error> {
        self.read_page(List::WAITING_APPROVALS.only().ascending(), paging).await
    }
}
