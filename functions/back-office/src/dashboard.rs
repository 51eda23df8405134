use axum::{Json, extract::State};
use forja_api::{App, Reply, extract::Params};
use forja_core::{
    figures::{Figure, Figures},
    refusal::within,
    time::days,
    upgrade::ROLL_RANGE,
};
use forja_store::{cash_outs::CashOuts, market::Orders, paging::Paging};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

const MOST_COUNTED: usize = 100;

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Span {
    /// 1 to 366; 30 when left out.
    days: Option<u32>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Day {
    /// In São Paulo.
    #[schema(format = Date)]
    date: String,
    figures: Figures,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct OddsCheck {
    attempts: u64,
    won: u64,
    /// What the stated chances add up to.
    expected: f64,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Dashboard {
    /// Always true: figures are summed from the stream, a little late, and a batch that it repeats
    /// counts twice. The monthly report is exact.
    approximate: bool,
    /// Since the start.
    total: Figures,
    /// Those with any activity, oldest first.
    days: Vec<Day>,
    upgrade_odds: OddsCheck,
    fusion_odds: OddsCheck,
    /// Reviews, owed refunds and disputes, counted up to 100.
    stuck_orders: usize,
    /// Counted up to 100.
    open_cash_outs: usize,
}

/// Read the dashboard
#[utoipa::path(get, path = "/api/admin/dashboard", tag = "Back office", params(Span),
    responses((status = OK, body = Dashboard)))]
pub async fn read_dashboard(
    State(app): State<App>,
    Params(span): Params<Span>,
) -> Reply<Dashboard> {
    let first = app
        .now()
        .minus(days(within("days", span.days.unwrap_or(30), 1..=366)? - 1))
        .date_in_sao_paulo();
    let paging = Paging::first(MOST_COUNTED);
    let ((total, each_day), orders, cash_outs) = futures::future::try_join3(
        app.figures(first),
        app.orders(Orders::ForStaff, &paging),
        app.cash_outs(CashOuts::Open, &paging),
    )
    .await?;
    let odds = |attempts, won, chances| OddsCheck {
        attempts: total.get(attempts),
        won: total.get(won),
        expected: total.get(chances) as f64 / f64::from(ROLL_RANGE),
    };
    Ok(Json(Dashboard {
        approximate: true,
        upgrade_odds: odds(Figure::Upgrades, Figure::UpgradesWon, Figure::UpgradeChances),
        fusion_odds: odds(Figure::Fusions, Figure::FusionsWon, Figure::FusionChances),
        total,
        days: each_day
            .into_iter()
            .map(|(date, figures)| Day { date: date.to_string(), figures })
            .collect(),
        stuck_orders: orders.items().count(),
        open_cash_outs: cash_outs.items().count(),
    }))
}
