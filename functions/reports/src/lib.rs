//! Closing the month: its report from the ledger, and reconciliation with Mercado Pago.

use std::time::Duration;

use axum::{Json, extract::State, http::header, response::IntoResponse};
use forja_api::{
    App, Function, Problem, Reply, Routes, Use, extract::Params, for_keys, for_staff, of_mechanics,
};
use forja_core::{
    key::List,
    refusal::{Code, Refusal, particulars::FieldRule},
    report::{Month, Report, ReportRow},
    row::Row,
    service_key::Scope,
    staff::Duty,
    time::Timestamp,
};
use forja_keys::Purpose;
use forja_market_store::sellers::SELLERS;
use forja_payments::{Payments, reconcile::Reconciliation};
use forja_store::Error;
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
        Use::Scan(List::LEDGER),
        // It decodes the whole ledger.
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
}

/// Within the gateway's 30 seconds.
const TIME_TO_READ: Duration = Duration::from_secs(25);

async fn in_time<T>(
    work: impl Future<Output = Result<T, Error>>,
    otherwise: &str,
) -> Result<T, Error> {
    tokio::time::timeout(TIME_TO_READ, work).await.map_err(|_| {
        Code::TooMuchToRead.because(format!("this does not fit in one request; {otherwise}"))
    })?
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
struct WhichMonth {
    #[param(inline)]
    month: Month,
}

async fn report(app: &App, month: Month) -> Result<Report, Error> {
    let mut report = Report::new(month, app.game());
    in_time(app.each_entry(|entry| report.count(entry)), "run `forja report`").await?;
    Ok(report)
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct MonthlyReport {
    from: Timestamp,
    to: Timestamp,
    /// Whether the month is over, so that these figures are final.
    closed: bool,
    rows: Vec<ReportRow>,
}

/// Read a month's report, in São Paulo time
///
/// It reads the whole ledger. Once that takes over 25 seconds, use `forja report`.
#[utoipa::path(get, path = "/api/admin/reports/monthly", tag = "Reports", params(WhichMonth),
    responses((status = OK, body = MonthlyReport)))]
async fn read_monthly_report(
    State(app): State<App>,
    Params(WhichMonth { month }): Params<WhichMonth>,
) -> Reply<MonthlyReport> {
    let closed = month.end() <= app.now();
    Ok(Json(MonthlyReport {
        from: month.start(),
        to: month.end(),
        closed,
        rows: report(&app, month).await?.rows().collect(),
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
    Ok((headers, report(&app, month).await?.to_csv()))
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
    Ok(Json(in_time(Payments::of(&app)?.reconcile(from, to), "take a shorter span").await?))
}
