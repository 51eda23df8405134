//! What an action has loaded: the player's rows, and any others that its rule asked for.

use std::collections::BTreeMap;

use crate::{
    ids::PlayerId,
    inventory::{Container, Delivery, DeliveryId, Place, Pouch},
    item::ItemCopy,
    need::Need,
    own_row::OwnRows,
    player::Player,
    row::Rows,
};

/// As much of what a player owns as has been loaded.
#[derive(Clone, Debug, PartialEq)]
pub struct Holdings {
    pub player: Player,
    pub containers: BTreeMap<Place, Container>,
    pub pouch: Option<Pouch>,
    /// `None` is a delivery that was looked for and is not there.
    pub mailbox: BTreeMap<DeliveryId, Option<Delivery>>,
    pub own: OwnRows,
    pub rows: Rows,
    /// The other player of a trade.
    pub counterparty: Option<Box<Holdings>>,
    /// The other accounts that a staff act is checked against.
    pub accounts: BTreeMap<PlayerId, Player>,
}

impl Holdings {
    pub fn of(player: Player) -> Self {
        Self {
            player,
            containers: BTreeMap::new(),
            pouch: None,
            mailbox: BTreeMap::new(),
            own: OwnRows::default(),
            rows: Rows::default(),
            counterparty: None,
            accounts: BTreeMap::new(),
        }
    }

    pub(crate) fn account(&self, id: PlayerId) -> Result<&Player, Need> {
        if id == self.player.id {
            Ok(&self.player)
        } else {
            self.accounts.get(&id).ok_or(Need::Account(id))
        }
    }

    pub(crate) fn account_mut(&mut self, id: PlayerId) -> Result<&mut Player, Need> {
        if id == self.player.id {
            Ok(&mut self.player)
        } else {
            self.accounts.get_mut(&id).ok_or(Need::Account(id))
        }
    }

    /// The oldest revision of the content that knows all these goods.
    pub fn content_revision(&self) -> u64 {
        self.rows
            .present()
            .map(|(_, row)| row.content_revision)
            .fold(self.player.content_revision, u64::max)
    }

    /// Those in the bag and the stash.
    pub fn copies(&self) -> impl Iterator<Item = &ItemCopy> {
        self.containers.values().flat_map(|container| &container.copies)
    }

    pub fn stash_needs(&self) -> Vec<Need> {
        Place::stash_of(&self.player).map(Need::Container).collect()
    }

    pub fn copies_in(&self, place: Place) -> &[ItemCopy] {
        self.containers.get(&place).map_or(&[], |container| &container.copies)
    }

    pub fn deliveries(&self) -> impl Iterator<Item = &Delivery> {
        self.mailbox.values().flatten()
    }
}
