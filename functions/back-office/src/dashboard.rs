use std::collections::BTreeMap;

use axum::{Json, extract::State};
use forja_api::{App, Reply, auth::Staff, extract::Params};
use forja_core::{
    figures::{CHANCE_PARTS, Figure, Figures},
    key::Range,
    refusal::within,
    sums::{SINCE_THE_START, Sums, SumsBy},
    time::days,
};
use forja_log::sums::Count;
use forja_market_store::orders::{Orders, page_of_orders};
use forja_store::paging::Paging;
use mechanic_cash_out::{CASH_OUT_QUEUE, row::CashOut};
use mechanic_crafting::{FUSION_CHANCES, FUSIONS, FUSIONS_WON};
use mechanic_upgrade::{UPGRADE_CHANCES, UPGRADES_PLAYED, UPGRADES_WON};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{
    flows::{FlowView, may_see},
    log_state::LogState,
};

const MOST_COUNTED: usize = 100;

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Span {
    /// 1 to 366; 30 when left out.
    days: Option<u32>,
}

/// Amounts by figure. One that is zero is left out.
#[derive(Serialize, ToSchema)]
#[schema(as = Figures)]
struct NamedFigures(BTreeMap<Figure, u64>);

impl NamedFigures {
    fn of(app: &App, figures: &Figures) -> Self {
        let all = app
            .game()
            .all(|declared| declared.figures)
            .map(|figure| (*figure, figures.get(*figure)));
        Self(all.filter(|(_, amount)| *amount > 0).collect())
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Day {
    /// In São Paulo.
    #[schema(format = Date)]
    date: String,
    figures: NamedFigures,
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
    /// False, unless old entries are still being counted, or one was lost before it could be. The figures are
    /// about a minute behind the ledger.
    approximate: bool,
    /// Since the start.
    total: NamedFigures,
    /// Those with any activity, oldest first.
    days: Vec<Day>,
    /// The sources and sinks of each currency, since the start.
    currencies: Vec<FlowView>,
    /// The same, over `days`.
    recent_currencies: Vec<FlowView>,
    /// The kinds of entry that sources and sinks leave out, unless you handle money. A spin's prizes would tell what
    /// is left in the open books.
    withheld_kinds: Vec<&'static str>,
    log: LogState,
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
    member: Staff,
    Params(span): Params<Span>,
) -> Reply<Dashboard> {
    let first = app
        .now()
        .minus(days(within("days", span.days.unwrap_or(30), 1..=366)? - 1))
        .date_in_sao_paulo();
    let paging = Paging::first(MOST_COUNTED);
    let count = Count::read(&app).await?;
    let span = Range { first: first.to_string(), ..Range::whole(SumsBy::Day.partition()) };
    let (mut each_day, log, orders, cash_outs) = futures::future::try_join4(
        count.sums(&app, span),
        LogState::of(&app, &count),
        page_of_orders(&app, Orders::ForStaff, &paging),
        app.read_page::<CashOut>(CASH_OUT_QUEUE.only().ascending(), &paging),
    )
    .await?;
    let since_the_start = each_day.pop_if(|(day, _)| day == SINCE_THE_START).unwrap_or_default().1;
    let (total, mut recent) = (&since_the_start.figures, Sums::default());
    each_day.iter().for_each(|(_, sums)| recent.add(sums));
    let kinds = app.game().all(|declared| declared.kinds).map(|kind| kind.heading());
    let odds = |attempts, won, chances| OddsCheck {
        attempts: total.get(attempts),
        won: total.get(won),
        expected: total.get(chances) as f64 / f64::from(CHANCE_PARTS),
    };
    Ok(Json(Dashboard {
        approximate: !count.is_exact(),
        currencies: FlowView::all_in(app.game(), &member, &since_the_start),
        recent_currencies: FlowView::all_in(app.game(), &member, &recent),
        log,
        withheld_kinds: kinds
            .filter(|kind| !may_see(&member, *kind))
            .map(|kind| kind.name)
            .collect(),
        upgrade_odds: odds(UPGRADES_PLAYED, UPGRADES_WON, UPGRADE_CHANCES),
        fusion_odds: odds(FUSIONS, FUSIONS_WON, FUSION_CHANCES),
        total: NamedFigures::of(&app, total),
        days: each_day
            .into_iter()
            .map(|(date, sums)| Day { date, figures: NamedFigures::of(&app, &sums.figures) })
            .collect(),
        stuck_orders: orders.items().count(),
        open_cash_outs: cash_outs.items().count(),
    }))
}
