//! The log of what staff did. A reason is free text that may name a person, so it is kept here,
//! where it can be erased, and not in the entry.

use forja_core::{
    content::Publication,
    decision::Decision,
    game::Game,
    holdings::Holdings,
    ids::{EntryId, PlayerId},
    key::{Family, Key, Range, staff_log},
    kinds::PUBLICATION,
    money::Cents,
    player::Role,
    staff::{act::Mandate, changes::FieldChange},
    time::{Timestamp, minutes},
};
use minicbor::{Decode, Encode};

use crate::{
    Action, Error, Store,
    content::Revision,
    erasure,
    paging::{Paged, Paging},
    row::{StoredRow, Write},
};

#[derive(Clone, Debug, Encode, Decode)]
pub struct StaffAct {
    #[n(0)]
    pub entry: EntryId,
    #[n(1)]
    pub at: Timestamp,
    #[n(2)]
    pub staff: PlayerId,
    /// Whose ledger holds the entry: the player acted on, or else the member of staff.
    #[n(3)]
    pub player: PlayerId,
    #[n(4)]
    pub kind: String,
    #[n(5)]
    pub reason: Option<String>,
    #[cbor(n(6), default)]
    pub changes: Vec<FieldChange>,
    #[n(7)]
    pub worth: Option<Cents>,
    /// Set when `staff` was the second person.
    #[n(8)]
    pub asked_by: Option<PlayerId>,
    /// Set when a service key acted in `staff`'s name.
    #[n(9)]
    pub key_name: Option<String>,
}

impl StaffAct {
    pub(crate) fn of(
        game: &Game,
        action: &Action,
        mandate: &Mandate,
        before: &Holdings,
        decision: &Decision,
    ) -> Self {
        let entry = &decision.entry;
        Self {
            entry: entry.id,
            at: entry.at,
            staff: mandate.member,
            player: entry.player,
            kind: game.kind_of(&entry.facts).name.to_owned(),
            reason: action.reason.clone(),
            changes: [action.changes.clone(), FieldChange::in_holdings(before, &decision.holdings)]
                .concat(),
            worth: Some(decision.worth).filter(|worth| *worth != Cents::ZERO),
            asked_by: mandate.asked_by,
            key_name: mandate.key_name.clone(),
        }
    }

    pub(crate) fn writes(&self) -> impl Iterator<Item = Write> + use<> {
        let key = Key::staff_act(self.at, self.entry);
        let trace = self.reason.as_ref().map(|_| erasure::trace(self.player, &key));
        [Write::create(key, self)].into_iter().chain(trace)
    }
}

fn members() -> String {
    Family::STAFF.of("MEMBERS")
}

/// Keeps the list of staff in step with a role.
pub fn membership(player: PlayerId, role: Role) -> Write {
    let key = Key::new(members(), player.to_string());
    if role == Role::Player { Write::delete(key, None) } else { Write::create(key, &player) }
        .whatever_is_there()
}

impl Store {
    pub async fn staff_members(&self) -> Result<Vec<PlayerId>, Error> {
        self.table.query(Range::whole(members())).await?.iter().map(StoredRow::value).collect()
    }

    /// The act that published a revision, with its entry. It is logged just after the revision's time.
    pub async fn act_behind(
        &self,
        revision: &Revision,
    ) -> Result<Option<(StaffAct, Publication)>, Error> {
        let Some(author) = revision.by else { return Ok(None) };
        let (first, last) = (revision.at.to_string(), revision.at.plus(minutes(1)).to_string());
        for row in self.table.query(Range { first, last, ..Range::whole(staff_log()) }).await? {
            let act: StaffAct = row.value()?;
            if act.kind == "publication"
                && act.asked_by.unwrap_or(act.staff) == author
                && let Some(publication) =
                    self.entry(act.entry).await?.and_then(|entry| PUBLICATION.read(&entry.facts))
                && publication.version == revision.version
            {
                return Ok(Some((act, publication)));
            }
        }
        Ok(None)
    }

    /// Newest first.
    pub async fn staff_acts(&self, paging: &Paging) -> Result<Paged<StaffAct>, Error> {
        self.read_page(Range::newest_in(staff_log()), paging).await
    }
}
