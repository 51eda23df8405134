//! Making a restored table safe to serve.

use std::collections::BTreeMap;

use forja_core::{
    cash_out::CashOut,
    gate::Gate,
    ids::{CashOutId, PlayerId},
    player::Player,
    slot::pool::{Manifest, Pool, PoolStatus},
    switches::{Feature, Features, Switches},
    time::days,
};

use crate::{
    Error, Store,
    accounts::Profile,
    erasure::keep_gate,
    family::Family,
    key::{self, Key},
    market::sellers::SellerTokens,
    row::{Row, Write},
    slot::pool_write,
};

/// The rows of a table that say what a backup of it must not forget.
#[derive(Default)]
pub struct Records {
    pub players: BTreeMap<PlayerId, Player>,
    pub cash_outs: BTreeMap<CashOutId, CashOut>,
    /// The row under which each player's gate would outlive their account.
    addresses: BTreeMap<PlayerId, Key>,
    kept_gates: Vec<(Key, Gate)>,
    sellers: Vec<SellerTokens>,
}

impl Records {
    fn note(&mut self, row: &Row) -> Result<(), Error> {
        if row.key.is_in(Family::PLAYER) && row.key.sort == key::STATE {
            let player: Player = row.value()?;
            self.players.insert(player.id, player);
        } else if row.key.is_in(Family::CASH_OUT) {
            let cash_out: CashOut = row.value()?;
            self.cash_outs.insert(cash_out.id, cash_out);
        } else if row.key.is_in(Family::PROFILE) {
            let profile: Profile = row.value()?;
            self.addresses.insert(profile.player, Key::kept_gate(&profile.email));
        } else if row.key.is_in(Family::EMAIL) && row.key.sort == key::KEPT_GATE {
            self.kept_gates.push((row.key.clone(), row.value()?));
        } else if row.key.is_in(Family::SELLER) {
            self.sellers.push(row.value()?);
        }
        Ok(())
    }
}

impl Store {
    /// Reads the whole table. Beside the records, it returns what is wrong with each row that it
    /// could not read.
    pub async fn records(&self) -> Result<(Records, Vec<Error>), Error> {
        let (mut records, mut damage) = (Records::default(), Vec::new());
        self.table.scan(None, |row| damage.extend(records.note(&row).err())).await?;
        Ok((records, damage))
    }

    /// Keeps under their address the restraints of those who have no account in this table: they
    /// registered after the backup, or were erased.
    pub async fn carry_kept_gates(&self, later: &Records, restored: &Records) -> Result<(), Error> {
        let newcomers =
            later.players.values().filter(|player| !restored.players.contains_key(&player.id));
        let theirs =
            newcomers.filter_map(|player| Some((later.addresses.get(&player.id)?, &player.gate)));
        for (key, gate) in later.kept_gates.iter().map(|(key, gate)| (key, gate)).chain(theirs) {
            if gate.kept_after_erasure(self.now()).is_some() {
                let here =
                    self.table.find::<Gate>(key).await?.map(|row| row.value).unwrap_or_default();
                let both = gate.with_restraints_of(&here);
                self.table
                    .save(&[keep_gate(key.clone(), &both, self.now()).whatever_is_there()])
                    .await?;
            }
        }
        Ok(())
    }

    /// A refresh token works once, so those of a backup are dead if they have been used since.
    /// Returns how many were replaced.
    pub async fn carry_seller_tokens(&self, later: &Records) -> Result<usize, Error> {
        let mut replaced = 0;
        for tokens in later.sellers.iter().filter(|tokens| !tokens.are_gone()) {
            if let Some(here) = self.seller_tokens(tokens.account).await?
                && here.value.seller == tokens.seller
                && here.value.expires_at < tokens.expires_at
            {
                let kept_until = here.value.kept_until;
                self.replace_seller_tokens(
                    &here,
                    SellerTokens { leased_until: None, kept_until, ..tokens.clone() },
                )
                .await?;
                replaced += 1;
            }
        }
        Ok(replaced)
    }

    pub async fn pause_cash_outs(&self) -> Result<(), Error> {
        let current = self.reread_head().await?;
        let paused = current.switches().paused.with(Features::of(&[Feature::CashOuts]));
        self.save_with_head(&[current.with_switches(Switches { paused, ..current.switches() })])
            .await
    }

    /// Begins maintenance, and replaces each open pool by a fresh one on the same terms: a book
    /// that is open again may have had its log published. Returns how many that was.
    pub async fn shut_after_restore(&self) -> Result<usize, Error> {
        self.migrate().await?;
        let current = self.reread_head().await?;
        self.save_with_head(&[
            current.with_switches(Switches { maintenance: true, ..current.switches() })
        ])
        .await?;
        for Pool { id, manifest, .. } in current.open_pools() {
            let before = self.pool(*id).await?;
            let closing =
                before.value.closing(Some("The table was restored from a backup".to_owned()))?;
            self.save_with_head(&before.writes_to_reach(&closing, &self.reread_head().await?))
                .await?;
            self.close_pool_if_due(*id).await?;
            // Later than the pool that it replaces, whatever this machine's clock says.
            let created_at =
                self.now().max(manifest.created_at.plus(std::time::Duration::from_millis(1)));
            let fresh = Pool::new(
                Manifest {
                    created_at,
                    closes_at: manifest.closes_at.max(created_at.plus(days(30))),
                    ..manifest.clone()
                },
                PoolStatus::Open,
            );
            self.save_with_head(&[
                pool_write(&fresh, None),
                self.reread_head().await?.with_pools([&fresh]),
            ])
            .await?;
        }
        Ok(current.open_pools().len())
    }

    pub(crate) async fn save_with_head(&self, writes: &[Write]) -> Result<(), Error> {
        self.content.note_writes(writes);
        self.table.save(writes).await
    }
}
