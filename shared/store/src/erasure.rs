//! Removing a player's personal data from every row that holds any.

use forja_core::{
    cash_out::CashOut,
    gate::Gate,
    ids::PlayerId,
    market::order::{Custody, Order},
    refusal::Code,
    time::Timestamp,
};
use minicbor::Decode;

use crate::{
    Error, Store,
    accounts::Profile,
    approvals::Approval,
    cash_outs::cash_out_write,
    inbox::Message,
    key::{Index, Key},
    market::order_writes,
    paging::Paging,
    push,
    row::{Row, Write},
    staff::StaffAct,
    table::Range,
    until_uncontended,
};

/// The writes that end an account. An exclusion or a ban stays under the hash of the address, so
/// that erasing and registering again does not lift it.
pub fn last_writes(profile: &Profile, gate: &Gate) -> Vec<Write> {
    let (id, email) = (profile.player, &profile.email);
    let gone = [
        Key::profile(id),
        Key::credentials(id),
        Key::email(email),
        Key::login_attempts(email),
        Key::shop(id),
        Key::seller(id),
    ];
    let kept = Gate {
        banned: gate.banned,
        self_excluded_until: gate.self_excluded_until,
        ..Gate::default()
    };
    let until = if kept.banned { Some(Timestamp::FOREVER) } else { kept.self_excluded_until };
    let keep = until.map(|until| Write::create(Key::kept_gate(email), &kept).expiring(until));
    gone.into_iter()
        .map(|key| Write::delete(key, None))
        .chain(keep)
        .map(Write::whatever_is_there)
        .collect()
}

/// It was opened after the erasure began, and needs the address or the Pix key.
fn still_open(what: &str, id: impl std::fmt::Display) -> Error {
    Code::OrdersOpen.because(format!("{what} {id} is still open")).into()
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
    pub async fn erase_traces(&self, id: PlayerId) -> Result<(), Error> {
        self.rewrite(format!("ORDERS#{id}"), |mut order: Order, version| {
            if order.custody == Custody::Reserved {
                return Err(still_open("order", order.id));
            }
            let before = order.clone();
            (order.intent.payer_email, order.trouble) = (String::new(), None);
            Ok(if order == before {
                Vec::new()
            } else {
                order_writes(&order, Some(&before), Some(version))
            })
        })
        .await?;
        self.rewrite(format!("CASHOUTS#{id}"), |cash_out: CashOut, version| {
            if cash_out.status.is_open() {
                return Err(still_open("cash-out", cash_out.id));
            }
            Ok(vec![cash_out_write(&CashOut { pix_key: None, ..cash_out }, Some(version))])
        })
        .await?;
        self.rewrite(format!("ACTS#{id}"), |act: StaffAct, _| {
            Ok(vec![StaffAct { reason: None, ..act }.write().whatever_is_there()])
        })
        .await?;
        let waiting = self.waiting_approvals(&Paging::ALL).await?;
        for Approval { id: request, .. } in waiting.items().filter(|approval| approval.player == id)
        {
            until_uncontended(|| async {
                self.table.save(&[self.approval(*request).await?.decided_by(id)]).await
            })
            .await?;
        }

        let mut keys = Vec::new();
        for row in self.table.query(Range::whole(format!("MESSAGES#{id}"))).await? {
            let Message { from, to, .. } = row.value()?;
            // The other's copy first, since it is found through this one.
            keys.extend([
                Key::new(format!("MESSAGES#{}", if from == id { to } else { from }), &row.key.sort),
                row.key,
            ]);
        }
        for partition in
            [push::partition(id), Key::block(id, id).partition, format!("NOTICES#{id}")]
        {
            keys.extend(
                self.table.query(Range::whole(partition)).await?.into_iter().map(|row| row.key),
            );
        }
        self.table.delete_many(&keys).await
    }

    /// Applies `change` to each row of one of the player's lists.
    async fn rewrite<T: for<'b> Decode<'b, ()>>(
        &self,
        list: String,
        change: impl Fn(T, u64) -> Result<Vec<Write>, Error>,
    ) -> Result<(), Error> {
        for found in
            self.table.query(Range { index: Some(Index::First), ..Range::whole(list) }).await?
        {
            until_uncontended(|| async {
                let Some(row) = self.table.get(&found.key).await? else { return Ok(()) };
                let writes = change(row.value()?, row.version()?)?;
                if writes.is_empty() { Ok(()) } else { self.table.save(&writes).await }
            })
            .await?;
        }
        Ok(())
    }
}
