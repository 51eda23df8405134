//! Carries out the events of an entry: the market's shelves, price history, notifications and
//! push. Each is idempotent, so a failed message simply does them all again.

use forja_api::{App, Trigger, Use, Work, Worker};
use forja_context::Queue;
use forja_core::{
    ids::{EntryId, PlayerId, Sha256Hash},
    key::Family,
    ledger::Entry,
    notice::{NOTIFY, Notice},
    parts::Extended,
    row::Row,
    time::Timestamp,
};
use forja_keys::Purpose;
use forja_market_store::{
    alerts::players_to_tell,
    browse::{BROWSE, point_to, point_to_shop},
    pairs::PAIRS,
    prices::{PRICES, count_sale},
    shops::SHOPS,
};
use forja_queue::{EntryWritten, consume};
use forja_store::Error;
use futures::future::try_join_all;
use mechanic_market::{
    buy_order::BuyOrder,
    events::{NEW_LOW, NewLow, OFFER_CHANGED, SALE, SHOP_CHANGED},
    listing::Listing,
    rows::{BIDS, ESCROWS},
    watch::{WATCHERS, Watcher},
};
use serde_json::Value;

pub const WORKER: Worker = Worker {
    name: "fanout",
    keys: &[Purpose::Push, Purpose::Fcm],
    uses: &[
        Use::Change(&[PRICES, PAIRS, Family::INBOX, Family::NOTICES]),
        Use::Read(&[
            Family::ENTRY,
            Family::CONTENT,
            Listing::FAMILY,
            Family::PLAYER,
            BROWSE,
            SHOPS,
            BuyOrder::FAMILY,
            Watcher::FAMILY,
        ]),
        Use::Delete(&[Family::PUSH]),
        Use::Query(&[Family::PUSH]),
        Use::Batch(&[BROWSE]),
        Use::Lists(&[ESCROWS, BIDS, WATCHERS]),
    ],
    trigger: Trigger::Queue(Queue::Events),
    handle,
};

const TOLD_AT_ONCE: usize = 20;

fn handle(app: App, event: Value) -> Work {
    Box::pin(async move { Ok(consume(&event, |message| carry_out(&app, message)).await) })
}

/// One entry can have several things to tell a player, and none may pass for a repeat of another.
fn notification_id(entry: EntryId, earlier_notices: usize) -> EntryId {
    EntryId(u128::from_be_bytes(entry.0).wrapping_add(earlier_notices as u128).to_be_bytes())
}

async fn carry_out(app: &App, EntryWritten { entry_id }: EntryWritten) -> Result<(), Error> {
    let entry = app
        .entry(entry_id)
        .await?
        .ok_or_else(|| Error::Broken(format!("there is no entry {entry_id}")))?;
    let mut told = Vec::new();
    for event in &entry.events {
        if let Some(listing) = OFFER_CHANGED.read(event) {
            point_to(app, listing).await?;
        } else if let Some(seller) = SHOP_CHANGED.read(event) {
            point_to_shop(app, seller).await?;
        } else if let Some(sale) = SALE.read(event) {
            count_sale(app, &sale, entry.id, entry.at).await?;
        } else if let Some(low) = NEW_LOW.read(event) {
            alert(app, &entry, low).await?;
        } else if let Some((player, notice)) = NOTIFY.read(event) {
            let id = notification_id(
                entry.id,
                told.iter().filter(|earlier| **earlier == player).count(),
            );
            told.push(player);
            tell(app, player, &notice, id, entry.at).await?;
        }
    }
    Ok(())
}

async fn tell(
    app: &App,
    player: PlayerId,
    notice: &Extended<Notice>,
    id: EntryId,
    at: Timestamp,
) -> Result<(), Error> {
    if app.notify(player, notice, id, at).await? {
        forja_push::push(app, player, notice).await;
    }
    Ok(())
}

/// The id is the same for all of an entry's listings, so a player hears once of a whole batch.
async fn alert(app: &App, entry: &Entry, low: NewLow) -> Result<(), Error> {
    let id = EntryId::from(&Sha256Hash::of(format!("alert:{}", entry.id)));
    for some in Vec::from_iter(players_to_tell(app, entry, low).await?).chunks(TOLD_AT_ONCE) {
        try_join_all(some.iter().map(|(player, notice)| tell(app, *player, notice, id, entry.at)))
            .await?;
    }
    Ok(())
}
