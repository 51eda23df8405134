use axum::{Json, extract::State};
use forja_api::{App, Reply, auth::Caller, extract::Params, page::Page};
use forja_core::{
    ids::{CopyId, EntryId, Sha256Hash},
    item::{ItemId, QualityIndex},
    ledger::{Account, Asset, Entry, Movement},
    money::Currency,
    time::Timestamp,
};
use serde::Serialize;
use utoipa::ToSchema;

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
}

#[derive(Serialize, ToSchema)]
struct LedgerMovement {
    from: Account,
    to: Account,
    /// Positive when it came to the player, and negative when it left.
    amount: i64,
    #[serde(flatten)]
    moved: Moved,
}

impl From<Movement> for LedgerMovement {
    fn from(Movement { from, to, asset }: Movement) -> Self {
        let (moved, amount) = match asset {
            Asset::Currency(currency, amount) => (Moved::Currency { currency }, amount),
            Asset::Stack(item_id, quantity) => (Moved::Stack { item_id }, quantity),
            Asset::Copy(copy) => (
                Moved::Copy {
                    item_id: copy.item_id,
                    inventory_item_id: copy.id,
                    quality_index: copy.quality_index,
                },
                1,
            ),
        };
        let sign = if to == Account::Player { 1 } else { -1 };
        Self { from, to, amount: sign * amount.cast_signed(), moved }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct LedgerEntry {
    id: EntryId,
    transaction_id: EntryId,
    /// 1, 2, 3... without gaps.
    sequence: u64,
    kind: &'static str,
    /// `player`, `staff` or `system`.
    actor: &'static str,
    created_at: Timestamp,
    content_version: Sha256Hash,
    /// Set when the entry has a proof.
    roll_id: Option<EntryId>,
    movements: Vec<LedgerMovement>,
}

impl From<Entry> for LedgerEntry {
    fn from(entry: Entry) -> Self {
        Self {
            id: entry.id,
            transaction_id: entry.transaction,
            sequence: entry.sequence,
            kind: entry.facts.kind(),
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
    entries: Vec<LedgerEntry>,
    next_cursor: Option<String>,
}

/// Read my ledger, newest first
#[utoipa::path(get, path = "/api/ledger", tag = "Inventory", params(Page), responses((status = OK, body = LedgerPage)))]
pub async fn read_ledger(
    State(app): State<App>,
    caller: Caller,
    Params(page): Params<Page>,
) -> Reply<LedgerPage> {
    let (numbers, next_cursor) = page.numbers(caller.player(&app).await?.sequence)?;
    let entries = app.ledger(caller.id, numbers).await?;
    Ok(Json(LedgerPage { entries: entries.into_iter().map(Into::into).collect(), next_cursor }))
}
