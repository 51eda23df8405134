use axum::{Json, extract::State};
use forja_api::{App, Reply, extract::Params};
use forja_core::{content::CERTAIN, money::Cents};
use mechanic_slot::{
    FREE_SPINS, GAME_ID, OPEN_POOLS, SLOT,
    paytable::{BANDS, Paytable},
    pool::{PoolId, Prize, RTP},
    refusals::BET_NOT_OFFERED,
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Which {
    /// Whose pool's tables to show. The lowest bet's when left out.
    bet_cents: Option<Cents>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SlotGame {
    game_id: u32,
    name: &'static str,
    /// Whether the operator has switched it on.
    enabled: bool,
    /// What a sold-out book pays back: 0.94.
    rtp: f64,
    bets_cents: Vec<Cents>,
    free_spins: usize,
    /// The fewest symbols that each column of the paytable pays for.
    paytable_counts: Vec<u8>,
    /// This and the fields below are `null` or empty when no pool is open.
    pool_id: Option<PoolId>,
    paytable: Option<Paytable>,
    /// In one book.
    tickets: Option<u32>,
    prizes: Vec<Prize>,
}

/// Read the slot's bets and odds
#[utoipa::path(get, path = "/api/slots/25", tag = "Slot", security(()), params(Which),
    responses((status = OK, body = SlotGame)))]
pub async fn read_slot(State(app): State<App>, Params(which): Params<Which>) -> Reply<SlotGame> {
    let current = app.current().await?;
    let open = current.board.get(OPEN_POOLS);
    let on_sale = open.iter().filter(|pool| pool.manifest.closes_at > app.now());
    let pool = on_sale
        .clone()
        .find(|pool| which.bet_cents.is_none_or(|bet| bet == pool.manifest.bet_cents));
    if let (Some(bet), None) = (which.bet_cents, pool) {
        return Err(BET_NOT_OFFERED.because(format!("betCents: no open pool sells {bet}")).into());
    }
    Ok(Json(SlotGame {
        game_id: GAME_ID,
        name: "Princesa das Estrelas",
        enabled: current.switches().is_on(SLOT),
        rtp: f64::from(RTP) / f64::from(CERTAIN),
        bets_cents: on_sale.map(|pool| pool.manifest.bet_cents).collect(),
        free_spins: FREE_SPINS,
        paytable_counts: BANDS.iter().map(|(fewest, _)| *fewest).collect(),
        pool_id: pool.map(|pool| pool.id),
        paytable: pool.map(|pool| pool.manifest.paytable),
        tickets: pool.map(|pool| pool.manifest.tickets),
        prizes: pool.map(|pool| pool.manifest.prizes.clone()).unwrap_or_default(),
    }))
}
