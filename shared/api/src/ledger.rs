//! Ledger entries, as a player and staff see them.

use std::ops::RangeInclusive;

use forja_core::{
    ids::{CharacterId, CopyId, EntryId, PlayerId, Sha256Hash},
    item::{ItemId, QualityIndex},
    ledger::{Account, Asset, Entry, Movement},
    money::Currency,
    player::Player,
    time::Timestamp,
};
use forja_store::Error;
use mechanic_idle::{CAMP_CHANGE, HUNT_CLAIM, HUNT_START, HUNT_STOP, hunt::CampAct};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    App,
    page::{Page, cursor, cut_to_fit},
};

#[derive(Serialize, ToSchema)]
#[serde(tag = "asset", rename_all = "camelCase")]
enum Moved {
    Currency {
        currency: Currency,
    },
    #[serde(rename_all = "camelCase")]
    Stack {
        item_id: ItemId,
    },
    #[serde(rename_all = "camelCase")]
    Copy {
        item_id: ItemId,
        inventory_item_id: CopyId,
        quality_index: QualityIndex,
    },
    /// With all that it wears.
    #[serde(rename_all = "camelCase")]
    Hero {
        hero_id: CharacterId,
    },
}

#[derive(Serialize, ToSchema)]
pub struct LedgerMovement {
    from: Account,
    to: Account,
    /// Positive when it came to the player, and negative when it left.
    amount: i64,
    #[serde(flatten)]
    moved: Moved,
}

/// Goods, in the terms of a ledger's movements.
#[derive(Serialize, ToSchema)]
pub struct AssetAmount {
    amount: u64,
    #[serde(flatten)]
    moved: Moved,
}

impl From<Asset> for AssetAmount {
    fn from(asset: Asset) -> Self {
        let (moved, amount) = match asset {
            Asset::Currency(currency, amount) => (Moved::Currency { currency }, amount),
            Asset::Stack(item_id, quantity) => (Moved::Stack { item_id }, quantity),
            Asset::Character(hero) => (Moved::Hero { hero_id: hero.id() }, 1),
            Asset::Copy(copy) => (
                Moved::Copy {
                    item_id: copy.item_id,
                    inventory_item_id: copy.id,
                    quality_index: copy.quality_index,
                },
                1,
            ),
        };
        Self { amount, moved }
    }
}

impl From<Movement> for LedgerMovement {
    fn from(Movement { from, to, asset, .. }: Movement) -> Self {
        let AssetAmount { amount, moved } = asset.into();
        let sign = if to == Account::Player { 1 } else { -1 };
        Self { from, to, amount: sign * amount.cast_signed(), moved }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LedgerEntry {
    id: EntryId,
    transaction_id: EntryId,
    player_id: PlayerId,
    /// 1, 2, 3... without gaps.
    pub sequence: u64,
    kind: &'static str,
    /// `player`, `staff`, `service` or `system`.
    actor: &'static str,
    created_at: Timestamp,
    content_version: Sha256Hash,
    /// Set when the entry has a proof.
    roll_id: Option<EntryId>,
    movements: Vec<LedgerMovement>,
    /// What each hero of the party earned in the hunt that this settled.
    xp: u64,
    /// What a `campChange` was.
    camp_act: Option<CampAct>,
    /// For staff: the key that made it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key_name: Option<String>,
    /// For staff: why that key made it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

impl LedgerEntry {
    pub fn of(app: &App, entry: Entry) -> Self {
        let hunted =
            [HUNT_START, HUNT_STOP, HUNT_CLAIM].iter().find_map(|kind| kind.read(&entry.facts));
        let change = CAMP_CHANGE.read(&entry.facts);
        let earned =
            hunted.map(|hunt| hunt.earned).or(change.as_ref().map(|change| change.settled));
        Self {
            xp: earned.map_or(0, |earned| earned.xp),
            camp_act: change.and_then(|change| change.act),
            key_name: None,
            reason: None,
            id: entry.id,
            transaction_id: entry.transaction,
            player_id: entry.player,
            sequence: entry.sequence,
            kind: app.game().kind_of(&entry.facts).name,
            actor: entry.actor.kind(),
            created_at: entry.at,
            content_version: entry.content_version,
            roll_id: entry.roll.map(|_| entry.id),
            movements: entry.movements.into_iter().map(Into::into).collect(),
        }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LedgerPage {
    pub entries: Vec<LedgerEntry>,
    pub next_cursor: Option<String>,
}

impl LedgerPage {
    /// Newest first.
    pub async fn of(app: &App, player: &Player, page: &Page) -> Result<Self, Error> {
        Self::numbered(app, player.id, page.numbers(player.sequence)?.0).await
    }

    /// As many of the newest of these entries as fit.
    pub async fn numbered(
        app: &App,
        player: PlayerId,
        numbers: RangeInclusive<u64>,
    ) -> Result<Self, Error> {
        let mut first = *numbers.start();
        let mut entries = Vec::from_iter(
            app.ledger(player, numbers).await?.into_iter().map(|entry| LedgerEntry::of(app, entry)),
        );
        if cut_to_fit(&mut entries) {
            first = entries.last().map_or(first, |oldest| oldest.sequence);
        }
        Ok(Self { entries, next_cursor: (first > 1).then(|| cursor(&(first - 1))) })
    }
}
