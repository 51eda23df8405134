//! Removing a player's personal data from every row that holds any.

use std::collections::BTreeSet;

use forja_core::{
    game::Game,
    gate::Gate,
    ids::PlayerId,
    key::{Family, Key, List, Range, TRACE},
    refusal::Code,
    row::Pointer,
    time::Timestamp,
};

use crate::{
    Error, Store,
    abuse::AbuseReport,
    accounts::Profile,
    approvals,
    approvals::Approval,
    inbox::Message,
    paging::Paging,
    row::{StoredRow, Versioned, Write},
    staff::StaffAct,
    until_uncontended,
};

const MESSAGES_AT_ONCE: usize = 25;

/// Write it together with the row that it leads to.
pub(crate) fn trace(player: PlayerId, row: &Key) -> Write {
    let Pointer { key, body } = Pointer::trace(player, row);
    Write::create(key, &body)
}

/// The writes that end an account. What protects or restrains its owner stays under the hash of the
/// address and of each identity, so that erasing and registering again lifts nothing.
pub fn last_writes(profile: &Profile, gate: &Gate, now: Timestamp) -> Vec<Write> {
    let own = [Key::profile(profile.player), Key::credentials(profile.player)];
    let gone = own
        .into_iter()
        .chain(profile.reservations())
        .chain(profile.email().map(Key::login_attempts));
    let kept = profile.kept_gate_keys().map(|key| keep_gate(key, gate, now));
    gone.map(|key| Write::delete(key, None)).chain(kept).map(Write::whatever_is_there).collect()
}

pub(crate) fn keep_gate(key: Key, gate: &Gate, now: Timestamp) -> Write {
    match gate.kept_after_erasure(now) {
        Some((kept, until)) => Write::create(key, &kept).expiring(until),
        None => Write::delete(key, None),
    }
}

/// What an erasure does on meeting a row that still needs its personal data.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfOpen {
    Refuse,
    GoOn,
}

/// The writes that take a player's data out of a shared row. None, if it holds none.
fn without_data_of(
    game: &Game,
    player: PlayerId,
    row: &StoredRow,
    if_open: IfOpen,
) -> Result<Vec<Write>, Error> {
    let version = Some(row.version()?);
    if let Some(kind) = game.row_kind(&row.key) {
        let read = |body| Ok(((kind.read)(&body)?, (kind.erased)(&body)?));
        let (before, erased) =
            read(row.body()?).map_err(|error: minicbor::decode::Error| row.damaged(error))?;
        if before.is_open && if_open == IfOpen::Refuse {
            // It was opened after the erasure began.
            let id = row.key.id::<String>().unwrap_or_default();
            return Err(Code::OrdersOpen
                .because(format!("{} {id} is still open", kind.name))
                .into());
        }
        let before = Some(Versioned { value: &before, version: row.version()? });
        return Ok(erased
            .map(|erased| Write::declared(&row.key, &erased, before))
            .unwrap_or_default());
    }
    let write = if row.key.is_in(Family::APPROVAL) {
        Some(row.versioned::<Approval>()?)
            .filter(|request| request.value.decided_by.is_none())
            .map(|request| request.decided_by(player))
    } else if row.key.is_in(Family::ABUSE) {
        Some(AbuseReport { reason: None, ..row.value()? }.write(version))
    } else {
        let act: StaffAct = row.value()?;
        act.reason
            .is_some()
            .then(|| Write::put(row.key.clone(), &StaffAct { reason: None, ..act }, version))
    };
    Ok(Vec::from_iter(write))
}

impl Store {
    /// What erased accounts left under its address and its identities.
    pub async fn kept_gate(&self, profile: &Profile) -> Result<Gate, Error> {
        let rows = self.table.get_many(&Vec::from_iter(profile.kept_gate_keys())).await?;
        let gates = rows.values().map(StoredRow::value).collect::<Result<Vec<Gate>, _>>()?;
        Ok(gates.into_iter().reduce(|all, gate| all.with_restraints_of(&gate)).unwrap_or_default())
    }

    /// Everything but the account's own rows. Each step is safe to repeat, so that an erasure that
    /// runs out of time can be asked for again.
    pub async fn erase_traces(&self, id: PlayerId, if_open: IfOpen) -> Result<(), Error> {
        for key in self.shared_rows_about(id).await? {
            until_uncontended(|| async {
                let Some(row) = self.table.get(&key).await? else { return Ok(()) };
                let writes = without_data_of(self.game(), id, &row, if_open)?;
                if writes.is_empty() { Ok(()) } else { self.table.save(&writes).await }
            })
            .await?;
        }
        for own in
            self.table.query(Range::whole(Family::MESSAGES.of(id))).await?.chunks(MESSAGES_AT_ONCE)
        {
            // The others' copies first, since they are found through these.
            until_uncontended(|| self.unsign_messages(id, own)).await?;
            self.table.delete_many(own.iter().map(|row| &row.key)).await?;
        }
        let mut keys = Vec::new();
        for family in [Family::PUSH, Family::BLOCKS, Family::NOTICES, Family::REASONS] {
            let rows = self.table.query(Range::whole(family.of(id))).await?;
            keys.extend(rows.into_iter().map(|row| row.key));
        }
        self.table.delete_many(&keys).await
    }

    /// Format 1 wrote no traces, so its rows are found through the indexes.
    async fn shared_rows_about(&self, id: PlayerId) -> Result<BTreeSet<Key>, Error> {
        let mut keys = BTreeSet::new();
        for row in self
            .table
            .query(Range {
                first: TRACE.to_owned(),
                last: format!("{TRACE}~"),
                ..Range::whole(Key::player(id).partition)
            })
            .await?
        {
            let (partition, sort) = row.value()?;
            keys.insert(Key { partition, sort });
        }
        for list in self.game().all(|declared| declared.personal_lists).chain([&List::ACTS]) {
            let rows = self.table.query(list.of(id).ascending()).await?;
            keys.extend(rows.into_iter().map(|row| row.key));
        }
        let waiting = self.waiting_approvals(&Paging::ALL).await?;
        keys.extend(
            waiting
                .items()
                .filter(|request| request.player == id)
                .map(|request| approvals::key(request.id)),
        );
        Ok(keys)
    }

    /// Whoever was written to keeps the words, which may be their evidence, without the name.
    async fn unsign_messages(&self, id: PlayerId, own: &[StoredRow]) -> Result<(), Error> {
        let messages = own.iter().map(StoredRow::value).collect::<Result<Vec<Message>, _>>()?;
        let theirs = Vec::from_iter(
            messages
                .iter()
                .filter(|message| message.from == id)
                .map(|message| message.key_for(message.to)),
        );
        let mut writes = Vec::new();
        for row in self.table.get_many(&theirs).await?.values() {
            let message = Message { from_name: String::new(), ..row.value()? };
            writes.push(message.write_for(message.to, Some(row.version()?)));
        }
        if writes.is_empty() { Ok(()) } else { self.table.save(&writes).await }
    }
}
