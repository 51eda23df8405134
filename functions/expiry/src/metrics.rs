//! What the template's alarms watch, written to the log in CloudWatch's embedded metric format.

use forja_api::App;
use forja_core::time::minutes;
use forja_market_store::orders::{Orders, page_of_orders};
use forja_store::{Error, paging::Paging};
use mechanic_market::{
    order::{Custody, Order, OrderStatus},
    rows::ORDERS_DUE,
};
use serde_json::json;

const MOST_READ: usize = 200;

/// What is still open after the sweep has been through it.
pub async fn publish(app: &App) -> Result<(), Error> {
    let Ok(namespace) = std::env::var("FORJA_METRICS_NAMESPACE") else { return Ok(()) };
    let now = app.now();
    let for_staff = page_of_orders(app, Orders::ForStaff, &Paging::first(MOST_READ)).await?;
    let mut overdue = Vec::from_iter(
        for_staff
            .items()
            .filter(|order| order.custody == Custody::Reserved)
            .map(|order| now.since(order.hold_until)),
    );
    for id in app.due(ORDERS_DUE, now.minus(minutes(15)), MOST_READ / 4).await? {
        let order = app.get::<Order>(id).await?;
        overdue.extend((order.custody == Custody::Reserved).then(|| now.since(order.hold_until)));
    }
    let names = [
        json!({ "Name": "RefundsOwed", "Unit": "Count" }),
        json!({ "Name": "Disputes", "Unit": "Count" }),
        json!({ "Name": "OldestUnsettledOrder", "Unit": "Seconds" }),
    ];
    let line = json!({
        "_aws": { "Timestamp": now.millis(), "CloudWatchMetrics": [{ "Namespace": namespace, "Dimensions": [[]], "Metrics": names }] },
        "RefundsOwed": for_staff.items().filter(|order| order.status == OrderStatus::RefundOwed).count(),
        "Disputes": for_staff.items().filter(|order| order.blocks_buyer || order.awaits_staff).count(),
        "OldestUnsettledOrder": overdue.into_iter().max().unwrap_or_default().as_secs(),
    });
    eprintln!("{line}");
    Ok(())
}
