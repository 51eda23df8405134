//! Carries out the events of an entry: the market's pointers, price history, notifications and
//! push.
//! Each is idempotent, so a failed message simply does them all again.

use forja_api::{App, Work, Worker};
use forja_core::event::Event;
use forja_keys::Purpose;
use forja_queue::{EntryWritten, consume};
use forja_store::Error;
use serde_json::Value;

pub const WORKER: Worker = Worker { name: "fanout", keys: &[Purpose::Push, Purpose::Fcm], handle };

fn handle(app: App, event: Value) -> Work {
    Box::pin(async move { Ok(consume(&event, |message| carry_out(&app, message)).await) })
}

async fn carry_out(app: &App, EntryWritten { entry_id }: EntryWritten) -> Result<(), Error> {
    let entry = app
        .entry(entry_id)
        .await?
        .ok_or_else(|| Error::Broken(format!("there is no entry {entry_id}")))?;
    for event in &entry.events {
        match event {
            Event::OfferChanged(listing) => app.point_to(*listing).await?,
            Event::ShopChanged(seller) => app.point_to_shop(*seller).await?,
            Event::Sale(sale) => app.count_sale(sale, entry.id, entry.at).await?,
            Event::Notify(player, notice) => {
                if app.notify(*player, notice, entry.id, entry.at).await? {
                    forja_push::push(app, *player, notice).await;
                }
            }
        }
    }
    Ok(())
}
