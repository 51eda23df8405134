//! The books: a month's report, reconciliation with Mercado Pago, and the feed of events for a studio's own.

mod feed;

use std::time::Duration;

use axum::{Json, extract::State, http::header, response::IntoResponse};
use forja_api::{
    App, Function, Problem, Reply, Routes, Use, extract::Params, for_keys, for_staff, of_mechanics,
};
use forja_core::{
    key::{Family, List},
    refusal::{Code, Refusal, particulars::FieldRule},
    report::{Month, ReportRow},
    row::Row,
    service_key::Scope,
    staff::Duty,
    time::Timestamp,
};
use forja_keys::Purpose;
use forja_log::sums::Count;
use forja_market_store::sellers::SELLERS;
use forja_payments::{Payments, reconcile::Reconciliation};
use mechanic_market::{
    MARKET_MECHANIC,
    order::Order,
    rows::{ORDERS_FOR_STAFF, OTHER_ORDERS, PAYMENTS},
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

pub const FUNCTION: Function = Function {
    name: "reports",
    keys: &[Purpose::Tokens, Purpose::SellerTokens, Purpose::MercadoPago],
    uses: &[
        Use::ServiceKeys,
        Use::Commit,
        Use::Change(&[SELLERS]),
        Use::Read(&[Order::FAMILY, PAYMENTS]),
        Use::Delete(&[SELLERS]),
        Use::Lists(&[OTHER_ORDERS, ORDERS_FOR_STAFF, List::DUE]),
        Use::Read(&[Family::LOG, Family::SALT, Family::SUMS]),
        Use::Query(&[Family::LOG, Family::SUMS]),
        // A page of the feed hashes and decodes a thousand entries.
        Use::WHOLE_PROCESSOR,
    ],
    routes,
};

fn routes() -> Routes {
    let reports = Routes::new()
        .routes(routes!(read_monthly_report))
        .routes(routes!(download_monthly_report))
        .merge(of_mechanics(
            &[MARKET_MECHANIC],
            for_keys(Scope::Economy, Routes::new().routes(routes!(reconcile))),
        ));
    for_staff(Duty::HandleMoney, reports)
        .merge(for_keys(Scope::Events, Routes::new().routes(routes!(feed::read_events))))
}

/// Within the gateway's 30 seconds.
const TIME_TO_READ: Duration = Duration::from_secs(25);

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
struct WhichMonth {
    #[param(inline)]
    month: Month,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct MonthlyReport {
    from: Timestamp,
    to: Timestamp,
    /// Whether these figures are final, which they are a minute or two after the month ends.
    closed: bool,
    rows: Vec<ReportRow>,
}

/// Read a month's report, in São Paulo time
///
/// It is summed from the log, so it is about a minute behind the ledger.
#[utoipa::path(get, path = "/api/admin/reports/monthly", tag = "Reports", params(WhichMonth),
    responses((status = OK, body = MonthlyReport)))]
async fn read_monthly_report(
    State(app): State<App>,
    Params(WhichMonth { month }): Params<WhichMonth>,
) -> Reply<MonthlyReport> {
    let count = Count::read(&app).await?;
    Ok(Json(MonthlyReport {
        from: month.start(),
        to: month.end(),
        closed: count.has_closed(month),
        rows: count.report(&app, month).await?.rows,
    }))
}

/// Download a month's report as CSV
#[utoipa::path(get, path = "/api/admin/reports/monthly.csv", tag = "Reports", params(WhichMonth),
    responses((status = OK, body = String, content_type = "text/csv")))]
async fn download_monthly_report(
    State(app): State<App>,
    Params(WhichMonth { month }): Params<WhichMonth>,
) -> Result<impl IntoResponse, Problem> {
    let headers = [
        (header::CONTENT_TYPE, "text/csv".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=forja-{month}.csv")),
    ];
    Ok((headers, Count::read(&app).await?.report(&app, month).await?.to_csv()))
}

/// Either `month`, or `from`.
#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
struct Period {
    #[param(inline)]
    month: Option<Month>,
    from: Option<Timestamp>,
    /// Now when left out.
    to: Option<Timestamp>,
}

/// List every difference between orders and Mercado Pago
///
/// Mercado Pago searches only the last 12 months.
#[utoipa::path(get, path = "/api/admin/reports/reconciliation", tag = "Reports", params(Period),
    responses((status = OK, body = Reconciliation)))]
async fn reconcile(
    State(app): State<App>,
    Params(period): Params<Period>,
) -> Reply<Reconciliation> {
    let (from, to) = match period {
        Period { month: Some(month), from: None, to: None } => (month.start(), month.end()),
        Period { month: None, from: Some(from), to } if to.is_none_or(|to| from < to) => {
            (from, to.unwrap_or(app.now()))
        }
        _ => {
            return Err(Refusal::invalid("month", "give either it, or from and a later to")
                .by_rule(FieldRule::Choice)
                .into());
        }
    };
    let too_long =
        |_| Code::TooMuchToRead.because("this does not fit in one request; take a shorter span");
    let payments = Payments::of(&app)?;
    Ok(Json(
        tokio::time::timeout(TIME_TO_READ, payments.reconcile(from, to))
            .await
            .map_err(too_long)??,
    ))
}
