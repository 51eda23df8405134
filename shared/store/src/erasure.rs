//! Removing a player's personal data from every row that holds any.

use std::collections::BTreeSet;

use forja_core::{
    cash_out::CashOut,
    gate::Gate,
    ids::PlayerId,
    market::order::{Custody, Order},
    refusal::Code,
    time::Timestamp,
};

use crate::{
    Error, Store,
    abuse::AbuseReport,
    accounts::Profile,
    approvals::{self, Approval},
    cash_outs::cash_out_write,
    family::Family,
    inbox::Message,
    key::Key,
    list::List,
    market::order_writes,
    paging::Paging,
    row::{Row, Write},
    staff::StaffAct,
    table::Range,
    until_uncontended,
};

const TRACE: &str = "TRACE#";
const MESSAGES_AT_ONCE: usize = 25;

/// Points from a player's own partition to a shared row with their data in it. Write it with that
/// row: an index could lag behind an erasure, and this cannot.
pub(crate) fn trace(player: PlayerId, row: &Key) -> Write {
    Write::create(
        Key { sort: format!("{TRACE}{row}"), ..Key::player(player) },
        &(&row.partition, &row.sort),
    )
}

/// The writes that end an account. What protects or restrains its owner stays under the hash of
/// the address, so that erasing and registering again lifts nothing.
pub fn last_writes(profile: &Profile, gate: &Gate, now: Timestamp) -> Vec<Write> {
    let (id, email) = (profile.player, &profile.email);
    let gone = [
        Key::profile(id),
        Key::credentials(id),
        Key::email(email),
        Key::login_attempts(email),
        Key::shop(id),
    ];
    let kept = keep_gate(Key::kept_gate(email), gate, now);
    gone.into_iter()
        .map(|key| Write::delete(key, None))
        .chain([kept])
        .map(Write::whatever_is_there)
        .collect()
}

pub(crate) fn keep_gate(key: Key, gate: &Gate, now: Timestamp) -> Write {
    match gate.kept_after_erasure(now) {
        Some((kept, until)) => Write::create(key, &kept).expiring(until),
        None => Write::delete(key, None),
    }
}

/// What an erasure does on meeting an order or a cash-out that is still open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfOpen {
    Refuse,
    GoOn,
}

/// It was opened after the erasure began, and needs the address or the Pix key.
fn still_open(what: &str, id: impl std::fmt::Display) -> Error {
    Code::OrdersOpen.because(format!("{what} {id} is still open")).into()
}

/// The writes that take a player's data out of a shared row. None, if it holds none.
fn without_data_of(player: PlayerId, row: &Row, if_open: IfOpen) -> Result<Vec<Write>, Error> {
    let version = Some(row.version()?);
    let write = if row.key.is_in(Family::ORDER) {
        let before: Order = row.value()?;
        if before.custody == Custody::Reserved && if_open == IfOpen::Refuse {
            return Err(still_open("order", before.id));
        }
        let mut order = before.clone();
        (order.intent.payer_email, order.trouble) = (String::new(), None);
        return Ok(if order == before {
            Vec::new()
        } else {
            order_writes(&order, Some(&before), version)
        });
    } else if row.key.is_in(Family::CASH_OUT) {
        let cash_out: CashOut = row.value()?;
        if cash_out.status.is_open() && if_open == IfOpen::Refuse {
            return Err(still_open("cash-out", cash_out.id));
        }
        cash_out.pix_key.is_some().then(|| {
            cash_out_write(&CashOut { pix_key: None, rejection_reason: None, ..cash_out }, version)
        })
    } else if row.key.is_in(Family::APPROVAL) {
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
    /// What an erased account left for its address.
    pub async fn kept_gate(&self, email: &str) -> Result<Gate, Error> {
        Ok(self
            .table
            .get(&Key::kept_gate(email))
            .await?
            .as_ref()
            .map(Row::value)
            .transpose()?
            .unwrap_or_default())
    }

    /// Everything but the account's own rows. Each step is safe to repeat, so that an erasure that
    /// runs out of time can be asked for again.
    pub async fn erase_traces(&self, id: PlayerId, if_open: IfOpen) -> Result<(), Error> {
        for key in self.shared_rows_about(id).await? {
            until_uncontended(|| async {
                let Some(row) = self.table.get(&key).await? else { return Ok(()) };
                let writes = without_data_of(id, &row, if_open)?;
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
        for family in [Family::PUSH, Family::BLOCKS, Family::NOTICES] {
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
        for list in [List::PURCHASES, List::CASH_OUTS, List::ACTS] {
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
    async fn unsign_messages(&self, id: PlayerId, own: &[Row]) -> Result<(), Error> {
        let messages = own.iter().map(Row::value).collect::<Result<Vec<Message>, _>>()?;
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
