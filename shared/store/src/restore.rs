//! Making a restored table safe to serve.

use std::collections::BTreeMap;

use forja_core::{
    gate::Gate,
    ids::PlayerId,
    key::{Family, KEPT_GATE, Key, STATE},
    player::Player,
};

use crate::{Error, Store, accounts::Profile, erasure::keep_gate, row::StoredRow};

/// The rows of a table that say what a backup of it must not forget.
#[derive(Default)]
pub struct Records {
    pub players: BTreeMap<PlayerId, Player>,

    /// The rows under which each player's gate would outlive their account.
    addresses: BTreeMap<PlayerId, Vec<Key>>,
    kept_gates: Vec<(Key, Gate)>,
}

impl Records {
    fn note(&mut self, row: &StoredRow) -> Result<(), Error> {
        if row.key.is_in(Family::PLAYER) && row.key.sort == STATE {
            let player: Player = row.value()?;
            self.players.insert(player.id, player);
        } else if row.key.is_in(Family::PROFILE) {
            let profile: Profile = row.value()?;
            self.addresses.insert(profile.player, profile.kept_gate_keys().collect());
        } else if (row.key.is_in(Family::EMAIL) || row.key.is_in(Family::IDENTITY))
            && row.key.sort == KEPT_GATE
        {
            self.kept_gates.push((row.key.clone(), row.value()?));
        }
        Ok(())
    }
}

impl Store {
    /// Reads the whole table. Beside the records, it returns what is wrong with each row that it
    /// could not read. `note_more` is shown every row, for what is a mechanic's.
    pub async fn records(
        &self,
        mut note_more: impl FnMut(&StoredRow) -> Result<(), Error>,
    ) -> Result<(Records, Vec<Error>), Error> {
        let (mut records, mut damage) = (Records::default(), Vec::new());
        self.table
            .scan(|row| damage.extend(records.note(&row).and_then(|()| note_more(&row)).err()))
            .await?;
        Ok((records, damage))
    }

    /// Keeps under their address the restraints of those who have no account in this table: they
    /// registered after the backup, or were erased.
    pub async fn carry_kept_gates(&self, later: &Records, restored: &Records) -> Result<(), Error> {
        let newcomers =
            later.players.values().filter(|player| !restored.players.contains_key(&player.id));
        let theirs = newcomers.flat_map(|player| {
            later.addresses.get(&player.id).into_iter().flatten().map(|key| (key, &player.gate))
        });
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
}
