//! The devices that a player has asked to be told on.

use forja_core::{
    ids::{Fingerprint, PlayerId},
    key::{Family, Key, Range},
};
use minicbor::{Decode, Encode};

use crate::{
    Error, Store,
    row::{StoredRow, Write},
};

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Device {
    #[n(0)]
    Browser {
        #[n(0)]
        endpoint: String,
        #[cbor(n(1), with = "minicbor::bytes")]
        public_key: Vec<u8>,
        #[cbor(n(2), with = "minicbor::bytes")]
        auth: [u8; 16],
    },
    #[n(1)]
    Fcm {
        #[n(0)]
        token: String,
    },
}

impl Device {
    pub fn id(&self) -> Fingerprint {
        let (Self::Browser { endpoint: address, .. } | Self::Fcm { token: address }) = self;
        Fingerprint::of(address)
    }

    pub fn subscribe(&self, player: PlayerId) -> Write {
        Write::create(key(player, self.id()), self).whatever_is_there()
    }
}

fn key(player: PlayerId, device: Fingerprint) -> Key {
    Key::new(Family::PUSH.of(player), device.to_string())
}

pub fn unsubscribe(player: PlayerId, device: Fingerprint) -> Write {
    Write::delete(key(player, device), None).whatever_is_there()
}

impl Store {
    pub async fn devices(&self, player: PlayerId) -> Result<Vec<Device>, Error> {
        self.table
            .query(Range::whole(Family::PUSH.of(player)))
            .await?
            .iter()
            .map(StoredRow::value)
            .collect()
    }

    pub async fn forget_device(&self, player: PlayerId, device: Fingerprint) -> Result<(), Error> {
        self.table.save(&[unsubscribe(player, device)]).await
    }
}
